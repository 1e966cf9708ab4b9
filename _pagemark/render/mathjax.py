"""Reading MathML back from what MathJax 3 draws, for a page that has no other form of a formula.

Its drawings, in HTML or in SVG, still name each MathML element and each glyph's code point.
"""

from __future__ import annotations

import re
from itertools import islice
from unicodedata import decomposition, name

from ..dom import Node, element, names
from .peek import elements

_TOKENS = names("mi mn mo ms mtext")
_LAYOUTS = names("""
    math menclose mfrac mover mphantom mroot mrow msqrt mstyle msub msubsup msup mtable mtd mtr
    munder munderover texatom""")
_GLYPH = r"""(?:mjx-c|data-c=["']?)([0-9A-F]{2,5})\b"""
_MAX_NESTING = 60
_MAX_GLYPHS = 200  # in a token
# Where MathML's children stand among those of a drawing. A root's sign is left out.
_ORDER_IN_SVG = {"msubsup": (0, 2, 1), "mroot": (0, 1)}
_ORDER_IN_HTML = {"msubsup": (0, 2, 1), "mroot": (1, 0), "mover": (1, 0), "munderover": (1, 2, 0)}


def drawn_mathml(container: Node) -> Node | None:
    return next((node for node in _mathml_below(container, _MAX_NESTING) if node.children), None)


def _mathml_below(node: Node, levels: int) -> list[Node]:
    found = []
    for child in elements(node) if levels else ():
        tag = (child.get("data-mml-node") or child.tag.removeprefix("mjx-")).lower()
        if tag in _TOKENS:
            found.append(element(tag, "", [_glyphs(child)]))
        elif tag in _LAYOUTS:
            found.append(_layout(child, tag, _mathml_below(child, levels - 1)))
        else:
            found += _mathml_below(child, levels - 1)
    return found


def _layout(drawing: Node, tag: str, parts: list[Node]) -> Node:
    if tag in ("msqrt", "mroot"):
        parts = [part for part in parts if part.children != ["√"]]
    is_html = drawing.tag.startswith("mjx-")
    if is_html and tag == "munderover" and len(parts) == 2:
        parts = [parts[0], *elements(parts[1])]  # it draws the other two as an munder
    order = (_ORDER_IN_HTML if is_html else _ORDER_IN_SVG).get(tag, ())
    if len(order) == len(parts):
        parts = [parts[index] for index in order]
    is_stack = tag == "mfrac" and not _has_line(drawing)
    return element(tag, ' linethickness="0"' if is_stack else "", list(parts))


def _has_line(fraction: Node) -> bool:
    parts = elements(fraction)
    if fraction.tag == "mjx-mfrac":
        return not any("atop" in part.written for part in parts)
    return any(part.tag == "rect" for part in parts)


def _glyphs(token: Node) -> str:
    text = ""
    for node in islice(token.walk(), _MAX_GLYPHS):
        if code := re.search(_GLYPH, node.source):
            text += chr(int(code[1], 16))
    return "".join(map(_upright, text)) or token.text()


def _upright(character: str) -> str:
    """MathJax draws a variable in Unicode's mathematical italics."""
    if "MATHEMATICAL ITALIC" not in name(character, "") and character != "ℎ":
        return character
    return chr(int(decomposition(character).split()[-1], 16))
