"""NVRTC and cuBLASLt. cuDNN opens them only when it needs them, so their absence shows late."""

import os
import sys
from dataclasses import dataclass
from pathlib import Path

from elftools.elf.dynamic import DynamicSegment
from elftools.elf.elffile import ELFFile

from stubgen.tools.doctor import fixes
from stubgen.tools.doctor.child import probe
from stubgen.tools.doctor.findings import Install, Problem


@dataclass(frozen=True)
class _Companion:
    title: str
    soname: str
    requirement: str  # For pip.
    folder: str  # Where its wheel puts it, under nvidia/.
    consequence: str


def _companions(install: Install, cuda: int) -> list[_Companion]:
    def make(title: str, soname: str, package: str, consequence: str) -> _Companion:
        if cuda >= 13:
            return _Companion(title, soname, f"nvidia-{package}=={cuda}.*", f"cu{cuda}", consequence)
        return _Companion(title, soname, f"nvidia-{package}-cu{cuda}", package.replace("-", "_"), consequence)

    nvrtc = "libnvrtc.so.11.2" if cuda == 11 else f"libnvrtc.so.{cuda}"
    if install.kind == "jit":
        return [
            make("NVRTC", nvrtc, "cuda-nvrtc", "this build, which compiles every kernel, can run nothing")
        ]
    return [
        make("NVRTC", nvrtc, "cuda-nvrtc", "fused graphs fail with RUNTIME_PREREQUISITE_MISSING"),
        make(
            "cuBLASLt",
            f"libcublasLt.so.{cuda}",
            "cublas",
            "the shim refuses GPU work, in which cuDNN would abort",
        ),
    ]


def check_companions(install: Install, timeout: float) -> None:
    if sys.platform != "linux" or (install.major or 0) < 8 or (install.cuda_major or 0) < 11:
        return
    on_path = [Path(entry).resolve() for entry in fixes.loader_path()]
    searched = [*_run_paths(install, "rpath"), *on_path, *_run_paths(install, "runpath")]  # glibc's order.
    for companion in _companions(install, install.cuda_major or 0):
        candidates = [*(str(folder / companion.soname) for folder in searched), companion.soname]
        install.companions[companion.title] = probe(timeout, "companion", *candidates).get("path")
        if install.companions[companion.title] is not None:
            continue
        fix = _fix(companion, searched)
        if refusal := next((item for item in install.problems if companion.soname in item.message), None):
            refusal.fix = fix
        else:
            absent = f"{companion.title} ({companion.soname}) is not where cuDNN looks"
            install.problems.append(Problem("warning", f"{absent}, so {companion.consequence}", fix))


def _fix(companion: _Companion, searched: list[Path]) -> str:
    for site in map(Path, filter(os.path.isabs, sys.path)):
        folder = site / "nvidia" / companion.folder / "lib"
        if (folder / companion.soname).exists() and folder.resolve() not in searched:
            return fixes.prepend_to_loader_path(folder)
    folder = fixes.site_packages() / "nvidia" / companion.folder / "lib"
    install = fixes.pip("install", companion.requirement)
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
