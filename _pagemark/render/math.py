"""Formulas: the one TeX among the forms in which a page holds each, or MathML's translation."""

from __future__ import annotations

import re

from ..blocks import Math
from ..dom import Node, names
from ..strings import LONG, clean, sub
from .peek import class_names, elements, first_shown, near, own_text
from .state import Children, State

_RENDERED = names("katex katex-display mjx-container mwe-math-element")
_DRAWN = "mathjax mathjax_chtml mathjax_display mathjax_preview mathjax_svg mathjax_svg_display"
NAMES = " ".join([*_RENDERED, _DRAWN, "arithmatex math math-tex math/tex data-latex data-math"])
_DISPLAY = r"(?<!inline.)(?:display|block)(?![a-z])"
_DELIMITED = r"(?s)\\\((.*)\\\)|\$([^$].*)\$|\\\[(.*)\\\]|\$\$(.*)\$\$|(\\begin\{.*)"
_INLINE_FORMS = 2  # the first groups of that pattern
_WIKIPEDIA_WRAPPER = r"(?s)^\{\\(?:display|text)style (.*)\}$"
_COMMAND = r"\\[a-zA-Z]{2,}[{_^]|(?<![\w:.\\])\\(?:alpha|beta|lambda|pi|cdot|times|int|sum)\b"
_TEX_IN_URL = r"[?&](?:chl|latex|tex)=([^&]+)|[/?](?![a-z]{2,}=)([^/?]+)$"

_MAX_NESTING = 40  # deeper elements give only their text
_ESCAPES = {"\\": r"\backslash ", "^": r"\hat{}", "~": r"\sim "}
_FUNCTIONS = names("cos det exp lim ln log max min sin tan")
_FONTS = {"bold": "bf", "double-struck": "bb", "fraktur": "frak", "script": "cal"}
_ACCENTS = {
    r"\hat{}": "hat",
    r"\sim": "tilde",
    "¯": "overline",
    "→": "vec",
    "˙": "dot",
    "¨": "ddot",
}
_TAKES_LIMITS = r"[∑∏∫⋃⋂]|\\(?:lim|max|min)"
# For each layout, its TeX. A script of one character needs no braces.
_TEMPLATES = {
    "msub": "{0}_{1}",
    "msup": "{0}^{1}",
    "msubsup": "{0}_{1}^{2}",
    "munder": r"\underset{1}{0}",
    "mover": r"\overset{1}{0}",
    "munderover": r"\overset{2}{{\underset{1}{0}}}",
    "mfrac": r"\frac{0}{1}",
    "mroot": r"\sqrt[{1}]{0}",
}
_AS_SCRIPTS = {"munder": "msub", "mover": "msup", "munderover": "msubsup"}
_WRAPPERS = {
    "msqrt": r"\sqrt{%s}",
    "menclose": r"\boxed{%s}",
    "mtable": r"\begin{matrix}%s\end{matrix}",
}
_ATOP = r" \atop "  # a fraction without a line
_SEPARATORS = {"mtr": " & ", "mlabeledtr": " & ", "mtable": r" \\ "}


def is_tex_script(node: Node) -> bool:
    return node.tag == "script" and "math/tex" in node.source


def _has_tex_scripts(root: Node) -> bool:
    return any(map(is_tex_script, root.walk()))


def formula_element(state: State, node: Node) -> Children:
    children = marked_formula(state, node)
    return node.children if children is None else children


def marked_formula(state: State, node: Node) -> Children | None:
    labels = " ".join([node.tag, *class_names(node), node.get("type")])
    is_display = bool(re.search(_DISPLAY, labels)) or node.get("display") in ("true", "block")
    is_drawing = node.tag in ("div", "span") and "MathJax" in node.get("class")
    if is_drawing and not near(node, "script") and state.once(_has_tex_scripts, state.tree.root):
        return state.drop("drawing of a formula", node)  # MathJax 2 leaves its script beside it
    is_rendered = is_drawing or not _RENDERED.isdisjoint(labels.split())
    math = node if node.tag == "math" else is_rendered and near(node, "math")
    if node.tag == "script":
        tex = own_text(node)
    elif (tex := node.get("data-latex") or node.get("data-math")) not in ("", "true", "false"):
        is_display = is_display or node.tag == "div"
    elif math:
        annotation = near(math, "annotation")
        tex = (
            own_text(annotation)
            if annotation and "tex" in annotation.get("encoding").lower()
            else ""
        )
        tex = tex or math.get("alttext") or _as_tex(math, _MAX_NESTING)
        is_display = is_display or math.get("display") == "block"
    elif not elements(node) and (found := re.fullmatch(_DELIMITED, own_text(node).strip())):
        form = found.lastindex or 0
        tex, is_display = found[form], form > _INLINE_FORMS
    else:
        return None
    _write(state, tex, is_display)
    return state.drop("drawing of a formula", node)


def formula_image(state: State, image: Node, source: str) -> bool:
    """Write an image as the TeX that it was drawn from, if its alt text or its URL has that."""
    tex = image.get("alt").strip()
    is_named = "latex" in source or not {"latex", "math", "tex"}.isdisjoint(class_names(image))
    if (
        not tex
        and (is_named or "%5C" in source)
        and (found := re.search(_TEX_IN_URL, source[:LONG]))
    ):
        from urllib.parse import unquote, unquote_plus  # slow to import

        tex = unquote_plus(found[1]) if found[1] else unquote(found[2])
        is_named = bool(found[1])
    is_prose = is_named and "\\" not in tex and re.search("[a-zA-Z]{4}", tex)
    if not tex or is_prose or not (is_named or ("\\" in tex and re.search(_COMMAND, tex))):
        return False
    parent = state.path[-1]
    is_alone = parent.tag in ("p", "div") and not (state.line.pieces or first_shown(parent))
    _write(state, tex.strip("$"), is_alone)
    return True


def _write(state: State, tex: str, is_display: bool) -> None:
    if "\n" in tex:  # a comment would swallow the lines after it, once they are joined
        tex = sub(r"(\\.)|%.*", r"\1", tex)
    tex = sub(_WIKIPEDIA_WRAPPER, r"\1", clean(tex).strip()).strip()
    if tex and is_display:
        state.end_line()
        state.blocks.append(Math(tex))
    elif tex:
        state.line.add("math", tex)


# MathML. Letters and signs stay the characters that they are.


def _as_tex(node: Node, levels: int) -> str:
    tag = node.tag
    children = [child for child in elements(node) if levels and not child.hidden]
    if tag == "mphantom" or not (children or tag == "mfenced"):
        return "" if tag == "mphantom" else _token(node)
    if tag in ("semantics", "maction"):
        del children[1:]  # the others say the same in another way
    parts = [_as_tex(child, levels - 1) for child in children]
    if tag == "mfenced":
        parts = _fenced(node, parts)
    elif tag == "mmultiscripts":
        parts = _multiscripts([child.tag for child in children], parts)
    elif tag in _TEMPLATES and len(parts) == len(set(re.findall("[0-2]", _TEMPLATES[tag]))):
        return _layout(node, parts)
    tex = _SEPARATORS[tag].join(parts) if tag in _SEPARATORS else _row(parts)
    if len(parts) == 3 and parts[::2] == ["(", ")"] and parts[1].count(_ATOP) == 1:
        is_stack = any(child.tag == "mfrac" for child in children) and parts[1][0] == "{"
        tex = r"\binom" + parts[1].replace(_ATOP, "}{") if is_stack else tex
    return _WRAPPERS.get(tag, "%s") % tex


def _token(node: Node) -> str:
    text = sub("[\u2061-\u2064]", "", node.text())  # invisible operators
    tex = sub(r"[{}%#&_$\\^~]", lambda match: _ESCAPES.get(match[0], "\\" + match[0]), text).strip()
    if node.tag in ("mtext", "ms"):
        return rf"\text{{ {tex} }}" if tex else ""
    if font := _FONTS.get(node.get("mathvariant")):
        return rf"\math{font}{{{tex}}}"
    return "\\" + text if text in _FUNCTIONS else tex


def _row(parts: list[str]) -> str:
    """Join parts, with a space only where a command, a script or a number would run on."""
    joined = [""]
    for part in filter(None, parts):
        if re.search(r"(?:\\[a-z]+|[_^].)\t\w|\d\t\d", f"{joined[-1][-20:]}\t{part[0]}"):
            joined.append(" ")
        joined.append(part)
    return "".join(joined)


def _layout(node: Node, parts: list[str]) -> str:
    tag = node.tag
    if tag == "mover" and parts[1] in _ACCENTS:
        return rf"\{_ACCENTS[parts[1]]}{{{parts[0]}}}"
    if tag == "mfrac" and re.fullmatch("[0.]+[a-z]*", node.get("linethickness")):
        return "{" + _ATOP.join(parts) + "}"
    if re.fullmatch(_TAKES_LIMITS, parts[0]):
        tag = _AS_SCRIPTS.get(tag, tag)
    template = _TEMPLATES[tag]
    bare = r".|\\[a-z]+" if template[0] == "{" else "(?!)"
    return template.format(*[each if re.fullmatch(bare, each) else f"{{{each}}}" for each in parts])


def _fenced(node: Node, parts: list[str]) -> list[str]:
    attributes = {"open": "(", "close": ")", "separators": ","} | node.attrs
    opener, closer = (sub("[{}]", r"\\\g<0>", attributes[name]) for name in ("open", "close"))
    separators = "".join(attributes["separators"].split())
    result = [opener, *parts[:1]]
    for index, part in enumerate(parts[1:]):
        result += (separators[index : index + 1] or separators[-1:], part)
    return [*result, closer]


def _multiscripts(tags: list[str], parts: list[str]) -> list[str]:
    """Write pairs of a subscript and a superscript, which `mprescripts` moves before the base."""

    def scripts(pairs: list[str]) -> list[str]:
        return [f"{{}}_{{{low}}}^{{{high}}}" for low, high in zip(pairs[::2], pairs[1::2])]

    split = tags.index("mprescripts") if "mprescripts" in tags else len(parts)
    return [*scripts(parts[split + 1 :]), parts[0], *scripts(parts[1:split])]
