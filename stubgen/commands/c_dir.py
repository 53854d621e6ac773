"""`c-dir`: the folder of the shipped C shim, for builds that get it from pip."""

import argparse
import json

from stubgen import resources


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(arguments: argparse.Namespace) -> int:
    folder = str(resources.GENERATED / "c")
    print(json.dumps({"path": folder}) if arguments.json else folder)
    return 0
