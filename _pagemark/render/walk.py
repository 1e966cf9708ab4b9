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
_KNOWN_BY_TAG = frozenset(("a", "circle", "g", "img", "path", "rect", "source", "use"))


def walk(state: State, nodes: Children) -> None:
    """Add the blocks of some nodes to the state.

    This loop is a fifth of the stage's time, so it holds what it needs in local names, and makes
    no call for an element that only its tag can claim.
    """
    line, pieces, path = state.line, state.line.pieces, state.path
    watched, homes, rules = state.trail.watched, state.notes.by_home, Rules()
    caller_has_a_say = state.options.visitor or state.options.drop_navigation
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
                continue
            tag = node.tag
            if node.hidden and not math.is_tex_script(node):
                if tag in tables.CELLS:
                    tables.hidden_cell(state, node)
                continue
            if pieces:
                if tag in BLOCKS:
                    state.end_line()
                elif node.children and pieces[-1][0][-1:] != " ":
                    _part_words(state, closed, node)
            if caller_has_a_say or node in watched or node in homes:
                children = (_watch if node in watched else _enter)(state, node, rules)
            elif node.source and tag not in _KNOWN_BY_TAG:
                children = _by_attributes(state, node, rules)
            else:
                children = HANDLERS[tag](state, node) if tag in HANDLERS else node.children
            if children:
                stack.append(iter(children))
                path.append(node)
                closed = None
                break
            if pieces and tag in BLOCKS:
                state.end_line()
        else:
            stack.pop()
            closed = path.pop() if stack else None
            if pieces and (not closed or closed.tag in BLOCKS):
                state.end_line()


def _enter(state: State, node: Node, rules: Rules) -> Children:
    """Return what to walk for an element, by the first that claims it."""
    options = state.options
    if options.visitor and (children := visit(state, node)) is not None:
        return children
    if node in state.notes.by_home and (children := footnotes.pass_home(state, node)) is not None:
        return children
    if options.drop_navigation and state.whole_page and furniture.is_navigation(node, state.path):
        return state.drop("drop_navigation", node)
    if node.tag not in _KNOWN_BY_TAG:
        return _by_attributes(state, node, rules)
    return HANDLERS[node.tag](state, node) if node.tag in HANDLERS else node.children


def _by_attributes(state: State, node: Node, rules: Rules) -> Children:
    for rule in rules[node.source]:
        if (children := rule(state, node)) is not None:
            return children
    handler = HANDLERS.get(node.tag)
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
