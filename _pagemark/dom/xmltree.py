"""A tree builder for XML as feeds and sitemaps have it: flawed, and with stray HTML in it."""

from __future__ import annotations

from collections import Counter

from .attributes import join_attributes
from .limits import Limits
from .nodes import Tree, element
from .references import unescape_attribute
from .scanner import Attributes, Scanner
from .tags import names

# HTML that is pasted into a feed leaves these open, and no feed has elements of these names.
_NEVER_CLOSED = names("br hr img input wbr")


class XMLBuilder(Scanner):
    """Nests elements as their tags do. An end tag closes all that was left open inside it."""

    # A URL such as ?a=1&copy=2 is often written into text with no escapes.
    unescape_text = staticmethod(unescape_attribute)

    def __init__(self, limits: Limits) -> None:
        super().__init__()
        self._limits = limits
        self._root = element("", "", [])
        self._elements = [self._root]
        self._stack = [self._root]
        self._open: Counter[str] = Counter()

    def finish(self) -> Tree:
        """End the document and return its tree, whose root has no name and holds all the rest."""
        self.close()
        return Tree(self._root, self._elements)

    def handle_starttag(self, tag: str, attrs: Attributes) -> None:
        node = element(tag, attrs if isinstance(attrs, str) else join_attributes(attrs), [])
        self._stack[-1].children.append(node)
        self._elements.append(node)
        self._limits.check(len(self._elements), len(self._stack) + 1)
        if tag not in _NEVER_CLOSED:
            self._stack.append(node)
            self._open[tag] += 1

    def handle_endtag(self, tag: str) -> None:
        while self._open[tag]:
            closed = self._stack.pop().tag
            self._open[closed] -= 1
            if closed == tag:
                return

    def handle_data(self, data: str) -> None:
        self._stack[-1].children.append(data)
