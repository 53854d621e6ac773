"""`wrap`: a shim for any C library."""

import argparse
import os
import re
import textwrap
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from stubgen.commands.common import add_json_option, print_json, write_or_check
from stubgen.errors import InputError
from stubgen.history import History
from stubgen.history.file import history_path, load_history
from stubgen.profile import Profile, find_profile, shipped_profiles
from stubgen.profile.settings import check_settings
from stubgen.wrap import locate
from stubgen.wrap.plan import Plan, make_plan
from stubgen.wrap.render import Rendered, render


def configure(parser: argparse.ArgumentParser) -> None:
    def repeatable(*flags: str, dest: str, metavar: str, help: str) -> None:
        parser.add_argument(*flags, dest=dest, metavar=metavar, help=help, action="append", default=[])

    shipped = ", ".join(name for name in shipped_profiles() if not find_profile(name).shim.loader)
    parser.add_argument("header", nargs="?", help="a path, or a name as #include spells it")
    parser.add_argument("--name", help="names the files (NAME_shim.c) and the functions (NAMEShimAvailable)")
    repeatable(
        "--library", dest="files", metavar="SONAME", help="the file to load; several are tried in order"
    )
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="DIR")
    repeatable("-I", dest="include_folders", metavar="DIR", help="look for headers here")
    repeatable("-D", dest="defines", metavar="NAME[=VALUE]", help="read the header with this macro")
    repeatable(
        "-L", dest="library_folders", metavar="DIR", help="look here for the library's symbol versions"
    )
    repeatable("--include", dest="include", metavar="GLOB", help="wrap only these functions")
    repeatable("--exclude", dest="exclude", metavar="GLOB", help="leave these functions out")
    repeatable("--own-header", dest="own_headers", metavar="GLOB", help="the headers that are the library's")
    parser.add_argument("--profile", help=f"a TOML file, or one of {shipped}")
    repeatable("--from", dest="sources", metavar="SOURCE", help="another release of the header")
    parser.add_argument("--check", action="store_true", help="write nothing; exit 1 if DIR is out of date")
    add_json_option(parser)


def _platform(file: str) -> str:
    return {".dll": "windows", ".dylib": "macos"}.get(Path(file).suffix.lower(), "linux")


def _check_library(file: str) -> None:
    """A linker's spellings would give a shim that builds, and never finds its library."""
    advice = "give a shared library's file name, such as libz.so.1"
    if file.lower().endswith((".a", ".lib")):
        raise InputError(f"--library {file}: a static library cannot be loaded; {advice}")
    if "/" not in file and not re.search(r"\.(so|dll|dylib)\b", file, re.IGNORECASE):
        raise InputError(f"--library {file}: {advice}, or its path")


def _profile(arguments: argparse.Namespace) -> Profile:
    """The flags on top of the profile."""
    base = find_profile(arguments.profile) if arguments.profile else Profile(format=1)
    if base.shim.loader or base.shim.public_header or base.shim.standalone_prelude:
        raise InputError(f"the profile {arguments.profile} has a loader of its own; `generate` renders it")
    values: dict[str, Any] = base.model_dump(
        exclude={key for key in ("title", "header") if not getattr(base, key)}
    )
    values["name"] = arguments.name if arguments.name is not None else base.name
    if not values["name"]:
        raise InputError("give --name, or a profile with a name")
    values.setdefault("title", values["name"])
    parse, wrap = values["parse"], values["wrap"]
    parse["defines"] += arguments.defines
    parse["own_headers"] += arguments.own_headers
    parse["include_folders"][:0] = map(os.path.abspath, arguments.include_folders)
    wrap["include"] = arguments.include or wrap["include"]
    wrap["exclude"] += arguments.exclude
    for platform in wrap["files"]:
        given = [file for file in arguments.files if _platform(file) == platform]
        wrap["files"][platform] = [os.path.abspath(f) if "/" in f else f for f in given] or wrap["files"][
            platform
        ]
    if not any(wrap["files"].values()):
        raise InputError("give --library, or a profile with [wrap.files]")
    profile = check_settings(Profile, values, "the command line")
    profile._folder = base.folder
    return profile


def _other_releases(profile: Profile, sources: list[str]) -> History:
    has_file = profile.history and history_path(profile).exists()
    if (sources or has_file) and not profile.version:
        raise InputError("several releases need a profile with [version] macros, to tell them apart")
    history = load_history(profile) if has_file else History()
    for source in sources:
        from stubgen.sources import read_source  # Slow to import, and most runs have no --from.

        history = history.merge(
            read_source(source, profile.model_copy(update={"header": Path(profile.header).name}))
        )
    return history


def _print_list(heading: str, names: Iterable[str]) -> None:
    if text := " ".join(names):
        print(f"{heading}:\n{textwrap.fill(text, 110, initial_indent='  ', subsequent_indent='  ')}")


def _print_report(plan: Plan, rendered: Rendered) -> None:
    prefix = f"{plan.profile.name}Shim"
    more = f", and {len(plan.renamed)} that other -D flags lead to" if plan.renamed else ""
    print(f"Wrapped {len(plan.functions)} function{'s' * (len(plan.functions) > 1)}{more}.")
    _print_list("Globs that match nothing", plan.unmatched)
    if not plan.library:
        print("The library is not at hand, so symbol versions are not pinned; -L names its folder.")
    _print_list(f"Declared, but not exported by {plan.library}", plan.unexported)
    for variable in plan.data:
        print(f"Data cannot be wrapped: for {variable.name}, use {prefix}_{variable.name}(), its address.")
    for name, reason in plan.skipped.items():
        print(f"Not wrapped: {name}, because {reason}.")
    for name, lacking in rendered.not_in_python.items():
        print(f"Not in the Python binding: {name}, because cffi cannot pass {lacking}.")
    _print_list(
        f"No failure value ({len(rendered.aborting)}), so these abort when they cannot be called; "
        f"check {prefix}Available() first, or give a profile",
        rendered.aborting,
    )


def run(arguments: argparse.Namespace) -> int:
    profile = _profile(arguments)
    if not (wanted := arguments.header or profile.header):
        raise InputError("give a HEADER, or a profile that names one")
    system = locate.system_include_folders()
    header = locate.find_header(wanted, [*profile.include_folders, *system])
    spelling, start = locate.include_name(header, [*profile.include_folders, *system])
    profile = profile.model_copy(update={"header": spelling})
    earlier = _other_releases(profile, arguments.sources)
    plan = make_plan(header, profile, earlier, [Path(each).absolute() for each in arguments.library_folders])
    for file in arguments.files:
        _check_library(file)
    folders = [each for each in dict.fromkeys([start, *profile.include_folders]) if each not in system]
    rendered = render(plan, folders, arguments.output)
    delivery = write_or_check(rendered.files, arguments.output, arguments.check)
    if arguments.json:
        print_json(
            {
                **delivery.as_json,
                "functions": [function.name for function in plan.functions],
                "renamed": list(plan.renamed),
                "library": plan.library and str(plan.library),
                "unmatched": plan.unmatched,
                "unexported": plan.unexported,
                "data": [variable.name for variable in plan.data],
                "skipped": plan.skipped,
                "not_in_python": rendered.not_in_python,
                "aborting": rendered.aborting,
            }
        )
    else:
        print(delivery.as_text)
        _print_report(plan, rendered)
    return delivery.exit_status
