"""The files and variables that a process would meet: as they are, or as a fix would leave them."""

import os
import re
import stat
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache

from stubgen.platforms import LINUX, Platform
from stubgen.system.formats import read_image
from stubgen.system.image import Damaged, Image
from stubgen.system.packages import list_folder

Entry = Image | Damaged | None
# What a folder would hold under a name, given what it holds now.
Change = Callable[[str, Entry], Entry]


@dataclass(frozen=True)
class System:
    loader: str | None = None  # None if its rules are not known. On Linux, its real path.
    machine: tuple[int, int, int] | None = None
    subfolders: tuple[str, ...] = ("",)  # Tried under every folder, in order: glibc-hwcaps and older ones.
    default_folders: tuple[str, ...] = ()
    tokens: dict[str, str] = field(default_factory=dict)  # $LIB and $PLATFORM.
    cache: dict[str, list[str]] = field(default_factory=dict)  # ld.so.cache: paths by name, the best first.
    preloads: tuple[str, ...] = ()  # ld.so.preload.
    refuses_executable_stack: bool = False  # To a library that is opened later.
    platform: Platform = LINUX


class Disk:
    """Looks at each path once, and reads each file once whatever its names."""

    def __init__(self) -> None:
        self._by_identity: dict[tuple[int, int], Entry] = {}
        self.looked_at: set[str] = set()  # While none of these changes, what was found still holds.
        self.at = cache(self._at)
        self.is_folder = cache(lambda path: os.path.isdir(self._noted(path)))
        self.listing = cache(lambda folder: list_folder(self._noted(folder)))
        self.names = cache(lambda folder: {name.lower(): name for name in self.listing(folder or os.curdir)})
        self.real = cache(os.path.realpath)

    def _noted(self, path: str) -> str:
        self.looked_at.add(path)
        return path

    def _at(self, path: str, platform: Platform) -> Entry:
        try:
            status = os.stat(self._noted(path))
        except (OSError, ValueError):
            return None
        if not stat.S_ISREG(status.st_mode):
            return Damaged("is not a regular file")
        if (identity := (status.st_dev, status.st_ino)) not in self._by_identity:
            try:
                entry: Entry = read_image(path, platform)
            except Damaged as fault:
                entry = fault
            self._by_identity.setdefault(identity, entry)  # Another thread may have been quicker.
        return self._by_identity[identity]


@dataclass(frozen=True, eq=False)
class World:
    system: System
    variables: Mapping[str, str]
    disk: Disk = field(default_factory=Disk)
    changes: tuple[tuple[str, Change], ...] = ()  # Each with its folder's real path.
    # Folders whose libraries a hook loads into Python first, where the loader's path would not serve it.
    ahead: tuple[str, ...] = ()
    dll_folders: tuple[str, ...] = ()  # The program's own script gives these to os.add_dll_directory.
    restored: tuple[str, ...] = ()  # The records of the packages that are installed again.

    @property
    def platform(self) -> Platform:
        return self.system.platform

    def spelt(self, path: str) -> str:
        """With the file's name as its folder has it."""
        if not self.platform.ignores_case:
            return path
        folder, name = os.path.split(path)
        return os.path.join(folder, self.disk.names(folder).get(name.lower(), name))

    def listing(self, folder: str) -> list[str]:
        """The names as the loader compares them."""
        return list(self.disk.names(folder)) if self.platform.ignores_case else self.disk.listing(folder)

    def at(self, path: str) -> Entry:
        if not self.changes:
            return self.disk.at(self.spelt(path), self.platform)
        folder, name = self.disk.real(os.path.dirname(path)), os.path.basename(path)
        entry = self.disk.at(self.spelt(os.path.join(folder, name)), self.platform)
        if not entry and all(
            place != folder for place, _ in self.changes
        ):  # It may be a link to one to come.
            folder, name = os.path.split(self.disk.real(path))
        for place, change in self.changes:
            if place == folder:
                entry = change(self.platform.key(name), entry)
        return entry

    def folders_under(self, folder: str) -> list[str]:
        """Where the loader looks for one entry of a search path."""
        subfolders = self.system.subfolders[:-1] if self.disk.is_folder(folder) else ()
        return [*(folder + each for each in subfolders if self.disk.is_folder(folder + each)), folder]

    @property
    def library_path(self) -> list[str]:
        return self.platform.search_path(self.variables)

    @property
    def preloads(self) -> list[str]:
        named = self.variables.get("LD_PRELOAD", "") if self.platform.can_preload else ""
        return [*filter(None, re.split("[: ]", named)), *self.system.preloads]

    def with_variable(self, name: str, value: str) -> "World":
        return replace(self, variables={**self.variables, name: value})

    def with_path(self, *folders: str) -> "World":
        return self.with_variable(self.platform.path_variable, self.platform.joined(folders))

    def with_change(self, folder: str, change: Change) -> "World":
        return replace(self, changes=(*self.changes, (self.disk.real(folder), change)))
