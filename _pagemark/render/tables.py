"""Tables: collecting their rows and cells, and choosing the form in which they are written."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice

from ..blocks import NOTHING, Block, Code, ItemList, Paragraph, Quote, Span, Spans, Table
from ..dom import Node, names
from ..plaintext import plain
from .code import code_block
from .containers import QUOTE_INDENT, Container
from .grid import Grid, make_grid
from .gutters import has_gutter
from .peek import label
from .spans import flatten, has_mark_throughout, join, with_mark, without_mark
from .state import Children, State
from .table_layout import is_layout, layout_blocks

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


def _is_label(spans: Spans) -> bool:
    """Tell whether a header's cell is short, and loses nothing as plain text."""
    is_plain = all(span.kind in ("text", "code") and not span.link for span in spans)
    return is_plain and len(plain(spans)) <= _MAX_LABEL_LENGTH


def _records(state: State, grid: Grid, header: tuple[Spans, ...]) -> list[Block]:
    """Write each cell under its column's name, since Markdown's cells cannot hold lines."""
    labels = [plain(spans).rstrip(":") for spans in header] if all(map(_is_label, header)) else []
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
