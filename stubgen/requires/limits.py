"""Turns what a file uses into limits on the releases that can run it."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from stubgen.errors import InputError
from stubgen.history import History
from stubgen.model import Function, Macro, Skipped
from stubgen.profile import Profile
from stubgen.release import Release
from stubgen.requires import binaries, source_text
from stubgen.requires.conditions import Macros

_PYTHON_SUFFIXES = (".py", ".pyi", ".pyx", ".pxd")


@dataclass
class Usage:
    """What one file asks for: each name, with the releases that it leaves possible."""

    limits: dict[str, frozenset[Release]] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


class Reader:
    def __init__(self, history: History, profile: Profile) -> None:
        self._history, self._profile = history, profile
        self._all = frozenset(history.releases)

    def read(self, path: Path) -> Usage:
        if not path.is_file():
            raise InputError(f"{path} is not a file")
        data = path.read_bytes()
        try:
            if data.startswith((binaries.ELF_MAGIC, binaries.ARCHIVE_MAGIC)):
                return self._read_binary(data)
            return self._read_source(data, path.suffix in _PYTHON_SUFFIXES)
        except InputError as error:
            raise InputError(f"{path}: {error}") from None

    def _read_source(self, data: bytes, is_python: bool) -> Usage:
        text = data.decode(
            "utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig", errors="replace"
        )
        if "\0" in text:
            raise InputError("neither source text nor an ELF file or static library")
        text = text.replace("\r\n", "\n")
        uses = (
            source_text.python_uses(text, self._all) if is_python else source_text.c_uses(text, self._macros)
        )
        holders = self._holders
        return Usage({name: holders[name] | (self._all - uses[name]) for name in uses if name in holders})

    def _read_binary(self, data: bytes) -> Usage:
        prefix = self._profile.name
        needs = binaries.read_needs(data, prefix)
        functions = self._history.of_kind(Function)
        usage = Usage()
        for name in sorted(needs.called):
            if name in functions:
                usage.limits[name] = self._holders[name]
            elif re.match(rf"{prefix}(?!Shim)[A-Z]", name) and not needs.shim_ranges:
                usage.limits[name] = frozenset()
                usage.notes.append(f"{name} is in no release of the history: it is newer, or undeclared")
        for soname in needs.sonames:
            if match := re.fullmatch(rf"lib{prefix}(?!_shim)\w*\.so\.([0-9]+)", soname):
                usage.limits[soname] = frozenset(r for r in self._all if r.major == int(match[1]))
        for low, high in needs.shim_ranges:
            usage.limits[f"the shim's range, {low} to {high}"] = frozenset(
                release for release in self._all if low <= release.code <= high
            )
        if needs.has_hidden_calls:
            usage.notes.append(
                "it has the shim linked in, and which functions it calls cannot be told; "
                "name its sources, its object files or a build that is not stripped"
            )
        return usage

    @cached_property
    def _holders(self) -> dict[str, frozenset[Release]]:
        """The releases that have each of the library's own names, as whatever kind of thing."""
        holders: dict[str, frozenset[Release]] = {}
        for variant in self._history.variants:
            name = variant.declaration.name.split()[-1]
            if name.lower().startswith(self._profile.name.lower()) and not isinstance(
                variant.declaration, Skipped
            ):
                holders[name] = holders.get(name, frozenset()) | variant.releases
        return holders

    @cached_property
    def _macros(self) -> dict[Release, Macros]:
        macros: dict[Release, dict[str, int | None]] = {release: {} for release in self._all}
        for name, variants in self._history.of_kind(Macro).items():
            values = {release: int(item.declaration.value) for item in variants for release in item.releases}
            for release in self._all:
                macros[release][name] = values.get(release)
        return dict(macros)
