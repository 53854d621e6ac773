"""The report, for people."""

import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import replace

from stubgen.tools.doctor.findings import Problem, Report


def as_text(report: Report, title: str) -> str:
    lines = [*_table(report), ""] if report.installs else []
    chosen = next((install for install in report.installs if install.chosen), None)
    if chosen:
        lines.append(f"Chosen: {title} {chosen.version} at {chosen.path}, because {report.reason}.")
        lines += [f"{name}: {path or 'not found'}" for name, path in chosen.companions.items()]
    else:
        lines.append(f"Chosen: nothing, because {report.reason}.")
    cuda = report.driver.cuda_version
    lines.append(f"Driver: for CUDA {cuda}" if cuda else "Driver: none")
    lines += [f"GPU: {gpu.name}, compute capability {gpu.capability}" for gpu in report.driver.gpus]

    for install in sorted(report.installs, key=lambda install: not install.chosen):
        # Fixes for the warnings of unused installs would bury the ones that matter.
        shown = [
            problem if install.chosen or problem.severity == "error" else replace(problem, fix=None)
            for problem in install.problems
        ]
        if shown:
            lines += ["", f"{install.path}:", *_problems(shown, "  ")]
    if report.problems:
        lines += ["", *_problems(report.problems, "")]
    lines += ["", f"{title} is usable." if report.usable else f"{title} is not usable."]
    # A file's name may hold bytes that are not text.
    return "\n".join(lines).encode(errors="backslashreplace").decode()


def _table(report: Report) -> list[str]:
    rows = [["", "RELEASE", "CUDA", "KIND", "HEALTH", "FOUND BY", "PATH"]]
    for item in report.installs:
        mark, cuda = "*" if item.chosen else "", str(item.cuda_major or "?")
        rows.append([mark, item.version or "?", cuda, item.kind, item.health, item.origin, item.path])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def _problems(problems: Sequence[Problem], indent: str) -> Iterator[str]:
    for problem, following in zip(problems, [*problems[1:], None], strict=True):
        yield f"{indent}{problem.severity}: {textwrap.indent(problem.message, indent + '    ').lstrip()}"
        if problem.fix and not (following and following.fix == problem.fix):
            yield f"{indent}    fix: {problem.fix}"
