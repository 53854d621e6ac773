"""Two wheels that install one Python package, as onnxruntime and onnxruntime-gpu do. Only one is imported."""

import fnmatch
import os
import re
from collections.abc import Iterator, Sequence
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
    can_be_put_back: bool = True
    hides_its_needs: bool = False  # The files that would show what it loads are not there.


def _precedence(name: str) -> int:
    """Python tries the name with its own tag, then the stable ABI's, and last the plain one."""
    tag = name.rpartition("/")[2].split(".")[1:-1]
    return 0 if not tag else 1 if tag == ["abi3"] else 2


@dataclass
class Builds:
    environment: Environment
    site: str
    file: str  # The part for the GPU. Only the builds for the CPU that are named may have one too.
    for_the_cpu: Sequence[str]
    entry: str | None  # Its module, which may be named like a library.

    def __post_init__(self) -> None:
        self._name = os.path.relpath(self.file, self.site).replace(os.sep, "/")
        self._top = self._name.partition("/")[0]
        self._wheels = [each for each in self.environment.packages if not each.is_conda]

    def _is_for_gpus(self, wheel: Package) -> bool:
        return wheel.key not in self.for_the_cpu and self._name in wheel.files

    @cached_property
    def own(self) -> Package | None:
        return next(
            (each for each in self._wheels if each.root == self.site and self._is_for_gpus(each)), None
        )

    def _path(self, name: str) -> str:
        return os.path.normpath(f"{self.site}/{name}")

    def _files(self, wheel: Package) -> Iterator[str]:
        start = f"{self._top}/"
        return (name for name in wheel.files if name.startswith(start))

    def _modules(self, wheel: Package) -> dict[str, str]:
        files = list(self._files(wheel))
        entries = {name: name for name in fnmatch.filter(files, self.entry or "")}
        return entries | {each[1]: each[0] for each in map(_MODULE.fullmatch, files) if each}

    @property
    def _shares_what_tells_its_needs(self) -> bool:
        return bool(self.for_the_cpu or self.entry)

    def displacement(self) -> Displacement | None:
        if not (own := self.own):
            return None
        rivals = [each for each in self._wheels if self._modules(each) and not self._is_for_gpus(each)]
        beside = [each for each in rivals if each.root == self.site]
        found = (self._replaced(own, each, beside) for each in beside)
        return self._hidden(own, rivals) or self._gutted(own) or next(filter(None, found), None)

    def _hidden(self, own: Package, rivals: list[Package]) -> Displacement | None:
        sites = [os.path.realpath(each) for each in self.environment.sites]
        earlier = sites[: sites.index(os.path.realpath(self.site))]
        for rival in (each for each in rivals if os.path.realpath(each.root) in earlier):
            if matches(rival.root, f"{self._top}/__init__.py*"):
                reason = f"{self._gets(rival)}, in {rival.root}, comes first; uninstall that"
                return Displacement(own, self.file, reason, can_be_put_back=False)
        return None

    def _gets(self, rival: Package) -> str:
        return f"the wheel {rival.name}, another build without CUDA"

    def _gutted(self, own: Package) -> Displacement | None:
        """Only an installer's own folder can have had an uninstall; a bundle keeps its code elsewhere."""
        if self.site != self.environment.own_site or matches(self.site, f"{self._top}/__init__.py*"):
            return None
        gone = [name for name in self._files(own) if not os.path.exists(self._path(name))]
        code = [name for name in gone if name.endswith(".py") and not name.endswith("/__init__.py")]
        if not (code and f"{self._top}/__init__.py" in gone):
            return None
        reason = f"{self._top}/__init__.py and more are gone, as after another build was uninstalled"
        return Displacement(own, self.file, reason, hides_its_needs=self._shares_what_tells_its_needs)

    def _replaced(self, own: Package, rival: Package, rivals: list[Package]) -> Displacement | None:
        def is_its(name: str) -> bool:
            return os.path.isfile(self._path(name)) and not rival.was_overwritten(self._path(name))

        ours = self._modules(own)
        pairs = [
            (ours[key], name) for key, name in self._modules(rival).items() if key in ours and is_its(name)
        ]
        first = [self._path(theirs) for name, theirs in pairs if _precedence(theirs) > _precedence(name)]
        has_taken_the_file = (
            own.was_overwritten(self.file) and self._name in rival.files and is_its(self._name)
        )
        if first or has_taken_the_file or any(own.was_overwritten(self._path(name)) for name, _ in pairs):
            reason = f"{self._gets(rival)}, has taken its place"
            return Displacement(
                own, self.file, reason, rivals, first, hides_its_needs=self._shares_what_tells_its_needs
            )
        return None
