"""What the search and the checks add to the first call, and what an unused shim costs in system calls."""

import os
import statistics
import subprocess
import tempfile
from pathlib import Path

from stubgen import resources
from stubgen.profile import load_profile
from stubgen.sources.fetch import fetch_libraries

SHIM = resources.GENERATED / "c"
SOURCE = Path(__file__).parent / "programs" / "first_call.c"
ROUNDS = 41


def build(output: Path, *words: str | Path) -> Path:
    command = ["cc", "-O2", f"-I{SHIM / 'standalone'}", *words, "-ldl", "-pthread", "-o", output]
    subprocess.run(command, check=True)
    return output


def long_search(empty: Path, library: Path) -> dict[str, str]:
    """Every step before the last finds nothing."""
    (empty / "lib" / "python3.11" / "site-packages").mkdir(parents=True, exist_ok=True)
    misses = dict.fromkeys(
        ["VIRTUAL_ENV", "CONDA_PREFIX", "CUDNN_PATH", "CUDA_PATH", "CUDA_HOME"], str(empty)
    )
    return {**misses, "LD_LIBRARY_PATH": f"/usr/lib/{os.uname().machine}-linux-gnu:{library}"}


def median_times(programs: list[Path], environment: dict[str, str]) -> list[float]:
    rounds = [
        [float(subprocess.check_output(each, env=environment)) for each in programs] for _ in range(ROUNDS)
    ]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def system_calls(program: Path) -> int:
    return len(subprocess.check_output(["strace", "-o", "/dev/stdout", program]).splitlines())


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        shim = build(folder / "shim.o", "-c", SHIM / "cudnn_shim.c")
        programs = [build(folder / "bare", "-DBARE_DLOPEN", SOURCE), build(folder / "shimmed", SOURCE, shim)]
        print("| Figure | Shim | Baseline | Added |\n|---|---|---|---|")
        for release in ("9.1.0", "9.29.0"):
            library = fetch_libraries(release, load_profile(resources.DEFAULT_PROFILE), None)
            bare, shimmed = median_times(programs, long_search(folder, library))
            figures = f"{shimmed:.2f} ms | {bare:.2f} ms | {shimmed - bare:.2f} ms"
            print(f"| First call on {release}, beside a bare `dlopen` | {figures} |")

        (folder / "idle.c").write_text("int main(void) { return 0; }\n")
        alone = system_calls(build(folder / "alone", folder / "idle.c"))
        linked = system_calls(build(folder / "linked", folder / "idle.c", shim))
        print(f"| System calls when cuDNN is never called | {linked} | {alone} | {linked - alone} |")


if __name__ == "__main__":
    main()
