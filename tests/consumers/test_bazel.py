"""The BUILD file, in a workspace that fetches nothing."""

import os
import shutil
from pathlib import Path

import pytest
from support.building import EXAMPLES, SHIM, WARNINGS
from support.process import succeed
from support.real import real_library
from support.tools import need

pytestmark = pytest.mark.builds

CONDA = os.environ.get("CONDA", "micromamba")
RULES = Path(os.environ.get("BAZEL_RULES", "/usr/share/bazel/rules"))  # Where Debian puts them.


def test_a_vendored_shim_builds_and_takes_its_target_from_a_flag(tmp_path):
    if not all((RULES / name).is_dir() for name in ["cc", "java"]):
        pytest.skip("this test needs the packages bazel-rules-cc and bazel-rules-java")
    home, project = tmp_path / "bazel", tmp_path / "project"
    channel = ["--override-channels", "--channel", "conda-forge"]
    succeed(need(CONDA), "create", "--yes", "--quiet", "--prefix", home, *channel, "bazel=6.6")
    shutil.copytree(EXAMPLES / "bazel", project)
    shutil.copytree(SHIM, project / "third_party/cudnn_shim")
    shutil.copy(EXAMPLES / "app.c", project)
    (project / "WORKSPACE").touch()

    flags = ["--experimental_repository_disable_download", "--copt=-DCUDNN_SHIM_TARGET=91002"]
    flags += [f"--copt={warning}" for warning in WARNINGS]
    for name in ["cc", "java"]:
        rules = shutil.copytree(RULES / name, tmp_path / f"rules_{name}")
        (rules / "WORKSPACE").touch()
        flags.append(f"--override_repository=rules_{name}={rules}")
    bazel = [home / "bin/bazel", "--batch"]  # No server stays behind. This build keeps its output in `home`.
    succeed(*bazel, "build", *flags, "//:app", cwd=project, JAVA_HOME=home / "lib/jvm")
    assert succeed(project / "bazel-bin/app", CUDNN_SHIM_PATH=real_library("9.29.0")).splitlines() == [
        "built for 9.10.2, running on 92900",
        "a 2x3x5x7 tensor takes 840 bytes: CUDNN_STATUS_SUCCESS",
    ]
