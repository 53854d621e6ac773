"""Breaks generated lines where a formatter would."""

import ast
from collections.abc import Sequence

from stubgen.model.ctext import fold

WIDTH = 110


def wrap(head: str, items: Sequence[str], tail: str, indent: int = 0) -> str:
    """`head`, the items with commas, and `tail`, as Python. The caller indents the first line."""
    joined, margin = ", ".join(items), " " * indent
    if indent + len(head + joined + tail) <= WIDTH or not items:
        return head + joined + tail
    if indent + 4 + len(joined) <= WIDTH and len(items) > 1 and not head.endswith(("{", " (")):
        return f"{head}\n{margin}    {joined}\n{margin}{tail}"
    lines = "".join(f"\n{margin}    {_wrap_item(item, indent + 4)}" for item in items)
    return f"{head}{lines}\n{margin}{tail}"


def _wrap_item(item: str, indent: int) -> str:
    """The item and its comma; a call that is too long for a line is broken in turn."""
    call = ast.parse(item, mode="eval").body if indent + len(item) >= WIDTH and item.endswith(")") else None
    if not isinstance(call, ast.Call):
        return f"{item},"
    function, *arguments = (item[node.col_offset : node.end_col_offset] for node in (call.func, *call.args))
    return wrap(f"{function}(", arguments, "),", indent)


def wrap_c(head: str, items: Sequence[str], tail: str, indent: int = 0) -> str:
    """The same for C, which fills each line."""
    return fold(head, items, tail, indent, width=WIDTH)
