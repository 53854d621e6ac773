# SPDX-License-Identifier: MIT
"""What the checked functions need from the library that they are bound to.

This is apart from Library because that class has `__getattr__`, which slows every attribute access.
"""

from __future__ import annotations

from itertools import count

from cudnn_shim import _names, _raw, _tables
from cudnn_shim._core import last_error
from cudnn_shim._errors import CudnnError, LoadError, UnavailableError
from cudnn_shim._native import ffi, lib

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from enum import IntEnum
    from typing import Any

    from cudnn_shim._core import Opened
    from cudnn_shim._library import Library
    from cudnn_shim._objects import Object

_DETAIL_SIZE = 8192
_CATEGORY_SIZE = 1000  # From 9.0.0, a status rounded down to this is its category.

_numbers = count()


class Binding:
    __slots__ = ("_enums", "_served", "library", "names", "number", "opened", "path", "raw", "version")

    def __init__(self, library: Library, opened: Opened) -> None:
        self.library = library
        self.opened = opened
        self.number = next(_numbers)
        if self.number >= len(lib.open_libraries):
            raise LoadError(f"a process can open at most {len(lib.open_libraries)} installs")
        lib.open_libraries[self.number] = opened.handle
        self.version = opened.version
        self.path = opened.path
        self.names = _names.Names(opened.code)
        self.raw = _raw.RawLibrary(self)
        self._enums: dict[str, type[IntEnum]] = {}
        self._served: set[str] = set()

    def __str__(self) -> str:
        return f"cuDNN {self.version} from {self.path}"

    def pointer(self, value: Any, kind: type[Object], parameter: str) -> Any:
        """The C pointer of a live handle or descriptor of this kind and this library."""
        if type(value) is kind and value._binding is self:
            return value._pointer
        return kind._check(self, value, parameter)

    def optional(self, value: Any, kind: type[Object], parameter: str) -> Any:
        if type(value) is kind and value._binding is self:
            return value._pointer
        return ffi.NULL if value is None else kind._check(self, value, parameter)

    def enum(self, name: str) -> type[IntEnum]:
        if name not in self._enums:
            from cudnn_shim import _enums

            self._enums.setdefault(name, _enums.build(self, name))
        return self._enums[name]

    def member(self, enum: str, value: int) -> Any:
        """The member with this value, or the number if this release's header has none."""
        if enum not in self.names.enums:
            return value
        return self.enum(enum)._value2member_map_.get(value, value)

    def members(self, enum: str, values: Iterable[int]) -> list[Any]:
        return [self.member(enum, value) for value in values]

    def missing(self, name: str, owner: object) -> AttributeError:
        if not _names.is_known(name):
            return AttributeError(
                f"cuDNN has no {name!r} in any known release{_tables.UNLESS_LEFT_OUT}", name=name, obj=owner
            )
        return UnavailableError(
            f"{name} needs {_names.availability(name)}; loaded {self.version} from {self.path}"
        )

    def serves(self, function: str) -> bool:
        """Whether a call would reach cuDNN. If not, `last_error` says why."""
        if function not in self._served:
            if function not in self.names.functions:
                return False
            if not self.opened.has_function(function):
                return False
            self._served.add(function)
        return True

    def require(self, function: str) -> None:
        """For functions that have no status to fail with."""
        if not self.serves(function):
            detail = last_error()
            raise self._error(function, lib.failure_status(self.number), detail)

    def error(self, function: str, status: int) -> CudnnError:
        return self._error(function, status, self._detail() if self.serves(function) else last_error())

    def _error(self, function: str, status: int, detail: str) -> CudnnError:
        member = self.member("cudnnStatus_t", status)
        return CudnnError(function, member, getattr(member, "name", None) or self._name_of(status), detail)

    def _detail(self) -> str:
        if not self.serves("cudnnGetLastErrorString"):
            return ""
        message = ffi.new("char[]", _DETAIL_SIZE)
        self.raw.cudnnGetLastErrorString(message, _DETAIL_SIZE - 1)
        return str(ffi.string(message).decode(errors="replace").strip())

    def _name_of(self, status: int) -> str:
        """For a status that the history lacks: a newer library knows its own; else its category is a hint."""
        if self.serves("cudnnGetErrorString") and (text := self.raw.cudnnGetErrorString(status)):
            name = str(ffi.string(text).decode(errors="replace"))
            if name.startswith("CUDNN_STATUS_") and "UNKNOWN" not in name:
                return name
        category = self.member("cudnnStatus_t", status - status % _CATEGORY_SIZE)
        if category and hasattr(category, "name"):
            return f"an unknown kind of {category.name}"
        return "an unknown status"
