"""The order in which C needs types to be defined."""

from collections.abc import Iterable, Iterator
from graphlib import CycleError, TopologicalSorter

from stubgen.errors import InputError
from stubgen.model import Array, Body, CType, Named, Record, Typedef, meaning_of
from stubgen.model.ctext import names_in


def in_order(types: Iterable[Typedef | Record]) -> list[Typedef | Record]:
    """Each after those that it needs. Enums and tags come first, so opaque records are left out.

    A name may have several definitions, for different releases. They stay together.
    """
    by_name: dict[str, list[tuple[Typedef | Record, CType]]] = {}
    for item in types:
        if meaning := meaning_of(item):
            by_name.setdefault(item.name, []).append((item, meaning))

    def held_by_value(ctype: CType) -> Iterator[str]:
        match ctype:
            case Named(name=name):
                chain, seen = [name], {name}
                for link in chain:  # It grows meanwhile.
                    aliased = {each.name for _, each in by_name.get(link, []) if isinstance(each, Named)}
                    chain += aliased - seen
                    seen |= aliased
                yield from chain
            case Array(of=inner):
                yield from held_by_value(inner)
            case Body(fields=fields):
                for field in fields:
                    yield from held_by_value(field.type)

    order: TopologicalSorter[str] = TopologicalSorter()
    for name, group in sorted(by_name.items()):
        for _, meaning in group:
            needs = {need for need in names_in(meaning) if " " not in need}
            if not isinstance(meaning, Named):
                needs.update(held_by_value(meaning))
            order.add(name, *sorted(needs & by_name.keys()))
    try:
        return [item for name in order.static_order() for item, _ in by_name[name]]
    except CycleError as error:
        raise InputError(f"types need each other across releases: {', '.join(error.args[1])}") from None
