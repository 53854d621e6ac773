"""A type as a compiled caller sees it: without names, qualifiers or signedness."""

import re
from collections.abc import Hashable

from stubgen.model import Api, Array, Body, CType, Enum, Named, Pointer, Signature

# `long` and `size_t` stay themselves: their width depends on the platform.
_WIDTHS = {"char": "int8_t", "short": "int16_t", "int": "int32_t", "long long": "int64_t"}


def shape(
    ctype: CType, api: Api, *, field_names: bool = False, in_struct: bool = False, shallow: bool = False
) -> Hashable:
    """Equal for types that pass and lie in memory alike, and with `field_names` also name their fields alike.

    Structs that a member points to all look alike, which ends cycles; a change to one has its own entry.
    """

    def inner(part: CType, in_struct: bool = in_struct, shallow: bool = shallow) -> Hashable:
        return shape(part, api, field_names=field_names, in_struct=in_struct, shallow=shallow)

    match api.resolve(ctype):
        case Named(name=name) if isinstance(api.types.get(name), Enum):
            return "int32_t"
        case Named(name=name):
            plain = re.sub(r"^((un)?signed |u(?=int\d))", "", name)
            return _WIDTHS.get(plain, plain)
        case Pointer(to=target):
            return "pointer", inner(target, shallow=in_struct)
        case Array(of=element, length=length):
            return "array", inner(element), length
        case Signature(returns=returns, parameters=parameters, variadic=variadic):
            passed = (api.resolve(parameter.type) for parameter in parameters)
            decayed = (Pointer(item.of) if isinstance(item, Array) else item for item in passed)
            return "function", tuple(map(inner, (returns, *decayed))), variadic
        case Body(keyword=keyword, fields=fields):
            members = () if shallow else fields
            return keyword, tuple(
                (field_names and field.name, inner(field.type, in_struct=True), field.bits)
                for field in members
            )


def _member_names(ctype: CType) -> list[str]:
    if isinstance(ctype, Body):
        return [field.name for field in ctype.fields]
    return [parameter.name for parameter in ctype.parameters] if isinstance(ctype, Signature) else []


def members_moved(before: CType, after: CType) -> bool:
    """Members of one type that swap places keep the shape, but not the meaning."""
    names, later_names = _member_names(before), _member_names(after)
    return any(
        name and name != now and name in later_names for name, now in zip(names, later_names, strict=False)
    )


def is_compatible(before: CType, old: Api, after: CType, new: Api) -> bool:
    return not members_moved(old.resolve(before), new.resolve(after)) and shape(before, old) == shape(
        after, new
    )
