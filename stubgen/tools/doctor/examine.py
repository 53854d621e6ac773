"""Puts the probes' facts together into findings."""

import glob
import os
import shlex
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from stubgen.tools.doctor import fixes
from stubgen.tools.doctor.child import probe
from stubgen.tools.doctor.companions import check_companions
from stubgen.tools.doctor.facts import Library
from stubgen.tools.doctor.findings import Driver, Gpu, Install, Part, Problem, Report

_ORIGINS = {
    "loaded": "it is already loaded in the process",
    "pip": "it is a pip wheel on sys.path",
    "conda": "it is in the active conda environment",
    "LD_LIBRARY_PATH": "it is on LD_LIBRARY_PATH",
    "system": "it is on the system loader's path",
}


def examine(library: Library, timeout: float) -> Report:
    with ThreadPoolExecutor(4) as pool:
        tasks = ["installs", "choice", "driver"]
        listing, choice, driver_facts = pool.map(lambda task: probe(library, timeout, task), tasks)
        driver, problems = _read_driver(library, driver_facts)
        installs = [_read_install(facts) for facts in listing.get("installs", [])]
        list(pool.map(lambda install: _check(library, install, driver, timeout), installs))

    chosen = next((item for item in installs if _same(item.path, choice.get("path"))), None)
    if chosen:
        chosen.chosen = True
        chosen.problems += _rivals(chosen, installs)
    another = fixes.use_another(library, installs, driver)
    reason = _reason(library.path_variable, chosen, installs)
    if "death" in listing:
        reason = "the search did not finish"
        message = f"the search for installs did not finish: {listing['death']}"
        fix = fixes.rebuild_binding(library) if "Error" in message else None
        problems.append(Problem("error", message, fix))
    elif not chosen:
        message = choice.get("refusal") or choice.get("death") or f"{choice['path']} loads, but is not listed"
        problems.append(Problem("error", message, another))

    for install in installs:
        if install.health == "ok" and install.problems:
            install.health = "warning"
        for problem in install.problems:
            problem.fix = problem.fix or fixes.mend(library, install, problem.message) or another
    usable = chosen is not None and chosen.health != "broken"
    return Report(usable, chosen.path if chosen else None, reason, installs, driver, problems)


def _same(path: str | os.PathLike[str], other: str | os.PathLike[str] | None) -> bool:
    return other is not None and os.path.realpath(path) == os.path.realpath(other)


def _read_driver(library: Library, facts: dict[str, Any]) -> tuple[Driver, list[Problem]]:
    number = facts.get("cuda_version")
    version = f"{number // 1000}.{number % 1000 // 10}" if number else None
    driver = Driver(version, [Gpu(**gpu) for gpu in facts.get("gpus", [])])
    if driver.gpus:
        return driver, []
    failure = facts.get("death") or facts.get("failure")
    if failure and failure != "CUDA_ERROR_NO_DEVICE":
        return driver, [Problem("warning", f"the NVIDIA driver does not start: {failure}", "nvidia-smi")]
    absent = "no GPU" if version else "no NVIDIA driver or GPU"
    return driver, [Problem("note", f"{absent} here: {library.without_gpu}")]


def _read_install(facts: dict[str, Any]) -> Install:
    parts = [Part(**part) for part in facts["parts"]]
    install = Install(facts["path"], facts["origin"], facts["version"], facts["kind"], parts)
    messages = [part.problem for part in parts if part.problem]
    if facts["problem"] and not any(message in facts["problem"] for message in messages):
        messages.insert(0, facts["problem"])
    install.problems = [Problem("error", message) for message in dict.fromkeys(messages)]
    return install


def _check(library: Library, install: Install, driver: Driver, timeout: float) -> None:
    parts = [part.path for part in install.parts if part.path]
    facts = probe(library, timeout, "health", install.path, *parts)
    install.version = facts.get("version", install.version)
    install.cuda_major = facts.get("cuda_version", 0) // 1000 or None
    if not install.problems:  # Otherwise the files have told the cause already.
        install.problems = _faults(library, install, facts, driver)
    if install.problems:
        install.health = "broken"
    if all(any(name in item.message for name in library.vital_companions) for item in install.problems):
        check_companions(library, install, timeout)
    if len(wheels := fixes.wheels_in(install)) > 1:
        names = " and ".join(f"{name} {version}" for name, version in wheels)
        message = f"{names} are installed over each other in {install.folder}"
        install.problems.append(Problem("warning", message, fixes.reinstall_wheel(install)))


def _faults(library: Library, install: Install, facts: dict[str, Any], driver: Driver) -> list[Problem]:
    if failure := facts.get("refusal") or facts.get("death"):
        return [Problem("error", failure)]
    if driver.gpus and (cuda := install.cuda_major or 0) > (driver.cuda_major or 0):
        message = f"it is built for CUDA {cuda}, and the driver serves up to {driver.cuda_version}"
        return [Problem("error", message, fixes.install_wheel(library, driver, replacing=install))]
    if failure := facts.get("create_failure"):
        option = [f"--profile={library.profile_option}"] if library.profile_option else []
        fix = shlex.join(["cudnn-stubgen", "explain", *option, failure])
        return [Problem("error", f"{library.create_function} gives {failure}", fix)]
    own = {os.path.realpath(path) for path in install.folder.glob(f"{glob.escape(library.file_prefix)}*")}
    strangers = [path for path in facts["mapped"] if path not in own and f".so.{install.major}" in path]
    return [Problem("error", f"it runs {path}, which is part of another install") for path in strangers]


def _rivals(chosen: Install, installs: list[Install]) -> list[Problem]:
    return [
        Problem(
            "warning",
            f"another {chosen.major}.x install, {other.folder}, is on LD_LIBRARY_PATH. The shim keeps "
            "them apart, but a program that opens this one without the shim may run the other's parts",
            fixes.drop_from_loader_path(other.folder),
        )
        for other in installs
        if other is not chosen
        and other.major == chosen.major
        and any(_same(other.folder, entry) for entry in fixes.loader_path())
    ]


def _reason(variable: str, chosen: Install | None, installs: list[Install]) -> str:
    if chosen is None:
        if os.environ.get(variable):
            return f"{variable} is final, and what it names does not load"
        return "none of the installs loads" if installs else "no install was found"
    reason = {**_ORIGINS, variable: f"{variable} names it"}.get(chosen.origin, f"it is under {chosen.origin}")
    if passed_over := installs.index(chosen):
        return f"{reason}, and the {passed_over} before it in the search order cannot be used"
    return reason if chosen.origin == variable else f"{reason}, and first in the search order"
