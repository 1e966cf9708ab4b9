"""Lists: items, numbers, levels and tasks, also where an editor has split or flattened them."""

from __future__ import annotations

import re
from itertools import groupby

from ..blocks import Block, Item, ItemList, Paragraph, Span
from ..dom import Node
from ..strings import visible
from .line import make, without_prefix
from .peek import class_names, elements, first_elements, glance, is_meant_empty, is_named, number
from .state import MAX_DEPTH, Children, Container, State

WORD_CLASSES = " ".join(
    f"msolistparagraph{end}" for end in ("", "cxspfirst", "cxspmiddle", "cxsplast")
)
_INDENT = 2
# Google Docs and Quill count levels from 0, and ARIA and Word from 1.
_LEVEL = (
    r"""(?:lst-kix_\w+-|ql-indent-)([0-9])|(?:aria-level=["']?|mso-list: ?l[0-9]+ level)([1-9])"""
)
_NUMBERING = r"""(lower|upper)-?(alpha|latin|roman)|(?<!\S)type=["']?([aAiI])\b"""
_ROMAN = [(1000, "m"), (900, "cm"), (500, "d"), (400, "cd"), (100, "c"), (90, "xc"), (50, "l")]
_ROMAN += [(40, "xl"), (10, "x"), (9, "ix"), (5, "v"), (4, "iv"), (1, "i")]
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
    elif inner.blocks or (state.whole_page and is_meant_empty(node)):
        outer.parts.append(inner)
        state.blocks = inner.blocks  # what stands between items belongs to the one before


def _declared_level(node: Node) -> int | None:
    found = node.source and re.search(_LEVEL, node.source[:_MAX_SOURCE])
    return (int(found[1]) if found[1] else int(found[2]) - 1) if found else None


def _indent(item: Container, level: int | None) -> None:
    """Give an item the part of its level that its nesting lacks, as far as there is room."""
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
    is_tight = is_flattened or not any(
        "p" in [each.tag for each in elements(part.node)] for part in parts
    )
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
    """Return the number that a browser shows for each item."""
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
        for worth, letters in _ROMAN:
            count, value = divmod(value, worth)
            text += letters * count
    while value:
        value, letter = divmod(value - 1, 26)
        text = chr(ord("a") + letter) + text
    return text.upper() if style[1] == "upper" or style[3] in ("A", "I") else text


def _labelled(item: Item, label: str) -> Item:
    """Start an item with a label that no marker of Markdown's can show."""
    blocks = item.blocks
    if blocks and isinstance(blocks[0], Paragraph):
        return item._replace(blocks=(Paragraph((Span(label + " "), *blocks[0].spans)), *blocks[1:]))
    return item._replace(blocks=(Paragraph((Span(label),)), *blocks))


def _add_list(state: State, block: ItemList, level: int, takes_bullets: bool) -> None:
    """Add a list to the one before, if it goes on with that or is of a deeper level."""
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
    """Word and Outlook write a paragraph for each item, with its marker typed out."""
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
