"""What a setter stores, its getter returns, on real cuDNN without a GPU."""

# The table reads best with one case a line.
# ruff: noqa: E501
import inspect
import re

import pytest

HANDLE = object()  # A real one needs a GPU. These functions only check that it is there, so they get zeros.

# Setter: the object's creator, and what to set. Names in capitals are constants.
CASES = {
    "SetTensor4dDescriptor": ("Tensor", ["TENSOR_NHWC", "DATA_HALF", 2, 3, 5, 7]),
    "SetTensorNdDescriptor": ("Tensor", ["DATA_DOUBLE", 5, [2, 3, 4, 5, 6], [720, 240, 60, 12, 2]]),
    "SetFilter4dDescriptor": ("Filter", ["DATA_HALF", "TENSOR_NHWC", 8, 4, 3, 5]),
    "SetFilterNdDescriptor": ("Filter", ["DATA_DOUBLE", "TENSOR_NHWC", 5, [8, 4, 3, 5, 7]]),
    "SetConvolution2dDescriptor": ("Convolution", [1, 2, 3, 4, 5, 6, "CROSS_CORRELATION", "DATA_DOUBLE"]),
    "SetConvolutionNdDescriptor": ("Convolution", [3, [1, 2, 3], [4, 5, 6], [7, 8, 9], "CROSS_CORRELATION", "DATA_HALF"]),
    "SetConvolutionMathType": ("Convolution", ["FMA_MATH"]),
    "SetConvolutionGroupCount": ("Convolution", [4]),
    "SetConvolutionReorderType": ("Convolution", ["NO_REORDER"]),
    "SetPooling2dDescriptor": ("Pooling", ["POOLING_MAX_DETERMINISTIC", "PROPAGATE_NAN", 6, 7, 2, 3, 4, 5]),
    "SetPoolingNdDescriptor": ("Pooling", ["POOLING_MAX_DETERMINISTIC", "PROPAGATE_NAN", 3, [7, 8, 9], [1, 2, 3], [4, 5, 6]]),
    "SetActivationDescriptor": ("Activation", ["ACTIVATION_ELU", "PROPAGATE_NAN", 0.1]),
    "SetActivationDescriptorSwishBeta": ("Activation", [0.75]),
    "SetLRNDescriptor": ("LRN", [5, 0.001, 0.75, 2.5]),
    "SetOpTensorDescriptor": ("OpTensor", ["OP_TENSOR_MAX", "DATA_DOUBLE", "PROPAGATE_NAN"]),
    "SetReduceTensorDescriptor": ("ReduceTensor", ["REDUCE_TENSOR_MAX", "DATA_DOUBLE", "PROPAGATE_NAN", "REDUCE_TENSOR_FLATTENED_INDICES", "32BIT_INDICES"]),
    "SetTensorTransformDescriptor": ("TensorTransform", [4, "TENSOR_NHWC", [0, 0, 1, 2], [0, 0, 3, 4], [2, 3], "TRANSFORM_UNFOLD"]),
    "SetCTCLossDescriptor": ("CTCLoss", ["DATA_FLOAT"]),
    "SetCTCLossDescriptorEx": ("CTCLoss", ["DATA_FLOAT", "LOSS_NORMALIZATION_SOFTMAX", "PROPAGATE_NAN"]),
    "SetCTCLossDescriptor_v8": ("CTCLoss", ["DATA_FLOAT", "LOSS_NORMALIZATION_SOFTMAX", "PROPAGATE_NAN", 100]),
    "SetCTCLossDescriptor_v9": ("CTCLoss", ["DATA_FLOAT", "LOSS_NORMALIZATION_SOFTMAX", "CTC_SKIP_OOB_GRADIENTS", 100]),
    "SetRNNDescriptor_v8": ("RNN", ["RNN_ALGO_STANDARD", "LSTM", "RNN_SINGLE_INP_BIAS", "BIDIRECTIONAL", "LINEAR_INPUT", "DATA_HALF", "DATA_FLOAT", "TENSOR_OP_MATH", 16, 32, 24, 3, None, 1]),
    "SetRNNDescriptor_v6": ("RNN", [HANDLE, 32, 3, None, "SKIP_INPUT", "BIDIRECTIONAL", "GRU", "RNN_ALGO_STANDARD", "DATA_DOUBLE"]),
    "SetRNNMatrixMathType": ("RNN", ["TENSOR_OP_MATH"]),
    "SetRNNBiasMode": ("RNN", ["RNN_SINGLE_REC_BIAS"]),
    "SetRNNPaddingMode": ("RNN", [1]),
    "SetRNNProjectionLayers": ("RNN", [HANDLE, 8, 0]),
    "RNNSetClip": ("RNN", [HANDLE, "RNN_CLIP_MINMAX", "PROPAGATE_NAN", -1.5, 2.5]),
    "RNNSetClip_v8": ("RNN", ["RNN_CLIP_MINMAX", "PROPAGATE_NAN", -1.5, 2.5]),
    "RNNSetClip_v9": ("RNN", ["RNN_CLIP_MINMAX", -1.5, 2.5]),
    "SetRNNDataDescriptor": ("RNNData", ["DATA_DOUBLE", "RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED", 9, 3, 4, [9, 2, 5], 0.1]),
    "SetSeqDataDescriptor": ("SeqData", ["DATA_HALF", 4, [9, 3, 1, 8], [1, 2, 0, 3], 3, [9, 2, 5], None]),
    "SetAttnDescriptor": ("Attn", [2, 4, 0.5, "DATA_HALF", "DATA_FLOAT", "TENSOR_OP_MATH", None, None, 16, 24, 32, 8, 8, 40, 48, 10, 11, 12, 1]),
    "SetDropoutDescriptor": ("Dropout", [HANDLE, 0.25, None, 0, 1234]),
}  # fmt: skip

# Pairs with a test of their own, here or among the GPU tests.
ELSEWHERE = {
    "BackendSetAttribute",
    "SetAlgorithmDescriptor",
    "SetAlgorithmPerformance",
    "SetCallback",
    "SetFusedOpsConstParamPackAttribute",
    "SetFusedOpsVariantParamPackAttribute",
    "SetStream",
}

# Where a getter returns other things than its setter took.
RETURNS = {
    "SetTensor4dDescriptor": ["DATA_HALF", 2, 3, 5, 7, 105, 1, 21, 3],
    "SetTensorTransformDescriptor": CASES["SetTensorTransformDescriptor"][1][1:],
    "SetSeqDataDescriptor": [*CASES["SetSeqDataDescriptor"][1][:-1], 0.0],
    "SetDropoutDescriptor": [0.25, 0, 1234],
}


def values(cudnn, words):
    return [
        getattr(cudnn, f"CUDNN_{word}") if isinstance(word, str) else word
        for word in words
        if word is not HANDLE
    ]


def call(cudnn, name, descriptor, arguments):
    function = getattr(cudnn, f"cudnn{name}")
    parameters = list(inspect.signature(function).parameters)
    if arguments is None:  # A getter takes only capacities besides.
        arguments = [4 if "Transform" in name else 6 for parameter in parameters if "Requested" in parameter]
    arguments = [descriptor, *arguments]
    if "handle" in parameters:
        zeros = cudnn.ffi.new("char[65536]")
        arguments.insert(parameters.index("handle"), cudnn.ffi.cast("cudnnHandle_t", zeros))
    return function(*arguments)


def test_every_pair_has_a_case(cudnn):
    setters = {name for name in dir(cudnn) if re.match("cudnn.*Set", name)}
    pairs = {name.removeprefix("cudnn") for name in setters if hasattr(cudnn, name.replace("Set", "Get"))}
    assert len(pairs) > 30
    assert pairs <= CASES.keys() | ELSEWHERE


def test_every_pair_makes_a_round_trip(cudnn, subtests):
    for setter, (kind, words) in CASES.items():
        if not hasattr(cudnn, f"cudnn{setter}"):
            continue
        with subtests.test(setter), getattr(cudnn, f"cudnnCreate{kind}Descriptor")() as descriptor:
            if kind == "RNN" and "Descriptor" not in setter:
                call(cudnn, "SetRNNDescriptor_v8", descriptor, values(cudnn, CASES["SetRNNDescriptor_v8"][1]))
            call(cudnn, setter, descriptor, values(cudnn, words))
            found = call(cudnn, setter.replace("Set", "Get"), descriptor, None)
            found = list(found) if isinstance(found, tuple) else [found]
            expected = values(cudnn, RETURNS.get(setter, words))
            assert found == expected
            assert list(map(type, found)) == list(map(type, expected))


@pytest.mark.parametrize("data_type", ["HALF", "FLOAT", "DOUBLE"])
def test_padding_has_the_width_of_the_data(cudnn, data_type):
    numpy = pytest.importorskip("numpy")
    descriptor, layout = cudnn.cudnnCreateRNNDataDescriptor(), cudnn.CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_UNPACKED
    cudnn.cudnnSetRNNDataDescriptor(
        descriptor, getattr(cudnn, f"CUDNN_DATA_{data_type}"), layout, 2, 1, 4, [2], 0.1
    )
    expected = numpy.array([0.1], {"HALF": "f2", "FLOAT": "f4", "DOUBLE": "f8"}[data_type])
    assert cudnn.cudnnGetRNNDataDescriptor(descriptor, 1)[-1] == expected.item()

    ffi = cudnn.ffi
    stored, unused = ffi.new("char[]", b"\xff" * 16), ffi.new("int[4]")
    assert cudnn.lib.cudnnGetRNNDataDescriptor(descriptor.pointer, *[unused] * 5, 1, unused, stored) == 0
    assert ffi.buffer(stored)[: expected.nbytes + 1] == expected.tobytes() + b"\xff"


def test_callback_round_trip(cudnn):
    def callback(*arguments):
        pass

    try:
        cudnn.cudnnSetCallback(cudnn.CUDNN_SEV_ERROR_EN, 0x1234, callback)
        mask, data, pointer = cudnn.cudnnGetCallback()
        assert (mask, data) == (cudnn.CUDNN_SEV_ERROR_EN, 0x1234) and pointer is not None
    finally:
        cudnn.log_to(None)
    assert cudnn.cudnnGetCallback()[2] != pointer


def test_fused_ops_packs_round_trip(cudnn):
    ops = cudnn.CUDNN_FUSED_SCALE_BIAS_ACTIVATION_CONV_BNSTATS
    given, found = cudnn.cudnnCreateTensorDescriptor(), cudnn.cudnnCreateTensorDescriptor()
    cudnn.cudnnSetTensor4dDescriptor(given, cudnn.CUDNN_TENSOR_NHWC, cudnn.CUDNN_DATA_HALF, 2, 8, 3, 5)
    constants = cudnn.cudnnCreateFusedOpsConstParamPack(ops)
    put, get = cudnn.cudnnSetFusedOpsConstParamPackAttribute, cudnn.cudnnGetFusedOpsConstParamPackAttribute
    put(constants, cudnn.CUDNN_PARAM_XDESC, given)
    assert get(constants, cudnn.CUDNN_PARAM_XDESC, found) == (found, 0)
    assert cudnn.cudnnGetTensor4dDescriptor(found) == cudnn.cudnnGetTensor4dDescriptor(given)
    for label, value in [
        (cudnn.CUDNN_PARAM_XDATA_PLACEHOLDER, cudnn.CUDNN_PTR_16B_ALIGNED),
        (cudnn.CUDNN_PARAM_BN_MODE, cudnn.CUDNN_BATCHNORM_SPATIAL_PERSISTENT),
    ]:
        put(constants, label, value)
        assert get(constants, label)[0] is value
    for function in (put, get):
        for label, value in [("WDESC", given), ("XDESC", 4096), ("BN_MODE", given)]:
            with pytest.raises(TypeError, match=r"^param "):
                function(constants, getattr(cudnn, f"CUDNN_PARAM_{label}"), value)


@pytest.mark.parametrize(
    ("label", "value"),
    [
        ("PTR_BN_SCALE", 0x7000),
        ("SCALAR_SIZE_T_WORKSPACE_SIZE_IN_BYTES", 2**40),
        ("SCALAR_INT64_T_BN_ACCUMULATION_COUNT", 2**33),
        ("SCALAR_DOUBLE_BN_EPSILON", 0.1),
    ],
)
def test_fused_ops_variants_round_trip(cudnn, label, value):
    variants = cudnn.cudnnCreateFusedOpsVariantParamPack(cudnn.CUDNN_FUSED_BN_FINALIZE_STATISTICS_TRAINING)
    label = getattr(cudnn, f"CUDNN_{label}")
    cudnn.cudnnSetFusedOpsVariantParamPackAttribute(variants, label, value)
    assert cudnn.cudnnGetFusedOpsVariantParamPackAttribute(variants, label) == value


def test_algorithm_objects_of_cudnn_8_round_trip(cudnn8):
    algorithm = cudnn8.cudnnCreateAlgorithmDescriptor()
    cudnn8.cudnnSetAlgorithmDescriptor(algorithm, {"algo": {"RNNAlgo": 2}})
    assert cudnn8.cudnnGetAlgorithmDescriptor(algorithm).algo.RNNAlgo == 2

    first, second = cudnn8.cudnnCreateAlgorithmPerformance(2)
    cudnn8.cudnnSetAlgorithmPerformance(second, algorithm, cudnn8.CUDNN_STATUS_NOT_SUPPORTED, 1.5, 4096)
    held, *rest = cudnn8.cudnnGetAlgorithmPerformance(second)
    assert [held.address, *rest] == [algorithm.address, cudnn8.CUDNN_STATUS_NOT_SUPPORTED, 1.5, 4096]

    # cuDNN frees the descriptor with its new owner, so neither a second owner nor we may free it too.
    with pytest.raises(TypeError, match="already belongs to another object"):
        cudnn8.cudnnSetAlgorithmPerformance(first, algorithm, 0, 0, 0)
    cudnn8.cudnnDestroyAlgorithmPerformance([first, second], 2)
    assert first.closed and second.closed
    assert cudnn8.cudnnGetAlgorithmDescriptor(algorithm).algo.RNNAlgo == 2
