"""HTTP: retries, ranged reads of a remote zip, and whole downloads where a server has no ranges."""

import hashlib
import re
import tempfile
import time
import zipfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import IO, Any, TypeVar, cast
from urllib.parse import unquote, urlsplit
from urllib.request import url2pathname

import remotezip
import requests
import urllib3

from stubgen.errors import InputError
from stubgen.sources import archives
from stubgen.sources.archives import Member
from stubgen.sources.progress import progress_bar

T = TypeVar("T")

DOWNLOAD_BYTES = 8 << 30
_MAY_PASS = (requests.RequestException, urllib3.exceptions.HTTPError, remotezip.RemoteZipError)


class Session(requests.Session):
    """A session that follows pip's settings for certificates, proxy, time-out and retries."""

    def __init__(self, settings: Mapping[str, str]) -> None:
        super().__init__()
        try:
            self.timeout = float(settings.get("timeout", 15))
            self.retries = max(0, int(settings.get("retries", 3)))
        except ValueError as error:
            raise InputError(f"pip's timeout and retries must be numbers: {error}") from None
        self.settings = settings
        self.cert = settings.get("client-cert")
        self._logins: dict[tuple[str, str], tuple[str, str]] = {}

    def request(
        self, method: str | bytes, url: str | bytes, *arguments: Any, **options: Any
    ) -> requests.Response:
        parts = urlsplit(str(url))
        host = parts.netloc.rpartition("@")[2]
        if parts.username:  # An index's login also serves the files on its host.
            self._logins[parts.scheme, host] = unquote(parts.username), unquote(parts.password or "")
        options["auth"] = self._logins.get((parts.scheme, host))
        options["timeout"] = self.timeout
        trusted = {host, parts.hostname} & set(self.settings.get("trusted-host", "").split())
        options["verify"] = False if trusted else self.settings.get("cert")
        if proxy := self.settings.get("proxy"):
            options["proxies"] = {"http": proxy, "https": proxy}
        return super().request(method, url, *arguments, **options)

    @contextmanager
    def retrying(self, is_on: bool) -> Iterator[None]:
        usual, self.retries = self.retries, self.retries if is_on else 0
        try:
            yield
        finally:
            self.retries = usual

    def retry(self, url: str, action: Callable[[], T]) -> T:
        """Runs the action again while its failure may pass; then reports it as bad input."""
        tries = 1
        while True:
            try:
                return action()
            except Exception as error:
                if not (isinstance(error, _MAY_PASS) or archives.is_damage(error)):
                    raise
                if tries > self.retries or _is_final(error):
                    count = f" (tried {tries} times)" if tries > 1 else ""
                    raise InputError(without_login(f"cannot fetch {url}: {_cause(error)}{count}")) from None
            time.sleep(min(0.125 * 2**tries, 8))
            tries += 1

    @contextmanager
    def open_archive(self, url: str, sha256: str | None = None) -> Iterator[Iterator[Member]]:
        """The members of a remote archive, with as little traffic as its format and the server allow."""
        if path := local_path(url):
            with archives.open_archive(path, archives.wheel_members) as members:
                yield members
            return
        name = unquote(urlsplit(url).path.rpartition("/")[2])
        is_zip = not name.endswith(".tar.bz2")
        exact = {"Accept-Encoding": "identity"}
        with self.get(url, stream=True, headers=exact | ({"Range": "bytes=0-0"} if is_zip else {})) as reply:
            reply.raise_for_status()
            if reply.status_code == 206:
                size = reply.headers.get("Content-Range", "").rpartition("/")[2]
                if not size.isdecimal():
                    raise remotezip.RemoteZipError("the server does not say how large the file is")
                reply.content  # noqa: B018  Reading it frees the connection for the next request.
                fetcher = partial(_SizedFetcher, int(size))
                options = {"session": self, "support_suffix_range": False, "headers": exact}
                with remotezip.RemoteZip(url, fetcher=fetcher, **options) as remote:
                    yield archives.wheel_members(remote)
                return
            length = reply.headers.get("Content-Length", "")
            total = int(length) if length.isdecimal() else None
            if total and total > DOWNLOAD_BYTES:
                raise InputError(f"{name} is larger than the limit of {DOWNLOAD_BYTES >> 30} GiB")
            with progress_bar(cast(IO[bytes], reply.raw), name, total) as stream:
                if not is_zip:
                    yield archives.tar_members(stream, archives.BZIP2)
                    return
                with _download(stream, sha256) as file, zipfile.ZipFile(file) as whole:
                    checked = (
                        replace(each, checked_by="the index's sha256") for each in archives.zip_members(whole)
                    )
                    yield checked if sha256 else archives.wheel_members(whole)


class _SizedFetcher(remotezip.RemoteFetcher):  # type: ignore[misc]
    """Knows the file's size, so it needs neither HEAD nor a range from the end, which some servers refuse."""

    def __init__(self, size: int, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._size = size

    def get_file_size(self) -> int:
        return self._size


@contextmanager
def _download(stream: IO[bytes], sha256: str | None) -> Iterator[IO[bytes]]:
    with tempfile.TemporaryFile() as file:
        digest = hashlib.sha256()
        while chunk := stream.read(1 << 20):
            digest.update(chunk)
            file.write(chunk)
            if file.tell() > DOWNLOAD_BYTES:
                raise InputError(f"the download is larger than the limit of {DOWNLOAD_BYTES >> 30} GiB")
        if sha256 and digest.hexdigest() != sha256:
            raise zipfile.BadZipFile("its sha256 is not the one that the index lists")
        yield file


def local_path(location: str) -> Path | None:
    """pip takes file: URLs and plain paths wherever it takes a URL."""
    parts = urlsplit(location)
    if parts.scheme == "file":
        return Path(url2pathname(parts.path))
    return None if "://" in location else Path(location)


def without_login(text: str) -> str:
    return re.sub(r"(?<=://)[^/\s]*@", "****@", text)


def _is_final(error: Exception) -> bool:
    if isinstance(error, requests.HTTPError) and error.response is not None:
        return error.response.status_code < 500 and error.response.status_code not in (408, 429)
    return isinstance(error, ValueError | requests.exceptions.SSLError)


def _cause(error: BaseException) -> str:
    if isinstance(error, requests.HTTPError) and error.response is not None:
        return f"the server answered {error.response.status_code} {error.response.reason}"
    if isinstance(error, requests.ConnectionError | requests.Timeout):
        while inner := error.__cause__ or error.__context__:
            error = inner
        return f"no connection: {getattr(error, 'strerror', None) or error}"
    if isinstance(error, urllib3.exceptions.ProtocolError) or not isinstance(error, _MAY_PASS):
        return f"the download is cut off or damaged: {error.args[0] if error.args else 'it ends early'}"
    return str(error)
