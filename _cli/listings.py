"""Reading the files that name pages: URL lists, RSS, Atom, JSON Feed and sitemaps."""

from __future__ import annotations

import contextlib
import csv
import io
import json
import re
from collections.abc import Iterator
from html.entities import html5
from typing import Any, NamedTuple
from urllib.parse import urljoin
from xml.parsers import expat

from .errors import CommandError
from .files import Limit
from .page import is_encoding

LISTING_LIMIT = Limit(50 * 1024 * 1024, "no feed or sitemap may be")  # the sitemap protocol's

_ROOTS = ("rss", "rdf", "feed", "urlset", "sitemapindex")
_RECORDS = ("item", "entry", "url", "sitemap")
_FIRST_KNOWN_TAG = re.compile(
    rf"<(?:(!doctype\s{{1,9}}html|html|head|body)|(?:\w{{1,40}}:)?(?:{'|'.join(_ROOTS)}))[\s>]",
    re.I,
)
_XML_ENCODING = re.compile(
    rb"""\s*<\?xml[^>]{0,80}?encoding\s*=\s*["'](?!utf)([\w.:-]{1,40})""", re.I
)
# What hand-made feeds and sitemaps leave unescaped. A CDATA section is matched to be left alone.
_BARE_AMPERSAND = re.compile(r"(<!\[CDATA\[.*?(?:\]\]>|\Z))|&(?!#?\w{1,40};)", re.S)
_CONTROLS = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f]")
_HEADER = re.compile(r'(?:[^/]*([\t;,]))? *"?(?:urls?|links?|address)"? *(?:([\t;,])|$)', re.I)
_COMMENT = re.compile(r"^#.*| #[^\t]*")
_BEFORE_URL = re.compile(r'\s(?="?https?://)')
_AROUND_URL = ' "\ufeff\u200b'
_MAX_DEPTH = 256


class Entry(NamedTuple):
    reference: str
    languages: tuple[str, ...] = ()  # those declared for this very page
    line: int = 0  # in a plain list


class Listing(NamedTuple):
    entries: list[Entry]
    is_index: bool = False  # its entries are sitemaps
    language: str = ""  # of a whole feed


def is_web_page(data: bytes, served_as_html: bool) -> bool:
    """Tell a home page from a listing. Servers often mislabel a listing, so the content decides."""
    start = _decode(data[:65536]).lstrip()
    if start.startswith(("{", "http")) or not (start.startswith("<") or served_as_html):
        return False
    first = _FIRST_KNOWN_TAG.search(start)
    return bool(first[1]) if first else served_as_html


def parse_listing(data: bytes) -> Listing:
    text = _decode(data)
    start = text.lstrip()[:1]
    if not start:
        raise CommandError("it is empty")
    if start == "<":
        # XML forbids blank lines at the start, control characters and a bare "&". Feeds have them.
        text = _CONTROLS.sub(" ", text).lstrip()
        return _XMLReader().read(_BARE_AMPERSAND.sub(lambda match: match[1] or "&amp;", text))
    return _json_feed(text) if start == "{" else Listing(list(_lines(text)))


def _decode(data: bytes) -> str:
    """Use a legacy encoding that XML declares, or else the form of Unicode that the bytes show."""
    declared = _XML_ENCODING.match(data)
    encoding = declared[1].decode() if declared else json.detect_encoding(data)
    with contextlib.suppress(LookupError):
        if not declared or is_encoding(encoding):  # Python also has codecs such as punycode
            return data.decode(encoding, "replace")
    raise CommandError(f"the XML declares the unknown encoding {encoding}")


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
        reference = _string(item, "url") or _string(item, "external_url") or _if_url(identifier)
        if reference:
            entries.append(Entry(reference, tuple(_string(item, "language").split())))
    return Listing(entries, language=_string(feed, "language"))


def _string(item: Any, key: str) -> str:
    value = item.get(key) if isinstance(item, dict) else None
    return value.strip() if isinstance(value, str) else ""


def _if_url(identifier: str) -> str:
    return identifier if identifier.startswith(("http://", "https://")) else ""


class _Element(NamedTuple):
    prefix: str
    name: str  # in lower case
    attributes: dict[str, str]
    base: str
    text: list[str]


class _Record:
    """What one item of a feed or a sitemap says about its page."""

    def __init__(self, element: _Element, depth: int) -> None:
        self.prefix = element.prefix
        self.depth = depth
        self.link = ""
        self.spare_link = _if_url(element.attributes.get("rdf:about", ""))
        self.languages = element.attributes.get("xml:lang", "").split()
        self.translations: list[tuple[str, str]] = []

    def add(self, element: _Element, is_child: bool) -> None:
        name, attributes, text = element.name, element.attributes, "".join(element.text).strip()
        if name == "language":  # Dublin Core's, or that of a news sitemap
            self.languages += text.split()
        elif not is_child:
            return
        elif name == "link" and attributes.get("rel", "alternate") == "alternate" and not text:
            href = attributes.get("href", "").strip()
            self.translations.append((href, attributes.get("hreflang", "")))
            is_page = element.prefix == self.prefix and "html" in attributes.get("type", "html")
            if href and is_page:
                self.link = self.link or _join(element.base, href)
            elif href:
                self.spare_link = self.spare_link or _join(element.base, href)
        elif element.prefix != self.prefix or not text:
            return
        elif name in ("loc", "link"):
            self.link = self.link or _join(element.base, text)
        elif name in ("guid", "id") and attributes.get("ispermalink", "").lower() != "false":
            self.spare_link = self.spare_link or _if_url(text)

    def entry(self) -> Entry:
        link = self.link or self.spare_link
        own = [code for href, code in self.translations if href == link]
        return Entry(link, tuple(c for c in self.languages + own if c not in ("", "x-default")))


class _XMLReader:
    """Reads every XML listing from expat's events, and builds no tree."""

    def __init__(self) -> None:
        self._open: list[_Element] = []
        self._record: _Record | None = None
        self._entries: list[Entry] = []
        self._root = self._language = ""

    def read(self, text: str) -> Listing:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.specified_attributes = True  # defaults from a DTD could multiply the input
        parser.EntityDeclHandler = _refuse_entity
        # Feeds use HTML's entities without declaring them. No DTD is ever loaded for this.
        parser.UseForeignDTD(True)
        parser.SkippedEntityHandler = self._undeclared_entity
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._text
        try:
            parser.Parse(text, True)
        except (expat.ExpatError, ValueError) as error:
            raise CommandError(f"cannot read the XML: {error}") from None
        return Listing(self._entries, self._root == "sitemapindex", self._language)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        prefix, _, name = tag.lower().rpartition(":")
        attributes = {key.lower(): value for key, value in attributes.items()}
        depth = len(self._open)
        if not depth:
            if name not in _ROOTS:
                raise CommandError(f"not a feed or a sitemap: it starts with <{tag:.40}>")
            self._root, self._language = name, attributes.get("xml:lang", "")
        elif depth > _MAX_DEPTH:
            raise CommandError(f"the XML is nested more than {_MAX_DEPTH} deep")
        base = _join(self._open[-1].base if depth else "", attributes.get("xml:base", ""))
        self._open.append(_Element(prefix, name, attributes, base, []))
        is_listed = depth == 1 or (depth == 2 and self._open[1].name == "channel")
        if name in _RECORDS and is_listed:
            self._record = _Record(self._open[-1], depth)

    def _undeclared_entity(self, name: str, _: object) -> None:
        if not self._open or f"{name};" not in html5:
            raise CommandError(f"refused: the XML uses the unknown entity {name:.40}")
        self._text(html5[f"{name};"])

    def _text(self, text: str) -> None:
        self._open[-1].text.append(text)

    def _end(self, tag: str) -> None:
        element = self._open.pop()
        record, depth = self._record, len(self._open)
        if record and depth > record.depth:
            record.add(element, is_child=depth == record.depth + 1)
        elif record:
            self._record = None
            if (entry := record.entry()).reference:
                self._entries.append(entry)
        elif element.name == "language":
            self._language = "".join(element.text).strip()


def _join(base: str, reference: str) -> str:
    """Apply `xml:base`. Its length is bounded, because every link would repeat it."""
    if len(base) > 2048:
        raise CommandError("an xml:base is longer than 2048 characters")
    return urljoin(base, reference) if base and reference else base or reference


def _refuse_entity(name: str, *_: object) -> None:
    raise CommandError(f"refused: the XML declares the entity {name:.40}")
