"""Holds one release of the history against the compiler's view of its headers. The parser takes no part."""

import re
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from stubgen.errors import InputError
from stubgen.frontend.arithmetic import Unsupported, literal
from stubgen.frontend.preprocess import Preprocessed, check_syntax, expand, matches, preprocess
from stubgen.history.line import spell
from stubgen.model import Api, Enum, Enumerator, Function, Pointer, Record, Skipped, Typedef
from stubgen.model.cread import is_identifier
from stubgen.model.ctext import declare, names_in
from stubgen.model.release import Release
from stubgen.profile import Profile
from stubgen.tools.verify.claims import bit_field_program, claims
from stubgen.tools.verify.probe import Prober


class Problem(NamedTuple):
    name: str
    problem: str


class Headers:
    def __init__(self, header: Path, profile: Profile) -> None:
        self._source: Preprocessed = preprocess(header, profile)
        check_syntax(header, profile)
        self._prober = Prober(header, profile, "__clang__" in self._source.macros)
        self.release = self._read_release(header, profile)

    def _read_release(self, header: Path, profile: Profile) -> Release:
        if profile.version is None:
            raise InputError(f"the profile of {profile.title} has no [version] table")
        texts = expand(profile.version.macros, self._source.macros, header)
        try:
            return profile.version.release([int(literal(text.strip("() ")).value) for text in texts.values()])
        except Unsupported:
            macros = ", ".join(profile.version.macros)
            raise InputError(f"{header}: not a {profile.title} header: it must define {macros}") from None

    def _cxx_problems(self, functions: Sequence[Function]) -> Iterator[Problem]:
        lines = [
            f"{declare(Pointer(f.signature), f'probe_{n}')} = {f.name};" for n, f in enumerate(functions)
        ]
        if not lines:
            return
        # The header's own C++ may not compile over stand-ins. A false line shows that ours were read.
        *answers, last = replace(self._prober, is_cxx=True).ask([*lines, "int *probe_false = 1.0;"])
        if "error" not in last:
            raise InputError(f"{self._prober.header}: the C++ compiler gave up on it")
        for function, answer in zip(functions, answers, strict=True):
            if "error" in answer:
                yield Problem(function.name, f"is absent, or is not {spell(function)}, in the headers")

    def problems(self, api: Api) -> list[Problem]:
        tags = {f"struct {name}" for name in self._prober.profile.parse.cxx_structs}
        cxx = [item for item in api.functions.values() if tags.intersection(names_in(item.signature))]
        unseen = tags | {item.name for item in cxx}  # By a C compiler.
        api = Api(api.release, tuple(item for item in api.declarations if item.name not in unseen))
        wrong = [*self._false_claims(api), *self._cxx_problems(cxx)]
        named = {problem.name for problem in wrong}
        marks = (problem for problem in self._wrong_marks(api) if problem.name not in named)
        found = [*wrong, *marks, *self._wrong_bits(api), *self._unknown_names(api), *self._wrong_tags(api)]
        first = {problem.name: problem for problem in reversed(found)}  # The rest follow from it.
        return sorted(first.values())

    def _false_claims(self, api: Api) -> Iterator[Problem]:
        made = claims(api)
        for claim, answer in zip(made, self._prober.ask([claim.code for claim in made]), strict=True):
            if answer & {"error", claim.warning}:
                yield Problem(claim.name, claim.denial)

    def _wrong_marks(self, api: Api) -> Iterator[Problem]:
        items = [
            item for item in api.declarations if isinstance(item, Function | Typedef | Enum | Enumerator)
        ]
        uses = [
            f"{item.name} *probe_{n};"
            if isinstance(item, Typedef | Enum)
            else f"int probe_{n} = sizeof(!{item.name});"
            for n, item in enumerate(items)
        ]
        for item, answer in zip(items, self._prober.ask(uses), strict=True):
            if item.deprecated != ("deprecated-declarations" in answer):
                yield Problem(item.name, f"is {'not ' * item.deprecated}deprecated in the headers")

    def _wrong_bits(self, api: Api) -> Iterator[Problem]:
        if not (code := bit_field_program(api)):
            return
        with tempfile.TemporaryDirectory(prefix="stubgen-") as folder:
            program = Path(folder, "bits")
            if not (outcome := self._prober.compile(code, "-w", "-o", str(program))).succeeded:
                yield Problem("bit-fields", f"do not match the headers: {outcome.errors[0]}")
                return
            names = subprocess.run([program], capture_output=True, text=True, check=False).stdout
        yield from (Problem(name, "has other bits in the headers") for name in names.splitlines())

    def _text(self, *, own: bool) -> str:
        text = " ".join(piece.text for piece in self._source.pieces if piece.own == own)
        return re.sub(r'"(?:[^"\\\n]|\\.)*"', '""', text)  # A deprecation's message is prose.

    def _unknown_names(self, api: Api) -> Iterator[Problem]:
        """Tries every word of the headers: redeclaring one fails if, and only if, they declare it."""
        known = {item.name for item in api.declarations}
        words = set(re.findall(r"\w+", self._text(own=True))) - set(re.findall(r"\w+", self._text(own=False)))
        if globs := self._prober.profile.parse.function_headers:
            others = (piece.text for piece in self._source.pieces if not matches(Path(piece.file), globs))
            words -= set(re.findall(r"(\w+)\s*\(", " ".join(others)))
        macros = self._source.macros
        plain = sorted(
            word for word in words - known - macros.keys() if is_identifier(word) and not word.startswith("_")
        )
        unknown = [name for name, macro in macros.items() if macro.own and macro.body and name not in known]
        lines = [f"enum {{ {word} }};" for word in plain]
        lines += [f"double probe_{n} = 1 * {name} * 1;" for n, name in enumerate(unknown)]
        failed = ["error" in answer for answer in self._prober.ask(lines)]
        for name, has_error in zip([*plain, *unknown], failed, strict=True):
            if (not has_error or macros[name].parameters) if name in macros else has_error:
                yield Problem(name, "is in the headers but not in the history")

    def _wrong_tags(self, api: Api) -> Iterator[Problem]:
        pattern = re.compile(r"\b(struct|union|enum)\s+(?!__attribute)(\w+)\s*(\{?)")
        foreign = {f"{word} {tag}" for word, tag, _ in pattern.findall(self._text(own=False))}
        mentions = pattern.findall(self._text(own=True))
        tags = {f"{word} {tag}" for word, tag, _ in mentions}
        defined = {f"{word} {tag}" for word, tag, brace in mentions if brace}
        skipped = api.of_kind(Skipped)
        for name in tags - foreign - api.types.keys() - skipped.keys():
            yield Problem(name, "is in the headers but not in the history")
        for name, record in api.of_kind(Record).items():
            if name in skipped or name.partition(" ")[2] in skipped or record.body:
                continue
            if name in defined:
                yield Problem(name, "has members in the headers but none in the history")
            elif name not in tags and not re.search(rf"\b{name.partition(' ')[2]}\b", self._text(own=True)):
                yield Problem(name, "is not in the headers")
