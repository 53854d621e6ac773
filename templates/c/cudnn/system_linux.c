/* cuDNN's files and the system loader on Linux. */
#ifdef __linux__

static bool name_parse(const char *text, file_name *name)
{
    *name = (file_name){"", 0, 0};
    if (!text_starts(text, FILE_PREFIX)) return false;
    text += strlen(FILE_PREFIX);
    if (*text == '_') {
        size_t length = strspn(++text, "abcdefghijklmnopqrstuvwxyz0123456789_");
        if (!length || length >= sizeof name->part) return false;
        memcpy(name->part, text, length);
        text += length;
    }
    if (!text_starts(text, ".so")) return false;
    int numbers[3] = {0}, count = 0;
    for (text += 3; *text == '.' && count < 3; count++) {
        size_t digits = strspn(++text, "0123456789");
        if (digits < 1 || digits > 2) return false;
        numbers[count] = atoi(text);
        text += digits;
    }
    name->major = numbers[0];
    name->version = count == 3 ? numbers[0] * 10000 + numbers[1] * 100 + numbers[2] : 0;
    return *text == '\0';
}

static void name_spell(char text[SHIM_NAME_SIZE], const char *part, int major)
{
    text_print(text, SHIM_NAME_SIZE, FILE_PREFIX "%s%s.so.%d", *part ? "_" : "", part, major);
}

struct image {
    elf_image elf;
};

static image *image_open(const char *path, const char **fault)
{
    file_view view;
    image *file = malloc(sizeof *file);
    *fault = !file || platform_view(path, &view) ? "cannot be read" : NULL;
    if (!*fault && (*fault = elf_parse(&file->elf, view))) platform_unview(&view);
    if (!*fault) return file;
    free(file);
    return NULL;
}

static void image_close(image *file)
{
    if (file) platform_unview(&file->elf.file);
    free(file);
}

static const char *image_own_name(const image *file) { return elf_name(&file->elf, DT_SONAME, 0); }
static const char *image_dependency(const image *file, int nth) { return elf_name(&file->elf, DT_NEEDED, nth); }
static file_view image_bytes(const image *file) { return file->elf.file; }

static bool image_exports(const image *file, const char *symbol)
{
    return elf_find_export(&file->elf, symbol, &(elf_symbol){0});
}

/* Most parts export their release as data, a byte a number, for the others to check. 9.x kept 8.x's names for it. */
static int image_stamp(const image *file, const char *part)
{
    static const char *const endings[] = {"_version", "_infer_version"};
    for (size_t i = 0; i < SHIM_COUNT(endings); i++) {
        char symbol[SHIM_NAME_SIZE];
        uint32_t stamp;
        text_print(symbol, sizeof symbol, "cudnn_%s%s", part, endings[i]);
        if (elf_read_export(&file->elf, symbol, &stamp, sizeof stamp))
            return (int)((stamp >> 16 & 0xff) * 10000 + (stamp >> 8 & 0xff) * 100 + (stamp & 0xff));
    }
    return 0;
}

static const char *image_unmet_import(const image *file, const char *name, const image *provider)
{
    return elf_unmet_import(&file->elf, name, &provider->elf);
}

typedef struct loaded_module {
    struct loaded_module *next;
    char name[SHIM_NAME_SIZE], path[SHIM_PATH_SIZE];
} loaded_module;

/* Read from memory, since the file may have been replaced. */
static const char *soname_in_memory(const struct dl_phdr_info *module)
{
    uintptr_t strings = 0, soname = 0;
    for (int i = 0; i < module->dlpi_phnum; i++) {
        if (module->dlpi_phdr[i].p_type != PT_DYNAMIC) continue;
        for (const elf_tag *tag = (const void *)(module->dlpi_addr + module->dlpi_phdr[i].p_vaddr); tag->d_tag; tag++) {
            if (tag->d_tag == DT_STRTAB) strings = tag->d_un.d_ptr;
            if (tag->d_tag == DT_SONAME) soname = tag->d_un.d_val;
        }
    }
    if (strings < module->dlpi_addr) strings += module->dlpi_addr; /* glibc relocates it in place; musl does not. */
    return soname ? (const char *)(strings + soname) : path_name(module->dlpi_name);
}

static int note_loaded_module(struct dl_phdr_info *module, size_t size, void *data)
{
    loaded_module ***tail = data;
    (void)size;
    if (!module->dlpi_name || !text_starts(path_name(module->dlpi_name), FILE_PREFIX)) return 0;
    loaded_module *note = calloc(1, sizeof *note);
    if (!note) return 1;
    text_print(note->name, sizeof note->name, "%s", soname_in_memory(module));
    text_print(note->path, sizeof note->path, "%s", module->dlpi_name);
    **tail = note;
    *tail = &note->next;
    return 0;
}

/* A module keeps the relative path that it was loaded by, which means nothing once the process has changed folder. */
static void make_absolute(char path[SHIM_PATH_SIZE])
{
#ifdef __GLIBC__
    char folder[SHIM_PATH_SIZE], name[SHIM_PATH_SIZE];
    void *module = platform_is_absolute(path) ? NULL : dlopen(path, RTLD_LAZY | RTLD_NOLOAD);
    if (!module) return;
    text_print(name, sizeof name, "%s", path_name(path));
    if (dlinfo(module, RTLD_DI_ORIGIN, folder) == 0) path_join(path, folder, name);
    dlclose(module);
#else
    (void)path;
#endif
}

/* Copies the list first, because a visitor may load a library and the walk holds a lock. */
static void linker_each_loaded(void (*visit)(const char *name, const char *path, void *), void *data)
{
    loaded_module *first = NULL, **tail = &first;
    dl_iterate_phdr(note_loaded_module, &tail);
    for (loaded_module *next; first; first = next) {
        make_absolute(first->path);
        visit(first->name, first->path, data);
        next = first->next;
        free(first);
    }
}

/* Sanitizers and tracers wrap dlopen(), and then the run path of the module that calls it no longer counts. */
static bool dlopen_is_wrapped(void)
{
    char holder[SHIM_PATH_SIZE];
    if (!platform_module_holding(platform_symbol(RTLD_DEFAULT, "dlopen"), holder)) return false;
    return !text_starts(path_name(holder), "libc.") && !text_starts(path_name(holder), "libdl.");
}

static void linker_each_folder(void *module, const char *prefix, void (*visit)(const char *folder, void *), void *data)
{
    each_system_folder(module && !dlopen_is_wrapped() ? module : NULL, prefix, visit, data);
}

extern char **environ;

/* A copy of the environment's array, with one more entry if `setting` is not NULL. Another thread may be reading it at
 * any later time, so it is never freed. */
static char **environment_with(const char *setting, bool copy_strings)
{
    static void *copies;
    char **current = environ;
    size_t count = 0, text_size = setting ? strlen(setting) + 1 : 0;
    for (; current && current[count]; count++) text_size += strlen(current[count]) + 1;
    char **block = calloc(1, (count + 3) * sizeof *block + text_size);
    if (!block) return current;
    char **copy = block + 1, *text = (char *)(block + count + 3);
    for (size_t i = 0; i < count; text += strlen(copy[i++]) + 1)
        copy[i] = copy_strings ? strcpy(text, current[i]) : current[i];
    if (setting) copy[count] = strcpy(text, setting);
    shim_push(&copies, block);
    return copy;
}

/* setenv() may free the array under another thread's getenv(), so a longer one is put in its place instead. */
static void *open_shared_with_setting(const char *path, const char *setting)
{
    if (!setting) return platform_open(path);
    char name[SHIM_NAME_SIZE];
    text_print(name, sizeof name, "%.*s", (int)strcspn(setting, "="), setting);
    environ = environment_with(setting, false);
    void *module = platform_open(path);
    unsetenv(name);
    return module;
}

#endif
