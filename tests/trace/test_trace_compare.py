"""`compare` and `--bisect`, on the toy GPU."""

import random
import shutil
import struct

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.cli import run_cli
from trace_kit import listed_calls

from stubgen.model.release import Release
from stubgen.trace import bisecting, data, timing

BOTH = ["cudnnBackendExecute", "cudnnConvolutionForward"]


@pytest.mark.slow
def test_releases_that_round_and_choose_engines_differently_agree(kit, commands):
    compared = commands.compare(kit.cudnn(), kit.cudnn(release="9.19.0"), 2, "graph", "legacy", "recurrent")
    assert compared.returncode == 0, compared.stdout
    assert compared.stdout.startswith("9.14.0 and 9.19.0 agree") and "compared for 15 " in compared.stdout
    assert len(set(line for line in compared.stderr.splitlines() if line.startswith("0x"))) == 2


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fault", "section", "told"),
    [("wrong", "Results", "off by"), ("slow", "Times", "times as long on 9.14.0 (B); noise")],
)
def test_a_library_that_is_wrong_or_slow_in_one_convolution(kit, commands, fault, section, told):
    compared = commands.compare(kit.cudnn(), kit.cudnn(fault), 1, "graph", "legacy")
    assert compared.returncode == 1 and compared.stdout.startswith(f"{section} that differ:")
    assert listed_calls(compared.stdout) == BOTH
    assert compared.stdout.count("5x3x3x3") == compared.stdout.count(told) == 2


@pytest.mark.slow
@pytest.mark.parametrize("word", ["scaled", "captured"])
def test_only_the_library_makes_a_difference_with_values_or_in_a_cuda_graph(kit, commands, word):
    """Each run gives other values."""
    compared = commands.compare(kit.cudnn(), kit.cudnn("wrong", "9.19.0"), 1, "graph", word)
    assert compared.stdout.startswith("Results that differ:") and "compared for 3 " in compared.stdout
    assert len(listed_calls(compared.stdout)) == 1 and "5x3x3x3" in compared.stdout


@pytest.mark.slow
def test_log_softmax_is_its_own_operation_and_a_poolings_gradient_gets_its_output(kit, commands):
    compared = commands.compare(kit.cudnn(), kit.cudnn("log"), 1, "legacy", "classifier")
    assert listed_calls(compared.stdout) == ["cudnnSoftmaxForward"] * 3 and ", 0 skipped" in compared.stdout
    assert compared.stdout.count("CUDNN_SOFTMAX_LOG") == 3


@pytest.mark.slow
def test_calls_that_only_one_makes_come_before_statuses(kit, commands):
    compared = commands.compare(kit.cudnn("engineless"), kit.cudnn(release="9.19.0"), 1, "graph", "picky")
    alone, statuses = compared.stdout.split("Statuses that differ:")
    assert alone.startswith("Calls that only one makes:") and "7x3x3x3" in alone and "5x3x3x3" not in alone
    assert "9.14.0: CUDNN_STATUS_NOT_SUPPORTED" in statuses and "5x3x3x3" in statuses
    assert "exit status 9 on 9.14.0, and exit status 0 on 9.19.0" in statuses


@pytest.mark.slow
def test_what_is_skipped_is_not_counted_as_compared(kit, commands):
    compared = commands.compare(kit.cudnn(), kit.cudnn("wrong"), 1, "graph", "indices")
    assert "must hold valid indices" in compared.stdout and "compared for 0, 3 skipped" in compared.stdout
    assert "agree in what was compared" in compared.stdout


@pytest.mark.slow
def test_a_program_that_chooses_its_own_release_is_not_said_to_agree(kit):
    command = ["env", f"CUDNN_SHIM_PATH={kit.cudnn()}", kit.model, 1, "graph"]
    compared = run_cli("compare", kit.cudnn(), kit.cudnn("wrong", "9.19.0"), "--", *command, **kit.path())
    assert compared.returncode == 2 and "took cuDNN 9.14.0 in place of 9.19.0" in compared.stderr


@pytest.mark.slow
@pytest.mark.parametrize("given", ["", "text\n"])
def test_input_that_only_the_first_run_would_get_is_warned_of(kit, commands, given):
    compared = commands.compare(kit.cudnn(), kit.cudnn(), 0, input=given)
    assert "recording on" in compared.stderr and ("from the pipe" in compared.stderr) == bool(given)


@pytest.mark.slow
def test_bisect_takes_what_is_cached_and_downloads_nothing_unasked(kit, commands, tmp_path):
    def cache(release, fault):
        shutil.copytree(kit.cudnn(fault, release), tmp_path / "cudnn" / release / "cu12-linux_x86_64")

    def bisected():
        ends = kit.cudnn(release="9.14.0"), kit.cudnn("wrong", "9.17.0")
        return commands.compare(*ends, 1, "graph", options=["--bisect"], CUDNN_STUBGEN_CACHE=tmp_path).stdout

    cache("9.15.0", "")
    assert bisected().endswith("one of the 3 from 9.15.1 to 9.17.0. --fetch allows the downloads.\n")
    cache("9.15.1", "wrong")
    assert bisected().endswith("The first release that differs from 9.14.0 is 9.15.1.\n")


@pytest.mark.parametrize(("answer", "fetched"), [("y\n", ["9.15.0"]), ("\n", [])])
def test_bisect_asks_before_it_downloads(monkeypatch, capsys, tmp_path, answer, fetched):
    asked = []
    (tmp_path / "typed").write_text(answer)
    monkeypatch.setattr(bisecting.surroundings, "can_ask", lambda: True)
    monkeypatch.setattr(bisecting.launch, "chosen_install", asked.append)
    with (tmp_path / "typed").open() as typed:
        monkeypatch.setattr("sys.stdin", typed)
        bisecting.obtain(Release(9, 15, 0), may_fetch=False)
    assert asked == fetched and "download cuDNN 9.15.0" in capsys.readouterr().err


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.integers(1, 40), st.data())
def test_bisecting_keeps_the_first_that_differs_among_those_it_gives(count, draws):
    first, absent = draws.draw(st.integers(0, count - 1)), draws.draw(st.sets(st.integers(0, count - 1)))
    left = bisecting.bisect(range(count), lambda each: None if each in absent else each >= first)
    assert first in left and set(left[:-1]) <= absent


def test_noise_alone_is_no_difference_and_a_slowdown_shows_through_it():
    rng = random.Random(1)

    def rounds(scale):
        return [scale * 1e-3 * (1 + rng.expovariate(8) + 5 * (rng.random() < 0.05)) for _ in range(9)]

    assert sum(timing.Times((rounds(1), rounds(1))).slower is not None for _ in range(500)) == 0
    assert sum(timing.Times((rounds(1), rounds(2))).slower == 1 for _ in range(500)) > 450


class SharedGpu:
    """Most rounds wait some milliseconds for other programs."""

    def __init__(self, rng, seconds):
        self.rng, self.seconds, self.has_waited = rng, seconds, rng.random() < 0.5

    def ask(self, _, repeats):
        wait, self.has_waited = self.rng.uniform(2e-3, 4e-3) * self.has_waited, True
        return self.seconds + wait / repeats


def test_waiting_for_a_shared_gpu_is_no_difference():
    rng = random.Random(2)

    def slower(one, other):
        return timing.measure((SharedGpu(rng, one), SharedGpu(rng, other))).slower

    assert {slower(2e-5, 2e-5) for _ in range(200)} == {None}
    assert {slower(1e-2, 2e-2) for _ in range(200)} == {1}


@pytest.mark.parametrize("element", ["float64", "float32", "float16", "bfloat16"])
def test_seeded_values_are_exact_in_each_type(element):
    for filling in (data.SIGNED, data.POSITIVE, data.SMALL):
        wanted = [(filling.offset + level) * filling.step for level in range(256)]
        assert list(data.decode(element, b"".join(data.levels(element, filling)))) == wanted


def test_the_eight_bit_floats():
    assert data.decode("float8_e4m3", bytes([0x01, 0x38, 0x7E, 0xC0])) == [2**-9, 1, 448, -2]
    assert data.decode("float8_e5m2", bytes([0x01, 0x3C, 0x7B, 0xC0])) == [2**-16, 1, 57344, -2]


@pytest.mark.parametrize(
    ("other", "distance"),
    [([4, 1, "nan"], 0), ([4, 2, "nan"], 0.25), ([4, 1, 0], "inf"), ([4, "inf", "nan"], "inf")],
)
def test_distances(other, distance):
    one, other = (struct.pack("3f", *map(float, each)) for each in ([4, 1, "nan"], other))
    assert data.distance("float32", one, other) == float(distance)
