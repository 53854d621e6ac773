"""`generate`: renders the history into the targets' folders."""

import argparse
import sys
from pathlib import Path

from stubgen.commands.common import print_json, write_or_check
from stubgen.history import History
from stubgen.history.file import load_history
from stubgen.model.release import Release
from stubgen.profile import Profile, load_profile
from stubgen.resources import DEFAULT_PROFILE
from stubgen.targets import c, loadsymbol, python

TARGETS = ("c", "python", "loadsymbol")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-o", "--output", type=Path, default=Path("generated"), metavar="DIR", help="default: ./generated"
    )
    parser.add_argument(
        "--from",
        dest="sources",
        action="append",
        default=[],
        metavar="SOURCE",
        help="also cover this release: a number, a folder, a header or an archive (repeatable)",
    )
    parser.add_argument("--target", action="append", choices=TARGETS, help="only this target (repeatable)")
    parser.add_argument(
        "--release",
        metavar="R",
        help="the loadsymbol target's release (default: the last --from, else the newest)",
    )
    parser.add_argument("--check", action="store_true", help="write nothing; exit 1 if DIR is out of date")
    parser.add_argument("--json", action="store_true", help="report as JSON")


def _render(target: str, history: History, profile: Profile, release: Release) -> dict[str, str]:
    if target == "loadsymbol":
        return loadsymbol.render(history, profile, release)
    return c.render(history, profile) if target == "c" else python.render(history, profile)


def run(arguments: argparse.Namespace) -> int:
    profile = load_profile(DEFAULT_PROFILE)
    history = load_history(profile)
    release = history.releases[-1]
    for source in arguments.sources:
        from stubgen.sources import read_source  # Slow to import, and most runs have no --from.

        api = read_source(source, profile)
        history, release = history.merge(api), api.release
    if arguments.release:
        release = history.find(arguments.release)
        if "loadsymbol" not in (arguments.target or TARGETS):
            print("note: --release is only for loadsymbol; this target covers every release", file=sys.stderr)
    files = {
        f"{target}/{path}": text
        for target in dict.fromkeys(arguments.target or TARGETS)
        for path, text in _render(target, history, profile, release).items()
    }
    delivery = write_or_check(files, arguments.output, arguments.check)
    if arguments.json:
        print_json(delivery.as_json)
    else:
        print(delivery.as_text)
    return delivery.exit_status
