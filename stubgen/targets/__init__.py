"""Back ends, and the one loop that renders them. None touches the disk, except to read templates."""

from collections.abc import Callable, Iterable
from pathlib import PurePath

from stubgen.errors import InputError
from stubgen.plan import Plan
from stubgen.profile.settings import nearest
from stubgen.targets import c, drop_in, loadsymbol, python
from stubgen.targets.jinja import Files, fill

TARGETS: dict[str, Callable[[Plan], Files]] = {
    "c": c.files,
    "python": python.files,
    "loadsymbol": loadsymbol.files,
    "drop-in": drop_in.files,
}
_NEEDS = {"drop-in": ["c"]}  # Its sources include that target's.


_COMMENTS = {
    **dict.fromkeys([".c", ".h", ".map"], "/* {} */"),
    ".inc": "// {}",
    **dict.fromkeys([".py", ".pyi", ".toml", ".txt", ".cmake", ".build", ".in", ".bazel"], "# {}"),
}


def _with_licence(path: str, text: str) -> str:
    """So that a file which is copied into another project still says what it may be used under."""
    comment = _COMMENTS.get(PurePath(path).suffix)
    return f"{comment.format('SPDX-License-Identifier: MIT')}\n{text}" if comment else text


def fill_files(plan: Plan, files: Files) -> dict[str, str]:
    name = plan.profile.name
    values = {"plan": plan, "profile": plan.profile, "prefix": f"{name}Shim", "macro": f"{name.upper()}_SHIM"}
    return {
        path: _with_licence(path, fill(source, {**values, **files.values}))
        for path, source in files.templates.items()
    }


def render(plan: Plan, names: Iterable[str]) -> tuple[dict[str, dict[str, str]], dict[str, str]]:
    """For each target, the text of its files by their path; and the names that some target leaves out."""
    texts, left_out = {}, dict[str, str]()
    for name in dict.fromkeys(each for asked in names for each in (*_NEEDS.get(asked, ()), asked)):
        if name not in TARGETS:
            raise InputError(f"there is no target {name}{nearest(name, TARGETS)}")
        files = TARGETS[name](plan)
        texts[name] = fill_files(plan, files)
        left_out |= files.left_out
    return texts, left_out
