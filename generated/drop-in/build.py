# SPDX-License-Identifier: MIT
"""Compiles the drop-in libraries: `python build.py FOLDER`. It needs only a C compiler, which CC names."""

import argparse
import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

HERE = Path(__file__).resolve().parent
SHIM = HERE.parent / "c"
FACTS = json.loads((HERE / "majors.json").read_text(encoding="utf-8"))
NAME: str = FACTS["name"]
PARTS: dict[int, list[str]] = {int(major): parts for major, parts in FACTS["majors"].items()}
# Every program under `run` maps these files, so they have few segments and need few libraries.
LINKING = [
    "-shared",
    "-Wl,-Bsymbolic,--as-needed,--gc-sections,-z,noseparate-code,-z,nodelete,-z,noexecstack",
]


class BuildError(Exception):
    """Holds what the compiler said."""


def compiler() -> list[str]:
    return shlex.split(os.environ.get("CC", "")) or ["cc"]


def run(*command: object) -> str:
    try:
        done = subprocess.run(list(map(str, command)), capture_output=True, text=True, errors="replace")
    except OSError as error:
        raise BuildError(
            f"{command[0]} cannot be run ({error.strerror}); install a C compiler, or set CC"
        ) from None
    if done.returncode:
        raise BuildError(f"{command[0]} failed: {done.stderr.strip()}")
    return done.stdout


def compile_c(*words: object) -> None:
    # The standalone header must win over any other, and needs none of CUDA's here.
    run(*compiler(), "-std=c11", "-O2", "-fPIC", f"-I{SHIM}", f"-I{SHIM / 'standalone'}", *words)


def _link(folder: Path, soname: str, *words: object) -> None:
    """Programs ask for the library's functions under a symbol version that is its soname."""
    script = folder / f"{soname}.map"
    script.write_text(f"{'' if soname.endswith('.so') else soname} {{ global: {NAME}*; local: *; }};")
    compile_c(
        *LINKING,
        "-Xlinker",
        f"--version-script={script}",
        f"-Wl,-soname,{soname}",
        "-o",
        folder / soname,
        *words,
    )
    script.unlink()


def _build_major(folder: Path, major: int, flags: Sequence[str], for_windows: bool) -> None:
    flags = [f"-D{NAME.upper()}_SHIM_DROP_IN={major}", *flags]
    if for_windows:
        compile_c(
            *flags, HERE / "drop_in.c", "-shared", "-static", "-s", "-o", folder / f"{NAME}64_{major}.dll"
        )
        return
    front = f"lib{NAME}.so" + f".{major}" * bool(major)
    _link(folder, front, *flags, HERE / "drop_in.c", "-ldl", "-pthread")
    for part in PARTS.get(major, []):
        _link(
            folder,
            f"lib{NAME}_{part}.so.{major}",
            *flags,
            HERE / "part.c",
            folder / front,
            "-Wl,-rpath,$ORIGIN",
        )


def build(folder: Path, majors: Iterable[int] = (), flags: Sequence[str] = ()) -> None:
    """Each file is replaced in one step, so that programs that have the old one loaded carry on."""
    for_windows = any(word in run(*compiler(), "-dumpmachine") for word in ("mingw", "windows"))
    wanted = list(majors) or [*PARTS, *([] if for_windows else [0])]
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder, prefix=".") as draft, ThreadPoolExecutor() as pool:
        list(pool.map(lambda major: _build_major(Path(draft), major, flags, for_windows), wanted))
        for file in Path(draft).iterdir():
            file.replace(folder / file.name)


def build_for_linking(folder: Path, major: int, release: int) -> None:
    """One release's drop-in under the names that linkers look for, and the shim as the static library."""
    target = f"-D{NAME.upper()}_SHIM_TARGET={release}"
    build(folder, [major], [target])
    for library in list(folder.glob(f"*.so.{major}")):
        shutil.copy(library, library.with_suffix(""))
    shim, later_majors = folder / "shim.o", f"-D{NAME.upper()}_SHIM_MAX_VERSION={max(PARTS) * 10000 + 9999}"
    compile_c(target, later_majors, "-c", SHIM / f"{NAME}_shim.c", "-o", shim)
    run(os.environ.get("AR", "ar"), "rcs", folder / f"lib{NAME}_static.a", shim)
    shim.unlink()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--major", type=int, action="append", default=[], choices=PARTS, help="only this one")
    arguments = parser.parse_args()
    try:
        build(arguments.folder, arguments.major)
    except (BuildError, OSError) as error:
        sys.exit(str(error))
