"""Why a file did not load: the keys of the sentences in loader-causes.toml that say so."""

from posixpath import basename

from stubgen.catalogue import catalogue
from stubgen.tools.messages.grammar import Fault
from stubgen.tools.messages.libraries import File, Library

# A file of any owner can keep a GPU package from loading in these ways.
_OF_ANY_FILE = ("stack", "paging", "windows_127", "windows_193", "windows_1114")
_SAY_IT_ALL = ("damaged", "folder", "class", "forbidden", "unmapped", "copy", "unversioned", "indirect")


def file_cause(fault: Fault) -> list[str]:
    """Empty if the line is about no library that is known here."""
    file, kind = fault.file, fault.kind
    library = file.library if file else None
    if kind in _OF_ANY_FILE or (kind == "windows_126" and not library):
        return [kind]
    if file and not (library or fault.user) and file.is_gpu_code:
        return ["gpu_part"] if kind in ("absent", "unloaded") else [kind] if kind == "indirect" else []
    if not file or not (library or fault.user):
        return []
    if kind in _SAY_IT_ALL or (kind == "version" and library):
        return [kind]
    if kind == "version":
        return ["old_system", "old_libc" if fault.version.startswith("GLIBC_") else "old_runtime"]
    if not library:
        return ["needed", "foreign"] if kind == "absent" else []
    needed = ["needed"] if fault.user and fault.user.library is not library and kind == "absent" else []
    if library.name not in catalogue().libraries and not library.profile:
        return [*needed, "outside"]
    if file.name.endswith(".dylib"):
        return ["macos"]
    if file.is_dll:
        return needed + (["dll_driver", "no_gpu"] if library.is_driver else ["dll", *_source(file, library)])
    if library.is_driver:
        return [*needed, "driver_link" if file.number is None else "driver", "no_gpu"]
    return needed + _absent(file, library, kind)


def _dlls(file: File) -> set[str]:
    return {basename(path) for wheel in file.wheels for path in wheel.windows}


def _source(file: File, library: Library) -> list[str]:
    if library.has_parts or not library.entry.wheels:
        return []
    if file.is_dll and file.wheels and file.name not in _dlls(file):
        return []  # Only a wildcard fits, which says nothing of the release.
    return ["wheel" if file.wheels else "minor_wheel" if file.wheels_of_major else "no_wheel"]


def _absent(file: File, library: Library, kind: str) -> list[str]:
    if not library.entry.wheels:
        return ["part"] if file.is_part else [kind, "places"]
    if file.is_part:
        return ["part", "supply"] if kind == "absent" else ["part", "part_needs", "supply"]
    start = [kind, "toolkit"] if library.entry.in_toolkit else [kind]
    if file.number is None:
        return [*start, "link_name", "supply", *(["own_search"] if kind == "unloaded" else [])]
    if not file.wheels:
        return [*start, *_source(file, library), "no_gpu"]
    releases = library.history.releases if library.has_parts else ()
    if releases and file.number < releases[0].major:
        return [*start, "places", "ancient"]
    return [*start, "places", *_source(file, library), "supply"]
