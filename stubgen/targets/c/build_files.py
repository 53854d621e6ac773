"""Build-system files that go beside the shim."""

import re
from collections.abc import Sequence

from stubgen.history import History
from stubgen.profile import Profile
from stubgen.targets.jinja import render as fill


def _cmake_text(text: str) -> str:
    """For use inside a quoted argument."""
    return re.sub(r'([\\"$;])', r"\\\1", text)


def _meson_text(text: str) -> str:
    return re.sub(r"([\\'])", r"\\\1", text).replace("\n", "\\n")


def render_build_files(
    history: History,
    profile: Profile,
    *,
    has_standalone: bool | None = None,
    header_folders: Sequence[str] = (),
) -> dict[str, str]:
    """`header_folders`, relative to the shim's own, are used when a build names no include folders."""
    if has_standalone is None:
        has_standalone = profile.shim.standalone_prelude is not None
    name = f"{profile.name}_shim"
    values = {
        "name": name,
        "macro": name.upper(),
        "library": profile.name,
        "cmake_header": _cmake_text(profile.header),
        "meson_header": _meson_text(profile.header),
        # So that a build can ask for a shim that knows a given release.
        "version": history.releases[-1],
        "has_standalone": has_standalone,
        "cmake_folders": list(map(_cmake_text, header_folders)),
        "meson_folders": list(map(_meson_text, header_folders)),
        "limits": ["MIN_VERSION", "MAX_VERSION"] if profile.version else [],
    }
    templates = {
        "CMakeLists.txt": "CMakeLists.txt",
        f"cmake/{name}_add_library.cmake": "add_library.cmake",
        f"cmake/{name}.pc.in": "shim.pc.in",
        "meson.build": "meson.build",
        "meson_options.txt": "meson_options.txt",
        f"{name}.map": "shim.map",
    }
    return {path: fill(f"build_systems/{template}.j2", **values) for path, template in templates.items()}
