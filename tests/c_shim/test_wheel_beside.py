"""A shim finds the wheel of its own environment, though that is not activated."""

import shutil
import sys

import pytest
from support.building import STANDALONE
from support.fakes import build_library, fake_cudnn
from support.process import succeed

CALLER = "#include <cudnn.h>\nint release(void) { return (int)cudnnGetVersion(); }"


@pytest.fixture
def release_from(builder):
    def ask(module):
        build_library(module, CALLER, *STANDALONE, builder.shim())
        return int(
            succeed(sys.executable, "-c", f"import ctypes; print(ctypes.CDLL({str(module)!r}).release())")
        )

    return ask


@pytest.mark.parametrize("place", ["site/module.so", "site/package/lib/deep/module.so"])
def test_the_wheel_in_a_folder_above_the_module(release_from, tmp_path, place):
    fake_cudnn(tmp_path / "site/nvidia/cudnn/lib", "9.3.7")
    assert release_from(tmp_path / place) == 90307


def test_a_folder_that_anyone_can_write_to_is_not_searched(release_from, tmp_path):
    fake_cudnn(tmp_path / "open/nvidia/cudnn/lib", "9.3.7")
    (tmp_path / "open").chmod(0o1777)
    assert release_from(tmp_path / "open/package/module.so") != 90307


def test_a_program_in_an_environments_bin(probe, builder, programs, tmp_path):
    fake_cudnn(tmp_path / "lib/python3.12/site-packages/nvidia/cudnn/lib", "9.3.7")
    (tmp_path / "pyvenv.cfg").touch()
    (tmp_path / "bin").mkdir()
    shim = probe(program=shutil.copy(builder.program(programs / "probe.c"), tmp_path / "bin"))
    assert (shim("version"), shim("origin")) == (90307, "pip")
