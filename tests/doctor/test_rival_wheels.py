"""Two wheels of one Python package, installed by pip in either order. Python says which one it gets."""

import sys
import sysconfig

import pytest
from small_installs import build_program, write_wheel
from support.fakes import build_library
from support.process import succeed

pytestmark = pytest.mark.slow
TAGGED = sysconfig.get_config_var("EXT_SUFFIX")
WHICH = """import ctypes, importlib.util, onnxruntime
found = importlib.util.find_spec("onnxruntime.capi.state").origin
assert onnxruntime.is_whole and ctypes.CDLL(found).gpu"""


def install(place, name, suffix):
    draft, is_for_gpus = place.folder / name, name.endswith("gpu")
    build_library(draft / f"state{suffix}", "int gpu; char kernels[9000] = {1};" if is_for_gpus else "")
    if is_for_gpus:
        blas = place.variables["LD_LIBRARY_PATH"] / "libcublas.so.12"
        build_program(draft / "libonnxruntime_providers_cuda.so", ["cublasCreate"], blas)
    files = {f"onnxruntime/capi/{each.name}": each.read_bytes() for each in draft.glob("*.so")}
    files["onnxruntime/__init__.py"] = b"is_whole = True"
    write_wheel(place.folder / f"index/{name}-1.0-py3-none-any.whl", files)
    pip(place, "install", name)


def pip(place, *words):
    succeed(
        sys.executable,
        "-m",
        "pip",
        "--python",
        place.python,
        *words,
        **place.variables | {"PYTHONPATH": None},
    )


@pytest.mark.parametrize(
    ("wheels", "removed", "works"),
    [
        ({"onnxruntime_gpu": TAGGED, "onnxruntime": TAGGED}, [], False),
        ({"onnxruntime": TAGGED, "onnxruntime_gpu": TAGGED}, [], True),
        ({"onnxruntime": ".abi3.so", "onnxruntime_gpu": ".so"}, [], False),
        ({"onnxruntime_gpu": TAGGED, "onnxruntime": ".abi3.so"}, [], True),
        ({"onnxruntime": TAGGED, "onnxruntime_gpu": TAGGED}, ["onnxruntime"], False),
    ],
)
def test_the_verdict_is_of_the_build_that_python_gets(place, wheels, removed, works):
    place.variables |= {"LD_LIBRARY_PATH": place.add_toolkit(4), "PIP_FIND_LINKS": place.folder / "index"}
    place.add_copy("9.1.0", "toolkit/lib64")
    for name, suffix in wheels.items():
        install(place, name, suffix)
    for name in removed:
        pip(place, "uninstall", "-y", name)
    command, (status, report) = (place.python, "-c", WHICH), place.doctor()
    assert (place.start(*command).returncode == 0, status == 0) == (works, works), report
    if not works:
        assert "build of" in place.doctor(text=True)[1].splitlines()[1]
        assert place.start(*command, after=report["fix"]).returncode == 0 == place.doctor()[0]
