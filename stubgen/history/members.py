"""Pairs the members of a struct or union in two releases, by size and offset where they are not in step.

Each answer is the pairs of types that must fit in turn, or None if the two differ in themselves.
"""

import re
from collections.abc import Sequence

from stubgen.model import Api, Array, Body, CType, Field, Parameter
from stubgen.model.layout import LONG_SIZES, Layout, Member, Unknown

Pairs = list[tuple[CType, CType]]

_RESERVE = re.compile(r"_*(internal_)?(reserved|pad|padding|unused|oversize)[0-9_]*", re.IGNORECASE)


def moved(before: Sequence[Field | Parameter], after: Sequence[Field | Parameter]) -> bool:
    """Members of one type that swap places keep the layout, but not the meaning."""
    later = [item.name for item in after]
    return any(a.name and a.name != b and a.name in later for a, b in zip(before, later, strict=False))


def _is_reserve(member: Field | Member) -> bool:
    return bool(_RESERVE.fullmatch(member.name))


def _in_step(before: Sequence[Field], after: Sequence[Field]) -> Pairs | None:
    if [field.bits for field in before] != [field.bits for field in after] or moved(before, after):
        return None
    return [(a.type, b.type) for a, b in zip(before, after, strict=True)]


def _common_start(before: Body, after: Body) -> Pairs | None:
    """For a struct that grows at its end, by members or by a longer last array."""
    count = min(len(before.fields), len(after.fields))
    if moved(before.fields, after.fields) or moved(after.fields, before.fields):
        return None
    pairs = _in_step(before.fields[:count], after.fields[:count])
    if pairs and len(before.fields) == len(after.fields):
        ours, theirs = pairs[-1]
        if isinstance(ours, Array) and isinstance(theirs, Array):
            pairs[-1] = ours.of, theirs.of
    return pairs


def _lies_in_reserve(member: Member, others: Sequence[Member]) -> bool:
    """Padding that only the compiler adds does not count: a caller leaves rubbish in it."""
    free = member.offset
    for other in others:
        if _is_reserve(other) and other.offset <= free:
            free = max(free, other.offset + other.size)
    return free >= member.offset + member.size


def _as_seen_by(member: Member, other: Member) -> CType:
    """`int id` may become `union { int id; ... }` of the same size."""
    body = member.type
    if not member.name and isinstance(body, Body) and body.keyword == "union" and member.size == other.size:
        return next((field.type for field in body.fields if other.name and field.name == other.name), body)
    return body


def _struct_pairs(before: Sequence[Member], after: Sequence[Member]) -> Pairs | None:
    """Each member in use has its like at the same offset, or lies in the other side's reserve."""
    ours, theirs = ({m.offset: m for m in side if not _is_reserve(m)} for side in (before, after))
    offsets = {member.name: offset for offset, member in theirs.items() if member.name}
    if any(offsets.get(member.name, offset) != offset for offset, member in ours.items()):
        return None
    for used, matched, others in ((ours, theirs, after), (theirs, ours, before)):
        if not all(at in matched or _lies_in_reserve(member, others) for at, member in used.items()):
            return None
    shared = ((member, theirs[at]) for at, member in ours.items() if at in theirs)
    return [(_as_seen_by(a, b), _as_seen_by(b, a)) for a, b in shared]


class Members:
    def __init__(self, old: Api, new: Api) -> None:
        self._old, self._new = old, new
        self._layouts = [(Layout(old, size), Layout(new, size)) for size in LONG_SIZES]

    def exactly(self, before: Body, after: Body) -> Pairs | None:
        same_names = [field.name for field in before.fields] == [field.name for field in after.fields]
        return _in_step(before.fields, after.fields) if same_names else None

    def of_growing(self, before: CType, after: CType) -> Pairs | None:
        """Where either side may be the longer."""
        ours, theirs = self._old.resolve(before), self._new.resolve(after)
        if not isinstance(ours, Body) or not isinstance(theirs, Body) or ours == theirs:
            return [(before, after)]
        if "union" in (ours.keyword, theirs.keyword):
            return [(before, after)]
        return self._by_offset(ours, theirs) or _common_start(ours, theirs)

    def of(self, before: Body, after: Body) -> Pairs | None:
        in_step = _in_step(before.fields, after.fields)
        has_room = any(_is_reserve(field) or not field.name for field in (*before.fields, *after.fields))
        if in_step is not None and not has_room:
            return in_step
        found = self._by_offset(before, after)
        return in_step if found is None else found

    def _by_offset(self, before: Body, after: Body) -> Pairs | None:
        """It must hold on every platform."""
        pairs: Pairs = []
        try:
            for old, new in self._layouts:
                pair_up = self._union_pairs if before.keyword == "union" else _struct_pairs
                found = pair_up(old.members(before), new.members(after))
                if found is None or old.extent(before) != new.extent(after):
                    return None
                pairs += found
        except Unknown:
            return None
        return pairs

    def _union_pairs(self, before: Sequence[Member], after: Sequence[Member]) -> Pairs | None:
        """Members may come or go, since something else says which is in use. Both at once may be a change."""
        ours, theirs = ({m.name: m for m in side if not _is_reserve(m)} for side in (before, after))
        if any(sum(not member.name for member in side) > 1 for side in (before, after)):
            return None
        if not (ours.keys() <= theirs.keys() or theirs.keys() <= ours.keys()):
            return None
        room = min(max((m.size for m in side if _is_reserve(m)), default=0) for side in (before, after))
        pairs: Pairs = []
        for a, b in ((ours[name], theirs[name]) for name in ours if name in theirs):
            found = self.of_growing(a.type, b.type) if max(a.size, b.size) <= room else [(a.type, b.type)]
            if found is None:
                return None
            pairs += found
        return pairs
