/* The places where cuDNN may be, in the order that they are tried. */

enum { MOST_SEEN_FOLDERS = 256, MOST_FRONTS = 8 };

typedef struct search search;
struct search {
    const shim_options *options;
    bool (*take)(search *, const char *front); /* True ends the search. */
    void *result;
    bool done;
    const char *origin;
    char tried[SHIM_REASON_SIZE];
    size_t seen_count;
    file_identity seen[MOST_SEEN_FOLDERS];
};

static void search_pass_over(search *self, const char *place, const char *why)
{
    shim_trace("%s (%s): %s", place, self->origin, why);
    text_append(self->tried, sizeof self->tried, "\n  %s (%s): %s", place, self->origin, why);
}

static void search_file(search *self, const char *path)
{
    if (!self->done && !(self->done = self->take(self, path))) search_pass_over(self, path, shim_reason);
}

typedef struct {
    size_t count;
    struct front_file {
        int major;
        char name[SHIM_NAME_SIZE];
    } files[MOST_FRONTS];
} front_list;

/* One file for each major, newest first: the soname if it is there, which is the shortest. */
static void note_front(const char *file, void *data)
{
    front_list *list = data;
    file_name name;
    if (!name_parse(file, &name) || name.part[0]) return;
    size_t at = 0;
    while (at < list->count && list->files[at].major > name.major) at++;
    if (at < list->count && list->files[at].major == name.major) {
        size_t length = strlen(file), held = strlen(list->files[at].name);
        if (length > held || (length == held && strcmp(file, list->files[at].name) < 0)) return;
    } else {
        if (list->count == MOST_FRONTS) return;
        memmove(&list->files[at + 1], &list->files[at], (list->count++ - at) * sizeof list->files[0]);
    }
    list->files[at].major = name.major;
    text_print(list->files[at].name, SHIM_NAME_SIZE, "%s", file);
}

static bool search_has_seen(search *self, file_identity folder)
{
    for (size_t i = 0; i < self->seen_count; i++)
        if (same_identity(self->seen[i], folder)) return true;
    if (self->seen_count < MOST_SEEN_FOLDERS) self->seen[self->seen_count++] = folder;
    return false;
}

/* False when the folder holds no cuDNN. One that was tried before is not tried again. */
static bool search_fronts_in(search *self, const char *folder)
{
    file_identity identity;
    if (platform_stat(folder, &identity) != ENTRY_FOLDER) return false;
    if (search_has_seen(self, identity)) return true;
    front_list list = {0};
    platform_list(folder, FILE_PREFIX, note_front, &list);
    for (size_t i = 0; i < list.count; i++) {
        char path[SHIM_PATH_SIZE];
        if (!list.files[i].major && i > 0) break; /* The link for linkers repeats one of the others. */
        if (path_join(path, folder, list.files[i].name)) search_file(self, path);
    }
    return list.count > 0;
}

/* A relative folder would make the result depend on the current one. */
static void search_below(search *self, const char *root, const char *const *subfolders, size_t count)
{
    char folder[SHIM_PATH_SIZE];
    bool found = false;
    if (self->done) return;
    for (size_t i = 0; i < count && !self->done && platform_is_absolute(root); i++)
        found |= path_join(folder, root, subfolders[i]) && search_fronts_in(self, folder);
    if (found) return;
    search_pass_over(self, root,
                     !platform_is_absolute(root)                 ? "ignored, as it is not an absolute path"
                     : platform_stat(root, NULL) == ENTRY_ABSENT ? "does not exist"
                                                                 : "holds no cuDNN");
}

/* The file keeps its name even if it is a link, since its parts lie beside the link as often as beside the target. */
static void search_given_path(search *self, const char *given)
{
    char folder[SHIM_PATH_SIZE], real[SHIM_PATH_SIZE], path[SHIM_PATH_SIZE];
    entry_kind kind = platform_stat(given, NULL);
    path_folder(folder, given);
    if (kind == ENTRY_FOLDER && platform_real_path(given, real))
        search_below(self, real, library_subfolders, SHIM_COUNT(library_subfolders));
    else if (kind != ENTRY_ABSENT && platform_real_path(folder, real) && path_join(path, real, path_name(given)))
        search_file(self, path);
    else
        search_pass_over(self, given, "does not exist");
}

static void search_loaded_module(const char *library, const char *path, void *data)
{
    file_name name;
    if (name_parse(library, &name) && !name.part[0]) search_given_path(data, path);
}

static void search_site_folder(search *self, const char *site)
{
    static const char *const wheels[] = {"nvidia/cudnn/" WHEEL_FOLDER, "nvidia/cudnn_jit/" WHEEL_FOLDER};
    search_below(self, site, wheels, SHIM_COUNT(wheels));
}

typedef struct {
    search *self;
    const char *folder;
} python_folders;

static void search_python_folder(const char *python, void *data)
{
    python_folders *where = data;
    char site[SHIM_PATH_SIZE];
    if (text_print(site, sizeof site, "%s/%s/site-packages", where->folder, python)) search_site_folder(where->self, site);
}

static void search_wheels(search *self)
{
    char environment[SHIM_PATH_SIZE], folder[SHIM_PATH_SIZE];
    const char *const *site = self->options->site_folders;
    if (site) {
        while (*site) search_site_folder(self, *site++);
    } else if (platform_variable("VIRTUAL_ENV", environment)) {
#ifdef _WIN32
        if (path_join(folder, environment, "Lib/site-packages")) search_site_folder(self, folder);
#else
        if (path_join(folder, environment, "lib"))
            platform_list(folder, "python", search_python_folder, &(python_folders){self, folder});
#endif
    }
}

static void search_variable(search *self, const char *variable, const char *origin)
{
    static const char *const conda[] = {CONDA_FOLDER};
    char root[SHIM_PATH_SIZE];
    self->origin = origin ? origin : variable;
    if (platform_variable(variable, root))
        search_below(self, root, origin ? conda : library_subfolders, origin ? 1 : SHIM_COUNT(library_subfolders));
}

static bool is_in_path_variable(const char *folder)
{
    char list[SHIM_PATH_SIZE];
    if (!platform_variable(SYSTEM_PATH_VARIABLE, list)) return false;
    for (const char *found = list; *folder && (found = strstr(found, folder)); found++) {
        const char *after = found + strlen(folder) + (found[strlen(folder)] == '/');
        if ((found == list || strchr(":;", found[-1])) && strchr(":;", *after)) return true;
    }
    return false;
}

static void search_system_folder(const char *folder, void *data)
{
    search *self = data;
    self->origin = is_in_path_variable(folder) ? SYSTEM_PATH_VARIABLE : "system";
    search_below(self, folder, library_subfolders, 1);
}

/* Returns whether the place was chosen by the user, in which case no other may be tried. */
static bool search_chosen_place(search *self)
{
    char path[SHIM_PATH_SIZE];
    const char *given = self->options->path;
    self->origin = given ? "path" : SHIM_PATH_VARIABLE;
    if (!given && !platform_variable(SHIM_PATH_VARIABLE, path)) return false;
    search_given_path(self, given ? given : path);
    return true;
}

static void search_usual_places(search *self)
{
    self->origin = "loaded";
    linker_each_loaded(search_loaded_module, self);
    self->origin = "pip";
    if (!self->done) search_wheels(self);
    search_variable(self, "CONDA_PREFIX", "conda");
    search_variable(self, "CUDNN_PATH", NULL);
    search_variable(self, "CUDA_PATH", NULL);
    search_variable(self, "CUDA_HOME", NULL);
    if (!self->done) linker_each_folder(NULL, FILE_PREFIX ".", search_system_folder, self);
}
