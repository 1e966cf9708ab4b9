"""The one walk through the nodes, which hands each element to its handler.

A handler returns the children to walk. One with work to do at the end tag is a generator that
yields them. So the walk needs no recursion, however deep the page.
"""

from __future__ import annotations

from ..dom import BLOCKS, PLAIN, Node
from . import footnotes, furniture, inline, looks, math, tables
from .gaps import stand_apart
from .handlers import HANDLERS, Rules
from .state import Child, Children, State
from .visitors import visit

# These are many, and their attributes are long and all different. Their handlers read what counts.
_KNOWN_BY_TAG = frozenset(("a", "img", "path", "source"))


def walk(state: State, nodes: Children) -> None:
    """Add the blocks of some nodes to the state. This loop is most of the stage's time."""
    line, pieces, path = state.line, state.line.pieces, state.path
    watched, rules = state.trail.watched, Rules()
    stack = [iter(nodes)]
    closed = None  # an element that has just ended
    while stack:
        for node in stack[-1]:
            if isinstance(node, str):
                if line.keeps_breaks:
                    inline.add_lines(state, node)
                elif pieces or not node.isspace():
                    if closed and pieces and node[:1].isalnum():
                        _part_words(state, closed, node)
                    pieces.append((node, line.style))
                closed = None
            elif not node.hidden or math.is_tex_script(node):
                if pieces and node.tag in BLOCKS:
                    state.end_line()
                elif pieces and node.children:
                    _part_words(state, closed, node)
                enter = _watch if node in watched else _enter
                if children := enter(state, node, rules):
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


def _enter(state: State, node: Node, rules: Rules) -> Children:
    """Return what to walk for an element, by the first rule that claims it."""
    options, tag = state.options, node.tag
    if options.visitor and (children := visit(state, node)) is not None:
        return children
    if node in state.notes.by_home and (children := footnotes.pass_home(state, node)) is not None:
        return children
    if options.drop_navigation and state.whole_page and furniture.is_navigation(node, state.path):
        return state.drop("drop_navigation", node)
    handler = HANDLERS.get(tag)
    if node.source and tag not in _KNOWN_BY_TAG:
        for rule in rules[node.source]:
            if (children := rule(state, node)) is not None:
                return children
        if looks.may_matter(node) and (look := state.survey.styles.look(node)) is not PLAIN:
            return looks.styled(state, node, look, handler)
    return handler(state, node) if handler else node.children


def _part_words(state: State, closed: Node | None, child: Child) -> None:
    line = state.line
    text_before, style = line.pieces[-1]
    if text_before[-1:] == " " or line.style.kind != "text" or style.kind in ("note", "markdown"):
        return
    if stand_apart(closed, child, state.path[-1], text_before):
        line.pieces.append((" ", line.style))


def _watch(state: State, node: Node, rules: Rules) -> Children:
    """Enter an element, and record the blocks that it leaves in the open container."""
    container, blocks = state.container, state.blocks
    container.end_list()
    first_block, first_part = len(blocks), len(container.parts)
    yield from _enter(state, node, rules)
    state.end_line()
    container.end_list()
    written = blocks[first_block:]
    for part in container.parts[first_part:]:
        written += part.all_blocks()
    state.trail.written_for[node] = tuple(written)
