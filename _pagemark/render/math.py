"""Formulas: finding the one TeX among the several forms in which a page holds each."""

from __future__ import annotations

import re
from typing import NamedTuple

from ..blocks import Math
from ..dom import Node, names
from ..strings import clean, sub
from .mathml import as_tex
from .peek import elements, near, own_text
from .state import Children, State

TAGS = names("math math-renderer mjx-container")
_RENDERED = r"\b(?:katex|MathJax|mjx-container|mwe-math-element)"
_UNRENDERED = r"\b(?:math|arithmatex)\b"
_DELIMITED_TEX = r"""(?sx)
    \\\((?P<inline>.*)\\\) | \\\[(?P<display>.*)\\\]
    | \$\$(?P<display_dollars>.*)\$\$ | \$(?P<inline_dollars>.*)\$
    | (?P<display_environment>\\begin\{.*)"""
_WIKIPEDIA_WRAPPER = r"(?s)^\{\\(?:display|text)style (.*)\}$"
_ESCAPE_OR_COMMENT = r"(\\.)|%.*"


class Formula(NamedTuple):
    tex: str
    is_display: bool


def is_tex_script(node: Node) -> bool:
    return node.tag == "script" and "math/tex" in node.source


def is_rendered_twin(state: State, node: Node) -> bool:
    """MathJax 2 leaves each formula's script beside what it draws."""
    return "MathJax" in node.source and state.has_tex_scripts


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


def read_formula(node: Node) -> Formula | None:
    labels = f"{node.tag} {node.get('class')} {node.get('type')}"
    is_display = bool(re.search("(?i)display|block", labels)) or node.get("display") == "true"
    tex = node.get("data-latex")
    if tex or node.tag == "script":
        return Formula(tex or own_text(node), is_display or node.tag == "div")
    if math := _mathml_in(node, labels):
        return Formula(_tex_of(math), is_display or math.get("display") == "block")
    if re.search(_UNRENDERED, labels) and not elements(node):
        return _delimited(own_text(node).strip())
    return None


def _mathml_in(node: Node, labels: str) -> Node | None:
    if node.tag == "math":
        return node
    return near(node, "math") if re.search(_RENDERED, labels) else None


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
