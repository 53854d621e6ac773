/* Generated: do not edit. Each cuDNN function, with the library to call as its first argument. */

static const long long BINDING_FINGERPRINT = 0x9cb5a98ee8d3e5e;

static cudnnStatus_t cudnnActivationBackward(
    int shim_library, cudnnHandle_t handle, cudnnActivationDescriptor_t activationDesc, const void *alpha,
    const cudnnTensorDescriptor_t yDesc, const void *y, const cudnnTensorDescriptor_t dyDesc, const void *dy,
    const cudnnTensorDescriptor_t xDesc, const void *x, const void *beta,
    const cudnnTensorDescriptor_t dxDesc, void *dx)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, cudnnActivationDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
        const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
        const void *, const cudnnTensorDescriptor_t, void *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnActivationBackward);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, activationDesc, alpha, yDesc, y, dyDesc, dy, xDesc, x, beta, dxDesc, dx);
}

static cudnnStatus_t cudnnActivationForward(
    int shim_library, cudnnHandle_t handle, cudnnActivationDescriptor_t activationDesc, const void *alpha,
    const cudnnTensorDescriptor_t xDesc, const void *x, const void *beta, const cudnnTensorDescriptor_t yDesc,
    void *y)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, cudnnActivationDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
        const void *, const cudnnTensorDescriptor_t, void *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnActivationForward);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, activationDesc, alpha, xDesc, x, beta, yDesc, y);
}

static cudnnStatus_t cudnnAddTensor(
    int shim_library, cudnnHandle_t handle, const void *alpha, const cudnnTensorDescriptor_t aDesc,
    const void *A, const void *beta, const cudnnTensorDescriptor_t cDesc, void *C)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const void *, const cudnnTensorDescriptor_t, const void *, const void *,
        const cudnnTensorDescriptor_t, void *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnAddTensor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, alpha, aDesc, A, beta, cDesc, C);
}

static cudnnStatus_t cudnnAdvInferVersionCheck(int shim_library)
{
    typedef cudnnStatus_t shim_type(void);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnAdvInferVersionCheck);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target();
}

static cudnnStatus_t cudnnAdvTrainVersionCheck(int shim_library)
{
    typedef cudnnStatus_t shim_type(void);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnAdvTrainVersionCheck);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target();
}

static cudnnStatus_t cudnnAdvVersionCheck(int shim_library)
{
    typedef cudnnStatus_t shim_type(void);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnAdvVersionCheck);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target();
}

static cudnnStatus_t cudnnB2BCausalConv1dBackward(
    int shim_library, cudaStream_t stream, const void *x, const void *weightsProj, const void *weightsMixer,
    const void *skipBias, const void *y, const void *dy, void *dx, void *dweightsProj, void *dweightsMixer,
    void *dskipBias, int batch, int dim, int seqLen, int kernelSizeProj, int kernelSizeMixer,
    cudnnDataType_t dataType, cudnnDataType_t dwDataType)
{
    typedef cudnnStatus_t shim_type(
        cudaStream_t, const void *, const void *, const void *, const void *, const void *, const void *,
        void *, void *, void *, void *, int, int, int, int, int, cudnnDataType_t, cudnnDataType_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnB2BCausalConv1dBackward);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        stream, x, weightsProj, weightsMixer, skipBias, y, dy, dx, dweightsProj, dweightsMixer, dskipBias,
        batch, dim, seqLen, kernelSizeProj, kernelSizeMixer, dataType, dwDataType);
}

static cudnnStatus_t cudnnB2BCausalConv1dForward(
    int shim_library, cudaStream_t stream, const void *x, const void *weightsProj, const void *weightsMixer,
    const void *skipBias, void *y, void *yGated, int batch, int dim, int seqLen, int kernelSizeProj,
    int kernelSizeMixer, cudnnDataType_t dataType)
{
    typedef cudnnStatus_t shim_type(
        cudaStream_t, const void *, const void *, const void *, const void *, void *, void *, int, int, int,
        int, int, cudnnDataType_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnB2BCausalConv1dForward);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        stream, x, weightsProj, weightsMixer, skipBias, y, yGated, batch, dim, seqLen, kernelSizeProj,
        kernelSizeMixer, dataType);
}

static cudnnStatus_t cudnnBackendCreateDescriptor(
    int shim_library, cudnnBackendDescriptorType_t descriptorType, cudnnBackendDescriptor_t *descriptor)
{
    typedef cudnnStatus_t shim_type(cudnnBackendDescriptorType_t, cudnnBackendDescriptor_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnBackendCreateDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(descriptorType, descriptor);
}

static cudnnStatus_t cudnnBackendDestroyDescriptor(int shim_library, cudnnBackendDescriptor_t descriptor)
{
    typedef cudnnStatus_t shim_type(cudnnBackendDescriptor_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnBackendDestroyDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(descriptor);
}

static cudnnStatus_t cudnnBackendExecute(
    int shim_library, cudnnHandle_t handle, cudnnBackendDescriptor_t executionPlan,
    cudnnBackendDescriptor_t variantPack)
{
    typedef cudnnStatus_t shim_type(cudnnHandle_t, cudnnBackendDescriptor_t, cudnnBackendDescriptor_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnBackendExecute);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, executionPlan, variantPack);
}

static cudnnStatus_t cudnnBackendFinalize(int shim_library, cudnnBackendDescriptor_t descriptor)
{
    typedef cudnnStatus_t shim_type(cudnnBackendDescriptor_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnBackendFinalize);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(descriptor);
}

static cudnnStatus_t cudnnBackendGetAttribute(
    int shim_library, const cudnnBackendDescriptor_t descriptor, cudnnBackendAttributeName_t attributeName,
    cudnnBackendAttributeType_t attributeType, int64_t requestedElementCount, int64_t *elementCount,
    void *arrayOfElements)
{
    typedef cudnnStatus_t shim_type(
        const cudnnBackendDescriptor_t, cudnnBackendAttributeName_t, cudnnBackendAttributeType_t, int64_t,
        int64_t *, void *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnBackendGetAttribute);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        descriptor, attributeName, attributeType, requestedElementCount, elementCount, arrayOfElements);
}

static cudnnStatus_t cudnnBackendInitialize(int shim_library, cudnnBackendDescriptor_t descriptor)
{
    typedef cudnnStatus_t shim_type(cudnnBackendDescriptor_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnBackendInitialize);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(descriptor);
}

static cudnnStatus_t cudnnBackendPopulateCudaGraph(
    int shim_library, cudnnHandle_t handle, cudnnBackendDescriptor_t executionPlan,
    cudnnBackendDescriptor_t variantPack, cudaGraph_t graph)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, cudnnBackendDescriptor_t, cudnnBackendDescriptor_t, cudaGraph_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnBackendPopulateCudaGraph);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, executionPlan, variantPack, graph);
}

static cudnnStatus_t cudnnBackendSetAttribute(
    int shim_library, cudnnBackendDescriptor_t descriptor, cudnnBackendAttributeName_t attributeName,
    cudnnBackendAttributeType_t attributeType, int64_t elementCount, const void *arrayOfElements)
{
    typedef cudnnStatus_t shim_type(
        cudnnBackendDescriptor_t, cudnnBackendAttributeName_t, cudnnBackendAttributeType_t, int64_t,
        const void *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnBackendSetAttribute);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(descriptor, attributeName, attributeType, elementCount, arrayOfElements);
}

static cudnnStatus_t cudnnBackendUpdateCudaGraph(
    int shim_library, cudnnHandle_t handle, cudnnBackendDescriptor_t executionPlan,
    cudnnBackendDescriptor_t variantPack, cudaGraph_t graph)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, cudnnBackendDescriptor_t, cudnnBackendDescriptor_t, cudaGraph_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnBackendUpdateCudaGraph);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, executionPlan, variantPack, graph);
}

static cudnnStatus_t cudnnBatchNormalizationBackward(
    int shim_library, cudnnHandle_t handle, cudnnBatchNormMode_t mode, const void *alphaDataDiff,
    const void *betaDataDiff, const void *alphaParamDiff, const void *betaParamDiff,
    const cudnnTensorDescriptor_t xDesc, const void *x, const cudnnTensorDescriptor_t dyDesc, const void *dy,
    const cudnnTensorDescriptor_t dxDesc, void *dx, const cudnnTensorDescriptor_t dBnScaleBiasDesc,
    const void *bnScale, void *dBnScaleResult, void *dBnBiasResult, double epsilon, const void *savedMean,
    const void *savedInvVariance)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, cudnnBatchNormMode_t, const void *, const void *, const void *, const void *,
        const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
        const cudnnTensorDescriptor_t, void *, const cudnnTensorDescriptor_t, const void *, void *, void *,
        double, const void *, const void *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnBatchNormalizationBackward);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, mode, alphaDataDiff, betaDataDiff, alphaParamDiff, betaParamDiff, xDesc, x, dyDesc, dy,
        dxDesc, dx, dBnScaleBiasDesc, bnScale, dBnScaleResult, dBnBiasResult, epsilon, savedMean,
        savedInvVariance);
}

static cudnnStatus_t cudnnBatchNormalizationBackwardEx(
    int shim_library, cudnnHandle_t handle, cudnnBatchNormMode_t mode, cudnnBatchNormOps_t bnOps,
    const void *alphaDataDiff, const void *betaDataDiff, const void *alphaParamDiff,
    const void *betaParamDiff, const cudnnTensorDescriptor_t xDesc, const void *xData,
    const cudnnTensorDescriptor_t yDesc, const void *yData, const cudnnTensorDescriptor_t dyDesc,
    const void *dyData, const cudnnTensorDescriptor_t dzDesc, void *dzData,
    const cudnnTensorDescriptor_t dxDesc, void *dxData, const cudnnTensorDescriptor_t dBnScaleBiasDesc,
    const void *bnScaleData, const void *bnBiasData, void *dBnScaleData, void *dBnBiasData, double epsilon,
    const void *savedMean, const void *savedInvVariance, cudnnActivationDescriptor_t activationDesc,
    void *workSpace, size_t workSpaceSizeInBytes, void *reserveSpace, size_t reserveSpaceSizeInBytes)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, cudnnBatchNormMode_t, cudnnBatchNormOps_t, const void *, const void *, const void *,
        const void *, const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t,
        const void *, const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, void *,
        const cudnnTensorDescriptor_t, void *, const cudnnTensorDescriptor_t, const void *, const void *,
        void *, void *, double, const void *, const void *, cudnnActivationDescriptor_t, void *, size_t,
        void *, size_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnBatchNormalizationBackwardEx);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, mode, bnOps, alphaDataDiff, betaDataDiff, alphaParamDiff, betaParamDiff, xDesc, xData, yDesc,
        yData, dyDesc, dyData, dzDesc, dzData, dxDesc, dxData, dBnScaleBiasDesc, bnScaleData, bnBiasData,
        dBnScaleData, dBnBiasData, epsilon, savedMean, savedInvVariance, activationDesc, workSpace,
        workSpaceSizeInBytes, reserveSpace, reserveSpaceSizeInBytes);
}

static cudnnStatus_t cudnnBatchNormalizationForwardInference(
    int shim_library, cudnnHandle_t handle, cudnnBatchNormMode_t mode, const void *alpha, const void *beta,
    const cudnnTensorDescriptor_t xDesc, const void *x, const cudnnTensorDescriptor_t yDesc, void *y,
    const cudnnTensorDescriptor_t bnScaleBiasMeanVarDesc, const void *bnScale, const void *bnBias,
    const void *estimatedMean, const void *estimatedVariance, double epsilon)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, cudnnBatchNormMode_t, const void *, const void *, const cudnnTensorDescriptor_t,
        const void *, const cudnnTensorDescriptor_t, void *, const cudnnTensorDescriptor_t, const void *,
        const void *, const void *, const void *, double);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnBatchNormalizationForwardInference);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, mode, alpha, beta, xDesc, x, yDesc, y, bnScaleBiasMeanVarDesc, bnScale, bnBias, estimatedMean,
        estimatedVariance, epsilon);
}

static cudnnStatus_t cudnnBatchNormalizationForwardTraining(
    int shim_library, cudnnHandle_t handle, cudnnBatchNormMode_t mode, const void *alpha, const void *beta,
    const cudnnTensorDescriptor_t xDesc, const void *x, const cudnnTensorDescriptor_t yDesc, void *y,
    const cudnnTensorDescriptor_t bnScaleBiasMeanVarDesc, const void *bnScale, const void *bnBias,
    double exponentialAverageFactor, void *resultRunningMean, void *resultRunningVariance, double epsilon,
    void *resultSaveMean, void *resultSaveInvVariance)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, cudnnBatchNormMode_t, const void *, const void *, const cudnnTensorDescriptor_t,
        const void *, const cudnnTensorDescriptor_t, void *, const cudnnTensorDescriptor_t, const void *,
        const void *, double, void *, void *, double, void *, void *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnBatchNormalizationForwardTraining);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, mode, alpha, beta, xDesc, x, yDesc, y, bnScaleBiasMeanVarDesc, bnScale, bnBias,
        exponentialAverageFactor, resultRunningMean, resultRunningVariance, epsilon, resultSaveMean,
        resultSaveInvVariance);
}

static cudnnStatus_t cudnnBatchNormalizationForwardTrainingEx(
    int shim_library, cudnnHandle_t handle, cudnnBatchNormMode_t mode, cudnnBatchNormOps_t bnOps,
    const void *alpha, const void *beta, const cudnnTensorDescriptor_t xDesc, const void *xData,
    const cudnnTensorDescriptor_t zDesc, const void *zData, const cudnnTensorDescriptor_t yDesc, void *yData,
    const cudnnTensorDescriptor_t bnScaleBiasMeanVarDesc, const void *bnScale, const void *bnBias,
    double exponentialAverageFactor, void *resultRunningMean, void *resultRunningVariance, double epsilon,
    void *resultSaveMean, void *resultSaveInvVariance, cudnnActivationDescriptor_t activationDesc,
    void *workspace, size_t workSpaceSizeInBytes, void *reserveSpace, size_t reserveSpaceSizeInBytes)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, cudnnBatchNormMode_t, cudnnBatchNormOps_t, const void *, const void *,
        const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
        const cudnnTensorDescriptor_t, void *, const cudnnTensorDescriptor_t, const void *, const void *,
        double, void *, void *, double, void *, void *, cudnnActivationDescriptor_t, void *, size_t, void *,
        size_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnBatchNormalizationForwardTrainingEx);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, mode, bnOps, alpha, beta, xDesc, xData, zDesc, zData, yDesc, yData, bnScaleBiasMeanVarDesc,
        bnScale, bnBias, exponentialAverageFactor, resultRunningMean, resultRunningVariance, epsilon,
        resultSaveMean, resultSaveInvVariance, activationDesc, workspace, workSpaceSizeInBytes, reserveSpace,
        reserveSpaceSizeInBytes);
}

static cudnnStatus_t cudnnBuildRNNDynamic(
    int shim_library, cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int miniBatch)
{
    typedef cudnnStatus_t shim_type(cudnnHandle_t, cudnnRNNDescriptor_t, int);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnBuildRNNDynamic);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, rnnDesc, miniBatch);
}

static cudnnStatus_t cudnnCTCLoss(
    int shim_library, cudnnHandle_t handle, const cudnnTensorDescriptor_t probsDesc, const void *probs,
    const int hostLabels[], const int hostLabelLengths[], const int hostInputLengths[], void *costs,
    const cudnnTensorDescriptor_t gradientsDesc, void *gradients, cudnnCTCLossAlgo_t algo,
    cudnnCTCLossDescriptor_t ctcLossDesc, void *workspace, size_t workSpaceSizeInBytes)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const cudnnTensorDescriptor_t, const void *, const int [], const int [], const int [],
        void *, const cudnnTensorDescriptor_t, void *, cudnnCTCLossAlgo_t, cudnnCTCLossDescriptor_t, void *,
        size_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnCTCLoss);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, probsDesc, probs, hostLabels, hostLabelLengths, hostInputLengths, costs, gradientsDesc,
        gradients, algo, ctcLossDesc, workspace, workSpaceSizeInBytes);
}

static cudnnStatus_t cudnnCTCLoss_v8(
    int shim_library, cudnnHandle_t handle, cudnnCTCLossAlgo_t algo, cudnnCTCLossDescriptor_t ctcLossDesc,
    const cudnnTensorDescriptor_t probsDesc, const void *probs, const int labels[], const int labelLengths[],
    const int inputLengths[], void *costs, const cudnnTensorDescriptor_t gradientsDesc, void *gradients,
    size_t workSpaceSizeInBytes, void *workspace)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, cudnnCTCLossAlgo_t, cudnnCTCLossDescriptor_t, const cudnnTensorDescriptor_t,
        const void *, const int [], const int [], const int [], void *, const cudnnTensorDescriptor_t, void *,
        size_t, void *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnCTCLoss_v8);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, algo, ctcLossDesc, probsDesc, probs, labels, labelLengths, inputLengths, costs, gradientsDesc,
        gradients, workSpaceSizeInBytes, workspace);
}

static cudnnStatus_t cudnnCausalConv1dBackward(
    int shim_library, cudaStream_t stream, const void *x, const void *weight, const void *bias,
    const void *dy, void *dx, void *dweight, void *dbias, int batch, int dim, int seqLen, int kernelSize,
    cudnnDataType_t dataType, cudnnDataType_t dwDataType, cudnnCausalConv1dActivation_t activation)
{
    typedef cudnnStatus_t shim_type(
        cudaStream_t, const void *, const void *, const void *, const void *, void *, void *, void *, int,
        int, int, int, cudnnDataType_t, cudnnDataType_t, cudnnCausalConv1dActivation_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnCausalConv1dBackward);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        stream, x, weight, bias, dy, dx, dweight, dbias, batch, dim, seqLen, kernelSize, dataType, dwDataType,
        activation);
}

static cudnnStatus_t cudnnCausalConv1dForward(
    int shim_library, cudaStream_t stream, const void *x, const void *weight, const void *bias, void *y,
    int batch, int dim, int seqLen, int kernelSize, cudnnDataType_t dataType,
    cudnnCausalConv1dActivation_t activation)
{
    typedef cudnnStatus_t shim_type(
        cudaStream_t, const void *, const void *, const void *, void *, int, int, int, int, cudnnDataType_t,
        cudnnCausalConv1dActivation_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnCausalConv1dForward);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(stream, x, weight, bias, y, batch, dim, seqLen, kernelSize, dataType, activation);
}

static cudnnStatus_t cudnnCausalConv1dNwhBackward(
    int shim_library, cudaStream_t stream, const void *x, const void *weight, const void *bias,
    const void *dy, void *dx, void *dweight, void *dbias, int batch, int dim, int seqLen, int kernelSize,
    cudnnDataType_t dataType, cudnnDataType_t dwDataType, cudnnCausalConv1dActivation_t activation)
{
    typedef cudnnStatus_t shim_type(
        cudaStream_t, const void *, const void *, const void *, const void *, void *, void *, void *, int,
        int, int, int, cudnnDataType_t, cudnnDataType_t, cudnnCausalConv1dActivation_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnCausalConv1dNwhBackward);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        stream, x, weight, bias, dy, dx, dweight, dbias, batch, dim, seqLen, kernelSize, dataType, dwDataType,
        activation);
}

static cudnnStatus_t cudnnCausalConv1dNwhForward(
    int shim_library, cudaStream_t stream, const void *x, const void *weight, const void *bias, void *y,
    int batch, int dim, int seqLen, int kernelSize, cudnnDataType_t dataType,
    cudnnCausalConv1dActivation_t activation)
{
    typedef cudnnStatus_t shim_type(
        cudaStream_t, const void *, const void *, const void *, void *, int, int, int, int, cudnnDataType_t,
        cudnnCausalConv1dActivation_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnCausalConv1dNwhForward);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(stream, x, weight, bias, y, batch, dim, seqLen, kernelSize, dataType, activation);
}

static cudnnStatus_t cudnnCnnInferVersionCheck(int shim_library)
{
    typedef cudnnStatus_t shim_type(void);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnCnnInferVersionCheck);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target();
}

static cudnnStatus_t cudnnCnnTrainVersionCheck(int shim_library)
{
    typedef cudnnStatus_t shim_type(void);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnCnnTrainVersionCheck);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target();
}

static cudnnStatus_t cudnnCnnVersionCheck(int shim_library)
{
    typedef cudnnStatus_t shim_type(void);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnCnnVersionCheck);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target();
}

static cudnnStatus_t cudnnConvolutionBackwardBias(
    int shim_library, cudnnHandle_t handle, const void *alpha, const cudnnTensorDescriptor_t dyDesc,
    const void *dy, const void *beta, const cudnnTensorDescriptor_t dbDesc, void *db)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const void *, const cudnnTensorDescriptor_t, const void *, const void *,
        const cudnnTensorDescriptor_t, void *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnConvolutionBackwardBias);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, alpha, dyDesc, dy, beta, dbDesc, db);
}

static cudnnStatus_t cudnnConvolutionBackwardData(
    int shim_library, cudnnHandle_t handle, const void *alpha, const cudnnFilterDescriptor_t wDesc,
    const void *w, const cudnnTensorDescriptor_t dyDesc, const void *dy,
    const cudnnConvolutionDescriptor_t convDesc, cudnnConvolutionBwdDataAlgo_t algo, void *workSpace,
    size_t workSpaceSizeInBytes, const void *beta, const cudnnTensorDescriptor_t dxDesc, void *dx)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const void *, const cudnnFilterDescriptor_t, const void *,
        const cudnnTensorDescriptor_t, const void *, const cudnnConvolutionDescriptor_t,
        cudnnConvolutionBwdDataAlgo_t, void *, size_t, const void *, const cudnnTensorDescriptor_t, void *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnConvolutionBackwardData);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, alpha, wDesc, w, dyDesc, dy, convDesc, algo, workSpace, workSpaceSizeInBytes, beta, dxDesc,
        dx);
}

static cudnnStatus_t cudnnConvolutionBackwardFilter(
    int shim_library, cudnnHandle_t handle, const void *alpha, const cudnnTensorDescriptor_t xDesc,
    const void *x, const cudnnTensorDescriptor_t dyDesc, const void *dy,
    const cudnnConvolutionDescriptor_t convDesc, cudnnConvolutionBwdFilterAlgo_t algo, void *workSpace,
    size_t workSpaceSizeInBytes, const void *beta, const cudnnFilterDescriptor_t dwDesc, void *dw)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const void *, const cudnnTensorDescriptor_t, const void *,
        const cudnnTensorDescriptor_t, const void *, const cudnnConvolutionDescriptor_t,
        cudnnConvolutionBwdFilterAlgo_t, void *, size_t, const void *, const cudnnFilterDescriptor_t, void *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnConvolutionBackwardFilter);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, alpha, xDesc, x, dyDesc, dy, convDesc, algo, workSpace, workSpaceSizeInBytes, beta, dwDesc,
        dw);
}

static cudnnStatus_t cudnnConvolutionBiasActivationForward(
    int shim_library, cudnnHandle_t handle, const void *alpha1, const cudnnTensorDescriptor_t xDesc,
    const void *x, const cudnnFilterDescriptor_t wDesc, const void *w,
    const cudnnConvolutionDescriptor_t convDesc, cudnnConvolutionFwdAlgo_t algo, void *workSpace,
    size_t workSpaceSizeInBytes, const void *alpha2, const cudnnTensorDescriptor_t zDesc, const void *z,
    const cudnnTensorDescriptor_t biasDesc, const void *bias,
    const cudnnActivationDescriptor_t activationDesc, const cudnnTensorDescriptor_t yDesc, void *y)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const void *, const cudnnTensorDescriptor_t, const void *,
        const cudnnFilterDescriptor_t, const void *, const cudnnConvolutionDescriptor_t,
        cudnnConvolutionFwdAlgo_t, void *, size_t, const void *, const cudnnTensorDescriptor_t, const void *,
        const cudnnTensorDescriptor_t, const void *, const cudnnActivationDescriptor_t,
        const cudnnTensorDescriptor_t, void *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnConvolutionBiasActivationForward);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, alpha1, xDesc, x, wDesc, w, convDesc, algo, workSpace, workSpaceSizeInBytes, alpha2, zDesc, z,
        biasDesc, bias, activationDesc, yDesc, y);
}

static cudnnStatus_t cudnnConvolutionForward(
    int shim_library, cudnnHandle_t handle, const void *alpha, const cudnnTensorDescriptor_t xDesc,
    const void *x, const cudnnFilterDescriptor_t wDesc, const void *w,
    const cudnnConvolutionDescriptor_t convDesc, cudnnConvolutionFwdAlgo_t algo, void *workSpace,
    size_t workSpaceSizeInBytes, const void *beta, const cudnnTensorDescriptor_t yDesc, void *y)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const void *, const cudnnTensorDescriptor_t, const void *,
        const cudnnFilterDescriptor_t, const void *, const cudnnConvolutionDescriptor_t,
        cudnnConvolutionFwdAlgo_t, void *, size_t, const void *, const cudnnTensorDescriptor_t, void *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnConvolutionForward);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, alpha, xDesc, x, wDesc, w, convDesc, algo, workSpace, workSpaceSizeInBytes, beta, yDesc, y);
}

static cudnnStatus_t cudnnCopyAlgorithmDescriptor(
    int shim_library, const cudnnAlgorithmDescriptor_t src, cudnnAlgorithmDescriptor_t dest)
{
    typedef cudnnStatus_t shim_type(const cudnnAlgorithmDescriptor_t, cudnnAlgorithmDescriptor_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnCopyAlgorithmDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(src, dest);
}

static cudnnStatus_t cudnnCreate(int shim_library, cudnnHandle_t *handle)
{
    typedef cudnnStatus_t shim_type(cudnnHandle_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnCreate);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle);
}

static cudnnStatus_t cudnnCreateActivationDescriptor(
    int shim_library, cudnnActivationDescriptor_t *activationDesc)
{
    typedef cudnnStatus_t shim_type(cudnnActivationDescriptor_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnCreateActivationDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(activationDesc);
}

static cudnnStatus_t cudnnCreateAlgorithmDescriptor(int shim_library, cudnnAlgorithmDescriptor_t *algoDesc)
{
    typedef cudnnStatus_t shim_type(cudnnAlgorithmDescriptor_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnCreateAlgorithmDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(algoDesc);
}

static cudnnStatus_t cudnnCreateAlgorithmPerformance(
    int shim_library, cudnnAlgorithmPerformance_t *algoPerf, int numberToCreate)
{
    typedef cudnnStatus_t shim_type(cudnnAlgorithmPerformance_t *, int);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnCreateAlgorithmPerformance);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(algoPerf, numberToCreate);
}

static cudnnStatus_t cudnnCreateAttnDescriptor(int shim_library, cudnnAttnDescriptor_t *attnDesc)
{
    typedef cudnnStatus_t shim_type(cudnnAttnDescriptor_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnCreateAttnDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(attnDesc);
}

static cudnnStatus_t cudnnCreateCTCLossDescriptor(int shim_library, cudnnCTCLossDescriptor_t *ctcLossDesc)
{
    typedef cudnnStatus_t shim_type(cudnnCTCLossDescriptor_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnCreateCTCLossDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(ctcLossDesc);
}

static cudnnStatus_t cudnnCreateConvolutionDescriptor(
    int shim_library, cudnnConvolutionDescriptor_t *convDesc)
{
    typedef cudnnStatus_t shim_type(cudnnConvolutionDescriptor_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnCreateConvolutionDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(convDesc);
}

static cudnnStatus_t cudnnCreateDropoutDescriptor(int shim_library, cudnnDropoutDescriptor_t *dropoutDesc)
{
    typedef cudnnStatus_t shim_type(cudnnDropoutDescriptor_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnCreateDropoutDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(dropoutDesc);
}

static cudnnStatus_t cudnnCreateFilterDescriptor(int shim_library, cudnnFilterDescriptor_t *filterDesc)
{
    typedef cudnnStatus_t shim_type(cudnnFilterDescriptor_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnCreateFilterDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(filterDesc);
}

static cudnnStatus_t cudnnCreateFusedOpsConstParamPack(
    int shim_library, cudnnFusedOpsConstParamPack_t *constPack, cudnnFusedOps_t ops)
{
    typedef cudnnStatus_t shim_type(cudnnFusedOpsConstParamPack_t *, cudnnFusedOps_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnCreateFusedOpsConstParamPack);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(constPack, ops);
}

static cudnnStatus_t cudnnCreateFusedOpsPlan(int shim_library, cudnnFusedOpsPlan_t *plan, cudnnFusedOps_t ops)
{
    typedef cudnnStatus_t shim_type(cudnnFusedOpsPlan_t *, cudnnFusedOps_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnCreateFusedOpsPlan);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(plan, ops);
}

static cudnnStatus_t cudnnCreateFusedOpsVariantParamPack(
    int shim_library, cudnnFusedOpsVariantParamPack_t *varPack, cudnnFusedOps_t ops)
{
    typedef cudnnStatus_t shim_type(cudnnFusedOpsVariantParamPack_t *, cudnnFusedOps_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnCreateFusedOpsVariantParamPack);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(varPack, ops);
}

static cudnnStatus_t cudnnCreateLRNDescriptor(int shim_library, cudnnLRNDescriptor_t *normDesc)
{
    typedef cudnnStatus_t shim_type(cudnnLRNDescriptor_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnCreateLRNDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(normDesc);
}

static cudnnStatus_t cudnnCreateOpTensorDescriptor(int shim_library, cudnnOpTensorDescriptor_t *opTensorDesc)
{
    typedef cudnnStatus_t shim_type(cudnnOpTensorDescriptor_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnCreateOpTensorDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(opTensorDesc);
}

static cudnnStatus_t cudnnCreatePersistentRNNPlan(
    int shim_library, cudnnRNNDescriptor_t rnnDesc, const int minibatch, const cudnnDataType_t dataType,
    cudnnPersistentRNNPlan_t *plan)
{
    typedef cudnnStatus_t shim_type(
        cudnnRNNDescriptor_t, const int, const cudnnDataType_t, cudnnPersistentRNNPlan_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnCreatePersistentRNNPlan);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(rnnDesc, minibatch, dataType, plan);
}

static cudnnStatus_t cudnnCreatePoolingDescriptor(int shim_library, cudnnPoolingDescriptor_t *poolingDesc)
{
    typedef cudnnStatus_t shim_type(cudnnPoolingDescriptor_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnCreatePoolingDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(poolingDesc);
}

static cudnnStatus_t cudnnCreateRNNDataDescriptor(int shim_library, cudnnRNNDataDescriptor_t *rnnDataDesc)
{
    typedef cudnnStatus_t shim_type(cudnnRNNDataDescriptor_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnCreateRNNDataDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(rnnDataDesc);
}

static cudnnStatus_t cudnnCreateRNNDescriptor(int shim_library, cudnnRNNDescriptor_t *rnnDesc)
{
    typedef cudnnStatus_t shim_type(cudnnRNNDescriptor_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnCreateRNNDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(rnnDesc);
}

static cudnnStatus_t cudnnCreateReduceTensorDescriptor(
    int shim_library, cudnnReduceTensorDescriptor_t *reduceTensorDesc)
{
    typedef cudnnStatus_t shim_type(cudnnReduceTensorDescriptor_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnCreateReduceTensorDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(reduceTensorDesc);
}

static cudnnStatus_t cudnnCreateSeqDataDescriptor(int shim_library, cudnnSeqDataDescriptor_t *seqDataDesc)
{
    typedef cudnnStatus_t shim_type(cudnnSeqDataDescriptor_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnCreateSeqDataDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(seqDataDesc);
}

static cudnnStatus_t cudnnCreateSpatialTransformerDescriptor(
    int shim_library, cudnnSpatialTransformerDescriptor_t *stDesc)
{
    typedef cudnnStatus_t shim_type(cudnnSpatialTransformerDescriptor_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnCreateSpatialTransformerDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(stDesc);
}

static cudnnStatus_t cudnnCreateTensorDescriptor(int shim_library, cudnnTensorDescriptor_t *tensorDesc)
{
    typedef cudnnStatus_t shim_type(cudnnTensorDescriptor_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnCreateTensorDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(tensorDesc);
}

static cudnnStatus_t cudnnCreateTensorTransformDescriptor(
    int shim_library, cudnnTensorTransformDescriptor_t *transformDesc)
{
    typedef cudnnStatus_t shim_type(cudnnTensorTransformDescriptor_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnCreateTensorTransformDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(transformDesc);
}

static cudnnStatus_t cudnnDeriveBNTensorDescriptor(
    int shim_library, cudnnTensorDescriptor_t derivedBnDesc, const cudnnTensorDescriptor_t xDesc,
    cudnnBatchNormMode_t mode)
{
    typedef cudnnStatus_t shim_type(
        cudnnTensorDescriptor_t, const cudnnTensorDescriptor_t, cudnnBatchNormMode_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnDeriveBNTensorDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(derivedBnDesc, xDesc, mode);
}

static cudnnStatus_t cudnnDeriveNormTensorDescriptor(
    int shim_library, cudnnTensorDescriptor_t derivedNormScaleBiasDesc,
    cudnnTensorDescriptor_t derivedNormMeanVarDesc, const cudnnTensorDescriptor_t xDesc, cudnnNormMode_t mode,
    int groupCnt)
{
    typedef cudnnStatus_t shim_type(
        cudnnTensorDescriptor_t, cudnnTensorDescriptor_t, const cudnnTensorDescriptor_t, cudnnNormMode_t,
        int);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnDeriveNormTensorDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(derivedNormScaleBiasDesc, derivedNormMeanVarDesc, xDesc, mode, groupCnt);
}

static cudnnStatus_t cudnnDestroy(int shim_library, cudnnHandle_t handle)
{
    typedef cudnnStatus_t shim_type(cudnnHandle_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnDestroy);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle);
}

static cudnnStatus_t cudnnDestroyActivationDescriptor(
    int shim_library, cudnnActivationDescriptor_t activationDesc)
{
    typedef cudnnStatus_t shim_type(cudnnActivationDescriptor_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnDestroyActivationDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(activationDesc);
}

static cudnnStatus_t cudnnDestroyAlgorithmDescriptor(int shim_library, cudnnAlgorithmDescriptor_t algoDesc)
{
    typedef cudnnStatus_t shim_type(cudnnAlgorithmDescriptor_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnDestroyAlgorithmDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(algoDesc);
}

static cudnnStatus_t cudnnDestroyAlgorithmPerformance(
    int shim_library, cudnnAlgorithmPerformance_t *algoPerf, int numberToDestroy)
{
    typedef cudnnStatus_t shim_type(cudnnAlgorithmPerformance_t *, int);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnDestroyAlgorithmPerformance);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(algoPerf, numberToDestroy);
}

static cudnnStatus_t cudnnDestroyAttnDescriptor(int shim_library, cudnnAttnDescriptor_t attnDesc)
{
    typedef cudnnStatus_t shim_type(cudnnAttnDescriptor_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnDestroyAttnDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(attnDesc);
}

static cudnnStatus_t cudnnDestroyCTCLossDescriptor(int shim_library, cudnnCTCLossDescriptor_t ctcLossDesc)
{
    typedef cudnnStatus_t shim_type(cudnnCTCLossDescriptor_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnDestroyCTCLossDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(ctcLossDesc);
}

static cudnnStatus_t cudnnDestroyConvolutionDescriptor(
    int shim_library, cudnnConvolutionDescriptor_t convDesc)
{
    typedef cudnnStatus_t shim_type(cudnnConvolutionDescriptor_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnDestroyConvolutionDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(convDesc);
}

static cudnnStatus_t cudnnDestroyDropoutDescriptor(int shim_library, cudnnDropoutDescriptor_t dropoutDesc)
{
    typedef cudnnStatus_t shim_type(cudnnDropoutDescriptor_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnDestroyDropoutDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(dropoutDesc);
}

static cudnnStatus_t cudnnDestroyFilterDescriptor(int shim_library, cudnnFilterDescriptor_t filterDesc)
{
    typedef cudnnStatus_t shim_type(cudnnFilterDescriptor_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnDestroyFilterDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(filterDesc);
}

static cudnnStatus_t cudnnDestroyFusedOpsConstParamPack(
    int shim_library, cudnnFusedOpsConstParamPack_t constPack)
{
    typedef cudnnStatus_t shim_type(cudnnFusedOpsConstParamPack_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnDestroyFusedOpsConstParamPack);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(constPack);
}

static cudnnStatus_t cudnnDestroyFusedOpsPlan(int shim_library, cudnnFusedOpsPlan_t plan)
{
    typedef cudnnStatus_t shim_type(cudnnFusedOpsPlan_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnDestroyFusedOpsPlan);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(plan);
}

static cudnnStatus_t cudnnDestroyFusedOpsVariantParamPack(
    int shim_library, cudnnFusedOpsVariantParamPack_t varPack)
{
    typedef cudnnStatus_t shim_type(cudnnFusedOpsVariantParamPack_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnDestroyFusedOpsVariantParamPack);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(varPack);
}

static cudnnStatus_t cudnnDestroyLRNDescriptor(int shim_library, cudnnLRNDescriptor_t lrnDesc)
{
    typedef cudnnStatus_t shim_type(cudnnLRNDescriptor_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnDestroyLRNDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(lrnDesc);
}

static cudnnStatus_t cudnnDestroyOpTensorDescriptor(int shim_library, cudnnOpTensorDescriptor_t opTensorDesc)
{
    typedef cudnnStatus_t shim_type(cudnnOpTensorDescriptor_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnDestroyOpTensorDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(opTensorDesc);
}

static cudnnStatus_t cudnnDestroyPersistentRNNPlan(int shim_library, cudnnPersistentRNNPlan_t plan)
{
    typedef cudnnStatus_t shim_type(cudnnPersistentRNNPlan_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnDestroyPersistentRNNPlan);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(plan);
}

static cudnnStatus_t cudnnDestroyPoolingDescriptor(int shim_library, cudnnPoolingDescriptor_t poolingDesc)
{
    typedef cudnnStatus_t shim_type(cudnnPoolingDescriptor_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnDestroyPoolingDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(poolingDesc);
}

static cudnnStatus_t cudnnDestroyRNNDataDescriptor(int shim_library, cudnnRNNDataDescriptor_t rnnDataDesc)
{
    typedef cudnnStatus_t shim_type(cudnnRNNDataDescriptor_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnDestroyRNNDataDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(rnnDataDesc);
}

static cudnnStatus_t cudnnDestroyRNNDescriptor(int shim_library, cudnnRNNDescriptor_t rnnDesc)
{
    typedef cudnnStatus_t shim_type(cudnnRNNDescriptor_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnDestroyRNNDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(rnnDesc);
}

static cudnnStatus_t cudnnDestroyReduceTensorDescriptor(
    int shim_library, cudnnReduceTensorDescriptor_t reduceTensorDesc)
{
    typedef cudnnStatus_t shim_type(cudnnReduceTensorDescriptor_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnDestroyReduceTensorDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(reduceTensorDesc);
}

static cudnnStatus_t cudnnDestroySeqDataDescriptor(int shim_library, cudnnSeqDataDescriptor_t seqDataDesc)
{
    typedef cudnnStatus_t shim_type(cudnnSeqDataDescriptor_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnDestroySeqDataDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(seqDataDesc);
}

static cudnnStatus_t cudnnDestroySpatialTransformerDescriptor(
    int shim_library, cudnnSpatialTransformerDescriptor_t stDesc)
{
    typedef cudnnStatus_t shim_type(cudnnSpatialTransformerDescriptor_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnDestroySpatialTransformerDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(stDesc);
}

static cudnnStatus_t cudnnDestroyTensorDescriptor(int shim_library, cudnnTensorDescriptor_t tensorDesc)
{
    typedef cudnnStatus_t shim_type(cudnnTensorDescriptor_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnDestroyTensorDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(tensorDesc);
}

static cudnnStatus_t cudnnDestroyTensorTransformDescriptor(
    int shim_library, cudnnTensorTransformDescriptor_t transformDesc)
{
    typedef cudnnStatus_t shim_type(cudnnTensorTransformDescriptor_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnDestroyTensorTransformDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(transformDesc);
}

static cudnnStatus_t cudnnDivisiveNormalizationBackward(
    int shim_library, cudnnHandle_t handle, cudnnLRNDescriptor_t normDesc, cudnnDivNormMode_t mode,
    const void *alpha, const cudnnTensorDescriptor_t xDesc, const void *x, const void *means, const void *dy,
    void *temp, void *temp2, const void *beta, const cudnnTensorDescriptor_t dXdMeansDesc, void *dx,
    void *dMeans)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, cudnnLRNDescriptor_t, cudnnDivNormMode_t, const void *, const cudnnTensorDescriptor_t,
        const void *, const void *, const void *, void *, void *, const void *, const cudnnTensorDescriptor_t,
        void *, void *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnDivisiveNormalizationBackward);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, normDesc, mode, alpha, xDesc, x, means, dy, temp, temp2, beta, dXdMeansDesc, dx, dMeans);
}

static cudnnStatus_t cudnnDivisiveNormalizationForward(
    int shim_library, cudnnHandle_t handle, cudnnLRNDescriptor_t normDesc, cudnnDivNormMode_t mode,
    const void *alpha, const cudnnTensorDescriptor_t xDesc, const void *x, const void *means, void *temp,
    void *temp2, const void *beta, const cudnnTensorDescriptor_t yDesc, void *y)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, cudnnLRNDescriptor_t, cudnnDivNormMode_t, const void *, const cudnnTensorDescriptor_t,
        const void *, const void *, void *, void *, const void *, const cudnnTensorDescriptor_t, void *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnDivisiveNormalizationForward);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, normDesc, mode, alpha, xDesc, x, means, temp, temp2, beta, yDesc, y);
}

static cudnnStatus_t cudnnDropoutBackward(
    int shim_library, cudnnHandle_t handle, const cudnnDropoutDescriptor_t dropoutDesc,
    const cudnnTensorDescriptor_t dydesc, const void *dy, const cudnnTensorDescriptor_t dxdesc, void *dx,
    void *reserveSpace, size_t reserveSpaceSizeInBytes)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const cudnnDropoutDescriptor_t, const cudnnTensorDescriptor_t, const void *,
        const cudnnTensorDescriptor_t, void *, void *, size_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnDropoutBackward);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, dropoutDesc, dydesc, dy, dxdesc, dx, reserveSpace, reserveSpaceSizeInBytes);
}

static cudnnStatus_t cudnnDropoutForward(
    int shim_library, cudnnHandle_t handle, const cudnnDropoutDescriptor_t dropoutDesc,
    const cudnnTensorDescriptor_t xdesc, const void *x, const cudnnTensorDescriptor_t ydesc, void *y,
    void *reserveSpace, size_t reserveSpaceSizeInBytes)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const cudnnDropoutDescriptor_t, const cudnnTensorDescriptor_t, const void *,
        const cudnnTensorDescriptor_t, void *, void *, size_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnDropoutForward);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, dropoutDesc, xdesc, x, ydesc, y, reserveSpace, reserveSpaceSizeInBytes);
}

static cudnnStatus_t cudnnDropoutGetReserveSpaceSize(
    int shim_library, cudnnTensorDescriptor_t xdesc, size_t *sizeInBytes)
{
    typedef cudnnStatus_t shim_type(cudnnTensorDescriptor_t, size_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnDropoutGetReserveSpaceSize);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(xdesc, sizeInBytes);
}

static cudnnStatus_t cudnnDropoutGetStatesSize(int shim_library, cudnnHandle_t handle, size_t *sizeInBytes)
{
    typedef cudnnStatus_t shim_type(cudnnHandle_t, size_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnDropoutGetStatesSize);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, sizeInBytes);
}

static cudnnStatus_t cudnnFFTCausalConv1dBackward(
    int shim_library, cudaStream_t stream, const void *x, const void *weight, const void *dy, void *dx,
    void *dweight, int batch, int dim, int seqLen, int kernelSize, cudnnDataType_t dataType)
{
    typedef cudnnStatus_t shim_type(
        cudaStream_t, const void *, const void *, const void *, void *, void *, int, int, int, int,
        cudnnDataType_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnFFTCausalConv1dBackward);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(stream, x, weight, dy, dx, dweight, batch, dim, seqLen, kernelSize, dataType);
}

static cudnnStatus_t cudnnFFTCausalConv1dForward(
    int shim_library, cudaStream_t stream, const void *x, const void *weight, void *y, int batch, int dim,
    int seqLen, int kernelSize, cudnnDataType_t dataType)
{
    typedef cudnnStatus_t shim_type(
        cudaStream_t, const void *, const void *, void *, int, int, int, int, cudnnDataType_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnFFTCausalConv1dForward);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(stream, x, weight, y, batch, dim, seqLen, kernelSize, dataType);
}

static cudnnStatus_t cudnnFindConvolutionBackwardDataAlgorithm(
    int shim_library, cudnnHandle_t handle, const cudnnFilterDescriptor_t wDesc,
    const cudnnTensorDescriptor_t dyDesc, const cudnnConvolutionDescriptor_t convDesc,
    const cudnnTensorDescriptor_t dxDesc, const int requestedAlgoCount, int *returnedAlgoCount,
    cudnnConvolutionBwdDataAlgoPerf_t *perfResults)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const cudnnFilterDescriptor_t, const cudnnTensorDescriptor_t,
        const cudnnConvolutionDescriptor_t, const cudnnTensorDescriptor_t, const int, int *,
        cudnnConvolutionBwdDataAlgoPerf_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnFindConvolutionBackwardDataAlgorithm);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, wDesc, dyDesc, convDesc, dxDesc, requestedAlgoCount, returnedAlgoCount, perfResults);
}

static cudnnStatus_t cudnnFindConvolutionBackwardDataAlgorithmEx(
    int shim_library, cudnnHandle_t handle, const cudnnFilterDescriptor_t wDesc, const void *w,
    const cudnnTensorDescriptor_t dyDesc, const void *dy, const cudnnConvolutionDescriptor_t convDesc,
    const cudnnTensorDescriptor_t dxDesc, void *dx, const int requestedAlgoCount, int *returnedAlgoCount,
    cudnnConvolutionBwdDataAlgoPerf_t *perfResults, void *workSpace, size_t workSpaceSizeInBytes)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const cudnnFilterDescriptor_t, const void *, const cudnnTensorDescriptor_t,
        const void *, const cudnnConvolutionDescriptor_t, const cudnnTensorDescriptor_t, void *, const int,
        int *, cudnnConvolutionBwdDataAlgoPerf_t *, void *, size_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnFindConvolutionBackwardDataAlgorithmEx);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, wDesc, w, dyDesc, dy, convDesc, dxDesc, dx, requestedAlgoCount, returnedAlgoCount,
        perfResults, workSpace, workSpaceSizeInBytes);
}

static cudnnStatus_t cudnnFindConvolutionBackwardFilterAlgorithm(
    int shim_library, cudnnHandle_t handle, const cudnnTensorDescriptor_t xDesc,
    const cudnnTensorDescriptor_t dyDesc, const cudnnConvolutionDescriptor_t convDesc,
    const cudnnFilterDescriptor_t dwDesc, const int requestedAlgoCount, int *returnedAlgoCount,
    cudnnConvolutionBwdFilterAlgoPerf_t *perfResults)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const cudnnTensorDescriptor_t, const cudnnTensorDescriptor_t,
        const cudnnConvolutionDescriptor_t, const cudnnFilterDescriptor_t, const int, int *,
        cudnnConvolutionBwdFilterAlgoPerf_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnFindConvolutionBackwardFilterAlgorithm);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, xDesc, dyDesc, convDesc, dwDesc, requestedAlgoCount, returnedAlgoCount, perfResults);
}

static cudnnStatus_t cudnnFindConvolutionBackwardFilterAlgorithmEx(
    int shim_library, cudnnHandle_t handle, const cudnnTensorDescriptor_t xDesc, const void *x,
    const cudnnTensorDescriptor_t dyDesc, const void *y, const cudnnConvolutionDescriptor_t convDesc,
    const cudnnFilterDescriptor_t dwDesc, void *dw, const int requestedAlgoCount, int *returnedAlgoCount,
    cudnnConvolutionBwdFilterAlgoPerf_t *perfResults, void *workSpace, size_t workSpaceSizeInBytes)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t,
        const void *, const cudnnConvolutionDescriptor_t, const cudnnFilterDescriptor_t, void *, const int,
        int *, cudnnConvolutionBwdFilterAlgoPerf_t *, void *, size_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnFindConvolutionBackwardFilterAlgorithmEx);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, xDesc, x, dyDesc, y, convDesc, dwDesc, dw, requestedAlgoCount, returnedAlgoCount, perfResults,
        workSpace, workSpaceSizeInBytes);
}

static cudnnStatus_t cudnnFindConvolutionForwardAlgorithm(
    int shim_library, cudnnHandle_t handle, const cudnnTensorDescriptor_t xDesc,
    const cudnnFilterDescriptor_t wDesc, const cudnnConvolutionDescriptor_t convDesc,
    const cudnnTensorDescriptor_t yDesc, const int requestedAlgoCount, int *returnedAlgoCount,
    cudnnConvolutionFwdAlgoPerf_t *perfResults)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const cudnnTensorDescriptor_t, const cudnnFilterDescriptor_t,
        const cudnnConvolutionDescriptor_t, const cudnnTensorDescriptor_t, const int, int *,
        cudnnConvolutionFwdAlgoPerf_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnFindConvolutionForwardAlgorithm);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, xDesc, wDesc, convDesc, yDesc, requestedAlgoCount, returnedAlgoCount, perfResults);
}

static cudnnStatus_t cudnnFindConvolutionForwardAlgorithmEx(
    int shim_library, cudnnHandle_t handle, const cudnnTensorDescriptor_t xDesc, const void *x,
    const cudnnFilterDescriptor_t wDesc, const void *w, const cudnnConvolutionDescriptor_t convDesc,
    const cudnnTensorDescriptor_t yDesc, void *y, const int requestedAlgoCount, int *returnedAlgoCount,
    cudnnConvolutionFwdAlgoPerf_t *perfResults, void *workSpace, size_t workSpaceSizeInBytes)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const cudnnTensorDescriptor_t, const void *, const cudnnFilterDescriptor_t,
        const void *, const cudnnConvolutionDescriptor_t, const cudnnTensorDescriptor_t, void *, const int,
        int *, cudnnConvolutionFwdAlgoPerf_t *, void *, size_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnFindConvolutionForwardAlgorithmEx);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, xDesc, x, wDesc, w, convDesc, yDesc, y, requestedAlgoCount, returnedAlgoCount, perfResults,
        workSpace, workSpaceSizeInBytes);
}

static cudnnStatus_t cudnnFindRNNBackwardDataAlgorithmEx(
    int shim_library, cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc, const int seqLength,
    const cudnnTensorDescriptor_t *yDesc, const void *y, const cudnnTensorDescriptor_t *dyDesc,
    const void *dy, const cudnnTensorDescriptor_t dhyDesc, const void *dhy,
    const cudnnTensorDescriptor_t dcyDesc, const void *dcy, const cudnnFilterDescriptor_t wDesc,
    const void *w, const cudnnTensorDescriptor_t hxDesc, const void *hx, const cudnnTensorDescriptor_t cxDesc,
    const void *cx, const cudnnTensorDescriptor_t *dxDesc, void *dx, const cudnnTensorDescriptor_t dhxDesc,
    void *dhx, const cudnnTensorDescriptor_t dcxDesc, void *dcx, const float findIntensity,
    const int requestedAlgoCount, int *returnedAlgoCount, cudnnAlgorithmPerformance_t *perfResults,
    void *workspace, size_t workSpaceSizeInBytes, void *reserveSpace, size_t reserveSpaceSizeInBytes)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const cudnnRNNDescriptor_t, const int, const cudnnTensorDescriptor_t *, const void *,
        const cudnnTensorDescriptor_t *, const void *, const cudnnTensorDescriptor_t, const void *,
        const cudnnTensorDescriptor_t, const void *, const cudnnFilterDescriptor_t, const void *,
        const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
        const cudnnTensorDescriptor_t *, void *, const cudnnTensorDescriptor_t, void *,
        const cudnnTensorDescriptor_t, void *, const float, const int, int *, cudnnAlgorithmPerformance_t *,
        void *, size_t, void *, size_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnFindRNNBackwardDataAlgorithmEx);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, rnnDesc, seqLength, yDesc, y, dyDesc, dy, dhyDesc, dhy, dcyDesc, dcy, wDesc, w, hxDesc, hx,
        cxDesc, cx, dxDesc, dx, dhxDesc, dhx, dcxDesc, dcx, findIntensity, requestedAlgoCount,
        returnedAlgoCount, perfResults, workspace, workSpaceSizeInBytes, reserveSpace,
        reserveSpaceSizeInBytes);
}

static cudnnStatus_t cudnnFindRNNBackwardWeightsAlgorithmEx(
    int shim_library, cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc, const int seqLength,
    const cudnnTensorDescriptor_t *xDesc, const void *x, const cudnnTensorDescriptor_t hxDesc, const void *hx,
    const cudnnTensorDescriptor_t *yDesc, const void *y, const float findIntensity,
    const int requestedAlgoCount, int *returnedAlgoCount, cudnnAlgorithmPerformance_t *perfResults,
    const void *workspace, size_t workSpaceSizeInBytes, const cudnnFilterDescriptor_t dwDesc, void *dw,
    const void *reserveSpace, size_t reserveSpaceSizeInBytes)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const cudnnRNNDescriptor_t, const int, const cudnnTensorDescriptor_t *, const void *,
        const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t *, const void *,
        const float, const int, int *, cudnnAlgorithmPerformance_t *, const void *, size_t,
        const cudnnFilterDescriptor_t, void *, const void *, size_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnFindRNNBackwardWeightsAlgorithmEx);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, rnnDesc, seqLength, xDesc, x, hxDesc, hx, yDesc, y, findIntensity, requestedAlgoCount,
        returnedAlgoCount, perfResults, workspace, workSpaceSizeInBytes, dwDesc, dw, reserveSpace,
        reserveSpaceSizeInBytes);
}

static cudnnStatus_t cudnnFindRNNForwardInferenceAlgorithmEx(
    int shim_library, cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc, const int seqLength,
    const cudnnTensorDescriptor_t *xDesc, const void *x, const cudnnTensorDescriptor_t hxDesc, const void *hx,
    const cudnnTensorDescriptor_t cxDesc, const void *cx, const cudnnFilterDescriptor_t wDesc, const void *w,
    const cudnnTensorDescriptor_t *yDesc, void *y, const cudnnTensorDescriptor_t hyDesc, void *hy,
    const cudnnTensorDescriptor_t cyDesc, void *cy, const float findIntensity, const int requestedAlgoCount,
    int *returnedAlgoCount, cudnnAlgorithmPerformance_t *perfResults, void *workspace,
    size_t workSpaceSizeInBytes)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const cudnnRNNDescriptor_t, const int, const cudnnTensorDescriptor_t *, const void *,
        const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
        const cudnnFilterDescriptor_t, const void *, const cudnnTensorDescriptor_t *, void *,
        const cudnnTensorDescriptor_t, void *, const cudnnTensorDescriptor_t, void *, const float, const int,
        int *, cudnnAlgorithmPerformance_t *, void *, size_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnFindRNNForwardInferenceAlgorithmEx);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, rnnDesc, seqLength, xDesc, x, hxDesc, hx, cxDesc, cx, wDesc, w, yDesc, y, hyDesc, hy, cyDesc,
        cy, findIntensity, requestedAlgoCount, returnedAlgoCount, perfResults, workspace,
        workSpaceSizeInBytes);
}

static cudnnStatus_t cudnnFindRNNForwardTrainingAlgorithmEx(
    int shim_library, cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc, const int seqLength,
    const cudnnTensorDescriptor_t *xDesc, const void *x, const cudnnTensorDescriptor_t hxDesc, const void *hx,
    const cudnnTensorDescriptor_t cxDesc, const void *cx, const cudnnFilterDescriptor_t wDesc, const void *w,
    const cudnnTensorDescriptor_t *yDesc, void *y, const cudnnTensorDescriptor_t hyDesc, void *hy,
    const cudnnTensorDescriptor_t cyDesc, void *cy, const float findIntensity, const int requestedAlgoCount,
    int *returnedAlgoCount, cudnnAlgorithmPerformance_t *perfResults, void *workspace,
    size_t workSpaceSizeInBytes, void *reserveSpace, size_t reserveSpaceSizeInBytes)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const cudnnRNNDescriptor_t, const int, const cudnnTensorDescriptor_t *, const void *,
        const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
        const cudnnFilterDescriptor_t, const void *, const cudnnTensorDescriptor_t *, void *,
        const cudnnTensorDescriptor_t, void *, const cudnnTensorDescriptor_t, void *, const float, const int,
        int *, cudnnAlgorithmPerformance_t *, void *, size_t, void *, size_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnFindRNNForwardTrainingAlgorithmEx);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, rnnDesc, seqLength, xDesc, x, hxDesc, hx, cxDesc, cx, wDesc, w, yDesc, y, hyDesc, hy, cyDesc,
        cy, findIntensity, requestedAlgoCount, returnedAlgoCount, perfResults, workspace,
        workSpaceSizeInBytes, reserveSpace, reserveSpaceSizeInBytes);
}

static cudnnStatus_t cudnnFusedOpsExecute(
    int shim_library, cudnnHandle_t handle, const cudnnFusedOpsPlan_t plan,
    cudnnFusedOpsVariantParamPack_t varPack)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const cudnnFusedOpsPlan_t, cudnnFusedOpsVariantParamPack_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnFusedOpsExecute);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, plan, varPack);
}

static cudnnStatus_t cudnnGetActivationDescriptor(
    int shim_library, const cudnnActivationDescriptor_t activationDesc, cudnnActivationMode_t *mode,
    cudnnNanPropagation_t *reluNanOpt, double *coef)
{
    typedef cudnnStatus_t shim_type(
        const cudnnActivationDescriptor_t, cudnnActivationMode_t *, cudnnNanPropagation_t *, double *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetActivationDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(activationDesc, mode, reluNanOpt, coef);
}

static cudnnStatus_t cudnnGetActivationDescriptorSwishBeta(
    int shim_library, cudnnActivationDescriptor_t activationDesc, double *swish_beta)
{
    typedef cudnnStatus_t shim_type(cudnnActivationDescriptor_t, double *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetActivationDescriptorSwishBeta);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(activationDesc, swish_beta);
}

static cudnnStatus_t cudnnGetAlgorithmDescriptor(
    int shim_library, const cudnnAlgorithmDescriptor_t algoDesc, cudnnAlgorithm_t *algorithm)
{
    typedef cudnnStatus_t shim_type(const cudnnAlgorithmDescriptor_t, cudnnAlgorithm_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetAlgorithmDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(algoDesc, algorithm);
}

static cudnnStatus_t cudnnGetAlgorithmPerformance(
    int shim_library, const cudnnAlgorithmPerformance_t algoPerf, cudnnAlgorithmDescriptor_t *algoDesc,
    cudnnStatus_t *status, float *time, size_t *memory)
{
    typedef cudnnStatus_t shim_type(
        const cudnnAlgorithmPerformance_t, cudnnAlgorithmDescriptor_t *, cudnnStatus_t *, float *, size_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetAlgorithmPerformance);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(algoPerf, algoDesc, status, time, memory);
}

static cudnnStatus_t cudnnGetAlgorithmSpaceSize(
    int shim_library, cudnnHandle_t handle, cudnnAlgorithmDescriptor_t algoDesc, size_t *algoSpaceSizeInBytes)
{
    typedef cudnnStatus_t shim_type(cudnnHandle_t, cudnnAlgorithmDescriptor_t, size_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetAlgorithmSpaceSize);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, algoDesc, algoSpaceSizeInBytes);
}

static cudnnStatus_t cudnnGetAttnDescriptor(
    int shim_library, cudnnAttnDescriptor_t attnDesc, unsigned int *attnMode, int *nHeads, double *smScaler,
    cudnnDataType_t *dataType, cudnnDataType_t *computePrec, cudnnMathType_t *mathType,
    cudnnDropoutDescriptor_t *attnDropoutDesc, cudnnDropoutDescriptor_t *postDropoutDesc, int *qSize,
    int *kSize, int *vSize, int *qProjSize, int *kProjSize, int *vProjSize, int *oProjSize,
    int *qoMaxSeqLength, int *kvMaxSeqLength, int *maxBatchSize, int *maxBeamSize)
{
    typedef cudnnStatus_t shim_type(
        cudnnAttnDescriptor_t, unsigned int *, int *, double *, cudnnDataType_t *, cudnnDataType_t *,
        cudnnMathType_t *, cudnnDropoutDescriptor_t *, cudnnDropoutDescriptor_t *, int *, int *, int *, int *,
        int *, int *, int *, int *, int *, int *, int *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetAttnDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        attnDesc, attnMode, nHeads, smScaler, dataType, computePrec, mathType, attnDropoutDesc,
        postDropoutDesc, qSize, kSize, vSize, qProjSize, kProjSize, vProjSize, oProjSize, qoMaxSeqLength,
        kvMaxSeqLength, maxBatchSize, maxBeamSize);
}

static cudnnStatus_t cudnnGetBatchNormalizationBackwardExWorkspaceSize(
    int shim_library, cudnnHandle_t handle, cudnnBatchNormMode_t mode, cudnnBatchNormOps_t bnOps,
    const cudnnTensorDescriptor_t xDesc, const cudnnTensorDescriptor_t yDesc,
    const cudnnTensorDescriptor_t dyDesc, const cudnnTensorDescriptor_t dzDesc,
    const cudnnTensorDescriptor_t dxDesc, const cudnnTensorDescriptor_t dBnScaleBiasDesc,
    const cudnnActivationDescriptor_t activationDesc, size_t *sizeInBytes)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, cudnnBatchNormMode_t, cudnnBatchNormOps_t, const cudnnTensorDescriptor_t,
        const cudnnTensorDescriptor_t, const cudnnTensorDescriptor_t, const cudnnTensorDescriptor_t,
        const cudnnTensorDescriptor_t, const cudnnTensorDescriptor_t, const cudnnActivationDescriptor_t,
        size_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetBatchNormalizationBackwardExWorkspaceSize);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, mode, bnOps, xDesc, yDesc, dyDesc, dzDesc, dxDesc, dBnScaleBiasDesc, activationDesc,
        sizeInBytes);
}

static cudnnStatus_t cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize(
    int shim_library, cudnnHandle_t handle, cudnnBatchNormMode_t mode, cudnnBatchNormOps_t bnOps,
    const cudnnTensorDescriptor_t xDesc, const cudnnTensorDescriptor_t zDesc,
    const cudnnTensorDescriptor_t yDesc, const cudnnTensorDescriptor_t bnScaleBiasMeanVarDesc,
    const cudnnActivationDescriptor_t activationDesc, size_t *sizeInBytes)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, cudnnBatchNormMode_t, cudnnBatchNormOps_t, const cudnnTensorDescriptor_t,
        const cudnnTensorDescriptor_t, const cudnnTensorDescriptor_t, const cudnnTensorDescriptor_t,
        const cudnnActivationDescriptor_t, size_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, mode, bnOps, xDesc, zDesc, yDesc, bnScaleBiasMeanVarDesc, activationDesc, sizeInBytes);
}

static cudnnStatus_t cudnnGetBatchNormalizationTrainingExReserveSpaceSize(
    int shim_library, cudnnHandle_t handle, cudnnBatchNormMode_t mode, cudnnBatchNormOps_t bnOps,
    const cudnnActivationDescriptor_t activationDesc, const cudnnTensorDescriptor_t xDesc,
    size_t *sizeInBytes)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, cudnnBatchNormMode_t, cudnnBatchNormOps_t, const cudnnActivationDescriptor_t,
        const cudnnTensorDescriptor_t, size_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetBatchNormalizationTrainingExReserveSpaceSize);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, mode, bnOps, activationDesc, xDesc, sizeInBytes);
}

static cudnnStatus_t cudnnGetCTCLossDescriptor(
    int shim_library, cudnnCTCLossDescriptor_t ctcLossDesc, cudnnDataType_t *compType)
{
    typedef cudnnStatus_t shim_type(cudnnCTCLossDescriptor_t, cudnnDataType_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetCTCLossDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(ctcLossDesc, compType);
}

static cudnnStatus_t cudnnGetCTCLossDescriptorEx(
    int shim_library, cudnnCTCLossDescriptor_t ctcLossDesc, cudnnDataType_t *compType,
    cudnnLossNormalizationMode_t *normMode, cudnnNanPropagation_t *gradMode)
{
    typedef cudnnStatus_t shim_type(
        cudnnCTCLossDescriptor_t, cudnnDataType_t *, cudnnLossNormalizationMode_t *, cudnnNanPropagation_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetCTCLossDescriptorEx);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(ctcLossDesc, compType, normMode, gradMode);
}

static cudnnStatus_t cudnnGetCTCLossDescriptor_v8(
    int shim_library, cudnnCTCLossDescriptor_t ctcLossDesc, cudnnDataType_t *compType,
    cudnnLossNormalizationMode_t *normMode, cudnnNanPropagation_t *gradMode, int *maxLabelLength)
{
    typedef cudnnStatus_t shim_type(
        cudnnCTCLossDescriptor_t, cudnnDataType_t *, cudnnLossNormalizationMode_t *, cudnnNanPropagation_t *,
        int *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetCTCLossDescriptor_v8);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(ctcLossDesc, compType, normMode, gradMode, maxLabelLength);
}

static cudnnStatus_t cudnnGetCTCLossDescriptor_v9(
    int shim_library, cudnnCTCLossDescriptor_t ctcLossDesc, cudnnDataType_t *compType,
    cudnnLossNormalizationMode_t *normMode, cudnnCTCGradMode_t *ctcGradMode, int *maxLabelLength)
{
    typedef cudnnStatus_t shim_type(
        cudnnCTCLossDescriptor_t, cudnnDataType_t *, cudnnLossNormalizationMode_t *, cudnnCTCGradMode_t *,
        int *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetCTCLossDescriptor_v9);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(ctcLossDesc, compType, normMode, ctcGradMode, maxLabelLength);
}

static cudnnStatus_t cudnnGetCTCLossWorkspaceSize(
    int shim_library, cudnnHandle_t handle, const cudnnTensorDescriptor_t probsDesc,
    const cudnnTensorDescriptor_t gradientsDesc, const int *labels, const int *labelLengths,
    const int *inputLengths, cudnnCTCLossAlgo_t algo, cudnnCTCLossDescriptor_t ctcLossDesc,
    size_t *sizeInBytes)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const cudnnTensorDescriptor_t, const cudnnTensorDescriptor_t, const int *, const int *,
        const int *, cudnnCTCLossAlgo_t, cudnnCTCLossDescriptor_t, size_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetCTCLossWorkspaceSize);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, probsDesc, gradientsDesc, labels, labelLengths, inputLengths, algo, ctcLossDesc, sizeInBytes);
}

static cudnnStatus_t cudnnGetCTCLossWorkspaceSize_v8(
    int shim_library, cudnnHandle_t handle, cudnnCTCLossAlgo_t algo, cudnnCTCLossDescriptor_t ctcLossDesc,
    const cudnnTensorDescriptor_t probsDesc, const cudnnTensorDescriptor_t gradientsDesc, size_t *sizeInBytes)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, cudnnCTCLossAlgo_t, cudnnCTCLossDescriptor_t, const cudnnTensorDescriptor_t,
        const cudnnTensorDescriptor_t, size_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetCTCLossWorkspaceSize_v8);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, algo, ctcLossDesc, probsDesc, gradientsDesc, sizeInBytes);
}

static cudnnStatus_t cudnnGetCallback(
    int shim_library, unsigned int *mask, void **udata, cudnnCallback_t *fptr)
{
    typedef cudnnStatus_t shim_type(unsigned int *, void **, cudnnCallback_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetCallback);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(mask, udata, fptr);
}

static cudnnStatus_t cudnnGetConvolution2dDescriptor(
    int shim_library, const cudnnConvolutionDescriptor_t convDesc, int *pad_h, int *pad_w, int *u, int *v,
    int *dilation_h, int *dilation_w, cudnnConvolutionMode_t *mode, cudnnDataType_t *computeType)
{
    typedef cudnnStatus_t shim_type(
        const cudnnConvolutionDescriptor_t, int *, int *, int *, int *, int *, int *,
        cudnnConvolutionMode_t *, cudnnDataType_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetConvolution2dDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(convDesc, pad_h, pad_w, u, v, dilation_h, dilation_w, mode, computeType);
}

static cudnnStatus_t cudnnGetConvolution2dForwardOutputDim(
    int shim_library, const cudnnConvolutionDescriptor_t convDesc,
    const cudnnTensorDescriptor_t inputTensorDesc, const cudnnFilterDescriptor_t filterDesc, int *n, int *c,
    int *h, int *w)
{
    typedef cudnnStatus_t shim_type(
        const cudnnConvolutionDescriptor_t, const cudnnTensorDescriptor_t, const cudnnFilterDescriptor_t,
        int *, int *, int *, int *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetConvolution2dForwardOutputDim);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(convDesc, inputTensorDesc, filterDesc, n, c, h, w);
}

static cudnnStatus_t cudnnGetConvolutionBackwardDataAlgorithm(
    int shim_library, cudnnHandle_t handle, const cudnnFilterDescriptor_t wDesc,
    const cudnnTensorDescriptor_t dyDesc, const cudnnConvolutionDescriptor_t convDesc,
    const cudnnTensorDescriptor_t dxDesc, cudnnConvolutionBwdDataPreference_t preference,
    size_t memoryLimitInBytes, cudnnConvolutionBwdDataAlgo_t *algo)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const cudnnFilterDescriptor_t, const cudnnTensorDescriptor_t,
        const cudnnConvolutionDescriptor_t, const cudnnTensorDescriptor_t,
        cudnnConvolutionBwdDataPreference_t, size_t, cudnnConvolutionBwdDataAlgo_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetConvolutionBackwardDataAlgorithm);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, wDesc, dyDesc, convDesc, dxDesc, preference, memoryLimitInBytes, algo);
}

static cudnnStatus_t cudnnGetConvolutionBackwardDataAlgorithmMaxCount(
    int shim_library, cudnnHandle_t handle, int *count)
{
    typedef cudnnStatus_t shim_type(cudnnHandle_t, int *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetConvolutionBackwardDataAlgorithmMaxCount);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, count);
}

static cudnnStatus_t cudnnGetConvolutionBackwardDataAlgorithm_v7(
    int shim_library, cudnnHandle_t handle, const cudnnFilterDescriptor_t filterDesc,
    const cudnnTensorDescriptor_t diffDesc, const cudnnConvolutionDescriptor_t convDesc,
    const cudnnTensorDescriptor_t gradDesc, const int requestedAlgoCount, int *returnedAlgoCount,
    cudnnConvolutionBwdDataAlgoPerf_t *perfResults)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const cudnnFilterDescriptor_t, const cudnnTensorDescriptor_t,
        const cudnnConvolutionDescriptor_t, const cudnnTensorDescriptor_t, const int, int *,
        cudnnConvolutionBwdDataAlgoPerf_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetConvolutionBackwardDataAlgorithm_v7);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, filterDesc, diffDesc, convDesc, gradDesc, requestedAlgoCount, returnedAlgoCount, perfResults);
}

static cudnnStatus_t cudnnGetConvolutionBackwardDataWorkspaceSize(
    int shim_library, cudnnHandle_t handle, const cudnnFilterDescriptor_t wDesc,
    const cudnnTensorDescriptor_t dyDesc, const cudnnConvolutionDescriptor_t convDesc,
    const cudnnTensorDescriptor_t dxDesc, cudnnConvolutionBwdDataAlgo_t algo, size_t *sizeInBytes)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const cudnnFilterDescriptor_t, const cudnnTensorDescriptor_t,
        const cudnnConvolutionDescriptor_t, const cudnnTensorDescriptor_t, cudnnConvolutionBwdDataAlgo_t,
        size_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetConvolutionBackwardDataWorkspaceSize);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, wDesc, dyDesc, convDesc, dxDesc, algo, sizeInBytes);
}

static cudnnStatus_t cudnnGetConvolutionBackwardFilterAlgorithm(
    int shim_library, cudnnHandle_t handle, const cudnnTensorDescriptor_t xDesc,
    const cudnnTensorDescriptor_t dyDesc, const cudnnConvolutionDescriptor_t convDesc,
    const cudnnFilterDescriptor_t dwDesc, cudnnConvolutionBwdFilterPreference_t preference,
    size_t memoryLimitInBytes, cudnnConvolutionBwdFilterAlgo_t *algo)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const cudnnTensorDescriptor_t, const cudnnTensorDescriptor_t,
        const cudnnConvolutionDescriptor_t, const cudnnFilterDescriptor_t,
        cudnnConvolutionBwdFilterPreference_t, size_t, cudnnConvolutionBwdFilterAlgo_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetConvolutionBackwardFilterAlgorithm);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, xDesc, dyDesc, convDesc, dwDesc, preference, memoryLimitInBytes, algo);
}

static cudnnStatus_t cudnnGetConvolutionBackwardFilterAlgorithmMaxCount(
    int shim_library, cudnnHandle_t handle, int *count)
{
    typedef cudnnStatus_t shim_type(cudnnHandle_t, int *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetConvolutionBackwardFilterAlgorithmMaxCount);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, count);
}

static cudnnStatus_t cudnnGetConvolutionBackwardFilterAlgorithm_v7(
    int shim_library, cudnnHandle_t handle, const cudnnTensorDescriptor_t srcDesc,
    const cudnnTensorDescriptor_t diffDesc, const cudnnConvolutionDescriptor_t convDesc,
    const cudnnFilterDescriptor_t gradDesc, const int requestedAlgoCount, int *returnedAlgoCount,
    cudnnConvolutionBwdFilterAlgoPerf_t *perfResults)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const cudnnTensorDescriptor_t, const cudnnTensorDescriptor_t,
        const cudnnConvolutionDescriptor_t, const cudnnFilterDescriptor_t, const int, int *,
        cudnnConvolutionBwdFilterAlgoPerf_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetConvolutionBackwardFilterAlgorithm_v7);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, srcDesc, diffDesc, convDesc, gradDesc, requestedAlgoCount, returnedAlgoCount, perfResults);
}

static cudnnStatus_t cudnnGetConvolutionBackwardFilterWorkspaceSize(
    int shim_library, cudnnHandle_t handle, const cudnnTensorDescriptor_t xDesc,
    const cudnnTensorDescriptor_t dyDesc, const cudnnConvolutionDescriptor_t convDesc,
    const cudnnFilterDescriptor_t gradDesc, cudnnConvolutionBwdFilterAlgo_t algo, size_t *sizeInBytes)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const cudnnTensorDescriptor_t, const cudnnTensorDescriptor_t,
        const cudnnConvolutionDescriptor_t, const cudnnFilterDescriptor_t, cudnnConvolutionBwdFilterAlgo_t,
        size_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetConvolutionBackwardFilterWorkspaceSize);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, xDesc, dyDesc, convDesc, gradDesc, algo, sizeInBytes);
}

static cudnnStatus_t cudnnGetConvolutionForwardAlgorithm(
    int shim_library, cudnnHandle_t handle, const cudnnTensorDescriptor_t xDesc,
    const cudnnFilterDescriptor_t wDesc, const cudnnConvolutionDescriptor_t convDesc,
    const cudnnTensorDescriptor_t yDesc, cudnnConvolutionFwdPreference_t preference,
    size_t memoryLimitInBytes, cudnnConvolutionFwdAlgo_t *algo)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const cudnnTensorDescriptor_t, const cudnnFilterDescriptor_t,
        const cudnnConvolutionDescriptor_t, const cudnnTensorDescriptor_t, cudnnConvolutionFwdPreference_t,
        size_t, cudnnConvolutionFwdAlgo_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetConvolutionForwardAlgorithm);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, xDesc, wDesc, convDesc, yDesc, preference, memoryLimitInBytes, algo);
}

static cudnnStatus_t cudnnGetConvolutionForwardAlgorithmMaxCount(
    int shim_library, cudnnHandle_t handle, int *count)
{
    typedef cudnnStatus_t shim_type(cudnnHandle_t, int *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetConvolutionForwardAlgorithmMaxCount);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, count);
}

static cudnnStatus_t cudnnGetConvolutionForwardAlgorithm_v7(
    int shim_library, cudnnHandle_t handle, const cudnnTensorDescriptor_t srcDesc,
    const cudnnFilterDescriptor_t filterDesc, const cudnnConvolutionDescriptor_t convDesc,
    const cudnnTensorDescriptor_t destDesc, const int requestedAlgoCount, int *returnedAlgoCount,
    cudnnConvolutionFwdAlgoPerf_t *perfResults)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const cudnnTensorDescriptor_t, const cudnnFilterDescriptor_t,
        const cudnnConvolutionDescriptor_t, const cudnnTensorDescriptor_t, const int, int *,
        cudnnConvolutionFwdAlgoPerf_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetConvolutionForwardAlgorithm_v7);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, srcDesc, filterDesc, convDesc, destDesc, requestedAlgoCount, returnedAlgoCount, perfResults);
}

static cudnnStatus_t cudnnGetConvolutionForwardWorkspaceSize(
    int shim_library, cudnnHandle_t handle, const cudnnTensorDescriptor_t xDesc,
    const cudnnFilterDescriptor_t wDesc, const cudnnConvolutionDescriptor_t convDesc,
    const cudnnTensorDescriptor_t yDesc, cudnnConvolutionFwdAlgo_t algo, size_t *sizeInBytes)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const cudnnTensorDescriptor_t, const cudnnFilterDescriptor_t,
        const cudnnConvolutionDescriptor_t, const cudnnTensorDescriptor_t, cudnnConvolutionFwdAlgo_t,
        size_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetConvolutionForwardWorkspaceSize);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, xDesc, wDesc, convDesc, yDesc, algo, sizeInBytes);
}

static cudnnStatus_t cudnnGetConvolutionGroupCount(
    int shim_library, cudnnConvolutionDescriptor_t convDesc, int *groupCount)
{
    typedef cudnnStatus_t shim_type(cudnnConvolutionDescriptor_t, int *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetConvolutionGroupCount);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(convDesc, groupCount);
}

static cudnnStatus_t cudnnGetConvolutionMathType(
    int shim_library, cudnnConvolutionDescriptor_t convDesc, cudnnMathType_t *mathType)
{
    typedef cudnnStatus_t shim_type(cudnnConvolutionDescriptor_t, cudnnMathType_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetConvolutionMathType);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(convDesc, mathType);
}

static cudnnStatus_t cudnnGetConvolutionNdDescriptor(
    int shim_library, const cudnnConvolutionDescriptor_t convDesc, int arrayLengthRequested, int *arrayLength,
    int padA[], int strideA[], int dilationA[], cudnnConvolutionMode_t *mode, cudnnDataType_t *computeType)
{
    typedef cudnnStatus_t shim_type(
        const cudnnConvolutionDescriptor_t, int, int *, int [], int [], int [], cudnnConvolutionMode_t *,
        cudnnDataType_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetConvolutionNdDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        convDesc, arrayLengthRequested, arrayLength, padA, strideA, dilationA, mode, computeType);
}

static cudnnStatus_t cudnnGetConvolutionNdForwardOutputDim(
    int shim_library, const cudnnConvolutionDescriptor_t convDesc,
    const cudnnTensorDescriptor_t inputTensorDesc, const cudnnFilterDescriptor_t filterDesc, int nbDims,
    int tensorOuputDimA[])
{
    typedef cudnnStatus_t shim_type(
        const cudnnConvolutionDescriptor_t, const cudnnTensorDescriptor_t, const cudnnFilterDescriptor_t, int,
        int []);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetConvolutionNdForwardOutputDim);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(convDesc, inputTensorDesc, filterDesc, nbDims, tensorOuputDimA);
}

static cudnnStatus_t cudnnGetConvolutionReorderType(
    int shim_library, cudnnConvolutionDescriptor_t convDesc, cudnnReorderType_t *reorderType)
{
    typedef cudnnStatus_t shim_type(cudnnConvolutionDescriptor_t, cudnnReorderType_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetConvolutionReorderType);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(convDesc, reorderType);
}

static size_t cudnnGetCudartVersion(int shim_library)
{
    typedef size_t shim_type(void);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetCudartVersion);
    if (!shim_target)
        return (size_t){0};
    return shim_target();
}

static cudnnStatus_t cudnnGetDropoutDescriptor(
    int shim_library, cudnnDropoutDescriptor_t dropoutDesc, cudnnHandle_t handle, float *dropout,
    void **states, unsigned long long *seed)
{
    typedef cudnnStatus_t shim_type(
        cudnnDropoutDescriptor_t, cudnnHandle_t, float *, void **, unsigned long long *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetDropoutDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(dropoutDesc, handle, dropout, states, seed);
}

static const char * cudnnGetErrorString(int shim_library, cudnnStatus_t status)
{
    typedef const char * shim_type(cudnnStatus_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetErrorString);
    if (!shim_target)
        return cudnnShimLastError();
    return shim_target(status);
}

static cudnnStatus_t cudnnGetExecutionPlanWorkspaceSize(
    int shim_library, cudnnHandle_t handle, cudnnBackendDescriptor_t executionPlan,
    cudnnBackendDescriptor_t variantPack, size_t *workspaceSizeInBytes)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, cudnnBackendDescriptor_t, cudnnBackendDescriptor_t, size_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetExecutionPlanWorkspaceSize);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, executionPlan, variantPack, workspaceSizeInBytes);
}

static cudnnStatus_t cudnnGetFilter4dDescriptor(
    int shim_library, const cudnnFilterDescriptor_t filterDesc, cudnnDataType_t *dataType,
    cudnnTensorFormat_t *format, int *k, int *c, int *h, int *w)
{
    typedef cudnnStatus_t shim_type(
        const cudnnFilterDescriptor_t, cudnnDataType_t *, cudnnTensorFormat_t *, int *, int *, int *, int *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetFilter4dDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(filterDesc, dataType, format, k, c, h, w);
}

static cudnnStatus_t cudnnGetFilterNdDescriptor(
    int shim_library, const cudnnFilterDescriptor_t filterDesc, int nbDimsRequested,
    cudnnDataType_t *dataType, cudnnTensorFormat_t *format, int *nbDims, int filterDimA[])
{
    typedef cudnnStatus_t shim_type(
        const cudnnFilterDescriptor_t, int, cudnnDataType_t *, cudnnTensorFormat_t *, int *, int []);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetFilterNdDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(filterDesc, nbDimsRequested, dataType, format, nbDims, filterDimA);
}

static cudnnStatus_t cudnnGetFilterSizeInBytes(
    int shim_library, const cudnnFilterDescriptor_t filterDesc, size_t *size)
{
    typedef cudnnStatus_t shim_type(const cudnnFilterDescriptor_t, size_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetFilterSizeInBytes);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(filterDesc, size);
}

static cudnnStatus_t cudnnGetFoldedConvBackwardDataDescriptors(
    int shim_library, const cudnnHandle_t handle, const cudnnFilterDescriptor_t filterDesc,
    const cudnnTensorDescriptor_t diffDesc, const cudnnConvolutionDescriptor_t convDesc,
    const cudnnTensorDescriptor_t gradDesc, const cudnnTensorFormat_t transformFormat,
    cudnnFilterDescriptor_t foldedFilterDesc, cudnnTensorDescriptor_t paddedDiffDesc,
    cudnnConvolutionDescriptor_t foldedConvDesc, cudnnTensorDescriptor_t foldedGradDesc,
    cudnnTensorTransformDescriptor_t filterFoldTransDesc, cudnnTensorTransformDescriptor_t diffPadTransDesc,
    cudnnTensorTransformDescriptor_t gradFoldTransDesc, cudnnTensorTransformDescriptor_t gradUnfoldTransDesc)
{
    typedef cudnnStatus_t shim_type(
        const cudnnHandle_t, const cudnnFilterDescriptor_t, const cudnnTensorDescriptor_t,
        const cudnnConvolutionDescriptor_t, const cudnnTensorDescriptor_t, const cudnnTensorFormat_t,
        cudnnFilterDescriptor_t, cudnnTensorDescriptor_t, cudnnConvolutionDescriptor_t,
        cudnnTensorDescriptor_t, cudnnTensorTransformDescriptor_t, cudnnTensorTransformDescriptor_t,
        cudnnTensorTransformDescriptor_t, cudnnTensorTransformDescriptor_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetFoldedConvBackwardDataDescriptors);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, filterDesc, diffDesc, convDesc, gradDesc, transformFormat, foldedFilterDesc, paddedDiffDesc,
        foldedConvDesc, foldedGradDesc, filterFoldTransDesc, diffPadTransDesc, gradFoldTransDesc,
        gradUnfoldTransDesc);
}

static cudnnStatus_t cudnnGetFusedOpsConstParamPackAttribute(
    int shim_library, const cudnnFusedOpsConstParamPack_t constPack,
    cudnnFusedOpsConstParamLabel_t paramLabel, void *param, int *isNULL)
{
    typedef cudnnStatus_t shim_type(
        const cudnnFusedOpsConstParamPack_t, cudnnFusedOpsConstParamLabel_t, void *, int *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetFusedOpsConstParamPackAttribute);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(constPack, paramLabel, param, isNULL);
}

static cudnnStatus_t cudnnGetFusedOpsVariantParamPackAttribute(
    int shim_library, const cudnnFusedOpsVariantParamPack_t varPack,
    cudnnFusedOpsVariantParamLabel_t paramLabel, void *ptr)
{
    typedef cudnnStatus_t shim_type(
        const cudnnFusedOpsVariantParamPack_t, cudnnFusedOpsVariantParamLabel_t, void *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetFusedOpsVariantParamPackAttribute);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(varPack, paramLabel, ptr);
}

static cudnnStatus_t cudnnGetLRNDescriptor(
    int shim_library, cudnnLRNDescriptor_t normDesc, unsigned int *lrnN, double *lrnAlpha, double *lrnBeta,
    double *lrnK)
{
    typedef cudnnStatus_t shim_type(cudnnLRNDescriptor_t, unsigned int *, double *, double *, double *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetLRNDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(normDesc, lrnN, lrnAlpha, lrnBeta, lrnK);
}

static void cudnnGetLastErrorString(int shim_library, char *message, size_t max_size)
{
    typedef void shim_type(char *, size_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetLastErrorString);
    if (!shim_target)
        return;
    shim_target(message, max_size);
}

static size_t cudnnGetMaxDeviceVersion(int shim_library)
{
    typedef size_t shim_type(void);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetMaxDeviceVersion);
    if (!shim_target)
        return (size_t){0};
    return shim_target();
}

static cudnnStatus_t cudnnGetMultiHeadAttnBuffers(
    int shim_library, cudnnHandle_t handle, const cudnnAttnDescriptor_t attnDesc, size_t *weightSizeInBytes,
    size_t *workSpaceSizeInBytes, size_t *reserveSpaceSizeInBytes)
{
    typedef cudnnStatus_t shim_type(cudnnHandle_t, const cudnnAttnDescriptor_t, size_t *, size_t *, size_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetMultiHeadAttnBuffers);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, attnDesc, weightSizeInBytes, workSpaceSizeInBytes, reserveSpaceSizeInBytes);
}

static cudnnStatus_t cudnnGetMultiHeadAttnWeights(
    int shim_library, cudnnHandle_t handle, const cudnnAttnDescriptor_t attnDesc,
    cudnnMultiHeadAttnWeightKind_t wKind, size_t weightSizeInBytes, const void *weights,
    cudnnTensorDescriptor_t wDesc, void **wAddr)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const cudnnAttnDescriptor_t, cudnnMultiHeadAttnWeightKind_t, size_t, const void *,
        cudnnTensorDescriptor_t, void **);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetMultiHeadAttnWeights);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, attnDesc, wKind, weightSizeInBytes, weights, wDesc, wAddr);
}

static cudnnStatus_t cudnnGetNormalizationBackwardWorkspaceSize(
    int shim_library, cudnnHandle_t handle, cudnnNormMode_t mode, cudnnNormOps_t normOps,
    cudnnNormAlgo_t algo, const cudnnTensorDescriptor_t xDesc, const cudnnTensorDescriptor_t yDesc,
    const cudnnTensorDescriptor_t dyDesc, const cudnnTensorDescriptor_t dzDesc,
    const cudnnTensorDescriptor_t dxDesc, const cudnnTensorDescriptor_t dNormScaleBiasDesc,
    const cudnnActivationDescriptor_t activationDesc, const cudnnTensorDescriptor_t normMeanVarDesc,
    size_t *sizeInBytes, int groupCnt)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, cudnnNormMode_t, cudnnNormOps_t, cudnnNormAlgo_t, const cudnnTensorDescriptor_t,
        const cudnnTensorDescriptor_t, const cudnnTensorDescriptor_t, const cudnnTensorDescriptor_t,
        const cudnnTensorDescriptor_t, const cudnnTensorDescriptor_t, const cudnnActivationDescriptor_t,
        const cudnnTensorDescriptor_t, size_t *, int);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetNormalizationBackwardWorkspaceSize);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, mode, normOps, algo, xDesc, yDesc, dyDesc, dzDesc, dxDesc, dNormScaleBiasDesc, activationDesc,
        normMeanVarDesc, sizeInBytes, groupCnt);
}

static cudnnStatus_t cudnnGetNormalizationForwardTrainingWorkspaceSize(
    int shim_library, cudnnHandle_t handle, cudnnNormMode_t mode, cudnnNormOps_t normOps,
    cudnnNormAlgo_t algo, const cudnnTensorDescriptor_t xDesc, const cudnnTensorDescriptor_t zDesc,
    const cudnnTensorDescriptor_t yDesc, const cudnnTensorDescriptor_t normScaleBiasDesc,
    const cudnnActivationDescriptor_t activationDesc, const cudnnTensorDescriptor_t normMeanVarDesc,
    size_t *sizeInBytes, int groupCnt)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, cudnnNormMode_t, cudnnNormOps_t, cudnnNormAlgo_t, const cudnnTensorDescriptor_t,
        const cudnnTensorDescriptor_t, const cudnnTensorDescriptor_t, const cudnnTensorDescriptor_t,
        const cudnnActivationDescriptor_t, const cudnnTensorDescriptor_t, size_t *, int);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetNormalizationForwardTrainingWorkspaceSize);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, mode, normOps, algo, xDesc, zDesc, yDesc, normScaleBiasDesc, activationDesc, normMeanVarDesc,
        sizeInBytes, groupCnt);
}

static cudnnStatus_t cudnnGetNormalizationTrainingReserveSpaceSize(
    int shim_library, cudnnHandle_t handle, cudnnNormMode_t mode, cudnnNormOps_t normOps,
    cudnnNormAlgo_t algo, const cudnnActivationDescriptor_t activationDesc,
    const cudnnTensorDescriptor_t xDesc, size_t *sizeInBytes, int groupCnt)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, cudnnNormMode_t, cudnnNormOps_t, cudnnNormAlgo_t, const cudnnActivationDescriptor_t,
        const cudnnTensorDescriptor_t, size_t *, int);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetNormalizationTrainingReserveSpaceSize);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, mode, normOps, algo, activationDesc, xDesc, sizeInBytes, groupCnt);
}

static cudnnStatus_t cudnnGetOpTensorDescriptor(
    int shim_library, const cudnnOpTensorDescriptor_t opTensorDesc, cudnnOpTensorOp_t *opTensorOp,
    cudnnDataType_t *opTensorCompType, cudnnNanPropagation_t *opTensorNanOpt)
{
    typedef cudnnStatus_t shim_type(
        const cudnnOpTensorDescriptor_t, cudnnOpTensorOp_t *, cudnnDataType_t *, cudnnNanPropagation_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetOpTensorDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(opTensorDesc, opTensorOp, opTensorCompType, opTensorNanOpt);
}

static cudnnStatus_t cudnnGetPooling2dDescriptor(
    int shim_library, const cudnnPoolingDescriptor_t poolingDesc, cudnnPoolingMode_t *mode,
    cudnnNanPropagation_t *maxpoolingNanOpt, int *windowHeight, int *windowWidth, int *verticalPadding,
    int *horizontalPadding, int *verticalStride, int *horizontalStride)
{
    typedef cudnnStatus_t shim_type(
        const cudnnPoolingDescriptor_t, cudnnPoolingMode_t *, cudnnNanPropagation_t *, int *, int *, int *,
        int *, int *, int *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetPooling2dDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        poolingDesc, mode, maxpoolingNanOpt, windowHeight, windowWidth, verticalPadding, horizontalPadding,
        verticalStride, horizontalStride);
}

static cudnnStatus_t cudnnGetPooling2dForwardOutputDim(
    int shim_library, const cudnnPoolingDescriptor_t poolingDesc,
    const cudnnTensorDescriptor_t inputTensorDesc, int *n, int *c, int *h, int *w)
{
    typedef cudnnStatus_t shim_type(
        const cudnnPoolingDescriptor_t, const cudnnTensorDescriptor_t, int *, int *, int *, int *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetPooling2dForwardOutputDim);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(poolingDesc, inputTensorDesc, n, c, h, w);
}

static cudnnStatus_t cudnnGetPoolingNdDescriptor(
    int shim_library, const cudnnPoolingDescriptor_t poolingDesc, int nbDimsRequested,
    cudnnPoolingMode_t *mode, cudnnNanPropagation_t *maxpoolingNanOpt, int *nbDims, int windowDimA[],
    int paddingA[], int strideA[])
{
    typedef cudnnStatus_t shim_type(
        const cudnnPoolingDescriptor_t, int, cudnnPoolingMode_t *, cudnnNanPropagation_t *, int *, int [],
        int [], int []);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetPoolingNdDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        poolingDesc, nbDimsRequested, mode, maxpoolingNanOpt, nbDims, windowDimA, paddingA, strideA);
}

static cudnnStatus_t cudnnGetPoolingNdForwardOutputDim(
    int shim_library, const cudnnPoolingDescriptor_t poolingDesc,
    const cudnnTensorDescriptor_t inputTensorDesc, int nbDims, int outputTensorDimA[])
{
    typedef cudnnStatus_t shim_type(
        const cudnnPoolingDescriptor_t, const cudnnTensorDescriptor_t, int, int []);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetPoolingNdForwardOutputDim);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(poolingDesc, inputTensorDesc, nbDims, outputTensorDimA);
}

static cudnnStatus_t cudnnGetProperty(int shim_library, libraryPropertyType type, int *value)
{
    typedef cudnnStatus_t shim_type(libraryPropertyType, int *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetProperty);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(type, value);
}

static cudnnStatus_t cudnnGetRNNBackwardDataAlgorithmMaxCount(
    int shim_library, cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc, int *count)
{
    typedef cudnnStatus_t shim_type(cudnnHandle_t, const cudnnRNNDescriptor_t, int *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetRNNBackwardDataAlgorithmMaxCount);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, rnnDesc, count);
}

static cudnnStatus_t cudnnGetRNNBackwardWeightsAlgorithmMaxCount(
    int shim_library, cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc, int *count)
{
    typedef cudnnStatus_t shim_type(cudnnHandle_t, const cudnnRNNDescriptor_t, int *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetRNNBackwardWeightsAlgorithmMaxCount);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, rnnDesc, count);
}

static cudnnStatus_t cudnnGetRNNBiasMode(
    int shim_library, cudnnRNNDescriptor_t rnnDesc, cudnnRNNBiasMode_t *biasMode)
{
    typedef cudnnStatus_t shim_type(cudnnRNNDescriptor_t, cudnnRNNBiasMode_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetRNNBiasMode);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(rnnDesc, biasMode);
}

static cudnnStatus_t cudnnGetRNNDataDescriptor(
    int shim_library, cudnnRNNDataDescriptor_t rnnDataDesc, cudnnDataType_t *dataType,
    cudnnRNNDataLayout_t *layout, int *maxSeqLength, int *batchSize, int *vectorSize,
    int arrayLengthRequested, int seqLengthArray[], void *paddingFill)
{
    typedef cudnnStatus_t shim_type(
        cudnnRNNDataDescriptor_t, cudnnDataType_t *, cudnnRNNDataLayout_t *, int *, int *, int *, int, int [],
        void *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetRNNDataDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        rnnDataDesc, dataType, layout, maxSeqLength, batchSize, vectorSize, arrayLengthRequested,
        seqLengthArray, paddingFill);
}

static cudnnStatus_t cudnnGetRNNDescriptor(
    int shim_library, cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int *hiddenSize, int *numLayers,
    cudnnDropoutDescriptor_t *dropoutDesc, cudnnRNNInputMode_t *inputMode, cudnnDirectionMode_t *direction,
    cudnnRNNMode_t *mode, cudnnRNNAlgo_t *algo, cudnnDataType_t *mathPrec)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, cudnnRNNDescriptor_t, int *, int *, cudnnDropoutDescriptor_t *, cudnnRNNInputMode_t *,
        cudnnDirectionMode_t *, cudnnRNNMode_t *, cudnnRNNAlgo_t *, cudnnDataType_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetRNNDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, rnnDesc, hiddenSize, numLayers, dropoutDesc, inputMode, direction, mode, algo, mathPrec);
}

static cudnnStatus_t cudnnGetRNNDescriptor_v6(
    int shim_library, cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int *hiddenSize, int *numLayers,
    cudnnDropoutDescriptor_t *dropoutDesc, cudnnRNNInputMode_t *inputMode, cudnnDirectionMode_t *direction,
    cudnnRNNMode_t *cellMode, cudnnRNNAlgo_t *algo, cudnnDataType_t *mathPrec)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, cudnnRNNDescriptor_t, int *, int *, cudnnDropoutDescriptor_t *, cudnnRNNInputMode_t *,
        cudnnDirectionMode_t *, cudnnRNNMode_t *, cudnnRNNAlgo_t *, cudnnDataType_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetRNNDescriptor_v6);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, rnnDesc, hiddenSize, numLayers, dropoutDesc, inputMode, direction, cellMode, algo, mathPrec);
}

static cudnnStatus_t cudnnGetRNNDescriptor_v8(
    int shim_library, cudnnRNNDescriptor_t rnnDesc, cudnnRNNAlgo_t *algo, cudnnRNNMode_t *cellMode,
    cudnnRNNBiasMode_t *biasMode, cudnnDirectionMode_t *dirMode, cudnnRNNInputMode_t *inputMode,
    cudnnDataType_t *dataType, cudnnDataType_t *mathPrec, cudnnMathType_t *mathType, int32_t *inputSize,
    int32_t *hiddenSize, int32_t *projSize, int32_t *numLayers, cudnnDropoutDescriptor_t *dropoutDesc,
    uint32_t *auxFlags)
{
    typedef cudnnStatus_t shim_type(
        cudnnRNNDescriptor_t, cudnnRNNAlgo_t *, cudnnRNNMode_t *, cudnnRNNBiasMode_t *,
        cudnnDirectionMode_t *, cudnnRNNInputMode_t *, cudnnDataType_t *, cudnnDataType_t *,
        cudnnMathType_t *, int32_t *, int32_t *, int32_t *, int32_t *, cudnnDropoutDescriptor_t *,
        uint32_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetRNNDescriptor_v8);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        rnnDesc, algo, cellMode, biasMode, dirMode, inputMode, dataType, mathPrec, mathType, inputSize,
        hiddenSize, projSize, numLayers, dropoutDesc, auxFlags);
}

static cudnnStatus_t cudnnGetRNNForwardInferenceAlgorithmMaxCount(
    int shim_library, cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc, int *count)
{
    typedef cudnnStatus_t shim_type(cudnnHandle_t, const cudnnRNNDescriptor_t, int *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetRNNForwardInferenceAlgorithmMaxCount);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, rnnDesc, count);
}

static cudnnStatus_t cudnnGetRNNForwardTrainingAlgorithmMaxCount(
    int shim_library, cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc, int *count)
{
    typedef cudnnStatus_t shim_type(cudnnHandle_t, const cudnnRNNDescriptor_t, int *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetRNNForwardTrainingAlgorithmMaxCount);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, rnnDesc, count);
}

static cudnnStatus_t cudnnGetRNNLinLayerBiasParams(
    int shim_library, cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc, const int pseudoLayer,
    const cudnnTensorDescriptor_t xDesc, const cudnnFilterDescriptor_t wDesc, const void *w,
    const int linLayerID, cudnnFilterDescriptor_t linLayerBiasDesc, void **linLayerBias)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const cudnnRNNDescriptor_t, const int, const cudnnTensorDescriptor_t,
        const cudnnFilterDescriptor_t, const void *, const int, cudnnFilterDescriptor_t, void **);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetRNNLinLayerBiasParams);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, rnnDesc, pseudoLayer, xDesc, wDesc, w, linLayerID, linLayerBiasDesc, linLayerBias);
}

static cudnnStatus_t cudnnGetRNNLinLayerMatrixParams(
    int shim_library, cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc, const int pseudoLayer,
    const cudnnTensorDescriptor_t xDesc, const cudnnFilterDescriptor_t wDesc, const void *w,
    const int linLayerID, cudnnFilterDescriptor_t linLayerMatDesc, void **linLayerMat)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const cudnnRNNDescriptor_t, const int, const cudnnTensorDescriptor_t,
        const cudnnFilterDescriptor_t, const void *, const int, cudnnFilterDescriptor_t, void **);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetRNNLinLayerMatrixParams);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, rnnDesc, pseudoLayer, xDesc, wDesc, w, linLayerID, linLayerMatDesc, linLayerMat);
}

static cudnnStatus_t cudnnGetRNNMatrixMathType(
    int shim_library, cudnnRNNDescriptor_t rnnDesc, cudnnMathType_t *mType)
{
    typedef cudnnStatus_t shim_type(cudnnRNNDescriptor_t, cudnnMathType_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetRNNMatrixMathType);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(rnnDesc, mType);
}

static cudnnStatus_t cudnnGetRNNPaddingMode_7_6_5(
    int shim_library, cudnnRNNDescriptor_t rnnDesc, cudnnRNNPaddingMode_t_7_6_5 *paddingMode)
{
    typedef cudnnStatus_t shim_type(cudnnRNNDescriptor_t, cudnnRNNPaddingMode_t_7_6_5 *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetRNNPaddingMode);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(rnnDesc, paddingMode);
}

static cudnnStatus_t cudnnGetRNNPaddingMode(
    int shim_library, cudnnRNNDescriptor_t rnnDesc, unsigned int *paddingMode)
{
    typedef cudnnStatus_t shim_type(cudnnRNNDescriptor_t, unsigned int *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetRNNPaddingMode);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(rnnDesc, paddingMode);
}

static cudnnStatus_t cudnnGetRNNParamsSize(
    int shim_library, cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc,
    const cudnnTensorDescriptor_t xDesc, size_t *sizeInBytes, cudnnDataType_t dataType)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const cudnnRNNDescriptor_t, const cudnnTensorDescriptor_t, size_t *, cudnnDataType_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetRNNParamsSize);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, rnnDesc, xDesc, sizeInBytes, dataType);
}

static cudnnStatus_t cudnnGetRNNProjectionLayers(
    int shim_library, cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc, int *recProjSize,
    int *outProjSize)
{
    typedef cudnnStatus_t shim_type(cudnnHandle_t, const cudnnRNNDescriptor_t, int *, int *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetRNNProjectionLayers);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, rnnDesc, recProjSize, outProjSize);
}

static cudnnStatus_t cudnnGetRNNTempSpaceSizes(
    int shim_library, cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, cudnnForwardMode_t fwdMode,
    cudnnRNNDataDescriptor_t xDesc, size_t *workSpaceSize, size_t *reserveSpaceSize)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, cudnnRNNDescriptor_t, cudnnForwardMode_t, cudnnRNNDataDescriptor_t, size_t *,
        size_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetRNNTempSpaceSizes);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, rnnDesc, fwdMode, xDesc, workSpaceSize, reserveSpaceSize);
}

static cudnnStatus_t cudnnGetRNNTrainingReserveSize(
    int shim_library, cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc, const int seqLength,
    const cudnnTensorDescriptor_t *xDesc, size_t *sizeInBytes)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const cudnnRNNDescriptor_t, const int, const cudnnTensorDescriptor_t *, size_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetRNNTrainingReserveSize);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, rnnDesc, seqLength, xDesc, sizeInBytes);
}

static cudnnStatus_t cudnnGetRNNWeightParams(
    int shim_library, cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int32_t pseudoLayer,
    size_t weightSpaceSize, const void *weightSpace, int32_t linLayerID, cudnnTensorDescriptor_t mDesc,
    void **mAddr, cudnnTensorDescriptor_t bDesc, void **bAddr)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, cudnnRNNDescriptor_t, int32_t, size_t, const void *, int32_t, cudnnTensorDescriptor_t,
        void **, cudnnTensorDescriptor_t, void **);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetRNNWeightParams);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, rnnDesc, pseudoLayer, weightSpaceSize, weightSpace, linLayerID, mDesc, mAddr, bDesc, bAddr);
}

static cudnnStatus_t cudnnGetRNNWeightSpaceSize(
    int shim_library, cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, size_t *weightSpaceSize)
{
    typedef cudnnStatus_t shim_type(cudnnHandle_t, cudnnRNNDescriptor_t, size_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetRNNWeightSpaceSize);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, rnnDesc, weightSpaceSize);
}

static cudnnStatus_t cudnnGetRNNWorkspaceSize(
    int shim_library, cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc, const int seqLength,
    const cudnnTensorDescriptor_t *xDesc, size_t *sizeInBytes)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const cudnnRNNDescriptor_t, const int, const cudnnTensorDescriptor_t *, size_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetRNNWorkspaceSize);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, rnnDesc, seqLength, xDesc, sizeInBytes);
}

static cudnnStatus_t cudnnGetReduceTensorDescriptor(
    int shim_library, const cudnnReduceTensorDescriptor_t reduceTensorDesc,
    cudnnReduceTensorOp_t *reduceTensorOp, cudnnDataType_t *reduceTensorCompType,
    cudnnNanPropagation_t *reduceTensorNanOpt, cudnnReduceTensorIndices_t *reduceTensorIndices,
    cudnnIndicesType_t *reduceTensorIndicesType)
{
    typedef cudnnStatus_t shim_type(
        const cudnnReduceTensorDescriptor_t, cudnnReduceTensorOp_t *, cudnnDataType_t *,
        cudnnNanPropagation_t *, cudnnReduceTensorIndices_t *, cudnnIndicesType_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetReduceTensorDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        reduceTensorDesc, reduceTensorOp, reduceTensorCompType, reduceTensorNanOpt, reduceTensorIndices,
        reduceTensorIndicesType);
}

static cudnnStatus_t cudnnGetReductionIndicesSize(
    int shim_library, cudnnHandle_t handle, const cudnnReduceTensorDescriptor_t reduceTensorDesc,
    const cudnnTensorDescriptor_t aDesc, const cudnnTensorDescriptor_t cDesc, size_t *sizeInBytes)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const cudnnReduceTensorDescriptor_t, const cudnnTensorDescriptor_t,
        const cudnnTensorDescriptor_t, size_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetReductionIndicesSize);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, reduceTensorDesc, aDesc, cDesc, sizeInBytes);
}

static cudnnStatus_t cudnnGetReductionWorkspaceSize(
    int shim_library, cudnnHandle_t handle, const cudnnReduceTensorDescriptor_t reduceTensorDesc,
    const cudnnTensorDescriptor_t aDesc, const cudnnTensorDescriptor_t cDesc, size_t *sizeInBytes)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const cudnnReduceTensorDescriptor_t, const cudnnTensorDescriptor_t,
        const cudnnTensorDescriptor_t, size_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetReductionWorkspaceSize);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, reduceTensorDesc, aDesc, cDesc, sizeInBytes);
}

static cudnnStatus_t cudnnGetSeqDataDescriptor(
    int shim_library, const cudnnSeqDataDescriptor_t seqDataDesc, cudnnDataType_t *dataType, int *nbDims,
    int nbDimsRequested, int dimA[], cudnnSeqDataAxis_t axes[], size_t *seqLengthArraySize,
    size_t seqLengthSizeRequested, int seqLengthArray[], void *paddingFill)
{
    typedef cudnnStatus_t shim_type(
        const cudnnSeqDataDescriptor_t, cudnnDataType_t *, int *, int, int [], cudnnSeqDataAxis_t [],
        size_t *, size_t, int [], void *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetSeqDataDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        seqDataDesc, dataType, nbDims, nbDimsRequested, dimA, axes, seqLengthArraySize,
        seqLengthSizeRequested, seqLengthArray, paddingFill);
}

static cudnnStatus_t cudnnGetStream(int shim_library, cudnnHandle_t handle, cudaStream_t *streamId)
{
    typedef cudnnStatus_t shim_type(cudnnHandle_t, cudaStream_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetStream);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, streamId);
}

static cudnnStatus_t cudnnGetTensor4dDescriptor(
    int shim_library, const cudnnTensorDescriptor_t tensorDesc, cudnnDataType_t *dataType, int *n, int *c,
    int *h, int *w, int *nStride, int *cStride, int *hStride, int *wStride)
{
    typedef cudnnStatus_t shim_type(
        const cudnnTensorDescriptor_t, cudnnDataType_t *, int *, int *, int *, int *, int *, int *, int *,
        int *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetTensor4dDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(tensorDesc, dataType, n, c, h, w, nStride, cStride, hStride, wStride);
}

static cudnnStatus_t cudnnGetTensorNdDescriptor(
    int shim_library, const cudnnTensorDescriptor_t tensorDesc, int nbDimsRequested,
    cudnnDataType_t *dataType, int *nbDims, int dimA[], int strideA[])
{
    typedef cudnnStatus_t shim_type(
        const cudnnTensorDescriptor_t, int, cudnnDataType_t *, int *, int [], int []);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetTensorNdDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(tensorDesc, nbDimsRequested, dataType, nbDims, dimA, strideA);
}

static cudnnStatus_t cudnnGetTensorSizeInBytes(
    int shim_library, const cudnnTensorDescriptor_t tensorDesc, size_t *size)
{
    typedef cudnnStatus_t shim_type(const cudnnTensorDescriptor_t, size_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetTensorSizeInBytes);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(tensorDesc, size);
}

static cudnnStatus_t cudnnGetTensorTransformDescriptor(
    int shim_library, cudnnTensorTransformDescriptor_t transformDesc, uint32_t nbDimsRequested,
    cudnnTensorFormat_t *destFormat, int32_t padBeforeA[], int32_t padAfterA[], uint32_t foldA[],
    cudnnFoldingDirection_t *direction)
{
    typedef cudnnStatus_t shim_type(
        cudnnTensorTransformDescriptor_t, uint32_t, cudnnTensorFormat_t *, int32_t [], int32_t [],
        uint32_t [], cudnnFoldingDirection_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetTensorTransformDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(transformDesc, nbDimsRequested, destFormat, padBeforeA, padAfterA, foldA, direction);
}

static size_t cudnnGetVersion(int shim_library)
{
    typedef size_t shim_type(void);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGetVersion);
    if (!shim_target)
        return (size_t){0};
    return shim_target();
}

static cudnnStatus_t cudnnGnnAggHgBasisPostBackward(
    int shim_library, cudaStream_t stream, const cudnnGnnCscGraph_t *graph, const int32_t *edgeTypes,
    int nEdgeTypes, const float *gradOutput, const float *srcFeatures, const float *weightsComb,
    float *gradSrcFeatures, float *gradWeights, int dim, int nBases, int concatOwn, int normByEdgeType)
{
    typedef cudnnStatus_t shim_type(
        cudaStream_t, const cudnnGnnCscGraph_t *, const int32_t *, int, const float *, const float *,
        const float *, float *, float *, int, int, int, int);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGnnAggHgBasisPostBackward);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        stream, graph, edgeTypes, nEdgeTypes, gradOutput, srcFeatures, weightsComb, gradSrcFeatures,
        gradWeights, dim, nBases, concatOwn, normByEdgeType);
}

static cudnnStatus_t cudnnGnnAggHgBasisPostForward(
    int shim_library, cudaStream_t stream, const cudnnGnnCscGraph_t *graph, const int32_t *edgeTypes,
    int nEdgeTypes, const float *srcFeatures, const float *weightsComb, float *output, int dim, int nBases,
    int concatOwn, int normByEdgeType)
{
    typedef cudnnStatus_t shim_type(
        cudaStream_t, const cudnnGnnCscGraph_t *, const int32_t *, int, const float *, const float *, float *,
        int, int, int, int);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGnnAggHgBasisPostForward);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        stream, graph, edgeTypes, nEdgeTypes, srcFeatures, weightsComb, output, dim, nBases, concatOwn,
        normByEdgeType);
}

static cudnnStatus_t cudnnGnnAggSimpleBackward_9_26_0(
    int shim_library, cudaStream_t stream, const cudnnGnnCscGraph_t_9_26_0 *graph, const void *gradOutput,
    const void *outPositions, void *gradNodeFeatures, void *gradEdgeFeatures, void *gradConcatFeatures,
    int nodeFeatDim, int edgeFeatDim, int concatFeatDim, cudnnDataType_t dataType, cudnnGnnAggOp_t aggOp)
{
    typedef cudnnStatus_t shim_type(
        cudaStream_t, const cudnnGnnCscGraph_t_9_26_0 *, const void *, const void *, void *, void *, void *,
        int, int, int, cudnnDataType_t, cudnnGnnAggOp_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGnnAggSimpleBackward);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        stream, graph, gradOutput, outPositions, gradNodeFeatures, gradEdgeFeatures, gradConcatFeatures,
        nodeFeatDim, edgeFeatDim, concatFeatDim, dataType, aggOp);
}

static cudnnStatus_t cudnnGnnAggSimpleBackward(
    int shim_library, cudaStream_t stream, const cudnnGnnCscGraph_t *graph, const void *gradOutput,
    const void *outPositions, void *gradNodeFeatures, void *gradEdgeFeatures, void *gradConcatFeatures,
    int nodeFeatDim, int edgeFeatDim, int concatFeatDim, cudnnDataType_t dataType, cudnnGnnAggOp_t aggOp)
{
    typedef cudnnStatus_t shim_type(
        cudaStream_t, const cudnnGnnCscGraph_t *, const void *, const void *, void *, void *, void *, int,
        int, int, cudnnDataType_t, cudnnGnnAggOp_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGnnAggSimpleBackward);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        stream, graph, gradOutput, outPositions, gradNodeFeatures, gradEdgeFeatures, gradConcatFeatures,
        nodeFeatDim, edgeFeatDim, concatFeatDim, dataType, aggOp);
}

static cudnnStatus_t cudnnGnnAggSimpleForward_9_26_0(
    int shim_library, cudaStream_t stream, const cudnnGnnCscGraph_t_9_26_0 *graph, const void *nodeFeatures,
    const void *edgeFeatures, const void *concatFeatures, void *output, void *outPositions, int nodeFeatDim,
    int edgeFeatDim, int concatFeatDim, cudnnDataType_t dataType, cudnnGnnAggOp_t aggOp)
{
    typedef cudnnStatus_t shim_type(
        cudaStream_t, const cudnnGnnCscGraph_t_9_26_0 *, const void *, const void *, const void *, void *,
        void *, int, int, int, cudnnDataType_t, cudnnGnnAggOp_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGnnAggSimpleForward);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        stream, graph, nodeFeatures, edgeFeatures, concatFeatures, output, outPositions, nodeFeatDim,
        edgeFeatDim, concatFeatDim, dataType, aggOp);
}

static cudnnStatus_t cudnnGnnAggSimpleForward(
    int shim_library, cudaStream_t stream, const cudnnGnnCscGraph_t *graph, const void *nodeFeatures,
    const void *edgeFeatures, const void *concatFeatures, void *output, void *outPositions, int nodeFeatDim,
    int edgeFeatDim, int concatFeatDim, cudnnDataType_t dataType, cudnnGnnAggOp_t aggOp)
{
    typedef cudnnStatus_t shim_type(
        cudaStream_t, const cudnnGnnCscGraph_t *, const void *, const void *, const void *, void *, void *,
        int, int, int, cudnnDataType_t, cudnnGnnAggOp_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGnnAggSimpleForward);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        stream, graph, nodeFeatures, edgeFeatures, concatFeatures, output, outPositions, nodeFeatDim,
        edgeFeatDim, concatFeatDim, dataType, aggOp);
}

static cudnnStatus_t cudnnGnnMhaGatBackward(
    int shim_library, cudaStream_t stream, const cudnnGnnCscGraph_t *graph, const void *gradOut,
    const void *srcFeatures, const void *dstFeatures, const void *edgeFeatures, const void *attnWeights,
    const void *smScores, const float *dropoutMask, const float *gradAttention, void *gradSrcFeatures,
    void *gradDstFeatures, void *gradEdgeFeatures, void *gradWeights, void *gradSmScores,
    void *gradWspaceFeat, void *gradWspaceWeights, int dimNode, int dimEdge,
    const cudnnGnnMhaParams_t *params, cudnnDataType_t dataType, cudnnDataType_t gradDataType,
    cudnnDataType_t gradWeightType)
{
    typedef cudnnStatus_t shim_type(
        cudaStream_t, const cudnnGnnCscGraph_t *, const void *, const void *, const void *, const void *,
        const void *, const void *, const float *, const float *, void *, void *, void *, void *, void *,
        void *, void *, int, int, const cudnnGnnMhaParams_t *, cudnnDataType_t, cudnnDataType_t,
        cudnnDataType_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGnnMhaGatBackward);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        stream, graph, gradOut, srcFeatures, dstFeatures, edgeFeatures, attnWeights, smScores, dropoutMask,
        gradAttention, gradSrcFeatures, gradDstFeatures, gradEdgeFeatures, gradWeights, gradSmScores,
        gradWspaceFeat, gradWspaceWeights, dimNode, dimEdge, params, dataType, gradDataType, gradWeightType);
}

static cudnnStatus_t cudnnGnnMhaGatForward(
    int shim_library, cudaStream_t stream, const cudnnGnnCscGraph_t *graph, const void *srcFeatures,
    const void *dstFeatures, const void *edgeFeatures, const void *attnWeights, const float *dropoutMask,
    void *output, void *smScores, int dimNode, int dimEdge, const cudnnGnnMhaParams_t *params,
    cudnnDataType_t dataType)
{
    typedef cudnnStatus_t shim_type(
        cudaStream_t, const cudnnGnnCscGraph_t *, const void *, const void *, const void *, const void *,
        const float *, void *, void *, int, int, const cudnnGnnMhaParams_t *, cudnnDataType_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGnnMhaGatForward);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        stream, graph, srcFeatures, dstFeatures, edgeFeatures, attnWeights, dropoutMask, output, smScores,
        dimNode, dimEdge, params, dataType);
}

static cudnnStatus_t cudnnGnnMhaGatV2Backward(
    int shim_library, cudaStream_t stream, const cudnnGnnCscGraph_t *graph, const void *gradOut,
    const void *srcFeatures, const void *dstFeatures, const void *edgeFeatures, const void *attnWeights,
    const void *smScores, const void *actScores, const float *dropoutMask, const float *gradAttention,
    void *gradSrcFeatures, void *gradDstFeatures, void *gradEdgeFeatures, void *gradWeights,
    void *gradSmScores, void *gradWspaceFeat, void *gradWspaceWeights, int dimNode,
    const cudnnGnnMhaParams_t *params, cudnnDataType_t dataType, cudnnDataType_t gradType)
{
    typedef cudnnStatus_t shim_type(
        cudaStream_t, const cudnnGnnCscGraph_t *, const void *, const void *, const void *, const void *,
        const void *, const void *, const void *, const float *, const float *, void *, void *, void *,
        void *, void *, void *, void *, int, const cudnnGnnMhaParams_t *, cudnnDataType_t, cudnnDataType_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGnnMhaGatV2Backward);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        stream, graph, gradOut, srcFeatures, dstFeatures, edgeFeatures, attnWeights, smScores, actScores,
        dropoutMask, gradAttention, gradSrcFeatures, gradDstFeatures, gradEdgeFeatures, gradWeights,
        gradSmScores, gradWspaceFeat, gradWspaceWeights, dimNode, params, dataType, gradType);
}

static cudnnStatus_t cudnnGnnMhaGatV2Forward(
    int shim_library, cudaStream_t stream, const cudnnGnnCscGraph_t *graph, const void *srcFeatures,
    const void *dstFeatures, const void *edgeFeatures, const void *attnWeights, const float *dropoutMask,
    void *output, void *smScores, void *actScores, int dimNode, const cudnnGnnMhaParams_t *params,
    cudnnDataType_t dataType)
{
    typedef cudnnStatus_t shim_type(
        cudaStream_t, const cudnnGnnCscGraph_t *, const void *, const void *, const void *, const void *,
        const float *, void *, void *, void *, int, const cudnnGnnMhaParams_t *, cudnnDataType_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGnnMhaGatV2Forward);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        stream, graph, srcFeatures, dstFeatures, edgeFeatures, attnWeights, dropoutMask, output, smScores,
        actScores, dimNode, params, dataType);
}

static cudnnStatus_t cudnnGnnMhaSimpleBackward(
    int shim_library, cudaStream_t stream, const cudnnGnnCscGraph_t *graph, const void *gradOutput,
    const void *keyFeatures, const void *queryFeatures, const void *valueFeatures, const void *edgeFeatures,
    const float *scoreWeight, const void *smScores, const float *dropoutMask, const float *gradAttention,
    void *gradKeyFeatures, void *gradQueryFeatures, void *gradValueFeatures, void *gradEdgeFeatures,
    void *gradWorkspace, void *gradSmScores, void *gradScoreBias, void *gradScoreWeight, int dimNode,
    int normByDim, const cudnnGnnMhaParams_t *params, cudnnDataType_t dataType, cudnnDataType_t gradType)
{
    typedef cudnnStatus_t shim_type(
        cudaStream_t, const cudnnGnnCscGraph_t *, const void *, const void *, const void *, const void *,
        const void *, const float *, const void *, const float *, const float *, void *, void *, void *,
        void *, void *, void *, void *, void *, int, int, const cudnnGnnMhaParams_t *, cudnnDataType_t,
        cudnnDataType_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGnnMhaSimpleBackward);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        stream, graph, gradOutput, keyFeatures, queryFeatures, valueFeatures, edgeFeatures, scoreWeight,
        smScores, dropoutMask, gradAttention, gradKeyFeatures, gradQueryFeatures, gradValueFeatures,
        gradEdgeFeatures, gradWorkspace, gradSmScores, gradScoreBias, gradScoreWeight, dimNode, normByDim,
        params, dataType, gradType);
}

static cudnnStatus_t cudnnGnnMhaSimpleForward(
    int shim_library, cudaStream_t stream, const cudnnGnnCscGraph_t *graph, const void *keyFeatures,
    const void *queryFeatures, const void *valueFeatures, const void *edgeFeatures, const float *scoreBias,
    const float *scoreWeight, const float *dropoutMask, void *output, void *smScores, int dimNode,
    int normByDim, const cudnnGnnMhaParams_t *params, cudnnDataType_t dataType)
{
    typedef cudnnStatus_t shim_type(
        cudaStream_t, const cudnnGnnCscGraph_t *, const void *, const void *, const void *, const void *,
        const float *, const float *, const float *, void *, void *, int, int, const cudnnGnnMhaParams_t *,
        cudnnDataType_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGnnMhaSimpleForward);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        stream, graph, keyFeatures, queryFeatures, valueFeatures, edgeFeatures, scoreBias, scoreWeight,
        dropoutMask, output, smScores, dimNode, normByDim, params, dataType);
}

static cudnnStatus_t cudnnGraphVersionCheck(int shim_library)
{
    typedef cudnnStatus_t shim_type(void);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnGraphVersionCheck);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target();
}

static cudnnStatus_t cudnnIm2Col(
    int shim_library, cudnnHandle_t handle, const cudnnTensorDescriptor_t xDesc, const void *x,
    const cudnnFilterDescriptor_t wDesc, const cudnnConvolutionDescriptor_t convDesc, void *colBuffer)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const cudnnTensorDescriptor_t, const void *, const cudnnFilterDescriptor_t,
        const cudnnConvolutionDescriptor_t, void *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnIm2Col);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, xDesc, x, wDesc, convDesc, colBuffer);
}

static cudnnStatus_t cudnnInitTransformDest(
    int shim_library, const cudnnTensorTransformDescriptor_t transformDesc,
    const cudnnTensorDescriptor_t srcDesc, cudnnTensorDescriptor_t destDesc, size_t *destSizeInBytes)
{
    typedef cudnnStatus_t shim_type(
        const cudnnTensorTransformDescriptor_t, const cudnnTensorDescriptor_t, cudnnTensorDescriptor_t,
        size_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnInitTransformDest);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(transformDesc, srcDesc, destDesc, destSizeInBytes);
}

static cudnnStatus_t cudnnLRNCrossChannelBackward(
    int shim_library, cudnnHandle_t handle, cudnnLRNDescriptor_t normDesc, cudnnLRNMode_t lrnMode,
    const void *alpha, const cudnnTensorDescriptor_t yDesc, const void *y,
    const cudnnTensorDescriptor_t dyDesc, const void *dy, const cudnnTensorDescriptor_t xDesc, const void *x,
    const void *beta, const cudnnTensorDescriptor_t dxDesc, void *dx)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, cudnnLRNDescriptor_t, cudnnLRNMode_t, const void *, const cudnnTensorDescriptor_t,
        const void *, const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t,
        const void *, const void *, const cudnnTensorDescriptor_t, void *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnLRNCrossChannelBackward);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, normDesc, lrnMode, alpha, yDesc, y, dyDesc, dy, xDesc, x, beta, dxDesc, dx);
}

static cudnnStatus_t cudnnLRNCrossChannelForward(
    int shim_library, cudnnHandle_t handle, cudnnLRNDescriptor_t normDesc, cudnnLRNMode_t lrnMode,
    const void *alpha, const cudnnTensorDescriptor_t xDesc, const void *x, const void *beta,
    const cudnnTensorDescriptor_t yDesc, void *y)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, cudnnLRNDescriptor_t, cudnnLRNMode_t, const void *, const cudnnTensorDescriptor_t,
        const void *, const void *, const cudnnTensorDescriptor_t, void *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnLRNCrossChannelForward);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, normDesc, lrnMode, alpha, xDesc, x, beta, yDesc, y);
}

static cudnnStatus_t cudnnLongFFTCausalConv1dBackward(
    int shim_library, cudaStream_t stream, const void *dy, void *dx, void *dweight, int batch, int dim,
    int seqLen, int kernelSize, cudnnDataType_t dataType, void *workspace, size_t workspaceSizeInBytes,
    void *reserveSpace, size_t reserveSpaceSizeInBytes)
{
    typedef cudnnStatus_t shim_type(
        cudaStream_t, const void *, void *, void *, int, int, int, int, cudnnDataType_t, void *, size_t,
        void *, size_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnLongFFTCausalConv1dBackward);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        stream, dy, dx, dweight, batch, dim, seqLen, kernelSize, dataType, workspace, workspaceSizeInBytes,
        reserveSpace, reserveSpaceSizeInBytes);
}

static cudnnStatus_t cudnnLongFFTCausalConv1dForward(
    int shim_library, cudaStream_t stream, const void *x, const void *weight, void *y, int batch, int dim,
    int seqLen, int kernelSize, cudnnDataType_t dataType, void *workspace, size_t workspaceSizeInBytes,
    void *reserveSpace, size_t reserveSpaceSizeInBytes)
{
    typedef cudnnStatus_t shim_type(
        cudaStream_t, const void *, const void *, void *, int, int, int, int, cudnnDataType_t, void *, size_t,
        void *, size_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnLongFFTCausalConv1dForward);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        stream, x, weight, y, batch, dim, seqLen, kernelSize, dataType, workspace, workspaceSizeInBytes,
        reserveSpace, reserveSpaceSizeInBytes);
}

static cudnnStatus_t cudnnLongFFTCausalConv1dGetBufferSizes(
    int shim_library, int batch, int dim, int seqLen, int kernelSize, cudnnDataType_t dataType,
    size_t *workspaceSizeInBytes, size_t *reserveSpaceSizeInBytes)
{
    typedef cudnnStatus_t shim_type(int, int, int, int, cudnnDataType_t, size_t *, size_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnLongFFTCausalConv1dGetBufferSizes);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        batch, dim, seqLen, kernelSize, dataType, workspaceSizeInBytes, reserveSpaceSizeInBytes);
}

static cudnnStatus_t cudnnMakeFusedOpsPlan(
    int shim_library, cudnnHandle_t handle, cudnnFusedOpsPlan_t plan,
    const cudnnFusedOpsConstParamPack_t constPack, size_t *workspaceSizeInBytes)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, cudnnFusedOpsPlan_t, const cudnnFusedOpsConstParamPack_t, size_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnMakeFusedOpsPlan);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, plan, constPack, workspaceSizeInBytes);
}

static cudnnStatus_t cudnnMultiHeadAttnBackwardData(
    int shim_library, cudnnHandle_t handle, const cudnnAttnDescriptor_t attnDesc, const int loWinIdx[],
    const int hiWinIdx[], const int devSeqLengthsDQDO[], const int devSeqLengthsDKDV[],
    const cudnnSeqDataDescriptor_t doDesc, const void *dout, const cudnnSeqDataDescriptor_t dqDesc,
    void *dqueries, const void *queries, const cudnnSeqDataDescriptor_t dkDesc, void *dkeys, const void *keys,
    const cudnnSeqDataDescriptor_t dvDesc, void *dvalues, const void *values, size_t weightSizeInBytes,
    const void *weights, size_t workSpaceSizeInBytes, void *workSpace, size_t reserveSpaceSizeInBytes,
    void *reserveSpace)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const cudnnAttnDescriptor_t, const int [], const int [], const int [], const int [],
        const cudnnSeqDataDescriptor_t, const void *, const cudnnSeqDataDescriptor_t, void *, const void *,
        const cudnnSeqDataDescriptor_t, void *, const void *, const cudnnSeqDataDescriptor_t, void *,
        const void *, size_t, const void *, size_t, void *, size_t, void *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnMultiHeadAttnBackwardData);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, attnDesc, loWinIdx, hiWinIdx, devSeqLengthsDQDO, devSeqLengthsDKDV, doDesc, dout, dqDesc,
        dqueries, queries, dkDesc, dkeys, keys, dvDesc, dvalues, values, weightSizeInBytes, weights,
        workSpaceSizeInBytes, workSpace, reserveSpaceSizeInBytes, reserveSpace);
}

static cudnnStatus_t cudnnMultiHeadAttnBackwardWeights(
    int shim_library, cudnnHandle_t handle, const cudnnAttnDescriptor_t attnDesc, cudnnWgradMode_t addGrad,
    const cudnnSeqDataDescriptor_t qDesc, const void *queries, const cudnnSeqDataDescriptor_t kDesc,
    const void *keys, const cudnnSeqDataDescriptor_t vDesc, const void *values,
    const cudnnSeqDataDescriptor_t doDesc, const void *dout, size_t weightSizeInBytes, const void *weights,
    void *dweights, size_t workSpaceSizeInBytes, void *workSpace, size_t reserveSpaceSizeInBytes,
    void *reserveSpace)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const cudnnAttnDescriptor_t, cudnnWgradMode_t, const cudnnSeqDataDescriptor_t,
        const void *, const cudnnSeqDataDescriptor_t, const void *, const cudnnSeqDataDescriptor_t,
        const void *, const cudnnSeqDataDescriptor_t, const void *, size_t, const void *, void *, size_t,
        void *, size_t, void *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnMultiHeadAttnBackwardWeights);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, attnDesc, addGrad, qDesc, queries, kDesc, keys, vDesc, values, doDesc, dout,
        weightSizeInBytes, weights, dweights, workSpaceSizeInBytes, workSpace, reserveSpaceSizeInBytes,
        reserveSpace);
}

static cudnnStatus_t cudnnMultiHeadAttnForward(
    int shim_library, cudnnHandle_t handle, const cudnnAttnDescriptor_t attnDesc, int currIdx,
    const int loWinIdx[], const int hiWinIdx[], const int devSeqLengthsQO[], const int devSeqLengthsKV[],
    const cudnnSeqDataDescriptor_t qDesc, const void *queries, const void *residuals,
    const cudnnSeqDataDescriptor_t kDesc, const void *keys, const cudnnSeqDataDescriptor_t vDesc,
    const void *values, const cudnnSeqDataDescriptor_t oDesc, void *out, size_t weightSizeInBytes,
    const void *weights, size_t workSpaceSizeInBytes, void *workSpace, size_t reserveSpaceSizeInBytes,
    void *reserveSpace)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const cudnnAttnDescriptor_t, int, const int [], const int [], const int [],
        const int [], const cudnnSeqDataDescriptor_t, const void *, const void *,
        const cudnnSeqDataDescriptor_t, const void *, const cudnnSeqDataDescriptor_t, const void *,
        const cudnnSeqDataDescriptor_t, void *, size_t, const void *, size_t, void *, size_t, void *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnMultiHeadAttnForward);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, attnDesc, currIdx, loWinIdx, hiWinIdx, devSeqLengthsQO, devSeqLengthsKV, qDesc, queries,
        residuals, kDesc, keys, vDesc, values, oDesc, out, weightSizeInBytes, weights, workSpaceSizeInBytes,
        workSpace, reserveSpaceSizeInBytes, reserveSpace);
}

static cudnnStatus_t cudnnNormalizationBackward(
    int shim_library, cudnnHandle_t handle, cudnnNormMode_t mode, cudnnNormOps_t normOps,
    cudnnNormAlgo_t algo, const void *alphaDataDiff, const void *betaDataDiff, const void *alphaParamDiff,
    const void *betaParamDiff, const cudnnTensorDescriptor_t xDesc, const void *xData,
    const cudnnTensorDescriptor_t yDesc, const void *yData, const cudnnTensorDescriptor_t dyDesc,
    const void *dyData, const cudnnTensorDescriptor_t dzDesc, void *dzData,
    const cudnnTensorDescriptor_t dxDesc, void *dxData, const cudnnTensorDescriptor_t dNormScaleBiasDesc,
    const void *normScaleData, const void *normBiasData, void *dNormScaleData, void *dNormBiasData,
    double epsilon, const cudnnTensorDescriptor_t normMeanVarDesc, const void *savedMean,
    const void *savedInvVariance, cudnnActivationDescriptor_t activationDesc, void *workSpace,
    size_t workSpaceSizeInBytes, void *reserveSpace, size_t reserveSpaceSizeInBytes, int groupCnt)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, cudnnNormMode_t, cudnnNormOps_t, cudnnNormAlgo_t, const void *, const void *,
        const void *, const void *, const cudnnTensorDescriptor_t, const void *,
        const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
        const cudnnTensorDescriptor_t, void *, const cudnnTensorDescriptor_t, void *,
        const cudnnTensorDescriptor_t, const void *, const void *, void *, void *, double,
        const cudnnTensorDescriptor_t, const void *, const void *, cudnnActivationDescriptor_t, void *,
        size_t, void *, size_t, int);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnNormalizationBackward);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, mode, normOps, algo, alphaDataDiff, betaDataDiff, alphaParamDiff, betaParamDiff, xDesc, xData,
        yDesc, yData, dyDesc, dyData, dzDesc, dzData, dxDesc, dxData, dNormScaleBiasDesc, normScaleData,
        normBiasData, dNormScaleData, dNormBiasData, epsilon, normMeanVarDesc, savedMean, savedInvVariance,
        activationDesc, workSpace, workSpaceSizeInBytes, reserveSpace, reserveSpaceSizeInBytes, groupCnt);
}

static cudnnStatus_t cudnnNormalizationForwardInference(
    int shim_library, cudnnHandle_t handle, cudnnNormMode_t mode, cudnnNormOps_t normOps,
    cudnnNormAlgo_t algo, const void *alpha, const void *beta, const cudnnTensorDescriptor_t xDesc,
    const void *x, const cudnnTensorDescriptor_t normScaleBiasDesc, const void *normScale,
    const void *normBias, const cudnnTensorDescriptor_t normMeanVarDesc, const void *estimatedMean,
    const void *estimatedVariance, const cudnnTensorDescriptor_t zDesc, const void *z,
    cudnnActivationDescriptor_t activationDesc, const cudnnTensorDescriptor_t yDesc, void *y, double epsilon,
    int groupCnt)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, cudnnNormMode_t, cudnnNormOps_t, cudnnNormAlgo_t, const void *, const void *,
        const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
        const void *, const cudnnTensorDescriptor_t, const void *, const void *,
        const cudnnTensorDescriptor_t, const void *, cudnnActivationDescriptor_t,
        const cudnnTensorDescriptor_t, void *, double, int);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnNormalizationForwardInference);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, mode, normOps, algo, alpha, beta, xDesc, x, normScaleBiasDesc, normScale, normBias,
        normMeanVarDesc, estimatedMean, estimatedVariance, zDesc, z, activationDesc, yDesc, y, epsilon,
        groupCnt);
}

static cudnnStatus_t cudnnNormalizationForwardTraining(
    int shim_library, cudnnHandle_t handle, cudnnNormMode_t mode, cudnnNormOps_t normOps,
    cudnnNormAlgo_t algo, const void *alpha, const void *beta, const cudnnTensorDescriptor_t xDesc,
    const void *xData, const cudnnTensorDescriptor_t normScaleBiasDesc, const void *normScale,
    const void *normBias, double exponentialAverageFactor, const cudnnTensorDescriptor_t normMeanVarDesc,
    void *resultRunningMean, void *resultRunningVariance, double epsilon, void *resultSaveMean,
    void *resultSaveInvVariance, cudnnActivationDescriptor_t activationDesc,
    const cudnnTensorDescriptor_t zDesc, const void *zData, const cudnnTensorDescriptor_t yDesc, void *yData,
    void *workspace, size_t workSpaceSizeInBytes, void *reserveSpace, size_t reserveSpaceSizeInBytes,
    int groupCnt)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, cudnnNormMode_t, cudnnNormOps_t, cudnnNormAlgo_t, const void *, const void *,
        const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
        const void *, double, const cudnnTensorDescriptor_t, void *, void *, double, void *, void *,
        cudnnActivationDescriptor_t, const cudnnTensorDescriptor_t, const void *,
        const cudnnTensorDescriptor_t, void *, void *, size_t, void *, size_t, int);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnNormalizationForwardTraining);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, mode, normOps, algo, alpha, beta, xDesc, xData, normScaleBiasDesc, normScale, normBias,
        exponentialAverageFactor, normMeanVarDesc, resultRunningMean, resultRunningVariance, epsilon,
        resultSaveMean, resultSaveInvVariance, activationDesc, zDesc, zData, yDesc, yData, workspace,
        workSpaceSizeInBytes, reserveSpace, reserveSpaceSizeInBytes, groupCnt);
}

static cudnnStatus_t cudnnOpTensor(
    int shim_library, cudnnHandle_t handle, const cudnnOpTensorDescriptor_t opTensorDesc, const void *alpha1,
    const cudnnTensorDescriptor_t aDesc, const void *A, const void *alpha2,
    const cudnnTensorDescriptor_t bDesc, const void *B, const void *beta, const cudnnTensorDescriptor_t cDesc,
    void *C)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const cudnnOpTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t,
        const void *, const void *, const cudnnTensorDescriptor_t, const void *, const void *,
        const cudnnTensorDescriptor_t, void *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnOpTensor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, opTensorDesc, alpha1, aDesc, A, alpha2, bDesc, B, beta, cDesc, C);
}

static cudnnStatus_t cudnnOpsInferVersionCheck(int shim_library)
{
    typedef cudnnStatus_t shim_type(void);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnOpsInferVersionCheck);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target();
}

static cudnnStatus_t cudnnOpsTrainVersionCheck(int shim_library)
{
    typedef cudnnStatus_t shim_type(void);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnOpsTrainVersionCheck);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target();
}

static cudnnStatus_t cudnnOpsVersionCheck(int shim_library)
{
    typedef cudnnStatus_t shim_type(void);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnOpsVersionCheck);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target();
}

static cudnnStatus_t cudnnPoolingBackward(
    int shim_library, cudnnHandle_t handle, const cudnnPoolingDescriptor_t poolingDesc, const void *alpha,
    const cudnnTensorDescriptor_t yDesc, const void *y, const cudnnTensorDescriptor_t dyDesc, const void *dy,
    const cudnnTensorDescriptor_t xDesc, const void *x, const void *beta,
    const cudnnTensorDescriptor_t dxDesc, void *dx)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const cudnnPoolingDescriptor_t, const void *, const cudnnTensorDescriptor_t,
        const void *, const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t,
        const void *, const void *, const cudnnTensorDescriptor_t, void *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnPoolingBackward);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, poolingDesc, alpha, yDesc, y, dyDesc, dy, xDesc, x, beta, dxDesc, dx);
}

static cudnnStatus_t cudnnPoolingForward(
    int shim_library, cudnnHandle_t handle, const cudnnPoolingDescriptor_t poolingDesc, const void *alpha,
    const cudnnTensorDescriptor_t xDesc, const void *x, const void *beta, const cudnnTensorDescriptor_t yDesc,
    void *y)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const cudnnPoolingDescriptor_t, const void *, const cudnnTensorDescriptor_t,
        const void *, const void *, const cudnnTensorDescriptor_t, void *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnPoolingForward);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, poolingDesc, alpha, xDesc, x, beta, yDesc, y);
}

static cudnnStatus_t cudnnQueryRuntimeError(
    int shim_library, cudnnHandle_t handle, cudnnStatus_t *rstatus, cudnnErrQueryMode_t mode,
    cudnnRuntimeTag_t *tag)
{
    typedef cudnnStatus_t shim_type(cudnnHandle_t, cudnnStatus_t *, cudnnErrQueryMode_t, cudnnRuntimeTag_t *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnQueryRuntimeError);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, rstatus, mode, tag);
}

static cudnnStatus_t cudnnRNNBackwardData(
    int shim_library, cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc, const int seqLength,
    const cudnnTensorDescriptor_t *yDesc, const void *y, const cudnnTensorDescriptor_t *dyDesc,
    const void *dy, const cudnnTensorDescriptor_t dhyDesc, const void *dhy,
    const cudnnTensorDescriptor_t dcyDesc, const void *dcy, const cudnnFilterDescriptor_t wDesc,
    const void *w, const cudnnTensorDescriptor_t hxDesc, const void *hx, const cudnnTensorDescriptor_t cxDesc,
    const void *cx, const cudnnTensorDescriptor_t *dxDesc, void *dx, const cudnnTensorDescriptor_t dhxDesc,
    void *dhx, const cudnnTensorDescriptor_t dcxDesc, void *dcx, void *workSpace, size_t workSpaceSizeInBytes,
    void *reserveSpace, size_t reserveSpaceSizeInBytes)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const cudnnRNNDescriptor_t, const int, const cudnnTensorDescriptor_t *, const void *,
        const cudnnTensorDescriptor_t *, const void *, const cudnnTensorDescriptor_t, const void *,
        const cudnnTensorDescriptor_t, const void *, const cudnnFilterDescriptor_t, const void *,
        const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
        const cudnnTensorDescriptor_t *, void *, const cudnnTensorDescriptor_t, void *,
        const cudnnTensorDescriptor_t, void *, void *, size_t, void *, size_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnRNNBackwardData);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, rnnDesc, seqLength, yDesc, y, dyDesc, dy, dhyDesc, dhy, dcyDesc, dcy, wDesc, w, hxDesc, hx,
        cxDesc, cx, dxDesc, dx, dhxDesc, dhx, dcxDesc, dcx, workSpace, workSpaceSizeInBytes, reserveSpace,
        reserveSpaceSizeInBytes);
}

static cudnnStatus_t cudnnRNNBackwardDataEx(
    int shim_library, cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc,
    const cudnnRNNDataDescriptor_t yDesc, const void *y, const cudnnRNNDataDescriptor_t dyDesc,
    const void *dy, const cudnnRNNDataDescriptor_t dcDesc, const void *dcAttn,
    const cudnnTensorDescriptor_t dhyDesc, const void *dhy, const cudnnTensorDescriptor_t dcyDesc,
    const void *dcy, const cudnnFilterDescriptor_t wDesc, const void *w, const cudnnTensorDescriptor_t hxDesc,
    const void *hx, const cudnnTensorDescriptor_t cxDesc, const void *cx,
    const cudnnRNNDataDescriptor_t dxDesc, void *dx, const cudnnTensorDescriptor_t dhxDesc, void *dhx,
    const cudnnTensorDescriptor_t dcxDesc, void *dcx, const cudnnRNNDataDescriptor_t dkDesc, void *dkeys,
    void *workSpace, size_t workSpaceSizeInBytes, void *reserveSpace, size_t reserveSpaceSizeInBytes)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const cudnnRNNDescriptor_t, const cudnnRNNDataDescriptor_t, const void *,
        const cudnnRNNDataDescriptor_t, const void *, const cudnnRNNDataDescriptor_t, const void *,
        const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
        const cudnnFilterDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
        const cudnnTensorDescriptor_t, const void *, const cudnnRNNDataDescriptor_t, void *,
        const cudnnTensorDescriptor_t, void *, const cudnnTensorDescriptor_t, void *,
        const cudnnRNNDataDescriptor_t, void *, void *, size_t, void *, size_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnRNNBackwardDataEx);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, rnnDesc, yDesc, y, dyDesc, dy, dcDesc, dcAttn, dhyDesc, dhy, dcyDesc, dcy, wDesc, w, hxDesc,
        hx, cxDesc, cx, dxDesc, dx, dhxDesc, dhx, dcxDesc, dcx, dkDesc, dkeys, workSpace,
        workSpaceSizeInBytes, reserveSpace, reserveSpaceSizeInBytes);
}

static cudnnStatus_t cudnnRNNBackwardData_v8(
    int shim_library, cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, const int32_t devSeqLengths[],
    cudnnRNNDataDescriptor_t yDesc, const void *y, const void *dy, cudnnRNNDataDescriptor_t xDesc, void *dx,
    cudnnTensorDescriptor_t hDesc, const void *hx, const void *dhy, void *dhx, cudnnTensorDescriptor_t cDesc,
    const void *cx, const void *dcy, void *dcx, size_t weightSpaceSize, const void *weightSpace,
    size_t workSpaceSize, void *workSpace, size_t reserveSpaceSize, void *reserveSpace)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, cudnnRNNDescriptor_t, const int32_t [], cudnnRNNDataDescriptor_t, const void *,
        const void *, cudnnRNNDataDescriptor_t, void *, cudnnTensorDescriptor_t, const void *, const void *,
        void *, cudnnTensorDescriptor_t, const void *, const void *, void *, size_t, const void *, size_t,
        void *, size_t, void *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnRNNBackwardData_v8);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, rnnDesc, devSeqLengths, yDesc, y, dy, xDesc, dx, hDesc, hx, dhy, dhx, cDesc, cx, dcy, dcx,
        weightSpaceSize, weightSpace, workSpaceSize, workSpace, reserveSpaceSize, reserveSpace);
}

static cudnnStatus_t cudnnRNNBackwardWeights(
    int shim_library, cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc, const int seqLength,
    const cudnnTensorDescriptor_t *xDesc, const void *x, const cudnnTensorDescriptor_t hxDesc, const void *hx,
    const cudnnTensorDescriptor_t *yDesc, const void *y, const void *workSpace, size_t workSpaceSizeInBytes,
    const cudnnFilterDescriptor_t dwDesc, void *dw, const void *reserveSpace, size_t reserveSpaceSizeInBytes)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const cudnnRNNDescriptor_t, const int, const cudnnTensorDescriptor_t *, const void *,
        const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t *, const void *,
        const void *, size_t, const cudnnFilterDescriptor_t, void *, const void *, size_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnRNNBackwardWeights);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, rnnDesc, seqLength, xDesc, x, hxDesc, hx, yDesc, y, workSpace, workSpaceSizeInBytes, dwDesc,
        dw, reserveSpace, reserveSpaceSizeInBytes);
}

static cudnnStatus_t cudnnRNNBackwardWeightsEx(
    int shim_library, cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc,
    const cudnnRNNDataDescriptor_t xDesc, const void *x, const cudnnTensorDescriptor_t hxDesc, const void *hx,
    const cudnnRNNDataDescriptor_t yDesc, const void *y, void *workSpace, size_t workSpaceSizeInBytes,
    const cudnnFilterDescriptor_t dwDesc, void *dw, void *reserveSpace, size_t reserveSpaceSizeInBytes)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const cudnnRNNDescriptor_t, const cudnnRNNDataDescriptor_t, const void *,
        const cudnnTensorDescriptor_t, const void *, const cudnnRNNDataDescriptor_t, const void *, void *,
        size_t, const cudnnFilterDescriptor_t, void *, void *, size_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnRNNBackwardWeightsEx);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, rnnDesc, xDesc, x, hxDesc, hx, yDesc, y, workSpace, workSpaceSizeInBytes, dwDesc, dw,
        reserveSpace, reserveSpaceSizeInBytes);
}

static cudnnStatus_t cudnnRNNBackwardWeights_v8(
    int shim_library, cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, cudnnWgradMode_t addGrad,
    const int32_t devSeqLengths[], cudnnRNNDataDescriptor_t xDesc, const void *x,
    cudnnTensorDescriptor_t hDesc, const void *hx, cudnnRNNDataDescriptor_t yDesc, const void *y,
    size_t weightSpaceSize, void *dweightSpace, size_t workSpaceSize, void *workSpace,
    size_t reserveSpaceSize, void *reserveSpace)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, cudnnRNNDescriptor_t, cudnnWgradMode_t, const int32_t [], cudnnRNNDataDescriptor_t,
        const void *, cudnnTensorDescriptor_t, const void *, cudnnRNNDataDescriptor_t, const void *, size_t,
        void *, size_t, void *, size_t, void *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnRNNBackwardWeights_v8);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, rnnDesc, addGrad, devSeqLengths, xDesc, x, hDesc, hx, yDesc, y, weightSpaceSize, dweightSpace,
        workSpaceSize, workSpace, reserveSpaceSize, reserveSpace);
}

static cudnnStatus_t cudnnRNNForward(
    int shim_library, cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, cudnnForwardMode_t fwdMode,
    const int32_t devSeqLengths[], cudnnRNNDataDescriptor_t xDesc, const void *x,
    cudnnRNNDataDescriptor_t yDesc, void *y, cudnnTensorDescriptor_t hDesc, const void *hx, void *hy,
    cudnnTensorDescriptor_t cDesc, const void *cx, void *cy, size_t weightSpaceSize, const void *weightSpace,
    size_t workSpaceSize, void *workSpace, size_t reserveSpaceSize, void *reserveSpace)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, cudnnRNNDescriptor_t, cudnnForwardMode_t, const int32_t [], cudnnRNNDataDescriptor_t,
        const void *, cudnnRNNDataDescriptor_t, void *, cudnnTensorDescriptor_t, const void *, void *,
        cudnnTensorDescriptor_t, const void *, void *, size_t, const void *, size_t, void *, size_t, void *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnRNNForward);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, rnnDesc, fwdMode, devSeqLengths, xDesc, x, yDesc, y, hDesc, hx, hy, cDesc, cx, cy,
        weightSpaceSize, weightSpace, workSpaceSize, workSpace, reserveSpaceSize, reserveSpace);
}

static cudnnStatus_t cudnnRNNForwardInference(
    int shim_library, cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc, const int seqLength,
    const cudnnTensorDescriptor_t *xDesc, const void *x, const cudnnTensorDescriptor_t hxDesc, const void *hx,
    const cudnnTensorDescriptor_t cxDesc, const void *cx, const cudnnFilterDescriptor_t wDesc, const void *w,
    const cudnnTensorDescriptor_t *yDesc, void *y, const cudnnTensorDescriptor_t hyDesc, void *hy,
    const cudnnTensorDescriptor_t cyDesc, void *cy, void *workSpace, size_t workSpaceSizeInBytes)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const cudnnRNNDescriptor_t, const int, const cudnnTensorDescriptor_t *, const void *,
        const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
        const cudnnFilterDescriptor_t, const void *, const cudnnTensorDescriptor_t *, void *,
        const cudnnTensorDescriptor_t, void *, const cudnnTensorDescriptor_t, void *, void *, size_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnRNNForwardInference);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, rnnDesc, seqLength, xDesc, x, hxDesc, hx, cxDesc, cx, wDesc, w, yDesc, y, hyDesc, hy, cyDesc,
        cy, workSpace, workSpaceSizeInBytes);
}

static cudnnStatus_t cudnnRNNForwardInferenceEx(
    int shim_library, cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc,
    const cudnnRNNDataDescriptor_t xDesc, const void *x, const cudnnTensorDescriptor_t hxDesc, const void *hx,
    const cudnnTensorDescriptor_t cxDesc, const void *cx, const cudnnFilterDescriptor_t wDesc, const void *w,
    const cudnnRNNDataDescriptor_t yDesc, void *y, const cudnnTensorDescriptor_t hyDesc, void *hy,
    const cudnnTensorDescriptor_t cyDesc, void *cy, const cudnnRNNDataDescriptor_t kDesc, const void *keys,
    const cudnnRNNDataDescriptor_t cDesc, void *cAttn, const cudnnRNNDataDescriptor_t iDesc, void *iAttn,
    const cudnnRNNDataDescriptor_t qDesc, void *queries, void *workSpace, size_t workSpaceSizeInBytes)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const cudnnRNNDescriptor_t, const cudnnRNNDataDescriptor_t, const void *,
        const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
        const cudnnFilterDescriptor_t, const void *, const cudnnRNNDataDescriptor_t, void *,
        const cudnnTensorDescriptor_t, void *, const cudnnTensorDescriptor_t, void *,
        const cudnnRNNDataDescriptor_t, const void *, const cudnnRNNDataDescriptor_t, void *,
        const cudnnRNNDataDescriptor_t, void *, const cudnnRNNDataDescriptor_t, void *, void *, size_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnRNNForwardInferenceEx);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, rnnDesc, xDesc, x, hxDesc, hx, cxDesc, cx, wDesc, w, yDesc, y, hyDesc, hy, cyDesc, cy, kDesc,
        keys, cDesc, cAttn, iDesc, iAttn, qDesc, queries, workSpace, workSpaceSizeInBytes);
}

static cudnnStatus_t cudnnRNNForwardTraining(
    int shim_library, cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc, const int seqLength,
    const cudnnTensorDescriptor_t *xDesc, const void *x, const cudnnTensorDescriptor_t hxDesc, const void *hx,
    const cudnnTensorDescriptor_t cxDesc, const void *cx, const cudnnFilterDescriptor_t wDesc, const void *w,
    const cudnnTensorDescriptor_t *yDesc, void *y, const cudnnTensorDescriptor_t hyDesc, void *hy,
    const cudnnTensorDescriptor_t cyDesc, void *cy, void *workSpace, size_t workSpaceSizeInBytes,
    void *reserveSpace, size_t reserveSpaceSizeInBytes)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const cudnnRNNDescriptor_t, const int, const cudnnTensorDescriptor_t *, const void *,
        const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
        const cudnnFilterDescriptor_t, const void *, const cudnnTensorDescriptor_t *, void *,
        const cudnnTensorDescriptor_t, void *, const cudnnTensorDescriptor_t, void *, void *, size_t, void *,
        size_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnRNNForwardTraining);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, rnnDesc, seqLength, xDesc, x, hxDesc, hx, cxDesc, cx, wDesc, w, yDesc, y, hyDesc, hy, cyDesc,
        cy, workSpace, workSpaceSizeInBytes, reserveSpace, reserveSpaceSizeInBytes);
}

static cudnnStatus_t cudnnRNNForwardTrainingEx(
    int shim_library, cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc,
    const cudnnRNNDataDescriptor_t xDesc, const void *x, const cudnnTensorDescriptor_t hxDesc, const void *hx,
    const cudnnTensorDescriptor_t cxDesc, const void *cx, const cudnnFilterDescriptor_t wDesc, const void *w,
    const cudnnRNNDataDescriptor_t yDesc, void *y, const cudnnTensorDescriptor_t hyDesc, void *hy,
    const cudnnTensorDescriptor_t cyDesc, void *cy, const cudnnRNNDataDescriptor_t kDesc, const void *keys,
    const cudnnRNNDataDescriptor_t cDesc, void *cAttn, const cudnnRNNDataDescriptor_t iDesc, void *iAttn,
    const cudnnRNNDataDescriptor_t qDesc, void *queries, void *workSpace, size_t workSpaceSizeInBytes,
    void *reserveSpace, size_t reserveSpaceSizeInBytes)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const cudnnRNNDescriptor_t, const cudnnRNNDataDescriptor_t, const void *,
        const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
        const cudnnFilterDescriptor_t, const void *, const cudnnRNNDataDescriptor_t, void *,
        const cudnnTensorDescriptor_t, void *, const cudnnTensorDescriptor_t, void *,
        const cudnnRNNDataDescriptor_t, const void *, const cudnnRNNDataDescriptor_t, void *,
        const cudnnRNNDataDescriptor_t, void *, const cudnnRNNDataDescriptor_t, void *, void *, size_t,
        void *, size_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnRNNForwardTrainingEx);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, rnnDesc, xDesc, x, hxDesc, hx, cxDesc, cx, wDesc, w, yDesc, y, hyDesc, hy, cyDesc, cy, kDesc,
        keys, cDesc, cAttn, iDesc, iAttn, qDesc, queries, workSpace, workSpaceSizeInBytes, reserveSpace,
        reserveSpaceSizeInBytes);
}

static cudnnStatus_t cudnnRNNGetClip(
    int shim_library, cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, cudnnRNNClipMode_t *clipMode,
    cudnnNanPropagation_t *clipNanOpt, double *lclip, double *rclip)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, cudnnRNNDescriptor_t, cudnnRNNClipMode_t *, cudnnNanPropagation_t *, double *,
        double *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnRNNGetClip);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, rnnDesc, clipMode, clipNanOpt, lclip, rclip);
}

static cudnnStatus_t cudnnRNNGetClip_v8(
    int shim_library, cudnnRNNDescriptor_t rnnDesc, cudnnRNNClipMode_t *clipMode,
    cudnnNanPropagation_t *clipNanOpt, double *lclip, double *rclip)
{
    typedef cudnnStatus_t shim_type(
        cudnnRNNDescriptor_t, cudnnRNNClipMode_t *, cudnnNanPropagation_t *, double *, double *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnRNNGetClip_v8);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(rnnDesc, clipMode, clipNanOpt, lclip, rclip);
}

static cudnnStatus_t cudnnRNNGetClip_v9(
    int shim_library, cudnnRNNDescriptor_t rnnDesc, cudnnRNNClipMode_t *clipMode, double *lclip,
    double *rclip)
{
    typedef cudnnStatus_t shim_type(cudnnRNNDescriptor_t, cudnnRNNClipMode_t *, double *, double *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnRNNGetClip_v9);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(rnnDesc, clipMode, lclip, rclip);
}

static cudnnStatus_t cudnnRNNSetClip(
    int shim_library, cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, cudnnRNNClipMode_t clipMode,
    cudnnNanPropagation_t clipNanOpt, double lclip, double rclip)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, cudnnRNNDescriptor_t, cudnnRNNClipMode_t, cudnnNanPropagation_t, double, double);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnRNNSetClip);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, rnnDesc, clipMode, clipNanOpt, lclip, rclip);
}

static cudnnStatus_t cudnnRNNSetClip_v8(
    int shim_library, cudnnRNNDescriptor_t rnnDesc, cudnnRNNClipMode_t clipMode,
    cudnnNanPropagation_t clipNanOpt, double lclip, double rclip)
{
    typedef cudnnStatus_t shim_type(
        cudnnRNNDescriptor_t, cudnnRNNClipMode_t, cudnnNanPropagation_t, double, double);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnRNNSetClip_v8);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(rnnDesc, clipMode, clipNanOpt, lclip, rclip);
}

static cudnnStatus_t cudnnRNNSetClip_v9(
    int shim_library, cudnnRNNDescriptor_t rnnDesc, cudnnRNNClipMode_t clipMode, double lclip, double rclip)
{
    typedef cudnnStatus_t shim_type(cudnnRNNDescriptor_t, cudnnRNNClipMode_t, double, double);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnRNNSetClip_v9);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(rnnDesc, clipMode, lclip, rclip);
}

static cudnnStatus_t cudnnReduceTensor(
    int shim_library, cudnnHandle_t handle, const cudnnReduceTensorDescriptor_t reduceTensorDesc,
    void *indices, size_t indicesSizeInBytes, void *workspace, size_t workspaceSizeInBytes, const void *alpha,
    const cudnnTensorDescriptor_t aDesc, const void *A, const void *beta, const cudnnTensorDescriptor_t cDesc,
    void *C)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const cudnnReduceTensorDescriptor_t, void *, size_t, void *, size_t, const void *,
        const cudnnTensorDescriptor_t, const void *, const void *, const cudnnTensorDescriptor_t, void *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnReduceTensor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, reduceTensorDesc, indices, indicesSizeInBytes, workspace, workspaceSizeInBytes, alpha, aDesc,
        A, beta, cDesc, C);
}

static cudnnStatus_t cudnnReorderFilterAndBias(
    int shim_library, cudnnHandle_t handle, const cudnnFilterDescriptor_t filterDesc,
    cudnnReorderType_t reorderType, const void *filterData, void *reorderedFilterData, int reorderBias,
    const void *biasData, void *reorderedBiasData)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const cudnnFilterDescriptor_t, cudnnReorderType_t, const void *, void *, int,
        const void *, void *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnReorderFilterAndBias);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, filterDesc, reorderType, filterData, reorderedFilterData, reorderBias, biasData,
        reorderedBiasData);
}

static cudnnStatus_t cudnnRestoreAlgorithm(
    int shim_library, cudnnHandle_t handle, void *algoSpace, size_t algoSpaceSizeInBytes,
    cudnnAlgorithmDescriptor_t algoDesc)
{
    typedef cudnnStatus_t shim_type(cudnnHandle_t, void *, size_t, cudnnAlgorithmDescriptor_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnRestoreAlgorithm);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, algoSpace, algoSpaceSizeInBytes, algoDesc);
}

static cudnnStatus_t cudnnRestoreDropoutDescriptor(
    int shim_library, cudnnDropoutDescriptor_t dropoutDesc, cudnnHandle_t handle, float dropout, void *states,
    size_t stateSizeInBytes, unsigned long long seed)
{
    typedef cudnnStatus_t shim_type(
        cudnnDropoutDescriptor_t, cudnnHandle_t, float, void *, size_t, unsigned long long);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnRestoreDropoutDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(dropoutDesc, handle, dropout, states, stateSizeInBytes, seed);
}

static cudnnStatus_t cudnnSaveAlgorithm(
    int shim_library, cudnnHandle_t handle, cudnnAlgorithmDescriptor_t algoDesc, void *algoSpace,
    size_t algoSpaceSizeInBytes)
{
    typedef cudnnStatus_t shim_type(cudnnHandle_t, cudnnAlgorithmDescriptor_t, void *, size_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSaveAlgorithm);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, algoDesc, algoSpace, algoSpaceSizeInBytes);
}

static cudnnStatus_t cudnnScaleTensor(
    int shim_library, cudnnHandle_t handle, const cudnnTensorDescriptor_t yDesc, void *y, const void *alpha)
{
    typedef cudnnStatus_t shim_type(cudnnHandle_t, const cudnnTensorDescriptor_t, void *, const void *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnScaleTensor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, yDesc, y, alpha);
}

static cudnnStatus_t cudnnSetActivationDescriptor(
    int shim_library, cudnnActivationDescriptor_t activationDesc, cudnnActivationMode_t mode,
    cudnnNanPropagation_t reluNanOpt, double coef)
{
    typedef cudnnStatus_t shim_type(
        cudnnActivationDescriptor_t, cudnnActivationMode_t, cudnnNanPropagation_t, double);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSetActivationDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(activationDesc, mode, reluNanOpt, coef);
}

static cudnnStatus_t cudnnSetActivationDescriptorSwishBeta(
    int shim_library, cudnnActivationDescriptor_t activationDesc, double swish_beta)
{
    typedef cudnnStatus_t shim_type(cudnnActivationDescriptor_t, double);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSetActivationDescriptorSwishBeta);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(activationDesc, swish_beta);
}

static cudnnStatus_t cudnnSetAlgorithmDescriptor(
    int shim_library, cudnnAlgorithmDescriptor_t algoDesc, cudnnAlgorithm_t algorithm)
{
    typedef cudnnStatus_t shim_type(cudnnAlgorithmDescriptor_t, cudnnAlgorithm_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSetAlgorithmDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(algoDesc, algorithm);
}

static cudnnStatus_t cudnnSetAlgorithmPerformance(
    int shim_library, cudnnAlgorithmPerformance_t algoPerf, cudnnAlgorithmDescriptor_t algoDesc,
    cudnnStatus_t status, float time, size_t memory)
{
    typedef cudnnStatus_t shim_type(
        cudnnAlgorithmPerformance_t, cudnnAlgorithmDescriptor_t, cudnnStatus_t, float, size_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSetAlgorithmPerformance);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(algoPerf, algoDesc, status, time, memory);
}

static cudnnStatus_t cudnnSetAttnDescriptor(
    int shim_library, cudnnAttnDescriptor_t attnDesc, unsigned int attnMode, int nHeads, double smScaler,
    cudnnDataType_t dataType, cudnnDataType_t computePrec, cudnnMathType_t mathType,
    cudnnDropoutDescriptor_t attnDropoutDesc, cudnnDropoutDescriptor_t postDropoutDesc, int qSize, int kSize,
    int vSize, int qProjSize, int kProjSize, int vProjSize, int oProjSize, int qoMaxSeqLength,
    int kvMaxSeqLength, int maxBatchSize, int maxBeamSize)
{
    typedef cudnnStatus_t shim_type(
        cudnnAttnDescriptor_t, unsigned int, int, double, cudnnDataType_t, cudnnDataType_t, cudnnMathType_t,
        cudnnDropoutDescriptor_t, cudnnDropoutDescriptor_t, int, int, int, int, int, int, int, int, int, int,
        int);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSetAttnDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        attnDesc, attnMode, nHeads, smScaler, dataType, computePrec, mathType, attnDropoutDesc,
        postDropoutDesc, qSize, kSize, vSize, qProjSize, kProjSize, vProjSize, oProjSize, qoMaxSeqLength,
        kvMaxSeqLength, maxBatchSize, maxBeamSize);
}

static cudnnStatus_t cudnnSetCTCLossDescriptor(
    int shim_library, cudnnCTCLossDescriptor_t ctcLossDesc, cudnnDataType_t compType)
{
    typedef cudnnStatus_t shim_type(cudnnCTCLossDescriptor_t, cudnnDataType_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSetCTCLossDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(ctcLossDesc, compType);
}

static cudnnStatus_t cudnnSetCTCLossDescriptorEx(
    int shim_library, cudnnCTCLossDescriptor_t ctcLossDesc, cudnnDataType_t compType,
    cudnnLossNormalizationMode_t normMode, cudnnNanPropagation_t gradMode)
{
    typedef cudnnStatus_t shim_type(
        cudnnCTCLossDescriptor_t, cudnnDataType_t, cudnnLossNormalizationMode_t, cudnnNanPropagation_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSetCTCLossDescriptorEx);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(ctcLossDesc, compType, normMode, gradMode);
}

static cudnnStatus_t cudnnSetCTCLossDescriptor_v8(
    int shim_library, cudnnCTCLossDescriptor_t ctcLossDesc, cudnnDataType_t compType,
    cudnnLossNormalizationMode_t normMode, cudnnNanPropagation_t gradMode, int maxLabelLength)
{
    typedef cudnnStatus_t shim_type(
        cudnnCTCLossDescriptor_t, cudnnDataType_t, cudnnLossNormalizationMode_t, cudnnNanPropagation_t, int);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSetCTCLossDescriptor_v8);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(ctcLossDesc, compType, normMode, gradMode, maxLabelLength);
}

static cudnnStatus_t cudnnSetCTCLossDescriptor_v9(
    int shim_library, cudnnCTCLossDescriptor_t ctcLossDesc, cudnnDataType_t compType,
    cudnnLossNormalizationMode_t normMode, cudnnCTCGradMode_t ctcGradMode, int maxLabelLength)
{
    typedef cudnnStatus_t shim_type(
        cudnnCTCLossDescriptor_t, cudnnDataType_t, cudnnLossNormalizationMode_t, cudnnCTCGradMode_t, int);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSetCTCLossDescriptor_v9);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(ctcLossDesc, compType, normMode, ctcGradMode, maxLabelLength);
}

static cudnnStatus_t cudnnSetCallback(int shim_library, unsigned int mask, void *udata, cudnnCallback_t fptr)
{
    typedef cudnnStatus_t shim_type(unsigned int, void *, cudnnCallback_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSetCallback);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(mask, udata, fptr);
}

static cudnnStatus_t cudnnSetConvolution2dDescriptor(
    int shim_library, cudnnConvolutionDescriptor_t convDesc, int pad_h, int pad_w, int u, int v,
    int dilation_h, int dilation_w, cudnnConvolutionMode_t mode, cudnnDataType_t computeType)
{
    typedef cudnnStatus_t shim_type(
        cudnnConvolutionDescriptor_t, int, int, int, int, int, int, cudnnConvolutionMode_t, cudnnDataType_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSetConvolution2dDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(convDesc, pad_h, pad_w, u, v, dilation_h, dilation_w, mode, computeType);
}

static cudnnStatus_t cudnnSetConvolutionGroupCount(
    int shim_library, cudnnConvolutionDescriptor_t convDesc, int groupCount)
{
    typedef cudnnStatus_t shim_type(cudnnConvolutionDescriptor_t, int);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSetConvolutionGroupCount);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(convDesc, groupCount);
}

static cudnnStatus_t cudnnSetConvolutionMathType(
    int shim_library, cudnnConvolutionDescriptor_t convDesc, cudnnMathType_t mathType)
{
    typedef cudnnStatus_t shim_type(cudnnConvolutionDescriptor_t, cudnnMathType_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSetConvolutionMathType);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(convDesc, mathType);
}

static cudnnStatus_t cudnnSetConvolutionNdDescriptor(
    int shim_library, cudnnConvolutionDescriptor_t convDesc, int arrayLength, const int padA[],
    const int filterStrideA[], const int dilationA[], cudnnConvolutionMode_t mode,
    cudnnDataType_t computeType)
{
    typedef cudnnStatus_t shim_type(
        cudnnConvolutionDescriptor_t, int, const int [], const int [], const int [], cudnnConvolutionMode_t,
        cudnnDataType_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSetConvolutionNdDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(convDesc, arrayLength, padA, filterStrideA, dilationA, mode, computeType);
}

static cudnnStatus_t cudnnSetConvolutionReorderType(
    int shim_library, cudnnConvolutionDescriptor_t convDesc, cudnnReorderType_t reorderType)
{
    typedef cudnnStatus_t shim_type(cudnnConvolutionDescriptor_t, cudnnReorderType_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSetConvolutionReorderType);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(convDesc, reorderType);
}

static cudnnStatus_t cudnnSetDropoutDescriptor(
    int shim_library, cudnnDropoutDescriptor_t dropoutDesc, cudnnHandle_t handle, float dropout, void *states,
    size_t stateSizeInBytes, unsigned long long seed)
{
    typedef cudnnStatus_t shim_type(
        cudnnDropoutDescriptor_t, cudnnHandle_t, float, void *, size_t, unsigned long long);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSetDropoutDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(dropoutDesc, handle, dropout, states, stateSizeInBytes, seed);
}

static cudnnStatus_t cudnnSetFilter4dDescriptor(
    int shim_library, cudnnFilterDescriptor_t filterDesc, cudnnDataType_t dataType,
    cudnnTensorFormat_t format, int k, int c, int h, int w)
{
    typedef cudnnStatus_t shim_type(
        cudnnFilterDescriptor_t, cudnnDataType_t, cudnnTensorFormat_t, int, int, int, int);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSetFilter4dDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(filterDesc, dataType, format, k, c, h, w);
}

static cudnnStatus_t cudnnSetFilterNdDescriptor(
    int shim_library, cudnnFilterDescriptor_t filterDesc, cudnnDataType_t dataType,
    cudnnTensorFormat_t format, int nbDims, const int filterDimA[])
{
    typedef cudnnStatus_t shim_type(
        cudnnFilterDescriptor_t, cudnnDataType_t, cudnnTensorFormat_t, int, const int []);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSetFilterNdDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(filterDesc, dataType, format, nbDims, filterDimA);
}

static cudnnStatus_t cudnnSetFusedOpsConstParamPackAttribute(
    int shim_library, cudnnFusedOpsConstParamPack_t constPack, cudnnFusedOpsConstParamLabel_t paramLabel,
    const void *param)
{
    typedef cudnnStatus_t shim_type(
        cudnnFusedOpsConstParamPack_t, cudnnFusedOpsConstParamLabel_t, const void *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSetFusedOpsConstParamPackAttribute);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(constPack, paramLabel, param);
}

static cudnnStatus_t cudnnSetFusedOpsVariantParamPackAttribute(
    int shim_library, cudnnFusedOpsVariantParamPack_t varPack, cudnnFusedOpsVariantParamLabel_t paramLabel,
    void *ptr)
{
    typedef cudnnStatus_t shim_type(
        cudnnFusedOpsVariantParamPack_t, cudnnFusedOpsVariantParamLabel_t, void *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSetFusedOpsVariantParamPackAttribute);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(varPack, paramLabel, ptr);
}

static cudnnStatus_t cudnnSetLRNDescriptor(
    int shim_library, cudnnLRNDescriptor_t normDesc, unsigned int lrnN, double lrnAlpha, double lrnBeta,
    double lrnK)
{
    typedef cudnnStatus_t shim_type(cudnnLRNDescriptor_t, unsigned int, double, double, double);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSetLRNDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(normDesc, lrnN, lrnAlpha, lrnBeta, lrnK);
}

static cudnnStatus_t cudnnSetOpTensorDescriptor(
    int shim_library, cudnnOpTensorDescriptor_t opTensorDesc, cudnnOpTensorOp_t opTensorOp,
    cudnnDataType_t opTensorCompType, cudnnNanPropagation_t opTensorNanOpt)
{
    typedef cudnnStatus_t shim_type(
        cudnnOpTensorDescriptor_t, cudnnOpTensorOp_t, cudnnDataType_t, cudnnNanPropagation_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSetOpTensorDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(opTensorDesc, opTensorOp, opTensorCompType, opTensorNanOpt);
}

static cudnnStatus_t cudnnSetPersistentRNNPlan(
    int shim_library, cudnnRNNDescriptor_t rnnDesc, cudnnPersistentRNNPlan_t plan)
{
    typedef cudnnStatus_t shim_type(cudnnRNNDescriptor_t, cudnnPersistentRNNPlan_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSetPersistentRNNPlan);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(rnnDesc, plan);
}

static cudnnStatus_t cudnnSetPooling2dDescriptor(
    int shim_library, cudnnPoolingDescriptor_t poolingDesc, cudnnPoolingMode_t mode,
    cudnnNanPropagation_t maxpoolingNanOpt, int windowHeight, int windowWidth, int verticalPadding,
    int horizontalPadding, int verticalStride, int horizontalStride)
{
    typedef cudnnStatus_t shim_type(
        cudnnPoolingDescriptor_t, cudnnPoolingMode_t, cudnnNanPropagation_t, int, int, int, int, int, int);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSetPooling2dDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        poolingDesc, mode, maxpoolingNanOpt, windowHeight, windowWidth, verticalPadding, horizontalPadding,
        verticalStride, horizontalStride);
}

static cudnnStatus_t cudnnSetPoolingNdDescriptor(
    int shim_library, cudnnPoolingDescriptor_t poolingDesc, const cudnnPoolingMode_t mode,
    const cudnnNanPropagation_t maxpoolingNanOpt, int nbDims, const int windowDimA[], const int paddingA[],
    const int strideA[])
{
    typedef cudnnStatus_t shim_type(
        cudnnPoolingDescriptor_t, const cudnnPoolingMode_t, const cudnnNanPropagation_t, int, const int [],
        const int [], const int []);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSetPoolingNdDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(poolingDesc, mode, maxpoolingNanOpt, nbDims, windowDimA, paddingA, strideA);
}

static cudnnStatus_t cudnnSetRNNAlgorithmDescriptor(
    int shim_library, cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, cudnnAlgorithmDescriptor_t algoDesc)
{
    typedef cudnnStatus_t shim_type(cudnnHandle_t, cudnnRNNDescriptor_t, cudnnAlgorithmDescriptor_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSetRNNAlgorithmDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, rnnDesc, algoDesc);
}

static cudnnStatus_t cudnnSetRNNBiasMode(
    int shim_library, cudnnRNNDescriptor_t rnnDesc, cudnnRNNBiasMode_t biasMode)
{
    typedef cudnnStatus_t shim_type(cudnnRNNDescriptor_t, cudnnRNNBiasMode_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSetRNNBiasMode);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(rnnDesc, biasMode);
}

static cudnnStatus_t cudnnSetRNNDataDescriptor(
    int shim_library, cudnnRNNDataDescriptor_t rnnDataDesc, cudnnDataType_t dataType,
    cudnnRNNDataLayout_t layout, int maxSeqLength, int batchSize, int vectorSize, const int seqLengthArray[],
    void *paddingFill)
{
    typedef cudnnStatus_t shim_type(
        cudnnRNNDataDescriptor_t, cudnnDataType_t, cudnnRNNDataLayout_t, int, int, int, const int [], void *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSetRNNDataDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        rnnDataDesc, dataType, layout, maxSeqLength, batchSize, vectorSize, seqLengthArray, paddingFill);
}

static cudnnStatus_t cudnnSetRNNDescriptor(
    int shim_library, cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, const int hiddenSize,
    const int numLayers, cudnnDropoutDescriptor_t dropoutDesc, cudnnRNNInputMode_t inputMode,
    cudnnDirectionMode_t direction, cudnnRNNMode_t mode, cudnnRNNAlgo_t algo, cudnnDataType_t mathPrec)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, cudnnRNNDescriptor_t, const int, const int, cudnnDropoutDescriptor_t,
        cudnnRNNInputMode_t, cudnnDirectionMode_t, cudnnRNNMode_t, cudnnRNNAlgo_t, cudnnDataType_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSetRNNDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, rnnDesc, hiddenSize, numLayers, dropoutDesc, inputMode, direction, mode, algo, mathPrec);
}

static cudnnStatus_t cudnnSetRNNDescriptor_v5(
    int shim_library, cudnnRNNDescriptor_t rnnDesc, int hiddenSize, int numLayers,
    cudnnDropoutDescriptor_t dropoutDesc, cudnnRNNInputMode_t inputMode, cudnnDirectionMode_t direction,
    cudnnRNNMode_t mode, cudnnDataType_t mathPrec)
{
    typedef cudnnStatus_t shim_type(
        cudnnRNNDescriptor_t, int, int, cudnnDropoutDescriptor_t, cudnnRNNInputMode_t, cudnnDirectionMode_t,
        cudnnRNNMode_t, cudnnDataType_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSetRNNDescriptor_v5);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(rnnDesc, hiddenSize, numLayers, dropoutDesc, inputMode, direction, mode, mathPrec);
}

static cudnnStatus_t cudnnSetRNNDescriptor_v6(
    int shim_library, cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, const int hiddenSize,
    const int numLayers, cudnnDropoutDescriptor_t dropoutDesc, cudnnRNNInputMode_t inputMode,
    cudnnDirectionMode_t direction, cudnnRNNMode_t cellMode, cudnnRNNAlgo_t algo, cudnnDataType_t mathPrec)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, cudnnRNNDescriptor_t, const int, const int, cudnnDropoutDescriptor_t,
        cudnnRNNInputMode_t, cudnnDirectionMode_t, cudnnRNNMode_t, cudnnRNNAlgo_t, cudnnDataType_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSetRNNDescriptor_v6);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, rnnDesc, hiddenSize, numLayers, dropoutDesc, inputMode, direction, cellMode, algo, mathPrec);
}

static cudnnStatus_t cudnnSetRNNDescriptor_v8(
    int shim_library, cudnnRNNDescriptor_t rnnDesc, cudnnRNNAlgo_t algo, cudnnRNNMode_t cellMode,
    cudnnRNNBiasMode_t biasMode, cudnnDirectionMode_t dirMode, cudnnRNNInputMode_t inputMode,
    cudnnDataType_t dataType, cudnnDataType_t mathPrec, cudnnMathType_t mathType, int32_t inputSize,
    int32_t hiddenSize, int32_t projSize, int32_t numLayers, cudnnDropoutDescriptor_t dropoutDesc,
    uint32_t auxFlags)
{
    typedef cudnnStatus_t shim_type(
        cudnnRNNDescriptor_t, cudnnRNNAlgo_t, cudnnRNNMode_t, cudnnRNNBiasMode_t, cudnnDirectionMode_t,
        cudnnRNNInputMode_t, cudnnDataType_t, cudnnDataType_t, cudnnMathType_t, int32_t, int32_t, int32_t,
        int32_t, cudnnDropoutDescriptor_t, uint32_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSetRNNDescriptor_v8);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        rnnDesc, algo, cellMode, biasMode, dirMode, inputMode, dataType, mathPrec, mathType, inputSize,
        hiddenSize, projSize, numLayers, dropoutDesc, auxFlags);
}

static cudnnStatus_t cudnnSetRNNMatrixMathType(
    int shim_library, cudnnRNNDescriptor_t rnnDesc, cudnnMathType_t mType)
{
    typedef cudnnStatus_t shim_type(cudnnRNNDescriptor_t, cudnnMathType_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSetRNNMatrixMathType);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(rnnDesc, mType);
}

static cudnnStatus_t cudnnSetRNNPaddingMode_7_6_5(
    int shim_library, cudnnRNNDescriptor_t rnnDesc, cudnnRNNPaddingMode_t_7_6_5 paddingMode)
{
    typedef cudnnStatus_t shim_type(cudnnRNNDescriptor_t, cudnnRNNPaddingMode_t_7_6_5);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSetRNNPaddingMode);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(rnnDesc, paddingMode);
}

static cudnnStatus_t cudnnSetRNNPaddingMode(
    int shim_library, cudnnRNNDescriptor_t rnnDesc, unsigned int paddingMode)
{
    typedef cudnnStatus_t shim_type(cudnnRNNDescriptor_t, unsigned int);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSetRNNPaddingMode);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(rnnDesc, paddingMode);
}

static cudnnStatus_t cudnnSetRNNProjectionLayers(
    int shim_library, cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, const int recProjSize,
    const int outProjSize)
{
    typedef cudnnStatus_t shim_type(cudnnHandle_t, cudnnRNNDescriptor_t, const int, const int);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSetRNNProjectionLayers);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, rnnDesc, recProjSize, outProjSize);
}

static cudnnStatus_t cudnnSetReduceTensorDescriptor(
    int shim_library, cudnnReduceTensorDescriptor_t reduceTensorDesc, cudnnReduceTensorOp_t reduceTensorOp,
    cudnnDataType_t reduceTensorCompType, cudnnNanPropagation_t reduceTensorNanOpt,
    cudnnReduceTensorIndices_t reduceTensorIndices, cudnnIndicesType_t reduceTensorIndicesType)
{
    typedef cudnnStatus_t shim_type(
        cudnnReduceTensorDescriptor_t, cudnnReduceTensorOp_t, cudnnDataType_t, cudnnNanPropagation_t,
        cudnnReduceTensorIndices_t, cudnnIndicesType_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSetReduceTensorDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        reduceTensorDesc, reduceTensorOp, reduceTensorCompType, reduceTensorNanOpt, reduceTensorIndices,
        reduceTensorIndicesType);
}

static cudnnStatus_t cudnnSetSeqDataDescriptor(
    int shim_library, cudnnSeqDataDescriptor_t seqDataDesc, cudnnDataType_t dataType, int nbDims,
    const int dimA[], const cudnnSeqDataAxis_t axes[], size_t seqLengthArraySize, const int seqLengthArray[],
    void *paddingFill)
{
    typedef cudnnStatus_t shim_type(
        cudnnSeqDataDescriptor_t, cudnnDataType_t, int, const int [], const cudnnSeqDataAxis_t [], size_t,
        const int [], void *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSetSeqDataDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        seqDataDesc, dataType, nbDims, dimA, axes, seqLengthArraySize, seqLengthArray, paddingFill);
}

static cudnnStatus_t cudnnSetSpatialTransformerNdDescriptor(
    int shim_library, cudnnSpatialTransformerDescriptor_t stDesc, cudnnSamplerType_t samplerType,
    cudnnDataType_t dataType, const int nbDims, const int dimA[])
{
    typedef cudnnStatus_t shim_type(
        cudnnSpatialTransformerDescriptor_t, cudnnSamplerType_t, cudnnDataType_t, const int, const int []);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSetSpatialTransformerNdDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(stDesc, samplerType, dataType, nbDims, dimA);
}

static cudnnStatus_t cudnnSetStream(int shim_library, cudnnHandle_t handle, cudaStream_t streamId)
{
    typedef cudnnStatus_t shim_type(cudnnHandle_t, cudaStream_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSetStream);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, streamId);
}

static cudnnStatus_t cudnnSetTensor(
    int shim_library, cudnnHandle_t handle, const cudnnTensorDescriptor_t yDesc, void *y,
    const void *valuePtr)
{
    typedef cudnnStatus_t shim_type(cudnnHandle_t, const cudnnTensorDescriptor_t, void *, const void *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSetTensor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, yDesc, y, valuePtr);
}

static cudnnStatus_t cudnnSetTensor4dDescriptor(
    int shim_library, cudnnTensorDescriptor_t tensorDesc, cudnnTensorFormat_t format,
    cudnnDataType_t dataType, int n, int c, int h, int w)
{
    typedef cudnnStatus_t shim_type(
        cudnnTensorDescriptor_t, cudnnTensorFormat_t, cudnnDataType_t, int, int, int, int);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSetTensor4dDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(tensorDesc, format, dataType, n, c, h, w);
}

static cudnnStatus_t cudnnSetTensor4dDescriptorEx(
    int shim_library, cudnnTensorDescriptor_t tensorDesc, cudnnDataType_t dataType, int n, int c, int h,
    int w, int nStride, int cStride, int hStride, int wStride)
{
    typedef cudnnStatus_t shim_type(
        cudnnTensorDescriptor_t, cudnnDataType_t, int, int, int, int, int, int, int, int);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSetTensor4dDescriptorEx);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(tensorDesc, dataType, n, c, h, w, nStride, cStride, hStride, wStride);
}

static cudnnStatus_t cudnnSetTensorNdDescriptor(
    int shim_library, cudnnTensorDescriptor_t tensorDesc, cudnnDataType_t dataType, int nbDims,
    const int dimA[], const int strideA[])
{
    typedef cudnnStatus_t shim_type(
        cudnnTensorDescriptor_t, cudnnDataType_t, int, const int [], const int []);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSetTensorNdDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(tensorDesc, dataType, nbDims, dimA, strideA);
}

static cudnnStatus_t cudnnSetTensorNdDescriptorEx(
    int shim_library, cudnnTensorDescriptor_t tensorDesc, cudnnTensorFormat_t format,
    cudnnDataType_t dataType, int nbDims, const int dimA[])
{
    typedef cudnnStatus_t shim_type(
        cudnnTensorDescriptor_t, cudnnTensorFormat_t, cudnnDataType_t, int, const int []);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSetTensorNdDescriptorEx);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(tensorDesc, format, dataType, nbDims, dimA);
}

static cudnnStatus_t cudnnSetTensorTransformDescriptor(
    int shim_library, cudnnTensorTransformDescriptor_t transformDesc, const uint32_t nbDims,
    const cudnnTensorFormat_t destFormat, const int32_t padBeforeA[], const int32_t padAfterA[],
    const uint32_t foldA[], const cudnnFoldingDirection_t direction)
{
    typedef cudnnStatus_t shim_type(
        cudnnTensorTransformDescriptor_t, const uint32_t, const cudnnTensorFormat_t, const int32_t [],
        const int32_t [], const uint32_t [], const cudnnFoldingDirection_t);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSetTensorTransformDescriptor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(transformDesc, nbDims, destFormat, padBeforeA, padAfterA, foldA, direction);
}

static cudnnStatus_t cudnnSoftmaxBackward(
    int shim_library, cudnnHandle_t handle, cudnnSoftmaxAlgorithm_t algo, cudnnSoftmaxMode_t mode,
    const void *alpha, const cudnnTensorDescriptor_t yDesc, const void *y,
    const cudnnTensorDescriptor_t dyDesc, const void *dy, const void *beta,
    const cudnnTensorDescriptor_t dxDesc, void *dx)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, cudnnSoftmaxAlgorithm_t, cudnnSoftmaxMode_t, const void *,
        const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
        const void *, const cudnnTensorDescriptor_t, void *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSoftmaxBackward);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, algo, mode, alpha, yDesc, y, dyDesc, dy, beta, dxDesc, dx);
}

static cudnnStatus_t cudnnSoftmaxForward(
    int shim_library, cudnnHandle_t handle, cudnnSoftmaxAlgorithm_t algo, cudnnSoftmaxMode_t mode,
    const void *alpha, const cudnnTensorDescriptor_t xDesc, const void *x, const void *beta,
    const cudnnTensorDescriptor_t yDesc, void *y)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, cudnnSoftmaxAlgorithm_t, cudnnSoftmaxMode_t, const void *,
        const cudnnTensorDescriptor_t, const void *, const void *, const cudnnTensorDescriptor_t, void *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSoftmaxForward);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, algo, mode, alpha, xDesc, x, beta, yDesc, y);
}

static cudnnStatus_t cudnnSpatialTfGridGeneratorBackward(
    int shim_library, cudnnHandle_t handle, const cudnnSpatialTransformerDescriptor_t stDesc,
    const void *dgrid, void *dtheta)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const cudnnSpatialTransformerDescriptor_t, const void *, void *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSpatialTfGridGeneratorBackward);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, stDesc, dgrid, dtheta);
}

static cudnnStatus_t cudnnSpatialTfGridGeneratorForward(
    int shim_library, cudnnHandle_t handle, const cudnnSpatialTransformerDescriptor_t stDesc,
    const void *theta, void *grid)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const cudnnSpatialTransformerDescriptor_t, const void *, void *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSpatialTfGridGeneratorForward);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, stDesc, theta, grid);
}

static cudnnStatus_t cudnnSpatialTfSamplerBackward(
    int shim_library, cudnnHandle_t handle, cudnnSpatialTransformerDescriptor_t stDesc, const void *alpha,
    const cudnnTensorDescriptor_t xDesc, const void *x, const void *beta,
    const cudnnTensorDescriptor_t dxDesc, void *dx, const void *alphaDgrid,
    const cudnnTensorDescriptor_t dyDesc, const void *dy, const void *grid, const void *betaDgrid,
    void *dgrid)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, cudnnSpatialTransformerDescriptor_t, const void *, const cudnnTensorDescriptor_t,
        const void *, const void *, const cudnnTensorDescriptor_t, void *, const void *,
        const cudnnTensorDescriptor_t, const void *, const void *, const void *, void *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSpatialTfSamplerBackward);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(
        handle, stDesc, alpha, xDesc, x, beta, dxDesc, dx, alphaDgrid, dyDesc, dy, grid, betaDgrid, dgrid);
}

static cudnnStatus_t cudnnSpatialTfSamplerForward(
    int shim_library, cudnnHandle_t handle, cudnnSpatialTransformerDescriptor_t stDesc, const void *alpha,
    const cudnnTensorDescriptor_t xDesc, const void *x, const void *grid, const void *beta,
    cudnnTensorDescriptor_t yDesc, void *y)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, cudnnSpatialTransformerDescriptor_t, const void *, const cudnnTensorDescriptor_t,
        const void *, const void *, const void *, cudnnTensorDescriptor_t, void *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSpatialTfSamplerForward);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, stDesc, alpha, xDesc, x, grid, beta, yDesc, y);
}

static cudnnStatus_t cudnnSubquadraticOpsVersionCheck(int shim_library)
{
    typedef cudnnStatus_t shim_type(void);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnSubquadraticOpsVersionCheck);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target();
}

static cudnnStatus_t cudnnTransformFilter(
    int shim_library, cudnnHandle_t handle, const cudnnTensorTransformDescriptor_t transDesc,
    const void *alpha, const cudnnFilterDescriptor_t srcDesc, const void *srcData, const void *beta,
    const cudnnFilterDescriptor_t destDesc, void *destData)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const cudnnTensorTransformDescriptor_t, const void *, const cudnnFilterDescriptor_t,
        const void *, const void *, const cudnnFilterDescriptor_t, void *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnTransformFilter);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, transDesc, alpha, srcDesc, srcData, beta, destDesc, destData);
}

static cudnnStatus_t cudnnTransformTensor(
    int shim_library, cudnnHandle_t handle, const void *alpha, const cudnnTensorDescriptor_t xDesc,
    const void *x, const void *beta, const cudnnTensorDescriptor_t yDesc, void *y)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const void *, const cudnnTensorDescriptor_t, const void *, const void *,
        const cudnnTensorDescriptor_t, void *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnTransformTensor);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, alpha, xDesc, x, beta, yDesc, y);
}

static cudnnStatus_t cudnnTransformTensorEx(
    int shim_library, cudnnHandle_t handle, const cudnnTensorTransformDescriptor_t transDesc,
    const void *alpha, const cudnnTensorDescriptor_t srcDesc, const void *srcData, const void *beta,
    const cudnnTensorDescriptor_t destDesc, void *destData)
{
    typedef cudnnStatus_t shim_type(
        cudnnHandle_t, const cudnnTensorTransformDescriptor_t, const void *, const cudnnTensorDescriptor_t,
        const void *, const void *, const cudnnTensorDescriptor_t, void *);
    shim_type *shim_target = (shim_type *)shim_enter(LIBRARY, SHIM_SLOT_cudnnTransformTensorEx);
    if (!shim_target)
        return (cudnnStatus_t)shim_failure_status(LIBRARY);
    return shim_target(handle, transDesc, alpha, srcDesc, srcData, beta, destDesc, destData);
}
