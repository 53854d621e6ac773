/* Systems for which there is no cuDNN, such as macOS: no file is taken for one. */
#if !defined(__linux__) && !defined(_WIN32)

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-parameter"

static image *image_open(const char *path, const char **fault)
{
    *fault = "cannot be used: there is no cuDNN for this system";
    return NULL;
}

static bool name_parse(const char *text, file_name *name) { return false; }
static void name_spell(char text[SHIM_NAME_SIZE], const char *part, int major) { text[0] = '\0'; }
static void image_close(image *file) {}
static const char *image_own_name(const image *file) { return NULL; }
static const char *image_dependency(const image *file, int nth) { return NULL; }
static bool image_exports(const image *file, const char *symbol) { return false; }
static file_view image_bytes(const image *file) { return (file_view){NULL, 0}; }
static int image_stamp(const image *file, const char *part) { return 0; }
static const char *image_unmet_import(const image *file, const char *name, const image *provider) { return NULL; }
static void *linker_open(link_space *space, const char *path, const char *setting) { return NULL; }
static bool linker_has(link_space *space, const char *name) { return false; }
static void linker_each_loaded(void (*visit)(const char *, const char *, void *), void *data) {}
static void linker_each_folder(void *module, const char *prefix, void (*visit)(const char *, void *), void *data) {}

#pragma GCC diagnostic pop

#endif
