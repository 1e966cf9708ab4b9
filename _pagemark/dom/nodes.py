"""The parsed page: its nodes, which of them a reader can see, and simple selectors."""

from __future__ import annotations

import html
import re
from collections.abc import Iterable, Iterator, Sequence
from html.entities import html5
from typing import NamedTuple

from ..strings import LONG, collapse, sub

MAX_ATTRIBUTES = 256


def names(text: str) -> frozenset[str]:
    """Make a vocabulary from words separated by spaces."""
    return frozenset(text.split())


HEADINGS = names("h1 h2 h3 h4 h5 h6")
# Elements that start and end a line.
BLOCKS = HEADINGS | names("""
    address article aside blockquote body caption center dd details dialog dir div dl dt fieldset
    figcaption figure footer form header hgroup hr html legend li listing main menu nav ol p
    plaintext pre search section summary table tbody td tfoot th thead tr ul xmp""")
# Elements that are seen, but whose children are only a fallback.
EMBEDS = names("audio canvas embed iframe video")
_NEVER_SEEN = names("""
    annotation annotation-xml base datalist desc link meta metadata noembed noframes rp script
    select style template textarea title""")

_SUSPECT = _NEVER_SEEN | {"dialog", "noscript"}
_CONTROLS = re.compile("""aria-controls=["']?([^"'=]*)""")
_HIDING_CLASSES = names("""
    hidden d-none is-hidden u-hidden sr-only visually-hidden visuallyhidden u-visually-hidden
    screen-reader-text screen-reader-only""")
_SHOWN_ON_WIDE_SCREENS = re.compile(r"(?:sm|md|lg|xl)[:-](?:block|flex|grid|inline|table|not-sr)")
_HIDING_STYLE = re.compile(
    r"(?i)(?<![\w-])(?:display\s*:\s*none|visibility\s*:\s*hidden|(?:left|top)\s*:\s*-999)"
)
_OPENS_ON_CLICK = re.compile(
    r"(?<![a-z])tabs?(?![a-z])|tab-?(?:pane|content)|accordion|collaps|spoiler|faq|read-?more|until-f"
)
_SCRIPT_NOTICE = re.compile(r"javascript|\bjs\b", re.I)
_MAX_NOTICE_LENGTH = 400
_MIN_VEILED_LENGTH = 1000

_ATTRIBUTE = re.compile(
    r"""([^\t\n\f /][^\t\n\f /=]*)(?:[\t\n\f ]*=[\t\n\f ]*(?:"([^"]*)|'([^']*)|([^\t\n\f ]*)).?|)"""
)
_REFERENCE = r"&(?:#([0-9]+)|#[xX][0-9a-fA-F]+|[a-zA-Z][a-zA-Z0-9]{0,31});?"
_SELECTOR_PART = r"""(?x)
    (?P<space>\s+) | (?P<comma>,) | (?P<mark>[.\#]?)(?P<word>[\w-]+|\*)
      | \[\s*(?P<name>[\w:-]+)\s*(?:=\s*(?P<value>"[^"]*"|'[^']*'|[^\]\s"']+)\s*)?\]"""


class Node:
    """An element. Its children are nodes and strings, and it does not know its parent.

    Without parent links a tree has no cycles, and stages can share subtrees. `source` is the
    start tag's attribute text, which is parsed on demand because few elements are ever asked.
    """

    __slots__ = ("_written", "children", "context", "hidden", "source", "tag")
    tag: str
    source: str
    children: list[Node | str]
    hidden: bool
    context: int  # for the parser
    _written: dict[str, str] | None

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
            self._written = _split_attributes(self.source)
        return self._written

    def get(self, name: str) -> str:
        """Return an attribute's value, or an empty string."""
        value = (self._written or self.written).get(name, "")
        return sub(_REFERENCE, _attribute_reference, value) if "&" in value else value

    def walk(self) -> Iterator[Node]:
        """Yield this element and all below it in document order, hidden ones too."""
        pending: list[Node | str] = [self]
        while pending:
            node = pending.pop()
            if not isinstance(node, str):
                yield node
                pending += node.children[::-1]

    def text(self, limit: int = -1) -> str:
        """Return the visible text below here, with spaces collapsed, up to about `limit` parts."""
        parts: list[str] = []
        pending = self.children[::-1]
        while pending and len(parts) != limit:
            node = pending.pop()
            if isinstance(node, str):
                parts.append(node)
            elif not node.hidden and node.tag not in EMBEDS:
                if node.tag in BLOCKS or node.tag == "br":
                    parts.append(" ")
                    pending.append(" ")
                pending += node.children[::-1]
        return collapse("".join(parts))


def element(
    tag: str, source: str, children: list[Node | str], hidden: bool = False, context: int = 0
) -> Node:
    """Make a node. This is quicker than a constructor."""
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
    input_bytes: int
    warnings: tuple[tuple[str, str], ...]  # code and message

    def __repr__(self) -> str:
        return f"<Tree of {len(self.elements)} elements>"

    def find(self, *tags: str) -> list[Node]:
        """Return the elements with any of these names, hidden ones too."""
        return [node for node in self.elements if node.tag in tags]


# Attributes and character references


def _split_attributes(source: str) -> dict[str, str]:
    attrs: dict[str, str] = {}
    parts = iter(_ATTRIBUTE.split(source, MAX_ATTRIBUTES))
    for _, name, double_quoted, single_quoted, bare in zip(parts, parts, parts, parts, parts):
        attrs.setdefault(name.lower(), double_quoted or single_quoted or bare or "")
    return attrs


def attribute_source(attrs: Iterable[tuple[str, str | None]]) -> str:
    return "".join(f' {name}="{html.escape(value or "")}"' for name, value in attrs)


def unescape(text: str) -> str:
    """Replace character references. Unlike `html.unescape`, this survives very long numbers."""
    return sub(_REFERENCE, _text_reference, text) if "&" in text else text


def _text_reference(match: re.Match[str]) -> str:
    if match[1]:
        return html.unescape(f"&#0{match[1].lstrip('0')[:8]};")
    return html5.get(match[0][1:]) or html.unescape(match[0])


def _attribute_reference(match: re.Match[str]) -> str:
    reference = match[0]
    if reference[1] == "#":
        return _text_reference(match)
    if reference[-1] != ";" and match.string.startswith("=", match.end()):
        return reference  # a query such as ?a=1&copy=2
    return html5.get(reference[1:], reference)


# Visibility


def may_hide(tag: str, source: str) -> bool:
    """Tell quickly whether `settle_hidden` must look at an element."""
    if tag in _SUSPECT or not source or tag == "path":
        return tag in _SUSPECT
    lower = source.lower()
    is_likely = "hidden" in lower or "none" in lower or "aria-controls" in lower
    return is_likely or "r-only" in lower or "r-text" in lower or "-999" in lower


def settle_hidden(elements: Sequence[Node]) -> None:
    """Leave `hidden` set only on the elements that a reader cannot see, even after a click."""
    places = [at for at, node in enumerate(elements) if node.hidden]
    sources = {elements[at].source for at in places if elements[at].tag not in _SUSPECT}
    controlled = set(" ".join(_CONTROLS.findall("".join(sources))).split(None, LONG))
    concealing = {s: attrs for s in sources if _conceals(attrs := _split_attributes(s))}
    # Inner elements go first, so that nested notices are each read once.
    for at in reversed(places):
        node = elements[at]
        if node.tag in _NEVER_SEEN:
            node.hidden = not (node.tag == "template" and "shadowroot" in node.source)
        elif node.tag == "noscript":
            text = node.text(_MAX_NOTICE_LENGTH)
            node.hidden = len(text) < _MAX_NOTICE_LENGTH and bool(_SCRIPT_NOTICE.search(text))
        elif node.tag == "dialog":
            node.hidden = "open" not in node.written
        else:
            attrs = concealing.get(node.source, {})
            node.hidden = bool(attrs and not _opens_on_click(attrs, controlled, elements[at - 1]))


def _conceals(attrs: dict[str, str]) -> bool:
    if "hidden" in attrs or _HIDING_STYLE.search(attrs.get("style", "")):
        return True
    classes = attrs.get("class", "")
    hiding = not _HIDING_CLASSES.isdisjoint(classes.split(None, LONG))
    return hiding and not _SHOWN_ON_WIDE_SCREENS.search(classes)


def _opens_on_click(attrs: dict[str, str], controlled: set[str], before: Node) -> bool:
    role, name = attrs.get("role", ""), attrs.get("id", "")
    if "dialog" in role:
        return False
    labels = f"{role} {attrs.get('class')} {name} {attrs.get('hidden')}".lower()
    is_answer = before.tag == "button" and before.text(9).endswith("?")
    return is_answer or name in controlled or bool(_OPENS_ON_CLICK.search(labels))


def lift_veil(around_headline: Sequence[Node]) -> None:
    """Show a wrapper that hides the only h1 and most of the text until a script has run."""
    veil = next((node for node in around_headline if node.hidden), None)
    if veil and veil.tag in ("div", "main") and "dialog" not in veil.get("role"):
        root = around_headline[0]
        headlines = [sum(node.tag == "h1" for node in top.walk()) for top in (root, veil)]
        if headlines[0] == headlines[1]:
            veil.hidden = len(veil.text()) < max(_MIN_VEILED_LENGTH, len(root.text()))


# Selectors


class _Test(NamedTuple):
    """One condition on an element. `kind` is "", "." or "#" as in CSS, or "[" for an attribute."""

    kind: str
    name: str
    value: str | None = None

    def holds(self, node: Node) -> bool:
        if not self.kind:
            return self.name in (node.tag, "*")
        if self.kind == ".":
            return self.name in node.get("class").split()
        if self.kind == "#":
            return self.name == node.get("id")
        return self.name in node.written and self.value in (None, node.get(self.name))


def parse_selector(selector: str) -> list[list[list[_Test]]]:
    """Split a selector into alternatives, those into steps, and the steps into tests."""
    chains: list[list[list[_Test]]] = [[[]]]
    position = 0
    while position < len(selector):
        part = re.compile(_SELECTOR_PART).match(selector, position)
        if not part:
            raise ValueError(f"{selector[position]!r} is not supported in {selector!r}")
        position = part.end()
        if part["comma"]:
            chains.append([[]])
        elif part["space"]:
            chains[-1].append([])
        elif part["name"]:
            value = part["value"] and part["value"].strip("\"'")
            chains[-1][-1].append(_Test("[", part["name"].lower(), value))
        else:
            word = part["word"] if part["mark"] else part["word"].lower()
            chains[-1][-1].append(_Test(part["mark"], word))
    chains = [[step for step in chain if step] for chain in chains]
    if not all(chains):
        raise ValueError(f"{selector!r} has an empty selector")
    return chains


def matching(root: Node, selectors: Sequence[str]) -> set[Node]:
    """Return the outermost elements that each selector matches."""
    found = set()
    for chain in (chain for selector in selectors for chain in parse_selector(selector)):
        pending = [(root, 0)]
        while pending:
            node, step = pending.pop()
            step += all(test.holds(node) for test in chain[step])
            if step == len(chain):
                found.add(node)
            else:
                pending += [(child, step) for child in node.children if isinstance(child, Node)]
    return found


def narrow(root: Node, select: Sequence[str], exclude: Sequence[str]) -> Node:
    """Return a tree of what `select` matches (everything, if empty) less what `exclude` does."""
    if not select and not exclude:
        return root
    return copy(root, matching(root, select) if select else {root}, matching(root, exclude))


def copy(root: Node, selected: set[Node], excluded: set[Node]) -> Node:
    """Return a tree of what is in the selected elements and not in the excluded ones."""
    top = element("html", "", [])
    pending: list[tuple[Node | str, Node, bool]] = [(root, top, False)]
    while pending:
        node, parent, inside = pending.pop()
        if isinstance(node, str):
            # Outside the selection a space stands in, so that selected words stay apart.
            parent.children.append(node if inside else " ")
        elif node in excluded:
            gap = element(node.tag if node.tag in ("td", "th") else "div", "", [])
            parent.children.append(gap if node.tag in BLOCKS else "")
        else:
            inside = inside or node in selected
            # Unselected ancestors stay for what they mean: a list, a table, a code block.
            twin = element(node.tag, node.source, [], node.hidden)
            if inside or node.children:
                parent.children.append(twin)
            pending += [(child, twin, inside) for child in node.children[::-1]]
    return top
