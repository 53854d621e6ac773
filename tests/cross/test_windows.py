"""The MinGW build under Wine, on NVIDIA's own DLLs."""

import shutil

import pytest
from cross_probe import FLAGS, MINGW, PROBE, SOURCES, answers, dos, linked_copy
from support.building import EXAMPLES, SHIM
from support.process import build, succeed
from support.real import real_library
from support.tools import need

pytestmark = pytest.mark.cross


def shown(path):
    """As the shim spells it."""
    return f"Z:{path}"


@pytest.fixture(scope="module")
def install():
    return real_library("9.10.2", platform="win_amd64")


@pytest.fixture(scope="module")
def probe(wine, tmp_path_factory):
    program = tmp_path_factory.mktemp("probe") / "probe.exe"
    build(need(MINGW), "-O2", "-municode", *FLAGS, *SOURCES, "-o", program)
    return lambda *commands, **options: answers("wine", program, *commands, **wine, **options)


def test_real_dlls_work_from_a_folder_that_is_not_on_path(probe, install):
    ops, engines = "where=cudnn_ops64_9.dll", "where=cudnn_heuristic64_9.dll"
    commands = ["version", ops, "race", "tensor=-1", engines, "finalize", engines, "create", "all"]
    assert probe(*commands, CUDNN_SHIM_PATH=dos(install)) == [
        "91002",
        "none",
        "ok",
        "status 2000: ",
        "none",
        "ok",
        dos(install / "cudnn_heuristic64_9.dll"),
        "status 1001: ",  # From cuDNN itself: there is no driver.
        "ok",
    ]


def test_the_hosts_search_and_error_mode_stay_as_they_were(probe, install):
    before, _, finalized, after, found = probe(
        "settings", f"open={dos(install)}", "finalize", "settings", "load=cudnn_cnn64_9.dll"
    )
    assert (finalized, after, found) == ("ok", before, "not found")


def test_engines_load_when_the_host_has_taken_path_out_of_the_search(probe, install):
    assert probe("narrow", "finalize", WINEPATH=dos(install)) == ["ok", "ok"]


def test_a_9_program_keeps_its_numbering_on_8(probe):
    folder = real_library("8.9.7", ["ops_infer"], platform="win_amd64")
    assert probe("version", "tensor", "tensor=-1", CUDNN_SHIM_PATH=dos(folder)) == [
        "8907",
        "ok",
        "status 2000: ",
    ]


def test_each_part_says_its_release(probe, install):
    (parts,) = probe(f"parts={dos(install)}")
    versions = dict(word.split("=") for word in parts.split())
    assert versions.pop("heuristic") == "0"
    assert set(versions.values()) == {"91002"}
    assert {"graph", "cnn", "engines_precompiled"} < set(versions)


@pytest.mark.parametrize(
    ("part", "command"), [("graph", "tensor"), ("ops", "tensor"), ("heuristic", "finalize")]
)
def test_a_missing_part_is_an_error_and_not_an_exit(probe, install, tmp_path, part, command):
    folder = linked_copy(install, tmp_path / "cudnn", without=[part])
    failure, version = probe(command, "version", CUDNN_SHIM_PATH=dos(folder))
    assert f"{shown(folder)}/cudnn_{part}64_9.dll is missing" in failure
    assert version == ("0" if part == "graph" else "91002")


def test_a_damaged_or_foreign_part_is_refused(probe, install, older, tmp_path):
    whole = (install / "cudnn_graph64_9.dll").read_bytes()
    machine = int.from_bytes(whole[0x3C:0x40], "little") + 4
    faults = {
        "is cut short": whole[: len(whole) // 2],
        "is empty": b"",
        "is not a DLL": b"<html>404</html>",
        "is built for another CPU": whole[:machine] + b"\x64\xaa" + whole[machine + 2 :],
        "is from release 9.10.2, but the rest of the install is 9.1.0": (
            older / "cudnn_graph64_9.dll"
        ).read_bytes(),
    }
    commands = []
    for number, content in enumerate(faults.values()):
        folder = linked_copy(install, tmp_path / str(number), without=["graph"])
        (folder / "cudnn_graph64_9.dll").write_bytes(content)
        commands.append(f"open={dos(folder)}")
    *refusals, opened, worked = probe(*commands, f"open={dos(install)}", "tensor")
    for fault, refusal in zip(faults, refusals, strict=True):
        assert f"64_9.dll {fault}" in refusal
    assert (opened[:5], worked) == ("91002", "ok")


def test_another_install_on_path_never_supplies_a_part(probe, install, older, tmp_path):
    where = "where=cudnn_graph64_9.dll"
    got = probe("tensor", "version", where, CUDNN_SHIM_PATH=dos(older), WINEPATH=dos(install))
    assert got == ["ok", "90100", dos(older / "cudnn_graph64_9.dll")]
    (failure,) = probe("finalize", CUDNN_SHIM_PATH=dos(older), WINEPATH=dos(install))
    assert (
        f"cuDNN would load {shown(install)}/cudnn_engines_precompiled64_9.dll, of another install" in failure
    )


def test_a_second_install_of_one_major_is_refused(probe, install, older):
    _, second, forced, version = probe(
        f"open={dos(install)}", f"open={dos(older)}", f"isolate={dos(install)}", "version"
    )
    assert "of another install, is already in this process" in second
    assert all("this system has no link namespaces" in refusal for refusal in (second, forced))
    assert version == "91002"


def test_paths_with_any_letters_slashes_and_length(probe, older, tmp_path):
    folder = linked_copy(older, tmp_path / "Zoë 深度 🙂")
    expected = f"90100 path {shown(folder)}/cudnn64_9.dll"
    spellings = [
        dos(folder),
        shown(folder) + "/",
        dos(folder / "cudnn64_9.dll"),
        f"\\\\?\\{dos(folder)}",
        folder.name,
    ]
    assert probe(*(f"open={each}" for each in spellings), "tensor", cwd=tmp_path) == [*[expected] * 5, "ok"]
    assert probe("tensor", CUDNN_SHIM_PATH=dos(folder)) == ["ok"]
    deep = linked_copy(older, tmp_path.joinpath(*["long" * 20] * 4))
    assert probe("tensor", "version", CUDNN_SHIM_PATH=dos(deep)) == ["ok", "90100"]


def test_the_installers_folder_for_each_cuda_release(probe, older, tmp_path):
    for place in ["11.8", "12.9/x64", "12.10/x64", "other"]:
        linked_copy(older, tmp_path / "v9.1/bin" / place)
    for root, toolkit, chosen in [
        ("v9.1", None, "12.10/x64"),
        ("v9.1/bin", "C:\\CUDA\\v11.2", "11.8"),
        ("v9.1/bin/12.9", None, "12.9/x64"),
    ]:
        found = probe("search", CUDNN_PATH=dos(tmp_path / root), CUDA_PATH=toolkit)
        assert found == [f"90100 CUDNN_PATH {shown(tmp_path)}/v9.1/bin/{chosen}/cudnn64_9.dll"]


def test_the_search(probe, older, tmp_path):
    def found(**settings):
        return probe("search", **settings)[0].removesuffix("/cudnn64_9.dll")

    wheel = linked_copy(older, tmp_path / "venv/Lib/site-packages/nvidia/cudnn/bin")
    conda = linked_copy(older, tmp_path / "conda/Library/bin")
    toolkit = linked_copy(older, tmp_path / "cuda/bin/x64")
    assert found(VIRTUAL_ENV=dos(tmp_path / "venv")) == f"90100 pip {shown(wheel)}"
    assert found(CONDA_PREFIX=dos(tmp_path / "conda")) == f"90100 conda {shown(conda)}"
    assert found(CUDA_PATH=dos(tmp_path / "cuda")) == f"90100 CUDA_PATH {shown(toolkit)}"
    assert found(WINEPATH=dos(older) + "\\") == f"90100 PATH {shown(older)}"
    long_path = ";".join([*(f"C:\\absent\\{number}" for number in range(400)), f'"{dos(older)}"'])
    assert found(WINEPATH=long_path).endswith(shown(older))
    assert found(cwd=older, WINEPATH=".").startswith("refused: no usable cuDNN")


def test_a_copy_that_the_host_loaded_is_shared(probe, older):
    front = older / "cudnn64_9.dll"
    assert probe(f"load={dos(front)}", "search", "tensor") == ["loaded", f"90100 loaded {shown(front)}", "ok"]
    assert probe(f"adopt={dos(front)}", "tensor") == [f"90100 handle {shown(front)}", "ok"]


def test_a_dependency_is_taken_from_path_and_named_when_absent(probe, tmp_path):
    for name, source, links in [
        ("zlib/zlibwapi.dll", "int helper(void) { return 8500; }", []),
        (
            "cudnn/cudnn64_8.dll",
            "int helper(void); long long cudnnGetVersion(void) { return helper(); }",
            ["zlib/zlibwapi.dll"],
        ),
    ]:
        (tmp_path / name).parent.mkdir()
        (tmp_path / "source.c").write_text(source)
        build(MINGW, "-shared", "source.c", *links, "-o", name, cwd=tmp_path)
    opening = f"open={dos(tmp_path / 'cudnn')}"
    assert "it needs zlibwapi.dll" in probe(opening, cwd=tmp_path / "zlib")[0]
    assert probe(opening, "version", WINEPATH=dos(tmp_path / "zlib"))[1] == "8500"


def test_nvrtc_and_cublaslt_are_found_beside_cudnn_or_in_their_wheels(probe, install, tmp_path):
    folder = linked_copy(install, tmp_path / "nvidia/cudnn/bin")
    nvrtc, blas = folder / "nvrtc64_120_0.dll", tmp_path / "nvidia/cublas/bin/cublasLt64_12.dll"
    on_path = tmp_path / "toolkit" / blas.name
    (tmp_path / "source.c").write_text("int nothing;")
    for path in (nvrtc, blas, on_path):
        path.parent.mkdir(parents=True, exist_ok=True)
        build(MINGW, "-shared", tmp_path / "source.c", "-o", path)
    places = [f"where={nvrtc.name}", f"where={blas.name}"]
    got = probe("tensor", *places, "finalize", *places, CUDNN_SHIM_PATH=dos(folder))
    assert got == ["ok", "none", "none", "ok", dos(nvrtc), dos(blas)]
    commands = ["finalize", f"load={blas.name}", places[1]]
    assert probe(*commands, CUDNN_SHIM_PATH=dos(folder), WINEPATH=dos(on_path.parent))[2] == dos(on_path)


def test_with_a_driver_a_missing_cublaslt_is_an_error_and_not_an_exit(probe, install, tmp_path):
    folder = linked_copy(install, tmp_path / "cudnn")
    driver = tmp_path / "driver" / "nvcuda.dll"
    driver.parent.mkdir()
    (tmp_path / "source.c").write_text("int nothing;")
    build(MINGW, "-shared", tmp_path / "source.c", "-o", driver)
    settings = {"CUDNN_SHIM_PATH": dos(folder), "WINEPATH": dos(driver.parent)}
    refusal, descriptor = probe("create", "tensor", **settings)
    assert "needs cublasLt64_12.dll" in refusal
    assert descriptor == "ok"
    shutil.copy(driver, folder / "cublasLt64_12.dll")
    assert probe("finalize", **settings) == ["ok"]


def test_cmake_builds_and_installs_a_dll(wine, older, tmp_path):
    cross = ["-GNinja", "-DCMAKE_SYSTEM_NAME=Windows", f"-DCMAKE_C_COMPILER={MINGW}"]
    build(need("cmake"), *cross, "-S", SHIM, "-B", "shim", "-DCUDNN_SHIM_SHARED=ON", cwd=tmp_path)
    build("cmake", "--build", "shim", cwd=tmp_path)
    build("cmake", "--install", "shim", "--prefix", tmp_path, cwd=tmp_path)
    consumer = EXAMPLES / "cmake-installed"
    build("cmake", *cross, "-S", consumer, "-B", "app", f"-DCMAKE_PREFIX_PATH={tmp_path}", cwd=tmp_path)
    build("cmake", "--build", "app", cwd=tmp_path)
    settings = {"CUDNN_SHIM_PATH": dos(older), "WINEPATH": dos(tmp_path / "bin")}
    assert "840 bytes: CUDNN_STATUS_SUCCESS" in succeed("wine", tmp_path / "app/app.exe", **wine, **settings)


# MinGW's headers need the GNU macros, so they come first. They lack two functions of Microsoft's SDK.
AS_IF_MSVC = """
#include <limits.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>
#include <psapi.h>
#define ReadPointerAcquire shim_test_read
#define WritePointerRelease shim_test_write
static inline PVOID ReadPointerAcquire(PVOID const volatile *source) { return *source; }
static inline void WritePointerRelease(PVOID volatile *place, PVOID value) { *place = value; }
#undef __GNUC__
#undef __clang__
#undef __MINGW32__
#undef __x86_64__
#undef __forceinline
#pragma GCC poison __attribute__ __builtin_expect __atomic_load_n __atomic_store_n
#pragma GCC poison __asm__ __typeof__ typeof _Thread_local
#include "cudnn_shim.c"
"""


def test_the_branch_for_msvc_compiles_without_gnu_extensions_and_runs(wine, older, tmp_path):
    (tmp_path / "msvc.c").write_text(AS_IF_MSVC)
    dialect = ["-fms-extensions", "-Wgnu", "-Wvla", "-Wpointer-arith", "-Wshorten-64-to-32"]
    # The shim turns these two off with MSVC's own pragma, which clang does not follow.
    silenced = ["-Wno-unused-function", "-Wno-deprecated-declarations", "-Wno-language-extension-token"]
    clang = [need("clang"), "--target=x86_64-w64-mingw32", "-femulated-tls"]
    build(*clang, *FLAGS, *dialect, *silenced, "-c", "msvc.c", cwd=tmp_path)
    build(MINGW, "-municode", *FLAGS, PROBE, "msvc.o", "-o", "probe.exe", cwd=tmp_path)
    got = answers("wine", tmp_path / "probe.exe", "race", "version", CUDNN_SHIM_PATH=dos(older), **wine)
    assert got == ["ok", "90100"]
