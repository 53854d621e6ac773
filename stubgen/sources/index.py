"""Lists wheels on the package indexes that pip is set up to use."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import pypi_simple
from packaging.utils import InvalidWheelFilename, canonicalize_name, parse_wheel_filename

from stubgen.errors import InputError
from stubgen.model.release import Release
from stubgen.sources.network import Session, local_path, without_login

_log = logging.getLogger("stubgen")


@dataclass(frozen=True)
class Download:
    release: Release
    package: str
    file: str
    url: str
    sha256: str | None = None
    yanked: bool = False


def list_wheels(session: Session, packages: Sequence[str], platform: str) -> list[Download]:
    """Final releases for a platform such as `linux_x86_64`: by package, then the newest build first."""
    system, _, machine = platform.partition("_")
    ranks = {canonicalize_name(package): rank for rank, package in enumerate(packages)}
    found = []
    for link in _links(session, packages):
        try:
            name, version, build, tags = parse_wheel_filename(link.filename)
        except InvalidWheelFilename:
            continue
        fits = any(system in tag.platform and tag.platform.endswith(machine) for tag in tags)
        if fits and name in ranks and not version.is_prerelease:
            release = Release(version.major, version.minor, version.micro)
            wheel = Download(
                release, name, link.filename, link.url, link.digests.get("sha256"), link.is_yanked
            )
            found.append(((not link.is_yanked, -ranks[name], version, build), wheel))
    return [wheel for _, wheel in sorted(found, key=lambda pair: pair[0], reverse=True)]


def describe_indexes(session: Session) -> str:
    places = [*_indexes(session), *session.settings.get("find-links", "").split()]
    return without_login(", ".join(places)) or "nowhere, as pip's no-index is set"


def _indexes(session: Session) -> list[str]:
    settings = session.settings
    if settings.get("no-index", "").lower() in ("1", "y", "yes", "t", "true", "on"):
        return []
    main = settings.get("index-url", pypi_simple.PYPI_SIMPLE_ENDPOINT)
    return [main, *settings.get("extra-index-url", "").split()]


def _links(session: Session, packages: Sequence[str]) -> Iterator[pypi_simple.DistributionPackage]:
    places = [
        [(package, f"{index.rstrip('/')}/{canonicalize_name(package)}/") for package in packages]
        for index in _indexes(session)
    ]
    places += [[(packages[0], page)] for page in session.settings.get("find-links", "").split()]
    for pages in places:
        try:
            for package, page in pages:
                yield from _fetch_page(session, package, page)
        except InputError as error:
            if pages is places[0]:
                raise
            _log.warning("note: going on without an extra index: %s", error)  # As pip does.


def _fetch_page(session: Session, package: str, url: str) -> list[pypi_simple.DistributionPackage]:
    try:
        return session.retry(url, partial(_read_page, session, package, url))
    except (ValueError, pypi_simple.UnsupportedRepoVersionError) as error:
        raise InputError(
            without_login(f"{url} is not a package index: {str(error).splitlines()[0]}")
        ) from None


def _read_page(session: Session, package: str, url: str) -> list[pypi_simple.DistributionPackage]:
    if path := local_path(url):
        page = path if path.is_file() else path / "index.html"
        if page.is_file():
            return pypi_simple.ProjectPage.from_html(
                package, page.read_bytes(), page.absolute().as_uri()
            ).packages
        links = (pypi_simple.Link(file.name, file.absolute().as_uri(), {}) for file in path.glob("*.whl"))
        return [pypi_simple.DistributionPackage.from_link(link) for link in links]
    reply = session.get(url, headers={"Accept": pypi_simple.ACCEPT_JSON_PREFERRED})
    if reply.status_code == 404:
        return []
    reply.raise_for_status()
    return pypi_simple.ProjectPage.from_response(reply, package).packages
