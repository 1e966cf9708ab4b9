"""The lists of Word and Outlook: a paragraph for each item, with its marker typed out."""

from __future__ import annotations

import re
from itertools import islice

from ..blocks import Item, ItemList, Paragraph
from ..dom import Node, inline_style
from ..strings import visible
from .containers import LIST_INDENT
from .list_runs import Fragment
from .lists import indent_item, labelled
from .peek import class_names, glance
from .spans import without_prefix
from .state import Children, State

_LEVEL = r"l[0-9]+ +level([1-9])"
_LENGTH = r"([0-9]{0,4}\.?[0-9]{1,4})(pt|in|cm)"
_LEVELS_PER_UNIT = {"pt": 1 / 36, "in": 2, "cm": 1 / 1.27}  # Word indents by half an inch
# Without its `mso-` styles, a marker is known by the no-break spaces that follow it.
_TYPED_MARKER = r"\s*(\S{1,12})[ \n]*\xa0"
_NUMBER = r"\(?([0-9]{1,9})[.)]?"
_TASKS = {"☐": False, "☑": True, "☒": True}
_MAX_MARKER_LENGTH = 16
_MAX_LOOK = 12  # elements before the marker


def list_paragraph(state: State, node: Node) -> Children | None:
    if node.tag not in ("p", "div") or "list" not in node.source.lower():
        return None
    style = inline_style(node)
    level = re.match(_LEVEL, style.get("mso-list", ""))
    if not level and not any("msolist" in name for name in class_names(node)):
        return None
    marker = _marker(node)
    if not marker:
        return None
    return _item(state, node, marker, int(level[1]) - 1 if level else _level_by_margin(style))


def _marker(paragraph: Node) -> str:
    for node in islice(paragraph.walk(), _MAX_LOOK):
        if inline_style(node).get("mso-list") == "ignore":
            marker = "".join(visible(glance(node)).split()) or "•"  # or it is a picture
            return marker if len(marker) <= _MAX_MARKER_LENGTH else ""
    typed = re.match(_TYPED_MARKER, visible(glance(paragraph)))
    if typed and (len(typed[1]) == 1 or typed[1][-1] in ".)" or typed[1][0].isdigit()):
        return typed[1]
    return ""


def _level_by_margin(style: dict[str, str]) -> int:
    margin = re.fullmatch(_LENGTH, style.get("margin-left", ""))
    if not margin:
        return 0
    return max(round(float(margin[1]) * _LEVELS_PER_UNIT[margin[2]]) - 1, 0)


def _item(state: State, node: Node, marker: str, level: int) -> Children:
    inner = state.container.inner(node, "item", LIST_INDENT)
    indent_item(inner, level)
    yield from state.gather(inner)
    blocks = inner.blocks
    if blocks and isinstance(blocks[0], Paragraph):
        spans = without_prefix(blocks[0].spans, marker)
        blocks[:1] = [Paragraph(spans)] if spans else []
    if not blocks:
        return
    item = Item(tuple(blocks), _TASKS.get(marker))
    numbered = re.fullmatch(_NUMBER, marker)
    # A bullet is any one character, since a symbol font draws letters as shapes.
    if len(marker) > 1 and not numbered:
        item = labelled(item, marker)
    block = ItemList((item,), int(numbered[1]) if numbered else None)
    state.container.add_list(state.blocks, Fragment(block, inner.level or 0, is_partial=True))
