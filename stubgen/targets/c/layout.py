"""Lays C out for people: release conditions and long lists."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from stubgen.history import History, Span
from stubgen.model.ctext import fold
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


def listed(head: str, items: Sequence[str], tail: str = "", indent: int = 0) -> str:
    """`head(a, b)tail`, which starts at column `indent`, folded to fit the width."""
    return fold(f"{head}(", items, f"){tail}", indent, width=WIDTH)
