"""A header's declarations in the C that cffi reads. `...` leaves layouts and values to the compiler."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from stubgen import model
from stubgen.history.abi import type_of
from stubgen.model import Body, CType, Enum, Enumerator, Field, Function, Named, Record, Typedef, meaning_of
from stubgen.model.ctext import declare, define, names_in
from stubgen.model.header import Header
from stubgen.model.ordering import in_order

KNOWN_TO_CFFI = re.compile(
    r"((void|char|short|int|long|float|double|signed|unsigned|_Bool|_Complex)( |$))+"
    r"|FILE|s?size_t|ptrdiff_t|wchar_t|char(16|32)_t|u?int((_least|_fast)?(8|16|32|64)|ptr|max)_t"
)


@dataclass(frozen=True)
class Cdef:
    text: str
    aliases: list[str]  # Typedefs that the text relies on and the header lacks.
    shadowing: list[str]  # Macros that would change the meaning of a name in the text.
    left_out: Mapping[str, str]  # Functions and data, with the type that cffi lacks.


class _Writer:
    def __init__(self, header: Header) -> None:
        self.types, self.irregular = header.everything.types, header.irregular
        self.aliases: list[str] = []

    def lacking(self, ctype: CType) -> str:
        """The name of a type that this one needs and that cffi cannot pass, if any."""
        if "_Atomic" in declare(ctype):
            return "_Atomic"
        return next(filter(None, map(self._lacking_in, names_in(ctype))), "")

    def _lacking_in(self, name: str) -> str:
        item = self.types.get(name)
        if KNOWN_TO_CFFI.fullmatch(name) or name.startswith(("struct ", "union ")):
            return ""
        if not isinstance(item, Typedef):
            return "" if item else name.removeprefix("__builtin_")
        if name in self.irregular and " " not in getattr(item.type, "name", " "):
            return name  # A scalar made into a vector, or given another width.
        return "" if isinstance(item.type, Body) else self.lacking(item.type)

    def is_exact(self, ctype: CType) -> bool:
        """Whether cffi can work out the layout alone. It checks the result against the compiler's."""
        match ctype:
            case Named(name=name):
                item = self.types.get(name)
                meaning = meaning_of(item)
                return name not in self.irregular and (meaning is None or self.is_exact(meaning))
            case model.Array():
                return self.is_exact(ctype.of)
            case Body():
                return all(
                    not self.lacking(field.type) and self.is_exact(field.type) for field in ctype.fields
                )
        return True

    def loose_fields(self, owner: str, body: Body, lines: list[str]) -> Iterator[Field]:
        """The members whose offsets the compiler can be asked for. Their untagged types need names."""
        for field in body.fields:
            if not field.name and isinstance(field.type, Body):
                yield from self.loose_fields(owner, field.type, lines)
            elif isinstance(field.type, Body) and not self.is_exact(field.type):
                name = f"{owner.rpartition(' ')[2]}__{field.name}"
                self.aliases.append(f"typedef __typeof__((({owner} *)0)->{field.name}) {name};")
                lines.append(self.define(Typedef(name, field.type)))
                yield replace(field, type=Named(name))
            elif (
                field.bits is None
                and not self.lacking(field.type)
                and ("{" not in declare(field.type) or self.is_exact(field.type))
            ):
                yield field

    def define(self, item: Typedef | Record) -> str:
        body, lines = meaning_of(item), list[str]()
        if not isinstance(body, Body) or (item.name not in self.irregular and self.is_exact(body)):
            return define(item)
        body = Body(body.keyword, (*self.loose_fields(item.name, body, lines), Field("", Named("..."))))
        return "\n".join(
            [*lines, define(Record(item.name, body) if " " in item.name else Typedef(item.name, body))]
        )

    def reachable(self, names: list[str]) -> Iterator[Typedef | Record | Enum]:
        """The usable types among these, and all that they mention."""
        seen = set()
        for name in names:  # It grows meanwhile.
            item = self.types.get(name)
            if (
                item
                and item.name not in seen
                and not KNOWN_TO_CFFI.fullmatch(name)
                and not self._lacking_in(name)
            ):
                seen.add(item.name)
                meaning = meaning_of(item)
                names += names_in(meaning) if meaning else []
                yield item


def _enum(enum: Enum, header: Header) -> str:
    names = [name for name, item in header.everything.of_kind(Enumerator).items() if item.enum == enum.name]
    members = "{ " + ", ".join([*names, "..."]) + " }"
    return (
        f"{enum.name} {members};" if " " in enum.name else f"typedef enum {enum.tag} {members} {enum.name};"
    )


def _shadowing(header: Header, text: str) -> list[str]:
    """cffi's code names every function and member. The macros that constants are made of must stay."""
    needed = list(header.api.of_kind(model.Macro))
    kept = set(needed)
    for name in needed:  # It grows meanwhile.
        used = (header.macros.keys() & set(re.findall(r"\w+", header.macros.get(name, "")))) - kept
        kept |= used
        needed += used
    return sorted((header.macros.keys() & set(re.findall(r"\w+", text))) - kept)


def write_cdef(header: Header, wrapped: Iterable[Function | model.Variable]) -> Cdef:
    writer, mentioned = _Writer(header), list(header.api.types)
    prototypes, left_out = [], {}
    for item in wrapped:
        if lacking := writer.lacking(type_of(item)):
            left_out[item.name] = lacking
            continue
        mentioned += names_in(type_of(item))
        if isinstance(item, Function):
            prototypes.append(f"{declare(item.signature, item.name)};")
    types = list(writer.reachable(mentioned))
    lines = [_enum(item, header) for item in types if isinstance(item, Enum)]
    lines += map(writer.define, in_order(item for item in types if not isinstance(item, Enum)))
    constants = [
        f"static const double {item.name};" if isinstance(item.value, float) else f"#define {item.name} ..."
        for item in header.api.declarations
        if (isinstance(item, model.Macro) and item.name not in header.everything.of_kind(Enumerator))
        or (isinstance(item, Enumerator) and not item.enum)
    ]
    text = "\n".join([*lines, *constants, *prototypes, ""])
    return Cdef(text, writer.aliases, _shadowing(header, text), left_out)
