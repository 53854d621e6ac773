"""Finds the files that use the library or its neighbours, and what would load each of them."""

import os
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from stubgen.doctor.findings import ELSEWHERE
from stubgen.doctor.inventory.frameworks import Installed, installed_frameworks
from stubgen.doctor.inventory.loading_code import LoadingCode
from stubgen.doctor.inventory.targets import Target
from stubgen.doctor.inventory.uses import Uses
from stubgen.doctor.library import Library
from stubgen.fix import FOLDER as FIX_FOLDER
from stubgen.sources.progress import with_progress
from stubgen.system import Damaged, FileImage, Image, Loaded, World, new_process
from stubgen.system.image import starts_with
from stubgen.system.packages import Package
from stubgen.system.walking import files_under

_MOST_ROOTS = 8


@dataclass(eq=False)
class Subject:
    """A file to judge."""

    path: str
    package: Package | None = None
    roots: list[str] = field(default_factory=list)  # The programs or modules that may load it; or itself.
    framework: Installed | None = None
    after: list[Installed] = field(default_factory=list)  # Frameworks that are imported before it.
    in_python: bool = False
    is_executable: bool = False
    loads_libraries_itself: bool = False  # Its package's Python code does, in a way that is not known.
    # By root: the libraries of its own that the package's code opens before it.
    loaded_first: dict[str, list[str]] = field(default_factory=dict)
    # Its package's other files whose names differ from its own only in their numbers.
    alternatives: list[str] = field(default_factory=list)
    modules: frozenset[str] = frozenset()  # Importing one of these may load it.
    added_folders: list[str] = field(default_factory=list)  # Its package gives these to Windows' loader.
    named: str = ""  # What to give `run`, for it to see this file.

    @property
    def kind(self) -> tuple[Package | None, str]:
        """The same for the builds among which a package chooses as it is imported."""
        return self.package, re.sub("[0-9]+", "", self.path)


@dataclass
class Scan:
    subjects: list[Subject] = field(default_factory=list)
    frameworks: list[Installed] = field(default_factory=list)
    by_name: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))  # Libraries' paths.
    own_folders: dict[str, None] = field(default_factory=dict)  # Those that hold files of the library.
    notes: list[str] = field(default_factory=list)
    folders: set[str] = field(default_factory=set)  # All that were listed.


class Scanner:
    def __init__(self, library: Library, target: Target, world: World, uses: Uses) -> None:
        self._library, self._target, self._world, self._uses = library, target, world, uses
        self._environment = target.environment
        self._images: dict[Image, str] = {}
        self._places: dict[tuple[Image, str], str] = {}  # A file's other name counts if $ORIGIN differs.
        self._needers: dict[str, list[Image]] = defaultdict(list)
        self._wheel_folders = tuple(
            {os.path.normpath(f"/{folder}") for wheel in library.catalogue.wheels for folder in wheel.folders}
        )
        self._code = LoadingCode(library)
        frameworks = installed_frameworks(library, target.environment)
        self.scan = Scan(frameworks=[each for each in frameworks if not self._is_out_of_reach(each.file)])

    def _is_out_of_reach(self, path: str) -> bool:
        """Of `import`, which finds the same package earlier on the path."""
        environment, target = self._environment, self._target
        is_swept_up = target.is_environment and path not in target.files
        return is_swept_up and bool(environment.hidden) and environment.owner(path) in environment.hidden

    def _list(self, folders: list[str], seen: set[str]) -> list[str]:
        def note(folder: str, why: str) -> None:
            is_ours = os.path.realpath(folder) == os.path.realpath(self._environment.prefix)
            holds_headers = self._environment.site_of(folder) and f"{os.sep}include{os.sep}" in folder
            if not (is_ours and self._target.is_environment) and not holds_headers:
                self.scan.notes.append(f"{folder} was not looked at: {why}")

        # A folder inside another comes first, so that its files are seen from it.
        paths = (
            path
            for folder in sorted(folders, key=len, reverse=True)
            for path in files_under(folder, seen, note)
        )
        may_be_binary = self._library.platform.may_be_binary
        return [path for path in paths if may_be_binary(path) and FIX_FOLDER not in path]

    def _is_no_program(self, path: str) -> bool:
        """The binding's files, and those of CUDA's own packages, which count as what a program loads."""
        owner = self._environment.owner(path) if self._environment.is_conda else None
        is_cudas = os.path.dirname(path).endswith(self._wheel_folders) or bool(
            owner and owner.is_conda and owner.name in self._library.catalogue.packages
        )
        return (
            is_cudas or f"{os.sep}{self._library.module}{os.sep}" in path
        ) and path not in self._target.files

    def _read(self, path: str) -> None:
        name = self._library.platform.key(os.path.basename(path))
        if self._library.naming.parse(name):
            self.scan.own_folders[os.path.dirname(path)] = None
            self.scan.by_name[name].append(path)
        elif starts_with(path, self._library.platform.magic):
            image = self._world.at(path)
            framework = next((each for each in self.scan.frameworks if each.file == path), None)
            if framework and isinstance(image, Damaged):
                self.scan.subjects.append(Subject(path, self._environment.owner(path), [path], framework))
            elif isinstance(image, Damaged):
                self.scan.notes.append(f"{path} {image}, so it was not judged")
            elif isinstance(image, FileImage) and image.is_dynamic:
                self.scan.by_name[name].append(path)
                self._places.setdefault((image, self._world.disk.real(os.path.dirname(path))), path)
                if self._images.setdefault(image, path) == path:
                    for needed in image.needed:
                        self._needers[os.path.basename(needed)].append(image)

    def _users_loaded_by(self, path: str, image: Image) -> set[Image]:
        process = new_process(self._world, path if image.is_executable else None)
        loaded = process.main if image.is_executable else process.open(path, undo=False)[0]
        closure = loaded.closure() if loaded else []
        return {each.image for each in closure if self._uses.is_user(each.image)}

    def _roots(self, image: Image) -> list[Image]:
        """The files that need this one, at any remove, and that nothing needs in turn."""
        found, seen, roots = [image], {image}, []
        for each in found:  # It grows meanwhile.
            names = {each.soname, os.path.basename(self._images[each])}
            needers = [needer for name in sorted(names) for needer in self._needers.get(name, [])]
            roots += [] if needers else [each]
            found += [needer for needer in dict.fromkeys(needers) if needer not in seen]
            seen.update(needers)
        return roots

    def _loaded_first(self, package: Package, user: str, seen: set[str]) -> Iterator[str]:
        """Its own libraries that the loader would not find for this file, and that its code opens."""
        image, owner = self._world.at(user), self._environment.owner
        if not isinstance(image, Image):
            return
        for name in image.needed:
            own = [each for each in self.scan.by_name.get(name, []) if owner(each) is package]
            if len(own) != 1 or self._library.knows(name) or name in seen:
                continue
            is_found = new_process(self._world, None).find(name, Loaded(user, image))
            if not is_found and self._code.loads_its_own(package, name):
                seen.add(name)
                yield from self._loaded_first(package, own[0], seen)
                yield own[0]

    def _subject(self, image: Image, path: str) -> Subject:
        package, site = self._environment.owner(path), self._environment.site_of(path)
        needers = [] if image.is_executable else self._roots(image)
        roots = [self._images[root] for root in needers if root is not image]
        roots = [root for root in roots if self._environment.owner(root) is package][:_MOST_ROOTS]
        subject = Subject(path, package, roots or [path], in_python=bool(site) or self._target.is_environment)
        if image.is_executable:
            subject.in_python = False
            return subject
        required = [item.name for item, holds in package.requirements() if holds] if package else []
        # A framework may bring a library of CUDA's that another package finds elsewhere.
        names = [name for name in image.needed if not self._library.catalogue.is_listed(name)]
        for framework in self.scan.frameworks:
            links_it = any(
                framework.covers(each) for name in names for each in self.scan.by_name.get(name, [])
            )
            if links_it or framework.covers(path) or any(map(framework.is_package, required)):
                subject.after.append(framework)
        subject.loads_libraries_itself = bool(package and not subject.after) and (
            "cuda-pathfinder" in required or self._code.may_load_cuda(package)
        )
        if package and subject.in_python:
            subject.loaded_first = {
                root: [*self._loaded_first(package, root, set())] for root in subject.roots
            }
        return subject

    def _is_for_gpus(self, framework: Installed) -> bool:
        image = self._world.at(framework.file)
        if (framework.facts.needs and framework.cuda) or framework.displacement:
            return True
        return isinstance(image, Damaged) or bool(image and self._uses.is_user(image))

    def _placed(self, subject: Subject) -> Subject:
        environment, package = self._environment, subject.package
        inside = (
            (path, site) for path in (subject.path, *subject.roots) if (site := environment.site_of(path))
        )
        tops = {os.path.relpath(path, site).partition(os.sep)[0].partition(".")[0] for path, site in inside}
        root = self._world.at(subject.roots[0])
        subject.is_executable = isinstance(root, Image) and root.is_executable
        if subject.in_python and not subject.is_executable:
            subject.modules = frozenset(filter(str.isidentifier, tops)).union(
                package.modules if package else ()
            )
        # delvewheel's convention.
        folders = (f"{site}{os.sep}{top}.libs" for top in subject.modules for site in environment.sites)
        subject.added_folders = sorted(filter(os.path.isdir, folders))
        is_imported = subject.modules and self._target.is_environment and environment.python
        subject.named = is_imported or self._target.archive_of(subject.path) or subject.roots[0]
        return subject

    def _judged(self, image: Image, path: str, listed: set[Image]) -> Subject | None:
        # A build that is laid out otherwise than its entry says is judged file by file.
        frameworks = [each for each in self.scan.frameworks if each.covers(path) and self._is_for_gpus(each)]
        for framework in frameworks:
            if self._world.at(framework.file) is image:
                return Subject(framework.file, framework.owner, [framework.file], framework, in_python=True)
        is_named = path in self._target.files
        if self._is_no_program(path) or (frameworks and not is_named):
            return None
        if self._uses.is_user(image):
            return self._subject(image, path)
        stands_alone = is_named or image.is_executable
        users = self._users_loaded_by(path, image) if stands_alone or self._roots(image) == [image] else set()
        if not stands_alone and self._environment.site_of(path):
            users -= listed  # Those have their own verdict, which every module of a package would repeat.
        return self._subject(image, path) if users else None

    def run(self, on_listed: Callable[[Scan], object] = lambda _: None) -> Scan:
        """`on_listed` is called as soon as `own_folders` is complete."""
        target, seen = self._target, self.scan.folders
        wanted = dict.fromkeys([*target.files, *self._list(target.folders, seen)])
        for path in with_progress([*wanted, *self._list(target.context, seen)], "Looking for programs"):
            self._read(path)
        on_listed(self.scan)
        files = [
            (image, path)
            for (image, _), path in self._places.items()
            if path in wanted and not self._is_out_of_reach(path)
        ]
        listed = {image for image, _ in files}
        for image, path in with_progress(files, "Reading programs"):
            try:
                if subject := self._judged(image, path, listed):
                    self.scan.subjects.append(self._placed(subject))
            except Damaged as fault:
                if path in target.files:
                    self.scan.subjects.append(Subject(path, roots=[path]))
                else:
                    self.scan.notes.append(f"{path} {fault}, so it was not judged")
        kinds = defaultdict(list)
        for subject in self.scan.subjects:
            kinds[subject.kind].append(subject.path)
        for subject in (
            each for each in self.scan.subjects if each.package and each.path not in target.files
        ):
            subject.alternatives = [each for each in kinds[subject.kind] if each != subject.path]
        judged = {self._world.at(subject.path) for subject in self.scan.subjects}
        unused = (path for path in target.files if self._world.at(path) not in judged)
        self.scan.notes += [f"{path} neither links nor opens {self._library.scope}" for path in unused]
        self.scan.notes += [
            f"{each.project} was not looked at: no file tells which part of it is {each.name}; name that too"
            for each in (self._environment.packages if target.is_environment else [])
            if each.is_linked_by_code and not each.linked and each.project not in seen
        ]
        if not self._library.is_native and self.scan.subjects:
            self.scan.notes.append(ELSEWHERE.format(self._library.platform.title))
        return self.scan
