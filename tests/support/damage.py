"""Installs made of links to real cuDNN, and ways to damage them."""

from pathlib import Path

from support.real import real_library


def link_install(folder: Path, release="9.1.0", **options) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    for file in real_library(release, **options).glob("libcudnn*"):
        (folder / file.name).symlink_to(file)
    return folder


def rewrite(file: Path, change):
    data = change(file.read_bytes())
    file.unlink()
    file.write_bytes(data)


def replace_part(file: Path, release, **options):
    file.unlink()
    file.symlink_to(real_library(release, **options) / file.name)


def dangle(file: Path):
    file.unlink()
    file.symlink_to("gone")


FAULTS = {
    "is missing": Path.unlink,
    "is a dangling link": dangle,
    "is cut short": lambda file: rewrite(file, lambda data: data[: len(data) // 2]),
    "is built for another CPU": lambda file: rewrite(file, lambda data: data[:18] + b"\xf3\0" + data[20:]),
    "does not load: libX.so.6: cannot open": lambda file: rewrite(
        file, lambda data: data.replace(b"\0libm.so.6\0", b"\0libX.so.6\0")
    ),
}
