/* A cuDNN 9 whose answers hold values that earlier majors lack. */
#include <cudnn.h>
static const size_t sizes[] = {0, 100, 5000, 0, 9000, 1, 700, 300};
cudnnStatus_t cudnnGetConvolutionForwardAlgorithm_v7(cudnnHandle_t h, cudnnTensorDescriptor_t x, cudnnFilterDescriptor_t w,
                                                     cudnnConvolutionDescriptor_t c, cudnnTensorDescriptor_t y, int room,
                                                     int *count, cudnnConvolutionFwdAlgoPerf_t *ranks)
{
    const cudnnConvolutionFwdAlgoPerf_t all[] = {{8}, {5, CUDNN_STATUS_NOT_SUPPORTED_SHAPE}, {4}, {6}, {1}};
    for (*count = 0; *count < room && *count < 5; ++*count) ranks[*count] = all[*count];
    return 0;
}
cudnnStatus_t cudnnGetConvolutionForwardWorkspaceSize(cudnnHandle_t h, cudnnTensorDescriptor_t x, cudnnFilterDescriptor_t w,
                                                      cudnnConvolutionDescriptor_t c, cudnnTensorDescriptor_t y,
                                                      cudnnConvolutionFwdAlgo_t algorithm, size_t *size)
{
    return *size = sizes[algorithm], algorithm == 5 ? CUDNN_STATUS_NOT_SUPPORTED : 0;
}
cudnnStatus_t cudnnBackendGetAttribute(cudnnBackendDescriptor_t d, cudnnBackendAttributeName_t name,
                                       cudnnBackendAttributeType_t type, int64_t room, int64_t *count, void *values)
{
    const int notes[] = {CUDNN_NUMERICAL_NOTE_STRICT_NAN_PROP, CUDNN_NUMERICAL_NOTE_TENSOR_CORE, CUDNN_NUMERICAL_NOTE_FFT};
    for (int i = 0; i < room && i < 3; i++) ((int *)values)[i] = notes[i];
    return *count = 3, 0;
}
static cudnnCallback_t callback;
static void *data;
cudnnStatus_t cudnnSetCallback(unsigned mask, void *given, cudnnCallback_t call)
{
    (callback = call)(CUDNN_SEV_ERROR, data = given, &(cudnnDebug_t){.cudnnStatus = CUDNN_STATUS_BAD_PARAM_NULL_POINTER}, "text");
    return 0;
}
cudnnStatus_t cudnnGetCallback(unsigned *mask, void **given, cudnnCallback_t *call) { return *given = data, *call = callback, 0; }
