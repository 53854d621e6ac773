"""From C headers to the model: preprocess, cut into statements, parse."""

from pathlib import Path

from stubgen.errors import InputError
from stubgen.frontend.reading import Reading, portable_api, read_header
from stubgen.history.file import check_storable
from stubgen.model import Api
from stubgen.profile import Profile

__all__ = ["Reading", "read_api", "read_header"]


def read_api(header: Path, profile: Profile) -> Api:
    """What this header and the library's other headers that it includes declare."""
    api = portable_api(read_header(header, profile))
    if not api.functions:
        raise InputError(f"{header}: not a {profile.title} header: it declares no functions")
    try:
        check_storable(api)
    except InputError as error:
        raise InputError(f"{header}: {error}") from None
    return api
