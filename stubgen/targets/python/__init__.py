"""The Python target: one core, under a checked binding if the profile has python.toml, else a raw one."""

from dataclasses import replace

from stubgen.plan import Plan
from stubgen.targets import c
from stubgen.targets.jinja import Files, folder
from stubgen.targets.python import checked_package, raw_package


def files(plan: Plan) -> Files:
    is_checked = (plan.profile.folder / "python.toml").exists()
    own = checked_package.files(plan) if is_checked else raw_package.files(plan)
    shared = folder("python/core", plan.profile.name) | c.shim_templates(plan, "native/")
    return replace(own, templates={**shared, **own.templates})
