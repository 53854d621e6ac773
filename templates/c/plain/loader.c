/* The loader for a library that is one file. */

#include <errno.h>

typedef struct {
    const char *symbol, *version; /* No version when the library was not at hand, or has none. */
    bool optional;                /* The library at hand lacked it. */
} plain_symbol;

struct loader_state {
    void *module;
};

/* These are generated below. The lists end with NULL. */
static const char *const *plain_file_names(void);
static const char *const *plain_folders(void);
static const plain_symbol *plain_function(int slot);
static bool plain_query_version(void *module, int *version);

typedef struct {
    const shim_options *options;
    shim_library *result;
    char tried[SHIM_REASON_SIZE];
} plain_search;

/* With a version, this binds what a direct link bound, even after the library has moved its default on. */
static shim_function plain_look_up(void *module, const plain_symbol *wanted)
{
#if defined(__GLIBC__) || defined(__FreeBSD__)
    if (wanted->version) {
        void *address = dlvsym(module, wanted->symbol, wanted->version);
        if (!address) dlerror();
        return (shim_function)(uintptr_t)address;
    }
#endif
    return platform_symbol(module, wanted->symbol);
}

static int plain_encode(long long major, long long minor, long long patch)
{
    return (int)(major % 10000 * 10000 + (minor < 99 ? minor : 99) * 100 + (patch < 99 ? patch : 99));
}

static int plain_decode(long long number, long long major, long long minor, long long patch)
{
    return plain_encode(number / major, number % major / minor, number % minor / patch);
}

/* Takes the first numbers of a text such as "1.2.13" or "libfoo 3.1". */
static int plain_decode_text(const char *text)
{
    int major = 0, minor = 0, patch = 0;
    if (text) (void)sscanf(text + strcspn(text, "0123456789"), "%4d.%4d.%4d", &major, &minor, &patch);
    return plain_encode(major, minor, patch);
}

static bool plain_same_module(const shim_library *a, const shim_library *b)
{
    return a->state->module == b->state->module;
}

static shim_library *plain_take(void *module, const char *origin, const shim_options *options)
{
    shim_function any = NULL;
    /* Optional functions go last: they may come from a dependency, whose path is not the library's. */
    for (int optional = 0; optional < 2; optional++)
        for (int slot = 0; slot < SHIM_SLOT_COUNT && !any; slot++)
            if (plain_function(slot)->optional == optional) any = platform_symbol(module, plain_function(slot)->symbol);
    char path[SHIM_PATH_SIZE], own_path[SHIM_PATH_SIZE];
    if (!any || !platform_module_holding(any, path)) {
        shim_fail(SHIM_NO_LIBRARY, "it has none of " SHIM_TITLE "'s functions");
        return NULL;
    }
    if (platform_module_holding((shim_function)plain_take, own_path) && strcmp(path, own_path) == 0) {
        shim_fail(SHIM_NO_LIBRARY, "it is this shim itself");
        return NULL;
    }
    int version = 0;
    if (!plain_query_version(module, &version) || !history_in_range(version, options)) return NULL;

    struct loader_state *state = shim_allocate(sizeof *state);
    shim_library *fresh = state ? library_new(version, path, origin, 0) : NULL, *library = NULL;
    if (fresh) {
        state->module = module;
        fresh->state = state;
        library = library_publish(fresh, plain_same_module);
    }
    if (!library || library->state != state) free(state);
    return library;
}

/* The system loader crashes on a file that is cut short, and waits for ever on a pipe. */
static bool plain_is_sound(const char *path)
{
    if (platform_stat(path, NULL) < ENTRY_FILE) return shim_fail(SHIM_NO_LIBRARY, "no such file");
#ifdef __linux__
    file_view view;
    elf_image image;
    const char *unreadable = platform_view(path, &view), *problem = unreadable ? NULL : elf_parse(&image, view);
    platform_unview(&view);
    if (unreadable) return shim_fail(SHIM_NO_LIBRARY, "%s", unreadable);
    if (problem) return shim_fail(SHIM_NO_LIBRARY, "it %s", problem);
#endif
    return true;
}

/* A bare name goes to the system loader. A module that is passed over stays open: its constructors have run. */
static void plain_try(plain_search *self, const char *path, const char *origin)
{
    if (self->result) return;
    if (path_name(path) == path || plain_is_sound(path)) {
        void *module = platform_open(path);
        if (module)
            self->result = plain_take(module, origin, self->options);
        else
            shim_fail(SHIM_NO_LIBRARY, "%s", platform_open_error());
    }
    shim_trace("%s (%s): %s", path, origin, self->result ? "loaded" : shim_reason);
    if (!self->result) text_append(self->tried, sizeof self->tried, "\n  %s (%s): %s", path, origin, shim_reason);
}

/* With no folder, the names are tried as they are. */
static void plain_try_names(plain_search *self, const char *folder, const char *origin)
{
    static const char mark[] = "{major}";
    for (const char *const *pattern = plain_file_names(); *pattern; pattern++) {
        char name[SHIM_PATH_SIZE], path[SHIM_PATH_SIZE];
        const char *place = strstr(*pattern, mark);
        if (place)
            text_print(name, sizeof name, "%.*s%d%s", (int)(place - *pattern), *pattern, SHIM_TARGET_FOR(0) / 10000,
                       place + sizeof mark - 1);
        else
            text_print(name, sizeof name, "%s", *pattern);
        if (!folder || path_join(path, folder, path_name(name))) plain_try(self, folder ? path : name, origin);
    }
}

static void plain_try_given(plain_search *self, const char *given, const char *origin)
{
    char real[SHIM_PATH_SIZE];
    if (!platform_real_path(given, real))
        text_append(self->tried, sizeof self->tried, "\n  %s (%s): no such file or folder", given, origin);
    else if (platform_stat(real, NULL) == ENTRY_FOLDER)
        plain_try_names(self, real, origin);
    else
        plain_try(self, real, origin);
}

/* A relative start is ignored, so that the working folder never supplies code. */
static void plain_try_under(plain_search *self, const char *start, const char *rest, const char *origin)
{
    char folder[SHIM_PATH_SIZE];
    if (platform_is_absolute(start) && text_print(folder, sizeof folder, "%s%s", start, rest))
        plain_try_names(self, folder, origin);
}

/* `$NAME/rest` starts at an environment variable, and `$SITE/rest` at each of the caller's site folders. */
static void plain_try_folder(plain_search *self, const char *folder)
{
    if (folder[0] != '$') {
        plain_try_under(self, folder, "", "profile");
        return;
    }
    char name[SHIM_NAME_SIZE], value[SHIM_PATH_SIZE];
    const char *rest = folder + strcspn(folder, "/");
    text_print(name, sizeof name, "%.*s", (int)(rest - folder - 1), folder + 1);
    if (strcmp(name, "SITE") == 0) {
        for (const char *const *site = self->options->site_folders; site && *site; site++)
            plain_try_under(self, *site, rest, "pip");
    } else if (platform_variable(name, value)) {
        plain_try_under(self, value, rest, "profile");
    }
}

static shim_library *loader_open(const shim_options *options)
{
    if (options->isolation == SHIM_ISOLATE_ALWAYS) {
        shim_fail(SHIM_NO_LIBRARY, "this shim cannot load " SHIM_TITLE " into a link namespace of its own");
        return NULL;
    }
    int callers_errno = errno;
    plain_search *self = shim_allocate(sizeof *self);
    if (!self) return NULL;
    self->options = options;
    char given[SHIM_PATH_SIZE];
    if (options->path) {
        plain_try_given(self, options->path, "path");
    } else if (platform_variable(SHIM_PATH_VARIABLE, given)) {
        plain_try_given(self, given, SHIM_PATH_VARIABLE);
    } else {
        plain_try_names(self, NULL, "system");
        for (const char *const *folder = plain_folders(); *folder; folder++) plain_try_folder(self, *folder);
    }
    shim_library *library = self->result;
    if (!library)
        shim_fail(SHIM_NO_LIBRARY, SHIM_TITLE " is not available; " SHIM_PATH_VARIABLE " can name its file or folder.%s%s",
                  self->tried[0] ? " Tried:" : "", self->tried);
    free(self);
    errno = callers_errno;
    return library;
}

static shim_library *loader_adopt(void *module) { return plain_take(module, "handle", &(shim_options){0}); }

static shim_function loader_find(shim_library *library, int slot)
{
    const plain_symbol *wanted = plain_function(slot);
    shim_function function = plain_look_up(library->state->module, wanted);
    if (function) return function;
    if (wanted->version && platform_symbol(library->state->module, wanted->symbol))
        shim_fail(SHIM_NO_FUNCTION, "%s lacks version %s of %s", library->path, wanted->version, wanted->symbol);
    else
        shim_fail_absent(library, slot);
    if (wanted->optional) shim_last_cause = SHIM_NOT_IN_BUILD;
    return NULL;
}

static void loader_prepare_thread(const shim_library *library) { (void)library; }

static void *plain_data(const plain_symbol *wanted)
{
    shim_library *library = shim_require_current();
    if (!library) return NULL;
    void *address = (void *)(uintptr_t)plain_look_up(library->state->module, wanted);
    if (!address) shim_fail(SHIM_NO_FUNCTION, "%s is not exported by %s", wanted->symbol, library->path);
    return address;
}

/* For a function with no known failure value, after the hook has had its turn: to return would look like success. */
SHIM_COLD static _Noreturn void shim_give_up(const char *function)
{
    fprintf(stderr, SHIM_NAME "_shim: cannot call %s: %s\n", function, shim_reason);
    abort();
}
