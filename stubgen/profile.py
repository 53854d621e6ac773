"""A profile: what is particular to one library, as data."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, PrivateAttr

from stubgen.settings import Identifier, Settings, read_settings
from stubgen.shim_settings import ShimSettings


class Version(Settings):
    macros: Annotated[list[Identifier], Field(min_length=3, max_length=3)]  # Major, minor, patch.


class Parse(Settings):
    defines: list[str] = Field(default_factory=list)
    stand_ins: str | None = None  # A folder of headers to use in place of the system's.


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


def load_profile(path: Path) -> Profile:
    profile = read_settings(Profile, path)
    profile._folder = path.parent
    return profile
