// Written for -lcudnn: a convolution, an activation, a softmax and a filter gradient, whose raw bytes go to stdout.

#include <cuda_runtime.h>
#include <cudnn.h>

#include <cstdio>
#include <cstdlib>
#include <vector>

#define CHECK(call)                                                   \
    do {                                                              \
        if (int status = (call)) {                                    \
            std::fprintf(stderr, "%s gave %d\n", #call, status);      \
            std::exit(1);                                             \
        }                                                             \
    } while (0)

__global__ void fill(float *values, int count, unsigned seed)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < count) values[i] = ((i + seed) * 2654435761u >> 8) / 16777216.0f - 0.5f;
}

static float *filled(int count, unsigned seed)
{
    float *values;
    CHECK(cudaMalloc(&values, count * sizeof *values));
    fill<<<(count + 255) / 256, 256>>>(values, count, seed);
    CHECK(cudaGetLastError());
    return values;
}

static void emit(const float *values, int count)
{
    std::vector<float> copy(count);
    CHECK(cudaMemcpy(copy.data(), values, count * sizeof *values, cudaMemcpyDeviceToHost));
    std::fwrite(copy.data(), sizeof *values, count, stdout);
}

int main()
{
    const int n = 2, c = 8, k = 16, side = 14, xs = n * c * side * side, ws = k * c * 9, ys = n * k * side * side;
    const int room = 1 << 24;
    const float one = 1, zero = 0;
    float *x = filled(xs, 1), *w = filled(ws, 2), *y = filled(ys, 3), *z = filled(ys, 4), *work = filled(room / 4, 5);

    cudnnHandle_t handle;
    cudnnTensorDescriptor_t in, out;
    cudnnFilterDescriptor_t filter;
    cudnnConvolutionDescriptor_t convolution;
    cudnnActivationDescriptor_t activation;
    CHECK(cudnnCreate(&handle));
    CHECK(cudnnCreateTensorDescriptor(&in));
    CHECK(cudnnCreateTensorDescriptor(&out));
    CHECK(cudnnCreateFilterDescriptor(&filter));
    CHECK(cudnnCreateConvolutionDescriptor(&convolution));
    CHECK(cudnnCreateActivationDescriptor(&activation));
    CHECK(cudnnSetTensor4dDescriptor(in, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, n, c, side, side));
    CHECK(cudnnSetTensor4dDescriptor(out, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, n, k, side, side));
    CHECK(cudnnSetFilter4dDescriptor(filter, CUDNN_DATA_FLOAT, CUDNN_TENSOR_NCHW, k, c, 3, 3));
    CHECK(cudnnSetConvolution2dDescriptor(convolution, 1, 1, 1, 1, 1, 1, CUDNN_CROSS_CORRELATION, CUDNN_DATA_FLOAT));
    CHECK(cudnnSetActivationDescriptor(activation, CUDNN_ACTIVATION_ELU, CUDNN_PROPAGATE_NAN, 0.7));

    // Both algorithms are deterministic.
    CHECK(cudnnConvolutionForward(handle, &one, in, x, filter, w, convolution,
                                  CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM, work, room, &zero, out, y));
    emit(y, ys);
    CHECK(cudnnActivationForward(handle, activation, &one, out, y, &zero, out, z));
    emit(z, ys);
    CHECK(cudnnSoftmaxForward(handle, CUDNN_SOFTMAX_ACCURATE, CUDNN_SOFTMAX_MODE_CHANNEL, &one, out, z, &zero, out, y));
    emit(y, ys);
    CHECK(cudnnConvolutionBackwardFilter(handle, &one, in, x, out, y, convolution, CUDNN_CONVOLUTION_BWD_FILTER_ALGO_1,
                                         work, room, &zero, filter, w));
    emit(w, ws);
    std::fprintf(stderr, "cuDNN %zu\n", cudnnGetVersion());
    CHECK(cudnnDestroy(handle));
}
