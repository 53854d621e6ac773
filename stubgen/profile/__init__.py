"""A profile: what is particular to one library, as data."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, PrivateAttr

from stubgen.errors import InputError
from stubgen.model.release import Release
from stubgen.profile.settings import Identifier, Settings, matching, read_settings
from stubgen.profile.shim import ShimSettings
from stubgen.resources import HEADERS

# These reach generated comments, #include lines and build files, so they are kept plain.
Name = Annotated[str, matching(r"[A-Za-z][A-Za-z0-9_]*", "a name of letters, digits and underscores")]
Title = Annotated[str, matching(r"[\w .+-]*", "a title of letters, digits, spaces and . + -")]
HeaderName = Annotated[
    str, matching(r"(?!/)(?!.*\.\.)[\w+.,@=~ /-]+", "a header's name as #include spells it")
]
Define = Annotated[
    str, matching(r"(?!.*(/\*|\?\?))[A-Za-z_]\w*(=([ -~]*[ -\[\]-~])?)?", "NAME or NAME=value, on one line")
]
_FOLDER = r"(/|[A-Za-z]:/)[^\x00]*|\$\w+(/[^\x00]*)?"
Folder = Annotated[str, matching(_FOLDER, "an absolute folder, or one that starts with $VARIABLE")]
FileName = Annotated[str, matching(r"[^\x00]+", "a file name")]


def _one_or_three(macros: list[str]) -> list[str]:
    if len(macros) not in (1, 3):
        raise ValueError("should name three macros (major, minor, patch) or one that holds them all")
    return macros


class Version(Settings):
    macros: Annotated[list[Identifier], AfterValidator(_one_or_three)]
    # What one major, minor and patch count for, in a single macro and in what the query gives.
    encoding: Annotated[list[Annotated[int, Field(ge=1, le=10**9)]], Field(min_length=3, max_length=3)] = (
        Field(default_factory=lambda: [10000, 100, 1])
    )
    query: Identifier | None = None  # The function that tells a library's release.
    any_major: bool = False

    def release(self, values: Sequence[int]) -> Release:
        """The release of a header in which the macros have these values."""
        if len(values) == 1:
            major, minor, patch = self.encoding
            values = values[0] // major, values[0] % major // minor, values[0] % minor // patch
        return Release.parse(".".join(map(str, values)))

    @property
    def c_expression(self) -> str:
        """The header's release, encoded like `Release.code`."""
        parts = self.macros
        if len(parts) == 1:
            whole, (major, minor, patch) = f"({parts[0]})", self.encoding
            parts = [f"{whole} / {major}", f"{whole} % {major} / {minor}", f"{whole} % {minor} / {patch}"]
        return "({} * 10000 + {} * 100 + {})".format(*parts)


class Parse(Settings):
    defines: list[Define] = Field(default_factory=list)
    stand_ins: str | None = None  # A folder of headers to use in place of the system's.
    include_folders: list[FileName] = Field(default_factory=list)
    own_headers: list[str] = Field(default_factory=list)  # Globs for the library's headers.


class Files(Settings):
    """The library's file names, tried in order. `{major}` stands for the header's major."""

    linux: list[FileName] = Field(default_factory=list)
    windows: list[FileName] = Field(default_factory=list)
    macos: list[FileName] = Field(default_factory=list)


class Wrap(Settings):
    files: Files = Files()
    folders: list[Folder] = Field(default_factory=list)  # Searched after the system's.
    include: list[str] = Field(default_factory=list)  # Globs for functions and data.
    exclude: list[str] = Field(default_factory=list)
    variants: list[list[Define]] = Field(default_factory=list)  # Flags that rename functions only together.


class Step(Settings):
    """One step of the search for the library."""

    at: Annotated[
        str, matching(rf"loaded|system|{_FOLDER}", "loaded, system, an absolute folder or $VARIABLE")
    ]
    origin: Title = ""  # Its name in messages; by default the variable's.
    below: Files | None = (
        None  # The folders to try under it; by default itself and its usual ones for libraries.
    )

    @property
    def start(self) -> tuple[str, str]:
        """The variable, if any, and the rest of the path."""
        head, _, rest = self.at.partition("/")
        return (head[1:], rest) if self.at[0] == "$" else ("", self.at)


class Profile(Settings):
    format: Literal[1]
    name: Name = ""
    title: Title = ""
    header: HeaderName = ""
    history: str | None = None
    version: Version | None = None
    parse: Parse = Parse()
    shim: ShimSettings = ShimSettings()
    wrap: Wrap = Wrap()
    search: list[Step] = Field(default_factory=lambda: [Step(at="system")])
    targets: list[str] = Field(default_factory=lambda: ["c", "python"])

    _folder: Path = PrivateAttr(default=Path())

    @property
    def folder(self) -> Path:
        """What the profile's relative paths start from."""
        return self._folder

    @property
    def include_folders(self) -> list[Path]:
        """Those that exist on this machine."""
        texts = (os.path.expandvars(text) if text[0] == "$" else text for text in self.parse.include_folders)
        return [Path(os.path.abspath(self.folder / text)) for text in texts if (self.folder / text).is_dir()]

    @property
    def defines(self) -> dict[str, str]:
        parts = (define.partition("=") for define in self.parse.defines)
        return {name: value if sign else "1" for name, sign, value in parts}

    @property
    def steps(self) -> list[Step]:
        """The whole search. Each of `wrap.folders` is that folder alone."""
        origins = ("pip" if folder.split("/")[0] == "$SITE" else "profile" for folder in self.wrap.folders)
        more = zip(self.wrap.folders, origins, strict=True)
        return [*self.search, *(Step(at=folder, origin=origin, below=Files()) for folder, origin in more)]

    def with_defines(self, defines: Sequence[str]) -> "Profile":
        parse = self.parse.model_copy(update={"defines": [*self.parse.defines, *defines]})
        return self.model_copy(update={"parse": parse})


def _with_todays_loader(profile: Profile) -> Profile:
    """A copy of a shipped profile from before `search` lists sources that then held these settings too."""
    if (
        not profile.shim.loader
        or "search" in profile.model_fields_set
        or profile.name not in shipped_profiles()
    ):
        return profile
    shipped = read_settings(Profile, HEADERS / profile.name / "profile.toml")
    moved = {"loader", *(shipped.shim.model_fields_set - profile.shim.model_fields_set)}
    shim = profile.shim.model_copy(update={key: getattr(shipped.shim, key) for key in moved})
    return profile.model_copy(update={"shim": shim, "search": shipped.search, "targets": shipped.targets})


def load_profile(path: Path) -> Profile:
    profile = _with_todays_loader(read_settings(Profile, path))
    profile._folder = path.parent
    return profile.model_copy(update={"title": profile.title or profile.name})


def shipped_profiles() -> list[str]:
    return sorted(path.parent.name for path in HEADERS.glob("*/profile.toml"))


def find_profile(text: str) -> Profile:
    """A shipped profile by its name, or any other by its path."""
    if text in shipped_profiles():
        return load_profile(HEADERS / text / "profile.toml")
    if not Path(text).is_file():
        raise InputError(f"no profile {text}: give a TOML file or one of {', '.join(shipped_profiles())}")
    return load_profile(Path(text))
