"""What the headers of one release declare."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, TypeVar, cast

from stubgen.model.release import Release


@dataclass(frozen=True)
class Named:
    """A type known by name: `unsigned int`, a typedef, `struct tag`, `enum tag`."""

    name: str
    qualifiers: tuple[str, ...] = ()


@dataclass(frozen=True)
class Pointer:
    to: CType
    qualifiers: tuple[str, ...] = ()


@dataclass(frozen=True)
class Array:
    of: CType
    length: int | None


@dataclass(frozen=True)
class Parameter:
    name: str  # Empty when the header gives none.
    type: CType


@dataclass(frozen=True)
class Signature:
    returns: CType
    parameters: tuple[Parameter, ...]
    variadic: bool = False


@dataclass(frozen=True)
class Field:
    name: str  # Empty for padding bits and anonymous members.
    type: CType
    bits: int | None = None


@dataclass(frozen=True)
class Body:
    """The members of a struct or union. Used as a type, it is one that has no tag."""

    keyword: str
    fields: tuple[Field, ...]


CType = Named | Pointer | Array | Signature | Body


def map_parts(ctype: CType, change: Callable[[CType], CType]) -> CType:
    """The type with each of the types that it is directly made of changed."""
    match ctype:
        case Pointer():
            return replace(ctype, to=change(ctype.to))
        case Array():
            return replace(ctype, of=change(ctype.of))
        case Signature():
            parameters = tuple(replace(item, type=change(item.type)) for item in ctype.parameters)
            return Signature(change(ctype.returns), parameters, ctype.variadic)
        case Body():
            return Body(ctype.keyword, tuple(replace(item, type=change(item.type)) for item in ctype.fields))
    return ctype


def decayed(ctype: CType) -> CType:
    """A parameter's type as the callee sees it."""
    return Pointer(ctype.of) if isinstance(ctype, Array) else ctype


@dataclass(frozen=True)
class Function:
    name: str
    signature: Signature
    deprecated: bool = False


@dataclass(frozen=True)
class Variable:
    name: str
    type: CType


@dataclass(frozen=True)
class Typedef:
    name: str
    type: CType
    deprecated: bool = False


@dataclass(frozen=True)
class Record:
    """A struct or union with a tag."""

    name: str  # `struct tag` or `union tag`.
    body: Body | None  # None when it is opaque.


@dataclass(frozen=True)
class Enum:
    name: str  # The typedef that defines it, else `enum tag`.
    tag: str = ""
    deprecated: bool = False


@dataclass(frozen=True)
class Enumerator:
    name: str
    enum: str  # The Enum's name; empty for an enum with neither tag nor typedef.
    value: int
    deprecated: bool = False


@dataclass(frozen=True)
class Macro:
    """A macro that stands for a number."""

    name: str
    value: int | float
    suffix: str = ""  # The literal suffix that gives the value its C type: U, L, ULL, f.


@dataclass(frozen=True)
class Skipped:
    """Something in the headers that the model cannot hold, kept so that it is reported."""

    name: str
    reason: str


STANDS_FOR = "it is a macro that stands for the function "  # A reason; the function's name follows.


Declaration = Function | Variable | Typedef | Record | Enum | Enumerator | Macro | Skipped


def stands_for(item: Declaration) -> str:
    """The function that a renaming macro leads to; empty for anything else."""
    target = item.reason.partition(STANDS_FOR)[2] if isinstance(item, Skipped) else ""
    return target if target.isidentifier() else ""


def meaning_of(item: Declaration | None) -> CType | None:
    """What a typedef or a tag stands for."""
    return item.type if isinstance(item, Typedef) else item.body if isinstance(item, Record) else None


D = TypeVar("D", bound=Declaration)


@dataclass(frozen=True)
class Api:
    """One release. No two declarations of one kind share a name, and their order means nothing."""

    release: Release
    declarations: tuple[Declaration, ...]
    _kinds: dict[type, Any] = field(default_factory=dict, compare=False, repr=False)

    def of_kind(self, kind: type[D]) -> Mapping[str, D]:
        if kind not in self._kinds:
            self._kinds[kind] = {item.name: item for item in self.declarations if isinstance(item, kind)}
        return cast(Mapping[str, D], self._kinds[kind])

    @cached_property
    def functions(self) -> Mapping[str, Function]:
        return self.of_kind(Function)

    @cached_property
    def renames(self) -> Mapping[str, str]:
        """The macros that stand for a function's name."""
        return {name: target for name, item in self.of_kind(Skipped).items() if (target := stands_for(item))}

    @cached_property
    def constants(self) -> Mapping[str, int | float]:
        return {item.name: item.value for item in self.declarations if isinstance(item, Enumerator | Macro)}

    @cached_property
    def types(self) -> Mapping[str, Typedef | Record | Enum]:
        """Every type, by the name that a `Named` uses for it."""
        found: dict[str, Typedef | Record | Enum] = {}
        for item in self.declarations:
            if isinstance(item, Typedef | Record | Enum):
                found[item.name] = item
            if isinstance(item, Enum) and item.tag:
                found[f"enum {item.tag}"] = item
        return found

    def resolve(self, ctype: CType) -> CType:
        """Follows typedefs and tags until it meets an enum, an opaque or foreign name, or a structure."""
        while isinstance(ctype, Named) and (meaning := meaning_of(self.types.get(ctype.name))):
            ctype = meaning
        enum = self.types.get(ctype.name) if isinstance(ctype, Named) else None
        return Named(enum.name) if isinstance(enum, Enum) else ctype
