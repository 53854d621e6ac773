"""The history as the rows that the C run time reads (templates/c/runtime/history.h)."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase

from stubgen.history import History, abi
from stubgen.model import Enumerator, Function, Macro
from stubgen.model.ctext import names_in
from stubgen.model.release import Release
from stubgen.profile.shim import ShimSettings, Trait
from stubgen.targets.c.adapters import numbering_name
from stubgen.targets.c.wrappers import Wrapper


@dataclass(frozen=True)
class FunctionRow:
    name: str
    releases: str
    traits: str
    numberings: str
    unadaptable: str


@dataclass(frozen=True)
class FormRow:
    name: str
    bounds: str
    form: int


@dataclass(frozen=True)
class ConstantRow:
    name: str
    bounds: str
    value: str
    numbering: str


def _bounds(history: History, releases: Collection[Release]) -> list[str]:
    """A library older than the history, if its loader takes it, is treated as the oldest release."""
    return [
        f"{0 if span.first == history.releases[0] else span.first.code}, "
        f"{span.until.code if span.until else 'SHIM_ONWARDS'}"
        for span in history.spans(releases)
    ]


def _bits(enums: Iterable[str]) -> str:
    return " | ".join(f"1u << {numbering_name(enum)}" for enum in sorted(set(enums))) or "0"


def _has_trait(function: Function, trait: Trait) -> bool:
    taken = {name for parameter in function.signature.parameters for name in names_in(parameter.type)}
    return trait.takes in taken or any(fnmatchcase(function.name, glob) for glob in trait.functions)


def function_rows(history: History, wrappers: Sequence[Wrapper], settings: ShimSettings) -> list[FunctionRow]:
    by_name: dict[str, list[Wrapper]] = {}
    for wrapper in wrappers:
        by_name.setdefault(wrapper.name, []).append(wrapper)
    rows = []
    for name, group in by_name.items():
        traits = [
            f"SHIM_TRAIT_{label.upper()}"
            for label, trait in settings.traits.items()
            if any(_has_trait(wrapper.function, trait) for wrapper in group)
        ]
        rows.append(
            FunctionRow(
                name,
                history.describe({release for wrapper in group for release in wrapper.releases}),
                " | ".join(traits) or "0",
                _bits(enum for wrapper in group for enum in wrapper.adapters.enums),
                _bits(enum for wrapper in group for enum in wrapper.adapters.unreachable),
            )
        )
    return rows


def form_rows(history: History) -> list[FormRow]:
    return [
        FormRow(name, bounds, form)
        for name, groups in sorted(abi.function_forms(history).items())
        for form, releases in enumerate(groups, 1)
        for bounds in _bounds(history, releases)
    ]


def _long_long(value: int) -> str:
    """Values above LLONG_MAX keep their bits."""
    value = value - 2**64 if value >= 2**63 else value
    return "LLONG_MIN" if value == -(2**63) else str(value)


def constant_rows(
    history: History, renumbered: Sequence[str], counting: Collection[str]
) -> list[ConstantRow]:
    """Sorted by name, for a binary search."""
    holders: dict[tuple[str, int, str], set[Release]] = {}
    for variant in history.variants:
        constant = variant.declaration
        if isinstance(constant, Enumerator | Macro) and isinstance(constant.value, int):
            enum = constant.enum if isinstance(constant, Enumerator) and constant.name not in counting else ""
            numbering = numbering_name(enum) if enum in renumbered else "SHIM_FIXED"
            holders.setdefault((constant.name, constant.value, numbering), set()).update(variant.releases)
    return [
        ConstantRow(name, bounds, _long_long(value), numbering)
        for (name, value, numbering), releases in sorted(holders.items())
        for bounds in _bounds(history, releases)
    ]
