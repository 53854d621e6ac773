"""What the commands share."""

import argparse
import json
from pathlib import Path

from stubgen.errors import InputError
from stubgen.history import History
from stubgen.history.file import load_history
from stubgen.model import Api
from stubgen.profile import Profile, find_profile
from stubgen.resources import DEFAULT_PROFILE


def chosen_profile(arguments: argparse.Namespace) -> Profile:
    return find_profile(arguments.profile or str(DEFAULT_PROFILE))


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2))


def history_if_any(profile: Profile) -> History:
    return load_history(profile) if profile.history else History()


def api_of(source: str, history: History, profile: Profile) -> Api:
    """A release of the history, one that can be fetched, or the headers in a folder or an archive."""
    is_number = source == "latest" or source.replace(".", "").isdigit()
    if not is_number and (Path(source).exists() or not source[:1].isdigit() or "/" in source):
        return _read(source, profile)
    number = history.dotted(source, profile.version)
    try:
        if not profile.history:
            raise InputError(
                f"the profile of {profile.title} has no history; give a folder, header or archive"
            )
        return history.at(history.find(number))
    except InputError as unlisted:
        from stubgen.sources.packages import load_packages

        if not is_number or not load_packages(profile).wheels:
            raise
        try:
            return _read(source, profile)
        except InputError as error:
            raise InputError(f"{unlisted}. Fetching it failed: {error}") from None


def _read(source: str, profile: Profile) -> Api:
    from stubgen.sources import read_source  # Slow to import.

    return read_source(source, profile)
