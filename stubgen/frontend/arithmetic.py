"""C's constant arithmetic, with a 32-bit int and a 64-bit long."""

import codecs
import math
import operator
import re
import struct
from collections.abc import Callable
from typing import Any, NamedTuple


class Unsupported(Exception):
    """Valid C that the model cannot hold. The message is the reason that users see."""


class Number(NamedTuple):
    value: int | float
    type: str = "int"


NOT_A_NUMBER = "its value is not a number that can be worked out"
SIZES = {
    "_Bool": 1,
    "signed char": 1,
    "float": 4,
    "double": 8,
    **{
        sign + name: size
        for name, size in (("char", 1), ("short", 2), ("int", 4), ("long", 8), ("long long", 8))
        for sign in ("", "unsigned ")
    },
}
# In the order of the usual arithmetic conversions.
SUFFIXES = {
    "int": "",
    "unsigned int": "U",
    "long": "L",
    "unsigned long": "UL",
    "long long": "LL",
    "unsigned long long": "ULL",
    "float": "f",
    "double": "",
}
_RANKS = list(SUFFIXES)
_COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}
_OPERATIONS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda a, b: a / b if isinstance(a, float) else abs(a) // abs(b) * (-1 if a * b < 0 else 1),
    "%": lambda a, b: operator.index(abs(a)) % abs(b) * (-1 if a < 0 else 1),
    "&": operator.and_,
    "|": operator.or_,
    "^": operator.xor,
    "<<": operator.lshift,
    ">>": operator.rshift,
}


def cast(value: int | float, to: str) -> Number:
    """The value converted to a built-in type, then promoted."""
    if to not in SIZES or not math.isfinite(value):
        raise Unsupported(NOT_A_NUMBER)
    if to == "double":
        return Number(float(value), to)
    if to == "float":
        if abs(value) >= 2.0**128 - 2.0**103:
            raise Unsupported(NOT_A_NUMBER)
        return Number(struct.unpack("f", struct.pack("f", value))[0], to)
    if to == "_Bool":
        return Number(int(bool(value)))
    span = 1 << 8 * SIZES[to]
    lowest = 0 if to.startswith("unsigned") else -span // 2
    return Number((int(value) - lowest) % span + lowest, to if to in SUFFIXES else "int")


def fitting(value: int, types: tuple[str, ...] = ("int", "unsigned int", "long", "unsigned long")) -> Number:
    """The value in the first of these types that holds it."""
    for name in types:
        if abs(value) < 1 << 64 and cast(value, name).value == value:
            return Number(value, name)
    raise Unsupported(NOT_A_NUMBER)


def literal(text: str) -> Number:
    if match := re.fullmatch(
        r"(0x[0-9a-f]{1,64}|0b[01]{1,64}|0[0-7]{0,64}|[1-9]\d{0,64})([ul]*)", text.lower()
    ):
        digits, suffix = match.groups()
        types = _RANKS[2 * suffix.count("l") : 6]
        if "u" in suffix:
            types = types[1::2]
        elif digits[0] != "0":
            types = [*types[::2], "unsigned long long"]
        return fitting(int(digits, 8 if digits[0] == "0" and digits.isdigit() else 0), tuple(types))
    if match := re.fullmatch(
        r"((?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|0x[0-9a-f.]+p[-+]?\d{1,3})(f?)", text.lower()
    ):
        value = float.fromhex(match[1]) if "x" in match[1] else float(match[1])
        return cast(value, "float" if match[2] else "double")
    if re.fullmatch(r"""'([ -&(-\[\]-~]|\\([0-7]{1,3}|x[0-9a-fA-F]{2}|[abfnrtv\\'"]))'""", text):
        return cast(ord(codecs.decode(text[1:-1], "unicode_escape")), "char")
    raise Unsupported(NOT_A_NUMBER)


def common_type(left: Number, right: Number) -> str:
    if {left.type, right.type} == {"unsigned long", "long long"}:
        return "unsigned long long"
    return max(left.type, right.type, key=_RANKS.index)


def unary(sign: str, operand: Number) -> Number:
    if sign == "!":
        return Number(int(not operand.value))
    if sign in ("+", "-"):
        return cast(operand.value if sign == "+" else -operand.value, operand.type)
    if sign == "~" and isinstance(operand.value, int):
        return cast(~operand.value, operand.type)
    raise Unsupported(NOT_A_NUMBER)


def binary(sign: str, left: Number, right: Number) -> Number:
    if sign in ("<<", ">>"):
        if not 0 <= right.value < 8 * SIZES[left.type]:
            raise Unsupported(NOT_A_NUMBER)
        result = left.type
    else:
        result = common_type(left, right)
        left, right = cast(left.value, result), cast(right.value, result)
    if sign in _COMPARISONS:
        return Number(int(_COMPARISONS[sign](left.value, right.value)))
    try:
        return cast(_OPERATIONS[sign](left.value, right.value), result)
    except (TypeError, ZeroDivisionError):
        raise Unsupported(NOT_A_NUMBER) from None
