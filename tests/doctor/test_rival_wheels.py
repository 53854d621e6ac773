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


def build(place, name, suffix, metadata=""):
    draft, is_for_gpus = place.folder / name, name.endswith("gpu")
    build_library(draft / f"state{suffix}", "int gpu; char kernels[9000] = {1};" if is_for_gpus else "")
    if is_for_gpus:
        blas = place.variables["LD_LIBRARY_PATH"] / "libcublas.so.12"
        build_program(draft / "libonnxruntime_providers_cuda.so", ["cublasCreate"], blas)
    files = {f"onnxruntime/capi/{each.name}": each.read_bytes() for each in draft.glob("*.so")}
    files["onnxruntime/__init__.py"] = b"is_whole = True"
    files |= {"onnxruntime/backend.py": b"", f"{name}-1.0.data/scripts/{name}": b""}
    return write_wheel(place.folder / f"index/{name}-1.0-py3-none-any.whl", files, metadata)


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


def test_no_command_names_a_wheel_file_that_is_gone(place):
    wheel = build(place, "onnxruntime_gpu", TAGGED)
    pip(place, "install", wheel)
    wheel.unlink()
    install(place, "onnxruntime")
    status, report = place.doctor()
    assert (status, report["fix"]) == (1, None)


def test_a_command_whose_install_fails_renames_nothing(place):
    install(place, "onnxruntime_gpu", ".so")
    install(place, "onnxruntime", ".abi3.so")
    before, command = sorted(place.site.rglob("*.so")), place.doctor()[1]["fix"]
    shutil.rmtree(place.folder / "index")
    assert place.start("true", after=command).returncode and sorted(place.site.rglob("*.so")) == before


def test_what_the_rivals_install_replaced_comes_back_too(place):
    for version in (1, 2):
        write_wheel(place.folder / f"index/base-{version}-py3-none-any.whl", {"base.py": b"v = %d" % version})
    for name, version in ("onnxruntime_gpu", 2), ("onnxruntime", 1):
        build(place, name, TAGGED, f"Requires-Dist: base=={version}\n")
        pip(place, "install", name)
    check_that_the_command_mends_it(place)
    assert place.start(place.python, "-c", "import base; assert base.v == 2").returncode == 0


def test_a_wheel_that_is_not_known_to_lack_cuda_is_left_alone(place):
    install(place, "onnxruntime_gpu")
    install(place, "onnxruntime_custom")
    assert place.doctor()[0] == 0


def test_a_target_folder_keeps_its_other_scripts(place):
    place.variables["PYTHONPATH"] = target = place.folder / "target"
    build(place, "onnxruntime_gpu", TAGGED)
    write_wheel(place.folder / "index/tool-1-py3-none-any.whl", {"tool-1.data/scripts/tool": b""})
    pip(place, "install", "--target", target, "tool", "onnxruntime_gpu")
    shutil.unpack_archive(build(place, "onnxruntime", TAGGED), target, "zip")
    check_that_the_command_mends_it(place)
    assert (target / "bin/tool").exists()
