"""Blocks laid out along one line of positions, so that a chunk can take any stretch of them.

A position counts characters of text. What a stretch gives is whole blocks again: part of a table
has its header, part of a numbered list goes on counting, and part of a post has its speaker's line.
"""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property
from itertools import accumulate, groupby
from typing import Any, Literal, NamedTuple, Union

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

# When text is searched for places to cut, these stand for what must not be cut off, or cut.
_NOTE_MARK = "\0"
_UNCUTTABLE = "\1"
_LINES = r"\n"
_SENTENCES = rf"""[.!?]["'”’)]?{_NOTE_MARK}* +|[。！？][」』”]?{_NOTE_MARK}*"""
_WORDS = rf"[ \t](?![ \t{_NOTE_MARK}])"
_LONGEST_WORD = 30  # a longer run is cut like a script that has no spaces

# The most of a chunk that each of these may take, and still leave room for text.
_URL_SHARE = 0.9
_HEADER_SHARE = 0.75
_NOTE_SHARE = 0.5  # also of a speaker's line, or of the headings that end a page
_EMPTY_COLUMN = "|---|  "


class Leaf:
    """A block that holds no others, or a cell, and the positions that it covers."""

    def __init__(self, block: Any, start: int) -> None:
        self.block = block
        self.spans: Spans = getattr(block, "spans", None) or (Span(getattr(block, "text", "")),)
        self.edges = list(accumulate(map(len, map(_searchable, self.spans)), initial=start))
        self.start, self.end = start, self.edges[-1]
        self.leads = isinstance(block, (Heading, Rule))  # it means little without what follows

    def leaves(self, start: int, end: int) -> Iterator[Leaf]:
        yield self

    def take(self, start: int, end: int, repeat: bool = True) -> list[Any]:
        if start <= self.start and self.end <= end:
            return [self.block]
        spans = self.take_spans(start, end)
        if isinstance(self.block, (Code, Math)):  # part of a formula is no formula
            return [Code(spans[0].text.removesuffix("\n"), getattr(self.block, "language", ""))]
        return [self.block._replace(spans=spans)]

    def take_spans(self, start: int, end: int) -> Spans:
        first = max(0, bisect_right(self.edges, start) - 1)
        last = min(len(self.spans), bisect_left(self.edges, end))
        spans = []
        for index in range(first, last):
            span, edge = self.spans[index], self.edges[index]
            if edge < start or end < self.edges[index + 1]:
                kind = "code" if span.kind in ("code", "math") else "text"
                text = span.text[max(0, start - edge) : end - edge]
                span = span._replace(text=text, kind=kind, src="")
            spans.append(span)
        return tuple(spans)

    def cuts(self, start: int, end: int, finest: Grain) -> Iterator[Sequence[int]]:
        """Yield the places between two positions where the text can be cut, the best kind first."""
        start, end = max(start, self.start), min(end, self.end)
        if isinstance(self.block, Math) and finest != "anywhere":
            return
        yield self._ends(_LINES, start, end)
        if not isinstance(self.block, Code):
            yield self._ends(_SENTENCES, start, end)
        if finest == "sentence":
            return
        yield self._ends(_WORDS, start, end)
        spans = range(bisect_right(self.edges, start), bisect_left(self.edges, end))
        yield [self.edges[index] for index in spans if self.spans[index].kind != "note"]
        word_end = start + _LONGEST_WORD
        is_long_word = word_end < self.end and not self._ends(_WORDS, start, word_end)
        if is_long_word or finest == "anywhere":
            yield range(start + 1, end)

    def _ends(self, pattern: str, start: int, end: int) -> list[int]:
        matches = re.compile(pattern).finditer(self._text, start - self.start, end - self.start)
        return [self.start + match.end() for match in matches if self.start + match.end() < end]

    @cached_property
    def _text(self) -> str:
        return "".join(map(_searchable, self.spans))


def _searchable(span: Span) -> str:
    if span.kind == "note":
        return _NOTE_MARK
    text = span.text if span.kind in ("text", "code") else _UNCUTTABLE * len(span.text)
    return text or _UNCUTTABLE


class Group:
    """Pieces that follow one another, and the block, item, row or unit that they make up."""

    def __init__(self, children: Sequence[Piece], whole: Any = None) -> None:
        self.children = children
        self.whole = whole
        self.ends = [child.end for child in children]
        self.start: int = children[0].start
        self.end: int = children[-1].end
        self.leads = False
        self.repeated: Any = None  # a header or a speaker's line, which every part starts with
        self.repeated_from = self.end

    def indexes(self, start: int, end: int) -> range:
        last = min(bisect_left(self.ends, end), len(self.ends) - 1)
        return range(bisect_right(self.ends, start), last + 1)

    def within(self, start: int, end: int) -> list[Piece]:
        return [self.children[index] for index in self.indexes(start, end)]

    def leaves(self, start: int, end: int) -> Iterator[Leaf]:
        for child in self.within(start, end):
            yield from child.leaves(start, end)

    @cached_property
    def text_end(self) -> int:
        return next((child.end for child in reversed(self.children) if not child.leads), self.end)

    def take(self, start: int, end: int, repeat: bool = True) -> list[Any]:
        """Return what lies between two positions."""
        whole, first = self.whole, self.indexes(start, end).start
        parts = [
            part for child in self.within(start, end) for part in child.take(start, end, repeat)
        ]
        repeated = self.repeated if repeat and start >= self.repeated_from else None
        if isinstance(whole, (Quote, Item)):
            return [whole._replace(blocks=tuple(parts))]
        if isinstance(whole, ItemList):
            number = None if whole.start is None else whole.start + first
            return [whole._replace(items=tuple(parts), start=number)]
        if isinstance(whole, Table):
            header = parts.pop(0) if whole.header and not first else repeated or ()
            return [whole._replace(header=header, rows=tuple(parts))]
        if whole is _ROW:  # its cells stay in their columns
            cells: list[Spans] = [()] * len(self.children)
            cells[first : first + len(parts)] = [part.spans for part in parts]
            return [tuple(cells)]
        return _joined(repeated, parts) if repeated else parts


Piece = Union[Leaf, Group]
Grain = Literal["sentence", "word", "anywhere"]
_ROW = "row"


def _joined(line: Block, blocks: Sequence[Block]) -> list[Block]:
    """Put a speaker's line before some blocks, and let both share their quotes."""
    if isinstance(line, Quote) and isinstance(blocks[0], Quote):
        return [Quote(tuple(_joined(line.blocks[0], blocks[0].blocks))), *blocks[1:]]
    return [line, *blocks]


class Place(NamedTuple):
    """Where a top-level block stands."""

    headings: dict[int, str]  # by their levels
    outer_headings: dict[int, str]  # without those of its post or record
    anchor: str | None
    unit: Unit | None


class Layout:
    """A body as pieces. `holds` tells whether some Markdown takes at most a share of a chunk."""

    def __init__(self, body: Body, holds: Callable[[str, float], bool], write: Writer) -> None:
        self._markup_holds = cache(holds)
        self._write = write
        self._position = 0
        self.notes: dict[str, Block] = {}  # those that go into every chunk with their mark
        self._places: dict[Piece, Place] = {}
        for place, blocks in zip(_places(body), self._move_notes(body.blocks)):
            self._places.update((self._piece(block), place) for block in blocks)
        self._top_level = Group([*self._places])
        self.sections = Group(self._sections())

    def context(self, start: int, end: int) -> tuple[tuple[str, ...], str | None, str | None]:
        """Return the headings and the permalink of a stretch's first text, and its anchor."""
        pieces = self._top_level.within(start, end)
        place = self._places[next((p for p in pieces if _has_text(p, start, end)), pieces[-1])]
        unit = place.unit
        # One record's title is not above the next.
        is_in_one = unit is self._places[pieces[-1]].unit
        headings = place.headings if is_in_one else place.outer_headings
        permalink = unit.url if unit and unit.is_post else None
        return tuple(headings.values()), permalink, self._places[pieces[0]].anchor

    def _sections(self) -> list[Group]:
        """Start a section at each heading that follows text. One without text joins the next."""
        sections: list[list[Piece]] = [[]]
        has_text = False
        for unit, members in groupby(self._places, lambda piece: self._places[piece].unit):
            for piece in [self._unit([*members], unit)] if unit else members:
                if has_text and isinstance(piece, Leaf) and isinstance(piece.block, Heading):
                    sections.append([])
                    has_text = False
                sections[-1].append(piece)
                has_text = has_text or _has_text(piece, piece.start, piece.end)
        if len(sections) > 1 and not has_text:
            last = Group(sections[-1])
            if self._holds(last.take(last.start, last.end), _NOTE_SHARE):
                sections[-2:] = [sections[-2] + sections[-1]]
        return [Group(section) for section in sections]

    def _unit(self, members: list[Piece], unit: Unit) -> Group:
        group = Group(members, unit)
        line = next(group.leaves(group.start, group.end))
        if unit.is_post and unit.is_signed and line.end < group.end:
            blocks = group.take(line.start, line.end)
            if self._holds(blocks, _NOTE_SHARE):
                line.leads = True
                group.repeated, group.repeated_from = blocks[0], line.end
        return group

    def _move_notes(self, blocks: Blocks) -> Iterator[list[Block]]:
        """Yield what stands at each index. A note too large to travel follows its first mark."""
        notes = {block.label: block for block in blocks if isinstance(block, Footnote)}
        texts = [block for block in blocks if not isinstance(block, Footnote)]
        moved = set(note_labels(texts) if notes else ())
        for block in blocks:
            if isinstance(block, Footnote):
                yield [] if block.label in moved else [block]
                continue
            own: list[Block] = [block]
            for label in note_labels(own) if notes else ():
                if note := notes.pop(label, None):
                    if not note_labels([note]) and self._holds([note], _NOTE_SHARE):
                        self.notes[label] = note
                    else:
                        own.append(note)
            yield own

    def _piece(self, block: Any) -> Piece:
        if isinstance(block, (Quote, Item)):
            return Group(self._pieces(block.blocks), block)
        if isinstance(block, ItemList):
            return Group(self._pieces(block.items), block)
        if isinstance(block, Table):
            return self._table(block)
        if hasattr(block, "spans"):
            block = block._replace(spans=tuple(map(self._without_long_urls, block.spans)))
        leaf = Leaf(block, self._position)
        self._position = leaf.end
        return leaf

    def _pieces(self, blocks: Sequence[Any]) -> list[Piece]:
        return [self._piece(block) for block in blocks or [Paragraph(())]]

    def _table(self, table: Table) -> Piece:
        rows = [row for row in (table.header, *table.rows) if row]
        if not self._markup_holds(_EMPTY_COLUMN * len(rows[0]), _HEADER_SHARE):
            return Group(self._pieces([Paragraph(cell) for row in rows for cell in row if cell]))
        group = Group([Group(self._pieces([*map(Paragraph, row)]), _ROW) for row in rows], table)
        if table.header and table.rows and self._holds([table._replace(rows=())], _HEADER_SHARE):
            group.children[0].leads = True
            group.repeated, group.repeated_from = table.header, group.ends[0]
        return group

    def _without_long_urls(self, span: Span) -> Span:
        if span.src and not self._markup_holds(f"![]({span.src})", _URL_SHARE):
            span = span._replace(kind="text", src="")
        if span.link and not self._markup_holds(f"[]({span.link})", _URL_SHARE):
            span = span._replace(link="", marks=tuple(m for m in span.marks if m != "link"))
        return span

    def _holds(self, blocks: Blocks, share: float) -> bool:
        return self._markup_holds(self._write(blocks).markup, share)


def note_labels(blocks: Blocks) -> list[str]:
    spans = (span for line in lines_of(blocks) for span in line)
    return list(dict.fromkeys(span.text for span in spans if span.kind == "note"))


def _has_text(piece: Piece, start: int, end: int) -> bool:
    """Tell whether a piece has more than headings, rules and images."""
    spans = (span for leaf in piece.leaves(start, end) for span in leaf.take_spans(start, end))
    return not piece.leads and any(span.kind != "image" and span.text for span in spans)


def _places(body: Body) -> Iterator[Place]:
    """A heading inside a post or record holds only there."""
    anchors = dict(reversed(body.anchors))
    units = {unit.start: unit for unit in body.units}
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
