# SPDX-License-Identifier: MIT
"""Finds the address behind other libraries' device arrays and streams."""

from __future__ import annotations

from cudnn_shim._native import ffi, lib

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_VOID_POINTER = ffi.typeof("void *")
_ADDRESS_LIMIT = 1 << 8 * ffi.sizeof(_VOID_POINTER)
_DLPACK_ON_DEVICE = (2, 13)  # kDLCUDA and kDLCUDAManaged.


def number(pointer: Any) -> int:
    return int(ffi.cast("uintptr_t", pointer))


def at_least(pointer: Any, length: int, parameter: str) -> Any:
    """A cffi array knows its length. A bare pointer has to be trusted."""
    if ffi.typeof(pointer).kind == "array" and len(pointer) < length:
        raise ValueError(f"{parameter} has {len(pointer)} items, but cuDNN will use {length}")
    return pointer


def _type_name(value: object) -> str:
    kind = type(value)
    return kind.__name__ if kind.__module__ == "builtins" else f"{kind.__module__}.{kind.__name__}"


def _is_integer(value: object) -> bool:
    """True for NumPy's integers too, but not for one-element arrays, which also have `__index__`."""
    if isinstance(value, int):
        return not isinstance(value, bool)
    return hasattr(value, "__index__") and not hasattr(value, "__len__")


def address(value: Any, parameter: str) -> Any:
    """A pointer from an integer, None or a cffi pointer."""
    if value is None:
        return ffi.NULL
    if isinstance(value, ffi.CData):
        return ffi.cast(_VOID_POINTER, value)
    if not _is_integer(value):
        raise TypeError(f"{parameter} must be an integer address, not {_type_name(value)}")
    if not 0 <= value < _ADDRESS_LIMIT:
        raise ValueError(f"{parameter}: {value} is not an address")
    return ffi.cast(_VOID_POINTER, int(value))


def _from_dlpack(array: Any, parameter: str) -> int | None:
    if array.__dlpack_device__()[0] not in _DLPACK_ON_DEVICE:
        return None
    capsule = array.__dlpack__()  # Left unconsumed, it frees itself; `array` goes on owning the memory.
    found = ffi.new("uintptr_t *")
    if not lib.dlpack_address(id(capsule), found):
        raise TypeError(f"{parameter}: {_type_name(array)}.__dlpack__() gave no DLPack capsule")
    return int(found[0])


def array_address(array: Any, parameter: str) -> int | None:
    """Where an array starts on the device; None for anything that is not a device array."""
    if getattr(array, "requires_grad", False):
        array = array.detach()  # PyTorch shares parameters by neither protocol.
    try:
        return int(array.__cuda_array_interface__["data"][0] or 0)
    except Exception as error:  # Libraries refuse the types that the interface cannot spell in many ways.
        if hasattr(array, "__dlpack_device__"):
            return _from_dlpack(array, parameter)
        if isinstance(error, AttributeError):
            return None
        raise


def device(value: Any, parameter: str) -> Any:
    if type(value) is int and 0 <= value < _ADDRESS_LIMIT:
        return ffi.cast(_VOID_POINTER, value)
    if isinstance(value, ffi.CData):
        if ffi.typeof(value).kind != "pointer" or " owning " in repr(value):
            raise TypeError(f"{parameter} must be device memory, but {value!r} is on the host")
        return address(value, parameter)
    if value is None or _is_integer(value):
        return address(value, parameter)
    found = array_address(value, parameter)
    if found is None:
        on_host = hasattr(value, "__len__") and not isinstance(value, str)
        raise TypeError(
            f"{parameter} must be device memory (an integer address, or an array with "
            f"__cuda_array_interface__ or DLPack), not {_type_name(value)}{' on the host' if on_host else ''}"
        )
    return ffi.cast(_VOID_POINTER, found)


def cuda_handle(value: Any, parameter: str) -> Any:
    """A stream or CUDA graph: an integer, or the object of cuda.core, PyTorch or CuPy."""
    if hasattr(value, "__cuda_stream__"):
        protocol = value.__cuda_stream__
        value = (protocol() if callable(protocol) else protocol)[1]
    elif hasattr(value, "cuda_stream"):
        value = value.cuda_stream
    elif hasattr(value, "ptr"):
        value = value.ptr
    elif not (value is None or isinstance(value, ffi.CData) or _is_integer(value)):
        raise TypeError(f"{parameter} must be a CUDA handle or its integer address, not {_type_name(value)}")
    return address(value, parameter)
