"""What the doctor knows about the library: the profile's doctor.toml, and what follows from the profile."""

from typing import Annotated, Literal

from pydantic import Field

from stubgen.errors import InputError
from stubgen.profile import Profile
from stubgen.profile.settings import Identifier, Settings, matching, read_settings
from stubgen.resources import HEADERS
from stubgen.sources.packages import load_packages

# Quoting would not keep pip or apt from taking a leading dash for an option.
Word = Annotated[str, matching(r"\w[ -~]*", "a name that starts with a letter or a digit, on one line")]


class Companion(Settings):
    title: str
    since_cuda: int
    soname: Word
    wheel: Word
    folder: Word


class Facts(Settings):
    format: Literal[1]
    file_prefix: Word
    conda_package: Word
    usual_cuda: int
    without_gpu: str
    cuda_version_function: Identifier
    create_function: Identifier
    handle_type: Identifier
    status_name_function: Identifier
    system_packages: dict[Word, Word] = Field(default_factory=dict)
    companions: list[Companion] = Field(default_factory=list)
    consequences: dict[Literal["full", "jit"], dict[str, str]] = Field(default_factory=dict)
    companions_since: int = 0
    vital_companions: list[Word] = Field(default_factory=list)


class Library(Facts):
    title: str
    module: str  # The binding.
    path_variable: str
    wheels: list[str]
    profile_option: str | None  # As the user gave it, for the commands that we propose.


def load_library(profile: Profile, option: str | None) -> Library:
    path, shipped = profile.folder / "doctor.toml", HEADERS / profile.name / "doctor.toml"
    if not path.exists() and not shipped.exists():
        raise InputError(f"doctor cannot examine {profile.title}: there is no {path}")
    # A user's copy of a shipped profile's folder may be older than its doctor.toml.
    facts = dict(read_settings(Facts, path if path.exists() else shipped))
    facts |= {"module": f"{profile.name}_shim", "path_variable": f"{profile.name.upper()}_SHIM_PATH"}
    return Library(**facts, title=profile.title, wheels=load_packages(profile).wheels, profile_option=option)
