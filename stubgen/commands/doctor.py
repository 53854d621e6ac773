"""`doctor`: every install, which one loads and why, and what is wrong."""

import argparse
import dataclasses

from stubgen.commands.common import chosen_profile, print_json
from stubgen.errors import InputError
from stubgen.tools.doctor.examine import examine
from stubgen.tools.doctor.facts import load_library
from stubgen.tools.doctor.text import as_text


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--timeout",
        type=float,
        default=60,
        metavar="SECONDS",
        help="how long one probe may take (default: 60)",
    )


def run(arguments: argparse.Namespace) -> int:
    if not 0 < arguments.timeout <= 86400:
        raise InputError("--timeout must be more than 0 and at most 86400 seconds")
    library = load_library(chosen_profile(arguments), arguments.profile)
    report = examine(library, arguments.timeout)
    if arguments.json:
        print_json(dataclasses.asdict(report))
    else:
        print(as_text(report, library.title))
    return 0 if report.usable else 1
