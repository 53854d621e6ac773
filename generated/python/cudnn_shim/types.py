"""Names for annotations: what the checked functions accept."""

from collections.abc import Mapping
from typing import Any, Protocol, TypeAlias

__all__ = ["CudaHandle", "DeviceMemory", "HostMemory", "Struct"]


class _CudaArray(Protocol):
    @property
    def __cuda_array_interface__(self) -> Mapping[str, Any]: ...


class _DLPack(Protocol):
    def __dlpack_device__(self) -> Any: ...


class _Stream(Protocol):
    def __cuda_stream__(self) -> Any: ...


class _TorchStream(Protocol):
    @property
    def cuda_stream(self) -> int: ...


class _CupyHandle(Protocol):
    @property
    def ptr(self) -> int: ...


DeviceMemory: TypeAlias = int | _CudaArray | _DLPack | None
CudaHandle: TypeAlias = int | _Stream | _TorchStream | _CupyHandle | None
HostMemory: TypeAlias = bytearray | memoryview
Struct: TypeAlias = Mapping[str, Any] | Any  # Its fields by name, or a cffi pointer.
