/* Times calls of 0, 13 and 33 arguments. It is built once for each way of reaching the library. */

#define _POSIX_C_SOURCE 200809L

#include <cudnn.h>
#include <cudnn_shim.h>
#include <time.h>

#ifdef THROUGH_OBJECT
#define CALL_0(name) cudnnShim_##name(library)
#define CALL(name, ...) cudnnShim_##name(library, __VA_ARGS__)
#else
#define CALL_0(name) name()
#define CALL(name, ...) name(__VA_ARGS__)
#endif

#ifdef WITH_SHIM
static cudnnShimLibrary *library;

/* 0 on failure, 1 when it shares the process's namespace, and 2 when it is isolated. */
int choose(const char *path)
{
    library = cudnnShimOpen(path);
    cudnnShimUse(library);
    return library ? 1 + cudnnShimLibraryIsIsolated(library) : 0;
}
#endif

size_t version(void) { return CALL_0(cudnnGetVersion); }

static double nanoseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

/* Nanoseconds for one call; negative when any call failed. */
#define TIMER(name, failed)                                             \
    double name(long count, void *p)                                    \
    {                                                                   \
        int failures = 0;                                               \
        (void)p;                                                        \
        double start = nanoseconds();                                   \
        for (long i = 0; i < count; i++) failures |= failed;            \
        return failures ? -1 : (nanoseconds() - start) / (double)count; \
    }

TIMER(time_0, !CALL_0(cudnnGetVersion))
TIMER(time_13, (int)CALL(cudnnConvolutionForward, p, p, p, p, p, p, p, 0, p, 1, p, p, p))
TIMER(time_33, (int)CALL(cudnnNormalizationBackward, p, 0, 0, 0, p, p, p, p, p, p, p, p, p, p, p, p, p, p, p, p, p, p, p,
                         1e-5, p, p, p, p, p, 1, p, 1, 1))
