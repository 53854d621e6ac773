"""The commands of each package manager, and which of them an environment has."""

import glob
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import urlsplit

from stubgen import storage
from stubgen.system import pixi
from stubgen.system.environments import Environment
from stubgen.system.packages import Package, matches, read_table, read_text, wheels_in
from stubgen.system.shell import chain, command

_PLAIN_PIN = re.compile(r"[A-Za-z0-9][\w.-]*==[0-9][\w.+!]*", re.ASCII)
_SCRIPTS = "../../bin/", "bin/"  # As pip and uv record those of a --target.
_APT_LISTS, _DPKG_RECORDS = "/var/lib/apt/lists", "/var/lib/dpkg/info"


def takes_wheels(environment: Environment) -> bool:
    is_barred = environment.belongs_to_the_system or environment.is_throwaway
    return bool(environment.python and environment.own_site) and not is_barred


def takes_a_fix(environment: Environment) -> bool:
    site = environment.own_site
    return bool(environment.python and site and storage.can_write(site)) and not environment.is_throwaway


def _uv_project(environment: Environment) -> Path | None:
    """`uv run` would undo what `uv pip` changes in a project's environment."""
    place, here = Path(environment.prefix), [Path.cwd(), *Path.cwd().parents]
    chosen = os.environ.get("UV_PROJECT_ENVIRONMENT")
    roots = [each for each in here if chosen and (each / chosen).resolve() == place.resolve()]
    roots += [place.parent] if place.name == ".venv" else []
    root = next((each for each in roots if (each / "uv.lock").exists()), None)
    if not (root and shutil.which("uv")):
        return None
    # The root of a workspace may have no dependencies of its own.
    patterns = read_table(root / "pyproject.toml", "tool", "uv", "workspace", "members") or []
    members = [Path(each) for pattern in patterns for each in matches(str(root), str(pattern))]
    places = [root, *sorted(members, key=lambda each: each not in here)]
    return next((each for each in places if read_table(each / "pyproject.toml", "project")), root)


def follows_a_lock(environment: Environment) -> bool:
    """Then its next run undoes an uninstall."""
    return bool(pixi.manages(Path(environment.prefix)) or _uv_project(environment))


def install(environment: Environment, *requirements: str) -> str:
    if pixi.manages(place := Path(environment.prefix)):
        return pixi.add(place, *requirements, are_wheels=True)
    if project := _uv_project(environment):
        return command("uv", "add", "--project", str(project), *requirements)
    return pip(environment, "install", *requirements)


def pip(environment: Environment, verb: str, *words: str) -> str:
    """`install` or `uninstall`, by whatever can do that in this environment."""
    python = environment.python or sys.executable
    sure = ["-y"] if verb == "uninstall" else []
    has_pip = any(os.path.isdir(f"{site}/pip") for site in environment.sites)
    we_have_pip = find_spec("pip") is not None
    if shutil.which("uv") and ("uv" in environment.settings or not (has_pip or we_have_pip)):
        return command("uv", "pip", verb, "--python", python, *words)
    if has_pip:
        return command(python, "-m", "pip", verb, *sure, *words)
    if we_have_pip:
        script = Path(sys.executable).with_name("pip.exe" if sys.platform == "win32" else "pip")
        ours = [str(script)] if script.exists() else [sys.executable, "-m", "pip"]
        return command(*ours, "--python", python, verb, *sure, *words)
    return chain(command(python, "-m", "ensurepip"), command(python, "-m", "pip", verb, *sure, *words))


def uninstall(environment: Environment, wheels: list[Package]) -> str | None:
    names = dict.fromkeys(wheel.key for wheel in wheels if wheel.root == environment.own_site)
    return pip(environment, "uninstall", *names) if names else None


def reinstall(
    environment: Environment,
    wheel: Package,
    folder: str,
    without: Sequence[Package] = (),
    as_it_came: bool = False,
) -> str | None:
    """The same version again. `folder` is where its libraries lie.

    `as_it_came` is for a wheel that others build too, under the same name: one from a file comes from there.
    """
    wheels, place = [wheel], []
    if wheel.root != environment.own_site:
        # With --target, pip replaces the top folder whole, so all that shares it must come again.
        top: tuple[str, ...] = (f"{Path(folder).relative_to(wheel.root).parts[0]}/",)
        top += _SCRIPTS if any(name.startswith(_SCRIPTS) for name in wheel.files) else ()
        unwanted = {each.key for each in (wheel, *without)}
        others = (each for each in wheels_in(wheel.root) if each.key not in unwanted)
        wheels = [*(each for each in others if any(name.startswith(top) for name in each.files)), wheel]
        place = ["--target", wheel.root, "--upgrade"]
    pins = [f"{each.key}=={each.version}" for each in wheels]
    if not all(map(_PLAIN_PIN.fullmatch, pins)):
        return None
    if as_it_came and wheel.archive:
        from urllib.request import url2pathname  # Late: it is slow to import.

        address = urlsplit(wheel.archive)
        if address.scheme == "file" and not os.path.isfile(url2pathname(address.path)):
            return None
        pins[-1] = f"{wheel.key} @ {wheel.archive}"
    return pip(environment, "install", *place, "--force-reinstall", "--no-deps", *pins)


def conda(prefix: str, *specifications: str, again: bool = False) -> str:
    if pixi.manages(place := Path(prefix)):
        return (pixi.reinstall if again else pixi.add)(place, *specifications)
    program = next(filter(shutil.which, ["conda", "mamba", "micromamba"]), "conda")
    how = ["--force-reinstall"] if again else ["--channel", "conda-forge"]
    return command(program, "install", *how, "--prefix", prefix, *specifications)


def _as_root(*words: str) -> str:
    return command(*words) if os.geteuid() == 0 else command("sudo", *words)


def _uses_dnf() -> bool:
    return bool(shutil.which("dnf")) and not shutil.which("apt-get")


def _apt_install(*words: str) -> str:
    """A container's image has had its lists of packages removed."""
    update = None if matches(_APT_LISTS, "*Packages*") else _as_root("apt-get", "update")
    return chain(update, _as_root("apt-get", "install", *words))


def _rpm_named(*question: str) -> str | None:
    """The first installed package that answers."""
    with suppress(OSError, subprocess.SubprocessError, IndexError):
        query = ["rpm", "--query", "--queryformat", "%{NAME}\n", *question]
        return subprocess.run(query, capture_output=True, text=True, timeout=30, check=True).stdout.split()[0]
    return None


def system_package(debian: str | None, fedora: str | None) -> str | None:
    """Neither does anything for a package that is on record, whatever has become of its files."""
    if _uses_dnf():
        present = fedora and _rpm_named("--whatprovides", fedora)
        return fedora and _as_root("dnf", *(["reinstall", present] if present else ["install", fedora]))
    if not (debian and shutil.which("apt-get")):
        return None
    # One that was removed, and not purged, keeps its list of files but not their sums.
    is_present = any(matches(_DPKG_RECORDS, f"{glob.escape(debian)}{cpu}.md5sums") for cpu in ("", ":*"))
    return _apt_install(*(["--reinstall"] if is_present else []), debian)


def system_reinstall(path: str, dpkg_records: str = _DPKG_RECORDS) -> str | None:
    """If a package of the system owns the file."""
    if sys.platform == "win32":
        return None
    real = os.path.realpath(path)
    if _uses_dnf():
        name = _rpm_named("--file", real)
        return name and _as_root("dnf", "reinstall", name)
    stem = os.path.basename(path).partition(".")[0].removeprefix("lib")
    for record in matches(dpkg_records, f"*{glob.escape(stem)}*.list"):
        if {real, real.removeprefix("/usr")} & set(read_text(record).splitlines()):
            return _apt_install("--reinstall", Path(record).stem)
    return None
