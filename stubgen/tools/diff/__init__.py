"""What changed between two releases, and whether a binary built for the first can run on the second."""

from stubgen.tools.diff.changes import Change, compare
from stubgen.tools.diff.report import as_markdown, as_text

__all__ = ["Change", "as_markdown", "as_text", "compare"]
