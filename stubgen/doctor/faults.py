"""What is found out about one program in one state of the machine."""

import os
from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import Literal

from stubgen.doctor.findings import Verdict
from stubgen.doctor.inventory.copies import Copy
from stubgen.platforms import Platform
from stubgen.system import Failure, Process

# A doubt is what keeps a verdict from being given.
Weight = Literal["error", "doubt", "warning"]
# What a fault may want, besides a library.
EXECUTABLE_STACK, GLOBAL_SYMBOLS = "an executable stack", "the library in the global scope"
OWN_FILES = "its package's own files"


class Harm(IntEnum):
    """How far a program gets with an error."""

    NONE = 0
    REFUSALS = 1  # Some functions answer that they are not supported.
    NO_GPU = 2
    BROKEN_CALLS = 3
    NO_START = 4


@dataclass(frozen=True)
class Fault:
    weight: Weight
    message: str
    wants: tuple[str, ...] = ()  # Names of libraries. Another copy of any one of them may mend it.
    is_absent: bool = False  # No copy was found at all.
    harm: Harm = Harm.BROKEN_CALLS

    @property
    def missing(self) -> str | None:
        return self.wants[0] if self.is_absent else None


def absence(weight: Weight, message: str, *names: str) -> Fault:
    return Fault(weight, message, names, is_absent=True)


@dataclass
class Assessment:
    needs: str = ""
    major: int | None = None
    cuda: int | None = None  # The CUDA major that the program is built for.
    functions: frozenset[str] = frozenset()
    gets: Copy | None = None
    faults: list[Fault] = field(default_factory=list)
    loads: list[str] = field(default_factory=list)  # The paths of all that it links.
    uses_library: bool = False  # And not only its neighbours.
    neighbours: dict[str, str | None] = field(default_factory=dict)  # Paths, by the names that it asks for.
    process: Process | None = None

    @property
    def verdict(self) -> Verdict:
        weights = {fault.weight for fault in self.faults}
        return "fails" if "error" in weights else "unknown" if "doubt" in weights else "runs"

    @property
    def errors(self) -> list[Fault]:
        """The worst first, but for a lost package, without which the rest does not arise."""
        errors = (each for each in self.faults if each.weight == "error")
        return sorted(errors, key=lambda each: (each.wants != (OWN_FILES,), -each.harm))

    @property
    def harm(self) -> Harm:
        return max((fault.harm for fault in self.errors), default=Harm.NONE)

    @property
    def rank(self) -> tuple[int, ...]:
        """Lower is better, and all zeros leaves nothing to mend."""
        counted = [each.weight for each in self.faults if each.weight != "warning" or each.wants]
        return self.harm, counted.count("error"), counted.count("doubt"), counted.count("warning")

    @property
    def files(self) -> set[str]:
        """The real paths of what it would map, but for the driver, whose stub is of no use to it."""
        if not self.process:
            return set()
        driver = self.process.world.platform.driver
        found = (each.found for each in self.process.searches if each.found.image.soname != driver)
        return {self.process.world.disk.real(each.path) for each in found}

    def add(self, weight: Weight, message: str) -> None:
        self.faults.append(Fault(weight, message))


def fault_of(failure: Failure, weight: Weight = "error") -> Fault:
    wanted_by = os.path.basename(failure.wanted_by.path) if failure.wanted_by else ""
    needs = (
        f"{wanted_by} needs {failure.name}"
        if wanted_by and not os.path.dirname(failure.name)
        else f"it loads {failure.name}"
    )
    if failure.path:
        return Fault(weight, f"{needs}, and gets {failure.path}, which {failure.fault}", (failure.name,))
    why = failure.fault or "is not where the system loader looks"
    return absence(weight, f"{needs}, which {why}", failure.name)


def but_the_driver(failures: list[Failure], platform: Platform) -> list[Failure]:
    """What is opened for work on a GPU will have a driver by then."""
    return [each for each in failures if each.name != platform.driver or each.path]


def on_gpu(fault: Fault) -> Fault:
    harm = Harm.NO_GPU if fault.is_absent else fault.harm
    return replace(fault, message=f"for work on a GPU, {fault.message}", harm=harm)


def softened(faults: list[Fault], reason: str) -> list[Fault]:
    """Errors that may not come to pass."""
    return [
        replace(fault, weight="doubt", message=f"{fault.message}; {reason}")
        if fault.weight == "error"
        else fault
        for fault in faults
    ]
