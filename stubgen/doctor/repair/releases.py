"""Which release to propose: one that suits the programs, installed packages' pins, the GPU and the driver."""

import re
from dataclasses import dataclass
from functools import cached_property

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

from stubgen.catalogue import Wheel, admits, catalogue
from stubgen.doctor.findings import Driver
from stubgen.doctor.inventory.frameworks import requirements_on
from stubgen.doctor.library import Library
from stubgen.model.release import Release, release_in
from stubgen.system.environments import Environment
from stubgen.system.packages import Package


@dataclass(frozen=True)
class Offer:
    wheel: str
    specifier: str  # Empty if any release will do.
    cuda: int
    releases: tuple[Release, ...]  # Those that the specifier admits. An installer takes the last.

    @property
    def requirement(self) -> str:
        return self.wheel + self.specifier

    @property
    def release(self) -> Release:
        return max(self.releases, default=Release(0, 0, 0))

    def is_met_by(self, package: Package) -> bool:
        return package.key == self.wheel and (
            release_in(package.version) in self.releases or not self.releases
        )


def _exact(specifier: SpecifierSet) -> str | None:
    return next(
        (each.version for each in specifier if each.operator == "==" and "*" not in each.version), None
    )


class Offers:
    def __init__(self, library: Library, environment: Environment, driver: Driver) -> None:
        self._library, self._environment, self._driver = library, environment, driver

    @cached_property
    def _pins(self) -> list[tuple[Package, Requirement, bool]]:
        return [
            (package, requirement, holds)
            for package in self._environment.packages
            if not package.is_conda and package not in self._environment.hidden
            for requirement, holds in requirements_on(self._library, package)
        ]

    @property
    def pinned_by(self) -> list[str]:
        return sorted(
            {f"{package.name} ({item.name}{item.specifier})" for package, item, holds in self._pins if holds}
        )

    def _condas_cuda(self) -> int | None:
        """All of a conda environment's packages share one."""
        marks = (each for each in self._environment.packages if each.name in ("cuda-version", "cudatoolkit"))
        majors = (re.match(r"[0-9]{1,3}\b", each.version) for each in marks if each.is_conda)
        return next((int(match[0]) for match in majors if match), None)

    def _cudas(self, wanted: int | None) -> list[int]:
        """The programs' own, or conda's; else the newest that the driver serves, and then older ones."""
        offered, served = sorted(self._library.wheels, reverse=True), self._driver.cuda_major
        wanted = wanted or self._condas_cuda()
        if wanted in offered and wanted <= (served or wanted):
            return [wanted]
        older = [cuda for cuda in offered if cuda <= (served or self._library.facts.usual_cuda)]
        return older or ([] if served and self._library.history.releases else offered[-1:])

    def _suited(self, releases: frozenset[Release], cuda: int) -> list[Release]:
        library, capabilities = self._library, self._driver.capabilities
        built = (each for each in sorted(releases) if library.has_build(each, cuda))
        return [each for each in built if library.suits(each, cuda, capabilities)]

    def _range(self, suited: list[Release], cuda: int) -> tuple[str, tuple[Release, ...]]:
        """The newest unbroken run of them."""
        history = self._library.history
        first, last, until = history.spans(suited)[-1]
        oldest = min(each for each in history.releases if self._library.has_build(each, cuda))
        limits = [f">={first}"] * (first != oldest)
        if until and until.major == last.major:
            limits.append(f"<{until}")
        elif until or limits:
            limits.append(f"<{last.major + 1}")
        return ",".join(limits), tuple(each for each in suited if first <= each <= last)

    def unpinned(self, releases: frozenset[Release], cuda: int | None) -> Offer | None:
        """For a copy that lies apart from the environment's wheels."""
        for each in self._cudas(cuda):
            wheel = self._library.wheels[each]
            if not self._library.history.releases:
                return Offer(wheel.name, wheel.wheel.removeprefix(wheel.name), each, ())
            if suited := self._suited(releases, each):
                specifier, admitted = self._range(suited, each)
                return Offer(wheel.name, specifier or wheel.wheel.removeprefix(wheel.name), each, admitted)
        return None

    def wheel(self, releases: frozenset[Release], cuda: int | None) -> Offer | None:
        """The wheels share one folder, so a pin on any decides. One under an extra is only preferred."""
        binding = [pin[1] for pin in self._pins if pin[2]]
        if self._pins and (offer := self._pinned([pin[1] for pin in self._pins], releases, cuda)):
            return offer
        return self._pinned(binding, releases, cuda) if binding else self.unpinned(releases, cuda)

    def _pinned(
        self, pins: list[Requirement], releases: frozenset[Release], wanted: int | None
    ) -> Offer | None:
        name, *others = {pin.name for pin in pins}
        specifier = SpecifierSet(",".join(str(pin.specifier) for pin in pins))
        cuda = next((each.cuda for each in self._library.wheels.values() if each.name == name), None)
        cuda = catalogue().cuda_of_package(name, release_in(_exact(specifier) or "")) or cuda
        if others or cuda is None or cuda not in self._library.wheels:
            return None
        if cuda > (self._driver.cuda_major or cuda) or wanted not in (None, cuda):
            return None
        history, exact = self._library.history, _exact(specifier)
        if exact and (release := release_in(exact)):
            fits = history.nearest(release) in releases or not history.releases
            is_suited = fits and self._library.suits(release, cuda, self._driver.capabilities)
            return Offer(name, f"=={exact}", cuda, (release,)) if is_suited and exact in specifier else None
        if not history.releases:
            return Offer(name, str(specifier), cuda, ())
        if not (suited := [each for each in self._suited(releases, cuda) if admits(specifier, each)]):
            return None
        own, admitted = self._range(suited, cuda)
        return Offer(name, str(specifier & own), cuda, admitted)

    def other(self, wheel: Wheel) -> str:
        """Another library's wheel, with whatever installed packages ask of it."""
        asked = [
            (str(item.specifier), holds)
            for package in self._environment.packages
            for item, holds in package.requirements(wheel.name)
            if item.specifier
        ]
        chosen = [text for text, holds in asked if holds] or [text for text, _ in asked][:1]
        return wheel.name + ",".join(dict.fromkeys(chosen)) if chosen else wheel.wheel
