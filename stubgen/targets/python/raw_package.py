"""The raw binding: cffi over the library's own header and the shim."""

from stubgen.plan import Plan
from stubgen.targets import c
from stubgen.targets.jinja import Files, folder
from stubgen.targets.python.cdef import left_out_reason, write_cdef


def _gated_constants(plan: Plan) -> list[str]:
    """The header's integer constants that some other release lacks."""
    constants = plan.header.api.constants
    holders = plan.history.holders(
        lambda item: item.name if isinstance(constants.get(item.name), int) else None
    )
    return sorted(name for name, releases in holders.items() if len(releases) < len(plan.history.releases))


def files(plan: Plan) -> Files:
    functions = [plan.header.api.functions[name] for name in plan.selection.functions]
    cdef = write_cdef(plan.header, [*functions, *plan.selection.data])
    templates = folder("python/raw", plan.profile.name)
    if not plan.header.files:
        templates |= c.standalone_templates(plan, "native/")
    data = {item.name: c.pointer_to(item.type) for item in plan.selection.data}
    values = {"data": data, "cdef": cdef, "gated": _gated_constants(plan), "is_raw": True}
    values["left_out"] = {name: left_out_reason(lacking) for name, lacking in cdef.left_out.items()}
    return Files(templates, c.shim_values(plan) | values, cdef.left_out)
