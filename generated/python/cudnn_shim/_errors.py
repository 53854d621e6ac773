# SPDX-License-Identifier: MIT
"""The exceptions of the package."""

from __future__ import annotations


class LoadError(RuntimeError):
    """No cuDNN could be loaded. The message lists each place tried and why it was passed over."""

    __module__ = "cudnn_shim"


class UnavailableError(AttributeError):
    """The name belongs to cuDNN, but not to the loaded release."""

    __module__ = "cudnn_shim"


class NoLibraryError(LoadError, UnavailableError):
    """For a module-level name when nothing can be loaded, so that `hasattr` answers instead of raising."""


class CudnnError(RuntimeError):
    """A call failed.

    `status` is a member of the library's `cudnnStatus_t`, or a plain number if it has none with that value.
    `detail` is cuDNN's own account, or the loader's if the call never reached cuDNN; it may be empty.
    """

    __module__ = "cudnn_shim"

    def __init__(self, function: str, status: int, status_name: str, detail: str = "") -> None:
        # Each library has its own enum class, which pickle cannot find by name.
        super().__init__(function, int(status), status_name, detail)
        self.function = function
        self.status = status
        self.status_name = status_name
        self.detail = detail

    def __reduce__(self) -> tuple[type[CudnnError], tuple[object, ...]]:
        return type(self), self.args

    def __str__(self) -> str:
        summary = f"{self.function} failed with {self.status_name} ({self.status:d})"
        return f"{summary}: {self.detail}" if self.detail else summary
