"""The raw binding: cffi over the library's own header and the shim."""

from collections import Counter

from stubgen.plan import Plan
from stubgen.targets import c
from stubgen.targets.jinja import Files, folder
from stubgen.targets.python.cdef import write_cdef


def _gated_constants(plan: Plan) -> list[str]:
    """The header's integer constants that some other release lacks."""
    holders = Counter[str]()
    for variant in plan.history.variants:
        if isinstance(plan.header.api.constants.get(variant.declaration.name), int):
            holders[variant.declaration.name] += len(variant.releases)
    return sorted(name for name, count in holders.items() if count < len(plan.history.releases))


def files(plan: Plan) -> Files:
    functions = [plan.header.api.functions[name] for name in plan.selection.functions]
    cdef = write_cdef(plan.header, [*functions, *plan.selection.data])
    templates = folder("python/raw", plan.profile.name)
    if not plan.header.files:
        templates[f"native/{plan.profile.header}"] = "c/standalone.h.j2"
    values = {"cdef": cdef, "gated": _gated_constants(plan), "is_raw": True}
    return Files(templates, c.shim_values(plan) | values, cdef.left_out)
