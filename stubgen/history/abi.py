"""What must agree for code built against one release to call another."""

from collections.abc import Hashable, Sequence
from fnmatch import fnmatchcase

from stubgen.history import History
from stubgen.history.shape import Layouts, members_moved
from stubgen.model import Enumerator, Macro, Signature, Variable
from stubgen.model.release import Release


def _releases_with_equal_types(history: History) -> list[list[Release]]:
    constants = (Enumerator, Macro, Variable)
    sets = {
        variant.releases for variant in history.variants if not isinstance(variant.declaration, constants)
    }
    groups: dict[tuple[bool, ...], list[Release]] = {}
    for release in history.releases:
        groups.setdefault(tuple(release in each for each in sets), []).append(release)
    return list(groups.values())


def function_forms(history: History) -> dict[str, list[set[Release]]]:
    """For each function, its releases in groups that can call each other's."""
    forms: dict[str, list[tuple[Hashable, Signature, set[Release]]]] = {}
    for releases in _releases_with_equal_types(history):
        api = history.at(releases[0])
        layouts = Layouts(api, as_int={"unsigned int"})
        for name, function in api.functions.items():
            ours = layouts.of(function.signature)
            for theirs, signature, group in forms.setdefault(name, []):
                if ours == theirs and not members_moved(signature, function.signature):
                    group.update(releases)
                    break
            else:
                forms[name].append((ours, function.signature, set(releases)))
    return {name: [group for _, _, group in found] for name, found in forms.items()}


def counting_enumerators(history: History, globs: Sequence[str]) -> set[str]:
    """Those that match a glob and end their enum. They move with every addition, and no call passes them."""
    variants = [variant for each in history.of_kind(Enumerator).values() for variant in each]
    return {
        last.declaration.name
        for last in variants
        if any(fnmatchcase(last.declaration.name, glob) for glob in globs)
        and not any(
            other.declaration.enum == last.declaration.enum
            and other.declaration.value > last.declaration.value
            and other.releases & last.releases
            for other in variants
        )
    }


def renumbered_enums(history: History, ignored: set[str]) -> list[str]:
    """The enums in which a name has had more than one value."""
    return sorted(
        {
            variant.declaration.enum
            for name, variants in history.of_kind(Enumerator).items()
            if name not in ignored and len({variant.declaration.value for variant in variants}) > 1
            for variant in variants
        }
        - {""}
    )
