/* One install as its files describe it. Nothing here loads anything, so a candidate that loses leaves no trace. */

#define REINSTALL "reinstall cuDNN so that this folder holds every file of one release"

/* The parts that cuDNN opens by itself, by bare name, in the order that it opens them. */
typedef struct {
    const char *part, *opener;
    bool required, in_jit_build;
} engine_row;

static const engine_row engine_rows[] = {
    {"engines_precompiled", "graph", true, false},
    {"heuristic", "graph", true, false},
    {"engines_runtime_compiled", "graph", true, true},
    {"engines_tensor_ir", "graph", false, true},
    {"cnn_train", "cnn_infer", false, false},
};

typedef struct {
    char name[PART_NAME_SIZE];
    char path[SHIM_PATH_SIZE]; /* Where it is, or where it should be. */
    bool present;
    bool behind_front; /* The front names it, so it holds functions. */
    int version;       /* 0 when the file does not say. */
    image *file;       /* Opened when first needed. */
} part;

enum { MOST_PARTS = 32, LARGEST_FRONT = 4 << 20 };

typedef struct {
    char folder[SHIM_PATH_SIZE];
    int major;       /* 0 when neither the file's name nor its soname says. */
    int version;     /* 0 when only a call can tell. */
    bool is_stamped; /* The version comes from the core part's contents, not from a file name. */
    bool is_jit;
    part front, *core; /* The core part answers the version getters. A library in one piece has none. */
    size_t part_count;
    part parts[MOST_PARTS];
} install;

static part *install_part(install *self, const char *name)
{
    if (!*name) return &self->front;
    for (size_t i = 0; i < self->part_count; i++)
        if (strcmp(self->parts[i].name, name) == 0) return &self->parts[i];
    return NULL;
}

static bool install_has(install *self, const char *name)
{
    const part *found = install_part(self, name);
    return found && found->present;
}

static part *install_expect(install *self, const char *name)
{
    part *found = install_part(self, name);
    if (found || self->part_count == MOST_PARTS) return found;
    found = &self->parts[self->part_count++];
    char file[SHIM_NAME_SIZE];
    name_spell(file, name, self->major);
    text_print(found->name, sizeof found->name, "%s", name);
    path_join(found->path, self->folder, file);
    return found;
}

/* The part that a library's name refers to, if that is one of this major's. */
static part *install_sibling(install *self, const char *library)
{
    file_name name;
    return name_parse(library, &name) && name.major == self->major ? install_expect(self, name.part) : NULL;
}

/* As for cuDNN itself, a file named with the front's whole release beats the soname, which beats any other. */
static int part_file_rank(const install *self, const char *file)
{
    file_name name;
    name_parse(file, &name);
    return !name.version ? 1 : name.version == self->front.version ? 2 : 0;
}

static void note_part_file(const char *file, void *data)
{
    install *self = data;
    file_name name;
    if (!name_parse(file, &name) || !name.part[0] || name.major != self->major) return;
    if (text_starts(name.part, "shim")) return; /* A shared build of the shim is no part of cuDNN. */
    part *found = install_expect(self, name.part);
    if (!found) return;
    const char *held = path_name(found->path);
    int lead = part_file_rank(self, file) - part_file_rank(self, held);
    if (!found->present || lead > 0 || (lead == 0 && strcmp(file, held) < 0)) path_join(found->path, self->folder, file);
    found->present = true;
}

static void install_list_parts(install *self, const char *front_path)
{
    path_folder(self->folder, front_path);
    if (self->major) platform_list(self->folder, FILE_PREFIX, note_part_file, self);
}

/* The front holds the names of its parts as strings, which is how an absent one is known. */
static void install_read_front_strings(install *self)
{
    file_view bytes = image_bytes(self->front.file);
    if (bytes.size > LARGEST_FRONT || !self->major) return;
    const char *text = (const char *)bytes.data, *end = text + bytes.size;
    for (; (text = memchr(text, FILE_PREFIX[0], (size_t)(end - text))); text++) {
        file_name name;
        size_t room = (size_t)(end - text) < SHIM_NAME_SIZE ? (size_t)(end - text) : SHIM_NAME_SIZE;
        if (!memchr(text, 0, room) || !name_parse(text, &name) || !name.part[0]) continue;
        part *named = install_expect(self, name.part);
        if (named) named->behind_front = true;
    }
}

static int version_in_file_name(const char *path)
{
    char real[SHIM_PATH_SIZE];
    file_name name;
    return platform_real_path(path, real) && name_parse(path_name(real), &name) ? name.version : 0;
}

static bool part_open(part *self)
{
    if (self->file) return true;
    entry_kind kind = platform_stat(self->path, NULL);
    const char *fault = kind == ENTRY_ABSENT ? "is missing" : kind == ENTRY_DANGLING ? "is a dangling link" : NULL;
    if (fault || !(self->file = image_open(self->path, &fault)))
        return shim_fail(SHIM_BROKEN_PART, "%s %s; " REINSTALL, self->path, fault);
    self->version = image_stamp(self->file, self->name);
    if (!self->version) self->version = version_in_file_name(self->path);
    return true;
}

static bool part_matches(const install *owner, const part *self)
{
    if (!self->version || !owner->version || self->version == owner->version) return true;
    return shim_fail(SHIM_MIXED_PARTS, "%s is from release %s, but the rest of the install is %s; " REINSTALL,
                     self->path, SHIM_RELEASE(self->version), SHIM_RELEASE(owner->version));
}

/* Whether a part is there, loadable and of the install's release, as far as its file can show. */
static bool part_check(install *owner, part *self)
{
    if (!part_open(self) || !part_matches(owner, self)) return false;
    const char *needed;
    for (int i = 0; (needed = image_dependency(self->file, i)); i++) {
        part *sibling = install_sibling(owner, needed);
        if (!sibling) continue;
        if (!part_open(sibling) || !part_matches(owner, sibling)) return false;
        /* Not every part says its release, but the functions that parts share change with nearly each one. */
        const char *symbol = image_unmet_import(self->file, needed, sibling->file);
        if (symbol)
            return shim_fail(SHIM_MIXED_PARTS, "%s is from another release than %s, which lacks its %s; " REINSTALL,
                             self->path, sibling->path, symbol);
    }
    return true;
}

static void install_free(install *self)
{
    if (!self) return;
    image_close(self->front.file);
    for (size_t i = 0; i < self->part_count; i++) image_close(self->parts[i].file);
    free(self);
}

static bool is_the_shim(const part *front)
{
    char own[SHIM_PATH_SIZE];
    return image_exports(front->file, "cudnnShimAvailable") ||
           (platform_module_holding((shim_function)install_free, own) && same_file(own, front->path));
}

/* Reads the front and the core part. The others are looked at when a call needs them. */
static bool install_read(install *self, const char *path)
{
    file_name name;
    text_print(self->front.path, sizeof self->front.path, "%s", path);
    if (!part_open(&self->front)) return false;
    self->front.present = true;
    if (is_the_shim(&self->front)) return shim_fail(SHIM_NO_LIBRARY, "%s is a shim like this one, not cuDNN", path);
    if (!image_exports(self->front.file, "cudnnGetVersion"))
        return shim_fail(SHIM_NO_LIBRARY, "%s is not cuDNN: it does not export cudnnGetVersion", path);
    const char *soname = image_own_name(self->front.file);
    if ((soname && name_parse(soname, &name)) || name_parse(path_name(path), &name)) {
        if (name.part[0]) return shim_fail(SHIM_NO_LIBRARY, "%s is only a part of cuDNN; name its folder instead", path);
        self->major = name.major;
    }

    char real[SHIM_PATH_SIZE];
    install_list_parts(self, path);
    if (!self->part_count && platform_real_path(path, real)) install_list_parts(self, real);
    install_read_front_strings(self);
    self->version = self->front.version;
    self->core = install_part(self, self->major >= 9 ? "graph" : "ops_infer");
    if (!self->core) return true;

    self->is_jit = self->major >= 9 && install_has(self, "engines_runtime_compiled") &&
                   !install_has(self, "engines_precompiled") && !install_has(self, "ops");
    if (!part_open(self->core)) return false;
    self->is_stamped = image_stamp(self->core->file, self->core->name) != 0;
    if (self->core->version) self->version = self->core->version;
    if (self->version && self->version / 10000 != self->major)
        return shim_fail(SHIM_MIXED_PARTS, "%s is from release %s, not from cuDNN %d; " REINSTALL, self->core->path,
                         SHIM_RELEASE(self->version), self->major);
    return part_matches(self, &self->front);
}

/* cuDNN reads this variable as it loads. Without it, a JIT build looks for engines that it does not have. */
#define JIT_VARIABLE "CUDNN_LIB_CONFIG"
#define JIT_ONLY "GRAPH_JIT_ONLY"

static const char *install_setting(const install *self)
{
    return self->is_jit && !getenv(JIT_VARIABLE) ? JIT_VARIABLE "=" JIT_ONLY : NULL;
}

static bool install_runs_jit_only(const install *self)
{
    const char *chosen = getenv(JIT_VARIABLE);
    return chosen ? strcmp(chosen, JIT_ONLY) == 0 : self->is_jit;
}
