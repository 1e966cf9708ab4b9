"""A parsed page: its elements and their attributes, and the selectors that pick parts of it."""

import html
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from html.entities import html5
from typing import NamedTuple, Optional, Union

from ..errors import PageWarning
from ..strings import LONG, collapse, sub


def names(text: str) -> frozenset[str]:
    return frozenset(text.split())


HEADINGS = names("h1 h2 h3 h4 h5 h6")
BLOCKS = HEADINGS | names("""
    address article aside blockquote body caption center dd details dialog dir div dl dt fieldset
    figcaption figure footer form header hgroup hr html legend li listing main menu nav ol p
    plaintext pre search section summary table tbody td tfoot th thead tr ul xmp""")
EMBEDS = names("audio canvas embed iframe video")  # their children are only a fallback
NEVER_SEEN = names("""
    annotation annotation-xml base datalist desc link meta metadata noembed noframes rp script
    select style template textarea title""")
_BREAKING = BLOCKS | {"br"}

MAX_ATTRIBUTES = 256
_STEPS_PER_PART = 10  # bounds the elements without text that a limited reading passes
_MAX_DIGITS = 8  # one more than the last character has, so that a number too large stays so

_REFERENCE = r"&(?:#([0-9]+)|#[xX][0-9a-fA-F]+|[a-zA-Z][a-zA-Z0-9]{0,31});?"
_ATTRIBUTE = re.compile(
    r"""([^\t\n\f /][^\t\n\f /=]*)
    (?: [\t\n\f ]* = [\t\n\f ]* (?: "([^"]*) | '([^']*) | ([^\t\n\f ]*) ) .? | )""",
    re.VERBOSE,
)

_NAME = r"(?:[\w-]|\\\W)+"  # a backslash lets a name hold a sign, as in .md\:flex
_CONDITION = r"""(?x)
    \[ \s* ([\w:-]+) \s* (?: ([*^$~]?=) \s* (?: "([^"]*)" | '([^']*)' | ([^\]\s"']+) ) \s* )? \]"""
_MAX_NESTING = 8  # of :not()
# As in CSS, nothing contains "".
_OPERATORS: dict[str, Callable[[str, str], bool]] = {
    "": lambda found, wanted: True,
    "=": lambda found, wanted: found == wanted,
    "~=": lambda found, wanted: wanted in found and wanted in found.split(),
    "*=": lambda found, wanted: wanted != "" and wanted in found,
    "^=": lambda found, wanted: wanted != "" and found.startswith(wanted),
    "$=": lambda found, wanted: wanted != "" and found.endswith(wanted),
}


class Node:
    """An element. Its children are nodes and strings, and it does not know its parent.

    So a tree has no cycles, and stages can share subtrees.
    """

    __slots__ = ("_unescaped", "_written", "children", "context", "hidden", "source", "tag")
    tag: str
    source: str  # the start tag's attribute text, split on demand since few are ever asked
    children: list[Union["Node", str]]
    hidden: bool
    context: int
    _written: Optional[dict[str, str]]
    _unescaped: dict[str, str]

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
            written: dict[str, str] = {}
            # `split` gives what lies before a match and then its groups, and stops at the limit.
            parts = iter(_ATTRIBUTE.split(self.source, MAX_ATTRIBUTES))
            for _, name, double, single, bare in zip(parts, parts, parts, parts, parts):
                written.setdefault(name.lower(), double or single or bare or "")
            self._unescaped, self._written = {}, written
        return self._written

    def get(self, name: str) -> str:
        """Return an attribute's value, or an empty string."""
        if not self.source:
            return ""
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
        room = LONG if limit >= 0 else sys.maxsize  # characters
        limit = limit if limit >= 0 else sys.maxsize
        steps = _STEPS_PER_PART * limit
        parts: list[str] = []
        levels = [(iter(self.children), "")]
        while levels:
            for child in levels[-1][0]:
                steps -= 1
                if steps < 0 or room <= 0 or len(parts) >= limit:
                    return collapse("".join(parts))
                if isinstance(child, str):
                    parts.append(child[:room])
                    room -= len(child)
                elif not child.hidden and child.tag not in EMBEDS:
                    gap = " " if child.tag in _BREAKING else ""
                    parts += gap
                    levels.append((iter(child.children), gap))
                    break
            else:
                parts += levels.pop()[1]
        return collapse("".join(parts))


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


def copy(root: Node, selected: set[Node], excluded: set[Node]) -> Node:
    top = element("html", "", [])
    pending: list[tuple[Union[Node, str], Node, bool]] = [(root, top, False)]
    while pending:
        node, parent, inside = pending.pop()
        if isinstance(node, str):
            # Outside the selection a space stands in, so that selected words stay apart.
            parent.children.append(node if inside else " ")
        elif node in excluded:
            # A cell keeps its column, and a block its break.
            tag = node.tag if node.tag in ("td", "th") else "div"
            parent.children.append(element(tag, "", []) if node.tag in BLOCKS else "")
        else:
            inside = inside or node in selected
            # Unselected ancestors stay for what they mean: a list, a table, a code block.
            twin = element(node.tag, node.source, [], node.hidden)
            if inside or node.children:
                parent.children.append(twin)
            pending += [(child, twin, inside) for child in node.children[::-1]]
    return top


def unescape(text: str) -> str:
    """Unlike `html.unescape`, this survives very long numbers."""
    return sub(_REFERENCE, _in_text, text) if "&" in text else text


def unescape_attribute(text: str) -> str:
    return sub(_REFERENCE, _in_attribute, text) if "&" in text else text


def _in_text(match: re.Match[str]) -> str:
    reference, decimal = match[0], match[1]
    if decimal:
        digits = decimal.lstrip("0")[:_MAX_DIGITS]
        return html.unescape(f"&#0{digits};")
    return html5.get(reference[1:]) or html.unescape(reference)


def _in_attribute(match: re.Match[str]) -> str:
    reference = match[0]
    if reference.startswith("&#"):
        return _in_text(match)
    if not reference.endswith(";") and match.string.startswith("=", match.end()):
        return reference  # a query such as ?a=1&copy=2
    return html5.get(reference[1:], reference)


# Selectors


def narrow(root: Node, select: Sequence[str], exclude: Sequence[str]) -> Node:
    if not select and not exclude:
        return root
    return copy(root, matching(root, select) if select else {root}, matching(root, exclude))


def matching(root: Node, selectors: Sequence[str]) -> set[Node]:
    elements = set(root.walk()) if selectors else set()
    return set().union(*(_Matcher(selector, elements).match() for selector in selectors))


def parse_selector(selector: str) -> None:
    """Raise ValueError if it is not supported."""
    _Matcher(selector, set()).match()


class _Matcher:
    """Applies each part to all elements as it is read, so no path is tried twice."""

    def __init__(self, selector: str, elements: set[Node]) -> None:
        self._selector = self._rest = selector
        self._elements = elements

    def match(self, nesting: int = 0) -> set[Node]:
        found = self._chain(nesting)
        while self._take(","):
            found = found | self._chain(nesting)
        if not self._take(r"\)" if nesting else r"\Z"):
            raise self._error()
        return found

    def _take(self, pattern: str) -> Optional[re.Match[str]]:
        if match := re.match(pattern, self._rest):
            self._rest = self._rest[match.end() :]
        return match

    def _error(self) -> ValueError:
        if self._rest[:1] in ",)":
            return ValueError(f"{self._selector!r} has an empty or unfinished selector")
        return ValueError(f"{self._rest[0]!r} is not supported in {self._selector!r}")

    def _chain(self, nesting: int) -> set[Node]:
        self._take(r"\s+")
        found = self._step(self._elements, nesting)
        while not self._take(r"\s*(?=[,)]|\Z)"):
            combinator = self._take(r"\s*>\s*|\s+")
            if not combinator:
                raise self._error()
            found = self._step(_below(found, ">" in combinator[0]), nesting)
        return found

    def _step(self, found: set[Node], nesting: int) -> set[Node]:
        start = self._rest
        if not self._take(r"\*") and (match := self._take(_NAME)):
            tag = re.sub(r"\\(.)", r"\1", match[0]).lower()
            found = {node for node in found if node.tag == tag}
        while True:
            if match := self._take(rf"([.#])({_NAME})"):
                name, operator = ("id", "=") if match[1] == "#" else ("class", "~=")
                found = _having(found, name, operator, re.sub(r"\\(.)", r"\1", match[2]))
            elif match := self._take(_CONDITION):
                name, operator, *values = match.groups("")
                found = _having(found, name.lower(), operator, "".join(values))
            elif nesting < _MAX_NESTING and self._take(r"(?i):not\("):
                found = found - self.match(nesting + 1)
            elif self._rest == start:
                raise self._error()
            else:
                return found


def _having(nodes: set[Node], name: str, operator: str, wanted: str) -> set[Node]:
    compare = _OPERATORS[operator]
    return {node for node in nodes if name in node.written and compare(node.get(name), wanted)}


def _below(parents: set[Node], only_children: bool) -> set[Node]:
    found: set[Node] = set()
    pending = list(parents)
    while pending:
        for child in pending.pop().children:
            if isinstance(child, Node) and child not in found:
                found.add(child)
                if not only_children:
                    pending.append(child)
    return found
