"""Finds headers and libraries in the layouts that installs have."""

import shutil
from collections.abc import Iterable
from pathlib import Path

from stubgen.errors import InputError
from stubgen.sources.packages import Packages

_HEADER_FOLDERS = [
    "include",
    "include/*-linux-*",
    "usr/include",
    "usr/include/*-linux-*",
    "targets/*/include",
]
_SITE_PACKAGES = ["", "lib/python*/site-packages/", "Lib/site-packages/"]
_LIBRARY_FOLDERS = ["lib", "lib64", "lib/*-linux-*", "bin", "bin/*"]


def find_header(root: Path, name: str, packages: Packages) -> Path:
    """The main header in a folder of headers, an install prefix or a Python environment."""
    in_wheels = [site + folder for site in _SITE_PACKAGES for folder in packages.wheel_folders]
    for pattern in ["*.h", *(f"{folder}/*.h" for folder in [*_HEADER_FOLDERS, *in_wheels])]:
        if header := pick_header(root.glob(pattern), root, name, packages):
            return header
    raise InputError(f"{root} holds no {name}, at its top or in an include folder")


def pick_header(files: Iterable[Path], place: Path, name: str, packages: Packages) -> Path | None:
    mains = [path for path in sorted(files) if packages.plain_name(path.name) == name and path.is_file()]
    candidates = [path for path in mains if path.name == name] or mains
    if len({path.resolve() for path in candidates}) > 1:
        listed = ", ".join(map(str, candidates))
        raise InputError(f"{place} holds more than one {name}; name the one you mean: {listed}")
    return candidates[0] if candidates else None


def copy_twins(header: Path, folder: Path, packages: Packages) -> dict[Path, Path]:
    """Twins include each other by their plain names, so they need copies by those. Maps copy to twin."""
    suffix = header.name.removeprefix(packages.plain_name(header.name).removesuffix(".h"))
    twins = (path for path in header.parent.glob("*.h") if path.name.endswith(suffix))
    copies = {folder / packages.plain_name(twin.name): twin for twin in twins}
    folder.mkdir()
    for copy, twin in copies.items():
        shutil.copyfile(twin, copy)
    return copies


def libraries_near(header: Path, packages: Packages) -> list[Path]:
    folder = header.absolute().parent
    prefixes = [parent.parent for parent in (folder, folder.parent) if parent.name == "include"]
    places = [
        place for prefix in prefixes for glob in _LIBRARY_FOLDERS for place in sorted(prefix.glob(glob))
    ]
    for place in [folder, *places]:
        if libraries := one_name_each(path for path in place.glob("*") if packages.is_library(path.name)):
            return libraries
    return []


def one_name_each(libraries: Iterable[Path]) -> list[Path]:
    """Of the links to one file, keeps the one a loader asks for: libx.so.9, not libx.so or libx.so.9.1."""
    best: dict[Path, Path] = {}
    for path in sorted(libraries, key=lambda path: (path.suffix == ".so", len(path.name))):
        if path.is_file():
            best.setdefault(path.resolve(), path)
    return sorted(best.values())
