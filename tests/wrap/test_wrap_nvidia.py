"""The shipped profiles, on NVIDIA's real headers."""

from pathlib import Path

import pytest
from support.building import SHIM, STANDALONE, WARNINGS, real_cuda_headers
from support.cli import ROOT
from support.process import build, succeed, with_driver
from support.wrapping import wrap

from stubgen.profile import find_profile


def fetched(name, release):
    from stubgen.sources.fetch import fetch_headers

    return fetch_headers(release, find_profile(name))[0]


@pytest.fixture(scope="module")
def profile(snapshot):
    """What --profile takes: the name of one that is shipped, or an earlier release's file."""
    return lambda name: name if snapshot == ROOT else snapshot / "headers" / name / "profile.toml"


@pytest.fixture(scope="module")
def includes(tmp_path_factory):
    """Options that find the headers of the driver, the runtime and cuBLAS."""
    cuda = real_cuda_headers(tmp_path_factory.mktemp("cuda"))
    folders = [cuda] if (cuda / "cublas_v2.h").exists() else [cuda, fetched("cublas", "13.0.2")]
    return [f"-I{folder}" for folder in folders]


@pytest.fixture(scope="module")
def programs(profile, includes, tmp_path_factory):
    """The same three compiled shims under a program with, and one without, per-thread default streams."""
    folder = tmp_path_factory.mktemp("three")
    for name in ("cuda", "cublas"):
        assert wrap(folder, "--profile", profile(name), *includes)["aborting"] == []
    system = [word for option in includes for word in ("-isystem", option[2:])]
    command = ["cc", *WARNINGS, *system, "-Ic", *STANDALONE]
    build(*command, "-c", "c/cuda_shim.c", "c/cublas_shim.c", SHIM / "cudnn_shim.c", cwd=folder)
    rest = [
        Path(__file__).with_name("programs") / "use_three_shims.c",
        *folder.glob("*.o"),
        "-ldl",
        "-pthread",
    ]
    build(*command, *rest, "-o", "legacy", cwd=folder)
    build(*command, *rest, "-DCUDA_API_PER_THREAD_DEFAULT_STREAM", "-o", "per_thread", cwd=folder)
    return folder


@pytest.mark.parametrize("program", ["legacy", "per_thread"])
def test_without_the_libraries(programs, program, tmp_path):
    nowhere = {f"{name}_SHIM_PATH": tmp_path for name in ("CUDA", "CUBLAS", "CUDNN")}
    lines = succeed(programs / program, **nowhere).splitlines()
    assert lines[:2] == ["driver 0, cuBLAS 0, cuDNN 0", "statuses 3 1 1001"]
    assert lines[2].startswith("CUDA driver is not available")


@pytest.mark.gpu
@pytest.mark.parametrize(("program", "streams"), [("legacy", 1), ("per_thread", 4)])
def test_on_a_gpu(programs, program, streams):
    output = succeed(programs / program, **with_driver())
    assert output.startswith(f"right, with {streams} default streams")


def test_nccl_across_releases(profile, includes, tmp_path):
    header = fetched("nccl", "2.27.7") / "nccl.h"
    assert (
        wrap(tmp_path, header, "--profile", profile("nccl"), "--from", "2.18.3", *includes)["aborting"] == []
    )
    (tmp_path / "main.c").write_text(
        "#include <stdio.h>\n#include <nccl.h>\nint main(void) { int version;\n"
        'printf("%d %d %s", ncclNumTypes, ncclGetVersion(&version), ncclGetErrorString(ncclSuccess)); }'
    )

    def output(*options):
        build("cc", "-Wall", *options, *includes, "main.c", "c/nccl_shim.c", "-ldl", "-pthread", cwd=tmp_path)
        return succeed(tmp_path / "a.out", NCCL_SHIM_PATH=tmp_path)

    newer, older = output(f"-I{header.parent}"), output(f"-I{fetched('nccl', '2.18.3')}")
    assert newer.startswith("12 2 NCCL is not available")
    assert output("-Ic/standalone", "-DNCCL_SHIM_TARGET=21803") == older != newer
