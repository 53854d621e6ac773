import shutil

import pytest
from support.process import attempt, succeed
from support.real import real_library
from support.tools import need


@pytest.fixture(scope="session")
def older():
    return real_library("9.1.0", ["graph", "ops"], platform="win_amd64")


@pytest.fixture(scope="session")
def wine(tmp_path_factory):
    """The settings of a Wine of our own, whose server stays up between programs."""
    prefix = tmp_path_factory.mktemp("wine")
    settings = {
        "WINEPREFIX": str(prefix),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
        "LC_ALL": "C.UTF-8",
    }
    # Wine's services would hold a pipe open for as long as they run.
    quiet = {"capture": False, **settings}
    succeed(need("wineserver"), "--persistent=60", **quiet)
    succeed(need("wine"), "wineboot", **quiet)
    yield settings
    attempt("wineserver", "--kill", **quiet)
    attempt("wineserver", "--wait", **quiet)
    shutil.rmtree(prefix)
