"""Two wheels that install one Python package, as onnxruntime and onnxruntime-gpu do. Only one is imported."""

import fnmatch
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from stubgen.system.environments import Environment
from stubgen.system.packages import Package, matches

_MODULE = re.compile(r"(.*/(?!lib)\w+)(\.[\w-]+)?\.(?:so|pyd)")


@dataclass(frozen=True)
class Displacement:
    """The build for the GPU is on record, and `import` does not get it."""

    package: Package
    file: str
    reason: str
    rivals: Sequence[Package] = ()
    in_the_way: Sequence[str] = ()  # A rival's files that would still be found first once it is put back.
    must_go: Sequence[Package] = ()  # Rivals whose other files it would load, though they do not fit it.
    can_be_put_back: bool = True
    hides_its_needs: bool = False  # The files that would show what it loads are not there.


def _precedence(name: str) -> int:
    """Python tries the name with its own tag, then the stable ABI's, and last the plain one."""
    tag = name.rpartition("/")[2].split(".")[1:-1]
    return 0 if not tag else 1 if tag == ["abi3"] else 2


def _called(rival: Package) -> str:
    return f"{rival.name} {rival.version}, another build without CUDA"


@dataclass
class Builds:
    environment: Environment
    site: str
    file: str  # The part for the GPU.
    without_cuda: Sequence[str]  # Only these wheels count as rivals: any other may be for the GPU too.
    entry: str | None  # Its module, which may be named like a library.

    def __post_init__(self) -> None:
        self._name = os.path.relpath(self.file, self.site).replace(os.sep, "/")
        self._top = self._name.partition("/")[0]
        self._wheels = [each for each in self.environment.packages if not each.is_conda]
        self._rivals = [each for each in self._wheels if each.key in self.without_cuda]

    @cached_property
    def own(self) -> Package | None:
        here = (each for each in self._wheels if each.root == self.site and each not in self._rivals)
        return next((each for each in here if self._name in each.files), None)

    def _path(self, name: str) -> str:
        return os.path.normpath(f"{self.site}/{name}")

    def _modules(self, wheel: Package) -> dict[str, str]:
        files = [name for name in wheel.files if name.startswith(f"{self._top}/")]
        entries = {name: name for name in fnmatch.filter(files, self.entry or "")}
        return entries | {each[1]: each[0] for each in map(_MODULE.fullmatch, files) if each}

    def displacement(self) -> Displacement | None:
        if not (self.without_cuda and (own := self.own)):
            return None
        found = (self._replaced(own, each) for each in self._rivals if each.root == self.site)
        return self._hidden(own) or self._gutted(own) or next(filter(None, found), None)

    def _hidden(self, own: Package) -> Displacement | None:
        sites = [os.path.realpath(each) for each in self.environment.sites]
        earlier = sites[: sites.index(os.path.realpath(self.site))]
        for rival in (each for each in self._rivals if os.path.realpath(each.root) in earlier):
            if matches(rival.root, f"{self._top}/__init__.py*"):
                reason = f"{_called(rival)}, in {rival.root}, comes first; uninstall that"
                return Displacement(own, self.file, reason, can_be_put_back=False)
        return None

    def _gutted(self, own: Package) -> Displacement | None:
        """Only an installer's own folder can have had an uninstall; a bundle keeps its code elsewhere."""
        is_installers = os.path.realpath(self.site) in map(os.path.realpath, self.environment.true_sites)
        if not is_installers or matches(self.site, f"{self._top}/__init__.py*"):
            return None
        code = (name for name in own.files if name.endswith(".py") and not name.endswith("/__init__.py"))
        if all(os.path.exists(self._path(name)) for name in code):
            return None
        reason = f"{self._top}/__init__.py and more are gone, as after another build was uninstalled"
        return Displacement(own, self.file, reason, hides_its_needs=bool(self.entry))

    def _replaced(self, own: Package, rival: Package) -> Displacement | None:
        def is_its(name: str) -> bool:
            return os.path.isfile(self._path(name)) and not rival.was_overwritten(self._path(name))

        def comes_first(key: str, name: str) -> bool:
            if key in ours:
                return _precedence(name) > _precedence(ours[key])
            return any(key.startswith(f"{each}_") for each in ours)  # As Faiss prefers its forms for AVX.

        ours = self._modules(own)
        theirs = {key: name for key, name in self._modules(rival).items() if is_its(name)}
        first = [self._path(name) for key, name in theirs.items() if comes_first(key, name)]
        shared = [ours[key] for key in ours.keys() & theirs]
        shared += [self._name] if self._name in rival.files and is_its(self._name) else []
        if not (first or any(own.was_overwritten(self._path(name)) for name in shared)):
            return None
        reason = f"{_called(rival)}, has taken the place of its {own.version}"
        hides_its_needs = bool(self.entry) or self._name in rival.files
        # These large frameworks load whatever lies in some of their folders.
        must_go = [rival] if hides_its_needs and rival.version != own.version else []
        return Displacement(
            own, self.file, reason, self._rivals, first, must_go, hides_its_needs=hides_its_needs
        )
