"""`explain STATUS`: a status's name, category and likely cause."""

import argparse
import dataclasses
import textwrap
from difflib import get_close_matches

from stubgen.commands.common import chosen_profile, print_json
from stubgen.errors import InputError
from stubgen.history import History
from stubgen.history.file import load_history
from stubgen.model.release import Release
from stubgen.tools.statuses import Meaning, Statuses


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("status", metavar="STATUS", help="a number such as 3008, or a name such as BAD_PARAM")
    parser.add_argument("--release", metavar="R", help="the release that returned it (default: each major)")


def run(arguments: argparse.Namespace) -> int:
    profile = chosen_profile(arguments)
    history = load_history(profile)
    statuses = Statuses(history, profile)
    status = _parse(arguments.status, statuses)
    groups = _release_groups(history, arguments.release)
    meanings = {label: statuses.meaning(status, releases) for label, releases in groups.items()}
    known = {label: meaning for label, meaning in meanings.items() if meaning}
    if not known:
        raise InputError(f"{status} is not a status of {profile.title} {', '.join(groups)}")

    if arguments.json:
        entries = [
            {"release": label, **dataclasses.asdict(item), "releases": [*map(str, sorted(item.releases))]}
            for label, item in known.items()
        ]
        print_json({"status": status, "meanings": entries})
        return 0
    for label, meaning in meanings.items():
        if meaning and meaning.releases != groups[label]:
            label = history.describe(meaning.releases)
        print(f"{profile.title} {label}: {_describe(meaning) if meaning else f'{status} is not a status'}")
    return 0


def _parse(text: str, statuses: Statuses) -> int | str:
    try:
        return int(text, 16 if text.lower().startswith("0x") else 10)
    except ValueError:
        name = statuses.full_name(text)
    if name not in statuses.names:
        nearest = get_close_matches(name, statuses.names, n=1, cutoff=0)[0]
        raise InputError(f"{text!r} is neither a number nor a status; the nearest name is {nearest}")
    return name


def _release_groups(history: History, wanted: str | None) -> dict[str, frozenset[Release]]:
    if wanted is None:
        majors = sorted({release.major for release in history.releases})
        return {f"{major}.x": frozenset(r for r in history.releases if r.major == major) for major in majors}
    release = history.find_running(wanted)
    return {str(release) if history.lists(wanted) else wanted: frozenset([release])}


def _describe(meaning: Meaning) -> str:
    title = f"{meaning.value} is {meaning.name or 'not in the history, but its category is known'}"
    details = [f"Category: {meaning.category}", f"Likely cause: {meaning.cause}"] if meaning.category else []
    details += [f"Also named: {alias}" for alias in meaning.aliases]
    wrapper = textwrap.TextWrapper(100, initial_indent="  ", subsequent_indent="    ", break_on_hyphens=False)
    return "\n".join([title, *map(wrapper.fill, details)])
