"""Changes, laid out for people."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from stubgen.tools.diff.changes import Change

_FOLDED_FROM = 16  # Longer lists of harmless changes are folded in Markdown.


def _sections(changes: Sequence[Change]) -> Iterator[tuple[str, list[list[Change]]]]:
    for breaks, section in groupby(changes, lambda change: change.breaks_abi):
        groups = [list(group) for _, group in groupby(section, lambda change: (change.action, change.kind))]
        yield f"{'ABI breaks' if breaks else 'Compatible changes'} ({sum(map(len, groups))})", groups


def _heading(group: list[Change]) -> str:
    return f"{len(group)} {group[0].kind}{'s' * (len(group) > 1)} {group[0].action}"


def _summary(change: Change) -> str:
    if change.detail:
        return f"{change.name}: {change.detail}"
    if change.action == "renumbered":
        return f"{change.name}: {change.old} -> {change.new}"
    if change.kind == "constant" and change.action in ("added", "removed"):
        return f"{change.name} = {change.old if change.new is None else change.new}"
    return change.name


def _needs_both(change: Change) -> bool:
    return change.action == "changed" and not change.detail


def as_text(changes: Sequence[Change]) -> str:
    """Without a final newline."""
    lines = []
    for title, groups in _sections(changes):
        lines.append(title)
        for group in groups:
            lines.append(f"  {_heading(group)}")
            for change in group:
                lines.append(f"    {_summary(change)}")
                if _needs_both(change):
                    lines += [f"      was {change.old}", f"      now {change.new}"]
    return "\n".join(lines) or "No changes"


def as_markdown(changes: Sequence[Change]) -> str:
    blocks = []
    for title, groups in _sections(changes):
        blocks.append(f"### {title}")
        for group in groups:
            items = "\n".join(
                f"- `{_summary(change)}`"
                + (f"\n  - was `{change.old}`\n  - now `{change.new}`" if _needs_both(change) else "")
                for change in group
            )
            if len(group) >= _FOLDED_FROM and not group[0].breaks_abi:
                blocks.append(f"<details><summary>{_heading(group)}</summary>\n\n{items}\n\n</details>")
            else:
                blocks.append(f"**{_heading(group)}**\n\n{items}")
    return "\n\n".join(blocks) or "No changes"
