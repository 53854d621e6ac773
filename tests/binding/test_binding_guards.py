"""Mistakes that cuDNN itself would answer with a crash."""

import weakref

import numpy
import pytest

from cudnn_shim import CudnnError, _objects, graph


def stand_in_handle(cudnn):
    """For calls that must be refused before cuDNN looks at their handle."""
    return cudnn.ffi.cast("cudnnHandle_t", 0)


def test_an_attribute_takes_only_its_kind_of_descriptor(cudnn):
    tensor, pointwise = graph.tensor(cudnn, 1, (1, 2, 3, 4), 0), graph.Descriptor(cudnn, "pointwise")
    for kind, attribute, value, words in [
        ("operation_convolution_forward", "y", pointwise, "tensor, not pointwise"),
        ("operation_convolution_forward", "conv_desc", tensor, "convolution, not tensor"),
        ("operation_concat", "input_descs", [tensor, pointwise], "tensor, not pointwise"),
        ("operationgraph", "ops", [tensor], "operation, not tensor"),
        ("execution_plan", "engine_config", tensor, "enginecfg, not tensor"),
    ]:
        with pytest.raises(TypeError, match=f"{attribute.upper()} takes a descriptor of kind {words}"):
            graph.Descriptor(cudnn, kind).set(attribute, value)


def test_the_checked_functions_know_backend_kinds_too(cudnn):
    plan = cudnn.cudnnBackendCreateDescriptor(cudnn.CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR)
    pack = cudnn.cudnnBackendCreateDescriptor(cudnn.CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR)
    name, held = cudnn.CUDNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG, cudnn.CUDNN_TYPE_BACKEND_DESCRIPTOR
    for function in (cudnn.cudnnBackendSetAttribute, cudnn.cudnnBackendGetAttribute):
        with pytest.raises(TypeError, match="kind enginecfg, not variant_pack"):
            function(plan, name, held, 1, [pack])
    with pytest.raises(TypeError, match="executionPlan takes a descriptor of kind execution_plan"):
        cudnn.cudnnBackendExecute(stand_in_handle(cudnn), pack, plan)
    with pytest.raises(TypeError, match="variantPack takes a descriptor of kind variant_pack"):
        cudnn.cudnnBackendExecute(stand_in_handle(cudnn), plan, plan)


def test_what_cudnn_cannot_finalize_empty_is_refused(cudnn):
    for kind, attribute in [
        ("enginecfg", "engine"),
        ("execution_plan", "engine_config"),
        ("operationgraph", "ops"),
    ]:
        with pytest.raises(ValueError, match=f"set {attribute} before finalizing"):
            graph.build(cudnn, kind)


def test_numbers_are_not_taken_for_a_cpp_object(cudnn9):
    with pytest.raises(TypeError, match="OVERRIDE_SHAPES takes a C"):
        graph.Descriptor(cudnn9, "variant_pack", override_shapes=[1, 2, 3])


def test_a_seed_is_a_number_or_a_tensor(cudnn):
    for seed in (7, graph.tensor(cudnn, 1, (1, 1, 1, 1), cudnn.CUDNN_DATA_INT64)):
        assert graph.Descriptor(cudnn, "operation_rng", seed=seed).get("seed") == seed


def test_an_objects_pointer_cannot_be_destroyed_behind_its_back(cudnn):
    made = cudnn.cudnnCreateTensorDescriptor()
    for pointer in (made.pointer, cudnn.ffi.cast("cudnnTensorDescriptor_t", made.address)):
        with pytest.raises(TypeError, match="object owns this pointer"):
            cudnn.cudnnDestroyTensorDescriptor(pointer)


def test_descriptors_from_a_generator_outlive_the_call(cudnn):
    made = (cudnn.cudnnCreateTensorDescriptor() for _ in range(3))
    passed = _objects.array(cudnn._binding, made, cudnn.cudnnTensorDescriptor_t, 3, "xDesc")
    watched = weakref.ref(passed[0])
    assert passed[0] in _objects._lives.values()
    del passed
    assert not watched()


def test_short_cffi_arrays_are_refused(cudnn8):
    ffi, handle = cudnn8.ffi, stand_in_handle(cudnn8)
    tensor = graph.Descriptor(cudnn8, "tensor")
    dimensions = (tensor, cudnn8.CUDNN_ATTR_TENSOR_DIMENSIONS, cudnn8.CUDNN_TYPE_INT64, 4)
    for function in (cudnn8.cudnnBackendSetAttribute, cudnn8.cudnnBackendGetAttribute):
        with pytest.raises(ValueError, match="has 16 bytes, but cuDNN will use 32"):
            function(*dimensions, ffi.new("int[4]"))
    cudnn8.cudnnBackendSetAttribute(*dimensions, ffi.new("int64_t[]", [1, 2, 3, 4]))
    with pytest.raises(ValueError, match="xDesc has 2 items, but cuDNN will use 3"):
        steps = ffi.new("cudnnTensorDescriptor_t[2]")
        cudnn8.cudnnGetRNNWorkspaceSize(handle, cudnn8.cudnnCreateRNNDescriptor(), 3, steps)
    with pytest.raises(ValueError, match="algoSpace has 4 bytes, but cuDNN will use 64"):
        cudnn8.cudnnSaveAlgorithm(handle, cudnn8.cudnnCreateAlgorithmDescriptor(), ffi.new("char[4]"), 64)


@pytest.mark.parametrize(
    ("arrays", "words"),
    [
        (([1, 2, 3, 4], [2, 3], [5, 5]), "labels has 4 items, but cuDNN will read 5"),
        (([1, 2], numpy.array([2]), [5, 5]), "labelLengths has 1 items, but cuDNN will read 2"),
        (([1, 2], [1, 1], [5]), "inputLengths has 1 items, but cuDNN will read 2"),
    ],
)
def test_ctc_arrays_must_cover_the_batch(cudnn, arrays, words):
    steps, loss = cudnn.cudnnCreateTensorDescriptor(), cudnn.cudnnCreateCTCLossDescriptor()
    cudnn.cudnnSetTensorNdDescriptor(steps, 0, 3, [5, 2, 7], [14, 7, 1])
    with pytest.raises(ValueError, match=words):
        cudnn.cudnnGetCTCLossWorkspaceSize(stand_in_handle(cudnn), steps, steps, *arrays, 0, loss)
    with pytest.raises(ValueError, match=words):
        cudnn.cudnnCTCLoss(stand_in_handle(cudnn), steps, 0, *arrays, 0, steps, 0, 0, loss, 0, 0)


def test_what_was_never_set_or_finalized_is_refused(cudnn):
    tensor, pooling = (
        cudnn.tensor_descriptor(numpy.zeros((1, 1, 4, 4), "f4")),
        cudnn.cudnnCreatePoolingDescriptor(),
    )
    with pytest.raises(CudnnError, match=r"BAD_PARAM.*cudnnPoolingDescriptor_t has not been set"):
        cudnn.cudnnGetPooling2dForwardOutputDim(pooling, tensor)
    assert not cudnn.lib.cudnnSetPooling2dDescriptor(pooling.pointer, 0, 0, 2, 2, 0, 0, 2, 2)
    assert cudnn.cudnnGetPooling2dForwardOutputDim(pooling, tensor) == (1, 1, 2, 2)

    with pytest.raises(ValueError, match="set xdesc before finalizing"):
        graph.build(cudnn, "operation_pointwise")
    with pytest.raises(ValueError, match="finalize the operation_matmul before the operationgraph"):
        graph.build(cudnn, "operationgraph", ops=[graph.Descriptor(cudnn, "operation_matmul")])
    with pytest.raises(ValueError, match="finalize the tensor before the operation_reduction"):
        graph.build(cudnn, "operation_reduction", xdesc=graph.Descriptor(cudnn, "tensor"))
    with pytest.raises(ValueError, match="executionPlan is not finalized"):
        plan, pack = (graph.Descriptor(cudnn, kind) for kind in ("execution_plan", "variant_pack"))
        cudnn.cudnnBackendExecute(stand_in_handle(cudnn), plan, pack)
    with pytest.raises(CudnnError, match="MEANVAR_DESC has not been set"):
        fusion = cudnn.CUDNN_FUSED_BN_FINALIZE_STATISTICS_INFERENCE
        made = cudnn.cudnnCreateFusedOpsPlan(fusion), cudnn.cudnnCreateFusedOpsConstParamPack(fusion)
        cudnn.cudnnMakeFusedOpsPlan(stand_in_handle(cudnn), *made)


def test_an_engine_must_be_finalized_before_its_configuration(cudnn8):
    with pytest.raises(ValueError, match="finalize the engine before the enginecfg"):
        graph.build(cudnn8, "enginecfg", engine=graph.Descriptor(cudnn8, "engine"))


def test_a_spatial_transformer_has_one_to_eight_dimensions(cudnn):
    made = cudnn.cudnnCreateSpatialTransformerDescriptor()
    for count, words in [(-100, "at least 1"), (9, "at most 8")]:
        with pytest.raises(ValueError, match=words):
            cudnn.cudnnSetSpatialTransformerNdDescriptor(made, 0, 0, count, [2] * 9)


def test_a_block_may_have_a_size_along_each_axis(cudnn9):
    for sizes in (32, [1, 32]):
        assert (
            graph.Descriptor(cudnn9, "operation_block_scale_dequantize", block_size=sizes).get("block_size")
            == sizes
        )
