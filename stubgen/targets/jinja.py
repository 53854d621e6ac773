"""Fills the Jinja templates."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from stubgen.model import ctext
from stubgen.resources import TEMPLATES
from stubgen.targets import layout


@dataclass(frozen=True)
class Files:
    """What a target renders."""

    templates: Mapping[str, str]  # Each path of the output, with its source under templates/.
    # Beside `plan`, `profile`, `prefix` and `macro`.
    values: Mapping[str, object] = field(default_factory=dict)
    left_out: Mapping[str, str] = field(default_factory=dict)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        optimized=False,  # Each template runs once or twice.
    )
    environment.filters.update(
        c_string=ctext.string_literal,
        declare=ctext.declare,
        python_literal=repr,
        cmake_text=lambda text: re.sub(r'([\\"$])', r"\\\1", text),  # Inside a quoted argument.
        meson_text=lambda text: re.sub(r"([\\'])", r"\\\1", text).replace("\n", "\\n"),
    )
    environment.globals.update(
        fold=layout.fold, listed=layout.listed, prototype=layout.prototype, macro_call=layout.macro_call
    )
    return environment


def folder(path: str, name: str) -> dict[str, str]:
    """Every file in a folder of templates. `NAME` in a path stands for the library's name."""
    root = TEMPLATES / path
    found = (file.relative_to(root).as_posix() for file in sorted(root.rglob("*")) if file.is_file())
    return {
        file.removesuffix(".j2").replace("NAME", name): f"{path}/{file}"
        for file in found
        if not re.search(r"(^|/)(\.|__pycache__)|\.jinja$", file)
    }


def fill(source: str, values: Mapping[str, object]) -> str:
    """A file that does not end in .j2 is copied as it is."""
    if source.endswith(".j2"):
        return _environment().get_template(source).render(values)
    return (TEMPLATES / source).read_text(encoding="utf-8")
