/* What the cuDNN loader needs from each operating system. A "part" is one of the libraries behind the front: "ops" in
 * libcudnn_ops.so.9. The front's part name is empty. */

#if defined(_WIN32)
#define FILE_PREFIX "cudnn"
#define DRIVER_NAME "nvcuda.dll"
#define WHEEL_FOLDER "bin"
#define CONDA_FOLDER "Library/bin"
#define SYSTEM_PATH_VARIABLE "PATH"
static const char *const library_subfolders[] = {"", "bin", "bin/x64"};
#else
#define FILE_PREFIX "libcudnn"
#define DRIVER_NAME "libcuda.so.1"
#define WHEEL_FOLDER "lib"
#define CONDA_FOLDER "lib"
#define SYSTEM_PATH_VARIABLE "LD_LIBRARY_PATH"
static const char *const library_subfolders[] = {"", "lib", "lib64"};
#endif

/* Whether a request by name gets the first module of that name. musl passes over those that were loaded by path. */
#if defined(__linux__) && !defined(__GLIBC__)
#define FIRST_LOADED_OWNS_NAME false
#else
#define FIRST_LOADED_OWNS_NAME true
#endif

enum { PART_NAME_SIZE = 48 };

typedef struct {
    char part[PART_NAME_SIZE];
    int major;   /* 0 when the name does not say. */
    int version; /* 0 unless the name has all three numbers. */
} file_name;

static bool name_parse(const char *text, file_name *name);
static void name_spell(char text[SHIM_NAME_SIZE], const char *part, int major);

/* A library file, read without loading it. */
typedef struct image image;

/* Returns NULL and sets `fault` (a phrase such as "is cut short") when the file could not be loaded. */
static image *image_open(const char *path, const char **fault);
static void image_close(image *file);
static const char *image_own_name(const image *file);
static const char *image_dependency(const image *file, int nth);
static bool image_exports(const image *file, const char *symbol);
static file_view image_bytes(const image *file);
/* The release that a part was built as; 0 when it does not say. */
static int image_stamp(const image *file, const char *part);
/* A symbol that `file` takes from the library `name` and that `provider` lacks; or NULL. */
static const char *image_unmet_import(const image *file, const char *name, const image *provider);

/* A link namespace of one install's own. NULL stands for the process's shared one. */
typedef struct link_space link_space;

/* The install's space, made on first use. NULL, with the thread's reason, where isolation is not possible. */
static link_space *space_for(file_identity folder, int major);
static bool module_is_shared(void *module);
static ptrdiff_t space_thread_mark(const link_space *space);
static void space_prepare_thread(const link_space *space);

/* Loads a file. `setting` (NAME=VALUE, or NULL) is in the environment while its constructors run. */
static void *linker_open(link_space *space, const char *path, const char *setting);
static bool linker_has(link_space *space, const char *name);
/* Makes a later request for `alias` get the loaded library `name`. */
static bool linker_alias(link_space *space, const char *alias, const char *name);
/* Visits the shared namespace's modules whose own name starts with FILE_PREFIX, in the order they were loaded. */
static void linker_each_loaded(void (*visit)(const char *name, const char *path, void *), void *data);
/* In order, the folders that `module` would load a library from, given only its name. NULL means the shim. */
static void linker_each_folder(void *module, const char *prefix, void (*visit)(const char *folder, void *), void *data);
