"""Elements within a line: emphasis, breaks, superscripts and subscripts, quotations, readings."""

from __future__ import annotations

import re

from ..dom import Node, names
from .footnotes import add_loose_mark
from .state import Children, State

MARKS = {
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
_DAY = "[0-9]{4}-[0-9]{2}-[0-9]{2}"


def emphasis(state: State, node: Node) -> Children:
    return marked(state, node.children, MARKS[node.tag])


def marked(state: State, children: Children, mark: str) -> Children:
    style = state.line.style
    if mark in style.marks or style.kind == "code" or not state.options.include_formatting:
        return children
    return state.line.restyled(children, (*style.marks, mark), style.link, "text")


def add_lines(state: State, text: str) -> None:
    """Add a text whose newlines are shown."""
    line = state.line
    for number, part in enumerate(re.finditer("(?m)^.*", text)):
        if number:
            _break_line(state)
        if part[0].strip() or (part[0] and line.pieces):
            line.pieces.append((part[0], line.style))


def line_break(state: State, node: Node) -> Children:
    _break_line(state)
    return ()


def _break_line(state: State) -> None:
    # Two breaks in a row leave a blank line, which is how many pages part their paragraphs.
    last = state.line.pieces[-2:]
    if any(style.kind == "break" for _, style in last) and last[-1][0].isspace():
        state.end_line()
    elif last:
        state.line.add("break", "\n")


def quotation(state: State, node: Node) -> Children:
    return ("“", *node.children, "”")


def reading(state: State, node: Node) -> Children:
    """Ruby text splits the word that it stands over, so only a whole page has it."""
    return ("(", *node.children, ")") if state.whole_page else state.drop("reading", node)


def date(state: State, node: Node) -> Children:
    """Editors store a date as an empty `time`, and write it out only when they show it."""
    day = "" if node.children or len(node.written) > 1 else node.get("datetime")
    return [day] if state.line.pieces and re.fullmatch(_DAY, day) else node.children


def set_apart(state: State, node: Node) -> Children:
    return (" ", *node.children, " ")


def raised_or_lowered(state: State, node: Node) -> Children:
    """Keep a superscript or subscript apart from its base, as in 2⁸ and x^(n+1)."""
    if add_loose_mark(state, node):
        return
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
