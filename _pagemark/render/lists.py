"""Lists, their items and their numbers, and the checkboxes that make an item a task."""

from __future__ import annotations

from ..blocks import Item, ItemList
from ..dom import Node, names
from .peek import is_meant_empty, number
from .spans import make
from .state import Children, Container, State

_LISTS = names("dir menu ol ul")
_INDENT = 2


def item_list(state: State, node: Node) -> Children:
    inner = yield from state.gather(node, _INDENT)
    state.blocks += inner.blocks  # what stands before the first item
    state.blocks += _make_lists(node, inner.parts)


def item(state: State, node: Node) -> Children:
    if state.container.node.tag not in _LISTS:
        stray = yield from state.gather(node, _INDENT)
        if stray.blocks:
            state.blocks += _make_lists(node, [stray])
        return
    inner = yield from state.gather(node, 0)
    if inner.blocks or (state.whole_page and is_meant_empty(node)):
        state.container.parts.append(inner)
        state.blocks = inner.blocks  # what stands between items belongs to the one before


def checkbox(state: State, node: Node) -> Children:
    starts_item = state.container.node.tag == "li" and not (state.blocks or state.line.pieces)
    if starts_item and node.get("type").lower() == "checkbox":
        state.container.checked = "checked" in node.written
    return [" "]


def _make_lists(node: Node, parts: list[Container]) -> list[ItemList]:
    if not parts:
        return []
    items = [make(Item, (tuple(part.blocks), part.checked, "item")) for part in parts]
    is_tight = not any(_has_paragraphs(part.node) for part in parts)
    if node.tag != "ol":
        return [ItemList(tuple(items), None, is_tight)]
    # Markdown only counts upwards, so a jump in the numbers starts another list.
    runs: list[tuple[int, list[Item]]] = []
    expected = None
    for value, each in zip(_numbers(node, parts), items):
        if value != expected:
            expected = max(value, 0)
            runs.append((expected, []))
        runs[-1][1].append(each)
        expected += 1
    return [ItemList(tuple(run), start, is_tight) for start, run in runs]


def _numbers(node: Node, parts: list[Container]) -> list[int]:
    """Return the number that a browser shows for each item."""
    is_reversed = "reversed" in node.written
    value = number(node, "start", len(parts) if is_reversed else 1)
    values = []
    for part in parts:
        value = number(part.node, "value", value)
        values.append(value)
        value += -1 if is_reversed else 1
    return values


def _has_paragraphs(node: Node) -> bool:
    return "p" in [child.tag for child in node.children if isinstance(child, Node)]
