"""Headings, and the rules that part sections without one."""

from __future__ import annotations

import re

from ..blocks import Block, Heading, Paragraph, Rule
from ..dom import Node
from ..plaintext import plain
from .peek import is_meant_empty
from .spans import flatten, has_mark_throughout, without_mark
from .state import Children, State

_MAX_LINES = 3  # a heading with more was left open
_LABEL = r"(?:[^\W\d_]|[ &'’/-]){1,50}[:：…]?"  # a few words, without numbers or code


def heading(state: State, node: Node) -> Children:
    state.line.spent_link = ""
    blocks = state.blocks
    start = len(blocks)
    yield from node.children
    state.end_line()
    state.container.end_list()
    lines = blocks[start : start + _MAX_LINES + 1]
    if len(lines) > _MAX_LINES or any(line.kind != "paragraph" for line in lines):
        lines = lines[:1] if isinstance(lines[0], Paragraph) else []
    if lines or (state.whole_page and is_meant_empty(node)):
        spans = flatten(lines)
        if (
            not state.whole_page
            and spans
            and spans[0].marks
            and has_mark_throughout(spans, "strong")
        ):
            spans = without_mark(spans, "strong")  # a heading is bold anyway
        blocks[start : start + len(lines)] = [Heading(int(node.tag[1]), spans)]


def rule(state: State, node: Node) -> Children:
    parts_something = state.blocks and not isinstance(state.blocks[-1], Rule)
    if state.whole_page or parts_something:
        state.blocks.append(Rule())
    return ()


def without_dangling_headings(state: State, blocks: list[Block]) -> list[Block]:
    """Drop each heading whose section was not chosen, so that it heads nothing."""
    own = {id(block) for blocks in state.trail.written_for.values() for block in blocks}
    kept: list[Block] = []  # from the end
    for index in reversed(range(len(blocks))):
        block = blocks[index]
        before = blocks[index - 1] if index else None
        after = kept[-1] if kept else None
        if isinstance(block, Heading) and id(block) not in own and _dangles(block, before, after):
            state.drop("dangling heading", plain(block.spans))
        else:
            kept.append(block)
    return kept[::-1]


def _dangles(heading: Heading, before: Block | None, after: Block | None) -> bool:
    if after and not (isinstance(after, Heading) and after.level < heading.level):
        return False
    # A link, a sentence, a subtitle or one of a row of titles says something by itself.
    if not before or isinstance(before, Heading) or any(span.link for span in heading.spans):
        return False
    return bool(re.fullmatch(_LABEL, plain(heading.spans)))
