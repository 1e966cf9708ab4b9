"""Tables: collecting their cells, telling data from layout, and making the grid."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from itertools import groupby, islice
from typing import NamedTuple, Optional

from ..blocks import NOTHING, Block, Code, ItemList, Paragraph, Quote, RowSpan, Span, Spans, Table
from ..dom import Node, names
from ..plaintext import plain, to_text
from ..strings import sub
from .code import code_block
from .controls import has_gutter
from .line import flatten, has_mark_throughout, join, with_mark, without_mark
from .peek import label, number
from .state import QUOTE_INDENT, Children, Container, State

CELLS = names("td th")
_SECTIONS = {"thead": -1, "tbody": 0, "tfoot": 1}  # in the order in which they are shown
_SECTION_LEVELS = 4
_MAX_ICON_ELEMENTS = 8
_MAX_LABEL_LENGTH = 80  # of a header that is repeated for each row
_SEPARATOR = "|"


def table(state: State, node: Node) -> Children:
    if has_gutter(node):
        yield from code_block(state, node)
        return
    outer = state.container
    outer.holds_table = True
    inner = outer.inner(node, "table", QUOTE_INDENT)
    watched_before = len(state.trail.written_for)
    yield from state.gather(inner)
    is_first = not state.blocks
    state.blocks += inner.blocks  # its caption
    rows = sorted(inner.parts, key=lambda row: _SECTIONS[row.section.tag] if row.section else 0)
    filled = [row for row in rows if any(cell.blocks for cell in row.parts)]
    if not filled:
        return
    has_header = _is_header(filled[0])
    # DocBook and AsciiDoc lay out a callout's icon, label and text in a table.
    is_callout = outer.kind == "callout" and is_first and _has_one_text(filled)
    if is_callout or is_layout(node, filled, has_header):
        may_join = not is_callout and len(state.trail.written_for) == watched_before
        state.blocks += layout_blocks(filled, may_join)
    else:
        state.blocks += _data_blocks(state, rows, has_header)


def row(state: State, node: Node) -> Children:
    if state.container.kind != "table":
        yield from node.children
        return
    inner = state.container.inner(node, "row")
    yield from state.gather(inner)
    _make_cells_of_strays(inner)
    for ancestor in state.path[-_SECTION_LEVELS:]:
        if ancestor.tag in _SECTIONS:
            inner.section = ancestor
    state.container.parts.append(inner)


def cell(state: State, node: Node) -> Children:
    if state.container.kind != "row":
        yield from node.children
        return
    inner = state.container.inner(node, "cell")
    yield from state.gather(inner)
    if not inner.blocks and node.children:
        inner.blocks += _icon_labels(node)
    _make_cells_of_strays(state.container)
    state.container.parts.append(inner)


def hidden_cell(state: State, node: Node) -> None:
    """Keep the place of a cell that is not shown, since its column may be."""
    if state.container.kind == "row":
        state.container.parts.append(state.container.inner(node, "cell"))


def _icon_labels(cell: Node) -> list[Block]:
    """An icon may say "Yes"."""
    labels = []
    pending = cell.children[::-1]
    for _ in range(_MAX_ICON_ELEMENTS):
        node = pending.pop() if pending else ""
        if isinstance(node, Node) and not node.hidden:
            if text := label(node):
                labels.append((f" {text}", NOTHING))
            else:
                pending += node.children[::-1]
    spans = join(labels)
    return [Paragraph(spans)] if spans else []


def _make_cells_of_strays(row: Container) -> None:
    """Give a cell to each block that stands in a row itself, as a visitor's text does."""
    for block in row.blocks:
        stray = row.inner(row.node, "cell")
        stray.blocks.append(block)
        row.parts.append(stray)
    row.blocks.clear()


def _is_header(row: Container) -> bool:
    if row.section and row.section.tag == "thead":
        return True
    return all(cell.node.tag == "th" for cell in row.parts if cell.blocks)


def _has_one_text(rows: list[Container]) -> bool:
    cells = [cell for row in rows for cell in row.parts if cell.blocks]
    return len(rows) <= 2 and len(cells) <= 3


def _data_blocks(state: State, rows: list[Container], has_header: bool) -> list[Block]:
    if not state.options.include_tables:
        return [Paragraph(spans) for row in rows if (spans := flatten(row.all_blocks(), "\n"))]
    grid = make_grid(rows)
    if not grid:
        return _lines([[flatten(cell.blocks) for cell in row.parts] for row in rows])
    cells = grid.spans()
    if not has_header and _starts_in_bold(cells):
        has_header = True
        cells[0] = tuple(without_mark(spans, "strong") for spans in cells[0])
    if any(_has_lines_of_code(block) for row in rows for block in row.all_blocks()):
        return _records(state, grid, cells[0] if has_header and cells[1:] else ())
    if not state.limits.allow("max_table_cells", len(cells) * len(cells[0])):
        return _lines(cells)
    row_spans = [
        span
        for span in grid.row_spans()
        if state.limits.allow("spanned_text", span.rows * len(plain(cells[span.row][span.column])))
    ]
    header = cells.pop(0) if has_header else ()
    return [Table(header, tuple(cells), align=grid.alignments(), row_spans=tuple(row_spans))]


def _starts_in_bold(rows: list[tuple[Spans, ...]]) -> bool:
    """Tell whether the first row is a header by its bold type alone."""
    is_bold = [
        all(has_mark_throughout(spans, "strong") for spans in row if spans) for row in rows[:3]
    ]
    return len(rows) > 1 and is_bold[0] and not all(is_bold) and sum(map(bool, rows[0])) > 1


def _has_lines_of_code(block: Block) -> bool:
    if isinstance(block, (ItemList, Quote)):
        return any(map(_has_lines_of_code, block.blocks))
    return isinstance(block, Code) and "\n" in block.text


def _lines(rows: Sequence[Sequence[Spans]]) -> list[Block]:
    """Write each row as a paragraph, in which an empty cell still has its place."""
    paragraphs: list[Block] = []
    for row in filter(any, rows):
        pieces = [(span.text, span._replace(text="")) for span in row[0]]
        for spans in row[1:]:
            pieces.append((f" {_SEPARATOR} ", NOTHING))
            pieces += [(span.text, span._replace(text="")) for span in spans]
        paragraphs.append(Paragraph(join(pieces)))
    return paragraphs


def _is_name(spans: Spans) -> bool:
    """Tell whether a header's cell is short, and loses nothing as plain text."""
    is_plain = all(span.kind in ("text", "code") and not span.link for span in spans)
    return is_plain and len(plain(spans)) <= _MAX_LABEL_LENGTH


def _records(state: State, grid: Grid, header: tuple[Spans, ...]) -> list[Block]:
    """Write each cell under its column's name, since Markdown's cells cannot hold lines."""
    labels = [plain(spans).rstrip(":") for spans in header] if all(map(_is_name, header)) else []
    blocks: list[Block] = []
    for row in islice(grid.rows, bool(labels), None):
        for column, cell in enumerate(row):
            if not cell:
                continue
            own = cell.container.blocks
            name: Spans = (Span(labels[column] + ":"),) if labels and labels[column] else ()
            if state.options.include_formatting:
                name = with_mark(name, "strong")
            if len(own) == 1 and isinstance(own[0], Paragraph):
                blocks.append(Paragraph((*name, Span(" "), *cell.spans) if name else cell.spans))
            else:
                blocks += [Paragraph(name), *own] if name else own
    return blocks


# Layout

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


# The grid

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
