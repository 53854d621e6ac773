"""A made-up library, `toy`, for testing the stages that know nothing of cuDNN."""

from pathlib import Path

from stubgen import resources
from stubgen.frontend import read_api
from stubgen.history import History
from stubgen.history.file import dump_history
from stubgen.profile import load_profile

PROFILE = f"""
format = 1
name = "toy"
title = "Toy"
header = "toy.h"
history = "history.txt"
version.macros = ["TOY_MAJOR", "TOY_MINOR", "TOY_PATCH"]
parse.stand_ins = '{resources.HEADERS / "stand-ins"}'
"""


def toy_profile(folder: Path):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "profile.toml").write_text(PROFILE)
    return load_profile(folder / "profile.toml")


def toy_header(folder: Path, text: str, release: str = "1.0.0") -> Path:
    """`text` starts on line 1."""
    folder.mkdir(parents=True, exist_ok=True)
    numbers = zip(("MAJOR", "MINOR", "PATCH"), release.split("."), strict=True)
    tail = "".join(f"#define TOY_{part} {number}\n" for part, number in numbers)
    (folder / "toy.h").write_text(f"{text}\n{tail}int toy_version(void);\n")
    return folder / "toy.h"


def toy_api(folder: Path, text: str, release: str = "1.0.0"):
    return read_api(toy_header(folder, text, release), toy_profile(folder))


def write_toy_history(folder: Path, text: str) -> Path:
    """Returns the path of the profile."""
    (folder / "history.txt").write_text(dump_history(History().merge(toy_api(folder, text))))
    return folder / "profile.toml"
