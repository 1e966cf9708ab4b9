"""Cutting the blocks to `max_output_bytes`.

A list is cut between items, a table between rows and code between lines. One of those parts, or a
paragraph, is itself cut only if leaving it out would lose more than is kept.
"""

from __future__ import annotations

from collections.abc import Iterator

from ..blocks import (
    Block,
    Blocks,
    Code,
    Footnote,
    Heading,
    Item,
    ItemList,
    Math,
    Paragraph,
    Quote,
    Spans,
    Table,
    Writer,
)
from ..options import Options

_PRECISION = 100  # the search ends within one part in this many of the best cut
_MAX_WORD_LENGTH = 80  # a longer word or line of code may be cut


def truncate(blocks: list[Block], options: Options, write: Writer) -> Cut:
    """Return about the longest start of the blocks that fits. All of them together do not."""
    # Only the writer knows the size of markup, so search for the amount of text that fits.
    best = Cut(blocks, 0)
    fits, too_much = 0, min(options.max_output_bytes + 1, sum(map(_length, blocks)))
    while too_much - fits > 1 + fits // _PRECISION:
        middle = (fits + too_much) // 2
        cut = Cut(blocks, middle)
        if len(write(cut.blocks, options.link_style).markup.encode()) <= options.max_output_bytes:
            best, fits = cut, middle
        else:
            too_much = middle
    return best


class Cut:
    """The start of some blocks, with at most `budget` characters of text."""

    def __init__(self, blocks: Blocks, budget: int) -> None:
        self._budget = self._room = budget
        self._remains: dict[int, Block] = {}  # by the id of each block that is kept, if only partly
        self.blocks = self._take(blocks)

    def left_of(self, blocks: Blocks) -> tuple[Block, ...]:
        return tuple(self._remains[id(block)] for block in blocks if id(block) in self._remains)

    def _fits(self, length: int) -> bool:
        if length > self._room:
            return False
        self._room -= length
        return True

    def _outweighs_the_rest(self, length: int) -> bool:
        return length > self._budget - self._room

    def _take(self, blocks: Blocks) -> list[Block]:
        kept = []
        for block in blocks:
            if not self._fits(_length(block)):
                if start := self._start_of(block):
                    self._remains[id(block)] = start
                    kept.append(start)
                break
            self._remains.update((id(each), each) for each in _with_inner_blocks([block]))
            kept.append(block)
        return kept

    def _start_of(self, block: Block) -> Block | None:
        if isinstance(block, Quote):
            inner = self._take(block.blocks)
            return Quote(tuple(inner)) if inner else None
        if isinstance(block, ItemList):
            items = self._first_items(block.items)
            return block._replace(items=items) if items else None
        if isinstance(block, Table):
            return self._first_rows(block)
        if isinstance(block, Code):
            text = self._start_of_text(block.text, "\n")
            return block._replace(text=text) if text else None
        if isinstance(block, (Paragraph, Heading, Footnote)):
            spans = self._outweighs_the_rest(_length(block)) and self._first_words(block.spans)
            return block._replace(spans=spans) if spans else None
        return None  # part of a formula would say something else

    def _first_items(self, items: tuple[Item, ...]) -> tuple[Item, ...]:
        for count, item in enumerate(items):
            length = _item_length(item)
            if not self._fits(length):
                if self._outweighs_the_rest(length) and (inner := self._take(item.blocks)):
                    return (*items[:count], item._replace(blocks=tuple(inner)))
                return items[:count]
            self._remains.update((id(each), each) for each in _with_inner_blocks(item.blocks))
        return items

    def _first_rows(self, table: Table) -> Table | None:
        rows = []
        for row in filter(None, (table.header, *table.rows)):
            length = _row_length(row)
            if not self._fits(length):
                if self._outweighs_the_rest(length) and any(cut := [*map(self._first_words, row)]):
                    rows.append(tuple(cut))
                break
            rows.append(row)
        if not rows:
            return None
        row_spans = tuple(
            span._replace(rows=min(span.rows, len(rows) - span.row))
            for span in table.row_spans
            if span.row + 1 < len(rows)
        )
        header = rows.pop(0) if table.header else ()
        return table._replace(header=header, rows=tuple(rows), row_spans=row_spans)

    def _first_words(self, spans: Spans) -> Spans:
        for count, span in enumerate(spans):
            if not self._fits(len(span.text) or 1):
                text = self._start_of_text(span.text, " ") if span.kind in ("text", "code") else ""
                self._room = 0
                kept = [*spans[:count], span._replace(text=text)]
                while kept and not (kept[-1].text.strip() or kept[-1].src):
                    kept.pop()
                return tuple(kept)
        return spans

    def _start_of_text(self, text: str, gap: str) -> str:
        """Cut at the last gap that fits, unless what follows that outweighs the rest."""
        end = max(text.rfind(gap, 0, self._room + 1), 0)
        next_gap = text.find(gap, self._room + 1)
        next_length = (len(text) if next_gap < 0 else next_gap) - end
        if self._outweighs_the_rest(next_length - end) and next_length > _MAX_WORD_LENGTH:
            end = self._room
        return text[:end].rstrip()


def _length(block: Block) -> int:
    """Return the characters of text in a block, which are never more than its bytes of markup."""
    if isinstance(block, (Paragraph, Heading, Footnote)):
        return _line_length(block.spans) or 1
    if isinstance(block, (Code, Math)):
        return len(block.text) or 1
    if isinstance(block, Quote):
        return sum(map(_length, block.blocks)) or 1
    if isinstance(block, ItemList):
        return sum(map(_item_length, block.items))
    if isinstance(block, Table):
        return sum(map(_row_length, (block.header, *block.rows)))
    return 1


def _item_length(item: Item) -> int:
    return sum(map(_length, item.blocks)) or 1


def _row_length(row: tuple[Spans, ...]) -> int:
    return sum(map(_line_length, row))


def _line_length(spans: Spans) -> int:
    return sum([len(span.text) or 1 for span in spans])


def _with_inner_blocks(blocks: Blocks) -> Iterator[Block]:
    for block in blocks:
        yield block
        if isinstance(block, (ItemList, Quote)):
            yield from _with_inner_blocks(block.blocks)
