"""What changed between two releases, and whether a binary built for the first can run on the second."""

from stubgen.diff.changes import Change, compare
from stubgen.diff.report import as_markdown, as_text

__all__ = ["Change", "as_markdown", "as_text", "compare"]
