"""MathML to TeX. Letters and signs stay the characters that they are."""

from __future__ import annotations

import re
from collections.abc import Callable

from ..dom import Node, names
from ..strings import sub
from .peek import elements, own_text

_MAX_NESTING = 40  # deeper elements give only their text
_INVISIBLE_OPERATORS = "[\u2061-\u2064]"
_ESCAPES = {"\\": r"\backslash ", "^": r"\hat{}", "~": r"\sim "}
_SPECIAL = r"[{}%#&_$\\^~]"
_ENDS_IN_COMMAND = r"\\[a-zA-Z]+$"
_MAX_COMMAND_LENGTH = 20
_ONE_TOKEN = r"\\?.|\\[a-zA-Z]+"
_ZERO = r"[0.]+[a-z%]*"

_FUNCTIONS = names("""
    arccos arcsin arctan arg cos cosh cot coth csc deg det dim exp gcd inf ker lg lim ln log max
    min sec sin sinh sup tan tanh""")
_FONTS = {
    "bold": r"\mathbf",
    "bold-italic": r"\boldsymbol",
    "double-struck": r"\mathbb",
    "fraktur": r"\mathfrak",
    "script": r"\mathcal",
}
_ACCENTS_OVER = {
    **dict.fromkeys((r"\hat{}", "ˆ", "\u0302"), r"\hat"),
    **dict.fromkeys((r"\sim", "˜", "\u0303"), r"\tilde"),
    **dict.fromkeys(("¯", "‾", "―", r"\_"), r"\overline"),
    **dict.fromkeys(("→", "\u20d7"), r"\vec"),
    **dict.fromkeys(("˙", ".", "\u0307"), r"\dot"),
    "¨": r"\ddot",
    "⏞": r"\overbrace",
}
_ACCENTS_UNDER = {**dict.fromkeys(("¯", "―", r"\_"), r"\underline"), "⏟": r"\underbrace"}
_TAKES_LIMITS = r"[∑∏∐∫∬∭∮⋃⋂⋁⋀⨁⨂]|\\(?:lim|max|min|sup|inf)|\\(?:over|under)brace.*"
_ENCLOSURES = {"box": r"\boxed", "radical": r"\sqrt", "top": r"\overline", "bottom": r"\underline"}


def as_tex(node: Node, levels: int = _MAX_NESTING) -> str:
    if node.tag == "mphantom":
        return ""
    children = [child for child in elements(node) if not child.hidden] if levels else []
    if not children and node.tag != "mfenced":
        return _token(node)
    if node.tag in ("semantics", "maction"):
        children = children[:1]  # the others say the same in another way
    parts = [as_tex(child, levels - 1) for child in children]
    count, layout = _LAYOUTS.get(node.tag, (None, _row))
    return layout(node, parts) if count in (None, len(parts)) else _row(node, parts)


def _token(node: Node) -> str:
    text = sub(_INVISIBLE_OPERATORS, "", node.text())
    if node.tag == "mspace" or (node.tag == "mtext" and not text):
        return r"\," if node.tag == "mtext" or "width" in node.written else ""
    if text in _FUNCTIONS and node.tag != "mtext":
        return "\\" + text
    tex = sub(_SPECIAL, lambda match: _ESCAPES.get(match[0], "\\" + match[0]), text).strip()
    if node.tag in ("mtext", "ms"):
        raw = own_text(node).strip(" \t\n")
        before, after = (" " if end == "\xa0" else "" for end in (raw[:1], raw[-1:]))
        quote = '"' if node.tag == "ms" else ""
        return rf"\text{{{before}{quote}{tex}{quote}{after}}}"
    if font := _FONTS.get(node.get("mathvariant")):
        return f"{font}{{{tex}}}"
    is_word = node.tag in ("mi", "mo") and len(text) > 1 and text.isalpha()
    return rf"\mathrm{{{tex}}}" if is_word else tex


def _row(node: Node, parts: list[str]) -> str:
    """Join parts, with a space only where a command or a number would run into the next."""
    joined: list[str] = []
    for part in filter(None, parts):
        last = joined[-1][-_MAX_COMMAND_LENGTH:] if joined else ""
        after_command = part[0].isalpha() and re.search(_ENDS_IN_COMMAND, last)
        after_script = part[0].isalnum() and last[-2:-1] in ("^", "_")
        if after_command or after_script or (part[0].isdigit() and last[-1:].isdigit()):
            joined.append(" ")
        joined.append(part)
    return "".join(joined)


def _group(tex: str) -> str:
    return tex if re.fullmatch(_ONE_TOKEN, tex) else f"{{{tex}}}"


def _scripts(signs: str) -> Callable[[Node, list[str]], str]:
    def layout(node: Node, parts: list[str]) -> str:
        base, *scripts = parts
        return _group(base) + "".join(sign + _group(tex) for sign, tex in zip(signs, scripts))

    return layout


def _stacked(base: str, script: str, is_over: bool) -> str:
    if accent := (_ACCENTS_OVER if is_over else _ACCENTS_UNDER).get(script):
        return f"{accent}{{{base}}}"
    if re.fullmatch(_TAKES_LIMITS, base):
        return base + ("^" if is_over else "_") + _group(script)
    command = r"\overset" if is_over else r"\underset"
    return f"{command}{{{script}}}{{{base}}}"


def _under_and_over(node: Node, parts: list[str]) -> str:
    base, under, over = parts
    if re.fullmatch(_TAKES_LIMITS, base):
        return f"{base}_{_group(under)}^{_group(over)}"
    return _stacked(_stacked(base, under, is_over=False), over, is_over=True)


def _fraction(node: Node, parts: list[str]) -> str:
    above, below = parts
    if re.fullmatch(_ZERO, node.get("linethickness").strip()):
        return rf"{{{above} \atop {below}}}"
    return rf"\frac{{{above}}}{{{below}}}"


def _fenced(node: Node, parts: list[str]) -> str:
    attributes = {"open": "(", "close": ")", "separators": ","} | node.attrs
    opener, closer = (sub("[{}]", r"\\\g<0>", attributes[name]) for name in ("open", "close"))
    separators = "".join(attributes["separators"].split())
    joined = parts[:1]
    for index, part in enumerate(parts[1:]):
        joined += (separators[min(index, len(separators) - 1)] if separators else "", part)
    return _bracketed(node, [opener, *joined, closer])


def _bracketed(node: Node, parts: list[str]) -> str:
    """Do as `_row`, but write a stack without a line in parentheses as a binomial."""
    children = [child for child in elements(node) if child.tag != "mo"]
    if len(parts) == 3 and (parts[0], parts[2]) == ("(", ")") and r" \atop " in parts[1]:
        stack = next((child for child in children if child.tag == "mfrac"), None)
        if stack and parts[1].count(r" \atop ") == 1 and parts[1][0] == "{":
            return r"\binom" + parts[1].replace(r" \atop ", "}{")
    return _row(node, parts)


def _multiscripts(node: Node, parts: list[str]) -> str:
    """Write pairs of a subscript and a superscript, which `mprescripts` moves before the base."""
    tags = [child.tag for child in elements(node) if not child.hidden]
    split = tags.index("mprescripts") if "mprescripts" in tags else len(parts)
    before, after = _script_pairs(parts[split + 1 :]), _script_pairs(parts[1:split])
    return "".join("{}" + pair for pair in before) + _group(parts[0]) + "{}".join(after)


def _script_pairs(parts: list[str]) -> list[str]:
    pairs = zip(parts[::2], parts[1::2])
    return ["".join(sign + _group(tex) for sign, tex in zip("_^", pair) if tex) for pair in pairs]


def _enclosed(node: Node, parts: list[str]) -> str:
    notation = node.get("notation")
    command = r"\cancel" if "strike" in notation else _ENCLOSURES.get(notation, r"\boxed")
    return f"{command}{{{_row(node, parts)}}}"


def _matrix(node: Node, parts: list[str]) -> str:
    rows = r" \\ ".join(parts)
    return _row(node, [r"\begin{matrix}", rows, r"\end{matrix}"])


# For each element, how many children it must have, if that is fixed, and how they are put together.
_LAYOUTS: dict[str, tuple[int | None, Callable[[Node, list[str]], str]]] = {
    "math": (None, _bracketed),
    "mrow": (None, _bracketed),
    "mfenced": (None, _fenced),
    "mfrac": (2, _fraction),
    "msqrt": (None, lambda node, parts: rf"\sqrt{{{_row(node, parts)}}}"),
    "mroot": (2, lambda node, parts: rf"\sqrt[{parts[1]}]{{{parts[0]}}}"),
    "msub": (2, _scripts("_")),
    "msup": (2, _scripts("^")),
    "msubsup": (3, _scripts("_^")),
    "mmultiscripts": (None, _multiscripts),
    "munder": (2, lambda node, parts: _stacked(parts[0], parts[1], is_over=False)),
    "mover": (2, lambda node, parts: _stacked(parts[0], parts[1], is_over=True)),
    "munderover": (3, _under_and_over),
    "menclose": (None, _enclosed),
    "mtable": (None, _matrix),
    "mtr": (None, lambda node, parts: " & ".join(parts)),
    "mlabeledtr": (None, lambda node, parts: " & ".join(parts[1:] + parts[:1])),
}
