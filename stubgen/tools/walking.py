"""Lists the files under a folder that may be a user's own."""

import os
from collections.abc import Callable, Iterator

_OTHER_ENVIRONMENTS = ("site-packages", "dist-packages")


def files_under(root: str, seen: set[str], on_error: Callable[[OSError], None]) -> Iterator[str]:
    """Regular files, in a fixed order. Hidden folders and other environments inside it are left out.

    `seen` collects the real paths of folders, so that none is listed twice. Links to folders are followed
    at the top alone, where installers put them.
    """
    if os.path.isfile(root):
        yield root
        return
    pending = [(root, os.path.realpath(root))]
    while pending:
        folder, real = pending.pop()
        if real in seen:
            continue
        seen.add(real)
        try:
            with os.scandir(folder) as listing:
                entries = sorted(listing, key=lambda entry: entry.name)
        except OSError as error:
            on_error(error)
            continue
        if folder != root and any(entry.name in ("pyvenv.cfg", "conda-meta") for entry in entries):
            continue
        below = []
        for entry in entries:
            try:
                if entry.is_file():
                    yield entry.path
                elif entry.is_dir(follow_symlinks=folder == root) and not _is_left_out(entry.name):
                    is_link = entry.is_symlink()
                    below.append(
                        (entry.path, os.path.realpath(entry) if is_link else os.path.join(real, entry.name))
                    )
            except OSError:  # A loop of links.
                continue
        pending += reversed(below)


def _is_left_out(name: str) -> bool:
    is_hidden = name.startswith(".") and not name.endswith("libs")  # Old wheels keep libraries in .libs.
    return is_hidden or name == "__pycache__" or name in _OTHER_ENVIRONMENTS
