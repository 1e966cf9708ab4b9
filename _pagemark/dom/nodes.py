"""The types of a parsed page: `Node` and `Tree`."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple, Optional, Union

from ..errors import PageWarning
from ..strings import LONG, collapse
from .attributes import split_attributes
from .references import unescape_attribute
from .tags import BLOCKS, EMBEDS

_BREAKING = BLOCKS | {"br"}
_STEPS_PER_PART = 20  # bounds the elements without text that a limited reading passes


class Node:
    """An element. Its children are nodes and strings, and it does not know its parent.

    Without parent links a tree has no cycles, and stages can share subtrees. `source` is the
    start tag's attribute text, which is split on demand because few elements are ever asked.
    """

    __slots__ = ("_unescaped", "_written", "children", "context", "hidden", "source", "tag")
    tag: str
    source: str
    children: list[Union["Node", str]]
    hidden: bool
    context: int  # the parser's note of what is open around the element
    _written: Optional[dict[str, str]]
    _unescaped: dict[str, str]  # set together with `_written`

    def __repr__(self) -> str:
        return f"<{self.tag}>"

    @property
    def attrs(self) -> dict[str, str]:
        """The attributes, by lower-case name."""
        return {name: self.get(name) for name in self.written}

    @property
    def written(self) -> dict[str, str]:
        """The attributes with their character references."""
        if self._written is None:
            self._unescaped = {}
            self._written = split_attributes(self.source)
        return self._written

    def get(self, name: str) -> str:
        """Return an attribute's value, or an empty string."""
        value = (self._written or self.written).get(name, "")
        if "&" not in value:
            return value
        if name not in self._unescaped:
            self._unescaped[name] = unescape_attribute(value)
        return self._unescaped[name]

    def walk(self) -> Iterator["Node"]:
        """Yield this element and all below it in document order, hidden ones too."""
        yield self
        # Iterators and not copies, so that a caller who stops early pays only for what it saw.
        levels = [iter(self.children)]
        while levels:
            for child in levels[-1]:
                if not isinstance(child, str):
                    yield child
                    if child.children:
                        levels.append(iter(child.children))
                        break
            else:
                levels.pop()

    def text(self, limit: int = -1) -> str:
        """Return the visible text below here, with spaces collapsed.

        With a `limit`, stop after about that many parts, at a cost that no page can raise.
        """
        parts: list[str] = []
        if limit < 0:
            parts += self._parts()
        else:
            room = LONG  # characters
            for part in islice(self._parts(), _STEPS_PER_PART * limit):
                if part:
                    parts.append(part[:room])
                    room -= len(part)
                    if room <= 0 or len(parts) == limit:
                        break
        return collapse("".join(parts))

    def _parts(self) -> Iterator[str]:
        """Yield the visible text in pieces, with at least an empty one for each element."""
        levels = [(iter(self.children), "")]
        while levels:
            for child in levels[-1][0]:
                if isinstance(child, str):
                    yield child
                elif child.hidden or child.tag in EMBEDS:
                    yield ""
                else:
                    gap = " " if child.tag in _BREAKING else ""
                    yield gap
                    levels.append((iter(child.children), gap))
                    break
            else:
                yield levels.pop()[1]


def element(
    tag: str, source: str, children: list[Union[Node, str]], hidden: bool = False, context: int = 0
) -> Node:
    """Make a node. `Node` has no constructor, so that the parser can fill one in without a call."""
    node = Node()
    node.tag = tag
    node.source = source
    node.children = children
    node.hidden = hidden
    node.context = context
    node._written = None
    return node


class Tree(NamedTuple):
    """A parsed page. Nothing changes it, so it can be read many times."""

    root: Node  # `html`, whose one child is `body`, which also holds what the head did
    elements: Sequence[Node]  # in the order of their start tags
    input_bytes: int = 0
    warnings: tuple[PageWarning, ...] = ()
    url: Optional[str] = None  # where a saved page says that it came from

    def __repr__(self) -> str:
        return f"<Tree of {len(self.elements)} elements>"

    def find(self, *tags: str) -> list[Node]:
        """Return the elements with any of these names, hidden ones too."""
        return [node for node in self.elements if node.tag in tags]
