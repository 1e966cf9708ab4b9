"""The caller's visitor, which may put its own Markdown in an element's place, or around it."""

from __future__ import annotations

from collections.abc import Callable
from itertools import islice

from ..blocks import Paragraph, Span
from ..dom import BLOCKS, Node
from ..strings import visible
from .code import PREFORMATTED
from .code_text import code_text
from .spans import join
from .state import Children, State

_MAX_LOOK = 200  # elements read to tell whether an inline element holds blocks

_Convert = Callable[[str], str]


def visit(state: State, node: Node) -> Children | None:
    """Handle an element if the visitor wants to."""
    answer = state.ask_visitor(node)
    if answer is None:
        return None
    if isinstance(answer, str):
        _add(state, answer)
    elif node.tag in PREFORMATTED:
        _add(state, _call(answer, code_text(state, node.children)))
    elif any(inner.tag in BLOCKS for inner in islice(node.walk(), _MAX_LOOK)):
        return _convert_blocks(state, node, answer)
    else:
        return _convert_inline(state, node, answer)
    return ()


def _add(state: State, markdown: str) -> None:
    if markdown := visible(markdown).strip("\n"):
        state.line.add("markdown", markdown)


def _call(convert: _Convert, markdown: str) -> str:
    result = convert(markdown)
    if not isinstance(result, str):
        raise TypeError(f"a visitor's function must return a string, not {type(result).__name__}")
    return visible(result).strip("\n")


def _around(markdown: str, result: str) -> tuple[str, str] | None:
    """Return what a function put before and after the Markdown, if it did no more.

    The children can then stay spans, so that their links are listed and numbered with the others.
    """
    if not markdown or result.count(markdown) != 1:
        return None
    before, _, after = result.partition(markdown)
    return before, after


def _convert_inline(state: State, node: Node, convert: _Convert) -> Children:
    line = state.line
    start, count = len(line.pieces), line.count
    yield from node.children
    if line.count != count:
        start = 0
    own = line.pieces[start:]
    del line.pieces[start:]
    spans = join(own[:])
    outer = len(line.style.marks)  # these stay outside
    bare = tuple(span._replace(marks=span.marks[outer:]) for span in spans)
    markdown = state.write([Paragraph(bare)]).markup if spans else ""
    result = _call(convert, markdown)
    if own and own[0][0][:1].isspace():
        yield " "
    if ends := _around(markdown, result):
        _add(state, ends[0])
        line.pieces += [(span.text, span._replace(text="")) for span in spans]
        _add(state, ends[1])
    else:
        _add(state, result)
    if own and own[-1][0][-1:].isspace():
        yield " "


def _convert_blocks(state: State, node: Node, convert: _Convert) -> Children:
    state.end_line()
    inner = state.container.inner(node, "visited")
    yield from state.gather(inner)
    markdown = state.write(inner.blocks).markup
    result = _call(convert, markdown)
    ends = _around(markdown, result)
    if result == markdown:
        state.blocks += inner.blocks
    elif ends and len(inner.blocks) == 1 and isinstance(only := inner.blocks[0], Paragraph):
        before, after = ([Span(end, kind="markdown")] if end else [] for end in ends)
        state.blocks.append(Paragraph((*before, *only.spans, *after)))
    else:
        _add(state, result)
        state.end_line()
