"""Puts rendered files on disk, or compares them with what is there."""

import hashlib
import json
import os
from collections.abc import Mapping
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from pathlib import Path

from stubgen import storage

# In each target's folder: for each library, what was written there, with its sha256.
RECORD = ".stubgen.json"


@dataclass(frozen=True)
class Delivery:
    files: list[Path]
    changed: list[Path]  # Written; or when checking, stale.
    removed: list[Path]  # An earlier run's; or when checking, those that would go.


def _encode(text: str | bytes) -> bytes:
    # A text may hold a file name that is not UTF-8.
    return text if isinstance(text, bytes) else text.encode(errors="surrogateescape")


def stale(files: Mapping[Path, str | bytes]) -> list[Path]:
    return [path for path, text in files.items() if not path.is_file() or path.read_bytes() != _encode(text)]


def _drafts(
    files: Mapping[Path, str | bytes], changed: list[Path], is_durable: bool = False
) -> storage.Drafts:
    return storage.Drafts({path: _encode(files[path]) for path in changed}, is_durable)


def write(files: Mapping[Path, str | bytes], is_durable: bool = False) -> list[Path]:
    """Writes the files that differ and returns them. Nothing is replaced until all are safely on disk."""
    changed = stale(files)
    with _drafts(files, changed, is_durable) as drafts:
        drafts.install(changed)
    return changed


def _read_record(folder: Path) -> dict[str, dict[str, str]]:
    """One that is absent, damaged or of a later format tells nothing, so nothing is removed."""
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        record = json.loads((folder / RECORD).read_bytes())
        if record["format"] == 1:
            return {library: dict(files.items()) for library, files in record["libraries"].items()}
    return {}


def _is_untouched(folder: Path, name: str, sha256: str) -> bool:
    """A file that was edited since, or that lies behind a link or outside the folder, is the user's."""
    path = folder.resolve() / name
    with suppress(OSError, ValueError):
        is_inside = path.resolve() == path and path.is_relative_to(folder.resolve()) and path.is_file()
        return is_inside and hashlib.sha256(path.read_bytes()).hexdigest() == sha256
    return False


def written_earlier(folder: Path, library: str) -> set[str]:
    """The files in a target's folder that are still as a run for this library left them."""
    earlier = _read_record(folder).get(library, {})
    return {name for name, sha256 in earlier.items() if _is_untouched(folder, name, sha256)}


def other_libraries(root: Path, library: str) -> set[str]:
    """Those whose generated files the targets' folders hold."""
    return {name for record in root.glob(f"*/{RECORD}") for name in _read_record(record.parent)} - {library}


def deliver(
    targets: Mapping[str, Mapping[str, str | bytes]], root: Path, library: str, check: bool
) -> Delivery:
    """Writes each target's folder, and removes what an earlier run wrote there for this library."""
    with nullcontext() if check else storage.locked(root):
        return _deliver(targets, root, library, check)


def _deliver(
    targets: Mapping[str, Mapping[str, str | bytes]], root: Path, library: str, check: bool
) -> Delivery:
    files: dict[Path, str | bytes] = {}
    records: dict[Path, str | bytes] = {}
    leftovers: list[Path] = []
    for target, texts in targets.items():
        folder = root / target
        record = _read_record(folder)
        earlier = record.pop(library, {})
        wanted = {*texts, *(name for others in record.values() for name in others)}
        leftovers += [
            folder / name
            for name in sorted(earlier.keys() - wanted)
            if _is_untouched(folder, name, earlier[name])
        ]
        files |= {folder / name: text for name, text in texts.items()}
        record[library] = {name: hashlib.sha256(_encode(text)).hexdigest() for name, text in texts.items()}
        records[folder / RECORD] = (
            json.dumps({"format": 1, "libraries": record}, indent=1, sort_keys=True) + "\n"
        )
    if check:
        return Delivery([*files, *records], stale(files), leftovers)
    storage.sweep([*files, *records, *leftovers])
    changed, changed_records = stale(files), stale(records)
    with _drafts(files | records, changed + changed_records) as drafts:
        drafts.install(changed)
        # Where case is ignored, an old name may now be a new file's.
        leftovers = [path for path in leftovers if not any(map(path.samefile, files))]
        for path in leftovers:
            path.unlink()
            with suppress(OSError):
                os.removedirs(path.parent)  # Stops at the first that is not empty, such as the target's.
        drafts.install(changed_records)  # Last, so that a run that is killed forgets no leftover.
    return Delivery([*files, *records], changed, leftovers)
