"""The pages in a web archive: its HTML responses, as the server's client would have seen them."""

from __future__ import annotations

import contextlib
import hashlib
import re
import sys
from argparse import Namespace
from base64 import b32encode
from collections.abc import Iterator
from email.message import Message
from email.parser import HeaderParser
from functools import lru_cache
from typing import BinaryIO

from . import redirects, urls, warc
from .compression import decode_content
from .console import Report
from .errors import CommandError
from .files import open_input
from .jobs import Job, Redirect
from .limits import page_limit
from .outputs import url_name
from .page import Page
from .request import HTML_TYPES, SUCCESSES, Response, looks_like_html
from .shelf import Shelf

# A response's status and headers, after any interim responses.
_HEAD = re.compile(rb"\s{0,9}HTTP/[\d.]{1,3} +(\d{3})[^\n]*\n((?:[^\r\n][^\n]*\n)*)\r?\n")
_CHUNK_SIZE = re.compile(rb"(?:\r?\n)?([0-9a-fA-F]{1,8})[ \t]*(?:;[^\n]*)?\r?\n")
_RECORD_TYPES = "continuation conversion metadata request resource revisit warcinfo".split()
_FIRST_FINAL_STATUS = 200
_FRAMING_FACTOR = 2  # headers and the sizes of chunks make a record larger than its page
_CUT_SHORT = "the archive holds only the start of this page"
_ALTERED = "the record does not match its digest, so the page may be damaged"


class Archives:
    def __init__(self, arguments: Namespace, report: Report, names: Shelf | None) -> None:
        """`names` holds the names that outputs have taken, if the pages go to a folder."""
        self._arguments = arguments
        self._report = report
        self._names = names
        self._limit = page_limit(arguments.options.max_input_bytes)

    def read(self, path: str) -> Iterator[Job | Redirect]:
        try:
            with open_input(path) as file:
                yield from self._read(path, file)
        except (OSError, CommandError) as error:
            self._report.failure(path, error)

    def _read(self, path: str, file: BinaryIO) -> Iterator[Job | Redirect]:
        for record in warc.read_records(file, path, self._bytes_wanted):
            if isinstance(record, warc.Damage):
                place = f"a damaged record at byte {record.offset}"
                self._fail(path, record.url, f"{place}: {record.cause}")
                continue
            try:
                yield from self._take(record)
            except CommandError as error:
                self._fail(path, record.url, str(error))

    def _fail(self, path: str, url: str, cause: str) -> None:
        self._report.failure(url or path, CommandError(cause), within=path if url else "")

    def _bytes_wanted(self, start: warc.Record) -> int:
        """Keep a page whole. A video is never held in memory."""
        with contextlib.suppress(CommandError):  # it is reported when the record is taken
            if not _why_no_page(start):
                size = self._limit.size
                return _FRAMING_FACTOR * size + len(start.block) if size > 0 else sys.maxsize
        return 0

    def _take(self, record: warc.Record) -> Iterator[Job | Redirect]:
        if kind := _why_no_page(record):
            self._report.leave_out("record", kind)
            if kind == "redirect" and self._arguments.local_links:
                yield from _redirect(record)
            return
        url = urls.normalize(record.url)
        page = self._page(record, url)
        if page is None:
            self._report.leave_out("record", "not HTML")
        else:
            yield Job(url, self._name(url), page)

    def _page(self, record: warc.Record, url: str) -> Page | None:
        if len(record.block) < int(record.fields["content-length"]):
            self._limit.check(len(record.block))
        response = _response(record)
        headers, body = response.headers, response.body
        length = headers.get("Content-Length", "").strip()
        coding = ",".join(headers.get_all("Content-Encoding", []))
        if "chunked" in headers.get("Transfer-Encoding", "").lower():
            body, is_whole = _without_chunks(body)
        else:
            is_whole = bool(coding) or not re.fullmatch(r"\d{1,18}", length)
            is_whole = is_whole or len(body) >= int(length)
        # Some archivers store the body unpacked, and leave the headers as they were.
        if not _is_markup(body):
            body = decode_content(body, coding, self._limit)
        self._limit.check(len(body))
        if not (response.media_type or looks_like_html(body)):
            return None
        warnings = []
        if not is_whole or "warc-truncated" in record.fields:
            warnings.append(_CUT_SHORT)
        elif not _matches_digest(record):
            warnings.append(_ALTERED)
        return Page(body, url, headers.get_content_charset(), tuple(warnings))

    def _name(self, url: str) -> str:
        """Name the output as a fetch would. Each later capture of a URL gets a name of its own."""
        if self._names is None:
            return ""
        capture: int = self._names.get(url) or 0
        self._names.put(url, capture + 1)
        return url_name(url, self._arguments.suffix, capture)


def _is_markup(body: bytes) -> bool:
    return re.match(rb"(?:\xef\xbb\xbf)?\s*<[!?a-zA-Z][ -~]{2}", body) is not None


def _why_no_page(record: warc.Record) -> str:
    """Return the word under which a record is counted, or nothing if it may be a page."""
    kind = record.fields.get("warc-type", "").lower()
    if not kind:
        raise CommandError("a damaged record: it has no WARC-Type")
    if kind != "response":
        return kind if kind in _RECORD_TYPES else "unknown"
    if record.url and not record.url.lower().startswith(("http:", "https:")):
        return "not HTML"  # such as a crawler's note of a name lookup
    response = _response(record)
    if response.status not in SUCCESSES:
        return "redirect" if response.status in redirects.STATUSES else "error"
    return "" if response.media_type in (*HTML_TYPES, "") else "not HTML"


def _response(record: warc.Record) -> Response:
    position = 0
    while head := _HEAD.match(record.block, position):
        position = head.end()
        if int(head[1]) >= _FIRST_FINAL_STATUS:
            return Response(record.url, int(head[1]), _headers(head[2]), record.block[position:])
    raise CommandError("a damaged record: it holds no HTTP response")


@lru_cache(1)  # a record's headers are asked for as it is read, and again as it is taken
def _headers(lines: bytes) -> Message:
    return HeaderParser().parsestr(lines.decode("latin-1"))


def _redirect(record: warc.Record) -> Iterator[Redirect]:
    with contextlib.suppress(CommandError):  # no link can follow it
        if target := redirects.location(_response(record)):
            yield Redirect(urls.normalize(record.url), urls.normalize(target))


def _without_chunks(body: bytes) -> tuple[bytes, bool]:
    """Return the data of a chunked body, and whether it reached its last chunk."""
    if not _CHUNK_SIZE.match(body):
        return body, True  # the archiver has joined them
    chunks: list[bytes] = []
    position = 0
    while head := _CHUNK_SIZE.match(body, position):
        size = int(head[1], 16)
        if not size:
            return b"".join(chunks), True
        position = head.end() + size
        chunks.append(body[head.end() : position])
    return b"".join(chunks), False


def _matches_digest(record: warc.Record) -> bool:
    algorithm, _, stated = record.fields.get("warc-block-digest", "").lower().partition(":")
    if algorithm not in ("sha1", "sha256"):
        return True
    digest = hashlib.new(algorithm, record.block).digest()
    return stated.rstrip("=") in (digest.hex(), b32encode(digest).decode().lower().rstrip("="))
