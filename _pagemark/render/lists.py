"""Lists: their items, their numbers or letters, and the levels that editors give as classes."""

from __future__ import annotations

import re
from itertools import groupby

from ..blocks import Item, ItemList, Paragraph, Span
from ..dom import Node, inline_style
from .containers import LIST_INDENT, MAX_DEPTH, Container
from .list_runs import Fragment
from .numerals import NUMERALS
from .peek import class_names, elements, is_meant_empty, number
from .spans import make
from .state import Children, State
from .tasks import task_state

# Google Docs and Quill count levels from 0, and ARIA from 1.
_LEVEL = r"""(?:lst-kix_\w+-|ql-indent-)(?P<level>[0-9])|aria-level=["']?(?P<aria>[1-9])"""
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
    found = is_likely and re.search(_LEVEL, source)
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
