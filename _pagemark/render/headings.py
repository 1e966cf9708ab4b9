"""Headings, and the rules that part sections without one."""

from __future__ import annotations

from ..blocks import Heading, Paragraph, Rule
from ..dom import Node
from .peek import is_meant_empty
from .spans import flatten
from .state import Children, State

_MAX_LINES = 3  # a heading with more was left open


def heading(state: State, node: Node) -> Children:
    state.line.spent_link = ""
    blocks = state.blocks
    start = len(blocks)
    yield from node.children
    state.end_line()
    lines = blocks[start : start + _MAX_LINES + 1]
    if len(lines) > _MAX_LINES or not all(isinstance(line, Paragraph) for line in lines):
        lines = lines[:1] if isinstance(lines[0], Paragraph) else []
    if lines or (state.whole_page and is_meant_empty(node)):
        blocks[start : start + len(lines)] = [Heading(int(node.tag[1]), flatten(lines))]


def rule(state: State, node: Node) -> Children:
    parts_something = state.blocks and not isinstance(state.blocks[-1], Rule)
    if state.whole_page or parts_something:
        state.blocks.append(Rule())
    return ()
