"""Finds the symbols that a function's name turns into under other -D flags than the generator's.

The shim defines them all, so each caller gets the one that its flags choose, however the shim is compiled.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from stubgen.errors import InputError
from stubgen.frontend.compiler import run_compiler
from stubgen.frontend.preprocess import compiler_options, inclusion_options
from stubgen.frontend.reading import read_header
from stubgen.model import Api, Body, CType, Function, Named, Pointer, Signature, Typedef, map_parts
from stubgen.model.header import Exports, Header, Renamed
from stubgen.profile import Profile

_CONDITION = re.compile(r"^[ \t]*#[ \t]*(?:if|ifdef|ifndef|elif)\b((?:.*\\\n)*.*)", re.MULTILINE)
_DEFINE = re.compile(r"^[ \t]*#[ \t]*define[ \t]+(\w+)(\(?)", re.MULTILINE)
_FLAG = re.compile(r"\b([A-Za-z_]\w*)(?:(?:-0)?\s*[=>]=\s*(\d+))?")
_COMPILERS_OWN = re.compile(r"__|defined$|_WIN|_MSC_|_M_")


def _expansions(header: Path, profile: Profile, names: Sequence[str], flags: Sequence[str]) -> list[str]:
    """What each name stands for; nothing when the header refuses the flags."""
    options = [*compiler_options(header, profile), *(f"-D{flag}" for flag in flags)]
    options += ["-E", "-P", "-w", "-Wfatal-errors", "-x", "c", "-"]
    options[:0] = ("-imacros" if word == "-include" else word for word in inclusion_options(header, profile))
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


def _respelt(ctype: CType, theirs: Api, ours: Api) -> CType:
    """The type without the typedefs that the other flags add or change, such as a wider off_t."""
    match ctype:
        case Body():
            return ctype
        case Named(name=name, qualifiers=qualifiers):
            typedef = theirs.types.get(name)
            same = name in ours.types and ours.resolve(ctype) == theirs.resolve(ctype)
            if same or not isinstance(typedef, Typedef) or isinstance(typedef.type, Body):
                if name in theirs.types and name not in ours.types:
                    raise KeyError(name)
                return ctype
            meaning = _respelt(typedef.type, theirs, ours)
            if isinstance(meaning, Named | Pointer):
                return replace(meaning, qualifiers=tuple(dict.fromkeys(meaning.qualifiers + qualifiers)))
            return meaning
    return map_parts(ctype, lambda part: _respelt(part, theirs, ours))


def with_renamed(header: Header, profile: Profile, library: Exports | None) -> Header:
    """The library's exports, when known, weed out flags that are for other builds."""
    text = "\n".join(path.read_text(encoding="latin-1") for path in header.files)
    callable_as = {name: name for name in header.api.functions} | dict(header.renames)
    names = sorted({name for name, bracket in _DEFINE.findall(text) if not bracket} & callable_as.keys())
    found: dict[str, Renamed] = {}
    symbols = dict(header.symbols)
    for flags in [*profile.wrap.variants, *_flags_tested(text)] if names else []:
        targets = dict(zip(_expansions(header.files[0], profile, names, flags), names, strict=False))
        unseen = (name for name in targets if name not in found and name not in header.api.functions)
        if not (fresh := [name for name in unseen if not library or name in library.versions]):
            continue
        try:
            other = read_header(header.files[0], profile.with_defines(flags))
        except InputError:
            continue  # The flag is for another platform or compiler.
        for name in filter(other.api.functions.__contains__, fresh):
            try:
                signature = _respelt(other.api.functions[name].signature, other.everything, header.everything)
            except KeyError:
                continue  # Its types exist only under those flags, so it needs a shim generated with them.
            assert isinstance(signature, Signature)
            found[name] = Renamed(Function(name, signature), callable_as[targets[name]])
            symbols[name] = other.symbols.get(name, name)
    return replace(header, renamed=tuple(found.values()), symbols=symbols)
