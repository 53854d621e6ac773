# SPDX-License-Identifier: MIT
# Generated: do not edit. For type checkers: the names that a library has in any release.
# The template lays this file out.
# fmt: off
# ruff: noqa: E501

from collections.abc import Callable, Sequence
from typing import Any

from cudnn_shim import _enum_types as enums
from cudnn_shim import _kinds as kinds
from cudnn_shim.types import CudaHandle, DeviceMemory, HostArray, HostMemory, PlainInt, Struct

class LibraryNames:
    cudnnActivationDescriptor_t: type[kinds.cudnnActivationDescriptor_t]
    cudnnAlgorithmDescriptor_t: type[kinds.cudnnAlgorithmDescriptor_t]
    cudnnAlgorithmPerformance_t: type[kinds.cudnnAlgorithmPerformance_t]
    cudnnAttnDescriptor_t: type[kinds.cudnnAttnDescriptor_t]
    cudnnBackendDescriptor_t: type[kinds.cudnnBackendDescriptor_t]
    cudnnCTCLossDescriptor_t: type[kinds.cudnnCTCLossDescriptor_t]
    cudnnConvolutionDescriptor_t: type[kinds.cudnnConvolutionDescriptor_t]
    cudnnDropoutDescriptor_t: type[kinds.cudnnDropoutDescriptor_t]
    cudnnFilterDescriptor_t: type[kinds.cudnnFilterDescriptor_t]
    cudnnFusedOpsConstParamPack_t: type[kinds.cudnnFusedOpsConstParamPack_t]
    cudnnFusedOpsPlan_t: type[kinds.cudnnFusedOpsPlan_t]
    cudnnFusedOpsVariantParamPack_t: type[kinds.cudnnFusedOpsVariantParamPack_t]
    cudnnHandle_t: type[kinds.cudnnHandle_t]
    cudnnLRNDescriptor_t: type[kinds.cudnnLRNDescriptor_t]
    cudnnOpTensorDescriptor_t: type[kinds.cudnnOpTensorDescriptor_t]
    cudnnPersistentRNNPlan_t: type[kinds.cudnnPersistentRNNPlan_t]
    cudnnPoolingDescriptor_t: type[kinds.cudnnPoolingDescriptor_t]
    cudnnRNNDataDescriptor_t: type[kinds.cudnnRNNDataDescriptor_t]
    cudnnRNNDescriptor_t: type[kinds.cudnnRNNDescriptor_t]
    cudnnReduceTensorDescriptor_t: type[kinds.cudnnReduceTensorDescriptor_t]
    cudnnSeqDataDescriptor_t: type[kinds.cudnnSeqDataDescriptor_t]
    cudnnSpatialTransformerDescriptor_t: type[kinds.cudnnSpatialTransformerDescriptor_t]
    cudnnTensorDescriptor_t: type[kinds.cudnnTensorDescriptor_t]
    cudnnTensorTransformDescriptor_t: type[kinds.cudnnTensorTransformDescriptor_t]
    cudnnActivationMode_t: type[enums.cudnnActivationMode_t]
    cudnnBackendAttributeName_t: type[enums.cudnnBackendAttributeName_t]
    cudnnBackendAttributeType_t: type[enums.cudnnBackendAttributeType_t]
    cudnnBackendBehaviorNote_t: type[enums.cudnnBackendBehaviorNote_t]
    cudnnBackendDescriptorType_t: type[enums.cudnnBackendDescriptorType_t]
    cudnnBackendHeurMode_t: type[enums.cudnnBackendHeurMode_t]
    cudnnBackendKnobType_t: type[enums.cudnnBackendKnobType_t]
    cudnnBackendLayoutType_t: type[enums.cudnnBackendLayoutType_t]
    cudnnBackendNormFwdPhase_t: type[enums.cudnnBackendNormFwdPhase_t]
    cudnnBackendNormMode_t: type[enums.cudnnBackendNormMode_t]
    cudnnBackendNumericalNote_t: type[enums.cudnnBackendNumericalNote_t]
    cudnnBackendOperationGraphMode_t: type[enums.cudnnBackendOperationGraphMode_t]
    cudnnBackendReshapeMode_t: type[enums.cudnnBackendReshapeMode_t]
    cudnnBackendTensorReordering_t: type[enums.cudnnBackendTensorReordering_t]
    cudnnBatchNormMode_t: type[enums.cudnnBatchNormMode_t]
    cudnnBatchNormOps_t: type[enums.cudnnBatchNormOps_t]
    cudnnBnFinalizeStatsMode_t: type[enums.cudnnBnFinalizeStatsMode_t]
    cudnnCTCGradMode_t: type[enums.cudnnCTCGradMode_t]
    cudnnCTCLossAlgo_t: type[enums.cudnnCTCLossAlgo_t]
    cudnnCausalConv1dActivation_t: type[enums.cudnnCausalConv1dActivation_t]
    cudnnConvolutionBwdDataAlgo_t: type[enums.cudnnConvolutionBwdDataAlgo_t]
    cudnnConvolutionBwdDataPreference_t: type[enums.cudnnConvolutionBwdDataPreference_t]
    cudnnConvolutionBwdFilterAlgo_t: type[enums.cudnnConvolutionBwdFilterAlgo_t]
    cudnnConvolutionBwdFilterPreference_t: type[enums.cudnnConvolutionBwdFilterPreference_t]
    cudnnConvolutionFwdAlgo_t: type[enums.cudnnConvolutionFwdAlgo_t]
    cudnnConvolutionFwdPreference_t: type[enums.cudnnConvolutionFwdPreference_t]
    cudnnConvolutionMode_t: type[enums.cudnnConvolutionMode_t]
    cudnnCudaGraphRetention_t: type[enums.cudnnCudaGraphRetention_t]
    cudnnDataType_t: type[enums.cudnnDataType_t]
    cudnnDeterminism_t: type[enums.cudnnDeterminism_t]
    cudnnDirectionMode_t: type[enums.cudnnDirectionMode_t]
    cudnnDivNormMode_t: type[enums.cudnnDivNormMode_t]
    cudnnErrQueryMode_t: type[enums.cudnnErrQueryMode_t]
    cudnnFoldingDirection_t: type[enums.cudnnFoldingDirection_t]
    cudnnForwardMode_t: type[enums.cudnnForwardMode_t]
    cudnnFusedOpsConstParamLabel_t: type[enums.cudnnFusedOpsConstParamLabel_t]
    cudnnFusedOpsPointerPlaceHolder_t: type[enums.cudnnFusedOpsPointerPlaceHolder_t]
    cudnnFusedOpsVariantParamLabel_t: type[enums.cudnnFusedOpsVariantParamLabel_t]
    cudnnFusedOps_t: type[enums.cudnnFusedOps_t]
    cudnnGenStatsMode_t: type[enums.cudnnGenStatsMode_t]
    cudnnGnnActivationOp_t: type[enums.cudnnGnnActivationOp_t]
    cudnnGnnAggOp_t: type[enums.cudnnGnnAggOp_t]
    cudnnIndicesType_t: type[enums.cudnnIndicesType_t]
    cudnnLRNMode_t: type[enums.cudnnLRNMode_t]
    cudnnLossNormalizationMode_t: type[enums.cudnnLossNormalizationMode_t]
    cudnnMathType_t: type[enums.cudnnMathType_t]
    cudnnMoeGroupedMatmulMode_t: type[enums.cudnnMoeGroupedMatmulMode_t]
    cudnnMultiHeadAttnWeightKind_t: type[enums.cudnnMultiHeadAttnWeightKind_t]
    cudnnNanPropagation_t: type[enums.cudnnNanPropagation_t]
    cudnnNormAlgo_t: type[enums.cudnnNormAlgo_t]
    cudnnNormMode_t: type[enums.cudnnNormMode_t]
    cudnnNormOps_t: type[enums.cudnnNormOps_t]
    cudnnOpTensorOp_t: type[enums.cudnnOpTensorOp_t]
    cudnnPaddingMode_t: type[enums.cudnnPaddingMode_t]
    cudnnPointwiseMode_t: type[enums.cudnnPointwiseMode_t]
    cudnnPoolingMode_t: type[enums.cudnnPoolingMode_t]
    cudnnRNNAlgo_t: type[enums.cudnnRNNAlgo_t]
    cudnnRNNBiasMode_t: type[enums.cudnnRNNBiasMode_t]
    cudnnRNNClipMode_t: type[enums.cudnnRNNClipMode_t]
    cudnnRNNDataLayout_t: type[enums.cudnnRNNDataLayout_t]
    cudnnRNNInputMode_t: type[enums.cudnnRNNInputMode_t]
    cudnnRNNMode_t: type[enums.cudnnRNNMode_t]
    cudnnRNNPaddingMode_t: type[enums.cudnnRNNPaddingMode_t]
    cudnnReduceTensorIndices_t: type[enums.cudnnReduceTensorIndices_t]
    cudnnReduceTensorOp_t: type[enums.cudnnReduceTensorOp_t]
    cudnnReorderType_t: type[enums.cudnnReorderType_t]
    cudnnResampleMode_t: type[enums.cudnnResampleMode_t]
    cudnnRngDistribution_t: type[enums.cudnnRngDistribution_t]
    cudnnSamplerType_t: type[enums.cudnnSamplerType_t]
    cudnnSeqDataAxis_t: type[enums.cudnnSeqDataAxis_t]
    cudnnSeverity_t: type[enums.cudnnSeverity_t]
    cudnnSignalMode_t: type[enums.cudnnSignalMode_t]
    cudnnSoftmaxAlgorithm_t: type[enums.cudnnSoftmaxAlgorithm_t]
    cudnnSoftmaxMode_t: type[enums.cudnnSoftmaxMode_t]
    cudnnStatus_t: type[enums.cudnnStatus_t]
    cudnnTensorFormat_t: type[enums.cudnnTensorFormat_t]
    cudnnWgradMode_t: type[enums.cudnnWgradMode_t]
    CUDNN_16BIT_INDICES: enums.cudnnIndicesType_t
    CUDNN_32BIT_INDICES: enums.cudnnIndicesType_t
    CUDNN_64BIT_INDICES: enums.cudnnIndicesType_t
    CUDNN_8BIT_INDICES: enums.cudnnIndicesType_t
    CUDNN_ACTIVATION_CLIPPED_RELU: enums.cudnnActivationMode_t
    CUDNN_ACTIVATION_ELU: enums.cudnnActivationMode_t
    CUDNN_ACTIVATION_IDENTITY: enums.cudnnActivationMode_t
    CUDNN_ACTIVATION_RELU: enums.cudnnActivationMode_t
    CUDNN_ACTIVATION_SIGMOID: enums.cudnnActivationMode_t
    CUDNN_ACTIVATION_SWISH: enums.cudnnActivationMode_t
    CUDNN_ACTIVATION_TANH: enums.cudnnActivationMode_t
    CUDNN_ADA_LAYER_NORM: enums.cudnnBackendNormMode_t
    CUDNN_ADV_INFER_MAJOR: int
    CUDNN_ADV_INFER_MINOR: int
    CUDNN_ADV_INFER_PATCH: int
    CUDNN_ADV_MAJOR: int
    CUDNN_ADV_MINOR: int
    CUDNN_ADV_PATCH: int
    CUDNN_ADV_TRAIN_MAJOR: int
    CUDNN_ADV_TRAIN_MINOR: int
    CUDNN_ADV_TRAIN_PATCH: int
    CUDNN_ATTN_DISABLE_PROJ_BIASES: int
    CUDNN_ATTN_ENABLE_PROJ_BIASES: int
    CUDNN_ATTN_QUERYMAP_ALL_TO_ONE: int
    CUDNN_ATTN_QUERYMAP_ONE_TO_ONE: int
    CUDNN_ATTN_WKIND_COUNT: int
    CUDNN_ATTR_CONVOLUTION_COMP_TYPE: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_CONVOLUTION_CONV_MODE: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_CONVOLUTION_DILATIONS: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_CONVOLUTION_FILTER_STRIDES: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_CONVOLUTION_POST_PADDINGS: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_CONVOLUTION_PRE_PADDINGS: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_CONVOLUTION_SPATIAL_DIMS: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_DEVICEPROP_DEVICE_ID: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_DEVICEPROP_HANDLE: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_DEVICEPROP_JSON_REPRESENTATION: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_ENGINECFG_ENGINE: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_ENGINECFG_INTERMEDIATE_INFO: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_ENGINECFG_KNOB_CHOICES: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_ENGINECFG_SHARED_MEMORY_USED: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_ENGINECFG_WORKSPACE_SIZE: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_ENGINEHEUR_DEVICEPROP: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_ENGINEHEUR_MODE: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_ENGINEHEUR_OPERATION_GRAPH: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_ENGINEHEUR_RESULTS: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_ENGINEHEUR_SHARED_MEMORY_LIMIT: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_ENGINEHEUR_SM_COUNT_TARGET: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_ENGINE_BEHAVIOR_NOTE: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_ENGINE_DEVICEPROP: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_ENGINE_DISABLE_CLUSTER_COOPERATIVE: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_ENGINE_GLOBAL_INDEX: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_ENGINE_KNOB_INFO: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_ENGINE_LAYOUT_INFO: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_ENGINE_NUMERICAL_NOTE: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_ENGINE_OPERATION_GRAPH: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_ENGINE_SHARED_MEMORY_LIMIT: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_ENGINE_SM_COUNT_TARGET: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_EXECUTION_PLAN_COMPUTED_INTERMEDIATE_UIDS: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_EXECUTION_PLAN_CUDA_GRAPH_RETENTION: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_EXECUTION_PLAN_DEVICEPROP: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_EXECUTION_PLAN_HANDLE: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_EXECUTION_PLAN_JSON_REPRESENTATION: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_EXECUTION_PLAN_KERNEL_CACHE: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_EXECUTION_PLAN_RUN_ONLY_INTERMEDIATE_UIDS: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_INTERMEDIATE_INFO_DEPENDENT_ATTRIBUTES: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_INTERMEDIATE_INFO_DEPENDENT_DATA_UIDS: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_INTERMEDIATE_INFO_SIZE: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_INTERMEDIATE_INFO_UNIQUE_ID: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_KERNEL_CACHE_ENTRY_COUNT: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_KERNEL_CACHE_IS_ENGINECFG_KERNEL_CACHED: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_KERNEL_CACHE_JSON_REPRESENTATION: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_KERNEL_CACHE_OPERATION_GRAPH: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_KERNEL_CACHE_REVISION: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_KNOB_CHOICE_KNOB_TYPE: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_KNOB_CHOICE_KNOB_VALUE: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_KNOB_INFO_MAXIMUM_VALUE: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_KNOB_INFO_MINIMUM_VALUE: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_KNOB_INFO_STRIDE: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_KNOB_INFO_TYPE: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_LAYOUT_INFO_TENSOR_UID: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_LAYOUT_INFO_TYPES: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_MATMUL_COMP_TYPE: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_MATMUL_PADDING_VALUE: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATIONGRAPH_ENGINE_GLOBAL_COUNT: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATIONGRAPH_HANDLE: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATIONGRAPH_IS_DYNAMIC_SHAPE_ENABLED: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATIONGRAPH_IS_OVERRIDE_SHAPE_ENABLED: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATIONGRAPH_IS_SAME_TOPOLOGY: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATIONGRAPH_MODE: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATIONGRAPH_OPS: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_BLOCK_SIZE: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_MATH_PREC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_NEG_SCALE: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_SCALE_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_XDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_YDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_BLOCK_SIZE: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_DENOM_FACTOR_MODE: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_MATH_PREC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_SCALE_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_XDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_YDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_BN_SCALE_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_DBN_BIAS_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_DBN_SCALE_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_DY_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_BIAS: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_DY_SCALE_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_X_SCALE_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_INVSTD_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_MATH_PREC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_MEAN_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_X_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_BN_FINALIZE_ACCUM_COUNT_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_BN_FINALIZE_BIAS_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_BN_FINALIZE_EPSILON_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_BN_FINALIZE_EQ_BIAS_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_BN_FINALIZE_EQ_SCALE_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_BN_FINALIZE_EXP_AVERATE_FACTOR_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_BN_FINALIZE_MATH_PREC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_BN_FINALIZE_PREV_RUNNING_MEAN_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_BN_FINALIZE_PREV_RUNNING_VAR_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_BN_FINALIZE_SAVED_INV_STD_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_BN_FINALIZE_SAVED_MEAN_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_BN_FINALIZE_SCALE_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_BN_FINALIZE_STATS_MODE: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_BN_FINALIZE_UPDATED_RUNNING_MEAN_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_BN_FINALIZE_UPDATED_RUNNING_VAR_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_BN_FINALIZE_Y_SQ_SUM_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_BN_FINALIZE_Y_SUM_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_CONCAT_AXIS: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_CONCAT_INPLACE_INDEX: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_CONCAT_INPUT_DESCS: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_CONCAT_OUTPUT_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_AXIS: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_LOWER_BANDWIDTH: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_PAD_VALUE: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_UPPER_BANDWIDTH: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_XDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_YDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_CONTRACT_BAND_MAX_TOKEN_VALUE: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_ALPHA: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_BETA: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_CONV_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DX: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DY: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_W: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_ALPHA: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_BETA: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_CONV_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_DW: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_DY: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_X: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_ALPHA: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_BETA: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_CONV_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_W: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_X: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_Y: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_BDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_COMPARISON_MODE: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_CU_SEQ_LEN_KVDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_CU_SEQ_LEN_QDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_LEFT_BOUND_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_SEQ_LEN_KVDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_SEQ_LEN_QDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_SHIFT_RIGHT_BOUND_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_XDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_YDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_AXIS: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_KV_TOKEN_OFFSET_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_LOWER_BANDWIDTH: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_PAD_VALUE: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_SPECULATIVE_MASK_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_UPPER_BANDWIDTH: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_XDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_YDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_GENSTATS_MATH_PREC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_GENSTATS_MODE: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_GENSTATS_SQSUMDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_GENSTATS_SUMDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_GENSTATS_XDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_MATMUL_ADESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_MATMUL_BDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_MATMUL_CDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_MATMUL_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_MATMUL_GEMM_K_OVERRIDE_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_MATMUL_GEMM_M_OVERRIDE_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_MATMUL_GEMM_N_OVERRIDE_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_MATMUL_IRREGULARLY_STRIDED_BATCH_COUNT: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_BWD_DOUTPUT_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_BWD_DWEIGHT_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_BWD_FIRST_TOKEN_OFFSET_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_BWD_MATH_PREC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_BWD_TOKEN_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_FIRST_TOKEN_OFFSET_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_MATH_PREC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_MODE: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_OUTPUT_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOKEN_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOKEN_INDEX_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOKEN_KS_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOP_K: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_WEIGHT_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_NORM_BWD_DBIAS_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_NORM_BWD_DSCALE_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_NORM_BWD_DXDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_NORM_BWD_DYDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_NORM_BWD_EPSILON_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_NORM_BWD_INV_VARIANCE_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_NORM_BWD_MEAN_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_NORM_BWD_MODE: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_NORM_BWD_PEER_STAT_DESCS: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_NORM_BWD_SCALE_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_NORM_BWD_XDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_NORM_FWD_BIAS_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_NORM_FWD_EPSILON_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_NORM_FWD_EXP_AVG_FACTOR_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_NORM_FWD_INPUT_RUNNING_MEAN_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_NORM_FWD_INPUT_RUNNING_VAR_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_NORM_FWD_INV_VARIANCE_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_NORM_FWD_MEAN_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_NORM_FWD_MODE: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_NORM_FWD_OUTPUT_RUNNING_MEAN_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_NORM_FWD_OUTPUT_RUNNING_VAR_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_NORM_FWD_PEER_STAT_DESCS: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_NORM_FWD_PHASE: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_NORM_FWD_SCALE_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_NORM_FWD_XDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_NORM_FWD_YDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_CONTAINER_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_PAGE_TABLE_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_SEQUENCE_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_YDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_POINTWISE_ALPHA1: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_POINTWISE_ALPHA2: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_POINTWISE_BDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_POINTWISE_DXDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_POINTWISE_DYDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_POINTWISE_PW_DESCRIPTOR: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_POINTWISE_TDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_POINTWISE_XDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_POINTWISE_YDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_REDUCTION_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_REDUCTION_DIMS: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_REDUCTION_GROUP_OFFSET_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_REDUCTION_IDENTITY_VALUES: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_REDUCTION_IDENTITY_VALUE_TYPES: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_REDUCTION_INIT_VALUES: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_REDUCTION_SUBGRAPH: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_REDUCTION_SUBGRAPH_ACCUMULATOR_UIDS: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_REDUCTION_SUBGRAPH_COMPUTE_TYPES: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_REDUCTION_SUBGRAPH_CURRENT_UIDS: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_REDUCTION_SUBGRAPH_LHS_UIDS: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_REDUCTION_SUBGRAPH_OUTPUT_UIDS: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_REDUCTION_SUBGRAPH_RHS_UIDS: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_REDUCTION_XDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_REDUCTION_YDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_RESAMPLE_BWD_ALPHA: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_RESAMPLE_BWD_BETA: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DXDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DYDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_RESAMPLE_BWD_IDXDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_RESAMPLE_BWD_XDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_RESAMPLE_BWD_YDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_RESAMPLE_FWD_ALPHA: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_RESAMPLE_FWD_BETA: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_RESAMPLE_FWD_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_RESAMPLE_FWD_IDXDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_RESAMPLE_FWD_XDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_RESAMPLE_FWD_YDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_RESHAPE_MODE: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_RESHAPE_XDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_RESHAPE_YDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_RNG_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_RNG_OFFSET_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_RNG_SEED: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_RNG_YDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_ROPE_BWD_DXDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_ROPE_BWD_DYDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_ROPE_BWD_FREQSDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_ROPE_BWD_OUTPUT_SCALE: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_ROPE_BWD_ROPE_DIM: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_ROPE_FWD_FREQSDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_ROPE_FWD_OUTPUT_SCALE: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_ROPE_FWD_ROPE_DIM: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_ROPE_FWD_XDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_ROPE_FWD_YDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_BWD_CU_SEQ_LEN_KVDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_BWD_CU_SEQ_LEN_QDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_BWD_DBIAS_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_BWD_DKDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_BWD_DODDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_BWD_DQDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_BWD_DROPOUT_OFFSET_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_BWD_DROPOUT_PROBABILITY: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_BWD_DROPOUT_SEED_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_BWD_DSINK_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_BWD_DVDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_BWD_KDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_BWD_MAX_TOTAL_SEQ_LEN_KV: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_BWD_MAX_TOTAL_SEQ_LEN_Q: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_BWD_ODESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_BWD_QDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_BWD_SCALEDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_BWD_SEQ_LEN_KVDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_BWD_SEQ_LEN_QDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_BWD_SINK_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_BWD_STATSDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_BWD_SUBGRAPH: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_BWD_SUBGRAPH_INPUT_UID: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_BWD_SUBGRAPH_OUTPUT_UID: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_BWD_VDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_FWD_AMAX_ODESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_FWD_AMAX_SDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_FWD_BLOCK_MASK_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_FWD_COMP_TYPE: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_FWD_CU_SEQ_LEN_KVDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_FWD_CU_SEQ_LEN_QDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_FWD_DESCALE_KDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_FWD_DESCALE_QDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_FWD_DESCALE_SDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_FWD_DESCALE_VDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_FWD_DROPOUT_OFFSET_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_FWD_DROPOUT_PROBABILITY: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_FWD_DROPOUT_RNG_DUMP_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_FWD_DROPOUT_SEED_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_FWD_KDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_FWD_ODESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_FWD_PAGE_TABLE_KDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_FWD_PAGE_TABLE_VDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_FWD_QDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_FWD_SCALEDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_FWD_SCALE_ODESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_FWD_SCALE_SDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_FWD_SEQ_LEN_KVDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_FWD_SEQ_LEN_QDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_FWD_SOFTMAX_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_FWD_STATSDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_FWD_SUBGRAPH: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_FWD_SUBGRAPH_INPUT_UID: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_FWD_SUBGRAPH_OUTPUT_UID: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_FWD_UNFUSE_FMA: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SDPA_FWD_VDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SIGNAL_FLAGDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SIGNAL_MODE: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SIGNAL_VALUE: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SIGNAL_XDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SIGNAL_YDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SLICE_LIMIT_INDICES: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SLICE_START_INDICES: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SLICE_STRIDES: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SLICE_XDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SLICE_YDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SOFTMAX_MAX_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SOFTMAX_SINK_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SOFTMAX_STATS_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SOFTMAX_STATS_LOG2: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SOFTMAX_SUM_EXP_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SOFTMAX_XDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_SOFTMAX_YDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_TRANSPOSE_PERMUTATION: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_TRANSPOSE_XDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_OPERATION_TRANSPOSE_YDESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_POINTWISE_AXIS: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_POINTWISE_ELU_ALPHA: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_POINTWISE_MATH_PREC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_POINTWISE_MODE: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_POINTWISE_NAN_PROPAGATION: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_POINTWISE_RELU_LOWER_CLIP: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_POINTWISE_RELU_LOWER_CLIP_SLOPE: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_POINTWISE_RELU_UPPER_CLIP: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_POINTWISE_SOFTPLUS_BETA: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_POINTWISE_SWISH_BETA: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_REDUCTION_COMP_TYPE: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_REDUCTION_IS_DETERMINISTIC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_REDUCTION_OPERATOR: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_RESAMPLE_COMP_TYPE: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_RESAMPLE_MODE: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_RESAMPLE_NAN_PROPAGATION: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_RESAMPLE_PADDING_MODE: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_RESAMPLE_POST_PADDINGS: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_RESAMPLE_PRE_PADDINGS: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_RESAMPLE_SPATIAL_DIMS: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_RESAMPLE_STRIDES: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_RESAMPLE_WINDOW_DIMS: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_RNG_BERNOULLI_DIST_PROBABILITY: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_RNG_DISTRIBUTION: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_RNG_NORMAL_DIST_MEAN: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_RNG_NORMAL_DIST_STANDARD_DEVIATION: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_RNG_UNIFORM_DIST_MAXIMUM: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_RNG_UNIFORM_DIST_MINIMUM: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_TENSOR_BYTE_ALIGNMENT: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_TENSOR_CONSTANT_VALUE: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_TENSOR_DATA_TYPE: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_TENSOR_DIMENSIONS: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_TENSOR_IS_BY_VALUE: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_TENSOR_IS_VIRTUAL: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_TENSOR_RAGGED_OFFSET_DESC: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_TENSOR_RAGGED_OFFSET_MULTIPLIER: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_TENSOR_REORDERING_MODE: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_TENSOR_STRIDES: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_TENSOR_UNIQUE_ID: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_TENSOR_VECTORIZED_DIMENSION: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_TENSOR_VECTOR_COUNT: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_VARIANT_PACK_INTERMEDIATES: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_VARIANT_PACK_OVERRIDE_SHAPES: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_VARIANT_PACK_OVERRIDE_STRIDES: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_VARIANT_PACK_OVERRIDE_UNIQUE_IDS: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS: enums.cudnnBackendAttributeName_t
    CUDNN_ATTR_VARIANT_PACK_WORKSPACE: enums.cudnnBackendAttributeName_t
    CUDNN_BACKEND_CONVOLUTION_DESCRIPTOR: enums.cudnnBackendDescriptorType_t
    CUDNN_BACKEND_DEVICEPROP_DESCRIPTOR: enums.cudnnBackendDescriptorType_t
    CUDNN_BACKEND_ENGINECFG_DESCRIPTOR: enums.cudnnBackendDescriptorType_t
    CUDNN_BACKEND_ENGINEHEUR_DESCRIPTOR: enums.cudnnBackendDescriptorType_t
    CUDNN_BACKEND_ENGINE_DESCRIPTOR: enums.cudnnBackendDescriptorType_t
    CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR: enums.cudnnBackendDescriptorType_t
    CUDNN_BACKEND_INTERMEDIATE_INFO_DESCRIPTOR: enums.cudnnBackendDescriptorType_t
    CUDNN_BACKEND_KERNEL_CACHE_DESCRIPTOR: enums.cudnnBackendDescriptorType_t
    CUDNN_BACKEND_KNOB_CHOICE_DESCRIPTOR: enums.cudnnBackendDescriptorType_t
    CUDNN_BACKEND_KNOB_INFO_DESCRIPTOR: enums.cudnnBackendDescriptorType_t
    CUDNN_BACKEND_LAYOUT_INFO_DESCRIPTOR: enums.cudnnBackendDescriptorType_t
    CUDNN_BACKEND_MATMUL_DESCRIPTOR: enums.cudnnBackendDescriptorType_t
    CUDNN_BACKEND_OPERATIONGRAPH_DESCRIPTOR: enums.cudnnBackendDescriptorType_t
    CUDNN_BACKEND_OPERATION_BLOCK_SCALE_DEQUANTIZE_DESCRIPTOR: enums.cudnnBackendDescriptorType_t
    CUDNN_BACKEND_OPERATION_BLOCK_SCALE_QUANTIZE_DESCRIPTOR: enums.cudnnBackendDescriptorType_t
    CUDNN_BACKEND_OPERATION_BN_BWD_WEIGHTS_DESCRIPTOR: enums.cudnnBackendDescriptorType_t
    CUDNN_BACKEND_OPERATION_BN_FINALIZE_STATISTICS_DESCRIPTOR: enums.cudnnBackendDescriptorType_t
    CUDNN_BACKEND_OPERATION_CONCAT_DESCRIPTOR: enums.cudnnBackendDescriptorType_t
    CUDNN_BACKEND_OPERATION_CONTRACT_BAND_MATRIX_DESCRIPTOR: enums.cudnnBackendDescriptorType_t
    CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_DATA_DESCRIPTOR: enums.cudnnBackendDescriptorType_t
    CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_FILTER_DESCRIPTOR: enums.cudnnBackendDescriptorType_t
    CUDNN_BACKEND_OPERATION_CONVOLUTION_FORWARD_DESCRIPTOR: enums.cudnnBackendDescriptorType_t
    CUDNN_BACKEND_OPERATION_DIAGONAL_BAND_MASK_DESCRIPTOR: enums.cudnnBackendDescriptorType_t
    CUDNN_BACKEND_OPERATION_EXPAND_BAND_MATRIX_DESCRIPTOR: enums.cudnnBackendDescriptorType_t
    CUDNN_BACKEND_OPERATION_GEN_STATS_DESCRIPTOR: enums.cudnnBackendDescriptorType_t
    CUDNN_BACKEND_OPERATION_MATMUL_DESCRIPTOR: enums.cudnnBackendDescriptorType_t
    CUDNN_BACKEND_OPERATION_MOE_GROUPED_MATMUL_BWD_DESCRIPTOR: enums.cudnnBackendDescriptorType_t
    CUDNN_BACKEND_OPERATION_MOE_GROUPED_MATMUL_DESCRIPTOR: enums.cudnnBackendDescriptorType_t
    CUDNN_BACKEND_OPERATION_NORM_BACKWARD_DESCRIPTOR: enums.cudnnBackendDescriptorType_t
    CUDNN_BACKEND_OPERATION_NORM_FORWARD_DESCRIPTOR: enums.cudnnBackendDescriptorType_t
    CUDNN_BACKEND_OPERATION_PAGED_CACHE_LOAD_DESCRIPTOR: enums.cudnnBackendDescriptorType_t
    CUDNN_BACKEND_OPERATION_POINTWISE_DESCRIPTOR: enums.cudnnBackendDescriptorType_t
    CUDNN_BACKEND_OPERATION_REDUCTION_DESCRIPTOR: enums.cudnnBackendDescriptorType_t
    CUDNN_BACKEND_OPERATION_RESAMPLE_BWD_DESCRIPTOR: enums.cudnnBackendDescriptorType_t
    CUDNN_BACKEND_OPERATION_RESAMPLE_FWD_DESCRIPTOR: enums.cudnnBackendDescriptorType_t
    CUDNN_BACKEND_OPERATION_RESHAPE_DESCRIPTOR: enums.cudnnBackendDescriptorType_t
    CUDNN_BACKEND_OPERATION_RNG_DESCRIPTOR: enums.cudnnBackendDescriptorType_t
    CUDNN_BACKEND_OPERATION_ROPE_BWD_DESCRIPTOR: enums.cudnnBackendDescriptorType_t
    CUDNN_BACKEND_OPERATION_ROPE_FWD_DESCRIPTOR: enums.cudnnBackendDescriptorType_t
    CUDNN_BACKEND_OPERATION_SDPA_BWD_DESCRIPTOR: enums.cudnnBackendDescriptorType_t
    CUDNN_BACKEND_OPERATION_SDPA_FWD_DESCRIPTOR: enums.cudnnBackendDescriptorType_t
    CUDNN_BACKEND_OPERATION_SIGNAL_DESCRIPTOR: enums.cudnnBackendDescriptorType_t
    CUDNN_BACKEND_OPERATION_SLICE_DESCRIPTOR: enums.cudnnBackendDescriptorType_t
    CUDNN_BACKEND_OPERATION_SOFTMAX_DESCRIPTOR: enums.cudnnBackendDescriptorType_t
    CUDNN_BACKEND_OPERATION_TRANSPOSE_DESCRIPTOR: enums.cudnnBackendDescriptorType_t
    CUDNN_BACKEND_POINTWISE_DESCRIPTOR: enums.cudnnBackendDescriptorType_t
    CUDNN_BACKEND_REDUCTION_DESCRIPTOR: enums.cudnnBackendDescriptorType_t
    CUDNN_BACKEND_RESAMPLE_DESCRIPTOR: enums.cudnnBackendDescriptorType_t
    CUDNN_BACKEND_RNG_DESCRIPTOR: enums.cudnnBackendDescriptorType_t
    CUDNN_BACKEND_TENSOR_DESCRIPTOR: enums.cudnnBackendDescriptorType_t
    CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR: enums.cudnnBackendDescriptorType_t
    CUDNN_BATCHNORM_OPS_BN: enums.cudnnBatchNormOps_t
    CUDNN_BATCHNORM_OPS_BN_ACTIVATION: enums.cudnnBatchNormOps_t
    CUDNN_BATCHNORM_OPS_BN_ADD_ACTIVATION: enums.cudnnBatchNormOps_t
    CUDNN_BATCHNORM_PER_ACTIVATION: enums.cudnnBatchNormMode_t
    CUDNN_BATCHNORM_SPATIAL: enums.cudnnBatchNormMode_t
    CUDNN_BATCHNORM_SPATIAL_PERSISTENT: enums.cudnnBatchNormMode_t
    CUDNN_BATCH_NORM: enums.cudnnBackendNormMode_t
    CUDNN_BEHAVIOR_NOTE_CUBLASLT_DEPENDENCY: enums.cudnnBackendBehaviorNote_t
    CUDNN_BEHAVIOR_NOTE_REQUIRES_BIAS_INT8x32_REORDER: enums.cudnnBackendBehaviorNote_t
    CUDNN_BEHAVIOR_NOTE_REQUIRES_FILTER_INT8x32_REORDER: enums.cudnnBackendBehaviorNote_t
    CUDNN_BEHAVIOR_NOTE_RUNTIME_COMPILATION: enums.cudnnBackendBehaviorNote_t
    CUDNN_BEHAVIOR_NOTE_SUPPORTS_CUDA_GRAPH_NATIVE_API: enums.cudnnBackendBehaviorNote_t
    CUDNN_BEHAVIOR_NOTE_TYPE_COUNT: enums.cudnnBackendBehaviorNote_t
    CUDNN_BIDIRECTIONAL: enums.cudnnDirectionMode_t
    CUDNN_BN_FINALIZE_STATISTICS_INFERENCE: enums.cudnnBnFinalizeStatsMode_t
    CUDNN_BN_FINALIZE_STATISTICS_TRAINING: enums.cudnnBnFinalizeStatsMode_t
    CUDNN_BN_MIN_EPSILON: float
    CUDNN_CAUSAL_CONV1D_ACTIVATION_IDENTITY: enums.cudnnCausalConv1dActivation_t
    CUDNN_CAUSAL_CONV1D_ACTIVATION_SILU: enums.cudnnCausalConv1dActivation_t
    CUDNN_CNN_INFER_MAJOR: int
    CUDNN_CNN_INFER_MINOR: int
    CUDNN_CNN_INFER_PATCH: int
    CUDNN_CNN_MAJOR: int
    CUDNN_CNN_MINOR: int
    CUDNN_CNN_PATCH: int
    CUDNN_CNN_TRAIN_MAJOR: int
    CUDNN_CNN_TRAIN_MINOR: int
    CUDNN_CNN_TRAIN_PATCH: int
    CUDNN_CONVOLUTION: enums.cudnnConvolutionMode_t
    CUDNN_CONVOLUTION_BWD_DATA_ALGO_0: enums.cudnnConvolutionBwdDataAlgo_t
    CUDNN_CONVOLUTION_BWD_DATA_ALGO_1: enums.cudnnConvolutionBwdDataAlgo_t
    CUDNN_CONVOLUTION_BWD_DATA_ALGO_COUNT: enums.cudnnConvolutionBwdDataAlgo_t
    CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT: enums.cudnnConvolutionBwdDataAlgo_t
    CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT_TILING: enums.cudnnConvolutionBwdDataAlgo_t
    CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD: enums.cudnnConvolutionBwdDataAlgo_t
    CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD_NONFUSED: enums.cudnnConvolutionBwdDataAlgo_t
    CUDNN_CONVOLUTION_BWD_DATA_NO_WORKSPACE: enums.cudnnConvolutionBwdDataPreference_t
    CUDNN_CONVOLUTION_BWD_DATA_PREFER_FASTEST: enums.cudnnConvolutionBwdDataPreference_t
    CUDNN_CONVOLUTION_BWD_DATA_SPECIFY_WORKSPACE_LIMIT: enums.cudnnConvolutionBwdDataPreference_t
    CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0: enums.cudnnConvolutionBwdFilterAlgo_t
    CUDNN_CONVOLUTION_BWD_FILTER_ALGO_1: enums.cudnnConvolutionBwdFilterAlgo_t
    CUDNN_CONVOLUTION_BWD_FILTER_ALGO_3: enums.cudnnConvolutionBwdFilterAlgo_t
    CUDNN_CONVOLUTION_BWD_FILTER_ALGO_COUNT: enums.cudnnConvolutionBwdFilterAlgo_t
    CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT: enums.cudnnConvolutionBwdFilterAlgo_t
    CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT_TILING: enums.cudnnConvolutionBwdFilterAlgo_t
    CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD: enums.cudnnConvolutionBwdFilterAlgo_t
    CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD_NONFUSED: enums.cudnnConvolutionBwdFilterAlgo_t
    CUDNN_CONVOLUTION_BWD_FILTER_NO_WORKSPACE: enums.cudnnConvolutionBwdFilterPreference_t
    CUDNN_CONVOLUTION_BWD_FILTER_PREFER_FASTEST: enums.cudnnConvolutionBwdFilterPreference_t
    CUDNN_CONVOLUTION_BWD_FILTER_SPECIFY_WORKSPACE_LIMIT: enums.cudnnConvolutionBwdFilterPreference_t
    CUDNN_CONVOLUTION_FWD_ALGO_COUNT: enums.cudnnConvolutionFwdAlgo_t
    CUDNN_CONVOLUTION_FWD_ALGO_DIRECT: enums.cudnnConvolutionFwdAlgo_t
    CUDNN_CONVOLUTION_FWD_ALGO_FFT: enums.cudnnConvolutionFwdAlgo_t
    CUDNN_CONVOLUTION_FWD_ALGO_FFT_TILING: enums.cudnnConvolutionFwdAlgo_t
    CUDNN_CONVOLUTION_FWD_ALGO_GEMM: enums.cudnnConvolutionFwdAlgo_t
    CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM: enums.cudnnConvolutionFwdAlgo_t
    CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM: enums.cudnnConvolutionFwdAlgo_t
    CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD: enums.cudnnConvolutionFwdAlgo_t
    CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD_NONFUSED: enums.cudnnConvolutionFwdAlgo_t
    CUDNN_CONVOLUTION_FWD_NO_WORKSPACE: enums.cudnnConvolutionFwdPreference_t
    CUDNN_CONVOLUTION_FWD_PREFER_FASTEST: enums.cudnnConvolutionFwdPreference_t
    CUDNN_CONVOLUTION_FWD_SPECIFY_WORKSPACE_LIMIT: enums.cudnnConvolutionFwdPreference_t
    CUDNN_CROSS_CORRELATION: enums.cudnnConvolutionMode_t
    CUDNN_CTC_LOSS_ALGO_DETERMINISTIC: enums.cudnnCTCLossAlgo_t
    CUDNN_CTC_LOSS_ALGO_NON_DETERMINISTIC: enums.cudnnCTCLossAlgo_t
    CUDNN_CTC_SKIP_OOB_GRADIENTS: enums.cudnnCTCGradMode_t
    CUDNN_CTC_ZERO_OOB_GRADIENTS: enums.cudnnCTCGradMode_t
    CUDNN_CUDA_GRAPH_RETENTION_NONE: enums.cudnnCudaGraphRetention_t
    CUDNN_CUDA_GRAPH_RETENTION_PER_GRAPH: enums.cudnnCudaGraphRetention_t
    CUDNN_DATA_BFLOAT16: enums.cudnnDataType_t
    CUDNN_DATA_BOOLEAN: enums.cudnnDataType_t
    CUDNN_DATA_BYTE_BOOLEAN: enums.cudnnDataType_t
    CUDNN_DATA_COMPLEX_FP32: enums.cudnnDataType_t
    CUDNN_DATA_COMPLEX_FP64: enums.cudnnDataType_t
    CUDNN_DATA_DOUBLE: enums.cudnnDataType_t
    CUDNN_DATA_FAST_FLOAT_FOR_FP8: enums.cudnnDataType_t
    CUDNN_DATA_FLOAT: enums.cudnnDataType_t
    CUDNN_DATA_FP4_E2M1: enums.cudnnDataType_t
    CUDNN_DATA_FP8_E4M3: enums.cudnnDataType_t
    CUDNN_DATA_FP8_E5M2: enums.cudnnDataType_t
    CUDNN_DATA_FP8_E5M3: enums.cudnnDataType_t
    CUDNN_DATA_FP8_E8M0: enums.cudnnDataType_t
    CUDNN_DATA_HALF: enums.cudnnDataType_t
    CUDNN_DATA_INT32: enums.cudnnDataType_t
    CUDNN_DATA_INT4: enums.cudnnDataType_t
    CUDNN_DATA_INT64: enums.cudnnDataType_t
    CUDNN_DATA_INT8: enums.cudnnDataType_t
    CUDNN_DATA_INT8x32: enums.cudnnDataType_t
    CUDNN_DATA_INT8x4: enums.cudnnDataType_t
    CUDNN_DATA_UINT32: enums.cudnnDataType_t
    CUDNN_DATA_UINT4: enums.cudnnDataType_t
    CUDNN_DATA_UINT8: enums.cudnnDataType_t
    CUDNN_DATA_UINT8x4: enums.cudnnDataType_t
    CUDNN_DEFAULT_MATH: enums.cudnnMathType_t
    CUDNN_DEFAULT_REORDER: enums.cudnnReorderType_t
    CUDNN_DETERMINISTIC: enums.cudnnDeterminism_t
    CUDNN_DIM_MAX: int
    CUDNN_DIVNORM_PRECOMPUTED_MEANS: enums.cudnnDivNormMode_t
    CUDNN_EDGE_VAL_PAD: enums.cudnnPaddingMode_t
    CUDNN_ERRQUERY_BLOCKING: enums.cudnnErrQueryMode_t
    CUDNN_ERRQUERY_NONBLOCKING: enums.cudnnErrQueryMode_t
    CUDNN_ERRQUERY_RAWCODE: enums.cudnnErrQueryMode_t
    CUDNN_FMA_MATH: enums.cudnnMathType_t
    CUDNN_FUSED_BN_FINALIZE_STATISTICS_INFERENCE: enums.cudnnFusedOps_t
    CUDNN_FUSED_BN_FINALIZE_STATISTICS_TRAINING: enums.cudnnFusedOps_t
    CUDNN_FUSED_CONV_SCALE_BIAS_ADD_ACTIVATION: enums.cudnnFusedOps_t
    CUDNN_FUSED_DACTIVATION_FORK_DBATCHNORM: enums.cudnnFusedOps_t
    CUDNN_FUSED_SCALE_BIAS_ACTIVATION_CONV_BNSTATS: enums.cudnnFusedOps_t
    CUDNN_FUSED_SCALE_BIAS_ACTIVATION_WGRAD: enums.cudnnFusedOps_t
    CUDNN_FUSED_SCALE_BIAS_ADD_ACTIVATION_GEN_BITMASK: enums.cudnnFusedOps_t
    CUDNN_FWD_MODE_INFERENCE: enums.cudnnForwardMode_t
    CUDNN_FWD_MODE_TRAINING: enums.cudnnForwardMode_t
    CUDNN_GENSTATS_SUM_SQSUM: enums.cudnnGenStatsMode_t
    CUDNN_GNN_ACT_ELU: enums.cudnnGnnActivationOp_t
    CUDNN_GNN_ACT_LEAKY_RELU: enums.cudnnGnnActivationOp_t
    CUDNN_GNN_ACT_LINEAR: enums.cudnnGnnActivationOp_t
    CUDNN_GNN_ACT_RELU: enums.cudnnGnnActivationOp_t
    CUDNN_GNN_ACT_SCALAR: enums.cudnnGnnActivationOp_t
    CUDNN_GNN_ACT_SIGMOID: enums.cudnnGnnActivationOp_t
    CUDNN_GNN_ACT_TANH: enums.cudnnGnnActivationOp_t
    CUDNN_GNN_AGG_MAX: enums.cudnnGnnAggOp_t
    CUDNN_GNN_AGG_MEAN: enums.cudnnGnnAggOp_t
    CUDNN_GNN_AGG_MIN: enums.cudnnGnnAggOp_t
    CUDNN_GNN_AGG_SUM: enums.cudnnGnnAggOp_t
    CUDNN_GRAPH_MAJOR: int
    CUDNN_GRAPH_MINOR: int
    CUDNN_GRAPH_PATCH: int
    CUDNN_GROUP_NORM: enums.cudnnBackendNormMode_t
    CUDNN_GRU: enums.cudnnRNNMode_t
    CUDNN_HAS_FULL_PRECISION_MATH_NUMERICAL_NOTE: int
    CUDNN_HEUR_MODES_COUNT: enums.cudnnBackendHeurMode_t
    CUDNN_HEUR_MODE_A: enums.cudnnBackendHeurMode_t
    CUDNN_HEUR_MODE_B: enums.cudnnBackendHeurMode_t
    CUDNN_HEUR_MODE_FALLBACK: enums.cudnnBackendHeurMode_t
    CUDNN_HEUR_MODE_INSTANT: enums.cudnnBackendHeurMode_t
    CUDNN_INSTANCE_NORM: enums.cudnnBackendNormMode_t
    CUDNN_KNOB_TYPE_ARRAY_SIZE_PER_THREAD: enums.cudnnBackendKnobType_t
    CUDNN_KNOB_TYPE_BLOCK_SIZE: enums.cudnnBackendKnobType_t
    CUDNN_KNOB_TYPE_CHUNK_K: enums.cudnnBackendKnobType_t
    CUDNN_KNOB_TYPE_COUNTS: enums.cudnnBackendKnobType_t
    CUDNN_KNOB_TYPE_CTA_COUNT: enums.cudnnBackendKnobType_t
    CUDNN_KNOB_TYPE_CTA_SPLIT_K_MODE: enums.cudnnBackendKnobType_t
    CUDNN_KNOB_TYPE_EDGE: enums.cudnnBackendKnobType_t
    CUDNN_KNOB_TYPE_FULL_PRECISION_MATH: enums.cudnnBackendKnobType_t
    CUDNN_KNOB_TYPE_IDX_MODE: enums.cudnnBackendKnobType_t
    CUDNN_KNOB_TYPE_INPUT_TMA_ENABLE: enums.cudnnBackendKnobType_t
    CUDNN_KNOB_TYPE_KBLOCK: enums.cudnnBackendKnobType_t
    CUDNN_KNOB_TYPE_KERNEL_CFG: enums.cudnnBackendKnobType_t
    CUDNN_KNOB_TYPE_LDGA: enums.cudnnBackendKnobType_t
    CUDNN_KNOB_TYPE_LDGB: enums.cudnnBackendKnobType_t
    CUDNN_KNOB_TYPE_LDGC: enums.cudnnBackendKnobType_t
    CUDNN_KNOB_TYPE_LOAD_SIZE: enums.cudnnBackendKnobType_t
    CUDNN_KNOB_TYPE_MULTIPLY: enums.cudnnBackendKnobType_t
    CUDNN_KNOB_TYPE_NUM_C_PER_BLOCK: enums.cudnnBackendKnobType_t
    CUDNN_KNOB_TYPE_OCCUPANCY: enums.cudnnBackendKnobType_t
    CUDNN_KNOB_TYPE_OUTPUT_TMA_ENABLE: enums.cudnnBackendKnobType_t
    CUDNN_KNOB_TYPE_REDUCTION_MODE: enums.cudnnBackendKnobType_t
    CUDNN_KNOB_TYPE_SINGLEBUFFER: enums.cudnnBackendKnobType_t
    CUDNN_KNOB_TYPE_SLICED: enums.cudnnBackendKnobType_t
    CUDNN_KNOB_TYPE_SPECFILT: enums.cudnnBackendKnobType_t
    CUDNN_KNOB_TYPE_SPLIT_COLS: enums.cudnnBackendKnobType_t
    CUDNN_KNOB_TYPE_SPLIT_H: enums.cudnnBackendKnobType_t
    CUDNN_KNOB_TYPE_SPLIT_K: enums.cudnnBackendKnobType_t
    CUDNN_KNOB_TYPE_SPLIT_K_BUF: enums.cudnnBackendKnobType_t
    CUDNN_KNOB_TYPE_SPLIT_K_SLC: enums.cudnnBackendKnobType_t
    CUDNN_KNOB_TYPE_SPLIT_P_SLC: enums.cudnnBackendKnobType_t
    CUDNN_KNOB_TYPE_SPLIT_RS: enums.cudnnBackendKnobType_t
    CUDNN_KNOB_TYPE_STAGES: enums.cudnnBackendKnobType_t
    CUDNN_KNOB_TYPE_STREAM_K: enums.cudnnBackendKnobType_t
    CUDNN_KNOB_TYPE_SWAP_AB: enums.cudnnBackendKnobType_t
    CUDNN_KNOB_TYPE_SWIZZLE: enums.cudnnBackendKnobType_t
    CUDNN_KNOB_TYPE_TILEK: enums.cudnnBackendKnobType_t
    CUDNN_KNOB_TYPE_TILE_CGA: enums.cudnnBackendKnobType_t
    CUDNN_KNOB_TYPE_TILE_CGA_M: enums.cudnnBackendKnobType_t
    CUDNN_KNOB_TYPE_TILE_CGA_N: enums.cudnnBackendKnobType_t
    CUDNN_KNOB_TYPE_TILE_COLS: enums.cudnnBackendKnobType_t
    CUDNN_KNOB_TYPE_TILE_M: enums.cudnnBackendKnobType_t
    CUDNN_KNOB_TYPE_TILE_N: enums.cudnnBackendKnobType_t
    CUDNN_KNOB_TYPE_TILE_ROWS: enums.cudnnBackendKnobType_t
    CUDNN_KNOB_TYPE_TILE_SIZE: enums.cudnnBackendKnobType_t
    CUDNN_KNOB_TYPE_USE_TEX: enums.cudnnBackendKnobType_t
    CUDNN_KNOB_TYPE_WARP_SPEC_CFG: enums.cudnnBackendKnobType_t
    CUDNN_KNOB_TYPE_WINO_TILE: enums.cudnnBackendKnobType_t
    CUDNN_KNOB_TYPE_WORKSPACE: enums.cudnnBackendKnobType_t
    CUDNN_LAYER_NORM: enums.cudnnBackendNormMode_t
    CUDNN_LAYOUT_TYPE_COUNT: enums.cudnnBackendLayoutType_t
    CUDNN_LAYOUT_TYPE_PREFERRED_NCHW: enums.cudnnBackendLayoutType_t
    CUDNN_LAYOUT_TYPE_PREFERRED_NHWC: enums.cudnnBackendLayoutType_t
    CUDNN_LAYOUT_TYPE_PREFERRED_PAD4CK: enums.cudnnBackendLayoutType_t
    CUDNN_LAYOUT_TYPE_PREFERRED_PAD8CK: enums.cudnnBackendLayoutType_t
    CUDNN_LINEAR_INPUT: enums.cudnnRNNInputMode_t
    CUDNN_LOSS_NORMALIZATION_NONE: enums.cudnnLossNormalizationMode_t
    CUDNN_LOSS_NORMALIZATION_SOFTMAX: enums.cudnnLossNormalizationMode_t
    CUDNN_LRN_CROSS_CHANNEL_DIM1: enums.cudnnLRNMode_t
    CUDNN_LRN_MAX_N: int
    CUDNN_LRN_MIN_BETA: float
    CUDNN_LRN_MIN_K: float
    CUDNN_LRN_MIN_N: int
    CUDNN_LSTM: enums.cudnnRNNMode_t
    CUDNN_MAJOR: int
    CUDNN_MAX_DEVICE_VERSION: int
    CUDNN_MAX_SM_MAJOR_NUMBER: int
    CUDNN_MAX_SM_MINOR_NUMBER: int
    CUDNN_MH_ATTN_K_BIASES: enums.cudnnMultiHeadAttnWeightKind_t
    CUDNN_MH_ATTN_K_WEIGHTS: enums.cudnnMultiHeadAttnWeightKind_t
    CUDNN_MH_ATTN_O_BIASES: enums.cudnnMultiHeadAttnWeightKind_t
    CUDNN_MH_ATTN_O_WEIGHTS: enums.cudnnMultiHeadAttnWeightKind_t
    CUDNN_MH_ATTN_Q_BIASES: enums.cudnnMultiHeadAttnWeightKind_t
    CUDNN_MH_ATTN_Q_WEIGHTS: enums.cudnnMultiHeadAttnWeightKind_t
    CUDNN_MH_ATTN_V_BIASES: enums.cudnnMultiHeadAttnWeightKind_t
    CUDNN_MH_ATTN_V_WEIGHTS: enums.cudnnMultiHeadAttnWeightKind_t
    CUDNN_MINOR: int
    CUDNN_MIN_DEVICE_VERSION: int
    CUDNN_MOE_GROUPED_MATMUL_MODE_GATHER: enums.cudnnMoeGroupedMatmulMode_t
    CUDNN_MOE_GROUPED_MATMUL_MODE_NONE: enums.cudnnMoeGroupedMatmulMode_t
    CUDNN_MOE_GROUPED_MATMUL_MODE_SCATTER: enums.cudnnMoeGroupedMatmulMode_t
    CUDNN_NEG_INF_PAD: enums.cudnnPaddingMode_t
    CUDNN_NON_DETERMINISTIC: enums.cudnnDeterminism_t
    CUDNN_NORM_ALGO_PERSIST: enums.cudnnNormAlgo_t
    CUDNN_NORM_ALGO_STANDARD: enums.cudnnNormAlgo_t
    CUDNN_NORM_FWD_INFERENCE: enums.cudnnBackendNormFwdPhase_t
    CUDNN_NORM_FWD_TRAINING: enums.cudnnBackendNormFwdPhase_t
    CUDNN_NORM_OPS_NORM: enums.cudnnNormOps_t
    CUDNN_NORM_OPS_NORM_ACTIVATION: enums.cudnnNormOps_t
    CUDNN_NORM_OPS_NORM_ADD_ACTIVATION: enums.cudnnNormOps_t
    CUDNN_NORM_PER_ACTIVATION: enums.cudnnNormMode_t
    CUDNN_NORM_PER_CHANNEL: enums.cudnnNormMode_t
    CUDNN_NOT_PROPAGATE_NAN: enums.cudnnNanPropagation_t
    CUDNN_NO_REORDER: enums.cudnnReorderType_t
    CUDNN_NUMERICAL_NOTE_DOWN_CONVERT_INPUTS: enums.cudnnBackendNumericalNote_t
    CUDNN_NUMERICAL_NOTE_FFT: enums.cudnnBackendNumericalNote_t
    CUDNN_NUMERICAL_NOTE_FULL_PRECISION_MATH: enums.cudnnBackendNumericalNote_t
    CUDNN_NUMERICAL_NOTE_NONDETERMINISTIC: enums.cudnnBackendNumericalNote_t
    CUDNN_NUMERICAL_NOTE_REDUCED_PRECISION_REDUCTION: enums.cudnnBackendNumericalNote_t
    CUDNN_NUMERICAL_NOTE_STRICT_NAN_PROP: enums.cudnnBackendNumericalNote_t
    CUDNN_NUMERICAL_NOTE_TENSOR_CORE: enums.cudnnBackendNumericalNote_t
    CUDNN_NUMERICAL_NOTE_TYPE_COUNT: enums.cudnnBackendNumericalNote_t
    CUDNN_NUMERICAL_NOTE_WINOGRAD: enums.cudnnBackendNumericalNote_t
    CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_13x13: enums.cudnnBackendNumericalNote_t
    CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_4x4: enums.cudnnBackendNumericalNote_t
    CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_6x6: enums.cudnnBackendNumericalNote_t
    CUDNN_OPERATIONGRAPH_MODE_AUTO: enums.cudnnBackendOperationGraphMode_t
    CUDNN_OPERATIONGRAPH_MODE_BLAS_MATMUL: enums.cudnnBackendOperationGraphMode_t
    CUDNN_OPERATIONGRAPH_MODE_CONV_BWD_DATA: enums.cudnnBackendOperationGraphMode_t
    CUDNN_OPERATIONGRAPH_MODE_CONV_BWD_FILTER: enums.cudnnBackendOperationGraphMode_t
    CUDNN_OPERATIONGRAPH_MODE_CONV_FORWARD: enums.cudnnBackendOperationGraphMode_t
    CUDNN_OPERATIONGRAPH_MODE_GENERIC_CONV_FUSION: enums.cudnnBackendOperationGraphMode_t
    CUDNN_OPERATIONGRAPH_MODE_GENERIC_MATMUL_FUSION: enums.cudnnBackendOperationGraphMode_t
    CUDNN_OPERATIONGRAPH_MODE_GENERIC_POINTWISE_FUSION: enums.cudnnBackendOperationGraphMode_t
    CUDNN_OPERATIONGRAPH_MODE_NORM_BWD: enums.cudnnBackendOperationGraphMode_t
    CUDNN_OPERATIONGRAPH_MODE_NORM_FWD_INFER: enums.cudnnBackendOperationGraphMode_t
    CUDNN_OPERATIONGRAPH_MODE_NORM_FWD_TRAIN: enums.cudnnBackendOperationGraphMode_t
    CUDNN_OPERATIONGRAPH_MODE_RESAMPLE_BWD: enums.cudnnBackendOperationGraphMode_t
    CUDNN_OPERATIONGRAPH_MODE_RESAMPLE_FWD: enums.cudnnBackendOperationGraphMode_t
    CUDNN_OPERATIONGRAPH_MODE_SDPA_BWD: enums.cudnnBackendOperationGraphMode_t
    CUDNN_OPERATIONGRAPH_MODE_SDPA_FWD: enums.cudnnBackendOperationGraphMode_t
    CUDNN_OPERATIONGRAPH_MODE_UNIFIED_SDPA_BWD: enums.cudnnBackendOperationGraphMode_t
    CUDNN_OPERATIONGRAPH_MODE_UNIFIED_SDPA_FWD: enums.cudnnBackendOperationGraphMode_t
    CUDNN_OPS_INFER_MAJOR: int
    CUDNN_OPS_INFER_MINOR: int
    CUDNN_OPS_INFER_PATCH: int
    CUDNN_OPS_MAJOR: int
    CUDNN_OPS_MINOR: int
    CUDNN_OPS_PATCH: int
    CUDNN_OPS_TRAIN_MAJOR: int
    CUDNN_OPS_TRAIN_MINOR: int
    CUDNN_OPS_TRAIN_PATCH: int
    CUDNN_OP_TENSOR_ADD: enums.cudnnOpTensorOp_t
    CUDNN_OP_TENSOR_MAX: enums.cudnnOpTensorOp_t
    CUDNN_OP_TENSOR_MIN: enums.cudnnOpTensorOp_t
    CUDNN_OP_TENSOR_MUL: enums.cudnnOpTensorOp_t
    CUDNN_OP_TENSOR_NOT: enums.cudnnOpTensorOp_t
    CUDNN_OP_TENSOR_SQRT: enums.cudnnOpTensorOp_t
    CUDNN_PARAM_ACTIVATION_BITMASK_DESC: enums.cudnnFusedOpsConstParamLabel_t
    CUDNN_PARAM_ACTIVATION_BITMASK_PLACEHOLDER: enums.cudnnFusedOpsConstParamLabel_t
    CUDNN_PARAM_ACTIVATION_DESC: enums.cudnnFusedOpsConstParamLabel_t
    CUDNN_PARAM_BN_BIAS_PLACEHOLDER: enums.cudnnFusedOpsConstParamLabel_t
    CUDNN_PARAM_BN_DBIAS_PLACEHOLDER: enums.cudnnFusedOpsConstParamLabel_t
    CUDNN_PARAM_BN_DSCALE_PLACEHOLDER: enums.cudnnFusedOpsConstParamLabel_t
    CUDNN_PARAM_BN_EQBIAS_PLACEHOLDER: enums.cudnnFusedOpsConstParamLabel_t
    CUDNN_PARAM_BN_EQSCALEBIAS_DESC: enums.cudnnFusedOpsConstParamLabel_t
    CUDNN_PARAM_BN_EQSCALE_PLACEHOLDER: enums.cudnnFusedOpsConstParamLabel_t
    CUDNN_PARAM_BN_MODE: enums.cudnnFusedOpsConstParamLabel_t
    CUDNN_PARAM_BN_RUNNING_MEAN_PLACEHOLDER: enums.cudnnFusedOpsConstParamLabel_t
    CUDNN_PARAM_BN_RUNNING_VAR_PLACEHOLDER: enums.cudnnFusedOpsConstParamLabel_t
    CUDNN_PARAM_BN_SAVED_INVSTD_PLACEHOLDER: enums.cudnnFusedOpsConstParamLabel_t
    CUDNN_PARAM_BN_SAVED_MEAN_PLACEHOLDER: enums.cudnnFusedOpsConstParamLabel_t
    CUDNN_PARAM_BN_SCALEBIAS_MEANVAR_DESC: enums.cudnnFusedOpsConstParamLabel_t
    CUDNN_PARAM_BN_SCALE_PLACEHOLDER: enums.cudnnFusedOpsConstParamLabel_t
    CUDNN_PARAM_BN_Z_EQBIAS_PLACEHOLDER: enums.cudnnFusedOpsConstParamLabel_t
    CUDNN_PARAM_BN_Z_EQSCALEBIAS_DESC: enums.cudnnFusedOpsConstParamLabel_t
    CUDNN_PARAM_BN_Z_EQSCALE_PLACEHOLDER: enums.cudnnFusedOpsConstParamLabel_t
    CUDNN_PARAM_CONV_DESC: enums.cudnnFusedOpsConstParamLabel_t
    CUDNN_PARAM_DWDATA_PLACEHOLDER: enums.cudnnFusedOpsConstParamLabel_t
    CUDNN_PARAM_DWDESC: enums.cudnnFusedOpsConstParamLabel_t
    CUDNN_PARAM_DXDATA_PLACEHOLDER: enums.cudnnFusedOpsConstParamLabel_t
    CUDNN_PARAM_DXDESC: enums.cudnnFusedOpsConstParamLabel_t
    CUDNN_PARAM_DYDATA_PLACEHOLDER: enums.cudnnFusedOpsConstParamLabel_t
    CUDNN_PARAM_DYDESC: enums.cudnnFusedOpsConstParamLabel_t
    CUDNN_PARAM_DZDATA_PLACEHOLDER: enums.cudnnFusedOpsConstParamLabel_t
    CUDNN_PARAM_DZDESC: enums.cudnnFusedOpsConstParamLabel_t
    CUDNN_PARAM_WDATA_PLACEHOLDER: enums.cudnnFusedOpsConstParamLabel_t
    CUDNN_PARAM_WDESC: enums.cudnnFusedOpsConstParamLabel_t
    CUDNN_PARAM_XDATA_PLACEHOLDER: enums.cudnnFusedOpsConstParamLabel_t
    CUDNN_PARAM_XDESC: enums.cudnnFusedOpsConstParamLabel_t
    CUDNN_PARAM_YDATA_PLACEHOLDER: enums.cudnnFusedOpsConstParamLabel_t
    CUDNN_PARAM_YDESC: enums.cudnnFusedOpsConstParamLabel_t
    CUDNN_PARAM_YSQSUM_PLACEHOLDER: enums.cudnnFusedOpsConstParamLabel_t
    CUDNN_PARAM_YSTATS_DESC: enums.cudnnFusedOpsConstParamLabel_t
    CUDNN_PARAM_YSUM_PLACEHOLDER: enums.cudnnFusedOpsConstParamLabel_t
    CUDNN_PARAM_ZDATA_PLACEHOLDER: enums.cudnnFusedOpsConstParamLabel_t
    CUDNN_PARAM_ZDESC: enums.cudnnFusedOpsConstParamLabel_t
    CUDNN_PATCHLEVEL: int
    CUDNN_POINTWISE_ABS: enums.cudnnPointwiseMode_t
    CUDNN_POINTWISE_ADD: enums.cudnnPointwiseMode_t
    CUDNN_POINTWISE_ADD_SQUARE: enums.cudnnPointwiseMode_t
    CUDNN_POINTWISE_ATAN2: enums.cudnnPointwiseMode_t
    CUDNN_POINTWISE_BINARY_SELECT: enums.cudnnPointwiseMode_t
    CUDNN_POINTWISE_CEIL: enums.cudnnPointwiseMode_t
    CUDNN_POINTWISE_CMP_EQ: enums.cudnnPointwiseMode_t
    CUDNN_POINTWISE_CMP_GE: enums.cudnnPointwiseMode_t
    CUDNN_POINTWISE_CMP_GT: enums.cudnnPointwiseMode_t
    CUDNN_POINTWISE_CMP_LE: enums.cudnnPointwiseMode_t
    CUDNN_POINTWISE_CMP_LT: enums.cudnnPointwiseMode_t
    CUDNN_POINTWISE_CMP_NEQ: enums.cudnnPointwiseMode_t
    CUDNN_POINTWISE_COS: enums.cudnnPointwiseMode_t
    CUDNN_POINTWISE_DIV: enums.cudnnPointwiseMode_t
    CUDNN_POINTWISE_ELU_BWD: enums.cudnnPointwiseMode_t
    CUDNN_POINTWISE_ELU_FWD: enums.cudnnPointwiseMode_t
    CUDNN_POINTWISE_ERF: enums.cudnnPointwiseMode_t
    CUDNN_POINTWISE_EXP: enums.cudnnPointwiseMode_t
    CUDNN_POINTWISE_FLOOR: enums.cudnnPointwiseMode_t
    CUDNN_POINTWISE_FLOOR_MOD: enums.cudnnPointwiseMode_t
    CUDNN_POINTWISE_GELU_APPROX_TANH_BWD: enums.cudnnPointwiseMode_t
    CUDNN_POINTWISE_GELU_APPROX_TANH_FWD: enums.cudnnPointwiseMode_t
    CUDNN_POINTWISE_GELU_BWD: enums.cudnnPointwiseMode_t
    CUDNN_POINTWISE_GELU_FWD: enums.cudnnPointwiseMode_t
    CUDNN_POINTWISE_GEN_INDEX: enums.cudnnPointwiseMode_t
    CUDNN_POINTWISE_IDENTITY: enums.cudnnPointwiseMode_t
    CUDNN_POINTWISE_LOG: enums.cudnnPointwiseMode_t
    CUDNN_POINTWISE_LOGICAL_AND: enums.cudnnPointwiseMode_t
    CUDNN_POINTWISE_LOGICAL_NOT: enums.cudnnPointwiseMode_t
    CUDNN_POINTWISE_LOGICAL_OR: enums.cudnnPointwiseMode_t
    CUDNN_POINTWISE_MAX: enums.cudnnPointwiseMode_t
    CUDNN_POINTWISE_MIN: enums.cudnnPointwiseMode_t
    CUDNN_POINTWISE_MOD: enums.cudnnPointwiseMode_t
    CUDNN_POINTWISE_MUL: enums.cudnnPointwiseMode_t
    CUDNN_POINTWISE_NEG: enums.cudnnPointwiseMode_t
    CUDNN_POINTWISE_POW: enums.cudnnPointwiseMode_t
    CUDNN_POINTWISE_RECIPROCAL: enums.cudnnPointwiseMode_t
    CUDNN_POINTWISE_RELU_BWD: enums.cudnnPointwiseMode_t
    CUDNN_POINTWISE_RELU_FWD: enums.cudnnPointwiseMode_t
    CUDNN_POINTWISE_RSQRT: enums.cudnnPointwiseMode_t
    CUDNN_POINTWISE_SIGMOID_BWD: enums.cudnnPointwiseMode_t
    CUDNN_POINTWISE_SIGMOID_FWD: enums.cudnnPointwiseMode_t
    CUDNN_POINTWISE_SIN: enums.cudnnPointwiseMode_t
    CUDNN_POINTWISE_SOFTPLUS_BWD: enums.cudnnPointwiseMode_t
    CUDNN_POINTWISE_SOFTPLUS_FWD: enums.cudnnPointwiseMode_t
    CUDNN_POINTWISE_SQRT: enums.cudnnPointwiseMode_t
    CUDNN_POINTWISE_SUB: enums.cudnnPointwiseMode_t
    CUDNN_POINTWISE_SWISH_BWD: enums.cudnnPointwiseMode_t
    CUDNN_POINTWISE_SWISH_FWD: enums.cudnnPointwiseMode_t
    CUDNN_POINTWISE_TAN: enums.cudnnPointwiseMode_t
    CUDNN_POINTWISE_TANH_BWD: enums.cudnnPointwiseMode_t
    CUDNN_POINTWISE_TANH_FWD: enums.cudnnPointwiseMode_t
    CUDNN_POOLING_AVERAGE_COUNT_EXCLUDE_PADDING: enums.cudnnPoolingMode_t
    CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING: enums.cudnnPoolingMode_t
    CUDNN_POOLING_MAX: enums.cudnnPoolingMode_t
    CUDNN_POOLING_MAX_DETERMINISTIC: enums.cudnnPoolingMode_t
    CUDNN_PROPAGATE_NAN: enums.cudnnNanPropagation_t
    CUDNN_PTR_16B_ALIGNED: enums.cudnnFusedOpsPointerPlaceHolder_t
    CUDNN_PTR_ACTIVATION_BITMASK: enums.cudnnFusedOpsVariantParamLabel_t
    CUDNN_PTR_BN_BIAS: enums.cudnnFusedOpsVariantParamLabel_t
    CUDNN_PTR_BN_DBIAS: enums.cudnnFusedOpsVariantParamLabel_t
    CUDNN_PTR_BN_DSCALE: enums.cudnnFusedOpsVariantParamLabel_t
    CUDNN_PTR_BN_EQBIAS: enums.cudnnFusedOpsVariantParamLabel_t
    CUDNN_PTR_BN_EQSCALE: enums.cudnnFusedOpsVariantParamLabel_t
    CUDNN_PTR_BN_RUNNING_MEAN: enums.cudnnFusedOpsVariantParamLabel_t
    CUDNN_PTR_BN_RUNNING_VAR: enums.cudnnFusedOpsVariantParamLabel_t
    CUDNN_PTR_BN_SAVED_INVSTD: enums.cudnnFusedOpsVariantParamLabel_t
    CUDNN_PTR_BN_SAVED_MEAN: enums.cudnnFusedOpsVariantParamLabel_t
    CUDNN_PTR_BN_SCALE: enums.cudnnFusedOpsVariantParamLabel_t
    CUDNN_PTR_BN_Z_EQBIAS: enums.cudnnFusedOpsVariantParamLabel_t
    CUDNN_PTR_BN_Z_EQSCALE: enums.cudnnFusedOpsVariantParamLabel_t
    CUDNN_PTR_DWDATA: enums.cudnnFusedOpsVariantParamLabel_t
    CUDNN_PTR_DXDATA: enums.cudnnFusedOpsVariantParamLabel_t
    CUDNN_PTR_DYDATA: enums.cudnnFusedOpsVariantParamLabel_t
    CUDNN_PTR_DZDATA: enums.cudnnFusedOpsVariantParamLabel_t
    CUDNN_PTR_ELEM_ALIGNED: enums.cudnnFusedOpsPointerPlaceHolder_t
    CUDNN_PTR_NULL: enums.cudnnFusedOpsPointerPlaceHolder_t
    CUDNN_PTR_WDATA: enums.cudnnFusedOpsVariantParamLabel_t
    CUDNN_PTR_WORKSPACE: enums.cudnnFusedOpsVariantParamLabel_t
    CUDNN_PTR_XDATA: enums.cudnnFusedOpsVariantParamLabel_t
    CUDNN_PTR_YDATA: enums.cudnnFusedOpsVariantParamLabel_t
    CUDNN_PTR_YSQSUM: enums.cudnnFusedOpsVariantParamLabel_t
    CUDNN_PTR_YSUM: enums.cudnnFusedOpsVariantParamLabel_t
    CUDNN_PTR_ZDATA: enums.cudnnFusedOpsVariantParamLabel_t
    CUDNN_REDUCE_TENSOR_ADD: enums.cudnnReduceTensorOp_t
    CUDNN_REDUCE_TENSOR_AMAX: enums.cudnnReduceTensorOp_t
    CUDNN_REDUCE_TENSOR_AVG: enums.cudnnReduceTensorOp_t
    CUDNN_REDUCE_TENSOR_FLATTENED_INDICES: enums.cudnnReduceTensorIndices_t
    CUDNN_REDUCE_TENSOR_MAX: enums.cudnnReduceTensorOp_t
    CUDNN_REDUCE_TENSOR_MIN: enums.cudnnReduceTensorOp_t
    CUDNN_REDUCE_TENSOR_MUL: enums.cudnnReduceTensorOp_t
    CUDNN_REDUCE_TENSOR_MUL_NO_ZEROS: enums.cudnnReduceTensorOp_t
    CUDNN_REDUCE_TENSOR_NORM1: enums.cudnnReduceTensorOp_t
    CUDNN_REDUCE_TENSOR_NORM2: enums.cudnnReduceTensorOp_t
    CUDNN_REDUCE_TENSOR_NO_INDICES: enums.cudnnReduceTensorIndices_t
    CUDNN_RESAMPLE_AVGPOOL: enums.cudnnResampleMode_t
    CUDNN_RESAMPLE_AVGPOOL_EXCLUDE_PADDING: enums.cudnnResampleMode_t
    CUDNN_RESAMPLE_AVGPOOL_INCLUDE_PADDING: enums.cudnnResampleMode_t
    CUDNN_RESAMPLE_BILINEAR: enums.cudnnResampleMode_t
    CUDNN_RESAMPLE_MAXPOOL: enums.cudnnResampleMode_t
    CUDNN_RESAMPLE_NEAREST: enums.cudnnResampleMode_t
    CUDNN_RESHAPE_LOGICAL: enums.cudnnBackendReshapeMode_t
    CUDNN_RESHAPE_VIEW_ONLY: enums.cudnnBackendReshapeMode_t
    CUDNN_RMS_NORM: enums.cudnnBackendNormMode_t
    CUDNN_RNG_DISTRIBUTION_BERNOULLI: enums.cudnnRngDistribution_t
    CUDNN_RNG_DISTRIBUTION_NORMAL: enums.cudnnRngDistribution_t
    CUDNN_RNG_DISTRIBUTION_UNIFORM: enums.cudnnRngDistribution_t
    CUDNN_RNN_ALGO_COUNT: enums.cudnnRNNAlgo_t
    CUDNN_RNN_ALGO_PERSIST_DYNAMIC: enums.cudnnRNNAlgo_t
    CUDNN_RNN_ALGO_PERSIST_STATIC: enums.cudnnRNNAlgo_t
    CUDNN_RNN_ALGO_PERSIST_STATIC_SMALL_H: enums.cudnnRNNAlgo_t
    CUDNN_RNN_ALGO_STANDARD: enums.cudnnRNNAlgo_t
    CUDNN_RNN_CLIP_MINMAX: enums.cudnnRNNClipMode_t
    CUDNN_RNN_CLIP_NONE: enums.cudnnRNNClipMode_t
    CUDNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED: enums.cudnnRNNDataLayout_t
    CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED: enums.cudnnRNNDataLayout_t
    CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_UNPACKED: enums.cudnnRNNDataLayout_t
    CUDNN_RNN_DOUBLE_BIAS: enums.cudnnRNNBiasMode_t
    CUDNN_RNN_NO_BIAS: enums.cudnnRNNBiasMode_t
    CUDNN_RNN_PADDED_IO_DISABLED: int
    CUDNN_RNN_PADDED_IO_ENABLED: int
    CUDNN_RNN_RELU: enums.cudnnRNNMode_t
    CUDNN_RNN_SINGLE_INP_BIAS: enums.cudnnRNNBiasMode_t
    CUDNN_RNN_SINGLE_REC_BIAS: enums.cudnnRNNBiasMode_t
    CUDNN_RNN_TANH: enums.cudnnRNNMode_t
    CUDNN_SAMPLER_BILINEAR: enums.cudnnSamplerType_t
    CUDNN_SCALAR_DOUBLE_BN_EPSILON: enums.cudnnFusedOpsVariantParamLabel_t
    CUDNN_SCALAR_DOUBLE_BN_EXP_AVG_FACTOR: enums.cudnnFusedOpsVariantParamLabel_t
    CUDNN_SCALAR_INT64_T_BN_ACCUMULATION_COUNT: enums.cudnnFusedOpsVariantParamLabel_t
    CUDNN_SCALAR_SIZE_T_WORKSPACE_SIZE_IN_BYTES: enums.cudnnFusedOpsVariantParamLabel_t
    CUDNN_SEQDATA_BATCH_DIM: enums.cudnnSeqDataAxis_t
    CUDNN_SEQDATA_BEAM_DIM: enums.cudnnSeqDataAxis_t
    CUDNN_SEQDATA_DIM_COUNT: int
    CUDNN_SEQDATA_TIME_DIM: enums.cudnnSeqDataAxis_t
    CUDNN_SEQDATA_VECT_DIM: enums.cudnnSeqDataAxis_t
    CUDNN_SEV_ERROR: enums.cudnnSeverity_t
    CUDNN_SEV_ERROR_EN: int
    CUDNN_SEV_FATAL: enums.cudnnSeverity_t
    CUDNN_SEV_INFO: enums.cudnnSeverity_t
    CUDNN_SEV_INFO_EN: int
    CUDNN_SEV_WARNING: enums.cudnnSeverity_t
    CUDNN_SEV_WARNING_EN: int
    CUDNN_SIGNAL_SET: enums.cudnnSignalMode_t
    CUDNN_SIGNAL_WAIT: enums.cudnnSignalMode_t
    CUDNN_SKIP_INPUT: enums.cudnnRNNInputMode_t
    CUDNN_SM_50: int
    CUDNN_SM_52: int
    CUDNN_SM_53: int
    CUDNN_SM_60: int
    CUDNN_SM_61: int
    CUDNN_SM_62: int
    CUDNN_SM_70: int
    CUDNN_SM_72: int
    CUDNN_SM_75: int
    CUDNN_SM_80: int
    CUDNN_SM_86: int
    CUDNN_SM_87: int
    CUDNN_SM_89: int
    CUDNN_SM_90: int
    CUDNN_SM_9X_END: int
    CUDNN_SOFTMAX_ACCURATE: enums.cudnnSoftmaxAlgorithm_t
    CUDNN_SOFTMAX_FAST: enums.cudnnSoftmaxAlgorithm_t
    CUDNN_SOFTMAX_LOG: enums.cudnnSoftmaxAlgorithm_t
    CUDNN_SOFTMAX_MODE_CHANNEL: enums.cudnnSoftmaxMode_t
    CUDNN_SOFTMAX_MODE_INSTANCE: enums.cudnnSoftmaxMode_t
    CUDNN_STATUS_ALLOC_FAILED: enums.cudnnStatus_t
    CUDNN_STATUS_ARCH_MISMATCH: enums.cudnnStatus_t
    CUDNN_STATUS_BAD_PARAM: enums.cudnnStatus_t
    CUDNN_STATUS_BAD_PARAM_ATTRIBUTE_TYPE: enums.cudnnStatus_t
    CUDNN_STATUS_BAD_PARAM_CUDA_GRAPH_MISMATCH: enums.cudnnStatus_t
    CUDNN_STATUS_BAD_PARAM_DESCRIPTOR_TYPE: enums.cudnnStatus_t
    CUDNN_STATUS_BAD_PARAM_DUPLICATED_ENTRIES: enums.cudnnStatus_t
    CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER: enums.cudnnStatus_t
    CUDNN_STATUS_BAD_PARAM_NOT_FINALIZED: enums.cudnnStatus_t
    CUDNN_STATUS_BAD_PARAM_NULL_POINTER: enums.cudnnStatus_t
    CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND: enums.cudnnStatus_t
    CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH: enums.cudnnStatus_t
    CUDNN_STATUS_BAD_PARAM_SIZE_INSUFFICIENT: enums.cudnnStatus_t
    CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH: enums.cudnnStatus_t
    CUDNN_STATUS_DEPRECATED: enums.cudnnStatus_t
    CUDNN_STATUS_EXECUTION_FAILED: enums.cudnnStatus_t
    CUDNN_STATUS_EXECUTION_FAILED_CUBLAS: enums.cudnnStatus_t
    CUDNN_STATUS_EXECUTION_FAILED_CUDART: enums.cudnnStatus_t
    CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER: enums.cudnnStatus_t
    CUDNN_STATUS_EXECUTION_FAILED_CURAND: enums.cudnnStatus_t
    CUDNN_STATUS_INTERNAL_ERROR: enums.cudnnStatus_t
    CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM: enums.cudnnStatus_t
    CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED: enums.cudnnStatus_t
    CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED: enums.cudnnStatus_t
    CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED: enums.cudnnStatus_t
    CUDNN_STATUS_INTERNAL_ERROR_TEXTURE_CREATION_FAILED: enums.cudnnStatus_t
    CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE: enums.cudnnStatus_t
    CUDNN_STATUS_INVALID_VALUE: enums.cudnnStatus_t
    CUDNN_STATUS_LICENSE_ERROR: enums.cudnnStatus_t
    CUDNN_STATUS_MAPPING_ERROR: enums.cudnnStatus_t
    CUDNN_STATUS_NOT_INITIALIZED: enums.cudnnStatus_t
    CUDNN_STATUS_NOT_SUPPORTED: enums.cudnnStatus_t
    CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH: enums.cudnnStatus_t
    CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM: enums.cudnnStatus_t
    CUDNN_STATUS_NOT_SUPPORTED_CUDA_GRAPH_NATIVE_API: enums.cudnnStatus_t
    CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE: enums.cudnnStatus_t
    CUDNN_STATUS_NOT_SUPPORTED_GRAPH_PATTERN: enums.cudnnStatus_t
    CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART: enums.cudnnStatus_t
    CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER: enums.cudnnStatus_t
    CUDNN_STATUS_NOT_SUPPORTED_INVALID_DYNAMIC_SHAPE: enums.cudnnStatus_t
    CUDNN_STATUS_NOT_SUPPORTED_LAYOUT: enums.cudnnStatus_t
    CUDNN_STATUS_NOT_SUPPORTED_PADDING: enums.cudnnStatus_t
    CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING: enums.cudnnStatus_t
    CUDNN_STATUS_NOT_SUPPORTED_SHAPE: enums.cudnnStatus_t
    CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT: enums.cudnnStatus_t
    CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE: enums.cudnnStatus_t
    CUDNN_STATUS_RUNTIME_FP_OVERFLOW: enums.cudnnStatus_t
    CUDNN_STATUS_RUNTIME_IN_PROGRESS: enums.cudnnStatus_t
    CUDNN_STATUS_RUNTIME_PREREQUISITE_MISSING: enums.cudnnStatus_t
    CUDNN_STATUS_SERIALIZATION_VERSION_MISMATCH: enums.cudnnStatus_t
    CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED: enums.cudnnStatus_t
    CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH: enums.cudnnStatus_t
    CUDNN_STATUS_SUCCESS: enums.cudnnStatus_t
    CUDNN_STATUS_VERSION_MISMATCH: enums.cudnnStatus_t
    CUDNN_TENSOR_NCHW: enums.cudnnTensorFormat_t
    CUDNN_TENSOR_NCHW_VECT_C: enums.cudnnTensorFormat_t
    CUDNN_TENSOR_NHWC: enums.cudnnTensorFormat_t
    CUDNN_TENSOR_OP_MATH: enums.cudnnMathType_t
    CUDNN_TENSOR_OP_MATH_ALLOW_CONVERSION: enums.cudnnMathType_t
    CUDNN_TENSOR_REORDERING_F16x16: enums.cudnnBackendTensorReordering_t
    CUDNN_TENSOR_REORDERING_F8_128x4: enums.cudnnBackendTensorReordering_t
    CUDNN_TENSOR_REORDERING_INT8x32: enums.cudnnBackendTensorReordering_t
    CUDNN_TENSOR_REORDERING_NONE: enums.cudnnBackendTensorReordering_t
    CUDNN_TRANSFORM_FOLD: enums.cudnnFoldingDirection_t
    CUDNN_TRANSFORM_UNFOLD: enums.cudnnFoldingDirection_t
    CUDNN_TYPE_ATTRIB_NAME: enums.cudnnBackendAttributeType_t
    CUDNN_TYPE_BACKEND_DESCRIPTOR: enums.cudnnBackendAttributeType_t
    CUDNN_TYPE_BEHAVIOR_NOTE: enums.cudnnBackendAttributeType_t
    CUDNN_TYPE_BN_FINALIZE_STATS_MODE: enums.cudnnBackendAttributeType_t
    CUDNN_TYPE_BOOLEAN: enums.cudnnBackendAttributeType_t
    CUDNN_TYPE_CHAR: enums.cudnnBackendAttributeType_t
    CUDNN_TYPE_CONVOLUTION_MODE: enums.cudnnBackendAttributeType_t
    CUDNN_TYPE_CUDA_GRAPH_RETENTION: enums.cudnnBackendAttributeType_t
    CUDNN_TYPE_DATA_TYPE: enums.cudnnBackendAttributeType_t
    CUDNN_TYPE_DOUBLE: enums.cudnnBackendAttributeType_t
    CUDNN_TYPE_FLOAT: enums.cudnnBackendAttributeType_t
    CUDNN_TYPE_FRACTION: enums.cudnnBackendAttributeType_t
    CUDNN_TYPE_GENSTATS_MODE: enums.cudnnBackendAttributeType_t
    CUDNN_TYPE_HANDLE: enums.cudnnBackendAttributeType_t
    CUDNN_TYPE_HEUR_MODE: enums.cudnnBackendAttributeType_t
    CUDNN_TYPE_INT32: enums.cudnnBackendAttributeType_t
    CUDNN_TYPE_INT64: enums.cudnnBackendAttributeType_t
    CUDNN_TYPE_KNOB_TYPE: enums.cudnnBackendAttributeType_t
    CUDNN_TYPE_LAYOUT_TYPE: enums.cudnnBackendAttributeType_t
    CUDNN_TYPE_MOE_GROUPED_MATMUL_MODE: enums.cudnnBackendAttributeType_t
    CUDNN_TYPE_NAN_PROPOGATION: enums.cudnnBackendAttributeType_t
    CUDNN_TYPE_NORM_FWD_PHASE: enums.cudnnBackendAttributeType_t
    CUDNN_TYPE_NORM_MODE: enums.cudnnBackendAttributeType_t
    CUDNN_TYPE_NUMERICAL_NOTE: enums.cudnnBackendAttributeType_t
    CUDNN_TYPE_OPERATIONGRAPH_MODE: enums.cudnnBackendAttributeType_t
    CUDNN_TYPE_PADDING_MODE: enums.cudnnBackendAttributeType_t
    CUDNN_TYPE_POINTWISE_MODE: enums.cudnnBackendAttributeType_t
    CUDNN_TYPE_REDUCTION_OPERATOR_TYPE: enums.cudnnBackendAttributeType_t
    CUDNN_TYPE_RESAMPLE_MODE: enums.cudnnBackendAttributeType_t
    CUDNN_TYPE_RESHAPE_MODE: enums.cudnnBackendAttributeType_t
    CUDNN_TYPE_RNG_DISTRIBUTION: enums.cudnnBackendAttributeType_t
    CUDNN_TYPE_SIGNAL_MODE: enums.cudnnBackendAttributeType_t
    CUDNN_TYPE_TENSOR_REORDERING_MODE: enums.cudnnBackendAttributeType_t
    CUDNN_TYPE_VOID_PTR: enums.cudnnBackendAttributeType_t
    CUDNN_UNIDIRECTIONAL: enums.cudnnDirectionMode_t
    CUDNN_VERSION: int
    CUDNN_WGRAD_MODE_ADD: enums.cudnnWgradMode_t
    CUDNN_WGRAD_MODE_SET: enums.cudnnWgradMode_t
    CUDNN_ZERO_PAD: enums.cudnnPaddingMode_t

    def cudnnActivationBackward(
            self, handle: kinds.cudnnHandle_t, activationDesc: kinds.cudnnActivationDescriptor_t,
            alpha: float, yDesc: kinds.cudnnTensorDescriptor_t, y: DeviceMemory,
            dyDesc: kinds.cudnnTensorDescriptor_t, dy: DeviceMemory, xDesc: kinds.cudnnTensorDescriptor_t,
            x: DeviceMemory, beta: float, dxDesc: kinds.cudnnTensorDescriptor_t, dx: DeviceMemory) -> None:
        """cudnnStatus_t cudnnActivationBackward(
            cudnnHandle_t handle, cudnnActivationDescriptor_t activationDesc, const void *alpha,
            const cudnnTensorDescriptor_t yDesc, const void *y, const cudnnTensorDescriptor_t dyDesc,
            const void *dy, const cudnnTensorDescriptor_t xDesc, const void *x, const void *beta,
            const cudnnTensorDescriptor_t dxDesc, void *dx)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnActivationForward(
            self, handle: kinds.cudnnHandle_t, activationDesc: kinds.cudnnActivationDescriptor_t,
            alpha: float, xDesc: kinds.cudnnTensorDescriptor_t, x: DeviceMemory, beta: float,
            yDesc: kinds.cudnnTensorDescriptor_t, y: DeviceMemory) -> None:
        """cudnnStatus_t cudnnActivationForward(
            cudnnHandle_t handle, cudnnActivationDescriptor_t activationDesc, const void *alpha,
            const cudnnTensorDescriptor_t xDesc, const void *x, const void *beta,
            const cudnnTensorDescriptor_t yDesc, void *y)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnAddTensor(
            self, handle: kinds.cudnnHandle_t, alpha: float, aDesc: kinds.cudnnTensorDescriptor_t,
            A: DeviceMemory, beta: float, cDesc: kinds.cudnnTensorDescriptor_t, C: DeviceMemory) -> None:
        """cudnnStatus_t cudnnAddTensor(
            cudnnHandle_t handle, const void *alpha, const cudnnTensorDescriptor_t aDesc, const void *A,
            const void *beta, const cudnnTensorDescriptor_t cDesc, void *C)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnAdvInferVersionCheck(self) -> None:
        """cudnnStatus_t cudnnAdvInferVersionCheck(void)

        In 8.0.5 to 8.9.7.
        """

    def cudnnAdvTrainVersionCheck(self) -> None:
        """cudnnStatus_t cudnnAdvTrainVersionCheck(void)

        In 8.0.5 to 8.9.7.
        """

    def cudnnAdvVersionCheck(self) -> None:
        """cudnnStatus_t cudnnAdvVersionCheck(void)

        In 9.0.0 and later.
        """

    def cudnnB2BCausalConv1dBackward(
            self, stream: CudaHandle, x: DeviceMemory, weightsProj: DeviceMemory, weightsMixer: DeviceMemory,
            skipBias: DeviceMemory, y: DeviceMemory, dy: DeviceMemory, dx: DeviceMemory,
            dweightsProj: DeviceMemory, dweightsMixer: DeviceMemory, dskipBias: DeviceMemory, batch: int,
            dim: int, seqLen: int, kernelSizeProj: int, kernelSizeMixer: int,
            dataType: enums.cudnnDataType_t | PlainInt, dwDataType: enums.cudnnDataType_t | PlainInt) -> None:
        """cudnnStatus_t cudnnB2BCausalConv1dBackward(
            cudaStream_t stream, const void *x, const void *weightsProj, const void *weightsMixer,
            const void *skipBias, const void *y, const void *dy, void *dx, void *dweightsProj,
            void *dweightsMixer, void *dskipBias, int batch, int dim, int seqLen, int kernelSizeProj,
            int kernelSizeMixer, cudnnDataType_t dataType, cudnnDataType_t dwDataType)

        In 9.24.0 and later.
        """

    def cudnnB2BCausalConv1dForward(
            self, stream: CudaHandle, x: DeviceMemory, weightsProj: DeviceMemory, weightsMixer: DeviceMemory,
            skipBias: DeviceMemory, y: DeviceMemory, yGated: DeviceMemory, batch: int, dim: int, seqLen: int,
            kernelSizeProj: int, kernelSizeMixer: int, dataType: enums.cudnnDataType_t | PlainInt) -> None:
        """cudnnStatus_t cudnnB2BCausalConv1dForward(
            cudaStream_t stream, const void *x, const void *weightsProj, const void *weightsMixer,
            const void *skipBias, void *y, void *yGated, int batch, int dim, int seqLen,
            int kernelSizeProj, int kernelSizeMixer, cudnnDataType_t dataType)

        In 9.24.0 and later.
        """

    def cudnnBackendCreateDescriptor(
            self,
            descriptorType: enums.cudnnBackendDescriptorType_t | PlainInt) -> kinds.cudnnBackendDescriptor_t:
        """cudnnStatus_t cudnnBackendCreateDescriptor(
            cudnnBackendDescriptorType_t descriptorType, cudnnBackendDescriptor_t *descriptor)

        In 8.0.5 and later. Returns descriptor.
        """

    def cudnnBackendDestroyDescriptor(self, descriptor: kinds.cudnnBackendDescriptor_t) -> None:
        """cudnnStatus_t cudnnBackendDestroyDescriptor(cudnnBackendDescriptor_t descriptor)

        In 8.0.5 and later.
        """

    def cudnnBackendExecute(
            self, handle: kinds.cudnnHandle_t, executionPlan: kinds.cudnnBackendDescriptor_t,
            variantPack: kinds.cudnnBackendDescriptor_t) -> None:
        """cudnnStatus_t cudnnBackendExecute(
            cudnnHandle_t handle, cudnnBackendDescriptor_t executionPlan,
            cudnnBackendDescriptor_t variantPack)

        In 8.0.5 and later.
        """

    def cudnnBackendFinalize(self, descriptor: kinds.cudnnBackendDescriptor_t) -> None:
        """cudnnStatus_t cudnnBackendFinalize(cudnnBackendDescriptor_t descriptor)

        In 8.0.5 and later.
        """

    def cudnnBackendGetAttribute(
            self, descriptor: kinds.cudnnBackendDescriptor_t,
            attributeName: enums.cudnnBackendAttributeName_t | PlainInt,
            attributeType: enums.cudnnBackendAttributeType_t | PlainInt, requestedElementCount: int,
            arrayOfElements: Any = None) -> tuple[int, Any]:
        """cudnnStatus_t cudnnBackendGetAttribute(
            const cudnnBackendDescriptor_t descriptor, cudnnBackendAttributeName_t attributeName,
            cudnnBackendAttributeType_t attributeType, int64_t requestedElementCount,
            int64_t *elementCount, void *arrayOfElements)

        In 8.0.5 and later. Returns elementCount, arrayOfElements.
        """

    def cudnnBackendInitialize(self, descriptor: kinds.cudnnBackendDescriptor_t) -> None:
        """cudnnStatus_t cudnnBackendInitialize(cudnnBackendDescriptor_t descriptor)

        In 8.0.5 and later. Deprecated.
        """

    def cudnnBackendPopulateCudaGraph(
            self, handle: kinds.cudnnHandle_t, executionPlan: kinds.cudnnBackendDescriptor_t,
            variantPack: kinds.cudnnBackendDescriptor_t, graph: CudaHandle) -> None:
        """cudnnStatus_t cudnnBackendPopulateCudaGraph(
            cudnnHandle_t handle, cudnnBackendDescriptor_t executionPlan,
            cudnnBackendDescriptor_t variantPack, cudaGraph_t graph)

        In 9.5.0 and later.
        """

    def cudnnBackendSetAttribute(
            self, descriptor: kinds.cudnnBackendDescriptor_t,
            attributeName: enums.cudnnBackendAttributeName_t | PlainInt,
            attributeType: enums.cudnnBackendAttributeType_t | PlainInt, elementCount: int,
            arrayOfElements: object) -> None:
        """cudnnStatus_t cudnnBackendSetAttribute(
            cudnnBackendDescriptor_t descriptor, cudnnBackendAttributeName_t attributeName,
            cudnnBackendAttributeType_t attributeType, int64_t elementCount, const void *arrayOfElements)

        In 8.0.5 and later.
        """

    def cudnnBackendUpdateCudaGraph(
            self, handle: kinds.cudnnHandle_t, executionPlan: kinds.cudnnBackendDescriptor_t,
            variantPack: kinds.cudnnBackendDescriptor_t, graph: CudaHandle) -> None:
        """cudnnStatus_t cudnnBackendUpdateCudaGraph(
            cudnnHandle_t handle, cudnnBackendDescriptor_t executionPlan,
            cudnnBackendDescriptor_t variantPack, cudaGraph_t graph)

        In 9.5.0 and later.
        """

    def cudnnBatchNormalizationBackward(
            self, handle: kinds.cudnnHandle_t, mode: enums.cudnnBatchNormMode_t | PlainInt,
            alphaDataDiff: float, betaDataDiff: float, alphaParamDiff: float, betaParamDiff: float,
            xDesc: kinds.cudnnTensorDescriptor_t, x: DeviceMemory, dyDesc: kinds.cudnnTensorDescriptor_t,
            dy: DeviceMemory, dxDesc: kinds.cudnnTensorDescriptor_t, dx: DeviceMemory,
            dBnScaleBiasDesc: kinds.cudnnTensorDescriptor_t, bnScale: DeviceMemory,
            dBnScaleResult: DeviceMemory, dBnBiasResult: DeviceMemory, epsilon: float,
            savedMean: DeviceMemory, savedInvVariance: DeviceMemory) -> None:
        """cudnnStatus_t cudnnBatchNormalizationBackward(
            cudnnHandle_t handle, cudnnBatchNormMode_t mode, const void *alphaDataDiff,
            const void *betaDataDiff, const void *alphaParamDiff, const void *betaParamDiff,
            const cudnnTensorDescriptor_t xDesc, const void *x, const cudnnTensorDescriptor_t dyDesc,
            const void *dy, const cudnnTensorDescriptor_t dxDesc, void *dx,
            const cudnnTensorDescriptor_t dBnScaleBiasDesc, const void *bnScale, void *dBnScaleResult,
            void *dBnBiasResult, double epsilon, const void *savedMean, const void *savedInvVariance)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnBatchNormalizationBackwardEx(
            self, handle: kinds.cudnnHandle_t, mode: enums.cudnnBatchNormMode_t | PlainInt,
            bnOps: enums.cudnnBatchNormOps_t | PlainInt, alphaDataDiff: float, betaDataDiff: float,
            alphaParamDiff: float, betaParamDiff: float, xDesc: kinds.cudnnTensorDescriptor_t,
            xData: DeviceMemory, yDesc: kinds.cudnnTensorDescriptor_t | None, yData: DeviceMemory,
            dyDesc: kinds.cudnnTensorDescriptor_t, dyData: DeviceMemory,
            dzDesc: kinds.cudnnTensorDescriptor_t | None, dzData: DeviceMemory,
            dxDesc: kinds.cudnnTensorDescriptor_t, dxData: DeviceMemory,
            dBnScaleBiasDesc: kinds.cudnnTensorDescriptor_t, bnScaleData: DeviceMemory,
            bnBiasData: DeviceMemory, dBnScaleData: DeviceMemory, dBnBiasData: DeviceMemory, epsilon: float,
            savedMean: DeviceMemory, savedInvVariance: DeviceMemory,
            activationDesc: kinds.cudnnActivationDescriptor_t | None, workSpace: DeviceMemory,
            workSpaceSizeInBytes: int, reserveSpace: DeviceMemory, reserveSpaceSizeInBytes: int) -> None:
        """cudnnStatus_t cudnnBatchNormalizationBackwardEx(
            cudnnHandle_t handle, cudnnBatchNormMode_t mode, cudnnBatchNormOps_t bnOps,
            const void *alphaDataDiff, const void *betaDataDiff, const void *alphaParamDiff,
            const void *betaParamDiff, const cudnnTensorDescriptor_t xDesc, const void *xData,
            const cudnnTensorDescriptor_t yDesc, const void *yData, const cudnnTensorDescriptor_t dyDesc,
            const void *dyData, const cudnnTensorDescriptor_t dzDesc, void *dzData,
            const cudnnTensorDescriptor_t dxDesc, void *dxData,
            const cudnnTensorDescriptor_t dBnScaleBiasDesc, const void *bnScaleData,
            const void *bnBiasData, void *dBnScaleData, void *dBnBiasData, double epsilon,
            const void *savedMean, const void *savedInvVariance,
            cudnnActivationDescriptor_t activationDesc, void *workSpace, size_t workSpaceSizeInBytes,
            void *reserveSpace, size_t reserveSpaceSizeInBytes)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnBatchNormalizationForwardInference(
            self, handle: kinds.cudnnHandle_t, mode: enums.cudnnBatchNormMode_t | PlainInt, alpha: float,
            beta: float, xDesc: kinds.cudnnTensorDescriptor_t, x: DeviceMemory,
            yDesc: kinds.cudnnTensorDescriptor_t, y: DeviceMemory,
            bnScaleBiasMeanVarDesc: kinds.cudnnTensorDescriptor_t, bnScale: DeviceMemory,
            bnBias: DeviceMemory, estimatedMean: DeviceMemory, estimatedVariance: DeviceMemory,
            epsilon: float) -> None:
        """cudnnStatus_t cudnnBatchNormalizationForwardInference(
            cudnnHandle_t handle, cudnnBatchNormMode_t mode, const void *alpha, const void *beta,
            const cudnnTensorDescriptor_t xDesc, const void *x, const cudnnTensorDescriptor_t yDesc,
            void *y, const cudnnTensorDescriptor_t bnScaleBiasMeanVarDesc, const void *bnScale,
            const void *bnBias, const void *estimatedMean, const void *estimatedVariance, double epsilon)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnBatchNormalizationForwardTraining(
            self, handle: kinds.cudnnHandle_t, mode: enums.cudnnBatchNormMode_t | PlainInt, alpha: float,
            beta: float, xDesc: kinds.cudnnTensorDescriptor_t, x: DeviceMemory,
            yDesc: kinds.cudnnTensorDescriptor_t, y: DeviceMemory,
            bnScaleBiasMeanVarDesc: kinds.cudnnTensorDescriptor_t, bnScale: DeviceMemory,
            bnBias: DeviceMemory, exponentialAverageFactor: float, resultRunningMean: DeviceMemory,
            resultRunningVariance: DeviceMemory, epsilon: float, resultSaveMean: DeviceMemory,
            resultSaveInvVariance: DeviceMemory) -> None:
        """cudnnStatus_t cudnnBatchNormalizationForwardTraining(
            cudnnHandle_t handle, cudnnBatchNormMode_t mode, const void *alpha, const void *beta,
            const cudnnTensorDescriptor_t xDesc, const void *x, const cudnnTensorDescriptor_t yDesc,
            void *y, const cudnnTensorDescriptor_t bnScaleBiasMeanVarDesc, const void *bnScale,
            const void *bnBias, double exponentialAverageFactor, void *resultRunningMean,
            void *resultRunningVariance, double epsilon, void *resultSaveMean,
            void *resultSaveInvVariance)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnBatchNormalizationForwardTrainingEx(
            self, handle: kinds.cudnnHandle_t, mode: enums.cudnnBatchNormMode_t | PlainInt,
            bnOps: enums.cudnnBatchNormOps_t | PlainInt, alpha: float, beta: float,
            xDesc: kinds.cudnnTensorDescriptor_t, xData: DeviceMemory,
            zDesc: kinds.cudnnTensorDescriptor_t | None, zData: DeviceMemory,
            yDesc: kinds.cudnnTensorDescriptor_t, yData: DeviceMemory,
            bnScaleBiasMeanVarDesc: kinds.cudnnTensorDescriptor_t, bnScale: DeviceMemory,
            bnBias: DeviceMemory, exponentialAverageFactor: float, resultRunningMean: DeviceMemory,
            resultRunningVariance: DeviceMemory, epsilon: float, resultSaveMean: DeviceMemory,
            resultSaveInvVariance: DeviceMemory, activationDesc: kinds.cudnnActivationDescriptor_t | None,
            workspace: DeviceMemory, workSpaceSizeInBytes: int, reserveSpace: DeviceMemory,
            reserveSpaceSizeInBytes: int) -> None:
        """cudnnStatus_t cudnnBatchNormalizationForwardTrainingEx(
            cudnnHandle_t handle, cudnnBatchNormMode_t mode, cudnnBatchNormOps_t bnOps, const void *alpha,
            const void *beta, const cudnnTensorDescriptor_t xDesc, const void *xData,
            const cudnnTensorDescriptor_t zDesc, const void *zData, const cudnnTensorDescriptor_t yDesc,
            void *yData, const cudnnTensorDescriptor_t bnScaleBiasMeanVarDesc, const void *bnScale,
            const void *bnBias, double exponentialAverageFactor, void *resultRunningMean,
            void *resultRunningVariance, double epsilon, void *resultSaveMean,
            void *resultSaveInvVariance, cudnnActivationDescriptor_t activationDesc, void *workspace,
            size_t workSpaceSizeInBytes, void *reserveSpace, size_t reserveSpaceSizeInBytes)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnBuildRNNDynamic(
            self, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t, miniBatch: int) -> None:
        """cudnnStatus_t cudnnBuildRNNDynamic(
            cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int miniBatch)

        In 8.0.5 and later.
        """

    def cudnnCTCLoss(
            self, handle: kinds.cudnnHandle_t, probsDesc: kinds.cudnnTensorDescriptor_t, probs: DeviceMemory,
            hostLabels: HostArray[int], hostLabelLengths: HostArray[int], hostInputLengths: HostArray[int],
            costs: DeviceMemory, gradientsDesc: kinds.cudnnTensorDescriptor_t | None, gradients: DeviceMemory,
            algo: enums.cudnnCTCLossAlgo_t | PlainInt, ctcLossDesc: kinds.cudnnCTCLossDescriptor_t,
            workspace: DeviceMemory, workSpaceSizeInBytes: int) -> None:
        """cudnnStatus_t cudnnCTCLoss(
            cudnnHandle_t handle, const cudnnTensorDescriptor_t probsDesc, const void *probs,
            const int hostLabels[], const int hostLabelLengths[], const int hostInputLengths[],
            void *costs, const cudnnTensorDescriptor_t gradientsDesc, void *gradients,
            cudnnCTCLossAlgo_t algo, cudnnCTCLossDescriptor_t ctcLossDesc, void *workspace,
            size_t workSpaceSizeInBytes)

        In 7.6.5 and later.
        """

    def cudnnCTCLoss_v8(
            self, handle: kinds.cudnnHandle_t, algo: enums.cudnnCTCLossAlgo_t | PlainInt,
            ctcLossDesc: kinds.cudnnCTCLossDescriptor_t, probsDesc: kinds.cudnnTensorDescriptor_t,
            probs: DeviceMemory, labels: DeviceMemory, labelLengths: DeviceMemory, inputLengths: DeviceMemory,
            costs: DeviceMemory, gradientsDesc: kinds.cudnnTensorDescriptor_t | None, gradients: DeviceMemory,
            workSpaceSizeInBytes: int, workspace: DeviceMemory) -> None:
        """cudnnStatus_t cudnnCTCLoss_v8(
            cudnnHandle_t handle, cudnnCTCLossAlgo_t algo, cudnnCTCLossDescriptor_t ctcLossDesc,
            const cudnnTensorDescriptor_t probsDesc, const void *probs, const int labels[],
            const int labelLengths[], const int inputLengths[], void *costs,
            const cudnnTensorDescriptor_t gradientsDesc, void *gradients, size_t workSpaceSizeInBytes,
            void *workspace)

        In 8.0.5 and later.
        """

    def cudnnCausalConv1dBackward(
            self, stream: CudaHandle, x: DeviceMemory, weight: DeviceMemory, bias: DeviceMemory,
            dy: DeviceMemory, dx: DeviceMemory, dweight: DeviceMemory, dbias: DeviceMemory, batch: int,
            dim: int, seqLen: int, kernelSize: int, dataType: enums.cudnnDataType_t | PlainInt,
            dwDataType: enums.cudnnDataType_t | PlainInt,
            activation: enums.cudnnCausalConv1dActivation_t | PlainInt) -> None:
        """cudnnStatus_t cudnnCausalConv1dBackward(
            cudaStream_t stream, const void *x, const void *weight, const void *bias, const void *dy,
            void *dx, void *dweight, void *dbias, int batch, int dim, int seqLen, int kernelSize,
            cudnnDataType_t dataType, cudnnDataType_t dwDataType,
            cudnnCausalConv1dActivation_t activation)

        In 9.22.0 and later.
        """

    def cudnnCausalConv1dForward(
            self, stream: CudaHandle, x: DeviceMemory, weight: DeviceMemory, bias: DeviceMemory,
            y: DeviceMemory, batch: int, dim: int, seqLen: int, kernelSize: int,
            dataType: enums.cudnnDataType_t | PlainInt,
            activation: enums.cudnnCausalConv1dActivation_t | PlainInt) -> None:
        """cudnnStatus_t cudnnCausalConv1dForward(
            cudaStream_t stream, const void *x, const void *weight, const void *bias, void *y, int batch,
            int dim, int seqLen, int kernelSize, cudnnDataType_t dataType,
            cudnnCausalConv1dActivation_t activation)

        In 9.22.0 and later.
        """

    def cudnnCausalConv1dNwhBackward(
            self, stream: CudaHandle, x: DeviceMemory, weight: DeviceMemory, bias: DeviceMemory,
            dy: DeviceMemory, dx: DeviceMemory, dweight: DeviceMemory, dbias: DeviceMemory, batch: int,
            dim: int, seqLen: int, kernelSize: int, dataType: enums.cudnnDataType_t | PlainInt,
            dwDataType: enums.cudnnDataType_t | PlainInt,
            activation: enums.cudnnCausalConv1dActivation_t | PlainInt) -> None:
        """cudnnStatus_t cudnnCausalConv1dNwhBackward(
            cudaStream_t stream, const void *x, const void *weight, const void *bias, const void *dy,
            void *dx, void *dweight, void *dbias, int batch, int dim, int seqLen, int kernelSize,
            cudnnDataType_t dataType, cudnnDataType_t dwDataType,
            cudnnCausalConv1dActivation_t activation)

        In 9.24.0 and later.
        """

    def cudnnCausalConv1dNwhForward(
            self, stream: CudaHandle, x: DeviceMemory, weight: DeviceMemory, bias: DeviceMemory,
            y: DeviceMemory, batch: int, dim: int, seqLen: int, kernelSize: int,
            dataType: enums.cudnnDataType_t | PlainInt,
            activation: enums.cudnnCausalConv1dActivation_t | PlainInt) -> None:
        """cudnnStatus_t cudnnCausalConv1dNwhForward(
            cudaStream_t stream, const void *x, const void *weight, const void *bias, void *y, int batch,
            int dim, int seqLen, int kernelSize, cudnnDataType_t dataType,
            cudnnCausalConv1dActivation_t activation)

        In 9.24.0 and later.
        """

    def cudnnCnnInferVersionCheck(self) -> None:
        """cudnnStatus_t cudnnCnnInferVersionCheck(void)

        In 8.0.5 to 8.9.7.
        """

    def cudnnCnnTrainVersionCheck(self) -> None:
        """cudnnStatus_t cudnnCnnTrainVersionCheck(void)

        In 8.0.5 to 8.9.7.
        """

    def cudnnCnnVersionCheck(self) -> None:
        """cudnnStatus_t cudnnCnnVersionCheck(void)

        In 9.0.0 and later.
        """

    def cudnnConvolutionBackwardBias(
            self, handle: kinds.cudnnHandle_t, alpha: float, dyDesc: kinds.cudnnTensorDescriptor_t,
            dy: DeviceMemory, beta: float, dbDesc: kinds.cudnnTensorDescriptor_t, db: DeviceMemory) -> None:
        """cudnnStatus_t cudnnConvolutionBackwardBias(
            cudnnHandle_t handle, const void *alpha, const cudnnTensorDescriptor_t dyDesc, const void *dy,
            const void *beta, const cudnnTensorDescriptor_t dbDesc, void *db)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnConvolutionBackwardData(
            self, handle: kinds.cudnnHandle_t, alpha: float, wDesc: kinds.cudnnFilterDescriptor_t,
            w: DeviceMemory, dyDesc: kinds.cudnnTensorDescriptor_t, dy: DeviceMemory,
            convDesc: kinds.cudnnConvolutionDescriptor_t,
            algo: enums.cudnnConvolutionBwdDataAlgo_t | PlainInt, workSpace: DeviceMemory,
            workSpaceSizeInBytes: int, beta: float, dxDesc: kinds.cudnnTensorDescriptor_t,
            dx: DeviceMemory) -> None:
        """cudnnStatus_t cudnnConvolutionBackwardData(
            cudnnHandle_t handle, const void *alpha, const cudnnFilterDescriptor_t wDesc, const void *w,
            const cudnnTensorDescriptor_t dyDesc, const void *dy,
            const cudnnConvolutionDescriptor_t convDesc, cudnnConvolutionBwdDataAlgo_t algo,
            void *workSpace, size_t workSpaceSizeInBytes, const void *beta,
            const cudnnTensorDescriptor_t dxDesc, void *dx)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnConvolutionBackwardFilter(
            self, handle: kinds.cudnnHandle_t, alpha: float, xDesc: kinds.cudnnTensorDescriptor_t,
            x: DeviceMemory, dyDesc: kinds.cudnnTensorDescriptor_t, dy: DeviceMemory,
            convDesc: kinds.cudnnConvolutionDescriptor_t,
            algo: enums.cudnnConvolutionBwdFilterAlgo_t | PlainInt, workSpace: DeviceMemory,
            workSpaceSizeInBytes: int, beta: float, dwDesc: kinds.cudnnFilterDescriptor_t,
            dw: DeviceMemory) -> None:
        """cudnnStatus_t cudnnConvolutionBackwardFilter(
            cudnnHandle_t handle, const void *alpha, const cudnnTensorDescriptor_t xDesc, const void *x,
            const cudnnTensorDescriptor_t dyDesc, const void *dy,
            const cudnnConvolutionDescriptor_t convDesc, cudnnConvolutionBwdFilterAlgo_t algo,
            void *workSpace, size_t workSpaceSizeInBytes, const void *beta,
            const cudnnFilterDescriptor_t dwDesc, void *dw)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnConvolutionBiasActivationForward(
            self, handle: kinds.cudnnHandle_t, alpha1: float, xDesc: kinds.cudnnTensorDescriptor_t,
            x: DeviceMemory, wDesc: kinds.cudnnFilterDescriptor_t, w: DeviceMemory,
            convDesc: kinds.cudnnConvolutionDescriptor_t, algo: enums.cudnnConvolutionFwdAlgo_t | PlainInt,
            workSpace: DeviceMemory, workSpaceSizeInBytes: int, alpha2: float,
            zDesc: kinds.cudnnTensorDescriptor_t, z: DeviceMemory, biasDesc: kinds.cudnnTensorDescriptor_t,
            bias: DeviceMemory, activationDesc: kinds.cudnnActivationDescriptor_t,
            yDesc: kinds.cudnnTensorDescriptor_t, y: DeviceMemory) -> None:
        """cudnnStatus_t cudnnConvolutionBiasActivationForward(
            cudnnHandle_t handle, const void *alpha1, const cudnnTensorDescriptor_t xDesc, const void *x,
            const cudnnFilterDescriptor_t wDesc, const void *w,
            const cudnnConvolutionDescriptor_t convDesc, cudnnConvolutionFwdAlgo_t algo, void *workSpace,
            size_t workSpaceSizeInBytes, const void *alpha2, const cudnnTensorDescriptor_t zDesc,
            const void *z, const cudnnTensorDescriptor_t biasDesc, const void *bias,
            const cudnnActivationDescriptor_t activationDesc, const cudnnTensorDescriptor_t yDesc,
            void *y)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnConvolutionForward(
            self, handle: kinds.cudnnHandle_t, alpha: float, xDesc: kinds.cudnnTensorDescriptor_t,
            x: DeviceMemory, wDesc: kinds.cudnnFilterDescriptor_t, w: DeviceMemory,
            convDesc: kinds.cudnnConvolutionDescriptor_t, algo: enums.cudnnConvolutionFwdAlgo_t | PlainInt,
            workSpace: DeviceMemory, workSpaceSizeInBytes: int, beta: float,
            yDesc: kinds.cudnnTensorDescriptor_t, y: DeviceMemory) -> None:
        """cudnnStatus_t cudnnConvolutionForward(
            cudnnHandle_t handle, const void *alpha, const cudnnTensorDescriptor_t xDesc, const void *x,
            const cudnnFilterDescriptor_t wDesc, const void *w,
            const cudnnConvolutionDescriptor_t convDesc, cudnnConvolutionFwdAlgo_t algo, void *workSpace,
            size_t workSpaceSizeInBytes, const void *beta, const cudnnTensorDescriptor_t yDesc, void *y)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnCopyAlgorithmDescriptor(
            self, src: kinds.cudnnAlgorithmDescriptor_t, dest: kinds.cudnnAlgorithmDescriptor_t) -> None:
        """cudnnStatus_t cudnnCopyAlgorithmDescriptor(
            const cudnnAlgorithmDescriptor_t src, cudnnAlgorithmDescriptor_t dest)

        In 7.6.5 to 8.9.7. Deprecated.
        """

    def cudnnCreate(self) -> kinds.cudnnHandle_t:
        """cudnnStatus_t cudnnCreate(cudnnHandle_t *handle)

        In 7.6.5 and later. Returns handle.
        """

    def cudnnCreateActivationDescriptor(self) -> kinds.cudnnActivationDescriptor_t:
        """cudnnStatus_t cudnnCreateActivationDescriptor(cudnnActivationDescriptor_t *activationDesc)

        In 7.6.5 and later. Deprecated. Returns activationDesc.
        """

    def cudnnCreateAlgorithmDescriptor(self) -> kinds.cudnnAlgorithmDescriptor_t:
        """cudnnStatus_t cudnnCreateAlgorithmDescriptor(cudnnAlgorithmDescriptor_t *algoDesc)

        In 7.6.5 to 8.9.7. Deprecated. Returns algoDesc.
        """

    def cudnnCreateAlgorithmPerformance(
            self, numberToCreate: int) -> list[kinds.cudnnAlgorithmPerformance_t]:
        """cudnnStatus_t cudnnCreateAlgorithmPerformance(
            cudnnAlgorithmPerformance_t *algoPerf, int numberToCreate)

        In 7.6.5 to 8.9.7. Deprecated. Returns algoPerf.
        """

    def cudnnCreateAttnDescriptor(self) -> kinds.cudnnAttnDescriptor_t:
        """cudnnStatus_t cudnnCreateAttnDescriptor(cudnnAttnDescriptor_t *attnDesc)

        In 7.6.5 and later. Deprecated. Returns attnDesc.
        """

    def cudnnCreateCTCLossDescriptor(self) -> kinds.cudnnCTCLossDescriptor_t:
        """cudnnStatus_t cudnnCreateCTCLossDescriptor(cudnnCTCLossDescriptor_t *ctcLossDesc)

        In 7.6.5 and later. Returns ctcLossDesc.
        """

    def cudnnCreateConvolutionDescriptor(self) -> kinds.cudnnConvolutionDescriptor_t:
        """cudnnStatus_t cudnnCreateConvolutionDescriptor(cudnnConvolutionDescriptor_t *convDesc)

        In 7.6.5 and later. Deprecated. Returns convDesc.
        """

    def cudnnCreateDropoutDescriptor(self) -> kinds.cudnnDropoutDescriptor_t:
        """cudnnStatus_t cudnnCreateDropoutDescriptor(cudnnDropoutDescriptor_t *dropoutDesc)

        In 7.6.5 and later. Returns dropoutDesc.
        """

    def cudnnCreateFilterDescriptor(self) -> kinds.cudnnFilterDescriptor_t:
        """cudnnStatus_t cudnnCreateFilterDescriptor(cudnnFilterDescriptor_t *filterDesc)

        In 7.6.5 and later. Deprecated. Returns filterDesc.
        """

    def cudnnCreateFusedOpsConstParamPack(
            self, ops: enums.cudnnFusedOps_t | PlainInt) -> kinds.cudnnFusedOpsConstParamPack_t:
        """cudnnStatus_t cudnnCreateFusedOpsConstParamPack(
            cudnnFusedOpsConstParamPack_t *constPack, cudnnFusedOps_t ops)

        In 7.6.5 and later. Deprecated. Returns constPack.
        """

    def cudnnCreateFusedOpsPlan(self, ops: enums.cudnnFusedOps_t | PlainInt) -> kinds.cudnnFusedOpsPlan_t:
        """cudnnStatus_t cudnnCreateFusedOpsPlan(cudnnFusedOpsPlan_t *plan, cudnnFusedOps_t ops)

        In 7.6.5 and later. Deprecated. Returns plan.
        """

    def cudnnCreateFusedOpsVariantParamPack(
            self, ops: enums.cudnnFusedOps_t | PlainInt) -> kinds.cudnnFusedOpsVariantParamPack_t:
        """cudnnStatus_t cudnnCreateFusedOpsVariantParamPack(
            cudnnFusedOpsVariantParamPack_t *varPack, cudnnFusedOps_t ops)

        In 7.6.5 and later. Deprecated. Returns varPack.
        """

    def cudnnCreateLRNDescriptor(self) -> kinds.cudnnLRNDescriptor_t:
        """cudnnStatus_t cudnnCreateLRNDescriptor(cudnnLRNDescriptor_t *normDesc)

        In 7.6.5 and later. Returns normDesc.
        """

    def cudnnCreateOpTensorDescriptor(self) -> kinds.cudnnOpTensorDescriptor_t:
        """cudnnStatus_t cudnnCreateOpTensorDescriptor(cudnnOpTensorDescriptor_t *opTensorDesc)

        In 7.6.5 and later. Deprecated. Returns opTensorDesc.
        """

    def cudnnCreatePersistentRNNPlan(
            self, rnnDesc: kinds.cudnnRNNDescriptor_t, minibatch: int,
            dataType: enums.cudnnDataType_t | PlainInt) -> kinds.cudnnPersistentRNNPlan_t:
        """cudnnStatus_t cudnnCreatePersistentRNNPlan(
            cudnnRNNDescriptor_t rnnDesc, const int minibatch, const cudnnDataType_t dataType,
            cudnnPersistentRNNPlan_t *plan)

        In 7.6.5 to 8.9.7. Deprecated. Returns plan.
        """

    def cudnnCreatePoolingDescriptor(self) -> kinds.cudnnPoolingDescriptor_t:
        """cudnnStatus_t cudnnCreatePoolingDescriptor(cudnnPoolingDescriptor_t *poolingDesc)

        In 7.6.5 and later. Deprecated. Returns poolingDesc.
        """

    def cudnnCreateRNNDataDescriptor(self) -> kinds.cudnnRNNDataDescriptor_t:
        """cudnnStatus_t cudnnCreateRNNDataDescriptor(cudnnRNNDataDescriptor_t *rnnDataDesc)

        In 7.6.5 and later. Returns rnnDataDesc.
        """

    def cudnnCreateRNNDescriptor(self) -> kinds.cudnnRNNDescriptor_t:
        """cudnnStatus_t cudnnCreateRNNDescriptor(cudnnRNNDescriptor_t *rnnDesc)

        In 7.6.5 and later. Returns rnnDesc.
        """

    def cudnnCreateReduceTensorDescriptor(self) -> kinds.cudnnReduceTensorDescriptor_t:
        """cudnnStatus_t cudnnCreateReduceTensorDescriptor(cudnnReduceTensorDescriptor_t *reduceTensorDesc)

        In 7.6.5 and later. Deprecated. Returns reduceTensorDesc.
        """

    def cudnnCreateSeqDataDescriptor(self) -> kinds.cudnnSeqDataDescriptor_t:
        """cudnnStatus_t cudnnCreateSeqDataDescriptor(cudnnSeqDataDescriptor_t *seqDataDesc)

        In 7.6.5 and later. Deprecated. Returns seqDataDesc.
        """

    def cudnnCreateSpatialTransformerDescriptor(self) -> kinds.cudnnSpatialTransformerDescriptor_t:
        """cudnnStatus_t cudnnCreateSpatialTransformerDescriptor(cudnnSpatialTransformerDescriptor_t *stDesc)

        In 7.6.5 and later. Returns stDesc.
        """

    def cudnnCreateTensorDescriptor(self) -> kinds.cudnnTensorDescriptor_t:
        """cudnnStatus_t cudnnCreateTensorDescriptor(cudnnTensorDescriptor_t *tensorDesc)

        In 7.6.5 and later. Returns tensorDesc.
        """

    def cudnnCreateTensorTransformDescriptor(self) -> kinds.cudnnTensorTransformDescriptor_t:
        """cudnnStatus_t cudnnCreateTensorTransformDescriptor(
            cudnnTensorTransformDescriptor_t *transformDesc)

        In 7.6.5 and later. Deprecated. Returns transformDesc.
        """

    def cudnnDeriveBNTensorDescriptor(
            self, derivedBnDesc: kinds.cudnnTensorDescriptor_t, xDesc: kinds.cudnnTensorDescriptor_t,
            mode: enums.cudnnBatchNormMode_t | PlainInt) -> None:
        """cudnnStatus_t cudnnDeriveBNTensorDescriptor(
            cudnnTensorDescriptor_t derivedBnDesc, const cudnnTensorDescriptor_t xDesc,
            cudnnBatchNormMode_t mode)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnDeriveNormTensorDescriptor(
            self, derivedNormScaleBiasDesc: kinds.cudnnTensorDescriptor_t,
            derivedNormMeanVarDesc: kinds.cudnnTensorDescriptor_t, xDesc: kinds.cudnnTensorDescriptor_t,
            mode: enums.cudnnNormMode_t | PlainInt, groupCnt: int) -> None:
        """cudnnStatus_t cudnnDeriveNormTensorDescriptor(
            cudnnTensorDescriptor_t derivedNormScaleBiasDesc,
            cudnnTensorDescriptor_t derivedNormMeanVarDesc, const cudnnTensorDescriptor_t xDesc,
            cudnnNormMode_t mode, int groupCnt)

        In 8.0.5 and later. Deprecated.
        """

    def cudnnDestroy(self, handle: kinds.cudnnHandle_t) -> None:
        """cudnnStatus_t cudnnDestroy(cudnnHandle_t handle)

        In 7.6.5 and later.
        """

    def cudnnDestroyActivationDescriptor(self, activationDesc: kinds.cudnnActivationDescriptor_t) -> None:
        """cudnnStatus_t cudnnDestroyActivationDescriptor(cudnnActivationDescriptor_t activationDesc)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnDestroyAlgorithmDescriptor(self, algoDesc: kinds.cudnnAlgorithmDescriptor_t) -> None:
        """cudnnStatus_t cudnnDestroyAlgorithmDescriptor(cudnnAlgorithmDescriptor_t algoDesc)

        In 7.6.5 to 8.9.7. Deprecated.
        """

    def cudnnDestroyAlgorithmPerformance(
            self, algoPerf: Sequence[kinds.cudnnAlgorithmPerformance_t], numberToDestroy: int) -> None:
        """cudnnStatus_t cudnnDestroyAlgorithmPerformance(
            cudnnAlgorithmPerformance_t *algoPerf, int numberToDestroy)

        In 7.6.5 to 8.9.7. Deprecated.
        """

    def cudnnDestroyAttnDescriptor(self, attnDesc: kinds.cudnnAttnDescriptor_t) -> None:
        """cudnnStatus_t cudnnDestroyAttnDescriptor(cudnnAttnDescriptor_t attnDesc)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnDestroyCTCLossDescriptor(self, ctcLossDesc: kinds.cudnnCTCLossDescriptor_t) -> None:
        """cudnnStatus_t cudnnDestroyCTCLossDescriptor(cudnnCTCLossDescriptor_t ctcLossDesc)

        In 7.6.5 and later.
        """

    def cudnnDestroyConvolutionDescriptor(self, convDesc: kinds.cudnnConvolutionDescriptor_t) -> None:
        """cudnnStatus_t cudnnDestroyConvolutionDescriptor(cudnnConvolutionDescriptor_t convDesc)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnDestroyDropoutDescriptor(self, dropoutDesc: kinds.cudnnDropoutDescriptor_t) -> None:
        """cudnnStatus_t cudnnDestroyDropoutDescriptor(cudnnDropoutDescriptor_t dropoutDesc)

        In 7.6.5 and later.
        """

    def cudnnDestroyFilterDescriptor(self, filterDesc: kinds.cudnnFilterDescriptor_t) -> None:
        """cudnnStatus_t cudnnDestroyFilterDescriptor(cudnnFilterDescriptor_t filterDesc)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnDestroyFusedOpsConstParamPack(self, constPack: kinds.cudnnFusedOpsConstParamPack_t) -> None:
        """cudnnStatus_t cudnnDestroyFusedOpsConstParamPack(cudnnFusedOpsConstParamPack_t constPack)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnDestroyFusedOpsPlan(self, plan: kinds.cudnnFusedOpsPlan_t) -> None:
        """cudnnStatus_t cudnnDestroyFusedOpsPlan(cudnnFusedOpsPlan_t plan)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnDestroyFusedOpsVariantParamPack(
            self, varPack: kinds.cudnnFusedOpsVariantParamPack_t) -> None:
        """cudnnStatus_t cudnnDestroyFusedOpsVariantParamPack(cudnnFusedOpsVariantParamPack_t varPack)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnDestroyLRNDescriptor(self, lrnDesc: kinds.cudnnLRNDescriptor_t) -> None:
        """cudnnStatus_t cudnnDestroyLRNDescriptor(cudnnLRNDescriptor_t lrnDesc)

        In 7.6.5 and later.
        """

    def cudnnDestroyOpTensorDescriptor(self, opTensorDesc: kinds.cudnnOpTensorDescriptor_t) -> None:
        """cudnnStatus_t cudnnDestroyOpTensorDescriptor(cudnnOpTensorDescriptor_t opTensorDesc)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnDestroyPersistentRNNPlan(self, plan: kinds.cudnnPersistentRNNPlan_t) -> None:
        """cudnnStatus_t cudnnDestroyPersistentRNNPlan(cudnnPersistentRNNPlan_t plan)

        In 7.6.5 to 8.9.7. Deprecated.
        """

    def cudnnDestroyPoolingDescriptor(self, poolingDesc: kinds.cudnnPoolingDescriptor_t) -> None:
        """cudnnStatus_t cudnnDestroyPoolingDescriptor(cudnnPoolingDescriptor_t poolingDesc)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnDestroyRNNDataDescriptor(self, rnnDataDesc: kinds.cudnnRNNDataDescriptor_t) -> None:
        """cudnnStatus_t cudnnDestroyRNNDataDescriptor(cudnnRNNDataDescriptor_t rnnDataDesc)

        In 7.6.5 and later.
        """

    def cudnnDestroyRNNDescriptor(self, rnnDesc: kinds.cudnnRNNDescriptor_t) -> None:
        """cudnnStatus_t cudnnDestroyRNNDescriptor(cudnnRNNDescriptor_t rnnDesc)

        In 7.6.5 and later.
        """

    def cudnnDestroyReduceTensorDescriptor(
            self, reduceTensorDesc: kinds.cudnnReduceTensorDescriptor_t) -> None:
        """cudnnStatus_t cudnnDestroyReduceTensorDescriptor(cudnnReduceTensorDescriptor_t reduceTensorDesc)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnDestroySeqDataDescriptor(self, seqDataDesc: kinds.cudnnSeqDataDescriptor_t) -> None:
        """cudnnStatus_t cudnnDestroySeqDataDescriptor(cudnnSeqDataDescriptor_t seqDataDesc)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnDestroySpatialTransformerDescriptor(
            self, stDesc: kinds.cudnnSpatialTransformerDescriptor_t) -> None:
        """cudnnStatus_t cudnnDestroySpatialTransformerDescriptor(cudnnSpatialTransformerDescriptor_t stDesc)

        In 7.6.5 and later.
        """

    def cudnnDestroyTensorDescriptor(self, tensorDesc: kinds.cudnnTensorDescriptor_t) -> None:
        """cudnnStatus_t cudnnDestroyTensorDescriptor(cudnnTensorDescriptor_t tensorDesc)

        In 7.6.5 and later.
        """

    def cudnnDestroyTensorTransformDescriptor(
            self, transformDesc: kinds.cudnnTensorTransformDescriptor_t) -> None:
        """cudnnStatus_t cudnnDestroyTensorTransformDescriptor(
            cudnnTensorTransformDescriptor_t transformDesc)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnDivisiveNormalizationBackward(
            self, handle: kinds.cudnnHandle_t, normDesc: kinds.cudnnLRNDescriptor_t,
            mode: enums.cudnnDivNormMode_t | PlainInt, alpha: float, xDesc: kinds.cudnnTensorDescriptor_t,
            x: DeviceMemory, means: DeviceMemory, dy: DeviceMemory, temp: DeviceMemory, temp2: DeviceMemory,
            beta: float, dXdMeansDesc: kinds.cudnnTensorDescriptor_t, dx: DeviceMemory,
            dMeans: DeviceMemory) -> None:
        """cudnnStatus_t cudnnDivisiveNormalizationBackward(
            cudnnHandle_t handle, cudnnLRNDescriptor_t normDesc, cudnnDivNormMode_t mode,
            const void *alpha, const cudnnTensorDescriptor_t xDesc, const void *x, const void *means,
            const void *dy, void *temp, void *temp2, const void *beta,
            const cudnnTensorDescriptor_t dXdMeansDesc, void *dx, void *dMeans)

        In 7.6.5 and later.
        """

    def cudnnDivisiveNormalizationForward(
            self, handle: kinds.cudnnHandle_t, normDesc: kinds.cudnnLRNDescriptor_t,
            mode: enums.cudnnDivNormMode_t | PlainInt, alpha: float, xDesc: kinds.cudnnTensorDescriptor_t,
            x: DeviceMemory, means: DeviceMemory, temp: DeviceMemory, temp2: DeviceMemory, beta: float,
            yDesc: kinds.cudnnTensorDescriptor_t, y: DeviceMemory) -> None:
        """cudnnStatus_t cudnnDivisiveNormalizationForward(
            cudnnHandle_t handle, cudnnLRNDescriptor_t normDesc, cudnnDivNormMode_t mode,
            const void *alpha, const cudnnTensorDescriptor_t xDesc, const void *x, const void *means,
            void *temp, void *temp2, const void *beta, const cudnnTensorDescriptor_t yDesc, void *y)

        In 7.6.5 and later.
        """

    def cudnnDropoutBackward(
            self, handle: kinds.cudnnHandle_t, dropoutDesc: kinds.cudnnDropoutDescriptor_t,
            dydesc: kinds.cudnnTensorDescriptor_t, dy: DeviceMemory, dxdesc: kinds.cudnnTensorDescriptor_t,
            dx: DeviceMemory, reserveSpace: DeviceMemory, reserveSpaceSizeInBytes: int) -> None:
        """cudnnStatus_t cudnnDropoutBackward(
            cudnnHandle_t handle, const cudnnDropoutDescriptor_t dropoutDesc,
            const cudnnTensorDescriptor_t dydesc, const void *dy, const cudnnTensorDescriptor_t dxdesc,
            void *dx, void *reserveSpace, size_t reserveSpaceSizeInBytes)

        In 7.6.5 and later.
        """

    def cudnnDropoutForward(
            self, handle: kinds.cudnnHandle_t, dropoutDesc: kinds.cudnnDropoutDescriptor_t,
            xdesc: kinds.cudnnTensorDescriptor_t, x: DeviceMemory, ydesc: kinds.cudnnTensorDescriptor_t,
            y: DeviceMemory, reserveSpace: DeviceMemory, reserveSpaceSizeInBytes: int) -> None:
        """cudnnStatus_t cudnnDropoutForward(
            cudnnHandle_t handle, const cudnnDropoutDescriptor_t dropoutDesc,
            const cudnnTensorDescriptor_t xdesc, const void *x, const cudnnTensorDescriptor_t ydesc,
            void *y, void *reserveSpace, size_t reserveSpaceSizeInBytes)

        In 7.6.5 and later.
        """

    def cudnnDropoutGetReserveSpaceSize(self, xdesc: kinds.cudnnTensorDescriptor_t) -> int:
        """cudnnStatus_t cudnnDropoutGetReserveSpaceSize(cudnnTensorDescriptor_t xdesc, size_t *sizeInBytes)

        In 7.6.5 and later. Returns sizeInBytes.
        """

    def cudnnDropoutGetStatesSize(self, handle: kinds.cudnnHandle_t) -> int:
        """cudnnStatus_t cudnnDropoutGetStatesSize(cudnnHandle_t handle, size_t *sizeInBytes)

        In 7.6.5 and later. Returns sizeInBytes.
        """

    def cudnnFFTCausalConv1dBackward(
            self, stream: CudaHandle, x: DeviceMemory, weight: DeviceMemory, dy: DeviceMemory,
            dx: DeviceMemory, dweight: DeviceMemory, batch: int, dim: int, seqLen: int, kernelSize: int,
            dataType: enums.cudnnDataType_t | PlainInt) -> None:
        """cudnnStatus_t cudnnFFTCausalConv1dBackward(
            cudaStream_t stream, const void *x, const void *weight, const void *dy, void *dx,
            void *dweight, int batch, int dim, int seqLen, int kernelSize, cudnnDataType_t dataType)

        In 9.26.0 and later.
        """

    def cudnnFFTCausalConv1dForward(
            self, stream: CudaHandle, x: DeviceMemory, weight: DeviceMemory, y: DeviceMemory, batch: int,
            dim: int, seqLen: int, kernelSize: int, dataType: enums.cudnnDataType_t | PlainInt) -> None:
        """cudnnStatus_t cudnnFFTCausalConv1dForward(
            cudaStream_t stream, const void *x, const void *weight, void *y, int batch, int dim,
            int seqLen, int kernelSize, cudnnDataType_t dataType)

        In 9.26.0 and later.
        """

    def cudnnFindConvolutionBackwardDataAlgorithm(
            self, handle: kinds.cudnnHandle_t, wDesc: kinds.cudnnFilterDescriptor_t,
            dyDesc: kinds.cudnnTensorDescriptor_t, convDesc: kinds.cudnnConvolutionDescriptor_t,
            dxDesc: kinds.cudnnTensorDescriptor_t, requestedAlgoCount: int) -> tuple[int, list[Any]]:
        """cudnnStatus_t cudnnFindConvolutionBackwardDataAlgorithm(
            cudnnHandle_t handle, const cudnnFilterDescriptor_t wDesc,
            const cudnnTensorDescriptor_t dyDesc, const cudnnConvolutionDescriptor_t convDesc,
            const cudnnTensorDescriptor_t dxDesc, const int requestedAlgoCount, int *returnedAlgoCount,
            cudnnConvolutionBwdDataAlgoPerf_t *perfResults)

        In 7.6.5 and later. Deprecated. Returns returnedAlgoCount, perfResults.
        """

    def cudnnFindConvolutionBackwardDataAlgorithmEx(
            self, handle: kinds.cudnnHandle_t, wDesc: kinds.cudnnFilterDescriptor_t, w: DeviceMemory,
            dyDesc: kinds.cudnnTensorDescriptor_t, dy: DeviceMemory,
            convDesc: kinds.cudnnConvolutionDescriptor_t, dxDesc: kinds.cudnnTensorDescriptor_t,
            dx: DeviceMemory, requestedAlgoCount: int, workSpace: DeviceMemory,
            workSpaceSizeInBytes: int) -> tuple[int, list[Any]]:
        """cudnnStatus_t cudnnFindConvolutionBackwardDataAlgorithmEx(
            cudnnHandle_t handle, const cudnnFilterDescriptor_t wDesc, const void *w,
            const cudnnTensorDescriptor_t dyDesc, const void *dy,
            const cudnnConvolutionDescriptor_t convDesc, const cudnnTensorDescriptor_t dxDesc, void *dx,
            const int requestedAlgoCount, int *returnedAlgoCount,
            cudnnConvolutionBwdDataAlgoPerf_t *perfResults, void *workSpace, size_t workSpaceSizeInBytes)

        In 7.6.5 and later. Deprecated. Returns returnedAlgoCount, perfResults.
        """

    def cudnnFindConvolutionBackwardFilterAlgorithm(
            self, handle: kinds.cudnnHandle_t, xDesc: kinds.cudnnTensorDescriptor_t,
            dyDesc: kinds.cudnnTensorDescriptor_t, convDesc: kinds.cudnnConvolutionDescriptor_t,
            dwDesc: kinds.cudnnFilterDescriptor_t, requestedAlgoCount: int) -> tuple[int, list[Any]]:
        """cudnnStatus_t cudnnFindConvolutionBackwardFilterAlgorithm(
            cudnnHandle_t handle, const cudnnTensorDescriptor_t xDesc,
            const cudnnTensorDescriptor_t dyDesc, const cudnnConvolutionDescriptor_t convDesc,
            const cudnnFilterDescriptor_t dwDesc, const int requestedAlgoCount, int *returnedAlgoCount,
            cudnnConvolutionBwdFilterAlgoPerf_t *perfResults)

        In 7.6.5 and later. Deprecated. Returns returnedAlgoCount, perfResults.
        """

    def cudnnFindConvolutionBackwardFilterAlgorithmEx(
            self, handle: kinds.cudnnHandle_t, xDesc: kinds.cudnnTensorDescriptor_t, x: DeviceMemory,
            dyDesc: kinds.cudnnTensorDescriptor_t, y: DeviceMemory,
            convDesc: kinds.cudnnConvolutionDescriptor_t, dwDesc: kinds.cudnnFilterDescriptor_t,
            dw: DeviceMemory, requestedAlgoCount: int, workSpace: DeviceMemory,
            workSpaceSizeInBytes: int) -> tuple[int, list[Any]]:
        """cudnnStatus_t cudnnFindConvolutionBackwardFilterAlgorithmEx(
            cudnnHandle_t handle, const cudnnTensorDescriptor_t xDesc, const void *x,
            const cudnnTensorDescriptor_t dyDesc, const void *y,
            const cudnnConvolutionDescriptor_t convDesc, const cudnnFilterDescriptor_t dwDesc, void *dw,
            const int requestedAlgoCount, int *returnedAlgoCount,
            cudnnConvolutionBwdFilterAlgoPerf_t *perfResults, void *workSpace,
            size_t workSpaceSizeInBytes)

        In 7.6.5 and later. Deprecated. Returns returnedAlgoCount, perfResults.
        """

    def cudnnFindConvolutionForwardAlgorithm(
            self, handle: kinds.cudnnHandle_t, xDesc: kinds.cudnnTensorDescriptor_t,
            wDesc: kinds.cudnnFilterDescriptor_t, convDesc: kinds.cudnnConvolutionDescriptor_t,
            yDesc: kinds.cudnnTensorDescriptor_t, requestedAlgoCount: int) -> tuple[int, list[Any]]:
        """cudnnStatus_t cudnnFindConvolutionForwardAlgorithm(
            cudnnHandle_t handle, const cudnnTensorDescriptor_t xDesc,
            const cudnnFilterDescriptor_t wDesc, const cudnnConvolutionDescriptor_t convDesc,
            const cudnnTensorDescriptor_t yDesc, const int requestedAlgoCount, int *returnedAlgoCount,
            cudnnConvolutionFwdAlgoPerf_t *perfResults)

        In 7.6.5 and later. Deprecated. Returns returnedAlgoCount, perfResults.
        """

    def cudnnFindConvolutionForwardAlgorithmEx(
            self, handle: kinds.cudnnHandle_t, xDesc: kinds.cudnnTensorDescriptor_t, x: DeviceMemory,
            wDesc: kinds.cudnnFilterDescriptor_t, w: DeviceMemory,
            convDesc: kinds.cudnnConvolutionDescriptor_t, yDesc: kinds.cudnnTensorDescriptor_t,
            y: DeviceMemory, requestedAlgoCount: int, workSpace: DeviceMemory,
            workSpaceSizeInBytes: int) -> tuple[int, list[Any]]:
        """cudnnStatus_t cudnnFindConvolutionForwardAlgorithmEx(
            cudnnHandle_t handle, const cudnnTensorDescriptor_t xDesc, const void *x,
            const cudnnFilterDescriptor_t wDesc, const void *w,
            const cudnnConvolutionDescriptor_t convDesc, const cudnnTensorDescriptor_t yDesc, void *y,
            const int requestedAlgoCount, int *returnedAlgoCount,
            cudnnConvolutionFwdAlgoPerf_t *perfResults, void *workSpace, size_t workSpaceSizeInBytes)

        In 7.6.5 and later. Deprecated. Returns returnedAlgoCount, perfResults.
        """

    def cudnnFindRNNBackwardDataAlgorithmEx(
            self, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t, seqLength: int,
            yDesc: Sequence[kinds.cudnnTensorDescriptor_t], y: DeviceMemory,
            dyDesc: Sequence[kinds.cudnnTensorDescriptor_t], dy: DeviceMemory,
            dhyDesc: kinds.cudnnTensorDescriptor_t | None, dhy: DeviceMemory,
            dcyDesc: kinds.cudnnTensorDescriptor_t | None, dcy: DeviceMemory,
            wDesc: kinds.cudnnFilterDescriptor_t, w: DeviceMemory,
            hxDesc: kinds.cudnnTensorDescriptor_t | None, hx: DeviceMemory,
            cxDesc: kinds.cudnnTensorDescriptor_t | None, cx: DeviceMemory,
            dxDesc: Sequence[kinds.cudnnTensorDescriptor_t], dx: DeviceMemory,
            dhxDesc: kinds.cudnnTensorDescriptor_t | None, dhx: DeviceMemory,
            dcxDesc: kinds.cudnnTensorDescriptor_t | None, dcx: DeviceMemory, findIntensity: float,
            requestedAlgoCount: int, perfResults: Sequence[kinds.cudnnAlgorithmPerformance_t],
            workspace: DeviceMemory, workSpaceSizeInBytes: int, reserveSpace: DeviceMemory,
            reserveSpaceSizeInBytes: int) -> int:
        """cudnnStatus_t cudnnFindRNNBackwardDataAlgorithmEx(
            cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc, const int seqLength,
            const cudnnTensorDescriptor_t *yDesc, const void *y, const cudnnTensorDescriptor_t *dyDesc,
            const void *dy, const cudnnTensorDescriptor_t dhyDesc, const void *dhy,
            const cudnnTensorDescriptor_t dcyDesc, const void *dcy, const cudnnFilterDescriptor_t wDesc,
            const void *w, const cudnnTensorDescriptor_t hxDesc, const void *hx,
            const cudnnTensorDescriptor_t cxDesc, const void *cx, const cudnnTensorDescriptor_t *dxDesc,
            void *dx, const cudnnTensorDescriptor_t dhxDesc, void *dhx,
            const cudnnTensorDescriptor_t dcxDesc, void *dcx, const float findIntensity,
            const int requestedAlgoCount, int *returnedAlgoCount,
            cudnnAlgorithmPerformance_t *perfResults, void *workspace, size_t workSpaceSizeInBytes,
            void *reserveSpace, size_t reserveSpaceSizeInBytes)

        In 7.6.5 to 8.9.7. Deprecated. Returns returnedAlgoCount.
        """

    def cudnnFindRNNBackwardWeightsAlgorithmEx(
            self, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t, seqLength: int,
            xDesc: Sequence[kinds.cudnnTensorDescriptor_t], x: DeviceMemory,
            hxDesc: kinds.cudnnTensorDescriptor_t | None, hx: DeviceMemory,
            yDesc: Sequence[kinds.cudnnTensorDescriptor_t], y: DeviceMemory, findIntensity: float,
            requestedAlgoCount: int, perfResults: Sequence[kinds.cudnnAlgorithmPerformance_t],
            workspace: DeviceMemory, workSpaceSizeInBytes: int, dwDesc: kinds.cudnnFilterDescriptor_t,
            dw: DeviceMemory, reserveSpace: DeviceMemory, reserveSpaceSizeInBytes: int) -> int:
        """cudnnStatus_t cudnnFindRNNBackwardWeightsAlgorithmEx(
            cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc, const int seqLength,
            const cudnnTensorDescriptor_t *xDesc, const void *x, const cudnnTensorDescriptor_t hxDesc,
            const void *hx, const cudnnTensorDescriptor_t *yDesc, const void *y,
            const float findIntensity, const int requestedAlgoCount, int *returnedAlgoCount,
            cudnnAlgorithmPerformance_t *perfResults, const void *workspace, size_t workSpaceSizeInBytes,
            const cudnnFilterDescriptor_t dwDesc, void *dw, const void *reserveSpace,
            size_t reserveSpaceSizeInBytes)

        In 7.6.5 to 8.9.7. Deprecated. Returns returnedAlgoCount.
        """

    def cudnnFindRNNForwardInferenceAlgorithmEx(
            self, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t, seqLength: int,
            xDesc: Sequence[kinds.cudnnTensorDescriptor_t], x: DeviceMemory,
            hxDesc: kinds.cudnnTensorDescriptor_t | None, hx: DeviceMemory,
            cxDesc: kinds.cudnnTensorDescriptor_t | None, cx: DeviceMemory,
            wDesc: kinds.cudnnFilterDescriptor_t, w: DeviceMemory,
            yDesc: Sequence[kinds.cudnnTensorDescriptor_t], y: DeviceMemory,
            hyDesc: kinds.cudnnTensorDescriptor_t | None, hy: DeviceMemory,
            cyDesc: kinds.cudnnTensorDescriptor_t | None, cy: DeviceMemory, findIntensity: float,
            requestedAlgoCount: int, perfResults: Sequence[kinds.cudnnAlgorithmPerformance_t],
            workspace: DeviceMemory, workSpaceSizeInBytes: int) -> int:
        """cudnnStatus_t cudnnFindRNNForwardInferenceAlgorithmEx(
            cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc, const int seqLength,
            const cudnnTensorDescriptor_t *xDesc, const void *x, const cudnnTensorDescriptor_t hxDesc,
            const void *hx, const cudnnTensorDescriptor_t cxDesc, const void *cx,
            const cudnnFilterDescriptor_t wDesc, const void *w, const cudnnTensorDescriptor_t *yDesc,
            void *y, const cudnnTensorDescriptor_t hyDesc, void *hy, const cudnnTensorDescriptor_t cyDesc,
            void *cy, const float findIntensity, const int requestedAlgoCount, int *returnedAlgoCount,
            cudnnAlgorithmPerformance_t *perfResults, void *workspace, size_t workSpaceSizeInBytes)

        In 7.6.5 to 8.9.7. Deprecated. Returns returnedAlgoCount.
        """

    def cudnnFindRNNForwardTrainingAlgorithmEx(
            self, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t, seqLength: int,
            xDesc: Sequence[kinds.cudnnTensorDescriptor_t], x: DeviceMemory,
            hxDesc: kinds.cudnnTensorDescriptor_t | None, hx: DeviceMemory,
            cxDesc: kinds.cudnnTensorDescriptor_t | None, cx: DeviceMemory,
            wDesc: kinds.cudnnFilterDescriptor_t, w: DeviceMemory,
            yDesc: Sequence[kinds.cudnnTensorDescriptor_t], y: DeviceMemory,
            hyDesc: kinds.cudnnTensorDescriptor_t | None, hy: DeviceMemory,
            cyDesc: kinds.cudnnTensorDescriptor_t | None, cy: DeviceMemory, findIntensity: float,
            requestedAlgoCount: int, perfResults: Sequence[kinds.cudnnAlgorithmPerformance_t],
            workspace: DeviceMemory, workSpaceSizeInBytes: int, reserveSpace: DeviceMemory,
            reserveSpaceSizeInBytes: int) -> int:
        """cudnnStatus_t cudnnFindRNNForwardTrainingAlgorithmEx(
            cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc, const int seqLength,
            const cudnnTensorDescriptor_t *xDesc, const void *x, const cudnnTensorDescriptor_t hxDesc,
            const void *hx, const cudnnTensorDescriptor_t cxDesc, const void *cx,
            const cudnnFilterDescriptor_t wDesc, const void *w, const cudnnTensorDescriptor_t *yDesc,
            void *y, const cudnnTensorDescriptor_t hyDesc, void *hy, const cudnnTensorDescriptor_t cyDesc,
            void *cy, const float findIntensity, const int requestedAlgoCount, int *returnedAlgoCount,
            cudnnAlgorithmPerformance_t *perfResults, void *workspace, size_t workSpaceSizeInBytes,
            void *reserveSpace, size_t reserveSpaceSizeInBytes)

        In 7.6.5 to 8.9.7. Deprecated. Returns returnedAlgoCount.
        """

    def cudnnFusedOpsExecute(
            self, handle: kinds.cudnnHandle_t, plan: kinds.cudnnFusedOpsPlan_t,
            varPack: kinds.cudnnFusedOpsVariantParamPack_t) -> None:
        """cudnnStatus_t cudnnFusedOpsExecute(
            cudnnHandle_t handle, const cudnnFusedOpsPlan_t plan, cudnnFusedOpsVariantParamPack_t varPack)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnGetActivationDescriptor(
            self,
            activationDesc: kinds.cudnnActivationDescriptor_t) -> tuple[enums.cudnnActivationMode_t, enums.cudnnNanPropagation_t, float]:
        """cudnnStatus_t cudnnGetActivationDescriptor(
            const cudnnActivationDescriptor_t activationDesc, cudnnActivationMode_t *mode,
            cudnnNanPropagation_t *reluNanOpt, double *coef)

        In 7.6.5 and later. Deprecated. Returns mode, reluNanOpt, coef.
        """

    def cudnnGetActivationDescriptorSwishBeta(
            self, activationDesc: kinds.cudnnActivationDescriptor_t) -> float:
        """cudnnStatus_t cudnnGetActivationDescriptorSwishBeta(
            cudnnActivationDescriptor_t activationDesc, double *swish_beta)

        In 8.2.1 and later. Deprecated. Returns swish_beta.
        """

    def cudnnGetAlgorithmDescriptor(self, algoDesc: kinds.cudnnAlgorithmDescriptor_t) -> Any:
        """cudnnStatus_t cudnnGetAlgorithmDescriptor(
            const cudnnAlgorithmDescriptor_t algoDesc, cudnnAlgorithm_t *algorithm)

        In 7.6.5 to 8.9.7. Deprecated. Returns algorithm.
        """

    def cudnnGetAlgorithmPerformance(
            self,
            algoPerf: kinds.cudnnAlgorithmPerformance_t) -> tuple[kinds.cudnnAlgorithmDescriptor_t | None, enums.cudnnStatus_t, float, int]:
        """cudnnStatus_t cudnnGetAlgorithmPerformance(
            const cudnnAlgorithmPerformance_t algoPerf, cudnnAlgorithmDescriptor_t *algoDesc,
            cudnnStatus_t *status, float *time, size_t *memory)

        In 7.6.5 to 8.9.7. Deprecated. Returns algoDesc, status, time, memory.
        """

    def cudnnGetAlgorithmSpaceSize(
            self, handle: kinds.cudnnHandle_t, algoDesc: kinds.cudnnAlgorithmDescriptor_t) -> int:
        """cudnnStatus_t cudnnGetAlgorithmSpaceSize(
            cudnnHandle_t handle, cudnnAlgorithmDescriptor_t algoDesc, size_t *algoSpaceSizeInBytes)

        In 7.6.5 to 8.9.7. Deprecated. Returns algoSpaceSizeInBytes.
        """

    def cudnnGetAttnDescriptor(
            self,
            attnDesc: kinds.cudnnAttnDescriptor_t) -> tuple[int, int, float, enums.cudnnDataType_t, enums.cudnnDataType_t, enums.cudnnMathType_t, kinds.cudnnDropoutDescriptor_t | None, kinds.cudnnDropoutDescriptor_t | None, int, int, int, int, int, int, int, int, int, int, int]:
        """cudnnStatus_t cudnnGetAttnDescriptor(
            cudnnAttnDescriptor_t attnDesc, unsigned int *attnMode, int *nHeads, double *smScaler,
            cudnnDataType_t *dataType, cudnnDataType_t *computePrec, cudnnMathType_t *mathType,
            cudnnDropoutDescriptor_t *attnDropoutDesc, cudnnDropoutDescriptor_t *postDropoutDesc,
            int *qSize, int *kSize, int *vSize, int *qProjSize, int *kProjSize, int *vProjSize,
            int *oProjSize, int *qoMaxSeqLength, int *kvMaxSeqLength, int *maxBatchSize, int *maxBeamSize)

        In 7.6.5 and later. Deprecated. Returns attnMode, nHeads, smScaler, dataType, computePrec,
        mathType, attnDropoutDesc, postDropoutDesc, qSize, kSize, vSize, qProjSize, kProjSize, vProjSize,
        oProjSize, qoMaxSeqLength, kvMaxSeqLength, maxBatchSize, maxBeamSize.
        """

    def cudnnGetBatchNormalizationBackwardExWorkspaceSize(
            self, handle: kinds.cudnnHandle_t, mode: enums.cudnnBatchNormMode_t | PlainInt,
            bnOps: enums.cudnnBatchNormOps_t | PlainInt, xDesc: kinds.cudnnTensorDescriptor_t,
            yDesc: kinds.cudnnTensorDescriptor_t | None, dyDesc: kinds.cudnnTensorDescriptor_t,
            dzDesc: kinds.cudnnTensorDescriptor_t | None, dxDesc: kinds.cudnnTensorDescriptor_t,
            dBnScaleBiasDesc: kinds.cudnnTensorDescriptor_t,
            activationDesc: kinds.cudnnActivationDescriptor_t | None) -> int:
        """cudnnStatus_t cudnnGetBatchNormalizationBackwardExWorkspaceSize(
            cudnnHandle_t handle, cudnnBatchNormMode_t mode, cudnnBatchNormOps_t bnOps,
            const cudnnTensorDescriptor_t xDesc, const cudnnTensorDescriptor_t yDesc,
            const cudnnTensorDescriptor_t dyDesc, const cudnnTensorDescriptor_t dzDesc,
            const cudnnTensorDescriptor_t dxDesc, const cudnnTensorDescriptor_t dBnScaleBiasDesc,
            const cudnnActivationDescriptor_t activationDesc, size_t *sizeInBytes)

        In 7.6.5 and later. Deprecated. Returns sizeInBytes.
        """

    def cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize(
            self, handle: kinds.cudnnHandle_t, mode: enums.cudnnBatchNormMode_t | PlainInt,
            bnOps: enums.cudnnBatchNormOps_t | PlainInt, xDesc: kinds.cudnnTensorDescriptor_t,
            zDesc: kinds.cudnnTensorDescriptor_t | None, yDesc: kinds.cudnnTensorDescriptor_t,
            bnScaleBiasMeanVarDesc: kinds.cudnnTensorDescriptor_t,
            activationDesc: kinds.cudnnActivationDescriptor_t | None) -> int:
        """cudnnStatus_t cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize(
            cudnnHandle_t handle, cudnnBatchNormMode_t mode, cudnnBatchNormOps_t bnOps,
            const cudnnTensorDescriptor_t xDesc, const cudnnTensorDescriptor_t zDesc,
            const cudnnTensorDescriptor_t yDesc, const cudnnTensorDescriptor_t bnScaleBiasMeanVarDesc,
            const cudnnActivationDescriptor_t activationDesc, size_t *sizeInBytes)

        In 7.6.5 and later. Deprecated. Returns sizeInBytes.
        """

    def cudnnGetBatchNormalizationTrainingExReserveSpaceSize(
            self, handle: kinds.cudnnHandle_t, mode: enums.cudnnBatchNormMode_t | PlainInt,
            bnOps: enums.cudnnBatchNormOps_t | PlainInt,
            activationDesc: kinds.cudnnActivationDescriptor_t | None,
            xDesc: kinds.cudnnTensorDescriptor_t) -> int:
        """cudnnStatus_t cudnnGetBatchNormalizationTrainingExReserveSpaceSize(
            cudnnHandle_t handle, cudnnBatchNormMode_t mode, cudnnBatchNormOps_t bnOps,
            const cudnnActivationDescriptor_t activationDesc, const cudnnTensorDescriptor_t xDesc,
            size_t *sizeInBytes)

        In 7.6.5 and later. Deprecated. Returns sizeInBytes.
        """

    def cudnnGetCTCLossDescriptor(
            self, ctcLossDesc: kinds.cudnnCTCLossDescriptor_t) -> enums.cudnnDataType_t:
        """cudnnStatus_t cudnnGetCTCLossDescriptor(
            cudnnCTCLossDescriptor_t ctcLossDesc, cudnnDataType_t *compType)

        In 7.6.5 and later. Deprecated. Returns compType.
        """

    def cudnnGetCTCLossDescriptorEx(
            self,
            ctcLossDesc: kinds.cudnnCTCLossDescriptor_t) -> tuple[enums.cudnnDataType_t, enums.cudnnLossNormalizationMode_t, enums.cudnnNanPropagation_t]:
        """cudnnStatus_t cudnnGetCTCLossDescriptorEx(
            cudnnCTCLossDescriptor_t ctcLossDesc, cudnnDataType_t *compType,
            cudnnLossNormalizationMode_t *normMode, cudnnNanPropagation_t *gradMode)

        In 7.6.5 and later. Deprecated. Returns compType, normMode, gradMode.
        """

    def cudnnGetCTCLossDescriptor_v8(
            self,
            ctcLossDesc: kinds.cudnnCTCLossDescriptor_t) -> tuple[enums.cudnnDataType_t, enums.cudnnLossNormalizationMode_t, enums.cudnnNanPropagation_t, int]:
        """cudnnStatus_t cudnnGetCTCLossDescriptor_v8(
            cudnnCTCLossDescriptor_t ctcLossDesc, cudnnDataType_t *compType,
            cudnnLossNormalizationMode_t *normMode, cudnnNanPropagation_t *gradMode, int *maxLabelLength)

        In 8.0.5 and later. Deprecated. Returns compType, normMode, gradMode, maxLabelLength.
        """

    def cudnnGetCTCLossDescriptor_v9(
            self,
            ctcLossDesc: kinds.cudnnCTCLossDescriptor_t) -> tuple[enums.cudnnDataType_t, enums.cudnnLossNormalizationMode_t, enums.cudnnCTCGradMode_t, int]:
        """cudnnStatus_t cudnnGetCTCLossDescriptor_v9(
            cudnnCTCLossDescriptor_t ctcLossDesc, cudnnDataType_t *compType,
            cudnnLossNormalizationMode_t *normMode, cudnnCTCGradMode_t *ctcGradMode, int *maxLabelLength)

        In 9.0.0 and later. Returns compType, normMode, ctcGradMode, maxLabelLength.
        """

    def cudnnGetCTCLossWorkspaceSize(
            self, handle: kinds.cudnnHandle_t, probsDesc: kinds.cudnnTensorDescriptor_t,
            gradientsDesc: kinds.cudnnTensorDescriptor_t | None, labels: HostArray[int],
            labelLengths: HostArray[int], inputLengths: HostArray[int],
            algo: enums.cudnnCTCLossAlgo_t | PlainInt, ctcLossDesc: kinds.cudnnCTCLossDescriptor_t) -> int:
        """cudnnStatus_t cudnnGetCTCLossWorkspaceSize(
            cudnnHandle_t handle, const cudnnTensorDescriptor_t probsDesc,
            const cudnnTensorDescriptor_t gradientsDesc, const int *labels, const int *labelLengths,
            const int *inputLengths, cudnnCTCLossAlgo_t algo, cudnnCTCLossDescriptor_t ctcLossDesc,
            size_t *sizeInBytes)

        In 7.6.5 and later. Returns sizeInBytes.
        """

    def cudnnGetCTCLossWorkspaceSize_v8(
            self, handle: kinds.cudnnHandle_t, algo: enums.cudnnCTCLossAlgo_t | PlainInt,
            ctcLossDesc: kinds.cudnnCTCLossDescriptor_t, probsDesc: kinds.cudnnTensorDescriptor_t,
            gradientsDesc: kinds.cudnnTensorDescriptor_t | None) -> int:
        """cudnnStatus_t cudnnGetCTCLossWorkspaceSize_v8(
            cudnnHandle_t handle, cudnnCTCLossAlgo_t algo, cudnnCTCLossDescriptor_t ctcLossDesc,
            const cudnnTensorDescriptor_t probsDesc, const cudnnTensorDescriptor_t gradientsDesc,
            size_t *sizeInBytes)

        In 8.0.5 and later. Returns sizeInBytes.
        """

    def cudnnGetCallback(self) -> tuple[int, int, Any]:
        """cudnnStatus_t cudnnGetCallback(unsigned int *mask, void **udata, cudnnCallback_t *fptr)

        In 7.6.5 and later. Returns mask, udata, fptr.
        """

    def cudnnGetConvolution2dDescriptor(
            self,
            convDesc: kinds.cudnnConvolutionDescriptor_t) -> tuple[int, int, int, int, int, int, enums.cudnnConvolutionMode_t, enums.cudnnDataType_t]:
        """cudnnStatus_t cudnnGetConvolution2dDescriptor(
            const cudnnConvolutionDescriptor_t convDesc, int *pad_h, int *pad_w, int *u, int *v,
            int *dilation_h, int *dilation_w, cudnnConvolutionMode_t *mode, cudnnDataType_t *computeType)

        In 7.6.5 and later. Deprecated. Returns pad_h, pad_w, u, v, dilation_h, dilation_w, mode,
        computeType.
        """

    def cudnnGetConvolution2dForwardOutputDim(
            self, convDesc: kinds.cudnnConvolutionDescriptor_t,
            inputTensorDesc: kinds.cudnnTensorDescriptor_t,
            filterDesc: kinds.cudnnFilterDescriptor_t) -> tuple[int, int, int, int]:
        """cudnnStatus_t cudnnGetConvolution2dForwardOutputDim(
            const cudnnConvolutionDescriptor_t convDesc, const cudnnTensorDescriptor_t inputTensorDesc,
            const cudnnFilterDescriptor_t filterDesc, int *n, int *c, int *h, int *w)

        In 7.6.5 and later. Deprecated. Returns n, c, h, w.
        """

    def cudnnGetConvolutionBackwardDataAlgorithm(
            self, handle: kinds.cudnnHandle_t, wDesc: kinds.cudnnFilterDescriptor_t,
            dyDesc: kinds.cudnnTensorDescriptor_t, convDesc: kinds.cudnnConvolutionDescriptor_t,
            dxDesc: kinds.cudnnTensorDescriptor_t,
            preference: enums.cudnnConvolutionBwdDataPreference_t | PlainInt,
            memoryLimitInBytes: int) -> enums.cudnnConvolutionBwdDataAlgo_t:
        """cudnnStatus_t cudnnGetConvolutionBackwardDataAlgorithm(
            cudnnHandle_t handle, const cudnnFilterDescriptor_t wDesc,
            const cudnnTensorDescriptor_t dyDesc, const cudnnConvolutionDescriptor_t convDesc,
            const cudnnTensorDescriptor_t dxDesc, cudnnConvolutionBwdDataPreference_t preference,
            size_t memoryLimitInBytes, cudnnConvolutionBwdDataAlgo_t *algo)

        In 7.6.5. Returns algo.
        """

    def cudnnGetConvolutionBackwardDataAlgorithmMaxCount(self, handle: kinds.cudnnHandle_t) -> int:
        """cudnnStatus_t cudnnGetConvolutionBackwardDataAlgorithmMaxCount(cudnnHandle_t handle, int *count)

        In 7.6.5 and later. Deprecated. Returns count.
        """

    def cudnnGetConvolutionBackwardDataAlgorithm_v7(
            self, handle: kinds.cudnnHandle_t, filterDesc: kinds.cudnnFilterDescriptor_t,
            diffDesc: kinds.cudnnTensorDescriptor_t, convDesc: kinds.cudnnConvolutionDescriptor_t,
            gradDesc: kinds.cudnnTensorDescriptor_t, requestedAlgoCount: int) -> tuple[int, list[Any]]:
        """cudnnStatus_t cudnnGetConvolutionBackwardDataAlgorithm_v7(
            cudnnHandle_t handle, const cudnnFilterDescriptor_t filterDesc,
            const cudnnTensorDescriptor_t diffDesc, const cudnnConvolutionDescriptor_t convDesc,
            const cudnnTensorDescriptor_t gradDesc, const int requestedAlgoCount, int *returnedAlgoCount,
            cudnnConvolutionBwdDataAlgoPerf_t *perfResults)

        In 7.6.5 and later. Deprecated. Returns returnedAlgoCount, perfResults.
        """

    def cudnnGetConvolutionBackwardDataWorkspaceSize(
            self, handle: kinds.cudnnHandle_t, wDesc: kinds.cudnnFilterDescriptor_t,
            dyDesc: kinds.cudnnTensorDescriptor_t, convDesc: kinds.cudnnConvolutionDescriptor_t,
            dxDesc: kinds.cudnnTensorDescriptor_t,
            algo: enums.cudnnConvolutionBwdDataAlgo_t | PlainInt) -> int:
        """cudnnStatus_t cudnnGetConvolutionBackwardDataWorkspaceSize(
            cudnnHandle_t handle, const cudnnFilterDescriptor_t wDesc,
            const cudnnTensorDescriptor_t dyDesc, const cudnnConvolutionDescriptor_t convDesc,
            const cudnnTensorDescriptor_t dxDesc, cudnnConvolutionBwdDataAlgo_t algo, size_t *sizeInBytes)

        In 7.6.5 and later. Deprecated. Returns sizeInBytes.
        """

    def cudnnGetConvolutionBackwardFilterAlgorithm(
            self, handle: kinds.cudnnHandle_t, xDesc: kinds.cudnnTensorDescriptor_t,
            dyDesc: kinds.cudnnTensorDescriptor_t, convDesc: kinds.cudnnConvolutionDescriptor_t,
            dwDesc: kinds.cudnnFilterDescriptor_t,
            preference: enums.cudnnConvolutionBwdFilterPreference_t | PlainInt,
            memoryLimitInBytes: int) -> enums.cudnnConvolutionBwdFilterAlgo_t:
        """cudnnStatus_t cudnnGetConvolutionBackwardFilterAlgorithm(
            cudnnHandle_t handle, const cudnnTensorDescriptor_t xDesc,
            const cudnnTensorDescriptor_t dyDesc, const cudnnConvolutionDescriptor_t convDesc,
            const cudnnFilterDescriptor_t dwDesc, cudnnConvolutionBwdFilterPreference_t preference,
            size_t memoryLimitInBytes, cudnnConvolutionBwdFilterAlgo_t *algo)

        In 7.6.5. Returns algo.
        """

    def cudnnGetConvolutionBackwardFilterAlgorithmMaxCount(self, handle: kinds.cudnnHandle_t) -> int:
        """cudnnStatus_t cudnnGetConvolutionBackwardFilterAlgorithmMaxCount(cudnnHandle_t handle, int *count)

        In 7.6.5 and later. Deprecated. Returns count.
        """

    def cudnnGetConvolutionBackwardFilterAlgorithm_v7(
            self, handle: kinds.cudnnHandle_t, srcDesc: kinds.cudnnTensorDescriptor_t,
            diffDesc: kinds.cudnnTensorDescriptor_t, convDesc: kinds.cudnnConvolutionDescriptor_t,
            gradDesc: kinds.cudnnFilterDescriptor_t, requestedAlgoCount: int) -> tuple[int, list[Any]]:
        """cudnnStatus_t cudnnGetConvolutionBackwardFilterAlgorithm_v7(
            cudnnHandle_t handle, const cudnnTensorDescriptor_t srcDesc,
            const cudnnTensorDescriptor_t diffDesc, const cudnnConvolutionDescriptor_t convDesc,
            const cudnnFilterDescriptor_t gradDesc, const int requestedAlgoCount, int *returnedAlgoCount,
            cudnnConvolutionBwdFilterAlgoPerf_t *perfResults)

        In 7.6.5 and later. Deprecated. Returns returnedAlgoCount, perfResults.
        """

    def cudnnGetConvolutionBackwardFilterWorkspaceSize(
            self, handle: kinds.cudnnHandle_t, xDesc: kinds.cudnnTensorDescriptor_t,
            dyDesc: kinds.cudnnTensorDescriptor_t, convDesc: kinds.cudnnConvolutionDescriptor_t,
            gradDesc: kinds.cudnnFilterDescriptor_t,
            algo: enums.cudnnConvolutionBwdFilterAlgo_t | PlainInt) -> int:
        """cudnnStatus_t cudnnGetConvolutionBackwardFilterWorkspaceSize(
            cudnnHandle_t handle, const cudnnTensorDescriptor_t xDesc,
            const cudnnTensorDescriptor_t dyDesc, const cudnnConvolutionDescriptor_t convDesc,
            const cudnnFilterDescriptor_t gradDesc, cudnnConvolutionBwdFilterAlgo_t algo,
            size_t *sizeInBytes)

        In 7.6.5 and later. Deprecated. Returns sizeInBytes.
        """

    def cudnnGetConvolutionForwardAlgorithm(
            self, handle: kinds.cudnnHandle_t, xDesc: kinds.cudnnTensorDescriptor_t,
            wDesc: kinds.cudnnFilterDescriptor_t, convDesc: kinds.cudnnConvolutionDescriptor_t,
            yDesc: kinds.cudnnTensorDescriptor_t,
            preference: enums.cudnnConvolutionFwdPreference_t | PlainInt,
            memoryLimitInBytes: int) -> enums.cudnnConvolutionFwdAlgo_t:
        """cudnnStatus_t cudnnGetConvolutionForwardAlgorithm(
            cudnnHandle_t handle, const cudnnTensorDescriptor_t xDesc,
            const cudnnFilterDescriptor_t wDesc, const cudnnConvolutionDescriptor_t convDesc,
            const cudnnTensorDescriptor_t yDesc, cudnnConvolutionFwdPreference_t preference,
            size_t memoryLimitInBytes, cudnnConvolutionFwdAlgo_t *algo)

        In 7.6.5. Returns algo.
        """

    def cudnnGetConvolutionForwardAlgorithmMaxCount(self, handle: kinds.cudnnHandle_t) -> int:
        """cudnnStatus_t cudnnGetConvolutionForwardAlgorithmMaxCount(cudnnHandle_t handle, int *count)

        In 7.6.5 and later. Deprecated. Returns count.
        """

    def cudnnGetConvolutionForwardAlgorithm_v7(
            self, handle: kinds.cudnnHandle_t, srcDesc: kinds.cudnnTensorDescriptor_t,
            filterDesc: kinds.cudnnFilterDescriptor_t, convDesc: kinds.cudnnConvolutionDescriptor_t,
            destDesc: kinds.cudnnTensorDescriptor_t, requestedAlgoCount: int) -> tuple[int, list[Any]]:
        """cudnnStatus_t cudnnGetConvolutionForwardAlgorithm_v7(
            cudnnHandle_t handle, const cudnnTensorDescriptor_t srcDesc,
            const cudnnFilterDescriptor_t filterDesc, const cudnnConvolutionDescriptor_t convDesc,
            const cudnnTensorDescriptor_t destDesc, const int requestedAlgoCount, int *returnedAlgoCount,
            cudnnConvolutionFwdAlgoPerf_t *perfResults)

        In 7.6.5 and later. Deprecated. Returns returnedAlgoCount, perfResults.
        """

    def cudnnGetConvolutionForwardWorkspaceSize(
            self, handle: kinds.cudnnHandle_t, xDesc: kinds.cudnnTensorDescriptor_t,
            wDesc: kinds.cudnnFilterDescriptor_t, convDesc: kinds.cudnnConvolutionDescriptor_t,
            yDesc: kinds.cudnnTensorDescriptor_t, algo: enums.cudnnConvolutionFwdAlgo_t | PlainInt) -> int:
        """cudnnStatus_t cudnnGetConvolutionForwardWorkspaceSize(
            cudnnHandle_t handle, const cudnnTensorDescriptor_t xDesc,
            const cudnnFilterDescriptor_t wDesc, const cudnnConvolutionDescriptor_t convDesc,
            const cudnnTensorDescriptor_t yDesc, cudnnConvolutionFwdAlgo_t algo, size_t *sizeInBytes)

        In 7.6.5 and later. Deprecated. Returns sizeInBytes.
        """

    def cudnnGetConvolutionGroupCount(self, convDesc: kinds.cudnnConvolutionDescriptor_t) -> int:
        """cudnnStatus_t cudnnGetConvolutionGroupCount(
            cudnnConvolutionDescriptor_t convDesc, int *groupCount)

        In 7.6.5 and later. Deprecated. Returns groupCount.
        """

    def cudnnGetConvolutionMathType(
            self, convDesc: kinds.cudnnConvolutionDescriptor_t) -> enums.cudnnMathType_t:
        """cudnnStatus_t cudnnGetConvolutionMathType(
            cudnnConvolutionDescriptor_t convDesc, cudnnMathType_t *mathType)

        In 7.6.5 and later. Deprecated. Returns mathType.
        """

    def cudnnGetConvolutionNdDescriptor(
            self, convDesc: kinds.cudnnConvolutionDescriptor_t,
            arrayLengthRequested: int) -> tuple[int, list[int], list[int], list[int], enums.cudnnConvolutionMode_t, enums.cudnnDataType_t]:
        """cudnnStatus_t cudnnGetConvolutionNdDescriptor(
            const cudnnConvolutionDescriptor_t convDesc, int arrayLengthRequested, int *arrayLength,
            int padA[], int strideA[], int dilationA[], cudnnConvolutionMode_t *mode,
            cudnnDataType_t *computeType)

        In 7.6.5 and later. Deprecated. Returns arrayLength, padA, strideA, dilationA, mode, computeType.
        """

    def cudnnGetConvolutionNdForwardOutputDim(
            self, convDesc: kinds.cudnnConvolutionDescriptor_t,
            inputTensorDesc: kinds.cudnnTensorDescriptor_t, filterDesc: kinds.cudnnFilterDescriptor_t,
            nbDims: int) -> list[int]:
        """cudnnStatus_t cudnnGetConvolutionNdForwardOutputDim(
            const cudnnConvolutionDescriptor_t convDesc, const cudnnTensorDescriptor_t inputTensorDesc,
            const cudnnFilterDescriptor_t filterDesc, int nbDims, int tensorOuputDimA[])

        In 7.6.5 and later. Deprecated. Returns tensorOuputDimA.
        """

    def cudnnGetConvolutionReorderType(
            self, convDesc: kinds.cudnnConvolutionDescriptor_t) -> enums.cudnnReorderType_t:
        """cudnnStatus_t cudnnGetConvolutionReorderType(
            cudnnConvolutionDescriptor_t convDesc, cudnnReorderType_t *reorderType)

        In 7.6.5 and later. Deprecated. Returns reorderType.
        """

    def cudnnGetCudartVersion(self) -> int:
        """size_t cudnnGetCudartVersion(void)

        In 7.6.5 and later.
        """

    def cudnnGetDropoutDescriptor(
            self, dropoutDesc: kinds.cudnnDropoutDescriptor_t,
            handle: kinds.cudnnHandle_t) -> tuple[float, int, int]:
        """cudnnStatus_t cudnnGetDropoutDescriptor(
            cudnnDropoutDescriptor_t dropoutDesc, cudnnHandle_t handle, float *dropout, void **states,
            unsigned long long *seed)

        In 7.6.5 and later. Returns dropout, states, seed.
        """

    def cudnnGetErrorString(self, status: enums.cudnnStatus_t | PlainInt) -> str:
        """const char *cudnnGetErrorString(cudnnStatus_t status)

        In 7.6.5 and later.
        """

    def cudnnGetExecutionPlanWorkspaceSize(
            self, handle: kinds.cudnnHandle_t, executionPlan: kinds.cudnnBackendDescriptor_t,
            variantPack: kinds.cudnnBackendDescriptor_t) -> int:
        """cudnnStatus_t cudnnGetExecutionPlanWorkspaceSize(
            cudnnHandle_t handle, cudnnBackendDescriptor_t executionPlan,
            cudnnBackendDescriptor_t variantPack, size_t *workspaceSizeInBytes)

        In 9.23.0 and later. Returns workspaceSizeInBytes.
        """

    def cudnnGetFilter4dDescriptor(
            self,
            filterDesc: kinds.cudnnFilterDescriptor_t) -> tuple[enums.cudnnDataType_t, enums.cudnnTensorFormat_t, int, int, int, int]:
        """cudnnStatus_t cudnnGetFilter4dDescriptor(
            const cudnnFilterDescriptor_t filterDesc, cudnnDataType_t *dataType,
            cudnnTensorFormat_t *format, int *k, int *c, int *h, int *w)

        In 7.6.5 and later. Deprecated. Returns dataType, format, k, c, h, w.
        """

    def cudnnGetFilterNdDescriptor(
            self, filterDesc: kinds.cudnnFilterDescriptor_t,
            nbDimsRequested: int) -> tuple[enums.cudnnDataType_t, enums.cudnnTensorFormat_t, int, list[int]]:
        """cudnnStatus_t cudnnGetFilterNdDescriptor(
            const cudnnFilterDescriptor_t filterDesc, int nbDimsRequested, cudnnDataType_t *dataType,
            cudnnTensorFormat_t *format, int *nbDims, int filterDimA[])

        In 7.6.5 and later. Deprecated. Returns dataType, format, nbDims, filterDimA.
        """

    def cudnnGetFilterSizeInBytes(self, filterDesc: kinds.cudnnFilterDescriptor_t) -> int:
        """cudnnStatus_t cudnnGetFilterSizeInBytes(const cudnnFilterDescriptor_t filterDesc, size_t *size)

        In 7.6.5 and later. Deprecated. Returns size.
        """

    def cudnnGetFoldedConvBackwardDataDescriptors(
            self, handle: kinds.cudnnHandle_t, filterDesc: kinds.cudnnFilterDescriptor_t,
            diffDesc: kinds.cudnnTensorDescriptor_t, convDesc: kinds.cudnnConvolutionDescriptor_t,
            gradDesc: kinds.cudnnTensorDescriptor_t, transformFormat: enums.cudnnTensorFormat_t | PlainInt,
            foldedFilterDesc: kinds.cudnnFilterDescriptor_t, paddedDiffDesc: kinds.cudnnTensorDescriptor_t,
            foldedConvDesc: kinds.cudnnConvolutionDescriptor_t, foldedGradDesc: kinds.cudnnTensorDescriptor_t,
            filterFoldTransDesc: kinds.cudnnTensorTransformDescriptor_t,
            diffPadTransDesc: kinds.cudnnTensorTransformDescriptor_t,
            gradFoldTransDesc: kinds.cudnnTensorTransformDescriptor_t,
            gradUnfoldTransDesc: kinds.cudnnTensorTransformDescriptor_t) -> None:
        """cudnnStatus_t cudnnGetFoldedConvBackwardDataDescriptors(
            const cudnnHandle_t handle, const cudnnFilterDescriptor_t filterDesc,
            const cudnnTensorDescriptor_t diffDesc, const cudnnConvolutionDescriptor_t convDesc,
            const cudnnTensorDescriptor_t gradDesc, const cudnnTensorFormat_t transformFormat,
            cudnnFilterDescriptor_t foldedFilterDesc, cudnnTensorDescriptor_t paddedDiffDesc,
            cudnnConvolutionDescriptor_t foldedConvDesc, cudnnTensorDescriptor_t foldedGradDesc,
            cudnnTensorTransformDescriptor_t filterFoldTransDesc,
            cudnnTensorTransformDescriptor_t diffPadTransDesc,
            cudnnTensorTransformDescriptor_t gradFoldTransDesc,
            cudnnTensorTransformDescriptor_t gradUnfoldTransDesc)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnGetFusedOpsConstParamPackAttribute(
            self, constPack: kinds.cudnnFusedOpsConstParamPack_t,
            paramLabel: enums.cudnnFusedOpsConstParamLabel_t | PlainInt,
            param: Any = None) -> tuple[Any, int]:
        """cudnnStatus_t cudnnGetFusedOpsConstParamPackAttribute(
            const cudnnFusedOpsConstParamPack_t constPack, cudnnFusedOpsConstParamLabel_t paramLabel,
            void *param, int *isNULL)

        In 7.6.5 and later. Deprecated. Returns param, isNULL.
        """

    def cudnnGetFusedOpsVariantParamPackAttribute(
            self, varPack: kinds.cudnnFusedOpsVariantParamPack_t,
            paramLabel: enums.cudnnFusedOpsVariantParamLabel_t | PlainInt, ptr: Any = None) -> Any:
        """cudnnStatus_t cudnnGetFusedOpsVariantParamPackAttribute(
            const cudnnFusedOpsVariantParamPack_t varPack, cudnnFusedOpsVariantParamLabel_t paramLabel,
            void *ptr)

        In 7.6.5 and later. Deprecated. Returns ptr.
        """

    def cudnnGetLRNDescriptor(
            self, normDesc: kinds.cudnnLRNDescriptor_t) -> tuple[int, float, float, float]:
        """cudnnStatus_t cudnnGetLRNDescriptor(
            cudnnLRNDescriptor_t normDesc, unsigned int *lrnN, double *lrnAlpha, double *lrnBeta,
            double *lrnK)

        In 7.6.5 and later. Returns lrnN, lrnAlpha, lrnBeta, lrnK.
        """

    def cudnnGetLastErrorString(self, max_size: int) -> str:
        """void cudnnGetLastErrorString(char *message, size_t max_size)

        In 9.0.0 and later. Returns message.
        """

    def cudnnGetMaxDeviceVersion(self) -> int:
        """size_t cudnnGetMaxDeviceVersion(void)

        In 8.6.0 and later.
        """

    def cudnnGetMultiHeadAttnBuffers(
            self, handle: kinds.cudnnHandle_t, attnDesc: kinds.cudnnAttnDescriptor_t) -> tuple[int, int, int]:
        """cudnnStatus_t cudnnGetMultiHeadAttnBuffers(
            cudnnHandle_t handle, const cudnnAttnDescriptor_t attnDesc, size_t *weightSizeInBytes,
            size_t *workSpaceSizeInBytes, size_t *reserveSpaceSizeInBytes)

        In 7.6.5 and later. Deprecated. Returns weightSizeInBytes, workSpaceSizeInBytes,
        reserveSpaceSizeInBytes.
        """

    def cudnnGetMultiHeadAttnWeights(
            self, handle: kinds.cudnnHandle_t, attnDesc: kinds.cudnnAttnDescriptor_t,
            wKind: enums.cudnnMultiHeadAttnWeightKind_t | PlainInt, weightSizeInBytes: int,
            weights: DeviceMemory, wDesc: kinds.cudnnTensorDescriptor_t) -> int:
        """cudnnStatus_t cudnnGetMultiHeadAttnWeights(
            cudnnHandle_t handle, const cudnnAttnDescriptor_t attnDesc,
            cudnnMultiHeadAttnWeightKind_t wKind, size_t weightSizeInBytes, const void *weights,
            cudnnTensorDescriptor_t wDesc, void **wAddr)

        In 7.6.5 and later. Deprecated. Returns wAddr.
        """

    def cudnnGetNormalizationBackwardWorkspaceSize(
            self, handle: kinds.cudnnHandle_t, mode: enums.cudnnNormMode_t | PlainInt,
            normOps: enums.cudnnNormOps_t | PlainInt, algo: enums.cudnnNormAlgo_t | PlainInt,
            xDesc: kinds.cudnnTensorDescriptor_t, yDesc: kinds.cudnnTensorDescriptor_t | None,
            dyDesc: kinds.cudnnTensorDescriptor_t, dzDesc: kinds.cudnnTensorDescriptor_t | None,
            dxDesc: kinds.cudnnTensorDescriptor_t, dNormScaleBiasDesc: kinds.cudnnTensorDescriptor_t,
            activationDesc: kinds.cudnnActivationDescriptor_t | None,
            normMeanVarDesc: kinds.cudnnTensorDescriptor_t | None, groupCnt: int) -> int:
        """cudnnStatus_t cudnnGetNormalizationBackwardWorkspaceSize(
            cudnnHandle_t handle, cudnnNormMode_t mode, cudnnNormOps_t normOps, cudnnNormAlgo_t algo,
            const cudnnTensorDescriptor_t xDesc, const cudnnTensorDescriptor_t yDesc,
            const cudnnTensorDescriptor_t dyDesc, const cudnnTensorDescriptor_t dzDesc,
            const cudnnTensorDescriptor_t dxDesc, const cudnnTensorDescriptor_t dNormScaleBiasDesc,
            const cudnnActivationDescriptor_t activationDesc,
            const cudnnTensorDescriptor_t normMeanVarDesc, size_t *sizeInBytes, int groupCnt)

        In 8.0.5 and later. Deprecated. Returns sizeInBytes.
        """

    def cudnnGetNormalizationForwardTrainingWorkspaceSize(
            self, handle: kinds.cudnnHandle_t, mode: enums.cudnnNormMode_t | PlainInt,
            normOps: enums.cudnnNormOps_t | PlainInt, algo: enums.cudnnNormAlgo_t | PlainInt,
            xDesc: kinds.cudnnTensorDescriptor_t, zDesc: kinds.cudnnTensorDescriptor_t | None,
            yDesc: kinds.cudnnTensorDescriptor_t, normScaleBiasDesc: kinds.cudnnTensorDescriptor_t,
            activationDesc: kinds.cudnnActivationDescriptor_t | None,
            normMeanVarDesc: kinds.cudnnTensorDescriptor_t | None, groupCnt: int) -> int:
        """cudnnStatus_t cudnnGetNormalizationForwardTrainingWorkspaceSize(
            cudnnHandle_t handle, cudnnNormMode_t mode, cudnnNormOps_t normOps, cudnnNormAlgo_t algo,
            const cudnnTensorDescriptor_t xDesc, const cudnnTensorDescriptor_t zDesc,
            const cudnnTensorDescriptor_t yDesc, const cudnnTensorDescriptor_t normScaleBiasDesc,
            const cudnnActivationDescriptor_t activationDesc,
            const cudnnTensorDescriptor_t normMeanVarDesc, size_t *sizeInBytes, int groupCnt)

        In 8.0.5 and later. Deprecated. Returns sizeInBytes.
        """

    def cudnnGetNormalizationTrainingReserveSpaceSize(
            self, handle: kinds.cudnnHandle_t, mode: enums.cudnnNormMode_t | PlainInt,
            normOps: enums.cudnnNormOps_t | PlainInt, algo: enums.cudnnNormAlgo_t | PlainInt,
            activationDesc: kinds.cudnnActivationDescriptor_t | None, xDesc: kinds.cudnnTensorDescriptor_t,
            groupCnt: int) -> int:
        """cudnnStatus_t cudnnGetNormalizationTrainingReserveSpaceSize(
            cudnnHandle_t handle, cudnnNormMode_t mode, cudnnNormOps_t normOps, cudnnNormAlgo_t algo,
            const cudnnActivationDescriptor_t activationDesc, const cudnnTensorDescriptor_t xDesc,
            size_t *sizeInBytes, int groupCnt)

        In 8.0.5 and later. Deprecated. Returns sizeInBytes.
        """

    def cudnnGetOpTensorDescriptor(
            self,
            opTensorDesc: kinds.cudnnOpTensorDescriptor_t) -> tuple[enums.cudnnOpTensorOp_t, enums.cudnnDataType_t, enums.cudnnNanPropagation_t]:
        """cudnnStatus_t cudnnGetOpTensorDescriptor(
            const cudnnOpTensorDescriptor_t opTensorDesc, cudnnOpTensorOp_t *opTensorOp,
            cudnnDataType_t *opTensorCompType, cudnnNanPropagation_t *opTensorNanOpt)

        In 7.6.5 and later. Deprecated. Returns opTensorOp, opTensorCompType, opTensorNanOpt.
        """

    def cudnnGetPooling2dDescriptor(
            self,
            poolingDesc: kinds.cudnnPoolingDescriptor_t) -> tuple[enums.cudnnPoolingMode_t, enums.cudnnNanPropagation_t, int, int, int, int, int, int]:
        """cudnnStatus_t cudnnGetPooling2dDescriptor(
            const cudnnPoolingDescriptor_t poolingDesc, cudnnPoolingMode_t *mode,
            cudnnNanPropagation_t *maxpoolingNanOpt, int *windowHeight, int *windowWidth,
            int *verticalPadding, int *horizontalPadding, int *verticalStride, int *horizontalStride)

        In 7.6.5 and later. Deprecated. Returns mode, maxpoolingNanOpt, windowHeight, windowWidth,
        verticalPadding, horizontalPadding, verticalStride, horizontalStride.
        """

    def cudnnGetPooling2dForwardOutputDim(
            self, poolingDesc: kinds.cudnnPoolingDescriptor_t,
            inputTensorDesc: kinds.cudnnTensorDescriptor_t) -> tuple[int, int, int, int]:
        """cudnnStatus_t cudnnGetPooling2dForwardOutputDim(
            const cudnnPoolingDescriptor_t poolingDesc, const cudnnTensorDescriptor_t inputTensorDesc,
            int *n, int *c, int *h, int *w)

        In 7.6.5 and later. Deprecated. Returns n, c, h, w.
        """

    def cudnnGetPoolingNdDescriptor(
            self, poolingDesc: kinds.cudnnPoolingDescriptor_t,
            nbDimsRequested: int) -> tuple[enums.cudnnPoolingMode_t, enums.cudnnNanPropagation_t, int, list[int], list[int], list[int]]:
        """cudnnStatus_t cudnnGetPoolingNdDescriptor(
            const cudnnPoolingDescriptor_t poolingDesc, int nbDimsRequested, cudnnPoolingMode_t *mode,
            cudnnNanPropagation_t *maxpoolingNanOpt, int *nbDims, int windowDimA[], int paddingA[],
            int strideA[])

        In 7.6.5 and later. Deprecated. Returns mode, maxpoolingNanOpt, nbDims, windowDimA, paddingA,
        strideA.
        """

    def cudnnGetPoolingNdForwardOutputDim(
            self, poolingDesc: kinds.cudnnPoolingDescriptor_t, inputTensorDesc: kinds.cudnnTensorDescriptor_t,
            nbDims: int) -> list[int]:
        """cudnnStatus_t cudnnGetPoolingNdForwardOutputDim(
            const cudnnPoolingDescriptor_t poolingDesc, const cudnnTensorDescriptor_t inputTensorDesc,
            int nbDims, int outputTensorDimA[])

        In 7.6.5 and later. Deprecated. Returns outputTensorDimA.
        """

    def cudnnGetProperty(self, type: int) -> int:
        """cudnnStatus_t cudnnGetProperty(libraryPropertyType type, int *value)

        In 7.6.5 and later. Returns value.
        """

    def cudnnGetRNNBackwardDataAlgorithmMaxCount(
            self, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t) -> int:
        """cudnnStatus_t cudnnGetRNNBackwardDataAlgorithmMaxCount(
            cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc, int *count)

        In 7.6.5 to 8.9.7. Deprecated. Returns count.
        """

    def cudnnGetRNNBackwardWeightsAlgorithmMaxCount(
            self, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t) -> int:
        """cudnnStatus_t cudnnGetRNNBackwardWeightsAlgorithmMaxCount(
            cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc, int *count)

        In 7.6.5 to 8.9.7. Deprecated. Returns count.
        """

    def cudnnGetRNNBiasMode(self, rnnDesc: kinds.cudnnRNNDescriptor_t) -> enums.cudnnRNNBiasMode_t:
        """cudnnStatus_t cudnnGetRNNBiasMode(cudnnRNNDescriptor_t rnnDesc, cudnnRNNBiasMode_t *biasMode)

        In 7.6.5 to 8.9.7. Deprecated. Returns biasMode.
        """

    def cudnnGetRNNDataDescriptor(
            self, rnnDataDesc: kinds.cudnnRNNDataDescriptor_t,
            arrayLengthRequested: int) -> tuple[enums.cudnnDataType_t, enums.cudnnRNNDataLayout_t, int, int, int, list[int], float]:
        """cudnnStatus_t cudnnGetRNNDataDescriptor(
            cudnnRNNDataDescriptor_t rnnDataDesc, cudnnDataType_t *dataType, cudnnRNNDataLayout_t *layout,
            int *maxSeqLength, int *batchSize, int *vectorSize, int arrayLengthRequested,
            int seqLengthArray[], void *paddingFill)

        In 7.6.5 and later. Returns dataType, layout, maxSeqLength, batchSize, vectorSize, seqLengthArray,
        paddingFill.
        """

    def cudnnGetRNNDescriptor(
            self, handle: kinds.cudnnHandle_t,
            rnnDesc: kinds.cudnnRNNDescriptor_t) -> tuple[int, int, kinds.cudnnDropoutDescriptor_t | None, enums.cudnnRNNInputMode_t, enums.cudnnDirectionMode_t, enums.cudnnRNNMode_t, enums.cudnnRNNAlgo_t, enums.cudnnDataType_t]:
        """cudnnStatus_t cudnnGetRNNDescriptor(
            cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int *hiddenSize, int *numLayers,
            cudnnDropoutDescriptor_t *dropoutDesc, cudnnRNNInputMode_t *inputMode,
            cudnnDirectionMode_t *direction, cudnnRNNMode_t *mode, cudnnRNNAlgo_t *algo,
            cudnnDataType_t *mathPrec)

        In 7.6.5. Returns hiddenSize, numLayers, dropoutDesc, inputMode, direction, mode, algo, mathPrec.
        """

    def cudnnGetRNNDescriptor_v6(
            self, handle: kinds.cudnnHandle_t,
            rnnDesc: kinds.cudnnRNNDescriptor_t) -> tuple[int, int, kinds.cudnnDropoutDescriptor_t | None, enums.cudnnRNNInputMode_t, enums.cudnnDirectionMode_t, enums.cudnnRNNMode_t, enums.cudnnRNNAlgo_t, enums.cudnnDataType_t]:
        """cudnnStatus_t cudnnGetRNNDescriptor_v6(
            cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int *hiddenSize, int *numLayers,
            cudnnDropoutDescriptor_t *dropoutDesc, cudnnRNNInputMode_t *inputMode,
            cudnnDirectionMode_t *direction, cudnnRNNMode_t *cellMode, cudnnRNNAlgo_t *algo,
            cudnnDataType_t *mathPrec)

        In 8.0.5 to 8.9.7. Deprecated. Returns hiddenSize, numLayers, dropoutDesc, inputMode, direction,
        cellMode, algo, mathPrec.
        """

    def cudnnGetRNNDescriptor_v8(
            self,
            rnnDesc: kinds.cudnnRNNDescriptor_t) -> tuple[enums.cudnnRNNAlgo_t, enums.cudnnRNNMode_t, enums.cudnnRNNBiasMode_t, enums.cudnnDirectionMode_t, enums.cudnnRNNInputMode_t, enums.cudnnDataType_t, enums.cudnnDataType_t, enums.cudnnMathType_t, int, int, int, int, kinds.cudnnDropoutDescriptor_t | None, int]:
        """cudnnStatus_t cudnnGetRNNDescriptor_v8(
            cudnnRNNDescriptor_t rnnDesc, cudnnRNNAlgo_t *algo, cudnnRNNMode_t *cellMode,
            cudnnRNNBiasMode_t *biasMode, cudnnDirectionMode_t *dirMode, cudnnRNNInputMode_t *inputMode,
            cudnnDataType_t *dataType, cudnnDataType_t *mathPrec, cudnnMathType_t *mathType,
            int32_t *inputSize, int32_t *hiddenSize, int32_t *projSize, int32_t *numLayers,
            cudnnDropoutDescriptor_t *dropoutDesc, uint32_t *auxFlags)

        In 8.0.5 and later. Returns algo, cellMode, biasMode, dirMode, inputMode, dataType, mathPrec,
        mathType, inputSize, hiddenSize, projSize, numLayers, dropoutDesc, auxFlags.
        """

    def cudnnGetRNNForwardInferenceAlgorithmMaxCount(
            self, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t) -> int:
        """cudnnStatus_t cudnnGetRNNForwardInferenceAlgorithmMaxCount(
            cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc, int *count)

        In 7.6.5 to 8.9.7. Deprecated. Returns count.
        """

    def cudnnGetRNNForwardTrainingAlgorithmMaxCount(
            self, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t) -> int:
        """cudnnStatus_t cudnnGetRNNForwardTrainingAlgorithmMaxCount(
            cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc, int *count)

        In 7.6.5 to 8.9.7. Deprecated. Returns count.
        """

    def cudnnGetRNNLinLayerBiasParams(
            self, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t, pseudoLayer: int,
            xDesc: kinds.cudnnTensorDescriptor_t, wDesc: kinds.cudnnFilterDescriptor_t, w: DeviceMemory,
            linLayerID: int, linLayerBiasDesc: kinds.cudnnFilterDescriptor_t) -> int:
        """cudnnStatus_t cudnnGetRNNLinLayerBiasParams(
            cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc, const int pseudoLayer,
            const cudnnTensorDescriptor_t xDesc, const cudnnFilterDescriptor_t wDesc, const void *w,
            const int linLayerID, cudnnFilterDescriptor_t linLayerBiasDesc, void **linLayerBias)

        In 7.6.5 to 8.9.7. Deprecated. Returns linLayerBias.
        """

    def cudnnGetRNNLinLayerMatrixParams(
            self, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t, pseudoLayer: int,
            xDesc: kinds.cudnnTensorDescriptor_t, wDesc: kinds.cudnnFilterDescriptor_t, w: DeviceMemory,
            linLayerID: int, linLayerMatDesc: kinds.cudnnFilterDescriptor_t) -> int:
        """cudnnStatus_t cudnnGetRNNLinLayerMatrixParams(
            cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc, const int pseudoLayer,
            const cudnnTensorDescriptor_t xDesc, const cudnnFilterDescriptor_t wDesc, const void *w,
            const int linLayerID, cudnnFilterDescriptor_t linLayerMatDesc, void **linLayerMat)

        In 7.6.5 to 8.9.7. Deprecated. Returns linLayerMat.
        """

    def cudnnGetRNNMatrixMathType(self, rnnDesc: kinds.cudnnRNNDescriptor_t) -> enums.cudnnMathType_t:
        """cudnnStatus_t cudnnGetRNNMatrixMathType(cudnnRNNDescriptor_t rnnDesc, cudnnMathType_t *mType)

        In 7.6.5 to 8.9.7. Deprecated. Returns mType.
        """

    def cudnnGetRNNPaddingMode(self, rnnDesc: kinds.cudnnRNNDescriptor_t) -> int:
        """cudnnStatus_t cudnnGetRNNPaddingMode(cudnnRNNDescriptor_t rnnDesc, unsigned int *paddingMode)

        In 7.6.5 to 8.9.7. Deprecated. Returns paddingMode.
        """

    def cudnnGetRNNParamsSize(
            self, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t,
            xDesc: kinds.cudnnTensorDescriptor_t, dataType: enums.cudnnDataType_t | PlainInt) -> int:
        """cudnnStatus_t cudnnGetRNNParamsSize(
            cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc, const cudnnTensorDescriptor_t xDesc,
            size_t *sizeInBytes, cudnnDataType_t dataType)

        In 7.6.5 to 8.9.7. Deprecated. Returns sizeInBytes.
        """

    def cudnnGetRNNProjectionLayers(
            self, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t) -> tuple[int, int]:
        """cudnnStatus_t cudnnGetRNNProjectionLayers(
            cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc, int *recProjSize, int *outProjSize)

        In 7.6.5 to 8.9.7. Deprecated. Returns recProjSize, outProjSize.
        """

    def cudnnGetRNNTempSpaceSizes(
            self, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t,
            fwdMode: enums.cudnnForwardMode_t | PlainInt,
            xDesc: kinds.cudnnRNNDataDescriptor_t) -> tuple[int, int]:
        """cudnnStatus_t cudnnGetRNNTempSpaceSizes(
            cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, cudnnForwardMode_t fwdMode,
            cudnnRNNDataDescriptor_t xDesc, size_t *workSpaceSize, size_t *reserveSpaceSize)

        In 8.0.5 and later. Returns workSpaceSize, reserveSpaceSize.
        """

    def cudnnGetRNNTrainingReserveSize(
            self, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t, seqLength: int,
            xDesc: Sequence[kinds.cudnnTensorDescriptor_t]) -> int:
        """cudnnStatus_t cudnnGetRNNTrainingReserveSize(
            cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc, const int seqLength,
            const cudnnTensorDescriptor_t *xDesc, size_t *sizeInBytes)

        In 7.6.5 to 8.9.7. Deprecated. Returns sizeInBytes.
        """

    def cudnnGetRNNWeightParams(
            self, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t, pseudoLayer: int,
            weightSpaceSize: int, weightSpace: DeviceMemory, linLayerID: int,
            mDesc: kinds.cudnnTensorDescriptor_t | None,
            bDesc: kinds.cudnnTensorDescriptor_t | None) -> tuple[int, int]:
        """cudnnStatus_t cudnnGetRNNWeightParams(
            cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int32_t pseudoLayer,
            size_t weightSpaceSize, const void *weightSpace, int32_t linLayerID,
            cudnnTensorDescriptor_t mDesc, void **mAddr, cudnnTensorDescriptor_t bDesc, void **bAddr)

        In 8.0.5 and later. Returns mAddr, bAddr.
        """

    def cudnnGetRNNWeightSpaceSize(
            self, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t) -> int:
        """cudnnStatus_t cudnnGetRNNWeightSpaceSize(
            cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, size_t *weightSpaceSize)

        In 8.0.5 and later. Returns weightSpaceSize.
        """

    def cudnnGetRNNWorkspaceSize(
            self, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t, seqLength: int,
            xDesc: Sequence[kinds.cudnnTensorDescriptor_t]) -> int:
        """cudnnStatus_t cudnnGetRNNWorkspaceSize(
            cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc, const int seqLength,
            const cudnnTensorDescriptor_t *xDesc, size_t *sizeInBytes)

        In 7.6.5 to 8.9.7. Deprecated. Returns sizeInBytes.
        """

    def cudnnGetReduceTensorDescriptor(
            self,
            reduceTensorDesc: kinds.cudnnReduceTensorDescriptor_t) -> tuple[enums.cudnnReduceTensorOp_t, enums.cudnnDataType_t, enums.cudnnNanPropagation_t, enums.cudnnReduceTensorIndices_t, enums.cudnnIndicesType_t]:
        """cudnnStatus_t cudnnGetReduceTensorDescriptor(
            const cudnnReduceTensorDescriptor_t reduceTensorDesc, cudnnReduceTensorOp_t *reduceTensorOp,
            cudnnDataType_t *reduceTensorCompType, cudnnNanPropagation_t *reduceTensorNanOpt,
            cudnnReduceTensorIndices_t *reduceTensorIndices, cudnnIndicesType_t *reduceTensorIndicesType)

        In 7.6.5 and later. Deprecated. Returns reduceTensorOp, reduceTensorCompType, reduceTensorNanOpt,
        reduceTensorIndices, reduceTensorIndicesType.
        """

    def cudnnGetReductionIndicesSize(
            self, handle: kinds.cudnnHandle_t, reduceTensorDesc: kinds.cudnnReduceTensorDescriptor_t,
            aDesc: kinds.cudnnTensorDescriptor_t, cDesc: kinds.cudnnTensorDescriptor_t) -> int:
        """cudnnStatus_t cudnnGetReductionIndicesSize(
            cudnnHandle_t handle, const cudnnReduceTensorDescriptor_t reduceTensorDesc,
            const cudnnTensorDescriptor_t aDesc, const cudnnTensorDescriptor_t cDesc, size_t *sizeInBytes)

        In 7.6.5 and later. Deprecated. Returns sizeInBytes.
        """

    def cudnnGetReductionWorkspaceSize(
            self, handle: kinds.cudnnHandle_t, reduceTensorDesc: kinds.cudnnReduceTensorDescriptor_t,
            aDesc: kinds.cudnnTensorDescriptor_t, cDesc: kinds.cudnnTensorDescriptor_t) -> int:
        """cudnnStatus_t cudnnGetReductionWorkspaceSize(
            cudnnHandle_t handle, const cudnnReduceTensorDescriptor_t reduceTensorDesc,
            const cudnnTensorDescriptor_t aDesc, const cudnnTensorDescriptor_t cDesc, size_t *sizeInBytes)

        In 7.6.5 and later. Deprecated. Returns sizeInBytes.
        """

    def cudnnGetSeqDataDescriptor(
            self, seqDataDesc: kinds.cudnnSeqDataDescriptor_t, nbDimsRequested: int,
            seqLengthSizeRequested: int) -> tuple[enums.cudnnDataType_t, int, list[int], list[enums.cudnnSeqDataAxis_t], int, list[int], float]:
        """cudnnStatus_t cudnnGetSeqDataDescriptor(
            const cudnnSeqDataDescriptor_t seqDataDesc, cudnnDataType_t *dataType, int *nbDims,
            int nbDimsRequested, int dimA[], cudnnSeqDataAxis_t axes[], size_t *seqLengthArraySize,
            size_t seqLengthSizeRequested, int seqLengthArray[], void *paddingFill)

        In 7.6.5 and later. Deprecated. Returns dataType, nbDims, dimA, axes, seqLengthArraySize,
        seqLengthArray, paddingFill.
        """

    def cudnnGetStream(self, handle: kinds.cudnnHandle_t) -> int:
        """cudnnStatus_t cudnnGetStream(cudnnHandle_t handle, cudaStream_t *streamId)

        In 7.6.5 and later. Returns streamId.
        """

    def cudnnGetTensor4dDescriptor(
            self,
            tensorDesc: kinds.cudnnTensorDescriptor_t) -> tuple[enums.cudnnDataType_t, int, int, int, int, int, int, int, int]:
        """cudnnStatus_t cudnnGetTensor4dDescriptor(
            const cudnnTensorDescriptor_t tensorDesc, cudnnDataType_t *dataType, int *n, int *c, int *h,
            int *w, int *nStride, int *cStride, int *hStride, int *wStride)

        In 7.6.5 and later. Returns dataType, n, c, h, w, nStride, cStride, hStride, wStride.
        """

    def cudnnGetTensorNdDescriptor(
            self, tensorDesc: kinds.cudnnTensorDescriptor_t,
            nbDimsRequested: int) -> tuple[enums.cudnnDataType_t, int, list[int], list[int]]:
        """cudnnStatus_t cudnnGetTensorNdDescriptor(
            const cudnnTensorDescriptor_t tensorDesc, int nbDimsRequested, cudnnDataType_t *dataType,
            int *nbDims, int dimA[], int strideA[])

        In 7.6.5 and later. Returns dataType, nbDims, dimA, strideA.
        """

    def cudnnGetTensorSizeInBytes(self, tensorDesc: kinds.cudnnTensorDescriptor_t) -> int:
        """cudnnStatus_t cudnnGetTensorSizeInBytes(const cudnnTensorDescriptor_t tensorDesc, size_t *size)

        In 7.6.5 and later. Returns size.
        """

    def cudnnGetTensorTransformDescriptor(
            self, transformDesc: kinds.cudnnTensorTransformDescriptor_t,
            nbDimsRequested: int) -> tuple[enums.cudnnTensorFormat_t, list[int], list[int], list[int], enums.cudnnFoldingDirection_t]:
        """cudnnStatus_t cudnnGetTensorTransformDescriptor(
            cudnnTensorTransformDescriptor_t transformDesc, uint32_t nbDimsRequested,
            cudnnTensorFormat_t *destFormat, int32_t padBeforeA[], int32_t padAfterA[], uint32_t foldA[],
            cudnnFoldingDirection_t *direction)

        In 7.6.5 and later. Deprecated. Returns destFormat, padBeforeA, padAfterA, foldA, direction.
        """

    def cudnnGetVersion(self) -> int:
        """size_t cudnnGetVersion(void)

        In 7.6.5 and later.
        """

    def cudnnGnnAggHgBasisPostBackward(
            self, stream: CudaHandle, graph: Struct, edgeTypes: DeviceMemory, nEdgeTypes: int,
            gradOutput: DeviceMemory, srcFeatures: DeviceMemory, weightsComb: DeviceMemory,
            gradSrcFeatures: DeviceMemory, gradWeights: DeviceMemory, dim: int, nBases: int, concatOwn: int,
            normByEdgeType: int) -> None:
        """cudnnStatus_t cudnnGnnAggHgBasisPostBackward(
            cudaStream_t stream, const cudnnGnnCscGraph_t *graph, const int32_t *edgeTypes,
            int nEdgeTypes, const float *gradOutput, const float *srcFeatures, const float *weightsComb,
            float *gradSrcFeatures, float *gradWeights, int dim, int nBases, int concatOwn,
            int normByEdgeType)

        In 9.29.0 and later.
        """

    def cudnnGnnAggHgBasisPostForward(
            self, stream: CudaHandle, graph: Struct, edgeTypes: DeviceMemory, nEdgeTypes: int,
            srcFeatures: DeviceMemory, weightsComb: DeviceMemory, output: DeviceMemory, dim: int, nBases: int,
            concatOwn: int, normByEdgeType: int) -> None:
        """cudnnStatus_t cudnnGnnAggHgBasisPostForward(
            cudaStream_t stream, const cudnnGnnCscGraph_t *graph, const int32_t *edgeTypes,
            int nEdgeTypes, const float *srcFeatures, const float *weightsComb, float *output, int dim,
            int nBases, int concatOwn, int normByEdgeType)

        In 9.29.0 and later.
        """

    def cudnnGnnAggSimpleBackward(
            self, stream: CudaHandle, graph: Struct, gradOutput: DeviceMemory, outPositions: DeviceMemory,
            gradNodeFeatures: DeviceMemory, gradEdgeFeatures: DeviceMemory, gradConcatFeatures: DeviceMemory,
            nodeFeatDim: int, edgeFeatDim: int, concatFeatDim: int,
            dataType: enums.cudnnDataType_t | PlainInt, aggOp: enums.cudnnGnnAggOp_t | PlainInt) -> None:
        """cudnnStatus_t cudnnGnnAggSimpleBackward(
            cudaStream_t stream, const cudnnGnnCscGraph_t *graph, const void *gradOutput,
            const void *outPositions, void *gradNodeFeatures, void *gradEdgeFeatures,
            void *gradConcatFeatures, int nodeFeatDim, int edgeFeatDim, int concatFeatDim,
            cudnnDataType_t dataType, cudnnGnnAggOp_t aggOp)

        In 9.26.0 and later.
        """

    def cudnnGnnAggSimpleForward(
            self, stream: CudaHandle, graph: Struct, nodeFeatures: DeviceMemory, edgeFeatures: DeviceMemory,
            concatFeatures: DeviceMemory, output: DeviceMemory, outPositions: DeviceMemory, nodeFeatDim: int,
            edgeFeatDim: int, concatFeatDim: int, dataType: enums.cudnnDataType_t | PlainInt,
            aggOp: enums.cudnnGnnAggOp_t | PlainInt) -> None:
        """cudnnStatus_t cudnnGnnAggSimpleForward(
            cudaStream_t stream, const cudnnGnnCscGraph_t *graph, const void *nodeFeatures,
            const void *edgeFeatures, const void *concatFeatures, void *output, void *outPositions,
            int nodeFeatDim, int edgeFeatDim, int concatFeatDim, cudnnDataType_t dataType,
            cudnnGnnAggOp_t aggOp)

        In 9.26.0 and later.
        """

    def cudnnGnnMhaGatBackward(
            self, stream: CudaHandle, graph: Struct, gradOut: DeviceMemory, srcFeatures: DeviceMemory,
            dstFeatures: DeviceMemory, edgeFeatures: DeviceMemory, attnWeights: DeviceMemory,
            smScores: DeviceMemory, dropoutMask: DeviceMemory, gradAttention: DeviceMemory,
            gradSrcFeatures: DeviceMemory, gradDstFeatures: DeviceMemory, gradEdgeFeatures: DeviceMemory,
            gradWeights: DeviceMemory, gradSmScores: DeviceMemory, gradWspaceFeat: DeviceMemory,
            gradWspaceWeights: DeviceMemory, dimNode: int, dimEdge: int, params: Struct,
            dataType: enums.cudnnDataType_t | PlainInt, gradDataType: enums.cudnnDataType_t | PlainInt,
            gradWeightType: enums.cudnnDataType_t | PlainInt) -> None:
        """cudnnStatus_t cudnnGnnMhaGatBackward(
            cudaStream_t stream, const cudnnGnnCscGraph_t *graph, const void *gradOut,
            const void *srcFeatures, const void *dstFeatures, const void *edgeFeatures,
            const void *attnWeights, const void *smScores, const float *dropoutMask,
            const float *gradAttention, void *gradSrcFeatures, void *gradDstFeatures,
            void *gradEdgeFeatures, void *gradWeights, void *gradSmScores, void *gradWspaceFeat,
            void *gradWspaceWeights, int dimNode, int dimEdge, const cudnnGnnMhaParams_t *params,
            cudnnDataType_t dataType, cudnnDataType_t gradDataType, cudnnDataType_t gradWeightType)

        In 9.28.0 and later.
        """

    def cudnnGnnMhaGatForward(
            self, stream: CudaHandle, graph: Struct, srcFeatures: DeviceMemory, dstFeatures: DeviceMemory,
            edgeFeatures: DeviceMemory, attnWeights: DeviceMemory, dropoutMask: DeviceMemory,
            output: DeviceMemory, smScores: DeviceMemory, dimNode: int, dimEdge: int, params: Struct,
            dataType: enums.cudnnDataType_t | PlainInt) -> None:
        """cudnnStatus_t cudnnGnnMhaGatForward(
            cudaStream_t stream, const cudnnGnnCscGraph_t *graph, const void *srcFeatures,
            const void *dstFeatures, const void *edgeFeatures, const void *attnWeights,
            const float *dropoutMask, void *output, void *smScores, int dimNode, int dimEdge,
            const cudnnGnnMhaParams_t *params, cudnnDataType_t dataType)

        In 9.28.0 and later.
        """

    def cudnnGnnMhaGatV2Backward(
            self, stream: CudaHandle, graph: Struct, gradOut: DeviceMemory, srcFeatures: DeviceMemory,
            dstFeatures: DeviceMemory, edgeFeatures: DeviceMemory, attnWeights: DeviceMemory,
            smScores: DeviceMemory, actScores: DeviceMemory, dropoutMask: DeviceMemory,
            gradAttention: DeviceMemory, gradSrcFeatures: DeviceMemory, gradDstFeatures: DeviceMemory,
            gradEdgeFeatures: DeviceMemory, gradWeights: DeviceMemory, gradSmScores: DeviceMemory,
            gradWspaceFeat: DeviceMemory, gradWspaceWeights: DeviceMemory, dimNode: int, params: Struct,
            dataType: enums.cudnnDataType_t | PlainInt, gradType: enums.cudnnDataType_t | PlainInt) -> None:
        """cudnnStatus_t cudnnGnnMhaGatV2Backward(
            cudaStream_t stream, const cudnnGnnCscGraph_t *graph, const void *gradOut,
            const void *srcFeatures, const void *dstFeatures, const void *edgeFeatures,
            const void *attnWeights, const void *smScores, const void *actScores,
            const float *dropoutMask, const float *gradAttention, void *gradSrcFeatures,
            void *gradDstFeatures, void *gradEdgeFeatures, void *gradWeights, void *gradSmScores,
            void *gradWspaceFeat, void *gradWspaceWeights, int dimNode, const cudnnGnnMhaParams_t *params,
            cudnnDataType_t dataType, cudnnDataType_t gradType)

        In 9.28.0 and later.
        """

    def cudnnGnnMhaGatV2Forward(
            self, stream: CudaHandle, graph: Struct, srcFeatures: DeviceMemory, dstFeatures: DeviceMemory,
            edgeFeatures: DeviceMemory, attnWeights: DeviceMemory, dropoutMask: DeviceMemory,
            output: DeviceMemory, smScores: DeviceMemory, actScores: DeviceMemory, dimNode: int,
            params: Struct, dataType: enums.cudnnDataType_t | PlainInt) -> None:
        """cudnnStatus_t cudnnGnnMhaGatV2Forward(
            cudaStream_t stream, const cudnnGnnCscGraph_t *graph, const void *srcFeatures,
            const void *dstFeatures, const void *edgeFeatures, const void *attnWeights,
            const float *dropoutMask, void *output, void *smScores, void *actScores, int dimNode,
            const cudnnGnnMhaParams_t *params, cudnnDataType_t dataType)

        In 9.28.0 and later.
        """

    def cudnnGnnMhaSimpleBackward(
            self, stream: CudaHandle, graph: Struct, gradOutput: DeviceMemory, keyFeatures: DeviceMemory,
            queryFeatures: DeviceMemory, valueFeatures: DeviceMemory, edgeFeatures: DeviceMemory,
            scoreWeight: DeviceMemory, smScores: DeviceMemory, dropoutMask: DeviceMemory,
            gradAttention: DeviceMemory, gradKeyFeatures: DeviceMemory, gradQueryFeatures: DeviceMemory,
            gradValueFeatures: DeviceMemory, gradEdgeFeatures: DeviceMemory, gradWorkspace: DeviceMemory,
            gradSmScores: DeviceMemory, gradScoreBias: DeviceMemory, gradScoreWeight: DeviceMemory,
            dimNode: int, normByDim: int, params: Struct, dataType: enums.cudnnDataType_t | PlainInt,
            gradType: enums.cudnnDataType_t | PlainInt) -> None:
        """cudnnStatus_t cudnnGnnMhaSimpleBackward(
            cudaStream_t stream, const cudnnGnnCscGraph_t *graph, const void *gradOutput,
            const void *keyFeatures, const void *queryFeatures, const void *valueFeatures,
            const void *edgeFeatures, const float *scoreWeight, const void *smScores,
            const float *dropoutMask, const float *gradAttention, void *gradKeyFeatures,
            void *gradQueryFeatures, void *gradValueFeatures, void *gradEdgeFeatures, void *gradWorkspace,
            void *gradSmScores, void *gradScoreBias, void *gradScoreWeight, int dimNode, int normByDim,
            const cudnnGnnMhaParams_t *params, cudnnDataType_t dataType, cudnnDataType_t gradType)

        In 9.29.0 and later.
        """

    def cudnnGnnMhaSimpleForward(
            self, stream: CudaHandle, graph: Struct, keyFeatures: DeviceMemory, queryFeatures: DeviceMemory,
            valueFeatures: DeviceMemory, edgeFeatures: DeviceMemory, scoreBias: DeviceMemory,
            scoreWeight: DeviceMemory, dropoutMask: DeviceMemory, output: DeviceMemory,
            smScores: DeviceMemory, dimNode: int, normByDim: int, params: Struct,
            dataType: enums.cudnnDataType_t | PlainInt) -> None:
        """cudnnStatus_t cudnnGnnMhaSimpleForward(
            cudaStream_t stream, const cudnnGnnCscGraph_t *graph, const void *keyFeatures,
            const void *queryFeatures, const void *valueFeatures, const void *edgeFeatures,
            const float *scoreBias, const float *scoreWeight, const float *dropoutMask, void *output,
            void *smScores, int dimNode, int normByDim, const cudnnGnnMhaParams_t *params,
            cudnnDataType_t dataType)

        In 9.29.0 and later.
        """

    def cudnnGraphVersionCheck(self) -> None:
        """cudnnStatus_t cudnnGraphVersionCheck(void)

        In 9.0.0 and later.
        """

    def cudnnIm2Col(
            self, handle: kinds.cudnnHandle_t, xDesc: kinds.cudnnTensorDescriptor_t, x: DeviceMemory,
            wDesc: kinds.cudnnFilterDescriptor_t, convDesc: kinds.cudnnConvolutionDescriptor_t,
            colBuffer: DeviceMemory) -> None:
        """cudnnStatus_t cudnnIm2Col(
            cudnnHandle_t handle, const cudnnTensorDescriptor_t xDesc, const void *x,
            const cudnnFilterDescriptor_t wDesc, const cudnnConvolutionDescriptor_t convDesc,
            void *colBuffer)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnInitTransformDest(
            self, transformDesc: kinds.cudnnTensorTransformDescriptor_t,
            srcDesc: kinds.cudnnTensorDescriptor_t, destDesc: kinds.cudnnTensorDescriptor_t) -> int:
        """cudnnStatus_t cudnnInitTransformDest(
            const cudnnTensorTransformDescriptor_t transformDesc, const cudnnTensorDescriptor_t srcDesc,
            cudnnTensorDescriptor_t destDesc, size_t *destSizeInBytes)

        In 7.6.5 and later. Deprecated. Returns destSizeInBytes.
        """

    def cudnnLRNCrossChannelBackward(
            self, handle: kinds.cudnnHandle_t, normDesc: kinds.cudnnLRNDescriptor_t,
            lrnMode: enums.cudnnLRNMode_t | PlainInt, alpha: float, yDesc: kinds.cudnnTensorDescriptor_t,
            y: DeviceMemory, dyDesc: kinds.cudnnTensorDescriptor_t, dy: DeviceMemory,
            xDesc: kinds.cudnnTensorDescriptor_t, x: DeviceMemory, beta: float,
            dxDesc: kinds.cudnnTensorDescriptor_t, dx: DeviceMemory) -> None:
        """cudnnStatus_t cudnnLRNCrossChannelBackward(
            cudnnHandle_t handle, cudnnLRNDescriptor_t normDesc, cudnnLRNMode_t lrnMode,
            const void *alpha, const cudnnTensorDescriptor_t yDesc, const void *y,
            const cudnnTensorDescriptor_t dyDesc, const void *dy, const cudnnTensorDescriptor_t xDesc,
            const void *x, const void *beta, const cudnnTensorDescriptor_t dxDesc, void *dx)

        In 7.6.5 and later.
        """

    def cudnnLRNCrossChannelForward(
            self, handle: kinds.cudnnHandle_t, normDesc: kinds.cudnnLRNDescriptor_t,
            lrnMode: enums.cudnnLRNMode_t | PlainInt, alpha: float, xDesc: kinds.cudnnTensorDescriptor_t,
            x: DeviceMemory, beta: float, yDesc: kinds.cudnnTensorDescriptor_t, y: DeviceMemory) -> None:
        """cudnnStatus_t cudnnLRNCrossChannelForward(
            cudnnHandle_t handle, cudnnLRNDescriptor_t normDesc, cudnnLRNMode_t lrnMode,
            const void *alpha, const cudnnTensorDescriptor_t xDesc, const void *x, const void *beta,
            const cudnnTensorDescriptor_t yDesc, void *y)

        In 7.6.5 and later.
        """

    def cudnnLongFFTCausalConv1dBackward(
            self, stream: CudaHandle, dy: DeviceMemory, dx: DeviceMemory, dweight: DeviceMemory, batch: int,
            dim: int, seqLen: int, kernelSize: int, dataType: enums.cudnnDataType_t | PlainInt,
            workspace: DeviceMemory, workspaceSizeInBytes: int, reserveSpace: DeviceMemory,
            reserveSpaceSizeInBytes: int) -> None:
        """cudnnStatus_t cudnnLongFFTCausalConv1dBackward(
            cudaStream_t stream, const void *dy, void *dx, void *dweight, int batch, int dim, int seqLen,
            int kernelSize, cudnnDataType_t dataType, void *workspace, size_t workspaceSizeInBytes,
            void *reserveSpace, size_t reserveSpaceSizeInBytes)

        In 9.26.0 and later.
        """

    def cudnnLongFFTCausalConv1dForward(
            self, stream: CudaHandle, x: DeviceMemory, weight: DeviceMemory, y: DeviceMemory, batch: int,
            dim: int, seqLen: int, kernelSize: int, dataType: enums.cudnnDataType_t | PlainInt,
            workspace: DeviceMemory, workspaceSizeInBytes: int, reserveSpace: DeviceMemory,
            reserveSpaceSizeInBytes: int) -> None:
        """cudnnStatus_t cudnnLongFFTCausalConv1dForward(
            cudaStream_t stream, const void *x, const void *weight, void *y, int batch, int dim,
            int seqLen, int kernelSize, cudnnDataType_t dataType, void *workspace,
            size_t workspaceSizeInBytes, void *reserveSpace, size_t reserveSpaceSizeInBytes)

        In 9.26.0 and later.
        """

    def cudnnLongFFTCausalConv1dGetBufferSizes(
            self, batch: int, dim: int, seqLen: int, kernelSize: int,
            dataType: enums.cudnnDataType_t | PlainInt) -> tuple[int, int]:
        """cudnnStatus_t cudnnLongFFTCausalConv1dGetBufferSizes(
            int batch, int dim, int seqLen, int kernelSize, cudnnDataType_t dataType,
            size_t *workspaceSizeInBytes, size_t *reserveSpaceSizeInBytes)

        In 9.26.0 and later. Returns workspaceSizeInBytes, reserveSpaceSizeInBytes.
        """

    def cudnnMakeFusedOpsPlan(
            self, handle: kinds.cudnnHandle_t, plan: kinds.cudnnFusedOpsPlan_t,
            constPack: kinds.cudnnFusedOpsConstParamPack_t) -> int:
        """cudnnStatus_t cudnnMakeFusedOpsPlan(
            cudnnHandle_t handle, cudnnFusedOpsPlan_t plan, const cudnnFusedOpsConstParamPack_t constPack,
            size_t *workspaceSizeInBytes)

        In 7.6.5 and later. Deprecated. Returns workspaceSizeInBytes.
        """

    def cudnnMultiHeadAttnBackwardData(
            self, handle: kinds.cudnnHandle_t, attnDesc: kinds.cudnnAttnDescriptor_t,
            loWinIdx: HostArray[int], hiWinIdx: HostArray[int], devSeqLengthsDQDO: DeviceMemory,
            devSeqLengthsDKDV: DeviceMemory, doDesc: kinds.cudnnSeqDataDescriptor_t, dout: DeviceMemory,
            dqDesc: kinds.cudnnSeqDataDescriptor_t, dqueries: DeviceMemory, queries: DeviceMemory,
            dkDesc: kinds.cudnnSeqDataDescriptor_t, dkeys: DeviceMemory, keys: DeviceMemory,
            dvDesc: kinds.cudnnSeqDataDescriptor_t, dvalues: DeviceMemory, values: DeviceMemory,
            weightSizeInBytes: int, weights: DeviceMemory, workSpaceSizeInBytes: int, workSpace: DeviceMemory,
            reserveSpaceSizeInBytes: int, reserveSpace: DeviceMemory) -> None:
        """cudnnStatus_t cudnnMultiHeadAttnBackwardData(
            cudnnHandle_t handle, const cudnnAttnDescriptor_t attnDesc, const int loWinIdx[],
            const int hiWinIdx[], const int devSeqLengthsDQDO[], const int devSeqLengthsDKDV[],
            const cudnnSeqDataDescriptor_t doDesc, const void *dout,
            const cudnnSeqDataDescriptor_t dqDesc, void *dqueries, const void *queries,
            const cudnnSeqDataDescriptor_t dkDesc, void *dkeys, const void *keys,
            const cudnnSeqDataDescriptor_t dvDesc, void *dvalues, const void *values,
            size_t weightSizeInBytes, const void *weights, size_t workSpaceSizeInBytes, void *workSpace,
            size_t reserveSpaceSizeInBytes, void *reserveSpace)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnMultiHeadAttnBackwardWeights(
            self, handle: kinds.cudnnHandle_t, attnDesc: kinds.cudnnAttnDescriptor_t,
            addGrad: enums.cudnnWgradMode_t | PlainInt, qDesc: kinds.cudnnSeqDataDescriptor_t,
            queries: DeviceMemory, kDesc: kinds.cudnnSeqDataDescriptor_t, keys: DeviceMemory,
            vDesc: kinds.cudnnSeqDataDescriptor_t, values: DeviceMemory,
            doDesc: kinds.cudnnSeqDataDescriptor_t, dout: DeviceMemory, weightSizeInBytes: int,
            weights: DeviceMemory, dweights: DeviceMemory, workSpaceSizeInBytes: int, workSpace: DeviceMemory,
            reserveSpaceSizeInBytes: int, reserveSpace: DeviceMemory) -> None:
        """cudnnStatus_t cudnnMultiHeadAttnBackwardWeights(
            cudnnHandle_t handle, const cudnnAttnDescriptor_t attnDesc, cudnnWgradMode_t addGrad,
            const cudnnSeqDataDescriptor_t qDesc, const void *queries,
            const cudnnSeqDataDescriptor_t kDesc, const void *keys, const cudnnSeqDataDescriptor_t vDesc,
            const void *values, const cudnnSeqDataDescriptor_t doDesc, const void *dout,
            size_t weightSizeInBytes, const void *weights, void *dweights, size_t workSpaceSizeInBytes,
            void *workSpace, size_t reserveSpaceSizeInBytes, void *reserveSpace)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnMultiHeadAttnForward(
            self, handle: kinds.cudnnHandle_t, attnDesc: kinds.cudnnAttnDescriptor_t, currIdx: int,
            loWinIdx: HostArray[int], hiWinIdx: HostArray[int], devSeqLengthsQO: DeviceMemory,
            devSeqLengthsKV: DeviceMemory, qDesc: kinds.cudnnSeqDataDescriptor_t, queries: DeviceMemory,
            residuals: DeviceMemory, kDesc: kinds.cudnnSeqDataDescriptor_t, keys: DeviceMemory,
            vDesc: kinds.cudnnSeqDataDescriptor_t, values: DeviceMemory,
            oDesc: kinds.cudnnSeqDataDescriptor_t, out: DeviceMemory, weightSizeInBytes: int,
            weights: DeviceMemory, workSpaceSizeInBytes: int, workSpace: DeviceMemory,
            reserveSpaceSizeInBytes: int, reserveSpace: DeviceMemory) -> None:
        """cudnnStatus_t cudnnMultiHeadAttnForward(
            cudnnHandle_t handle, const cudnnAttnDescriptor_t attnDesc, int currIdx, const int loWinIdx[],
            const int hiWinIdx[], const int devSeqLengthsQO[], const int devSeqLengthsKV[],
            const cudnnSeqDataDescriptor_t qDesc, const void *queries, const void *residuals,
            const cudnnSeqDataDescriptor_t kDesc, const void *keys, const cudnnSeqDataDescriptor_t vDesc,
            const void *values, const cudnnSeqDataDescriptor_t oDesc, void *out, size_t weightSizeInBytes,
            const void *weights, size_t workSpaceSizeInBytes, void *workSpace,
            size_t reserveSpaceSizeInBytes, void *reserveSpace)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnNormalizationBackward(
            self, handle: kinds.cudnnHandle_t, mode: enums.cudnnNormMode_t | PlainInt,
            normOps: enums.cudnnNormOps_t | PlainInt, algo: enums.cudnnNormAlgo_t | PlainInt,
            alphaDataDiff: float, betaDataDiff: float, alphaParamDiff: float, betaParamDiff: float,
            xDesc: kinds.cudnnTensorDescriptor_t, xData: DeviceMemory,
            yDesc: kinds.cudnnTensorDescriptor_t | None, yData: DeviceMemory,
            dyDesc: kinds.cudnnTensorDescriptor_t, dyData: DeviceMemory,
            dzDesc: kinds.cudnnTensorDescriptor_t | None, dzData: DeviceMemory,
            dxDesc: kinds.cudnnTensorDescriptor_t, dxData: DeviceMemory,
            dNormScaleBiasDesc: kinds.cudnnTensorDescriptor_t, normScaleData: DeviceMemory,
            normBiasData: DeviceMemory, dNormScaleData: DeviceMemory, dNormBiasData: DeviceMemory,
            epsilon: float, normMeanVarDesc: kinds.cudnnTensorDescriptor_t | None, savedMean: DeviceMemory,
            savedInvVariance: DeviceMemory, activationDesc: kinds.cudnnActivationDescriptor_t | None,
            workSpace: DeviceMemory, workSpaceSizeInBytes: int, reserveSpace: DeviceMemory,
            reserveSpaceSizeInBytes: int, groupCnt: int) -> None:
        """cudnnStatus_t cudnnNormalizationBackward(
            cudnnHandle_t handle, cudnnNormMode_t mode, cudnnNormOps_t normOps, cudnnNormAlgo_t algo,
            const void *alphaDataDiff, const void *betaDataDiff, const void *alphaParamDiff,
            const void *betaParamDiff, const cudnnTensorDescriptor_t xDesc, const void *xData,
            const cudnnTensorDescriptor_t yDesc, const void *yData, const cudnnTensorDescriptor_t dyDesc,
            const void *dyData, const cudnnTensorDescriptor_t dzDesc, void *dzData,
            const cudnnTensorDescriptor_t dxDesc, void *dxData,
            const cudnnTensorDescriptor_t dNormScaleBiasDesc, const void *normScaleData,
            const void *normBiasData, void *dNormScaleData, void *dNormBiasData, double epsilon,
            const cudnnTensorDescriptor_t normMeanVarDesc, const void *savedMean,
            const void *savedInvVariance, cudnnActivationDescriptor_t activationDesc, void *workSpace,
            size_t workSpaceSizeInBytes, void *reserveSpace, size_t reserveSpaceSizeInBytes, int groupCnt)

        In 8.0.5 and later. Deprecated.
        """

    def cudnnNormalizationForwardInference(
            self, handle: kinds.cudnnHandle_t, mode: enums.cudnnNormMode_t | PlainInt,
            normOps: enums.cudnnNormOps_t | PlainInt, algo: enums.cudnnNormAlgo_t | PlainInt, alpha: float,
            beta: float, xDesc: kinds.cudnnTensorDescriptor_t, x: DeviceMemory,
            normScaleBiasDesc: kinds.cudnnTensorDescriptor_t, normScale: DeviceMemory, normBias: DeviceMemory,
            normMeanVarDesc: kinds.cudnnTensorDescriptor_t | None, estimatedMean: DeviceMemory,
            estimatedVariance: DeviceMemory, zDesc: kinds.cudnnTensorDescriptor_t | None, z: DeviceMemory,
            activationDesc: kinds.cudnnActivationDescriptor_t | None, yDesc: kinds.cudnnTensorDescriptor_t,
            y: DeviceMemory, epsilon: float, groupCnt: int) -> None:
        """cudnnStatus_t cudnnNormalizationForwardInference(
            cudnnHandle_t handle, cudnnNormMode_t mode, cudnnNormOps_t normOps, cudnnNormAlgo_t algo,
            const void *alpha, const void *beta, const cudnnTensorDescriptor_t xDesc, const void *x,
            const cudnnTensorDescriptor_t normScaleBiasDesc, const void *normScale, const void *normBias,
            const cudnnTensorDescriptor_t normMeanVarDesc, const void *estimatedMean,
            const void *estimatedVariance, const cudnnTensorDescriptor_t zDesc, const void *z,
            cudnnActivationDescriptor_t activationDesc, const cudnnTensorDescriptor_t yDesc, void *y,
            double epsilon, int groupCnt)

        In 8.0.5 and later. Deprecated.
        """

    def cudnnNormalizationForwardTraining(
            self, handle: kinds.cudnnHandle_t, mode: enums.cudnnNormMode_t | PlainInt,
            normOps: enums.cudnnNormOps_t | PlainInt, algo: enums.cudnnNormAlgo_t | PlainInt, alpha: float,
            beta: float, xDesc: kinds.cudnnTensorDescriptor_t, xData: DeviceMemory,
            normScaleBiasDesc: kinds.cudnnTensorDescriptor_t, normScale: DeviceMemory, normBias: DeviceMemory,
            exponentialAverageFactor: float, normMeanVarDesc: kinds.cudnnTensorDescriptor_t | None,
            resultRunningMean: DeviceMemory, resultRunningVariance: DeviceMemory, epsilon: float,
            resultSaveMean: DeviceMemory, resultSaveInvVariance: DeviceMemory,
            activationDesc: kinds.cudnnActivationDescriptor_t | None,
            zDesc: kinds.cudnnTensorDescriptor_t | None, zData: DeviceMemory,
            yDesc: kinds.cudnnTensorDescriptor_t, yData: DeviceMemory, workspace: DeviceMemory,
            workSpaceSizeInBytes: int, reserveSpace: DeviceMemory, reserveSpaceSizeInBytes: int,
            groupCnt: int) -> None:
        """cudnnStatus_t cudnnNormalizationForwardTraining(
            cudnnHandle_t handle, cudnnNormMode_t mode, cudnnNormOps_t normOps, cudnnNormAlgo_t algo,
            const void *alpha, const void *beta, const cudnnTensorDescriptor_t xDesc, const void *xData,
            const cudnnTensorDescriptor_t normScaleBiasDesc, const void *normScale, const void *normBias,
            double exponentialAverageFactor, const cudnnTensorDescriptor_t normMeanVarDesc,
            void *resultRunningMean, void *resultRunningVariance, double epsilon, void *resultSaveMean,
            void *resultSaveInvVariance, cudnnActivationDescriptor_t activationDesc,
            const cudnnTensorDescriptor_t zDesc, const void *zData, const cudnnTensorDescriptor_t yDesc,
            void *yData, void *workspace, size_t workSpaceSizeInBytes, void *reserveSpace,
            size_t reserveSpaceSizeInBytes, int groupCnt)

        In 8.0.5 and later. Deprecated.
        """

    def cudnnOpTensor(
            self, handle: kinds.cudnnHandle_t, opTensorDesc: kinds.cudnnOpTensorDescriptor_t, alpha1: float,
            aDesc: kinds.cudnnTensorDescriptor_t, A: DeviceMemory, alpha2: float,
            bDesc: kinds.cudnnTensorDescriptor_t, B: DeviceMemory, beta: float,
            cDesc: kinds.cudnnTensorDescriptor_t, C: DeviceMemory) -> None:
        """cudnnStatus_t cudnnOpTensor(
            cudnnHandle_t handle, const cudnnOpTensorDescriptor_t opTensorDesc, const void *alpha1,
            const cudnnTensorDescriptor_t aDesc, const void *A, const void *alpha2,
            const cudnnTensorDescriptor_t bDesc, const void *B, const void *beta,
            const cudnnTensorDescriptor_t cDesc, void *C)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnOpsInferVersionCheck(self) -> None:
        """cudnnStatus_t cudnnOpsInferVersionCheck(void)

        In 8.0.5 to 8.9.7.
        """

    def cudnnOpsTrainVersionCheck(self) -> None:
        """cudnnStatus_t cudnnOpsTrainVersionCheck(void)

        In 8.0.5 to 8.9.7.
        """

    def cudnnOpsVersionCheck(self) -> None:
        """cudnnStatus_t cudnnOpsVersionCheck(void)

        In 9.0.0 and later.
        """

    def cudnnPoolingBackward(
            self, handle: kinds.cudnnHandle_t, poolingDesc: kinds.cudnnPoolingDescriptor_t, alpha: float,
            yDesc: kinds.cudnnTensorDescriptor_t, y: DeviceMemory, dyDesc: kinds.cudnnTensorDescriptor_t,
            dy: DeviceMemory, xDesc: kinds.cudnnTensorDescriptor_t, x: DeviceMemory, beta: float,
            dxDesc: kinds.cudnnTensorDescriptor_t, dx: DeviceMemory) -> None:
        """cudnnStatus_t cudnnPoolingBackward(
            cudnnHandle_t handle, const cudnnPoolingDescriptor_t poolingDesc, const void *alpha,
            const cudnnTensorDescriptor_t yDesc, const void *y, const cudnnTensorDescriptor_t dyDesc,
            const void *dy, const cudnnTensorDescriptor_t xDesc, const void *x, const void *beta,
            const cudnnTensorDescriptor_t dxDesc, void *dx)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnPoolingForward(
            self, handle: kinds.cudnnHandle_t, poolingDesc: kinds.cudnnPoolingDescriptor_t, alpha: float,
            xDesc: kinds.cudnnTensorDescriptor_t, x: DeviceMemory, beta: float,
            yDesc: kinds.cudnnTensorDescriptor_t, y: DeviceMemory) -> None:
        """cudnnStatus_t cudnnPoolingForward(
            cudnnHandle_t handle, const cudnnPoolingDescriptor_t poolingDesc, const void *alpha,
            const cudnnTensorDescriptor_t xDesc, const void *x, const void *beta,
            const cudnnTensorDescriptor_t yDesc, void *y)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnQueryRuntimeError(
            self, handle: kinds.cudnnHandle_t, mode: enums.cudnnErrQueryMode_t | PlainInt,
            tag: int | None) -> enums.cudnnStatus_t:
        """cudnnStatus_t cudnnQueryRuntimeError(
            cudnnHandle_t handle, cudnnStatus_t *rstatus, cudnnErrQueryMode_t mode,
            cudnnRuntimeTag_t *tag)

        In 7.6.5 and later. Deprecated. Returns rstatus.
        """

    def cudnnRNNBackwardData(
            self, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t, seqLength: int,
            yDesc: Sequence[kinds.cudnnTensorDescriptor_t], y: DeviceMemory,
            dyDesc: Sequence[kinds.cudnnTensorDescriptor_t], dy: DeviceMemory,
            dhyDesc: kinds.cudnnTensorDescriptor_t | None, dhy: DeviceMemory,
            dcyDesc: kinds.cudnnTensorDescriptor_t | None, dcy: DeviceMemory,
            wDesc: kinds.cudnnFilterDescriptor_t, w: DeviceMemory,
            hxDesc: kinds.cudnnTensorDescriptor_t | None, hx: DeviceMemory,
            cxDesc: kinds.cudnnTensorDescriptor_t | None, cx: DeviceMemory,
            dxDesc: Sequence[kinds.cudnnTensorDescriptor_t], dx: DeviceMemory,
            dhxDesc: kinds.cudnnTensorDescriptor_t | None, dhx: DeviceMemory,
            dcxDesc: kinds.cudnnTensorDescriptor_t | None, dcx: DeviceMemory, workSpace: DeviceMemory,
            workSpaceSizeInBytes: int, reserveSpace: DeviceMemory, reserveSpaceSizeInBytes: int) -> None:
        """cudnnStatus_t cudnnRNNBackwardData(
            cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc, const int seqLength,
            const cudnnTensorDescriptor_t *yDesc, const void *y, const cudnnTensorDescriptor_t *dyDesc,
            const void *dy, const cudnnTensorDescriptor_t dhyDesc, const void *dhy,
            const cudnnTensorDescriptor_t dcyDesc, const void *dcy, const cudnnFilterDescriptor_t wDesc,
            const void *w, const cudnnTensorDescriptor_t hxDesc, const void *hx,
            const cudnnTensorDescriptor_t cxDesc, const void *cx, const cudnnTensorDescriptor_t *dxDesc,
            void *dx, const cudnnTensorDescriptor_t dhxDesc, void *dhx,
            const cudnnTensorDescriptor_t dcxDesc, void *dcx, void *workSpace,
            size_t workSpaceSizeInBytes, void *reserveSpace, size_t reserveSpaceSizeInBytes)

        In 7.6.5 to 8.9.7. Deprecated.
        """

    def cudnnRNNBackwardDataEx(
            self, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t,
            yDesc: kinds.cudnnRNNDataDescriptor_t, y: DeviceMemory, dyDesc: kinds.cudnnRNNDataDescriptor_t,
            dy: DeviceMemory, dcDesc: kinds.cudnnRNNDataDescriptor_t | None, dcAttn: DeviceMemory,
            dhyDesc: kinds.cudnnTensorDescriptor_t | None, dhy: DeviceMemory,
            dcyDesc: kinds.cudnnTensorDescriptor_t | None, dcy: DeviceMemory,
            wDesc: kinds.cudnnFilterDescriptor_t, w: DeviceMemory,
            hxDesc: kinds.cudnnTensorDescriptor_t | None, hx: DeviceMemory,
            cxDesc: kinds.cudnnTensorDescriptor_t | None, cx: DeviceMemory,
            dxDesc: kinds.cudnnRNNDataDescriptor_t, dx: DeviceMemory,
            dhxDesc: kinds.cudnnTensorDescriptor_t | None, dhx: DeviceMemory,
            dcxDesc: kinds.cudnnTensorDescriptor_t | None, dcx: DeviceMemory,
            dkDesc: kinds.cudnnRNNDataDescriptor_t | None, dkeys: DeviceMemory, workSpace: DeviceMemory,
            workSpaceSizeInBytes: int, reserveSpace: DeviceMemory, reserveSpaceSizeInBytes: int) -> None:
        """cudnnStatus_t cudnnRNNBackwardDataEx(
            cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc,
            const cudnnRNNDataDescriptor_t yDesc, const void *y, const cudnnRNNDataDescriptor_t dyDesc,
            const void *dy, const cudnnRNNDataDescriptor_t dcDesc, const void *dcAttn,
            const cudnnTensorDescriptor_t dhyDesc, const void *dhy, const cudnnTensorDescriptor_t dcyDesc,
            const void *dcy, const cudnnFilterDescriptor_t wDesc, const void *w,
            const cudnnTensorDescriptor_t hxDesc, const void *hx, const cudnnTensorDescriptor_t cxDesc,
            const void *cx, const cudnnRNNDataDescriptor_t dxDesc, void *dx,
            const cudnnTensorDescriptor_t dhxDesc, void *dhx, const cudnnTensorDescriptor_t dcxDesc,
            void *dcx, const cudnnRNNDataDescriptor_t dkDesc, void *dkeys, void *workSpace,
            size_t workSpaceSizeInBytes, void *reserveSpace, size_t reserveSpaceSizeInBytes)

        In 7.6.5 to 8.9.7. Deprecated.
        """

    def cudnnRNNBackwardData_v8(
            self, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t,
            devSeqLengths: DeviceMemory, yDesc: kinds.cudnnRNNDataDescriptor_t, y: DeviceMemory,
            dy: DeviceMemory, xDesc: kinds.cudnnRNNDataDescriptor_t, dx: DeviceMemory,
            hDesc: kinds.cudnnTensorDescriptor_t | None, hx: DeviceMemory, dhy: DeviceMemory,
            dhx: DeviceMemory, cDesc: kinds.cudnnTensorDescriptor_t | None, cx: DeviceMemory,
            dcy: DeviceMemory, dcx: DeviceMemory, weightSpaceSize: int, weightSpace: DeviceMemory,
            workSpaceSize: int, workSpace: DeviceMemory, reserveSpaceSize: int,
            reserveSpace: DeviceMemory) -> None:
        """cudnnStatus_t cudnnRNNBackwardData_v8(
            cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, const int32_t devSeqLengths[],
            cudnnRNNDataDescriptor_t yDesc, const void *y, const void *dy, cudnnRNNDataDescriptor_t xDesc,
            void *dx, cudnnTensorDescriptor_t hDesc, const void *hx, const void *dhy, void *dhx,
            cudnnTensorDescriptor_t cDesc, const void *cx, const void *dcy, void *dcx,
            size_t weightSpaceSize, const void *weightSpace, size_t workSpaceSize, void *workSpace,
            size_t reserveSpaceSize, void *reserveSpace)

        In 8.0.5 and later.
        """

    def cudnnRNNBackwardWeights(
            self, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t, seqLength: int,
            xDesc: Sequence[kinds.cudnnTensorDescriptor_t], x: DeviceMemory,
            hxDesc: kinds.cudnnTensorDescriptor_t | None, hx: DeviceMemory,
            yDesc: Sequence[kinds.cudnnTensorDescriptor_t], y: DeviceMemory, workSpace: DeviceMemory,
            workSpaceSizeInBytes: int, dwDesc: kinds.cudnnFilterDescriptor_t, dw: DeviceMemory,
            reserveSpace: DeviceMemory, reserveSpaceSizeInBytes: int) -> None:
        """cudnnStatus_t cudnnRNNBackwardWeights(
            cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc, const int seqLength,
            const cudnnTensorDescriptor_t *xDesc, const void *x, const cudnnTensorDescriptor_t hxDesc,
            const void *hx, const cudnnTensorDescriptor_t *yDesc, const void *y, const void *workSpace,
            size_t workSpaceSizeInBytes, const cudnnFilterDescriptor_t dwDesc, void *dw,
            const void *reserveSpace, size_t reserveSpaceSizeInBytes)

        In 7.6.5 to 8.9.7. Deprecated.
        """

    def cudnnRNNBackwardWeightsEx(
            self, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t,
            xDesc: kinds.cudnnRNNDataDescriptor_t, x: DeviceMemory,
            hxDesc: kinds.cudnnTensorDescriptor_t | None, hx: DeviceMemory,
            yDesc: kinds.cudnnRNNDataDescriptor_t, y: DeviceMemory, workSpace: DeviceMemory,
            workSpaceSizeInBytes: int, dwDesc: kinds.cudnnFilterDescriptor_t, dw: DeviceMemory,
            reserveSpace: DeviceMemory, reserveSpaceSizeInBytes: int) -> None:
        """cudnnStatus_t cudnnRNNBackwardWeightsEx(
            cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc,
            const cudnnRNNDataDescriptor_t xDesc, const void *x, const cudnnTensorDescriptor_t hxDesc,
            const void *hx, const cudnnRNNDataDescriptor_t yDesc, const void *y, void *workSpace,
            size_t workSpaceSizeInBytes, const cudnnFilterDescriptor_t dwDesc, void *dw,
            void *reserveSpace, size_t reserveSpaceSizeInBytes)

        In 7.6.5 to 8.9.7. Deprecated.
        """

    def cudnnRNNBackwardWeights_v8(
            self, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t,
            addGrad: enums.cudnnWgradMode_t | PlainInt, devSeqLengths: DeviceMemory,
            xDesc: kinds.cudnnRNNDataDescriptor_t, x: DeviceMemory,
            hDesc: kinds.cudnnTensorDescriptor_t | None, hx: DeviceMemory,
            yDesc: kinds.cudnnRNNDataDescriptor_t, y: DeviceMemory, weightSpaceSize: int,
            dweightSpace: DeviceMemory, workSpaceSize: int, workSpace: DeviceMemory, reserveSpaceSize: int,
            reserveSpace: DeviceMemory) -> None:
        """cudnnStatus_t cudnnRNNBackwardWeights_v8(
            cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, cudnnWgradMode_t addGrad,
            const int32_t devSeqLengths[], cudnnRNNDataDescriptor_t xDesc, const void *x,
            cudnnTensorDescriptor_t hDesc, const void *hx, cudnnRNNDataDescriptor_t yDesc, const void *y,
            size_t weightSpaceSize, void *dweightSpace, size_t workSpaceSize, void *workSpace,
            size_t reserveSpaceSize, void *reserveSpace)

        In 8.0.5 and later.
        """

    def cudnnRNNForward(
            self, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t,
            fwdMode: enums.cudnnForwardMode_t | PlainInt, devSeqLengths: DeviceMemory,
            xDesc: kinds.cudnnRNNDataDescriptor_t, x: DeviceMemory, yDesc: kinds.cudnnRNNDataDescriptor_t,
            y: DeviceMemory, hDesc: kinds.cudnnTensorDescriptor_t | None, hx: DeviceMemory, hy: DeviceMemory,
            cDesc: kinds.cudnnTensorDescriptor_t | None, cx: DeviceMemory, cy: DeviceMemory,
            weightSpaceSize: int, weightSpace: DeviceMemory, workSpaceSize: int, workSpace: DeviceMemory,
            reserveSpaceSize: int, reserveSpace: DeviceMemory) -> None:
        """cudnnStatus_t cudnnRNNForward(
            cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, cudnnForwardMode_t fwdMode,
            const int32_t devSeqLengths[], cudnnRNNDataDescriptor_t xDesc, const void *x,
            cudnnRNNDataDescriptor_t yDesc, void *y, cudnnTensorDescriptor_t hDesc, const void *hx,
            void *hy, cudnnTensorDescriptor_t cDesc, const void *cx, void *cy, size_t weightSpaceSize,
            const void *weightSpace, size_t workSpaceSize, void *workSpace, size_t reserveSpaceSize,
            void *reserveSpace)

        In 8.0.5 and later.
        """

    def cudnnRNNForwardInference(
            self, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t, seqLength: int,
            xDesc: Sequence[kinds.cudnnTensorDescriptor_t], x: DeviceMemory,
            hxDesc: kinds.cudnnTensorDescriptor_t | None, hx: DeviceMemory,
            cxDesc: kinds.cudnnTensorDescriptor_t | None, cx: DeviceMemory,
            wDesc: kinds.cudnnFilterDescriptor_t, w: DeviceMemory,
            yDesc: Sequence[kinds.cudnnTensorDescriptor_t], y: DeviceMemory,
            hyDesc: kinds.cudnnTensorDescriptor_t | None, hy: DeviceMemory,
            cyDesc: kinds.cudnnTensorDescriptor_t | None, cy: DeviceMemory, workSpace: DeviceMemory,
            workSpaceSizeInBytes: int) -> None:
        """cudnnStatus_t cudnnRNNForwardInference(
            cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc, const int seqLength,
            const cudnnTensorDescriptor_t *xDesc, const void *x, const cudnnTensorDescriptor_t hxDesc,
            const void *hx, const cudnnTensorDescriptor_t cxDesc, const void *cx,
            const cudnnFilterDescriptor_t wDesc, const void *w, const cudnnTensorDescriptor_t *yDesc,
            void *y, const cudnnTensorDescriptor_t hyDesc, void *hy, const cudnnTensorDescriptor_t cyDesc,
            void *cy, void *workSpace, size_t workSpaceSizeInBytes)

        In 7.6.5 to 8.9.7. Deprecated.
        """

    def cudnnRNNForwardInferenceEx(
            self, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t,
            xDesc: kinds.cudnnRNNDataDescriptor_t, x: DeviceMemory,
            hxDesc: kinds.cudnnTensorDescriptor_t | None, hx: DeviceMemory,
            cxDesc: kinds.cudnnTensorDescriptor_t | None, cx: DeviceMemory,
            wDesc: kinds.cudnnFilterDescriptor_t, w: DeviceMemory, yDesc: kinds.cudnnRNNDataDescriptor_t,
            y: DeviceMemory, hyDesc: kinds.cudnnTensorDescriptor_t | None, hy: DeviceMemory,
            cyDesc: kinds.cudnnTensorDescriptor_t | None, cy: DeviceMemory,
            kDesc: kinds.cudnnRNNDataDescriptor_t | None, keys: DeviceMemory,
            cDesc: kinds.cudnnRNNDataDescriptor_t | None, cAttn: DeviceMemory,
            iDesc: kinds.cudnnRNNDataDescriptor_t | None, iAttn: DeviceMemory,
            qDesc: kinds.cudnnRNNDataDescriptor_t | None, queries: DeviceMemory, workSpace: DeviceMemory,
            workSpaceSizeInBytes: int) -> None:
        """cudnnStatus_t cudnnRNNForwardInferenceEx(
            cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc,
            const cudnnRNNDataDescriptor_t xDesc, const void *x, const cudnnTensorDescriptor_t hxDesc,
            const void *hx, const cudnnTensorDescriptor_t cxDesc, const void *cx,
            const cudnnFilterDescriptor_t wDesc, const void *w, const cudnnRNNDataDescriptor_t yDesc,
            void *y, const cudnnTensorDescriptor_t hyDesc, void *hy, const cudnnTensorDescriptor_t cyDesc,
            void *cy, const cudnnRNNDataDescriptor_t kDesc, const void *keys,
            const cudnnRNNDataDescriptor_t cDesc, void *cAttn, const cudnnRNNDataDescriptor_t iDesc,
            void *iAttn, const cudnnRNNDataDescriptor_t qDesc, void *queries, void *workSpace,
            size_t workSpaceSizeInBytes)

        In 7.6.5 to 8.9.7. Deprecated.
        """

    def cudnnRNNForwardTraining(
            self, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t, seqLength: int,
            xDesc: Sequence[kinds.cudnnTensorDescriptor_t], x: DeviceMemory,
            hxDesc: kinds.cudnnTensorDescriptor_t | None, hx: DeviceMemory,
            cxDesc: kinds.cudnnTensorDescriptor_t | None, cx: DeviceMemory,
            wDesc: kinds.cudnnFilterDescriptor_t, w: DeviceMemory,
            yDesc: Sequence[kinds.cudnnTensorDescriptor_t], y: DeviceMemory,
            hyDesc: kinds.cudnnTensorDescriptor_t | None, hy: DeviceMemory,
            cyDesc: kinds.cudnnTensorDescriptor_t | None, cy: DeviceMemory, workSpace: DeviceMemory,
            workSpaceSizeInBytes: int, reserveSpace: DeviceMemory, reserveSpaceSizeInBytes: int) -> None:
        """cudnnStatus_t cudnnRNNForwardTraining(
            cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc, const int seqLength,
            const cudnnTensorDescriptor_t *xDesc, const void *x, const cudnnTensorDescriptor_t hxDesc,
            const void *hx, const cudnnTensorDescriptor_t cxDesc, const void *cx,
            const cudnnFilterDescriptor_t wDesc, const void *w, const cudnnTensorDescriptor_t *yDesc,
            void *y, const cudnnTensorDescriptor_t hyDesc, void *hy, const cudnnTensorDescriptor_t cyDesc,
            void *cy, void *workSpace, size_t workSpaceSizeInBytes, void *reserveSpace,
            size_t reserveSpaceSizeInBytes)

        In 7.6.5 to 8.9.7. Deprecated.
        """

    def cudnnRNNForwardTrainingEx(
            self, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t,
            xDesc: kinds.cudnnRNNDataDescriptor_t, x: DeviceMemory,
            hxDesc: kinds.cudnnTensorDescriptor_t | None, hx: DeviceMemory,
            cxDesc: kinds.cudnnTensorDescriptor_t | None, cx: DeviceMemory,
            wDesc: kinds.cudnnFilterDescriptor_t, w: DeviceMemory, yDesc: kinds.cudnnRNNDataDescriptor_t,
            y: DeviceMemory, hyDesc: kinds.cudnnTensorDescriptor_t | None, hy: DeviceMemory,
            cyDesc: kinds.cudnnTensorDescriptor_t | None, cy: DeviceMemory,
            kDesc: kinds.cudnnRNNDataDescriptor_t | None, keys: DeviceMemory,
            cDesc: kinds.cudnnRNNDataDescriptor_t | None, cAttn: DeviceMemory,
            iDesc: kinds.cudnnRNNDataDescriptor_t | None, iAttn: DeviceMemory,
            qDesc: kinds.cudnnRNNDataDescriptor_t | None, queries: DeviceMemory, workSpace: DeviceMemory,
            workSpaceSizeInBytes: int, reserveSpace: DeviceMemory, reserveSpaceSizeInBytes: int) -> None:
        """cudnnStatus_t cudnnRNNForwardTrainingEx(
            cudnnHandle_t handle, const cudnnRNNDescriptor_t rnnDesc,
            const cudnnRNNDataDescriptor_t xDesc, const void *x, const cudnnTensorDescriptor_t hxDesc,
            const void *hx, const cudnnTensorDescriptor_t cxDesc, const void *cx,
            const cudnnFilterDescriptor_t wDesc, const void *w, const cudnnRNNDataDescriptor_t yDesc,
            void *y, const cudnnTensorDescriptor_t hyDesc, void *hy, const cudnnTensorDescriptor_t cyDesc,
            void *cy, const cudnnRNNDataDescriptor_t kDesc, const void *keys,
            const cudnnRNNDataDescriptor_t cDesc, void *cAttn, const cudnnRNNDataDescriptor_t iDesc,
            void *iAttn, const cudnnRNNDataDescriptor_t qDesc, void *queries, void *workSpace,
            size_t workSpaceSizeInBytes, void *reserveSpace, size_t reserveSpaceSizeInBytes)

        In 7.6.5 to 8.9.7. Deprecated.
        """

    def cudnnRNNGetClip(
            self, handle: kinds.cudnnHandle_t,
            rnnDesc: kinds.cudnnRNNDescriptor_t) -> tuple[enums.cudnnRNNClipMode_t, enums.cudnnNanPropagation_t, float, float]:
        """cudnnStatus_t cudnnRNNGetClip(
            cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, cudnnRNNClipMode_t *clipMode,
            cudnnNanPropagation_t *clipNanOpt, double *lclip, double *rclip)

        In 7.6.5 to 8.9.7. Deprecated. Returns clipMode, clipNanOpt, lclip, rclip.
        """

    def cudnnRNNGetClip_v8(
            self,
            rnnDesc: kinds.cudnnRNNDescriptor_t) -> tuple[enums.cudnnRNNClipMode_t, enums.cudnnNanPropagation_t, float, float]:
        """cudnnStatus_t cudnnRNNGetClip_v8(
            cudnnRNNDescriptor_t rnnDesc, cudnnRNNClipMode_t *clipMode, cudnnNanPropagation_t *clipNanOpt,
            double *lclip, double *rclip)

        In 8.0.5 and later. Deprecated. Returns clipMode, clipNanOpt, lclip, rclip.
        """

    def cudnnRNNGetClip_v9(
            self, rnnDesc: kinds.cudnnRNNDescriptor_t) -> tuple[enums.cudnnRNNClipMode_t, float, float]:
        """cudnnStatus_t cudnnRNNGetClip_v9(
            cudnnRNNDescriptor_t rnnDesc, cudnnRNNClipMode_t *clipMode, double *lclip, double *rclip)

        In 9.0.0 and later. Returns clipMode, lclip, rclip.
        """

    def cudnnRNNSetClip(
            self, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t,
            clipMode: enums.cudnnRNNClipMode_t | PlainInt, clipNanOpt: enums.cudnnNanPropagation_t | PlainInt,
            lclip: float, rclip: float) -> None:
        """cudnnStatus_t cudnnRNNSetClip(
            cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, cudnnRNNClipMode_t clipMode,
            cudnnNanPropagation_t clipNanOpt, double lclip, double rclip)

        In 7.6.5 to 8.9.7. Deprecated.
        """

    def cudnnRNNSetClip_v8(
            self, rnnDesc: kinds.cudnnRNNDescriptor_t, clipMode: enums.cudnnRNNClipMode_t | PlainInt,
            clipNanOpt: enums.cudnnNanPropagation_t | PlainInt, lclip: float, rclip: float) -> None:
        """cudnnStatus_t cudnnRNNSetClip_v8(
            cudnnRNNDescriptor_t rnnDesc, cudnnRNNClipMode_t clipMode, cudnnNanPropagation_t clipNanOpt,
            double lclip, double rclip)

        In 8.0.5 and later. Deprecated.
        """

    def cudnnRNNSetClip_v9(
            self, rnnDesc: kinds.cudnnRNNDescriptor_t, clipMode: enums.cudnnRNNClipMode_t | PlainInt,
            lclip: float, rclip: float) -> None:
        """cudnnStatus_t cudnnRNNSetClip_v9(
            cudnnRNNDescriptor_t rnnDesc, cudnnRNNClipMode_t clipMode, double lclip, double rclip)

        In 9.0.0 and later.
        """

    def cudnnReduceTensor(
            self, handle: kinds.cudnnHandle_t, reduceTensorDesc: kinds.cudnnReduceTensorDescriptor_t,
            indices: DeviceMemory, indicesSizeInBytes: int, workspace: DeviceMemory,
            workspaceSizeInBytes: int, alpha: float, aDesc: kinds.cudnnTensorDescriptor_t, A: DeviceMemory,
            beta: float, cDesc: kinds.cudnnTensorDescriptor_t, C: DeviceMemory) -> None:
        """cudnnStatus_t cudnnReduceTensor(
            cudnnHandle_t handle, const cudnnReduceTensorDescriptor_t reduceTensorDesc, void *indices,
            size_t indicesSizeInBytes, void *workspace, size_t workspaceSizeInBytes, const void *alpha,
            const cudnnTensorDescriptor_t aDesc, const void *A, const void *beta,
            const cudnnTensorDescriptor_t cDesc, void *C)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnReorderFilterAndBias(
            self, handle: kinds.cudnnHandle_t, filterDesc: kinds.cudnnFilterDescriptor_t,
            reorderType: enums.cudnnReorderType_t | PlainInt, filterData: DeviceMemory,
            reorderedFilterData: DeviceMemory, reorderBias: int, biasData: DeviceMemory,
            reorderedBiasData: DeviceMemory) -> None:
        """cudnnStatus_t cudnnReorderFilterAndBias(
            cudnnHandle_t handle, const cudnnFilterDescriptor_t filterDesc,
            cudnnReorderType_t reorderType, const void *filterData, void *reorderedFilterData,
            int reorderBias, const void *biasData, void *reorderedBiasData)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnRestoreAlgorithm(
            self, handle: kinds.cudnnHandle_t, algoSpace: HostMemory, algoSpaceSizeInBytes: int,
            algoDesc: kinds.cudnnAlgorithmDescriptor_t) -> None:
        """cudnnStatus_t cudnnRestoreAlgorithm(
            cudnnHandle_t handle, void *algoSpace, size_t algoSpaceSizeInBytes,
            cudnnAlgorithmDescriptor_t algoDesc)

        In 7.6.5 to 8.9.7. Deprecated.
        """

    def cudnnRestoreDropoutDescriptor(
            self, dropoutDesc: kinds.cudnnDropoutDescriptor_t, handle: kinds.cudnnHandle_t, dropout: float,
            states: DeviceMemory, stateSizeInBytes: int, seed: int) -> None:
        """cudnnStatus_t cudnnRestoreDropoutDescriptor(
            cudnnDropoutDescriptor_t dropoutDesc, cudnnHandle_t handle, float dropout, void *states,
            size_t stateSizeInBytes, unsigned long long seed)

        In 7.6.5 and later.
        """

    def cudnnSaveAlgorithm(
            self, handle: kinds.cudnnHandle_t, algoDesc: kinds.cudnnAlgorithmDescriptor_t,
            algoSpace: HostMemory, algoSpaceSizeInBytes: int) -> None:
        """cudnnStatus_t cudnnSaveAlgorithm(
            cudnnHandle_t handle, cudnnAlgorithmDescriptor_t algoDesc, void *algoSpace,
            size_t algoSpaceSizeInBytes)

        In 7.6.5 to 8.9.7. Deprecated.
        """

    def cudnnScaleTensor(
            self, handle: kinds.cudnnHandle_t, yDesc: kinds.cudnnTensorDescriptor_t, y: DeviceMemory,
            alpha: float) -> None:
        """cudnnStatus_t cudnnScaleTensor(
            cudnnHandle_t handle, const cudnnTensorDescriptor_t yDesc, void *y, const void *alpha)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnSetActivationDescriptor(
            self, activationDesc: kinds.cudnnActivationDescriptor_t,
            mode: enums.cudnnActivationMode_t | PlainInt, reluNanOpt: enums.cudnnNanPropagation_t | PlainInt,
            coef: float) -> None:
        """cudnnStatus_t cudnnSetActivationDescriptor(
            cudnnActivationDescriptor_t activationDesc, cudnnActivationMode_t mode,
            cudnnNanPropagation_t reluNanOpt, double coef)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnSetActivationDescriptorSwishBeta(
            self, activationDesc: kinds.cudnnActivationDescriptor_t, swish_beta: float) -> None:
        """cudnnStatus_t cudnnSetActivationDescriptorSwishBeta(
            cudnnActivationDescriptor_t activationDesc, double swish_beta)

        In 8.2.1 and later. Deprecated.
        """

    def cudnnSetAlgorithmDescriptor(
            self, algoDesc: kinds.cudnnAlgorithmDescriptor_t, algorithm: Any) -> None:
        """cudnnStatus_t cudnnSetAlgorithmDescriptor(
            cudnnAlgorithmDescriptor_t algoDesc, cudnnAlgorithm_t algorithm)

        In 7.6.5 to 8.9.7. Deprecated.
        """

    def cudnnSetAlgorithmPerformance(
            self, algoPerf: kinds.cudnnAlgorithmPerformance_t, algoDesc: kinds.cudnnAlgorithmDescriptor_t,
            status: enums.cudnnStatus_t | PlainInt, time: float, memory: int) -> None:
        """cudnnStatus_t cudnnSetAlgorithmPerformance(
            cudnnAlgorithmPerformance_t algoPerf, cudnnAlgorithmDescriptor_t algoDesc,
            cudnnStatus_t status, float time, size_t memory)

        In 7.6.5 to 8.9.7. Deprecated.
        """

    def cudnnSetAttnDescriptor(
            self, attnDesc: kinds.cudnnAttnDescriptor_t, attnMode: int, nHeads: int, smScaler: float,
            dataType: enums.cudnnDataType_t | PlainInt, computePrec: enums.cudnnDataType_t | PlainInt,
            mathType: enums.cudnnMathType_t | PlainInt,
            attnDropoutDesc: kinds.cudnnDropoutDescriptor_t | None,
            postDropoutDesc: kinds.cudnnDropoutDescriptor_t | None, qSize: int, kSize: int, vSize: int,
            qProjSize: int, kProjSize: int, vProjSize: int, oProjSize: int, qoMaxSeqLength: int,
            kvMaxSeqLength: int, maxBatchSize: int, maxBeamSize: int) -> None:
        """cudnnStatus_t cudnnSetAttnDescriptor(
            cudnnAttnDescriptor_t attnDesc, unsigned int attnMode, int nHeads, double smScaler,
            cudnnDataType_t dataType, cudnnDataType_t computePrec, cudnnMathType_t mathType,
            cudnnDropoutDescriptor_t attnDropoutDesc, cudnnDropoutDescriptor_t postDropoutDesc, int qSize,
            int kSize, int vSize, int qProjSize, int kProjSize, int vProjSize, int oProjSize,
            int qoMaxSeqLength, int kvMaxSeqLength, int maxBatchSize, int maxBeamSize)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnSetCTCLossDescriptor(
            self, ctcLossDesc: kinds.cudnnCTCLossDescriptor_t,
            compType: enums.cudnnDataType_t | PlainInt) -> None:
        """cudnnStatus_t cudnnSetCTCLossDescriptor(
            cudnnCTCLossDescriptor_t ctcLossDesc, cudnnDataType_t compType)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnSetCTCLossDescriptorEx(
            self, ctcLossDesc: kinds.cudnnCTCLossDescriptor_t, compType: enums.cudnnDataType_t | PlainInt,
            normMode: enums.cudnnLossNormalizationMode_t | PlainInt,
            gradMode: enums.cudnnNanPropagation_t | PlainInt) -> None:
        """cudnnStatus_t cudnnSetCTCLossDescriptorEx(
            cudnnCTCLossDescriptor_t ctcLossDesc, cudnnDataType_t compType,
            cudnnLossNormalizationMode_t normMode, cudnnNanPropagation_t gradMode)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnSetCTCLossDescriptor_v8(
            self, ctcLossDesc: kinds.cudnnCTCLossDescriptor_t, compType: enums.cudnnDataType_t | PlainInt,
            normMode: enums.cudnnLossNormalizationMode_t | PlainInt,
            gradMode: enums.cudnnNanPropagation_t | PlainInt, maxLabelLength: int) -> None:
        """cudnnStatus_t cudnnSetCTCLossDescriptor_v8(
            cudnnCTCLossDescriptor_t ctcLossDesc, cudnnDataType_t compType,
            cudnnLossNormalizationMode_t normMode, cudnnNanPropagation_t gradMode, int maxLabelLength)

        In 8.0.5 and later. Deprecated.
        """

    def cudnnSetCTCLossDescriptor_v9(
            self, ctcLossDesc: kinds.cudnnCTCLossDescriptor_t, compType: enums.cudnnDataType_t | PlainInt,
            normMode: enums.cudnnLossNormalizationMode_t | PlainInt,
            ctcGradMode: enums.cudnnCTCGradMode_t | PlainInt, maxLabelLength: int) -> None:
        """cudnnStatus_t cudnnSetCTCLossDescriptor_v9(
            cudnnCTCLossDescriptor_t ctcLossDesc, cudnnDataType_t compType,
            cudnnLossNormalizationMode_t normMode, cudnnCTCGradMode_t ctcGradMode, int maxLabelLength)

        In 9.0.0 and later.
        """

    def cudnnSetCallback(self, mask: int, udata: int | None, fptr: Callable[..., Any] | None) -> None:
        """cudnnStatus_t cudnnSetCallback(unsigned int mask, void *udata, cudnnCallback_t fptr)

        In 7.6.5 and later.
        """

    def cudnnSetConvolution2dDescriptor(
            self, convDesc: kinds.cudnnConvolutionDescriptor_t, pad_h: int, pad_w: int, u: int, v: int,
            dilation_h: int, dilation_w: int, mode: enums.cudnnConvolutionMode_t | PlainInt,
            computeType: enums.cudnnDataType_t | PlainInt) -> None:
        """cudnnStatus_t cudnnSetConvolution2dDescriptor(
            cudnnConvolutionDescriptor_t convDesc, int pad_h, int pad_w, int u, int v, int dilation_h,
            int dilation_w, cudnnConvolutionMode_t mode, cudnnDataType_t computeType)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnSetConvolutionGroupCount(
            self, convDesc: kinds.cudnnConvolutionDescriptor_t, groupCount: int) -> None:
        """cudnnStatus_t cudnnSetConvolutionGroupCount(cudnnConvolutionDescriptor_t convDesc, int groupCount)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnSetConvolutionMathType(
            self, convDesc: kinds.cudnnConvolutionDescriptor_t,
            mathType: enums.cudnnMathType_t | PlainInt) -> None:
        """cudnnStatus_t cudnnSetConvolutionMathType(
            cudnnConvolutionDescriptor_t convDesc, cudnnMathType_t mathType)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnSetConvolutionNdDescriptor(
            self, convDesc: kinds.cudnnConvolutionDescriptor_t, arrayLength: int, padA: HostArray[int],
            filterStrideA: HostArray[int], dilationA: HostArray[int],
            mode: enums.cudnnConvolutionMode_t | PlainInt,
            computeType: enums.cudnnDataType_t | PlainInt) -> None:
        """cudnnStatus_t cudnnSetConvolutionNdDescriptor(
            cudnnConvolutionDescriptor_t convDesc, int arrayLength, const int padA[],
            const int filterStrideA[], const int dilationA[], cudnnConvolutionMode_t mode,
            cudnnDataType_t computeType)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnSetConvolutionReorderType(
            self, convDesc: kinds.cudnnConvolutionDescriptor_t,
            reorderType: enums.cudnnReorderType_t | PlainInt) -> None:
        """cudnnStatus_t cudnnSetConvolutionReorderType(
            cudnnConvolutionDescriptor_t convDesc, cudnnReorderType_t reorderType)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnSetDropoutDescriptor(
            self, dropoutDesc: kinds.cudnnDropoutDescriptor_t, handle: kinds.cudnnHandle_t, dropout: float,
            states: DeviceMemory, stateSizeInBytes: int, seed: int) -> None:
        """cudnnStatus_t cudnnSetDropoutDescriptor(
            cudnnDropoutDescriptor_t dropoutDesc, cudnnHandle_t handle, float dropout, void *states,
            size_t stateSizeInBytes, unsigned long long seed)

        In 7.6.5 and later.
        """

    def cudnnSetFilter4dDescriptor(
            self, filterDesc: kinds.cudnnFilterDescriptor_t, dataType: enums.cudnnDataType_t | PlainInt,
            format: enums.cudnnTensorFormat_t | PlainInt, k: int, c: int, h: int, w: int) -> None:
        """cudnnStatus_t cudnnSetFilter4dDescriptor(
            cudnnFilterDescriptor_t filterDesc, cudnnDataType_t dataType, cudnnTensorFormat_t format,
            int k, int c, int h, int w)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnSetFilterNdDescriptor(
            self, filterDesc: kinds.cudnnFilterDescriptor_t, dataType: enums.cudnnDataType_t | PlainInt,
            format: enums.cudnnTensorFormat_t | PlainInt, nbDims: int, filterDimA: HostArray[int]) -> None:
        """cudnnStatus_t cudnnSetFilterNdDescriptor(
            cudnnFilterDescriptor_t filterDesc, cudnnDataType_t dataType, cudnnTensorFormat_t format,
            int nbDims, const int filterDimA[])

        In 7.6.5 and later. Deprecated.
        """

    def cudnnSetFusedOpsConstParamPackAttribute(
            self, constPack: kinds.cudnnFusedOpsConstParamPack_t,
            paramLabel: enums.cudnnFusedOpsConstParamLabel_t | PlainInt, param: object) -> None:
        """cudnnStatus_t cudnnSetFusedOpsConstParamPackAttribute(
            cudnnFusedOpsConstParamPack_t constPack, cudnnFusedOpsConstParamLabel_t paramLabel,
            const void *param)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnSetFusedOpsVariantParamPackAttribute(
            self, varPack: kinds.cudnnFusedOpsVariantParamPack_t,
            paramLabel: enums.cudnnFusedOpsVariantParamLabel_t | PlainInt, ptr: object) -> None:
        """cudnnStatus_t cudnnSetFusedOpsVariantParamPackAttribute(
            cudnnFusedOpsVariantParamPack_t varPack, cudnnFusedOpsVariantParamLabel_t paramLabel,
            void *ptr)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnSetLRNDescriptor(
            self, normDesc: kinds.cudnnLRNDescriptor_t, lrnN: int, lrnAlpha: float, lrnBeta: float,
            lrnK: float) -> None:
        """cudnnStatus_t cudnnSetLRNDescriptor(
            cudnnLRNDescriptor_t normDesc, unsigned int lrnN, double lrnAlpha, double lrnBeta,
            double lrnK)

        In 7.6.5 and later.
        """

    def cudnnSetOpTensorDescriptor(
            self, opTensorDesc: kinds.cudnnOpTensorDescriptor_t,
            opTensorOp: enums.cudnnOpTensorOp_t | PlainInt,
            opTensorCompType: enums.cudnnDataType_t | PlainInt,
            opTensorNanOpt: enums.cudnnNanPropagation_t | PlainInt) -> None:
        """cudnnStatus_t cudnnSetOpTensorDescriptor(
            cudnnOpTensorDescriptor_t opTensorDesc, cudnnOpTensorOp_t opTensorOp,
            cudnnDataType_t opTensorCompType, cudnnNanPropagation_t opTensorNanOpt)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnSetPersistentRNNPlan(
            self, rnnDesc: kinds.cudnnRNNDescriptor_t, plan: kinds.cudnnPersistentRNNPlan_t) -> None:
        """cudnnStatus_t cudnnSetPersistentRNNPlan(
            cudnnRNNDescriptor_t rnnDesc, cudnnPersistentRNNPlan_t plan)

        In 7.6.5 to 8.9.7. Deprecated.
        """

    def cudnnSetPooling2dDescriptor(
            self, poolingDesc: kinds.cudnnPoolingDescriptor_t, mode: enums.cudnnPoolingMode_t | PlainInt,
            maxpoolingNanOpt: enums.cudnnNanPropagation_t | PlainInt, windowHeight: int, windowWidth: int,
            verticalPadding: int, horizontalPadding: int, verticalStride: int, horizontalStride: int) -> None:
        """cudnnStatus_t cudnnSetPooling2dDescriptor(
            cudnnPoolingDescriptor_t poolingDesc, cudnnPoolingMode_t mode,
            cudnnNanPropagation_t maxpoolingNanOpt, int windowHeight, int windowWidth,
            int verticalPadding, int horizontalPadding, int verticalStride, int horizontalStride)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnSetPoolingNdDescriptor(
            self, poolingDesc: kinds.cudnnPoolingDescriptor_t, mode: enums.cudnnPoolingMode_t | PlainInt,
            maxpoolingNanOpt: enums.cudnnNanPropagation_t | PlainInt, nbDims: int, windowDimA: HostArray[int],
            paddingA: HostArray[int], strideA: HostArray[int]) -> None:
        """cudnnStatus_t cudnnSetPoolingNdDescriptor(
            cudnnPoolingDescriptor_t poolingDesc, const cudnnPoolingMode_t mode,
            const cudnnNanPropagation_t maxpoolingNanOpt, int nbDims, const int windowDimA[],
            const int paddingA[], const int strideA[])

        In 7.6.5 and later. Deprecated.
        """

    def cudnnSetRNNAlgorithmDescriptor(
            self, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t,
            algoDesc: kinds.cudnnAlgorithmDescriptor_t) -> None:
        """cudnnStatus_t cudnnSetRNNAlgorithmDescriptor(
            cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, cudnnAlgorithmDescriptor_t algoDesc)

        In 7.6.5 to 8.9.7. Deprecated.
        """

    def cudnnSetRNNBiasMode(
            self, rnnDesc: kinds.cudnnRNNDescriptor_t, biasMode: enums.cudnnRNNBiasMode_t | PlainInt) -> None:
        """cudnnStatus_t cudnnSetRNNBiasMode(cudnnRNNDescriptor_t rnnDesc, cudnnRNNBiasMode_t biasMode)

        In 7.6.5 to 8.9.7. Deprecated.
        """

    def cudnnSetRNNDataDescriptor(
            self, rnnDataDesc: kinds.cudnnRNNDataDescriptor_t, dataType: enums.cudnnDataType_t | PlainInt,
            layout: enums.cudnnRNNDataLayout_t | PlainInt, maxSeqLength: int, batchSize: int, vectorSize: int,
            seqLengthArray: HostArray[int], paddingFill: float | None) -> None:
        """cudnnStatus_t cudnnSetRNNDataDescriptor(
            cudnnRNNDataDescriptor_t rnnDataDesc, cudnnDataType_t dataType, cudnnRNNDataLayout_t layout,
            int maxSeqLength, int batchSize, int vectorSize, const int seqLengthArray[],
            void *paddingFill)

        In 7.6.5 and later.
        """

    def cudnnSetRNNDescriptor(
            self, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t, hiddenSize: int,
            numLayers: int, dropoutDesc: kinds.cudnnDropoutDescriptor_t | None,
            inputMode: enums.cudnnRNNInputMode_t | PlainInt, direction: enums.cudnnDirectionMode_t | PlainInt,
            mode: enums.cudnnRNNMode_t | PlainInt, algo: enums.cudnnRNNAlgo_t | PlainInt,
            mathPrec: enums.cudnnDataType_t | PlainInt) -> None:
        """cudnnStatus_t cudnnSetRNNDescriptor(
            cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, const int hiddenSize, const int numLayers,
            cudnnDropoutDescriptor_t dropoutDesc, cudnnRNNInputMode_t inputMode,
            cudnnDirectionMode_t direction, cudnnRNNMode_t mode, cudnnRNNAlgo_t algo,
            cudnnDataType_t mathPrec)

        In 7.6.5.
        """

    def cudnnSetRNNDescriptor_v5(
            self, rnnDesc: kinds.cudnnRNNDescriptor_t, hiddenSize: int, numLayers: int,
            dropoutDesc: kinds.cudnnDropoutDescriptor_t | None,
            inputMode: enums.cudnnRNNInputMode_t | PlainInt, direction: enums.cudnnDirectionMode_t | PlainInt,
            mode: enums.cudnnRNNMode_t | PlainInt, mathPrec: enums.cudnnDataType_t | PlainInt) -> None:
        """cudnnStatus_t cudnnSetRNNDescriptor_v5(
            cudnnRNNDescriptor_t rnnDesc, int hiddenSize, int numLayers,
            cudnnDropoutDescriptor_t dropoutDesc, cudnnRNNInputMode_t inputMode,
            cudnnDirectionMode_t direction, cudnnRNNMode_t mode, cudnnDataType_t mathPrec)

        In 7.6.5.
        """

    def cudnnSetRNNDescriptor_v6(
            self, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t, hiddenSize: int,
            numLayers: int, dropoutDesc: kinds.cudnnDropoutDescriptor_t | None,
            inputMode: enums.cudnnRNNInputMode_t | PlainInt, direction: enums.cudnnDirectionMode_t | PlainInt,
            cellMode: enums.cudnnRNNMode_t | PlainInt, algo: enums.cudnnRNNAlgo_t | PlainInt,
            mathPrec: enums.cudnnDataType_t | PlainInt) -> None:
        """cudnnStatus_t cudnnSetRNNDescriptor_v6(
            cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, const int hiddenSize, const int numLayers,
            cudnnDropoutDescriptor_t dropoutDesc, cudnnRNNInputMode_t inputMode,
            cudnnDirectionMode_t direction, cudnnRNNMode_t cellMode, cudnnRNNAlgo_t algo,
            cudnnDataType_t mathPrec)

        In 7.6.5 to 8.9.7. Deprecated.
        """

    def cudnnSetRNNDescriptor_v8(
            self, rnnDesc: kinds.cudnnRNNDescriptor_t, algo: enums.cudnnRNNAlgo_t | PlainInt,
            cellMode: enums.cudnnRNNMode_t | PlainInt, biasMode: enums.cudnnRNNBiasMode_t | PlainInt,
            dirMode: enums.cudnnDirectionMode_t | PlainInt, inputMode: enums.cudnnRNNInputMode_t | PlainInt,
            dataType: enums.cudnnDataType_t | PlainInt, mathPrec: enums.cudnnDataType_t | PlainInt,
            mathType: enums.cudnnMathType_t | PlainInt, inputSize: int, hiddenSize: int, projSize: int,
            numLayers: int, dropoutDesc: kinds.cudnnDropoutDescriptor_t | None, auxFlags: int) -> None:
        """cudnnStatus_t cudnnSetRNNDescriptor_v8(
            cudnnRNNDescriptor_t rnnDesc, cudnnRNNAlgo_t algo, cudnnRNNMode_t cellMode,
            cudnnRNNBiasMode_t biasMode, cudnnDirectionMode_t dirMode, cudnnRNNInputMode_t inputMode,
            cudnnDataType_t dataType, cudnnDataType_t mathPrec, cudnnMathType_t mathType,
            int32_t inputSize, int32_t hiddenSize, int32_t projSize, int32_t numLayers,
            cudnnDropoutDescriptor_t dropoutDesc, uint32_t auxFlags)

        In 8.0.5 and later.
        """

    def cudnnSetRNNMatrixMathType(
            self, rnnDesc: kinds.cudnnRNNDescriptor_t, mType: enums.cudnnMathType_t | PlainInt) -> None:
        """cudnnStatus_t cudnnSetRNNMatrixMathType(cudnnRNNDescriptor_t rnnDesc, cudnnMathType_t mType)

        In 7.6.5 to 8.9.7. Deprecated.
        """

    def cudnnSetRNNPaddingMode(self, rnnDesc: kinds.cudnnRNNDescriptor_t, paddingMode: int) -> None:
        """cudnnStatus_t cudnnSetRNNPaddingMode(cudnnRNNDescriptor_t rnnDesc, unsigned int paddingMode)

        In 7.6.5 to 8.9.7. Deprecated.
        """

    def cudnnSetRNNProjectionLayers(
            self, handle: kinds.cudnnHandle_t, rnnDesc: kinds.cudnnRNNDescriptor_t, recProjSize: int,
            outProjSize: int) -> None:
        """cudnnStatus_t cudnnSetRNNProjectionLayers(
            cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, const int recProjSize,
            const int outProjSize)

        In 7.6.5 to 8.9.7. Deprecated.
        """

    def cudnnSetReduceTensorDescriptor(
            self, reduceTensorDesc: kinds.cudnnReduceTensorDescriptor_t,
            reduceTensorOp: enums.cudnnReduceTensorOp_t | PlainInt,
            reduceTensorCompType: enums.cudnnDataType_t | PlainInt,
            reduceTensorNanOpt: enums.cudnnNanPropagation_t | PlainInt,
            reduceTensorIndices: enums.cudnnReduceTensorIndices_t | PlainInt,
            reduceTensorIndicesType: enums.cudnnIndicesType_t | PlainInt) -> None:
        """cudnnStatus_t cudnnSetReduceTensorDescriptor(
            cudnnReduceTensorDescriptor_t reduceTensorDesc, cudnnReduceTensorOp_t reduceTensorOp,
            cudnnDataType_t reduceTensorCompType, cudnnNanPropagation_t reduceTensorNanOpt,
            cudnnReduceTensorIndices_t reduceTensorIndices, cudnnIndicesType_t reduceTensorIndicesType)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnSetSeqDataDescriptor(
            self, seqDataDesc: kinds.cudnnSeqDataDescriptor_t, dataType: enums.cudnnDataType_t | PlainInt,
            nbDims: int, dimA: HostArray[int], axes: HostArray[int], seqLengthArraySize: int,
            seqLengthArray: HostArray[int], paddingFill: float | None) -> None:
        """cudnnStatus_t cudnnSetSeqDataDescriptor(
            cudnnSeqDataDescriptor_t seqDataDesc, cudnnDataType_t dataType, int nbDims, const int dimA[],
            const cudnnSeqDataAxis_t axes[], size_t seqLengthArraySize, const int seqLengthArray[],
            void *paddingFill)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnSetSpatialTransformerNdDescriptor(
            self, stDesc: kinds.cudnnSpatialTransformerDescriptor_t,
            samplerType: enums.cudnnSamplerType_t | PlainInt, dataType: enums.cudnnDataType_t | PlainInt,
            nbDims: int, dimA: HostArray[int]) -> None:
        """cudnnStatus_t cudnnSetSpatialTransformerNdDescriptor(
            cudnnSpatialTransformerDescriptor_t stDesc, cudnnSamplerType_t samplerType,
            cudnnDataType_t dataType, const int nbDims, const int dimA[])

        In 7.6.5 and later.
        """

    def cudnnSetStream(self, handle: kinds.cudnnHandle_t, streamId: CudaHandle) -> None:
        """cudnnStatus_t cudnnSetStream(cudnnHandle_t handle, cudaStream_t streamId)

        In 7.6.5 and later.
        """

    def cudnnSetTensor(
            self, handle: kinds.cudnnHandle_t, yDesc: kinds.cudnnTensorDescriptor_t, y: DeviceMemory,
            valuePtr: float) -> None:
        """cudnnStatus_t cudnnSetTensor(
            cudnnHandle_t handle, const cudnnTensorDescriptor_t yDesc, void *y, const void *valuePtr)

        In 7.6.5 and later.
        """

    def cudnnSetTensor4dDescriptor(
            self, tensorDesc: kinds.cudnnTensorDescriptor_t, format: enums.cudnnTensorFormat_t | PlainInt,
            dataType: enums.cudnnDataType_t | PlainInt, n: int, c: int, h: int, w: int) -> None:
        """cudnnStatus_t cudnnSetTensor4dDescriptor(
            cudnnTensorDescriptor_t tensorDesc, cudnnTensorFormat_t format, cudnnDataType_t dataType,
            int n, int c, int h, int w)

        In 7.6.5 and later.
        """

    def cudnnSetTensor4dDescriptorEx(
            self, tensorDesc: kinds.cudnnTensorDescriptor_t, dataType: enums.cudnnDataType_t | PlainInt,
            n: int, c: int, h: int, w: int, nStride: int, cStride: int, hStride: int, wStride: int) -> None:
        """cudnnStatus_t cudnnSetTensor4dDescriptorEx(
            cudnnTensorDescriptor_t tensorDesc, cudnnDataType_t dataType, int n, int c, int h, int w,
            int nStride, int cStride, int hStride, int wStride)

        In 7.6.5 and later.
        """

    def cudnnSetTensorNdDescriptor(
            self, tensorDesc: kinds.cudnnTensorDescriptor_t, dataType: enums.cudnnDataType_t | PlainInt,
            nbDims: int, dimA: HostArray[int], strideA: HostArray[int]) -> None:
        """cudnnStatus_t cudnnSetTensorNdDescriptor(
            cudnnTensorDescriptor_t tensorDesc, cudnnDataType_t dataType, int nbDims, const int dimA[],
            const int strideA[])

        In 7.6.5 and later.
        """

    def cudnnSetTensorNdDescriptorEx(
            self, tensorDesc: kinds.cudnnTensorDescriptor_t, format: enums.cudnnTensorFormat_t | PlainInt,
            dataType: enums.cudnnDataType_t | PlainInt, nbDims: int, dimA: HostArray[int]) -> None:
        """cudnnStatus_t cudnnSetTensorNdDescriptorEx(
            cudnnTensorDescriptor_t tensorDesc, cudnnTensorFormat_t format, cudnnDataType_t dataType,
            int nbDims, const int dimA[])

        In 7.6.5 and later.
        """

    def cudnnSetTensorTransformDescriptor(
            self, transformDesc: kinds.cudnnTensorTransformDescriptor_t, nbDims: int,
            destFormat: enums.cudnnTensorFormat_t | PlainInt, padBeforeA: HostArray[int] | None,
            padAfterA: HostArray[int] | None, foldA: HostArray[int] | None,
            direction: enums.cudnnFoldingDirection_t | PlainInt) -> None:
        """cudnnStatus_t cudnnSetTensorTransformDescriptor(
            cudnnTensorTransformDescriptor_t transformDesc, const uint32_t nbDims,
            const cudnnTensorFormat_t destFormat, const int32_t padBeforeA[], const int32_t padAfterA[],
            const uint32_t foldA[], const cudnnFoldingDirection_t direction)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnSoftmaxBackward(
            self, handle: kinds.cudnnHandle_t, algo: enums.cudnnSoftmaxAlgorithm_t | PlainInt,
            mode: enums.cudnnSoftmaxMode_t | PlainInt, alpha: float, yDesc: kinds.cudnnTensorDescriptor_t,
            y: DeviceMemory, dyDesc: kinds.cudnnTensorDescriptor_t, dy: DeviceMemory, beta: float,
            dxDesc: kinds.cudnnTensorDescriptor_t, dx: DeviceMemory) -> None:
        """cudnnStatus_t cudnnSoftmaxBackward(
            cudnnHandle_t handle, cudnnSoftmaxAlgorithm_t algo, cudnnSoftmaxMode_t mode,
            const void *alpha, const cudnnTensorDescriptor_t yDesc, const void *y,
            const cudnnTensorDescriptor_t dyDesc, const void *dy, const void *beta,
            const cudnnTensorDescriptor_t dxDesc, void *dx)

        In 7.6.5 and later.
        """

    def cudnnSoftmaxForward(
            self, handle: kinds.cudnnHandle_t, algo: enums.cudnnSoftmaxAlgorithm_t | PlainInt,
            mode: enums.cudnnSoftmaxMode_t | PlainInt, alpha: float, xDesc: kinds.cudnnTensorDescriptor_t,
            x: DeviceMemory, beta: float, yDesc: kinds.cudnnTensorDescriptor_t, y: DeviceMemory) -> None:
        """cudnnStatus_t cudnnSoftmaxForward(
            cudnnHandle_t handle, cudnnSoftmaxAlgorithm_t algo, cudnnSoftmaxMode_t mode,
            const void *alpha, const cudnnTensorDescriptor_t xDesc, const void *x, const void *beta,
            const cudnnTensorDescriptor_t yDesc, void *y)

        In 7.6.5 and later.
        """

    def cudnnSpatialTfGridGeneratorBackward(
            self, handle: kinds.cudnnHandle_t, stDesc: kinds.cudnnSpatialTransformerDescriptor_t,
            dgrid: DeviceMemory, dtheta: DeviceMemory) -> None:
        """cudnnStatus_t cudnnSpatialTfGridGeneratorBackward(
            cudnnHandle_t handle, const cudnnSpatialTransformerDescriptor_t stDesc, const void *dgrid,
            void *dtheta)

        In 7.6.5 and later.
        """

    def cudnnSpatialTfGridGeneratorForward(
            self, handle: kinds.cudnnHandle_t, stDesc: kinds.cudnnSpatialTransformerDescriptor_t,
            theta: DeviceMemory, grid: DeviceMemory) -> None:
        """cudnnStatus_t cudnnSpatialTfGridGeneratorForward(
            cudnnHandle_t handle, const cudnnSpatialTransformerDescriptor_t stDesc, const void *theta,
            void *grid)

        In 7.6.5 and later.
        """

    def cudnnSpatialTfSamplerBackward(
            self, handle: kinds.cudnnHandle_t, stDesc: kinds.cudnnSpatialTransformerDescriptor_t,
            alpha: float, xDesc: kinds.cudnnTensorDescriptor_t, x: DeviceMemory, beta: float,
            dxDesc: kinds.cudnnTensorDescriptor_t, dx: DeviceMemory, alphaDgrid: float,
            dyDesc: kinds.cudnnTensorDescriptor_t, dy: DeviceMemory, grid: DeviceMemory, betaDgrid: float,
            dgrid: DeviceMemory) -> None:
        """cudnnStatus_t cudnnSpatialTfSamplerBackward(
            cudnnHandle_t handle, cudnnSpatialTransformerDescriptor_t stDesc, const void *alpha,
            const cudnnTensorDescriptor_t xDesc, const void *x, const void *beta,
            const cudnnTensorDescriptor_t dxDesc, void *dx, const void *alphaDgrid,
            const cudnnTensorDescriptor_t dyDesc, const void *dy, const void *grid, const void *betaDgrid,
            void *dgrid)

        In 7.6.5 and later.
        """

    def cudnnSpatialTfSamplerForward(
            self, handle: kinds.cudnnHandle_t, stDesc: kinds.cudnnSpatialTransformerDescriptor_t,
            alpha: float, xDesc: kinds.cudnnTensorDescriptor_t, x: DeviceMemory, grid: DeviceMemory,
            beta: float, yDesc: kinds.cudnnTensorDescriptor_t, y: DeviceMemory) -> None:
        """cudnnStatus_t cudnnSpatialTfSamplerForward(
            cudnnHandle_t handle, cudnnSpatialTransformerDescriptor_t stDesc, const void *alpha,
            const cudnnTensorDescriptor_t xDesc, const void *x, const void *grid, const void *beta,
            cudnnTensorDescriptor_t yDesc, void *y)

        In 7.6.5 and later.
        """

    def cudnnSubquadraticOpsVersionCheck(self) -> None:
        """cudnnStatus_t cudnnSubquadraticOpsVersionCheck(void)

        In 9.22.0 and later.
        """

    def cudnnTransformFilter(
            self, handle: kinds.cudnnHandle_t, transDesc: kinds.cudnnTensorTransformDescriptor_t,
            alpha: float, srcDesc: kinds.cudnnFilterDescriptor_t, srcData: DeviceMemory, beta: float,
            destDesc: kinds.cudnnFilterDescriptor_t, destData: DeviceMemory) -> None:
        """cudnnStatus_t cudnnTransformFilter(
            cudnnHandle_t handle, const cudnnTensorTransformDescriptor_t transDesc, const void *alpha,
            const cudnnFilterDescriptor_t srcDesc, const void *srcData, const void *beta,
            const cudnnFilterDescriptor_t destDesc, void *destData)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnTransformTensor(
            self, handle: kinds.cudnnHandle_t, alpha: float, xDesc: kinds.cudnnTensorDescriptor_t,
            x: DeviceMemory, beta: float, yDesc: kinds.cudnnTensorDescriptor_t, y: DeviceMemory) -> None:
        """cudnnStatus_t cudnnTransformTensor(
            cudnnHandle_t handle, const void *alpha, const cudnnTensorDescriptor_t xDesc, const void *x,
            const void *beta, const cudnnTensorDescriptor_t yDesc, void *y)

        In 7.6.5 and later. Deprecated.
        """

    def cudnnTransformTensorEx(
            self, handle: kinds.cudnnHandle_t, transDesc: kinds.cudnnTensorTransformDescriptor_t,
            alpha: float, srcDesc: kinds.cudnnTensorDescriptor_t, srcData: DeviceMemory, beta: float,
            destDesc: kinds.cudnnTensorDescriptor_t, destData: DeviceMemory) -> None:
        """cudnnStatus_t cudnnTransformTensorEx(
            cudnnHandle_t handle, const cudnnTensorTransformDescriptor_t transDesc, const void *alpha,
            const cudnnTensorDescriptor_t srcDesc, const void *srcData, const void *beta,
            const cudnnTensorDescriptor_t destDesc, void *destData)

        In 7.6.5 and later. Deprecated.
        """
