"""Programs that some tests need beyond Python, make and a C compiler."""

import os
import shutil

import pytest


def lacking(reason: str):
    """Skips on a user's machine. CI installs everything, so there it fails."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def need(program: str) -> str:
    """The program's path."""
    return shutil.which(program) or lacking(f"{program} is not installed")
