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
import zlib
from collections.abc import Callable
from concurrent.futures import Future, wait
from email.message import Message
from functools import cached_property
from typing import NamedTuple, TypeVar
from urllib.parse import urlsplit

from . import addresses, urls
from .errors import CommandError, describe
from .files import Limit, read_all, unpack

HTML_TYPES = ("text/html", "application/xhtml+xml")
SUCCESSES = (200, 203)  # the others bring no body, or a part of one

_HTML_MARK = re.compile(rb"<(?:!doctype html|html|head|body)\b", re.I)
_SECONDS_PER_ADDRESS = 5.0  # so that a dead IPv6 route leaves time for IPv4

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


class Transport:
    """Sends requests. Threads may share one."""

    def __init__(self, user_agent: str, allow_private: bool) -> None:
        self._user_agent = user_agent
        self._allow_private = allow_private

    def request(self, url: str, limit: Limit, html_only: bool, seconds: float) -> Response:
        """Ask for a normalized URL. Only a successful response has its body read."""
        # Socket timeouts cover neither the resolver nor a server that drips bytes, so the
        # exchange runs in a thread and its line is cut from here.
        line = _Line(self._allow_private, time.monotonic() + seconds)
        exchange = in_background(lambda: self._exchange(url, line, limit, html_only))
        try:
            if not wait([exchange], seconds).done:
                raise socket.timeout
            return exchange.result()
        except socket.timeout:
            raise CommandError("timed out; raise --timeout to wait longer") from None
        except ssl.SSLCertVerificationError as error:
            raise CommandError(f"the certificate is not trusted: {error.verify_message}") from None
        except OSError as error:
            raise CommandError(f"the connection failed: {describe(error)}") from None
        except http.client.IncompleteRead:
            raise CommandError("the response was cut short") from None
        except (http.client.HTTPException, ValueError) as error:
            raise CommandError(f"not a valid HTTP response: {error!r:.100}") from None
        finally:
            line.cut()

    @cached_property
    def _tls(self) -> ssl.SSLContext:
        return ssl.create_default_context()

    def _exchange(self, url: str, line: _Line, limit: Limit, html_only: bool) -> Response:
        parts = urlsplit(url)
        connection = (
            http.client.HTTPSConnection(parts.netloc, context=self._tls)
            if parts.scheme == "https"
            else http.client.HTTPConnection(parts.netloc)
        )
        # With only the dialling replaced, the Host header and the certificate keep the name.
        connection._create_connection = line.dial  # type: ignore[attr-defined]
        headers = {
            "User-Agent": self._user_agent,
            "Accept": ",".join(HTML_TYPES) + ",*/*;q=0.1" if html_only else "*/*",
            "Accept-Encoding": "gzip",
            "Connection": "close",
        }
        with contextlib.closing(connection):
            connection.request("GET", urls.target(url), headers=headers)
            with connection.getresponse() as stream:
                response = Response(url, stream.status, stream.headers)
                if response.status not in SUCCESSES:
                    return response
                if html_only and response.media_type not in (*HTML_TYPES, ""):
                    raise NotHTML(f"not HTML: the response is {response.media_type:.60}")
                body = _read_body(stream, limit)
        if html_only and not response.media_type and not _HTML_MARK.search(body, 0, 1024):
            raise NotHTML("not HTML: the response has no type")
        return response._replace(body=body)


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
    coding = stream.headers.get("Content-Encoding", "").strip().lower()
    if coding == "deflate":
        body = _inflate(body, limit)
    elif coding in ("gzip", "x-gzip"):
        body = unpack(body, limit)
    elif coding not in ("", "identity"):
        raise CommandError(f"the response is compressed with {coding:.20}, which was not offered")
    return body


def _inflate(data: bytes, limit: Limit) -> bytes:
    inflater = zlib.decompressobj()
    try:
        body = inflater.decompress(data, limit.size + 1 if limit.size > 0 else 0)
    except zlib.error as error:
        raise CommandError(f"damaged deflate data: {error}") from None
    limit.check(len(body))
    if not inflater.eof:
        raise http.client.IncompleteRead(b"")
    return body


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
