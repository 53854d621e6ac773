"""The command line: picks a command and turns bad input into a message and exit status 2."""

import argparse
import codecs
import gc
import importlib
import io
import os
import sys
from collections.abc import Sequence
from typing import Any

from stubgen.errors import InputError

COMMANDS = {
    "run": "run an unmodified program on the drop-in libraries",
    "generate": "render the C shim, the Python binding and the other targets of a profile",
    "add": "merge releases into the history of a checkout",
    "fetch": "put a release's libraries into the cache, and print their folder",
    "releases": "list the releases in the history",
    "show": "print what one release declares",
    "diff": "compare two releases, ABI breaks first",
    "verify": "check the history against real headers and libraries",
    "requires": "find the releases that can run a binary or a source file",
    "doctor": "show which install loads, why, and what is wrong with it",
    "explain": "say what a status number means",
    "wrap": "generate a shim for any C library",
    "prefix": "write a folder that builds take for an install, and that gives them the shim",
    "c-dir": "print the folder of the shipped C shim",
}


def _version() -> str:
    from importlib import metadata  # Slow to import.

    try:
        return metadata.version("cudnn-stubgen")
    except metadata.PackageNotFoundError:
        return "(not installed)"


def _unprintable(error: Any) -> tuple[str | bytes, int]:
    """A file name's undecodable bytes go out as they came in; other text is escaped."""
    try:
        return codecs.lookup_error("surrogateescape")(error)
    except UnicodeError:
        return codecs.backslashreplace_errors(error)


def _describe(error: InputError | OSError) -> str:
    if isinstance(error, OSError) and error.filename and error.strerror:
        return f"{error.filename}: {error.strerror}"
    return str(error)


def _parse(words: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="cudnn-stubgen", description="Generates dynamic-loading shims.")
    version = _version() if words and words[0].startswith("--v") else ""
    parser.add_argument("--version", action="version", version=f"%(prog)s {version}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if words and words[0] == name:  # Importing only this one keeps start-up short.
            module = importlib.import_module(f"stubgen.commands.{name.replace('-', '_')}")
            if hasattr(module, "configure"):
                module.configure(command)
            if name not in ("c-dir", "prefix", "run"):
                command.add_argument(
                    "--profile", metavar="P", help="a shipped profile's name, or a TOML file"
                )
            if name not in ("prefix", "run"):
                command.add_argument("--json", action="store_true", help="print JSON")
            command.set_defaults(run=module.run)
    if not words:
        parser.exit(2, parser.format_help())
    return parser.parse_args(words)


def main(words: Sequence[str] | None = None) -> int:
    gc.set_threshold(50_000)  # A history is many small objects that all stay, so collecting often is wasted.
    sys.stdout = sys.stdout or io.StringIO()  # None when the caller closed it.
    if isinstance(sys.stdout, io.TextIOWrapper):
        codecs.register_error("stubgen", _unprintable)
        sys.stdout.reconfigure(errors="stubgen")
    arguments = _parse(sys.argv[1:] if words is None else words)
    try:
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except BrokenPipeError:
        # Python flushes again on exit, which would complain about the closed pipe.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except (InputError, OSError) as error:
        print(f"cudnn-stubgen: error: {_describe(error)}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return status
