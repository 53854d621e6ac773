"""Keeps a header's names and the run time's apart: they share one translation unit."""

import re
from dataclasses import dataclass
from functools import cache

from stubgen.frontend import Reading
from stubgen.model.cread import is_identifier
from stubgen.resources import TEMPLATES

_NOT_CODE = re.compile(
    r'/\*.*?\*/|"(?:[^"\\\n]|\\.)*"|^#(?:include|if|elif|pragma)[^\n]*|__attribute__\(\([^\n]*?\)\)',
    re.DOTALL | re.MULTILINE,
)
_DEFINITION = re.compile(
    r"^(?:SHIM_\w+(?:\([^)]*\))? )?(?:static|typedef|\})[^=(;{\[\n]*?(\w+) *[(\[=;,]", re.MULTILINE
)
_ENUMERATOR = re.compile(r"\b(?:ENTRY|GATE|ELF_MOST)_\w+")
_STANDARD = {"NULL", "bool", "true", "false", "offsetof", "errno"}


@dataclass(frozen=True)
class Clashes:
    macros: list[str]  # The header's, to be undefined.
    names: list[str]  # The run time's, to be renamed.


@cache
def _runtime() -> str:
    paths = [*(TEMPLATES / "c" / "runtime").glob("*.[ch]"), *(TEMPLATES / "c" / "plain").glob("*.[ch]")]
    paths += [TEMPLATES / "c" / "api.c.j2", TEMPLATES / "c" / "shim.h.j2"]
    return _NOT_CODE.sub(" ", "\n".join(path.read_text(encoding="utf-8") for path in paths))


def _defined() -> set[str]:
    return {*_DEFINITION.findall(_runtime()), *_ENUMERATOR.findall(_runtime())}


def runtime_imports() -> set[str]:
    """The C library's functions that the run time calls. Wrapping one would make the shim call itself."""
    code = re.sub(r"\{[{%].*?[%}]\}", "Jinja", _runtime())
    called = set(re.findall(r"(?<![.>\w])([a-z]\w+)\(", code))
    pointers = re.findall(r"(?:\(\*|_visitor )(\w+)", code)
    return called - _defined() - set(pointers)


def find_clashes(reading: Reading) -> Clashes:
    words = set(filter(is_identifier, re.findall(r"\w+", _runtime()))) - _STANDARD
    macros = {name for name, macro in reading.source.macros.items() if macro.own and not name.startswith("_")}
    declared = {name for _, name in reading.scope.declarations}
    return Clashes(sorted(macros & words), sorted(declared & _defined()))
