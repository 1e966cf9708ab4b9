"""The one walk through the nodes, which hands each element to its handler.

A handler returns the children to walk. One with work to do at the end tag is a generator that
yields them. So the walk needs no recursion, however deep the page.
"""

from __future__ import annotations

from ..dom import BLOCKS, Node
from . import furniture, math, tables
from .gaps import stand_apart
from .handlers import HANDLERS
from .spans import make
from .state import Children, State, Target
from .visitors import visit

# These are many, and no more than their tags say.
_PLAIN_TAGS = ("a", "li", "path")


def walk(state: State, nodes: Children) -> None:
    """Add the blocks of some nodes to the state. This loop is most of the stage's time."""
    line, pieces, path = state.line, state.line.pieces, state.path
    watched = state.watched
    stack = [iter(nodes)]
    closed = None  # an element that has just ended
    while stack:
        for node in stack[-1]:
            if isinstance(node, str):
                if pieces or not node.isspace():
                    pieces.append((node, line.style))
                    closed = None
            elif not node.hidden or math.is_tex_script(node):
                if pieces and node.tag in BLOCKS:
                    state.end_line()
                elif pieces and closed and line.style.kind == "text":
                    _part_words(state, closed, node)
                enter = _watch if node in watched else _enter
                if children := enter(state, node):
                    stack.append(iter(children))
                    path.append(node)
                    closed = None
                    break
                if pieces and node.tag in BLOCKS:
                    state.end_line()
            elif node.tag in tables.CELLS:
                tables.hidden_cell(state, node)
        else:
            stack.pop()
            closed = path.pop() if stack else None
            if pieces and (not closed or closed.tag in BLOCKS):
                state.end_line()


def _enter(state: State, node: Node) -> Children:
    """Return what to walk for an element, by the first rule that claims it."""
    options, tag, source = state.options, node.tag, node.source
    if options.visitor and (children := visit(state, node)) is not None:
        return children
    if node in state.notes.labels:
        state.notes.position = len(state.page.blocks)
        return ()
    if options.drop_navigation and state.whole_page and furniture.is_navigation(node, state.path):
        return ()
    if "id=" in source or (tag == "a" and ("#" in source or "name=" in source)):
        blocks = state.blocks
        state.targets.append(make(Target, (node, blocks, len(blocks), not state.line.pieces)))
    if (source and tag not in _PLAIN_TAGS and _may_be_idiom(source)) or tag in math.TAGS:
        if furniture.is_furniture(node) or math.is_rendered_twin(state, node):
            return ()
        if formula := math.read_formula(node):
            return math.write_formula(state, formula)
    if tag in HANDLERS:
        return HANDLERS[tag](state, node)
    return node.children


def _may_be_idiom(source: str) -> bool:
    """Tell quickly whether attributes may mark math or furniture, in either case of letter."""
    if "ath" in source or "atex" in source:
        return True
    return "opy" in source or "line-num" in source or "material-" in source or "mw-" in source


def _part_words(state: State, closed: Node, node: Node) -> None:
    text_before, _ = state.line.pieces[-1]
    if stand_apart(closed, node, text_before):
        state.line.pieces.append((" ", state.line.style))


def _watch(state: State, node: Node) -> Children:
    """Enter an element, and record the blocks that it leaves in the open container."""
    blocks, parts = state.blocks, state.container.parts
    first_block, first_part = len(blocks), len(parts)
    yield from _enter(state, node)
    state.end_line()
    written = blocks[first_block:]
    for part in parts[first_part:]:
        written += part.all_blocks()
    state.written_for[node] = tuple(written)
