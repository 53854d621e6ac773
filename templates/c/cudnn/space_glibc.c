/* Link namespaces, which let two installs with the same sonames live in one process.
 *
 * A namespace gets its own copy of everything, and a second CUDA driver crashes. So its first module is a bridge that
 * answers to the driver's name and whose symbols are the addresses in the process's one real driver. */
#if defined(__linux__) && defined(__GLIBC__)

#include <locale.h>

struct link_space {
    void *next;
    file_identity folder;
    int major;
    Lmid_t id;
    ptrdiff_t thread_mark;
    locale_t (*use_locale)(locale_t);
    char ***environment;
};

static void *link_spaces;

/* The namespace's libc shares each thread's key storage with the main one but would number keys on its own, and it
 * never learns that a thread ends. So these go to the main libc too. */
static const char *const shared_libc_functions[] = {
    "pthread_key_create",  "__pthread_key_create", "pthread_key_delete",
    "pthread_getspecific", "pthread_setspecific",  "__cxa_thread_atexit_impl",
};

static size_t export_if_found(stub_export *place, void *module, const char *name)
{
    *place = (stub_export){name, dlsym(module, name)};
    return place->address != NULL;
}

static void *bridge_load(void *driver)
{
    struct link_map *driver_module;
    const char *fault = NULL;
    image *file = driver && dlinfo(driver, RTLD_DI_LINKMAP, &driver_module) == 0
                      ? image_open(driver_module->l_name, &fault)
                      : NULL;
    if (driver && !file) {
        shim_fail(SHIM_NO_LIBRARY, "the CUDA driver's file %s", fault ? fault : "is unknown");
        return NULL;
    }
    size_t symbol_count = file ? (size_t)elf_symbol_count(&file->elf) : 0, count = 0;
    stub_export *exports = shim_allocate((symbol_count + SHIM_COUNT(shared_libc_functions)) * sizeof *exports);
    for (size_t i = 0; exports && i < SHIM_COUNT(shared_libc_functions); i++)
        count += export_if_found(&exports[count], RTLD_DEFAULT, shared_libc_functions[i]);
    elf_symbol symbol;
    for (size_t i = 0; exports && i < symbol_count && ELF_READ_ITEM(&file->elf, file->elf.symbols, i, &symbol); i++) {
        const char *name = elf_string(&file->elf, symbol.st_name);
        if (symbol.st_shndx != SHN_UNDEF && text_starts(name, "cu")) count += export_if_found(&exports[count], driver, name);
    }

    stub_plan plan = {driver ? DRIVER_NAME : "cudnn_shim_bridge", NULL, exports, count};
    void *bridge = exports ? stub_load(LM_ID_NEWLM, &plan) : NULL;
    if (bridge && dlsym(bridge, exports[0].name) != exports[0].address) {
        shim_fail(SHIM_NO_LIBRARY, "that needs glibc 2.28 or later");
        dlclose(bridge);
        bridge = NULL;
    }
    free(exports);
    image_close(file);
    return bridge;
}

static bool space_furnish(link_space *space, bool has_driver)
{
    void *libc = dlmopen(space->id, "libc.so.6", RTLD_NOW | RTLD_LOCAL);
    if (!libc) return shim_fail(SHIM_NO_LIBRARY, "%s", platform_open_error());
    space->use_locale = (locale_t(*)(locale_t))platform_symbol(libc, "uselocale");
    space->environment = dlsym(libc, "environ");
    void *(*locate_table)(void) = (void *(*)(void))platform_symbol(libc, "__ctype_b_loc");
    if (!space->use_locale || !space->environment || !locate_table)
        return shim_fail(SHIM_NO_LIBRARY, "libc.so.6 is not glibc");
    /* The pointer to its character table is NULL in a thread until space_prepare_thread(). */
    space->thread_mark = (ptrdiff_t)((uintptr_t)locate_table() - thread_anchor());
    /* It starts with the main libc's array, which a later setenv() there would free. */
    *space->environment = environment_with(NULL, true);
    return !has_driver || linker_alias(space, "libcuda.so", DRIVER_NAME);
}

static link_space *space_find(link_space *space, file_identity folder, int major)
{
    while (space && !(same_identity(space->folder, folder) && space->major == major)) space = space->next;
    return space;
}

/* A namespace is never given back. A plug-in that was unloaded would forget its own, and use up another each time. */
static void keep_the_shim_loaded(void)
{
    Dl_info own;
    struct link_map *module;
    if (dladdr1(&link_spaces, &own, (void **)&module, RTLD_DL_LINKMAP) && module->l_name[0])
        dlopen(module->l_name, RTLD_LAZY | RTLD_NOLOAD | RTLD_NODELETE);
}

static link_space *space_for(file_identity folder, int major)
{
    link_space *space = space_find(shim_load(&link_spaces), folder, major);
    if (space || !(space = shim_allocate(sizeof *space))) return space;
    *space = (link_space){.folder = folder, .major = major};
    void *driver = platform_open(DRIVER_NAME), *bridge = bridge_load(driver);
    if (!bridge || dlinfo(bridge, RTLD_DI_LMID, &space->id) != 0 || !space_furnish(space, driver != NULL)) {
        if (strstr(shim_reason, "namespaces") || strstr(shim_reason, "TLS"))
            shim_fail(SHIM_NO_LIBRARY,
                      "the process has used up its link namespaces (%s); GLIBC_TUNABLES=glibc.rtld.nns=16 allows the most",
                      shim_reason);
        if (bridge) dlclose(bridge);
        free(space);
        return space_find(shim_load(&link_spaces), folder, major);
    }
    keep_the_shim_loaded();
    shim_trace("made link namespace %ld, %s", (long)space->id, driver ? "bridged to " DRIVER_NAME : "with no CUDA driver");
    do {
        space->next = shim_load(&link_spaces);
        link_space *earlier = space_find(space->next, folder, major);
        if (!earlier) continue;
        dlclose(bridge);
        free(space);
        return earlier;
    } while (!shim_replace(&link_spaces, space->next, space));
    return space;
}

static bool module_is_shared(void *module)
{
    Lmid_t id;
    return dlinfo(module, RTLD_DI_LMID, &id) == 0 && id == LM_ID_BASE;
}

static ptrdiff_t space_thread_mark(const link_space *space) { return space ? space->thread_mark : 0; }

/* A libc sets up its locale tables only in the threads that it started, and cuDNN crashes without them. */
static void space_prepare_thread(const link_space *space)
{
    if (space) space->use_locale(LC_GLOBAL_LOCALE);
}

static void *linker_open(link_space *space, const char *path, const char *setting)
{
    if (!space) return open_shared_with_setting(path, setting);
    if (setting) *space->environment = environment_with(setting, true);
    space_prepare_thread(space);
    return dlmopen(space->id, path, RTLD_NOW | RTLD_LOCAL);
}

static bool linker_has(link_space *space, const char *name)
{
    void *module = dlmopen(space ? space->id : LM_ID_BASE, name, RTLD_LAZY | RTLD_NOLOAD);
    if (module)
        dlclose(module);
    else
        dlerror();
    return module != NULL;
}

/* dlsym() on a module also searches what it needs, so an empty one stands in for its dependency. */
static bool linker_alias(link_space *space, const char *alias, const char *name)
{
    return stub_load(space ? space->id : LM_ID_BASE, &(stub_plan){alias, name, NULL, 0}) != NULL;
}

#endif
