"""Small libraries to wrap, and programs that use their shims."""

import json
from pathlib import Path

from support.building import WARNINGS
from support.cli import run_cli
from support.process import attempt, build


def wrap(output: Path, *words) -> dict:
    """The report of a `wrap` that must succeed."""
    result = run_cli("wrap", *words, "-o", output, "--json")
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


class Demo:
    """A library `demo` in a folder of its own: demo.h, lib/libdemo.so.1, out/ and a program."""

    def __init__(self, folder: Path, header: str, source: str | None = None, *flags, compiler="cc"):
        self.folder, self.compiler = folder, compiler
        self.lib, self.out, self.program = folder / "lib", folder / "out", folder / "program"
        (folder / "demo.h").write_text(header + "\n")
        if source is not None:
            self.library(source, *flags)

    def library(self, source: str, *flags, into: str = "lib") -> Path:
        (self.folder / into).mkdir(exist_ok=True)
        (self.folder / "demo.c").write_text(source)
        path = self.folder / into / "libdemo.so.1"
        build(self.compiler, "-shared", "-fPIC", "-w", "demo.c", "-o", path, *flags, cwd=self.folder)
        return path

    def words(self, profile: str | None = None) -> list:
        words = [self.folder / "demo.h", "--name", "demo", "--library", "libdemo.so.1", "-L", self.lib]
        if profile is not None:
            (self.folder / "demo.toml").write_text(f"format = 1\n{profile}")
            words += ["--profile", self.folder / "demo.toml"]
        return words

    def wrap(self, *words, profile: str | None = None) -> dict:
        return wrap(self.out, *self.words(profile), *words)

    def compile(self, body: str, *flags, before: str = "", headers: Path | None = None) -> None:
        """`body` is main's."""
        includes = "".join(f"#include <{name}.h>\n" for name in ("stdio", "stdlib", "demo", "demo_shim"))
        (self.folder / "main.c").write_text(f"{includes}{before}\nint main(void) {{\n{body}\nreturn 0; }}\n")
        sources = [self.folder / "main.c", self.out / "c" / "demo_shim.c"]
        options = ["-std=c11", *WARNINGS, f"-I{headers or self.folder}", f"-I{self.out / 'c'}", *flags]
        build(self.compiler, *options, *sources, "-o", self.program, "-ldl", "-pthread")

    def run(self, *runner, present: bool = True, **variables):
        return attempt(
            *runner, self.program, **({"LD_LIBRARY_PATH": self.lib} if present else {}) | variables
        )

    def output(self, *runner, **options) -> str:
        result = self.run(*runner, **options)
        assert result.returncode == 0, result.stderr
        return result.stdout
