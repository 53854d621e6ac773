"""What has been declared so far in one translation unit."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from stubgen import model
from stubgen.frontend.arithmetic import SIZES, Number, Unsupported, fitting
from stubgen.model import Array, Body, CType, Declaration, Enum, Enumerator, Function, Named, Record, Typedef
from stubgen.model.header import Defined

_NO_SIZE = "it depends on a size that only the compiler knows"


def builtin_name(words: Sequence[str]) -> str:
    """One spelling for each built-in type: `long unsigned int` is `unsigned long`."""
    count = Counter(words)
    rest = [word for word in words if word not in ("signed", "unsigned", "short", "long", "int", "_Complex")]
    sign = ["unsigned"] if count["unsigned"] else ["signed"] if count["signed"] and count["char"] else []
    size = ["short"] * count["short"] + ["long"] * count["long"]
    return " ".join(
        sign + (size + rest or ["double" if count["_Complex"] else "int"]) + ["_Complex"] * count["_Complex"]
    )


@dataclass
class Scope:
    declarations: dict[tuple[type, str], Declaration] = field(default_factory=dict)
    own: set[tuple[type, str]] = field(default_factory=set)
    types: dict[str, CType | None] = field(default_factory=dict)  # By name; an enum is its integer type.
    numbers: dict[str, Number] = field(default_factory=dict)  # The enumerators.
    irregular: dict[str, str] = field(default_factory=dict)  # Types whose layout an attribute changes.
    symbols: dict[str, str] = field(default_factory=dict)  # Assembler names.
    objects: set[str] = field(default_factory=set)  # Functions and data, skipped or not.
    inline: set[str] = field(default_factory=set)  # Declaring one of these again would define it.
    unprototyped: set[str] = field(default_factory=set)
    measured: dict[CType, tuple[int, int] | None] = field(default_factory=dict)
    homes: dict[str, str] = field(default_factory=dict)  # The file that declares each name.
    defined: dict[str, Defined] = field(default_factory=dict)  # Functions and constants with their bodies.
    emitted: set[str] = field(default_factory=set)  # What each file that includes the header exports.

    def add(self, item: Declaration, own: bool) -> None:
        key = type(item), item.name
        earlier = self.declarations.get(key)
        if isinstance(item, Record) and earlier and item.body is None:
            return
        if isinstance(item, Function | Typedef) and isinstance(earlier, Function | Typedef):
            # A repeated declaration can add only a deprecation, or a prototype.
            kept = item if item.name in self.unprototyped else earlier
            item = replace(kept, deprecated=earlier.deprecated or item.deprecated)
            own = own and isinstance(item, Function)
        self.declarations[key] = item
        if own:
            self.own.add(key)
        elif isinstance(item, Record):
            self.own.discard(key)  # The library only mentioned it; another header defines it.
        if isinstance(item, Typedef):
            self.types[item.name] = item.type
        elif isinstance(item, Record):
            self.types[item.name] = item.body
        elif isinstance(item, Enumerator):
            self.numbers[item.name] = fitting(item.value)
        if isinstance(meaning := model.meaning_of(item), Body | Array):
            self._remember_size(meaning)  # Now, so that a long chain of structs needs no recursion.

    def add_enum(self, enum: Enum, values: Sequence[int], own: bool) -> Named:
        """Returns the type by which to refer to it."""
        signed = min(values, default=0) < 0
        wide = any(not -(1 << 31) <= value < 1 << (31 if signed else 32) for value in values)
        integer = Named(("" if signed else "unsigned ") + ("long" if wide else "int"))
        if not enum.name:
            return integer
        self.add(enum, own)
        self.types[enum.name] = self.types[f"enum {enum.tag}"] = integer
        return Named(f"enum {enum.tag}" if enum.tag else enum.name)

    def resolve(self, ctype: CType) -> CType:
        while isinstance(ctype, Named) and (meaning := self.types.get(ctype.name)):
            if ctype.name in self.irregular:
                break
            ctype = meaning
        return ctype

    def measure(self, ctype: CType) -> tuple[int, int]:
        """Size and alignment."""
        if (meaning := self.resolve(ctype)) not in self.measured:
            return self._measure(meaning)
        if known := self.measured[meaning]:
            return known
        raise Unsupported(_NO_SIZE)

    def _remember_size(self, ctype: CType) -> None:
        known = None
        with suppress(Unsupported):
            known = self._measure(ctype)
        self.measured[ctype] = known

    def _measure(self, ctype: CType) -> tuple[int, int]:
        match self.resolve(ctype):
            case Named(name=name) if name in SIZES:
                return SIZES[name], SIZES[name]
            case model.Pointer():
                return 8, 8
            case Array(of=element, length=length):
                size, alignment = self.measure(element)
                return size * (length or 0), alignment
            case Body(keyword=keyword, fields=fields) if all(member.bits is None for member in fields):
                end, widest = 0, 1
                for size, alignment in (self.measure(member.type) for member in fields):
                    end = max(end, size) if keyword == "union" else end + -end % alignment + size
                    widest = max(widest, alignment)
                return end + -end % widest, widest
        raise Unsupported(_NO_SIZE)
