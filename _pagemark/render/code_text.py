"""The text of a block of code, out of the markup that a highlighter has wrapped it in."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ..dom import BLOCKS, Node
from ..strings import sub, visible
from .furniture import is_copy_control
from .gutters import has_gutter, is_gutter
from .peek import elements, glance
from .state import Child, State

_LINE_CLASS = r"""class=["']?(?:[\w -]{0,60}[ -])?line(?![\w-])|data-line(?![\w-])"""
_TELLING_NAME = r"line|ln|gutter|num|select|copy|clipboard"
_CONTROL_LABEL = r"(?is)\s*|\s*(?:cop(?:y|ied)|run|edit|expand|collapse|show|wrap|try)\b.{0,30}"

# Stand-ins for the edges of an element that is a line, and for such a line's missing text.
_START, _END, _FILLER = "\1", "\2", "\3"
_EMPTY_LINE = f"{_START}{_END}(?=[{_START}{_END}\n])"
# Edges that meet are one line break, together with a newline that the page has beside them.
_LINE_EDGES = (
    f"\n{_END}[{_START}{_END}]*|{_END}+(?:\n(?:[ \t]*(?={_START}))?)?{_START}*|\n?{_START}+"
)


def is_line(node: Node) -> bool:
    return "line" in node.source and bool(re.search(_LINE_CLASS, node.source))


def code_text(state: State, children: Sequence[Child], keep_blank_ends: bool = False) -> str:
    parts = _parts(state, children)
    text = "".join(parts).replace("\xa0", " ")
    if _START in text:
        text = sub(_EMPTY_LINE, _START + _FILLER + _END, text)
        text = sub(_LINE_EDGES, "\n", text)
    if keep_blank_ends and len(parts) == 1:
        return visible(text.rstrip(" \t").removesuffix("\n"))
    leading_space = len(text) - len(text.lstrip())
    first_line = text.rfind("\n", 0, leading_space) + 1
    return visible(text[first_line:].rstrip(_FILLER + "\n\t "))


def _parts(state: State, children: Sequence[Child]) -> list[str]:
    parts: list[str] = []
    starts_line = True
    has_visitor = state.options.visitor is not None
    plain_tokens: set[str] = set()  # the attributes of spans that only colour their text
    pending = list(reversed(children))
    while pending:
        node = pending.pop()
        if isinstance(node, str):
            parts.append(node)
            if ending := node.rstrip(" \t\xa0")[-1:]:
                starts_line = ending in ("\n", _START, _END)
        elif node.hidden:
            continue
        elif has_visitor and isinstance(answer := state.ask_visitor(node), str):
            pending.append(answer)
        elif node.tag == "span" and (node.source in plain_tokens or _is_token(node)):
            plain_tokens.add(node.source)
            pending += node.children[::-1]
        elif rule := _rule_against(node, starts_line):
            state.drop(rule, node)
        else:
            pending += reversed(_children(state, node))
    return parts


def _is_token(span: Node) -> bool:
    """Tell whether a span has no name that any rule here asks about. Most have none."""
    return not re.search(_TELLING_NAME, span.source.lower())


def _rule_against(node: Node, starts_line: bool) -> str:
    """Return the rule by which an element within code is not a part of it, if there is one."""
    if node.tag == "button" and re.fullmatch(_CONTROL_LABEL, glance(node)):
        return "button in code"
    if not node.source or node.tag == "code" or is_line(node):
        return ""
    if node.children == ["\n"] and "inline-block" in node.source:
        return "filler"
    if (starts_line or node.tag in BLOCKS) and is_gutter(node):
        return "line numbers"
    return "copy button" if is_copy_control(node) else ""


def _children(state: State, node: Node) -> Sequence[Child]:
    """Return an element's children, with edges around them if it is a line."""
    if node.tag == "br":
        return ["\n"]
    children: Sequence[Child] = node.children
    if node.tag == "tr" and has_gutter(node):
        numbers, *children = elements(node)
        state.drop("line numbers", numbers)
    if is_line(node) or (node.tag in BLOCKS and node.tag != "td"):
        return (_START, *children, _END)
    return children
