"""Whose a file or a symbol is: the profile's library's, or a neighbour's in the catalogue."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cached_property
from posixpath import basename

from stubgen.catalogue import Entry, Wheel, catalogue
from stubgen.history import History
from stubgen.history.file import load_history
from stubgen.model import Function, Skipped
from stubgen.model.release import Release
from stubgen.profile import Profile, find_profile, shipped_profiles
from stubgen.system.naming import Naming
from stubgen.tools.messages.data import MessageFile
from stubgen.tools.statuses import Statuses

_STEM_AND_NUMBER = re.compile(r"(.+?)(?:(?:32|64)_([0-9]{1,4})[0-9_.]*\.dll|\.so\.([0-9]{1,4}).*|\..*)", re.I)


class Library:
    """A neighbour's profile and history are read only once a line is about it."""

    def __init__(self, name: str, given: tuple[Profile, History] | None = None) -> None:
        self.name, self._given = name, given
        self.entry = catalogue().libraries.get(name) or Entry(title=name)
        self.title = given[0].title if given else self.entry.title
        self.is_driver = bool(self.entry.headers_with)

    @cached_property
    def profile(self) -> Profile | None:
        if self._given:
            return self._given[0]
        return find_profile(self.name) if self.name in shipped_profiles() else None

    @cached_property
    def history(self) -> History:
        if self._given:
            return self._given[1]
        return load_history(self.profile) if self.profile and self.profile.history else History()

    @property
    def has_parts(self) -> bool:
        return bool(self.profile and not self.profile.wrap.files.linux)

    @cached_property
    def holders(self) -> dict[str, frozenset[Release]]:
        """Of each function, type and constant."""
        return self.history.holders(lambda item: None if isinstance(item, Skipped) else item.name.split()[-1])

    def status_name(self, value: int) -> str:
        """In the newest release that has the number; empty if none has."""
        if not (self.profile and self.profile.shim.status_type and self.history.releases):
            return ""
        meaning = Statuses(self.history, self.profile).meaning(value, frozenset(self.history.releases))
        return meaning.name or "" if meaning else ""

    def always_had(self, symbol: str) -> bool:
        return len(self.holders.get(symbol, ())) == len(self.history.releases) > 0

    def is_dated(self, symbol: str) -> bool:
        """Whether some releases have it and others do not."""
        return symbol in self.holders and not self.always_had(symbol)

    def has_removed(self, symbol: str) -> bool:
        return symbol in self.holders and self.history.releases[-1] not in self.holders[symbol]

    def parameter_counts(self, function: str) -> dict[int, frozenset[Release]]:
        counts: dict[int, frozenset[Release]] = {}
        for form in self.history.of_kind(Function).get(function, []):
            count = len(form.declaration.signature.parameters)
            counts[count] = counts.get(count, frozenset()) | form.releases
        return counts

    def ships_with(self, other: "Library") -> bool:
        return bool({each.name for each in self.entry.wheels} & {each.name for each in other.entry.wheels})


@dataclass(frozen=True)
class File:
    name: str
    library: Library | None = None

    @property
    def is_dll(self) -> bool:
        return self.name.lower().endswith((".dll", ".pyd"))

    @property
    def is_gpu_code(self) -> bool:
        """By its name, as libtorch_cuda.so is."""
        return bool(re.search(r"_(cuda|gpu|nvrtc)|(cuda|gpu)[_.]|_tensorrt|^libTHC", self.name))

    @property
    def number(self) -> int | None:
        match = _STEM_AND_NUMBER.fullmatch(self.name)
        return int(match[2] or match[3]) if match and (match[2] or match[3]) else None

    @property
    def is_part(self) -> bool:
        match = _STEM_AND_NUMBER.fullmatch(self.name)
        return bool(match and self.library and self.library.has_parts and "_" in match[1])

    @property
    def whose(self) -> str:
        """The library, with its major if it has parts: these do not mix."""
        if not self.library:
            return self.name
        title = self.library.title + (f" {self.number}" if self.library.has_parts and self.number else "")
        return f"a part of {title}" if self.is_part else title

    @property
    def wheels(self) -> list[Wheel]:
        """Those that hold a file of this name."""

        def holds(wheel: Wheel) -> bool:
            globs = [basename(each).lower() for each in (*wheel.linux, *wheel.windows)]
            return any(fnmatchcase(self.name.lower(), glob + end) for glob in globs for end in ("", ".*"))

        return [*filter(holds, self.library.entry.wheels if self.library else [])]

    @property
    def wheels_of_major(self) -> list[Wheel]:
        """Those whose file has the same first number. Some names change with each minor release."""
        wheels = self.library.entry.wheels if self.library else []
        return [each for each in wheels if self.number and File(each.soname).number == self.number]


class Libraries:
    def __init__(self, profile: Profile, history: History, files: Sequence[MessageFile]) -> None:
        starts = {name: start for file in reversed(files) for name, start in file.symbols.items()}
        self._headers = {name: names for file in reversed(files) for name, names in file.headers.items()}
        self._former = {name: each for file in reversed(files) for name, each in file.former_statuses.items()}
        self.own, self.naming = Library(profile.name, (profile, history)), Naming(profile, history)
        self._own_dlls = [name.replace("{major}", "*").lower() for name in profile.wrap.files.windows]
        # The longest name first: one library's may begin another's.
        names = sorted({*catalogue().libraries, profile.name}, key=lambda name: (-len(name), name))
        self._all = [self.own if name == profile.name else Library(name) for name in names]
        self._loose = set(starts)
        self._others = {
            re.compile(rf"(lib)?({stems})[0-9_]*\.(so[0-9.]*|dll)", re.I): Library(title)
            for file in files
            for title, stems in file.others.items()
        }
        self.names = "|".join(map(re.escape, names))
        self._starts = {
            name: re.compile(starts.get(name, rf"_{{0,2}}(?i:{re.escape(name)})(?:[A-Z]|_[A-Z0-9])"))
            for name in names
        }

    def file(self, name: str) -> File:
        plain = re.sub(r"-[0-9a-f]{8}(?=[.-])", "", name)  # auditwheel's hash.
        if self.naming.parse(name) or any(fnmatchcase(name.lower(), glob) for glob in self._own_dlls):
            return File(plain, self.own)
        as_elf = re.sub(r"[0-9.]*\.dylib$", ".so", plain)
        fitting = (each for each in self._all if re.fullmatch(each.entry.library_files, as_elf, re.I))
        others = (each for files, each in self._others.items() if files.fullmatch(plain))
        library = next(fitting, None) or next(others, None)
        is_other_product = re.search("_(shim|frontend)", name)
        return File(plain, library) if library and not is_other_product else File(name)

    def named(self, word: str) -> Library | None:
        return next((each for each in self._all if each.name == word.lower()), None)

    def status_name(self, library: Library, value: int) -> str:
        return self._former.get(library.name, {}).get(str(value)) or library.status_name(value)

    def of_symbol(self, symbol: str) -> Library | None:
        library = next((each for each in self._all if self._starts[each.name].match(symbol)), None)
        if library and not symbol.startswith(f"{library.name}Shim"):
            # Programs have names of their own that start with `cu` or `cuda`.
            is_sure = library.name not in self._loose or symbol.startswith("_") or symbol in library.holders
            return library if is_sure else None
        # A history of CUDA's also has names that are not its library's own.
        return self.own if not self.own.entry.wheels and symbol in self.own.holders else None

    def of_header(self, name: str) -> Library | None:
        if self.own.profile and name == basename(self.own.profile.header):
            return self.own
        listed = (each for each in self._all if re.fullmatch(each.entry.header_files, name))
        more = (self.named(key) for key, names in self._headers.items() if re.fullmatch(names, name))
        return next(listed, None) or next(more, None)
