"""One release's headers, laid out as in an install, for builds that read the release out of their text."""

import fnmatch
from dataclasses import replace

from stubgen.history import History
from stubgen.model import Macro
from stubgen.model.ctext import macro_literal
from stubgen.model.release import Release
from stubgen.plan import Plan
from stubgen.profile.shim import DropIn
from stubgen.targets import c
from stubgen.targets.c.standalone import Standalone
from stubgen.targets.jinja import Files


def layout(plan: Plan) -> DropIn:
    return plan.profile.shim.drop_in.get(str(plan.request.release.major), DropIn())


def files(plan: Plan) -> Files:
    profile, release, facts = plan.profile, plan.request.release, layout(plan)
    since = {name: Release.parse(text) for name, text in facts.header_since.items()}
    parts = [name for name in facts.headers if since.get(name, release) <= release]
    templates = {
        profile.header: "c/standalone.h.j2",
        f"{profile.name}_version.h": "prefix/version.h.j2",
        **{f"{part}.h": "prefix/part.h.j2" for part in parts},
    }
    api = plan.history.at(release)
    macros = api.of_kind(Macro)
    # The release's numbers come first and together, for those who read them with `grep -A 2`.
    globs = [*(profile.version.macros if profile.version else []), *facts.version_macros]
    literals = {name: macro_literal(macros[name]) for glob in globs for name in fnmatch.filter(macros, glob)}
    # With one release in its history, the standalone header defines each macro once.
    wrappers = [
        replace(each, releases=frozenset([release])) for each in plan.wrappers if release in each.releases
    ]
    alone = Standalone(History().merge(api), wrappers, f"{profile.name.upper()}_SHIM_TARGET")
    values = {"standalone": alone, "version_macros": literals, "oldest": release, "newest": release}
    return Files(templates, c.shim_values(plan) | values | {"firsts": [release]})
