"""Fetches a release by its number into the user's cache."""

import os
import shutil
import sysconfig
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs
from filelock import FileLock

from stubgen import output
from stubgen.errors import InputError
from stubgen.model.release import Release
from stubgen.profile import Profile
from stubgen.sources import archives, folders
from stubgen.sources.conda import channel_url
from stubgen.sources.index import Download, describe_indexes, list_wheels
from stubgen.sources.network import Session
from stubgen.sources.packages import (
    Origin,
    dump_origins,
    hash_headers,
    load_origins,
    load_packages,
    origins_path,
)
from stubgen.sources.pip_config import pip_settings

# Headers are the same everywhere but for line ends, so one platform's are hashed and fetched on all.
HEADERS_PLATFORM = "linux_x86_64"
_CONDA_SUBDIR = "linux-64"


def this_platform() -> str:
    return sysconfig.get_platform().replace("-", "_")


def cache_folder(profile: Profile) -> Path:
    chosen = os.environ.get("CUDNN_STUBGEN_CACHE")
    return (
        Path(chosen).absolute() if chosen else platformdirs.user_cache_path("cudnn-stubgen")
    ) / profile.name


def fetch_headers(number: str, profile: Profile) -> tuple[Path, Origin, Release]:
    """The folder with the headers of `9.12.0`, `9.12` or `latest`, where they came from, and the release."""
    packages = load_packages(profile)
    with Session(pip_settings()) as session:
        catalogue = _Catalogue(session, profile)
        release = catalogue.resolve(number)
        home = cache_folder(profile) / str(release)
        folder, receipt = home / "include", home / "origin.toml"
        recorded = catalogue.origins.get(release)
        with _locked(folder):
            known = recorded or _read_receipt(receipt, release)
            if known and hash_headers(folder, packages) == known.sha256:
                return folder, known, release
            download = catalogue.find(release)

            def is_complete(draft: Path) -> bool:
                return recorded is not None and hash_headers(draft, packages) == recorded.sha256

            with _draft_of(folder) as draft:
                _unpack(session, download, draft, packages.is_header, archives.HEADER_BYTES, is_complete)
                if not (draft / profile.header).is_file():
                    raise InputError(f"{download.file} holds no {profile.header}")
                if recorded and not is_complete(draft):
                    raise InputError(
                        f"the headers in {download.file} do not have the sha256 that {origins_path(profile)} "
                        f"records for {release}; to use them all the same, download the file and name it"
                    )
            sha256 = hash_headers(folder, packages)
            origin = recorded or Origin(
                kind="wheel", package=download.package, file=download.file, sha256=sha256
            )
            output.write({receipt: dump_origins({release: origin})})
            return folder, origin, release


def fetch_libraries(
    number: str,
    profile: Profile,
    names: Collection[str] | None = None,
    *,
    build: str | None = None,
    platform: str = HEADERS_PLATFORM,
) -> Path:
    """A folder with a release's shared libraries: all of them, or only those of these file names."""
    packages = load_packages(profile)
    with Session(pip_settings()) as session:
        catalogue = _Catalogue(session, profile, build, platform)
        release = catalogue.resolve(number)
        whole = cache_folder(profile) / str(release) / "-".join(filter(None, [build, platform]))
        folder = whole.with_name("-".join([whole.name, *sorted(names or [])]))
        prefixes = tuple(f"{name}." for name in names or [])

        def is_wanted(name: str) -> bool:
            # A name may be a link to a file with a longer number.
            return packages.is_library(name) and (not names or f"{name}.".startswith(prefixes))

        def missing_from(draft: Path) -> list[str]:
            return [name for name in names or [] if not (draft / name).is_file()]

        if folder.is_dir():  # It need not wait for the download of another set.
            return folder
        with _locked(whole):
            if folder.is_dir():
                return folder
            with _draft_of(folder) as draft:
                held = _share_files([whole, *whole.parent.glob(f"{whole.name}-*/")], draft, is_wanted)
                if names and not missing_from(draft):
                    return folder
                download = catalogue.find(release)
                _unpack(
                    session,
                    download,
                    draft,
                    lambda name: is_wanted(name) and name not in held,
                    archives.LIBRARY_BYTES,
                )
                if (missing := missing_from(draft)) or not folders.one_name_each(draft.iterdir()):
                    raise InputError(f"{download.file} holds no {', '.join(missing) or 'shared library'}")
    return folder


def _share_files(sets: list[Path], draft: Path, wanted: Callable[[str], bool]) -> set[str]:
    """Links what other sets of one build hold into the draft. Returns the names not to unpack again."""
    files = {path.name: path for folder in sets for path in folder.glob("*") if wanted(path.name)}
    for name, path in files.items():
        if path.is_symlink():
            (draft / name).symlink_to(path.readlink())
            continue
        try:
            (draft / name).hardlink_to(path)
        except OSError:  # Some file systems have no hard links.
            shutil.copyfile(path, draft / name)
    # An archive's links are made only to files that are unpacked with them.
    return set() if any(path.is_symlink() for path in files.values()) else set(files)


class _Catalogue:
    """What can be fetched. It asks the index only when the record cannot answer."""

    def __init__(
        self, session: Session, profile: Profile, build: str | None = None, platform: str = HEADERS_PLATFORM
    ) -> None:
        self._session, self._profile, self._platform = session, profile, platform
        self._packages = load_packages(profile)
        self._names = self._packages.builds[build] if build else self._packages.wheels
        self._listed: list[Download] | None = None
        is_recorded = build is None and platform == HEADERS_PLATFORM
        origins = load_origins(origins_path(profile)) if is_recorded else {}
        # A local copy may have had other line ends, so its hash says nothing about the index's.
        self.origins = {release: origin for release, origin in origins.items() if origin.kind != "local"}
        self._in_conda = {release for release, origin in self.origins.items() if origin.kind == "conda"}
        if not self._names:
            raise InputError(f"{profile.title} cannot be fetched by number; name a folder, header or archive")

    def _wheels(self) -> list[Download]:
        if self._listed is None:
            self._listed = list_wheels(self._session, self._names, self._platform)
        return self._listed

    def resolve(self, number: str) -> Release:
        wanted = () if number == "latest" else tuple(int(part[:9]) for part in number.split(".")[:3])
        if len(wanted) == 3:
            return Release(*wanted)
        # As with pip, a yanked release is given only to those who ask for it exactly.
        offered = self._in_conda | {wheel.release for wheel in self._wheels() if not wheel.yanked}
        matching = [release for release in offered if release[: len(wanted)] == wanted]
        if not matching or (not wanted and not self._wheels()):
            raise self._unknown(number, wanted)
        return max(matching)

    def find(self, release: Release) -> Download:
        origin = self.origins.get(release)
        if origin and release in self._in_conda and (channel := self._packages.conda_channel):
            url = f"{channel_url(channel)}/{_CONDA_SUBDIR}/{origin.file}"
            return Download(release, origin.package, origin.file, url)
        wheels = [wheel for wheel in self._wheels() if wheel.release == release]
        if not wheels:
            raise self._unknown(str(release), release)
        return next((wheel for wheel in wheels if origin and wheel.file == origin.file), wheels[0])

    def _unknown(self, number: str, wanted: tuple[int, ...]) -> InputError:
        if not self._wheels():
            where = describe_indexes(self._session)
            return InputError(f"found no wheel of {' or '.join(self._names)}; looked in {where}")
        offered = sorted(self._in_conda | {wheel.release for wheel in self._wheels()})
        before = [release for release in offered if release < wanted]
        near = ", ".join(map(str, [*before[-3:], *offered[len(before) :][:3]]))
        return InputError(f"release {number} is not on the package index; the nearest are {near}")


def _unpack(
    session: Session,
    download: Download,
    folder: Path,
    wanted: Callable[[str], bool],
    limit: int,
    is_complete: Callable[[Path], bool] = lambda _: False,
) -> None:
    def attempt() -> None:
        with session.open_archive(download.url, download.sha256) as members:
            for _ in archives.extract(members, folder, wanted, limit, flat=True):
                if is_complete(folder):  # This spares the rest of a tar, often hundreds of megabytes.
                    break

    session.retry(download.url, attempt)


def _read_receipt(path: Path, release: Release) -> Origin | None:
    try:
        return load_origins(path).get(release)
    except InputError:
        return None  # A damaged cache is fetched again.


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(
            f"cannot make the cache {folder.parent}: {error.strerror}; CUDNN_STUBGEN_CACHE can name another"
        ) from None
    with FileLock(folder.with_name(f".{folder.name}.lock")):
        yield


@contextmanager
def _draft_of(folder: Path) -> Iterator[Path]:
    """A folder to fill, which takes the other's place only if all goes well."""
    draft = folder.with_name(f".{folder.name}.draft")
    shutil.rmtree(draft, ignore_errors=True)  # Left by a process that was killed.
    draft.mkdir()
    try:
        yield draft
        shutil.rmtree(folder, ignore_errors=True)
        draft.rename(folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
