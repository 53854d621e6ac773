"""Puts a fault's cause into words."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Literal

from stubgen.catalogue import catalogue
from stubgen.resources import HEADERS
from stubgen.settings import Settings, read_settings
from stubgen.tools.messages.file_causes import file_cause
from stubgen.tools.messages.grammar import Fault
from stubgen.tools.messages.libraries import File, Library
from stubgen.tools.messages.symbol_causes import BUILD_KINDS, build_cause, run_time_cause


class _Sentences(Settings):
    format: Literal[1]
    says: dict[str, str]


@cache
def _sentences() -> dict[str, str]:
    return read_settings(_Sentences, HEADERS / "loader-causes.toml").says


def filled(text: str, fields: Mapping[str, str]) -> str:
    return re.sub(r"\{(\w+)\}", lambda match: fields.get(match[1], "?"), text)


def cause_of(fault: Fault) -> str:
    """Empty if the line is about no library that is known here."""
    choose = build_cause if fault.kind in BUILD_KINDS else run_time_cause if fault.symbol else file_cause
    if not (keys := choose(fault)):
        return ""
    fields = {"symbol": fault.symbol[:100], "version": fault.version, "header": fault.header}
    fields |= {"stamp": fault.stamp, **file_fields(fault.file or File("the DLL"))}
    if fault.user:
        fields |= {"user": fault.user.name, "whose_user": fault.user.whose}
    # A private symbol's name does not say whose it is, but the file that needs it does.
    library = fault.library or (fault.user.library if fault.user else None)
    if library and choose is not file_cause:
        fields |= symbol_fields(library, fault.symbol)
    return " ".join(filter(None, (filled(_sentences()[key], fields) for key in keys)))


def file_fields(file: File) -> dict[str, str]:
    cudas = sorted(wheel.cuda for wheel in catalogue().wheels)
    wheels = file.wheels or file.wheels_of_major
    return {
        "name": file.name,
        "what": file.whose,
        "library": file.whose.removeprefix("a part of "),
        "wheels": " or ".join(f"{each.name} (CUDA {each.cuda})" for each in wheels),
        "cudas": f"{cudas[0]} to {cudas[-1]}",
    }


def symbol_fields(library: Library, symbol: str) -> dict[str, str]:
    history, holders = library.history, library.holders.get(symbol)
    sentence = "No release in the history has it." if history.releases else ""
    if holders:
        removed = history.spans(holders)[-1].until
        sentence = f"It is in {library.title} {history.describe(holders)}"
        sentence += f"; {removed} no longer has it." if removed else "."
    counts = library.parameter_counts(symbol)
    return {
        "title": library.title,
        "holders": sentence,
        "first": str(history.releases[0]) if history.releases else "",
        "release": f" --release {max(holders)}" if holders and library.has_removed(symbol) else "",
        "counts": ", and ".join(f"{count} in {history.describe(counts[count])}" for count in counts),
    }
