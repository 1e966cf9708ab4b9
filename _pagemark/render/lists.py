"""Lists: items, numbers, levels and tasks."""

from __future__ import annotations

import re
from collections.abc import Callable
from itertools import groupby, islice

from ..blocks import Item, ItemList, Paragraph, Span
from ..dom import Node, inline_style
from ..strings import visible
from .line import make, without_prefix
from .peek import class_names, elements, glance, is_meant_empty, number
from .state import LIST_INDENT, MAX_DEPTH, Children, Container, Fragment, State

# Google Docs and Quill count levels from 0, and ARIA from 1.
_FLAT_LEVEL = r"""(?:lst-kix_\w+-|ql-indent-)(?P<level>[0-9])|aria-level=["']?(?P<aria>[1-9])"""
_MAX_SOURCE_LENGTH = 1000
_TYPES = {"a": "lower-alpha", "A": "upper-alpha", "i": "lower-roman", "I": "upper-roman"}


def item_list(state: State, node: Node) -> Children:
    inner = state.container.inner(node, "list", LIST_INDENT)
    inner.level = _declared_level(node)
    yield from state.gather(inner)
    state.blocks += inner.blocks  # what stands before the first item
    if inner.parts:
        _add_lists(state, node, inner.parts)


def item(state: State, node: Node) -> Children:
    outer = state.container
    if outer.kind != "list":
        stray = outer.inner(node, "item", LIST_INDENT)
        yield from state.gather(stray)
        if stray.blocks:
            _add_lists(state, node, [stray])
        return
    inner = outer.inner(node, "item")
    if node.source or outer.level is not None:
        level = _declared_level(node)
        indent_item(inner, outer.level if level is None else level)
        inner.checked = task_state(node, outer.node)
    yield from state.gather(inner)
    if inner.blocks or (state.whole_page and is_meant_empty(node)):
        outer.parts.append(inner)
        state.blocks = inner.blocks  # what stands between items belongs to the one before


def indent_item(item: Container, level: int | None) -> None:
    """Give an item the part of its level that its nesting lacks, as far as there is room."""
    if level is not None:
        nested = item.depth // LIST_INDENT - 1
        room = (MAX_DEPTH - item.depth) // LIST_INDENT
        item.level = max(min(level - nested, room), 0)
        item.depth += LIST_INDENT * item.level


def labelled(item: Item, label: str) -> Item:
    """Start an item with a label that no marker of Markdown's can show."""
    first = item.blocks[0] if item.blocks else None
    if isinstance(first, Paragraph):
        start = Paragraph((Span(label + " "), *first.spans))
        return item._replace(blocks=(start, *item.blocks[1:]))
    return item._replace(blocks=(Paragraph((Span(label),)), *item.blocks))


def _declared_level(node: Node) -> int | None:
    source = node.source[:_MAX_SOURCE_LENGTH]
    is_likely = "aria-level" in source or "lst-" in source or "ql-" in source
    found = is_likely and re.search(_FLAT_LEVEL, source)
    if not found:
        return None
    return int(found["level"]) if found["level"] else int(found["aria"]) - 1


def _add_lists(state: State, node: Node, parts: list[Container]) -> None:
    is_tight = not any(_has_paragraphs(part) for part in parts)
    is_partial = len(parts) == 1 or any(part.level is not None for part in parts)
    items = [make(Item, (tuple(part.blocks), part.checked, "item")) for part in parts]
    if node.tag != "ol" and not is_partial:  # as most lists are
        fragment = Fragment(ItemList(tuple(items), None, is_tight), 0, is_partial)
        state.container.add_list(state.blocks, fragment)
        return
    values: list[int | None] = [None] * len(parts)
    if node.tag == "ol":
        numbers = _numbers(state, node, parts)
        if numeral := NUMERALS.get(_numbering(node)):
            items = [labelled(each, numeral(value) + ".") for each, value in zip(items, numbers)]
        else:
            values = [None if _is_bullet(part) else n for part, n in zip(parts, numbers)]

    # Markdown only counts upwards, so a jump in the numbers starts another list.
    def run_of(index: int) -> tuple[int, int | None]:
        value = values[index]
        return parts[index].level or 0, None if value is None else value - index

    for (level, _), run in groupby(range(len(parts)), run_of):
        indexes = list(run)
        block = ItemList(tuple([items[index] for index in indexes]), values[indexes[0]], is_tight)
        state.container.add_list(state.blocks, Fragment(block, level, is_partial))


def _numbering(node: Node) -> str:
    """Return how a list is numbered, as CSS names it."""
    if not node.source:
        return ""
    style = inline_style(node)
    named = [style.get("list-style-type", ""), *style.get("list-style", "").split()]
    named += [re.sub("^(lower|upper)-?", r"\1-", name) for name in class_names(node)]
    named.append(_TYPES.get(node.get("type"), ""))
    return next((name for name in named if name in NUMERALS or name == "decimal"), "")


def _is_bullet(part: Container) -> bool:
    """Quill writes every list as an `ol`."""
    return "data-list" in part.node.source and part.node.get("data-list") != "ordered"


def _numbers(state: State, node: Node, parts: list[Container]) -> list[int]:
    """Return the number that a browser shows for each item."""
    skipped = _notes_before(state, node)
    is_reversed = "reversed" in node.written
    step = -1 if is_reversed else 1
    upcoming = [number(node, "start", len(parts) if is_reversed else 1)]  # for each open level
    outermost = min(part.level or 0 for part in parts)
    values = []
    for part in parts:
        level = (part.level or 0) - outermost
        upcoming = (upcoming + [1] * level)[: level + 1]
        value = number(part.node, "value", upcoming[level] + step * skipped.get(part.node, 0))
        values.append(max(value, 0))
        upcoming[level] = value + step
    return values


def _notes_before(state: State, node: Node) -> dict[Node, int]:
    """Count the items just before each that became footnotes. They keep their numbers."""
    counts, count = {}, 0
    for child in elements(node) if state.notes.by_home else ():
        counts[child] = count
        count = count + 1 if child in state.notes.by_home else 0
    return counts


def _has_paragraphs(part: Container) -> bool:
    if part.level is not None:  # editors wrap each item's one line in a paragraph
        return sum(isinstance(block, Paragraph) for block in part.blocks) > 1
    return "p" in [child.tag for child in part.node.children if isinstance(child, Node)]


# Letters and Roman numerals

_ALPHABET = "abcdefghijklmnopqrstuvwxyz"
_ROMAN = {
    "m": 1000, "cm": 900, "d": 500, "cd": 400, "c": 100, "xc": 90, "l": 50, "xl": 40,
    "x": 10, "ix": 9, "v": 5, "iv": 4, "i": 1,
}  # fmt: skip
_MAX_ROMAN = 3999


def _letters(number: int) -> str:
    """Return a to z, and then aa."""
    text = "" if number else "0"
    while number:
        number, digit = divmod(number - 1, len(_ALPHABET))
        text = _ALPHABET[digit] + text
    return text


def _roman(number: int) -> str:
    if not 0 < number <= _MAX_ROMAN:
        return str(number)
    text = ""
    for numeral, value in _ROMAN.items():
        count, number = divmod(number, value)
        text += numeral * count
    return text


# By their names in CSS.
NUMERALS: dict[str, Callable[[int], str]] = {
    "lower-alpha": _letters,
    "lower-latin": _letters,
    "lower-roman": _roman,
    "upper-alpha": lambda number: _letters(number).upper(),
    "upper-latin": lambda number: _letters(number).upper(),
    "upper-roman": lambda number: _roman(number).upper(),
}


# Tasks

_STATE_ATTRIBUTES = ("aria-checked", "data-checked", "data-list", "data-task-state")
_STATES = {
    **dict.fromkeys(("true", "checked", "done", "checkbox-on"), True),
    **dict.fromkeys(("false", "unchecked", "todo", "checkbox-off"), False),
}


def checkbox(state: State, node: Node) -> Children:
    if _starts_item(state) and node.get("type").lower() == "checkbox":
        state.container.checked = "checked" in node.written
    return [" "]


def drawn_checkbox(state: State, node: Node) -> Children | None:
    """An empty element that a style sheet draws as a box."""
    if node.tag in ("div", "span") and _starts_item(state) and not glance(node).strip():
        checked = _declared_state(node, class_names(node))
        if checked is not None:
            state.container.checked = checked
    return None


def task_state(item: Node, item_list: Node) -> bool | None:
    """Return what an item's own attributes say, or else its list's."""
    if "check" not in item.source and "task" not in item.source:
        is_declared = "data-checked" in item_list.source[:_MAX_SOURCE_LENGTH]
        return _declared_state(item_list, []) if is_declared else None
    if "data-inline-task-id" in item.written:  # Confluence
        return "checked" in class_names(item)
    return _declared_state(item, [])


def _declared_state(node: Node, classes: list[str]) -> bool | None:
    words = [node.get(name).lower() for name in _STATE_ATTRIBUTES] + classes
    return next((_STATES[word] for word in words if word in _STATES), None)


def _starts_item(state: State) -> bool:
    return state.container.kind == "item" and not (state.blocks or state.line.pieces)


# Word's paragraphs with typed markers

_LEVEL = r"l[0-9]+ +level([1-9])"
_LENGTH = r"([0-9]{0,4}\.?[0-9]{1,4})(pt|in|cm)"
_LEVELS_PER_UNIT = {"pt": 1 / 36, "in": 2, "cm": 1 / 1.27}  # Word indents by half an inch
# Without its `mso-` styles, a marker is known by the no-break spaces that follow it.
_TYPED_MARKER = r"\s*(\S{1,12})[ \n]*\xa0"
_NUMBER = r"\(?([0-9]{1,9})[.)]?"
_TASKS = {"☐": False, "☑": True, "☒": True}
_MAX_MARKER_LENGTH = 16
_MAX_LOOK = 12  # elements before the marker


def list_paragraph(state: State, node: Node) -> Children | None:
    if node.tag not in ("p", "div") or "list" not in node.source.lower():
        return None
    style = inline_style(node)
    level = re.match(_LEVEL, style.get("mso-list", ""))
    if not level and not any("msolist" in name for name in class_names(node)):
        return None
    marker = _marker(node)
    if not marker:
        return None
    return _item(state, node, marker, int(level[1]) - 1 if level else _level_by_margin(style))


def _marker(paragraph: Node) -> str:
    for node in islice(paragraph.walk(), _MAX_LOOK):
        if inline_style(node).get("mso-list") == "ignore":
            marker = "".join(visible(glance(node)).split()) or "•"  # or it is a picture
            return marker if len(marker) <= _MAX_MARKER_LENGTH else ""
    typed = re.match(_TYPED_MARKER, visible(glance(paragraph)))
    if typed and (len(typed[1]) == 1 or typed[1][-1] in ".)" or typed[1][0].isdigit()):
        return typed[1]
    return ""


def _level_by_margin(style: dict[str, str]) -> int:
    margin = re.fullmatch(_LENGTH, style.get("margin-left", ""))
    if not margin:
        return 0
    return max(round(float(margin[1]) * _LEVELS_PER_UNIT[margin[2]]) - 1, 0)


def _item(state: State, node: Node, marker: str, level: int) -> Children:
    inner = state.container.inner(node, "item", LIST_INDENT)
    indent_item(inner, level)
    yield from state.gather(inner)
    blocks = inner.blocks
    if blocks and isinstance(blocks[0], Paragraph):
        spans = without_prefix(blocks[0].spans, marker)
        blocks[:1] = [Paragraph(spans)] if spans else []
    if not blocks:
        return
    item = Item(tuple(blocks), _TASKS.get(marker))
    numbered = re.fullmatch(_NUMBER, marker)
    # A bullet is any one character, since a symbol font draws letters as shapes.
    if len(marker) > 1 and not numbered:
        item = labelled(item, marker)
    block = ItemList((item,), int(numbered[1]) if numbered else None)
    state.container.add_list(state.blocks, Fragment(block, inner.level or 0, is_partial=True))
