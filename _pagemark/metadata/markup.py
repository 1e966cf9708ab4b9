"""Reading an element: its words, its names and its place in the page."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import islice

from ..dom import BLOCKS, EMBEDS, HEADINGS, Node, Tree, names
from ..strings import clean

MAX_LENGTH = 400  # of a name or a heading, in characters
MAX_ITEMS = 60  # of one kind that are looked at: headings, objects, authors
MAX_LINE = 100  # of a text that is not prose
MAX_LABEL = 40
MAX_TRIES = 5  # of a costly search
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
    """Return the share of words that two wordings have in common, from 0 to 1."""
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

_KICKER_MARK = r"""(?x) kicker | dachzeile | spitzmarke | eyebrow | overline | topline | roofline
    | (?:super|pre|sur)-?(?:title|titre|head) | badge"""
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
    return trim(text).rstrip("¶§ ")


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
_MARGIN_NAME = r"""(?x) related | testimonial | (?<![a-z-])comment
    | (?<![a-z-]) (?:(?:site-|page-)?footer|sidebar|widget-area|cookie|modal) (?![a-z])"""
_UNNAMED_TAGS = names("html body main article")  # their names describe the whole page
_LABEL_REACH = 2  # in siblings, and in levels


class Places:
    """Finds the elements around a node. Nodes do not know their parents, and few are asked."""

    def __init__(self, tree: Tree) -> None:
        self._elements = tree.elements
        self._ancestors: dict[Node, list[Node]] = {}

    def ancestors(self, node: Node) -> list[Node]:
        """Return the elements around a node, from the inside out."""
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
