"""How long `wrap` takes on cuda.h, and what a call through its shim costs beside a direct link."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
ROUNDS = 3
SIZES = (0, 13, 33)
CALLS = {f"{size} arguments": (f"take{size}", size) for size in SIZES} | {"variadic": ("take_any", 3)}

# Both routes are timed in one process, in turns. Each loop is aligned alike, since placement alone moves it.
DRIVER = """
#include <stdio.h>
#include <time.h>
typedef void loop(long);
static double seconds(loop *run) {
    struct timespec a, b;
    clock_gettime(CLOCK_MONOTONIC, &a); run(200000); clock_gettime(CLOCK_MONOTONIC, &b);
    return (double)(b.tv_sec - a.tv_sec) + (double)(b.tv_nsec - a.tv_nsec) / 1e9;
}
static void compare(loop *shim, loop *direct) {
    double best[2] = {1e9, 1e9};
    for (int round = 0; round < 1000; round++) {
        double taken = seconds(round % 2 ? direct : shim);
        if (taken < best[round % 2]) best[round % 2] = taken;
    }
    printf("%f %f\\n", best[0] * 5000, best[1] * 5000);
}
"""


def run(*command: object, cwd: Path) -> str:
    environment = {**os.environ, "PYTHONPATH": str(ROOT), "LD_LIBRARY_PATH": str(cwd)}
    return subprocess.check_output(list(map(str, command)), cwd=cwd, env=environment, text=True)


def time_wrap(folder: Path) -> float:
    options = []
    if not Path("/usr/local/cuda/include/cuda.h").exists():
        wheel = ["--no-deps", "--target", "site", "nvidia-cuda-runtime==13.0.96"]
        run(sys.executable, "-m", "pip", "install", "-q", *wheel, cwd=folder)
        options = ["-Isite/nvidia/cu13/include"]
    times = []
    for number in range(ROUNDS):
        start = time.perf_counter()
        run(sys.executable, "-m", "stubgen", "wrap", "--profile", "cuda", *options, "-o", number, cwd=folder)
        times.append(time.perf_counter() - start)
    return min(times)


def time_calls(folder: Path) -> list[tuple[float, float]]:
    """Nanoseconds through the shim and through a direct link, to twin functions of one library."""
    header, library, loops, main = [], [], [], []
    for name, size in CALLS.values():
        parameters = "long a, ..." if name == "take_any" else ", ".join(f"long a{n}" for n in range(size))
        for twin in (name, f"direct_{name}"):
            header.append(f"int {twin}({parameters or 'void'});")
            library.append(f"int {twin}({parameters or 'void'}) {{ return 0; }}")
            loops.append(
                f"static void loop_{twin}(long n) {{ while (n--) {twin}({', '.join(['n'] * size)}); }}"
            )
        main.append(f"compare(loop_{name}, loop_direct_{name});")
    (folder / "demo.h").write_text("\n".join(header))
    (folder / "demo.c").write_text("\n".join(library))
    (folder / "main.c").write_text(
        "\n".join(['#include "demo.h"', DRIVER, *loops, "int main(void) {", *main, "}"])
    )
    compiler = [os.environ.get("CC", "cc"), "-O2", "-falign-functions=64", "-falign-loops=64", "-fno-inline"]
    run(*compiler, "-shared", "-fPIC", "demo.c", "-o", "libdemo.so", cwd=folder)
    words = ["demo.h", "--name", "demo", "--library", "libdemo.so", "--exclude", "direct_*", "-o", "out"]
    run(sys.executable, "-m", "stubgen", "wrap", *words, cwd=folder)
    run(compiler[0], "-O2", "-I.", "-c", "out/c/demo_shim.c", cwd=folder)
    run(*compiler, "main.c", "demo_shim.o", "-L.", "-ldemo", "-ldl", "-pthread", "-o", "main", cwd=folder)
    return [
        (float(shim), float(direct))
        for shim, direct in map(str.split, run("./main", cwd=folder).splitlines())
    ]


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        seconds, calls = time_wrap(Path(scratch)), time_calls(Path(scratch))
    print("| `wrap` | Figure | Direct link | Ratio |\n|---|---|---|---|")
    print(f"| Wrapping cuda.h | {seconds:.2f} s | | |")
    for label, (shim, direct) in zip(CALLS, calls, strict=True):
        print(f"| A call, {label} | {shim:.2f} ns | {direct:.2f} ns | {shim / direct:.2f} |")


if __name__ == "__main__":
    main()
