"""Commands to paste. Every path and name in them is quoted for the shell."""

import os
import re
import shlex
import sys
from pathlib import Path

from stubgen import resources
from stubgen.tools.doctor.facts import Library
from stubgen.tools.doctor.findings import Driver, Install


def pip(*words: str) -> str:
    return shlex.join([sys.executable, "-m", "pip", *words])


def wheels_in(install: Install) -> list[tuple[str, str]]:
    """The name and version of each wheel that pip unpacked into this install's folder."""
    if install.folder.parent.parent.name != "nvidia":
        return []
    pattern = re.compile(rf"(nvidia_{re.escape(install.folder.parent.name)}_cu[0-9]+)-([^-]+)\.dist-info")
    matches = (pattern.fullmatch(path.name) for path in sorted(install.folder.parents[2].glob("nvidia_*")))
    return [(match[1].replace("_", "-"), match[2]) for match in matches if match]


def _uninstall(install: Install) -> str:
    return pip("uninstall", "-y", *(name for name, _ in wheels_in(install)))


def install_wheel(library: Library, driver: Driver, replacing: Install | None = None) -> str | None:
    """The wheel for the newest CUDA that the driver serves, else for the oldest."""
    matches = (re.fullmatch(r"\w.*-cu([0-9]+)", wheel) for wheel in library.wheels)
    if not (wheels := {int(match[1]): match[0] for match in matches if match}):
        return None
    served = [cuda for cuda in wheels if cuda <= (driver.cuda_major or library.usual_cuda)]
    first = f"{_uninstall(replacing)} && " if replacing and wheels_in(replacing) else ""
    last = f" && unset {library.path_variable}" if os.environ.get(library.path_variable) else ""
    return first + pip("install", wheels[max(served, default=min(wheels))]) + last


def reinstall_wheel(install: Install) -> str | None:
    if not (wheels := wheels_in(install)):
        return None
    name, version = wheels[-1]
    again = pip("install", "--force-reinstall", "--no-deps", f"{name}=={version}")
    return again if len(wheels) == 1 else f"{_uninstall(install)} && {again}"


def mend(library: Library, install: Install, message: str) -> str | None:
    """Repairs a broken install, where we know how."""
    for soname, package in library.system_packages.items():
        if soname in message:
            return f"sudo apt-get install {shlex.quote(package)}"
    if install.origin == "pip" and (fix := reinstall_wheel(install)):
        return fix
    prefix = install.folder.parent
    command = ["conda", "install", "--force-reinstall", "--prefix", str(prefix), library.conda_package]
    return shlex.join(command) if (prefix / "conda-meta").is_dir() else None


def use_another(library: Library, installs: list[Install], driver: Driver) -> str | None:
    sound = [install for install in installs if install.health != "broken"]
    if not sound:
        return install_wheel(library, driver)
    best = min(sound, key=lambda install: install.kind == "jit")
    return f"export {library.path_variable}={shlex.quote(best.path)}"


def prepend_to_loader_path(folder: Path) -> str:
    return f'export LD_LIBRARY_PATH={shlex.quote(str(folder))}"${{LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}}"'


def loader_path() -> list[str]:
    return [entry for entry in os.environ.get("LD_LIBRARY_PATH", "").split(":") if entry]


def drop_from_loader_path(folder: Path) -> str:
    kept = [entry for entry in loader_path() if os.path.realpath(entry) != os.path.realpath(folder)]
    return f"export LD_LIBRARY_PATH={shlex.quote(':'.join(kept))}" if kept else "unset LD_LIBRARY_PATH"


def rebuild_binding(library: Library) -> str | None:
    is_ours = resources.IS_CHECKOUT and (resources.GENERATED / "python" / library.module).is_dir()
    return shlex.join(["make", "-C", str(resources.ROOT), "extension"]) if is_ours else None
