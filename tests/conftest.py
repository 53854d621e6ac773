"""The markers: `gpu` tests skip without a GPU, and the wider ones run only when -m names them.

With CI set, any other skip is a failure.
"""

import functools
import os
import sys

import pytest
from support.process import attempt, with_driver
from support.released import SNAPSHOTS

# In a child, so that the driver stays out of a process that forks.
_COUNT_GPUS = """
import ctypes
driver, count = ctypes.CDLL("libcuda.so.1"), ctypes.c_int()
raise SystemExit(driver.cuInit(0) or driver.cuDeviceGetCount(ctypes.byref(count)) or not count.value)
"""
_WIDER = {
    "cross": "needs Wine, qemu or musl",
    "builds": "downloads other projects, Pythons or a toolchain",
    "libraries": "needs CUDA's wheels",
    "environments": "slow, or needs frameworks' wheels",
}


@functools.cache
def _has_gpu():
    return attempt(sys.executable, "-c", _COUNT_GPUS, **with_driver()).returncode == 0


@pytest.fixture(scope="session", params=SNAPSHOTS)
def snapshot(request):
    """The checkout, then each earlier release's copy of examples/ and headers/."""
    return SNAPSHOTS[request.param]


@pytest.fixture(scope="session")
def examples(snapshot):
    return snapshot / "examples"


def pytest_configure(config):
    config.addinivalue_line("markers", "gpu: needs an NVIDIA GPU")
    for marker, reason in _WIDER.items():
        config.addinivalue_line("markers", f"{marker}: {reason}; `make test-{marker}` runs these")


def pytest_collection_modifyitems(config, items):
    for marker in _WIDER:
        if marker not in config.option.markexpr:
            config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker(marker)])
            items[:] = [item for item in items if not item.get_closest_marker(marker)]
    for item in items:
        if item.get_closest_marker("gpu") and not _has_gpu():
            item.add_marker(pytest.mark.skip(reason="no NVIDIA GPU or driver on this machine"))


def _fail_a_skip_in_ci(report):
    if os.environ.get("CI") and report.skipped and not hasattr(report, "wasxfail"):
        reason = report.longrepr[2].removeprefix("Skipped: ")
        report.outcome, report.longrepr = "failed", f"with CI set, only the want of a GPU may skip: {reason}"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport(item):
    report = yield
    return report if item.get_closest_marker("gpu") and not _has_gpu() else _fail_a_skip_in_ci(report)


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_a_skip_in_ci((yield))
