/* SPDX-License-Identifier: MIT */
/* For cffi alone: what Python calls of cuDNN's loader, beyond loader.h, and of extension.c. */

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

void cudnnShimListInstalls(const cudnnShimOptions *options, void (*visit)(const cudnnShimInstall *, void *),
                           void *data);
extern "Python" void visit_install(const cudnnShimInstall *install, void *data);

extern cudnnShimLibrary *open_libraries[...];
static const long long BINDING_FINGERPRINT;
int dlpack_address(uintptr_t capsule, uintptr_t *address);
long long failure_status(int library);
