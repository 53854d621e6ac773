"""The packages that are installed, from the records that pip and conda leave."""

import csv
import json
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

_LARGEST_RECORD = 32 << 20


def read_text(path: str, most: int = _LARGEST_RECORD) -> str:
    """Empty for whatever is not a readable file."""
    with suppress(OSError, ValueError):
        if os.path.isfile(path):
            with open(path, "rb") as file:
                return file.read(most).decode("utf-8-sig", errors="surrogateescape")
    return ""


def list_folder(folder: str) -> list[str]:
    try:
        return sorted(os.listdir(folder))
    except (OSError, ValueError):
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

    def _conda_list(self, key: str) -> list[str]:
        with suppress(ValueError, AttributeError, TypeError, RecursionError):
            return [item for item in json.loads(read_text(self.record)).get(key, []) if isinstance(item, str)]
        return []

    @cached_property
    def files(self) -> list[str]:
        if self.is_conda:
            return self._conda_list("files")
        with suppress(csv.Error):
            return [row[0] for row in csv.reader(read_text(f"{self.record}/RECORD").splitlines()) if row]
        return []

    @cached_property
    def _requirement_lines(self) -> list[str]:
        if self.is_conda:
            return ["".join(line.split()[:2]) for line in self._conda_list("depends")]
        head = re.split(r"\r?\n\r?\n", read_text(f"{self.record}/METADATA", 1 << 20))[0]
        return re.findall(r"^Requires-Dist: *(.{1,500}?)\r?$", head, re.M | re.I)

    def requirements(self, name: str = "") -> Iterator[tuple[Requirement, bool]]:
        """Those on a package whose name starts so, each with whether it holds without an extra."""
        for line in self._requirement_lines:
            if canonicalize_name(line).startswith(name):
                with suppress(InvalidRequirement, ValueError, KeyError):
                    requirement = Requirement(line)
                    if not requirement.marker or requirement.marker.evaluate({"extra": ""}):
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
