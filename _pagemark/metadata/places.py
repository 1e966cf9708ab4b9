"""Where an element stands: in the main content, in the page's margins, or out of sight."""

from __future__ import annotations

import re
from itertools import islice

from ..dom import HEADINGS, Node, Tree, names
from .text import link_away, marks

_MARGIN_TAGS = names("nav aside footer dialog")
_MARGIN_ROLE = r"\b(?:navigation|complementary|contentinfo|dialog)\b"
_MARGIN_NAME = r"(?<![a-z-])(?:sidebar|related|comments?|widget-area|cookie|modal)(?![a-z])"
_UNNAMED_TAGS = names("html body main article")  # their names describe the whole page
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

    def is_hidden(self, node: Node) -> bool:
        return node.hidden or any(outer.hidden for outer in self.ancestors(node))

    def belongs(self, node: Node, headline: Node | None) -> bool:
        """Tell whether a node is part of the headline's content, not of a margin or a teaser."""
        shared = set(self.ancestors(headline)) if headline else set()
        own = [outer for outer in self.ancestors(node) if outer not in shared]
        if node.hidden or any(outer.hidden for outer in own):
            return False
        is_in_story = any(it.tag == "article" and it in shared for it in self.ancestors(node))
        for outer in own:
            if outer.tag == "footer" and is_in_story:
                continue  # an article's own footer
            if is_margin(outer) or (outer.tag == "article" and _has_other_headline(outer)):
                return False
        return True


def is_margin(node: Node) -> bool:
    """Tell whether an element is made to hold something other than the main content."""
    if node.tag in _MARGIN_TAGS or re.search(_MARGIN_ROLE, node.get("role")):
        return True
    return node.tag not in _UNNAMED_TAGS and bool(re.search(_MARGIN_NAME, marks(node)))


def _has_other_headline(article: Node) -> bool:
    return any(is_teaser(node) for node in islice(article.walk(), _TEASER_REACH))


def is_teaser(node: Node) -> bool:
    """Tell whether an element is a heading that leads to another page."""
    return node.tag in HEADINGS and bool(link_away(node))
