"""`add SOURCE...`: merges releases into the history, and records where they came from."""

import argparse
import shlex
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Literal

from stubgen import output, resources, storage
from stubgen.commands.common import chosen_profile, print_json
from stubgen.errors import InputError
from stubgen.history import History
from stubgen.history.file import dump_history, history_path, load_history
from stubgen.model import Api
from stubgen.profile import Profile
from stubgen.profile.shim import ShimSettings
from stubgen.sources import open_source
from stubgen.sources.packages import Origin, dump_origins, load_origins, origins_path
from stubgen.tools import diff


@dataclass(frozen=True)
class _Report:
    release: str
    action: Literal["added", "replaced", "unchanged"]
    against: str | None  # What `changes` start from; None for the oldest release.
    changes: list[diff.Change]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "sources", nargs="+", metavar="SOURCE", help="a release number, a folder, a header or an archive"
    )


def run(arguments: argparse.Namespace) -> int:
    profile = chosen_profile(arguments)
    if not resources.IS_CHECKOUT and profile.folder.is_relative_to(resources.HEADERS):
        raise InputError("add changes a checkout's history; with an installed copy, use `generate --from`")
    additions = []
    for source in arguments.sources:
        with open_source(source, profile) as found:
            additions.append((found.read(profile), found.origin))

    with storage.locked(history_path(profile).parent):
        reports, changed = _merge(additions, profile)
    if arguments.json:
        print_json({"releases": list(map(asdict, reports)), "changed": list(map(str, changed))})
        return 0
    print("\n\n".join(map(_as_text, reports)))
    if history_path(profile) in changed:
        command = (
            f"generate --profile {shlex.quote(arguments.profile)} -o DIR" if arguments.profile else "generate"
        )
        print(f"\nRun `cudnn-stubgen {command}` to bring the generated files up to date.")
    return 0


def _merge(additions: list[tuple[Api, Origin]], profile: Profile) -> tuple[list[_Report], list[Path]]:
    history = load_history(profile) if history_path(profile).exists() else History()
    origins = load_origins(origins_path(profile))
    reports: list[_Report] = []
    for api, origin in sorted(additions, key=lambda addition: addition[0].release):
        merged = history.merge(api)
        reports.append(_report(history, merged, api, profile.shim))
        # A local copy of a known release says less about where it came from than the record does.
        if merged != history or origin.kind != "local" or api.release not in origins:
            origins[api.release] = origin
        history = merged
    # The history goes last: until it has the release, the next run sees that there is work to do.
    files = {origins_path(profile): dump_origins(origins), history_path(profile): dump_history(history)}
    storage.sweep(files)
    return reports, output.write(files, is_durable=True)[::-1]


def _report(before: History, after: History, api: Api, shim: ShimSettings) -> _Report:
    base = max((release for release in before.releases if release <= api.release), default=None)
    if base is None:
        return _Report(str(api.release), "added", None, [])
    if after == before:
        return _Report(str(api.release), "unchanged", str(base), [])
    changes = list(diff.compare(before.at(base), api, shim.sentinels, shim.growing))
    return _Report(str(api.release), "replaced" if base == api.release else "added", str(base), changes)


def _as_text(report: _Report) -> str:
    if report.action == "unchanged":
        return f"{report.release} is already in the history, with the same declarations."
    title = f"{report.action.capitalize()} {report.release}."
    if report.against is None:
        return f"{title} It is the oldest release."
    return f"{title} Against {report.against}:\n{diff.as_text(report.changes)}"
