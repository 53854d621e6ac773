"""macOS has no cuDNN: the shim must compile there, and say so."""

import importlib.util
import sys

import pytest
from cross_probe import FLAGS, SOURCES, answers
from support.process import build
from support.real import real_library

pytestmark = pytest.mark.cross


def test_it_compiles_and_links_against_the_macos_headers(tmp_path):
    if not importlib.util.find_spec("ziglang"):
        pytest.skip("the cross compiler is not installed: pip install ziglang")
    zig = [sys.executable, "-m", "ziglang", "cc", "-target", "aarch64-macos", "-fno-sanitize=undefined"]
    build(*zig, *FLAGS, *SOURCES, "-o", tmp_path / "probe")
    assert (tmp_path / "probe").read_bytes()[:4] == bytes.fromhex("cffaedfe")


def test_the_code_for_other_systems_reports_no_cudnn(tmp_path):
    build("cc", "-U__linux__", *FLAGS, *SOURCES, "-o", tmp_path / "probe", "-ldl", "-pthread")
    front = real_library("9.1.0") / "libcudnn.so.9"
    version, failure, refusal = answers(tmp_path / "probe", "version", "race", f"open={front}")
    assert version == "0"
    assert failure.startswith("status 1001")
    assert "there is no cuDNN for this system" in refusal
