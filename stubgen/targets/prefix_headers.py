"""One release's headers, laid out as in an install, for builds that read the release out of their text."""

from stubgen.model import Macro
from stubgen.plan import Plan
from stubgen.profile.shim import DropIn
from stubgen.targets import c
from stubgen.targets.jinja import Files


def files(plan: Plan) -> Files:
    profile, api = plan.profile, plan.header.api
    parts = profile.shim.drop_in.get(str(api.release.major), DropIn()).headers
    names = [*(profile.version.macros if profile.version else []), f"{profile.name.upper()}_VERSION"]
    macros = {name: api.constants[name] for name in names if name in api.of_kind(Macro)}
    templates = {
        profile.header: "c/standalone.h.j2",
        f"{profile.name}_version.h": "prefix/version.h.j2",
        **{f"{part}.h": "prefix/part.h.j2" for part in parts},
    }
    return Files(templates, c.shim_values(plan) | {"version_macros": macros})
