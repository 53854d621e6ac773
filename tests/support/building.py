"""What it takes to build programs as another project would, with every warning an error."""

import sys
from pathlib import Path

from support.cli import ROOT
from support.process import succeed

SHIM = ROOT / "generated" / "c"
STANDALONE = [f"-I{SHIM}", f"-I{SHIM / 'standalone'}"]
EXAMPLES = ROOT / "examples" / "c"
WARNINGS = ["-Wall", "-Wextra", "-Wpedantic", "-Werror"]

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
