"""The aarch64 build under qemu-user, on NVIDIA's aarch64 libraries."""

import re
from pathlib import Path

import pytest
from cross_probe import FLAGS, SOURCES, answers, linked_copy
from support.building import EXAMPLES, WARNINGS
from support.cli import run_cli
from support.fakes import build_library
from support.process import build, succeed
from support.real import real_library
from support.tools import need

pytestmark = pytest.mark.cross

GCC = "aarch64-linux-gnu-gcc"


def arm_library(release):
    return real_library(release, ["graph", "ops"], platform="linux_aarch64")


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    path = tmp_path_factory.mktemp("aarch64") / "probe"
    build(need(GCC), "-O2", *FLAGS, *SOURCES, "-o", path, "-ldl", "-pthread")
    return path


@pytest.fixture(scope="module")
def emulator(program):
    # The cross toolchain has no zlib. cuDNN uses it only to unpack kernels, so one that traps will do.
    names = ["deflateEnd", "inflate", "inflateEnd", "inflateInit2_"]
    source = "".join(f"void {name}(void) {{ __builtin_trap(); }}\n" for name in names)
    zlib = build_library(program.parent / "zlib" / "libz.so.1", source, compiler=GCC).parent
    root = Path(succeed(GCC, "-print-file-name=libc.so.6").strip()).resolve().parents[1]

    def command(with_zlib=True):
        return [need("qemu-aarch64"), "-L", root, *(["-E", f"LD_LIBRARY_PATH={zlib}"] if with_zlib else [])]

    return command


@pytest.fixture(scope="module")
def probe(emulator, program):
    return lambda *commands, with_zlib=True: answers(*emulator(with_zlib), program, *commands)


def test_real_cudnn_answers_racing_threads(probe):
    folder = arm_library("9.10.2")
    assert probe(f"open={folder}", "race", "version", "tensor=-1") == [
        f"91002 path {folder}/libcudnn.so.9",
        "ok",
        "91002",
        "status 2000: ",
    ]


def test_a_second_install_is_isolated(probe):
    first, second = arm_library("9.10.2"), arm_library("9.1.0")
    got = probe(f"open={first}", "tensor", f"open={second}", "race", "version", f"open={first}", "version")
    assert got[1:5] == ["ok", f"90100 path isolated {second}/libcudnn.so.9", "ok", "90100"]
    assert got[6] == "91002"


def test_faults_are_errors(probe, tmp_path):
    folder = linked_copy(arm_library("9.10.2"), tmp_path / "cudnn", without=["ops"])
    foreign, _, missing = probe(f"open={real_library('9.1.0')}", f"open={folder}", "tensor")
    assert "another CPU" in foreign
    assert "libcudnn_ops.so.9 is missing" in missing
    assert "libz.so.1" in probe(f"open={folder}", with_zlib=False)[0]


def test_a_slot_is_published_with_release_and_read_with_acquire(program):
    """qemu on x86-64 never reorders, so this is read from the instructions."""
    listing = succeed("aarch64-linux-gnu-objdump", "-d", "--no-show-raw-insn", program)
    bodies = dict(re.findall(r"^\w+ <([\w.]+)>:\n(.*?)\n\n", listing, re.MULTILINE | re.DOTALL))
    wrappers = {name: body for name, body in bodies.items() if re.fullmatch(r"cudnn(?!Shim)\w+", name)}
    assert len(wrappers) > 200
    for name, body in wrappers.items():
        assert re.search(r"\bldap?r\sx\d+", body), name
    publishers = [
        body for name, body in bodies.items() if name.startswith(("shim_publish_slot", "table_set"))
    ]
    # A release store of a function, and not only the zero that frees the lock.
    assert any(re.search(r"\bstlr\sx\d+", body) for body in publishers)


def test_a_cross_compiled_prefix_for_8_runs_on_9(emulator, tmp_path):
    result = run_cli("prefix", "--release", "8.9.7", "-o", tmp_path, CC=GCC, CFLAGS=" ".join(WARNINGS))
    assert result.returncode == 0, result.stderr
    for library in ["libcudnn.so", "libcudnn_ops_infer.so.8", "libcudnn_static.a"]:
        linking = [f"lib/{library}", f"-Wl,-rpath,{tmp_path}/lib", "-ldl", "-pthread"]
        build(GCC, EXAMPLES / "app.c", "-Iinclude", *linking, "-o", "app", cwd=tmp_path)
        output = succeed(*emulator(), tmp_path / "app", CUDNN_SHIM_PATH=arm_library("9.10.2"))
        assert "840 bytes: CUDNN_STATUS_SUCCESS" in output, library
