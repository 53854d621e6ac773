"""The compiler's and the linker's flags that `wrap` takes, as pkg-config prints them."""

import argparse
import os
import shlex
import subprocess

from stubgen.commands.rendering import repeatable
from stubgen.errors import InputError


def _folder_after_i(text: str) -> str:
    """For `-isystem/usr/include/x`, which argparse reads as `-i` and a value."""
    for word in ("system", "quote", "dirafter"):
        if text.startswith(word) and text != word:
            return text.removeprefix(word)
    raise argparse.ArgumentTypeError(f"-i{text} is not supported")


def configure(parser: argparse.ArgumentParser) -> None:
    repeatable(parser, "-I", "include_folders", "DIR", "look for headers here")
    repeatable(parser, "-D", "defines", "NAME[=VALUE]", "read the header with this macro")
    repeatable(parser, "-L", "library_folders", "DIR", "look here for the library's symbol versions")
    repeatable(parser, "-l", "linked", "NAME", "as for the linker; without --library, the first is wrapped")
    hidden = argparse.SUPPRESS
    parser.add_argument(
        "-isystem", "-iquote", "-idirafter", dest="include_folders", action="append", help=hidden
    )
    parser.add_argument("-i", dest="include_folders", action="append", type=_folder_after_i, help=hidden)
    parser.add_argument("-pthread", dest="defines", action="append_const", const="_REENTRANT", help=hidden)
    # These change nothing that a shim is made from.
    parser.add_argument("-W", "-f", "-m", "-O", "-R", "-std", dest="ignored", action="append", help=hidden)
    parser.add_argument("-rdynamic", dest="ignored", action="append_const", const="", help=hidden)


def _ask_pkg_config(package: str) -> list[str]:
    program = os.environ.get("PKG_CONFIG") or "pkg-config"
    try:
        done = subprocess.run(
            [program, "--cflags", "--libs", "--", package], capture_output=True, check=False
        )
    except OSError as error:
        raise InputError(f"--pkg-config needs {program}, which cannot be run ({error.strerror})") from None
    if done.returncode:
        raise InputError(f"--pkg-config {package}: {' '.join(os.fsdecode(done.stderr).split())}")
    return shlex.split(os.fsdecode(done.stdout))


def add_packages(arguments: argparse.Namespace) -> None:
    """Adds the flags of each `--pkg-config`. Those that `wrap` has no use for are dropped."""
    parser = argparse.ArgumentParser(add_help=False, exit_on_error=False)
    configure(parser)
    for package in arguments.packages:
        try:
            parser.parse_known_args(_ask_pkg_config(package), arguments)
        except (argparse.ArgumentError, ValueError) as error:
            raise InputError(f"--pkg-config {package}: {error}") from None


def linked_files(arguments: argparse.Namespace) -> list[str]:
    return [name[1:] if name.startswith(":") else f"lib{name}.so" for name in arguments.linked]
