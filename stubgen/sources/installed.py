"""Finds a header and a library the way the compiler and the linker would."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from stubgen.errors import InputError
from stubgen.frontend.compiler import run_compiler
from stubgen.model.header import Exports
from stubgen.model.release import Release
from stubgen.profile import Profile
from stubgen.sources.exports import is_elf, read_exports


def system_include_folders() -> list[Path]:
    said = run_compiler(["-E", "-v", "-x", "c", "-"], Path("the compiler")).messages
    listed = said.partition("#include <...> search starts here:")[2].partition("End of search list")[0]
    return [Path(os.path.abspath(line.strip())) for line in listed.splitlines() if line.strip()]


def find_header(text: str, folders: Sequence[Path]) -> Path:
    """A path, or a name as #include would spell it."""
    for path in (Path(text), *(folder / text for folder in folders)):
        if path.is_file():
            return Path(os.path.abspath(path))
    raise InputError(f"{text}: no such header, here or in {', '.join(map(str, folders))}; -I adds a folder")


def include_name(header: Path, folders: Sequence[Path]) -> tuple[str, Path]:
    """How to spell the header in an #include, and the folder that this starts from."""
    start = max(
        filter(header.is_relative_to, folders), key=lambda path: len(path.parts), default=header.parent
    )
    name = header.relative_to(start).as_posix()
    if not re.fullmatch(r"[\w+.,@=~ /-]+", name):
        raise InputError(f"{header}: an #include cannot portably spell this name")
    return name, start


def find_library(profile: Profile, release: Release, given: Sequence[Path]) -> Exports | None:
    """The library, if this machine has it as an ELF file. It is never loaded."""
    listed = os.environ.get("LD_LIBRARY_PATH", "").split(os.pathsep)
    for name in (name.replace("{major}", str(release.major)) for name in profile.wrap.files.linux):
        places = [folder / name for folder in (*given, *map(Path, listed))]
        places.append(Path(run_compiler([f"-print-file-name={name}"], Path(name)).output.strip()))
        places += [
            Path(os.path.expandvars(folder), name) for folder in ("/usr/local/lib", *profile.wrap.folders)
        ]
        for path in places:
            if path.is_absolute() and path.is_file() and is_elf(path):
                return read_exports(Path(os.path.realpath(path.parent), path.name))
    return None
