/* cuBLAS multiplies and cuDNN rectifies, in memory from the driver, on several threads' default streams. */
#include <cublas_shim.h>
#include <cuda_shim.h>
#include <cudnn_shim.h>
#include <pthread.h>
#include <stdio.h>

enum { SIDE = 64, COUNT = SIDE * SIDE, THREADS = 4 };

#define CHECK(call) \
    do { \
        int status = (int)(call); \
        if (status) return printf("%s gave %d\n", #call, status), 1; \
    } while (0)

static CUcontext context;

static int work(int seed, unsigned long long *stream_id)
{
    float a[COUNT], b[COUNT], result[COUNT], one = 1, zero = 0;
    for (int i = 0; i < COUNT; i++) a[i] = (float)((i + seed) % 7 - 3), b[i] = (float)(i * seed % 5 - 2);
    CUdeviceptr on_gpu[3];
    CHECK(cuCtxSetCurrent(context));
    CHECK(cuStreamGetId(NULL, stream_id));
    for (int i = 0; i < 3; i++) CHECK(cuMemAlloc(&on_gpu[i], sizeof a));
    CHECK(cuMemcpyHtoDAsync(on_gpu[0], a, sizeof a, NULL));
    CHECK(cuMemcpyHtoDAsync(on_gpu[1], b, sizeof b, NULL));
#ifdef CUDA_API_PER_THREAD_DEFAULT_STREAM
    CUstream stream = CU_STREAM_PER_THREAD;
#else
    CUstream stream = CU_STREAM_LEGACY;
#endif
    float *product = (float *)on_gpu[2];

    cublasHandle_t blas;
    CHECK(cublasCreate(&blas));
    CHECK(cublasSetStream(blas, stream));
    CHECK(cublasSgemm(blas, CUBLAS_OP_N, CUBLAS_OP_N, SIDE, SIDE, SIDE, &one, (float *)on_gpu[0], SIDE,
                      (float *)on_gpu[1], SIDE, &zero, product, SIDE));

    cudnnHandle_t dnn;
    cudnnTensorDescriptor_t tensor;
    cudnnActivationDescriptor_t relu;
    CHECK(cudnnCreate(&dnn));
    CHECK(cudnnSetStream(dnn, stream));
    CHECK(cudnnCreateTensorDescriptor(&tensor));
    CHECK(cudnnSetTensor4dDescriptor(tensor, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, 1, 1, SIDE, SIDE));
    CHECK(cudnnCreateActivationDescriptor(&relu));
    CHECK(cudnnSetActivationDescriptor(relu, CUDNN_ACTIVATION_RELU, CUDNN_PROPAGATE_NAN, 0));
    CHECK(cudnnActivationForward(dnn, relu, &one, tensor, product, &zero, tensor, product));

    CHECK(cuMemcpyDtoHAsync(result, on_gpu[2], sizeof result, NULL));
    CHECK(cuStreamSynchronize(NULL));
    for (int i = 0; i < COUNT; i++) {
        float sum = 0;
        for (int k = 0; k < SIDE; k++) sum += a[k * SIDE + i % SIDE] * b[i / SIDE * SIDE + k];
        CHECK(result[i] != (sum > 0 ? sum : 0));
    }
    return 0;
}

typedef struct {
    pthread_t thread;
    int seed, failed;
    unsigned long long stream_id;
} worker;

static void *run(void *data)
{
    worker *self = data;
    self->failed = work(self->seed, &self->stream_id);
    return NULL;
}

static int report_absence(void)
{
    const char *reason = NULL;
    cublasHandle_t blas;
    cudnnHandle_t dnn;
    printf("driver %d, cuBLAS %d, cuDNN %d\n", cudaShimAvailable(), cublasShimAvailable(), cudnnShimAvailable());
    printf("statuses %d %d %d\n", (int)cuInit(0), (int)cublasCreate(&blas), (int)cudnnCreate(&dnn));
    cuGetErrorString(CUDA_ERROR_NOT_INITIALIZED, &reason);
    return printf("%s\n", reason) < 0;
}

int main(void)
{
    if (!cudaShimAvailable() || !cublasShimAvailable() || !cudnnShimAvailable()) return report_absence();
    CUdevice device;
    CHECK(cuInit(0));
    CHECK(cuDeviceGet(&device, 0));
    CHECK(cuDevicePrimaryCtxRetain(&context, device));
    worker workers[THREADS];
    int streams = 0;
    for (int i = 0; i < THREADS; i++) {
        workers[i].seed = i + 1;
        CHECK(pthread_create(&workers[i].thread, NULL, run, &workers[i]));
    }
    for (int i = 0; i < THREADS; i++) {
        CHECK(pthread_join(workers[i].thread, NULL) || workers[i].failed);
        streams += i == 0 || workers[i].stream_id != workers[0].stream_id;
    }
    printf("right, with %d default streams\n", streams);
    printf("driver %d, cuBLAS %d, cuDNN %d\n", cudaShimVersion(), cublasShimVersion(), cudnnShimVersion());
    return 0;
}
