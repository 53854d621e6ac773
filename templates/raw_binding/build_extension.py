"""Describes the extension. If the header has moved since this was generated, CFLAGS=-I... finds it."""

import json
import os
from pathlib import Path

from cffi import FFI

HERE = Path(__file__).resolve().parent
NATIVE = HERE / "native"
BUILD = json.loads((NATIVE / "build.json").read_text(encoding="utf-8"))
QUIET = ["-Wno-deprecated-declarations", "-Wno-address-of-packed-member"]  # cffi touches every name.

ffibuilder = FFI()
ffibuilder.cdef((NATIVE / "cdef.h").read_text(encoding="utf-8"))
ffibuilder.set_source(
    f"{BUILD['name']}_shim._native",
    '#include "extension.c"',
    sources=[f"native/{BUILD['name']}_shim.c"],
    include_dirs=[str(NATIVE), *(str(HERE / folder) for folder in BUILD["include_folders"])],
    define_macros=[tuple(define) for define in BUILD["defines"]],
    depends=sorted(map(str, NATIVE.iterdir())),
    extra_compile_args=[] if os.name == "nt" else ["-g0", "-pthread", *QUIET],
    extra_link_args=[] if os.name == "nt" else ["-pthread"],
    libraries=[] if os.name == "nt" else ["dl"],
)
