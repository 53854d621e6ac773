# SPDX-License-Identifier: MIT
"""Times work on a stream with the CUDA driver's events, so that no GPU array library is needed."""

import ctypes
import os
from collections.abc import Callable
from functools import cache
from typing import Self


@cache
def _driver() -> ctypes.CDLL:
    return ctypes.CDLL("nvcuda.dll" if os.name == "nt" else "libcuda.so.1")


def _call(function: str, *arguments: object) -> None:
    if status := getattr(_driver(), function)(*arguments):
        name = ctypes.c_char_p()
        _driver().cuGetErrorName(status, ctypes.byref(name))
        raise RuntimeError(f"{function} failed with {(name.value or b'status').decode()} ({status})")


class Stopwatch:
    def __init__(self, stream: int) -> None:
        self._stream = ctypes.c_void_p(stream)
        self._start, self._stop = ctypes.c_void_p(), ctypes.c_void_p()

    def __enter__(self) -> Self:
        for event in (self._start, self._stop):
            _call("cuEventCreate", ctypes.byref(event), 0)
        return self

    def __exit__(self, *exception: object) -> None:
        for event in (self._start, self._stop):
            _driver().cuEventDestroy_v2(event)

    def time(self, queue_work: Callable[[], None]) -> float:
        """In milliseconds."""
        queue_work()  # Keeps the GPU busy while Python queues the run that counts.
        _call("cuEventRecord", self._start, self._stream)
        queue_work()
        _call("cuEventRecord", self._stop, self._stream)
        _call("cuEventSynchronize", self._stop)
        elapsed = ctypes.c_float()
        _call("cuEventElapsedTime", ctypes.byref(elapsed), self._start, self._stop)
        return elapsed.value
