"""The loadsymbol target: one release's wrappers, for a C++ host file that does the loading itself."""

from dataclasses import replace

from stubgen.errors import InputError
from stubgen.model import Parameter
from stubgen.plan import Plan
from stubgen.plan.wrappers import Wrapper
from stubgen.targets.c.functions import failure_value
from stubgen.targets.jinja import Files

# A parameter may have a name that C allows, but that C++ or the wrapper's own body needs.
_TAKEN_NAMES = frozenset(
    {"FuncPtr", "func_ptr", "class", "delete", "namespace", "new", "operator", "template", "this", "using"}
)


def _for_cxx(wrapper: Wrapper) -> Wrapper:
    if wrapper.signature.variadic:
        raise InputError(f"{wrapper.name} is variadic, which the loadsymbol target cannot forward")
    parameters = tuple(
        Parameter(f"argument{number}", each.type) if each.name in _TAKEN_NAMES else each
        for number, each in enumerate(wrapper.signature.parameters, 1)
    )
    return replace(wrapper, signature=replace(wrapper.signature, parameters=parameters))


def files(plan: Plan) -> Files:
    stubs = [_for_cxx(each) for each in plan.wrappers if plan.request.release in each.releases]
    values = {"release": plan.request.release, "stubs": stubs, "failure_value": failure_value}
    return Files({f"{plan.profile.name}.inc": "loadsymbol/stubs.inc.j2"}, values)
