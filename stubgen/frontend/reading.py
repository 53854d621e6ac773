"""Reads a header: its declarations, and what a shim compiled against it must know besides."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from stubgen.errors import InputError
from stubgen.frontend.arithmetic import SUFFIXES, Number, Unsupported, cast
from stubgen.frontend.parse import evaluate, parse_statements
from stubgen.frontend.preprocess import Definition, check_syntax, expand, preprocess
from stubgen.frontend.scope import Scope
from stubgen.frontend.statements import split_statements
from stubgen.model import Api, Declaration, Function, Macro, Skipped
from stubgen.model.header import Header
from stubgen.model.release import Release
from stubgen.profile import Profile

_DECORATION = re.compile(r"(extern\b|static\b|inline\b|__attribute__|__declspec|__stdcall|__cdecl|\[\[|$)")
_GUARD = re.compile(r"#\s*pragma\s+once|#\s*(?:ifndef\s|if\s*!\s*defined)[\s(]*(\w+)[^#]*#\s*define\s+\1\b")
UNVERSIONED = Release(0, 0, 0)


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


def read_header(header: Path, profile: Profile) -> Header:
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
    return Header(
        Api(_release(header, profile, declarations), tuple(declarations)),
        foreign=tuple(item for key, item in scope.declarations.items() if key not in scope.own),
        files=(header, *sorted(source.own_files - {header.absolute()})),
        includes=tuple(dict.fromkeys(source.foreign_includes)),
        is_guarded=bool(_GUARD.search(header.read_text(encoding="latin-1"))),
        macros={name: macro.body for name, macro in source.macros.items() if macro.own},
        renames=renames,
        symbols=scope.symbols,
        objects=frozenset(scope.objects),
        inline=frozenset(scope.inline),
        unprototyped=frozenset(scope.unprototyped),
        irregular=scope.irregular,
    )
