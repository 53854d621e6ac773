"""Each wrapper as a call of one of the macros in templates/c/runtime/wrappers.h."""

from collections.abc import Iterator

from stubgen.model.ctext import declare, string_literal
from stubgen.plan.wrappers import Wrapper
from stubgen.profile.shim import ShimSettings
from stubgen.targets.layout import listed, macro_call


def numbering_name(enum: str) -> str:
    return f"SHIM_ENUM_{enum.replace(' ', '_')}"


def failure_value(wrapper: Wrapper) -> str:
    """For a failure that is a value."""
    failure, cast = wrapper.failure, f"({wrapper.returns})"
    match failure.kind:
        case "status":
            return f"{cast}shim_failure_status(shim_lib)"
        case "zeros":
            return f"{cast}{{0}}"
        case "text":
            return cast * (wrapper.returns != "const char *") + string_literal(str(failure.value))
    return f"{cast}{'(intptr_t)' * (failure.kind == 'address')}{failure.value}"


def failure_statement(wrapper: Wrapper) -> str:
    if wrapper.failure.kind == "abort":
        return f'shim_give_up("{wrapper.name}")'
    return "return" if wrapper.failure.kind == "nothing" else f"return {failure_value(wrapper)}"


def _body(wrapper: Wrapper, status_type: str | None) -> Iterator[str]:
    adapters, fail = wrapper.adapters, failure_statement(wrapper)
    if wrapper.reason_buffer:
        yield f"if (!shim_call) shim_copy_reason({', '.join(wrapper.reason_buffer)});"
    if pointer := wrapper.reason_pointer:
        yield f"if (!shim_call && {pointer}) *{pointer} = shim_reason;"
    yield f"if (!shim_call) {fail};"
    adapted = {}
    for place in adapters.arguments:
        numbered = f"{numbering_name(place.enum)}, (int){place.parameter}"
        adapted[place.parameter] = f"({place.enum})shim_to_library(shim_lib, {numbered})"
        if place.enum != status_type:
            yield f"if (!shim_can_pass(shim_lib, SHIM_SLOT_{wrapper.name}, {numbered}))\n        {fail};"
    result = "" if wrapper.is_void else f"{declare(wrapper.signature.returns, 'shim_result')} = "
    yield listed(f"{result}shim_call", [adapted.get(name, name) for name in wrapper.arguments], ";", 4)
    for place in adapters.outputs:
        written = f"{'shim_result == 0 && ' * (wrapper.returns == status_type)}{place.parameter}"
        renumber = f"SHIM_RENUMBER({numbering_name(place.enum)}, {place.enum}"
        if place.count:
            yield f"if ({written} && {place.count})"
            yield f"    SHIM_FOR_EACH(*{place.count}) {renumber}, {place.parameter}[shim_i].{place.field});"
        else:
            yield f"if ({written}) {renumber}, *{place.parameter});"
    if enum := adapters.result:
        yield f"return ({enum})shim_to_target(shim_lib, {numbering_name(enum)}, (int)shim_result);"
    elif not wrapper.is_void:
        yield "return shim_result;"


def definition(wrapper: Wrapper, settings: ShimSettings) -> str:
    name, returns, adapters = wrapper.name, wrapper.returns, wrapper.adapters
    before = ""
    if "(" in returns:  # A function pointer's type goes on both sides of a name.
        returns = f"shim_result_{name}"
        before = f"typedef {declare(wrapper.signature.returns, returns)};\n"
    symbol = string_literal(wrapper.symbol)
    if wrapper.is_forwarded:
        return before + listed("SHIM_VARIADIC", [returns, name, symbol, failure_statement(wrapper)])
    lists = [wrapper.parameters or ["void"], wrapper.arguments]
    is_status = wrapper.failure.kind == "status" and adapters.result in (None, settings.status_type)
    is_plain = not (adapters.arguments or adapters.outputs or wrapper.reason_buffer or wrapper.reason_pointer)
    if is_plain and wrapper.symbol == name and (wrapper.arguments or not settings.calls_through_libraries):
        if is_status:
            return before + macro_call("SHIM_STATUS_FUNCTION", [returns, name], lists)
        if wrapper.is_void:
            return macro_call("SHIM_VOID_FUNCTION", [name], lists, [failure_statement(wrapper)])
        if not adapters.result:
            return before + macro_call("SHIM_FUNCTION", [returns, name], lists, [failure_statement(wrapper)])
    shape = [
        "SHIM_NO_RESULT" if wrapper.is_void else "return",
        "SHIM_MORE" if wrapper.arguments else "SHIM_NO_MORE",
    ]
    body = "\n    ".join(_body(wrapper, settings.status_type))
    return before + macro_call("SHIM_DEFINE", [returns, name, symbol, *shape], lists, [body])
