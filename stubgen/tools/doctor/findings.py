"""What the doctor reports. `--json` prints these as they are."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

Severity = Literal["error", "warning", "note"]


@dataclass
class Problem:
    severity: Severity  # An error makes its install unusable.
    message: str
    fix: str | None = None  # A line for the shell.


@dataclass
class Part:
    name: str
    path: str | None
    version: str | None
    problem: str | None


@dataclass
class Install:
    path: str
    origin: str
    version: str | None
    kind: Literal["full", "jit"]
    parts: list[Part]
    cuda_major: int | None = None
    health: Literal["ok", "warning", "broken"] = "ok"
    chosen: bool = False
    companions: dict[str, str | None] = field(default_factory=dict)  # Paths, by title.
    problems: list[Problem] = field(default_factory=list)

    @property
    def folder(self) -> Path:
        return Path(self.path).parent

    @property
    def major(self) -> int | None:
        return int(self.version.partition(".")[0]) if self.version else None


@dataclass
class Gpu:
    name: str
    capability: str


@dataclass
class Driver:
    cuda_version: str | None  # The newest CUDA that it serves; None without a driver.
    gpus: list[Gpu]

    @property
    def cuda_major(self) -> int | None:
        return int(self.cuda_version.partition(".")[0]) if self.cuda_version else None


@dataclass
class Report:
    usable: bool
    chosen: str | None  # The path of the install that loads.
    reason: str
    installs: list[Install]
    driver: Driver
    problems: list[Problem]  # Those of no one install.
    format: int = 1
