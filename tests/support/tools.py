"""Programs that some tests need beyond Python, make and a C compiler."""

import shutil

import pytest


def need(program: str) -> str:
    """The program's path."""
    return shutil.which(program) or pytest.skip(f"{program} is not installed")
