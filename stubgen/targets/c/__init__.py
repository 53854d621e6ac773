"""The C target: the shim's two files, and a header for builds without the library's own."""

from typing import Any

from stubgen.errors import InputError
from stubgen.history import History, abi
from stubgen.profile import Profile
from stubgen.targets.c import tables
from stubgen.targets.c.adapters import numbering_name
from stubgen.targets.c.build_files import render_build_files
from stubgen.targets.c.failures import Failures
from stubgen.targets.c.layout import blocks, listed
from stubgen.targets.c.standalone import Standalone
from stubgen.targets.c.wrappers import plan_wrappers
from stubgen.targets.jinja import fixed_text
from stubgen.targets.jinja import render as fill

_BEFORE_TABLES = (
    "portable.h",
    "text.c",
    "platform.h",
    "platform_posix.c",
    "platform_windows.c",
    "report.c",
    "gate.c",
    "history.h",
)
_AFTER_TABLES = ("history.c", "library.h", "adapt.c", "dispatch.c", "elf.c", "system_paths.c")
_MOST_NUMBERINGS = 32  # They are bits of an unsigned int.


def _source(path: str | None) -> str:
    return fixed_text(f"c/{path}") if path else ""


def template_values(history: History, profile: Profile, failures: Failures | None = None) -> dict[str, Any]:
    """What the templates need, whatever the loader."""
    settings = profile.shim
    counting = abi.counting_enumerators(history, settings.sentinels)
    renumbered = abi.renumbered_enums(history, counting)
    if len(renumbered) > _MOST_NUMBERINGS:
        raise InputError(
            f"{len(renumbered)} enums are renumbered; the shim adapts {_MOST_NUMBERINGS} at most"
        )
    wrappers = plan_wrappers(history, profile, renumbered, failures)
    macro = f"{profile.name.upper()}_SHIM"
    firsts = {release.major: release for release in reversed(history.releases)}
    return {
        "profile": profile,
        "prefix": f"{profile.name}Shim",
        "macro": macro,
        "oldest": history.releases[0],
        "newest": history.releases[-1],
        "firsts": sorted(firsts.values()),
        "groups": blocks(history, f"{macro}_HEADER_VERSION", ((each, each.releases) for each in wrappers)),
        "listed": listed,
        "numbering": numbering_name,
        "command": "generate",
        "header_version": profile.version.c_expression if profile.version else "0",
        "wrappers": wrappers,
        "public": _source(settings.public_header),
        "before_tables": [_source(f"runtime/{name}") for name in _BEFORE_TABLES],
        "after_tables": [_source(f"runtime/{name}") for name in _AFTER_TABLES],
        "loader": [_source(path) for path in settings.loader],
        "renumbered": renumbered,
        "functions": tables.function_rows(history, wrappers, settings),
        "forms": tables.form_rows(history),
        "constants": tables.constant_rows(history, renumbered, counting),
    }


def standalone_header(history: History, values: dict[str, Any], prelude: str) -> str:
    header = Standalone(history, values["wrappers"], f"{values['macro']}_TARGET")
    return fill("c/standalone.h.j2", **values, prelude=prelude, header=header)


def shim_files(values: dict[str, Any]) -> dict[str, str]:
    """The two files to drop into a project."""
    return {f"{values['profile'].name}_shim.{kind}": fill(f"c/shim.{kind}.j2", **values) for kind in "hc"}


def render(history: History, profile: Profile) -> dict[str, str]:
    values = template_values(history, profile)
    files = shim_files(values)
    if prelude := _source(profile.shim.standalone_prelude):
        files[f"standalone/{profile.header}"] = standalone_header(history, values, prelude)
    return files | render_build_files(history, profile)
