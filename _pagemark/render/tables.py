"""Tables: collecting their cells, telling data from layout, and making the grid."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from ..blocks import NOTHING, Block, Paragraph, RowSpan, Span, Spans, Table, plain, to_text
from ..dom import Node
from ..strings import sub
from .notation import code_block, has_gutter
from .state import (
    Children,
    Container,
    State,
    as_pieces,
    elements,
    flatten,
    glance,
    is_bold,
    join,
    label,
    number,
    set_bold,
)

_SECTIONS = {"thead": -1, "tbody": 0, "tfoot": 1}  # in the order in which they are shown
_MAX_CELL_LENGTH = 600  # in a table without a header; longer cells lay out a page
_MAX_SHORT_LENGTH = 80
# These bound the cells that a small page can make by spans, or by one long row.
_MAX_COLSPAN = 50
_MAX_CELLS_PER_REAL_CELL = 20
_ALIGNMENT = (
    r"""(?i)(?:(?<![a-z])align\s*[:=-]\s*["']?|(?<![\w-])text-)(left|center|right)(?![\w-])"""
)
_TICK_OR_CROSS = r"\b(?:(check(?:mark)?|tick)|close|cross|times|xmark)\b"
# Financial reports line up their digits by giving a sign or a bracket a column of its own.
_AMOUNT = r"\(?(?:[A-Z]{0,2}[$€£¥])?[-−(]?[0-9][0-9., ]*\)?|[-–—]+"
_ONE_AMOUNT = rf"(?:[A-Z]{{0,2}}[$€£¥]\(?|\()\t(?:{_AMOUNT})|(?:{_AMOUNT})\t(?:[)%]{{1,2}}|€)"
# A bar would end a cell, and its escape would change a formula. An array's have no other name.
_ESCAPE_OR_BAR = r"\\begin\{array\}\{[^{}]{0,99}\}|\\.|\|"
_BARS = {"|": r"\vert ", r"\|": r"\Vert "}


class _Cell(NamedTuple):
    spans: Spans
    source: Container
    end: int  # the first row that it does not cover


_Row = dict[int, _Cell]  # the filled cells, by column


def table(state: State, node: Node) -> Children:
    if has_gutter(node):
        yield from code_block(state, node)
        return
    outer = state.container
    outer.holds_table = True
    inner = outer.inner(node, "table", 1)
    watched_before = len(state.trail.written_for)
    yield from state.gather(inner)
    # DocBook and AsciiDoc lay out a callout's icon, label and text in a table.
    is_callout = outer.kind == "callout" and not state.blocks and len(inner.parts) <= 2
    state.blocks += inner.blocks  # its caption
    rows = sorted(inner.parts, key=lambda row: _SECTIONS.get(row.section.tag, 0))
    filled = [cells for row in rows if (cells := [cell for cell in row.parts if cell.blocks])]
    if not filled:
        return
    has_header = rows[0].section.tag == "thead" or all(cell.node.tag == "th" for cell in filled[0])
    if not (is_callout or _is_layout(node, filled, has_header)):
        state.blocks += _data_blocks(state, rows, has_header)
        return
    may_join = not is_callout and len(state.trail.written_for) == watched_before
    for cells in filled:
        blocks = [block for cell in cells for block in cell.blocks]
        is_one_line = may_join and 1 < len(cells) == len(blocks) and all(map(_is_short, blocks))
        state.blocks += [Paragraph(flatten(blocks))] if is_one_line else blocks


def row(state: State, node: Node) -> Children:
    if state.container.kind != "table":
        yield from node.children
        return
    inner = state.container.inner(node, "row")
    yield from state.gather(inner)
    _make_cells_of_strays(inner)
    sections = (each for each in state.path[:-5:-1] if each.tag in _SECTIONS)
    inner.section = next(sections, state.container.node)
    state.container.parts.append(inner)


def cell(state: State, node: Node) -> Children:
    if state.container.kind != "row":
        yield from node.children
        return
    inner = state.container.inner(node, "cell")
    yield from state.gather(inner)
    if not inner.blocks and (spans := join([(_sign(each), NOTHING) for each in elements(node)])):
        inner.blocks.append(Paragraph(spans))
    _make_cells_of_strays(state.container)
    state.container.parts.append(inner)


def _sign(icon: Node) -> str:
    name = f"{icon.get('class')} {icon.get('src').rpartition('/')[2]} {glance(icon)}"
    found = None if icon.hidden else re.search(_TICK_OR_CROSS, name)
    return label(icon) or (("✓" if found[1] else "✗") if found else "")


def _make_cells_of_strays(row: Container) -> None:
    for block in row.blocks:
        row.parts.append(row.inner(row.node, "cell"))
        row.parts[-1].blocks.append(block)
    row.blocks.clear()


def _is_short(block: Block) -> bool:
    return isinstance(block, Paragraph) and len(plain(block.spans)) <= _MAX_SHORT_LENGTH


def _is_layout(table: Node, rows: list[list[Container]], has_header: bool) -> bool:
    cells = [cell for row in rows for cell in row]
    if table.get("role") in ("presentation", "none") or len(cells) == 1:
        return True
    if has_header:  # some frameworks for email make every cell a `th`
        return any(cell.holds_table for cell in rows[0])
    if len(cells) == len(rows) or any(map(_is_part_of_a_page, cells)):
        return True
    # An email's tables draw no lines, and few of their rows have two cells with text.
    if (table.get("border") or table.get("cellspacing")) != "0":
        return False
    worded = [row for row in rows if sum(bool(to_text(cell.blocks)) for cell in row) > 1]
    return len(rows) == 1 or 2 * len(worded) < len(rows)


def _is_part_of_a_page(cell: Container) -> bool:
    if cell.holds_table or any(block.kind in ("heading", "quote") for block in cell.blocks):
        return True
    return len(cell.blocks) > 1 and len(to_text(cell.blocks)) > _MAX_CELL_LENGTH


def _data_blocks(state: State, rows: list[Container], has_header: bool) -> list[Block]:
    if not state.options.include_tables:
        return [Paragraph(spans) for row in rows if (spans := flatten(row.all_blocks(), "\n"))]
    real_cells = sum([len(row.parts) for row in rows])
    placed = _place(rows, _MAX_COLSPAN * real_cells)
    filled = [row for row in placed if row]
    columns = sorted({column for row in filled for column in row})
    if not 0 < len(filled) * len(columns) <= _MAX_CELLS_PER_REAL_CELL * real_cells:
        return _lines([[flatten(cell.blocks) for cell in row.parts] for row in rows])
    columns = _join_signs(filled, columns)
    grid = [tuple([row[n].spans if n in row else () for n in columns]) for row in filled]
    bold = [all(map(is_bold, row)) for row in grid[:3]]
    if not has_header and bold[0] and not all(bold) and len(filled[0]) > 1:
        has_header = True
        grid[0] = tuple(set_bold(spans, False) for spans in grid[0])
    blocks = (block for row in rows for block in row.all_blocks())
    if any(block.kind == "code" and "\n" in block.text for block in blocks):
        return _records(state, filled, has_header)
    if not state.limits.allow("max_table_cells", len(grid) * len(columns)):
        return _lines(grid)
    align = tuple(_alignment([row[n].source.node for row in filled if n in row]) for n in columns)
    if "center" not in align and "right" not in align:
        align = ()
    header = grid.pop(0) if has_header else ()
    return [Table(header, tuple(grid), "table", align, _row_spans(state, placed, columns))]


def _place(rows: list[Container], budget: int) -> list[_Row]:
    """Return each row's cells by column, or nothing if that takes over `budget` places."""
    placed: list[_Row] = []
    for _, group in groupby(rows, lambda row: row.section):
        section = list(group)
        section_end = len(placed) + len(section)
        free_from: dict[int, int] = {}  # for each column, the next row that nothing covers
        for index, row in enumerate(section, len(placed)):
            cells = row.parts
            if len(cells) > len(rows[0].parts):  # then a hidden cell has no column
                cells = [cell for cell in cells if not cell.node.hidden]
            placed.append({})
            column = 0
            for cell in cells:
                while free_from.get(column, 0) > index:
                    column += 1
                width = min(number(cell.node, "colspan", 1) or 1, _MAX_COLSPAN)
                end = min(index + (number(cell.node, "rowspan", 1) or len(rows)), section_end)
                if spans := flatten(cell.blocks):
                    placed[-1][column] = _Cell(tuple(map(_without_bars, spans)), cell, end)
                if end > index + 1:
                    free_from.update(dict.fromkeys(range(column, column + width), end))
                column += width
            budget -= column
            if budget < 0:
                return []
    return placed


def _without_bars(span: Span) -> Span:
    if span.kind != "math":
        return span
    tex = sub(_ESCAPE_OR_BAR, lambda match: _BARS.get(match[0], match[0]), span.text)
    return span._replace(text=tex.strip())


def _join_signs(rows: list[_Row], columns: list[int]) -> list[int]:
    kept = columns[:1]
    for right in columns[1:]:
        left = kept[-1]
        both = [row for row in rows if left in row and right in row]
        pairs = (f"{plain(row[left].spans)}\t{plain(row[right].spans)}" for row in both)
        if not both or not all(re.fullmatch(_ONE_AMOUNT, pair) for pair in pairs):
            kept.append(right)
            continue
        for row in rows:
            if second := row.pop(right, None):
                before = row[left].spans if left in row else ()
                row[left] = second._replace(spans=before + second.spans)
    return kept


def _alignment(cells: list[Node]) -> str:
    found = []
    for cell in cells[:_MAX_CELLS_PER_REAL_CELL]:
        inner = [child.source for child in elements(cell)[:1] if child.tag == "p"]
        match = re.search(_ALIGNMENT, " ".join([cell.source, *inner]))
        found.append(match[1].lower() if match else "")
    [(usual, _)] = Counter(found[1:] or found).most_common(1)
    return usual or (found[0] if cells[0].tag == "th" else "")


def _row_spans(state: State, placed: list[_Row], columns: list[int]) -> tuple[RowSpan, ...]:
    origins = [index for index, row in enumerate(placed) if row]  # of the rows that are written
    spans = []
    for index, origin in enumerate(origins):
        for column, cell in placed[origin].items():
            count = bisect_left(origins, cell.end) - index
            if count > 1 and state.limits.allow("spanned_text", count * len(plain(cell.spans))):
                spans.append(RowSpan(index, bisect_left(columns, column), count))
    return tuple(spans)


def _lines(rows: Sequence[Sequence[Spans]]) -> list[Block]:
    lines = ([span for spans in row for span in (Span(" | "), *spans)] for row in rows if any(row))
    return [Paragraph(join(as_pieces(spans[1:]))) for spans in lines]


def _records(state: State, rows: list[_Row], has_header: bool) -> list[Block]:
    """Write each cell under its column's name, since Markdown's cells cannot hold lines."""
    names: _Row = {}
    header = [span for cell in rows[0].values() for span in cell.spans]
    is_light = sum(len(span.text + span.link + span.src) for span in header) < _MAX_CELL_LENGTH
    if has_header and is_light and set(rows[0]) <= {column for row in rows[1:] for column in row}:
        names, *rows = rows
    blocks: list[Block] = []
    for row in rows:
        for column, cell in sorted(row.items()):
            if column in names:
                blocks.append(state.title(names[column].spans))
            blocks += cell.source.blocks
    return blocks
