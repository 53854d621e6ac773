"""Describes the extension cudnn_shim._native. Run as a script, it builds it in place."""

import os
import shutil
import tempfile
from pathlib import Path

from cffi import FFI

HERE = Path(__file__).resolve().parent
NATIVE = HERE / "native"

ffibuilder = FFI()
for name in ("loader.h", "types.h", "calls.h"):
    ffibuilder.cdef((NATIVE / name).read_text(encoding="utf-8"))
ffibuilder.set_source(
    "cudnn_shim._native",
    '#include "extension.c"',
    include_dirs=[str(NATIVE)],
    depends=sorted(map(str, NATIVE.iterdir())),
    # Debug information for hundreds of small wrappers would double the time to compile.
    extra_compile_args=[] if os.name == "nt" else ["-g0", "-pthread"],
    extra_link_args=[] if os.name == "nt" else ["-pthread"],
    libraries=[] if os.name == "nt" else ["dl"],
)


def build_in_place() -> Path:
    """Replaces the extension in one step, so that processes that have the old one loaded carry on."""
    with tempfile.TemporaryDirectory() as scratch:
        built = Path(ffibuilder.compile(tmpdir=scratch))
        draft = HERE / "cudnn_shim" / f".{os.getpid()}{built.name}"
        shutil.copy(built, draft)
        return draft.replace(draft.with_name(built.name))


if __name__ == "__main__":
    print(build_in_place())
