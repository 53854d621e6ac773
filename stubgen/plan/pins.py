"""The symbol versions to bind in each of the library's files."""

from collections.abc import Sequence
from dataclasses import dataclass

from stubgen.model.header import Libraries


@dataclass(frozen=True)
class Pins:
    soname: str
    versions: list[str]  # Each once.
    # For each symbol: 0 if the file lacks it, 1 if it has no version, else 2 plus its place in `versions`.
    marks: list[int]


def plan_pins(libraries: Libraries, symbols: Sequence[str]) -> list[Pins]:
    found = {}
    for library in libraries.found.values():
        soname, bound = library.soname or library.path.name, library.versions
        versions = sorted({bound.get(symbol, "") for symbol in symbols} - {""})
        numbers = {version: number for number, version in enumerate(["", *versions], 1)}
        marks = [numbers[bound[symbol]] if symbol in bound else 0 for symbol in symbols]
        found[soname] = Pins(soname, versions, marks)
    return list(found.values())
