// Convolves on the GPU with each install named, checks it against the CPU, and prints the cuDNN files in use.
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cudnn_shim.h>
#include <fstream>
#include <string>
#include <thread>
#include <vector>

#define REQUIRE(call) \
    if (int status = (call)) std::printf("%s: %d %s\n", #call, status, cudnnShimLastError()), std::exit(1)

constexpr int N = 2, C = 8, SIDE = 12, K = 16, R = 3, OUT = SIDE - R + 1;

static float *upload(const std::vector<float> &host)
{
    float *device;
    REQUIRE(cudaMalloc(&device, host.size() * sizeof(float)));
    REQUIRE(cudaMemcpy(device, host.data(), host.size() * sizeof(float), cudaMemcpyHostToDevice));
    return device;
}

static void convolve()
{
    // Small integers, so that every algorithm is exact.
    std::vector<float> x(N * C * SIDE * SIDE), w(K * C * R * R), y(N * K * OUT * OUT);
    for (float &value : x) value = std::rand() % 7 - 3;
    for (float &value : w) value = std::rand() % 5 - 2;
    float *dx = upload(x), *dw = upload(w), *dy = upload(y), one = 1, zero = 0;
    cudnnHandle_t handle;
    cudnnTensorDescriptor_t input, output;
    cudnnFilterDescriptor_t filter;
    cudnnConvolutionDescriptor_t convolution;
    REQUIRE(cudnnCreate(&handle));
    REQUIRE(cudnnCreateTensorDescriptor(&input) || cudnnCreateTensorDescriptor(&output));
    REQUIRE(cudnnCreateFilterDescriptor(&filter) || cudnnCreateConvolutionDescriptor(&convolution));
    REQUIRE(cudnnSetTensor4dDescriptor(input, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, N, C, SIDE, SIDE));
    REQUIRE(cudnnSetTensor4dDescriptor(output, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, N, K, OUT, OUT));
    REQUIRE(cudnnSetFilter4dDescriptor(filter, CUDNN_DATA_FLOAT, CUDNN_TENSOR_NCHW, K, C, R, R));
    REQUIRE(cudnnSetConvolution2dDescriptor(convolution, 0, 0, 1, 1, 1, 1, CUDNN_CROSS_CORRELATION, CUDNN_DATA_FLOAT));
    REQUIRE(cudnnConvolutionForward(handle, &one, input, dx, filter, dw, convolution,
                                    CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM, nullptr, 0, &zero, output, dy));
    REQUIRE(cudaMemcpy(y.data(), dy, y.size() * sizeof(float), cudaMemcpyDeviceToHost));
    REQUIRE(cudnnDestroy(handle));

    int wrong = 0;
    for (int i = 0; i < N * K * OUT * OUT; i++) {
        int column = i % OUT, row = i / OUT % OUT, k = i / OUT / OUT % K, n = i / OUT / OUT / K;
        float sum = 0;
        for (int j = 0; j < C * R * R; j++)
            sum += w[k * C * R * R + j] * x[((n * C + j / R / R) * SIDE + row + j / R % R) * SIDE + column + j % R];
        wrong += sum != y[i];
    }
    std::printf("result %d isolated=%d wrong=%d\n", cudnnShimVersion(), cudnnShimLibraryIsIsolated(cudnnShimCurrent()), wrong);
}

int main(int count, char **paths)
{
    for (int i = 1; i < count; i++) {
        cudnnShimLibrary *library = cudnnShimOpen(paths[i]);
        REQUIRE(!library);
        cudnnShimUse(library);
        std::thread(convolve).join();
    }
    std::ifstream maps("/proc/self/maps");
    for (std::string line; std::getline(maps, line);)
        if (line.find("/libcudnn") != line.npos && line.find("r-xp") != line.npos)
            std::printf("mapped %s\n", line.c_str() + line.find('/'));
}
