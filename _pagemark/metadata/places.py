"""Where an element stands: in the main content, in the page's margins, or out of sight."""

from __future__ import annotations

import re
from itertools import islice

from ..dom import HEADINGS, Node, Tree, names
from .text import MAX_ITEMS, is_marked, link_away, trim

_FRAME_TAGS = names("nav aside footer dialog")
_FRAME_ROLE = r"\b(?:navigation|complementary|contentinfo|dialog)\b"
_MARGIN_NAME = r"""(?x) related | testimonial | (?<![a-z-])comment
    | (?<![a-z-]) (?:(?:site-|page-)?footer|sidebar|widget-area|cookie|modal) (?![a-z])"""
_UNNAMED_TAGS = names("html body main article")  # their names describe the whole page
_LABEL_REACH = 2  # in siblings, and in levels
_TEASER_REACH = 30  # a teaser's heading is among its first elements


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
        """Return the text just before a node, which may be its label."""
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
    """Tell whether an element is by its kind no part of the main content."""
    if node.tag in _FRAME_TAGS:
        return True
    return "role" in node.source and bool(re.search(_FRAME_ROLE, node.get("role")))


def _is_named_margin(node: Node) -> bool:
    return node.tag not in _UNNAMED_TAGS and is_marked(node, _MARGIN_NAME)


def _has_other_headline(box: Node) -> bool:
    """Tell whether a box starts with a heading that leads to another page."""
    inner = islice(box.walk(), _TEASER_REACH)
    return any(node.tag in HEADINGS and link_away(node) for node in inner)
