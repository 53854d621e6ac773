"""A profile: what is particular to one library, as data."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, PrivateAttr

from stubgen.errors import InputError
from stubgen.release import Release
from stubgen.resources import HEADERS
from stubgen.settings import Identifier, Settings, read_settings
from stubgen.shim_settings import ShimSettings


class Version(Settings):
    macros: Annotated[list[Identifier], Field(min_length=3, max_length=3)]  # Major, minor, patch.

    def release(self, values: Sequence[int]) -> Release:
        """The release of a header in which the macros have these values."""
        return Release.parse(".".join(map(str, values)))


class Parse(Settings):
    defines: list[str] = Field(default_factory=list)
    stand_ins: str | None = None  # A folder of headers to use in place of the system's.
    include_folders: list[str] = Field(default_factory=list)
    own_headers: list[str] = Field(default_factory=list)  # Globs for the library's headers.


class Profile(Settings):
    format: Literal[1]
    name: Identifier
    title: str
    header: str
    history: str | None = None
    version: Version | None = None
    parse: Parse = Parse()
    shim: ShimSettings = ShimSettings()

    _folder: Path = PrivateAttr(default=Path())

    @property
    def folder(self) -> Path:
        """What the profile's relative paths start from."""
        return self._folder

    @property
    def include_folders(self) -> list[Path]:
        return [(self.folder / folder).absolute() for folder in self.parse.include_folders]


def load_profile(path: Path) -> Profile:
    profile = read_settings(Profile, path)
    profile._folder = path.parent
    return profile


def shipped_profiles() -> list[str]:
    return sorted(path.parent.name for path in HEADERS.glob("*/profile.toml"))


def find_profile(text: str) -> Profile:
    """A shipped profile by its name, or any other by its path."""
    if text in shipped_profiles():
        return load_profile(HEADERS / text / "profile.toml")
    if not Path(text).is_file():
        raise InputError(f"no profile {text}: give a TOML file or one of {', '.join(shipped_profiles())}")
    return load_profile(Path(text))
