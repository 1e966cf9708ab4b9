"""What a page declares for machines: meta tags, links, microdata and JSON-LD."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import Any

from ..dom import Node, Tree, names, unescape
from ..strings import LONG, sub, visible
from ..urls import absolute
from .markup import (
    MAX_ITEMS,
    MAX_LENGTH,
    Places,
    first,
    trim,
)

_COLLECTED_TAGS = names("a base meta link script title h1 h2 h3 svg")
# These are many, have long attributes and are seldom items, so they are not searched.
_NEVER_ITEMS = names("img path")
_META_KEYS = names("name property http-equiv")


class Declared:
    """The page's declarations, gathered in one pass over its elements."""

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.tagged: dict[str, list[Node]] = {tag: [] for tag in _COLLECTED_TAGS}
        self.microdata_types: set[str] = set()  # of schema.org, in lower case
        self._collect(tree)
        self.related_anchors = [it for it in self.tagged["a"] if "rel=" in it.source]
        self._links = [(link.source.lower(), link) for link in self.tagged["link"]]
        self.places = Places(tree)
        self._every_meta = self._read_meta()
        self.meta = {key: values[0] for key, values in self._every_meta.items()}
        self.json_ld = JsonLd(self.tagged["script"])
        self.types = self.microdata_types | self.json_ld.types

    def values(self, *keys: str) -> Iterator[str]:
        for key in keys:
            yield from self.json_ld.values(key)
            if key.lower() in self.meta:
                yield self.meta[key.lower()]

    def meta_values(self, *keys: str) -> Iterator[str]:
        return (self.meta[key] for key in keys if key in self.meta)

    def every_meta(self, key: str) -> list[str]:
        return self._every_meta.get(key, [])

    def links(self, relation: str) -> Iterator[Node]:
        for source, link in self._links:
            # The test of the source spares parsing the attributes of every link.
            if relation in source and relation in link.get("rel").lower().split():
                yield link

    def canonical_url(self, base: str | None) -> str | None:
        targets = (link.get("href") for link in self.links("canonical"))
        target = first(targets) or self.meta.get("og:url")
        return target and absolute(target, base)

    def _collect(self, tree: Tree) -> None:
        tagged = self.tagged
        for node in tree.elements:
            if node.tag in tagged:
                tagged[node.tag].append(node)
            elif node.tag in _NEVER_ITEMS or "item" not in node.source:
                continue
            elif "itemtype" in node.source:
                self.microdata_types |= type_names(node.get("itemtype")[:MAX_LENGTH].split())
            elif "itemprop" in node.source and "date" in node.source and _is_dated(node):
                tagged["meta"].append(node)

    def _read_meta(self) -> dict[str, list[str]]:
        # Among reviews, an `itemprop` is a reviewer's.
        keys = _META_KEYS if "review" in self.microdata_types else _META_KEYS | {"itemprop"}
        meta: dict[str, list[str]] = {}
        for node in self.tagged["meta"]:
            content = trim(node.get("content") or node.get("datetime"))
            for key in node.written:
                if content and key in keys:
                    label = trim(node.get(key)).lower()
                    # An `itemprop` may name several properties.
                    for name in label.split()[:MAX_ITEMS] if key == "itemprop" else [label]:
                        meta.setdefault(name, []).append(content)
        return meta


def _is_dated(node: Node) -> bool:
    return any(name.startswith("date") for name in node.get("itemprop")[:MAX_LENGTH].split())


# Microdata

_ITEM_ATTRIBUTE = re.compile("item(?:prop|scope|type)")


def read_items(root: Node, properties: frozenset[str]) -> list[Thing]:
    """Return the items that are no property of another, with these of their properties."""
    tops: list[Thing] = []
    pending: list[tuple[Node, Thing]] = [(root, {})]
    while pending:
        node, owner = pending.pop()
        if "item" in node.source and _ITEM_ATTRIBUTE.search(node.source):
            keys = node.get("itemprop")[:MAX_LENGTH].split()
            is_item = "itemscope" in node.written or "itemtype" in node.written
            item = {"@type": node.get("itemtype")[:MAX_LENGTH].split()}
            for key in properties.intersection(keys):
                if len(owner.setdefault(key, [])) < MAX_ITEMS:
                    owner[key].append(item if is_item else _value(node))
            if is_item and (not keys or not owner or "mainEntity" in keys):
                tops.append(item)
            if is_item:
                owner = item
        pending += [(child, owner) for child in node.children[::-1] if isinstance(child, Node)]
    return tops


def _value(node: Node) -> str:
    if "content" in node.written:
        return node.get("content")
    if node.tag == "link":
        return node.get("href")
    return node.text(MAX_ITEMS)


# JSON-LD, which is often broken, sometimes huge, and full of references

Thing = dict[str, Any]  # an object of JSON-LD

_MAX_DEPTH = 40  # much deeper values do not pickle
MAX_VALUES = 200_000
_MAX_DIGITS = 30
_MAX_NUMBER = 1e300
# Objects whose author and dates are not the page's.
_ACCESSORIES = names("website organization person imageobject videoobject comment review")
_CONTAINERS = names("webpage itempage breadcrumblist")
_REFERENCE_KEYS = names("@id @type")
_NAME_PARTS = ("givenName", "additionalName", "familyName")
_UNSEEN = "[\u202a-\u202e\u2066-\u2069\U000e0000-\U000e007f]"
_UNSEEN_ESCAPE = r"\\u(?i:202[a-e]|206[6-9]|db40)"
# The group holds what is to stay: an escaped backslash, or a whole pair.
_LONE_SURROGATE = r"\\(?i:(\\|ud[89ab]..\\ud[c-f]..)|ud[89a-f]..)"
# A backslash that escapes nothing, or a trailing comma. The group holds a proper escape.
_STRAY_MARK = r'(\\["\\/bfnrt]|\\u[\da-fA-F]{4})|\\|,(?=\s*[]}])'


class JsonLd:
    """The objects in all of a page's JSON-LD scripts."""

    def __init__(self, scripts: Iterable[Node]) -> None:
        self.tops: list[Thing] = []
        self._by_id: dict[str, Thing] = {}
        for text in _texts(scripts):
            has_unseen = _has_unseen(text)
            for top in _decode(text):
                nested = _nested_objects(top)
                if nested is None:
                    break
                if has_unseen:
                    top = _visible(top)
                    nested = _nested_objects(top) or []
                self.tops.append(top)
                self._remember(nested)
        self.things = list(_things(self.tops))
        self.types = {kind for thing in self.things for kind in types_of(thing)}
        # What the page is about, with articles first.
        subjects = [thing for thing in self.things if _ACCESSORIES.isdisjoint(types_of(thing))]
        # A review that stands by itself is the page, unless the page is what it reviews.
        if all(types_of(thing) <= _CONTAINERS for thing in subjects):
            subjects[:0] = self._only_review()
        subjects.sort(key=lambda thing: "headline" not in thing)
        self.subjects = subjects[:MAX_ITEMS]

    def values(self, key: str) -> Iterator[str]:
        """Yield this property of each subject. Several values of one are joined."""
        for thing in self.subjects:
            if key in thing:
                yield "; ".join(self.texts(thing[key]))

    def of_type(self, kinds: Iterable[str]) -> list[Thing]:
        return [thing for thing in self.things if not types_of(thing).isdisjoint(kinds)]

    def objects(self, value: Any) -> list[Thing]:
        return objects([self._follow(item) for item in listed(value)[:MAX_ITEMS]])

    def texts(self, value: Any) -> list[str]:
        texts = (text_of(self._follow(item)) for item in listed(value)[:MAX_ITEMS])
        return list(filter(None, dict.fromkeys(texts)))

    def _only_review(self) -> list[Thing]:
        reviews = self.of_type({"review"})
        return reviews if len(reviews) == 1 else []

    def _remember(self, things: list[Thing]) -> None:
        for thing in things:
            key = thing.get("@id")
            # Of an object and the references to it, the object says most.
            if isinstance(key, str) and len(thing) > len(self._by_id.get(key, ())):
                self._by_id[key] = thing

    def _follow(self, value: Any) -> Any:
        """Return the object that a reference stands for. Other values stay as they are."""
        is_reference = isinstance(value, dict) and value.keys() <= _REFERENCE_KEYS
        key = value.get("@id") if is_reference else value
        return self._by_id.get(key, value) if isinstance(key, str) else value


def text_of(value: Any) -> str:
    if isinstance(value, dict):
        parts = (_literal(value.get(key)) for key in _NAME_PARTS)
        return _literal(value.get("name")) or _literal(value) or " ".join(filter(None, parts))
    return _literal(value)


def _literal(value: Any) -> str:
    if isinstance(value, list) and value:
        value = value[0]
    if isinstance(value, dict):
        value = value.get("@value")
    if isinstance(value, bool) or not isinstance(value, (str, int, float)):
        return ""
    return trim(unescape(unescape(str(value)[:LONG])))  # templates often escape twice


def listed(value: Any) -> list[Any]:
    """Any property may hold one value or a list of them."""
    return value if isinstance(value, list) else [value]


def objects(value: Any) -> list[Thing]:
    return [item for item in listed(value) if isinstance(item, dict)]


def type_names(kinds: Iterable[Any]) -> set[str]:
    return {kind.rpartition("/")[2].lower() for kind in kinds if isinstance(kind, str)}


def types_of(thing: Thing) -> set[str]:
    return type_names(listed(thing.get("@type")))


def _things(tops: list[Thing]) -> Iterator[Thing]:
    """Yield the objects that stand for themselves, not for a property of another."""
    for top in tops:
        for thing in (top, *objects(top.get("@graph"))):
            yield from objects(thing.get("mainEntity"))
            yield thing


def _nested_objects(top: Thing) -> list[Thing] | None:
    """Return an object and all that are in it, or None if they lie too deep."""
    found: list[Thing] = []
    level: list[Any] = [top]
    for _ in range(_MAX_DEPTH):
        found += objects(level)
        groups = (item.values() if isinstance(item, dict) else item for item in level)
        level = [item for group in groups for item in group if isinstance(item, (dict, list))]
        if not level:
            return found
    return None


# Decoding


def script_text(script: Node) -> str:
    return "".join(map(str, script.children))


def count_values(text: str) -> int:
    return sum(map(text.count, "{[,"))


def _texts(scripts: Iterable[Node]) -> Iterator[str]:
    room = MAX_VALUES
    for script in scripts:
        if "ld+json" in script.source.lower():
            text = script_text(script)
            values = count_values(text)
            if values <= room:
                room -= values
                yield text


def _decode(text: str) -> Iterator[Thing]:
    from json import JSONDecoder

    decoder = JSONDecoder(strict=False, parse_int=_number, parse_float=_number, parse_constant=str)
    if "\\ud" in text or "\\uD" in text:
        text = sub(_LONE_SURROGATE, lambda match: match[0] if match[1] else "\ufffd", text)
    position = 0
    is_repaired = False
    while (position := text.find("{", position)) >= 0:
        try:
            value, position = decoder.raw_decode(text, position)
            yield value
        except (ValueError, RecursionError):
            if is_repaired:
                return
            text = sub(_STRAY_MARK, r"\1", text[position:])
            position = 0
            is_repaired = True


def _has_unseen(text: str) -> bool:
    if "\\u" in text and re.search(_UNSEEN_ESCAPE, text):
        return True
    return not text.isascii() and bool(re.search(_UNSEEN, text))


def _visible(value: Any) -> Any:
    if isinstance(value, dict):
        return {visible(key): _visible(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [_visible(item) for item in value]
    return visible(value) if isinstance(value, str) else value


def _number(text: str) -> int | float | str:
    """A number that JSON could not hold stays text."""
    if len(text) >= _MAX_DIGITS or abs(float(text)) >= _MAX_NUMBER:
        return text
    return int(text) if text.lstrip("-").isdigit() else float(text)
