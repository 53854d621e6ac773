"""Decides what to wrap."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path
from typing import Literal

from stubgen.errors import InputError
from stubgen.frontend import Reading, read_header
from stubgen.frontend.reading import portable_api
from stubgen.history import History, Variant
from stubgen.history.file import check_storable
from stubgen.model import Api, CType, Function, Named, Pointer, Signature, Skipped, Variable
from stubgen.model.release import Release
from stubgen.profile import Profile
from stubgen.profile.settings import nearest
from stubgen.sources.exports import read_exports
from stubgen.targets.c.failures import Failures
from stubgen.wrap.clashes import runtime_imports
from stubgen.wrap.locate import find_library
from stubgen.wrap.variants import find_renamed

_GUARD = re.compile(r"#\s*pragma\s+once|#\s*(?:ifndef\s|if\s*!\s*defined)[\s(]*(\w+)[^#]*#\s*define\s+\1\b")


@dataclass(frozen=True)
class Query:
    """The function that tells a library's release. Its prototype shows how to call it."""

    name: str
    signature: Signature
    style: Literal["text", "result", "output", "parts"]
    number: CType | None = None


@dataclass(frozen=True)
class Plan:
    profile: Profile
    reading: Reading
    history: History
    failures: Failures
    functions: list[Function]  # Those of the header itself.
    renamed: Mapping[str, str]  # The functions that other -D flags lead to, each with its symbol.
    data: list[Variable]
    skipped: Mapping[str, str]  # Functions and data that are left out, with the reason.
    library: Path | None
    versions: Mapping[str, str] | None  # The library's exports, when it is at hand.
    query: Query | None
    header_is_guarded: bool

    @property
    def release(self) -> Release:
        return self.reading.api.release

    @property
    def defines(self) -> list[tuple[str, str]]:
        parts = (define.partition("=") for define in self.profile.parse.defines)
        return list({name: value if sign else "1" for name, sign, value in parts}.items())

    @cached_property
    def forwarded(self) -> set[str]:
        """Those that C cannot wrap: it cannot name their arguments, or cannot declare them again."""
        special = self.reading.scope.unprototyped | self.reading.scope.inline
        return {
            name
            for name, variants in self.history.of_kind(Function).items()
            if name in special or variants[-1].declaration.signature.variadic
        }

    @cached_property
    def unexported(self) -> list[str]:
        names = [item.name for item in self.functions] + [item.name for item in self.data]
        return [] if self.versions is None else [n for n in names if self.symbol(n) not in self.versions]

    @property
    def unmatched(self) -> list[str]:
        """The globs that choose nothing: misspelt, most likely."""
        api, wrap = self.reading.api, self.profile.wrap
        names = {*self.reading.renames, *self.renamed, *self.history.of_kind(Function)}
        names |= {item.name for item in api.declarations if isinstance(item, Function | Variable | Skipped)}
        return [glob for glob in wrap.include + wrap.exclude if not any(fnmatchcase(n, glob) for n in names)]

    @property
    def gated_constants(self) -> list[str]:
        """The header's integer constants that some other release lacks."""
        holders = Counter[str]()
        for variant in self.history.variants:
            if isinstance(self.reading.api.constants.get(variant.declaration.name), int):
                holders[variant.declaration.name] += len(variant.releases)
        return sorted(name for name, count in holders.items() if count < len(self.history.releases))

    def symbol(self, name: str) -> str:
        return self.renamed.get(name) or self.reading.scope.symbols.get(name, name)

    def pinned(self, name: str) -> str:
        return (self.versions or {}).get(self.symbol(name), "")


def _query(profile: Profile, reading: Reading) -> Query | None:
    if not profile.version or not (name := profile.version.query):
        return None
    functions = reading.api.functions
    function = functions.get(reading.renames.get(name, name))
    if not function:
        raise InputError(f"version.query: the header has no function {name}{nearest(name, functions)}")
    signature, resolve = function.signature, reading.scope.resolve
    returns, taken = resolve(signature.returns), [resolve(each.type) for each in signature.parameters]
    match taken:
        case [] if returns != Named("void") and isinstance(returns, Named | Pointer):
            return Query(function.name, signature, "text" if isinstance(returns, Pointer) else "result")
        case [Pointer(to=number)] | [Named(), Pointer(to=number)] if returns != Named("void"):
            return Query(function.name, signature, "output" if len(taken) == 1 else "parts", number)
    raise InputError(
        f"version.query: {name} should return the release, or return a status and take "
        "(int *release) or (int part, int *value)"
    )


def _library(profile: Profile, release: Release, folders: Sequence[Path]) -> Path | None:
    names = (name.replace("{major}", str(release.major)) for name in profile.wrap.files.linux)
    return next(filter(None, (find_library(name, folders, profile.wrap.folders) for name in names)), None)


class _Chooser:
    def __init__(self, profile: Profile, aliases: Mapping[str, str]) -> None:
        self._wrap, self._aliases = profile.wrap, aliases

    def __call__(self, name: str) -> bool:
        """A glob can use the symbol's name or the one that callers write."""

        def matches(globs: Sequence[str]) -> bool:
            return any(
                fnmatchcase(each, glob) for each in (name, self._aliases.get(name, name)) for glob in globs
            )

        return matches(self._wrap.include or ["*"]) and not matches(self._wrap.exclude)


def _nothing_to_wrap(header: Path, reading: Reading) -> InputError:
    if declared := len(reading.api.functions):
        return InputError(
            f"nothing to wrap: none of the {declared} functions of {header} is left after the globs"
        )
    return InputError(
        f"nothing to wrap: {header} declares no external functions; if the headers that it includes do, "
        "name them with --own-header"
    )


def _read(header: Path, profile: Profile) -> Reading:
    try:
        return read_header(header, profile)
    except InputError as error:
        if re.search(r"unknown type name '(FILE|va_list|\w+_t)'", str(error)):
            advice = "if it needs another header first, wrap one of your own that includes both"
        elif re.search(r": '?\w+'?(: No such file| file not found)|name '(class|namespace)'", str(error)):
            advice = "only C headers can be wrapped, and this looks like C++"
        else:
            raise
        raise InputError(f"{error}; {advice}") from None


def make_plan(header: Path, profile: Profile, earlier: History, library_folders: Sequence[Path]) -> Plan:
    """`earlier` holds the library's other releases, if any."""
    reading = _read(header, profile)
    api, scope = reading.api, reading.scope
    aliases = {target: name for name, target in reading.renames.items() if name not in api.functions}
    chosen = _Chooser(profile, aliases)
    skipped = {name: item.reason for name, item in api.of_kind(Skipped).items() if name in scope.objects}
    skipped |= dict.fromkeys(api.functions.keys() & runtime_imports(), "the shim itself calls it")
    skipped |= {
        name: "its assembler name is not a plain one"
        for name, symbol in scope.symbols.items()
        if name in api.functions and not re.fullmatch(r"[A-Za-z_][\w.]*", symbol, re.ASCII)
    }
    by_symbol = {
        scope.symbols.get(name, name): function
        for name, function in sorted(api.functions.items())
        if chosen(name) and name not in skipped
    }
    if not (functions := list(by_symbol.values())):
        raise _nothing_to_wrap(header, reading)

    library = _library(profile, api.release, library_folders)
    versions = read_exports(library).versions if library else None
    if versions is not None and not versions.keys() & by_symbol.keys():
        raise InputError(f"{library} exports none of the functions of {header}")
    renamed = list(find_renamed(header, profile, reading, [item.name for item in functions], versions))
    aliases |= {item.function.name: aliases.get(item.like, item.like) for item in renamed}

    others = (item for item in portable_api(reading).declarations if not isinstance(item, Function | Skipped))
    own = Api(api.release, (*functions, *others))
    try:
        check_storable(own)
    except InputError as error:
        raise InputError(f"{header}: {error}") from None
    variants = [
        variant
        for variant in earlier.merge(own).variants
        if not isinstance(variant.declaration, Function) or chosen(variant.declaration.name)
    ]
    known = History.of([*earlier.releases, api.release], variants).of_kind(Function)
    for item in renamed:
        if item.function.name not in known:
            variants += [
                Variant(item.function, v.releases) for v in known[item.like] if api.release in v.releases
            ]
    history = History.of([*earlier.releases, api.release], variants)

    statuses = profile.shim.statuses
    absent = statuses.no_function or statuses.no_library
    statuses = statuses.model_copy(
        update={"no_function": absent, "not_in_build": statuses.not_in_build or absent}
    )
    profile = profile.model_copy(update={"shim": profile.shim.model_copy(update={"statuses": statuses})})
    failures = Failures(history, profile.shim, scope.types, aliases)
    failures.check_keys([*api.functions.values(), *(each[0].declaration for each in known.values())])
    return Plan(
        profile,
        reading,
        history,
        failures,
        functions,
        {item.function.name: item.symbol for item in renamed},
        [item for name, item in sorted(api.of_kind(Variable).items()) if chosen(name)],
        {name: reason for name, reason in sorted(skipped.items()) if chosen(name)},
        library,
        versions,
        _query(profile, reading),
        bool(_GUARD.search(header.read_text(encoding="latin-1"))),
    )
