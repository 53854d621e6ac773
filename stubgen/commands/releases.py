"""`releases`: what the history holds."""

import argparse

from stubgen.commands.common import chosen_profile, print_json
from stubgen.history.file import load_history


def run(arguments: argparse.Namespace) -> int:
    releases = [str(release) for release in load_history(chosen_profile(arguments)).releases]
    if arguments.json:
        print_json(releases)
    else:
        print(*releases, sep="\n")
    return 0
