"""`diff`: what changes between two releases."""

import argparse
from dataclasses import asdict

from stubgen.commands.common import api_of, chosen_profile, history_if_any, print_json
from stubgen.errors import InputError
from stubgen.tools.diff import as_markdown, as_text, compare


def configure(parser: argparse.ArgumentParser) -> None:
    for name in ("old", "new"):
        parser.add_argument(name, help="a release number, a folder, a header or an archive")
    parser.add_argument("--markdown", action="store_true", help="print Markdown, for a pull request")
    parser.add_argument(
        "--check", "--fail-on-break", action="store_true", help="exit with 1 if the ABI breaks"
    )


def run(arguments: argparse.Namespace) -> int:
    if arguments.json and arguments.markdown:
        raise InputError("--json is not allowed with --markdown")
    profile = chosen_profile(arguments)
    history = history_if_any(profile)
    old, new = (api_of(source, history, profile) for source in (arguments.old, arguments.new))
    changes = compare(old, new, profile.shim.sentinels, profile.shim.growing)
    breaks = sum(change.breaks_abi for change in changes)
    title = f"{profile.title} {old.release} -> {new.release}"
    if arguments.json:
        listed = [asdict(change) for change in changes]
        print_json(
            {"old": str(old.release), "new": str(new.release), "abi_breaks": breaks, "changes": listed}
        )
    elif arguments.markdown:
        print(f"## {title}\n\n{as_markdown(changes)}")
    else:
        print(f"{title}\n{as_text(changes)}")
    return int(arguments.check and breaks > 0)
