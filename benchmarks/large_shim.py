"""The shim for Xlib.h, beside the last release's in the same run: its compile time, its size and a call."""

import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from against_release import RELEASE, ROOT, ROUNDS, seconds
from wrap import DRIVER

# XConnectionNumber only reads a field. The shim's is renamed, so that one process can call both in turns.
MAIN = f"""{DRIVER}
int XConnectionNumber(void *), shim_XConnectionNumber(void *);
static long display[1024];
static void direct(long n) {{ while (n--) XConnectionNumber(display); }}
static void shim(long n) {{ while (n--) shim_XConnectionNumber(display); }}
int main(void) {{ compare(shim, direct); }}
"""


def call_ratio(folder: Path) -> float:
    (folder / "main.c").write_text(MAIN)
    aligned = ["-O2", "-falign-functions=64", "-falign-loops=64", "-fno-inline"]
    seconds(
        "objcopy",
        "--redefine-sym",
        "XConnectionNumber=shim_XConnectionNumber",
        "x11_shim.o",
        "named.o",
        cwd=folder,
    )
    seconds("gcc", *aligned, "main.c", "named.o", "-l:libX11.so.6", "-ldl", "-pthread", cwd=folder)
    shim, direct = map(float, subprocess.check_output([folder / "a.out"], text=True).split())
    return shim / direct


def figures(folder: Path) -> dict[str, float]:
    compiling = seconds("gcc", "-O2", "-c", "x11_shim.c", cwd=folder)
    sizes = subprocess.check_output(["size", "x11_shim.o"], cwd=folder, text=True).splitlines()[1].split()
    return {
        "Compiling with gcc -O2, s": compiling,
        "Code and data, as `size` counts them, KB": int(sizes[3]) / 1000,
        "The object file, KB": (folder / "x11_shim.o").stat().st_size / 1000,
        "A call, over a direct link's": call_ratio(folder),
    }


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        archive = subprocess.check_output(["git", "archive", "--prefix=release/", RELEASE], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
        words = ["wrap", "X11/Xlib.h", "--name", "x11", "--library", "libX11.so.6", "-o"]
        for side, checkout in {"now": ROOT, "then": folder / "release"}.items():
            seconds(sys.executable, "-m", "stubgen", *words, folder / side, cwd=checkout)
        rounds = [[figures(folder / side / "c") for side in ("now", "then")] for _ in range(ROUNDS)]
    print(f"| Xlib.h, median of {ROUNDS} | Figure | Release {RELEASE} | Ratio |\n|---|---|---|---|")
    for title in rounds[0][0]:
        now, then = (statistics.median(each[side][title] for each in rounds) for side in (0, 1))
        digits = 0 if title.endswith("KB") else 2
        print(f"| {title} | {now:.{digits}f} | {then:.{digits}f} | {now / then:.2f} |")


if __name__ == "__main__":
    main()
