"""Libraries that an install opens only when it needs them, so that their absence shows late."""

import os
import sys
import sysconfig
from pathlib import Path

from elftools.elf.dynamic import DynamicSegment
from elftools.elf.elffile import ELFFile

from stubgen.tools.doctor import fixes
from stubgen.tools.doctor.child import probe
from stubgen.tools.doctor.facts import Library
from stubgen.tools.doctor.findings import Install, Problem


def check_companions(library: Library, install: Install, timeout: float) -> None:
    if sys.platform != "linux" or (install.major or 0) < library.companions_since:
        return
    cuda, consequences = install.cuda_major or 0, library.consequences.get(install.kind, {})
    reached = (item for item in library.companions if item.since_cuda <= cuda and item.title in consequences)
    for title, companion in {item.title: item for item in reached}.items():
        texts = companion.soname, companion.wheel, companion.folder
        soname, wheel, place = (text.replace("{cuda}", str(cuda)) for text in texts)
        on_path = [Path(entry).resolve() for entry in fixes.loader_path()]
        searched = [*_run_paths(install, "rpath"), *on_path, *_run_paths(install, "runpath")]  # As in glibc.
        candidates = [*(str(folder / soname) for folder in searched), soname]
        install.companions[title] = probe(library, timeout, "companion", *candidates).get("path")
        if install.companions[title] is not None:
            continue
        fix = _fix(soname, wheel, place, searched)
        if refusal := next((item for item in install.problems if soname in item.message), None):
            refusal.fix = fix
        else:
            message = f"{title} ({soname}) is not where {library.title} looks, so {consequences[title]}"
            install.problems.append(Problem("warning", message, fix))


def _fix(soname: str, wheel: str, place: str, searched: list[Path]) -> str:
    for folder in (Path(site, place) for site in sys.path if os.path.isabs(site)):
        if (folder / soname).exists() and folder.resolve() not in searched:
            return fixes.prepend_to_loader_path(folder)
    folder, install = Path(sysconfig.get_path("purelib"), place), fixes.pip("install", wheel)
    return install if folder.resolve() in searched else f"{install} && {fixes.prepend_to_loader_path(folder)}"


def _run_paths(install: Install, kind: str) -> list[Path]:
    """The folders that the parts name for their own searches. These files have all loaded, so they parse."""
    folders: dict[Path, None] = {}
    for part in filter(None, (part.path for part in install.parts)):
        with open(part, "rb") as file:
            segments = [s for s in ELFFile(file).iter_segments() if isinstance(s, DynamicSegment)]
            for tag in (tag for segment in segments for tag in segment.iter_tags()):
                for entry in filter(None, getattr(tag, kind, "").split(":")):
                    folders[Path(entry.replace("$ORIGIN", str(Path(part).parent))).resolve()] = None
    return list(folders)
