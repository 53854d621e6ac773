"""Back ends, and the one loop that renders them. None touches the disk, except to read templates."""

from collections.abc import Callable, Iterable

from stubgen.errors import InputError
from stubgen.plan import Plan
from stubgen.profile.settings import nearest
from stubgen.targets import c, loadsymbol, python
from stubgen.targets.jinja import Files, fill

TARGETS: dict[str, Callable[[Plan], Files]] = {
    "c": c.files,
    "python": python.files,
    "loadsymbol": loadsymbol.files,
}


def render(plan: Plan, names: Iterable[str]) -> tuple[dict[str, dict[str, str]], dict[str, str]]:
    """For each target, the text of its files by their path; and the names that some target leaves out."""
    texts, left_out = {}, dict[str, str]()
    for name in dict.fromkeys(names):
        if name not in TARGETS:
            raise InputError(f"there is no target {name}{nearest(name, TARGETS)}")
        files = TARGETS[name](plan)
        profile, prefix = plan.profile, plan.profile.name
        values = {
            "plan": plan,
            "profile": profile,
            "prefix": f"{prefix}Shim",
            "macro": f"{prefix.upper()}_SHIM",
        }
        texts[name] = {
            path: fill(source, {**values, **files.values}) for path, source in files.templates.items()
        }
        left_out |= files.left_out
    return texts, left_out
