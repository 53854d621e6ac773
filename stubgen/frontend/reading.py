"""Reads a header: its declarations, and what a shim compiled against it must know besides."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from stubgen.errors import InputError
from stubgen.frontend.arithmetic import SUFFIXES, Number, Unsupported, cast
from stubgen.frontend.parse import evaluate, parse_statements
from stubgen.frontend.preprocess import Definition, Preprocessed, check_syntax, expand, preprocess
from stubgen.frontend.scope import Scope
from stubgen.frontend.statements import split_statements
from stubgen.model import Api, Body, Declaration, Function, Macro, Named, Record, Skipped, Typedef
from stubgen.model.release import Release
from stubgen.profile import Profile

_DECORATION = re.compile(r"(extern\b|static\b|inline\b|__attribute__|__declspec|__stdcall|__cdecl|\[\[|$)")
UNVERSIONED = Release(0, 0, 0)


@dataclass(frozen=True)
class Reading:
    api: Api  # The library's own declarations.
    scope: Scope  # Those too, and the types of the headers that it builds on.
    source: Preprocessed
    renames: Mapping[str, str]  # Macros that stand for a function's name.


def _macro(name: str, number: Number) -> Macro:
    value = number.value
    if number.type == "float":  # Keep 0.1f as 0.1: the fewest digits that give the same float.
        shorter = (float(f"{value:.{digits}g}") for digits in range(1, 10))
        value = next((near for near in shorter if abs(near) < 1e38 and cast(near, "float") == number), value)
    return Macro(name, value, SUFFIXES[number.type])


def _macros(
    macros: Mapping[str, Definition], texts: Mapping[str, str], scope: Scope
) -> Iterator[Declaration]:
    for name, definition in macros.items():
        if not definition.own or (Function, name) in scope.declarations:
            continue
        if definition.parameters:
            yield Skipped(name, "it is a function-like macro")
        elif (Function, texts.get(name, "")) in scope.declarations:
            yield Skipped(name, f"it is a macro that stands for the function {texts[name]}")
        elif not _DECORATION.match(texts.get(name, name)) and not (
            name in scope.numbers and texts[name] == name
        ):
            try:
                yield _macro(name, evaluate(texts.get(name, name), scope))
            except Unsupported:
                yield Skipped(name, "it is a macro that does not stand for a number")


def _release(header: Path, profile: Profile, declarations: list[Declaration]) -> Release:
    if profile.version is None:
        return UNVERSIONED
    values = {item.name: item.value for item in declarations if isinstance(item, Macro)}
    for name in profile.version.macros:
        if not isinstance(values.get(name), int):
            raise InputError(
                f"{header}: not a {profile.title} header: it does not define {name} as an integer"
            )
    try:
        return profile.version.release([int(values[name]) for name in profile.version.macros])
    except InputError as error:
        raise InputError(f"{header}: {error}") from None


def read_header(header: Path, profile: Profile) -> Reading:
    source = preprocess(header, profile)
    statements = split_statements(source.pieces)
    check_syntax(header, profile)
    scope = parse_statements(statements)
    wanted = (name for name, macro in source.macros.items() if macro.own and not macro.parameters)
    texts = expand(wanted, source.macros, header)
    own = [item for key, item in scope.declarations.items() if key in scope.own]
    found = {(type(item), item.name): item for item in (*_macros(source.macros, texts, scope), *own)}
    declarations = list(found.values())
    renames = {
        name: text for name, text in texts.items() if text != name and (Function, text) in scope.declarations
    }
    return Reading(Api(_release(header, profile, declarations), tuple(declarations)), scope, source, renames)


def _standing_alone(item: Declaration, scope: Scope) -> Iterator[Declaration]:
    """What holds without the header at hand. A wrong layout would be worse than none."""
    if isinstance(item, Function) and item.name in scope.symbols:
        yield Skipped(item.name, "its symbol has another name")
    elif isinstance(item, Function) and item.name in scope.unprototyped:
        yield Skipped(item.name, "it has no prototype")
    elif not isinstance(item, Skipped) and item.name in scope.irregular:
        yield Skipped(item.name, f"its layout is changed by {scope.irregular[item.name]}")
        if isinstance(item, Record):
            yield replace(item, body=None)
        elif isinstance(item, Typedef) and isinstance(item.type, Body):
            yield Record(f"{item.type.keyword} {item.name}", None)
            yield replace(item, type=Named(f"{item.type.keyword} {item.name}"))
        else:
            yield item
    else:
        yield item


def portable_api(reading: Reading) -> Api:
    items = (kept for item in reading.api.declarations for kept in _standing_alone(item, reading.scope))
    return Api(reading.api.release, tuple({(type(item), item.name): item for item in items}.values()))
