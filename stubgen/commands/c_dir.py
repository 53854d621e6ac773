"""`c-dir`: the folder of the shipped C shim, for builds that get it from pip."""

import argparse

from stubgen import resources
from stubgen.commands.common import print_json


def run(arguments: argparse.Namespace) -> int:
    folder = str(resources.GENERATED / "c")
    if arguments.json:
        print_json({"path": folder})
    else:
        print(folder)
    return 0
