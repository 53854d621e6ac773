"""Decides what is defined for each function."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from stubgen.history import History
from stubgen.model import Function, Parameter, Signature
from stubgen.model.ctext import declare, names_in
from stubgen.model.header import Header
from stubgen.model.release import Release
from stubgen.plan.adapters import AdapterFinder, Adapters
from stubgen.plan.failures import Failure, Failures
from stubgen.profile.shim import ShimSettings


@dataclass(frozen=True)
class Wrapper:
    """One prototype of one function, with every parameter named."""

    name: str
    signature: Signature
    releases: frozenset[Release]
    symbol: str
    is_void: bool
    is_forwarded: bool  # C cannot wrap it: it cannot name the arguments, or cannot declare it again.
    failure: Failure
    reason_buffer: Sequence[str]
    reason_pointer: str
    adapters: Adapters

    @property
    def returns(self) -> str:
        return declare(self.signature.returns)

    @property
    def parameters(self) -> list[str]:
        named = [declare(each.type, each.name) for each in self.signature.parameters]
        return named + ["..."] * self.signature.variadic

    @property
    def arguments(self) -> list[str]:
        return [parameter.name for parameter in self.signature.parameters]


def _with_names(signature: Signature) -> Signature:
    """A parameter named like one of the prototype's types would hide that type inside the wrapper."""
    unusable = {"", *names_in(signature)}
    parameters = tuple(
        Parameter(f"shim_argument{number}" if parameter.name in unusable else parameter.name, parameter.type)
        for number, parameter in enumerate(signature.parameters, 1)
    )
    return replace(signature, parameters=parameters)


def _prototypes(history: History) -> Iterator[tuple[Function, frozenset[Release]]]:
    """Each distinct prototype, with the parameter names of its newest release."""
    for name, variants in history.of_kind(Function).items():
        groups: dict[Signature, tuple[Function, frozenset[Release]]] = {}
        for variant in sorted(variants, key=lambda variant: max(variant.releases)):
            signature = variant.declaration.signature
            nameless = replace(
                signature, parameters=tuple(Parameter("", p.type) for p in signature.parameters)
            )
            earlier = groups[nameless][1] if nameless in groups else frozenset()
            groups[nameless] = Function(name, _with_names(signature)), earlier | variant.releases
        yield from groups.values()


def plan_wrappers(
    history: History, header: Header, settings: ShimSettings, renumbered: Sequence[str], failures: Failures
) -> Iterator[Wrapper]:
    for function, releases in _prototypes(history):
        name = function.name
        adapters = AdapterFinder(history.at(max(releases)), renumbered, settings).find(function)
        is_forwarded = function.signature.variadic or name in header.inline or name in header.unprototyped
        yield Wrapper(
            name,
            function.signature,
            releases,
            header.symbols.get(name, name),
            failures.is_void(function),
            is_forwarded,
            failures.of(function),
            settings.reason_buffers.get(name, []),
            settings.reason_pointers.get(name, ""),
            Adapters(unreachable=adapters.enums) if is_forwarded else adapters,
        )
