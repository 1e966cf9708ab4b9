"""MathML to TeX."""

from __future__ import annotations

from ..dom import Node
from ..strings import sub
from .peek import elements

_MAX_NESTING = 40  # deeper elements give only their text
_TEMPLATES = {
    "msub": "{}_{}",
    "munder": "{}_{}",
    "msup": "{}^{}",
    "mover": "{}^{}",
    "msubsup": "{}_{}^{}",
    "munderover": "{}_{}^{}",
    "mfrac": r"\frac{}{}",
    "mroot": r"\sqrt[{1}]{0}",
}
_SEPARATORS = {"mtr": " & ", "mtable": r" \\ "}
_WRAPPERS = {"msqrt": r"\sqrt{%s}", "mtable": r"\begin{matrix}%s\end{matrix}"}
_INVISIBLE_OPERATORS = "[\u2061-\u2064]"
_SPECIAL = r"[{}%#&_$]"


def as_tex(node: Node, levels: int = _MAX_NESTING) -> str:
    parts = [as_tex(child, levels - 1) for child in elements(node) if levels and not child.hidden]
    if not parts:
        return sub(_SPECIAL, r"\\\g<0>", sub(_INVISIBLE_OPERATORS, "", node.text()))
    template = _TEMPLATES.get(node.tag, "")
    if template.count("{") == len(parts):
        is_script = template[0] != "\\"
        groups = [part if is_script and len(part) == 1 else f"{{{part}}}" for part in parts]
        return template.format(*groups)
    return _WRAPPERS.get(node.tag, "%s") % _SEPARATORS.get(node.tag, "").join(parts)
