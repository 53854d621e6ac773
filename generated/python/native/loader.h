/* For cffi alone: the part of the loader, and of extension.c, that Python calls. */

typedef struct cudnnShimLibrary cudnnShimLibrary;
typedef enum {
    CUDNN_SHIM_ISOLATE_AUTO,
    CUDNN_SHIM_ISOLATE_ALWAYS,
    CUDNN_SHIM_ISOLATE_NEVER,
    ...
} cudnnShimIsolation;

typedef struct {
    const char *path;
    int min_version, max_version;
    int (*accept)(int version, void *data);
    void *accept_data;
    const char *const *site_folders;
    cudnnShimIsolation isolation;
    ...;
} cudnnShimOptions;

typedef struct {
    const char *name, *path;
    int version;
    const char *problem;
    ...;
} cudnnShimPart;

typedef struct {
    const char *path, *origin;
    int version, is_jit;
    const char *problem;
    const cudnnShimPart *parts;
    size_t part_count;
    ...;
} cudnnShimInstall;

const char *cudnnShimLastError(void);
cudnnShimLibrary *cudnnShimOpenWith(const cudnnShimOptions *options);
void cudnnShimListInstalls(const cudnnShimOptions *options, void (*visit)(const cudnnShimInstall *, void *),
                           void *data);
int cudnnShimLibraryVersion(const cudnnShimLibrary *library);
const char *cudnnShimLibraryPath(const cudnnShimLibrary *library);
const char *cudnnShimLibraryOrigin(const cudnnShimLibrary *library);
int cudnnShimLibraryIsIsolated(const cudnnShimLibrary *library);
int cudnnShimLibraryHasFunction(cudnnShimLibrary *library, const char *name);
int cudnnShimLibraryResolveAll(cudnnShimLibrary *library);

extern "Python" int accept_version(int version, void *data);
extern "Python" void visit_install(const cudnnShimInstall *install, void *data);

extern cudnnShimLibrary *open_libraries[...];
static const long long BINDING_FINGERPRINT;
int dlpack_address(uintptr_t capsule, uintptr_t *address);
long long failure_status(int library);
