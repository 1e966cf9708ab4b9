"""Telling apart the files that name pages, and reading URL lists and JSON Feed."""

from __future__ import annotations

import csv
import io
import json
import re
from collections.abc import Iterator
from typing import Any

from .errors import CommandError
from .feeds import RECORDS, Entry, Listing, if_absolute, read_xml
from .limits import Limit
from .page import Page, known_charset

LISTING_LIMIT = Limit(50 * 1024 * 1024, "no feed or sitemap may be")  # the sitemap protocol's

_START_BYTES = 65536
_ROOT_TAG = re.compile(rf"<(?:\w{{1,40}}:)?(?:{'|'.join(RECORDS)})[\s>]", re.I)
_FIRST_KNOWN_TAG = re.compile(
    rf"<(!doctype\s{{1,9}}html|html|head|body)[\s>]|{_ROOT_TAG.pattern}", re.I
)
_HEADER = re.compile(r'(?:[^/]*([\t;,]))? *"?(?:urls?|links?|address)"? *(?:([\t;,])|$)', re.I)
_COMMENT = re.compile(r"^#.*| #[^\t]*")
_BEFORE_URL = re.compile(r'\s(?="?https?://)')
_AROUND_URL = ' "\ufeff\u200b'


def is_web_page(data: bytes, served_as_html: bool) -> bool:
    """Tell a home page from a listing. Servers often mislabel a listing, so the content decides."""
    start = _decode(data[:_START_BYTES]).lstrip()
    if start.startswith(("{", "http")) or not (start.startswith("<") or served_as_html):
        return False
    first = _FIRST_KNOWN_TAG.search(start)
    return bool(first[1]) if first else served_as_html


def parse_listing(page: Page) -> Listing:
    start = _decode(page.body[:_START_BYTES]).lstrip()
    if start.startswith("{"):
        return _json_feed(_decode(page.body))
    # A server's warning may stand before the XML.
    if start.startswith("<") or _ROOT_TAG.search(start):
        return read_xml(page.body, page.url or "", known_charset(page))
    text = _decode(page.body)
    if not text.strip():
        raise CommandError("it is empty")
    return Listing(list(_lines(text)))


def _decode(data: bytes) -> str:
    return data.decode(json.detect_encoding(data), "replace")


def _lines(text: str) -> Iterator[Entry]:
    if "\0" in text:
        raise CommandError("not a text file")
    for number, row in _rows(io.StringIO(text, newline=None).readlines()):
        pieces = (piece for cell in row for piece in _BEFORE_URL.split(cell))
        cells = list(filter(None, (piece.strip().strip(_AROUND_URL) for piece in pieces)))
        for cell in [cell for cell in cells if "://" in cell] or cells[:1]:
            yield Entry(cell, line=number)


def _rows(lines: list[str]) -> Iterator[tuple[int, list[str]]]:
    """Give the cells of each row, with the number of its line."""
    start, separator = _header(lines)
    if not start:
        for number, line in enumerate(lines, 1):
            yield number, _COMMENT.sub("", line.lstrip(_AROUND_URL).strip()).split("\t")
        return
    reader = csv.reader(lines[start:], delimiter=separator, skipinitialspace=True)
    try:
        for row in reader:
            yield start + reader.line_num, row
    except csv.Error as error:
        raise CommandError(f"line {start + reader.line_num}: {error}") from None


def _header(lines: list[str]) -> tuple[int, str]:
    """Find the number of the header's line, or 0, and the mark that divides its columns.

    URLs hold commas too, so only a header shows that commas divide columns. A title may come first.
    """
    for number, line in enumerate(lines, 1):
        if line.startswith("#"):
            continue
        if "://" in line:
            break
        if header := _HEADER.match(line):
            return number, header[1] or header[2] or "\t"
    return 0, "\t"


def _json_feed(text: str) -> Listing:
    try:
        feed = json.loads(text, strict=False, parse_int=float)
    except (ValueError, RecursionError) as error:
        raise CommandError(f"not valid JSON: {error}") from None
    if not isinstance(feed.get("items"), list):
        raise CommandError('not a JSON Feed: it has no list of "items"')
    entries = []
    for item in feed["items"]:
        identifier = _string(item, "id")
        reference = _string(item, "url") or _string(item, "external_url") or if_absolute(identifier)
        if reference:
            entries.append(Entry(reference, tuple(_string(item, "language").split())))
    return Listing(entries, language=_string(feed, "language"))


def _string(item: Any, key: str) -> str:
    value = item.get(key) if isinstance(item, dict) else None
    return value.strip() if isinstance(value, str) else ""
