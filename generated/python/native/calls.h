/* Generated: do not edit. For cffi alone: the functions of calls.c. */

cudnnStatus_t cudnnActivationBackward(
    uintptr_t, cudnnHandle_t, cudnnActivationDescriptor_t, const void *, const cudnnTensorDescriptor_t,
    const void *, const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
    const void *, const cudnnTensorDescriptor_t, void *);
cudnnStatus_t cudnnActivationForward(
    uintptr_t, cudnnHandle_t, cudnnActivationDescriptor_t, const void *, const cudnnTensorDescriptor_t,
    const void *, const void *, const cudnnTensorDescriptor_t, void *);
cudnnStatus_t cudnnAddTensor(
    uintptr_t, cudnnHandle_t, const void *, const cudnnTensorDescriptor_t, const void *, const void *,
    const cudnnTensorDescriptor_t, void *);
cudnnStatus_t cudnnAdvInferVersionCheck(uintptr_t);
cudnnStatus_t cudnnAdvTrainVersionCheck(uintptr_t);
cudnnStatus_t cudnnAdvVersionCheck(uintptr_t);
cudnnStatus_t cudnnB2BCausalConv1dBackward(
    uintptr_t, cudaStream_t, const void *, const void *, const void *, const void *, const void *,
    const void *, void *, void *, void *, void *, int, int, int, int, int, cudnnDataType_t, cudnnDataType_t);
cudnnStatus_t cudnnB2BCausalConv1dForward(
    uintptr_t, cudaStream_t, const void *, const void *, const void *, const void *, void *, void *, int, int,
    int, int, int, cudnnDataType_t);
cudnnStatus_t cudnnBackendCreateDescriptor(
    uintptr_t, cudnnBackendDescriptorType_t, cudnnBackendDescriptor_t *);
cudnnStatus_t cudnnBackendDestroyDescriptor(uintptr_t, cudnnBackendDescriptor_t);
cudnnStatus_t cudnnBackendExecute(
    uintptr_t, cudnnHandle_t, cudnnBackendDescriptor_t, cudnnBackendDescriptor_t);
cudnnStatus_t cudnnBackendFinalize(uintptr_t, cudnnBackendDescriptor_t);
cudnnStatus_t cudnnBackendGetAttribute(
    uintptr_t, const cudnnBackendDescriptor_t, cudnnBackendAttributeName_t, cudnnBackendAttributeType_t,
    int64_t, int64_t *, void *);
cudnnStatus_t cudnnBackendInitialize(uintptr_t, cudnnBackendDescriptor_t);
cudnnStatus_t cudnnBackendPopulateCudaGraph(
    uintptr_t, cudnnHandle_t, cudnnBackendDescriptor_t, cudnnBackendDescriptor_t, cudaGraph_t);
cudnnStatus_t cudnnBackendSetAttribute(
    uintptr_t, cudnnBackendDescriptor_t, cudnnBackendAttributeName_t, cudnnBackendAttributeType_t, int64_t,
    const void *);
cudnnStatus_t cudnnBackendUpdateCudaGraph(
    uintptr_t, cudnnHandle_t, cudnnBackendDescriptor_t, cudnnBackendDescriptor_t, cudaGraph_t);
cudnnStatus_t cudnnBatchNormalizationBackward(
    uintptr_t, cudnnHandle_t, cudnnBatchNormMode_t, const void *, const void *, const void *, const void *,
    const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
    const cudnnTensorDescriptor_t, void *, const cudnnTensorDescriptor_t, const void *, void *, void *,
    double, const void *, const void *);
cudnnStatus_t cudnnBatchNormalizationBackwardEx(
    uintptr_t, cudnnHandle_t, cudnnBatchNormMode_t, cudnnBatchNormOps_t, const void *, const void *,
    const void *, const void *, const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t,
    const void *, const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, void *,
    const cudnnTensorDescriptor_t, void *, const cudnnTensorDescriptor_t, const void *, const void *, void *,
    void *, double, const void *, const void *, cudnnActivationDescriptor_t, void *, size_t, void *, size_t);
cudnnStatus_t cudnnBatchNormalizationForwardInference(
    uintptr_t, cudnnHandle_t, cudnnBatchNormMode_t, const void *, const void *, const cudnnTensorDescriptor_t,
    const void *, const cudnnTensorDescriptor_t, void *, const cudnnTensorDescriptor_t, const void *,
    const void *, const void *, const void *, double);
cudnnStatus_t cudnnBatchNormalizationForwardTraining(
    uintptr_t, cudnnHandle_t, cudnnBatchNormMode_t, const void *, const void *, const cudnnTensorDescriptor_t,
    const void *, const cudnnTensorDescriptor_t, void *, const cudnnTensorDescriptor_t, const void *,
    const void *, double, void *, void *, double, void *, void *);
cudnnStatus_t cudnnBatchNormalizationForwardTrainingEx(
    uintptr_t, cudnnHandle_t, cudnnBatchNormMode_t, cudnnBatchNormOps_t, const void *, const void *,
    const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
    const cudnnTensorDescriptor_t, void *, const cudnnTensorDescriptor_t, const void *, const void *, double,
    void *, void *, double, void *, void *, cudnnActivationDescriptor_t, void *, size_t, void *, size_t);
cudnnStatus_t cudnnBuildRNNDynamic(uintptr_t, cudnnHandle_t, cudnnRNNDescriptor_t, int);
cudnnStatus_t cudnnCTCLoss(
    uintptr_t, cudnnHandle_t, const cudnnTensorDescriptor_t, const void *, const int [], const int [],
    const int [], void *, const cudnnTensorDescriptor_t, void *, cudnnCTCLossAlgo_t, cudnnCTCLossDescriptor_t,
    void *, size_t);
cudnnStatus_t cudnnCTCLoss_v8(
    uintptr_t, cudnnHandle_t, cudnnCTCLossAlgo_t, cudnnCTCLossDescriptor_t, const cudnnTensorDescriptor_t,
    const void *, const int [], const int [], const int [], void *, const cudnnTensorDescriptor_t, void *,
    size_t, void *);
cudnnStatus_t cudnnCausalConv1dBackward(
    uintptr_t, cudaStream_t, const void *, const void *, const void *, const void *, void *, void *, void *,
    int, int, int, int, cudnnDataType_t, cudnnDataType_t, cudnnCausalConv1dActivation_t);
cudnnStatus_t cudnnCausalConv1dForward(
    uintptr_t, cudaStream_t, const void *, const void *, const void *, void *, int, int, int, int,
    cudnnDataType_t, cudnnCausalConv1dActivation_t);
cudnnStatus_t cudnnCausalConv1dNwhBackward(
    uintptr_t, cudaStream_t, const void *, const void *, const void *, const void *, void *, void *, void *,
    int, int, int, int, cudnnDataType_t, cudnnDataType_t, cudnnCausalConv1dActivation_t);
cudnnStatus_t cudnnCausalConv1dNwhForward(
    uintptr_t, cudaStream_t, const void *, const void *, const void *, void *, int, int, int, int,
    cudnnDataType_t, cudnnCausalConv1dActivation_t);
cudnnStatus_t cudnnCnnInferVersionCheck(uintptr_t);
cudnnStatus_t cudnnCnnTrainVersionCheck(uintptr_t);
cudnnStatus_t cudnnCnnVersionCheck(uintptr_t);
cudnnStatus_t cudnnConvolutionBackwardBias(
    uintptr_t, cudnnHandle_t, const void *, const cudnnTensorDescriptor_t, const void *, const void *,
    const cudnnTensorDescriptor_t, void *);
cudnnStatus_t cudnnConvolutionBackwardData(
    uintptr_t, cudnnHandle_t, const void *, const cudnnFilterDescriptor_t, const void *,
    const cudnnTensorDescriptor_t, const void *, const cudnnConvolutionDescriptor_t,
    cudnnConvolutionBwdDataAlgo_t, void *, size_t, const void *, const cudnnTensorDescriptor_t, void *);
cudnnStatus_t cudnnConvolutionBackwardFilter(
    uintptr_t, cudnnHandle_t, const void *, const cudnnTensorDescriptor_t, const void *,
    const cudnnTensorDescriptor_t, const void *, const cudnnConvolutionDescriptor_t,
    cudnnConvolutionBwdFilterAlgo_t, void *, size_t, const void *, const cudnnFilterDescriptor_t, void *);
cudnnStatus_t cudnnConvolutionBiasActivationForward(
    uintptr_t, cudnnHandle_t, const void *, const cudnnTensorDescriptor_t, const void *,
    const cudnnFilterDescriptor_t, const void *, const cudnnConvolutionDescriptor_t,
    cudnnConvolutionFwdAlgo_t, void *, size_t, const void *, const cudnnTensorDescriptor_t, const void *,
    const cudnnTensorDescriptor_t, const void *, const cudnnActivationDescriptor_t,
    const cudnnTensorDescriptor_t, void *);
cudnnStatus_t cudnnConvolutionForward(
    uintptr_t, cudnnHandle_t, const void *, const cudnnTensorDescriptor_t, const void *,
    const cudnnFilterDescriptor_t, const void *, const cudnnConvolutionDescriptor_t,
    cudnnConvolutionFwdAlgo_t, void *, size_t, const void *, const cudnnTensorDescriptor_t, void *);
cudnnStatus_t cudnnCopyAlgorithmDescriptor(
    uintptr_t, const cudnnAlgorithmDescriptor_t, cudnnAlgorithmDescriptor_t);
cudnnStatus_t cudnnCreate(uintptr_t, cudnnHandle_t *);
cudnnStatus_t cudnnCreateActivationDescriptor(uintptr_t, cudnnActivationDescriptor_t *);
cudnnStatus_t cudnnCreateAlgorithmDescriptor(uintptr_t, cudnnAlgorithmDescriptor_t *);
cudnnStatus_t cudnnCreateAlgorithmPerformance(uintptr_t, cudnnAlgorithmPerformance_t *, int);
cudnnStatus_t cudnnCreateAttnDescriptor(uintptr_t, cudnnAttnDescriptor_t *);
cudnnStatus_t cudnnCreateCTCLossDescriptor(uintptr_t, cudnnCTCLossDescriptor_t *);
cudnnStatus_t cudnnCreateConvolutionDescriptor(uintptr_t, cudnnConvolutionDescriptor_t *);
cudnnStatus_t cudnnCreateDropoutDescriptor(uintptr_t, cudnnDropoutDescriptor_t *);
cudnnStatus_t cudnnCreateFilterDescriptor(uintptr_t, cudnnFilterDescriptor_t *);
cudnnStatus_t cudnnCreateFusedOpsConstParamPack(uintptr_t, cudnnFusedOpsConstParamPack_t *, cudnnFusedOps_t);
cudnnStatus_t cudnnCreateFusedOpsPlan(uintptr_t, cudnnFusedOpsPlan_t *, cudnnFusedOps_t);
cudnnStatus_t cudnnCreateFusedOpsVariantParamPack(
    uintptr_t, cudnnFusedOpsVariantParamPack_t *, cudnnFusedOps_t);
cudnnStatus_t cudnnCreateLRNDescriptor(uintptr_t, cudnnLRNDescriptor_t *);
cudnnStatus_t cudnnCreateOpTensorDescriptor(uintptr_t, cudnnOpTensorDescriptor_t *);
cudnnStatus_t cudnnCreatePersistentRNNPlan(
    uintptr_t, cudnnRNNDescriptor_t, const int, const cudnnDataType_t, cudnnPersistentRNNPlan_t *);
cudnnStatus_t cudnnCreatePoolingDescriptor(uintptr_t, cudnnPoolingDescriptor_t *);
cudnnStatus_t cudnnCreateRNNDataDescriptor(uintptr_t, cudnnRNNDataDescriptor_t *);
cudnnStatus_t cudnnCreateRNNDescriptor(uintptr_t, cudnnRNNDescriptor_t *);
cudnnStatus_t cudnnCreateReduceTensorDescriptor(uintptr_t, cudnnReduceTensorDescriptor_t *);
cudnnStatus_t cudnnCreateSeqDataDescriptor(uintptr_t, cudnnSeqDataDescriptor_t *);
cudnnStatus_t cudnnCreateSpatialTransformerDescriptor(uintptr_t, cudnnSpatialTransformerDescriptor_t *);
cudnnStatus_t cudnnCreateTensorDescriptor(uintptr_t, cudnnTensorDescriptor_t *);
cudnnStatus_t cudnnCreateTensorTransformDescriptor(uintptr_t, cudnnTensorTransformDescriptor_t *);
cudnnStatus_t cudnnDeriveBNTensorDescriptor(
    uintptr_t, cudnnTensorDescriptor_t, const cudnnTensorDescriptor_t, cudnnBatchNormMode_t);
cudnnStatus_t cudnnDeriveNormTensorDescriptor(
    uintptr_t, cudnnTensorDescriptor_t, cudnnTensorDescriptor_t, const cudnnTensorDescriptor_t,
    cudnnNormMode_t, int);
cudnnStatus_t cudnnDestroy(uintptr_t, cudnnHandle_t);
cudnnStatus_t cudnnDestroyActivationDescriptor(uintptr_t, cudnnActivationDescriptor_t);
cudnnStatus_t cudnnDestroyAlgorithmDescriptor(uintptr_t, cudnnAlgorithmDescriptor_t);
cudnnStatus_t cudnnDestroyAlgorithmPerformance(uintptr_t, cudnnAlgorithmPerformance_t *, int);
cudnnStatus_t cudnnDestroyAttnDescriptor(uintptr_t, cudnnAttnDescriptor_t);
cudnnStatus_t cudnnDestroyCTCLossDescriptor(uintptr_t, cudnnCTCLossDescriptor_t);
cudnnStatus_t cudnnDestroyConvolutionDescriptor(uintptr_t, cudnnConvolutionDescriptor_t);
cudnnStatus_t cudnnDestroyDropoutDescriptor(uintptr_t, cudnnDropoutDescriptor_t);
cudnnStatus_t cudnnDestroyFilterDescriptor(uintptr_t, cudnnFilterDescriptor_t);
cudnnStatus_t cudnnDestroyFusedOpsConstParamPack(uintptr_t, cudnnFusedOpsConstParamPack_t);
cudnnStatus_t cudnnDestroyFusedOpsPlan(uintptr_t, cudnnFusedOpsPlan_t);
cudnnStatus_t cudnnDestroyFusedOpsVariantParamPack(uintptr_t, cudnnFusedOpsVariantParamPack_t);
cudnnStatus_t cudnnDestroyLRNDescriptor(uintptr_t, cudnnLRNDescriptor_t);
cudnnStatus_t cudnnDestroyOpTensorDescriptor(uintptr_t, cudnnOpTensorDescriptor_t);
cudnnStatus_t cudnnDestroyPersistentRNNPlan(uintptr_t, cudnnPersistentRNNPlan_t);
cudnnStatus_t cudnnDestroyPoolingDescriptor(uintptr_t, cudnnPoolingDescriptor_t);
cudnnStatus_t cudnnDestroyRNNDataDescriptor(uintptr_t, cudnnRNNDataDescriptor_t);
cudnnStatus_t cudnnDestroyRNNDescriptor(uintptr_t, cudnnRNNDescriptor_t);
cudnnStatus_t cudnnDestroyReduceTensorDescriptor(uintptr_t, cudnnReduceTensorDescriptor_t);
cudnnStatus_t cudnnDestroySeqDataDescriptor(uintptr_t, cudnnSeqDataDescriptor_t);
cudnnStatus_t cudnnDestroySpatialTransformerDescriptor(uintptr_t, cudnnSpatialTransformerDescriptor_t);
cudnnStatus_t cudnnDestroyTensorDescriptor(uintptr_t, cudnnTensorDescriptor_t);
cudnnStatus_t cudnnDestroyTensorTransformDescriptor(uintptr_t, cudnnTensorTransformDescriptor_t);
cudnnStatus_t cudnnDivisiveNormalizationBackward(
    uintptr_t, cudnnHandle_t, cudnnLRNDescriptor_t, cudnnDivNormMode_t, const void *,
    const cudnnTensorDescriptor_t, const void *, const void *, const void *, void *, void *, const void *,
    const cudnnTensorDescriptor_t, void *, void *);
cudnnStatus_t cudnnDivisiveNormalizationForward(
    uintptr_t, cudnnHandle_t, cudnnLRNDescriptor_t, cudnnDivNormMode_t, const void *,
    const cudnnTensorDescriptor_t, const void *, const void *, void *, void *, const void *,
    const cudnnTensorDescriptor_t, void *);
cudnnStatus_t cudnnDropoutBackward(
    uintptr_t, cudnnHandle_t, const cudnnDropoutDescriptor_t, const cudnnTensorDescriptor_t, const void *,
    const cudnnTensorDescriptor_t, void *, void *, size_t);
cudnnStatus_t cudnnDropoutForward(
    uintptr_t, cudnnHandle_t, const cudnnDropoutDescriptor_t, const cudnnTensorDescriptor_t, const void *,
    const cudnnTensorDescriptor_t, void *, void *, size_t);
cudnnStatus_t cudnnDropoutGetReserveSpaceSize(uintptr_t, cudnnTensorDescriptor_t, size_t *);
cudnnStatus_t cudnnDropoutGetStatesSize(uintptr_t, cudnnHandle_t, size_t *);
cudnnStatus_t cudnnFFTCausalConv1dBackward(
    uintptr_t, cudaStream_t, const void *, const void *, const void *, void *, void *, int, int, int, int,
    cudnnDataType_t);
cudnnStatus_t cudnnFFTCausalConv1dForward(
    uintptr_t, cudaStream_t, const void *, const void *, void *, int, int, int, int, cudnnDataType_t);
cudnnStatus_t cudnnFindConvolutionBackwardDataAlgorithm(
    uintptr_t, cudnnHandle_t, const cudnnFilterDescriptor_t, const cudnnTensorDescriptor_t,
    const cudnnConvolutionDescriptor_t, const cudnnTensorDescriptor_t, const int, int *,
    cudnnConvolutionBwdDataAlgoPerf_t *);
cudnnStatus_t cudnnFindConvolutionBackwardDataAlgorithmEx(
    uintptr_t, cudnnHandle_t, const cudnnFilterDescriptor_t, const void *, const cudnnTensorDescriptor_t,
    const void *, const cudnnConvolutionDescriptor_t, const cudnnTensorDescriptor_t, void *, const int, int *,
    cudnnConvolutionBwdDataAlgoPerf_t *, void *, size_t);
cudnnStatus_t cudnnFindConvolutionBackwardFilterAlgorithm(
    uintptr_t, cudnnHandle_t, const cudnnTensorDescriptor_t, const cudnnTensorDescriptor_t,
    const cudnnConvolutionDescriptor_t, const cudnnFilterDescriptor_t, const int, int *,
    cudnnConvolutionBwdFilterAlgoPerf_t *);
cudnnStatus_t cudnnFindConvolutionBackwardFilterAlgorithmEx(
    uintptr_t, cudnnHandle_t, const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t,
    const void *, const cudnnConvolutionDescriptor_t, const cudnnFilterDescriptor_t, void *, const int, int *,
    cudnnConvolutionBwdFilterAlgoPerf_t *, void *, size_t);
cudnnStatus_t cudnnFindConvolutionForwardAlgorithm(
    uintptr_t, cudnnHandle_t, const cudnnTensorDescriptor_t, const cudnnFilterDescriptor_t,
    const cudnnConvolutionDescriptor_t, const cudnnTensorDescriptor_t, const int, int *,
    cudnnConvolutionFwdAlgoPerf_t *);
cudnnStatus_t cudnnFindConvolutionForwardAlgorithmEx(
    uintptr_t, cudnnHandle_t, const cudnnTensorDescriptor_t, const void *, const cudnnFilterDescriptor_t,
    const void *, const cudnnConvolutionDescriptor_t, const cudnnTensorDescriptor_t, void *, const int, int *,
    cudnnConvolutionFwdAlgoPerf_t *, void *, size_t);
cudnnStatus_t cudnnFindRNNBackwardDataAlgorithmEx(
    uintptr_t, cudnnHandle_t, const cudnnRNNDescriptor_t, const int, const cudnnTensorDescriptor_t *,
    const void *, const cudnnTensorDescriptor_t *, const void *, const cudnnTensorDescriptor_t, const void *,
    const cudnnTensorDescriptor_t, const void *, const cudnnFilterDescriptor_t, const void *,
    const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
    const cudnnTensorDescriptor_t *, void *, const cudnnTensorDescriptor_t, void *,
    const cudnnTensorDescriptor_t, void *, const float, const int, int *, cudnnAlgorithmPerformance_t *,
    void *, size_t, void *, size_t);
cudnnStatus_t cudnnFindRNNBackwardWeightsAlgorithmEx(
    uintptr_t, cudnnHandle_t, const cudnnRNNDescriptor_t, const int, const cudnnTensorDescriptor_t *,
    const void *, const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t *, const void *,
    const float, const int, int *, cudnnAlgorithmPerformance_t *, const void *, size_t,
    const cudnnFilterDescriptor_t, void *, const void *, size_t);
cudnnStatus_t cudnnFindRNNForwardInferenceAlgorithmEx(
    uintptr_t, cudnnHandle_t, const cudnnRNNDescriptor_t, const int, const cudnnTensorDescriptor_t *,
    const void *, const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
    const cudnnFilterDescriptor_t, const void *, const cudnnTensorDescriptor_t *, void *,
    const cudnnTensorDescriptor_t, void *, const cudnnTensorDescriptor_t, void *, const float, const int,
    int *, cudnnAlgorithmPerformance_t *, void *, size_t);
cudnnStatus_t cudnnFindRNNForwardTrainingAlgorithmEx(
    uintptr_t, cudnnHandle_t, const cudnnRNNDescriptor_t, const int, const cudnnTensorDescriptor_t *,
    const void *, const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
    const cudnnFilterDescriptor_t, const void *, const cudnnTensorDescriptor_t *, void *,
    const cudnnTensorDescriptor_t, void *, const cudnnTensorDescriptor_t, void *, const float, const int,
    int *, cudnnAlgorithmPerformance_t *, void *, size_t, void *, size_t);
cudnnStatus_t cudnnFusedOpsExecute(
    uintptr_t, cudnnHandle_t, const cudnnFusedOpsPlan_t, cudnnFusedOpsVariantParamPack_t);
cudnnStatus_t cudnnGetActivationDescriptor(
    uintptr_t, const cudnnActivationDescriptor_t, cudnnActivationMode_t *, cudnnNanPropagation_t *, double *);
cudnnStatus_t cudnnGetActivationDescriptorSwishBeta(uintptr_t, cudnnActivationDescriptor_t, double *);
cudnnStatus_t cudnnGetAlgorithmDescriptor(uintptr_t, const cudnnAlgorithmDescriptor_t, cudnnAlgorithm_t *);
cudnnStatus_t cudnnGetAlgorithmPerformance(
    uintptr_t, const cudnnAlgorithmPerformance_t, cudnnAlgorithmDescriptor_t *, cudnnStatus_t *, float *,
    size_t *);
cudnnStatus_t cudnnGetAlgorithmSpaceSize(uintptr_t, cudnnHandle_t, cudnnAlgorithmDescriptor_t, size_t *);
cudnnStatus_t cudnnGetAttnDescriptor(
    uintptr_t, cudnnAttnDescriptor_t, unsigned int *, int *, double *, cudnnDataType_t *, cudnnDataType_t *,
    cudnnMathType_t *, cudnnDropoutDescriptor_t *, cudnnDropoutDescriptor_t *, int *, int *, int *, int *,
    int *, int *, int *, int *, int *, int *, int *);
cudnnStatus_t cudnnGetBatchNormalizationBackwardExWorkspaceSize(
    uintptr_t, cudnnHandle_t, cudnnBatchNormMode_t, cudnnBatchNormOps_t, const cudnnTensorDescriptor_t,
    const cudnnTensorDescriptor_t, const cudnnTensorDescriptor_t, const cudnnTensorDescriptor_t,
    const cudnnTensorDescriptor_t, const cudnnTensorDescriptor_t, const cudnnActivationDescriptor_t,
    size_t *);
cudnnStatus_t cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize(
    uintptr_t, cudnnHandle_t, cudnnBatchNormMode_t, cudnnBatchNormOps_t, const cudnnTensorDescriptor_t,
    const cudnnTensorDescriptor_t, const cudnnTensorDescriptor_t, const cudnnTensorDescriptor_t,
    const cudnnActivationDescriptor_t, size_t *);
cudnnStatus_t cudnnGetBatchNormalizationTrainingExReserveSpaceSize(
    uintptr_t, cudnnHandle_t, cudnnBatchNormMode_t, cudnnBatchNormOps_t, const cudnnActivationDescriptor_t,
    const cudnnTensorDescriptor_t, size_t *);
cudnnStatus_t cudnnGetCTCLossDescriptor(uintptr_t, cudnnCTCLossDescriptor_t, cudnnDataType_t *);
cudnnStatus_t cudnnGetCTCLossDescriptorEx(
    uintptr_t, cudnnCTCLossDescriptor_t, cudnnDataType_t *, cudnnLossNormalizationMode_t *,
    cudnnNanPropagation_t *);
cudnnStatus_t cudnnGetCTCLossDescriptor_v8(
    uintptr_t, cudnnCTCLossDescriptor_t, cudnnDataType_t *, cudnnLossNormalizationMode_t *,
    cudnnNanPropagation_t *, int *);
cudnnStatus_t cudnnGetCTCLossDescriptor_v9(
    uintptr_t, cudnnCTCLossDescriptor_t, cudnnDataType_t *, cudnnLossNormalizationMode_t *,
    cudnnCTCGradMode_t *, int *);
cudnnStatus_t cudnnGetCTCLossWorkspaceSize(
    uintptr_t, cudnnHandle_t, const cudnnTensorDescriptor_t, const cudnnTensorDescriptor_t, const int *,
    const int *, const int *, cudnnCTCLossAlgo_t, cudnnCTCLossDescriptor_t, size_t *);
cudnnStatus_t cudnnGetCTCLossWorkspaceSize_v8(
    uintptr_t, cudnnHandle_t, cudnnCTCLossAlgo_t, cudnnCTCLossDescriptor_t, const cudnnTensorDescriptor_t,
    const cudnnTensorDescriptor_t, size_t *);
cudnnStatus_t cudnnGetCallback(uintptr_t, unsigned int *, void **, cudnnCallback_t *);
cudnnStatus_t cudnnGetConvolution2dDescriptor(
    uintptr_t, const cudnnConvolutionDescriptor_t, int *, int *, int *, int *, int *, int *,
    cudnnConvolutionMode_t *, cudnnDataType_t *);
cudnnStatus_t cudnnGetConvolution2dForwardOutputDim(
    uintptr_t, const cudnnConvolutionDescriptor_t, const cudnnTensorDescriptor_t,
    const cudnnFilterDescriptor_t, int *, int *, int *, int *);
cudnnStatus_t cudnnGetConvolutionBackwardDataAlgorithm(
    uintptr_t, cudnnHandle_t, const cudnnFilterDescriptor_t, const cudnnTensorDescriptor_t,
    const cudnnConvolutionDescriptor_t, const cudnnTensorDescriptor_t, cudnnConvolutionBwdDataPreference_t,
    size_t, cudnnConvolutionBwdDataAlgo_t *);
cudnnStatus_t cudnnGetConvolutionBackwardDataAlgorithmMaxCount(uintptr_t, cudnnHandle_t, int *);
cudnnStatus_t cudnnGetConvolutionBackwardDataAlgorithm_v7(
    uintptr_t, cudnnHandle_t, const cudnnFilterDescriptor_t, const cudnnTensorDescriptor_t,
    const cudnnConvolutionDescriptor_t, const cudnnTensorDescriptor_t, const int, int *,
    cudnnConvolutionBwdDataAlgoPerf_t *);
cudnnStatus_t cudnnGetConvolutionBackwardDataWorkspaceSize(
    uintptr_t, cudnnHandle_t, const cudnnFilterDescriptor_t, const cudnnTensorDescriptor_t,
    const cudnnConvolutionDescriptor_t, const cudnnTensorDescriptor_t, cudnnConvolutionBwdDataAlgo_t,
    size_t *);
cudnnStatus_t cudnnGetConvolutionBackwardFilterAlgorithm(
    uintptr_t, cudnnHandle_t, const cudnnTensorDescriptor_t, const cudnnTensorDescriptor_t,
    const cudnnConvolutionDescriptor_t, const cudnnFilterDescriptor_t, cudnnConvolutionBwdFilterPreference_t,
    size_t, cudnnConvolutionBwdFilterAlgo_t *);
cudnnStatus_t cudnnGetConvolutionBackwardFilterAlgorithmMaxCount(uintptr_t, cudnnHandle_t, int *);
cudnnStatus_t cudnnGetConvolutionBackwardFilterAlgorithm_v7(
    uintptr_t, cudnnHandle_t, const cudnnTensorDescriptor_t, const cudnnTensorDescriptor_t,
    const cudnnConvolutionDescriptor_t, const cudnnFilterDescriptor_t, const int, int *,
    cudnnConvolutionBwdFilterAlgoPerf_t *);
cudnnStatus_t cudnnGetConvolutionBackwardFilterWorkspaceSize(
    uintptr_t, cudnnHandle_t, const cudnnTensorDescriptor_t, const cudnnTensorDescriptor_t,
    const cudnnConvolutionDescriptor_t, const cudnnFilterDescriptor_t, cudnnConvolutionBwdFilterAlgo_t,
    size_t *);
cudnnStatus_t cudnnGetConvolutionForwardAlgorithm(
    uintptr_t, cudnnHandle_t, const cudnnTensorDescriptor_t, const cudnnFilterDescriptor_t,
    const cudnnConvolutionDescriptor_t, const cudnnTensorDescriptor_t, cudnnConvolutionFwdPreference_t,
    size_t, cudnnConvolutionFwdAlgo_t *);
cudnnStatus_t cudnnGetConvolutionForwardAlgorithmMaxCount(uintptr_t, cudnnHandle_t, int *);
cudnnStatus_t cudnnGetConvolutionForwardAlgorithm_v7(
    uintptr_t, cudnnHandle_t, const cudnnTensorDescriptor_t, const cudnnFilterDescriptor_t,
    const cudnnConvolutionDescriptor_t, const cudnnTensorDescriptor_t, const int, int *,
    cudnnConvolutionFwdAlgoPerf_t *);
cudnnStatus_t cudnnGetConvolutionForwardWorkspaceSize(
    uintptr_t, cudnnHandle_t, const cudnnTensorDescriptor_t, const cudnnFilterDescriptor_t,
    const cudnnConvolutionDescriptor_t, const cudnnTensorDescriptor_t, cudnnConvolutionFwdAlgo_t, size_t *);
cudnnStatus_t cudnnGetConvolutionGroupCount(uintptr_t, cudnnConvolutionDescriptor_t, int *);
cudnnStatus_t cudnnGetConvolutionMathType(uintptr_t, cudnnConvolutionDescriptor_t, cudnnMathType_t *);
cudnnStatus_t cudnnGetConvolutionNdDescriptor(
    uintptr_t, const cudnnConvolutionDescriptor_t, int, int *, int [], int [], int [],
    cudnnConvolutionMode_t *, cudnnDataType_t *);
cudnnStatus_t cudnnGetConvolutionNdForwardOutputDim(
    uintptr_t, const cudnnConvolutionDescriptor_t, const cudnnTensorDescriptor_t,
    const cudnnFilterDescriptor_t, int, int []);
cudnnStatus_t cudnnGetConvolutionReorderType(uintptr_t, cudnnConvolutionDescriptor_t, cudnnReorderType_t *);
size_t cudnnGetCudartVersion(uintptr_t);
cudnnStatus_t cudnnGetDropoutDescriptor(
    uintptr_t, cudnnDropoutDescriptor_t, cudnnHandle_t, float *, void **, unsigned long long *);
const char * cudnnGetErrorString(uintptr_t, cudnnStatus_t);
cudnnStatus_t cudnnGetExecutionPlanWorkspaceSize(
    uintptr_t, cudnnHandle_t, cudnnBackendDescriptor_t, cudnnBackendDescriptor_t, size_t *);
cudnnStatus_t cudnnGetFilter4dDescriptor(
    uintptr_t, const cudnnFilterDescriptor_t, cudnnDataType_t *, cudnnTensorFormat_t *, int *, int *, int *,
    int *);
cudnnStatus_t cudnnGetFilterNdDescriptor(
    uintptr_t, const cudnnFilterDescriptor_t, int, cudnnDataType_t *, cudnnTensorFormat_t *, int *, int []);
cudnnStatus_t cudnnGetFilterSizeInBytes(uintptr_t, const cudnnFilterDescriptor_t, size_t *);
cudnnStatus_t cudnnGetFoldedConvBackwardDataDescriptors(
    uintptr_t, const cudnnHandle_t, const cudnnFilterDescriptor_t, const cudnnTensorDescriptor_t,
    const cudnnConvolutionDescriptor_t, const cudnnTensorDescriptor_t, const cudnnTensorFormat_t,
    cudnnFilterDescriptor_t, cudnnTensorDescriptor_t, cudnnConvolutionDescriptor_t, cudnnTensorDescriptor_t,
    cudnnTensorTransformDescriptor_t, cudnnTensorTransformDescriptor_t, cudnnTensorTransformDescriptor_t,
    cudnnTensorTransformDescriptor_t);
cudnnStatus_t cudnnGetFusedOpsConstParamPackAttribute(
    uintptr_t, const cudnnFusedOpsConstParamPack_t, cudnnFusedOpsConstParamLabel_t, void *, int *);
cudnnStatus_t cudnnGetFusedOpsVariantParamPackAttribute(
    uintptr_t, const cudnnFusedOpsVariantParamPack_t, cudnnFusedOpsVariantParamLabel_t, void *);
cudnnStatus_t cudnnGetLRNDescriptor(
    uintptr_t, cudnnLRNDescriptor_t, unsigned int *, double *, double *, double *);
void cudnnGetLastErrorString(uintptr_t, char *, size_t);
size_t cudnnGetMaxDeviceVersion(uintptr_t);
cudnnStatus_t cudnnGetMultiHeadAttnBuffers(
    uintptr_t, cudnnHandle_t, const cudnnAttnDescriptor_t, size_t *, size_t *, size_t *);
cudnnStatus_t cudnnGetMultiHeadAttnWeights(
    uintptr_t, cudnnHandle_t, const cudnnAttnDescriptor_t, cudnnMultiHeadAttnWeightKind_t, size_t,
    const void *, cudnnTensorDescriptor_t, void **);
cudnnStatus_t cudnnGetNormalizationBackwardWorkspaceSize(
    uintptr_t, cudnnHandle_t, cudnnNormMode_t, cudnnNormOps_t, cudnnNormAlgo_t, const cudnnTensorDescriptor_t,
    const cudnnTensorDescriptor_t, const cudnnTensorDescriptor_t, const cudnnTensorDescriptor_t,
    const cudnnTensorDescriptor_t, const cudnnTensorDescriptor_t, const cudnnActivationDescriptor_t,
    const cudnnTensorDescriptor_t, size_t *, int);
cudnnStatus_t cudnnGetNormalizationForwardTrainingWorkspaceSize(
    uintptr_t, cudnnHandle_t, cudnnNormMode_t, cudnnNormOps_t, cudnnNormAlgo_t, const cudnnTensorDescriptor_t,
    const cudnnTensorDescriptor_t, const cudnnTensorDescriptor_t, const cudnnTensorDescriptor_t,
    const cudnnActivationDescriptor_t, const cudnnTensorDescriptor_t, size_t *, int);
cudnnStatus_t cudnnGetNormalizationTrainingReserveSpaceSize(
    uintptr_t, cudnnHandle_t, cudnnNormMode_t, cudnnNormOps_t, cudnnNormAlgo_t,
    const cudnnActivationDescriptor_t, const cudnnTensorDescriptor_t, size_t *, int);
cudnnStatus_t cudnnGetOpTensorDescriptor(
    uintptr_t, const cudnnOpTensorDescriptor_t, cudnnOpTensorOp_t *, cudnnDataType_t *,
    cudnnNanPropagation_t *);
cudnnStatus_t cudnnGetPooling2dDescriptor(
    uintptr_t, const cudnnPoolingDescriptor_t, cudnnPoolingMode_t *, cudnnNanPropagation_t *, int *, int *,
    int *, int *, int *, int *);
cudnnStatus_t cudnnGetPooling2dForwardOutputDim(
    uintptr_t, const cudnnPoolingDescriptor_t, const cudnnTensorDescriptor_t, int *, int *, int *, int *);
cudnnStatus_t cudnnGetPoolingNdDescriptor(
    uintptr_t, const cudnnPoolingDescriptor_t, int, cudnnPoolingMode_t *, cudnnNanPropagation_t *, int *,
    int [], int [], int []);
cudnnStatus_t cudnnGetPoolingNdForwardOutputDim(
    uintptr_t, const cudnnPoolingDescriptor_t, const cudnnTensorDescriptor_t, int, int []);
cudnnStatus_t cudnnGetProperty(uintptr_t, libraryPropertyType, int *);
cudnnStatus_t cudnnGetRNNBackwardDataAlgorithmMaxCount(
    uintptr_t, cudnnHandle_t, const cudnnRNNDescriptor_t, int *);
cudnnStatus_t cudnnGetRNNBackwardWeightsAlgorithmMaxCount(
    uintptr_t, cudnnHandle_t, const cudnnRNNDescriptor_t, int *);
cudnnStatus_t cudnnGetRNNBiasMode(uintptr_t, cudnnRNNDescriptor_t, cudnnRNNBiasMode_t *);
cudnnStatus_t cudnnGetRNNDataDescriptor(
    uintptr_t, cudnnRNNDataDescriptor_t, cudnnDataType_t *, cudnnRNNDataLayout_t *, int *, int *, int *, int,
    int [], void *);
cudnnStatus_t cudnnGetRNNDescriptor(
    uintptr_t, cudnnHandle_t, cudnnRNNDescriptor_t, int *, int *, cudnnDropoutDescriptor_t *,
    cudnnRNNInputMode_t *, cudnnDirectionMode_t *, cudnnRNNMode_t *, cudnnRNNAlgo_t *, cudnnDataType_t *);
cudnnStatus_t cudnnGetRNNDescriptor_v6(
    uintptr_t, cudnnHandle_t, cudnnRNNDescriptor_t, int *, int *, cudnnDropoutDescriptor_t *,
    cudnnRNNInputMode_t *, cudnnDirectionMode_t *, cudnnRNNMode_t *, cudnnRNNAlgo_t *, cudnnDataType_t *);
cudnnStatus_t cudnnGetRNNDescriptor_v8(
    uintptr_t, cudnnRNNDescriptor_t, cudnnRNNAlgo_t *, cudnnRNNMode_t *, cudnnRNNBiasMode_t *,
    cudnnDirectionMode_t *, cudnnRNNInputMode_t *, cudnnDataType_t *, cudnnDataType_t *, cudnnMathType_t *,
    int32_t *, int32_t *, int32_t *, int32_t *, cudnnDropoutDescriptor_t *, uint32_t *);
cudnnStatus_t cudnnGetRNNForwardInferenceAlgorithmMaxCount(
    uintptr_t, cudnnHandle_t, const cudnnRNNDescriptor_t, int *);
cudnnStatus_t cudnnGetRNNForwardTrainingAlgorithmMaxCount(
    uintptr_t, cudnnHandle_t, const cudnnRNNDescriptor_t, int *);
cudnnStatus_t cudnnGetRNNLinLayerBiasParams(
    uintptr_t, cudnnHandle_t, const cudnnRNNDescriptor_t, const int, const cudnnTensorDescriptor_t,
    const cudnnFilterDescriptor_t, const void *, const int, cudnnFilterDescriptor_t, void **);
cudnnStatus_t cudnnGetRNNLinLayerMatrixParams(
    uintptr_t, cudnnHandle_t, const cudnnRNNDescriptor_t, const int, const cudnnTensorDescriptor_t,
    const cudnnFilterDescriptor_t, const void *, const int, cudnnFilterDescriptor_t, void **);
cudnnStatus_t cudnnGetRNNMatrixMathType(uintptr_t, cudnnRNNDescriptor_t, cudnnMathType_t *);
cudnnStatus_t cudnnGetRNNPaddingMode_7_6_5(uintptr_t, cudnnRNNDescriptor_t, cudnnRNNPaddingMode_t_7_6_5 *);
cudnnStatus_t cudnnGetRNNPaddingMode(uintptr_t, cudnnRNNDescriptor_t, unsigned int *);
cudnnStatus_t cudnnGetRNNParamsSize(
    uintptr_t, cudnnHandle_t, const cudnnRNNDescriptor_t, const cudnnTensorDescriptor_t, size_t *,
    cudnnDataType_t);
cudnnStatus_t cudnnGetRNNProjectionLayers(uintptr_t, cudnnHandle_t, const cudnnRNNDescriptor_t, int *, int *);
cudnnStatus_t cudnnGetRNNTempSpaceSizes(
    uintptr_t, cudnnHandle_t, cudnnRNNDescriptor_t, cudnnForwardMode_t, cudnnRNNDataDescriptor_t, size_t *,
    size_t *);
cudnnStatus_t cudnnGetRNNTrainingReserveSize(
    uintptr_t, cudnnHandle_t, const cudnnRNNDescriptor_t, const int, const cudnnTensorDescriptor_t *,
    size_t *);
cudnnStatus_t cudnnGetRNNWeightParams(
    uintptr_t, cudnnHandle_t, cudnnRNNDescriptor_t, int32_t, size_t, const void *, int32_t,
    cudnnTensorDescriptor_t, void **, cudnnTensorDescriptor_t, void **);
cudnnStatus_t cudnnGetRNNWeightSpaceSize(uintptr_t, cudnnHandle_t, cudnnRNNDescriptor_t, size_t *);
cudnnStatus_t cudnnGetRNNWorkspaceSize(
    uintptr_t, cudnnHandle_t, const cudnnRNNDescriptor_t, const int, const cudnnTensorDescriptor_t *,
    size_t *);
cudnnStatus_t cudnnGetReduceTensorDescriptor(
    uintptr_t, const cudnnReduceTensorDescriptor_t, cudnnReduceTensorOp_t *, cudnnDataType_t *,
    cudnnNanPropagation_t *, cudnnReduceTensorIndices_t *, cudnnIndicesType_t *);
cudnnStatus_t cudnnGetReductionIndicesSize(
    uintptr_t, cudnnHandle_t, const cudnnReduceTensorDescriptor_t, const cudnnTensorDescriptor_t,
    const cudnnTensorDescriptor_t, size_t *);
cudnnStatus_t cudnnGetReductionWorkspaceSize(
    uintptr_t, cudnnHandle_t, const cudnnReduceTensorDescriptor_t, const cudnnTensorDescriptor_t,
    const cudnnTensorDescriptor_t, size_t *);
cudnnStatus_t cudnnGetSeqDataDescriptor(
    uintptr_t, const cudnnSeqDataDescriptor_t, cudnnDataType_t *, int *, int, int [], cudnnSeqDataAxis_t [],
    size_t *, size_t, int [], void *);
cudnnStatus_t cudnnGetStream(uintptr_t, cudnnHandle_t, cudaStream_t *);
cudnnStatus_t cudnnGetTensor4dDescriptor(
    uintptr_t, const cudnnTensorDescriptor_t, cudnnDataType_t *, int *, int *, int *, int *, int *, int *,
    int *, int *);
cudnnStatus_t cudnnGetTensorNdDescriptor(
    uintptr_t, const cudnnTensorDescriptor_t, int, cudnnDataType_t *, int *, int [], int []);
cudnnStatus_t cudnnGetTensorSizeInBytes(uintptr_t, const cudnnTensorDescriptor_t, size_t *);
cudnnStatus_t cudnnGetTensorTransformDescriptor(
    uintptr_t, cudnnTensorTransformDescriptor_t, uint32_t, cudnnTensorFormat_t *, int32_t [], int32_t [],
    uint32_t [], cudnnFoldingDirection_t *);
size_t cudnnGetVersion(uintptr_t);
cudnnStatus_t cudnnGnnAggHgBasisPostBackward(
    uintptr_t, cudaStream_t, const cudnnGnnCscGraph_t *, const int32_t *, int, const float *, const float *,
    const float *, float *, float *, int, int, int, int);
cudnnStatus_t cudnnGnnAggHgBasisPostForward(
    uintptr_t, cudaStream_t, const cudnnGnnCscGraph_t *, const int32_t *, int, const float *, const float *,
    float *, int, int, int, int);
cudnnStatus_t cudnnGnnAggSimpleBackward_9_26_0(
    uintptr_t, cudaStream_t, const cudnnGnnCscGraph_t_9_26_0 *, const void *, const void *, void *, void *,
    void *, int, int, int, cudnnDataType_t, cudnnGnnAggOp_t);
cudnnStatus_t cudnnGnnAggSimpleBackward(
    uintptr_t, cudaStream_t, const cudnnGnnCscGraph_t *, const void *, const void *, void *, void *, void *,
    int, int, int, cudnnDataType_t, cudnnGnnAggOp_t);
cudnnStatus_t cudnnGnnAggSimpleForward_9_26_0(
    uintptr_t, cudaStream_t, const cudnnGnnCscGraph_t_9_26_0 *, const void *, const void *, const void *,
    void *, void *, int, int, int, cudnnDataType_t, cudnnGnnAggOp_t);
cudnnStatus_t cudnnGnnAggSimpleForward(
    uintptr_t, cudaStream_t, const cudnnGnnCscGraph_t *, const void *, const void *, const void *, void *,
    void *, int, int, int, cudnnDataType_t, cudnnGnnAggOp_t);
cudnnStatus_t cudnnGnnMhaGatBackward(
    uintptr_t, cudaStream_t, const cudnnGnnCscGraph_t *, const void *, const void *, const void *,
    const void *, const void *, const void *, const float *, const float *, void *, void *, void *, void *,
    void *, void *, void *, int, int, const cudnnGnnMhaParams_t *, cudnnDataType_t, cudnnDataType_t,
    cudnnDataType_t);
cudnnStatus_t cudnnGnnMhaGatForward(
    uintptr_t, cudaStream_t, const cudnnGnnCscGraph_t *, const void *, const void *, const void *,
    const void *, const float *, void *, void *, int, int, const cudnnGnnMhaParams_t *, cudnnDataType_t);
cudnnStatus_t cudnnGnnMhaGatV2Backward(
    uintptr_t, cudaStream_t, const cudnnGnnCscGraph_t *, const void *, const void *, const void *,
    const void *, const void *, const void *, const void *, const float *, const float *, void *, void *,
    void *, void *, void *, void *, void *, int, const cudnnGnnMhaParams_t *, cudnnDataType_t,
    cudnnDataType_t);
cudnnStatus_t cudnnGnnMhaGatV2Forward(
    uintptr_t, cudaStream_t, const cudnnGnnCscGraph_t *, const void *, const void *, const void *,
    const void *, const float *, void *, void *, void *, int, const cudnnGnnMhaParams_t *, cudnnDataType_t);
cudnnStatus_t cudnnGnnMhaSimpleBackward(
    uintptr_t, cudaStream_t, const cudnnGnnCscGraph_t *, const void *, const void *, const void *,
    const void *, const void *, const float *, const void *, const float *, const float *, void *, void *,
    void *, void *, void *, void *, void *, void *, int, int, const cudnnGnnMhaParams_t *, cudnnDataType_t,
    cudnnDataType_t);
cudnnStatus_t cudnnGnnMhaSimpleForward(
    uintptr_t, cudaStream_t, const cudnnGnnCscGraph_t *, const void *, const void *, const void *,
    const void *, const float *, const float *, const float *, void *, void *, int, int,
    const cudnnGnnMhaParams_t *, cudnnDataType_t);
cudnnStatus_t cudnnGraphVersionCheck(uintptr_t);
cudnnStatus_t cudnnIm2Col(
    uintptr_t, cudnnHandle_t, const cudnnTensorDescriptor_t, const void *, const cudnnFilterDescriptor_t,
    const cudnnConvolutionDescriptor_t, void *);
cudnnStatus_t cudnnInitTransformDest(
    uintptr_t, const cudnnTensorTransformDescriptor_t, const cudnnTensorDescriptor_t, cudnnTensorDescriptor_t,
    size_t *);
cudnnStatus_t cudnnLRNCrossChannelBackward(
    uintptr_t, cudnnHandle_t, cudnnLRNDescriptor_t, cudnnLRNMode_t, const void *,
    const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
    const cudnnTensorDescriptor_t, const void *, const void *, const cudnnTensorDescriptor_t, void *);
cudnnStatus_t cudnnLRNCrossChannelForward(
    uintptr_t, cudnnHandle_t, cudnnLRNDescriptor_t, cudnnLRNMode_t, const void *,
    const cudnnTensorDescriptor_t, const void *, const void *, const cudnnTensorDescriptor_t, void *);
cudnnStatus_t cudnnLongFFTCausalConv1dBackward(
    uintptr_t, cudaStream_t, const void *, void *, void *, int, int, int, int, cudnnDataType_t, void *,
    size_t, void *, size_t);
cudnnStatus_t cudnnLongFFTCausalConv1dForward(
    uintptr_t, cudaStream_t, const void *, const void *, void *, int, int, int, int, cudnnDataType_t, void *,
    size_t, void *, size_t);
cudnnStatus_t cudnnLongFFTCausalConv1dGetBufferSizes(
    uintptr_t, int, int, int, int, cudnnDataType_t, size_t *, size_t *);
cudnnStatus_t cudnnMakeFusedOpsPlan(
    uintptr_t, cudnnHandle_t, cudnnFusedOpsPlan_t, const cudnnFusedOpsConstParamPack_t, size_t *);
cudnnStatus_t cudnnMultiHeadAttnBackwardData(
    uintptr_t, cudnnHandle_t, const cudnnAttnDescriptor_t, const int [], const int [], const int [],
    const int [], const cudnnSeqDataDescriptor_t, const void *, const cudnnSeqDataDescriptor_t, void *,
    const void *, const cudnnSeqDataDescriptor_t, void *, const void *, const cudnnSeqDataDescriptor_t,
    void *, const void *, size_t, const void *, size_t, void *, size_t, void *);
cudnnStatus_t cudnnMultiHeadAttnBackwardWeights(
    uintptr_t, cudnnHandle_t, const cudnnAttnDescriptor_t, cudnnWgradMode_t, const cudnnSeqDataDescriptor_t,
    const void *, const cudnnSeqDataDescriptor_t, const void *, const cudnnSeqDataDescriptor_t, const void *,
    const cudnnSeqDataDescriptor_t, const void *, size_t, const void *, void *, size_t, void *, size_t,
    void *);
cudnnStatus_t cudnnMultiHeadAttnForward(
    uintptr_t, cudnnHandle_t, const cudnnAttnDescriptor_t, int, const int [], const int [], const int [],
    const int [], const cudnnSeqDataDescriptor_t, const void *, const void *, const cudnnSeqDataDescriptor_t,
    const void *, const cudnnSeqDataDescriptor_t, const void *, const cudnnSeqDataDescriptor_t, void *,
    size_t, const void *, size_t, void *, size_t, void *);
cudnnStatus_t cudnnNormalizationBackward(
    uintptr_t, cudnnHandle_t, cudnnNormMode_t, cudnnNormOps_t, cudnnNormAlgo_t, const void *, const void *,
    const void *, const void *, const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t,
    const void *, const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, void *,
    const cudnnTensorDescriptor_t, void *, const cudnnTensorDescriptor_t, const void *, const void *, void *,
    void *, double, const cudnnTensorDescriptor_t, const void *, const void *, cudnnActivationDescriptor_t,
    void *, size_t, void *, size_t, int);
cudnnStatus_t cudnnNormalizationForwardInference(
    uintptr_t, cudnnHandle_t, cudnnNormMode_t, cudnnNormOps_t, cudnnNormAlgo_t, const void *, const void *,
    const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *, const void *,
    const cudnnTensorDescriptor_t, const void *, const void *, const cudnnTensorDescriptor_t, const void *,
    cudnnActivationDescriptor_t, const cudnnTensorDescriptor_t, void *, double, int);
cudnnStatus_t cudnnNormalizationForwardTraining(
    uintptr_t, cudnnHandle_t, cudnnNormMode_t, cudnnNormOps_t, cudnnNormAlgo_t, const void *, const void *,
    const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *, const void *,
    double, const cudnnTensorDescriptor_t, void *, void *, double, void *, void *,
    cudnnActivationDescriptor_t, const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t,
    void *, void *, size_t, void *, size_t, int);
cudnnStatus_t cudnnOpTensor(
    uintptr_t, cudnnHandle_t, const cudnnOpTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t,
    const void *, const void *, const cudnnTensorDescriptor_t, const void *, const void *,
    const cudnnTensorDescriptor_t, void *);
cudnnStatus_t cudnnOpsInferVersionCheck(uintptr_t);
cudnnStatus_t cudnnOpsTrainVersionCheck(uintptr_t);
cudnnStatus_t cudnnOpsVersionCheck(uintptr_t);
cudnnStatus_t cudnnPoolingBackward(
    uintptr_t, cudnnHandle_t, const cudnnPoolingDescriptor_t, const void *, const cudnnTensorDescriptor_t,
    const void *, const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
    const void *, const cudnnTensorDescriptor_t, void *);
cudnnStatus_t cudnnPoolingForward(
    uintptr_t, cudnnHandle_t, const cudnnPoolingDescriptor_t, const void *, const cudnnTensorDescriptor_t,
    const void *, const void *, const cudnnTensorDescriptor_t, void *);
cudnnStatus_t cudnnQueryRuntimeError(
    uintptr_t, cudnnHandle_t, cudnnStatus_t *, cudnnErrQueryMode_t, cudnnRuntimeTag_t *);
cudnnStatus_t cudnnRNNBackwardData(
    uintptr_t, cudnnHandle_t, const cudnnRNNDescriptor_t, const int, const cudnnTensorDescriptor_t *,
    const void *, const cudnnTensorDescriptor_t *, const void *, const cudnnTensorDescriptor_t, const void *,
    const cudnnTensorDescriptor_t, const void *, const cudnnFilterDescriptor_t, const void *,
    const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
    const cudnnTensorDescriptor_t *, void *, const cudnnTensorDescriptor_t, void *,
    const cudnnTensorDescriptor_t, void *, void *, size_t, void *, size_t);
cudnnStatus_t cudnnRNNBackwardDataEx(
    uintptr_t, cudnnHandle_t, const cudnnRNNDescriptor_t, const cudnnRNNDataDescriptor_t, const void *,
    const cudnnRNNDataDescriptor_t, const void *, const cudnnRNNDataDescriptor_t, const void *,
    const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
    const cudnnFilterDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
    const cudnnTensorDescriptor_t, const void *, const cudnnRNNDataDescriptor_t, void *,
    const cudnnTensorDescriptor_t, void *, const cudnnTensorDescriptor_t, void *,
    const cudnnRNNDataDescriptor_t, void *, void *, size_t, void *, size_t);
cudnnStatus_t cudnnRNNBackwardData_v8(
    uintptr_t, cudnnHandle_t, cudnnRNNDescriptor_t, const int32_t [], cudnnRNNDataDescriptor_t, const void *,
    const void *, cudnnRNNDataDescriptor_t, void *, cudnnTensorDescriptor_t, const void *, const void *,
    void *, cudnnTensorDescriptor_t, const void *, const void *, void *, size_t, const void *, size_t, void *,
    size_t, void *);
cudnnStatus_t cudnnRNNBackwardWeights(
    uintptr_t, cudnnHandle_t, const cudnnRNNDescriptor_t, const int, const cudnnTensorDescriptor_t *,
    const void *, const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t *, const void *,
    const void *, size_t, const cudnnFilterDescriptor_t, void *, const void *, size_t);
cudnnStatus_t cudnnRNNBackwardWeightsEx(
    uintptr_t, cudnnHandle_t, const cudnnRNNDescriptor_t, const cudnnRNNDataDescriptor_t, const void *,
    const cudnnTensorDescriptor_t, const void *, const cudnnRNNDataDescriptor_t, const void *, void *, size_t,
    const cudnnFilterDescriptor_t, void *, void *, size_t);
cudnnStatus_t cudnnRNNBackwardWeights_v8(
    uintptr_t, cudnnHandle_t, cudnnRNNDescriptor_t, cudnnWgradMode_t, const int32_t [],
    cudnnRNNDataDescriptor_t, const void *, cudnnTensorDescriptor_t, const void *, cudnnRNNDataDescriptor_t,
    const void *, size_t, void *, size_t, void *, size_t, void *);
cudnnStatus_t cudnnRNNForward(
    uintptr_t, cudnnHandle_t, cudnnRNNDescriptor_t, cudnnForwardMode_t, const int32_t [],
    cudnnRNNDataDescriptor_t, const void *, cudnnRNNDataDescriptor_t, void *, cudnnTensorDescriptor_t,
    const void *, void *, cudnnTensorDescriptor_t, const void *, void *, size_t, const void *, size_t, void *,
    size_t, void *);
cudnnStatus_t cudnnRNNForwardInference(
    uintptr_t, cudnnHandle_t, const cudnnRNNDescriptor_t, const int, const cudnnTensorDescriptor_t *,
    const void *, const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
    const cudnnFilterDescriptor_t, const void *, const cudnnTensorDescriptor_t *, void *,
    const cudnnTensorDescriptor_t, void *, const cudnnTensorDescriptor_t, void *, void *, size_t);
cudnnStatus_t cudnnRNNForwardInferenceEx(
    uintptr_t, cudnnHandle_t, const cudnnRNNDescriptor_t, const cudnnRNNDataDescriptor_t, const void *,
    const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
    const cudnnFilterDescriptor_t, const void *, const cudnnRNNDataDescriptor_t, void *,
    const cudnnTensorDescriptor_t, void *, const cudnnTensorDescriptor_t, void *,
    const cudnnRNNDataDescriptor_t, const void *, const cudnnRNNDataDescriptor_t, void *,
    const cudnnRNNDataDescriptor_t, void *, const cudnnRNNDataDescriptor_t, void *, void *, size_t);
cudnnStatus_t cudnnRNNForwardTraining(
    uintptr_t, cudnnHandle_t, const cudnnRNNDescriptor_t, const int, const cudnnTensorDescriptor_t *,
    const void *, const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
    const cudnnFilterDescriptor_t, const void *, const cudnnTensorDescriptor_t *, void *,
    const cudnnTensorDescriptor_t, void *, const cudnnTensorDescriptor_t, void *, void *, size_t, void *,
    size_t);
cudnnStatus_t cudnnRNNForwardTrainingEx(
    uintptr_t, cudnnHandle_t, const cudnnRNNDescriptor_t, const cudnnRNNDataDescriptor_t, const void *,
    const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
    const cudnnFilterDescriptor_t, const void *, const cudnnRNNDataDescriptor_t, void *,
    const cudnnTensorDescriptor_t, void *, const cudnnTensorDescriptor_t, void *,
    const cudnnRNNDataDescriptor_t, const void *, const cudnnRNNDataDescriptor_t, void *,
    const cudnnRNNDataDescriptor_t, void *, const cudnnRNNDataDescriptor_t, void *, void *, size_t, void *,
    size_t);
cudnnStatus_t cudnnRNNGetClip(
    uintptr_t, cudnnHandle_t, cudnnRNNDescriptor_t, cudnnRNNClipMode_t *, cudnnNanPropagation_t *, double *,
    double *);
cudnnStatus_t cudnnRNNGetClip_v8(
    uintptr_t, cudnnRNNDescriptor_t, cudnnRNNClipMode_t *, cudnnNanPropagation_t *, double *, double *);
cudnnStatus_t cudnnRNNGetClip_v9(uintptr_t, cudnnRNNDescriptor_t, cudnnRNNClipMode_t *, double *, double *);
cudnnStatus_t cudnnRNNSetClip(
    uintptr_t, cudnnHandle_t, cudnnRNNDescriptor_t, cudnnRNNClipMode_t, cudnnNanPropagation_t, double,
    double);
cudnnStatus_t cudnnRNNSetClip_v8(
    uintptr_t, cudnnRNNDescriptor_t, cudnnRNNClipMode_t, cudnnNanPropagation_t, double, double);
cudnnStatus_t cudnnRNNSetClip_v9(uintptr_t, cudnnRNNDescriptor_t, cudnnRNNClipMode_t, double, double);
cudnnStatus_t cudnnReduceTensor(
    uintptr_t, cudnnHandle_t, const cudnnReduceTensorDescriptor_t, void *, size_t, void *, size_t,
    const void *, const cudnnTensorDescriptor_t, const void *, const void *, const cudnnTensorDescriptor_t,
    void *);
cudnnStatus_t cudnnReorderFilterAndBias(
    uintptr_t, cudnnHandle_t, const cudnnFilterDescriptor_t, cudnnReorderType_t, const void *, void *, int,
    const void *, void *);
cudnnStatus_t cudnnRestoreAlgorithm(uintptr_t, cudnnHandle_t, void *, size_t, cudnnAlgorithmDescriptor_t);
cudnnStatus_t cudnnRestoreDropoutDescriptor(
    uintptr_t, cudnnDropoutDescriptor_t, cudnnHandle_t, float, void *, size_t, unsigned long long);
cudnnStatus_t cudnnSaveAlgorithm(uintptr_t, cudnnHandle_t, cudnnAlgorithmDescriptor_t, void *, size_t);
cudnnStatus_t cudnnScaleTensor(uintptr_t, cudnnHandle_t, const cudnnTensorDescriptor_t, void *, const void *);
cudnnStatus_t cudnnSetActivationDescriptor(
    uintptr_t, cudnnActivationDescriptor_t, cudnnActivationMode_t, cudnnNanPropagation_t, double);
cudnnStatus_t cudnnSetActivationDescriptorSwishBeta(uintptr_t, cudnnActivationDescriptor_t, double);
cudnnStatus_t cudnnSetAlgorithmDescriptor(uintptr_t, cudnnAlgorithmDescriptor_t, cudnnAlgorithm_t);
cudnnStatus_t cudnnSetAlgorithmPerformance(
    uintptr_t, cudnnAlgorithmPerformance_t, cudnnAlgorithmDescriptor_t, cudnnStatus_t, float, size_t);
cudnnStatus_t cudnnSetAttnDescriptor(
    uintptr_t, cudnnAttnDescriptor_t, unsigned int, int, double, cudnnDataType_t, cudnnDataType_t,
    cudnnMathType_t, cudnnDropoutDescriptor_t, cudnnDropoutDescriptor_t, int, int, int, int, int, int, int,
    int, int, int, int);
cudnnStatus_t cudnnSetCTCLossDescriptor(uintptr_t, cudnnCTCLossDescriptor_t, cudnnDataType_t);
cudnnStatus_t cudnnSetCTCLossDescriptorEx(
    uintptr_t, cudnnCTCLossDescriptor_t, cudnnDataType_t, cudnnLossNormalizationMode_t,
    cudnnNanPropagation_t);
cudnnStatus_t cudnnSetCTCLossDescriptor_v8(
    uintptr_t, cudnnCTCLossDescriptor_t, cudnnDataType_t, cudnnLossNormalizationMode_t, cudnnNanPropagation_t,
    int);
cudnnStatus_t cudnnSetCTCLossDescriptor_v9(
    uintptr_t, cudnnCTCLossDescriptor_t, cudnnDataType_t, cudnnLossNormalizationMode_t, cudnnCTCGradMode_t,
    int);
cudnnStatus_t cudnnSetCallback(uintptr_t, unsigned int, void *, cudnnCallback_t);
cudnnStatus_t cudnnSetConvolution2dDescriptor(
    uintptr_t, cudnnConvolutionDescriptor_t, int, int, int, int, int, int, cudnnConvolutionMode_t,
    cudnnDataType_t);
cudnnStatus_t cudnnSetConvolutionGroupCount(uintptr_t, cudnnConvolutionDescriptor_t, int);
cudnnStatus_t cudnnSetConvolutionMathType(uintptr_t, cudnnConvolutionDescriptor_t, cudnnMathType_t);
cudnnStatus_t cudnnSetConvolutionNdDescriptor(
    uintptr_t, cudnnConvolutionDescriptor_t, int, const int [], const int [], const int [],
    cudnnConvolutionMode_t, cudnnDataType_t);
cudnnStatus_t cudnnSetConvolutionReorderType(uintptr_t, cudnnConvolutionDescriptor_t, cudnnReorderType_t);
cudnnStatus_t cudnnSetDropoutDescriptor(
    uintptr_t, cudnnDropoutDescriptor_t, cudnnHandle_t, float, void *, size_t, unsigned long long);
cudnnStatus_t cudnnSetFilter4dDescriptor(
    uintptr_t, cudnnFilterDescriptor_t, cudnnDataType_t, cudnnTensorFormat_t, int, int, int, int);
cudnnStatus_t cudnnSetFilterNdDescriptor(
    uintptr_t, cudnnFilterDescriptor_t, cudnnDataType_t, cudnnTensorFormat_t, int, const int []);
cudnnStatus_t cudnnSetFusedOpsConstParamPackAttribute(
    uintptr_t, cudnnFusedOpsConstParamPack_t, cudnnFusedOpsConstParamLabel_t, const void *);
cudnnStatus_t cudnnSetFusedOpsVariantParamPackAttribute(
    uintptr_t, cudnnFusedOpsVariantParamPack_t, cudnnFusedOpsVariantParamLabel_t, void *);
cudnnStatus_t cudnnSetLRNDescriptor(uintptr_t, cudnnLRNDescriptor_t, unsigned int, double, double, double);
cudnnStatus_t cudnnSetOpTensorDescriptor(
    uintptr_t, cudnnOpTensorDescriptor_t, cudnnOpTensorOp_t, cudnnDataType_t, cudnnNanPropagation_t);
cudnnStatus_t cudnnSetPersistentRNNPlan(uintptr_t, cudnnRNNDescriptor_t, cudnnPersistentRNNPlan_t);
cudnnStatus_t cudnnSetPooling2dDescriptor(
    uintptr_t, cudnnPoolingDescriptor_t, cudnnPoolingMode_t, cudnnNanPropagation_t, int, int, int, int, int,
    int);
cudnnStatus_t cudnnSetPoolingNdDescriptor(
    uintptr_t, cudnnPoolingDescriptor_t, const cudnnPoolingMode_t, const cudnnNanPropagation_t, int,
    const int [], const int [], const int []);
cudnnStatus_t cudnnSetRNNAlgorithmDescriptor(
    uintptr_t, cudnnHandle_t, cudnnRNNDescriptor_t, cudnnAlgorithmDescriptor_t);
cudnnStatus_t cudnnSetRNNBiasMode(uintptr_t, cudnnRNNDescriptor_t, cudnnRNNBiasMode_t);
cudnnStatus_t cudnnSetRNNDataDescriptor(
    uintptr_t, cudnnRNNDataDescriptor_t, cudnnDataType_t, cudnnRNNDataLayout_t, int, int, int, const int [],
    void *);
cudnnStatus_t cudnnSetRNNDescriptor(
    uintptr_t, cudnnHandle_t, cudnnRNNDescriptor_t, const int, const int, cudnnDropoutDescriptor_t,
    cudnnRNNInputMode_t, cudnnDirectionMode_t, cudnnRNNMode_t, cudnnRNNAlgo_t, cudnnDataType_t);
cudnnStatus_t cudnnSetRNNDescriptor_v5(
    uintptr_t, cudnnRNNDescriptor_t, int, int, cudnnDropoutDescriptor_t, cudnnRNNInputMode_t,
    cudnnDirectionMode_t, cudnnRNNMode_t, cudnnDataType_t);
cudnnStatus_t cudnnSetRNNDescriptor_v6(
    uintptr_t, cudnnHandle_t, cudnnRNNDescriptor_t, const int, const int, cudnnDropoutDescriptor_t,
    cudnnRNNInputMode_t, cudnnDirectionMode_t, cudnnRNNMode_t, cudnnRNNAlgo_t, cudnnDataType_t);
cudnnStatus_t cudnnSetRNNDescriptor_v8(
    uintptr_t, cudnnRNNDescriptor_t, cudnnRNNAlgo_t, cudnnRNNMode_t, cudnnRNNBiasMode_t, cudnnDirectionMode_t,
    cudnnRNNInputMode_t, cudnnDataType_t, cudnnDataType_t, cudnnMathType_t, int32_t, int32_t, int32_t,
    int32_t, cudnnDropoutDescriptor_t, uint32_t);
cudnnStatus_t cudnnSetRNNMatrixMathType(uintptr_t, cudnnRNNDescriptor_t, cudnnMathType_t);
cudnnStatus_t cudnnSetRNNPaddingMode_7_6_5(uintptr_t, cudnnRNNDescriptor_t, cudnnRNNPaddingMode_t_7_6_5);
cudnnStatus_t cudnnSetRNNPaddingMode(uintptr_t, cudnnRNNDescriptor_t, unsigned int);
cudnnStatus_t cudnnSetRNNProjectionLayers(
    uintptr_t, cudnnHandle_t, cudnnRNNDescriptor_t, const int, const int);
cudnnStatus_t cudnnSetReduceTensorDescriptor(
    uintptr_t, cudnnReduceTensorDescriptor_t, cudnnReduceTensorOp_t, cudnnDataType_t, cudnnNanPropagation_t,
    cudnnReduceTensorIndices_t, cudnnIndicesType_t);
cudnnStatus_t cudnnSetSeqDataDescriptor(
    uintptr_t, cudnnSeqDataDescriptor_t, cudnnDataType_t, int, const int [], const cudnnSeqDataAxis_t [],
    size_t, const int [], void *);
cudnnStatus_t cudnnSetSpatialTransformerNdDescriptor(
    uintptr_t, cudnnSpatialTransformerDescriptor_t, cudnnSamplerType_t, cudnnDataType_t, const int,
    const int []);
cudnnStatus_t cudnnSetStream(uintptr_t, cudnnHandle_t, cudaStream_t);
cudnnStatus_t cudnnSetTensor(uintptr_t, cudnnHandle_t, const cudnnTensorDescriptor_t, void *, const void *);
cudnnStatus_t cudnnSetTensor4dDescriptor(
    uintptr_t, cudnnTensorDescriptor_t, cudnnTensorFormat_t, cudnnDataType_t, int, int, int, int);
cudnnStatus_t cudnnSetTensor4dDescriptorEx(
    uintptr_t, cudnnTensorDescriptor_t, cudnnDataType_t, int, int, int, int, int, int, int, int);
cudnnStatus_t cudnnSetTensorNdDescriptor(
    uintptr_t, cudnnTensorDescriptor_t, cudnnDataType_t, int, const int [], const int []);
cudnnStatus_t cudnnSetTensorNdDescriptorEx(
    uintptr_t, cudnnTensorDescriptor_t, cudnnTensorFormat_t, cudnnDataType_t, int, const int []);
cudnnStatus_t cudnnSetTensorTransformDescriptor(
    uintptr_t, cudnnTensorTransformDescriptor_t, const uint32_t, const cudnnTensorFormat_t, const int32_t [],
    const int32_t [], const uint32_t [], const cudnnFoldingDirection_t);
cudnnStatus_t cudnnSoftmaxBackward(
    uintptr_t, cudnnHandle_t, cudnnSoftmaxAlgorithm_t, cudnnSoftmaxMode_t, const void *,
    const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *, const void *,
    const cudnnTensorDescriptor_t, void *);
cudnnStatus_t cudnnSoftmaxForward(
    uintptr_t, cudnnHandle_t, cudnnSoftmaxAlgorithm_t, cudnnSoftmaxMode_t, const void *,
    const cudnnTensorDescriptor_t, const void *, const void *, const cudnnTensorDescriptor_t, void *);
cudnnStatus_t cudnnSpatialTfGridGeneratorBackward(
    uintptr_t, cudnnHandle_t, const cudnnSpatialTransformerDescriptor_t, const void *, void *);
cudnnStatus_t cudnnSpatialTfGridGeneratorForward(
    uintptr_t, cudnnHandle_t, const cudnnSpatialTransformerDescriptor_t, const void *, void *);
cudnnStatus_t cudnnSpatialTfSamplerBackward(
    uintptr_t, cudnnHandle_t, cudnnSpatialTransformerDescriptor_t, const void *,
    const cudnnTensorDescriptor_t, const void *, const void *, const cudnnTensorDescriptor_t, void *,
    const void *, const cudnnTensorDescriptor_t, const void *, const void *, const void *, void *);
cudnnStatus_t cudnnSpatialTfSamplerForward(
    uintptr_t, cudnnHandle_t, cudnnSpatialTransformerDescriptor_t, const void *,
    const cudnnTensorDescriptor_t, const void *, const void *, const void *, cudnnTensorDescriptor_t, void *);
cudnnStatus_t cudnnSubquadraticOpsVersionCheck(uintptr_t);
cudnnStatus_t cudnnTransformFilter(
    uintptr_t, cudnnHandle_t, const cudnnTensorTransformDescriptor_t, const void *,
    const cudnnFilterDescriptor_t, const void *, const void *, const cudnnFilterDescriptor_t, void *);
cudnnStatus_t cudnnTransformTensor(
    uintptr_t, cudnnHandle_t, const void *, const cudnnTensorDescriptor_t, const void *, const void *,
    const cudnnTensorDescriptor_t, void *);
cudnnStatus_t cudnnTransformTensorEx(
    uintptr_t, cudnnHandle_t, const cudnnTensorTransformDescriptor_t, const void *,
    const cudnnTensorDescriptor_t, const void *, const void *, const cudnnTensorDescriptor_t, void *);
