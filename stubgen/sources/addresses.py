"""Locations as pip's settings give them: URLs and paths, which may hold a secret and may be malformed."""

import os
import re
from pathlib import Path
from urllib.parse import urlsplit

_SCHEME = r"[A-Za-z][A-Za-z0-9+.-]*://"


def shown(location: str) -> str:
    """The only form that may be printed. A password can hold anything, so all before the last @ goes."""
    if os.path.exists(location):
        return location
    location = re.sub(rf"(?s)^({_SCHEME})?.*@", r"\1****@", location)
    return re.sub(r"(?<=/t/)[^/]+|(?<=\?).+", "****", location)  # conda's tokens, and signed URLs.


def split_locations(text: str) -> list[str]:
    """At white space, but not inside a password: its halves could not be told for what they are."""
    locations: list[str] = []
    for word in text.split():
        locations.append(word)
        if "@" in word and not re.match(_SCHEME, word) and not os.path.exists(os.path.expanduser(word)):
            starts = [place for place, each in enumerate(locations[:-1]) if ":" in each]
            urls = [place for place in starts if re.match(_SCHEME, locations[place])]
            if starts:
                start = urls[-1] if urls else starts[0]
                locations[start:] = [" ".join(locations[start:])]
    return locations


def local_path(location: str) -> Path | None:
    """pip takes file: URLs and plain paths wherever it takes a URL."""
    if location.lower().startswith("file:"):
        from urllib.request import url2pathname  # Slow to import.

        try:
            return Path(url2pathname(urlsplit(location).path))
        except ValueError:
            return None
    return None if "://" in location else Path(os.path.expanduser(location))
