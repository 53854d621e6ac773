"""Why a symbol or a header was not found: the keys of the sentences in loader-causes.toml that say so."""

import re

from stubgen.tools.messages.grammar import Fault
from stubgen.tools.messages.libraries import Library

BUILD_KINDS = ("unresolved", "undeclared", "arguments", "types", "deprecated", "header", "unlinked")
_OF_THE_CXX_RUNTIME = re.compile("_Z(N|NK)?St|_ZTVN10__cxxabi|__cxa_")


def run_time_cause(fault: Fault) -> list[str]:
    """Empty if the line is about no library that is known here."""
    symbol, user, library = fault.symbol, fault.user, fault.library
    remedy = "first_dll" if fault.is_windows else "first"
    importer = user.library if user else None
    if library and fault.kind == "unfetched":
        since = ["holders"] if library.is_dated(symbol) else []
        return ["unfetched_part" if library.has_parts else "unfetched", *since]
    if user and (importer or user.is_gpu_code) and _OF_THE_CXX_RUNTIME.match(symbol):
        return ["old_cxx"]
    is_its_own = library is importer or (not library and importer and importer.name in symbol.lower())
    if user and user.is_part and (is_its_own or (not library and fault.is_windows)):
        return ["mixed", remedy]
    if not library:
        return ["stranger", remedy] if importer else []
    if fault.file and fault.file.is_part and not library.is_dated(symbol):
        return ["mixed", remedy]
    if importer and importer is not library and importer.ships_with(library):
        return ["pair", remedy]
    if library.has_parts and fault.is_windows and not user and symbol not in library.holders:
        return ["mixed", remedy]  # The main file asked a part for a function of their own.
    if fault.stamp:
        return ["stamped", remedy]
    if library.is_driver:
        return _in_driver(symbol, library)
    # NCCL's symbols have no versions. The others' lack one only where the linker never saw the library.
    is_bare = not (fault.version or fault.file or fault.is_windows or importer or library.name == "nccl")
    unlinked = ["or_unlinked"] if is_bare else []
    if library.has_removed(symbol):
        is_rebuilt = library.profile and symbol in library.profile.shim.rebuilt
        return ["lacks", "holders", "built_for_removed", *(["rebuilt"] if is_rebuilt else []), *unlinked]
    if library.always_had(symbol):
        was_loaded = fault.file or fault.is_windows or importer is library
        return ["lacks", "older_than_all", remedy] if was_loaded else ["never_linked"]
    if not library.entry.wheels:
        return ["lacks", "holders"]
    why = ["holders", "older"] if symbol in library.holders else ["other_release"]
    return ["lacks", *why, remedy, *([] if library.entry.in_toolkit else ["overwritten"]), *unlinked]


def _in_driver(symbol: str, driver: Library) -> list[str]:
    """A driver keeps the functions that the headers drop, so only a first release says anything."""
    if driver.history.releases[0] in driver.holders.get(symbol, ()):
        return ["lacks", "false_driver"]
    is_dated = symbol in driver.holders and not driver.has_removed(symbol)
    return ["lacks", *(["holders"] if is_dated else []), "old_driver"]


def build_cause(fault: Fault) -> list[str]:
    """Empty if the line is about no library that is known here."""
    if not (library := fault.library):
        return []
    if fault.kind == "unlinked" and library.is_driver:
        return ["unlinked_driver"]
    prefix = ["prefix"] if library.profile and library.profile.shim.loader else []
    if fault.kind in ("header", "unlinked"):
        return [fault.kind, *prefix]
    return [fault.kind, *_name_in_build(fault, library), *(prefix if library.is_dated(fault.symbol) else [])]


def _name_in_build(fault: Fault, library: Library) -> list[str]:
    symbol = fault.symbol
    if fault.kind == "deprecated":
        return ["holders"]
    if fault.kind == "types":
        return [] if library.always_had(symbol) else ["holders"]
    if fault.kind == "arguments":
        return {0: [], 1: ["same_count"]}.get(len(library.parameter_counts(symbol)), ["counts"])
    if fault.kind == "unresolved" and fault.version and "@@" not in fault.text:  # A library's own import.
        return ["link_indirect", "holders"]
    if fault.kind == "unresolved":
        return ["link_line"] if library.always_had(symbol) else ["holders", "link_mixed"]
    if library.always_had(symbol):
        return ["not_included"]
    if symbol not in library.holders:
        return ["holders", "other_source"]
    return ["holders", "port" if library.has_removed(symbol) else "old_header"]
