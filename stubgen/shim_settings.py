"""The `[shim]` table of a profile: how the C shim behaves."""

from stubgen.settings import Settings


class ShimSettings(Settings):
    pass
