"""Blocks laid out along one line of positions, so that any stretch of them can be taken.

A position counts characters of text. What a stretch gives is whole blocks again: part of a table
has its header, part of a numbered list goes on counting, and part of a post has its speaker's line.
"""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate
from typing import Any

from ..blocks import (
    Block,
    Code,
    Footnote,
    Heading,
    Item,
    ItemList,
    Math,
    Paragraph,
    Quote,
    Rule,
    Span,
    Spans,
    Table,
)
from .views import IDEOGRAPHS

# When text is searched for places to cut, these stand for what must not be cut or cut off.
_NOTE_MARK = "\0"
_UNCUTTABLE = "\1"
LINES = r"\n"
SENTENCES = rf"""[.!?]["'”’)]?{_NOTE_MARK}* +|[。！？][」』”]?{_NOTE_MARK}*"""
IDEOGRAPH = f"[{IDEOGRAPHS}]"
WORDS = rf"[ \t](?![ \t{_NOTE_MARK}])"


class Piece:
    """A block, or a part or a run of blocks, and the positions that it covers."""

    def __init__(self, start: int, end: int) -> None:
        self.start = start
        self.end = end
        self.leads = False  # it means little without what follows, as a heading does

    def take(self, start: int, end: int, repeat: bool = True) -> list[Any]:
        """Return what lies between two positions. `repeat` adds headers and speakers' lines."""
        raise NotImplementedError

    def leaves(self, start: int, end: int) -> Iterator[Leaf]:
        raise NotImplementedError


class Leaf(Piece):
    """A block that holds no others, or a cell."""

    def __init__(self, block: Paragraph | Heading | Footnote | Code | Math | Rule, start: int):
        self.block = block
        if isinstance(block, (Code, Math)):
            self.spans: Spans = (Span(block.text),)
        else:
            self.spans = () if isinstance(block, Rule) else block.spans
        super().__init__(start, start + max(1, sum(map(_length, self.spans))))
        self.leads = isinstance(block, (Heading, Rule))

    def leaves(self, start: int, end: int) -> Iterator[Leaf]:
        yield self

    def take(self, start: int, end: int, repeat: bool = True) -> list[Any]:
        block = self.block
        if (start <= self.start and self.end <= end) or isinstance(block, Rule):
            return [block]
        spans = self.take_spans(start, end)
        if isinstance(block, Code):
            return [block._replace(text=spans[0].text.removesuffix("\n"))]
        if isinstance(block, Math):
            return [Code(spans[0].text)]  # part of a formula is no formula
        return [block._replace(spans=spans)]

    def take_spans(self, start: int, end: int) -> Spans:
        edges = self._edges
        first = max(0, bisect_right(edges, start) - 1)
        last = min(len(self.spans), bisect_left(edges, end))
        return tuple(
            _part_of(self.spans[n], max(0, start - edges[n]), end - edges[n])
            for n in range(first, last)
        )

    def cuts(self, pattern: str, start: int, end: int) -> list[int]:
        """Return the positions inside the text, and between these two, where a pattern ends."""
        low, high = max(0, start - self.start), min(end, self.end) - self.start
        matches = re.compile(pattern).finditer(self._text, low, high)
        return [self.start + match.end() for match in matches if match.end() < high]

    def cuts_between_spans(self, start: int, end: int) -> list[int]:
        edges = self._edges
        inner = range(max(1, bisect_right(edges, start)), bisect_left(edges, min(end, self.end)))
        return [edges[n] for n in inner if self.spans[n].kind != "note"]

    @cached_property
    def _edges(self) -> list[int]:
        return list(accumulate(map(_length, self.spans), initial=self.start))

    @cached_property
    def _text(self) -> str:
        return "".join(map(_searchable, self.spans))


def _length(span: Span) -> int:
    return 1 if span.kind == "note" else max(1, len(span.text))


def _searchable(span: Span) -> str:
    if span.kind in ("text", "code") and span.text:
        return span.text
    return _NOTE_MARK if span.kind == "note" else _UNCUTTABLE * _length(span)


def _part_of(span: Span, start: int, end: int) -> Span:
    if not start and end >= _length(span):
        return span
    kind = "code" if span.kind in ("code", "math") else "text"  # an image leaves its alt text
    return span._replace(text=span.text[start:end], kind=kind, src="")


class Group(Piece):
    """Pieces that follow one another. There is one at least."""

    stays_whole = False  # an overlap takes all of it or none

    def __init__(self, children: Sequence[Piece]) -> None:
        super().__init__(children[0].start, children[-1].end)
        self.children = children
        self.ends = [child.end for child in children]
        self.leads = all(child.leads for child in children)

    def take(self, start: int, end: int, repeat: bool = True) -> list[Any]:
        return [
            part for child in self.within(start, end) for part in child.take(start, end, repeat)
        ]

    def leaves(self, start: int, end: int) -> Iterator[Leaf]:
        for child in self.within(start, end):
            yield from child.leaves(start, end)

    @cached_property
    def text_end(self) -> int:
        """Where the last child ends that is more than a heading or the like."""
        return next((child.end for child in reversed(self.children) if not child.leads), self.end)

    def within(self, start: int, end: int) -> list[Piece]:
        return [self.children[index] for index in self.indexes(start, end)]

    def indexes(self, start: int, end: int) -> range:
        """Return the indexes of the children that reach between two positions."""
        last = min(bisect_left(self.ends, end), len(self.ends) - 1)
        return range(bisect_right(self.ends, start), last + 1)


class QuoteGroup(Group):
    def take(self, start: int, end: int, repeat: bool = True) -> list[Any]:
        return [Quote(tuple(super().take(start, end, repeat)))]


class ItemGroup(Group):
    stays_whole = True

    def __init__(self, item: Item, children: Sequence[Piece]) -> None:
        super().__init__(children)
        self.item = item
        self.leads = False

    def take(self, start: int, end: int, repeat: bool = True) -> list[Any]:
        return [self.item._replace(blocks=tuple(super().take(start, end, repeat)))]


class ListGroup(Group):
    def __init__(self, block: ItemList, children: Sequence[Piece]) -> None:
        super().__init__(children)
        self.block = block

    def take(self, start: int, end: int, repeat: bool = True) -> list[Any]:
        number = self.block.start
        if number is not None:
            number += self.indexes(start, end).start
        return [self.block._replace(items=tuple(super().take(start, end, repeat)), start=number)]


class RowGroup(Group):
    """Part of a row keeps its cells in their columns."""

    stays_whole = True

    def take(self, start: int, end: int, repeat: bool = True) -> list[Any]:
        cells: list[Spans] = [()] * len(self.children)
        for index in self.indexes(start, end):
            (paragraph,) = self.children[index].take(start, end)
            cells[index] = paragraph.spans
        return [tuple(cells)]


class TableGroup(Group):
    def __init__(self, table: Table, children: Sequence[Piece], repeats_header: bool) -> None:
        super().__init__(children)
        self.table = table
        self.repeats_header = repeats_header
        children[0].leads = repeats_header and len(children) > 1

    def take(self, start: int, end: int, repeat: bool = True) -> list[Any]:
        rows = super().take(start, end, repeat)
        first = self.children[0]
        header = ()
        if self.table.header and start < first.end:
            header = rows.pop(0)
        elif self.repeats_header and repeat:
            (header,) = first.take(first.start, first.end)
        return [self.table._replace(header=header, rows=tuple(rows))]


class UnitGroup(Group):
    """A post or a record."""

    stays_whole = True
    speaker: Leaf | None = None
    reminder: Block | None = None  # the speaker's line as it is repeated
    depth = 0  # of the quotes around that line

    def take(self, start: int, end: int, repeat: bool = True) -> list[Any]:
        blocks = super().take(start, end, repeat)
        if repeat and self.speaker and self.reminder and start >= self.speaker.end:
            return _with_first(self.reminder, blocks, self.depth)
        return blocks


def _with_first(line: Block, blocks: Sequence[Block], depth: int) -> list[Block]:
    """Put a line before some blocks, inside as many of their quotes as it had."""
    if depth and isinstance(blocks[0], Quote):
        return [Quote(tuple(_with_first(line, blocks[0].blocks, depth - 1))), *blocks[1:]]
    return [line, *blocks]
