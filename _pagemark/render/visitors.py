"""The caller's visitor, which may put its own Markdown in an element's place."""

from __future__ import annotations

from ..dom import Node
from ..strings import INVISIBLE, sub
from .state import Children, State


def ask_visitor(state: State, node: Node) -> str | None:
    """Return the visitor's text for an element, or None if it leaves the element to us."""
    visitor = state.options.visitor
    answer = visitor(node) if visitor else None
    if answer is None or isinstance(answer, str):
        return answer
    raise TypeError(f"a visitor must return a string or None, not {type(answer).__name__}")


def visit(state: State, node: Node) -> Children | None:
    """Handle an element if the visitor wants to."""
    answer = ask_visitor(state, node)
    if answer is None:
        return None
    if markdown := sub(INVISIBLE, "", answer).strip("\n"):
        state.line.add("markdown", markdown)
    return ()
