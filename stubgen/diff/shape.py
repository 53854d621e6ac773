"""A type as a compiled caller sees it: without names, qualifiers or signedness."""

import re
from collections.abc import Hashable

from stubgen.model import Api, Array, Body, CType, Enum, Named, Pointer, Signature

# `long` and `size_t` stay themselves: their width depends on the platform.
_WIDTHS = {"char": "int8_t", "short": "int16_t", "int": "int32_t", "long long": "int64_t"}


def shape(ctype: CType, api: Api, *, behind_pointer: bool = False) -> Hashable:
    """Equal for types that pass and lie in memory alike.

    All structs behind a pointer look alike: a change to one is reported once, under its own name.
    """
    match api.resolve(ctype):
        case Named(name=name) if isinstance(api.types.get(name), Enum):
            return "int32_t"
        case Named(name=name):
            plain = re.sub(r"^((un)?signed |u(?=int\d))", "", name)
            return _WIDTHS.get(plain, plain)
        case Pointer(to=target):
            return "pointer", shape(target, api, behind_pointer=True)
        case Array(of=element, length=length):
            return "array", shape(element, api, behind_pointer=behind_pointer), length
        case Signature(returns=returns, parameters=parameters, variadic=variadic):
            passed = (api.resolve(parameter.type) for parameter in parameters)
            decayed = (Pointer(item.of) if isinstance(item, Array) else item for item in passed)
            shapes = tuple(shape(item, api, behind_pointer=behind_pointer) for item in (returns, *decayed))
            return "function", shapes, variadic
        case Body(keyword=keyword, fields=fields):
            if behind_pointer:
                return keyword
            return keyword, tuple((shape(field.type, api), field.bits) for field in fields)


def _member_names(ctype: CType) -> list[str]:
    if isinstance(ctype, Body):
        return [field.name for field in ctype.fields]
    return [parameter.name for parameter in ctype.parameters] if isinstance(ctype, Signature) else []


def is_compatible(before: CType, old: Api, after: CType, new: Api) -> bool:
    """Members of one type that swap places keep the shape, but not the meaning."""
    names, later_names = _member_names(old.resolve(before)), _member_names(new.resolve(after))
    moved = any(
        name and name != now and name in later_names for name, now in zip(names, later_names, strict=False)
    )
    return not moved and shape(before, old) == shape(after, new)
