"""Finds the known error messages, the loaders' faults and the statuses, in a pasted line or a log."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import islice
from typing import IO

from stubgen.catalogue import catalogue
from stubgen.history import History
from stubgen.profile import Profile
from stubgen.resources import HEADERS
from stubgen.settings import read_settings
from stubgen.system.shell import command
from stubgen.tools.messages.causes import cause_of, file_fields, filled, symbol_fields
from stubgen.tools.messages.complaints import Complaints, Reading
from stubgen.tools.messages.data import Answer, Message, MessageFile
from stubgen.tools.messages.grammar import Fault, Grammar, overlaps
from stubgen.tools.messages.libraries import Libraries
from stubgen.tools.messages.status_names import StatusNames
from stubgen.tools.suspects import Circumstances, Suspect, looked_up, shared_suspects

_LONGEST_LINE = 1 << 16
_MOST_FINDINGS = 20
_REMEMBERED_LINES = 1024  # A long log repeats itself.
_COLOUR = re.compile(r"\x1b\[[0-9;]*[mK]")
_QUOTES = str.maketrans("\u2018\u2019\u201c\u201d", "''\"\"")
_FAILURE = re.compile(
    r"(?:Error|Exception)\b:|\b(?:error:|ERROR\b|FATAL\b|Segmentation fault|Aborted|Killed)"
)
_SPACED_OUT = re.compile(r"(?<!\S)(?:\S (?:  )?){16,}")
_LIBRARY = re.compile(r"(?<!\?P)<library>")
_HARMLESS = "This line alone does no harm, and says nothing of the others."


@dataclass(frozen=True)
class Finding:
    text: str  # The words that were recognised; never the rest of the line, which may hold anything.
    cause: str
    fix: str
    suspects: tuple[Suspect, ...] = ()
    harmless: bool = False


@dataclass
class Found:
    findings: list[Finding] = field(default_factory=list)
    statuses: dict[int | str, Circumstances] = field(default_factory=dict)  # Of the first line that has each.
    unexplained: list[int] = field(default_factory=list)  # The first lines that look like other errors.


def read_log(stream: IO[bytes]) -> Iterator[str]:
    """PowerShell and ONNX Runtime write wide characters, whose zero bytes are dropped."""
    while line := stream.readline(_LONGEST_LINE):
        yield line.replace(b"\0", b"").decode(errors="replace")


def _as_printed(line: str) -> str:
    """A web page adds no-break spaces, and a console shows the zero bytes of wide characters as spaces."""
    line = _SPACED_OUT.sub(lambda run: run[0][::2], unicodedata.normalize("NFKC", line))
    return _COLOUR.sub("", line).translate(_QUOTES)


def _without(match: re.Match[str], line: str) -> str:
    return line[: match.start()] + " " * len(match[0]) + line[match.end() :]


class Messages:
    def __init__(
        self, profile: Profile, history: History, status_names: list[str], option: str | None
    ) -> None:
        shared = [HEADERS / "loader-messages.toml", *sorted(HEADERS.glob("complaints/*.toml"))]
        paths = [profile.data_file("messages.toml"), *shared]
        files = [read_settings(MessageFile, path) for path in paths if path]
        self._libraries = Libraries(profile, history, files)
        self._grammar = Grammar((file.faults for file in files), self._libraries)
        library = rf"(?<![A-Za-z0-9])(?i:lib)?(?P<library>(?i:{self._libraries.names}))"
        self._messages = [
            (re.compile(_LIBRARY.sub(lambda _: library, each.pattern)), each)
            for file in files
            for each in file.messages
        ]
        self._complaints = Complaints(files)
        self._suspects = {**shared_suspects()}
        self._suspects |= {name: each for file in reversed(files) for name, each in file.suspects.items()}
        self._hints = [(re.compile(each.pattern, re.I), each) for file in files for each in file.hints]
        self._remarks = [each for file in files for each in file.remarks]
        self._status_names = StatusNames(status_names)
        self._doctor = command("cudnn-stubgen", "doctor", *([f"--profile={option}"] if option else []))
        clues = {profile.name, *catalogue().libraries, *self._libraries.naming.stems}
        clues |= {name[:4] for name in status_names} | {each for file in files for each in file.clues}
        self._clues = {clue.lower() for clue in clues}

    def read(self, lines: Iterable[str]) -> Found:
        found, exact, vague = Found(), dict[str, Finding](), dict[str, Finding]()
        examine = lru_cache(_REMEMBERED_LINES)(self._examine)
        for number, line in enumerate(lines, 1):
            findings, statuses, guesses = examine(line)
            for status in statuses:
                if status not in found.statuses:
                    found.statuses[status] = self._circumstances(_as_printed(line))
            for kept, new in ((exact, findings), (vague, guesses)):
                for finding in new:
                    if len(kept) < _MOST_FINDINGS:
                        kept.setdefault(finding.cause, finding)
            has_room = len(found.unexplained) < _MOST_FINDINGS
            if has_room and not (findings or statuses or guesses) and _FAILURE.search(line):
                found.unexplained.append(number)
        is_explained = found.statuses or not all(finding.harmless for finding in exact.values())
        chosen = exact if is_explained else vague | exact
        found.findings = sorted(chosen.values(), key=lambda finding: finding.harmless)
        return found

    def _examine(self, raw: str) -> tuple[list[Finding], list[int | str], list[Finding]]:
        """A line's findings, its statuses, and failing both, a vague finding."""
        lowered = (line := _as_printed(raw)).lower()
        if not any(clue in lowered for clue in self._clues):
            return [], [], []
        findings, statuses = self._read_line(line)
        if findings:
            return findings, statuses, []
        reading = next(self._complaints.read(line), None)
        if reading and not reading.complaint.stated and self._grammar.blames_a_stranger(line):
            return [], statuses, []
        said = [self._of_reading(reading, line)] if reading else []
        if statuses:
            return said if reading and reading.complaint.stated else [], statuses, []
        if (
            reading and not reading.complaint.vague
        ):  # Words come before a number, which may be another table's.
            return said, [], []
        return (by_number := self._by_number(line)), [], [] if by_number else self._guesses(line) or said

    def _read_line(self, line: str) -> tuple[list[Finding], list[int | str]]:
        """A program's own sentences first. The grammar gets what those leave."""
        findings, numbers, taken = list[Finding](), list[int | str](), list[re.Match[str]]()
        rest = harmful = line
        for match, message, fields in self._matches(line, vague=False):
            if number := fields.get("status"):
                numbers.append(int(number))
            elif "code" not in fields and not overlaps(match, taken):
                taken.append(match)
                findings.append(self._of_message(match[0], message, fields, line))
                rest = _without(match, rest)
                harmful = _without(match, harmful) if message.harmless else harmful
        faults = [*filter(None, (self._of_fault(fault, line) for fault in self._grammar.faults(rest)))]
        for fault in faults:  # A status that a compiler lacks was not returned.
            harmful = harmful.replace(fault.text, "")
        # Beside its name, a number says nothing more, and means another status in another major.
        return faults + findings, [*self._status_names.in_line(harmful)] or numbers

    def _by_number(self, line: str) -> list[Finding]:
        """A neighbour's status that is given as a number means what its name does."""
        for match, _, fields in self._matches(line, vague=False):
            word = match["library"].lower() if "code" in fields else ""
            library = self._libraries.named("cudart" if word == "cuda" else word)
            if library and (name := self._libraries.status_name(library, int(fields["code"]) or -1)):
                readings = islice(self._complaints.read(name), 1)
                findings = self._read_line(name)[0] or [self._of_reading(each, line) for each in readings]
                text = f"{match[0]}, which is {name}"
                return [replace(each, text=text, cause=self._remarked(each.cause, text)) for each in findings]
        return []

    def _guesses(self, line: str) -> list[Finding]:
        matches = islice(self._matches(line, vague=True), 1)
        return [self._of_message(match[0], message, fields, line) for match, message, fields in matches]

    def _matches(self, line: str, vague: bool) -> Iterator[tuple[re.Match[str], Message, dict[str, str]]]:
        for pattern, message in self._messages:
            match = pattern.search(line) if message.vague == vague else None
            if match and (fields := self._fields(match)) is not None:
                yield match, message, fields

    def _fields(self, match: re.Match[str]) -> dict[str, str] | None:
        """None if the message is about some other library."""
        fields = {name: value for name, value in match.groupdict().items() if value}
        libraries, own = self._libraries, self._libraries.own
        file, symbol = libraries.file(fields.get("file", "")), fields.get("symbol", "")
        if ("file" in fields and file.library is not own) or (
            symbol and libraries.of_symbol(symbol) is not own
        ):
            return None
        named = file_fields(file) if file.library else {"what": own.title, "library": own.title}
        if library := libraries.named(fields.get("library", "")):
            fields["library"] = "CUDA" if library.is_driver else library.title
        return named | symbol_fields(own, symbol) | fields

    def _of_message(self, text: str, answer: Answer, fields: dict[str, str], line: str) -> Finding:
        circumstances = self._circumstances(line) if answer.call else Circumstances()
        cause = circumstances.cause(filled(answer.cause, fields))
        cause = f"{cause} {_HARMLESS}" if answer.harmless else cause
        listed = circumstances.suspects(self._looked_up(answer.suspects))
        suspects = tuple(Suspect(cause=filled(each.cause, fields), check=each.check) for each in listed)
        return Finding(text, cause, answer.next or self._doctor, suspects, answer.harmless)

    def _circumstances(self, line: str) -> Circumstances:
        hints = [hint for pattern, hint in self._hints if pattern.search(line)]
        return Circumstances(
            says=tuple(hint.says for hint in hints if hint.says),
            first=self._looked_up(name for hint in hints for name in hint.first),
            also=self._looked_up(name for hint in hints for name in hint.also),
            never=self._looked_up(name for hint in hints for name in hint.never),
        )

    def _looked_up(self, listed: Iterable[Suspect | str]) -> tuple[Suspect, ...]:
        return looked_up(listed, self._suspects, "messages.toml")

    def _of_reading(self, reading: Reading, line: str) -> Finding:
        finding = self._of_message(reading.text, reading.complaint, reading.fields, line)
        return finding if finding.harmless else replace(finding, cause=self._remarked(finding.cause, line))

    def _of_fault(self, fault: Fault, line: str) -> Finding | None:
        cause = cause_of(fault)
        return Finding(fault.text, self._remarked(cause, line), self._doctor) if cause else None

    def _remarked(self, cause: str, line: str) -> str:
        return " ".join([cause, *(each.says for each in self._remarks if re.search(each.pattern, line))])
