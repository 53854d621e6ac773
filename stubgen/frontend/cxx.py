"""Finds the C functions that a header shows only to C++, because they take a struct that C is not given."""

import re
from dataclasses import replace
from pathlib import Path

from stubgen.frontend.parse import parse_statements
from stubgen.frontend.preprocess import preprocess
from stubgen.frontend.scope import Scope
from stubgen.frontend.statements import split_statements
from stubgen.model import Function
from stubgen.profile import Profile

_LINKAGE = re.compile(r'\bextern\s*"C"\s*\{')


def cxx_options(profile: Profile) -> list[str]:
    """The fallbacks' `c++` folder takes the place of headers that ask far more of C++ than of C."""
    return [f"-I{profile.fallback_folder / 'c++'}"] if profile.fallback_folder else []


def add_cxx_functions(header: Path, profile: Profile, scope: Scope) -> frozenset[str]:
    """Declares them in the scope, and returns their names."""
    if not profile.parse.cxx_structs:
        return frozenset()
    # Only the preprocessor plays C++, so no C++ compiler is needed.
    source = preprocess(header, profile, "-w", "-D__cplusplus=199711L", *cxx_options(profile))
    struct = re.compile(rf"(?<!struct )\b({'|'.join(profile.parse.cxx_structs)})\b")
    pieces, depth = [], 0  # Of braces, counting a linkage block's.
    for piece in (piece for piece in source.pieces if piece.own):
        kept = []
        for part in re.split(rf"({_LINKAGE.pattern}|[{{}}])", piece.text):
            depth -= part == "}" and depth > 0
            if depth:
                kept.append(part)
            depth += bool(_LINKAGE.fullmatch(part)) or (part == "{" and depth > 0)
        pieces.append(piece._replace(text="".join(kept)))
    before = set(scope.declarations)
    for statement in split_statements(pieces):
        texts = [piece._replace(text=struct.sub(r"struct \1", piece.text)) for piece in statement.pieces]
        if texts != statement.pieces and not statement.has_body:
            parse_statements([replace(statement, pieces=texts)], scope)
    return frozenset(name for kind, name in scope.declarations.keys() - before if kind is Function)
