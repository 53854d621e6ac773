"""Builds and runs programs as another project would, with every warning an error."""

import os
import subprocess
import sys
from pathlib import Path

from support.cli import ROOT

SHIM = ROOT / "generated" / "c"
STANDALONE = [f"-I{SHIM}", f"-I{SHIM / 'standalone'}"]
EXAMPLES = ROOT / "examples" / "c"
WARNINGS = ["-Wall", "-Wextra", "-Wpedantic", "-Werror"]

_LEADS_TO_CUDNN = ("CUDNN_", "CUDA_", "CONDA_PREFIX", "VIRTUAL_ENV", "LD_LIBRARY_PATH")
_TOOLKIT = Path("/usr/local/cuda/include")
_HEADER_WHEELS = ["nvidia-cuda-runtime==13.0.96", "nvidia-cuda-crt==13.0.88", "nvidia-cuda-cccl==13.0.85"]
_CUDA_TYPES = """#pragma once
#include <stddef.h>
#define __LIBRARY_TYPES_H__
typedef struct CUstream_st *cudaStream_t;
typedef struct CUgraph_st *cudaGraph_t;
typedef enum libraryPropertyType_t { MAJOR_VERSION, MINOR_VERSION, PATCH_LEVEL } libraryPropertyType;
"""


def cuda_headers(parent):
    """A folder with the little that NVIDIA's cuDNN headers need of CUDA's."""
    folder = parent / "cuda include"
    folder.mkdir()
    (folder / "driver_types.h").write_text(_CUDA_TYPES)
    for name in ["cuda_runtime.h", "cuda_runtime_api.h", "library_types.h"]:
        (folder / name).write_text('#include "driver_types.h"\n')
    return folder


def real_cuda_headers(scratch):
    """The toolkit's include folder; without a toolkit, the same headers from their wheels."""
    if (_TOOLKIT / "cuda.h").exists():
        return _TOOLKIT
    succeed(sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", scratch, *_HEADER_WHEELS)
    return scratch / "nvidia/cu13/include"


def attempt(*command, cwd=None, **variables):
    """Runs a command that sees no cuDNN but the one that `variables` lead to."""
    env = {name: value for name, value in os.environ.items() if not name.startswith(_LEADS_TO_CUDNN)}
    env |= {name: str(value) for name, value in variables.items()}
    return subprocess.run(
        list(map(str, command)), cwd=cwd, env=env, capture_output=True, encoding="utf-8", errors="replace"
    )


def succeed(*command, **options) -> str:
    """The command's standard output."""
    result = attempt(*command, **options)
    assert result.returncode == 0, f"{command} gave {result.returncode}\n{result.stdout}\n{result.stderr}"
    return result.stdout


def build(*command, **options) -> str:
    """As `succeed`, for a step of a build, which must not warn either."""
    result = attempt(*command, **options)
    output = result.stdout + result.stderr
    assert result.returncode == 0, f"{command} gave {result.returncode}\n{output}"
    assert not any(mark in output for mark in ("warning:", "CMake Warning", "WARNING:", "DEPRECATION:")), (
        output
    )
    return result.stdout
