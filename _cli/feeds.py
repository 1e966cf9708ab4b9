"""Reading the XML that names pages, however flawed: RSS, Atom and sitemaps."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Iterator
from typing import NamedTuple

import pagemark

from . import urls
from .errors import CommandError

# Each kind of root element, and the name of its records.
RECORDS = {
    "rss": "item",
    "rdf": "item",
    "feed": "entry",
    "urlset": "url",
    "sitemapindex": "sitemap",
}

# The protocol allows 50,000 URLs, each of which may name its translations and images.
_MAX_ELEMENTS = 3_000_000
_MAX_BASE_LENGTH = 2048  # every link would repeat it
_ABSOLUTE = ("http://", "https://")


class Entry(NamedTuple):
    reference: str
    languages: tuple[str, ...] = ()  # those declared for this very page
    line: int = 0  # in a plain list


class Listing(NamedTuple):
    entries: list[Entry]
    is_index: bool = False  # its entries are sitemaps
    language: str = ""  # of a whole feed
    is_cut_short: bool = False


def read_xml(data: bytes, url: str, encoding: str | None) -> Listing:
    """Read a feed or a sitemap. `encoding` is the response's, and overrules the XML's own."""
    try:
        tree = pagemark.parse_xml(
            data,
            encoding=encoding,
            default_encoding="utf-8",  # a bad byte in a title must not cost the links
            max_input_bytes=0,
            max_elements=_MAX_ELEMENTS,
        )
    except pagemark.LimitError:
        raise CommandError("the XML has too many elements, or is nested too deeply") from None
    root = next((node for node in tree.elements if _name(node) in RECORDS), None)
    if root is None:
        raise CommandError("not a feed or a sitemap: it has no root such as <rss> or <urlset>")
    markup = data.replace(b"\0", b"").lower()  # its tags can be found in any encoding
    _refuse_entities(markup.partition(f"<{root.tag}".encode())[0])
    records = list(_records(root, url))
    is_cut_short = f"</{root.tag}".encode() not in markup and not markup.rstrip().endswith(b"/>")
    if is_cut_short and records and _ends_within(markup, records[-1][0].tag):
        records.pop()  # half a URL would lead to another page
    entries = (_entry(record, base) for record, base in records)
    return Listing(
        entries=[entry for entry in entries if entry.reference],
        is_index=_name(root) == "sitemapindex",
        language=_feed_language(root),
        is_cut_short=is_cut_short,
    )


def if_absolute(identifier: str) -> str:
    """Return an identifier only if it is a URL too."""
    return identifier if identifier.startswith(_ABSOLUTE) else ""


def _refuse_entities(prolog: bytes) -> None:
    """They are never expanded, so links that use them would be wrong."""
    if declared := re.search(rb"<!entity[\s%]+([\w.-]{1,40})", prolog):
        raise CommandError(f"refused: the XML declares the entity {declared[1].decode()}")


def _ends_within(markup: bytes, tag: str) -> bool:
    _, _, rest = markup.rpartition(f"</{tag}".encode())
    return f"<{tag}".encode() in rest


def _records(root: pagemark.Node, url: str) -> Iterator[tuple[pagemark.Node, str]]:
    """Give each record with its base URL. After an unclosed tag, they may lie at any depth."""
    name = RECORDS[_name(root)]
    # RDF's items have a prefix of their own. Elsewhere another prefix marks an extension.
    prefixes = ("", "rss") if _name(root) == "rdf" else (_prefix(root),)
    pending = [(root, url)]
    while pending:
        node, base = pending.pop()
        base = _base(node, base)
        if _name(node) == name and _prefix(node) in prefixes:
            yield node, base
        pending += [(child, base) for child in reversed(_children(node))]


def _entry(record: pagemark.Node, base: str) -> Entry:
    links: list[str] = []  # to the page itself
    spare_links = [if_absolute(record.get("rdf:about"))]
    translations: list[tuple[str, str]] = []
    for field in _fields(record):
        name, is_own = _name(field), _prefix(field) == _prefix(record)
        href = field.get("href").strip()
        if name == "link" and field.get("rel") not in ("", "alternate"):
            continue
        if name == "link" and href:
            link = _join(_base(field, base), href)
            translations.append((link, field.get("hreflang")))
            is_page = is_own and "html" in (field.get("type") or "html")
            (links if is_page else spare_links).append(link)
        elif is_own and name in ("loc", "link") and _text(field):
            links.append(_join(_base(field, base), _text(field)))
        elif is_own and name in ("guid", "id") and field.get("ispermalink").lower() != "false":
            spare_links.append(if_absolute(_text(field)))
        elif name == "language":  # Dublin Core's, or that of a news sitemap
            translations += [("", code) for code in _text(field).split()]
    link = next(filter(None, links + spare_links), "")
    codes = [record.get("xml:lang"), *(code for to, code in translations if to in ("", link))]
    return Entry(link, tuple(code for code in codes if code not in ("", "x-default")))


def _fields(record: pagemark.Node) -> Iterator[pagemark.Node]:
    """Give a record's children, and the language that an extension's element may hold."""
    for child in _children(record):
        if child.tag != record.tag:  # the next record, if this one was left open
            yield child
            yield from (node for node in child.walk() if node.tag.endswith(":language"))


def _feed_language(root: pagemark.Node) -> str:
    for holder in (root, *(node for node in _children(root) if _name(node) == "channel")):
        for child in _children(holder):
            if _name(child) == "language":
                return _text(child)
    return root.get("xml:lang")


def _base(node: pagemark.Node, base: str) -> str:
    reference = node.get("xml:base")
    if not reference:
        return base
    base = _join(base, reference)
    if len(base) > _MAX_BASE_LENGTH:
        raise CommandError(f"an xml:base is longer than {_MAX_BASE_LENGTH} characters")
    return base


def _join(base: str, reference: str) -> str:
    """A reference that cannot be resolved stays as it is, and is reported when it is used."""
    if base and not if_absolute(reference):
        with contextlib.suppress(CommandError):
            return urls.resolve(reference, base)
    return reference


def _children(node: pagemark.Node) -> list[pagemark.Node]:
    return [child for child in node.children if not isinstance(child, str)]


def _text(node: pagemark.Node) -> str:
    """The text of an element itself. If it was left open, its siblings lie within it."""
    return "".join(child for child in node.children if isinstance(child, str)).strip()


def _name(node: pagemark.Node) -> str:
    return node.tag.rpartition(":")[2]


def _prefix(node: pagemark.Node) -> str:
    return node.tag.rpartition(":")[0]
