"""Elements within a line: emphasis, breaks, superscripts and subscripts, quotations, readings."""

from __future__ import annotations

from ..dom import Node, names
from .furniture import is_copy_button
from .state import Children, State

_MARKS = {
    **dict.fromkeys(("b", "dt", "strong"), "strong"),
    **dict.fromkeys(("em", "i"), "emphasis"),
    **dict.fromkeys(("del", "s", "strike"), "strike"),
}
_SCRIPT_CHARACTERS = "0123456789+-−=(), "
_SCRIPT_FORMS = {
    "sup": str.maketrans(_SCRIPT_CHARACTERS, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾, "),
    "sub": str.maketrans(_SCRIPT_CHARACTERS, "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎, "),
}
_SCRIPT_SIGNS = {"sup": "^", "sub": "_"}
_READ_WELL_ON_THE_LINE = names("st nd rd th er re ère ème tm sm")
_MAX_SCRIPT_PIECES = 8


def emphasis(state: State, node: Node) -> Children:
    style, mark = state.line.style, _MARKS[node.tag]
    if mark in style.marks or style.kind == "code" or not state.options.include_formatting:
        return node.children
    if '"font-weight:normal' in node.source:  # Google Docs' wrapper
        return node.children
    return state.line.restyled(node.children, (*style.marks, mark), style.link, "text")


def line_break(state: State, node: Node) -> Children:
    # Two breaks in a row leave a blank line, which is how many pages part their paragraphs.
    last = state.line.pieces[-2:]
    if any(style.kind == "break" for _, style in last) and last[-1][0].isspace():
        state.end_line()
    elif last:
        state.line.add("break", "\n")
    return ()


def quotation(state: State, node: Node) -> Children:
    return ("“", *node.children, "”")


def reading(state: State, node: Node) -> Children:
    """Ruby text splits the word that it stands over, so only a whole page has it."""
    return ("(", *node.children, ")") if state.whole_page else ()


def set_apart(state: State, node: Node) -> Children:
    return () if is_copy_button(node) else (" ", *node.children, " ")


def raised_or_lowered(state: State, node: Node) -> Children:
    """Keep a superscript or subscript apart from its base, as in 2⁸ and x^(n+1)."""
    pieces = state.line.pieces
    start = len(pieces)
    yield from node.children
    own = pieces[start : start + _MAX_SCRIPT_PIECES]
    if not own or any(style.kind not in ("text", "code") for _, style in own):
        return
    texts = [text for text, _ in own]
    whole = "".join(texts).strip()
    if _has_script_form(whole) and not state.options.normalize_unicode:
        texts = [text.translate(_SCRIPT_FORMS[node.tag]) for text in texts]
    elif start and _needs_sign(whole):
        opener, closer = ("", "") if len(whole) == 1 else ("(", ")")
        texts[0] = _SCRIPT_SIGNS[node.tag] + opener + texts[0]
        texts[-1] += closer
    pieces[start : start + len(own)] = [(text, style) for text, (_, style) in zip(texts, own)]


def _has_script_form(text: str) -> bool:
    return bool(text.strip("(), ")) and not text.strip(_SCRIPT_CHARACTERS)


def _needs_sign(text: str) -> bool:
    if not any(map(str.isalnum, text)):
        return False
    return text[0] not in "[(" and text.lower() not in _READ_WELL_ON_THE_LINE
