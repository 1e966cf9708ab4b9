"""Code spans and code blocks, with the text that highlighters have wrapped in markup."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ..blocks import Code
from ..dom import BLOCKS, Node
from ..strings import INVISIBLE, sub
from .furniture import is_copy_button
from .gutters import has_gutter, is_gutter
from .languages import language_of
from .peek import elements, is_meant_empty
from .state import Child, Children, State
from .visitors import ask_visitor

_LINE_CLASS = r"""class=["']?(?:[\w -]{0,60}[ -])?line(?![\w-])|data-line(?![\w-])"""
_MAX_LABEL_PARTS = 200
_MAX_INDENT = 6  # characters, for each level of depth

# Stand-ins for the edges of an element that is a line, and for such a line's missing text.
_START, _END, _FILLER = "\1", "\2", "\3"
_EMPTY_LINE = f"{_START}{_END}(?=[{_START}{_END}\n])"
# Edges that meet are one line break, together with a newline that the page has beside them.
_LINE_EDGES = (
    f"\n{_END}[{_START}{_END}]*|{_END}+(?:\n(?:[ \t]*(?={_START}))?)?{_START}*|\n?{_START}+"
)


def code_span(state: State, node: Node) -> Children:
    line = state.line
    if not line.pieces and _has_lines(node):
        return code_block(state, node)
    kind = "code" if state.options.include_formatting else "text"
    return line.restyled(node.children, line.style.marks, line.style.link, kind)


def code_block(state: State, node: Node) -> Children:
    language = language_of(node, state.path)
    text = sub(INVISIBLE, "", _code_text(state, node, language))
    indentation = _MAX_INDENT * state.container.depth * text.count("\n")
    if not state.limits.allow("code_indentation", indentation):
        text = text.replace("\n", " ")
    if text.strip() or (state.whole_page and is_meant_empty(node)):
        state.blocks.append(Code(text, language))
    return ()


def _is_line(node: Node) -> bool:
    return "line" in node.source and bool(re.search(_LINE_CLASS, node.source))


def _has_lines(code: Node) -> bool:
    return any(child.tag in ("br", "div", "pre") or _is_line(child) for child in elements(code))


def _code_text(state: State, block: Node, language: str) -> str:
    parts = _code_parts(state, block, language)
    text = sub(_EMPTY_LINE, _START + _FILLER + _END, "".join(parts).replace("\xa0", " "))
    if _START in text:
        text = sub(_LINE_EDGES, "\n", text)
    if state.whole_page and len(parts) == 1 and elements(block):
        # A plain <pre><code> is as its author wrote it, with any blank lines at its ends.
        return text.rstrip(" \t").removesuffix("\n")
    leading_space = len(text) - len(text.lstrip())
    first_line = text.rfind("\n", 0, leading_space) + 1
    return text[first_line:].rstrip(_FILLER + "\n\t ")


def _code_parts(state: State, block: Node, language: str) -> list[str]:
    parts: list[str] = []
    pending = block.children[::-1]
    while pending:
        node = pending.pop()
        if isinstance(node, str):
            parts.append(node)
        elif not node.hidden:
            if node.tag == "code" and _is_label(parts, language):
                parts.clear()
            answer = ask_visitor(state, node)
            pending += _code_children(node)[::-1] if answer is None else [answer]
    return parts


def _is_label(parts: list[str], language: str) -> bool:
    if not language or len(parts) >= _MAX_LABEL_PARTS:
        return False
    return "".join(parts).strip(_START + _END + "\n").lower() == language


def _code_children(node: Node) -> Sequence[Child]:
    """Return what counts of an element within code, with edges around it if it is a line."""
    if node.tag == "br":
        return ["\n"]
    is_line = _is_line(node)
    if node.tag != "code" and not is_line and _is_extra(node):
        return ()
    children = elements(node)[1:] if node.tag == "tr" and has_gutter(node) else node.children
    if is_line or (node.tag in BLOCKS and node.tag != "td"):
        return (_START, *children, _END)
    return children


def _is_extra(node: Node) -> bool:
    is_filler = node.children == ["\n"] and "inline-block" in node.source
    return is_filler or node.tag == "button" or is_gutter(node) or is_copy_button(node)
