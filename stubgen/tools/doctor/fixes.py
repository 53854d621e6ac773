"""Commands to paste. Every path in them is quoted for the shell."""

import os
import re
import shlex
import sys
import sysconfig
from collections.abc import Sequence
from pathlib import Path

from stubgen import resources
from stubgen.tools.doctor.findings import Driver, Install

_SYSTEM_PACKAGES = {"libz.so.1": "zlib1g", "libstdc++.so.6": "libstdc++6", "libgcc_s.so.1": "libgcc-s1"}
_WHEEL_CUDA_MAJORS = (11, 12, 13)


def pip(*words: str) -> str:
    return shlex.join([sys.executable, "-m", "pip", *words])


def site_packages() -> Path:
    return Path(sysconfig.get_path("purelib"))


def wheels_in(install: Install) -> list[tuple[str, str]]:
    """The name and version of each wheel that pip unpacked into this install's folder."""
    if install.folder.parent.parent.name != "nvidia":
        return []
    pattern = re.compile(rf"(nvidia_{re.escape(install.folder.parent.name)}_cu[0-9]+)-([^-]+)\.dist-info")
    matches = (pattern.fullmatch(path.name) for path in sorted(install.folder.parents[2].glob("nvidia_*")))
    return [(match[1].replace("_", "-"), match[2]) for match in matches if match]


def install_cudnn(driver: Driver) -> str:
    major = max((major for major in _WHEEL_CUDA_MAJORS if major <= (driver.cuda_major or 12)), default=11)
    return pip("install", f"nvidia-cudnn-cu{major}") + _unset_path()


def replace_for_driver(install: Install, driver: Driver) -> str:
    names = [name for name, _ in wheels_in(install)]
    return (pip("uninstall", "-y", *names) + " && " if names else "") + install_cudnn(driver)


def reinstall_wheel(install: Install) -> str | None:
    if not (wheels := wheels_in(install)):
        return None
    name, version = wheels[-1]
    again = pip("install", "--force-reinstall", "--no-deps", f"{name}=={version}")
    return (
        again if len(wheels) == 1 else f"{pip('uninstall', '-y', *(name for name, _ in wheels))} && {again}"
    )


def mend(install: Install, message: str, installs: Sequence[Install], driver: Driver) -> str:
    """For a broken install: repair it where we know how, else turn to another."""
    for library, package in _SYSTEM_PACKAGES.items():
        if library in message:
            return f"sudo apt-get install {package}"
    if install.origin == "pip" and (fix := reinstall_wheel(install)):
        return fix
    if (prefix := install.folder.parent).joinpath("conda-meta").is_dir():
        return shlex.join(["conda", "install", "--force-reinstall", "--prefix", str(prefix), "cudnn"])
    return use_another(installs, driver)


def use_another(installs: Sequence[Install], driver: Driver) -> str:
    sound = [install for install in installs if install.health != "broken"]
    if not sound:
        return install_cudnn(driver)
    best = min(sound, key=lambda install: install.kind == "jit")
    return f"export CUDNN_SHIM_PATH={shlex.quote(best.path)}"


def prepend_to_loader_path(folder: Path) -> str:
    return f'export LD_LIBRARY_PATH={shlex.quote(str(folder))}"${{LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}}"'


def loader_path() -> list[str]:
    return [entry for entry in os.environ.get("LD_LIBRARY_PATH", "").split(":") if entry]


def drop_from_loader_path(folder: Path) -> str:
    kept = [entry for entry in loader_path() if os.path.realpath(entry) != os.path.realpath(folder)]
    return f"export LD_LIBRARY_PATH={shlex.quote(':'.join(kept))}" if kept else "unset LD_LIBRARY_PATH"


def _unset_path() -> str:
    return " && unset CUDNN_SHIM_PATH" if os.environ.get("CUDNN_SHIM_PATH") else ""


def rebuild_binding() -> str | None:
    return shlex.join(["make", "-C", str(resources.ROOT), "extension"]) if resources.IS_CHECKOUT else None
