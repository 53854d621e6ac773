# SPDX-License-Identifier: MIT
"""Execution plans: running them and timing them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from cudnn_shim._errors import CudnnError
from cudnn_shim._kinds import cudnnHandle_t
from cudnn_shim._library import Library
from cudnn_shim.graph._descriptor import Descriptor, build
from cudnn_shim.types import DeviceMemory

if TYPE_CHECKING:
    from cudnn_shim.graph._engines import EngineConfig

# Mapping is invariant in its keys, so a plain union would refuse a dict of descriptors.
Key = TypeVar("Key", bound=Descriptor | int)


def variant_pack(
    library: Library, memory: Mapping[Key, DeviceMemory], workspace: DeviceMemory = None
) -> Descriptor:
    """Pairs tensors, or their unique ids, with device memory, which the pack keeps alive."""
    return build(
        library,
        "variant_pack",
        unique_ids=[key.get("unique_id") if isinstance(key, Descriptor) else key for key in memory],
        data_pointers=list(memory.values()),
        workspace=workspace,
    )


def _size_in_bytes(memory: object) -> int | None:
    size = getattr(memory, "nbytes", None)
    return 0 if memory is None else size if isinstance(size, int) else None


class Plan(Descriptor):
    """A finalized execution plan. It runs on its handle's stream."""

    __slots__ = ("config", "handle", "workspace_size")

    def __init__(self, handle: cudnnHandle_t, config: EngineConfig, **attributes: object) -> None:
        super().__init__(handle.library, "execution_plan", handle=handle, engine_config=config, **attributes)
        self.handle, self.config = handle, config
        self.workspace_size = int(self.finalize().get("workspace_size"))

    @property
    def name(self) -> str:
        """Its engine and knobs, such as `engine 5 (TILE_SIZE=2)`."""
        knobs = ", ".join(
            f"{getattr(knob, 'name', str(knob)).removeprefix('CUDNN_KNOB_TYPE_')}={value}"
            for knob, value in self.config.knobs.items()
        )
        return f"engine {self.config.engine.index}" + (f" ({knobs})" if knobs else "")

    def pack(self, memory: Mapping[Key, DeviceMemory], workspace: DeviceMemory = None) -> Descriptor:
        """A variant pack for this plan, to execute many times."""
        size = _size_in_bytes(workspace)
        if size is not None and size < self.workspace_size:
            raise ValueError(f"the plan needs {self.workspace_size} bytes of workspace, but got {size}")
        return variant_pack(self.library, memory, workspace)

    def execute(
        self, memory: Mapping[Key, DeviceMemory] | Descriptor, workspace: DeviceMemory = None
    ) -> None:
        """Queues the work, given a variant pack or what goes into one."""
        if isinstance(memory, Descriptor) and workspace is not None:
            raise TypeError("a variant pack already holds its workspace")
        pack = memory if isinstance(memory, Descriptor) else self.pack(memory, workspace)
        self.library.cudnnBackendExecute(self.handle, self, pack)

    def time(
        self, memory: Mapping[Key, DeviceMemory], workspace: DeviceMemory = None, *, runs: int = 5
    ) -> float:
        """The shortest of some runs on the GPU, in milliseconds, after one to warm up. Overwrites outputs."""
        from cudnn_shim.graph._events import Stopwatch

        if runs < 1:
            raise ValueError("runs must be at least 1")
        pack = self.pack(memory, workspace)
        self.execute(pack)
        with Stopwatch(self.library.cudnnGetStream(self.handle)) as stopwatch:
            return min(stopwatch.time(lambda: self.execute(pack)) for _ in range(runs))


class Timing(NamedTuple):
    plan: Plan
    milliseconds: float


def time_plans(
    plans: Iterable[Plan],
    memory: Mapping[Key, DeviceMemory],
    workspace: DeviceMemory = None,
    *,
    runs: int = 5,
) -> list[Timing]:
    """The plans that run, fastest first. If none does, the first failure is raised."""
    timings, failures = [], []
    for plan in plans:
        try:
            timings.append(Timing(plan, plan.time(memory, workspace, runs=runs)))
        except CudnnError as error:
            error.add_note(f"while timing {plan.name}")
            failures.append(error)
    if failures and not timings:
        raise failures[0]
    return sorted(timings, key=lambda timing: timing.milliseconds)
