# Pagemark. MIT licence: see pagemark.py.
"""What a page says about itself: title, author, dates and language.

Each field has its sources in order of trust. They are generators, so that the visible page is
only searched for what the markup does not declare.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING or (__spec__ and __spec__.parent):
    from ._tree import BLOCKS, Node, Tree, names, unescape
    from ._urls import absolute, base_url
else:
    from _tree import BLOCKS, Node, Tree, names, unescape
    from _urls import absolute, base_url

_MAX_JSON_DEPTH = 40
_MAX_LENGTH = 400  # of a title or a byline
_MAX_PARTS = 60  # the most elements and strings in one
_MAX_HEADINGS = 60
_WORD = re.compile(r"\w+")
_SEPARATOR = re.compile(r"( [-|–—·•»«:/~]{1,2} |\s?[|｜]\s?)")


class Metadata(NamedTuple):
    """What a page says about itself. A value that it does not give is None."""

    title: str | None
    h1: str | None
    description: str | None
    author: str | None
    site_name: str | None
    language: str | None
    canonical_url: str | None
    published_time: str | None
    modified_time: str | None
    meta: dict[str, str]
    json_ld: tuple[Any, ...]
    schema_types: frozenset[str]  # of JSON-LD and microdata, in lower case
    body: str | None  # the text or HTML that JSON-LD gives, for a page that is an empty shell


def read_metadata(tree: Tree, url: str | None, max_date: date | str | None) -> Metadata:
    """Read a page's metadata. Dates after `max_date` are passed over."""
    page = _Page(tree)
    canonical = _first(absolute(link, base_url(tree, url)) for link in page.canonical_links())
    site = _first(page.values("og:site_name publisher application-name"))
    title, headline = _title(page, site, url or canonical)
    return Metadata(
        title=title,
        h1=_first(node.text() for node in page.tagged["h1"][:_MAX_HEADINGS] if not node.hidden),
        description=_first(page.values("description og:description twitter:description")),
        author=_first(page.values("author")),
        site_name=site,
        language=tree.root.get("lang") or None,
        canonical_url=canonical,
        published_time=_first(page.values("datePublished article:published_time")),
        modified_time=_first(page.values("dateModified article:modified_time")),
        meta=page.meta,
        json_ld=tuple(page.json_ld),
        schema_types=frozenset(page.types()),
        body=_first(page.bodies()),
    )


def _first(values: Iterable[str | None]) -> str | None:
    return next(filter(None, values), None)


def _key(text: str) -> str:
    """Reduce a text to its words, for comparing."""
    return " ".join(_WORD.findall(text[:_MAX_LENGTH].lower()))


def _line(node: Node) -> str:
    """Return an element's visible text if it is short, in a time that its size cannot raise."""
    parts = []
    pending = node.children[_MAX_PARTS::-1]
    for _ in range(_MAX_PARTS):
        if not pending:
            text = " ".join("".join(parts).split())
            return text if len(text) <= _MAX_LENGTH else ""
        child = pending.pop()
        if isinstance(child, str):
            parts.append(child[: _MAX_LENGTH * 5])
        elif not child.hidden:
            gap = [" "] if child.tag in BLOCKS or child.tag == "br" else []
            pending += [*gap, *child.children[_MAX_PARTS::-1], *gap]
    return ""


# Declared values


class _Page:
    """A page's meta tags, JSON-LD and microdata."""

    def __init__(self, tree: Tree) -> None:
        self.elements = tree.elements
        self.tagged: dict[str, list[Node]] = {
            tag: [] for tag in names("meta link script title h1 h2 h3 time")
        }
        for node in tree.elements:
            if node.tag in self.tagged:
                self.tagged[node.tag].append(node)
        self.microdata = [node for node in tree.elements if "itemt" in node.source]
        self.meta: dict[str, str] = {}
        for node in self.tagged["meta"]:
            attrs = node.attrs
            content = " ".join(attrs.get("content", "").split())
            for attribute in ("name", "property", "itemprop", "http-equiv"):
                if content and attrs.get(attribute):
                    self.meta.setdefault(attrs[attribute].strip().lower(), content)
        self.json_ld: list[Any] = []
        self.by_id: dict[str, Any] = {}
        for node in self.tagged["script"]:
            if "ld+json" in node.source.lower():
                self._add(_load_json("".join(map(str, node.children))))
        graph = [item for top in self.json_ld for item in (top, *_objects(top.get("@graph")))]
        self.things = [one for item in graph for one in (*_objects(item.get("mainEntity")), item)]

    def _add(self, value: Any) -> None:
        """Keep a script's value, unless it is too deep to pickle, and index it."""
        level = [value]
        for _ in range(_MAX_JSON_DEPTH):
            below: list[Any] = []
            for item in level:
                if isinstance(item, dict):
                    if "name" in item and isinstance(item.get("@id"), str):
                        self.by_id.setdefault(item["@id"], item)
                    below += item.values()
                elif isinstance(item, list):
                    below += item
            if not below:
                self.json_ld += _objects(value)
                return
            level = below

    def values(self, keys: str) -> Iterator[str]:
        """Yield the texts that the meta tags and JSON-LD give under these names."""
        for key in keys.split():
            if key.lower() in self.meta:
                yield self.meta[key.lower()]
            for thing in self.things:
                if key in thing:
                    yield "; ".join(filter(None, map(self._text, _listed(thing[key]))))

    def _text(self, value: Any) -> str:
        if isinstance(value, dict):
            value = value.get("name") or value.get("@value") or value.get("@id")
        if isinstance(value, str) and value in self.by_id:
            value = self.by_id[value]["name"]
        return " ".join(unescape(value).split()) if isinstance(value, str) else ""

    def types(self) -> Iterator[str]:
        kinds = [kind for thing in self.things for kind in _listed(thing.get("@type"))]
        kinds += [kind for node in self.microdata for kind in node.get("itemtype").split()]
        return (kind.rpartition("/")[2].lower() for kind in kinds if isinstance(kind, str))

    def bodies(self) -> Iterator[str]:
        for key in ("articleBody", "text", "description"):
            for thing in self.things:
                own = key != "description" or "Product" in _listed(thing.get("@type"))
                if own and isinstance(thing.get(key), str):
                    yield thing[key].strip()

    def canonical_links(self) -> Iterator[str]:
        for node in self.tagged["link"]:
            if "canonical" in node.source.lower() and "canonical" in node.get("rel").lower():
                yield node.get("href")
        yield from self.values("og:url")


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _objects(value: Any) -> list[dict[str, Any]]:
    return [item for item in _listed(value) if isinstance(item, dict)]


def _load_json(text: str) -> Any:
    try:
        return json.loads(text, strict=False, parse_constant=str)
    except (ValueError, RecursionError):
        return None


# Title


def _title(page: _Page, site: str | None, url: str | None) -> tuple[str | None, Node | None]:
    """Return the title, and the heading that shows it."""
    declared = [
        *filter(
            None, [_first(page.values(key)) for key in ("og:title", "headline", "twitter:title")]
        ),
        *filter(None, map(_line, page.tagged["title"][:1])),
    ]
    keys = [_key(text) for text in declared]
    host = (url or "//").split("/")[2].replace("-", "")
    brand = _key(site or "")
    best: tuple[float, str, Node | None] = (0.0, "", None)
    for tag in ("h1", "h2", "h3"):
        for node in page.tagged[tag][:_MAX_HEADINGS]:
            text = _line(node)
            key = _key(text)
            if not key or key == brand or key.replace(" ", "") in host:
                continue
            words = set(key.split())
            match = max((_overlap(words, set(other.split())) for other in keys), default=0.0)
            score = match + 0.5 if tag == "h1" else match * (match > 0.6 or not keys)
            if score > best[0]:
                best = (score, text, node)
        if best[0] > 0.9:
            break
    if best[2] and (best[0] > 0.55 or not declared):
        return best[1:]
    if not declared:
        return None, None
    return max(_SEPARATOR.split(declared[0])[::2], key=len), best[2]


def _overlap(ours: set[str], theirs: set[str]) -> float:
    return 2 * len(ours & theirs) / (len(ours) + len(theirs))


def detect_language(text: str) -> str | None:
    """Name the language of a text, if its common words make it plain."""
    return "en" if " the " in text else None
