"""`explain`."""

import json
import sys
import tomllib

import pytest
from support.process import succeed
from support.real import real_library

from stubgen import cli, resources
from stubgen.history.file import load_history
from stubgen.profile import load_profile
from stubgen.tools.statuses import Statuses

PROFILE = load_profile(resources.DEFAULT_PROFILE)


@pytest.fixture(scope="module")
def statuses():
    return Statuses(load_history(PROFILE), PROFILE)


@pytest.fixture
def explain(capsys):
    def run(*words):
        assert cli.main(["explain", "--json", *words]) == 0
        return {entry["release"]: entry for entry in json.loads(capsys.readouterr().out)["meanings"]}

    return run


def test_11_is_a_missing_prerequisite_before_9(explain):
    meanings = explain("11")
    assert list(meanings) == ["7.x", "8.x"]
    assert meanings["8.x"]["name"] == "CUDNN_STATUS_RUNTIME_PREREQUISITE_MISSING"
    assert meanings["8.x"]["category"] == "not supported"
    assert "NVRTC" in meanings["8.x"]["cause"]


def test_a_name_gives_its_number_in_each_major(explain):
    assert [entry["value"] for entry in explain("bad_param").values()] == [3, 3, 2000]


def test_the_current_name_comes_before_a_deprecated_one(explain):
    meaning = explain("3008")["9.x"]
    assert meaning["name"] == "CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING"
    assert meaning["aliases"] == ["CUDNN_STATUS_RUNTIME_PREREQUISITE_MISSING"]


def test_an_unknown_code_falls_back_to_its_category(explain):
    meaning = explain("3999")["9.x"]
    assert (meaning["name"], meaning["category"]) == (None, "not supported")
    assert explain("1008", "--release", "9.1")["9.1.1"]["name"] is None
    assert explain("1008", "--release", "9.99.0")["9.99.0"]["name"].endswith("SUBLIBRARY_LOADING_FAILED")


def test_text(capsys):
    assert cli.main(["explain", "1008"]) == 0
    printed = capsys.readouterr().out
    assert "cuDNN 8.x: 1008 is not a status" in printed
    assert "cuDNN 9.2.0 and later: 1008 is CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED" in printed


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["77"], "77 is not a status"),
        (["-1"], "-1 is not a status"),
        (["2000", "--release", "8.9"], "2000 is not a status of cuDNN 8.9.7"),
        (["BAD_PRAM"], "nearest name is CUDNN_STATUS_BAD_PARAM"),
        (["3", "--release", "6.0.0"], "not in the history"),
    ],
)
def test_bad_input(capsys, words, message):
    assert cli.main(["explain", *words]) == 2
    assert message in capsys.readouterr().err


def test_every_status_has_its_own_cause(statuses):
    notes = tomllib.loads((PROFILE.folder / "statuses.toml").read_text())
    assert set(statuses.names) == {statuses.full_name(name) for name in notes["causes"] | notes["renamed"]}
    assert set(notes["renamed"].values()) <= set(notes["causes"])


@pytest.mark.parametrize("release", ["8.9.7", "9.29.0"])
def test_names_are_the_real_librarys(statuses, release):
    script = (
        "import ctypes, sys; name = ctypes.CDLL(sys.argv[1]).cudnnGetErrorString\n"
        "name.restype = ctypes.c_char_p\n"
        "for value in range(6000): print(name(value).decode())"
    )
    front = real_library(release) / f"libcudnn.so.{release[0]}"
    names = succeed(sys.executable, "-c", script, front).splitlines()
    known = {value: name for value, name in enumerate(names) if name.startswith("CUDNN_STATUS_")}
    only = frozenset([load_history(PROFILE).find(release)])
    assert len(known) >= 15
    assert {value: statuses.meaning(value, only).name for value in known} == known
