"""Fills the Jinja templates."""

from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from stubgen.model import ctext
from stubgen.resources import TEMPLATES


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(c_string=ctext.string_literal, declare=ctext.declare, python_literal=repr)
    return environment


def render(template: str, /, **values: object) -> str:
    return _environment().get_template(template).render(values)


def fixed_text(path: str) -> str:
    """A file under templates/ that is copied as it is."""
    return (TEMPLATES / path).read_text(encoding="utf-8")
