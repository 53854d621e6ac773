"""A .cu program gives the same bits with the shim as with -lcudnn, on the system's cuDNN."""

import array
import math
import os
import re
import subprocess
from pathlib import Path

import pytest
from support.native import SHIM, STANDALONE, run
from support.tools import need

pytestmark = pytest.mark.gpu

SOURCE = Path(__file__).with_name("network.cu")
OUTPUTS = 2 * 16 * 14 * 14


def test_results_are_bit_identical(tmp_path):
    nvcc = [need("nvcc"), "-O2", "-arch=native"]
    if subprocess.run([*nvcc, "-E", SOURCE], capture_output=True).returncode:
        pytest.skip("this test needs cuDNN's headers and library installed on the system")
    ways = {
        "direct": ["-lcudnn"],
        "shim": [SHIM / "cudnn_shim.c", f"-I{SHIM}", "-ldl", "-lpthread"],
        "standalone": [SHIM / "cudnn_shim.c", *STANDALONE, "-ldl", "-lpthread"],
    }
    for way, words in ways.items():
        run(*nvcc, SOURCE, *words, "-o", tmp_path / way)
    assert "libcudnn" not in run("readelf", "-d", tmp_path / "shim", tmp_path / "standalone")
    (linked,) = re.findall(r"libcudnn\.so\S* => (\S+)", run("ldd", tmp_path / "direct"))

    env = {**os.environ, "CUDNN_SHIM_PATH": linked}
    direct, *others = (subprocess.run([tmp_path / way], env=env, capture_output=True) for way in ways)
    assert direct.returncode == 0, direct.stderr
    values = array.array("f", direct.stdout)
    assert math.fsum(values[2 * OUTPUTS : 3 * OUTPUTS]) == pytest.approx(
        2 * 14 * 14, rel=1e-4
    )  # The softmax.
    assert len(set(values)) > OUTPUTS / 4
    for other in others:
        assert (other.returncode, other.stderr) == (0, direct.stderr)
        assert other.stdout == direct.stdout
