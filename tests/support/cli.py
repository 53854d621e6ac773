"""Runs the command line as a user would."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def run_cli(*words, **options) -> subprocess.CompletedProcess:
    """Captures text output. `env` replaces the environment, as in subprocess."""
    env = dict(options.pop("env", None) or os.environ)
    env["PYTHONPATH"] = os.pathsep.join(filter(None, [env.get("PYTHONPATH"), str(ROOT)]))
    captured = {stream: subprocess.PIPE for stream in ("stdout", "stderr") if "capture_output" not in options}
    command = [sys.executable, "-m", "stubgen", *map(str, words)]
    return subprocess.run(command, **{"text": True, **captured, **options}, env=env)
