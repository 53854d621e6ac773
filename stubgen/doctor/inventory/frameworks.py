"""An installed framework: what its files say it was built for, and what it loads when it is imported."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cached_property

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.version import InvalidVersion

from stubgen.doctor.faults import Fault
from stubgen.doctor.inventory.copies import Copy, Planned
from stubgen.doctor.inventory.rivals import Builds, Displacement
from stubgen.doctor.library import Framework, Library, Text
from stubgen.model.release import Release, release_in
from stubgen.system import Failure, Loaded, Process
from stubgen.system.environments import Environment
from stubgen.system.packages import Package, matches, read_text

_FLOORS = "==", ">=", "~="


def requirements_on(library: Library, package: Package) -> list[tuple[Requirement, bool]]:
    names = [library.conda_package] if package.is_conda else library.packages.wheels
    return [item for name in filter(None, names) for item in package.requirements(name)]


@dataclass(eq=False)
class Installed:
    facts: Framework
    site: str
    file: str
    library: Library
    environment: Environment

    def _glob(self, pattern: str | None, site: str | None = None) -> list[str]:
        return matches(site or self.site, pattern) if pattern else []

    def _read(self, text: Text | None) -> re.Match[str] | None:
        files = self._glob(text.file) if text else []
        return re.search(text.pattern, read_text(files[0], 1 << 20)) if text and files else None

    def _value(self, text: Text | None) -> str:
        match = self._read(text)
        return (match[1] or "") if match and match.groups() else ""

    def _number(self, texts: Text | list[Text] | None) -> int | None:
        values = map(self._value, texts if isinstance(texts, list) else [texts])
        return next((int(value) for value in values if re.fullmatch("[0-9]{1,4}", value)), None)

    @property
    def is_that_build(self) -> bool:
        return not self.facts.only_if or bool(self._read(self.facts.only_if))

    def files(self, patterns: list[str]) -> list[str]:
        return [path for pattern in patterns for path in self._glob(pattern)[:1]]

    @cached_property
    def then_imports(self) -> list[str]:
        return [] if self._read(self.facts.then_imports_unless) else self.facts.then_imports

    def tries(self, library: str, names: list[str], variables: Mapping[str, str]) -> list[str]:
        """The names under which it seeks a library, with the folder that the user may have named."""
        if self.facts.has_pathfinder:
            return self._as_pathfinder(names[0], variables)
        variable, *below = self.facts.folder_variables.get(library, "").split("/")
        folder = variables.get(variable)
        return [os.path.join(folder, *below, names[0]), *names] if folder else names

    def _as_pathfinder(self, name: str, variables: Mapping[str, str]) -> list[str]:
        environment, wheels = self.environment, self.library.wheels_for(name, self.cuda or 0)
        first = [f"{site}/{each.folders[0]}" for each in wheels[:1] for site in environment.true_sites]
        first += (
            [f"{environment.prefix}/{self.library.platform.conda_folder}"] if environment.is_conda else []
        )
        toolkits = filter(None, map(variables.get, ("CUDA_PATH", "CUDA_HOME")))
        last = [f"{each}/{below}" for each in toolkits for below in self.library.platform.toolkit_folders]
        return [*(f"{each}/{name}" for each in first), name, *(f"{each}/{name}" for each in last)]

    def is_package(self, name: str) -> bool:
        return any(fnmatchcase(name, pattern) for pattern in self.facts.packages)

    def misfit(self, package: Package) -> str | None:
        """What this package requires of it, if the one that is installed is another."""
        if package.is_conda or not (owner := self.owner):
            return None
        for item, holds in package.requirements(owner.key):
            if holds and not owner.meets(item):
                return f"it is built for {item.name}{item.specifier}, and {owner.version} is installed"
        return None

    @cached_property
    def _builds(self) -> Builds:
        return Builds(self.environment, self.site, self.file, self.facts.without_cuda, self.facts.entry)

    @cached_property
    def owner(self) -> Package | None:
        found = self.environment.owner(self.file)
        return (self._builds.own or found) if found and found.key in self.facts.without_cuda else found

    @cached_property
    def displacement(self) -> Displacement | None:
        return self._builds.displacement()

    def covers(self, path: str) -> bool:
        top = path.removeprefix(self.site + os.sep).partition(os.sep)[0]
        return any(fnmatchcase(top, folder) for folder in self.facts.folders)

    @cached_property
    def _requirements(self) -> list[Requirement]:
        packages = [
            each for each in self.environment.packages if self.is_package(each.key) and each.root == self.site
        ]
        if self.environment.is_conda:
            prefix = os.path.join(os.path.realpath(self.environment.prefix), "")
            real = os.path.realpath(self.file).removeprefix(prefix).replace(os.sep, "/")
            packages += [each for each in self.environment.packages if each.is_conda and real in each.files]
        return [requirement for each in packages for requirement, _ in requirements_on(self.library, each)]

    @cached_property
    def minimum(self) -> Release | None:
        """A framework requires at least the release whose headers it was compiled with."""
        limits = (each for item in self._requirements for each in item.specifier if each.operator in _FLOORS)
        lowest = min(filter(None, (release_in(each.version) for each in limits)), default=None)
        return lowest and lowest._replace(patch=0)

    @cached_property
    def major(self) -> int | None:
        return self._number(self.facts.built_for) or (self.minimum.major if self.minimum else None)

    @cached_property
    def cuda(self) -> int | None:
        named = (
            self.library.catalogue.cuda_of_package(requirement.name) for requirement in self._requirements
        )
        return self._number(self.facts.cuda) or next(filter(None, named), None)

    @cached_property
    def _release(self) -> str:
        return self._value(self.facts.release) or "none"

    def _placed(self, pattern: str, sites: list[str]) -> list[str]:
        """Every match in a variable's folder, or else the first in these sites."""
        pattern = pattern.replace("{cuda}", str(self.cuda or "*"))
        pattern = pattern.replace("{release}", self._release)
        if start := re.match(r"\$\{(\w+)(?::-([^}]+))?\}/", pattern):
            folder = os.environ.get(start[1]) or os.path.expanduser(start[2] or "")
            return self._glob(pattern[start.end() :], folder) if folder else []
        return [os.path.normpath(path) for site in sites for path in self._glob(pattern, site)][:1]

    def _folders(self, patterns: list[str]) -> list[str]:
        return [each for pattern in patterns for each in self._placed(pattern, [self.site])]

    @cached_property
    def _preloads(self) -> list[str]:
        return [
            each for pattern in self.facts.preloads for each in self._placed(pattern, self.environment.sites)
        ]

    @cached_property
    def _always_preloads(self) -> bool:
        return not self.facts.preloads_if or bool(self._read(self.facts.preloads_if))

    def objections(self, gets: Copy, variables: Mapping[str, str], gpus: int) -> Iterator[Fault]:
        """Its own check of the release."""
        facts, title, release, minimum = self.facts, self.library.title, gets.release, self.minimum
        refuses = not variables.get(facts.refusals_waiver)
        if variables.get(facts.waiver) == "1":
            return
        if facts.insists and variables.get(self.library.report_variable):
            yield Fault("doubt", f"{facts.title} may be told another release than the one that it gets")
        elif refuses and str(release) in facts.refuses:
            yield Fault("error", f"{facts.title} refuses {title} {release}")
        elif facts.insists and release and minimum and release < minimum:
            wanted = f"{title} {minimum.major}.{minimum.minor}"
            yield Fault("error", f"{facts.title} is built for {wanted} and refuses {release}, which it gets")
        elif facts.insists and not (release and minimum) and not self.covers(gets.path):
            yield Fault("doubt", f"{facts.title} refuses an older {title} than its own, which no file tells")
        elif refuses and gpus > 1 and release and release < Release.parse(facts.for_several_gpus):
            yield Fault("doubt", f"with several GPUs, {facts.title} may refuse {title} {release}")

    def load(self, process: Process) -> tuple[Loaded | None, list[Failure]]:
        """As `import` would. Gives the file that uses the library."""
        facts, first = self.facts, self._glob(self.facts.first)[:1]
        by = None if facts.is_imported else process.main
        process.add_folders(self._folders(facts.dll_folders))
        process.prepend_to_path(self._folders(facts.path_folders))
        has_failed = any(process.open(path, by)[1] for path in first)
        if has_failed or self._always_preloads:
            for path in self._preloads:
                process.open(path)
        loaded, failures = None, list(self._load_from_wheels(process))
        failures += [each for path in self._all_of(facts.loads) for each in self._insist(process, path)]
        for path in [*first, *self._glob(facts.entry)[:1], self.file]:
            loaded, more = process.open(path, by, undo=False)
            failures += more
        if loaded and facts.opens_as_python:
            process.narrow_search(loaded)
        return loaded, failures

    def _load_from_wheels(self, process: Process) -> Iterator[Failure]:
        library, is_waived = self.library, process.world.variables.get(self.facts.from_wheels_waiver)
        names = (library.soname_of(each, self.cuda) for each in self.facts.from_wheels if not is_waived)
        for name in filter(None, names):
            wheel = library.wheels_for(name, self.cuda or 0)[0]
            # It asks the wheel's record where the file is.
            recorded = [path for each, path in self.environment.recording(name) if each.key == wheel.name]
            places = (os.path.join(site, wheel.folders[0], name) for site in self.environment.sites)
            planned = [each for each in places if isinstance(process.world.at(each), Planned)]
            if path := next(filter(process.world.at, [*recorded[:1], *planned]), None):
                yield from process.open(path)[1]
            else:
                yield Failure(
                    name, None, fault=f"{self.facts.title} takes only from its wheel, and none has it"
                )

    def _all_of(self, patterns: list[str]) -> list[str]:
        return [path for pattern in patterns for path in sorted(self._glob(pattern), key=str.upper)]

    def _insist(self, process: Process, path: str) -> list[Failure]:
        failures = process.open(path)[1]
        if self.facts.retries_on_path and any(not each.path for each in failures):
            process.prepend_to_path(self._folders(self.facts.dll_folders))
            return process.open(path, process.main)[1]
        return failures


def installed_frameworks(library: Library, environment: Environment) -> list[Installed]:
    found: list[Installed] = []
    for facts in library.frameworks:
        for site in environment.sites:
            for file in matches(site, facts.file)[:1]:
                installed = Installed(facts, site, file, library, environment)
                owner = installed.owner if facts.versions else None
                with suppress(InvalidVersion):
                    is_first = not any(each.file == file for each in found)  # Where no record tells.
                    if (
                        SpecifierSet(facts.versions).contains(owner.version, prereleases=True)
                        if owner
                        else is_first
                    ):
                        found.append(installed)
    return [each for each in found if each.is_that_build]
