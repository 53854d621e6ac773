/* The loader: picks an install, opens it, and finds its functions. */

static bool same_install(const shim_library *a, const shim_library *b)
{
    return same_identity(a->state->folder, b->state->folder) && same_identity(a->state->front, b->state->front) &&
           a->state->space == b->state->space;
}

static shim_library *find_open_install(const loader_state *wanted, shim_isolation isolation)
{
    shim_library *oldest = NULL;
    for (shim_library *library = shim_load(&shim_libraries); library; library = library->next) {
        const loader_state *state = library->state;
        if (same_identity(state->folder, wanted->folder) && same_identity(state->front, wanted->front) &&
            isolation != (state->space ? CUDNN_SHIM_ISOLATE_NEVER : CUDNN_SHIM_ISOLATE_ALWAYS))
            oldest = library;
    }
    return oldest;
}

/* The front is loaded only to claim its name, so that whoever links to cuDNN later gets this install too. */
static bool load_front(loader_state *state, install *self, shim_isolation isolation)
{
    if (isolation == CUDNN_SHIM_ISOLATE_ALWAYS) {
        shim_fail(SHIM_NO_LIBRARY, "isolation was asked for");
    } else {
        if (install_fits_shared_space(self) && part_load_alone(state, self, &self->front)) return true;
        if (shim_last_cause != SHIM_MIXED_PARTS) return false;
        if (isolation == CUDNN_SHIM_ISOLATE_NEVER)
            return shim_fail(SHIM_MIXED_PARTS, "%s, and isolation is forbidden; allow it, or use that install", shim_reason);
    }
    char why[SHIM_PATH_SIZE];
    shim_copy_reason(why, sizeof why);
    shim_trace("isolating %s: %s", self->front.path, why);
    state->space = space_for(state->folder, self->major);
    if (!state->space) return shim_fail(SHIM_NO_LIBRARY, "%s, but it cannot be isolated: %s", why, shim_reason);
    return part_load_alone(state, self, &self->front) != NULL;
}

/* cudnnGetVersion() counts in thousands before 9. */
static int ask_version(loader_state *state, install *self)
{
    bool core_answers = self->core && image_exports(self->core->file, "cudnnGetVersion");
    const loaded_part *holder = loaded_find(state, core_answers ? self->core->name : "");
    size_t (*get_version)(void) = (size_t(*)(void))platform_symbol(holder->module, "cudnnGetVersion");
    size_t number = get_version ? get_version() : 0;
    return (int)(number < 10000 ? number / 1000 * 10000 + number % 1000 : number % 10000000);
}

static bool load_core(loader_state *state, install *self, const shim_options *options)
{
    if (!load_front(state, self, options->isolation)) return false;
    if (self->core && !part_load(state, self, self->core, 0)) return false;
    int version = ask_version(state, self);
    if (self->is_stamped && version != self->version)
        return shim_fail(SHIM_MIXED_PARTS, "%s is now release %s, but this process already runs %s from it; restart it",
                         self->core->path, SHIM_RELEASE(self->version), SHIM_RELEASE(version));
    if (version != self->version && !history_accepts(version, options)) return false;
    self->version = version;
    return version || history_accepts(version, options);
}

static shim_library *open_new_install(const loader_state *start, install *self, const search *from)
{
    loader_state *state = shim_allocate(sizeof *state);
    if (!state) return NULL;
    *state = *start;
    shim_library *made = NULL;
    if (load_core(state, self, from->options))
        made = library_new(self->version, self->front.path, from->origin, space_thread_mark(state->space));
    if (made) made->state = state;
    shim_library *library = made ? library_publish(made, same_install) : NULL;
    if (!library || library->state != state) state_discard(state);
    return library;
}

/* When the files do not say the release, the major alone may rule the install out without loading it. */
static bool install_may_serve(const install *self, const shim_options *options)
{
    if (self->version) return history_accepts(self->version, options);
    int oldest = self->major * 10000, newest = oldest + 9999;
    if (!self->major || (newest >= SHIM_MIN_VERSION && oldest <= SHIM_MAX_VERSION && newest >= options->min_version &&
                         (!options->max_version || oldest <= options->max_version)) ||
        !history_knows(newest))
        return true;
    return shim_fail(SHIM_NO_LIBRARY, "it is cuDNN %d, and this program accepts %s to %s", self->major,
                     SHIM_RELEASE(options->min_version > SHIM_MIN_VERSION ? options->min_version : SHIM_MIN_VERSION),
                     SHIM_RELEASE(options->max_version ? options->max_version : SHIM_MAX_VERSION));
}

static bool take_install(search *from, const char *front)
{
    install *self = shim_allocate(sizeof *self);
    shim_library *library = NULL;
    if (self && install_read(self, front) && install_may_serve(self, from->options)) {
        loader_state start = {.is_one_piece = !self->part_count, .runs_jit_only = install_runs_jit_only(self)};
        platform_stat(self->folder, &start.folder);
        platform_stat(front, &start.front);
        library = find_open_install(&start, from->options->isolation);
        if (!library)
            library = open_new_install(&start, self, from);
        else if (library->version != self->version && !history_accepts(library->version, from->options))
            library = NULL;
    }
    install_free(self);
    if (library)
        shim_trace("chose %s (%s): release %s%s", front, from->origin, SHIM_RELEASE(library->version),
                   library->thread_mark ? ", isolated" : "");
    return (from->result = library) != NULL;
}

static shim_library *loader_open(const shim_options *options)
{
#if defined(__linux__) && defined(__GLIBC__)
    if (!platform_symbol(RTLD_DEFAULT, "dlopen")) { /* Its dlopen() would work, and cuDNN would then crash. */
        shim_fail(SHIM_NO_LIBRARY, "a fully static program cannot load cuDNN; link it without -static");
        return NULL;
    }
#endif
    search self = {.options = options, .take = take_install};
    bool is_final = search_chosen_place(&self);
    if (!is_final) search_usual_places(&self);
    if (self.result) return self.result;
    shim_fail(SHIM_NO_LIBRARY, "no usable cuDNN. %s Tried:%s",
              is_final ? "The place given is the only one searched."
                       : "Install it (pip install nvidia-cudnn-cu12), or set " SHIM_PATH_VARIABLE " to its folder.",
              self.tried);
    return NULL;
}

static shim_library *loader_adopt(void *module)
{
    char path[SHIM_PATH_SIZE];
    shim_function get_version = platform_symbol(module, "cudnnGetVersion");
    if (!get_version || !platform_module_holding(get_version, path) || !module_is_shared(module)) {
        shim_fail(SHIM_NO_LIBRARY, "the handle is not cuDNN's, or is from another link namespace");
        return NULL;
    }
    shim_options options = {.isolation = CUDNN_SHIM_ISOLATE_NEVER};
    search self = {.options = &options, .take = take_install, .origin = "handle"};
    search_given_path(&self, path);
    if (!self.result) shim_fail(SHIM_NO_LIBRARY, "the handle cannot be used:%s", self.tried);
    return self.result;
}

static void loader_prepare_thread(const shim_library *library) { space_prepare_thread(library->state->space); }

/* No sound part exports the function, so it must be in one of those that cannot be read. */
static void explain_lost_function(install *self, const shim_library *library, int slot)
{
    const char *name = shim_functions[slot].name;
    char faults[SHIM_REASON_SIZE] = "";
    for (part *each = self->parts; each < self->parts + self->part_count; each++)
        if (each->behind_front && !part_open(each))
            text_append(faults, sizeof faults, "%.*s; ", (int)(strlen(shim_reason) - strlen("; " REINSTALL)), shim_reason);
    if (!faults[0])
        shim_fail_absent(library, slot);
    else if (self->is_jit)
        shim_fail(SHIM_NOT_IN_BUILD,
                  "%s is not in this build: %s is a JIT build, which has only the graph API; install the full cuDNN", name,
                  library->path);
    else
        shim_fail(SHIM_BROKEN_PART, "%s is unavailable: %s" REINSTALL, name, faults);
}

static part *part_holding(install *self, const shim_library *library, int slot)
{
    const char *name = shim_functions[slot].name;
    if (self->core && image_exports(self->core->file, name)) return self->core;
    bool whole = true;
    for (part *each = self->parts; each < self->parts + self->part_count; each++) {
        if (each->present && part_open(each) && image_exports(each->file, name)) return each;
        whole = whole && (each->file || !each->behind_front);
    }
    bool in_front = image_exports(self->front.file, name);
    /* A real front has nothing of its own, and would abort on looking for the function. */
    if (in_front && whole && !self->is_stamped) return &self->front;
    if (in_front || history_form(slot, library->version))
        explain_lost_function(self, library, slot);
    else
        shim_fail_absent(library, slot);
    return NULL;
}

static shim_function find_in_install(install *self, const shim_library *library, int slot)
{
    unsigned traits = shim_functions[slot].traits;
    part *holder = part_holding(self, library, slot);
    loaded_part *loaded = holder ? part_load(library->state, self, holder, 0) : NULL;
    if (!loaded || (holder != &self->front && !part_confirm_release(library, loaded, holder, slot))) return NULL;
    if ((traits & (SHIM_TRAIT_TAKES_HANDLE | SHIM_TRAIT_NEEDS_ENGINES)) &&
        !(cublaslt_check(library->state, self) && engines_prepare(library->state, self, traits & SHIM_TRAIT_NEEDS_ENGINES)))
        return NULL;
    shim_function function = platform_symbol(loaded->module, shim_functions[slot].name);
    if (!function) shim_fail_absent(library, slot);
    return function;
}

/* A function whose part is loaded and whose checks have all passed needs no look at the files. */
static shim_function find_in_loaded_parts(loader_state *state, int slot)
{
    unsigned traits = shim_functions[slot].traits;
    if (state->is_one_piece) return platform_symbol(loaded_find(state, "")->module, shim_functions[slot].name);
    if (((traits & SHIM_TRAIT_TAKES_HANDLE) && !shim_flag_is_set(&state->engines_guarded)) ||
        ((traits & SHIM_TRAIT_NEEDS_ENGINES) && !shim_flag_is_set(&state->engines_checked)))
        return NULL;
    for (loaded_part *loaded = shim_load(&state->parts); loaded; loaded = loaded->next) {
        if (!loaded->name[0] || !shim_flag_is_set(&loaded->release_confirmed)) continue;
        shim_function function = platform_symbol(loaded->module, shim_functions[slot].name);
        if (function) return function;
    }
    return NULL;
}

/* The folder is read anew each time, so that a part can be mended while the program runs. */
static shim_function loader_find(shim_library *library, int slot)
{
    shim_function function = find_in_loaded_parts(library->state, slot);
    install *self = function ? NULL : shim_allocate(sizeof *self);
    if (self && install_read(self, library->path)) {
        self->version = library->version;
        function = find_in_install(self, library, slot);
    }
    install_free(self);
    return function;
}
