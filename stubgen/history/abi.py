"""The one judgement of the ABI: can code that was built for one release call another?"""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache, partial

from stubgen import model
from stubgen.history import History
from stubgen.history.members import Members, Pairs, moved
from stubgen.model import Api, Array, Body, CType, Declaration, Enumerator, Macro, Named, Signature, Variable
from stubgen.model.ctext import names_in
from stubgen.model.release import Release

# `long` and `size_t` stay themselves: their width depends on the platform.
_WIDTHS = {"char": "int8_t", "short": "int16_t", "int": "int32_t", "long long": "int64_t"}
_LIMIT = re.compile(r"(_|^)(MAX|MIN|COUNTS?|END)(_|$)")


@cache
def _integer(name: str) -> tuple[str, bool | None]:
    """The type without its sign, and whether it has one. For `char` that depends on the platform."""
    plain = re.sub(r"^((un)?signed |u(?=int\d))", "", name)
    return _WIDTHS.get(plain, plain), None if name == "char" else plain == name or name[0] != "u"


class Fit:
    """Whether a type of the `new` release lies in memory, and passes, as code built for `old` expects.

    Names, qualifiers and signedness do not count, unless `exact` asks for what a binding shows its users.
    Structs that match a glob of `growing` tell the library their size, so either side may be the longer.
    """

    def __init__(self, old: Api, new: Api, exact: bool = False, growing: Sequence[str] = ()) -> None:
        self._old, self._new, self._exact = old, new, exact
        self._members = Members(old, new)
        self._growing = {
            api.resolve(Named(name))
            for api in (old, new)
            for name in (api.types if growing and not exact else ())
            if any(fnmatchcase(name, glob) for glob in growing)
        }
        self._fitting: set[tuple[str, str]] = set()

    def __call__(self, before: CType, after: CType) -> bool:
        pending, assumed = [(before, after)], set()
        while pending:
            before, after = pending.pop()
            if isinstance(before, Named) and isinstance(after, Named):
                if (names := (before.name, after.name)) in self._fitting or names in assumed:
                    continue
                assumed.add(names)  # A struct may point to itself.
            if (parts := self._parts(self._old.resolve(before), self._new.resolve(after))) is None:
                return False
            pending += parts
        self._fitting |= assumed
        return True

    def _scalars(self, before: Named, after: Named) -> list[tuple[str, bool | None]]:
        sides = (before.name, self._old), (after.name, self._new)
        return [
            _integer("int" if isinstance(api.types.get(name), model.Enum) else name) for name, api in sides
        ]

    def _parts(self, before: CType, after: CType) -> Pairs | None:
        """What must fit in turn; None if these two differ in themselves."""
        match before, after:
            case Named(), Named() if self._is_renamed_tag(before, after):
                return []
            case Named(), Named():
                ours, theirs = self._scalars(before, after)
                return [] if ours == theirs or (ours[0] == theirs[0] and not self._exact) else None
            case Named(name=name), Body() if isinstance(self._old.types.get(name), model.Record):
                # No caller could depend on an opaque struct, unless it was only the history that hid it.
                return None if self._exact or name in self._old.of_kind(model.Skipped) else []
            case model.Pointer(), model.Pointer():
                return self._pointed_to(before.to, after.to)
            case Array(), Array() if before.length == after.length:
                return [(before.of, after.of)]
            case Body(), Body() if before.keyword == after.keyword:
                return (self._members.exactly if self._exact else self._members.of)(before, after)
            case Signature(), Signature() if before.variadic == after.variadic:
                return self._passed(before, after)
        return None

    def _is_renamed_tag(self, before: Named, after: Named) -> bool:
        """An opaque struct under a new name. If either release has both, they are two things."""
        sides = (before.name, self._old, self._new), (after.name, self._new, self._old)
        return not self._exact and all(
            isinstance(api.types.get(name), model.Record)
            and name not in other.types
            and name not in api.of_kind(model.Skipped)
            for name, api, other in sides
        )

    def _pointed_to(self, before: CType, after: CType) -> Pairs | None:
        """A struct can grow only where it is not held by value."""
        if self._growing and {self._old.resolve(before), self._new.resolve(after)} <= self._growing:
            return self._members.of_growing(before, after)
        return [(before, after)]

    def _passed(self, before: Signature, after: Signature) -> Pairs | None:
        if len(before.parameters) != len(after.parameters) or moved(before.parameters, after.parameters):
            return None
        parts = [(before.returns, after.returns)]
        parts += [(a.type, b.type) for a, b in zip(before.parameters, after.parameters, strict=True)]
        for index, (ours, theirs) in enumerate(parts):
            ours, theirs = self._old.resolve(ours), self._new.resolve(theirs)
            if isinstance(ours, Array) or isinstance(theirs, Array):
                parts[index] = model.decayed(ours), model.decayed(theirs)
            elif isinstance(ours, Named) and isinstance(theirs, Named) and ours.name != theirs.name:
                first, second = self._scalars(ours, theirs)
                if first[0] in ("int8_t", "int16_t") and first != second:
                    return None  # In a register, a narrow integer is extended by its sign.
        return parts


@dataclass
class Form:
    """Releases that can stand in for each other, as far as one function or type goes."""

    first: Release
    releases: set[Release]
    calls: set[int]  # The forms, by their place, that code built for this one can use.


def _eras(history: History) -> list[list[Release]]:
    """The releases, in groups that differ only in constants."""
    constants = (Enumerator, Macro, Variable)
    sets = {item.releases for item in history.variants if not isinstance(item.declaration, constants)}
    groups: dict[tuple[bool, ...], list[Release]] = {}
    for release in history.releases:
        groups.setdefault(tuple(release in each for each in sets), []).append(release)
    return list(groups.values())


def _touched(old: Api, new: Api) -> set[str]:
    """The types that differ, and those that mention one."""
    changed = [name for name in {*old.types, *new.types} if old.types.get(name) != new.types.get(name)]
    users: dict[str, list[str]] = {}
    for name, item in old.types.items() if changed else ():
        for used in names_in(model.meaning_of(item) or Named("")):
            users.setdefault(used, []).append(name)
    for name in changed:  # It grows meanwhile.
        changed += users.pop(name, [])
    return set(changed)


def _forms(
    history: History, declared: Callable[[Api], Mapping[str, CType]], exact: bool, growing: Sequence[str] = ()
) -> dict[str, list[Form]]:
    eras = _eras(history)
    types = {era[0]: declared(history.at(era[0])) for era in eras}
    judge = cache(lambda old, new: Fit(history.at(old), history.at(new), exact, growing))

    def fits(name: str, old: Release, new: Release) -> bool:
        return old == new or judge(old, new)(types[old][name], types[new][name])

    found: dict[str, list[Form]] = {}
    mentioned: dict[str, set[str]] = {}  # By each name's latest form.
    for earlier, era in zip([eras[0], *eras], eras, strict=False):
        before, first = earlier[0], era[0]
        touched = _touched(history.at(before), history.at(first))
        for name, ctype in types[first].items():
            forms = found.setdefault(name, [])
            if forms and ctype == types[before].get(name) and touched.isdisjoint(mentioned[name]):
                forms[-1].releases.update(era)
            else:
                forms.append(Form(first, set(era), set()))
                mentioned[name] = set(names_in(ctype))
    return {name: _joined(forms, partial(fits, name)) for name, forms in found.items()}


def _joined(forms: list[Form], fits: Callable[[Release, Release], bool]) -> list[Form]:
    """Joins those that call, and are called by, the same ones. Fitting is not transitive."""
    calls = [[fits(ours.first, theirs.first) for theirs in forms] for ours in forms]
    alike: dict[tuple[bool, ...], list[int]] = {}
    for place, row in enumerate(calls):
        alike.setdefault((*row, *(other[place] for other in calls)), []).append(place)
    groups = list(alike.values())
    return [
        Form(
            forms[group[0]].first,
            set().union(*(forms[place].releases for place in group)),
            {number for number, other in enumerate(groups) if calls[group[0]][other[0]]},
        )
        for group in groups
    ]


def function_forms(
    history: History, exact: bool = False, growing: Sequence[str] = ()
) -> dict[str, list[Form]]:
    return _forms(
        history, lambda api: {name: item.signature for name, item in api.functions.items()}, exact, growing
    )


def type_forms(history: History) -> dict[str, list[Form]]:
    """For a binding, which must declare a type once for each form."""
    return _forms(history, lambda api: {name: Named(name) for name in api.types}, exact=True)


def callable_releases(forms: Sequence[Form], built_for: Release) -> frozenset[Release]:
    """Where a function's callers can run. All its releases, if the one they were built for lacks it."""
    calls = next((form.calls for form in forms if built_for in form.releases), range(len(forms)))
    return frozenset().union(*(forms[index].releases for index in calls))


def only_counts(item: Enumerator, api: Api, sentinels: Sequence[str]) -> bool:
    """Whether it matches a glob and ends its enum. Such a value moves often, and no call passes it."""
    return any(fnmatchcase(item.name, glob) for glob in sentinels) and not any(
        other.enum == item.enum and other.value > item.value for other in api.of_kind(Enumerator).values()
    )


def counting_enumerators(history: History, sentinels: Sequence[str]) -> set[str]:
    return {
        name
        for name, variants in history.of_kind(Enumerator).items()
        if any(only_counts(item.declaration, history.at(max(item.releases)), sentinels) for item in variants)
    }


def renumbered_enums(history: History, ignored: Collection[str]) -> list[str]:
    """The enums in which a name has had more than one value."""
    moved = (
        variants
        for name, variants in history.of_kind(Enumerator).items()
        if name not in ignored and len({variant.declaration.value for variant in variants}) > 1
    )
    return sorted({variant.declaration.enum for variants in moved for variant in variants} - {""})


def type_of(item: Declaration) -> CType:
    if isinstance(item, model.Function):
        return item.signature
    return item.type if isinstance(item, Variable) else Named(item.name)


def breaks(
    before: Declaration,
    old: Api,
    after: Declaration | None,
    new: Api,
    sentinels: Sequence[str],
    growing: Sequence[str] = (),
) -> bool:
    """Whether a binary built for `old` can misbehave on `new`, where one declaration changed or went."""
    if after is None:
        return isinstance(before, model.Function | Variable | Enumerator)
    if isinstance(before, Enumerator | Macro) and isinstance(after, Enumerator | Macro):
        # A limit only informs the caller; it is not a code that the library would misread.
        is_limit = (
            _LIMIT.search(before.name) if isinstance(before, Macro) else only_counts(before, old, sentinels)
        )
        return before.value != after.value and not is_limit
    types = [type_of(before), type_of(after)]
    if isinstance(before, model.Typedef | model.Record) and growing:  # As such structs are passed.
        types = [model.Pointer(each) for each in types]
    return not isinstance(before, model.Skipped) and not Fit(old, new, growing=growing)(*types)
