"""Telling the tables that lay out a page or an email from those that hold data."""

from __future__ import annotations

from ..blocks import Block, Paragraph
from ..dom import Node
from ..plaintext import plain, to_text
from .containers import Container
from .spans import flatten

_LAYOUT_BLOCKS = ("heading", "table", "quote")
_MAX_CELL_LENGTH = 600  # in a table without a header; longer cells lay out a page
_MAX_JOINED_LENGTH = 80


def is_layout(table: Node, rows: list[Container], has_header: bool) -> bool:
    """`rows` are those that hold anything."""
    if table.get("role") in ("presentation", "none"):
        return True
    filled = [[cell for cell in row.parts if cell.blocks] for row in rows]
    cells = [cell for row in filled for cell in row]
    if has_header:
        # Some frameworks for email make every cell a `th`.
        is_frame = len(rows) == 1 and any(map(_is_part_of_a_page, cells))
        return len(cells) == 1 or is_frame or any(cell.holds_table for cell in filled[0])
    if len(cells) == len(rows) or any(map(_is_part_of_a_page, cells)):
        return True
    # An email's tables draw no lines, and few of their rows have two cells with text.
    worded = [sum(map(_has_text, row)) for row in filled]
    is_grid = len(rows) > 1 and 2 * sum(count > 1 for count in worded) >= len(rows)
    return _is_unruled(table) and not is_grid


def layout_blocks(rows: list[Container], may_join: bool) -> list[Block]:
    """Return the blocks of all cells. Short ones side by side stay on one line, if they may."""
    blocks: list[Block] = []
    for row in rows:
        cells = [cell.blocks for cell in row.parts if cell.blocks]
        if may_join and len(cells) > 1 and all(map(_is_short_line, cells)):
            blocks.append(Paragraph(flatten(row.all_blocks())))
        else:
            blocks += row.all_blocks()
    return blocks


def _is_part_of_a_page(cell: Container) -> bool:
    blocks = cell.blocks
    if cell.holds_table or any(block.kind in _LAYOUT_BLOCKS for block in blocks):
        return True
    return len(blocks) > 1 and len(to_text(blocks)) > _MAX_CELL_LENGTH


def _has_text(cell: Container) -> bool:
    first = cell.blocks[0]
    return len(cell.blocks) > 1 or not isinstance(first, Paragraph) or bool(plain(first.spans))


def _is_unruled(table: Node) -> bool:
    has_old_attributes = "0" in (table.get("border"), table.get("cellspacing"))
    return has_old_attributes and table.get("border") in ("", "0")


def _is_short_line(blocks: list[Block]) -> bool:
    if len(blocks) > 1 or not isinstance(blocks[0], Paragraph):
        return False
    text = plain(blocks[0].spans)
    return len(text) <= _MAX_JOINED_LENGTH and "\n" not in text
