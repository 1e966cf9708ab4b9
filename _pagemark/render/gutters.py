"""Telling the line numbers beside code from the code."""

from __future__ import annotations

import re

from ..dom import Node
from .peek import elements, glance, near

_GUTTER = r"gutter|line-?n(?:os?\b|um)|\W(?:lnt?|nums?|ln-n\w*)(?![\w-])|select(?:-|: ?)none"
_NUMBERING = "0123456789.: \t\n\xa0"


def is_gutter(node: Node) -> bool:
    is_named = re.search(_GUTTER, node.source.lower())
    return bool(is_named) and not glance(node).strip(_NUMBERING)


def has_gutter(node: Node) -> bool:
    """Tell whether a row, or a table's first, is a cell of numbers and a cell of code."""
    row = (node.tag == "table" and near(node, "tr")) or node
    cells = elements(row)
    if len(cells) != 2:
        return False
    numbers, code = cells
    if pre := near(numbers, "pre"):
        return "".join(glance(pre).split()).isdigit() and bool(near(code, "pre"))
    return is_gutter(numbers) and bool("code" in code.source or near(code, "pre", "code"))
