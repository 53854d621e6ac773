"""Puts rendered files on disk, or compares them with what is there."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from stubgen.errors import InputError


def _encode(text: str) -> bytes:
    return text.encode(errors="surrogateescape")  # It may hold a file name that is not UTF-8.


def stale(files: Mapping[Path, str]) -> list[Path]:
    return [path for path, text in files.items() if not path.is_file() or path.read_bytes() != _encode(text)]


def write(files: Mapping[Path, str]) -> list[Path]:
    """Writes the files that differ and returns them. Nothing is replaced until all are safely on disk."""
    changed = stale(files)
    drafts: dict[Path, Path] = {}
    new_folders = {folder for path in changed for folder in path.parents if not os.path.lexists(folder)}
    try:
        for path in changed:
            if path.is_dir():
                raise InputError(f"cannot write {path}: it is a folder")
            path.parent.mkdir(parents=True, exist_ok=True)
            drafts[path] = path.with_name(f".{path.name}.{os.getpid()}.tmp")
            drafts[path].write_bytes(_encode(files[path]))
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)
        for folder in sorted(new_folders, reverse=True):
            with suppress(OSError):  # Only a failure leaves one empty.
                folder.rmdir()
    return changed
