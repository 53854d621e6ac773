"""Two wheels that install one Python package, as onnxruntime and onnxruntime-gpu do. The last one wins."""

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass

from stubgen.system.packages import Package, matches

_MODULE = re.compile(r"(.*/(?!lib)\w+)(\.[\w-]+)?\.(?:so|pyd)")


@dataclass(frozen=True)
class Displacement:
    package: Package
    folder: str
    reason: str
    must_go: Package | None = None  # Its file would still be found first after the package is put back.


def _modules(package: Package, top: str) -> dict[str, str]:
    found = (_MODULE.fullmatch(name) for name in package.files if name.startswith(f"{top}/"))
    return {each[1]: each[0] for each in found if each}


def _precedence(name: str) -> int:
    """Python tries the name with its own tag, then the stable ABI's, and last the plain one."""
    tag = name.rpartition("/")[2].split(".")[1:-1]
    return 0 if not tag else 1 if tag == ["abi3"] else 2


def displacement(package: Package, file: str, others: Iterable[Package]) -> Displacement | None:
    """`file` is its part for the GPU, which another build for the GPU would have replaced too."""
    if package.is_conda or not file.startswith(package.root + os.sep):
        return None
    own = os.path.relpath(file, package.root).replace(os.sep, "/")
    top = own.partition("/")[0]
    folder, modules = os.path.join(package.root, top), _modules(package, top)
    if f"{top}/__init__.py" in package.files and not matches(folder, "__init__.py*"):
        reason = f"{top}/__init__.py is gone, as after another build of it was uninstalled"
        return Displacement(package, folder, reason)
    for rival in (each for each in others if each.root == package.root and own not in each.files):
        for module, theirs in _modules(rival, top).items():
            ours, path = modules.get(module), os.path.normpath(f"{package.root}/{theirs}")
            if not (ours and os.path.isfile(path)) or rival.was_overwritten(path):
                continue
            hides = _precedence(theirs) > _precedence(ours)
            if hides or package.was_overwritten(path):
                reason = f"`import {top}` gets the build of {rival.name}, which is in the same folder"
                return Displacement(package, folder, reason, rival if hides else None)
    return None
