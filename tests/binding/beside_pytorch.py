"""Runs the installs named on the command line beside PyTorch's own, on its tensors and streams."""

import os
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import torch

import cudnn_shim
from cudnn_shim import graph

THREADS, CALLS, WARM_UP = 8, 10_000, 200  # The calls are for each install, over all threads.
ALLOWED_GROWTH = 1 << 20  # A leak of 53 bytes a call would pass this.


def on_gpu(values):
    return values.to("cuda", torch.half, memory_format=torch.channels_last)


def resident_bytes():
    with open("/proc/self/statm") as statm:
        return int(statm.read().split()[1]) * os.sysconf("SC_PAGE_SIZE")


def device_bytes():
    free, total = torch.cuda.mem_get_info()
    return total - free


def make_plan(cudnn, stream, x, w, y):
    tensors = {
        name: graph.tensor(cudnn, number, array.shape, cudnn.CUDNN_DATA_HALF, strides=array.stride())
        for number, (name, array) in enumerate({"x": x, "w": w, "y": y}.items(), 1)
    }
    settings = {
        "pre_paddings": [1, 1],
        "post_paddings": [1, 1],
        "filter_strides": [1, 1],
        "dilations": [1, 1],
    }
    conv = graph.build(
        cudnn,
        "convolution",
        comp_type=cudnn.CUDNN_DATA_FLOAT,
        conv_mode=cudnn.CUDNN_CROSS_CORRELATION,
        spatial_dims=2,
        **settings,
    )
    handle = cudnn.cudnnCreate()
    cudnn.cudnnSetStream(handle, stream)
    forward = graph.build(cudnn, "operation_convolution_forward", conv_desc=conv, **tensors)
    return graph.OperationGraph(handle, [forward]).plan()


def work(seed):
    """Returns how many of this thread's results were wrong. Small integers make the right ones exact."""
    try:
        random = torch.Generator().manual_seed(seed)
        x, w = (
            torch.randint(-2, 3, shape, generator=random).float() for shape in ((2, 32, 8, 8), (32, 32, 3, 3))
        )
        stream = torch.cuda.Stream()
        with torch.cuda.stream(stream):
            x, w, expected = on_gpu(x), on_gpu(w), on_gpu(torch.conv2d(x.double(), w.double(), padding=1))
            y, wrong = torch.empty_like(expected), torch.zeros((), dtype=torch.long, device="cuda")
            plans = [make_plan(cudnn, stream, x, w, y) for cudnn in libraries]
            workspace = torch.empty(
                max(plan.workspace_size for plan in plans), dtype=torch.uint8, device="cuda"
            )
            for rounds in (WARM_UP, CALLS // THREADS):
                for _ in range(rounds):
                    for plan in plans:
                        y.fill_(float("nan"))
                        plan.execute({1: x, 2: w, 3: y}, workspace)
                        wrong += (y != expected).any()
                stream.synchronize()
                checkpoint.wait()
            return int(wrong)
    except BaseException:
        checkpoint.abort()
        raise


def pytorch_is_right():
    x, w = torch.randint(-2, 3, (4, 16, 8, 8)).float(), torch.randint(-2, 3, (16, 16, 3, 3)).float()
    return torch.allclose(torch.conv2d(x.cuda(), w.cuda()).cpu(), torch.conv2d(x, w), atol=1e-2)


assert torch.backends.cudnn.enabled and pytorch_is_right()
libraries = [cudnn_shim.load(path) for path in sys.argv[1:]]
versions = [torch.backends.cudnn.version(), *(cudnn.cudnnGetVersion() for cudnn in libraries)]
print(libraries, versions)
assert len(set(versions)) == 3 and all(cudnn.isolated for cudnn in libraries)

usage = []
checkpoint = threading.Barrier(
    THREADS, lambda: usage.append((resident_bytes(), torch.cuda.memory_reserved(), device_bytes()))
)
with ThreadPoolExecutor(THREADS) as pool:
    futures = [pool.submit(work, seed) for seed in range(THREADS)]
for future in sorted(
    futures, key=lambda future: isinstance(future.exception(), threading.BrokenBarrierError)
):
    assert future.result() == 0, f"{future.result()} wrong results"

host, reserved, device = (after - before for before, after in zip(*usage, strict=True))
print(f"growth over {CALLS} calls on each: {host} bytes on the host, {device} on the device")
assert host <= ALLOWED_GROWTH and reserved == 0
# The device's figure counts other processes too, such as tests that run in parallel.
assert device <= 0 or "PYTEST_XDIST_WORKER" in os.environ
assert pytorch_is_right()
print("PyTorch still works")
