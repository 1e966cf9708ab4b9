"""Telling the line numbers beside code from numbers that are code or data."""

from __future__ import annotations

import re

from ..dom import Node
from .peek import class_names, elements, glance, near

# "num" and "number" are not here: highlighters give those to the numbers in the code.
_GUTTER_NAME = r"""(?x) gutter | line[-_]?n(?:os?\b|um|r\b|b\b) | blob-num | crayon-num
    | ["'\s=](?:lnt?|(?:hljs-)?ln-n\w*)(?![\w-]) | select(?:-|:[ ]?)none"""
_NUMBERING = r"[0-9.:|\s]*"
_MAX_SOURCE_LENGTH = 1000


def is_gutter(node: Node) -> bool:
    """Tell whether an element is named as line numbers are, and holds no more than numbers."""
    if not re.search(_GUTTER_NAME, node.source[:_MAX_SOURCE_LENGTH].lower()):
        return False
    return bool(re.fullmatch(_NUMBERING, glance(node)))


def has_gutter(node: Node) -> bool:
    """Tell whether a row, or a table's first, is a cell of line numbers and a cell of code."""
    row = (node.tag == "table" and near(node, "tr")) or node
    cells = elements(row)
    if len(cells) != 2:
        return False
    numbers, code = cells
    if is_gutter(numbers) or any(map(is_gutter, elements(numbers)[:1])):
        return "code" in " ".join(class_names(code)) or bool(near(code, "pre", "code"))
    pre = near(numbers, "pre")
    return bool(pre and near(code, "pre") and _counts_lines(pre))


def _counts_lines(pre: Node) -> bool:
    words = pre.text(limit=20).split(None, 3)[:3]
    if not words or not all(re.fullmatch("[0-9]{1,6}", word) for word in words):
        return False
    first = int(words[0]) if len(words) > 1 else 1
    return [int(word) for word in words] == list(range(first, first + len(words)))
