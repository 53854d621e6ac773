"""`fix [ENVIRONMENT]`: makes the repair last in a Python environment, with no variable and no wrapper."""

import argparse
import os
import re
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from stubgen import surroundings
from stubgen.doctor.faults import OWN_FILES, Harm
from stubgen.doctor.inventory import targets
from stubgen.doctor.library import default_library
from stubgen.doctor.local import Survey, settled
from stubgen.doctor.repair.engine import Engine
from stubgen.doctor.repair.inside import Inside
from stubgen.doctor.report.steps import cause_of, name_of
from stubgen.doctor.verdict.trial import judge
from stubgen.errors import InputError
from stubgen.fix.writing import Writer
from stubgen.platforms import HOST
from stubgen.sources import wanted
from stubgen.system import environments, installers, lasting_path, shell
from stubgen.system.environments import Environment
from stubgen.wording import printable, some_of


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "environment",
        nargs="?",
        metavar="ENVIRONMENT",
        help="an environment, its Python or its project (default: the active one, or the project's)",
    )
    parser.add_argument("--fetch", action="store_true", help="download what is absent into the cache")
    parser.add_argument("--dry-run", action="store_true", help="print the steps and why, and change nothing")
    parser.add_argument("--undo", action="store_true", help="take the fix out")


def _environment(name: str | None, is_undoing: bool) -> Environment:
    if name is None:
        found: Environment | None = environments.users_environment()
    else:
        path = targets.path_of(name)
        projects = map(environments.environment_at, surroundings.in_project(path))
        found = targets.environment_named(path) or next(projects, None)
    if not found or not (found.own_site and (found.python or is_undoing)):
        raise InputError(
            f"{name or (found and found.prefix)} is not a Python environment; for a program, use `run`"
        )
    if found.platform is not HOST and not is_undoing:
        raise InputError(f"{found.name} is for {found.platform.title}; run `fix` there")
    if found.fixed_path_file and not is_undoing:
        raise InputError(
            f"this Python reads no .pth file; add the line `import site` to {found.fixed_path_file}"
        )
    if found.is_throwaway:
        raise InputError(f"{found.prefix} is a temporary environment, or cudnn-stubgen's own; name yours")
    version = re.search(r"python3\.([0-9]+)", found.own_site)
    if version and int(version[1]) < 8:
        raise InputError(f"{found.name} has Python 3.{version[1]}, and a fix needs 3.8; `run` serves any")
    return found


def _inside(engine: Engine) -> Inside:
    """It must hold without this shell's variables too, where a package owes something to them."""
    machine, world, inside = engine.start.machine, engine.start.world, Inside(engine.plan)
    bare = world.with_path(*lasting_path()).with_variable("LD_PRELOAD", "")
    for subject, outcome in engine.outcomes.items():
        is_owed = (
            bool(world.library_path or world.preloads) and judge(machine, subject, bare).rank > outcome.rank
        )
        if subject.modules and (is_owed or subject in engine.cured):
            inside.add(machine, subject, [world, bare], None if subject in engine.cured else world)
        if subject.modules and is_owed and subject not in engine.cured:
            inside.openings[subject] = [each._replace(is_spare=True) for each in inside.openings[subject]]
    return inside


def _done(engine: Engine, inside: Inside) -> Iterator[str]:
    told = {name_of(subject): subject for subject, openings in inside.openings.items() if openings}
    for name, subject in told.items():
        cause = cause_of(engine.outcomes[subject]) or f"it needs this shell's {HOST.path_variable}"
        yield f"{name}: {cause}"
        yield f"  load first: {some_of({each.name for each in inside.openings[subject]})}"


def _left(engine: Engine, inside: Inside) -> Iterator[str]:
    outcomes = {**engine.outcomes, **engine.cured}
    beyond = inside.shortfalls(engine.start.machine, engine.cured)
    failing = {name_of(each): (each, now) for each, now in (outcomes | beyond).items() if now.errors}
    for name, (subject, outcome) in failing.items():
        if subject in beyond:
            command = shell.our_command("run", "--", subject.named)
            yield f"{name} cannot be mended from inside a process: {cause_of(outcome)}. Use: {command} ..."
        elif not (subject.framework and subject.framework.facts.is_optional):
            needs_installer = outcome.errors[0].wants == (OWN_FILES,)
            advice = (
                f" That takes an installer; see: {shell.our_command('doctor')}" if needs_installer else ""
            )
            yield f"{name} still fails: {cause_of(outcome)}.{advice}"


def _obtain(arguments: argparse.Namespace, absent: list[wanted.Wanted]) -> bool:
    if arguments.dry_run:
        return False
    return (
        wanted.fetch_all(absent)
        if arguments.fetch
        else surroundings.can_ask() and wanted.fetch_if_agreed(absent)
    )


def _undo(writer: Writer, place: str, is_dry: bool) -> int:
    had_one = writer.path_file.exists() if is_dry else writer.remove()
    verb = "Would take" if is_dry else "Took"
    print(printable(f"{verb} the fix out of {place}." if had_one else f"{place} has no fix."))
    return 0


def run(arguments: argparse.Namespace) -> int:
    if sys.platform not in ("linux", "win32"):
        raise InputError("fix needs Linux or Windows")
    environment, library = _environment(arguments.environment, arguments.undo), default_library()
    writer, place = Writer(environment), environment.name
    if arguments.undo:
        return _undo(writer, place, arguments.dry_run)
    with tempfile.TemporaryDirectory(prefix="cudnn-stubgen-") as scratch:
        _, engine, absent = settled(
            lambda: Survey(library, [targets.whole(environment)], Path(scratch), os.environ, is_for_fix=True),
            lambda _: Harm.NONE if arguments.fetch else Harm.NO_GPU,
            lambda absent: _obtain(arguments, absent),
        )
        inside = _inside(engine)
        lines, left = list(_done(engine, inside)), list(_left(engine, inside))
        if inside.modules and arguments.dry_run:
            lines.append(f"Would write {writer.path_file} and {writer.folder}.")
        elif inside.modules:
            if not installers.takes_a_fix(environment):
                raise InputError(f"cannot write {writer.folder}; `cudnn-stubgen run` needs no change there")
            writer.write(inside)
            lines.append(f"Fixed {place}, from the next start of its Python. `fix --undo` takes it out.")
        elif writer.path_file.exists() and not arguments.dry_run:
            writer.remove()
            lines.append(f"Took the earlier fix out of {place}: it does nothing now.")
        elif not left:
            lines.append(f"{place} needs no fix.")
    if absent:
        command = shell.our_command("fix", "--fetch", place)
        left.append(f"Not on this machine: {', '.join(map(str, absent))}. To download: {command}")
    print("\n".join(map(printable, [*lines, *left])))
    return 1 if left else 0
