"""`add SOURCE...`: merges releases into the history, and records where they came from."""

import argparse

from stubgen import diff, output, resources
from stubgen.commands.common import add_profile_option, chosen_profile
from stubgen.errors import InputError
from stubgen.history import History
from stubgen.history_file import dump_history, history_path, load_history
from stubgen.model import Api
from stubgen.sources import open_source
from stubgen.sources.packages import dump_origins, load_origins, origins_path


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "sources", nargs="+", metavar="SOURCE", help="a release number, a folder, a header or an archive"
    )
    add_profile_option(parser)


def run(arguments: argparse.Namespace) -> int:
    profile = chosen_profile(arguments)
    if not resources.IS_CHECKOUT and profile.folder.is_relative_to(resources.HEADERS):
        raise InputError("add changes a checkout's history; with an installed copy, use `generate --from`")
    additions = []
    for source in arguments.sources:
        with open_source(source, profile) as found:
            additions.append((found.read(profile), found.origin))

    history = load_history(profile) if history_path(profile).exists() else History()
    origins = load_origins(origins_path(profile))
    reports = []
    for api, origin in sorted(additions, key=lambda addition: addition[0].release):
        merged = history.merge(api)
        reports.append(_report(history, merged, api))
        # A local copy of a known release says less about where it came from than the record does.
        if merged != history or origin.kind != "local" or api.release not in origins:
            origins[api.release] = origin
        history = merged

    changed = output.write(
        {history_path(profile): dump_history(history), origins_path(profile): dump_origins(origins)}
    )
    print("\n\n".join(reports))
    if history_path(profile) in changed:
        command = "generate" if profile.shim.loader else "wrap"
        print(f"\nRun `cudnn-stubgen {command}` to bring the generated files up to date.")
    return 0


def _report(before: History, after: History, api: Api) -> str:
    if after == before:
        return f"{api.release} is already in the history, with the same declarations."
    title = f"{'Replaced' if api.release in before.releases else 'Added'} {api.release}."
    base = max((release for release in before.releases if release <= api.release), default=None)
    if base is None:
        return f"{title} It is the oldest release, with {len(api.functions)} functions."
    return f"{title} Against {base}:\n{diff.as_text(diff.compare(before.at(base), api)).rstrip()}"
