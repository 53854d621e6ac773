"""`verify`: the history against the compiler's view of real headers, and against a library's exports."""

import argparse
from pathlib import Path

from stubgen.commands.common import chosen_profile, print_json
from stubgen.errors import InputError
from stubgen.history.file import load_history
from stubgen.sources import open_source
from stubgen.tools.verify import Verdict, main_library, verify


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("sources", nargs="*", metavar="SOURCE", help="a release, folder, header or archive")
    parser.add_argument("--all", action="store_true", help="fetch and check every release of the history")
    parser.add_argument("--library", type=Path, help="a library, or its folder (default: one in SOURCE)")


def _library_at(path: Path) -> Path:
    if not path.is_dir():
        return path
    if found := main_library([file for file in sorted(path.glob("*.so*")) if file.is_file()]):
        return found
    raise InputError(f"{path} holds no ELF shared library")


def _print(verdict: Verdict, title: str) -> None:
    count = len(verdict.problems)
    outcome = f"{count} problem{'s' * (count > 1)}" if count else "ok"
    exports = f"the exports of {verdict.library.name}" if verdict.library else "no library"
    print(
        f"{title} {verdict.release}: {outcome} ({verdict.declarations} declarations, {exports})", flush=True
    )
    for name, problem in verdict.problems:
        print(f"  {name} {problem}")


def _as_json(verdict: Verdict) -> dict[str, object]:
    return {
        "release": str(verdict.release),
        "declarations": verdict.declarations,
        "library": verdict.library and verdict.library.name,
        "undeclared_exports": verdict.undeclared_exports,
        "problems": [problem._asdict() for problem in verdict.problems],
    }


def run(arguments: argparse.Namespace) -> int:
    profile = chosen_profile(arguments)
    history = load_history(profile)
    sources = [*arguments.sources, *(map(str, history.releases) if arguments.all else ())]
    if not sources:
        raise InputError("give a SOURCE, or --all")
    if arguments.library and len(sources) > 1:
        raise InputError("--library goes with one SOURCE")
    verdicts = []
    for source in sources:
        with open_source(source, profile) as found:
            library = _library_at(arguments.library) if arguments.library else main_library(found.libraries)
            verdicts.append(verify(found.header, library, history, found.reading(profile)))
        if not arguments.json:
            _print(verdicts[-1], profile.title)
    failed = any(verdict.problems for verdict in verdicts)
    if arguments.json:
        print_json({"ok": not failed, "releases": [_as_json(verdict) for verdict in verdicts]})
    return int(failed)
