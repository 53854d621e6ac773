"""The Python binding: a cffi extension over the C loader, its tables, its checked functions and its stubs."""

import hashlib
import logging
from collections.abc import Iterator

from stubgen.history import History
from stubgen.profile import Profile
from stubgen.resources import TEMPLATES
from stubgen.targets import c
from stubgen.targets.jinja import render as render_template
from stubgen.targets.python import checked, layout, native, roles, tables
from stubgen.targets.python.settings import load_settings

_FOLDER = TEMPLATES / "python"
_FIXED_SUFFIXES = {".py", ".pyi", ".typed", ".c", ".h", ".toml", ".in"}
_log = logging.getLogger("stubgen")


def _files(suffixes: set[str]) -> Iterator[str]:
    for path in sorted(_FOLDER.rglob("*")):
        name = path.relative_to(_FOLDER).as_posix()
        if path.suffix in suffixes and not any(part.startswith(".") for part in name.split("/")):
            yield name


def render(history: History, profile: Profile) -> dict[str, str]:
    """The files of a package that pip can install. Functions that the rules do not cover are logged."""
    settings = load_settings(profile)
    extension = native.describe(history, settings)
    kinds = roles.find_kinds(extension.functions, settings)
    functions = [checked.describe(function, kinds, settings) for function in extension.functions]
    for name, reason in extension.left_out.items():
        _log.warning("note: the Python binding leaves out %s: %s", name, reason)
    for function in functions:
        if function.unclear:
            _log.warning(
                "note: no rule in python.toml says what %s does with %s; pass cffi pointers there",
                function.name,
                ", ".join(function.unclear),
            )

    # Tells a stale extension from one built for these files. The loader inside it may differ freely.
    interface = [*extension.declarations, *(function.prototype for function in extension.functions)]
    interface.append((_FOLDER / "native" / "loader.h").read_text(encoding="utf-8"))
    values = {
        "title": profile.title,
        "settings": settings,
        "extension": extension,
        "kinds": list(kinds.values()),
        "functions": functions,
        "tables": tables.describe(history, extension),
        "fingerprint": hashlib.sha256("\n".join(interface).encode()).hexdigest()[:15],
        "wrap": layout.wrap,
        "wrap_c": layout.wrap_c,
    }
    loader = c.shim_files(c.template_values(history, profile))
    return {
        **{name: (_FOLDER / name).read_text(encoding="utf-8") for name in _files(_FIXED_SUFFIXES)},
        **{name.removesuffix(".j2"): render_template(f"python/{name}", **values) for name in _files({".j2"})},
        **{f"native/{name}": text for name, text in sorted(loader.items())},
    }
