"""A convolution through the C shim, on a machine with a system install and a wheel of another release."""

import site
from pathlib import Path

import pytest
from support.native import STANDALONE
from support.process import succeed, with_driver
from support.tools import need

pytestmark = pytest.mark.gpu


@pytest.fixture
def installs(probe):
    system = [
        Path(line.split()[0]).parent.resolve() for line in probe(sanitized=False)("list").split("|") if line
    ]
    wheels = [
        path.parent
        for folder in site.getsitepackages()
        for path in Path(folder).glob("nvidia/cudnn/lib/libcudnn.so.9")
    ]
    if not (system and wheels):
        pytest.skip("this test needs cuDNN 9 both from the system and from a wheel")
    return [system[0], wheels[0].resolve()]


@pytest.fixture
def convolve(builder, programs):
    program = builder.compile(*STANDALONE, programs / "convolve.cu", builder.shim(), compiler=need("nvcc"))

    def go(*folders, rival=""):
        lines = [line.split() for line in succeed(program, *folders, **with_driver(rival)).splitlines()]
        return [line[1:] for line in lines if line[0] == "result"], {
            Path(w[1]).parent for w in lines if w[0] == "mapped"
        }

    return go


@pytest.mark.parametrize("step", [1, -1])
def test_a_convolution_is_right_with_another_install_on_the_path(convolve, installs, step):
    ours, rival = installs[::step]
    for path in ("", rival):
        (result,), mapped = convolve(ours, rival=path)
        assert (result[1:], mapped) == (["isolated=0", "wrong=0"], {ours})


@pytest.mark.parametrize("step", [1, -1])
def test_two_installs_convolve_in_one_process(convolve, installs, step):
    (first, second), mapped = convolve(*installs[::step], rival=installs[::step][0])
    assert (first[1:], second[1:]) == (["isolated=0", "wrong=0"], ["isolated=1", "wrong=0"])
    assert first[0] != second[0] and mapped == set(installs)
