"""What the commands share."""

import argparse
import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from stubgen import output
from stubgen.errors import InputError
from stubgen.history import History
from stubgen.history.file import load_history
from stubgen.model import Api
from stubgen.profile import Profile, find_profile
from stubgen.resources import DEFAULT_PROFILE


def add_profile_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--profile", metavar="TOML", help="another library's profile, with its own history")


def add_json_option(parser: argparse._ActionsContainer) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def chosen_profile(arguments: argparse.Namespace) -> Profile:
    return find_profile(arguments.profile or str(DEFAULT_PROFILE))


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2))


def history_if_any(profile: Profile) -> History:
    return load_history(profile) if profile.history else History()


def api_of(source: str, history: History, profile: Profile) -> Api:
    """A release of the history, or the headers in a folder or an archive."""
    is_number = source == "latest" or source.replace(".", "").isdigit()
    if is_number or (not Path(source).exists() and source[:1].isdigit() and "/" not in source):
        if not profile.history:
            raise InputError(
                f"the profile of {profile.title} has no history; give a folder, header or archive"
            )
        return history.at(history.find(source))
    from stubgen.sources import read_source

    return read_source(source, profile)


@dataclass(frozen=True)
class Delivery:
    """What became of the rendered files."""

    as_json: dict[str, list[str]]
    as_text: str
    exit_status: int


def write_or_check(rendered: Mapping[str, str], folder: Path, check: bool) -> Delivery:
    files = {folder / path: text for path, text in rendered.items()}
    verb, changed = ("stale", output.stale(files)) if check else ("wrote", output.write(files))
    return Delivery(
        {"files": list(map(str, files)), "changed": list(map(str, changed))},
        "\n".join(f"{verb} {path}" for path in changed) or f"{folder} is up to date",
        int(check and bool(changed)),
    )
