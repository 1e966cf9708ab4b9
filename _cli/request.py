"""One HTTP request, to a checked address, bounded in time and size.

`http.client` is used directly because it follows no redirect and reads no proxy setting.
"""

from __future__ import annotations

import contextlib
import http.client
import re
import socket
import ssl
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from email.message import Message
from functools import cached_property
from typing import NamedTuple, TypeVar
from urllib.parse import urlsplit

from . import addresses, urls
from .compression import decode_content
from .errors import CommandError, describe
from .limits import Limit, read_all
from .page import Page
from .proxy import Proxy, environment_hint

HTML_TYPES = ("text/html", "application/xhtml+xml")
SUCCESSES = (200, 203)  # the others bring no body, or a part of one

_HTML_MARK = re.compile(rb"<(?:!doctype html|html|head|body)\b", re.I)
_HTML_MARK_BYTES = 1024
_SECONDS_PER_ADDRESS = 5.0  # so that a dead IPv6 route leaves time for IPv4
_SECONDS_PER_LOOKUP = 3.0  # behind a proxy, where the name server may never answer
_INTERIM = range(102, 200)  # http.client passes over 100 itself, and 101 is final

T = TypeVar("T")


class NotHTML(CommandError):
    """The response is of another type. That is a failure, except in a crawl."""


class Response(NamedTuple):
    url: str
    status: int
    headers: Message
    body: bytes = b""

    @property
    def media_type(self) -> str:
        return self.headers.get("Content-Type", "").partition(";")[0].strip().lower()

    @property
    def page(self) -> Page:
        return Page(self.body, self.url, self.headers.get_content_charset())

    def info(self) -> Message:
        """Give the headers in the way that `http.cookiejar` asks for them."""
        return self.headers


class Request(NamedTuple):
    url: str  # resolved, and sent as it is spelled
    limit: Limit
    html_only: bool
    headers: dict[str, str]


class _FinalResponse(http.client.HTTPResponse):
    """Passes over interim responses, such as 103 Early Hints."""

    def begin(self) -> None:
        super().begin()
        while self.status in _INTERIM:
            self.headers = None  # type: ignore[assignment]  # or `begin` does nothing
            super().begin()


class Transport:
    """Sends requests. Threads may share one."""

    def __init__(self, user_agent: str, allow_private: bool, proxy: Proxy | None) -> None:
        self._user_agent = user_agent
        self._allow_private = allow_private
        self._proxy = proxy
        self._unresolved: set[str] = set()  # the hosts that only the proxy can look up

    def send(self, request: Request, seconds: float) -> Response:
        """Only a successful response has its body read."""
        # Socket timeouts cover neither the resolver nor a server that drips bytes, so the
        # exchange runs in a thread and its line is cut from here.
        may_be_private = self._allow_private or self._proxy is not None  # as most proxies are
        line = _Line(may_be_private, time.monotonic() + seconds)
        exchange = in_background(lambda: self._exchange(request, line))
        try:
            if not wait([exchange], seconds).done:
                raise socket.timeout
            return exchange.result()
        except socket.timeout:
            raise self._no_connection("timed out; raise --timeout to wait longer") from None
        except ssl.SSLCertVerificationError as error:
            raise CommandError(f"the certificate is not trusted: {error.verify_message}") from None
        except addresses.UnknownHost as error:
            raise self._no_connection(str(error)) from None
        except OSError as error:
            raise self._no_connection(f"the connection failed: {describe(error)}") from None
        except http.client.IncompleteRead:
            raise CommandError("the response was cut short") from None
        except (http.client.HTTPException, ValueError) as error:
            raise CommandError(f"not a valid HTTP response: {error!r:.100}") from None
        finally:
            line.cut()

    def _no_connection(self, cause: str) -> CommandError:
        return CommandError(cause + (" (through --proxy)" if self._proxy else environment_hint()))

    @cached_property
    def _tls(self) -> ssl.SSLContext:
        return ssl.create_default_context()

    def _exchange(self, request: Request, line: _Line) -> Response:
        url, html_only = request.url, request.html_only
        headers = {
            "User-Agent": self._user_agent,
            "Accept": ",".join(HTML_TYPES) + ",*/*;q=0.1" if html_only else "*/*",
            "Accept-Encoding": "gzip",
            "Connection": "close",
            **request.headers,
        }
        target = urls.target(url)
        if self._proxy and url.startswith("http:"):  # no tunnel, so the proxy reads the request
            target = url
            headers.update(self._proxy.headers)
        with contextlib.closing(self._connection(url, line)) as connection:
            connection.request("GET", target, headers=headers)
            with connection.getresponse() as stream:
                response = Response(urls.normalize(url), stream.status, stream.headers)
                if response.status not in SUCCESSES:
                    return response
                if html_only and response.media_type not in (*HTML_TYPES, ""):
                    raise NotHTML(f"not HTML: the response is {response.media_type:.60}")
                body = _read_body(stream, request.limit)
        if html_only and not response.media_type and not looks_like_html(body):
            raise NotHTML("not HTML: the response has no type")
        return response._replace(body=body)

    def _connection(self, url: str, line: _Line) -> http.client.HTTPConnection:
        parts, proxy = urlsplit(url), self._proxy
        host, port = parts.hostname or "", parts.port or urls.DEFAULT_PORTS[parts.scheme]
        first_stop = (proxy.host, proxy.port) if proxy else (host, port)
        if proxy:
            self._check_beyond_proxy(host, port)
        connection: http.client.HTTPConnection
        if parts.scheme == "http":
            connection = http.client.HTTPConnection(*first_stop)
        else:
            connection = http.client.HTTPSConnection(*first_stop, context=self._tls)
            if proxy:
                connection.set_tunnel(host, port, dict(proxy.headers))
        connection.response_class = _FinalResponse
        # With only the dialling replaced, the Host header and the certificate keep the name.
        connection._create_connection = line.dial  # type: ignore[attr-defined]
        return connection

    def _check_beyond_proxy(self, host: str, port: int) -> None:
        """Refuse a host that is private as far as this machine can tell."""
        addresses.check_unresolved(host, self._allow_private)
        if host in self._unresolved:
            return
        lookup = in_background(lambda: addresses.resolve(host, port, self._allow_private))
        is_answered = wait([lookup], _SECONDS_PER_LOOKUP).done
        if is_answered and not isinstance(lookup.exception(), addresses.UnknownHost):
            lookup.result()
        else:
            self._unresolved.add(host)


def looks_like_html(body: bytes) -> bool:
    """Judge a response that has no type."""
    return _HTML_MARK.search(body, 0, _HTML_MARK_BYTES) is not None


class _Line:
    """The connection of one request, which another thread can cut."""

    def __init__(self, allow_private: bool, deadline: float) -> None:
        self._allow_private = allow_private
        self._deadline = deadline
        self._handle: socket.socket | None = None

    def dial(self, place: tuple[str, int], *_: object) -> socket.socket:
        host, port = place
        *firsts, last = addresses.resolve(host, port, self._allow_private)
        for address in firsts:
            with contextlib.suppress(OSError):
                return self._connect(address, port, min(_SECONDS_PER_ADDRESS, self._time_left()))
        return self._connect(last, port, self._time_left())

    def cut(self) -> None:
        if self._handle:
            with self._handle, contextlib.suppress(OSError):
                self._handle.shutdown(socket.SHUT_RDWR)

    def _connect(self, address: str, port: int, seconds: float) -> socket.socket:
        connection = socket.create_connection((address, port), seconds)
        connection.settimeout(self._time_left())
        self._handle = connection.dup()  # TLS takes the original over
        return connection

    def _time_left(self) -> float:
        seconds = self._deadline - time.monotonic()
        if seconds <= 0:
            raise socket.timeout
        return seconds


def _read_body(stream: http.client.HTTPResponse, limit: Limit) -> bytes:
    limit.check(stream.length or 0)
    # Unlike `read`, `read1` keeps to its size even when a chunk claims a negative length.
    body = read_all(stream.read1, limit)
    if stream.length:
        raise http.client.IncompleteRead(b"")
    return decode_content(body, ",".join(stream.headers.get_all("Content-Encoding", [])), limit)


def in_background(function: Callable[[], T]) -> Future[T]:
    """Start a call. An executor would not do: Python waits for its threads, even after Ctrl-C."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(function())
        except BaseException as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return future
