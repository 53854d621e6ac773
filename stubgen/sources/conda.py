"""Finds a conda channel by its name."""

import json
import os
import shutil
import subprocess

from stubgen.errors import InputError

_ASK_FOR_ALIAS = {
    "conda": ["config", "--show", "channel_alias", "--json"],
    "micromamba": ["config", "list", "channel_alias", "--all", "--json"],
    "mamba": ["config", "list", "channel_alias", "--all", "--json"],
}


def channel_url(channel: str) -> str:
    """Where the user's own conda would look, or else where the client library does."""
    if alias := os.environ.get("CONDA_CHANNEL_ALIAS") or _configured_alias():
        return f"{alias.rstrip('/')}/{channel}"
    try:
        from rattler import Channel
    except ImportError:
        raise InputError(
            f"this release is only on the conda channel {channel}, and nothing says where that is: "
            "`pip install py-rattler`, put conda or micromamba on PATH, set CONDA_CHANNEL_ALIAS, "
            "or name a downloaded package"
        ) from None
    return str(Channel(channel).base_url).rstrip("/")


def _configured_alias() -> str | None:
    for name, words in _ASK_FOR_ALIAS.items():
        if program := shutil.which(name):
            try:
                answer = subprocess.run([program, *words], capture_output=True, check=True, timeout=60)
                alias = json.loads(answer.stdout)["channel_alias"]
                # conda gives the parts of the URL, mamba the whole.
                return alias if isinstance(alias, str) else f"{alias['scheme']}://{alias['location']}"
            except (OSError, subprocess.SubprocessError, ValueError, KeyError, TypeError):
                continue
    return None
