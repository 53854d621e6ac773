"""Finds the changes and judges each."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from stubgen import model
from stubgen.history import abi
from stubgen.history.line import kind_of, spell
from stubgen.model import Api, Body, CType, Declaration, Enum, Enumerator, Function, Macro, Record, Signature
from stubgen.model.ctext import declare, declare_field
from stubgen.profile.shim import SENTINELS

Action = Literal["removed", "renumbered", "changed", "added", "deprecated", "undeprecated"]
_ACTIONS: tuple[Action, ...] = ("removed", "renumbered", "changed", "added", "deprecated", "undeprecated")
_GROUPS = {
    Function: "function",
    model.Variable: "variable",
    model.Typedef: "type",
    Record: "type",
    Enum: "type",
    Enumerator: "constant",
    Macro: "constant",
    model.Skipped: "unmodelled name",
}
_RELEASE_NUMBER = re.compile(
    r".*_(MAJOR|MINOR|PATCH|PATCHLEVEL|VER_BUILD|VERSION_CODE)|([^_]+|__\w+)_VERSION"
)


@dataclass(frozen=True)
class Change:
    name: str
    kind: str  # function, variable, type, constant, or unmodelled name.
    action: Action
    breaks_abi: bool
    old: str | int | float | None = None  # A constant's value, else the declaration.
    new: str | int | float | None = None
    detail: str = ""


def _plain(item: Declaration) -> Declaration:
    return (
        replace(item, deprecated=False)
        if isinstance(item, Function | model.Typedef | Enum | Enumerator)
        else item
    )


def _shown(item: Declaration) -> str | int | float:
    return item.value if isinstance(item, Enumerator | Macro) else spell(_plain(item))


def _member_changes(before: CType, after: CType) -> str:
    if isinstance(before, Signature) and isinstance(after, Signature):
        if len(before.parameters) != len(after.parameters) or before.variadic != after.variadic:
            return ""
        was, now = (
            [f"returns {declare(side.returns)}", *(declare(item.type, item.name) for item in side.parameters)]
            for side in (before, after)
        )
        return "; ".join(f"{a} -> {b}" for a, b in zip(was, now, strict=True) if a != b)
    if not isinstance(before, Body) or not isinstance(after, Body):
        return ""
    lost = [f"loses {declare_field(field)}" for field in before.fields if field not in after.fields]
    gained = [f"gains {declare_field(field)}" for field in after.fields if field not in before.fields]
    return "; ".join(lost + gained) or ("same members" if before == after else "members move")


def _home(item: Enumerator | Macro) -> str:
    return f"in {item.enum}" if isinstance(item, Enumerator) and item.enum else f"a plain {kind_of(item)}"


def _differences(
    before: Declaration,
    old: Api,
    after: Declaration,
    new: Api,
    sentinels: Sequence[str],
    growing: Sequence[str],
) -> Iterator[Change]:
    change = Change(after.name, _GROUPS[type(after)], "changed", False, _shown(before), _shown(after))
    if (marked := getattr(after, "deprecated", False)) != getattr(before, "deprecated", False):
        yield replace(change, action="deprecated" if marked else "undeprecated")
    if _plain(before) == _plain(after):
        return
    change = replace(change, breaks_abi=abi.breaks(before, old, after, new, sentinels, growing))
    if isinstance(before, Enumerator | Macro) and isinstance(after, Enumerator | Macro):
        if before.value != after.value:
            yield replace(change, action="renumbered")
        elif _home(before) != _home(after):
            yield replace(change, detail=f"was {_home(before)}, is {_home(after)}")
        else:
            yield replace(change, detail=f"{spell(before)} -> {spell(after)}")
    elif isinstance(before, model.Skipped) or (isinstance(before, Record) and before.body is None):
        yield change
    else:
        was, now = old.resolve(abi.type_of(before)), new.resolve(abi.type_of(after))
        yield replace(change, detail=_member_changes(was, now))


def _by_name(api: Api) -> dict[tuple[str, str], Declaration]:
    """A constant is one thing whether enumerator or macro. The release's own number is no news."""
    return {
        (_GROUPS[type(item)], item.name): item
        for item in api.declarations
        if not (isinstance(item, Macro) and _RELEASE_NUMBER.fullmatch(item.name))
    }


def compare(
    old: Api, new: Api, sentinels: Sequence[str] = SENTINELS, growing: Sequence[str] = ()
) -> list[Change]:
    """What breaks the ABI comes first."""
    earlier, later = _by_name(old), _by_name(new)
    changes: list[Change] = []
    for (kind, name), item in earlier.items():
        if (kind, name) in later:
            changes += _differences(item, old, later[kind, name], new, sentinels, growing)
        else:
            reaches_binary = abi.breaks(item, old, None, new, sentinels)
            changes.append(Change(name, kind, "removed", reaches_binary, old=_shown(item)))
    for (kind, name), item in later.items():
        if (kind, name) not in earlier:
            changes.append(Change(name, kind, "added", False, new=_shown(item)))
    kinds = list(_GROUPS.values())

    def order(change: Change) -> tuple[bool, int, int, str]:
        return not change.breaks_abi, _ACTIONS.index(change.action), kinds.index(change.kind), change.name

    return sorted(changes, key=order)
