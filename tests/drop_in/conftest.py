from pathlib import Path

import pytest
from support.cli import run_cli
from support.native import Builder, with_nvidia_headers
from support.real import real_headers, real_library

from stubgen import launch


@pytest.fixture(scope="session")
def builder(tmp_path_factory):
    return Builder(tmp_path_factory)


@pytest.fixture(scope="session")
def programs():
    return Path(__file__).parent / "programs"


@pytest.fixture(scope="session")
def drop_ins():
    return launch.drop_in_folder()


@pytest.fixture(scope="session")
def prebuilt(builder, programs):
    """Builds as a framework's makers do: with NVIDIA's header, linked to NVIDIA's library."""

    def build(release, *flags, source="prebuilt.c", library="libcudnn"):
        headers = with_nvidia_headers(real_headers(release))
        linked = real_library(release) / f"{library}.so.{release[0]}"
        return builder.compile(
            "-w", *headers, programs / source, *flags, linked, "-Wl,--allow-shlib-undefined"
        )

    return build


@pytest.fixture(scope="session")
def served(drop_ins):
    """A command's lines and stderr under `run`. The line for `mapped` becomes the folders but ours."""

    def go(program, *words, install=None, **variables):
        done = run_cli("run", *["--cudnn", install] * bool(install), "--", program, *words, **variables)
        assert done.returncode == 0, done.stderr
        lines = done.stdout.splitlines()
        if "mapped" in words:
            lines[-1] = {Path(file).parent for file in lines[-1].split("|") if file} - {drop_ins}
        return lines, done.stderr

    return go
