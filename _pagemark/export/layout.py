"""Blocks laid out along one line of positions, so that a chunk can take any stretch of them.

A position counts characters of text. What a stretch gives is whole blocks again: part of a table
has its header, part of a numbered list goes on counting, and part of a post has its speaker's line.
"""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate
from typing import Any, NamedTuple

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
    Rule,
    Span,
    Spans,
    Table,
    Writer,
)
from ..plaintext import lines_of, plain
from ..results import Body, Unit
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


# The most of a chunk that each of these may take, and still leave room for the text that it serves.
_URL_SHARE = 0.9
_HEADER_SHARE = 0.75
_COMPANION_SHARE = 0.5  # a note, a speaker's line, or the headings that end a page
_EMPTY_COLUMN = "|---|  "  # what each column adds to a table of one row


class Place(NamedTuple):
    """Where a top-level block stands."""

    headings: dict[int, str]  # by their levels
    outer_headings: dict[int, str]  # without those of its post or record
    anchor: str | None
    unit: Unit | None


class Layout:
    """A body's blocks as pieces, in sections that each start a chunk."""

    def __init__(self, body: Body, holds: Callable[[str, float], bool], write: Writer) -> None:
        self._markup_holds = holds  # tells whether Markdown takes at most a share of a chunk
        self._write = write
        self._position = 0
        self._roomy_urls: dict[str, bool] = {}
        self.notes: dict[str, Footnote] = {}  # those that go into every chunk with their mark
        self._places = list(_places(body))
        self._ends: list[int] = []  # of the top-level blocks
        self._texts: list[int] = []  # the indexes of those that are more than headings and images
        pieces = []
        for index, blocks in enumerate(self._move_notes(body.blocks)):
            pieces.append([self._piece(block) for block in blocks])
            self._ends.append(self._position)
            if any(map(_has_text, pieces[-1])):
                self._texts.append(index)
        self.sections = self._sections(self._with_units(pieces))

    def anchor(self, position: int) -> str | None:
        """Return the id of the nearest anchor at or above a position."""
        return self._places[bisect_right(self._ends, position)].anchor

    def context(self, start: int, end: int) -> tuple[tuple[str, ...], str | None]:
        """Return the headings above a stretch's first text, and the permalink of its post."""
        first, last = bisect_right(self._ends, start), bisect_right(self._ends, end - 1)
        found = bisect_left(self._texts, first)
        place = self._places[min([last, *self._texts[found : found + 1]])]
        unit = place.unit
        # One record's title is not above the next.
        headings = place.outer_headings if unit and unit.end <= last else place.headings
        return tuple(headings.values()), unit.url if unit and unit.is_post else None

    # Notes

    def _move_notes(self, blocks: Blocks) -> Iterator[list[Block]]:
        """Yield what stands at each index. A note too large to travel follows its first mark."""
        notes = {block.label: block for block in blocks if isinstance(block, Footnote)}
        marks = [note_labels([block]) if notes else [] for block in blocks]
        moved = {
            label
            for block, labels in zip(blocks, marks)
            if not isinstance(block, Footnote)
            for label in labels
        }
        for block, labels in zip(blocks, marks):
            if isinstance(block, Footnote):
                yield [] if block.label in moved else [block]
                continue
            own: list[Block] = [block]
            for note in (notes.pop(label) for label in labels if label in notes):
                if not note_labels([note]) and self._holds(note, _COMPANION_SHARE):
                    self.notes[note.label] = note
                else:
                    own.append(note)
            yield own

    # Pieces

    def _piece(self, block: Block) -> Piece:
        if isinstance(block, Quote):
            return QuoteGroup(self._pieces(block.blocks))
        if isinstance(block, ItemList):
            return ListGroup(block, [self._item(item) for item in block.items])
        if isinstance(block, Table):
            return self._table(block)
        if not isinstance(block, (Code, Math, Rule)) and any(s.link or s.src for s in block.spans):
            block = block._replace(spans=tuple(map(self._within_budget, block.spans)))
        leaf = Leaf(block, self._position)
        self._position = leaf.end
        return leaf

    def _pieces(self, blocks: Blocks) -> list[Piece]:
        return [self._piece(block) for block in blocks or [Paragraph(())]]

    def _item(self, item: Item) -> Piece:
        return ItemGroup(item, self._pieces(item.blocks))

    def _table(self, table: Table) -> Piece:
        rows = [row for row in (table.header, *table.rows) if row]
        if not self._markup_holds(_EMPTY_COLUMN * len(rows[0]), _HEADER_SHARE):
            return Group(self._pieces([Paragraph(_joined(row)) for row in rows]))
        children = [RowGroup(self._pieces([*map(Paragraph, row)])) for row in rows]
        repeats = bool(table.header) and self._holds(table._replace(rows=()), _HEADER_SHARE)
        return TableGroup(table, children, repeats)

    def _within_budget(self, span: Span) -> Span:
        """A link whose URL would fill a chunk leaves its text, and such an image its alt text."""
        if span.src and not self._leaves_room(span.src):
            span = span._replace(kind="text", src="")
        if span.link and not self._leaves_room(span.link):
            span = span._replace(link="", marks=tuple(m for m in span.marks if m != "link"))
        return span

    def _leaves_room(self, url: str) -> bool:
        if url not in self._roomy_urls:
            self._roomy_urls[url] = self._markup_holds(f"[]({url})", _URL_SHARE)
        return self._roomy_urls[url]

    def _holds(self, block: Block, share: float) -> bool:
        return self._markup_holds(self._write([block]).markup, share)

    # Posts, records and sections

    def _with_units(self, pieces: list[list[Piece]]) -> Iterator[Piece]:
        """Yield the top-level pieces, those of each post or record as one."""
        index = 0
        while index < len(pieces):
            unit = self._places[index].unit
            end = unit.end if unit else index + 1
            members = [piece for own in pieces[index:end] for piece in own]
            if unit and members:
                yield self._unit(members, unit.is_post and unit.is_signed)
            else:
                yield from members
            index = end

    def _unit(self, members: list[Piece], has_speaker: bool) -> UnitGroup:
        group = UnitGroup(members)
        group.leads = False
        first = members[0]
        while isinstance(first, QuoteGroup):
            first = first.children[0]
            group.depth += 1
        if has_speaker and isinstance(first, Leaf) and first.end < group.end:
            # The links of a name and a date can be much longer than their text.
            lines = first.block, Paragraph((Span(plain(first.spans)),))
            group.speaker = first
            group.reminder = next((x for x in lines if self._holds(x, _COMPANION_SHARE)), None)
            first.leads = bool(group.reminder)
        return group

    def _sections(self, pieces: Iterator[Piece]) -> list[Group]:
        """Start a section at each heading that follows text. One without text joins the next."""
        sections: list[list[Piece]] = [[]]
        has_text = False
        for piece in pieces:
            if has_text and _is_heading(piece):
                sections.append([])
                has_text = False
            sections[-1].append(piece)
            has_text = has_text or _has_text(piece)
        if len(sections) > 1 and not has_text:
            last = Group(sections[-1])
            markup = self._write(last.take(last.start, last.end)).markup
            if self._markup_holds(markup, _COMPANION_SHARE):
                sections[-2:] = [sections[-2] + sections[-1]]
        return [Group(section) for section in sections if section]


def note_labels(blocks: Blocks) -> list[str]:
    """Return the labels of the notes that some blocks have marks for, each once."""
    spans = (span for line in lines_of(blocks) for span in line)
    return list(dict.fromkeys(span.text for span in spans if span.kind == "note"))


def _is_heading(piece: Piece) -> bool:
    return isinstance(piece, Leaf) and isinstance(piece.block, Heading)


def _has_text(piece: Piece) -> bool:
    """Tell whether a piece has more than headings, rules and images."""
    if piece.leads:
        return False
    spans = (span for leaf in piece.leaves(piece.start, piece.end) for span in leaf.spans)
    return any(span.kind != "image" and span.text.strip() for span in spans)


def _joined(row: Sequence[Spans]) -> Spans:
    """Return the cells of a row that is too wide for a table as the lines of a paragraph."""
    spans = [span for cell in row if cell for span in (*cell, Span("\n"))]
    return tuple(spans[:-1])


def _places(body: Body) -> Iterator[Place]:
    """Yield the place of each block. A heading inside a post or record holds only there."""
    anchors = dict(reversed(body.anchors))
    units = {unit.start: unit for unit in body.units if unit.start < unit.end}
    outer: dict[int, str] = {}
    headings, anchor, unit = outer, None, None
    for index, block in enumerate(body.blocks):
        if unit and index >= unit.end:
            headings, unit = outer, None
        unit = unit or units.get(index)
        anchor = anchors.get(index, anchor)
        if isinstance(block, Heading):
            headings = {level: text for level, text in headings.items() if level < block.level}
            headings[block.level] = plain(block.spans)
            outer = outer if unit else headings
        yield Place(headings, outer, anchor, unit)
