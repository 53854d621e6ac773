/* Knows nothing of the shim. */
#include <cudnn.h>
#include <stdio.h>

static int report(const char *step, cudnnStatus_t status)
{
    printf("%s: %d %s\n", step, (int)status, cudnnGetErrorString(status));
    return status == CUDNN_STATUS_SUCCESS;
}

#define TRY(function, ...) report(#function, function(__VA_ARGS__))

int main(void)
{
    cudnnTensorDescriptor_t input = NULL;
    cudnnFilterDescriptor_t filter = NULL;
    cudnnConvolutionDescriptor_t convolution = NULL;
    int n = 0, c = 0, h = 0, w = 0, minor = -1;
    size_t bytes = 0;
    printf("built for %d, running %zu\n", CUDNN_VERSION, cudnnGetVersion());
    TRY(cudnnGetProperty, MINOR_VERSION, &minor);
    TRY(cudnnCreateTensorDescriptor, &input);
    TRY(cudnnCreateFilterDescriptor, &filter);
    TRY(cudnnCreateConvolutionDescriptor, &convolution);
    printf("bad parameter: %d\n",
           cudnnSetTensor4dDescriptor(input, CUDNN_TENSOR_NCHW, CUDNN_DATA_HALF, -1, 3, 31, 47) == CUDNN_STATUS_BAD_PARAM);
    TRY(cudnnSetTensor4dDescriptor, input, CUDNN_TENSOR_NCHW, CUDNN_DATA_HALF, 2, 3, 31, 47);
    TRY(cudnnGetTensorSizeInBytes, input, &bytes);
    TRY(cudnnSetFilter4dDescriptor, filter, CUDNN_DATA_HALF, CUDNN_TENSOR_NCHW, 8, 3, 5, 7);
    TRY(cudnnSetConvolution2dDescriptor, convolution, 1, 2, 2, 3, 1, 1, CUDNN_CROSS_CORRELATION, CUDNN_DATA_FLOAT);
    TRY(cudnnGetConvolution2dForwardOutputDim, convolution, input, filter, &n, &c, &h, &w);
    printf("minor %d, %zu bytes, output %dx%dx%dx%d\n", minor, bytes, n, c, h, w);
    TRY(cudnnDestroyConvolutionDescriptor, convolution);
    TRY(cudnnDestroyFilterDescriptor, filter);
    TRY(cudnnDestroyTensorDescriptor, input);
    return 0;
}
