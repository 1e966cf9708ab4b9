"""What heads or holds other blocks: headings, quotes, callouts, tabs, macros and lists."""

from __future__ import annotations

import re
from html import escape
from itertools import groupby

from ..blocks import Block, Heading, Item, ItemList, Paragraph, Quote, Rule, Span, plain
from ..dom import Node, element, names
from ..strings import visible
from .state import (
    MAX_DEPTH,
    Child,
    Children,
    Container,
    Places,
    State,
    Trail,
    class_names,
    elements,
    first_elements,
    flatten,
    fragment,
    glance,
    is_bold,
    is_named,
    make,
    near,
    number,
    set_bold,
    shows,
    without_prefix,
)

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
    if lines or state.keeps_empty(node):
        spans = flatten(lines)
        if not state.whole_page and spans[0].marks and is_bold(spans):
            spans = set_bold(spans, False)
        blocks[start : start + len(lines)] = [Heading(int(node.tag[1]), spans)]


def rule(state: State, node: Node) -> Children:
    if state.whole_page or (state.blocks and state.blocks[-1].kind != "rule"):
        state.blocks.append(Rule())
    return ()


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
    if inner.blocks or (not state.container.depth and state.keeps_empty(node)):
        state.blocks.append(Quote(tuple(inner.blocks)))


def embedded_post(state: State, node: Node) -> Children | None:
    if node.tag != "div" or state.container.kind == "quote" or near(node, "blockquote"):
        return None
    return quote(state, node) if len(node.text(_MAX_LOOK)) >= _MIN_POST_LENGTH else None


def callout(state: State, node: Node) -> Children | None:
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
    blocks = inner.blocks
    if blocks[1:] and (icon := flatten(blocks[:1])) and icon[0].src and icon[0].text[:1] == "[":
        del blocks[0]  # DocBook's
    if not blocks:
        return
    first = flatten(blocks[:1])
    text = plain(first)
    is_english = state.tree.root.get("lang")[:2].lower() in ("", "en")
    has_label = text.lower().startswith(kind) or (first and "strong" in first[0].marks)
    if text == title and blocks[0].kind in ("paragraph", "heading"):
        blocks[0] = state.title(first)
    elif is_english and not has_label:  # only its colour told its kind
        blocks.insert(0, state.title((Span(kind.capitalize()),)))
    state.blocks.append(Quote(tuple(blocks)))


# Tabs


def tab(state: State, node: Node) -> Children | None:
    labels = state.once(_labels_of_panels, state.places, state.trail)
    # Selection's copy of a panel is known by its id.
    label = labels.get(node) or labels.get(state.places.by_id.get(node.get("id"), node))
    title = label.text() if label else ""
    is_needed = title and not glance(node).lstrip().startswith(title)
    return (_bold_line(title), *node.children) if is_needed else None


def _labels_of_panels(places: Places, trail: Trail) -> dict[Node, Node]:
    found: dict[Node, Node] = {}
    labels: list[Node] = []
    seen = set()
    for node in [node for node in places.order if "tab" in node.source]:
        if _is_one_of(TAB_BARS, node):
            labels = [child for child in elements(node) if _is_tab_label(child)]
        elif labels and _is_one_of(TAB_PANELS, node) and places.parents[node] not in seen:
            seen.add(parent := places.parents[node])
            panels = [child for child in elements(parent) if _is_one_of(TAB_PANELS, child)]
            by_id = {name: label for label in labels if (name := _panel_id(label))}
            pairs = [(each, by_id[each.get("id")]) for each in panels if each.get("id") in by_id]
            if not pairs and len(panels) == len(labels):
                pairs = list(zip(panels, labels))
            found.update(pair for pair in pairs if pair[0].children and not pair[0].hidden)
            labels = []
    trail.moved.update(found.values())
    return found


def _is_tab_label(node: Node) -> bool:
    # Some bars hold their panels too.
    inner = list(first_elements(node, _MAX_TITLE_LOOK))
    if len(inner) == _MAX_TITLE_LOOK or any(_is_one_of(TAB_PANELS, each) for each in inner):
        return False
    return not node.hidden and 0 < len(node.text(_MAX_LOOK)) <= _MAX_TITLE_LENGTH


def _is_one_of(kinds: frozenset[str], node: Node) -> bool:
    return not kinds.isdisjoint([*class_names(node), node.get("role")])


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


# Lists, also where an editor has split or flattened them

WORD_CLASSES = " ".join(
    f"msolistparagraph{end}" for end in ("", "cxspfirst", "cxspmiddle", "cxsplast")
)
_INDENT = 2
# Google Docs and Quill count levels from 0, and ARIA and Word from 1.
_LEVEL = (
    r"""(?:lst-kix_\w+-|ql-indent-)([0-9])|(?:aria-level=["']?|mso-list: ?l[0-9]+ level)([1-9])"""
)
_NUMBERING = r"""(lower|upper)-?(alpha|latin|roman)|(?<!\S)type=["']?([aAiI])\b"""
_ROMAN_DIGITS = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"]
_TIMES_TEN = str.maketrans("ivxlc", "xlcdm")
_MAX_ROMAN = 3999
_TASK = r"""(?:(?:aria|data)-checked=["']?|checkbox-)(true|on|false|off)\b"""
_TASK_MARKERS = {"☐": False, "☑": True, "☒": True}
_TYPED_MARKER = r"\s*(\S{1,12})[ \n]*\xa0"  # Word follows it with no-break spaces
_MAX_JOINED = 1000  # items; each joining copies them
_MAX_SOURCE = 1000


def item_list(state: State, node: Node) -> Children:
    inner = state.container.inner(node, "list", _INDENT)
    inner.level = _declared_level(node)
    yield from state.gather(inner)
    state.blocks += inner.blocks  # what stands before the first item
    _add_lists(state, node, inner.parts)


def item(state: State, node: Node) -> Children:
    outer = state.container
    is_stray = outer.kind != "list"
    inner = outer.inner(node, "item", _INDENT if is_stray else 0)
    level = _declared_level(node)
    _indent(inner, outer.level if level is None and not is_stray else level)
    if "data-inline-task-id" in node.source:  # Confluence
        inner.checked = "checked" in class_names(node)
    elif "checked" in node.source:
        inner.checked = _task_state(node)
    yield from state.gather(inner)
    if is_stray:
        _add_lists(state, node, [inner] if inner.blocks else [])
    elif inner.blocks or state.keeps_empty(node):
        outer.parts.append(inner)
        state.blocks = inner.blocks  # what stands between items belongs to the one before


def _declared_level(node: Node) -> int | None:
    found = node.source and re.search(_LEVEL, node.source[:_MAX_SOURCE])
    return (int(found[1]) if found[1] else int(found[2]) - 1) if found else None


def _indent(item: Container, level: int | None) -> None:
    if level is not None:
        lacking = level + 1 - item.depth // _INDENT
        item.level = max(min(lacking, (MAX_DEPTH - item.depth) // _INDENT), 0)
        item.depth += _INDENT * item.level


def checkbox(state: State, node: Node) -> Children:
    if _starts_item(state) and node.get("type").lower() == "checkbox":
        state.container.checked = "checked" in node.written
    return [" "]


def drawn_checkbox(state: State, node: Node) -> None:
    if node.tag in ("div", "span") and _starts_item(state):
        state.container.checked = _task_state(node)


def _task_state(node: Node) -> bool | None:
    found = re.search(_TASK, node.source)
    return found[1] in ("true", "on") if found else None


def _starts_item(state: State) -> bool:
    return state.container.kind == "item" and not (state.blocks or state.line.pieces)


def _add_lists(state: State, node: Node, parts: list[Container]) -> None:
    is_flattened = any(part.level is not None for part in parts)
    # Editors wrap each item's one line in a paragraph.
    is_tight = is_flattened or "p" not in [
        each.tag for part in parts for each in elements(part.node)
    ]
    items = [make(Item, (tuple(part.blocks), part.checked, "item")) for part in parts]
    numbers = _numbers(state, node, parts) if node.tag == "ol" else []
    if numbers and (style := re.search(_NUMBERING, node.source[:_MAX_SOURCE])):
        items = [
            _labelled(each, _numeral(value, style) + ".") for each, value in zip(items, numbers)
        ]
        numbers = []

    # Markdown only counts upwards, so a jump in the numbers starts another list.
    def run_of(index: int) -> tuple[int, int]:
        return parts[index].level or 0, numbers[index] - index if numbers else 0

    for (level, _), run in groupby(range(len(parts)), run_of):
        indexes = list(run)
        start = numbers[indexes[0]] if numbers else None
        block = ItemList(tuple(items[indexes[0] : indexes[-1] + 1]), start, is_tight)
        _add_list(state, block, level, is_flattened or len(parts) == 1)


def _numbers(state: State, node: Node, parts: list[Container]) -> list[int]:
    step = -1 if "reversed" in node.written else 1
    # Items that became footnotes keep their numbers.
    places = (
        {child: place for place, child in enumerate(elements(node))} if state.trail.notes else {}
    )
    upcoming = [number(node, "start", 1 if step > 0 else len(parts))]  # for each open level
    values, last_place = [], -1
    for part in parts:
        level = max((part.level or 0) - (parts[0].level or 0), 0)
        upcoming = (upcoming + [1] * level)[: level + 1]
        place = places.get(part.node, last_place + 1)
        value = number(part.node, "value", upcoming[level] + step * (place - last_place - 1))
        values.append(max(value, 0))
        upcoming[level], last_place = value + step, place
    return values


def _numeral(value: int, style: re.Match[str]) -> str:
    text = ""
    if not 0 < value <= _MAX_ROMAN:
        return str(value)
    if style[2] == "roman" or style[3] in ("i", "I"):
        for digit in str(value):
            text = text.translate(_TIMES_TEN) + _ROMAN_DIGITS[int(digit)]
    else:
        while value:
            value, letter = divmod(value - 1, 26)
            text = chr(ord("a") + letter) + text
    return text.upper() if style[1] == "upper" or style[3] in ("A", "I") else text


def _labelled(item: Item, label: str) -> Item:
    blocks = item.blocks
    if blocks and isinstance(blocks[0], Paragraph):
        return item._replace(blocks=(Paragraph((Span(label + " "), *blocks[0].spans)), *blocks[1:]))
    return item._replace(blocks=(Paragraph((Span(label),)), *blocks))


def _add_list(state: State, block: ItemList, level: int, takes_bullets: bool) -> None:
    container, blocks = state.container, state.blocks
    outer_levels = tuple(each for each in container.open_levels if each < level)
    joined = None
    if blocks and blocks[-1] is container.open_list:
        joined = _joined(
            blocks[-1], block, len(outer_levels), takes_bullets and container.takes_bullets
        )
    if joined:
        blocks[-1] = joined
    else:
        blocks.append(block)
        outer_levels = ()
    container.open_list, container.open_levels = blocks[-1], (*outer_levels, level)
    container.takes_bullets = takes_bullets


def _joined(old: Block, new: ItemList, depth: int, joins_bullets: bool) -> ItemList | None:
    if not isinstance(old, ItemList) or len(old.items) + len(old.items[-1].blocks) > _MAX_JOINED:
        return None
    if depth:
        *others, last = old.items
        inner = last.blocks and _joined(last.blocks[-1], new, depth - 1, joins_bullets)
        blocks = (*last.blocks[:-1], inner) if inner else (*last.blocks, new)
        return old._replace(items=(*others, last._replace(blocks=blocks)))
    if old.start is None:
        goes_on = new.start is None and joins_bullets
    else:
        goes_on = new.start == old.start + len(old.items)
    return old._replace(items=old.items + new.items) if goes_on else None


def list_paragraph(state: State, node: Node) -> Children | None:
    markers = [each for each in first_elements(node, 12) if is_named("mso-list: ?ignore", each)]
    typed = re.match(
        _TYPED_MARKER, visible(glance(markers[0]) + "\xa0" if markers else glance(node))
    )
    # A bullet is any one character, since a symbol font draws letters as shapes.
    if node.tag != "p" or not typed or (typed[1].isalpha() and len(typed[1]) > 1):
        return None
    return _word_item(state, node, typed[1])


def _word_item(state: State, node: Node, marker: str) -> Children:
    inner = state.container.inner(node, "item", _INDENT)
    level = _declared_level(node)
    if level is None:  # Word's filtered HTML shows it only as half an inch more of margin
        margin = re.search(r"margin-left:([0-9]\.[05])in", node.source)
        level = int(2 * float(margin[1])) - 1 if margin else 0
    _indent(inner, level)
    yield from state.gather(inner)
    blocks = inner.blocks
    if blocks and isinstance(blocks[0], Paragraph):
        spans = without_prefix(blocks[0].spans, marker)
        blocks[:1] = [Paragraph(spans)] if spans else []
    item = Item(tuple(blocks), _TASK_MARKERS.get(marker))
    numbered = re.fullmatch(r"\(?([0-9]{1,9})[.)]?", marker)
    if len(marker) > 1 and not numbered:
        item = _labelled(item, marker)
    if item.blocks:
        _add_list(
            state, ItemList((item,), int(numbered[1]) if numbered else None), inner.level or 0, True
        )
