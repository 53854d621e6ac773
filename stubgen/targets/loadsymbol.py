"""The loadsymbol target: one release's wrappers, for a C++ host file that does the loading itself."""

from dataclasses import dataclass

from stubgen.errors import InputError
from stubgen.history import History
from stubgen.model import Function
from stubgen.model.ctext import declare, string_literal
from stubgen.model.release import Release
from stubgen.profile import Profile
from stubgen.targets.c.layout import listed
from stubgen.targets.jinja import render as fill

# A parameter may have a name that C allows, but that C++ or the wrapper's own body needs.
_TAKEN_NAMES = frozenset(
    {"FuncPtr", "func_ptr", "class", "delete", "namespace", "new", "operator", "template", "this", "using"}
)


@dataclass(frozen=True)
class Stub:
    name: str
    head: str
    pointer_head: str
    parameters: list[str]
    types: list[str]
    arguments: list[str]
    failure: str  # What it returns when the symbol is absent; empty for void.
    reason: str
    reason_buffer: list[str]


def _failure(function: Function, profile: Profile, reason: str) -> str:
    returns = declare(function.signature.returns)
    value = profile.shim.failure.get(function.name, profile.shim.failure.get(returns))
    if value is not None:
        return reason if isinstance(value, str) else str(value)
    if returns == profile.shim.status_type:
        return "GetSymbolNotFoundError()"
    return "" if returns == "void" else "{}"


def _stub(function: Function, profile: Profile) -> Stub:
    signature = function.signature
    if signature.variadic:
        raise InputError(f"{function.name} is variadic, which the loadsymbol target cannot forward")
    names = [
        each.name if each.name and each.name not in _TAKEN_NAMES else f"argument{number}"
        for number, each in enumerate(signature.parameters, 1)
    ]
    reason = string_literal(f"{profile.title} is not available: {function.name} was not found")
    buffer = profile.shim.reason_buffers.get(function.name, [])
    return Stub(
        name=function.name,
        head=declare(signature.returns, function.name),
        pointer_head=declare(signature.returns, "(*)"),
        parameters=[declare(each.type, name) for each, name in zip(signature.parameters, names, strict=True)],
        types=[declare(each.type) for each in signature.parameters],
        arguments=names,
        failure=_failure(function, profile, reason),
        reason=reason,
        reason_buffer=buffer if set(buffer) <= set(names) else [],
    )


def render(history: History, profile: Profile, release: Release) -> dict[str, str]:
    functions = history.at(release).functions
    stubs = [_stub(functions[name], profile) for name in sorted(functions)]
    text = fill("loadsymbol/stubs.inc.j2", profile=profile, release=release, stubs=stubs, listed=listed)
    return {f"{profile.name}.inc": text}
