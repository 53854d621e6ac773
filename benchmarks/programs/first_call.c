/* Prints the milliseconds from the start of main() to the end of the first cuDNN call that does work. */
#define _POSIX_C_SOURCE 200809L
#include <cudnn.h>
#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>
#include <time.h>

static double milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

int main(void)
{
    cudnnTensorDescriptor_t tensor;
    double start = milliseconds();
#ifdef BARE_DLOPEN
    void *module = dlopen("libcudnn.so.9", RTLD_NOW);
    uintptr_t address = module ? (uintptr_t)dlsym(module, "cudnnCreateTensorDescriptor") : 0;
    if (!address || ((cudnnStatus_t(*)(cudnnTensorDescriptor_t *))address)(&tensor)) return 1;
#else
    if (cudnnCreateTensorDescriptor(&tensor)) return 1;
#endif
    printf("%f\n", milliseconds() - start);
    return 0;
}
