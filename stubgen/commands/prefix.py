"""`prefix`: a folder that builds take for an install, and that gives them the shim."""

import argparse
from pathlib import Path

from stubgen.prefix import write_prefix
from stubgen.profile import load_profile
from stubgen.resources import DEFAULT_PROFILE


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--release", metavar="R", default="latest", help="what the headers declare (default: newest)"
    )
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="DIR")


def run(arguments: argparse.Namespace) -> int:
    print(*write_prefix(load_profile(DEFAULT_PROFILE), arguments.release, arguments.output), sep="\n")
    return 0
