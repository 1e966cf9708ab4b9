"""Reading a page's markup: elements' words, names and places, and what it declares."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from ..dom import BLOCKS, EMBEDS, HEADINGS, Node, Tree, names, unescape
from ..strings import LONG, clean, sub, visible
from ..urls import absolute

MAX_LENGTH = 400  # of a name or a heading, in characters
MAX_ITEMS = 60  # of one kind that are looked at: headings, objects, authors
MAX_LINE = 100  # of a text that is not prose
MAX_LABEL = 40
MAX_TRIES = 8  # of a costly search
MAX_STEPS = 250  # of a walk
WORD = re.compile(r"\w+")
_NAMING_ATTRIBUTES = ("class", "id", "rel", "itemprop", "role", "data-testid")


def first(values: Iterable[str | None]) -> str | None:
    return next(filter(None, values), None)


def trim(text: str) -> str:
    return clean(text.strip()).strip()


def words(text: str) -> list[str]:
    return WORD.findall(text[:MAX_LENGTH].lower())


def likeness(one: set[str], other: set[str]) -> float:
    return 2 * len(one & other) / max(1, len(one) + len(other))


def marks(node: Node) -> str:
    if not node.source:
        return ""
    return " ".join(node.get(name)[:MAX_LENGTH] for name in _NAMING_ATTRIBUTES).lower()


def is_marked(node: Node, pattern: str) -> bool:
    search = re.compile(pattern).search
    # Few start tags hold it anywhere, and the attributes of the others are never split.
    return bool(search(node.source[:MAX_STEPS].lower()) and search(marks(node)))


def link_away(heading: Node) -> str | None:
    links = (node for node in islice(heading.walk(), MAX_TRIES) if node.tag == "a")
    targets = (link.get("href") for link in links)
    return first(target for target in targets if "#" not in target)


# Headings

_KICKER_MARK = (
    r"""(?x) kicker | dachzeile | spitzmarke | eyebrow | overline | topline | roofline | badge"""
)
_ICON_MARK = "material-(?:icons|symbols)|headerlink"
_ICON_GLYPH = "[\ue000-\uf8ff]"  # icon fonts use the private area
_GAP = " "


def heading_text(heading: Node) -> str:
    return join_parts(heading_parts(heading))


def heading_parts(heading: Node) -> list[str]:
    """Return a heading's texts: none if it is hidden, or so long that it was left open."""
    if heading.hidden:
        return []
    if len(heading.children) == 1 and isinstance(heading.children[0], str):
        text = trim(heading.children[0])  # most headings are this simple
        return [text] if len(text) < MAX_LENGTH else []
    parts: list[str] = []
    kickers: list[str] = []
    pending = [(child, parts) for child in heading.children[MAX_STEPS::-1]]
    for _ in range(MAX_STEPS):
        if not pending:
            break
        node, found = pending.pop()
        if isinstance(node, str):
            found.append(node if len(node) < MAX_LENGTH else trim(node)[:MAX_LENGTH])
        elif not _is_decoration(node, has_text=any(map(str.strip, parts))):
            if is_marked(node, _KICKER_MARK):
                found = kickers
            gap = [_GAP] if node.tag in BLOCKS or node.tag == "br" else []
            children = [*gap, *node.children[:MAX_STEPS], *gap]
            pending += [(child, found) for child in reversed(children)]
    if kickers and len(join_parts(kickers)) > len(join_parts(parts)):
        parts = kickers  # so that name was the title's own
    return parts if not pending and len(join_parts(parts)) < MAX_LENGTH else []


def join_parts(parts: list[str]) -> str:
    """Join a heading's texts. Phrases that only a style sheet sets apart get a space."""
    text = "".join(parts[:1])
    for part in parts[1:]:
        text += _GAP + part if _is_glued(text, part) else part
    if not text.isascii():
        text = re.sub(_ICON_GLYPH, "", text)
    return trim(text).rstrip("¶§ ").removeprefix("- ")


def _is_glued(left: str, right: str) -> bool:
    is_word_end = len(left) > 1 and left[-1].islower() and left[-2].isalpha()
    starts_anew = right[:1].isupper() or right[:1].isdigit() or right.startswith(('"', "„", "«"))
    return is_word_end and starts_anew and " " in left.strip() + right.strip()


def _is_decoration(node: Node, has_text: bool) -> bool:
    if node.hidden or node.tag in EMBEDS or node.tag == "svg":
        return True
    if node.tag == "button":
        return has_text  # else the heading is itself a button
    if node.tag == "a" and "#" in node.source and not re.search(r"\w", node.text(MAX_ITEMS)):
        return True
    return bool(node.source and re.search(_ICON_MARK, node.source))


# Places

_FRAME_TAGS = names("nav aside footer dialog")
_FRAME_ROLE = r"\b(?:navigation|complementary|contentinfo|dialog)\b"
_MARGIN_NAME = r"""(?x) related | testimonial | tweet | (?<![a-z-])comment
    | (?<![a-z-]) (?:(?:site-|page-)?footer|sidebar|widget-area|cookie|modal) (?![a-z])"""
_UNNAMED_TAGS = names("html body main article")  # their names describe the whole page
_LABEL_REACH = 2  # in siblings, and in levels


class Places:
    """Finds the elements around a node. Nodes do not know their parents, and few are asked."""

    def __init__(self, tree: Tree) -> None:
        self._elements = tree.elements
        self._ancestors: dict[Node, list[Node]] = {}

    def ancestors(self, node: Node) -> list[Node]:
        if node not in self._ancestors:
            found = []
            inner = node
            later = len(self._elements) - self._elements.index(node)
            for other in islice(reversed(self._elements), later, None):
                if inner in other.children:
                    found.append(other)
                    inner = other
            self._ancestors[node] = found
        return self._ancestors[node]

    def text_before(self, node: Node) -> str:
        inner = node
        for outer in self.ancestors(node)[:_LABEL_REACH]:
            for sibling in reversed(outer.children[: outer.children.index(inner)][-_LABEL_REACH:]):
                text = sibling if isinstance(sibling, str) else sibling.text(MAX_ITEMS)
                if text.strip():
                    return trim(text)
            inner = outer
        return ""

    def is_hidden(self, node: Node) -> bool:
        return node.hidden or any(outer.hidden for outer in self.ancestors(node))

    def belongs(self, node: Node, headline: Node | None) -> bool:
        """Tell whether a node is part of the headline's content, not of a margin or a teaser."""
        shared = set(self.ancestors(headline)) if headline else set()
        own = [outer for outer in (node, *self.ancestors(node)) if outer not in shared]
        if any(outer.hidden for outer in own):
            return False
        is_in_story = any(it.tag == "article" and it in shared for it in self.ancestors(node))
        for outer in own:
            if outer.tag == "blockquote":
                return False  # someone else's words, such as an embedded post
            if outer.tag in ("article", "aside") and _has_other_headline(outer):
                return False
            is_storys_own = is_in_story and outer.tag in ("footer", "aside")
            if _is_named_margin(outer) or (is_frame(outer) and not is_storys_own):
                return False
        return True


def is_frame(node: Node) -> bool:
    if node.tag in _FRAME_TAGS:
        return True
    return "role" in node.source and bool(re.search(_FRAME_ROLE, node.get("role")))


def _is_named_margin(node: Node) -> bool:
    return node.tag not in _UNNAMED_TAGS and is_marked(node, _MARGIN_NAME)


def _has_other_headline(box: Node) -> bool:
    inner = islice(box.walk(), MAX_ITEMS)
    return any(node.tag in HEADINGS and link_away(node) for node in inner)


# What a page declares for machines: meta tags, links, microdata and JSON-LD

_COLLECTED_TAGS = names("a base meta link script title h1 h2 h3 svg")
# These are many, have long attributes and are seldom items, so they are not searched.
_NEVER_ITEMS = names("img path")
_META_KEYS = names("name property http-equiv")


class Declared:
    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.tagged: dict[str, list[Node]] = {tag: [] for tag in _COLLECTED_TAGS}
        self.microdata_types: set[str] = set()  # of schema.org, in lower case
        self._collect(tree)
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


def read_items(root: Node) -> list[Thing]:
    """Return the items that are no property of another, in the shape of JSON-LD's objects."""
    tops: list[Thing] = []
    pending: list[tuple[Node, Thing]] = [(root, {})]
    while pending:
        node, owner = pending.pop()
        if "itemprop" in node.source or "itemscope" in node.source:
            keys = node.get("itemprop")[:MAX_LENGTH].split()
            is_item = "itemscope" in node.written
            item = {"@type": node.get("itemtype")[:MAX_LENGTH].split()}
            for key in keys[:MAX_TRIES]:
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
_NAME_PARTS = ("givenName", "familyName")
_UNSEEN = r"[\u202a-\u202e\u2066-\u2069\U000e0000-\U000e007f]|\\u(?i:202[a-e]|206[6-9]|db40)"
# The group holds what is to stay: an escaped backslash, or a whole pair.
_LONE_SURROGATE = r"\\(?i:(\\|ud[89ab]..\\ud[c-f]..)|ud[89a-f]..)"
# A backslash that escapes nothing, or a trailing comma. The group holds a proper escape.
_STRAY_MARK = r'(\\["\\/bfnrt]|\\u[\da-fA-F]{4})|\\|,(?=\s*[]}])'


class JsonLd:
    def __init__(self, scripts: Iterable[Node]) -> None:
        self.tops: list[Thing] = []
        self._by_id: dict[str, Thing] = {}
        for text in _texts(scripts):
            has_unseen = re.search(_UNSEEN, text) if "\\u" in text or not text.isascii() else None
            for top in _decode(text):
                if not (nested := _nested_objects(top)):
                    break
                if has_unseen:
                    top = _visible(top)
                self.tops.append(top)
                self._remember(nested)
        self.things = list(_things(self.tops))
        self.types = {kind for thing in self.things for kind in types_of(thing)}
        # What the page is about, with articles first.
        subjects = [thing for thing in self.things if _ACCESSORIES.isdisjoint(types_of(thing))]
        # A review that stands by itself is the page, unless the page is what it reviews.
        reviews = self.of_type({"review"})
        if len(reviews) == 1 and all(types_of(thing) <= _CONTAINERS for thing in subjects):
            subjects[:0] = reviews
        subjects.sort(key=lambda thing: "headline" not in thing)
        self.subjects = subjects[:MAX_ITEMS]

    def values(self, key: str) -> Iterator[str]:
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

    def _remember(self, things: list[Thing]) -> None:
        for thing in things:
            key = thing.get("@id")
            # Of an object and the references to it, the object says most.
            if isinstance(key, str) and len(thing) > len(self._by_id.get(key, ())):
                self._by_id[key] = thing

    def _follow(self, value: Any) -> Any:
        is_reference = isinstance(value, dict) and value.keys() <= _REFERENCE_KEYS
        key = value.get("@id") if is_reference else value
        return self._by_id.get(key, value) if isinstance(key, str) else value


def text_of(value: Any) -> str:
    if isinstance(value, dict):
        parts = (_literal(value.get(key)) for key in _NAME_PARTS)
        name = _literal(value.get("name"))[:MAX_LENGTH]
        return name or _literal(value) or " ".join(filter(None, parts))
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
