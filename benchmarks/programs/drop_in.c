/* Prints the least time of a cheap call, in ns. */
#define _POSIX_C_SOURCE 200809L
#include <cudnn.h>
#include <stdio.h>
#include <time.h>

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * 1e9 + time.tv_nsec;
}

int main(void)
{
    enum { ROUNDS = 200, CALLS = 2000 };
    cudnnTensorDescriptor_t tensor;
    size_t size = 0;
    double least = 1e9;
    if (cudnnCreateTensorDescriptor(&tensor)) return 1;
    if (cudnnSetTensor4dDescriptor(tensor, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, 2, 3, 4, 5)) return 1;
    for (int round = 0; round < ROUNDS; round++) {
        double start = now();
        for (int call = 0; call < CALLS; call++) cudnnGetTensorSizeInBytes(tensor, &size);
        double took = (now() - start) / CALLS;
        if (took < least) least = took;
    }
    printf("%f\n", least);
    return size != 480;
}
