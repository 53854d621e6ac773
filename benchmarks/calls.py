"""The cost of one call through the shim, beside a direct link and the loadsymbol target.

The library's functions are empty, so a figure is all overhead. Each way of calling is a shared object, as a
framework's GPU module is, and one process times them all in turn. A figure is the least of many rounds.
"""

import ctypes
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
SHIM = ROOT / "generated" / "c"
FLAGS = ["-O2", "-fPIC", f"-I{SHIM}", f"-I{SHIM / 'standalone'}"]
COMPILERS = {"gcc": "g++", "clang": "clang++"}
ARGUMENT_COUNTS = (0, 13, 33)
ROUNDS, CALLS = 600, 50_000

Figures = dict[tuple[str, int], float]


def run(*command: object, source: str | None = None) -> None:
    subprocess.run(list(map(str, command)), input=source, text=True, check=True)


def empty_library(folder: Path, major: int, version: int) -> Path:
    folder.mkdir()
    path = folder / f"libcudnn.so.{major}"
    source = f"""
        unsigned long cudnnGetVersion(void) {{ return {version}; }}
        int cudnnConvolutionForward(void) {{ return 0; }}
        int cudnnNormalizationBackward(void) {{ return 0; }}
    """
    run("cc", "-O2", "-shared", "-fPIC", f"-Wl,-soname,{path.name}", "-xc", "-", "-o", path, source=source)
    return path


def build_callers(compiler: str, folder: Path, libraries: dict[int, Path]) -> dict[str, ctypes.CDLL]:
    """Each way of calling, loaded and checked to reach the library that it should."""
    folder.mkdir()
    shim, stubs = folder / "shim.o", folder / "stubs.o"
    run(compiler, *FLAGS, "-DCUDNN_SHIM_MIN_VERSION=80000", "-c", SHIM / "cudnn_shim.c", "-o", shim)
    host, wrappers = ROOT / "examples/c/loadsymbol/cudnn_stub.cc", f"-I{ROOT / 'generated/loadsymbol'}"
    run(COMPILERS[compiler], *FLAGS, wrappers, "-c", host, "-o", stubs)
    linked, second, older = libraries
    ways = {
        "direct": (linked, [libraries[linked], f"-Wl,-rpath,{libraries[linked].parent}"]),
        # Bound inside the module, as the shim's functions are, so that neither goes through the PLT.
        "loadsymbol": (linked, [stubs, "-Wl,-Bsymbolic", "-lstdc++"]),
        "shim": (linked, [shim, "-DWITH_SHIM"]),
        "library object": (linked, [shim, "-DWITH_SHIM", "-DTHROUGH_OBJECT"]),
        "adapted": (older, [shim, "-DWITH_SHIM"]),
        "isolated": (second, [shim, "-DWITH_SHIM"]),
    }
    # A loop that straddles a cache line in one module and not in another would swamp the differences.
    loops = [ROOT / "benchmarks/programs/calls.c", "-falign-functions=64", "-falign-loops=64"]
    callers = {}
    for way, (version, words) in ways.items():
        run(compiler, *FLAGS, "-shared", *loops, *words, "-ldl", "-pthread", "-o", folder / f"{way}.so")
        caller = callers[way] = ctypes.CDLL(str(folder / f"{way}.so"))
        opened = shim not in words or caller.choose(bytes(libraries[version])) == 1 + (way == "isolated")
        if not opened or caller.version() != version:
            sys.exit(f"the {way} caller did not reach its library")
    return callers


def measure(callers: dict[str, ctypes.CDLL]) -> Figures:
    timers = {(way, count): callers[way][f"time_{count}"] for count in ARGUMENT_COUNTS for way in callers}
    for timer in timers.values():
        timer.argtypes, timer.restype = [ctypes.c_long, ctypes.c_void_p], ctypes.c_double
    rounds = [{key: timer(CALLS, 64) for key, timer in timers.items()} for _ in range(ROUNDS)]
    best = {key: min(each[key] for each in rounds) for key in timers}
    if min(best.values()) < 0:
        sys.exit("a timed call failed")
    return best


def report(figures: dict[str, Figures]) -> None:
    rows = [(compiler, count, best) for compiler, best in figures.items() for count in ARGUMENT_COUNTS]
    print("| Compiler | Arguments | Shim | Direct link | loadsymbol | Shim / direct |")
    print("|---|---|---|---|---|---|")
    for compiler, count, best in rows:
        times = " | ".join(f"{best[way, count]:.2f} ns" for way in ["shim", "direct", "loadsymbol"])
        ratio = best["shim", count] / best["direct", count]
        print(f"| {compiler} | {count} | {times} | {ratio:.2f} |")
    print("\n| Compiler | Arguments | Plain call | Library object | Adapted, 9 on 8 | Isolated |")
    print("|---|---|---|---|---|---|")
    for compiler, count, best in rows:
        plain = best["shim", count]
        extras = [f"{best[way, count] - plain:+.2f} ns" for way in ["library object", "adapted", "isolated"]]
        if count == 0:
            extras[1] = "no status to adapt"
        cells = [compiler, str(count), f"{plain:.2f} ns", *extras]
        print(f"| {' | '.join(cells)} |")


def main() -> None:
    figures = {}
    with tempfile.TemporaryDirectory() as scratch:
        libraries = {
            version: empty_library(Path(scratch, str(version)), major, version)
            for major, version in [(9, 92900), (9, 92801), (8, 8907)]
        }
        for compiler, cxx in COMPILERS.items():
            if shutil.which(compiler) and shutil.which(cxx):
                figures[compiler] = measure(build_callers(compiler, Path(scratch, compiler), libraries))
            else:
                print(f"{compiler} or {cxx} is not installed, so its rows are left out.\n")
    report(figures)


if __name__ == "__main__":
    main()
