"""Two wheels of one Python package, installed by pip in either order. Python says which one it gets."""

import shutil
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


def build(place, name, suffix):
    draft, is_for_gpus = place.folder / name, name.endswith("gpu")
    build_library(draft / f"state{suffix}", "int gpu; char kernels[9000] = {1};" if is_for_gpus else "")
    if is_for_gpus:
        blas = place.variables["LD_LIBRARY_PATH"] / "libcublas.so.12"
        build_program(draft / "libonnxruntime_providers_cuda.so", ["cublasCreate"], blas)
    files = {f"onnxruntime/capi/{each.name}": each.read_bytes() for each in draft.glob("*.so")}
    files["onnxruntime/__init__.py"] = b"is_whole = True"
    files["onnxruntime/backend.py"] = b""
    return write_wheel(place.folder / f"index/{name}-1.0-py3-none-any.whl", files)


def install(place, name, suffix=TAGGED, *options):
    build(place, name, suffix)
    pip(place, "install", *options, name)


@pytest.fixture
def place(place):
    place.variables |= {"LD_LIBRARY_PATH": place.add_toolkit(4), "PIP_FIND_LINKS": place.folder / "index"}
    place.add_copy("9.1.0", "toolkit/lib64")
    return place


def check_that_the_command_mends_it(place):
    command, (status, report) = (place.python, "-c", WHICH), place.doctor()
    assert status == 1 and place.start(*command).returncode
    assert "another build" in place.doctor(text=True)[1].splitlines()[1]
    assert place.start(*command, after=report["fix"]).returncode == 0 == place.doctor()[0]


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
    for name, suffix in wheels.items():
        install(place, name, suffix)
    for name in removed:
        pip(place, "uninstall", "-y", name)
    if works:
        assert place.start(place.python, "-c", WHICH).returncode == 0 == place.doctor()[0]
    else:
        check_that_the_command_mends_it(place)
        # A rival that is no longer on record would be installed again by whatever requires it.
        assert len([*place.site.glob("onnxruntime*.dist-info")]) == len(wheels) - len(removed)


def test_a_wheel_from_a_file_comes_from_there_again(place):
    wheel = build(place, "onnxruntime_gpu", TAGGED)
    pip(place, "install", wheel.rename(place.folder / wheel.name))
    install(place, "onnxruntime")
    check_that_the_command_mends_it(place)


def test_in_a_target_folder_only_the_build_for_the_gpu_comes_again(place):
    place.variables["PYTHONPATH"] = target = place.folder / "target"
    for name in ("onnxruntime_gpu", "onnxruntime"):
        shutil.unpack_archive(build(place, name, TAGGED), target, "zip")
    assert "onnxruntime==" not in place.doctor()[1]["fix"]
    check_that_the_command_mends_it(place)


@pytest.mark.parametrize(("first", "works"), [("onnxruntime", False), ("onnxruntime_gpu", True)])
def test_a_build_that_is_earlier_on_the_path(place, first, works):
    place.variables["PYTHONPATH"] = target = place.folder / "target"
    for name in ("onnxruntime_gpu", "onnxruntime"):
        install(place, name, TAGGED, *["--target", target] * (name == first))
    assert (place.start(place.python, "-c", WHICH).returncode == 0, place.doctor()[0] == 0) == (works, works)


def test_a_bundle_has_the_record_and_keeps_the_code_elsewhere(place):
    shutil.unpack_archive(
        build(place, "onnxruntime_gpu", TAGGED), bundle := place.folder / "_internal", "zip"
    )
    for file in bundle.glob("onnxruntime/*.py"):
        file.unlink()
    status, report = place.doctor(bundle)
    assert (status, [each["verdict"] for each in report["programs"]]) == (0, ["runs"])


def test_an_image_that_was_rid_of_its_empty_files(place):
    install(place, "onnxruntime_gpu")
    (place.site / "onnxruntime/__init__.py").unlink()
    assert place.doctor()[0] == 0
