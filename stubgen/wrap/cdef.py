"""A header's declarations in the C that cffi reads. `...` leaves layouts and values to the compiler."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from stubgen.frontend import Reading
from stubgen.frontend.arithmetic import SIZES
from stubgen.model import (
    Array,
    Body,
    CType,
    Enum,
    Enumerator,
    Field,
    Function,
    Macro,
    Named,
    Pointer,
    Record,
    Signature,
    Typedef,
    Variable,
)
from stubgen.model.ctext import declare, declare_field

_KNOWN_TO_CFFI = re.compile(
    r"void|long double|(float|double) _Complex|FILE|s?size_t|ptrdiff_t|wchar_t|char(16|32)_t"
    r"|u?int((_least|_fast)?(8|16|32|64)|ptr|max)_t"
)


@dataclass(frozen=True)
class Cdef:
    text: str
    aliases: list[str]  # Typedefs that the text relies on and the header lacks.
    shadowing: list[str]  # Macros that would change the meaning of a name in the text.
    data: Mapping[str, str]  # Each data symbol with the type of a pointer to it.
    left_out: Mapping[str, str]  # Functions and data, with the type that cffi lacks.


class _Unusable(Exception):
    """Holds the name of a type that cffi cannot pass."""


class _Writer:
    def __init__(self, reading: Reading) -> None:
        self.scope = reading.scope
        self.lines: list[str] = []
        self.aliases: list[str] = []
        self.done: dict[str, str] = {}  # For each type written, the unusable type that it needs, if any.
        self.records: list[str] = []  # Those still to be given members.
        enums = [item for item in self.scope.declarations.values() if isinstance(item, Enum)]
        self.enums = {name: item for item in enums for name in (item.name, f"enum {item.tag}")}
        self.members: dict[str, list[str]] = {}
        for item in self.scope.declarations.values():
            if isinstance(item, Enumerator):
                self.members.setdefault(item.enum, []).append(item.name)

    def need(self, ctype: CType) -> None:
        """Writes what must come before a mention of this type."""
        match ctype:
            case Named(name=name, qualifiers=qualifiers):
                if "_Atomic" in qualifiers:
                    raise _Unusable("_Atomic")
                if name not in self.done:
                    self.done[name] = ""
                    try:
                        self.define(name)
                    except _Unusable as error:
                        self.done[name] = str(error)
                if self.done[name]:
                    raise _Unusable(self.done[name])
            case Pointer(to=inner) | Array(of=inner):
                self.need(inner)
            case Signature():
                for part in (ctype.returns, *(parameter.type for parameter in ctype.parameters)):
                    self.need(part)
            case Body():
                for field in ctype.fields:
                    self.need(field.type)

    def is_usable(self, ctype: CType) -> bool:
        try:
            self.need(ctype)
        except _Unusable:
            return False
        return True

    def define(self, name: str) -> None:
        typedef = self.scope.declarations.get((Typedef, name))
        if name in SIZES or _KNOWN_TO_CFFI.fullmatch(name):
            return
        if enum := self.enums.get(name):
            self.define_enum(enum, name)
        elif name.startswith(("struct ", "union ")):
            self.records.append(name)
        elif not isinstance(typedef, Typedef):
            raise _Unusable(name.removeprefix("__builtin_"))
        elif isinstance(typedef.type, Body):
            self.lines.append(f"typedef {typedef.type.keyword} {self.body(name, typedef.type)} {name};")
        elif name in self.scope.irregular and " " not in getattr(typedef.type, "name", " "):
            raise _Unusable(name)  # A scalar made into a vector, or given another width.
        else:
            self.need(typedef.type)
            self.lines.append(f"typedef {declare(typedef.type, name)};")

    def define_enum(self, enum: Enum, asked: str) -> None:
        if asked != enum.name:
            self.need(Named(enum.name))
            return
        members = "{ " + ", ".join([*self.members.get(enum.name, []), "..."]) + " }"
        if " " in enum.name:
            self.lines.append(f"{enum.name} {members};")
        else:
            self.lines.append(f"typedef enum {enum.tag} {members} {enum.name};")

    def is_exact(self, ctype: CType) -> bool:
        """Whether cffi can work out the layout alone. It checks the result against the compiler's."""
        match ctype:
            case Named(name=name):
                meaning = self.scope.types.get(name)
                return name not in self.scope.irregular and (meaning is None or self.is_exact(meaning))
            case Array():
                return self.is_exact(ctype.of)
            case Body():
                return all(self.is_usable(field.type) and self.is_exact(field.type) for field in ctype.fields)
        return True

    def loose_fields(self, owner: str, body: Body) -> Iterator[Field]:
        """The members whose offsets the compiler can be asked for. Their untagged types need names."""
        for field in body.fields:
            if not field.name and isinstance(field.type, Body):
                yield from self.loose_fields(owner, field.type)
            elif isinstance(field.type, Body) and not self.is_exact(field.type):
                name = f"{owner.rpartition(' ')[2]}__{field.name}"
                self.aliases.append(f"typedef __typeof__((({owner} *)0)->{field.name}) {name};")
                self.lines.append(f"typedef {field.type.keyword} {self.body(name, field.type)} {name};")
                yield replace(field, type=Named(name))
            elif (
                field.bits is None
                and self.is_usable(field.type)
                and ("{" not in declare(field.type) or self.is_exact(field.type))
            ):
                yield field

    def body(self, name: str, body: Body) -> str:
        if name not in self.scope.irregular and self.is_exact(body):
            return declare(body).removeprefix(f"{body.keyword} ")
        return (
            "{ " + "".join(f"{declare_field(field)}; " for field in self.loose_fields(name, body)) + "...; }"
        )

    def finish_records(self) -> None:
        for name in self.records:  # It grows meanwhile.
            record = self.scope.declarations.get((Record, name))
            if isinstance(record, Record) and record.body:
                self.lines.append(f"{name} {self.body(name, record.body)};")


def _shadowing(reading: Reading, text: str) -> list[str]:
    """cffi's code names every function and member. The macros that constants are made of must stay."""
    macros = reading.source.macros
    needed = [item.name for item in reading.api.declarations if isinstance(item, Macro)]
    kept = set(needed)
    for name in needed:  # It grows meanwhile.
        used = (macros.keys() & set(re.findall(r"\w+", macros[name].body))) - kept
        kept |= used
        needed += used
    return sorted(
        name for name in set(re.findall(r"\w+", text)) - kept if name in macros and macros[name].own
    )


def write_cdef(reading: Reading, wrapped: Iterable[Function | Variable]) -> Cdef:
    writer = _Writer(reading)
    for name in reading.api.types:
        writer.is_usable(Named(name))
    prototypes, data, left_out = [], {}, {}
    for item in wrapped:
        ctype = item.signature if isinstance(item, Function) else item.type
        try:
            writer.need(ctype)
        except _Unusable as error:
            left_out[item.name] = str(error)
            continue
        if isinstance(item, Function):
            prototypes.append(f"{declare(ctype, item.name)};")
        else:
            data[item.name] = declare(Pointer(ctype.of if isinstance(ctype, Array) else ctype))
    writer.finish_records()
    constants = [
        f"static const double {item.name};" if isinstance(item.value, float) else f"#define {item.name} ..."
        for item in reading.api.declarations
        if (isinstance(item, Macro) and item.name not in reading.scope.numbers)
        or (isinstance(item, Enumerator) and not item.enum)
    ]
    text = "\n".join([*writer.lines, *constants, *prototypes, ""])
    return Cdef(text, writer.aliases, _shadowing(reading, text), data, left_out)
