"""From C headers to the model: preprocess, cut into statements, parse."""

import re
from collections.abc import Callable
from pathlib import Path

from stubgen.errors import InputError
from stubgen.frontend.reading import read_header
from stubgen.frontend.variants import with_renamed
from stubgen.history.file import check_storable
from stubgen.model import Api
from stubgen.model.header import Exports, Header
from stubgen.model.release import Release
from stubgen.profile import Profile


def read_api(header: Path, profile: Profile) -> Api:
    """What this header and the library's other headers that it includes declare."""
    api = read_header(header, profile).portable
    if not api.functions:
        raise InputError(f"{header}: not a {profile.title} header: it declares no functions")
    check_storable(api, header)
    return api


def read_for_wrapping(
    path: Path, profile: Profile, find_library: Callable[[Release], Exports | None]
) -> tuple[Header, Exports | None]:
    """The header under each -D flag that renames a function, and the library that goes with it."""
    try:
        header = read_header(path, profile)
    except InputError as error:
        if re.search(r"unknown type name '(FILE|va_list|\w+_t)'", str(error)):
            advice = "if it needs another header first, wrap one of your own that includes both"
        elif re.search(r": '?\w+'?(: No such file| file not found)|name '(class|namespace)'", str(error)):
            advice = "only C headers can be wrapped, and this looks like C++"
        else:
            raise
        raise InputError(f"{error}; {advice}") from None
    library = find_library(header.api.release)
    return with_renamed(header, profile, library), library
