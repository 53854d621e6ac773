"""Lays code out for people: release conditions and long lists."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from stubgen.history import History, Span
from stubgen.model import CType
from stubgen.model.ctext import declare
from stubgen.model.release import Release

WIDTH = 120
T = TypeVar("T")


@dataclass(frozen=True)
class Block(Generic[T]):
    condition: str  # Empty when it holds in every release.
    items: list[T]


def condition(history: History, releases: Collection[Release], macro: str) -> str:
    """A test of `macro` that holds for these releases, and for unlisted ones that they stand in for."""

    def bounds(span: Span) -> str:
        lower = [] if span.first == history.releases[0] else [f"{macro} >= {span.first.code}"]
        upper = [] if span.until is None else [f"{macro} < {span.until.code}"]
        return " && ".join(lower + upper)

    tests = [bounds(span) for span in history.spans(releases)]
    return " || ".join(f"({test})" if len(tests) > 1 and "&&" in test else test for test in tests)


def blocks(history: History, macro: str, items: Iterable[tuple[T, Collection[Release]]]) -> list[Block[T]]:
    """Gathers the items that hold in the same releases, oldest first."""
    groups: dict[frozenset[Release], list[T]] = {}
    for item, releases in items:
        groups.setdefault(frozenset(releases), []).append(item)
    ordered = sorted(groups, key=lambda releases: (min(releases), -len(releases), sorted(releases)))
    return [Block(condition(history, releases, macro), groups[releases]) for releases in ordered]


def fold(head: str, items: Sequence[str], tail: str = "", indent: int = 0, width: int = WIDTH) -> str:
    """`head`, the items with commas, and `tail`, filling each line. The caller indents the first one."""
    line = head + ", ".join(items) + tail
    if indent + len(line) <= width or not items:
        return line
    lines = [head]
    for piece in [*(f"{item}," for item in items[:-1]), items[-1] + tail]:
        if len(lines) > 1 and len(lines[-1]) + len(piece) < width:
            lines[-1] += f" {piece}"
        else:
            lines.append(" " * (indent + 4) + piece)
    return "\n".join(lines)


def listed(head: str, items: Sequence[str], tail: str = "", indent: int = 0, width: int = WIDTH) -> str:
    return fold(f"{head}(", items, f"){tail}", indent, width)


def prototype(returns: CType, name: str, parameters: Sequence[str], tail: str = "", head: str = "") -> str:
    """The return type of a function that gives a function pointer goes on both sides."""
    before, after = declare(returns, "@").split("@")
    return listed(head + before + name, parameters or ["void"], after + tail)


def macro_call(
    macro: str, first: Sequence[str], lists: Sequence[Sequence[str]], last: Sequence[str] = ()
) -> str:
    """Each of `lists` is one argument, in brackets. If one line will not do, each starts a new one."""
    head, rest = f"{macro}({', '.join(first)}", [*(f"({', '.join(items)})" for items in lists), *last]
    if len(line := f"{', '.join([head, *rest])})") <= WIDTH:
        return line
    if len(line := f"    {', '.join(rest)})") <= WIDTH:
        return f"{head},\n{line}"
    folded = (listed("", items, indent=1, width=WIDTH - 3).replace("(\n     ", "(") for items in lists)
    return ",\n    ".join([head, *folded, *last]) + ")"
