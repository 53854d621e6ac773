"""Asks the C loader to open or list installs. All searching and checking happens there."""

from __future__ import annotations

import os
import sys
from types import SimpleNamespace

from cudnn_shim import _tables
from cudnn_shim._binding import last_error
from cudnn_shim._errors import LoadError
from cudnn_shim._library import Library
from cudnn_shim._native import ffi, lib
from cudnn_shim._version import Requirement, Version, decode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    PathLike = str | bytes | os.PathLike[str] | os.PathLike[bytes]

if lib.BINDING_FINGERPRINT != _tables.FINGERPRINT:
    raise ImportError("cudnn_shim._native was built before the binding was regenerated: build it again")

_libraries: dict[object, Library] = {}  # By the loader's pointer.


class Part(SimpleNamespace):
    """One of the libraries that make up an install."""

    __module__ = "cudnn_shim"
    name: str
    path: str | None  # None when it is absent.
    version: Version | None
    problem: str | None


class Install(SimpleNamespace):
    """An install as its files describe it. `problem` says why `load` would pass it over."""

    __module__ = "cudnn_shim"
    path: str
    origin: str
    version: Version | None
    is_jit: bool
    problem: str | None
    parts: tuple[Part, ...]


def _text(pointer: Any) -> str | None:
    return os.fsdecode(ffi.string(pointer)) if pointer else None


def _version(code: int) -> Version | None:
    return decode(code) if code else None


def _accept_version(code: int, requirement: Any) -> bool:
    return bool(ffi.from_handle(requirement).admits(code))


def _visit_install(install: Any, found: Any) -> None:
    parts = tuple(
        Part(
            name=_text(part.name),
            path=_text(part.path),
            version=_version(part.version),
            problem=_text(part.problem),
        )
        for part in (install.parts[index] for index in range(install.part_count))
    )
    ffi.from_handle(found).append(
        Install(
            path=_text(install.path),
            origin=_text(install.origin),
            version=_version(install.version),
            is_jit=bool(install.is_jit),
            problem=_text(install.problem),
            parts=parts,
        )
    )


ffi.def_extern(name="accept_version")(_accept_version)
ffi.def_extern(name="visit_install")(_visit_install)


def _site_folders() -> list[bytes]:
    """sys.path without the current folder, which `python -m` puts there by its full name."""

    def is_current(folder: str) -> bool:
        try:
            return os.path.samefile(folder, os.curdir)
        except OSError:
            return False

    named = (entry for entry in sys.path if isinstance(entry, str) and "\0" not in entry)
    return [os.fsencode(entry) for entry in named if os.path.isabs(entry) and not is_current(entry)]


class _Options:
    """A cudnnShimOptions together with the memory that it points to."""

    def __init__(self, path: PathLike | None, version: str | int | tuple[int, ...] | None) -> None:
        self.struct = ffi.new("cudnnShimOptions *")
        self._folders = [ffi.new("char[]", folder) for folder in _site_folders()]
        self.struct.site_folders = self._folder_list = ffi.new("char *[]", [*self._folders, ffi.NULL])
        if path is not None:
            encoded = os.fsencode(path)
            if not encoded or b"\0" in encoded:
                raise ValueError(f"{path!r} is not a path")
            self.struct.path = self._path = ffi.new("char[]", encoded)
        if version is not None:
            requirement = Requirement(version)
            self.struct.min_version, self.struct.max_version = requirement.limits
            self.struct.accept = lib.accept_version
            self.struct.accept_data = self._requirement = ffi.new_handle(requirement)


def load(
    path: PathLike | None = None,
    *,
    version: str | int | tuple[int, ...] | None = None,
    isolate: bool | None = None,
) -> Library:
    """Opens a cuDNN. The same install always gives the same object.

    `path` is a library file or its folder; without one, the loader searches. `version` is a requirement such
    as ">=9.12". `isolate` forces or forbids a link namespace of its own, which by default an install gets
    only when it would clash with one already in the process.
    """
    if not (isolate is None or isinstance(isolate, bool)):
        raise TypeError(f"isolate must be None, True or False, not {isolate!r}")
    options = _Options(path, version)
    if isolate is not None:
        options.struct.isolation = lib.CUDNN_SHIM_ISOLATE_ALWAYS if isolate else lib.CUDNN_SHIM_ISOLATE_NEVER
    handle = lib.cudnnShimOpenWith(options.struct)
    if not handle:
        raise LoadError(last_error())
    return _libraries.get(handle) or _libraries.setdefault(handle, Library(handle))


def installs(
    path: PathLike | None = None, *, version: str | int | tuple[int, ...] | None = None
) -> list[Install]:
    """Every install that the search sees, in its order, or the one at `path`. Loads none of them."""
    found: list[Install] = []
    options = _Options(path, version)
    lib.cudnnShimListInstalls(options.struct, lib.visit_install, ffi.new_handle(found))
    return found
