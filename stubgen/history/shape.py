"""Types as a compiled caller sees them."""

import re
from collections.abc import Collection, Hashable

from stubgen.model import Api, Array, Body, CType, Enum, Named, Pointer, Record, Signature, Typedef

# `long` and `size_t` stay themselves: their width depends on the platform.
_WIDTHS = {"char": "int8_t", "short": "int16_t", "int": "int32_t", "long long": "int64_t"}


def decayed(ctype: CType) -> CType:
    """A parameter's type as the callee sees it."""
    return Pointer(ctype.of) if isinstance(ctype, Array) else ctype


class Layouts:
    """Reduces the types of one release to what a call depends on, through every pointer and with field names.

    An enum is an `int`, and so is each of `as_int`.
    """

    def __init__(self, api: Api, as_int: Collection[str] = ()) -> None:
        self.api = api
        self._as_int = as_int
        self._known: dict[str, Hashable] = {}

    def of(self, ctype: CType) -> Hashable:
        match ctype:
            case Named(name=name):
                if name not in self._known:
                    self._known[name] = name  # Ends the recursion of a struct that points to itself.
                    self._known[name] = self._of_name(name)
                return self._known[name]
            case Pointer():
                return "*", self.of(ctype.to)
            case Array():
                return ctype.length, self.of(ctype.of)
            case Signature():
                parameters = tuple(self.of(decayed(parameter.type)) for parameter in ctype.parameters)
                return self.of(ctype.returns), parameters, ctype.variadic
            case Body():
                return ctype.keyword, tuple(
                    (item.name, self.of(item.type), item.bits) for item in ctype.fields
                )

    def _of_name(self, name: str) -> Hashable:
        match self.api.types.get(name):
            case Typedef(type=meaning) | Record(body=Body() as meaning):
                return self.of(meaning)
            case Enum():
                return "int"
        return "int" if name in self._as_int else name


def shape(ctype: CType, api: Api, *, in_struct: bool = False, shallow: bool = False) -> Hashable:
    """For reports: equal for types that pass and lie in memory alike, whatever their names and signedness.

    Structs that a member points to all look alike, since a change to one has its own entry. So this cannot
    say whether a function is safe to call; `Layouts` does.
    """

    def inner(part: CType, in_struct: bool = in_struct, shallow: bool = shallow) -> Hashable:
        return shape(part, api, in_struct=in_struct, shallow=shallow)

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
            passed = (decayed(api.resolve(parameter.type)) for parameter in parameters)
            return "function", tuple(map(inner, (returns, *passed))), variadic
        case Body(keyword=keyword, fields=fields):
            members = () if shallow else fields
            return keyword, tuple((inner(field.type, in_struct=True), field.bits) for field in members)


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
