"""Decides what the shim defines for each function."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from stubgen.ctext import declare, string_literal
from stubgen.history import History
from stubgen.model import Function, Parameter, Signature
from stubgen.profile import Profile
from stubgen.release import Release
from stubgen.targets.c.adapters import AdapterFinder, Adapters, numbering_name


@dataclass(frozen=True)
class Wrapper:
    """One prototype of one function."""

    function: Function
    releases: frozenset[Release]
    adapters: Adapters
    failure: str  # What it returns when it cannot be called; empty for void.
    reason_buffer: list[str]

    @property
    def name(self) -> str:
        return self.function.name

    @property
    def parameters(self) -> list[str]:
        return [declare(parameter.type, parameter.name) for parameter in self.function.signature.parameters]

    @property
    def types(self) -> list[str]:
        return [declare(parameter.type) for parameter in self.function.signature.parameters]

    @property
    def arguments(self) -> list[str]:
        return [parameter.name for parameter in self.function.signature.parameters]

    @property
    def adapted_arguments(self) -> list[str]:
        adapted = {
            place.parameter: f"({place.enum})shim_to_library(shim_lib, {numbering_name(place.enum)}, "
            f"(int){place.parameter})"
            for place in self.adapters.arguments
        }
        return [adapted.get(name, name) for name in self.arguments]

    def returning(self, name: str) -> str:
        """`name`, declared with the function's return type."""
        return declare(self.function.signature.returns, name)


def _with_names(function: Function) -> Function:
    parameters = tuple(
        Parameter(parameter.name or f"shim_argument{number}", parameter.type)
        for number, parameter in enumerate(function.signature.parameters, 1)
    )
    return replace(function, signature=replace(function.signature, parameters=parameters))


def _failure(function: Function, profile: Profile) -> str:
    returns = declare(function.signature.returns)
    if returns == "void":
        return ""
    value = profile.shim.failure.get(function.name, profile.shim.failure.get(returns))
    if value is not None:
        return string_literal(value) if isinstance(value, str) else str(value)
    if returns == profile.shim.status_type:
        return f"({returns})shim_failure_status(shim_lib)"
    return f"({returns}){{0}}"


def prototypes(history: History) -> list[tuple[Function, frozenset[Release]]]:
    """Each distinct prototype, with the parameter names of its newest release."""
    found: list[tuple[Function, frozenset[Release]]] = []
    for variants in history.of_kind(Function).values():
        groups: dict[Signature, tuple[Function, frozenset[Release]]] = {}
        for variant in sorted(variants, key=lambda variant: max(variant.releases)):
            signature = variant.declaration.signature
            nameless = replace(
                signature, parameters=tuple(Parameter("", p.type) for p in signature.parameters)
            )
            earlier = groups[nameless][1] if nameless in groups else frozenset()
            groups[nameless] = _with_names(variant.declaration), earlier | variant.releases
        found.extend(groups.values())
    return found


def plan_wrappers(history: History, profile: Profile, renumbered: Sequence[str]) -> list[Wrapper]:
    finder = cache(lambda release: AdapterFinder(history.at(release), renumbered, profile.shim))
    return [
        Wrapper(
            function,
            releases,
            finder(max(releases)).find(function),
            _failure(function, profile),
            profile.shim.reason_buffers.get(function.name, []),
        )
        for function, releases in prototypes(history)
    ]
