"""The size of the shim and the time to generate and compile it, beside the last release in the same run."""

import resource
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
RELEASE, ROUNDS = "1ff978c", 5
FOUR = ["cudnnCreate", "cudnnDestroy", "cudnnConvolutionForward", "cudnnGetErrorString"]


def seconds(*command: object, cwd: Path) -> float:
    """Of processor time, which a busy machine disturbs less than the clock's."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(list(map(str, command)), cwd=cwd, check=True, stdout=subprocess.DEVNULL)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def generate(checkout: Path, output: Path, *words: str) -> float:
    targets = ["--target=c", "--target=python", "--target=loadsymbol"]
    return seconds(sys.executable, "-m", "stubgen", "generate", "-o", output, *targets, *words, cwd=checkout)


def compile_shim(output: Path, compiler: str = "gcc") -> float:
    return seconds(compiler, "-O2", "-Istandalone", "-c", "cudnn_shim.c", cwd=output / "c")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        archive = subprocess.check_output(["git", "archive", "--prefix=release/", RELEASE], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
        sides = {"now": ROOT, "then": folder / "release"}
        rows: dict[str, dict[str, list[float]]] = {}
        for number in range(ROUNDS):
            for side, checkout in sides.items():
                output = folder / f"{side}{number}"
                figures = {
                    "`generate`, s": generate(checkout, output),
                    "Compiling with gcc -O2, s": compile_shim(output),
                    "The object, KB": (output / "c/cudnn_shim.o").stat().st_size / 1000,
                    "Lines of `cudnn_shim.c`": (output / "c/cudnn_shim.c").read_text().count("\n"),
                }
                for title, figure in figures.items():
                    rows.setdefault(title, {}).setdefault(side, []).append(figure)
        print(f"| Least of {ROUNDS} | Figure | Release {RELEASE} | Ratio |\n|---|---|---|---|")
        for title, found in rows.items():
            now, then = min(found["now"]), min(found["then"])
            digits = 2 if title.endswith(", s") else 0
            print(f"| {title} | {now:,.{digits}f} | {then:,.{digits}f} | {now / then:.2f} |")
        generate(ROOT, folder / "four", *(f"--include={name}" for name in FOUR))
        compile_shim(folder / "four")
        size = (folder / "four/c/cudnn_shim.o").stat().st_size
        print(f"| The object for four functions, KB | {size / 1000:.0f} | | |")


if __name__ == "__main__":
    main()
