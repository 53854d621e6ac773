"""The folders that hold an examples/ and a headers/: the checkout, and the copies of earlier releases."""

from support.cli import ROOT

RELEASED = {path.parent.name: path.parent for path in sorted(ROOT.glob("tests/released/*/headers"))}
SNAPSHOTS = {"current": ROOT, **RELEASED}
