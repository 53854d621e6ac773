"""A .cu program gives the same bits with the shim as with -lcudnn, on the system's cuDNN."""

import array
import math
import re
from pathlib import Path

import pytest
from support.native import SHIM, STANDALONE
from support.process import attempt, succeed, with_driver
from support.tools import need

pytestmark = pytest.mark.gpu

SOURCE = Path(__file__).with_name("network.cu")
OUTPUTS = 2 * 16 * 14 * 14


def test_results_are_bit_identical(tmp_path):
    nvcc = [need("nvcc"), "-O2", "-arch=native"]
    if attempt(*nvcc, "-E", SOURCE, **with_driver()).returncode:
        pytest.skip("this test needs cuDNN's headers and library installed on the system")
    ways = {
        "direct": ["-lcudnn"],
        "shim": [SHIM / "cudnn_shim.c", f"-I{SHIM}", "-ldl", "-lpthread"],
        "standalone": [SHIM / "cudnn_shim.c", *STANDALONE, "-ldl", "-lpthread"],
    }
    for way, words in ways.items():
        succeed(*nvcc, SOURCE, *words, "-o", tmp_path / way, **with_driver())
    assert "libcudnn" not in succeed("readelf", "-d", tmp_path / "shim", tmp_path / "standalone")
    (linked,) = re.findall(r"libcudnn\.so\S* => (\S+)", succeed("ldd", tmp_path / "direct", **with_driver()))

    direct, *others = (
        attempt(tmp_path / way, text=False, CUDNN_SHIM_PATH=linked, **with_driver()) for way in ways
    )
    assert direct.returncode == 0, direct.stderr
    values = array.array("f", direct.stdout)
    # The softmax.
    assert math.fsum(values[2 * OUTPUTS : 3 * OUTPUTS]) == pytest.approx(2 * 14 * 14, rel=1e-4)
    assert len(set(values)) > OUTPUTS / 4
    for other in others:
        assert (other.returncode, other.stderr) == (0, direct.stderr)
        assert other.stdout == direct.stdout
