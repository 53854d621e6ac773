"""Decides `#if` conditions from a release's macros alone. What those do not settle is unknown (None)."""

import ast
import functools
import operator
import re
from collections.abc import Callable, Mapping

_OPERATORS: dict[type[ast.AST], Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}

# A macro's value in one release; None when only other releases define it.
Macros = Mapping[str, int | None]


def holds(condition: str, macros: Macros) -> bool | None:
    try:
        value = _value(_parse(condition), macros)
    except (ZeroDivisionError, RecursionError):
        return None
    return None if value is None else bool(value)


@functools.cache
def _parse(condition: str) -> ast.expr | None:
    """Respells the condition as Python, where `~` binds as tightly as C's `!`."""
    if "~" in condition or len(condition) > 1000:
        return None
    text = re.sub(r"\bdefined\s+(\w+)", r"defined(\1)", condition)
    text = re.sub(r"\b([0-9]+)[uUlL]+\b", r"\1", text)
    text = re.sub(r"!(?!=)", "~", text).replace("&&", " and ").replace("||", " or ")
    try:
        return ast.parse(text.strip(), mode="eval").body
    except (SyntaxError, ValueError, MemoryError):
        return None


def _value(node: ast.expr | None, macros: Macros) -> int | None:
    match node:
        case ast.Constant(value=int(number)):
            return number
        case ast.Name(id=name) if name in macros:
            return macros[name] or 0
        case ast.Call(func=ast.Name(id="defined"), args=[ast.Name(id=name)]) if name in macros:
            return macros[name] is not None
        case ast.UnaryOp(op=ast.Invert(), operand=operand):
            value = _value(operand, macros)
            return None if value is None else not value
        case ast.BoolOp(op=op, values=operands):
            deciding = isinstance(op, ast.Or)
            values = [_value(operand, macros) for operand in operands]
            if any(value is not None and bool(value) == deciding for value in values):
                return deciding
            return None if None in values else not deciding
        case (
            ast.BinOp(left=left, op=how, right=right) | ast.Compare(left=left, ops=[how], comparators=[right])
        ):
            first, second = _value(left, macros), _value(right, macros)
            if first is not None and second is not None and type(how) in _OPERATORS:
                return _OPERATORS[type(how)](first, second)
    return None
