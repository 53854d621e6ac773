"""What the doctor knows about the library: its doctor.toml, if any, and what follows from the profile."""

import re
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from functools import cached_property
from typing import Annotated, Literal

from stubgen import drop_ins, resources
from stubgen.catalogue import Catalogue, Entry, Wheel, catalogue
from stubgen.doctor.findings import Driver
from stubgen.errors import InputError
from stubgen.history import History
from stubgen.history.file import load_history
from stubgen.model.release import Release
from stubgen.platforms import HOST, LINUX, Platform
from stubgen.profile import Profile, load_profile
from stubgen.settings import Identifier, Number, Pattern, ReleaseText, Settings, Word, matching, read_settings
from stubgen.sources.packages import Packages, load_packages
from stubgen.system.naming import Naming

DRIVER = LINUX.driver


Capability = Annotated[str, matching(r"\d+\.\d", "a compute capability such as 7.5")]


class Companion(Settings):
    """A library that an install opens by name. `{cuda}` stands for the install's CUDA major."""

    title: str
    since_cuda: int
    soname: Word
    wheel: Word
    folder: Word


class Build(Settings):
    cuda: int
    since: ReleaseText
    until: ReleaseText = "9999.0.0"


class DroppedGpus(Settings):
    below: Capability
    since: ReleaseText = "0.0.0"
    since_cuda: int = 0


class NewGpus(Settings):
    capability: Capability
    since: ReleaseText
    since_cuda: int


class Text(Settings):
    """What a pattern finds in one of a package's files. The file is read, never run."""

    file: Word
    pattern: Pattern


class Framework(Settings):
    """Files are globs, seen from site-packages. `{major}`, `{release}` and `{cuda}` are its build's."""

    title: str
    platform: Literal["linux", "windows"] = "linux"
    versions: Annotated[str, matching(r"([<>]=?[\d.]+)?", "a limit such as <3")] = ""  # Where this holds.
    packages: list[Word] = []  # Whose requirements, and whose dependants, are its.
    without_cuda: list[Word] = []  # The wheels of its other builds, which go into the same folder.
    folders: list[Word]  # Its other files are not judged by themselves.
    file: Word  # The one that uses the library.
    only_if: Text | None = None  # Where this is not found, it is another build, and the entry does not hold.
    # It gives these to os.add_dll_directory, or puts them first on PATH. They may start as `preloads` do.
    dll_folders: list[str] = []
    path_folders: list[str] = []
    first: Word | None = None  # Loaded before all else.
    # Then these by their paths, if present. One may start as `${VARIABLE:-folder}` does in a shell.
    preloads: list[str] = []
    preloads_if: Text | None = None  # Where this is not found, only if `first` did not load.
    from_wheels: list[Identifier] = []  # Then these of the catalogue, from their wheels and nowhere else,
    from_wheels_waiver: str = ""  # unless this variable is set.
    loads: list[Word] = []  # Then every one of these, and it cannot do without any.
    retries_on_path: bool = False  # For what one of those lacks, it then looks on PATH too.
    entry: Word | None = None  # Then this, and last `file`.
    # On Windows, Python's search leaves PATH out. Whether `first` and `file` get it, and what `file` opens.
    is_imported: bool = True
    opens_as_python: bool = False
    then_imports: list[str] = []  # The titles of frameworks, if they are installed,
    then_imports_unless: Text | None = None  # and this is not found.
    opens: list[str] = []  # The names that it tries, if it does not link the library.
    also_opens: list[Word] = []  # Other files, once it works on a GPU.
    needs: list[Identifier] = []  # The same, by their names in the catalogue.
    may_need: list[Identifier] = []  # Those that only some programs lead it to open.
    is_unversioned: bool = False  # It opens these by the names that are meant for linkers,
    folder_variables: dict[Identifier, Word] = {}  # first in a variable's folder, such as CUDA_PATH/bin.
    has_pathfinder: bool = False  # Or it has cuda-pathfinder seek them: in wheels first, in a toolkit last.
    needs_modules: list[Word] = []  # Its files that link other libraries, and load later.
    may_need_modules: list[Word] = []
    is_optional: bool = False  # Most programs never load `file`.
    built_for: Text | list[Text] | None = None  # The major. Of several, the first that is found.
    release: Text | None = None
    cuda: Text | list[Text] | None = None
    insists: bool = False  # It refuses a lower minor than the lowest that it requires,
    waiver: str = ""  # unless this variable is 1.
    refuses: list[ReleaseText] = []
    for_several_gpus: ReleaseText = "0.0.0"  # It may refuse an earlier one where it sees more than one.
    refusals_waiver: str = ""  # Lifts those two, whatever its value.
    hint: str = ""  # Said when it fails.


class Facts(Settings):
    format: Literal[1]
    file_prefix: Word | None = None
    usual_cuda: int = 12
    without_gpu: str = ""
    # With all four, and a binding, each install is also loaded and called in a child process.
    cuda_version_function: Identifier | None = None
    create_function: Identifier | None = None
    handle_type: Identifier | None = None
    status_name_function: Identifier | None = None
    static_mark: Word | None = None  # A string in every file that has the library linked in.
    other_places: list[str] = []
    parts: dict[Number, list[Identifier]] = {}
    engines: dict[Number, list[Identifier]] = {}
    optional_engines: list[Identifier] = []
    stamps: list[Word] = []
    long_names_since: int | None = None
    dropped_gpus: list[DroppedGpus] = []
    new_gpus: list[NewGpus] = []
    system_packages: dict[Word, Word] = {}
    rpm_packages: dict[Word, Word] = {}
    consequences: dict[Literal["full", "jit"], dict[str, str]] = {}
    companions_since: int = 0
    vital_companions: list[Word] = []
    frameworks: list[Framework] = []
    # For a library that the catalogue lacks.
    conda_package: Word | None = None
    wheel_folder: Word | None = None
    builds: list[Build] = []
    companions: list[Companion] = []


@dataclass(frozen=True)
class Library:
    profile: Profile
    profile_option: str | None  # As the user gave it, for the commands that we propose.
    facts: Facts
    packages: Packages
    history: History
    naming: Naming

    @property
    def platform(self) -> Platform:
        """That of the programs that are judged."""
        return self.naming.platform

    @property
    def is_native(self) -> bool:
        """Whether those could run here. Otherwise their files alone are judged, and nothing is proposed."""
        return self.platform is HOST

    @cached_property
    def catalogue(self) -> Catalogue:
        return catalogue(self.platform)

    @cached_property
    def frameworks(self) -> list[Framework]:
        return [each for each in self.facts.frameworks if each.platform == self.platform.name]

    def on(self, platform: Platform) -> "Library":
        if platform is self.platform:
            return self
        return replace(self, naming=Naming(self.profile, self.history, self.facts.file_prefix, platform))

    @property
    def title(self) -> str:
        return self.profile.title

    @property
    def scope(self) -> str:
        """What is judged, in words."""
        return f"{self.title} or a CUDA library" if self.is_the_default else self.title

    @property
    def module(self) -> str:
        """The binding."""
        return f"{self.profile.name}_shim"

    @property
    def is_built_here(self) -> bool:
        return resources.IS_CHECKOUT and (resources.GENERATED / "python" / self.module).is_dir()

    @property
    def path_variable(self) -> str:
        return f"{self.profile.name.upper()}_SHIM_PATH"

    @property
    def report_variable(self) -> str:
        return f"{self.profile.name.upper()}_SHIM_REPORT_VERSION"

    @property
    def variables(self) -> list[str]:
        """Those that its search or a framework reads."""
        names = [self.path_variable, self.report_variable, *(step.start[0] for step in self.profile.steps)]
        for each in self.frameworks:
            names += [each.waiver, each.refusals_waiver, each.from_wheels_waiver]
            names += (text.partition("/")[0] for text in each.folder_variables.values())
            names += re.findall(r"\$\{(\w+)", " ".join([*each.preloads, *each.dll_folders]))
        return list(dict.fromkeys(filter(None, names)))

    @property
    def has_drop_ins(self) -> bool:
        return self.is_the_default and self.is_native and drop_ins.SHIPPED.is_dir()

    @property
    def is_the_default(self) -> bool:
        """Then every other library of the catalogue is judged with it, and `run` and `fix` serve it."""
        return self.profile.name == resources.DEFAULT_PROFILE.parent.name

    @property
    def uses_gpu(self) -> bool:
        return bool(self.facts.without_gpu) or DRIVER in self.profile.shim.isolation.shared

    @property
    def option(self) -> list[str]:
        return [f"--profile={self.profile_option}"] if self.profile_option else []

    @cached_property
    def entry(self) -> Entry:
        return self.catalogue.libraries.get(self.profile.name) or Entry(title=self.title)

    @property
    def conda_package(self) -> str | None:
        return self.facts.conda_package or self.entry.conda

    @cached_property
    def wheels(self) -> dict[int, Wheel]:
        """By CUDA major."""
        names = [] if self.entry.headers_with else self.packages.wheels
        majors = {self.catalogue.cuda_of_package(name): name for name in names if name[:1].isalnum()}
        listed = {wheel.cuda: wheel for wheel in self.entry.wheels if wheel.name in names}
        return {cuda: Wheel(cuda=cuda, wheel=name) for cuda, name in majors.items() if cuda} | listed

    def knows(self, file: str) -> bool:
        """Whether a file is this library's, or another's of the catalogue."""
        return bool(self.naming.parse(file) or self.catalogue.is_listed(file))

    def neighbour(self, file: str) -> str | None:
        """Which other library of the catalogue a file is."""
        name = self.catalogue.library_of(file)
        return None if name == self.profile.name else name

    def soname_of(self, neighbour: str, cuda: int | None) -> str | None:
        return next(
            (each.soname for each in self.catalogue.libraries[neighbour].wheels if each.cuda == cuda), None
        )

    def parts(self, major: int | None) -> list[str]:
        return self.facts.parts.get(str(major), [])

    def wheel_folder(self, cuda: int) -> str:
        return self.facts.wheel_folder or next(iter(self.wheels[cuda].folders), "")

    def companions(self, cuda: int) -> dict[str, Wheel]:
        """By title."""
        entries = (self.catalogue.libraries[name] for name in self.entry.opens)
        found = {entry.title: each for entry in entries for each in entry.wheels if each.cuda == cuda}
        own = self.facts.companions if self.platform is LINUX else []
        for each in (each for each in own if each.since_cuda <= cuda):
            wheel, file = (
                text.replace("{cuda}", str(cuda)) for text in (each.wheel, f"{each.folder}/{each.soname}")
            )
            found[each.title] = Wheel.model_construct(cuda=cuda, wheel=wheel, linux=[f"../{file}"])
        return found

    def wheels_for(self, soname: str, cuda: int) -> list[Wheel]:
        """Another library's, the nearest to this CUDA major first."""
        wheels = [*self.companions(cuda).values(), *self.catalogue.wheels]
        found = [each for each in wheels if each.soname == soname] or self._of_its_minor(soname)
        return sorted(found, key=lambda each: abs(each.cuda - cuda))

    def _of_its_minor(self, soname: str) -> list[Wheel]:
        """For a file whose name has the minor too, as that of NVRTC's builtins has."""
        name, cuda = self.platform.read_name(soname), self.catalogue.cuda_of_file(soname)
        digits = "".join(map(str, name.numbers[:2])) if name and cuda else ""
        minor = digits.removeprefix(str(cuda))
        return [
            each.model_copy(update={"wheel": f"{each.name}=={cuda}.{minor}.*"})
            for each in (self.catalogue.wheels if minor else [])
            if each.cuda == cuda and fnmatchcase(soname, each.soname)
        ]

    @cached_property
    def vital_stems(self) -> list[str]:
        return [*map(self.platform.own_stem, self.facts.vital_companions)]

    def needs_engines(self, functions: frozenset[str]) -> bool:
        trait = self.profile.shim.traits.get("needs_engines")
        return any(
            fnmatchcase(name, glob) for glob in (trait.functions if trait else []) for name in functions
        )

    def starts_gpu(self, functions: frozenset[str]) -> bool:
        """Where the profile does not say which function does, any may."""
        if not self.facts.create_function:
            return self.uses_gpu
        return self.facts.create_function in functions or self.needs_engines(functions)

    def lowest_capability(self, release: Release | None, cuda: int | None) -> float:
        reached = (
            float(rule.below)
            for rule in self.facts.dropped_gpus
            if Release.parse(rule.since) <= (release or Release(0, 0, 0)) and rule.since_cuda <= (cuda or 0)
        )
        return max(reached, default=0)

    def unfitness(self, driver: Driver, what: str, release: Release | None, cuda: int | None) -> str | None:
        """Why no GPU here can run such a build."""
        if driver.gpus and (cuda or 0) > (driver.cuda_major or 0):
            return f"{what} is built for CUDA {cuda}, and the driver serves up to {driver.cuda_version}"
        lowest, best = self.lowest_capability(release, cuda), max(driver.capabilities, default=None)
        if best is not None and release and best < lowest:
            return f"{what} needs compute capability {lowest}, and this GPU has {best}"
        return None

    def suits(self, release: Release, cuda: int | None, capabilities: list[float]) -> bool:
        """Whether it is one to propose for these GPUs."""
        return all(each >= self.lowest_capability(release, cuda) for each in capabilities) and not any(
            release < Release.parse(rule.since) or (cuda or rule.since_cuda) < rule.since_cuda
            for rule in self.facts.new_gpus
            if any(each >= float(rule.capability) for each in capabilities)
        )

    def has_build(self, release: Release, cuda: int) -> bool:
        if not self.facts.builds:
            return self.wheels[cuda].holds(release)
        return any(
            build.cuda == cuda and Release.parse(build.since) <= release < Release.parse(build.until)
            for build in self.facts.builds
        )


def load_library(profile: Profile, option: str | None) -> Library:
    path, source = profile.folder / "doctor.toml", profile.data_file("doctor.toml")
    if not source and not profile.wrap.files.linux:
        raise InputError(
            f"doctor cannot examine {profile.title}: there is no {path}, and no wrap.files.linux"
        )
    facts = read_settings(Facts, source) if source else Facts(format=1)
    has_history = profile.history and (profile.folder / profile.history).exists()
    history = load_history(profile) if has_history else History()
    naming = Naming(profile, history, facts.file_prefix, HOST)
    return Library(profile, option, facts, load_packages(profile), history, naming)


def default_library() -> Library:
    return load_library(load_profile(resources.DEFAULT_PROFILE), None)
