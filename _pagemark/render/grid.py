"""Placing a table's cells in their rows and columns."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections import Counter
from itertools import groupby
from typing import NamedTuple, Optional

from ..blocks import RowSpan, Spans
from ..dom import Node
from ..plaintext import plain
from ..strings import sub
from .containers import Container
from .peek import number
from .spans import flatten

# These bound the cells that a small page can make by spans, or by one long row.
_MAX_COLSPAN = 50
_MAX_CELLS_PER_REAL_CELL = 20

_ALIGNMENT = r"""(?x)
    (?: (?<![\w-])(?:text-)?align\s*[:=]\s*["']? | (?<![\w-])(?:has-text-align|text|h?align)- )
    (left|center|right)(?![\w-])"""
_MAX_SOURCE_LENGTH = 2000
# Financial reports line up their digits by giving these a column of their own.
_SIGN_BEFORE = r"\(?(?:[A-Z]{0,2}\$|[€£¥₹])\(?|\("
_SIGN_AFTER = r"\)?%\)?|\)|[€£¥₹]"
_AMOUNT = r"\(?(?:[A-Z]{0,2}\$|[€£¥₹])?[-−(]?[.,]?[0-9][0-9., ]*\)?|[-–—]+"
_MAX_SIGN_LENGTH = 4
# The bars among an array's columns have no other name.
_ESCAPE_OR_BAR = r"\\begin\{array\} ?\{[^{}]{0,99}\}|\\.|\|"
_BARS = {"|": r"\vert ", r"\|": r"\Vert "}


class Cell(NamedTuple):
    spans: Spans
    container: Container
    end: int  # the first row that it does not cover, counting the empty rows too


_Placed = dict[int, Cell]  # a row's filled cells, by column


class Grid(NamedTuple):
    """Cells without the empty rows and columns. `origins` are the rows' places among all rows."""

    rows: list[list[Optional[Cell]]]
    origins: list[int]

    def spans(self) -> list[tuple[Spans, ...]]:
        return [tuple([cell.spans if cell else () for cell in row]) for row in self.rows]

    def row_spans(self) -> list[RowSpan]:
        found = []
        for index, row in enumerate(self.rows):
            for column, cell in enumerate(row):
                if cell and cell.end > self.origins[index] + 1:
                    found.append(
                        RowSpan(index, column, bisect_left(self.origins, cell.end) - index)
                    )
        return [span for span in found if span.rows > 1]

    def alignments(self) -> tuple[str, ...]:
        """Return for each column what most of its cells declare, or nothing if that is all left."""
        found = tuple(_column_alignment(column) for column in zip(*self.rows))
        return found if {"center", "right"}.intersection(found) else ()


def make_grid(rows: list[Container]) -> Grid | None:
    """Return the grid, unless it would have far more cells than the page has."""
    real_cells = sum([len(row.parts) for row in rows])
    placed = _place(rows, _MAX_COLSPAN * real_cells)
    origins = [index for index, row in enumerate(placed) if row]
    filled = [row for row in placed if row]
    columns = _columns(filled)
    if not columns or len(filled) * len(columns) > _MAX_CELLS_PER_REAL_CELL * real_cells:
        return None
    if any(_is_sign(cell) for row in filled for cell in row.values()):
        columns = _join_signs(filled, columns)
    return Grid([[row.get(column) for column in columns] for row in filled], origins)


def _columns(rows: list[_Placed]) -> list[int]:
    return sorted({column for row in rows for column in row})


def _place(rows: list[Container], budget: int) -> list[_Placed]:
    """Return each row's cells by column, or nothing if that takes over `budget` places."""
    placed_rows: list[_Placed] = []
    for _, group in groupby(rows, lambda row: row.section):
        section = list(group)
        section_end = len(placed_rows) + len(section)
        free_from: dict[int, int] = {}  # for each column, the next row that nothing covers
        for index, row in enumerate(section, len(placed_rows)):
            placed, column = {}, 0
            for cell in _cells_with_columns(row, rows[0]):
                while free_from.get(column, 0) > index:
                    column += 1
                width, height = _extent(cell.node)
                end = min(index + height, section_end) if height else section_end
                if spans := flatten(cell.blocks):
                    placed[column] = Cell(_without_bars_in_math(spans), cell, end)
                if end > index + 1:
                    free_from.update(dict.fromkeys(range(column, column + width), end))
                column += width
            budget -= column
            if budget < 0:
                return []
            placed_rows.append(placed)
    return placed_rows


def _without_bars_in_math(spans: Spans) -> Spans:
    """A bar would end the cell, and its escape would change the formula."""
    if not any(span.kind == "math" for span in spans):
        return spans
    return tuple(
        span._replace(text=sub(_ESCAPE_OR_BAR, _named_bar, span.text).strip())
        if span.kind == "math"
        else span
        for span in spans
    )


def _named_bar(match: re.Match[str]) -> str:
    return _BARS.get(match[0], match[0])


def _extent(cell: Node) -> tuple[int, int]:
    """Return the columns and the rows that a cell covers. No rows means all that are left."""
    if not cell.source or cell.tag == "tr":
        return 1, 1
    return min(number(cell, "colspan", 1) or 1, _MAX_COLSPAN), number(cell, "rowspan", 1)


def _cells_with_columns(row: Container, first_row: Container) -> list[Container]:
    """A hidden cell keeps its place, unless the first row has no column for it."""
    if len(row.parts) > len(first_row.parts):
        return [cell for cell in row.parts if not cell.node.hidden]
    return row.parts


def _column_alignment(column: tuple[Cell | None, ...]) -> str:
    nodes = [cell.container.node for cell in column if cell]
    # Markdown has one alignment for a column. The header decides it if the others say nothing.
    first, *others = [_alignment(node) for node in nodes]
    if not others:
        return first
    [(usual, _)] = Counter(others).most_common(1)
    return usual or (first if nodes[0].tag == "th" else "")


def _alignment(cell: Node) -> str:
    """Word sets it on the paragraph in the cell."""
    inner = [child for child in cell.children[:2] if isinstance(child, Node) and child.tag == "p"]
    for node in (cell, *inner):
        source = node.source[:_MAX_SOURCE_LENGTH].lower()
        if ("align" in source or "text-" in source) and (found := re.search(_ALIGNMENT, source)):
            return found[1]
    return ""


def _is_sign(cell: Cell) -> bool:
    text = cell.spans[0].text
    if len(cell.spans) > 1 or len(text) > _MAX_SIGN_LENGTH or text.isalnum():
        return False
    return bool(re.fullmatch(f"{_SIGN_BEFORE}|{_SIGN_AFTER}", text))


def _join_signs(rows: list[_Placed], columns: list[int]) -> list[int]:
    """Join each column of currency signs or brackets to its amounts. Return the columns left."""
    kept = columns[:1]
    for right in columns[1:]:
        left = kept[-1]
        pairs = [(row[left], row[right]) for row in rows if left in row and right in row]
        if not pairs or not all(_is_one_amount(*pair) for pair in pairs):
            kept.append(right)
            continue
        for row in rows:
            if second := row.pop(right, None):
                before = row[left].spans if left in row else ()
                row[left] = second._replace(spans=before + second.spans)
    return kept


def _is_one_amount(first: Cell, second: Cell) -> bool:
    left, right = plain(first.spans), plain(second.spans)
    if re.fullmatch(_SIGN_BEFORE, left):
        return bool(re.fullmatch(f"{_AMOUNT}|{_SIGN_BEFORE}", right))
    return bool(re.fullmatch(_SIGN_AFTER, right) and re.fullmatch(_AMOUNT, left))
