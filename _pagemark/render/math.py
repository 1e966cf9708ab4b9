"""Formulas: finding the one TeX among the several forms in which a page holds each."""

from __future__ import annotations

import re
from typing import NamedTuple

from ..blocks import Math
from ..dom import Node, names
from ..strings import LONG, clean, sub
from .mathjax import drawn_mathml
from .mathml import as_tex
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
    if is_mathjax and node.tag in ("div", "span") and state.survey.has_tex_scripts:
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
    if not math and node.tag == "mjx-container":
        math = drawn_mathml(node)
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
