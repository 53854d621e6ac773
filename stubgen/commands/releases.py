"""`releases`: what the history holds."""

import argparse

from stubgen.commands.common import add_json_option, add_profile_option, chosen_profile, print_json
from stubgen.history.file import load_history


def configure(parser: argparse.ArgumentParser) -> None:
    add_profile_option(parser)
    add_json_option(parser)


def run(arguments: argparse.Namespace) -> int:
    releases = [str(release) for release in load_history(chosen_profile(arguments)).releases]
    if arguments.json:
        print_json(releases)
    else:
        print(*releases, sep="\n")
    return 0
