"""What must agree for code built against one release to call another."""

from collections.abc import Hashable, Sequence
from fnmatch import fnmatchcase

from stubgen.history import History
from stubgen.model import (
    Api,
    Array,
    Body,
    CType,
    Enum,
    Enumerator,
    Macro,
    Named,
    Pointer,
    Signature,
    Variable,
)
from stubgen.release import Release


class _Shapes:
    """Reduces types to what a call depends on: no typedef names, tags, qualifiers or parameter names."""

    def __init__(self, api: Api) -> None:
        self._api = api
        self._named: dict[str, Hashable] = {}

    def of(self, ctype: CType) -> Hashable:
        match ctype:
            case Named(name=name):
                if name not in self._named:
                    self._named[name] = "itself"  # Ends the walk in a struct that points to its own kind.
                    self._named[name] = self._of_meaning(self._api.resolve(ctype))
                return self._named[name]
            case Pointer():
                return "pointer", self.of(ctype.to)
            case Array():
                return "array", self.of(ctype.of), ctype.length
            case Body():
                # Field names count, or two fields of one type could swap unseen.
                return ctype.keyword, tuple((f.name, self.of(f.type), f.bits) for f in ctype.fields)
            case Signature():
                parameters = tuple(self._of_parameter(parameter.type) for parameter in ctype.parameters)
                return "function", self.of(ctype.returns), parameters, ctype.variadic

    def _of_parameter(self, ctype: CType) -> Hashable:
        return self.of(Pointer(ctype.of) if isinstance(ctype, Array) else ctype)

    def _of_meaning(self, ctype: CType) -> Hashable:
        if not isinstance(ctype, Named):
            return self.of(ctype)
        if ctype.name == "unsigned int" or isinstance(self._api.types.get(ctype.name), Enum):
            return "int"
        return "void" if ctype.name.startswith(("struct ", "union ")) else ctype.name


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
    forms: dict[str, dict[Hashable, set[Release]]] = {}
    for releases in _releases_with_equal_types(history):
        api = history.at(releases[0])
        shapes = _Shapes(api)
        for name, function in api.functions.items():
            forms.setdefault(name, {}).setdefault(shapes.of(function.signature), set()).update(releases)
    return {name: list(groups.values()) for name, groups in forms.items()}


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
