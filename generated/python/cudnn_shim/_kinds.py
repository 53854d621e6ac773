# SPDX-License-Identifier: MIT
"""Generated: do not edit. A class for each type of handle and descriptor."""

from cudnn_shim._objects import Object


class cudnnActivationDescriptor_t(Object):
    __slots__ = ()
    _destroyer = "cudnnDestroyActivationDescriptor"


class cudnnAlgorithmDescriptor_t(Object):
    __slots__ = ()
    _destroyer = "cudnnDestroyAlgorithmDescriptor"


class cudnnAlgorithmPerformance_t(Object):
    __slots__ = ()
    _destroyer = "cudnnDestroyAlgorithmPerformance"
    _destroyed_in_arrays = True


class cudnnAttnDescriptor_t(Object):
    __slots__ = ()
    _destroyer = "cudnnDestroyAttnDescriptor"
    _starts_blank = True


class cudnnBackendDescriptor_t(Object):
    __slots__ = ()
    _destroyer = "cudnnBackendDestroyDescriptor"


class cudnnCTCLossDescriptor_t(Object):
    __slots__ = ()
    _destroyer = "cudnnDestroyCTCLossDescriptor"


class cudnnConvolutionDescriptor_t(Object):
    __slots__ = ()
    _destroyer = "cudnnDestroyConvolutionDescriptor"


class cudnnDropoutDescriptor_t(Object):
    __slots__ = ()
    _destroyer = "cudnnDestroyDropoutDescriptor"


class cudnnFilterDescriptor_t(Object):
    __slots__ = ()
    _destroyer = "cudnnDestroyFilterDescriptor"


class cudnnFusedOpsConstParamPack_t(Object):
    __slots__ = ()
    _destroyer = "cudnnDestroyFusedOpsConstParamPack"


class cudnnFusedOpsPlan_t(Object):
    __slots__ = ()
    _destroyer = "cudnnDestroyFusedOpsPlan"


class cudnnFusedOpsVariantParamPack_t(Object):
    __slots__ = ()
    _destroyer = "cudnnDestroyFusedOpsVariantParamPack"


class cudnnHandle_t(Object):
    __slots__ = ()
    _destroyer = "cudnnDestroy"
    _has_a_device = True


class cudnnLRNDescriptor_t(Object):
    __slots__ = ()
    _destroyer = "cudnnDestroyLRNDescriptor"


class cudnnOpTensorDescriptor_t(Object):
    __slots__ = ()
    _destroyer = "cudnnDestroyOpTensorDescriptor"


class cudnnPersistentRNNPlan_t(Object):
    __slots__ = ()
    _destroyer = "cudnnDestroyPersistentRNNPlan"


class cudnnPoolingDescriptor_t(Object):
    __slots__ = ()
    _destroyer = "cudnnDestroyPoolingDescriptor"
    _starts_blank = True


class cudnnRNNDataDescriptor_t(Object):
    __slots__ = ()
    _destroyer = "cudnnDestroyRNNDataDescriptor"
    _starts_blank = True


class cudnnRNNDescriptor_t(Object):
    __slots__ = ()
    _destroyer = "cudnnDestroyRNNDescriptor"
    _starts_blank = True


class cudnnReduceTensorDescriptor_t(Object):
    __slots__ = ()
    _destroyer = "cudnnDestroyReduceTensorDescriptor"


class cudnnSeqDataDescriptor_t(Object):
    __slots__ = ()
    _destroyer = "cudnnDestroySeqDataDescriptor"
    _starts_blank = True


class cudnnSpatialTransformerDescriptor_t(Object):
    __slots__ = ()
    _destroyer = "cudnnDestroySpatialTransformerDescriptor"
    _starts_blank = True


class cudnnTensorDescriptor_t(Object):
    __slots__ = ()
    _destroyer = "cudnnDestroyTensorDescriptor"


class cudnnTensorTransformDescriptor_t(Object):
    __slots__ = ()
    _destroyer = "cudnnDestroyTensorTransformDescriptor"


KINDS: dict[str, type[Object]] = {
    "cudnnActivationDescriptor_t": cudnnActivationDescriptor_t,
    "cudnnAlgorithmDescriptor_t": cudnnAlgorithmDescriptor_t,
    "cudnnAlgorithmPerformance_t": cudnnAlgorithmPerformance_t,
    "cudnnAttnDescriptor_t": cudnnAttnDescriptor_t,
    "cudnnBackendDescriptor_t": cudnnBackendDescriptor_t,
    "cudnnCTCLossDescriptor_t": cudnnCTCLossDescriptor_t,
    "cudnnConvolutionDescriptor_t": cudnnConvolutionDescriptor_t,
    "cudnnDropoutDescriptor_t": cudnnDropoutDescriptor_t,
    "cudnnFilterDescriptor_t": cudnnFilterDescriptor_t,
    "cudnnFusedOpsConstParamPack_t": cudnnFusedOpsConstParamPack_t,
    "cudnnFusedOpsPlan_t": cudnnFusedOpsPlan_t,
    "cudnnFusedOpsVariantParamPack_t": cudnnFusedOpsVariantParamPack_t,
    "cudnnHandle_t": cudnnHandle_t,
    "cudnnLRNDescriptor_t": cudnnLRNDescriptor_t,
    "cudnnOpTensorDescriptor_t": cudnnOpTensorDescriptor_t,
    "cudnnPersistentRNNPlan_t": cudnnPersistentRNNPlan_t,
    "cudnnPoolingDescriptor_t": cudnnPoolingDescriptor_t,
    "cudnnRNNDataDescriptor_t": cudnnRNNDataDescriptor_t,
    "cudnnRNNDescriptor_t": cudnnRNNDescriptor_t,
    "cudnnReduceTensorDescriptor_t": cudnnReduceTensorDescriptor_t,
    "cudnnSeqDataDescriptor_t": cudnnSeqDataDescriptor_t,
    "cudnnSpatialTransformerDescriptor_t": cudnnSpatialTransformerDescriptor_t,
    "cudnnTensorDescriptor_t": cudnnTensorDescriptor_t,
    "cudnnTensorTransformDescriptor_t": cudnnTensorTransformDescriptor_t,
}
