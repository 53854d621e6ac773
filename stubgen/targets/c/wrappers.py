"""Decides what the shim defines for each function."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from stubgen.history import History
from stubgen.model import Function, Parameter, Signature
from stubgen.model.ctext import declare, names_in
from stubgen.model.release import Release
from stubgen.profile import Profile
from stubgen.targets.c.adapters import AdapterFinder, Adapters, numbering_name
from stubgen.targets.c.failures import Failures
from stubgen.targets.c.layout import listed


@dataclass(frozen=True)
class Wrapper:
    """One prototype of one function."""

    function: Function
    releases: frozenset[Release]
    adapters: Adapters
    failure: str  # The statement that runs when it cannot be called.
    reason_buffer: list[str]
    reason_pointer: str
    return_word: str  # `return ` unless it returns nothing.

    @property
    def name(self) -> str:
        return self.function.name

    @property
    def parameters(self) -> list[str]:
        signature = self.function.signature
        return [declare(each.type, each.name) for each in signature.parameters] + ["..."] * signature.variadic

    @property
    def types(self) -> list[str]:
        signature = self.function.signature
        return [declare(each.type) for each in signature.parameters] + ["..."] * signature.variadic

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

    def spell(self, head: str, name: str, parameters: Sequence[str], tail: str = "") -> str:
        """A function with this return type, which for a function pointer goes on both sides."""
        before, after = self.returning("@").split("@")
        return listed(head + before + name, parameters or ["void"], after + tail)


def _with_names(function: Function) -> Function:
    """A parameter named like one of the prototype's types would hide that type inside the wrapper."""
    unusable = {"", *names_in(function.signature)}
    parameters = tuple(
        Parameter(f"shim_argument{number}" if parameter.name in unusable else parameter.name, parameter.type)
        for number, parameter in enumerate(function.signature.parameters, 1)
    )
    return replace(function, signature=replace(function.signature, parameters=parameters))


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


def plan_wrappers(
    history: History, profile: Profile, renumbered: Sequence[str], failures: Failures | None = None
) -> list[Wrapper]:
    finder = cache(lambda release: AdapterFinder(history.at(release), renumbered, profile.shim))
    failures = failures or Failures(history, profile.shim)
    wrappers = []
    for function, releases in prototypes(history):
        adapters = finder(max(releases)).find(function)
        if function.signature.variadic:  # Its arguments go through untouched.
            adapters = Adapters(unreachable=adapters.enums)
        wrappers.append(
            Wrapper(
                function,
                releases,
                adapters,
                failures.statement(function),
                profile.shim.reason_buffers.get(function.name, []),
                profile.shim.reason_pointers.get(function.name, ""),
                "" if failures.is_void(function) else "return ",
            )
        )
    return wrappers
