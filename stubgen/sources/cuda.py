"""Which CUDA major a build is for, and which ones this machine can use."""

import ctypes
import os
import re
import shutil
import subprocess
import sys
from contextlib import suppress
from functools import cached_property
from pathlib import Path


def major_of(package: str) -> int | None:
    """NVIDIA's wheels carry it in their names."""
    named = re.search(r"-cu([0-9]+)$", package)
    return int(named[1]) if named else None


class Machine:
    """Asks only what is cheap: it starts no GPU and loads nothing but the driver's library."""

    @cached_property
    def driver_major(self) -> int | None:
        """The newest that the driver serves."""
        version = ctypes.c_int()
        with suppress(OSError, AttributeError):
            driver = ctypes.CDLL("nvcuda.dll" if os.name == "nt" else "libcuda.so.1")
            driver.cuDriverGetVersion(ctypes.byref(version))
        return version.value // 1000 or None

    def rank(self, major: int | None) -> tuple[bool, int]:
        """Higher is better. Builds tie where the machine says nothing about them."""
        if major is None or self.driver_major is None:
            return True, 0
        is_served = major <= self.driver_major
        return is_served, major if is_served and self._has_cublaslt(major) else 0

    def describe(self, major: int) -> str:
        if self.driver_major is None:
            return "no driver was found"
        if major > self.driver_major:
            return f"the driver serves only CUDA {self.driver_major}"
        found = "is installed" if self._has_cublaslt(major) else "was not found"
        return f"the driver serves it, and its cuBLASLt {found}"

    def _has_cublaslt(self, major: int) -> bool:
        name = f"cublasLt64_{major}.dll" if os.name == "nt" else f"libcublasLt.so.{major}"
        folders = os.environ.get("PATH" if os.name == "nt" else "LD_LIBRARY_PATH", "").split(os.pathsep)
        roots = [os.environ.get(variable) for variable in ("CUDA_HOME", "CUDA_PATH", "CONDA_PREFIX")]
        roots += [f"{site}/nvidia/{wheel}" for site in sys.path if site for wheel in ("cublas", f"cu{major}")]
        inside = ("lib", "lib64", "bin", "bin/x64", "bin/x86_64")
        folders += [f"{root}/{folder}" for root in roots if root for folder in inside]
        is_there = any(os.path.isfile(Path(folder, name)) for folder in folders if folder)
        return is_there or name.encode() in self._system_libraries

    @cached_property
    def _system_libraries(self) -> list[bytes]:
        with suppress(OSError, subprocess.SubprocessError):
            if program := shutil.which("ldconfig", path="/sbin:/usr/sbin:/usr/bin"):
                return subprocess.run([program, "-p"], capture_output=True, timeout=10).stdout.split()
        return []
