"""Puts the probes' facts together into findings."""

import os
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from stubgen.tools.doctor import fixes
from stubgen.tools.doctor.child import probe
from stubgen.tools.doctor.companions import check_companions
from stubgen.tools.doctor.findings import Driver, Gpu, Install, Part, Problem, Report

_ORIGINS = {
    "CUDNN_SHIM_PATH": "CUDNN_SHIM_PATH names it",
    "loaded": "it is already loaded in the process",
    "pip": "it is a pip wheel on sys.path",
    "conda": "it is in the active conda environment",
    "LD_LIBRARY_PATH": "it is on LD_LIBRARY_PATH",
    "system": "it is on the system loader's path",
}


def examine(timeout: float) -> Report:
    with ThreadPoolExecutor(4) as pool:
        listing, choice, driver_facts = pool.map(
            lambda task: probe(timeout, task), ["installs", "choice", "driver"]
        )
        driver, problems = _read_driver(driver_facts)
        installs = [_read_install(facts) for facts in listing.get("installs", [])]
        list(pool.map(lambda install: _check(install, driver, timeout), installs))

    chosen = next((item for item in installs if _same(item.path, choice.get("path"))), None)
    if chosen:
        chosen.chosen = True
        chosen.problems += _rivals(chosen, installs)
    if "death" in listing:
        message = f"the search for installs did not finish: {listing['death']}"
        problems.append(Problem("error", message, fixes.rebuild_binding() if "Error" in message else None))
    elif not chosen:
        message = choice.get("refusal") or choice.get("death") or f"{choice['path']} loads, but is not listed"
        problems.append(Problem("error", message, fixes.use_another(installs, driver)))

    for install in installs:
        if install.health == "ok" and install.problems:
            install.health = "warning"
        for problem in install.problems:
            problem.fix = problem.fix or fixes.mend(install, problem.message, installs, driver)
    usable = chosen is not None and chosen.health != "broken"
    reason = "the search did not finish" if "death" in listing else _reason(chosen, installs)
    return Report(usable, chosen.path if chosen else None, reason, installs, driver, problems)


def _same(path: str | os.PathLike[str], other: str | os.PathLike[str] | None) -> bool:
    return other is not None and os.path.realpath(path) == os.path.realpath(other)


def _read_driver(facts: dict[str, Any]) -> tuple[Driver, list[Problem]]:
    number = facts.get("cuda_version")
    version = f"{number // 1000}.{number % 1000 // 10}" if number else None
    driver = Driver(version, [Gpu(**gpu) for gpu in facts.get("gpus", [])])
    if driver.gpus:
        return driver, []
    failure = facts.get("death") or facts.get("failure")
    if failure and failure != "CUDA_ERROR_NO_DEVICE":
        return driver, [Problem("warning", f"the NVIDIA driver does not start: {failure}", "nvidia-smi")]
    absent = "no GPU" if version else "no NVIDIA driver or GPU"
    return driver, [
        Problem("note", f"{absent} here: descriptors and version calls work, cudnnCreate does not")
    ]


def _read_install(facts: dict[str, Any]) -> Install:
    parts = [Part(**part) for part in facts["parts"]]
    install = Install(
        facts["path"], facts["origin"], facts["version"], "jit" if facts["is_jit"] else "full", parts
    )
    messages = [part.problem for part in parts if part.problem]
    if facts["problem"] and not any(message in facts["problem"] for message in messages):
        messages.insert(0, facts["problem"])
    install.problems = [Problem("error", message) for message in dict.fromkeys(messages)]
    return install


def _check(install: Install, driver: Driver, timeout: float) -> None:
    facts = probe(timeout, "health", install.path, *(part.path for part in install.parts if part.path))
    install.version = facts.get("version", install.version)
    install.cuda_major = facts.get("cuda_version", 0) // 1000 or None
    if not install.problems:  # Otherwise the files have told the cause already.
        install.problems = _run_time_problems(install, facts, driver)
    if install.problems:
        install.health = "broken"
    if all("libcublasLt" in problem.message for problem in install.problems):
        check_companions(install, timeout)
    if len(wheels := fixes.wheels_in(install)) > 1:
        names = " and ".join(f"{name} {version}" for name, version in wheels)
        message = f"{names} are installed over each other in {install.folder}"
        install.problems.append(Problem("warning", message, fixes.reinstall_wheel(install)))


def _run_time_problems(install: Install, facts: dict[str, Any], driver: Driver) -> list[Problem]:
    if failure := facts.get("refusal") or facts.get("death"):
        return [Problem("error", failure)]
    if driver.gpus and (install.cuda_major or 0) > (driver.cuda_major or 0):
        message = (
            f"it is built for CUDA {install.cuda_major}, and the driver serves up to {driver.cuda_version}"
        )
        return [Problem("error", message, fixes.replace_for_driver(install, driver))]
    if failure := facts.get("create_failure"):
        return [Problem("error", f"cudnnCreate gives {failure}", f"cudnn-stubgen explain {failure}")]
    own = {os.path.realpath(path) for path in install.folder.glob("libcudnn*")}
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


def _reason(chosen: Install | None, installs: list[Install]) -> str:
    if chosen is None:
        if os.environ.get("CUDNN_SHIM_PATH"):
            return "CUDNN_SHIM_PATH is final, and what it names does not load"
        return "none of the installs loads" if installs else "no install was found"
    reason = _ORIGINS.get(chosen.origin, f"it is under {chosen.origin}")
    if passed_over := installs.index(chosen):
        return f"{reason}, and the {passed_over} before it in the search order cannot be used"
    return reason if chosen.origin == "CUDNN_SHIM_PATH" else f"{reason}, and first in the search order"
