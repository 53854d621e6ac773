"""Runs the command line as a user would."""

import os
import sys
from pathlib import Path

from support.process import attempt

ROOT = Path(__file__).resolve().parents[2]


def run_cli(*words, **options):
    """As `attempt`, with this checkout's generator."""
    path = [options.pop("PYTHONPATH", os.environ.get("PYTHONPATH")), ROOT]
    options["PYTHONPATH"] = os.pathsep.join(str(each) for each in path if each)
    return attempt(sys.executable, "-m", "stubgen", *words, **options)
