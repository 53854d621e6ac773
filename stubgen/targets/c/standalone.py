"""The header that stands in for the library's own, for every release in the history."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from graphlib import CycleError, TopologicalSorter
from itertools import groupby
from typing import TypeVar

from stubgen.errors import InputError
from stubgen.history import History
from stubgen.model import Array, Body, CType, Enum, Enumerator, Macro, Named, Record, Typedef
from stubgen.model.ctext import declare, declare_field, macro_literal, names_in
from stubgen.model.release import Release
from stubgen.targets.c.layout import Block, blocks, condition
from stubgen.targets.c.wrappers import Wrapper

Marked = TypeVar("Marked", Enum, Enumerator, Typedef)


@dataclass(frozen=True)
class EnumText:
    condition: str
    opening: str
    members: list[Block[str]]
    closing: str


def _merged(history: History, kind: type[Marked]) -> dict[Marked, frozenset[Release]]:
    """The declarations of one kind without their deprecation marks, which would only split them."""
    found: dict[Marked, frozenset[Release]] = {}
    for variants in history.of_kind(kind).values():
        for variant in variants:
            plain = replace(variant.declaration, deprecated=False)
            found[plain] = found.get(plain, frozenset()) | variant.releases
    return found


def _in_order(texts: Iterable[tuple[str, str]]) -> list[Block[str]]:
    """Joins neighbours that share a condition."""
    return [Block(test, [text for _, text in run]) for test, run in groupby(texts, lambda pair: pair[0])]


def _needed_complete(ctype: CType) -> Iterator[str]:
    match ctype:
        case Named(name=name):
            yield name
        case Array(of=inner):
            yield from _needed_complete(inner)
        case Body(fields=fields):
            for field in fields:
                yield from _needed_complete(field.type)


def _spell_type(item: Typedef | Record) -> str:
    body = item.body if isinstance(item, Record) else item.type
    if not isinstance(body, Body):
        assert isinstance(item, Typedef)
        return f"typedef {declare(item.type, item.name)};"
    members = "".join(f"    {declare_field(field)};\n" for field in body.fields)
    if isinstance(item, Record):
        return f"{item.name} {{\n{members}}};"
    return f"typedef {body.keyword} {{\n{members}}} {item.name};"


class Standalone:
    """What the template prints, in the order that C needs."""

    def __init__(self, history: History, wrappers: Sequence[Wrapper], macro: str) -> None:
        self._history = history
        self._macro = macro
        self.macros = blocks(
            history,
            macro,
            (
                (f"{name} {macro_literal(variant.declaration)}", variant.releases)
                for name, variants in history.of_kind(Macro).items()
                for variant in variants
            ),
        )
        self.enums = list(self._enums())
        self.tags = list(history.of_kind(Record))
        self.types = self._types()
        self.functions = blocks(
            history,
            macro,
            ((w.spell("", w.name, w.parameters, ";"), w.releases) for w in wrappers),
        )

    def _condition(self, releases: frozenset[Release]) -> str:
        return condition(self._history, releases, self._macro)

    def _enums(self) -> Iterator[EnumText]:
        members: dict[str, list[tuple[Enumerator, frozenset[Release]]]] = {}
        for member, releases in _merged(self._history, Enumerator).items():
            members.setdefault(member.enum, []).append((member, releases))
        enums = _merged(self._history, Enum)
        if "" in members:
            enums[Enum("")] = frozenset().union(*(releases for _, releases in members[""]))
        for enum, held in enums.items():
            texts = [
                ("" if releases >= held else self._condition(releases), f"{member.name} = {member.value},")
                for member, releases in sorted(members.get(enum.name, []), key=lambda pair: pair[0].value)
                if releases & held
            ]
            is_typedef = enum.name and not enum.name.startswith("enum ")
            opening = " ".join(filter(None, ["typedef" if is_typedef else "", "enum", enum.tag, "{"]))
            closing = f"}} {enum.name};" if is_typedef else "};"
            yield EnumText(self._condition(held), opening, _in_order(texts), closing)

    def _types(self) -> list[Block[str]]:
        """Each after those that it needs. Tags are declared beforehand, so a pointer to one needs nothing."""
        variants: dict[str, list[tuple[Typedef | Record, frozenset[Release]]]] = {}
        for typedef, releases in _merged(self._history, Typedef).items():
            variants.setdefault(typedef.name, []).append((typedef, releases))
        for name, records in self._history.of_kind(Record).items():
            variants[name] = [(v.declaration, v.releases) for v in records if v.declaration.body]

        def held_by_value(ctype: CType) -> Iterator[str]:
            for name in _needed_complete(ctype):
                yield name
                for item, _ in variants.get(name, []):
                    if isinstance(item, Typedef) and isinstance(item.type, Named):
                        yield from held_by_value(item.type)

        order: TopologicalSorter[str] = TopologicalSorter()
        for name, group in sorted(variants.items()):
            for item, _ in group:
                ctype = item.body if isinstance(item, Record) else item.type
                assert ctype is not None
                needs = {need for need in names_in(ctype) if " " not in need}
                if not isinstance(ctype, Named):
                    needs.update(held_by_value(ctype))
                order.add(name, *sorted(needs & variants.keys()))
        try:
            names = list(order.static_order())
        except CycleError as error:
            raise InputError(f"types need each other across releases: {', '.join(error.args[1])}") from None
        return _in_order(
            (self._condition(releases), _spell_type(item))
            for name in names
            for item, releases in variants[name]
        )
