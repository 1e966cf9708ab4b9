"""Placing a table's cells in their rows and columns."""

from __future__ import annotations

from ..blocks import Spans
from .peek import number
from .spans import flatten
from .state import Container

# These bound the cells that a small page can make by spans, or by one long row.
_MAX_COLSPAN = 50
_MAX_CELLS_PER_REAL_CELL = 20


def make_grid(rows: list[Container]) -> tuple[tuple[Spans, ...], ...]:
    """Return the cells without empty rows and columns, or nothing if they would be too many."""
    real_cells = sum([len(row.parts) for row in rows])
    placed_rows = _place(rows, _MAX_COLSPAN * real_cells)
    columns = sorted({column for placed in placed_rows for column in placed})
    if len(placed_rows) * len(columns) > _MAX_CELLS_PER_REAL_CELL * real_cells:
        return ()
    return tuple([tuple([placed.get(column, ()) for column in columns]) for placed in placed_rows])


def _place(rows: list[Container], budget: int) -> list[dict[int, Spans]]:
    """Return the content of each row by column, or nothing if that takes over `budget` places."""
    free_from: dict[tuple[str, int], int] = {}  # for a section's column, the next free row
    placed_rows = []
    for index, row in enumerate(rows):
        placed, column = {}, 0
        for cell in _cells_with_columns(row, rows[0]):
            while free_from.get((row.section, column), 0) > index:
                column += 1
            if spans := flatten(cell.blocks):
                placed[column] = spans
            width = min(number(cell.node, "colspan", 1) or 1, _MAX_COLSPAN)
            height = number(cell.node, "rowspan", 1) or len(rows)
            if height > 1:
                for covered in range(column, column + width):
                    free_from[row.section, covered] = index + height
            column += width
        budget -= column
        if budget < 0:
            return []
        if placed:
            placed_rows.append(placed)
    return placed_rows


def _cells_with_columns(row: Container, first_row: Container) -> list[Container]:
    """A hidden cell keeps its place, unless the first row has no column for it."""
    if len(row.parts) > len(first_row.parts):
        return [cell for cell in row.parts if not cell.node.hidden]
    return row.parts
