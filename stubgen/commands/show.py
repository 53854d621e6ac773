"""`show`: what one release declares."""

import argparse
from fnmatch import fnmatchcase

from stubgen.commands.common import api_of, chosen_profile, history_if_any, print_json
from stubgen.errors import InputError
from stubgen.history import History
from stubgen.history.line import kind_of, spell
from stubgen.model import Api, Declaration, Enum, Enumerator, Record, Skipped, Typedef, Variable
from stubgen.model.ctext import declare


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("release", help="a release number, a folder, a header or an archive")
    parser.add_argument("names", nargs="*", metavar="GLOB", help="show only these names")


def _as_json(api: Api) -> dict[str, object]:
    enums: dict[str, dict[str, int]] = {name: {} for name in api.of_kind(Enum)}
    for item in sorted(api.of_kind(Enumerator).values(), key=lambda item: item.value):
        if item.enum:
            enums.setdefault(item.enum, {})[item.name] = item.value
    return {
        "release": str(api.release),
        "functions": {name: declare(item.signature, name) for name, item in api.functions.items()},
        "constants": api.constants,
        "enums": enums,
        "typedefs": {name: declare(item.type) for name, item in api.of_kind(Typedef).items()},
        "records": {name: item.body and declare(item.body) for name, item in api.of_kind(Record).items()},
        "variables": {name: declare(item.type, name) for name, item in api.of_kind(Variable).items()},
        "deprecated": [item.name for item in api.declarations if getattr(item, "deprecated", False)],
        "skipped": {name: item.reason for name, item in api.of_kind(Skipped).items()},
    }


def _order(item: Declaration) -> tuple[str, str, int, str]:
    """Enumerators go by value, under their enum."""
    if isinstance(item, Enumerator):
        return "enum", item.enum, item.value, item.name
    return kind_of(item), item.name, -(1 << 64), ""


def _matching(api: Api, globs: list[str], history: History) -> Api:
    def matches(item: Declaration) -> bool:
        names = [item.name, item.name.rpartition(" ")[2], item.enum if isinstance(item, Enumerator) else ""]
        return any(fnmatchcase(name, glob) for name in names if name for glob in globs)

    if found := tuple(filter(matches, api.declarations)):
        return Api(api.release, found)
    elsewhere = history.holders(matches).get(True, frozenset())
    raise InputError(
        f"nothing in {api.release} matches {' '.join(globs)}; found in {history.describe(elsewhere)}"
    )


def run(arguments: argparse.Namespace) -> int:
    profile = chosen_profile(arguments)
    history = history_if_any(profile)
    api = api_of(arguments.release, history, profile)
    if arguments.names:
        api = _matching(api, arguments.names, history)
    if arguments.json:
        print_json(_as_json(api))
        return 0
    print(f"{profile.title} {api.release}")
    for item in sorted(api.declarations, key=_order):
        print(f"{kind_of(item):10} {spell(item)}")
    return 0
