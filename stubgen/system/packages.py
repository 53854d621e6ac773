"""The packages that are installed, from the records that pip and conda leave."""

import ast
import csv
import glob
import json
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import getitem
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name
from packaging.version import InvalidVersion

from stubgen import toml
from stubgen.system.walking import files_under

_LARGEST_RECORD = 32 << 20
_ON_WINDOWS = {"sys_platform": "win32", "platform_system": "Windows", "os_name": "nt"}


def read_text(path: str, most: int = _LARGEST_RECORD) -> str:
    """Empty for whatever is not a readable file."""
    with suppress(OSError, ValueError):
        if os.path.isfile(path):
            with open(path, "rb") as file:
                return file.read(most).decode("utf-8-sig", errors="surrogateescape")
    return ""


def read_table(path: Path, *keys: str) -> Any:
    """Of a TOML file. None if it cannot be had."""
    with suppress(ValueError, LookupError, TypeError):
        return reduce(getitem, keys, toml.loads(read_text(str(path))))
    return None


def list_folder(folder: str) -> list[str]:
    try:
        return sorted(os.listdir(folder))
    except (OSError, ValueError):
        return []


def matches(folder: str, pattern: str) -> list[str]:
    return sorted(glob.glob(os.path.join(glob.escape(folder), pattern.replace("/", os.sep))))


def _paths_in(code: str) -> list[str]:
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
        values = (node.value for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Constant))
        return [
            each for each in values if isinstance(each, str) and re.fullmatch(r"/[^\0\ud800-\udc7f]+", each)
        ]
    return []


@dataclass(eq=False)
class Package:
    name: str
    version: str
    root: str  # What its files are seen from: site-packages, or a conda prefix.
    record: str  # Its .dist-info folder, or its file in conda-meta.

    @property
    def key(self) -> str:
        return canonicalize_name(self.name)

    @property
    def is_conda(self) -> bool:
        return self.record.endswith(".json")

    def meets(self, requirement: Requirement) -> bool:
        """As far as its version goes. One that cannot be read is given the benefit of the doubt."""
        with suppress(InvalidVersion):
            return requirement.specifier.contains(self.version, prereleases=True)
        return True

    def _conda_list(self, key: str) -> list[str]:
        with suppress(ValueError, AttributeError, TypeError, RecursionError):
            return [item for item in json.loads(read_text(self.record)).get(key, []) if isinstance(item, str)]
        return []

    @cached_property
    def files(self) -> list[str]:
        """Relative to the root, or absolute."""
        linked = (path for place in self.linked for path in files_under(place, set(), lambda *_: None))
        return [*self._recorded, *linked]

    @cached_property
    def _origin(self) -> Any:
        """What its installer noted, if it did not come from an index. It may have any shape."""
        with suppress(ValueError, RecursionError):
            return json.loads(read_text(f"{self.record}/direct_url.json", 1 << 16))
        return None

    @cached_property
    def project(self) -> str | None:
        """The real path of an editable install's source folder."""
        with suppress(ValueError, LookupError, TypeError, AttributeError):
            if self._origin["dir_info"]["editable"]:
                path = urlsplit(self._origin["url"]).path
                return os.path.realpath(unquote(path, errors="surrogateescape"))
        return None

    @property
    def archive(self) -> str | None:
        """The address of the file that it was installed from, if that was no index's."""
        with suppress(LookupError, TypeError):
            address = self._origin["url"]
            if "archive_info" in self._origin and re.fullmatch(r"(file|https?)://[!-~]+", address):
                return str(address)
        return None

    def _texts(self, suffix: str) -> Iterator[str]:
        names = (name for name in self._recorded if name.endswith(suffix) and "/" not in name)
        return (read_text(os.path.join(self.root, name), 1 << 20) for name in names)

    @property
    def is_linked_by_code(self) -> bool:
        """An editable install whose .pth file starts an import hook, which is never run here."""
        return bool(self.project) and any(re.search(r"^import\s", text, re.M) for text in self._texts(".pth"))

    @cached_property
    def linked(self) -> list[str]:
        """The places in the project that such a hook names. Each build tool's differs, but quotes them."""
        if not self.is_linked_by_code:
            return []
        project = os.path.join(self.project or "", "")
        paths = (text.removesuffix("/__init__.py") for code in self._texts(".py") for text in _paths_in(code))
        # setuptools names a lone module without its suffix.
        places = (each for path in paths for each in (path, *sorted(glob.glob(f"{glob.escape(path)}.*"))))
        inside = (each for each in places if os.path.join(os.path.realpath(each), "").startswith(project))
        return list(dict.fromkeys(filter(os.path.exists, inside)))

    @cached_property
    def _recorded(self) -> list[str]:
        return self._conda_list("files") if self.is_conda else [row[0] for row in self._rows if row]

    @cached_property
    def _rows(self) -> list[list[str]]:
        with suppress(csv.Error):
            return list(csv.reader(read_text(f"{self.record}/RECORD").splitlines()))
        return []

    def was_overwritten(self, path: str) -> bool:
        """Whether the file has another size than the wheel gave it."""
        name = os.path.relpath(path, self.root).replace(os.sep, "/")
        sizes = [row[2] for row in self._rows if row[:1] == [name] and row[2:] and row[2]]
        return bool(sizes) and os.path.isfile(path) and sizes[0] != str(os.path.getsize(path))

    @cached_property
    def modules(self) -> frozenset[str]:
        """What it gives `import`, at the top."""
        names = (name for name in self.files if name.endswith((".py", ".so", ".pyd")))
        tops = (re.sub(r".*site-packages/", "", name) for name in names)
        return frozenset(filter(str.isidentifier, (re.split("[/.]", name)[0] for name in tops)))

    @cached_property
    def _requirement_lines(self) -> list[str]:
        if self.is_conda:
            return ["".join(line.split()[:2]) for line in self._conda_list("depends")]
        head = re.split(r"\r?\n\r?\n", read_text(f"{self.record}/METADATA", 1 << 20))[0]
        return re.findall(r"^Requires-Dist: *(.{1,500}?)\r?$", head, re.M | re.I)

    @cached_property
    def _markers(self) -> dict[str, str]:
        """A wheel for Windows may be judged elsewhere."""
        is_for_windows = re.search(r"^Tag: \S+-win", read_text(f"{self.record}/WHEEL", 2000), re.M)
        return {"extra": "", **(_ON_WINDOWS if is_for_windows else {})}

    def requirements(self, name: str = "") -> Iterator[tuple[Requirement, bool]]:
        """Those on one package, or on all; each with whether it holds without an extra."""
        for line in self._requirement_lines:
            if canonicalize_name(line).startswith(name):
                with suppress(InvalidRequirement, ValueError, KeyError):
                    requirement = Requirement(line)
                    requirement.name = canonicalize_name(requirement.name)
                    if name not in ("", requirement.name):
                        continue
                    if not requirement.marker or requirement.marker.evaluate(self._markers):
                        yield requirement, True
                    elif "extra" in str(requirement.marker):
                        yield requirement, False


def wheels_in(site: str) -> Iterator[Package]:
    for entry in list_folder(site):
        if match := re.fullmatch(r"(.+)-([^-]+)\.dist-info", entry):
            record = os.path.join(site, entry)
            named = re.search(r"^Name: *(.+?)\r?$", read_text(f"{record}/METADATA", 2000), re.M)
            yield Package(named[1] if named else match[1].replace("_", "-"), match[2], site, record)


def conda_packages_in(prefix: str) -> Iterator[Package]:
    for entry in list_folder(f"{prefix}/conda-meta"):
        if match := re.fullmatch(r"(.+)-([^-]+)-[^-]+\.json", entry):
            yield Package(match[1], match[2], prefix, f"{prefix}/conda-meta/{entry}")
