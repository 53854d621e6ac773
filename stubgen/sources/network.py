"""HTTP as pip is set up to do it: logins, certificates, proxy and retries."""

import os
import posixpath
import ssl
import time
import warnings
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import Any, TypeVar
from urllib.parse import unquote, urlsplit

import remotezip
import requests
import urllib3
from requests.adapters import HTTPAdapter

from stubgen.errors import InputError
from stubgen.sources import archives
from stubgen.sources.addresses import shown

T = TypeVar("T")

DOWNLOAD_BYTES = 8 << 30
LONGEST_WAIT = 300  # Seconds, for a server that says when to come back.
_MAY_PASS = (requests.RequestException, urllib3.exceptions.HTTPError, remotezip.RemoteZipError)
_NO_RANGES = (400, 403, 405, 406, 416, 501)


class FetchError(InputError):
    def __init__(self, url: str, cause: str, status: int | None = None) -> None:
        super().__init__(f"cannot fetch {shown(url)}: {cause}")
        self.status = status  # None if no server answered.


class RangesRefusedError(Exception):
    """The action is run again at once, and then asks for the whole file."""


class _SystemTrust(HTTPAdapter):
    """Trusts the system's certificates as well as certifi's, or those of `cert`."""

    @cached_property
    def _context(self) -> ssl.SSLContext:
        import truststore

        return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)

    def build_connection_pool_key_attributes(self, request: Any, verify: Any, cert: Any = None) -> Any:
        host, pool = super().build_connection_pool_key_attributes(request, verify, cert)
        return host, pool if verify is False else {**pool, "ssl_context": self._context}


class Session(requests.Session):
    def __init__(self, settings: Mapping[str, str]) -> None:
        super().__init__()
        try:
            self.timeout = float(settings.get("timeout", 15))
            self.retries = max(0, int(settings.get("retries", 5)))
            if not 0 < self.timeout < 1e9:
                raise ValueError
        except ValueError:
            raise InputError("pip's timeout and retries must be numbers, and the timeout above 0") from None
        self.settings = settings
        self.without_ranges: set[str] = set()
        self._logins: dict[tuple[str, str], dict[str, tuple[str, str]]] = {}
        self.mount("https://", _SystemTrust())

    def request(
        self, method: str | bytes, url: str | bytes, *arguments: Any, **options: Any
    ) -> requests.Response:
        try:
            with warnings.catch_warnings():  # trusted-host is the user's own choice.
                warnings.simplefilter("ignore", urllib3.exceptions.InsecureRequestWarning)
                reply = super().request(method, url, *arguments, **options | self._options(str(url)))
        except ValueError:  # Its text quotes pieces of the URL, which cannot be told from a password.
            cause = "it or the proxy's is not a valid URL; in a login, write / ? # @ [ ] and spaces as %XX"
            raise FetchError(str(url), cause) from None
        if "Range" in (options.get("headers") or {}) and reply.status_code in _NO_RANGES:
            reply.close()
            raise RangesRefusedError
        return reply

    def _options(self, url: str) -> dict[str, Any]:
        parts = urlsplit(url)
        host = parts.netloc.rpartition("@")[2]
        # An index's login also serves the files on its host. Of several, the nearest index's does.
        logins = self._logins.setdefault((parts.scheme, host), {})
        if parts.username:
            logins[parts.path] = unquote(parts.username), unquote(parts.password or "")
        nearest = max(
            logins, key=lambda path: len(posixpath.commonpath([f"/{path}", f"/{parts.path}"])), default=""
        )
        is_trusted = {host, parts.hostname} & set(self.settings.get("trusted-host", "").lower().split())
        proxy = self.settings.get("proxy")
        return {
            "auth": logins.get(nearest),
            "timeout": self.timeout,
            "verify": False if is_trusted else self._file("cert", parts.scheme),
            "cert": self._file("client-cert", parts.scheme),
            "proxies": {"http": proxy, "https": proxy} if proxy else {},
        }

    def _file(self, setting: str, scheme: str) -> str | None:
        path = os.path.expanduser(self.settings.get(setting, ""))
        if path and scheme == "https" and not os.path.exists(path):
            raise InputError(f"pip's {setting} names {path}, which does not exist")
        return path if os.path.exists(path) else None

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
                if isinstance(error, RangesRefusedError | remotezip.RangeNotSupported):
                    if url in self.without_ranges:
                        raise FetchError(url, "the server sends only part of it") from None
                    self.without_ranges.add(url)
                    continue
                if not (isinstance(error, _MAY_PASS) or archives.is_damage(error)):
                    raise
                reply = _reply_behind(error)
                wait = max(_wait_asked(reply), min(0.125 * 2**tries, 8))
                if tries > self.retries or wait > LONGEST_WAIT or _is_final(error, reply):
                    count = f" (tried {tries} times)" if tries > 1 else ""
                    status = None if reply is None else reply.status_code
                    raise FetchError(url, _cause(error, reply) + count, status) from None
            time.sleep(wait)
            tries += 1


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__ or error.__context__


def _reply_behind(error: Exception) -> requests.Response | None:
    """remotezip and zipfile put errors of their own around the server's answer."""
    return next((each.response for each in _chain(error) if isinstance(each, requests.HTTPError)), None)


def _wait_asked(reply: requests.Response | None) -> float:
    if reply is not None and "Retry-After" in reply.headers:
        with suppress(urllib3.exceptions.InvalidHeader, ValueError, OverflowError):
            return urllib3.Retry().parse_retry_after(reply.headers["Retry-After"])
    return 0


def _is_final(error: Exception, reply: requests.Response | None) -> bool:
    if reply is not None:
        return reply.status_code < 500 and reply.status_code not in (408, 429) and not _wait_asked(reply)
    return isinstance(error, ValueError | requests.exceptions.SSLError)


def _cause(error: BaseException, reply: requests.Response | None) -> str:
    if reply is not None:
        wait = f", and asks for a wait of {_wait_asked(reply):.0f} s" if _wait_asked(reply) else ""
        return f"the server answered {reply.status_code} {reply.reason}{wait}"
    chain = list(_chain(error))
    if any(isinstance(each, requests.ConnectionError | requests.Timeout) for each in chain):
        through = " to the proxy" if isinstance(error, requests.exceptions.ProxyError) else ""
        cause = shown(str(getattr(chain[-1], "strerror", None) or chain[-1]))
        is_untrusted = isinstance(chain[-1], ssl.SSLCertVerificationError)
        return f"no connection{through}: {cause}" + "; pip's cert can name its authority" * is_untrusted
    if isinstance(error, OSError) and "TLS" in str(error):  # requests cannot find a bundle of certificates.
        return str(error)
    if isinstance(error, urllib3.exceptions.ProtocolError) or not isinstance(error, _MAY_PASS):
        return f"the download is cut off or damaged: {error.args[0] if error.args else 'it ends early'}"
    return shown(str(error))
