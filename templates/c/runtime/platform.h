/* What the shim needs from the operating system. Text is UTF-8. */

typedef enum { ENTRY_ABSENT, ENTRY_DANGLING, ENTRY_FILE, ENTRY_FOLDER, ENTRY_OTHER } entry_kind;

typedef struct {
    uint64_t device, number;
} file_identity;

typedef struct {
    const unsigned char *data;
    size_t size;
} file_view;

/* False when the variable is unset or empty, and always in a set-uid program. */
static bool platform_variable(const char *name, char value[SHIM_PATH_SIZE]);

static bool platform_is_absolute(const char *path);
static bool platform_real_path(const char *path, char real[SHIM_PATH_SIZE]);
static entry_kind platform_stat(const char *path, file_identity *identity);
static void platform_list(const char *folder, const char *prefix, void (*visit)(const char *name, void *), void *data);

/* Returns NULL, or why the file cannot be read. */
static const char *platform_view(const char *path, file_view *view);
static void platform_unview(file_view *view);

/* After a NULL, platform_open_error() says why. */
static void *platform_open(const char *path);
static const char *platform_open_error(void);
static void platform_close(void *module);
static shim_function platform_symbol(void *module, const char *name);
static bool platform_module_holding(shim_function function, char path[SHIM_PATH_SIZE]);

/* Sleeps for about a millisecond. */
static void platform_nap(void);
static void platform_at_fork(void (*before)(void), void (*in_parent)(void), void (*in_child)(void));

static bool same_identity(file_identity a, file_identity b) { return a.device == b.device && a.number == b.number; }

static bool same_file(const char *a, const char *b)
{
    file_identity first, second;
    return platform_stat(a, &first) >= ENTRY_FILE && platform_stat(b, &second) >= ENTRY_FILE &&
           same_identity(first, second);
}
