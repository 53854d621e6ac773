/* The loader for a library that is one file. */

typedef struct {
    const char *symbol, *version; /* No version when the library was not at hand, or has none. */
    bool optional;                /* The library at hand lacked it. */
} shim_plain_symbol;

struct shim_loader_state {
    void *module;
};

/* These are generated below. The list ends with NULL. */
static const char *const *shim_plain_file_names(void);
static const shim_plain_symbol *shim_plain_function(int slot);
static bool shim_plain_query_version(void *module, int *version);

/* With a version, this binds what a direct link bound, even after the library has moved its default on. */
static shim_function shim_plain_look_up(void *module, const shim_plain_symbol *wanted)
{
#if defined(__GLIBC__) || defined(__FreeBSD__)
    if (wanted->version) {
        void *address = dlvsym(module, wanted->symbol, wanted->version);
        if (!address) dlerror();
        return (shim_function)(uintptr_t)address;
    }
#endif
    return shim_platform_symbol(module, wanted->symbol);
}

static int shim_plain_encode(long long major, long long minor, long long patch)
{
    return (int)(major % 10000 * 10000 + (minor < 99 ? minor : 99) * 100 + (patch < 99 ? patch : 99));
}

static int shim_plain_decode(long long number, long long major, long long minor, long long patch)
{
    return shim_plain_encode(number / major, number % major / minor, number % minor / patch);
}

/* Takes the first numbers of a text such as "1.2.13" or "libfoo 3.1". */
static int shim_plain_decode_text(const char *text)
{
    int major = 0, minor = 0, patch = 0;
    if (text) (void)sscanf(text + strcspn(text, "0123456789"), "%4d.%4d.%4d", &major, &minor, &patch);
    return shim_plain_encode(major, minor, patch);
}

static bool shim_plain_same_module(const shim_library *a, const shim_library *b) { return a->state->module == b->state->module; }

SHIM_NOT_INLINE static shim_library *shim_plain_take(void *module, shim_link_space *space, const char *origin, const shim_options *options)
{
    shim_function any = NULL;
    /* Optional functions go last: they may come from a dependency, whose path is not the library's. */
    for (int optional = 0; optional < 2; optional++)
        for (int slot = 0; slot < SHIM_SLOT_COUNT && !any; slot++)
            if (shim_plain_function(slot)->optional == optional)
                any = shim_platform_symbol(module, shim_plain_function(slot)->symbol);
    char path[SHIM_PATH_SIZE], own_path[SHIM_PATH_SIZE];
    if (!any || !shim_platform_module_holding(any, path)) {
        shim_fail(SHIM_NO_LIBRARY, "it has none of " SHIM_TITLE "'s functions");
        return NULL;
    }
    if (shim_platform_module_holding((shim_function)shim_plain_take, own_path) && strcmp(path, own_path) == 0) {
        shim_fail(SHIM_NO_LIBRARY, "it is this shim itself");
        return NULL;
    }
    int version = 0;
    if (!shim_plain_query_version(module, &version) || !shim_history_in_range(version, options)) return NULL;

    struct shim_loader_state *state = shim_allocate(sizeof *state);
    shim_library *fresh = state ? shim_library_new(version, path, origin, space) : NULL, *library = NULL;
    if (fresh) {
        state->module = module;
        fresh->state = state;
        library = shim_library_publish(fresh, shim_plain_same_module);
    }
    if (!library || library->state != state) free(state);
    return library;
}

/* The system loader crashes on a file that is cut short, and waits for ever on a pipe. */
static bool shim_plain_is_sound(const char *path, shim_file_identity *identity)
{
    if (shim_platform_stat(path, identity) < SHIM_ENTRY_FILE) return shim_fail(SHIM_NO_LIBRARY, "no such file");
#ifdef __linux__
    shim_file_view view;
    shim_elf_image image;
    const char *unreadable = shim_platform_view(path, &view), *problem = unreadable ? NULL : shim_elf_parse(&image, view);
    shim_platform_unview(&view);
    if (unreadable) return shim_fail(SHIM_NO_LIBRARY, "%s", unreadable);
    if (problem) return shim_fail(SHIM_NO_LIBRARY, "it %s", problem);
#endif
    return true;
}

/* A bare name goes to the system loader. A module that is passed over stays open: its constructors have run. */
SHIM_COLD static bool shim_plain_try(shim_search *search, const char *path)
{
    char *real = search->chosen;
    shim_file_identity identity = {0, 0};
    shim_link_space *space = NULL;
    if (search->is_chosen_file && shim_platform_real_path(path, real)) path = real; /* So its run path starts there. */
    if (shim_path_name(path) != path && !shim_plain_is_sound(path, &identity)) return false;
    if (search->options->isolation == SHIM_ISOLATE_ALWAYS && !(space = shim_space_for(identity, 0))) return false;
    if (shim_is_troubled) return false;
    void *module = space ? shim_space_open(space, path, NULL) : shim_platform_open(path);
    if (!module) return shim_fail(SHIM_NO_LIBRARY, "%s", shim_platform_open_error());
    search->result = shim_plain_take(module, space, search->origin, search->options);
    if (search->result) shim_trace("%s (%s): loaded", path, search->origin);
    return search->result != NULL;
}

/* With no folder, the names are tried as they are. */
static bool shim_plain_try_names(shim_search *self, const char *folder, bool only_loaded)
{
    static const char mark[] = "{major}";
    bool found = false;
    for (const char *const *pattern = shim_plain_file_names(); *pattern; pattern++) {
        char *name = self->loaded, *path = self->file;
        const char *place = strstr(*pattern, mark);
        if (place)
            shim_text_print(name, SHIM_PATH_SIZE, "%.*s%d%s", (int)(place - *pattern), *pattern, SHIM_TARGET_FOR(0) / 10000,
                            place + sizeof mark - 1);
        else
            shim_text_print(name, SHIM_PATH_SIZE, "%s", *pattern);
        if (folder ? !shim_path_join(path, folder, shim_path_name(name)) || shim_platform_stat(path, NULL) == SHIM_ENTRY_ABSENT
                   : only_loaded && !shim_platform_has(name))
            continue;
        shim_search_file(self, folder ? path : name);
        found = true;
    }
    return found;
}

static bool shim_loader_search_folder(shim_search *self, const char *folder) { return shim_plain_try_names(self, folder, false); }
static void shim_step_loaded(shim_search *self, const shim_step *step) { (void)step, shim_plain_try_names(self, NULL, true); }
static void shim_step_system(shim_search *self, const shim_step *step) { (void)step, shim_plain_try_names(self, NULL, false); }

static shim_library *shim_loader_open(const shim_options *options)
{
    if (options && options->isolation == SHIM_ISOLATE_ALWAYS && !SHIM_CAN_ISOLATE) {
        shim_fail(SHIM_NO_LIBRARY, "this shim cannot load " SHIM_TITLE " into a link namespace of its own");
        return NULL;
    }
    shim_search *search = shim_search_new(options, shim_plain_try);
    if (!search) return NULL;
    shim_search_run(search, false);
    return shim_search_end(search, SHIM_TITLE " is not available; " SHIM_PATH_VARIABLE " can name its file or folder.");
}

static shim_library *shim_loader_adopt(void *module) { return shim_plain_take(module, NULL, "handle", &(shim_options){0}); }

static shim_function shim_loader_find(shim_library *library, int slot)
{
    const shim_plain_symbol *wanted = shim_plain_function(slot);
    shim_function function = shim_plain_look_up(library->state->module, wanted);
    if (function) return function;
    if (wanted->version && shim_platform_symbol(library->state->module, wanted->symbol))
        shim_fail(SHIM_NO_FUNCTION, "%s lacks version %s of %s", library->path, wanted->version, wanted->symbol);
    else
        shim_fail_absent(library, slot);
    if (wanted->optional) shim_last_cause = SHIM_NOT_IN_BUILD;
    return NULL;
}

static void *shim_plain_data(const shim_plain_symbol *wanted)
{
    shim_library *library = shim_require_current();
    if (!library) return NULL;
    void *address = (void *)(uintptr_t)shim_plain_look_up(library->state->module, wanted);
    if (!address) shim_fail(SHIM_NO_FUNCTION, "%s is not exported by %s", wanted->symbol, library->path);
    return address;
}
