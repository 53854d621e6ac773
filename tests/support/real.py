"""Real cuDNN for the tests, fetched once into the user's cache. A failed fetch fails the test.

The folders are shared by every test and every run: copy a file before you change it.
"""

import functools
from collections.abc import Sequence
from pathlib import Path

from stubgen import resources
from stubgen.profile import load_profile

# What the tests load of a release that they need not have whole. A test that needs adv takes 9.29.0.
_USUAL_PARTS = {
    "9.1.0": ["graph", "ops", "cnn", "heuristic", "engines_precompiled", "engines_runtime_compiled"]
}


@functools.cache
def real_headers(release: str) -> Path:
    """The folder that holds this release's cudnn.h."""
    from stubgen.sources.fetch import fetch_headers  # Late: GPU machines may lack what it imports.

    return fetch_headers(release, load_profile(resources.DEFAULT_PROFILE))[0]


def real_library(
    release: str, parts: Sequence[str] | None = None, *, jit: bool = False, platform: str = "linux_x86_64"
) -> Path:
    """A folder with libcudnn.so.N and its parts; with `parts=["graph"]`, only the front and those.

    The other platforms are `linux_aarch64` and `win_amd64`.
    """
    from stubgen.sources.fetch import fetch_libraries

    if parts is None:
        parts = _USUAL_PARTS.get(release)
    major = release.split(".")[0]
    pattern = "cudnn{}64_{}.dll" if platform.startswith("win") else "libcudnn{}.so.{}"
    names = (
        None if parts is None else [pattern.format(part, major) for part in ["", *(f"_{p}" for p in parts)]]
    )
    profile = load_profile(resources.DEFAULT_PROFILE)
    return fetch_libraries(release, profile, names, build="jit" if jit else None, platform=platform)
