"""Formulas: the one TeX among the forms in which a page holds each."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import NamedTuple

from ..blocks import Math
from ..dom import Node, names
from ..strings import LONG, clean, sub
from .peek import class_names, elements, near, own_text
from .state import Children, State

_RENDERED = names("katex katex-display mjx-container mwe-math-element")
_MATHJAX = r"(?<!\S)MathJax(?:_(?:CHTML|Display|MathML|Preview|SVG))*(?!\S)"
_UNRENDERED = names("arithmatex math math-block math-display math-inline math-renderer math-tex")
_DISPLAY = r"(?<!inline.)(?:display|block)(?![a-z])"
_TEX_ATTRIBUTES = ("data-latex", "data-math", "data-tex", "data-formula")
_DELIMITED_TEX = r"""(?sx)
    \\\((?P<inline>.*)\\\) | \\\[(?P<display>.*)\\\]
    | \$\$(?P<display_dollars>.*)\$\$ | \$(?P<inline_dollars>.*)\$
    | (?P<display_environment>\\begin\{.*)"""
_WIKIPEDIA_WRAPPER = r"(?s)^\{\\(?:display|text)style (.*)\}$"
_ESCAPE_OR_COMMENT = r"(\\.)|%.*"

_IMAGE_CLASSES = names("""
    equation formula latex math mwe-math-fallback-image-display mwe-math-fallback-image-inline
    ql-img-displayed-equation ql-img-inline-formula tex""")
_TEX_SERVICES = names("equation latex math mathtex mimetex")
_TEX_IN_URL = (
    r"[?&](?:chl|eq|formula|latex|math|tex)=(?P<value>[^&]+)|[/?](?![a-z]{2,}=)(?P<rest>[^/?]+)$"
)
_TEX_COMMAND = r"""(?x) \\[a-zA-Z]{2,}[{_^] | (?<![\w:.\\])\\(?:
    alpha|beta|gamma|delta|lambda|mu|pi|sigma|theta|omega|cdot|times|infty|int|sum|le|ge|to)\b"""
_PROSE = r"[a-zA-Z]{4} [a-zA-Z]{2}|\.(?:png|gif|jpe?g|svg)$|^(?i:equation|formula)"


class Formula(NamedTuple):
    tex: str
    is_display: bool


def is_tex_script(node: Node) -> bool:
    return node.tag == "script" and "math/tex" in node.source


def formula_element(state: State, node: Node) -> Children:
    children = marked_formula(state, node)
    return node.children if children is None else children


def marked_formula(state: State, node: Node) -> Children | None:
    labels = [node.tag, *class_names(node)]
    is_mathjax = bool(re.search(_MATHJAX, node.get("class")))
    if is_mathjax and node.tag in ("div", "span") and state.found(_has_tex_scripts):
        # MathJax 2 leaves each formula's script beside what it draws.
        return None if near(node, "script") else state.drop("drawing of a formula", node)
    formula = _read_formula(node, labels, is_mathjax or not _RENDERED.isdisjoint(labels))
    if not formula:
        return None
    state.drop("drawing of a formula", node)
    return write_formula(state, formula)


def write_formula(state: State, formula: Formula) -> Children:
    tex = formula.tex
    if "\n" in tex:  # a comment would swallow the lines after it, once they are joined
        tex = sub(_ESCAPE_OR_COMMENT, r"\1", tex)
    tex = clean(tex).strip()
    if tex and formula.is_display:
        state.end_line()
        state.blocks.append(Math(tex))
    elif tex:
        state.line.add("math", tex)
    return ()


def _read_formula(node: Node, labels: list[str], is_rendered: bool) -> Formula | None:
    is_display = node.get("display") in ("true", "block")
    is_display = is_display or bool(re.search(_DISPLAY, " ".join([*labels, node.get("type")])))
    if node.tag == "script":
        return Formula(own_text(node), is_display)
    if tex := _declared_tex(node):
        return _delimited(tex) or Formula(tex, is_display or node.tag == "div")
    math = node if node.tag == "math" else is_rendered and near(node, "math")
    if math and (math is node or not own_text(node).strip()):
        return Formula(_tex_of(math), is_display or math.get("display") == "block")
    if not _UNRENDERED.isdisjoint(labels) and not elements(node):
        return _delimited(own_text(node).strip())
    return None


def _declared_tex(node: Node) -> str:
    tex = next(filter(None, map(node.get, _TEX_ATTRIBUTES)), "").strip()
    is_switch = tex in ("true", "false")  # for the formulas within
    # A spreadsheet's cell has a formula too, and shows its value.
    is_computed = "data-formula" in node.written and not near(node, "svg")
    return "" if is_switch or is_computed or near(node, "p") else tex


def _tex_of(math: Node) -> str:
    """Return the TeX that MathML was made from, or else a translation."""
    annotation = near(math, "annotation")
    tex = ""
    if annotation and "tex" in annotation.get("encoding").lower():
        tex = own_text(annotation)
    tex = tex or math.get("alttext") or as_tex(math)
    return sub(_WIKIPEDIA_WRAPPER, r"\1", tex.strip())


def _delimited(text: str) -> Formula | None:
    found = re.fullmatch(_DELIMITED_TEX, text)
    if not found or not found.lastgroup:
        return None
    return Formula(found[found.lastgroup], found.lastgroup.startswith("display"))


def formula_in_image(image: Node, source: str) -> str:
    """Return the TeX that an image was drawn from, if its alt text or its URL has that."""
    alt = image.get("alt").strip()
    is_named = not _IMAGE_CLASSES.isdisjoint(class_names(image)) or _is_from_tex_service(source)
    if alt and (is_named or ("\\" in alt and re.search(_TEX_COMMAND, alt))):
        if formula := _delimited(alt):
            return formula.tex
        if "\\" in alt or not re.search(_PROSE, alt):
            return sub(_WIKIPEDIA_WRAPPER, r"\1", alt)
    found = (is_named or "%5C" in source) and re.search(_TEX_IN_URL, source[:LONG])
    if not found:
        return ""
    from urllib.parse import unquote, unquote_plus  # slow to import, and seldom needed

    tex = unquote_plus(found["value"]) if found["value"] else unquote(found["rest"])
    tex = tex.replace("&space;", " ").replace("&plus;", "+")
    return tex if re.search(_TEX_COMMAND, tex) or (is_named and found["value"]) else ""


def _is_from_tex_service(source: str) -> bool:
    path, _, query = source[:LONG].partition("?")
    program = path.rpartition("/")[2].split(".")
    return bool(query) and (not _TEX_SERVICES.isdisjoint(program) or "cht=tx" in query)


def _has_tex_scripts(root: Node) -> bool:
    return any(map(is_tex_script, root.walk()))


# MathML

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
