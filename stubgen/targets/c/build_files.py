"""Build-system files that go beside the shim."""

from stubgen.history import History
from stubgen.profile import Profile


def render_build_files(history: History, profile: Profile) -> dict[str, str]:
    return {}
