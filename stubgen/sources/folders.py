"""Finds headers and libraries in the layouts that installs have."""

import re
import shutil
from collections.abc import Iterable
from pathlib import Path

from stubgen.errors import InputError
from stubgen.profile import Profile
from stubgen.sources.packages import Packages, hash_headers

_HEADER_FOLDERS = [
    "include",
    "include/*-linux-*",
    "include/[0-9]*.[0-9]*",  # Windows installers keep a copy for each toolkit.
    "usr/include",
    "usr/include/*-linux-*",
    "targets/*/include",
]
_SITE_PACKAGES = ["", "lib/python*/site-packages/", "Lib/site-packages/"]
_LIBRARY_FOLDERS = ["lib", "lib64", "lib/*-linux-*", "bin", "bin/*"]


def find_header(root: Path, name: str, packages: Packages) -> Path:
    """The main header in a folder of headers, an install prefix or a Python environment."""
    in_wheels = [site + folder for site in _SITE_PACKAGES for folder in packages.wheel_folders]
    patterns = ["*.h", *(f"{folder}/*.h" for folder in [*_HEADER_FOLDERS, *in_wheels])]
    inside = [path for path in root.iterdir() if path.is_dir()]
    for top in [root, *inside] if len(inside) == 1 else [root]:  # An archive unpacks into one folder.
        for pattern in patterns:
            if header := pick_header(top.glob(pattern), root, name, packages):
                return header
    raise InputError(f"{root} holds no {name}, at its top or in an include folder")


def pick_header(files: Iterable[Path], place: Path, name: str, packages: Packages) -> Path | None:
    mains = [path for path in sorted(files) if packages.plain_name(path.name) == name and path.is_file()]
    candidates = [path for path in mains if path.name == name] or mains
    if len({path.resolve() for path in candidates}) > 1 and not _are_copies(candidates, packages):
        advice = "name the one you mean" if place.is_dir() else "unpack it, and name the one you mean"
        raise InputError(f"{place} holds more than one {name}; {advice}: {', '.join(map(str, candidates))}")
    return candidates[0] if candidates else None


def _are_copies(mains: list[Path], packages: Packages) -> bool:
    if not all(packages.is_header(path.name) for path in mains):
        return False  # The hash would not cover them.
    return len({hash_headers(path.parent, packages) for path in mains}) == 1


def check_is_main(header: Path, profile: Profile, packages: Packages) -> None:
    """One part of the headers would pass for a release that has lost most of its functions."""
    name = packages.plain_name(header.name)
    if name == profile.header or not packages.is_header(profile.header) or not header.is_file():
        return
    main = header.with_name(profile.header.removesuffix(".h") + header.name[len(name) - len(".h") :])
    if packages.is_header(name) and main.is_file():
        included = _includes(header)  # An edited copy of the main header, or one that extends it, is whole.
        if profile.header.encode() not in included and not _includes(main) <= included:
            raise InputError(f"{header} is only one part of the headers; name {main} or its folder")
    if profile.name.lower().encode() not in _start_of(header).lower():
        raise InputError(f"{header}: not a {profile.title} header; `wrap` reads other libraries' headers")


def _includes(path: Path) -> set[bytes]:
    return set(re.findall(rb'#\s*include\s*["<]([^">]+)', _start_of(path)))


def _start_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(1 << 20)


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
