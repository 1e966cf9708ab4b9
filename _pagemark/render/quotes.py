"""Block quotes."""

from __future__ import annotations

from ..blocks import Quote
from ..dom import Node
from .peek import is_meant_empty
from .state import Children, State

_INDENT = 1


def quote(state: State, node: Node) -> Children:
    inner = yield from state.gather(node, _INDENT)
    if inner.blocks or (state.whole_page and not state.container.depth and is_meant_empty(node)):
        state.blocks.append(Quote(tuple(inner.blocks)))
