"""The stages in their order: sources, front end, history, plan, targets, output."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from stubgen import output, targets
from stubgen.errors import InputError
from stubgen.history import History
from stubgen.history.file import history_path, load_history
from stubgen.model.header import Header
from stubgen.plan import Plan, Request, make_plan
from stubgen.profile import Profile


@dataclass(frozen=True)
class Job:
    profile: Profile
    folder: Path  # Where to write.
    sources: Sequence[str] = ()  # More releases, for this run.
    targets: Sequence[str] = ()  # By default the profile's.
    release: str = ""  # For targets that cover one: by default the last of `sources`, else the newest.
    header: str = ""  # The one to read. By default the profile's, if the history cannot do without.
    library_folders: Sequence[Path] = ()
    check: bool = False  # Compare, and write nothing.


@dataclass(frozen=True)
class Outcome:
    plan: Plan
    left_out: Mapping[str, str]  # Names that a target lacks, with the type that it cannot pass.
    delivery: output.Delivery


def _with_sources(job: Job, profile: Profile) -> Request | None:
    """The history and the releases of `--from`; None if there are none."""
    has_file = profile.history and (profile.shim.standalone_prelude or history_path(profile).exists())
    if (job.sources or has_file) and not profile.version:
        raise InputError("several releases need a profile with [version] macros, to tell them apart")
    history = load_history(profile) if has_file else History()
    release = max(history.releases, default=None)
    for source in job.sources:
        from stubgen.sources import read_source  # Slow to import, and most runs have no --from.

        api = read_source(source, profile.model_copy(update={"header": Path(profile.header).name}))
        history, release = history.merge(api), api.release
    return Request(profile, history, Header(history.at(history.releases[-1])), release) if release else None


def _read(job: Job) -> Request:
    profile = job.profile
    if profile.shim.standalone_prelude and not job.header and (stored := _with_sources(job, profile)):
        return stored  # Its shim needs no header, so the output is the same on every machine.
    from stubgen.frontend import read_for_wrapping  # Slow to import.
    from stubgen.sources import installed

    system = installed.system_include_folders()
    try:
        path = installed.find_header(job.header or profile.header, [*profile.include_folders, *system])
    except InputError:
        if not job.header and (stored := _with_sources(job, profile)):
            return stored
        raise
    spelling, start = installed.include_name(path, [*profile.include_folders, *system])
    profile = profile.model_copy(update={"header": spelling})
    stored = _with_sources(job, profile)
    header, library = read_for_wrapping(
        path, profile, lambda release: installed.find_library(profile, release, job.library_folders)
    )
    # They are recorded relative to the output, so that the two can move together.
    folders = [each for each in dict.fromkeys([start, *profile.include_folders]) if each not in system]
    relative = [Path(os.path.relpath(each, (job.folder / "c").resolve())).as_posix() for each in folders]
    history = stored.history if stored else History()
    release = stored.release if stored and job.sources else header.api.release
    return Request(profile, history, header, release, library, relative)


def make(job: Job) -> Plan:
    request = _read(job)
    if job.release:
        known = request.history.merge(request.header.api)
        request = replace(request, release=known.find(known.dotted(job.release, job.profile.version)))
    return make_plan(request)


def deliver(plan: Plan, job: Job) -> Outcome:
    files, left_out = targets.render(plan, job.targets or plan.profile.targets)
    return Outcome(plan, left_out, output.deliver(files, job.folder, plan.profile.header, job.check))
