"""Frameworks' real wheels, sound and broken, behind a fake driver. It downloads some 15 GB.

Each verdict must be what the framework itself then does, and one command must take it from there to working.
"""

import shutil
import sys
from pathlib import Path

import pytest
from support.fakes import build_library
from support.process import succeed
from support.tools import need

pytestmark = [pytest.mark.environments, pytest.mark.timeout(3600)]

# Without a GPU, the nearest thing to a framework's first call is one through the front that it has loaded.
CALL_THE_FRONT = """
front = ctypes.CDLL(re.search(r"/\\S*/libcudnn(-\\w+)?\\.so[.0-9]*$", maps(), re.M)[0])
assert not front.cudnnCreateConvolutionDescriptor(ctypes.byref(ctypes.c_void_p()))
"""
PROGRAM = """import ctypes, re
maps = lambda: open("/proc/self/maps").read()
{}
print("Mapped:", *sorted(set(re.findall(r"/\\S*/lib(?:cu|nv|nccl)\\S*", maps()))), sep="\\n")"""
CUBLAS = "ctypes.CDLL('libcublas.so.12').cublasCreate_v2"
TENSORFLOW = "import tensorflow\nassert tensorflow.config.list_physical_devices('GPU')"
JAX = """import jax_plugins.xla_cuda12 as plugin
plugin._load_nvidia_libraries()
plugin._import_extensions()
plugin._check_cuda_versions(raise_on_first_error=True)"""
# The provider's first CUDA call fails, and by then it has loaded.
ONNX_RUNTIME = """import onnxruntime, onnxruntime.datasets
model = onnxruntime.datasets.get_example("sigmoid.onnx")
try: onnxruntime.InferenceSession(model, providers=["CUDAExecutionProvider"])
except Exception: pass
assert "providers_cuda" in maps()
"""
PADDLE = """import paddle
assert paddle.base.core.cudnn_version() // 1000 == 8
ctypes.CDLL("libcublas.so").cublasCreate_v2"""
CUPY = """import cupy, cupy.cudnn, cupy_backends.cuda.libs.cublas
from cupy.cuda import nvrtc
nvrtc.compileProgram(nvrtc.createProgram("__global__ void f() {}", "f.cu", [], []), [])
"""


def cuda(major, *names):
    return [f"nvidia-{name}-cu{major}" for name in names]


@pytest.fixture
def place(place):
    source = (Path(__file__).parent / "programs/driver.c").read_text()
    place.driver = build_library(place.folder / "driver/libcuda.so.1", source).parent
    build_library(place.driver / "libnvidia-ml.so.1", source)
    place.variables = {
        "PYTHONPATH": None,
        "LD_LIBRARY_PATH": place.driver,
        "CUDNN_STUBGEN_CACHE": place.folder / "cache",
    }
    yield place
    shutil.rmtree(place.folder)


def uv(*words, **options):
    succeed(sys.executable, "-m", "uv", *words, timeout=3000, **options)


def install(place, *words):
    uv("pip", "install", "--python", place.python, *words)


def move(place, prefix):
    place.prefix, place.python = prefix, prefix / "bin/python"
    place.site = max(prefix.glob("lib/python3*/site-packages"), key=lambda path: len(str(path)))


def on_path(place, *folders):
    place.variables["LD_LIBRARY_PATH"] = ":".join(map(str, [*folders, place.driver]))


def mapped(done):
    return done.stdout.split("Mapped:")[1]


def check(place, package, code, verdict, *options, start=None):
    command = [*(start or [place.python]), "-c", PROGRAM.format(code)]
    alone, report = place.start(*command), place.doctor(probes=True)[1]
    print(place.doctor(probes=True, text=True)[1], alone.stderr[-300:], sep="")
    verdicts = {each["verdict"] for each in report["programs"] if each["package"].startswith(package)}
    assert (min(verdicts), "fails" if alone.returncode else "runs") == (verdict, verdict)
    served = place.under_run(*command, options=options)
    assert served.returncode == 0, served.stderr
    assert verdict == "fails" or mapped(served) == mapped(alone)
    assert place.command("fix", *options, place.prefix)[0] == 0
    fixed = place.start(*command)
    assert fixed.returncode == 0, fixed.stderr
    assert verdict == "fails" or mapped(fixed) == mapped(alone)
    assert place.doctor()[0] == 0 == place.command("fix", "--undo", place.prefix)[0]


def check_off_and_on_the_path(place, package, code, **options):
    check(place, package, code, "fails", **options)
    on_path(place, *place.site.glob("nvidia/*/lib"))
    check(place, package, code, "runs", **options)


WHISPER = ["setuptools<80", "requests", "nvidia-cublas-cu12"]


def test_faster_whisper_for_cudnn_8_in_a_uv_project(place):
    code, start = (
        f"import faster_whisper{CALL_THE_FRONT}{CUBLAS}",
        [sys.executable, "-m", "uv", "run", "python"],
    )
    uv("init", "--bare", "--python", sys.executable, cwd=place.folder)
    uv(
        "add",
        "faster-whisper==1.0.3",
        "ctranslate2==4.4.0",
        *WHISPER,
        "nvidia-cudnn-cu12>9",
        cwd=place.folder,
    )
    move(place, place.folder / ".venv")
    check(place, "ctranslate2", code, "fails", start=start)
    uv("add", "nvidia-cudnn-cu12<9", cwd=place.folder)
    check_off_and_on_the_path(place, "ctranslate2", code, start=start)


def test_faster_whisper_for_cudnn_9_in_conda_on_python_3_9(place):
    channel = ["--override-channels", "--channel", "conda-forge"]
    succeed(need("micromamba"), "create", "--yes", "--prefix", place.folder / "conda", *channel, "python=3.9")
    move(place, place.folder / "conda")
    install(place, "faster-whisper==1.1.1", "ctranslate2==4.5.0", *WHISPER, "nvidia-cudnn-cu12")
    check_off_and_on_the_path(place, "ctranslate2", f"import faster_whisper{CALL_THE_FRONT}{CUBLAS}")


def test_faster_whisper_without_cudnn(place):
    install(place, "faster-whisper", "ctranslate2>=4.9")
    check(place, "ctranslate2", f"import faster_whisper; {CUBLAS}", "fails", "--fetch")
    install(place, *WHISPER)
    check_off_and_on_the_path(place, "ctranslate2", f"import faster_whisper; {CUBLAS}")


@pytest.mark.parametrize(("version", "cudnn"), [("==2.15.1", "<9"), (">=2.22", ">9")])
def test_tensorflow(place, version, cudnn):
    names = "cuda-runtime", "cublas", "cufft", "cusolver", "cusparse"
    install(place, f"tensorflow{version}", *cuda(12, *names), f"nvidia-cudnn-cu12{cudnn}")
    check(place, "tensorflow", TENSORFLOW, "runs")
    for name in ("cuda_runtime", "cufft", "cusolver", "cusparse", "nvjitlink", "cublas", "cudnn"):
        away = (place.site / "nvidia" / name).rename(place.folder / "away")
        assert place.start(place.python, "-c", TENSORFLOW).returncode and place.doctor(probes=True)[0] == 1
        away.rename(place.site / "nvidia" / name)
    shutil.rmtree(place.site / "nvidia/cuda_runtime")
    if cudnn == "<9":
        install(place, "nvidia-cudnn-cu12>9")
    check(place, "tensorflow", TENSORFLOW, "fails", "--fetch")


def older_toolkit(place):
    install(
        place,
        "--target",
        place.folder / "sdk",
        *(f"{each}==12.1.105" for each in cuda(12, "nvjitlink", "cuda-cupti")),
    )
    on_path(place, *place.folder.glob("sdk/nvidia/*/lib"))


def test_pytorch_behind_an_older_toolkit(place):
    code = f"import torch; assert torch.backends.cudnn.version(){CALL_THE_FRONT}"
    install(place, "torch==2.5.1", "torchaudio==2.5.1", "numpy")
    check(place, "torch", code, "runs")
    check(place, "torchaudio", "import torchaudio.models.decoder._cuda_ctc_decoder", "runs")
    older_toolkit(place)
    check(place, "torch", code, "fails")


def test_jax_behind_an_older_toolkit(place):
    install(place, "jax[cuda12]==0.10.2")
    check(place, "jax", JAX, "runs")
    older_toolkit(place)
    check(place, "jax", JAX, "fails")


def test_onnx_runtime_for_cuda_11(place):
    install(
        place,
        "onnxruntime-gpu==1.17.1",
        "numpy<2",
        *cuda(11, "cublas", "curand", "cufft", "cuda-runtime"),
        "nvidia-cudnn-cu11<9",
    )
    check_off_and_on_the_path(place, "onnxruntime", ONNX_RUNTIME + CALL_THE_FRONT)


def test_onnx_runtime_for_cuda_13(place):
    install(place, "onnxruntime-gpu[cuda,cudnn]>=1.32", "nvidia-cublas==13.*")
    check_off_and_on_the_path(
        place, "onnxruntime", f"{ONNX_RUNTIME}ctypes.CDLL('libcudnn.so.9'){CALL_THE_FRONT}"
    )


@pytest.mark.parametrize(
    ("gpu", "cpu", "code"),
    [
        (["onnxruntime-gpu[cuda,cudnn]>=1.32", "nvidia-cublas==13.*"], "onnxruntime", ONNX_RUNTIME),
        (["faiss-gpu-cu12==1.14.1.post1"], "faiss-cpu", "import faiss; faiss.GpuIndexFlat"),
        (["faiss-gpu-cu12==1.14.1.post1"], "faiss-cpu==1.11.0", "import faiss; faiss.GpuIndexFlat"),
    ],
    ids=["onnxruntime", "faiss", "faiss with forms for AVX"],
)
def test_a_build_for_the_cpu_over_the_one_for_the_gpu(place, gpu, cpu, code):
    install(place, *gpu)
    on_path(place, *place.site.glob("nvidia/*/lib"))
    command = place.python, "-c", PROGRAM.format(code)
    for words in [["install", cpu]], [["install", "--reinstall", cpu], ["uninstall", cpu]]:
        assert place.start(*command).returncode == 0 == place.doctor()[0]
        for verb, *rest in words:
            uv("pip", verb, "--python", place.python, *rest)
        status, report = place.doctor()
        assert status == 1 and place.start(*command).returncode
        assert place.start(*command, after=report["fix"]).returncode == 0 == place.doctor()[0]


@pytest.mark.parametrize(
    ("gpu", "cpu", "code"),
    [
        ("tensorflow==2.15.1", "tensorflow-cpu==2.15.1", "import tensorflow as t; t.test.is_built_with_cuda"),
        ("paddlepaddle-gpu==2.6.2", "paddlepaddle==2.6.2", "import paddle; paddle.is_compiled_with_cuda"),
        ("paddlepaddle-gpu==2.6.2", "paddlepaddle==3.3.1", "import paddle; paddle.is_compiled_with_cuda"),
    ],
    ids=["tensorflow", "paddle", "paddle of another release"],
)
def test_a_build_for_the_cpu_that_hides_what_the_other_needs(place, gpu, cpu, code):
    command = place.python, "-c", code.replace("; ", "; assert ") + "()"
    install(place, cpu, "setuptools")
    assert not any("another build" in str(each) for each in place.doctor()[1]["programs"])
    if gpu.partition("==")[2] not in cpu:  # What another release leaves behind would break it.
        uv("pip", "uninstall", "--python", place.python, cpu)
    install(place, gpu)
    assert place.start(*command).returncode == 0 and "another build" not in place.doctor(text=True)[1]
    for is_removed in (False, True) if cpu.endswith("2.6.2") else (False,):
        install(place, "--reinstall", "--no-deps", cpu)
        if is_removed:
            uv("pip", "uninstall", "--python", place.python, cpu)
        status, report = place.doctor()
        assert status == 1 and place.start(*command).returncode
        assert place.start(*command, after=report["fix"]).returncode == 0
        assert "another build" not in place.doctor(text=True)[1]


def test_uv_run_does_not_bring_the_build_for_the_cpu_back(place):
    uv("init", "--bare", "--python", sys.executable, cwd=place.folder)
    for each in ("faiss-gpu-cu12==1.14.1.post1", "faiss-cpu"):
        uv("add", each, cwd=place.folder)
    move(place, place.folder / ".venv")
    command = sys.executable, "-m", "uv", "run", "python", "-c", "import faiss; faiss.GpuIndexFlat"
    assert place.start(*command).returncode
    assert place.start(*command, after=place.doctor()[1]["fix"]).returncode == 0 == place.doctor()[0]


def test_paddle(place):
    install(
        place, "paddlepaddle-gpu==2.6.2", "setuptools", *cuda(11, "cublas", "curand"), "nvidia-cudnn-cu11<9"
    )
    check(place, "paddle", PADDLE, "fails")
    for file in list(place.site.glob("nvidia/*/lib/*.so.*")):
        file.with_suffix("").symlink_to(file.name)
    on_path(place, *place.site.glob("nvidia/*/lib"))
    check(place, "paddle", PADDLE, "runs")


def test_faiss(place):
    install(place, "faiss-gpu-cu12==1.14.1.post1")
    check(place, "faiss", "import faiss", "runs")
    away = (place.site / "nvidia/cuda_runtime").rename(place.folder / "away")
    shutil.rmtree(next(place.site.glob("nvidia_cuda_runtime*")))
    on_path(place, away / "lib")
    status, report = place.doctor()
    assert status == 1 and place.imports("faiss").returncode
    assert place.imports("faiss", after=report["fix"]).returncode == 0 == place.doctor()[0]


def test_cupy(place):
    shutil.rmtree(place.driver)  # NVRTC needs none, and crashes on this one.
    install(place, "cupy-cuda12x==13.6.0", *cuda(12, "cublas", "cuda-nvrtc"), "nvidia-cudnn-cu12<9")
    check_off_and_on_the_path(place, "cupy", CUPY + CALL_THE_FRONT)
