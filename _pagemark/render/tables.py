"""Tables: collecting rows and cells, and telling data from layout."""

from __future__ import annotations

from ..blocks import NOTHING, Block, Paragraph, Table
from ..dom import Node, names
from ..plaintext import to_text
from .code import code_block
from .grid import make_grid
from .gutters import has_gutter
from .peek import elements, label
from .spans import flatten, join
from .state import Children, Container, State

CELLS = names("td th")
_INDENT = 1
_SECTION_ORDER = {"thead": -1, "tfoot": 1}
_LAYOUT_BLOCKS = ("heading", "table", "code", "quote")
_MAX_CELL_LENGTH = 600  # in a table without a header; longer cells lay out a page


def table(state: State, node: Node) -> Children:
    if has_gutter(node):
        yield from code_block(state, node)
        return
    inner = yield from state.gather(node, _INDENT)
    state.blocks += inner.blocks  # its caption
    rows = sorted(inner.parts, key=lambda row: _SECTION_ORDER.get(row.section, 0))
    state.blocks += _table_blocks(state, node, rows)


def row(state: State, node: Node) -> Children:
    if state.container.node.tag != "table":
        yield from node.children
        return
    inner = yield from state.gather(node, 0)
    _make_cells_of_strays(inner)
    inner.section = state.path[-2].tag
    state.container.parts.append(inner)


def cell(state: State, node: Node) -> Children:
    if state.container.node.tag != "tr":
        yield from node.children
        return
    inner = yield from state.gather(node, 0)
    if not inner.blocks:  # an icon may say "Yes"
        labels = [(label(child), NOTHING) for child in elements(node)]
        if spans := join(labels):
            inner.blocks.append(Paragraph(spans))
    _make_cells_of_strays(state.container)
    state.container.parts.append(inner)


def hidden_cell(state: State, node: Node) -> None:
    """Keep the place of a cell that is not shown, since its column may be."""
    if state.container.node.tag == "tr":
        state.container.parts.append(Container(node, state.container.depth))


def _make_cells_of_strays(row: Container) -> None:
    """Give a cell to each block that stands in a row itself, as a visitor's text does."""
    for block in row.blocks:
        stray = Container(row.node, row.depth)
        stray.blocks.append(block)
        row.parts.append(stray)
    row.blocks.clear()


def _table_blocks(state: State, node: Node, rows: list[Container]) -> list[Block]:
    filled = [cells for row in rows if (cells := [cell for cell in row.parts if cell.blocks])]
    if not filled:
        return []
    has_header = rows[0].section == "thead" or all(cell.node.tag == "th" for cell in filled[0])
    if node.get("role") in ("presentation", "none") or _is_layout(filled, has_header):
        return [block for row in rows for block in row.all_blocks()]
    grid = make_grid(rows) if state.options.include_tables else ()
    if grid and state.limits.allow("max_table_cells", len(grid) * len(grid[0])):
        return [Table(grid[0], grid[1:]) if has_header else Table((), grid)]
    return [Paragraph(spans) for row in rows if (spans := flatten(row.all_blocks(), "\n"))]


def _is_layout(filled: list[list[Container]], has_header: bool) -> bool:
    cells = [cell for row in filled for cell in row]
    if has_header:
        return len(cells) == 1
    has_one_column = len(cells) == len(filled)
    return has_one_column or any(_is_part_of_a_page(cell.blocks) for cell in cells)


def _is_part_of_a_page(blocks: list[Block]) -> bool:
    if any(block.kind in _LAYOUT_BLOCKS for block in blocks):
        return True
    return len(blocks) > 1 and len(to_text(blocks)) > _MAX_CELL_LENGTH
