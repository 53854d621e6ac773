"""`generate`: renders a profile and its history into the targets' folders."""

import argparse
import sys
from pathlib import Path

from stubgen import pipeline
from stubgen.commands import rendering
from stubgen.commands.common import chosen_profile
from stubgen.targets import TARGETS


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-o", "--output", type=Path, default=Path("generated"), metavar="DIR", help="default: ./generated"
    )
    parser.add_argument("--target", action="append", choices=TARGETS, help="only this target (repeatable)")
    parser.add_argument(
        "--release",
        metavar="R",
        help="the loadsymbol target's release (default: the last --from, else the newest)",
    )
    rendering.configure(parser)


def run(arguments: argparse.Namespace) -> int:
    profile = rendering.with_globs(chosen_profile(arguments), arguments)
    targets = arguments.target or profile.targets
    job = pipeline.Job(
        profile, arguments.output, arguments.sources, targets, arguments.release, check=arguments.check
    )
    outcome = pipeline.deliver(pipeline.make(job), job)
    if arguments.release and "loadsymbol" not in targets:
        print("note: --release is only for loadsymbol; this target covers every release", file=sys.stderr)
    return rendering.report(outcome, arguments)
