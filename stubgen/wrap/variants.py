"""Finds the symbols that a function's name turns into under other -D flags than the generator's.

The shim defines them all, so each caller gets the one that its flags choose, however the shim is compiled.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from stubgen.errors import InputError
from stubgen.frontend import Reading, read_header
from stubgen.frontend.compiler import run_compiler
from stubgen.frontend.preprocess import compiler_options
from stubgen.frontend.scope import Scope
from stubgen.model import Array, Body, CType, Function, Named, Pointer, Signature, Typedef
from stubgen.profile import Profile

_CONDITION = re.compile(r"^[ \t]*#[ \t]*(?:if|ifdef|ifndef|elif)\b((?:.*\\\n)*.*)", re.MULTILINE)
_DEFINE = re.compile(r"^[ \t]*#[ \t]*define[ \t]+(\w+)(\(?)", re.MULTILINE)
_FLAG = re.compile(r"\b([A-Za-z_]\w*)(?:(?:-0)?\s*[=>]=\s*(\d+))?")
_COMPILERS_OWN = re.compile(r"__|defined$|_WIN|_MSC_|_M_")


@dataclass(frozen=True)
class Renamed:
    function: Function  # Under its real name.
    symbol: str
    like: str  # The function that the same call reaches under the generator's flags.


def _expansions(header: Path, profile: Profile, names: Sequence[str], flags: Sequence[str]) -> list[str]:
    """What each name stands for; nothing when the header refuses the flags."""
    options = [*compiler_options(header, profile), *(f"-D{flag}" for flag in flags)]
    options += ["-E", "-P", "-w", "-Wfatal-errors", "-imacros", str(header.absolute()), "-x", "c", "-"]
    outcome = run_compiler(options, header, "".join(f"@@{name}\n" for name in names))
    return [text.strip() for text in outcome.output.split("@@")[1:]] if outcome.succeeded else []


def _flags_tested(text: str) -> list[list[str]]:
    """The macros that the headers ask about and leave to the user."""
    conditions = re.sub(r"/\*.*|//.*", "", "\n".join(_CONDITION.findall(text)))
    defined = {name for name, _ in _DEFINE.findall(text)}
    flags = {
        f"{name}={value}" if value else name
        for name, value in _FLAG.findall(conditions)
        if name not in defined and not _COMPILERS_OWN.match(name)
    }
    return [[flag] for flag in sorted(flags)]


def _respelt(ctype: CType, theirs: Scope, ours: Scope) -> CType:
    """The type without the typedefs that the other flags add or change, such as a wider off_t."""
    match ctype:
        case Named(name=name, qualifiers=qualifiers):
            typedef = theirs.declarations.get((Typedef, name))
            same = name in ours.types and ours.resolve(ctype) == theirs.resolve(ctype)
            if same or not isinstance(typedef, Typedef) or isinstance(typedef.type, Body):
                if name in theirs.types and name not in ours.types:
                    raise KeyError(name)
                return ctype
            meaning = _respelt(typedef.type, theirs, ours)
            if isinstance(meaning, Named | Pointer):
                return replace(meaning, qualifiers=tuple(dict.fromkeys(meaning.qualifiers + qualifiers)))
            return meaning
        case Pointer():
            return replace(ctype, to=_respelt(ctype.to, theirs, ours))
        case Array():
            return replace(ctype, of=_respelt(ctype.of, theirs, ours))
        case Signature():
            parameters = (replace(item, type=_respelt(item.type, theirs, ours)) for item in ctype.parameters)
            return Signature(_respelt(ctype.returns, theirs, ours), tuple(parameters), ctype.variadic)
        case Body():
            return ctype


def find_renamed(
    header: Path,
    profile: Profile,
    reading: Reading,
    chosen: Collection[str],
    exported: Collection[str] | None,
) -> Iterator[Renamed]:
    """`chosen` are the functions being wrapped; `exported`, when known, weeds out flags for other builds."""
    text = "\n".join(path.read_text(encoding="latin-1") for path in sorted(reading.source.own_files))
    callable_as = {name: name for name in chosen} | {k: v for k, v in reading.renames.items() if v in chosen}
    names = sorted({name for name, bracket in _DEFINE.findall(text) if not bracket} & callable_as.keys())
    if not names:
        return
    seen = set(reading.api.functions)
    for flags in [*profile.wrap.variants, *_flags_tested(text)]:
        targets = dict(zip(_expansions(header, profile, names, flags), names, strict=False))
        fresh = [name for name in targets if name not in seen and (exported is None or name in exported)]
        if not fresh:
            continue
        try:
            other = read_header(header, profile.with_defines(flags))
        except InputError:
            continue  # The flag is for another platform or compiler.
        for name in filter(other.api.functions.__contains__, fresh):
            try:
                signature = _respelt(other.api.functions[name].signature, other.scope, reading.scope)
            except KeyError:
                continue  # Its types exist only under those flags, so it needs a shim generated with them.
            assert isinstance(signature, Signature)
            seen.add(name)
            yield Renamed(
                Function(name, signature), other.scope.symbols.get(name, name), callable_as[targets[name]]
            )
