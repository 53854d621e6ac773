"""The cost of a header ten times cuDNN's size, beside cuDNN's own."""

import re
import sys
import tempfile
import time
import tracemalloc
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from stubgen import resources
from stubgen.frontend import read_api
from stubgen.history import History
from stubgen.history.file import dump_history
from stubgen.profile import Profile, load_profile
from stubgen.sources import open_source

RELEASE = "9.29.0"
ROUNDS = 3


def write_copies(source: Path, folder: Path, count: int) -> Path:
    """The real headers, and copies of them in which every name is new."""
    folder.mkdir()
    for copy in range(count):
        mark = f"x{copy}" if copy else ""
        for header in source.glob("*.h"):
            text = header.read_text(encoding="latin-1")
            text = re.sub(r"(cudnn|CUDNN)(?!_WARN_DEPRECATED)", rf"\g<1>{mark}", text)
            (folder / header.name.replace("cudnn", f"cudnn{mark}")).write_text(text, encoding="latin-1")
    with (folder / "cudnn.h").open("a") as main:
        main.writelines(f'\n#include "cudnnx{copy}.h"\n' for copy in range(1, count))
    return folder / "cudnn.h"


def add(header: Path, profile: Profile) -> int:
    api = read_api(header, profile)
    dump_history(History().merge(api))
    return len(api.functions)


def measure(header: Path, profile: Profile) -> tuple[int, float, float]:
    """Functions, the best time in seconds, and Python's peak memory in MB."""
    times = []
    for _ in range(ROUNDS):
        start = time.perf_counter()
        functions = add(header, profile)
        times.append(time.perf_counter() - start)
    tracemalloc.start()
    add(header, profile)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return functions, min(times), peak / 1e6


def main() -> None:
    profile = load_profile(resources.DEFAULT_PROFILE)
    with open_source(RELEASE, profile) as found, tempfile.TemporaryDirectory() as scratch:
        one, ten = (
            measure(write_copies(found.header.parent, Path(scratch, str(count)), count), profile)
            for count in (1, 10)
        )
    print(f"| Header to history | Ten times {RELEASE} | {RELEASE} | Ratio |\n|---|---|---|---|")
    print(f"| Functions | {ten[0]} | {one[0]} | {ten[0] / one[0]:.1f} |")
    print(f"| Time | {ten[1]:.2f} s | {one[1]:.2f} s | {ten[1] / one[1]:.1f} |")
    print(f"| Python's peak memory | {ten[2]:.1f} MB | {one[2]:.1f} MB | {ten[2] / one[2]:.1f} |")


if __name__ == "__main__":
    main()
