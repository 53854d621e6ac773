"""Where the members of a struct lie, worked out from the model alone."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from stubgen.model import Api, Array, Body, CType, Enum, Named, Pointer, Skipped

LONG_SIZES = (8, 4)  # Of 64-bit Unix and Windows, which otherwise agree.
_SIZES = {"char": 1, "_Bool": 1, "short": 2, "int": 4, "float": 4, "long long": 8, "double": 8}
_SIZES |= dict.fromkeys(["size_t", "ssize_t", "ptrdiff_t", "intptr_t"], 8)
_SIZES |= {f"int{bits}_t": bits // 8 for bits in (8, 16, 32, 64)}


class Unknown(Exception):
    """Only the compiler knows: there are bit-fields, attributes or another library's types."""


class Extent(NamedTuple):
    size: int
    alignment: int


class Member(NamedTuple):
    name: str
    type: CType
    offset: int
    size: int


def scalar_size(name: str, long_size: int = 8) -> int | None:
    plain = re.sub(r"^((un)?signed |u(?=int[\dp]))", "", name)
    return long_size if plain == "long" else _SIZES.get(plain)


def _held(ctype: CType) -> Iterator[CType]:
    if isinstance(ctype, Array):
        yield ctype.of
    elif isinstance(ctype, Body):
        yield from (field.type for field in ctype.fields)


class Layout:
    def __init__(self, api: Api, long_size: int) -> None:
        self._api, self._long_size = api, long_size
        self._extents: dict[CType, Extent] = {}

    def extent(self, ctype: CType) -> Extent:
        """Without recursion, since structs can hold each other to any depth."""
        pending, open_types = [ctype], set()
        while pending:
            if (top := pending[-1]) not in self._extents:
                if isinstance(top, Named) and top.name in self._api.of_kind(Skipped):
                    raise Unknown
                meaning = self._api.resolve(top)
                if lacking := [part for part in _held(meaning) if part not in self._extents]:
                    if top in open_types:
                        raise Unknown  # It holds itself.
                    open_types.add(top)
                    pending += lacking
                    continue
                self._extents[top] = self._measure(meaning)
            pending.pop()
        return self._extents[ctype]

    def _measure(self, ctype: CType) -> Extent:
        match ctype:
            case Pointer():
                return Extent(8, 8)
            case Array(of=element, length=int(length)):
                size, alignment = self.extent(element)
                return Extent(size * length, alignment)
            case Body():
                end = max((member.offset + member.size for member in self.members(ctype)), default=0)
                widest = max((self.extent(field.type).alignment for field in ctype.fields), default=1)
                return Extent(end + -end % widest, widest)
            case Named(name=name):
                is_enum = isinstance(self._api.types.get(name), Enum)
                if width := scalar_size("int" if is_enum else name, self._long_size):
                    return Extent(width, width)
        raise Unknown

    def members(self, body: Body) -> list[Member]:
        found, end = [], 0
        for field in body.fields:
            if field.bits is not None:
                raise Unknown
            size, alignment = self.extent(field.type)
            offset = 0 if body.keyword == "union" else end + -end % alignment
            found.append(Member(field.name, field.type, offset, size))
            end = offset + size
        return found
