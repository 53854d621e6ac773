"""`requires FILE...`: the releases that can run these files, and the names that decide it."""

import argparse
from pathlib import Path

from stubgen.commands.common import chosen_profile, print_json
from stubgen.history.file import load_history
from stubgen.model.release import Release
from stubgen.tools.requires.limits import Reader


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="+",
        type=Path,
        metavar="FILE",
        help="an ELF binary, a static library, or a source file",
    )
    parser.add_argument("--release", metavar="R", help="exit with status 1 unless this release can run them")


def run(arguments: argparse.Namespace) -> int:
    profile = chosen_profile(arguments)
    history = load_history(profile)
    wanted = history.find_running(arguments.release) if arguments.release else None
    reader = Reader(history, profile)
    everything = frozenset(history.releases)

    limits: dict[str, frozenset[Release]] = {}
    users: dict[str, list[str]] = {}
    notes = []
    if wanted and not history.lists(arguments.release):
        notes.append(f"{arguments.release} is not in the history, so {wanted} stands in for it")
    for path in dict.fromkeys(arguments.files):
        usage = reader.read(path)
        notes += [f"{path}: {note}" for note in usage.notes]
        for name, releases in usage.limits.items():
            limits[name] = limits.get(name, everything) & releases
            if releases != everything:
                users.setdefault(name, []).append(str(path))
    if not limits:
        notes.append(f"found no use of {profile.title}; names that are looked up at run time do not show")
    possible = everything.intersection(*limits.values())

    # A limit decides nothing when a tighter one rules out all that it does.
    distinct = set(limits.values()) - {everything}
    tightest = {limit for limit in distinct if not any(other and other < limit for other in distinct)}
    deciding = sorted(name for name in users if limits[name] in tightest)
    blocking = sorted(name for name in users if wanted and wanted not in limits[name])

    if arguments.json:
        report = {
            "releases": [*map(str, sorted(possible))],
            "summary": history.describe(possible),
            "deciding": [
                {"name": name, "releases": history.describe(limits[name]), "files": users[name]}
                for name in deciding
            ],
            "blocking": blocking,
            "names": sorted(limits),
            "notes": notes,
        }
        print_json(report)
    else:
        print(f"Runs on {profile.title}: {history.describe(possible)}")
        for title, names in [("Decided by", deciding), (f"{wanted} is ruled out by", blocking)]:
            if names:
                print(f"{title}:")
            for name in names:
                print(f"  {name}: {history.describe(limits[name])} ({', '.join(users[name])})")
        for note in notes:
            print(f"Note: {note}")
    return 1 if blocking or not possible else 0
