/* Systems without link namespaces: musl, Windows and macOS. */
#if !(defined(__linux__) && defined(__GLIBC__))

static link_space *space_for(file_identity folder, int major)
{
    (void)folder, (void)major;
    shim_fail(SHIM_NO_LIBRARY, "this system has no link namespaces; use another process");
    return NULL;
}

static bool module_is_shared(void *module) { return (void)module, true; }
static ptrdiff_t space_thread_mark(const link_space *space) { return (void)space, 0; }
static void space_prepare_thread(const link_space *space) { (void)space; }

static bool linker_alias(link_space *space, const char *alias, const char *name)
{
    (void)space, (void)alias, (void)name;
    return false;
}

#ifdef __linux__
static void *linker_open(link_space *space, const char *path, const char *setting)
{
    return (void)space, open_shared_with_setting(path, setting);
}

static bool linker_has(link_space *space, const char *name)
{
    return (void)space, dlopen(name, RTLD_LAZY | RTLD_NOLOAD) != NULL; /* musl never unloads. */
}
#endif

#endif
