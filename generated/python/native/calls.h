/* SPDX-License-Identifier: MIT */
/* Generated: do not edit. For cffi alone: the functions of calls.c. */

cudnnStatus_t cudnnActivationBackward(
    int, cudnnHandle_t, cudnnActivationDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
    const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *, const void *,
    const cudnnTensorDescriptor_t, void *);
cudnnStatus_t cudnnActivationForward(
    int, cudnnHandle_t, cudnnActivationDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
    const void *, const cudnnTensorDescriptor_t, void *);
cudnnStatus_t cudnnAddTensor(
    int, cudnnHandle_t, const void *, const cudnnTensorDescriptor_t, const void *, const void *,
    const cudnnTensorDescriptor_t, void *);
cudnnStatus_t cudnnAdvInferVersionCheck(int);
cudnnStatus_t cudnnAdvTrainVersionCheck(int);
cudnnStatus_t cudnnAdvVersionCheck(int);
cudnnStatus_t cudnnB2BCausalConv1dBackward(
    int, cudaStream_t, const void *, const void *, const void *, const void *, const void *, const void *, void *,
    void *, void *, void *, int, int, int, int, int, cudnnDataType_t, cudnnDataType_t);
cudnnStatus_t cudnnB2BCausalConv1dForward(
    int, cudaStream_t, const void *, const void *, const void *, const void *, void *, void *, int, int, int, int, int,
    cudnnDataType_t);
cudnnStatus_t cudnnBackendCreateDescriptor(int, cudnnBackendDescriptorType_t, cudnnBackendDescriptor_t *);
cudnnStatus_t cudnnBackendDestroyDescriptor(int, cudnnBackendDescriptor_t);
cudnnStatus_t cudnnBackendExecute(int, cudnnHandle_t, cudnnBackendDescriptor_t, cudnnBackendDescriptor_t);
cudnnStatus_t cudnnBackendFinalize(int, cudnnBackendDescriptor_t);
cudnnStatus_t cudnnBackendGetAttribute(
    int, const cudnnBackendDescriptor_t, cudnnBackendAttributeName_t, cudnnBackendAttributeType_t, int64_t, int64_t *,
    void *);
cudnnStatus_t cudnnBackendInitialize(int, cudnnBackendDescriptor_t);
cudnnStatus_t cudnnBackendPopulateCudaGraph(
    int, cudnnHandle_t, cudnnBackendDescriptor_t, cudnnBackendDescriptor_t, cudaGraph_t);
cudnnStatus_t cudnnBackendSetAttribute(
    int, cudnnBackendDescriptor_t, cudnnBackendAttributeName_t, cudnnBackendAttributeType_t, int64_t, const void *);
cudnnStatus_t cudnnBackendUpdateCudaGraph(
    int, cudnnHandle_t, cudnnBackendDescriptor_t, cudnnBackendDescriptor_t, cudaGraph_t);
cudnnStatus_t cudnnBatchNormalizationBackward(
    int, cudnnHandle_t, cudnnBatchNormMode_t, const void *, const void *, const void *, const void *,
    const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
    const cudnnTensorDescriptor_t, void *, const cudnnTensorDescriptor_t, const void *, void *, void *, double,
    const void *, const void *);
cudnnStatus_t cudnnBatchNormalizationBackwardEx(
    int, cudnnHandle_t, cudnnBatchNormMode_t, cudnnBatchNormOps_t, const void *, const void *, const void *,
    const void *, const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
    const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, void *, const cudnnTensorDescriptor_t,
    void *, const cudnnTensorDescriptor_t, const void *, const void *, void *, void *, double, const void *,
    const void *, cudnnActivationDescriptor_t, void *, size_t, void *, size_t);
cudnnStatus_t cudnnBatchNormalizationForwardInference(
    int, cudnnHandle_t, cudnnBatchNormMode_t, const void *, const void *, const cudnnTensorDescriptor_t, const void *,
    const cudnnTensorDescriptor_t, void *, const cudnnTensorDescriptor_t, const void *, const void *, const void *,
    const void *, double);
cudnnStatus_t cudnnBatchNormalizationForwardTraining(
    int, cudnnHandle_t, cudnnBatchNormMode_t, const void *, const void *, const cudnnTensorDescriptor_t, const void *,
    const cudnnTensorDescriptor_t, void *, const cudnnTensorDescriptor_t, const void *, const void *, double, void *,
    void *, double, void *, void *);
cudnnStatus_t cudnnBatchNormalizationForwardTrainingEx(
    int, cudnnHandle_t, cudnnBatchNormMode_t, cudnnBatchNormOps_t, const void *, const void *,
    const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
    const cudnnTensorDescriptor_t, void *, const cudnnTensorDescriptor_t, const void *, const void *, double, void *,
    void *, double, void *, void *, cudnnActivationDescriptor_t, void *, size_t, void *, size_t);
cudnnStatus_t cudnnBuildRNNDynamic(int, cudnnHandle_t, cudnnRNNDescriptor_t, int);
cudnnStatus_t cudnnCTCLoss(
    int, cudnnHandle_t, const cudnnTensorDescriptor_t, const void *, const int [], const int [], const int [], void *,
    const cudnnTensorDescriptor_t, void *, cudnnCTCLossAlgo_t, cudnnCTCLossDescriptor_t, void *, size_t);
cudnnStatus_t cudnnCTCLoss_v8(
    int, cudnnHandle_t, cudnnCTCLossAlgo_t, cudnnCTCLossDescriptor_t, const cudnnTensorDescriptor_t, const void *,
    const int [], const int [], const int [], void *, const cudnnTensorDescriptor_t, void *, size_t, void *);
cudnnStatus_t cudnnCausalConv1dBackward(
    int, cudaStream_t, const void *, const void *, const void *, const void *, void *, void *, void *, int, int, int,
    int, cudnnDataType_t, cudnnDataType_t, cudnnCausalConv1dActivation_t);
cudnnStatus_t cudnnCausalConv1dForward(
    int, cudaStream_t, const void *, const void *, const void *, void *, int, int, int, int, cudnnDataType_t,
    cudnnCausalConv1dActivation_t);
cudnnStatus_t cudnnCausalConv1dNwhBackward(
    int, cudaStream_t, const void *, const void *, const void *, const void *, void *, void *, void *, int, int, int,
    int, cudnnDataType_t, cudnnDataType_t, cudnnCausalConv1dActivation_t);
cudnnStatus_t cudnnCausalConv1dNwhForward(
    int, cudaStream_t, const void *, const void *, const void *, void *, int, int, int, int, cudnnDataType_t,
    cudnnCausalConv1dActivation_t);
cudnnStatus_t cudnnCnnInferVersionCheck(int);
cudnnStatus_t cudnnCnnTrainVersionCheck(int);
cudnnStatus_t cudnnCnnVersionCheck(int);
cudnnStatus_t cudnnConvolutionBackwardBias(
    int, cudnnHandle_t, const void *, const cudnnTensorDescriptor_t, const void *, const void *,
    const cudnnTensorDescriptor_t, void *);
cudnnStatus_t cudnnConvolutionBackwardData(
    int, cudnnHandle_t, const void *, const cudnnFilterDescriptor_t, const void *, const cudnnTensorDescriptor_t,
    const void *, const cudnnConvolutionDescriptor_t, cudnnConvolutionBwdDataAlgo_t, void *, size_t, const void *,
    const cudnnTensorDescriptor_t, void *);
cudnnStatus_t cudnnConvolutionBackwardFilter(
    int, cudnnHandle_t, const void *, const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t,
    const void *, const cudnnConvolutionDescriptor_t, cudnnConvolutionBwdFilterAlgo_t, void *, size_t, const void *,
    const cudnnFilterDescriptor_t, void *);
cudnnStatus_t cudnnConvolutionBiasActivationForward(
    int, cudnnHandle_t, const void *, const cudnnTensorDescriptor_t, const void *, const cudnnFilterDescriptor_t,
    const void *, const cudnnConvolutionDescriptor_t, cudnnConvolutionFwdAlgo_t, void *, size_t, const void *,
    const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
    const cudnnActivationDescriptor_t, const cudnnTensorDescriptor_t, void *);
cudnnStatus_t cudnnConvolutionForward(
    int, cudnnHandle_t, const void *, const cudnnTensorDescriptor_t, const void *, const cudnnFilterDescriptor_t,
    const void *, const cudnnConvolutionDescriptor_t, cudnnConvolutionFwdAlgo_t, void *, size_t, const void *,
    const cudnnTensorDescriptor_t, void *);
cudnnStatus_t cudnnCopyAlgorithmDescriptor(int, const cudnnAlgorithmDescriptor_t, cudnnAlgorithmDescriptor_t);
cudnnStatus_t cudnnCreate(int, cudnnHandle_t *);
cudnnStatus_t cudnnCreateActivationDescriptor(int, cudnnActivationDescriptor_t *);
cudnnStatus_t cudnnCreateAlgorithmDescriptor(int, cudnnAlgorithmDescriptor_t *);
cudnnStatus_t cudnnCreateAlgorithmPerformance(int, cudnnAlgorithmPerformance_t *, int);
cudnnStatus_t cudnnCreateAttnDescriptor(int, cudnnAttnDescriptor_t *);
cudnnStatus_t cudnnCreateCTCLossDescriptor(int, cudnnCTCLossDescriptor_t *);
cudnnStatus_t cudnnCreateConvolutionDescriptor(int, cudnnConvolutionDescriptor_t *);
cudnnStatus_t cudnnCreateDropoutDescriptor(int, cudnnDropoutDescriptor_t *);
cudnnStatus_t cudnnCreateFilterDescriptor(int, cudnnFilterDescriptor_t *);
cudnnStatus_t cudnnCreateFusedOpsConstParamPack(int, cudnnFusedOpsConstParamPack_t *, cudnnFusedOps_t);
cudnnStatus_t cudnnCreateFusedOpsPlan(int, cudnnFusedOpsPlan_t *, cudnnFusedOps_t);
cudnnStatus_t cudnnCreateFusedOpsVariantParamPack(int, cudnnFusedOpsVariantParamPack_t *, cudnnFusedOps_t);
cudnnStatus_t cudnnCreateLRNDescriptor(int, cudnnLRNDescriptor_t *);
cudnnStatus_t cudnnCreateOpTensorDescriptor(int, cudnnOpTensorDescriptor_t *);
cudnnStatus_t cudnnCreatePersistentRNNPlan(
    int, cudnnRNNDescriptor_t, const int, const cudnnDataType_t, cudnnPersistentRNNPlan_t *);
cudnnStatus_t cudnnCreatePoolingDescriptor(int, cudnnPoolingDescriptor_t *);
cudnnStatus_t cudnnCreateRNNDataDescriptor(int, cudnnRNNDataDescriptor_t *);
cudnnStatus_t cudnnCreateRNNDescriptor(int, cudnnRNNDescriptor_t *);
cudnnStatus_t cudnnCreateReduceTensorDescriptor(int, cudnnReduceTensorDescriptor_t *);
cudnnStatus_t cudnnCreateSeqDataDescriptor(int, cudnnSeqDataDescriptor_t *);
cudnnStatus_t cudnnCreateSpatialTransformerDescriptor(int, cudnnSpatialTransformerDescriptor_t *);
cudnnStatus_t cudnnCreateTensorDescriptor(int, cudnnTensorDescriptor_t *);
cudnnStatus_t cudnnCreateTensorTransformDescriptor(int, cudnnTensorTransformDescriptor_t *);
cudnnStatus_t cudnnDeriveBNTensorDescriptor(
    int, cudnnTensorDescriptor_t, const cudnnTensorDescriptor_t, cudnnBatchNormMode_t);
cudnnStatus_t cudnnDeriveNormTensorDescriptor(
    int, cudnnTensorDescriptor_t, cudnnTensorDescriptor_t, const cudnnTensorDescriptor_t, cudnnNormMode_t, int);
cudnnStatus_t cudnnDestroy(int, cudnnHandle_t);
cudnnStatus_t cudnnDestroyActivationDescriptor(int, cudnnActivationDescriptor_t);
cudnnStatus_t cudnnDestroyAlgorithmDescriptor(int, cudnnAlgorithmDescriptor_t);
cudnnStatus_t cudnnDestroyAlgorithmPerformance(int, cudnnAlgorithmPerformance_t *, int);
cudnnStatus_t cudnnDestroyAttnDescriptor(int, cudnnAttnDescriptor_t);
cudnnStatus_t cudnnDestroyCTCLossDescriptor(int, cudnnCTCLossDescriptor_t);
cudnnStatus_t cudnnDestroyConvolutionDescriptor(int, cudnnConvolutionDescriptor_t);
cudnnStatus_t cudnnDestroyDropoutDescriptor(int, cudnnDropoutDescriptor_t);
cudnnStatus_t cudnnDestroyFilterDescriptor(int, cudnnFilterDescriptor_t);
cudnnStatus_t cudnnDestroyFusedOpsConstParamPack(int, cudnnFusedOpsConstParamPack_t);
cudnnStatus_t cudnnDestroyFusedOpsPlan(int, cudnnFusedOpsPlan_t);
cudnnStatus_t cudnnDestroyFusedOpsVariantParamPack(int, cudnnFusedOpsVariantParamPack_t);
cudnnStatus_t cudnnDestroyLRNDescriptor(int, cudnnLRNDescriptor_t);
cudnnStatus_t cudnnDestroyOpTensorDescriptor(int, cudnnOpTensorDescriptor_t);
cudnnStatus_t cudnnDestroyPersistentRNNPlan(int, cudnnPersistentRNNPlan_t);
cudnnStatus_t cudnnDestroyPoolingDescriptor(int, cudnnPoolingDescriptor_t);
cudnnStatus_t cudnnDestroyRNNDataDescriptor(int, cudnnRNNDataDescriptor_t);
cudnnStatus_t cudnnDestroyRNNDescriptor(int, cudnnRNNDescriptor_t);
cudnnStatus_t cudnnDestroyReduceTensorDescriptor(int, cudnnReduceTensorDescriptor_t);
cudnnStatus_t cudnnDestroySeqDataDescriptor(int, cudnnSeqDataDescriptor_t);
cudnnStatus_t cudnnDestroySpatialTransformerDescriptor(int, cudnnSpatialTransformerDescriptor_t);
cudnnStatus_t cudnnDestroyTensorDescriptor(int, cudnnTensorDescriptor_t);
cudnnStatus_t cudnnDestroyTensorTransformDescriptor(int, cudnnTensorTransformDescriptor_t);
cudnnStatus_t cudnnDivisiveNormalizationBackward(
    int, cudnnHandle_t, cudnnLRNDescriptor_t, cudnnDivNormMode_t, const void *, const cudnnTensorDescriptor_t,
    const void *, const void *, const void *, void *, void *, const void *, const cudnnTensorDescriptor_t, void *,
    void *);
cudnnStatus_t cudnnDivisiveNormalizationForward(
    int, cudnnHandle_t, cudnnLRNDescriptor_t, cudnnDivNormMode_t, const void *, const cudnnTensorDescriptor_t,
    const void *, const void *, void *, void *, const void *, const cudnnTensorDescriptor_t, void *);
cudnnStatus_t cudnnDropoutBackward(
    int, cudnnHandle_t, const cudnnDropoutDescriptor_t, const cudnnTensorDescriptor_t, const void *,
    const cudnnTensorDescriptor_t, void *, void *, size_t);
cudnnStatus_t cudnnDropoutForward(
    int, cudnnHandle_t, const cudnnDropoutDescriptor_t, const cudnnTensorDescriptor_t, const void *,
    const cudnnTensorDescriptor_t, void *, void *, size_t);
cudnnStatus_t cudnnDropoutGetReserveSpaceSize(int, cudnnTensorDescriptor_t, size_t *);
cudnnStatus_t cudnnDropoutGetStatesSize(int, cudnnHandle_t, size_t *);
cudnnStatus_t cudnnFFTCausalConv1dBackward(
    int, cudaStream_t, const void *, const void *, const void *, void *, void *, int, int, int, int, cudnnDataType_t);
cudnnStatus_t cudnnFFTCausalConv1dForward(
    int, cudaStream_t, const void *, const void *, void *, int, int, int, int, cudnnDataType_t);
cudnnStatus_t cudnnFindConvolutionBackwardDataAlgorithm(
    int, cudnnHandle_t, const cudnnFilterDescriptor_t, const cudnnTensorDescriptor_t,
    const cudnnConvolutionDescriptor_t, const cudnnTensorDescriptor_t, const int, int *,
    cudnnConvolutionBwdDataAlgoPerf_t *);
cudnnStatus_t cudnnFindConvolutionBackwardDataAlgorithmEx(
    int, cudnnHandle_t, const cudnnFilterDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
    const cudnnConvolutionDescriptor_t, const cudnnTensorDescriptor_t, void *, const int, int *,
    cudnnConvolutionBwdDataAlgoPerf_t *, void *, size_t);
cudnnStatus_t cudnnFindConvolutionBackwardFilterAlgorithm(
    int, cudnnHandle_t, const cudnnTensorDescriptor_t, const cudnnTensorDescriptor_t,
    const cudnnConvolutionDescriptor_t, const cudnnFilterDescriptor_t, const int, int *,
    cudnnConvolutionBwdFilterAlgoPerf_t *);
cudnnStatus_t cudnnFindConvolutionBackwardFilterAlgorithmEx(
    int, cudnnHandle_t, const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
    const cudnnConvolutionDescriptor_t, const cudnnFilterDescriptor_t, void *, const int, int *,
    cudnnConvolutionBwdFilterAlgoPerf_t *, void *, size_t);
cudnnStatus_t cudnnFindConvolutionForwardAlgorithm(
    int, cudnnHandle_t, const cudnnTensorDescriptor_t, const cudnnFilterDescriptor_t,
    const cudnnConvolutionDescriptor_t, const cudnnTensorDescriptor_t, const int, int *,
    cudnnConvolutionFwdAlgoPerf_t *);
cudnnStatus_t cudnnFindConvolutionForwardAlgorithmEx(
    int, cudnnHandle_t, const cudnnTensorDescriptor_t, const void *, const cudnnFilterDescriptor_t, const void *,
    const cudnnConvolutionDescriptor_t, const cudnnTensorDescriptor_t, void *, const int, int *,
    cudnnConvolutionFwdAlgoPerf_t *, void *, size_t);
cudnnStatus_t cudnnFindRNNBackwardDataAlgorithmEx(
    int, cudnnHandle_t, const cudnnRNNDescriptor_t, const int, const cudnnTensorDescriptor_t *, const void *,
    const cudnnTensorDescriptor_t *, const void *, const cudnnTensorDescriptor_t, const void *,
    const cudnnTensorDescriptor_t, const void *, const cudnnFilterDescriptor_t, const void *,
    const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
    const cudnnTensorDescriptor_t *, void *, const cudnnTensorDescriptor_t, void *, const cudnnTensorDescriptor_t,
    void *, const float, const int, int *, cudnnAlgorithmPerformance_t *, void *, size_t, void *, size_t);
cudnnStatus_t cudnnFindRNNBackwardWeightsAlgorithmEx(
    int, cudnnHandle_t, const cudnnRNNDescriptor_t, const int, const cudnnTensorDescriptor_t *, const void *,
    const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t *, const void *, const float, const int,
    int *, cudnnAlgorithmPerformance_t *, const void *, size_t, const cudnnFilterDescriptor_t, void *, const void *,
    size_t);
cudnnStatus_t cudnnFindRNNForwardInferenceAlgorithmEx(
    int, cudnnHandle_t, const cudnnRNNDescriptor_t, const int, const cudnnTensorDescriptor_t *, const void *,
    const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
    const cudnnFilterDescriptor_t, const void *, const cudnnTensorDescriptor_t *, void *, const cudnnTensorDescriptor_t,
    void *, const cudnnTensorDescriptor_t, void *, const float, const int, int *, cudnnAlgorithmPerformance_t *, void *,
    size_t);
cudnnStatus_t cudnnFindRNNForwardTrainingAlgorithmEx(
    int, cudnnHandle_t, const cudnnRNNDescriptor_t, const int, const cudnnTensorDescriptor_t *, const void *,
    const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
    const cudnnFilterDescriptor_t, const void *, const cudnnTensorDescriptor_t *, void *, const cudnnTensorDescriptor_t,
    void *, const cudnnTensorDescriptor_t, void *, const float, const int, int *, cudnnAlgorithmPerformance_t *, void *,
    size_t, void *, size_t);
cudnnStatus_t cudnnFusedOpsExecute(int, cudnnHandle_t, const cudnnFusedOpsPlan_t, cudnnFusedOpsVariantParamPack_t);
cudnnStatus_t cudnnGetActivationDescriptor(
    int, const cudnnActivationDescriptor_t, cudnnActivationMode_t *, cudnnNanPropagation_t *, double *);
cudnnStatus_t cudnnGetActivationDescriptorSwishBeta(int, cudnnActivationDescriptor_t, double *);
cudnnStatus_t cudnnGetAlgorithmDescriptor(int, const cudnnAlgorithmDescriptor_t, cudnnAlgorithm_t *);
cudnnStatus_t cudnnGetAlgorithmPerformance(
    int, const cudnnAlgorithmPerformance_t, cudnnAlgorithmDescriptor_t *, cudnnStatus_t *, float *, size_t *);
cudnnStatus_t cudnnGetAlgorithmSpaceSize(int, cudnnHandle_t, cudnnAlgorithmDescriptor_t, size_t *);
cudnnStatus_t cudnnGetAttnDescriptor(
    int, cudnnAttnDescriptor_t, unsigned int *, int *, double *, cudnnDataType_t *, cudnnDataType_t *,
    cudnnMathType_t *, cudnnDropoutDescriptor_t *, cudnnDropoutDescriptor_t *, int *, int *, int *, int *, int *, int *,
    int *, int *, int *, int *, int *);
cudnnStatus_t cudnnGetBatchNormalizationBackwardExWorkspaceSize(
    int, cudnnHandle_t, cudnnBatchNormMode_t, cudnnBatchNormOps_t, const cudnnTensorDescriptor_t,
    const cudnnTensorDescriptor_t, const cudnnTensorDescriptor_t, const cudnnTensorDescriptor_t,
    const cudnnTensorDescriptor_t, const cudnnTensorDescriptor_t, const cudnnActivationDescriptor_t, size_t *);
cudnnStatus_t cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize(
    int, cudnnHandle_t, cudnnBatchNormMode_t, cudnnBatchNormOps_t, const cudnnTensorDescriptor_t,
    const cudnnTensorDescriptor_t, const cudnnTensorDescriptor_t, const cudnnTensorDescriptor_t,
    const cudnnActivationDescriptor_t, size_t *);
cudnnStatus_t cudnnGetBatchNormalizationTrainingExReserveSpaceSize(
    int, cudnnHandle_t, cudnnBatchNormMode_t, cudnnBatchNormOps_t, const cudnnActivationDescriptor_t,
    const cudnnTensorDescriptor_t, size_t *);
cudnnStatus_t cudnnGetCTCLossDescriptor(int, cudnnCTCLossDescriptor_t, cudnnDataType_t *);
cudnnStatus_t cudnnGetCTCLossDescriptorEx(
    int, cudnnCTCLossDescriptor_t, cudnnDataType_t *, cudnnLossNormalizationMode_t *, cudnnNanPropagation_t *);
cudnnStatus_t cudnnGetCTCLossDescriptor_v8(
    int, cudnnCTCLossDescriptor_t, cudnnDataType_t *, cudnnLossNormalizationMode_t *, cudnnNanPropagation_t *, int *);
cudnnStatus_t cudnnGetCTCLossDescriptor_v9(
    int, cudnnCTCLossDescriptor_t, cudnnDataType_t *, cudnnLossNormalizationMode_t *, cudnnCTCGradMode_t *, int *);
cudnnStatus_t cudnnGetCTCLossWorkspaceSize(
    int, cudnnHandle_t, const cudnnTensorDescriptor_t, const cudnnTensorDescriptor_t, const int *, const int *,
    const int *, cudnnCTCLossAlgo_t, cudnnCTCLossDescriptor_t, size_t *);
cudnnStatus_t cudnnGetCTCLossWorkspaceSize_v8(
    int, cudnnHandle_t, cudnnCTCLossAlgo_t, cudnnCTCLossDescriptor_t, const cudnnTensorDescriptor_t,
    const cudnnTensorDescriptor_t, size_t *);
cudnnStatus_t cudnnGetCallback(int, unsigned int *, void **, cudnnCallback_t *);
cudnnStatus_t cudnnGetConvolution2dDescriptor(
    int, const cudnnConvolutionDescriptor_t, int *, int *, int *, int *, int *, int *, cudnnConvolutionMode_t *,
    cudnnDataType_t *);
cudnnStatus_t cudnnGetConvolution2dForwardOutputDim(
    int, const cudnnConvolutionDescriptor_t, const cudnnTensorDescriptor_t, const cudnnFilterDescriptor_t, int *, int *,
    int *, int *);
cudnnStatus_t cudnnGetConvolutionBackwardDataAlgorithm(
    int, cudnnHandle_t, const cudnnFilterDescriptor_t, const cudnnTensorDescriptor_t,
    const cudnnConvolutionDescriptor_t, const cudnnTensorDescriptor_t, cudnnConvolutionBwdDataPreference_t, size_t,
    cudnnConvolutionBwdDataAlgo_t *);
cudnnStatus_t cudnnGetConvolutionBackwardDataAlgorithmMaxCount(int, cudnnHandle_t, int *);
cudnnStatus_t cudnnGetConvolutionBackwardDataAlgorithm_v7(
    int, cudnnHandle_t, const cudnnFilterDescriptor_t, const cudnnTensorDescriptor_t,
    const cudnnConvolutionDescriptor_t, const cudnnTensorDescriptor_t, const int, int *,
    cudnnConvolutionBwdDataAlgoPerf_t *);
cudnnStatus_t cudnnGetConvolutionBackwardDataWorkspaceSize(
    int, cudnnHandle_t, const cudnnFilterDescriptor_t, const cudnnTensorDescriptor_t,
    const cudnnConvolutionDescriptor_t, const cudnnTensorDescriptor_t, cudnnConvolutionBwdDataAlgo_t, size_t *);
cudnnStatus_t cudnnGetConvolutionBackwardFilterAlgorithm(
    int, cudnnHandle_t, const cudnnTensorDescriptor_t, const cudnnTensorDescriptor_t,
    const cudnnConvolutionDescriptor_t, const cudnnFilterDescriptor_t, cudnnConvolutionBwdFilterPreference_t, size_t,
    cudnnConvolutionBwdFilterAlgo_t *);
cudnnStatus_t cudnnGetConvolutionBackwardFilterAlgorithmMaxCount(int, cudnnHandle_t, int *);
cudnnStatus_t cudnnGetConvolutionBackwardFilterAlgorithm_v7(
    int, cudnnHandle_t, const cudnnTensorDescriptor_t, const cudnnTensorDescriptor_t,
    const cudnnConvolutionDescriptor_t, const cudnnFilterDescriptor_t, const int, int *,
    cudnnConvolutionBwdFilterAlgoPerf_t *);
cudnnStatus_t cudnnGetConvolutionBackwardFilterWorkspaceSize(
    int, cudnnHandle_t, const cudnnTensorDescriptor_t, const cudnnTensorDescriptor_t,
    const cudnnConvolutionDescriptor_t, const cudnnFilterDescriptor_t, cudnnConvolutionBwdFilterAlgo_t, size_t *);
cudnnStatus_t cudnnGetConvolutionForwardAlgorithm(
    int, cudnnHandle_t, const cudnnTensorDescriptor_t, const cudnnFilterDescriptor_t,
    const cudnnConvolutionDescriptor_t, const cudnnTensorDescriptor_t, cudnnConvolutionFwdPreference_t, size_t,
    cudnnConvolutionFwdAlgo_t *);
cudnnStatus_t cudnnGetConvolutionForwardAlgorithmMaxCount(int, cudnnHandle_t, int *);
cudnnStatus_t cudnnGetConvolutionForwardAlgorithm_v7(
    int, cudnnHandle_t, const cudnnTensorDescriptor_t, const cudnnFilterDescriptor_t,
    const cudnnConvolutionDescriptor_t, const cudnnTensorDescriptor_t, const int, int *,
    cudnnConvolutionFwdAlgoPerf_t *);
cudnnStatus_t cudnnGetConvolutionForwardWorkspaceSize(
    int, cudnnHandle_t, const cudnnTensorDescriptor_t, const cudnnFilterDescriptor_t,
    const cudnnConvolutionDescriptor_t, const cudnnTensorDescriptor_t, cudnnConvolutionFwdAlgo_t, size_t *);
cudnnStatus_t cudnnGetConvolutionGroupCount(int, cudnnConvolutionDescriptor_t, int *);
cudnnStatus_t cudnnGetConvolutionMathType(int, cudnnConvolutionDescriptor_t, cudnnMathType_t *);
cudnnStatus_t cudnnGetConvolutionNdDescriptor(
    int, const cudnnConvolutionDescriptor_t, int, int *, int [], int [], int [], cudnnConvolutionMode_t *,
    cudnnDataType_t *);
cudnnStatus_t cudnnGetConvolutionNdForwardOutputDim(
    int, const cudnnConvolutionDescriptor_t, const cudnnTensorDescriptor_t, const cudnnFilterDescriptor_t, int, int []);
cudnnStatus_t cudnnGetConvolutionReorderType(int, cudnnConvolutionDescriptor_t, cudnnReorderType_t *);
size_t cudnnGetCudartVersion(int);
cudnnStatus_t cudnnGetDropoutDescriptor(
    int, cudnnDropoutDescriptor_t, cudnnHandle_t, float *, void **, unsigned long long *);
const char *cudnnGetErrorString(int, cudnnStatus_t);
cudnnStatus_t cudnnGetExecutionPlanWorkspaceSize(
    int, cudnnHandle_t, cudnnBackendDescriptor_t, cudnnBackendDescriptor_t, size_t *);
cudnnStatus_t cudnnGetFilter4dDescriptor(
    int, const cudnnFilterDescriptor_t, cudnnDataType_t *, cudnnTensorFormat_t *, int *, int *, int *, int *);
cudnnStatus_t cudnnGetFilterNdDescriptor(
    int, const cudnnFilterDescriptor_t, int, cudnnDataType_t *, cudnnTensorFormat_t *, int *, int []);
cudnnStatus_t cudnnGetFilterSizeInBytes(int, const cudnnFilterDescriptor_t, size_t *);
cudnnStatus_t cudnnGetFoldedConvBackwardDataDescriptors(
    int, const cudnnHandle_t, const cudnnFilterDescriptor_t, const cudnnTensorDescriptor_t,
    const cudnnConvolutionDescriptor_t, const cudnnTensorDescriptor_t, const cudnnTensorFormat_t,
    cudnnFilterDescriptor_t, cudnnTensorDescriptor_t, cudnnConvolutionDescriptor_t, cudnnTensorDescriptor_t,
    cudnnTensorTransformDescriptor_t, cudnnTensorTransformDescriptor_t, cudnnTensorTransformDescriptor_t,
    cudnnTensorTransformDescriptor_t);
cudnnStatus_t cudnnGetFusedOpsConstParamPackAttribute(
    int, const cudnnFusedOpsConstParamPack_t, cudnnFusedOpsConstParamLabel_t, void *, int *);
cudnnStatus_t cudnnGetFusedOpsVariantParamPackAttribute(
    int, const cudnnFusedOpsVariantParamPack_t, cudnnFusedOpsVariantParamLabel_t, void *);
cudnnStatus_t cudnnGetLRNDescriptor(int, cudnnLRNDescriptor_t, unsigned int *, double *, double *, double *);
void cudnnGetLastErrorString(int, char *, size_t);
size_t cudnnGetMaxDeviceVersion(int);
cudnnStatus_t cudnnGetMultiHeadAttnBuffers(
    int, cudnnHandle_t, const cudnnAttnDescriptor_t, size_t *, size_t *, size_t *);
cudnnStatus_t cudnnGetMultiHeadAttnWeights(
    int, cudnnHandle_t, const cudnnAttnDescriptor_t, cudnnMultiHeadAttnWeightKind_t, size_t, const void *,
    cudnnTensorDescriptor_t, void **);
cudnnStatus_t cudnnGetNormalizationBackwardWorkspaceSize(
    int, cudnnHandle_t, cudnnNormMode_t, cudnnNormOps_t, cudnnNormAlgo_t, const cudnnTensorDescriptor_t,
    const cudnnTensorDescriptor_t, const cudnnTensorDescriptor_t, const cudnnTensorDescriptor_t,
    const cudnnTensorDescriptor_t, const cudnnTensorDescriptor_t, const cudnnActivationDescriptor_t,
    const cudnnTensorDescriptor_t, size_t *, int);
cudnnStatus_t cudnnGetNormalizationForwardTrainingWorkspaceSize(
    int, cudnnHandle_t, cudnnNormMode_t, cudnnNormOps_t, cudnnNormAlgo_t, const cudnnTensorDescriptor_t,
    const cudnnTensorDescriptor_t, const cudnnTensorDescriptor_t, const cudnnTensorDescriptor_t,
    const cudnnActivationDescriptor_t, const cudnnTensorDescriptor_t, size_t *, int);
cudnnStatus_t cudnnGetNormalizationTrainingReserveSpaceSize(
    int, cudnnHandle_t, cudnnNormMode_t, cudnnNormOps_t, cudnnNormAlgo_t, const cudnnActivationDescriptor_t,
    const cudnnTensorDescriptor_t, size_t *, int);
cudnnStatus_t cudnnGetOpTensorDescriptor(
    int, const cudnnOpTensorDescriptor_t, cudnnOpTensorOp_t *, cudnnDataType_t *, cudnnNanPropagation_t *);
cudnnStatus_t cudnnGetPooling2dDescriptor(
    int, const cudnnPoolingDescriptor_t, cudnnPoolingMode_t *, cudnnNanPropagation_t *, int *, int *, int *, int *,
    int *, int *);
cudnnStatus_t cudnnGetPooling2dForwardOutputDim(
    int, const cudnnPoolingDescriptor_t, const cudnnTensorDescriptor_t, int *, int *, int *, int *);
cudnnStatus_t cudnnGetPoolingNdDescriptor(
    int, const cudnnPoolingDescriptor_t, int, cudnnPoolingMode_t *, cudnnNanPropagation_t *, int *, int [], int [],
    int []);
cudnnStatus_t cudnnGetPoolingNdForwardOutputDim(
    int, const cudnnPoolingDescriptor_t, const cudnnTensorDescriptor_t, int, int []);
cudnnStatus_t cudnnGetProperty(int, libraryPropertyType, int *);
cudnnStatus_t cudnnGetRNNBackwardDataAlgorithmMaxCount(int, cudnnHandle_t, const cudnnRNNDescriptor_t, int *);
cudnnStatus_t cudnnGetRNNBackwardWeightsAlgorithmMaxCount(int, cudnnHandle_t, const cudnnRNNDescriptor_t, int *);
cudnnStatus_t cudnnGetRNNBiasMode(int, cudnnRNNDescriptor_t, cudnnRNNBiasMode_t *);
cudnnStatus_t cudnnGetRNNDataDescriptor(
    int, cudnnRNNDataDescriptor_t, cudnnDataType_t *, cudnnRNNDataLayout_t *, int *, int *, int *, int, int [], void *);
cudnnStatus_t cudnnGetRNNDescriptor(
    int, cudnnHandle_t, cudnnRNNDescriptor_t, int *, int *, cudnnDropoutDescriptor_t *, cudnnRNNInputMode_t *,
    cudnnDirectionMode_t *, cudnnRNNMode_t *, cudnnRNNAlgo_t *, cudnnDataType_t *);
cudnnStatus_t cudnnGetRNNDescriptor_v6(
    int, cudnnHandle_t, cudnnRNNDescriptor_t, int *, int *, cudnnDropoutDescriptor_t *, cudnnRNNInputMode_t *,
    cudnnDirectionMode_t *, cudnnRNNMode_t *, cudnnRNNAlgo_t *, cudnnDataType_t *);
cudnnStatus_t cudnnGetRNNDescriptor_v8(
    int, cudnnRNNDescriptor_t, cudnnRNNAlgo_t *, cudnnRNNMode_t *, cudnnRNNBiasMode_t *, cudnnDirectionMode_t *,
    cudnnRNNInputMode_t *, cudnnDataType_t *, cudnnDataType_t *, cudnnMathType_t *, int32_t *, int32_t *, int32_t *,
    int32_t *, cudnnDropoutDescriptor_t *, uint32_t *);
cudnnStatus_t cudnnGetRNNForwardInferenceAlgorithmMaxCount(int, cudnnHandle_t, const cudnnRNNDescriptor_t, int *);
cudnnStatus_t cudnnGetRNNForwardTrainingAlgorithmMaxCount(int, cudnnHandle_t, const cudnnRNNDescriptor_t, int *);
cudnnStatus_t cudnnGetRNNLinLayerBiasParams(
    int, cudnnHandle_t, const cudnnRNNDescriptor_t, const int, const cudnnTensorDescriptor_t,
    const cudnnFilterDescriptor_t, const void *, const int, cudnnFilterDescriptor_t, void **);
cudnnStatus_t cudnnGetRNNLinLayerMatrixParams(
    int, cudnnHandle_t, const cudnnRNNDescriptor_t, const int, const cudnnTensorDescriptor_t,
    const cudnnFilterDescriptor_t, const void *, const int, cudnnFilterDescriptor_t, void **);
cudnnStatus_t cudnnGetRNNMatrixMathType(int, cudnnRNNDescriptor_t, cudnnMathType_t *);
cudnnStatus_t cudnnGetRNNPaddingMode_7_6_5(int, cudnnRNNDescriptor_t, cudnnRNNPaddingMode_t_7_6_5 *);
cudnnStatus_t cudnnGetRNNPaddingMode(int, cudnnRNNDescriptor_t, unsigned int *);
cudnnStatus_t cudnnGetRNNParamsSize(
    int, cudnnHandle_t, const cudnnRNNDescriptor_t, const cudnnTensorDescriptor_t, size_t *, cudnnDataType_t);
cudnnStatus_t cudnnGetRNNProjectionLayers(int, cudnnHandle_t, const cudnnRNNDescriptor_t, int *, int *);
cudnnStatus_t cudnnGetRNNTempSpaceSizes(
    int, cudnnHandle_t, cudnnRNNDescriptor_t, cudnnForwardMode_t, cudnnRNNDataDescriptor_t, size_t *, size_t *);
cudnnStatus_t cudnnGetRNNTrainingReserveSize(
    int, cudnnHandle_t, const cudnnRNNDescriptor_t, const int, const cudnnTensorDescriptor_t *, size_t *);
cudnnStatus_t cudnnGetRNNWeightParams(
    int, cudnnHandle_t, cudnnRNNDescriptor_t, int32_t, size_t, const void *, int32_t, cudnnTensorDescriptor_t, void **,
    cudnnTensorDescriptor_t, void **);
cudnnStatus_t cudnnGetRNNWeightSpaceSize(int, cudnnHandle_t, cudnnRNNDescriptor_t, size_t *);
cudnnStatus_t cudnnGetRNNWorkspaceSize(
    int, cudnnHandle_t, const cudnnRNNDescriptor_t, const int, const cudnnTensorDescriptor_t *, size_t *);
cudnnStatus_t cudnnGetReduceTensorDescriptor(
    int, const cudnnReduceTensorDescriptor_t, cudnnReduceTensorOp_t *, cudnnDataType_t *, cudnnNanPropagation_t *,
    cudnnReduceTensorIndices_t *, cudnnIndicesType_t *);
cudnnStatus_t cudnnGetReductionIndicesSize(
    int, cudnnHandle_t, const cudnnReduceTensorDescriptor_t, const cudnnTensorDescriptor_t,
    const cudnnTensorDescriptor_t, size_t *);
cudnnStatus_t cudnnGetReductionWorkspaceSize(
    int, cudnnHandle_t, const cudnnReduceTensorDescriptor_t, const cudnnTensorDescriptor_t,
    const cudnnTensorDescriptor_t, size_t *);
cudnnStatus_t cudnnGetSeqDataDescriptor(
    int, const cudnnSeqDataDescriptor_t, cudnnDataType_t *, int *, int, int [], cudnnSeqDataAxis_t [], size_t *, size_t,
    int [], void *);
cudnnStatus_t cudnnGetStream(int, cudnnHandle_t, cudaStream_t *);
cudnnStatus_t cudnnGetTensor4dDescriptor(
    int, const cudnnTensorDescriptor_t, cudnnDataType_t *, int *, int *, int *, int *, int *, int *, int *, int *);
cudnnStatus_t cudnnGetTensorNdDescriptor(
    int, const cudnnTensorDescriptor_t, int, cudnnDataType_t *, int *, int [], int []);
cudnnStatus_t cudnnGetTensorSizeInBytes(int, const cudnnTensorDescriptor_t, size_t *);
cudnnStatus_t cudnnGetTensorTransformDescriptor(
    int, cudnnTensorTransformDescriptor_t, uint32_t, cudnnTensorFormat_t *, int32_t [], int32_t [], uint32_t [],
    cudnnFoldingDirection_t *);
size_t cudnnGetVersion(int);
cudnnStatus_t cudnnGnnAggHgBasisPostBackward(
    int, cudaStream_t, const cudnnGnnCscGraph_t *, const int32_t *, int, const float *, const float *, const float *,
    float *, float *, int, int, int, int);
cudnnStatus_t cudnnGnnAggHgBasisPostForward(
    int, cudaStream_t, const cudnnGnnCscGraph_t *, const int32_t *, int, const float *, const float *, float *, int,
    int, int, int);
cudnnStatus_t cudnnGnnAggSimpleBackward_9_26_0(
    int, cudaStream_t, const cudnnGnnCscGraph_t_9_26_0 *, const void *, const void *, void *, void *, void *, int, int,
    int, cudnnDataType_t, cudnnGnnAggOp_t);
cudnnStatus_t cudnnGnnAggSimpleBackward(
    int, cudaStream_t, const cudnnGnnCscGraph_t *, const void *, const void *, void *, void *, void *, int, int, int,
    cudnnDataType_t, cudnnGnnAggOp_t);
cudnnStatus_t cudnnGnnAggSimpleForward_9_26_0(
    int, cudaStream_t, const cudnnGnnCscGraph_t_9_26_0 *, const void *, const void *, const void *, void *, void *, int,
    int, int, cudnnDataType_t, cudnnGnnAggOp_t);
cudnnStatus_t cudnnGnnAggSimpleForward(
    int, cudaStream_t, const cudnnGnnCscGraph_t *, const void *, const void *, const void *, void *, void *, int, int,
    int, cudnnDataType_t, cudnnGnnAggOp_t);
cudnnStatus_t cudnnGnnMhaGatBackward(
    int, cudaStream_t, const cudnnGnnCscGraph_t *, const void *, const void *, const void *, const void *, const void *,
    const void *, const float *, const float *, void *, void *, void *, void *, void *, void *, void *, int, int,
    const cudnnGnnMhaParams_t *, cudnnDataType_t, cudnnDataType_t, cudnnDataType_t);
cudnnStatus_t cudnnGnnMhaGatForward(
    int, cudaStream_t, const cudnnGnnCscGraph_t *, const void *, const void *, const void *, const void *,
    const float *, void *, void *, int, int, const cudnnGnnMhaParams_t *, cudnnDataType_t);
cudnnStatus_t cudnnGnnMhaGatV2Backward(
    int, cudaStream_t, const cudnnGnnCscGraph_t *, const void *, const void *, const void *, const void *, const void *,
    const void *, const void *, const float *, const float *, void *, void *, void *, void *, void *, void *, void *,
    int, const cudnnGnnMhaParams_t *, cudnnDataType_t, cudnnDataType_t);
cudnnStatus_t cudnnGnnMhaGatV2Forward(
    int, cudaStream_t, const cudnnGnnCscGraph_t *, const void *, const void *, const void *, const void *,
    const float *, void *, void *, void *, int, const cudnnGnnMhaParams_t *, cudnnDataType_t);
cudnnStatus_t cudnnGnnMhaSimpleBackward(
    int, cudaStream_t, const cudnnGnnCscGraph_t *, const void *, const void *, const void *, const void *, const void *,
    const float *, const void *, const float *, const float *, void *, void *, void *, void *, void *, void *, void *,
    void *, int, int, const cudnnGnnMhaParams_t *, cudnnDataType_t, cudnnDataType_t);
cudnnStatus_t cudnnGnnMhaSimpleForward(
    int, cudaStream_t, const cudnnGnnCscGraph_t *, const void *, const void *, const void *, const void *,
    const float *, const float *, const float *, void *, void *, int, int, const cudnnGnnMhaParams_t *,
    cudnnDataType_t);
cudnnStatus_t cudnnGraphVersionCheck(int);
cudnnStatus_t cudnnIm2Col(
    int, cudnnHandle_t, const cudnnTensorDescriptor_t, const void *, const cudnnFilterDescriptor_t,
    const cudnnConvolutionDescriptor_t, void *);
cudnnStatus_t cudnnInitTransformDest(
    int, const cudnnTensorTransformDescriptor_t, const cudnnTensorDescriptor_t, cudnnTensorDescriptor_t, size_t *);
cudnnStatus_t cudnnLRNCrossChannelBackward(
    int, cudnnHandle_t, cudnnLRNDescriptor_t, cudnnLRNMode_t, const void *, const cudnnTensorDescriptor_t, const void *,
    const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *, const void *,
    const cudnnTensorDescriptor_t, void *);
cudnnStatus_t cudnnLRNCrossChannelForward(
    int, cudnnHandle_t, cudnnLRNDescriptor_t, cudnnLRNMode_t, const void *, const cudnnTensorDescriptor_t, const void *,
    const void *, const cudnnTensorDescriptor_t, void *);
cudnnStatus_t cudnnLongFFTCausalConv1dBackward(
    int, cudaStream_t, const void *, void *, void *, int, int, int, int, cudnnDataType_t, void *, size_t, void *,
    size_t);
cudnnStatus_t cudnnLongFFTCausalConv1dForward(
    int, cudaStream_t, const void *, const void *, void *, int, int, int, int, cudnnDataType_t, void *, size_t, void *,
    size_t);
cudnnStatus_t cudnnLongFFTCausalConv1dGetBufferSizes(int, int, int, int, int, cudnnDataType_t, size_t *, size_t *);
cudnnStatus_t cudnnMakeFusedOpsPlan(
    int, cudnnHandle_t, cudnnFusedOpsPlan_t, const cudnnFusedOpsConstParamPack_t, size_t *);
cudnnStatus_t cudnnMultiHeadAttnBackwardData(
    int, cudnnHandle_t, const cudnnAttnDescriptor_t, const int [], const int [], const int [], const int [],
    const cudnnSeqDataDescriptor_t, const void *, const cudnnSeqDataDescriptor_t, void *, const void *,
    const cudnnSeqDataDescriptor_t, void *, const void *, const cudnnSeqDataDescriptor_t, void *, const void *, size_t,
    const void *, size_t, void *, size_t, void *);
cudnnStatus_t cudnnMultiHeadAttnBackwardWeights(
    int, cudnnHandle_t, const cudnnAttnDescriptor_t, cudnnWgradMode_t, const cudnnSeqDataDescriptor_t, const void *,
    const cudnnSeqDataDescriptor_t, const void *, const cudnnSeqDataDescriptor_t, const void *,
    const cudnnSeqDataDescriptor_t, const void *, size_t, const void *, void *, size_t, void *, size_t, void *);
cudnnStatus_t cudnnMultiHeadAttnForward(
    int, cudnnHandle_t, const cudnnAttnDescriptor_t, int, const int [], const int [], const int [], const int [],
    const cudnnSeqDataDescriptor_t, const void *, const void *, const cudnnSeqDataDescriptor_t, const void *,
    const cudnnSeqDataDescriptor_t, const void *, const cudnnSeqDataDescriptor_t, void *, size_t, const void *, size_t,
    void *, size_t, void *);
cudnnStatus_t cudnnNormalizationBackward(
    int, cudnnHandle_t, cudnnNormMode_t, cudnnNormOps_t, cudnnNormAlgo_t, const void *, const void *, const void *,
    const void *, const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
    const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, void *, const cudnnTensorDescriptor_t,
    void *, const cudnnTensorDescriptor_t, const void *, const void *, void *, void *, double,
    const cudnnTensorDescriptor_t, const void *, const void *, cudnnActivationDescriptor_t, void *, size_t, void *,
    size_t, int);
cudnnStatus_t cudnnNormalizationForwardInference(
    int, cudnnHandle_t, cudnnNormMode_t, cudnnNormOps_t, cudnnNormAlgo_t, const void *, const void *,
    const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *, const void *,
    const cudnnTensorDescriptor_t, const void *, const void *, const cudnnTensorDescriptor_t, const void *,
    cudnnActivationDescriptor_t, const cudnnTensorDescriptor_t, void *, double, int);
cudnnStatus_t cudnnNormalizationForwardTraining(
    int, cudnnHandle_t, cudnnNormMode_t, cudnnNormOps_t, cudnnNormAlgo_t, const void *, const void *,
    const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *, const void *, double,
    const cudnnTensorDescriptor_t, void *, void *, double, void *, void *, cudnnActivationDescriptor_t,
    const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, void *, void *, size_t, void *, size_t,
    int);
cudnnStatus_t cudnnOpTensor(
    int, cudnnHandle_t, const cudnnOpTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
    const void *, const cudnnTensorDescriptor_t, const void *, const void *, const cudnnTensorDescriptor_t, void *);
cudnnStatus_t cudnnOpsInferVersionCheck(int);
cudnnStatus_t cudnnOpsTrainVersionCheck(int);
cudnnStatus_t cudnnOpsVersionCheck(int);
cudnnStatus_t cudnnPoolingBackward(
    int, cudnnHandle_t, const cudnnPoolingDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
    const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *, const void *,
    const cudnnTensorDescriptor_t, void *);
cudnnStatus_t cudnnPoolingForward(
    int, cudnnHandle_t, const cudnnPoolingDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
    const void *, const cudnnTensorDescriptor_t, void *);
cudnnStatus_t cudnnQueryRuntimeError(int, cudnnHandle_t, cudnnStatus_t *, cudnnErrQueryMode_t, cudnnRuntimeTag_t *);
cudnnStatus_t cudnnRNNBackwardData(
    int, cudnnHandle_t, const cudnnRNNDescriptor_t, const int, const cudnnTensorDescriptor_t *, const void *,
    const cudnnTensorDescriptor_t *, const void *, const cudnnTensorDescriptor_t, const void *,
    const cudnnTensorDescriptor_t, const void *, const cudnnFilterDescriptor_t, const void *,
    const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
    const cudnnTensorDescriptor_t *, void *, const cudnnTensorDescriptor_t, void *, const cudnnTensorDescriptor_t,
    void *, void *, size_t, void *, size_t);
cudnnStatus_t cudnnRNNBackwardDataEx(
    int, cudnnHandle_t, const cudnnRNNDescriptor_t, const cudnnRNNDataDescriptor_t, const void *,
    const cudnnRNNDataDescriptor_t, const void *, const cudnnRNNDataDescriptor_t, const void *,
    const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
    const cudnnFilterDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
    const cudnnTensorDescriptor_t, const void *, const cudnnRNNDataDescriptor_t, void *, const cudnnTensorDescriptor_t,
    void *, const cudnnTensorDescriptor_t, void *, const cudnnRNNDataDescriptor_t, void *, void *, size_t, void *,
    size_t);
cudnnStatus_t cudnnRNNBackwardData_v8(
    int, cudnnHandle_t, cudnnRNNDescriptor_t, const int32_t [], cudnnRNNDataDescriptor_t, const void *, const void *,
    cudnnRNNDataDescriptor_t, void *, cudnnTensorDescriptor_t, const void *, const void *, void *,
    cudnnTensorDescriptor_t, const void *, const void *, void *, size_t, const void *, size_t, void *, size_t, void *);
cudnnStatus_t cudnnRNNBackwardWeights(
    int, cudnnHandle_t, const cudnnRNNDescriptor_t, const int, const cudnnTensorDescriptor_t *, const void *,
    const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t *, const void *, const void *, size_t,
    const cudnnFilterDescriptor_t, void *, const void *, size_t);
cudnnStatus_t cudnnRNNBackwardWeightsEx(
    int, cudnnHandle_t, const cudnnRNNDescriptor_t, const cudnnRNNDataDescriptor_t, const void *,
    const cudnnTensorDescriptor_t, const void *, const cudnnRNNDataDescriptor_t, const void *, void *, size_t,
    const cudnnFilterDescriptor_t, void *, void *, size_t);
cudnnStatus_t cudnnRNNBackwardWeights_v8(
    int, cudnnHandle_t, cudnnRNNDescriptor_t, cudnnWgradMode_t, const int32_t [], cudnnRNNDataDescriptor_t,
    const void *, cudnnTensorDescriptor_t, const void *, cudnnRNNDataDescriptor_t, const void *, size_t, void *, size_t,
    void *, size_t, void *);
cudnnStatus_t cudnnRNNForward(
    int, cudnnHandle_t, cudnnRNNDescriptor_t, cudnnForwardMode_t, const int32_t [], cudnnRNNDataDescriptor_t,
    const void *, cudnnRNNDataDescriptor_t, void *, cudnnTensorDescriptor_t, const void *, void *,
    cudnnTensorDescriptor_t, const void *, void *, size_t, const void *, size_t, void *, size_t, void *);
cudnnStatus_t cudnnRNNForwardInference(
    int, cudnnHandle_t, const cudnnRNNDescriptor_t, const int, const cudnnTensorDescriptor_t *, const void *,
    const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
    const cudnnFilterDescriptor_t, const void *, const cudnnTensorDescriptor_t *, void *, const cudnnTensorDescriptor_t,
    void *, const cudnnTensorDescriptor_t, void *, void *, size_t);
cudnnStatus_t cudnnRNNForwardInferenceEx(
    int, cudnnHandle_t, const cudnnRNNDescriptor_t, const cudnnRNNDataDescriptor_t, const void *,
    const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
    const cudnnFilterDescriptor_t, const void *, const cudnnRNNDataDescriptor_t, void *, const cudnnTensorDescriptor_t,
    void *, const cudnnTensorDescriptor_t, void *, const cudnnRNNDataDescriptor_t, const void *,
    const cudnnRNNDataDescriptor_t, void *, const cudnnRNNDataDescriptor_t, void *, const cudnnRNNDataDescriptor_t,
    void *, void *, size_t);
cudnnStatus_t cudnnRNNForwardTraining(
    int, cudnnHandle_t, const cudnnRNNDescriptor_t, const int, const cudnnTensorDescriptor_t *, const void *,
    const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
    const cudnnFilterDescriptor_t, const void *, const cudnnTensorDescriptor_t *, void *, const cudnnTensorDescriptor_t,
    void *, const cudnnTensorDescriptor_t, void *, void *, size_t, void *, size_t);
cudnnStatus_t cudnnRNNForwardTrainingEx(
    int, cudnnHandle_t, const cudnnRNNDescriptor_t, const cudnnRNNDataDescriptor_t, const void *,
    const cudnnTensorDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
    const cudnnFilterDescriptor_t, const void *, const cudnnRNNDataDescriptor_t, void *, const cudnnTensorDescriptor_t,
    void *, const cudnnTensorDescriptor_t, void *, const cudnnRNNDataDescriptor_t, const void *,
    const cudnnRNNDataDescriptor_t, void *, const cudnnRNNDataDescriptor_t, void *, const cudnnRNNDataDescriptor_t,
    void *, void *, size_t, void *, size_t);
cudnnStatus_t cudnnRNNGetClip(
    int, cudnnHandle_t, cudnnRNNDescriptor_t, cudnnRNNClipMode_t *, cudnnNanPropagation_t *, double *, double *);
cudnnStatus_t cudnnRNNGetClip_v8(
    int, cudnnRNNDescriptor_t, cudnnRNNClipMode_t *, cudnnNanPropagation_t *, double *, double *);
cudnnStatus_t cudnnRNNGetClip_v9(int, cudnnRNNDescriptor_t, cudnnRNNClipMode_t *, double *, double *);
cudnnStatus_t cudnnRNNSetClip(
    int, cudnnHandle_t, cudnnRNNDescriptor_t, cudnnRNNClipMode_t, cudnnNanPropagation_t, double, double);
cudnnStatus_t cudnnRNNSetClip_v8(int, cudnnRNNDescriptor_t, cudnnRNNClipMode_t, cudnnNanPropagation_t, double, double);
cudnnStatus_t cudnnRNNSetClip_v9(int, cudnnRNNDescriptor_t, cudnnRNNClipMode_t, double, double);
cudnnStatus_t cudnnReduceTensor(
    int, cudnnHandle_t, const cudnnReduceTensorDescriptor_t, void *, size_t, void *, size_t, const void *,
    const cudnnTensorDescriptor_t, const void *, const void *, const cudnnTensorDescriptor_t, void *);
cudnnStatus_t cudnnReorderFilterAndBias(
    int, cudnnHandle_t, const cudnnFilterDescriptor_t, cudnnReorderType_t, const void *, void *, int, const void *,
    void *);
cudnnStatus_t cudnnRestoreAlgorithm(int, cudnnHandle_t, void *, size_t, cudnnAlgorithmDescriptor_t);
cudnnStatus_t cudnnRestoreDropoutDescriptor(
    int, cudnnDropoutDescriptor_t, cudnnHandle_t, float, void *, size_t, unsigned long long);
cudnnStatus_t cudnnSaveAlgorithm(int, cudnnHandle_t, cudnnAlgorithmDescriptor_t, void *, size_t);
cudnnStatus_t cudnnScaleTensor(int, cudnnHandle_t, const cudnnTensorDescriptor_t, void *, const void *);
cudnnStatus_t cudnnSetActivationDescriptor(
    int, cudnnActivationDescriptor_t, cudnnActivationMode_t, cudnnNanPropagation_t, double);
cudnnStatus_t cudnnSetActivationDescriptorSwishBeta(int, cudnnActivationDescriptor_t, double);
cudnnStatus_t cudnnSetAlgorithmDescriptor(int, cudnnAlgorithmDescriptor_t, cudnnAlgorithm_t);
cudnnStatus_t cudnnSetAlgorithmPerformance(
    int, cudnnAlgorithmPerformance_t, cudnnAlgorithmDescriptor_t, cudnnStatus_t, float, size_t);
cudnnStatus_t cudnnSetAttnDescriptor(
    int, cudnnAttnDescriptor_t, unsigned int, int, double, cudnnDataType_t, cudnnDataType_t, cudnnMathType_t,
    cudnnDropoutDescriptor_t, cudnnDropoutDescriptor_t, int, int, int, int, int, int, int, int, int, int, int);
cudnnStatus_t cudnnSetCTCLossDescriptor(int, cudnnCTCLossDescriptor_t, cudnnDataType_t);
cudnnStatus_t cudnnSetCTCLossDescriptorEx(
    int, cudnnCTCLossDescriptor_t, cudnnDataType_t, cudnnLossNormalizationMode_t, cudnnNanPropagation_t);
cudnnStatus_t cudnnSetCTCLossDescriptor_v8(
    int, cudnnCTCLossDescriptor_t, cudnnDataType_t, cudnnLossNormalizationMode_t, cudnnNanPropagation_t, int);
cudnnStatus_t cudnnSetCTCLossDescriptor_v9(
    int, cudnnCTCLossDescriptor_t, cudnnDataType_t, cudnnLossNormalizationMode_t, cudnnCTCGradMode_t, int);
cudnnStatus_t cudnnSetCallback(int, unsigned int, void *, cudnnCallback_t);
cudnnStatus_t cudnnSetConvolution2dDescriptor(
    int, cudnnConvolutionDescriptor_t, int, int, int, int, int, int, cudnnConvolutionMode_t, cudnnDataType_t);
cudnnStatus_t cudnnSetConvolutionGroupCount(int, cudnnConvolutionDescriptor_t, int);
cudnnStatus_t cudnnSetConvolutionMathType(int, cudnnConvolutionDescriptor_t, cudnnMathType_t);
cudnnStatus_t cudnnSetConvolutionNdDescriptor(
    int, cudnnConvolutionDescriptor_t, int, const int [], const int [], const int [], cudnnConvolutionMode_t,
    cudnnDataType_t);
cudnnStatus_t cudnnSetConvolutionReorderType(int, cudnnConvolutionDescriptor_t, cudnnReorderType_t);
cudnnStatus_t cudnnSetDropoutDescriptor(
    int, cudnnDropoutDescriptor_t, cudnnHandle_t, float, void *, size_t, unsigned long long);
cudnnStatus_t cudnnSetFilter4dDescriptor(
    int, cudnnFilterDescriptor_t, cudnnDataType_t, cudnnTensorFormat_t, int, int, int, int);
cudnnStatus_t cudnnSetFilterNdDescriptor(
    int, cudnnFilterDescriptor_t, cudnnDataType_t, cudnnTensorFormat_t, int, const int []);
cudnnStatus_t cudnnSetFusedOpsConstParamPackAttribute(
    int, cudnnFusedOpsConstParamPack_t, cudnnFusedOpsConstParamLabel_t, const void *);
cudnnStatus_t cudnnSetFusedOpsVariantParamPackAttribute(
    int, cudnnFusedOpsVariantParamPack_t, cudnnFusedOpsVariantParamLabel_t, void *);
cudnnStatus_t cudnnSetLRNDescriptor(int, cudnnLRNDescriptor_t, unsigned int, double, double, double);
cudnnStatus_t cudnnSetOpTensorDescriptor(
    int, cudnnOpTensorDescriptor_t, cudnnOpTensorOp_t, cudnnDataType_t, cudnnNanPropagation_t);
cudnnStatus_t cudnnSetPersistentRNNPlan(int, cudnnRNNDescriptor_t, cudnnPersistentRNNPlan_t);
cudnnStatus_t cudnnSetPooling2dDescriptor(
    int, cudnnPoolingDescriptor_t, cudnnPoolingMode_t, cudnnNanPropagation_t, int, int, int, int, int, int);
cudnnStatus_t cudnnSetPoolingNdDescriptor(
    int, cudnnPoolingDescriptor_t, const cudnnPoolingMode_t, const cudnnNanPropagation_t, int, const int [],
    const int [], const int []);
cudnnStatus_t cudnnSetRNNAlgorithmDescriptor(int, cudnnHandle_t, cudnnRNNDescriptor_t, cudnnAlgorithmDescriptor_t);
cudnnStatus_t cudnnSetRNNBiasMode(int, cudnnRNNDescriptor_t, cudnnRNNBiasMode_t);
cudnnStatus_t cudnnSetRNNDataDescriptor(
    int, cudnnRNNDataDescriptor_t, cudnnDataType_t, cudnnRNNDataLayout_t, int, int, int, const int [], void *);
cudnnStatus_t cudnnSetRNNDescriptor(
    int, cudnnHandle_t, cudnnRNNDescriptor_t, const int, const int, cudnnDropoutDescriptor_t, cudnnRNNInputMode_t,
    cudnnDirectionMode_t, cudnnRNNMode_t, cudnnRNNAlgo_t, cudnnDataType_t);
cudnnStatus_t cudnnSetRNNDescriptor_v5(
    int, cudnnRNNDescriptor_t, int, int, cudnnDropoutDescriptor_t, cudnnRNNInputMode_t, cudnnDirectionMode_t,
    cudnnRNNMode_t, cudnnDataType_t);
cudnnStatus_t cudnnSetRNNDescriptor_v6(
    int, cudnnHandle_t, cudnnRNNDescriptor_t, const int, const int, cudnnDropoutDescriptor_t, cudnnRNNInputMode_t,
    cudnnDirectionMode_t, cudnnRNNMode_t, cudnnRNNAlgo_t, cudnnDataType_t);
cudnnStatus_t cudnnSetRNNDescriptor_v8(
    int, cudnnRNNDescriptor_t, cudnnRNNAlgo_t, cudnnRNNMode_t, cudnnRNNBiasMode_t, cudnnDirectionMode_t,
    cudnnRNNInputMode_t, cudnnDataType_t, cudnnDataType_t, cudnnMathType_t, int32_t, int32_t, int32_t, int32_t,
    cudnnDropoutDescriptor_t, uint32_t);
cudnnStatus_t cudnnSetRNNMatrixMathType(int, cudnnRNNDescriptor_t, cudnnMathType_t);
cudnnStatus_t cudnnSetRNNPaddingMode_7_6_5(int, cudnnRNNDescriptor_t, cudnnRNNPaddingMode_t_7_6_5);
cudnnStatus_t cudnnSetRNNPaddingMode(int, cudnnRNNDescriptor_t, unsigned int);
cudnnStatus_t cudnnSetRNNProjectionLayers(int, cudnnHandle_t, cudnnRNNDescriptor_t, const int, const int);
cudnnStatus_t cudnnSetReduceTensorDescriptor(
    int, cudnnReduceTensorDescriptor_t, cudnnReduceTensorOp_t, cudnnDataType_t, cudnnNanPropagation_t,
    cudnnReduceTensorIndices_t, cudnnIndicesType_t);
cudnnStatus_t cudnnSetSeqDataDescriptor(
    int, cudnnSeqDataDescriptor_t, cudnnDataType_t, int, const int [], const cudnnSeqDataAxis_t [], size_t,
    const int [], void *);
cudnnStatus_t cudnnSetSpatialTransformerNdDescriptor(
    int, cudnnSpatialTransformerDescriptor_t, cudnnSamplerType_t, cudnnDataType_t, const int, const int []);
cudnnStatus_t cudnnSetStream(int, cudnnHandle_t, cudaStream_t);
cudnnStatus_t cudnnSetTensor(int, cudnnHandle_t, const cudnnTensorDescriptor_t, void *, const void *);
cudnnStatus_t cudnnSetTensor4dDescriptor(
    int, cudnnTensorDescriptor_t, cudnnTensorFormat_t, cudnnDataType_t, int, int, int, int);
cudnnStatus_t cudnnSetTensor4dDescriptorEx(
    int, cudnnTensorDescriptor_t, cudnnDataType_t, int, int, int, int, int, int, int, int);
cudnnStatus_t cudnnSetTensorNdDescriptor(
    int, cudnnTensorDescriptor_t, cudnnDataType_t, int, const int [], const int []);
cudnnStatus_t cudnnSetTensorNdDescriptorEx(
    int, cudnnTensorDescriptor_t, cudnnTensorFormat_t, cudnnDataType_t, int, const int []);
cudnnStatus_t cudnnSetTensorTransformDescriptor(
    int, cudnnTensorTransformDescriptor_t, const uint32_t, const cudnnTensorFormat_t, const int32_t [],
    const int32_t [], const uint32_t [], const cudnnFoldingDirection_t);
cudnnStatus_t cudnnSoftmaxBackward(
    int, cudnnHandle_t, cudnnSoftmaxAlgorithm_t, cudnnSoftmaxMode_t, const void *, const cudnnTensorDescriptor_t,
    const void *, const cudnnTensorDescriptor_t, const void *, const void *, const cudnnTensorDescriptor_t, void *);
cudnnStatus_t cudnnSoftmaxForward(
    int, cudnnHandle_t, cudnnSoftmaxAlgorithm_t, cudnnSoftmaxMode_t, const void *, const cudnnTensorDescriptor_t,
    const void *, const void *, const cudnnTensorDescriptor_t, void *);
cudnnStatus_t cudnnSpatialTfGridGeneratorBackward(
    int, cudnnHandle_t, const cudnnSpatialTransformerDescriptor_t, const void *, void *);
cudnnStatus_t cudnnSpatialTfGridGeneratorForward(
    int, cudnnHandle_t, const cudnnSpatialTransformerDescriptor_t, const void *, void *);
cudnnStatus_t cudnnSpatialTfSamplerBackward(
    int, cudnnHandle_t, cudnnSpatialTransformerDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
    const void *, const cudnnTensorDescriptor_t, void *, const void *, const cudnnTensorDescriptor_t, const void *,
    const void *, const void *, void *);
cudnnStatus_t cudnnSpatialTfSamplerForward(
    int, cudnnHandle_t, cudnnSpatialTransformerDescriptor_t, const void *, const cudnnTensorDescriptor_t, const void *,
    const void *, const void *, cudnnTensorDescriptor_t, void *);
cudnnStatus_t cudnnSubquadraticOpsVersionCheck(int);
cudnnStatus_t cudnnTransformFilter(
    int, cudnnHandle_t, const cudnnTensorTransformDescriptor_t, const void *, const cudnnFilterDescriptor_t,
    const void *, const void *, const cudnnFilterDescriptor_t, void *);
cudnnStatus_t cudnnTransformTensor(
    int, cudnnHandle_t, const void *, const cudnnTensorDescriptor_t, const void *, const void *,
    const cudnnTensorDescriptor_t, void *);
cudnnStatus_t cudnnTransformTensorEx(
    int, cudnnHandle_t, const cudnnTensorTransformDescriptor_t, const void *, const cudnnTensorDescriptor_t,
    const void *, const void *, const cudnnTensorDescriptor_t, void *);
