/* Loads the parts of an install, each by its full path and only after the checks.
 *
 * Calls go straight to the part that holds the function. The front would look the part up by bare name, which can find
 * another install's, and it aborts when it finds none. */

typedef struct {
    void *next;
    void *module;
    shim_flag release_confirmed;
    char name[PART_NAME_SIZE];
} loaded_part;

struct loader_state {
    link_space *space;
    file_identity folder, front;
    bool is_one_piece, runs_jit_only;
    void *parts; /* Those loaded so far, the front among them. */
    shim_flag engines_guarded, engines_checked, cublaslt_checked;
};
typedef struct loader_state loader_state;

static loaded_part *loaded_find(loader_state *state, const char *name)
{
    loaded_part *loaded = shim_load(&state->parts);
    while (loaded && strcmp(loaded->name, name) != 0) loaded = loaded->next;
    return loaded;
}

#define AFTER_OR_ISOLATED "open this install after that one, or isolate it"

typedef struct {
    install *self;
    char owned[MOST_PARTS + 1];
    char rival[SHIM_PATH_SIZE];
} clash_search;

static void note_clash(const char *library, const char *path, void *data)
{
    clash_search *search = data;
    file_name name;
    char own[SHIM_PATH_SIZE];
    if (search->rival[0] || !name_parse(library, &name) || name.major != search->self->major) return;
    if (text_starts(name.part, "shim")) return;
    if (platform_module_holding((shim_function)note_clash, own) && strcmp(own, path) == 0) return;
    const part *ours = install_part(search->self, name.part);
    size_t index = ours && ours != &search->self->front ? (size_t)(ours - search->self->parts) : MOST_PARTS;
    if (ours && same_file(ours->path, path))
        search->owned[index] = FIRST_LOADED_OWNS_NAME;
    else if (!ours || !search->owned[index])
        text_print(search->rival, sizeof search->rival, "%s", path);
}

/* Whether the shared namespace holds no file of another install under a name that this one uses. */
static bool install_fits_shared_space(install *self)
{
    clash_search search = {.self = self};
    linker_each_loaded(note_clash, &search);
    return !search.rival[0] ||
           shim_fail(SHIM_MIXED_PARTS, "%s, of another install, is already in this process", search.rival);
}

static loaded_part *part_load_alone(loader_state *state, install *owner, part *self)
{
    shim_trace("loading %s", self->path);
    void *module = linker_open(state->space, self->path, self == owner->core ? install_setting(owner) : NULL);
    if (!module) {
        const char *error = platform_open_error();
        shim_fail(SHIM_BROKEN_PART, "%s does not load: %s; %s", self->path, error,
                  strstr(error, "static TLS") ? "set GLIBC_TUNABLES=glibc.rtld.nns=16 to make room for more namespaces"
                                              : "install what it needs, or put that on " SYSTEM_PATH_VARIABLE);
        return NULL;
    }
    /* Asked after loading, since another thread or another shim may have been quicker. */
    loaded_part *loaded = state->space || install_fits_shared_space(owner) ? shim_allocate(sizeof *loaded) : NULL;
    if (!loaded) {
        platform_close(module);
        return NULL;
    }
    loaded->module = module;
    loaded->release_confirmed = self->version ? loaded : NULL;
    text_print(loaded->name, sizeof loaded->name, "%s", self->name);
    shim_push(&state->parts, loaded);
    return loaded;
}

/* Its dependencies go first, so that the system loader never has to search for one. */
static loaded_part *part_load(loader_state *state, install *owner, part *self, int depth)
{
    loaded_part *loaded = loaded_find(state, self->name);
    if (loaded || !part_check(owner, self)) return loaded;
    if (!state->space && !install_fits_shared_space(owner)) {
        shim_fail(SHIM_MIXED_PARTS, "%s cannot be loaded: %s; " AFTER_OR_ISOLATED, self->path, shim_reason);
        return NULL;
    }
    const char *needed;
    for (int i = 0; depth < MOST_PARTS && (needed = image_dependency(self->file, i)); i++) {
        part *sibling = install_sibling(owner, needed);
        if (sibling && sibling != self && !part_load(state, owner, sibling, depth + 1)) return NULL;
    }
    return part_load_alone(state, owner, self);
}

/* Only for a state that was never published. */
static void state_discard(loader_state *state)
{
    for (loaded_part *loaded = state->parts, *next; loaded; loaded = next) {
        next = loaded->next;
        platform_close(loaded->module);
        free(loaded);
    }
    free(state);
}

typedef struct {
    const char *name;
    char path[SHIM_PATH_SIZE];
} name_search;

static void try_folder_for_name(const char *folder, void *data)
{
    name_search *search = data;
    if (search->path[0]) return;
    path_join(search->path, folder, search->name);
    if (platform_stat(search->path, NULL) != ENTRY_FILE) search->path[0] = '\0';
}

/* Whether `module` would find a library by this bare name, and where. */
static bool would_find(void *module, name_search *search)
{
    search->path[0] = '\0';
    linker_each_folder(module, search->name, try_folder_for_name, search);
    return search->path[0] != '\0';
}

static bool is_within_reach(link_space *space, void *module, const char *name)
{
    return linker_has(space, name) || would_find(module, &(name_search){name, ""});
}

/* For a part whose file does not say its release: cudnnCnnVersionCheck and its kin. They also load kernels, which
 * would make a CUDA context, so on a machine with a driver they wait for a call that has a handle. */
static bool part_confirm_release(const shim_library *library, loaded_part *loaded, const part *self, int slot)
{
    if (shim_flag_is_set(&loaded->release_confirmed)) return true;
    if (!(shim_functions[slot].traits & SHIM_TRAIT_TAKES_HANDLE) && is_within_reach(NULL, loaded->module, DRIVER_NAME))
        return true;
    for (int check = 0; check < SHIM_SLOT_COUNT; check++) {
        const char *name = shim_functions[check].name;
        if (!(shim_functions[check].traits & SHIM_TRAIT_CHECKS_RELEASE) || !image_exports(self->file, name)) continue;
        int (*call)(void) = (int (*)(void))platform_symbol(loaded->module, name);
        if (call && call() == history_status(SHIM_MIXED_PARTS, library->version))
            return shim_fail(SHIM_MIXED_PARTS, "%s is from another release than %s, says %s; " REINSTALL, self->path,
                             SHIM_RELEASE(library->version), name);
    }
    shim_flag_claim(&loaded->release_confirmed);
    return true;
}
