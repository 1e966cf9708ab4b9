"""What heads or frames other blocks: headings, quotes, callouts, tabs and Confluence's macros."""

from __future__ import annotations

import re
from html import escape

from ..blocks import Block, Heading, Paragraph, Quote, Rule, Span
from ..dom import HEADINGS, Node, element, names
from ..plaintext import plain
from .inline import marked
from .line import flatten, is_bold, set_bold
from .peek import (
    class_names,
    elements,
    first_elements,
    fragment,
    glance,
    is_meant_empty,
    near,
    shows,
)
from .state import Child, Children, State

_MAX_HEADING_LINES = 3  # one with more was left open
_MAX_LOOK = 400  # elements that are read to judge a box
_MAX_LINKED_SHARE = 0.4  # of the words in a margin that is not navigation
_MIN_POST_LENGTH = 30  # a button to share the page has less

CALLOUTS = names("""
    admonition admonitionblock callout confluence-information-macro custom-block markdown-alert
    notecard starlight-aside theme-admonition""")
CALLOUT_KINDS = names(
    "attention caution danger important info information note success tip warning"
)
_TITLE = "title|head(?:er|ing)|label|icon"
_MAX_TITLE_LOOK = 12  # elements
_MAX_TITLE_LENGTH = 80

TAB_BARS = names("nav-tabs tabbed-labels tablist")
TAB_PANELS = names("tab-pane tabbed-block tabpanel")
_TAB_LABEL = r"(?s).{1,80}"

_CONFLUENCE_TAGS = {"layout-cell": "div", "rich-text-body": "div", "task-list": "ul", "task": "li"}


def heading(state: State, node: Node) -> Children:
    state.line.spent_link = ""
    blocks = state.blocks
    start = len(blocks)
    yield from node.children
    state.end_line()
    lines = blocks[start : start + _MAX_HEADING_LINES + 1]
    if len(lines) > _MAX_HEADING_LINES or any(line.kind != "paragraph" for line in lines):
        lines = lines[:1] if lines[0].kind == "paragraph" else []
    if lines or (state.whole_page and is_meant_empty(node)):
        spans = flatten(lines)
        if not state.whole_page and spans[0].marks and is_bold(spans):
            spans = set_bold(spans, False)
        blocks[start : start + len(lines)] = [Heading(int(node.tag[1]), spans)]


def rule(state: State, node: Node) -> Children:
    if state.whole_page or (state.blocks and state.blocks[-1].kind != "rule"):
        state.blocks.append(Rule())
    return ()


def summary(state: State, node: Node) -> Children:
    return node.children if near(node, *HEADINGS) else marked(state, node.children, "strong")


def is_navigation(state: State, node: Node) -> bool:
    if node.tag == "nav" or node.get("role") == "navigation":
        return True
    if node.tag not in ("aside", "footer", "header") or state.is_within(["article"]):
        return False
    links = [glance(inner) for inner in first_elements(node, _MAX_LOOK) if inner.tag == "a"]
    return len("".join(links).split()) > _MAX_LINKED_SHARE * len(glance(node, _MAX_LOOK).split())


# Quotes and callouts


def quote(state: State, node: Node) -> Children:
    inner = state.container.inner(node, "quote", 1)
    yield from state.gather(inner)
    if inner.blocks or (state.whole_page and not state.container.depth and is_meant_empty(node)):
        state.blocks.append(Quote(tuple(inner.blocks)))


def embedded_post(state: State, node: Node) -> Children | None:
    if node.tag != "div" or state.container.kind == "quote" or near(node, "blockquote"):
        return None
    return quote(state, node) if len(node.text(_MAX_LOOK)) >= _MIN_POST_LENGTH else None


def callout(state: State, node: Node) -> Children | None:
    """A box is known by its class, or by a kind such as "warning" and a title or "alert"."""
    classes = class_names(node)
    endings = [name.rpartition("-")[2] for name in (*classes, node.get("data-callout"))]
    kind = next((word for word in reversed(endings) if word in CALLOUT_KINDS), "")
    title = _title(node)
    has_title = title and " ".join(glance(node).split()).startswith(title)
    is_box = not CALLOUTS.isdisjoint(classes) or (kind and (has_title or "alert" in classes))
    if not is_box or node.tag not in ("aside", "blockquote", "details", "div", "figure", "section"):
        return None
    tags = [inner.tag for inner in first_elements(node, _MAX_LOOK)]
    is_section = len(tags) == _MAX_LOOK or "h1" in tags or ("h2" in tags and not kind)
    return None if is_section else _labelled_quote(state, node, title, kind)


def _title(box: Node) -> str:
    for node in list(first_elements(box, _MAX_TITLE_LOOK))[1:]:
        if node.tag in ("summary", "th") or re.search(_TITLE, node.get("class").lower()):
            text = " ".join(glance(node).split()) or (near(node, "i") or node).get("title")
            if text and len(text) <= _MAX_TITLE_LENGTH:
                return text
    return ""


def _labelled_quote(state: State, node: Node, title: str, kind: str) -> Children:
    inner = state.container.inner(node, "callout", 1)
    yield from state.gather(inner)
    blocks: list[Block] = inner.blocks
    if blocks[1:] and (icon := flatten(blocks[:1])) and icon[0].src and icon[0].text[:1] == "[":
        del blocks[0]  # DocBook's
    if not blocks:
        return
    first = flatten(blocks[:1])
    text = plain(first)
    is_english = state.tree.root.get("lang")[:2].lower() in ("", "en")
    has_label = text.lower().startswith(kind) or (first and "strong" in first[0].marks)
    is_emoji = text and text == title and not re.search(r"\w", text)
    if is_emoji and blocks[1:] and isinstance(blocks[1], Paragraph):
        blocks[:2] = [Paragraph((*first, Span(" "), *blocks[1].spans))]
    elif text == title and blocks[0].kind in ("paragraph", "heading"):
        blocks[0] = Paragraph(set_bold(first, state.options.include_formatting))
    elif is_english and not has_label:  # only its colour told its kind
        label = (Span(kind.capitalize()),)
        blocks.insert(0, Paragraph(set_bold(label, state.options.include_formatting)))
    state.blocks.append(Quote(tuple(blocks)))


# Tabs


def tab(state: State, node: Node) -> Children | None:
    """Move each tab's label from the bar to the start of its panel."""
    labels = state.once(_labels_of_panels, state)
    # Selection's copy of a panel is known by its id.
    label = labels.get(node) or labels.get(state.places.by_id.get(node.get("id"), node))
    title = label.text() if label else ""
    is_needed = title and not glance(node).lstrip().startswith(title)
    return (_bold_line(title), *node.children) if is_needed else None


def _labels_of_panels(state: State) -> dict[Node, Node]:
    """Pair the labels in each bar with the next panels: by their ids, or else by their order."""
    places = state.places
    found: dict[Node, Node] = {}
    labels: list[Node] = []
    seen = set()
    for node in places.order:
        if _is_one_of(TAB_BARS, node):
            labels = [child for child in elements(node) if shows(_TAB_LABEL, child)]
        elif labels and _is_one_of(TAB_PANELS, node) and places.parents[node] not in seen:
            seen.add(parent := places.parents[node])
            panels = [child for child in elements(parent) if _is_one_of(TAB_PANELS, child)]
            by_id = {name: label for label in labels if (name := _panel_id(label))}
            pairs = [(each, by_id[each.get("id")]) for each in panels if each.get("id") in by_id]
            if not pairs and len(panels) == len(labels):
                pairs = list(zip(panels, labels))
            found.update(pair for pair in pairs if pair[0].children and not pair[0].hidden)
            labels = []
    state.trail.moved.update(found.values())
    return found


def _is_one_of(kinds: frozenset[str], node: Node) -> bool:
    return "tab" in node.source and not kinds.isdisjoint([*class_names(node), node.get("role")])


def _panel_id(label: Node) -> str:
    control = near(label, "a", "button") or label
    return control.get("aria-controls") or fragment(control)


def _bold_line(text: str) -> Node:
    return _html("p", [_html("b", [text])], "class", "title")


# Confluence's storage format


def macro(state: State, node: Node) -> Children:
    settings = {part.get("ac:name"): glance(part) for part in elements(node)}
    title = settings.get("title", "")
    tags = [part.tag for part in elements(node)]
    if "ac:plain-text-body" in tags:
        code = [part for part in node.children if getattr(part, "tag", "") != "ac:parameter"]
        return [_bold_line(title), _html("pre", code, "lang", settings.get("language", ""))]
    if "ac:rich-text-body" not in tags:
        return [title or settings.get("key", ""), *node.children]  # a status, or an issue
    return [
        _html("div", [_bold_line(title), *node.children], "class", "alert " + node.get("ac:name"))
    ]


def confluence_element(state: State, node: Node) -> Children:
    name = node.tag.removeprefix("ac:")
    if name in _CONFLUENCE_TAGS:
        return [_html(_CONFLUENCE_TAGS[name], node.children)]
    target = near(node, "ri:page", "ri:attachment", "ri:url") or node
    place = target.get("ri:content-title") or target.get("ri:filename") or target.get("ri:value")
    if name == "image":
        return [_html("img", [], "src", place), *node.children]
    if name in ("link", "emoticon"):  # a link to a page has no URL here
        return node.children if glance(node).strip() else [place or node.get("ac:emoji-fallback")]
    if name == "task-status":
        state.container.checked = shows("complete", node)
    return state.drop("macro setting", node)


def _html(tag: str, children: list[Child], attribute: str = "", value: str = "") -> Node:
    return element(tag, attribute and f' {attribute}="{escape(value)}"', children)
