"""What heads or frames other blocks: headings, quotes, callouts and tabs."""

from __future__ import annotations

import re
from collections.abc import Callable
from itertools import islice

from ..blocks import Block, Heading, Paragraph, Quote, Rule, Span
from ..dom import HEADINGS, Node, element, names
from ..plaintext import plain
from .inline import marked
from .line import flatten, has_mark_throughout, with_mark, without_mark
from .peek import Step, class_names, descend, elements, fragment, glance, href, is_meant_empty, near
from .state import QUOTE_INDENT, Child, Children, State

# Headings

_MAX_LINES = 3  # a heading with more was left open
_LABEL = r"(?:[^\W\d_]|[ &'’/-]){1,50}[:：…]?"  # a few words, without numbers or code


def heading(state: State, node: Node) -> Children:
    state.line.spent_link = ""
    blocks = state.blocks
    start = len(blocks)
    yield from node.children
    state.end_line()
    state.container.end_list()
    lines = blocks[start : start + _MAX_LINES + 1]
    if len(lines) > _MAX_LINES or any(line.kind != "paragraph" for line in lines):
        lines = lines[:1] if isinstance(lines[0], Paragraph) else []
    if lines or (state.whole_page and is_meant_empty(node)):
        spans = flatten(lines)
        if (
            not state.whole_page
            and spans
            and spans[0].marks
            and has_mark_throughout(spans, "strong")
        ):
            spans = without_mark(spans, "strong")  # a heading is bold anyway
        blocks[start : start + len(lines)] = [Heading(int(node.tag[1]), spans)]


def rule(state: State, node: Node) -> Children:
    parts_something = state.blocks and not isinstance(state.blocks[-1], Rule)
    if state.whole_page or parts_something:
        state.blocks.append(Rule())
    return ()


def without_dangling_headings(state: State, blocks: list[Block]) -> list[Block]:
    """Drop each heading whose section was not chosen, so that it heads nothing."""
    own = {id(block) for blocks in state.trail.written_for.values() for block in blocks}
    kept: list[Block] = []  # from the end
    for index in reversed(range(len(blocks))):
        block = blocks[index]
        before = blocks[index - 1] if index else None
        after = kept[-1] if kept else None
        if isinstance(block, Heading) and id(block) not in own and _dangles(block, before, after):
            state.drop("dangling heading", plain(block.spans))
        else:
            kept.append(block)
    return kept[::-1]


def _dangles(heading: Heading, before: Block | None, after: Block | None) -> bool:
    if after and not (isinstance(after, Heading) and after.level < heading.level):
        return False
    # A link, a sentence, a subtitle or one of a row of titles says something by itself.
    if not before or isinstance(before, Heading) or any(span.link for span in heading.spans):
        return False
    return bool(re.fullmatch(_LABEL, plain(heading.spans)))


# Quotes

_POST_CLASSES = names("""
    bluesky-embed bluesky-wrap embedded-tweet fb-post instagram-media mastodon-embed
    react-tweet-theme static-tweet tiktok-embed tweet tweet-card tweet-embed twitter-embed
    twitter-tweet""")
_MIN_POST_LENGTH = 30  # a button to share the page has less
_POST_NODES = 100


def quote(state: State, node: Node) -> Children:
    inner = state.container.inner(node, "quote", QUOTE_INDENT)
    yield from state.gather(inner)
    if inner.blocks or (state.whole_page and not state.container.depth and is_meant_empty(node)):
        state.blocks.append(Quote(tuple(inner.blocks)))


def embedded_post(state: State, node: Node) -> Children | None:
    if node.tag not in ("article", "div", "figure") or state.container.kind == "quote":
        return None
    if _POST_CLASSES.isdisjoint(class_names(node)) or near(node, "blockquote"):
        return None
    is_post = len(" ".join(glance(node, _POST_NODES).split())) >= _MIN_POST_LENGTH
    return quote(state, node) if is_post else None


# Callouts

_TAGS = names("aside blockquote details div figure p section")
# These classes make a box by themselves.
_BOXES = names("""
    admonition admonitionblock callout callout-box confluence-information-macro custom-block
    markdown-alert notecard starlight-aside theme-admonition""")
# These do so beside a kind, as in "alert alert-warning".
_BOXES_WITH_KIND = names("alert hint notice")
# A kind alone does so if the box has a title.
_KINDS = names("""
    attention caution danger error hint important info information note seealso success tip
    warning""")
_LABELS = {"information": "Info", "seealso": "See also"}
_TITLE_CLASS = r"title|head(?:er|ing)|label|icon"
_MAX_TITLE_LOOK = 16  # elements
_MAX_TITLE_LENGTH = 120
_MAX_LOOK = 400  # a box with more elements is a part of the page


def callout(state: State, node: Node) -> Children | None:
    if node.tag not in _TAGS:
        return None
    classes = class_names(node)
    kind = _kind([node.get("data-callout").lower(), *classes])
    if not _is_box(node, classes, kind):
        return None
    tags = [inner.tag for inner in islice(node.walk(), _MAX_LOOK)]
    is_section = len(tags) == _MAX_LOOK or "h1" in tags or ("h2" in tags and not kind)
    return None if is_section else _quote(state, node, kind)


def _is_box(node: Node, classes: list[str], kind: str) -> bool:
    if not _BOXES.isdisjoint(classes):
        return True
    if not _BOXES_WITH_KIND.isdisjoint(classes):
        return bool(kind)
    title = "" if _KINDS.isdisjoint(classes) else _title(node)
    text = " ".join(glance(node).split())
    return bool(title) and text.startswith(title) and text != title


def _kind(classes: list[str]) -> str:
    """Return the kind that a class ends in. The last is the most exact, as in "hint warning"."""
    words = (name.rpartition("-")[2] for name in reversed(classes))
    return next((word for word in words if word in _KINDS), "")


def _title(box: Node) -> str:
    """Return the text of the element in a box that is its title, if it has one."""
    for node in islice(box.walk(), 1, _MAX_TITLE_LOOK):
        if node.tag in ("summary", "th") or re.search(_TITLE_CLASS, " ".join(class_names(node))):
            inner = islice(node.walk(), _MAX_TITLE_LOOK)
            text = glance(node).strip() or "".join(each.get("title") for each in inner)
            if 0 < len(text) <= _MAX_TITLE_LENGTH:
                return " ".join(text.split())
    return ""


def _quote(state: State, node: Node, kind: str) -> Children:
    inner = state.container.inner(node, "callout", QUOTE_INDENT)
    yield from state.gather(inner)
    blocks = inner.blocks
    if blocks[1:] and _is_icon(blocks[0], kind):
        del blocks[0]
    if blocks:
        state.blocks.append(Quote(_labelled(state, blocks, _title(node), kind)))


def _is_icon(block: Block, kind: str) -> bool:
    if not (kind and isinstance(block, Paragraph) and len(block.spans) == 1):
        return False
    alt = block.spans[0].text
    return block.spans[0].kind == "image" and (alt.lower() == kind or alt.startswith("["))


def _labelled(state: State, blocks: list[Block], title: str, kind: str) -> tuple[Block, ...]:
    """Set the title in bold. A box without one gets its kind, which only its colour showed."""
    first, rest = blocks[0], blocks[1:]
    spans = first.spans if isinstance(first, (Paragraph, Heading)) else ()
    text = plain(spans)
    is_title = text == title and bool(rest and text)
    if is_title and not any(map(str.isalnum, text)):  # an emoji
        if isinstance(rest[0], Paragraph):
            return (Paragraph((Span(text + " "), *rest[0].spans)), *rest[1:])
        return tuple(blocks)
    if not is_title:
        has_label = bool(spans) and ("strong" in spans[0].marks or isinstance(first, Heading))
        has_label = has_label or bool(title and text.startswith(title))
        if has_label or text.lower().startswith(kind) or not (kind and _may_be_english(state)):
            return tuple(blocks)
        spans, rest = (Span(_LABELS.get(kind, kind.capitalize())),), blocks
    elif title == kind:  # a style sheet capitalises it
        spans = (Span(kind.capitalize()),)
    if state.options.include_formatting:
        spans = with_mark(spans, "strong")
    return (Paragraph(spans), *rest)


def _may_be_english(state: State) -> bool:
    return state.tree.root.get("lang")[:2].lower() in ("", "en")


# What opens on a click

_HEADING_LEVELS = 3
_BAR_LEVELS = 4  # from a bar of tabs down to a label


def tab(state: State, node: Node) -> Children | None:
    """Move a tab's label from the bar to the start of its panel."""
    if is_panel(node):
        label = state.found(TabSets).label_of(node)
        return (_bold_line([label.text()]), *node.children) if label else None
    if is_bar(node) and state.found(TabSets).labels:
        return _without(node.children, state.found(TabSets).labels)
    if "sd-tab-label" in class_names(node):  # these stand before their panels already
        return [_bold_line(node.children)]
    return None


def summary(state: State, node: Node) -> Children:
    return node.children if near(node, *HEADINGS) else marked(state, node.children, "strong")


def question(state: State, node: Node) -> Children | None:
    """The control that opens an accordion's answer."""
    is_control = "aria-expanded" in node.written or "aria-controls" in node.written
    if not is_control or state.line.pieces or not glance(node).rstrip().endswith(("?", "？")):
        return None
    if node.tag in HEADINGS or state.is_within(HEADINGS, _HEADING_LEVELS) or near(node, *HEADINGS):
        return None
    return [_bold_line(node.children)]


def _without(children: list[Child], labels: set[Node], levels: int = _BAR_LEVELS) -> list[Child]:
    kept: list[Child] = []
    for child in children:
        if child in labels:
            continue
        if isinstance(child, Node) and levels and not child.hidden and not is_panel(child):
            inner = _without(child.children, labels, levels - 1)
            if inner != child.children:
                child = element(child.tag, child.source, inner)
        kept.append(child)
    return kept


def _bold_line(children: list[Child]) -> Node:
    return element("p", "", [element("b", "", children)])


# Tabs and their panels

_BAR_CLASSES = names("nav-pills nav-tabs tab-list tab-nav tabbed-labels tabs tabs-nav ui-tabs-nav")
_PANEL_CLASSES = names("tab-pane tab-panel tabbed-block tabpanel tabs-panel ui-tabs-panel")
_LABEL_TAGS = names("a button label li")
_LEVELS = 3  # from a bar up to the element that also holds the panels
_MAX_SIBLINGS = 100
_MAX_TAB_LOOK = 300  # elements read to find the labels or the panels
_MAX_TAB_LENGTH = 80


class TabSets:
    """The labels of all panels. Selection's copy of a panel is known by its id."""

    def __init__(self, root: Node) -> None:
        self.labels: set[Node] = set()  # those that leave their bar: all but links to other pages
        self._by_panel: dict[Node | str, Node] = {}
        for node, path in descend(root):
            if isinstance(node, Node) and "tab" in node.source and is_bar(node):
                self._read_bar(node, path)

    def label_of(self, panel: Node) -> Node | None:
        return self._by_panel.get(panel) or self._by_panel.get(panel.get("id"))

    def _read_bar(self, bar: Node, path: list[Step]) -> None:
        labels = _outermost(elements(bar)[:_MAX_TAB_LOOK], _is_label)
        if not labels or not all(0 < len(glance(n).strip()) <= _MAX_TAB_LENGTH for n in labels):
            return
        for step in reversed(path[-_LEVELS:]):
            later = [node for node in step.later_children(_MAX_SIBLINGS) if isinstance(node, Node)]
            if panels := _outermost(later, is_panel):
                for label, panel in _pairs(labels, panels):
                    self._add(label, panel)
                return

    def _add(self, label: Node, panel: Node) -> None:
        if panel.hidden or not panel.children or panel in self._by_panel:
            return
        self._by_panel[panel] = label
        if name := panel.get("id"):
            self._by_panel.setdefault(name, label)
        link = label if label.tag == "a" else near(label, "a")
        if not (link and href(link).startswith(("/", "http")) and not fragment(link)):
            self.labels.add(label)


def is_panel(node: Node) -> bool:
    if "tab" not in node.source:
        return False
    return node.get("role") == "tabpanel" or not _PANEL_CLASSES.isdisjoint(class_names(node))


def is_bar(node: Node) -> bool:
    return node.get("role") == "tablist" or not _BAR_CLASSES.isdisjoint(class_names(node))


def _is_label(node: Node) -> bool:
    return node.tag in _LABEL_TAGS or node.get("role") == "tab"


def _outermost(nodes: list[Node], is_wanted: Callable[[Node], bool]) -> list[Node]:
    found = []
    pending = nodes[::-1]
    for _ in range(_MAX_TAB_LOOK):
        if not pending:
            break
        node = pending.pop()
        if is_wanted(node):
            found.append(node)
        elif not node.hidden and not is_panel(node):
            first_children = node.children[:_MAX_SIBLINGS]
            pending += [child for child in reversed(first_children) if isinstance(child, Node)]
    return found


def _pairs(labels: list[Node], panels: list[Node]) -> list[tuple[Node, Node]]:
    """Pair them by their ids, or else by their order if they are as many."""
    by_name = {name: label for label in labels for name in _names_in(label) if name}
    pairs = []
    for panel in panels:
        if label := by_name.get(panel.get("aria-labelledby")) or by_name.get(panel.get("id")):
            pairs.append((label, panel))
    if not pairs and len(labels) == len(panels):
        return list(zip(labels, panels))
    return pairs


def _names_in(label: Node) -> list[str]:
    """Return a label's own id, and those that it points to."""
    nodes = [label, *elements(label)[:1]]
    return [name for n in nodes for name in (n.get("id"), n.get("aria-controls"), fragment(n))]
