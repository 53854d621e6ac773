"""The legacy API through the checked layer, against PyTorch on the CPU in double precision."""

import gc
import weakref

import pytest

import cudnn_shim

pytestmark = pytest.mark.gpu


@pytest.fixture(scope="module")
def torch():
    return pytest.importorskip("torch")


@pytest.fixture(scope="module")
def cudnn(torch):
    return cudnn_shim.load()


@pytest.fixture(params=["float", "double"])
def gpu(request, torch, cudnn):
    torch.manual_seed(0)
    with cudnn.cudnnCreate() as handle:
        cudnn.cudnnSetStream(handle, torch.cuda.current_stream())
        yield Gpu(torch, cudnn, handle, request.param)


class Gpu:
    """Makes tensors and descriptors of one data type."""

    def __init__(self, torch, cudnn, handle, precision):
        self.torch, self.cudnn, self.handle = torch, cudnn, handle
        self.dtype = getattr(torch, precision)
        self.data_type = getattr(cudnn, f"CUDNN_DATA_{precision.upper()}")

    def random(self, *shape):
        return self.torch.randn(*shape, dtype=self.torch.double, requires_grad=True)

    def copy(self, host):
        return host.detach().to("cuda", self.dtype).contiguous()

    def blank(self, like):
        return self.torch.full(like.shape, float("nan"), dtype=self.dtype, device="cuda")

    def bytes(self, size):
        return self.torch.zeros(size, dtype=self.torch.uint8, device="cuda")

    def describe(self, tensor):
        made = self.cudnn.cudnnCreateTensorDescriptor()
        strides = self.torch.empty(tensor.shape).stride()
        self.cudnn.cudnnSetTensorNdDescriptor(made, self.data_type, tensor.dim(), tensor.shape, strides)
        return made

    def check(self, actual, expected):
        tolerance = 1e-9 if self.dtype == self.torch.double else 1e-3
        self.torch.testing.assert_close(
            actual.cpu().double(), expected.detach(), rtol=tolerance, atol=tolerance
        )


def test_convolution_and_its_gradients_with_algorithm_search(torch, cudnn, gpu):
    x, w = gpu.random(4, 6, 11, 9), gpu.random(8, 6, 3, 3)
    y = torch.conv2d(x, w, padding=1, stride=2)
    dy = torch.randn_like(y)
    y.backward(dy)

    handle, x_desc, y_desc = gpu.handle, gpu.describe(x), gpu.describe(y)
    w_desc, conv = cudnn.cudnnCreateFilterDescriptor(), cudnn.cudnnCreateConvolutionDescriptor()
    cudnn.cudnnSetFilter4dDescriptor(w_desc, gpu.data_type, cudnn.CUDNN_TENSOR_NCHW, *w.shape)
    cudnn.cudnnSetConvolution2dDescriptor(
        conv, 1, 1, 2, 2, 1, 1, cudnn.CUDNN_CROSS_CORRELATION, gpu.data_type
    )
    cudnn.cudnnSetConvolutionMathType(conv, cudnn.CUDNN_FMA_MATH)
    assert cudnn.cudnnGetConvolution2dForwardOutputDim(conv, x_desc, w_desc) == y.shape

    for name, (a_desc, a), (b_desc, b), out_desc, expected in [
        ("Forward", (x_desc, x), (w_desc, w), y_desc, y),
        ("BackwardData", (w_desc, w), (y_desc, dy), x_desc, x.grad),
        ("BackwardFilter", (x_desc, x), (y_desc, dy), w_desc, w.grad),
    ]:
        most = getattr(cudnn, f"cudnnGetConvolution{name}AlgorithmMaxCount")(handle)
        find = getattr(cudnn, f"cudnnFindConvolution{name}Algorithm")
        count, found = find(handle, a_desc, b_desc, conv, out_desc, most)
        best = found[0]
        assert count == len(found) and best.status is cudnn.CUDNN_STATUS_SUCCESS and best.time > 0
        assert best.algo.name.startswith("CUDNN_CONVOLUTION_")

        # Neither factor is 0 or 1, so one of the wrong width would show.
        out, space = gpu.blank(expected).fill_(1), gpu.bytes(best.memory)
        convolve = getattr(cudnn, f"cudnnConvolution{name}")
        inputs = (a_desc, gpu.copy(a), b_desc, gpu.copy(b))
        convolve(handle, 0.3, *inputs, conv, best.algo, space, best.memory, 2, out_desc, out)
        gpu.check(out, 0.3 * expected + 2)


@pytest.mark.parametrize("kind", ["max", "avg"])
def test_pooling(torch, cudnn, gpu, kind):
    x = gpu.random(2, 3, 9, 9)
    y = getattr(torch.nn.functional, f"{kind}_pool2d")(x, 3, 2, 1)
    dy = torch.randn_like(y)
    y.backward(dy)

    mode = cudnn.CUDNN_POOLING_MAX if kind == "max" else cudnn.CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING
    pool, x_desc, y_desc = cudnn.cudnnCreatePoolingDescriptor(), gpu.describe(x), gpu.describe(y)
    cudnn.cudnnSetPoolingNdDescriptor(pool, mode, cudnn.CUDNN_PROPAGATE_NAN, 2, (3, 3), (1, 1), (2, 2))
    x_gpu, dy_gpu, out, dx = gpu.copy(x), gpu.copy(dy), gpu.blank(y), gpu.blank(x)
    cudnn.cudnnPoolingForward(gpu.handle, pool, 1, x_desc, x_gpu, 0, y_desc, out)
    cudnn.cudnnPoolingBackward(gpu.handle, pool, 1, y_desc, out, y_desc, dy_gpu, x_desc, x_gpu, 0, x_desc, dx)
    gpu.check(out, y)
    gpu.check(dx, x.grad)


def test_softmax(torch, cudnn, gpu):
    x = gpu.random(4, 10, 2, 3)
    y = torch.softmax(x, 1)
    dy = torch.randn_like(y)
    y.backward(dy)

    how = (gpu.handle, cudnn.CUDNN_SOFTMAX_ACCURATE, cudnn.CUDNN_SOFTMAX_MODE_CHANNEL)
    desc, out, dx = gpu.describe(x), gpu.blank(y), gpu.blank(x)
    cudnn.cudnnSoftmaxForward(*how, alpha=1, xDesc=desc, x=gpu.copy(x), beta=0, yDesc=desc, y=out)
    cudnn.cudnnSoftmaxBackward(*how, 1, desc, out, desc, gpu.copy(dy), 0, desc, dx)
    gpu.check(out, y)
    gpu.check(dx, x.grad)


def test_batch_normalization(torch, cudnn, gpu):
    x, scale, bias = gpu.random(4, 5, 6, 6), gpu.random(5), gpu.random(5)
    mean, variance = torch.zeros(5).double(), torch.ones(5).double()
    running = gpu.copy(mean), gpu.copy(variance)
    y = torch.nn.functional.batch_norm(x, mean, variance, scale, bias, True, 0.1, 1e-5)
    dy = torch.randn_like(y)
    y.backward(dy)

    mode, desc, stats = cudnn.CUDNN_BATCHNORM_SPATIAL, gpu.describe(x), cudnn.cudnnCreateTensorDescriptor()
    cudnn.cudnnDeriveBNTensorDescriptor(stats, desc, mode)
    x_gpu, out, dx = gpu.copy(x), gpu.blank(y), gpu.blank(x)
    d_scale, d_bias, *saved = (gpu.blank(scale) for _ in range(4))
    common = (gpu.handle, mode, 1, 0, desc, x_gpu, desc, out, stats, gpu.copy(scale), gpu.copy(bias))
    cudnn.cudnnBatchNormalizationForwardTraining(*common, 0.1, *running, 1e-5, *saved)
    tensors = (desc, x_gpu, desc, gpu.copy(dy), desc, dx, stats, gpu.copy(scale), d_scale, d_bias)
    cudnn.cudnnBatchNormalizationBackward(gpu.handle, mode, 1, 0, 1, 0, *tensors, 1e-5, *saved)
    actual, expected = (
        (out, *running, dx, d_scale, d_bias),
        (y, mean, variance, x.grad, scale.grad, bias.grad),
    )
    for pair in zip(actual, expected, strict=True):
        gpu.check(*pair)

    cudnn.cudnnBatchNormalizationForwardInference(*common, *running, 1e-5)
    gpu.check(out, torch.nn.functional.batch_norm(x, mean, variance, scale, bias, False, 0.1, 1e-5))


def test_lstm(torch, cudnn, gpu):
    steps, batch, inputs, hidden, layers = 5, 3, 4, 6, 2
    lstm = torch.nn.LSTM(inputs, hidden, layers).double()
    x, h0, c0 = gpu.random(steps, batch, inputs), *(gpu.random(layers, batch, hidden) for _ in range(2))
    y, (hn, cn) = lstm(x, (h0, c0))
    dy = torch.randn_like(y)
    y.backward(dy)

    handle, rnn, dropout = gpu.handle, cudnn.cudnnCreateRNNDescriptor(), cudnn.cudnnCreateDropoutDescriptor()
    cudnn.cudnnSetDropoutDescriptor(dropout, handle, 0, None, 0, 1)
    cudnn.cudnnSetRNNDescriptor_v8(
        rnn,
        algo=cudnn.CUDNN_RNN_ALGO_STANDARD,
        cellMode=cudnn.CUDNN_LSTM,
        biasMode=cudnn.CUDNN_RNN_DOUBLE_BIAS,
        dirMode=cudnn.CUDNN_UNIDIRECTIONAL,
        inputMode=cudnn.CUDNN_LINEAR_INPUT,
        dataType=gpu.data_type,
        mathPrec=gpu.data_type,
        mathType=cudnn.CUDNN_FMA_MATH,
        inputSize=inputs,
        hiddenSize=hidden,
        projSize=hidden,
        numLayers=layers,
        dropoutDesc=dropout,
        auxFlags=0,
    )
    del dropout  # The RNN descriptor keeps it.

    size = cudnn.cudnnGetRNNWeightSpaceSize(handle, rnn)
    weights = gpu.bytes(size).view(gpu.dtype)
    for layer in range(layers):
        for gate in range(8):
            descriptors = cudnn.cudnnCreateTensorDescriptor(), cudnn.cudnnCreateTensorDescriptor()
            addresses = cudnn.cudnnGetRNNWeightParams(handle, rnn, layer, size, weights, gate, *descriptors)
            for kind, address in zip(("weight", "bias"), addresses, strict=True):
                values = getattr(lstm, f"{kind}_{'ih' if gate < 4 else 'hh'}_l{layer}").chunk(4)[gate % 4]
                start = (address - weights.data_ptr()) // weights.element_size()
                weights[start : start + values.numel()] = gpu.copy(values).flatten()

    x_desc, y_desc = cudnn.cudnnCreateRNNDataDescriptor(), cudnn.cudnnCreateRNNDataDescriptor()
    layout = cudnn.CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED
    for desc, width in ((x_desc, inputs), (y_desc, hidden)):
        cudnn.cudnnSetRNNDataDescriptor(
            desc, gpu.data_type, layout, steps, batch, width, [steps] * batch, None
        )
    mode, state = cudnn.CUDNN_FWD_MODE_TRAINING, gpu.describe(h0)
    work, reserve = cudnn.cudnnGetRNNTempSpaceSizes(handle, rnn, mode, x_desc)
    spaces = (size, weights, work, gpu.bytes(work), reserve, gpu.bytes(reserve))
    lengths = torch.full((batch,), steps, dtype=torch.int32, device="cuda")
    h, c, out, h_out, c_out, dx = gpu.copy(h0), gpu.copy(c0), *map(gpu.blank, (y, hn, cn, x))

    states = (state, h, h_out, state, c, c_out)
    cudnn.cudnnRNNForward(handle, rnn, mode, lengths, x_desc, gpu.copy(x), y_desc, out, *states, *spaces)
    states = (state, h, None, None, state, c, None, None)
    cudnn.cudnnRNNBackwardData_v8(
        handle, rnn, lengths, y_desc, out, gpu.copy(dy), x_desc, dx, *states, *spaces
    )
    for pair in zip((out, h_out, c_out, dx), (y, hn, cn, x.grad), strict=True):
        gpu.check(*pair)


@pytest.mark.parametrize("name", ["int8", "half", "bfloat16", "float", "double"])
def test_fill_value_is_as_wide_as_cudnn_reads_it(torch, cudnn, name):
    handle = cudnn.cudnnCreate()
    tensor = torch.zeros(2, 3, 4, 5, dtype=getattr(torch, name), device="cuda")
    desc = Gpu(torch, cudnn, handle, name).describe(tensor)
    cudnn.cudnnSetTensor(handle, desc, tensor, 5)
    assert tensor.unique().tolist() == [5]


@pytest.mark.parametrize("labels_on", ["host", "device"])
def test_ctc_loss_reads_its_labels_where_we_put_them(torch, cudnn, labels_on):
    gpu = Gpu(torch, cudnn, cudnn.cudnnCreate(), "float")
    scores, lists = gpu.random(6, 2, 5), ([1, 2, 4, 3, 3], [3, 2], [6, 6])
    labels, label_lengths, lengths = map(torch.tensor, lists)
    losses = torch.nn.functional.ctc_loss(
        scores.log_softmax(2), labels, lengths, label_lengths, reduction="none"
    )
    losses.sum().backward()

    ctc, desc = cudnn.cudnnCreateCTCLossDescriptor(), gpu.describe(scores)
    softmax, algo = cudnn.CUDNN_LOSS_NORMALIZATION_SOFTMAX, cudnn.CUDNN_CTC_LOSS_ALGO_DETERMINISTIC
    cudnn.cudnnSetCTCLossDescriptor_v8(ctc, gpu.data_type, softmax, cudnn.CUDNN_PROPAGATE_NAN, 3)
    given, costs, gradients = gpu.copy(scores), gpu.blank(losses), gpu.blank(scores).zero_()
    if labels_on == "host":
        size = cudnn.cudnnGetCTCLossWorkspaceSize(gpu.handle, desc, desc, *lists, algo, ctc)
        cudnn.cudnnCTCLoss(
            gpu.handle, desc, given, *lists, costs, desc, gradients, algo, ctc, gpu.bytes(size), size
        )
    else:
        arrays = [torch.tensor(values, dtype=torch.int32, device="cuda") for values in lists]
        size = cudnn.cudnnGetCTCLossWorkspaceSize_v8(gpu.handle, algo, ctc, desc, desc)
        cudnn.cudnnCTCLoss_v8(
            gpu.handle, algo, ctc, desc, given, *arrays, costs, desc, gradients, size, gpu.bytes(size)
        )
    gpu.check(costs, losses)
    gpu.check(gradients, scores.grad)


def test_dropout_descriptor_round_trip_keeps_its_states(torch, cudnn):
    handle, dropout = cudnn.cudnnCreate(), cudnn.cudnnCreateDropoutDescriptor()
    size = cudnn.cudnnDropoutGetStatesSize(handle)
    states = torch.empty(size, dtype=torch.uint8, device="cuda")
    cudnn.cudnnSetDropoutDescriptor(dropout, handle, 0.25, states, size, 1234)
    assert cudnn.cudnnGetDropoutDescriptor(dropout, handle) == (0.25, states.data_ptr(), 1234)
    watched = weakref.ref(states)
    del states
    gc.collect()
    assert watched() is not None
    dropout.close()
    assert watched() is None


def test_streams_of_pytorch_and_cupy(torch, cudnn):
    cupy = pytest.importorskip("cupy")
    handle, first, second = cudnn.cudnnCreate(), torch.cuda.Stream(), cupy.cuda.Stream()
    for stream, address in ((first, first.cuda_stream), (second, second.ptr), (None, 0)):
        cudnn.cudnnSetStream(handle, stream)
        assert cudnn.cudnnGetStream(handle) == address


class OnlyDLPack:
    def __init__(self, array):
        self.__dlpack__, self.__dlpack_device__ = array.__dlpack__, array.__dlpack_device__


@pytest.mark.parametrize("source", ["torch", "parameter", "view", "address", "cupy", "jax"])
@pytest.mark.parametrize("dlpack", [False, True], ids=["as it is", "DLPack alone"])
def test_device_arrays_of_each_library(torch, cudnn, source, dlpack, monkeypatch):
    monkeypatch.setenv("XLA_PYTHON_CLIENT_PREALLOCATE", "false")
    values = [float(number) for number in range(8)]
    held = torch.tensor([-1.0] * 4 + values, device="cuda")
    array = {
        "torch": lambda: held[4:].clone(),
        "parameter": lambda: torch.nn.Parameter(held[4:].clone(), requires_grad=not dlpack),
        "view": lambda: held[4:],
        "address": lambda: held[4:].data_ptr(),
        "cupy": lambda: pytest.importorskip("cupy").array(values, "float32"),
        "jax": lambda: pytest.importorskip("jax.numpy").array(values).block_until_ready(),
    }[source]()
    out, handle = torch.zeros(1, 1, 1, 8, device="cuda"), cudnn.cudnnCreate()
    desc = Gpu(torch, cudnn, handle, "float").describe(out)
    given = OnlyDLPack(array) if dlpack and source != "address" else array
    cudnn.cudnnTransformTensor(handle, 2, desc, given, 0, desc, out)
    assert out.flatten().tolist() == [2 * value for value in values]
    for on_host in (held.cpu(), held.cpu().pin_memory(), held.cpu().numpy()):
        with pytest.raises(TypeError, match="x must be device memory"):
            cudnn.cudnnTransformTensor(handle, 2, desc, on_host, 0, desc, out)


@pytest.mark.parametrize("precisions", [("float", "double"), ("double", "float"), ("half", "double")])
def test_converting_to_and_from_doubles_keeps_both_factors(torch, cudnn, precisions):
    handle = cudnn.cudnnCreate()
    source, target = (Gpu(torch, cudnn, handle, precision) for precision in precisions)
    x, y = source.copy(torch.ones(1, 2, 2, 2)), target.copy(torch.ones(1, 2, 2, 2))
    cudnn.cudnnTransformTensor(handle, 2, source.describe(x), x, 3, target.describe(y), y)
    assert y.flatten().tolist() == [5] * 8
