"""What importing costs, and a call from Python: cudnnSetTensor4dDescriptor of real cuDNN 8.9."""

import ctypes
import importlib
import os
import subprocess
import sys
import tempfile
import time
import timeit
from collections.abc import Callable
from pathlib import Path
from typing import Any

from cffi import FFI
from platformdirs import user_cache_path

import cudnn_shim
from stubgen import resources
from stubgen.profile import load_profile
from stubgen.sources.fetch import fetch_libraries

CALLS, ROUNDS, IMPORT_ROUNDS = 20_000, 100, 30
CUPY = "cupy-cuda12x==13.6.0"  # The last major release with a cuDNN binding.
DECLARATIONS = """
int cudnnCreateTensorDescriptor(struct cudnnTensorStruct **);
int cudnnSetTensor4dDescriptor(struct cudnnTensorStruct *, int, int, int, int, int, int);
"""

Contender = tuple[Callable[..., Any], Any]  # The function and its descriptor.


def with_ctypes(library: str) -> Contender:
    loaded, descriptor = ctypes.CDLL(library), ctypes.c_void_p()
    loaded.cudnnCreateTensorDescriptor(ctypes.byref(descriptor))
    loaded.cudnnSetTensor4dDescriptor.argtypes = [ctypes.c_void_p] + [ctypes.c_int] * 6
    return loaded.cudnnSetTensor4dDescriptor, descriptor


def with_linked_cffi(library: str, scratch: str) -> Contender:
    builder = FFI()
    builder.cdef(DECLARATIONS)
    builder.set_source("linked", f"struct cudnnTensorStruct; {DECLARATIONS}", extra_link_args=[library])
    builder.compile(tmpdir=scratch)
    sys.path.append(scratch)
    linked = importlib.import_module("linked")
    descriptor = linked.ffi.new("struct cudnnTensorStruct **")
    linked.lib.cudnnCreateTensorDescriptor(descriptor)
    return linked.lib.cudnnSetTensor4dDescriptor, descriptor[0]


def with_cupy() -> Contender | None:
    """From a folder of its own in the cache. Its host-side calls need no GPU."""
    site = user_cache_path("cudnn-stubgen") / "benchmarks" / f"{CUPY}-{sys.implementation.cache_tag}"
    install = [sys.executable, "-m", "pip", "install", "-qq", "--only-binary=:all:", "--target", site, CUPY]
    if not site.exists() and subprocess.run(install, check=False).returncode:
        return None
    sys.path.insert(0, str(site))
    binding = importlib.import_module("cupy_backends.cuda.libs.cudnn")
    return binding.setTensor4dDescriptor, binding.createTensorDescriptor()


def nanoseconds(contenders: dict[str, Contender]) -> dict[str, float]:
    """The best of many rounds, taken in turn so that all see the same machine."""
    timers = {}
    for name, (function, descriptor) in contenders.items():
        if function(descriptor, 0, 0, 2, 3, 4, 5):
            raise SystemExit(f"the call fails through {name}")
        names = {"function": function, "descriptor": descriptor}
        timers[name] = timeit.Timer("function(descriptor, 0, 0, 2, 3, 4, 5)", globals=names)
    rounds = [{name: timer.timeit(CALLS) for name, timer in timers.items()} for _ in range(ROUNDS)]
    return {name: min(times[name] for times in rounds) / CALLS * 1e9 for name in timers}


def start_up_milliseconds(programs: list[str], scratch: str) -> list[float]:
    # Without `site`, nothing that the binding needs is imported for it beforehand.
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path), "PYTHONPYCACHEPREFIX": scratch}
    environment["PYTHONPATH"] += os.pathsep + str(Path(cudnn_shim.__file__).parents[1])
    environment.pop("PYTHONDONTWRITEBYTECODE", None)

    def once(program: str) -> float:
        start = time.perf_counter()
        subprocess.run([sys.executable, "-S", "-c", program], env=environment, check=True)
        return (time.perf_counter() - start) * 1e3

    rounds = [list(map(once, programs)) for _ in range(IMPORT_ROUNDS)]
    return [min(times) for times in zip(*rounds, strict=True)]


def main() -> None:
    cudnn = cudnn_shim.load(fetch_libraries("8.9.7", load_profile(resources.DEFAULT_PROFILE), None))
    descriptor = cudnn.cudnnCreateTensorDescriptor()
    with tempfile.TemporaryDirectory() as scratch:
        programs = ["pass", "import cudnn_shim", "import cudnn_shim._functions, cudnn_shim._enums"]
        bare, imported, everything = start_up_milliseconds(programs, scratch)
        contenders = {
            "ctypes": with_ctypes(cudnn.path),
            "cffi, linked directly": with_linked_cffi(cudnn.path, scratch),
            "Raw": (cudnn.lib.cudnnSetTensor4dDescriptor, descriptor.pointer),
            "Checked": (cudnn.cudnnSetTensor4dDescriptor, descriptor),
        }
    if cupy := with_cupy():
        contenders["CuPy 13"] = cupy
    times = nanoseconds(contenders)

    print("| Call | Time | Of ctypes |\n|---|---|---|")
    for name, taken in times.items():
        print(f"| {name} | {taken:.0f} ns | {taken / times['ctypes']:.2f} |")
    if not cupy:
        print(f"| CuPy 13 | not measured: pip could not install {CUPY} | |")
    print("\n| Start-up | Time | Bare interpreter | Added |\n|---|---|---|---|")
    for name, taken in [
        ("`import cudnn_shim`", imported),
        ("With the modules that the first `load` imports", everything),
    ]:
        print(f"| {name} | {taken:.1f} ms | {bare:.1f} ms | {taken - bare:.1f} ms |")


if __name__ == "__main__":
    main()
