# SPDX-License-Identifier: MIT
"""Names for annotations: what the checked functions accept."""

from collections.abc import Iterator, Mapping
from typing import Any, Protocol, TypeAlias, TypeVar

__all__ = ["CudaHandle", "DeviceMemory", "HostArray", "HostMemory", "Struct"]

_Item_co = TypeVar("_Item_co", covariant=True)


class HostArray(Protocol[_Item_co]):
    """A sequence, or a NumPy array, which type checkers do not count as one."""

    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[_Item_co]: ...
    def __getitem__(self, index: int, /) -> Any: ...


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
