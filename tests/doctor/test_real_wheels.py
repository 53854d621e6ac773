"""Frameworks' real wheels, in sound and broken environments. It downloads several gigabytes."""

import shutil
import sys

import pytest
from support.process import attempt, succeed
from support.real import real_library

pytestmark = pytest.mark.environments

# Without a GPU, the nearest thing to a framework's first call is one through the front that it has loaded.
CALL_THE_FRONT = """
import ctypes, re, sys
front = ctypes.CDLL(re.search(r"/\\S*/libcudnn(-\\w+)?\\.so[.0-9]*", open("/proc/self/maps").read())[0])
sys.exit(front.cudnnCreateConvolutionDescriptor(ctypes.byref(ctypes.c_void_p())))
"""
CTRANSLATE2 = "import ctranslate2" + CALL_THE_FRONT
ONNX_RUNTIME = (
    """
import ctypes, site, subprocess
# Its constructors need ONNX Runtime's host, so the system loader links it without starting it.
path = f"{site.getsitepackages()[0]}/onnxruntime/capi/libonnxruntime_providers_cuda.so"
listed = subprocess.run(["ldd", path], capture_output=True, text=True).stdout
assert "not found" not in listed, listed
ctypes.CDLL(next(line.split()[2] for line in listed.splitlines() if "libcudnn" in line))
"""
    + CALL_THE_FRONT
)
PYTORCH = "import torch; torch.backends.cudnn.version()" + CALL_THE_FRONT


@pytest.fixture
def place(place):
    place.variables = {"PYTHONPATH": None}
    yield place
    shutil.rmtree(place.folder)


def install(place, *words):
    succeed(
        sys.executable, "-m", "pip", "--python", place.python, "install", "--no-compile", *words, timeout=1500
    )


def link_wheel(place, release):
    shutil.rmtree(place.wheel_folder, ignore_errors=True)
    place.wheel_folder.mkdir(parents=True)
    for file in real_library(release).glob("libcudnn*"):
        (place.wheel_folder / file.name).symlink_to(file)


def check(place, package, code, verdict):
    def runs(after):
        done = attempt("sh", "-c", f'{after} && exec "$@"', "sh", place.python, "-c", code, **place.variables)
        print(after, done.stderr[-300:])
        return done.returncode == 0

    report = place.doctor(probes=True)[1]
    assert [(each["package"], each["verdict"]) for each in report["programs"]] == [(package, verdict)]
    assert runs("true") == (verdict == "runs")
    assert verdict == "runs" or runs(report["fix"])
    return report["fix"]


@pytest.mark.parametrize(("version", "release"), [("4.4.0", "8.9.7"), ("4.5.0", "9.29.0")])
def test_ctranslate2(place, version, release):
    install(place, f"ctranslate2=={version}", "setuptools<80")
    link_wheel(place, release)
    check(place, "ctranslate2", CTRANSLATE2, "fails")
    place.variables["LD_LIBRARY_PATH"] = place.wheel_folder
    check(place, "ctranslate2", CTRANSLATE2, "runs")
    if release == "8.9.7":
        link_wheel(place, "9.29.0")
        place.add_package("other", "nvidia-cudnn-cu12>=9")
        assert "--print-env" in check(place, "ctranslate2", CTRANSLATE2, "fails")


def test_onnx_runtime(place):
    install(place, "onnxruntime-gpu[cuda]==1.22.0", "nvidia-cublas-cu12")
    link_wheel(place, "9.29.0")
    check(place, "onnxruntime-gpu", ONNX_RUNTIME, "fails")
    place.variables["LD_LIBRARY_PATH"] = ":".join(map(str, place.site.glob("nvidia/*/lib")))
    check(place, "onnxruntime-gpu", ONNX_RUNTIME, "runs")


@pytest.mark.timeout(1800)
def test_pytorch(place):
    install(place, "torch==2.14.1")
    check(place, "torch", PYTORCH, "runs")
    link_wheel(place, "9.1.0")
    assert "nvidia-cudnn-cu13==9.24.0.43" in check(place, "torch", PYTORCH, "fails")
    (place.wheel_folder / "libcudnn_graph.so.9").unlink()
    check(place, "torch", PYTORCH, "fails")
