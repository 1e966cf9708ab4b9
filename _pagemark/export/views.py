"""Small views of a document's blocks: its sections, its tables and its counts."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..blocks import Block, Blocks, Heading, ItemList, Quote, Table
from ..plaintext import plain, to_text
from ..results import Section

# Each kana and ideograph counts as a word, since no spaces part them.
IDEOGRAPHS = "\u3040-\u30ff\u3400-\u9fff"
WORD = rf"[{IDEOGRAPHS}]|[^\s{IDEOGRAPHS}]+"
# A long text over many rows is given once, or a small page could make gigabytes of JSON.
_SHORT_CELL = 300  # characters
_FEW_ROWS = 30


def sections(blocks: Blocks) -> tuple[Section, ...]:
    return tuple(
        Section(heading and plain(heading.spans), to_text(body))
        for heading, body in split_at_headings(blocks)
    )


def tables(blocks: Blocks) -> tuple[tuple[tuple[str, ...], ...], ...]:
    """Return each table as rows of its cells' text, the header first if it has one."""
    return tuple(_table_text(block) for block in walk(blocks) if isinstance(block, Table))


def _table_text(table: Table) -> tuple[tuple[str, ...], ...]:
    """A cell that spans rows is repeated in each, so that every row can be read by itself."""
    grid = [list(map(plain, row)) for row in (table.header, *table.rows) if row]
    for row, column, rows in table.row_spans:
        text = grid[row][column] if row < len(grid) else ""
        if len(text) <= _SHORT_CELL or rows <= _FEW_ROWS:
            for covered in grid[row + 1 : row + rows]:
                covered[column] = text
    return tuple(map(tuple, grid))


def count_words(text: str) -> int:
    return sum(1 for _ in re.finditer(WORD, text))


def count_headings(blocks: Blocks) -> int:
    return sum(isinstance(block, Heading) for block in walk(blocks))


def walk(blocks: Blocks) -> Iterator[Block]:
    """Yield each block, and after it those inside it."""
    for block in blocks:
        yield block
        if isinstance(block, (ItemList, Quote)):
            yield from walk(block.blocks)


def split_at_headings(blocks: Blocks) -> Iterator[tuple[Heading | None, Blocks]]:
    """Yield each heading with the blocks up to the next. What precedes the first has none."""
    heading = None
    body: list[Block] = []
    for block in blocks:
        if isinstance(block, Heading):
            if heading or body:
                yield heading, body
            heading, body = block, []
        else:
            body.append(block)
    if heading or body:
        yield heading, body
