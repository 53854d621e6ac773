"""A plan as files: the C shim, its build files and the raw binding."""

import json
import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from stubgen.model import Array, CType, Function, Pointer
from stubgen.model.ctext import declare
from stubgen.targets import c
from stubgen.targets.c.build_files import render_build_files
from stubgen.targets.jinja import fixed_text
from stubgen.targets.jinja import render as fill
from stubgen.wrap.cdef import write_cdef
from stubgen.wrap.clashes import find_clashes
from stubgen.wrap.plan import Plan


@dataclass(frozen=True)
class Rendered:
    files: dict[str, str]  # By path under the output folder.
    aborting: list[str]  # The functions with no failure value.
    not_in_python: dict[str, str]  # With the type that cffi lacks.


def _pointer_to(ctype: CType) -> str:
    """The type that an accessor gives: an array decays."""
    pointer = declare(Pointer(ctype.of if isinstance(ctype, Array) else ctype))
    return "void *" if "{" in pointer else pointer


def _standalone_prelude(plan: Plan) -> str:
    """The other libraries' headers that the real one includes, and its renaming macros."""
    lines = [f"#include <{name[1:-1]}>" for name in dict.fromkeys(plan.reading.source.foreign_includes)]
    lines += [f"#define {name} {target}" for name, target in sorted(plan.reading.renames.items())]
    return "".join(f"{line}\n" for line in lines)


def _binding(plan: Plan, shim: dict[str, str], includes: list[str]) -> tuple[dict[str, str], dict[str, str]]:
    name = plan.profile.name
    cdef = write_cdef(plan.reading, [*plan.functions, *plan.data])
    values = {"plan": plan, "profile": plan.profile, "prefix": f"{name}Shim", "cdef": cdef}
    build = {"name": name, "include_folders": includes, "defines": plan.defines}
    return {
        **{
            path: fixed_text(f"raw_binding/{path}")
            for path in ("build_extension.py", "setup.py", "MANIFEST.in")
        },
        "pyproject.toml": fill("raw_binding/pyproject.toml.j2", **values),
        "native/build.json": json.dumps(build, indent=2) + "\n",
        "native/cdef.h": fill("raw_binding/cdef.h.j2", **values),
        "native/extension.c": fill("raw_binding/extension.c.j2", **values),
        **{f"native/{path}": text for path, text in shim.items()},
        f"{name}_shim/__init__.py": fixed_text("raw_binding/package/__init__.py"),
        f"{name}_shim/_tables.py": fill("raw_binding/package/_tables.py.j2", **values),
    }, dict(cdef.left_out)


def render(plan: Plan, include_folders: Sequence[Path], output: Path) -> Rendered:
    """The folders that the header needs are recorded relative to the output, so the two can move together."""
    profile, history = plan.profile, plan.history
    loader = ["loader.c", "exports.h", *(["variadic.c"] if plan.forwarded else [])]
    values = c.template_values(history, profile, plan.failures) | {
        "command": "wrap",
        "loader": [fixed_text(f"c/plain/{name}") for name in loader],
        "plan": plan,
        "clashes": find_clashes(plan.reading),
        "pointer_to": _pointer_to,
    }
    shim = {f"{profile.name}_shim.{kind}": fill(f"c/plain/shim.{kind}.j2", **values) for kind in "hc"}
    includes = [Path(os.path.relpath(each, (output / "c").resolve())).as_posix() for each in include_folders]
    has_standalone = len(history.releases) > 1
    files = shim | render_build_files(
        history, profile, has_standalone=has_standalone, header_folders=includes
    )
    if has_standalone:
        files[f"standalone/{profile.header}"] = c.standalone_header(
            history, values, _standalone_prelude(plan)
        )
    binding, left_out = _binding(plan, shim, includes)
    variants = (each[-1].declaration for each in history.of_kind(Function).values())
    return Rendered(
        {f"c/{path}": text for path, text in files.items()}
        | {f"python/{path}": text for path, text in binding.items()},
        [function.name for function in variants if plan.failures.aborts(function)],
        left_out,
    )
