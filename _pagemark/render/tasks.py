"""The many ways in which a page says that an item is a task, and whether it is done."""

from __future__ import annotations

from ..dom import Node
from .peek import class_names, glance
from .state import Children, State

_STATE_ATTRIBUTES = ("aria-checked", "data-checked", "data-list", "data-task-state")
_MAX_SOURCE_LENGTH = 1000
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
