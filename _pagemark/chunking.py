"""Cutting a document into chunks, each of which is valid Markdown and cites its place.

The blocks are laid out along one line of positions, which count characters of text. Any stretch
of it is whole blocks again: part of a table has its header, and part of a post its speaker's line.
"""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property
from itertools import accumulate, groupby
from typing import Any, Literal, NamedTuple, SupportsIndex, Union
from urllib.parse import quote

from .blocks import (
    Block,
    Blocks,
    Body,
    Chunk,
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
    Unit,
    Writer,
    Written,
    lines_of,
    plain,
    to_text,
)
from .render.state import unlinked
from .strings import sub

# Pieces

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


class _Leaf:
    def __init__(self, block: Any, start: int) -> None:
        self.block = block
        self.spans: Spans = getattr(block, "spans", None) or (Span(getattr(block, "text", "")),)
        texts = list(map(_searchable, self.spans))
        self.text = "".join(texts)
        self.edges = list(accumulate(map(len, texts), initial=start))
        self.start, self.end = start, self.edges[-1]
        self.leads = isinstance(block, (Heading, Rule))  # it means little without what follows

    def leaves(self, start: int, end: int) -> Iterator[_Leaf]:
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

    def cuts(self, start: int, end: int, finest: _Grain) -> Iterator[Sequence[int]]:
        """Yield the places where the text can be cut, the best kind first."""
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
        matches = re.compile(pattern).finditer(self.text, start - self.start, end - self.start)
        return [self.start + match.end() for match in matches if self.start + match.end() < end]


def _searchable(span: Span) -> str:
    if span.kind == "note":
        return _NOTE_MARK
    text = span.text if span.kind in ("text", "code") else _UNCUTTABLE * len(span.text)
    return text or _UNCUTTABLE


class _Group:
    """Pieces that follow one another, and the block, item, row or unit that they make up."""

    def __init__(self, children: Sequence[_Piece], whole: Any = None) -> None:
        self.children = children
        self.whole = whole
        self.ends = [child.end for child in children]
        self.start: int = children[0].start
        self.end: int = children[-1].end
        self.leads = False
        self.repeated: Any = None  # a header or a speaker's line, which every part starts with
        self.repeated_from = self.end

    def within(self, start: int, end: int) -> Sequence[_Piece]:
        return self.children[bisect_right(self.ends, start) : bisect_left(self.ends, end) + 1]

    def leaves(self, start: int, end: int) -> Iterator[_Leaf]:
        for child in self.within(start, end):
            yield from child.leaves(start, end)

    @cached_property
    def text_end(self) -> int:
        return next((child.end for child in reversed(self.children) if not child.leads), self.end)

    def take(self, start: int, end: int, repeat: bool = True) -> list[Any]:
        whole, first = self.whole, bisect_right(self.ends, start)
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


_Piece = Union[_Leaf, _Group]
_Grain = Literal["sentence", "word", "anywhere"]
_ROW = "row"


def _joined(line: Block, blocks: Sequence[Block]) -> list[Block]:
    """A reply's text shares the quotes of its speaker's line."""
    if isinstance(line, Quote) and isinstance(blocks[0], Quote):
        return [Quote(tuple(_joined(line.blocks[0], blocks[0].blocks))), *blocks[1:]]
    return [line, *blocks]


class _Place(NamedTuple):
    headings: tuple[str, ...]
    anchor: str | None
    unit: Unit | None


class _Layout:
    def __init__(self, body: Body, budget: Budget, write: Writer) -> None:
        self._markup_holds = cache(budget.holds)
        self._write = write
        self._position = 0
        self.notes: dict[str, Block] = {}  # those that go into every chunk with their mark
        self._places: dict[_Piece, _Place] = {}
        for place, blocks in zip(_places(body), self._move_notes(body.blocks)):
            self._places.update((self._piece(block), place) for block in blocks)
        self._top_level = _Group([*self._places])
        self.sections = _Group(self._sections())

    def place_of(self, start: int, end: int) -> _Place:
        """Return the place of a stretch's first text, with the anchor of its very start."""
        pieces = self._top_level.within(start, end)
        first = next((piece for piece in pieces if _has_text(piece, start, end)), pieces[-1])
        return self._places[first]._replace(anchor=self._places[pieces[0]].anchor)

    def _sections(self) -> list[_Group]:
        """A section without text joins the next."""
        sections: list[list[_Piece]] = [[]]
        has_text = False
        for unit, members in groupby(self._places, lambda piece: self._places[piece].unit):
            for piece in [self._unit([*members], unit)] if unit else members:
                if has_text and isinstance(piece, _Leaf) and isinstance(piece.block, Heading):
                    sections.append([])
                    has_text = False
                sections[-1].append(piece)
                has_text = has_text or _has_text(piece, piece.start, piece.end)
        if len(sections) > 1 and not has_text:
            last = _Group(sections[-1])
            if self._holds(last.take(last.start, last.end), _NOTE_SHARE):
                sections[-2:] = [sections[-2] + sections[-1]]
        return [_Group(section) for section in sections]

    def _unit(self, members: list[_Piece], unit: Unit) -> _Group:
        group = _Group(members, unit)
        line = next(group.leaves(group.start, group.end))
        if unit.is_post and unit.is_signed and line.end < group.end:
            blocks = group.take(line.start, line.end)
            if self._holds(blocks, _NOTE_SHARE):
                line.leads = True
                group.repeated, group.repeated_from = blocks[0], line.end
        return group

    def _move_notes(self, blocks: Blocks) -> Iterator[list[Block]]:
        """A note too large to travel follows its first mark."""
        notes = {block.label: block for block in blocks if isinstance(block, Footnote)}
        texts = [block for block in blocks if not isinstance(block, Footnote)]
        moved = set(_note_labels(texts) if notes else ())
        for block in blocks:
            if isinstance(block, Footnote):
                yield [] if block.label in moved else [block]
                continue
            own: list[Block] = [block]
            for label in _note_labels(own) if notes else ():
                if note := notes.pop(label, None):
                    if not _note_labels([note]) and self._holds([note], _NOTE_SHARE):
                        self.notes[label] = note
                    else:
                        own.append(note)
            yield own

    def _piece(self, block: Any) -> _Piece:
        if isinstance(block, (Quote, Item)):
            return _Group(self._pieces(block.blocks), block)
        if isinstance(block, ItemList):
            return _Group(self._pieces(block.items), block)
        if isinstance(block, Table):
            return self._table(block)
        if hasattr(block, "spans"):
            block = block._replace(spans=tuple(map(self._without_long_urls, block.spans)))
        leaf = _Leaf(block, self._position)
        self._position = leaf.end
        return leaf

    def _pieces(self, blocks: Sequence[Any]) -> list[_Piece]:
        return [self._piece(block) for block in blocks or [Paragraph(())]]

    def _table(self, table: Table) -> _Piece:
        rows = [row for row in (table.header, *table.rows) if row]
        if not self._markup_holds(_EMPTY_COLUMN * len(rows[0]), _HEADER_SHARE):
            return _Group(self._pieces([Paragraph(cell) for row in rows for cell in row if cell]))
        group = _Group([_Group(self._pieces([*map(Paragraph, row)]), _ROW) for row in rows], table)
        if table.header and table.rows and self._holds([table._replace(rows=())], _HEADER_SHARE):
            group.children[0].leads = True
            group.repeated, group.repeated_from = table.header, group.ends[0]
        return group

    def _without_long_urls(self, span: Span) -> Span:
        if span.src and not self._markup_holds(f"![]({span.src})", _URL_SHARE):
            span = span._replace(kind="text", src="")
        if span.link and not self._markup_holds(f"[]({span.link})", _URL_SHARE):
            span = unlinked(span)
        return span

    def _holds(self, blocks: Blocks, share: float) -> bool:
        return self._markup_holds(self._write(blocks).markup, share)


def _note_labels(blocks: Blocks) -> list[str]:
    spans = (span for line in lines_of(blocks) for span in line)
    return list(dict.fromkeys(span.text for span in spans if span.kind == "note"))


def _has_text(piece: _Piece, start: int, end: int) -> bool:
    spans = (span for leaf in piece.leaves(start, end) for span in leaf.take_spans(start, end))
    return not piece.leads and any(span.kind != "image" and span.text for span in spans)


def _places(body: Body) -> Iterator[_Place]:
    """A heading inside a post or record is not above what follows."""
    anchors = dict(reversed(body.anchors))
    units = {unit.start: unit for unit in body.units}
    headings: dict[int, str] = {}
    anchor = unit = None
    for index, block in enumerate(body.blocks):
        if not unit or index >= unit.end:
            unit = units.get(index)
        anchor = anchors.get(index, anchor)
        if isinstance(block, Heading) and not unit:
            headings = {level: text for level, text in headings.items() if level < block.level}
            headings[block.level] = plain(block.spans)
        yield _Place(tuple(headings.values()), anchor, unit)


# Sizes

_CHARACTERS_IN_A_TOKEN = 4  # a first guess, which every measurement corrects
_OVERSHOOT = 1.25  # how far past its estimate a search looks
_NEARLY_FULL = 0.9
_GUESSES = 4  # after which a search trusts its estimate no more, and halves


class Budget:
    def __init__(
        self,
        max_chars: int | None,
        max_tokens: int | None,
        count_tokens: Callable[[str], int] | None,
        overlap: int,
        min_size: int,
    ) -> None:
        if (max_tokens is None) != (count_tokens is None):
            raise ValueError("give both max_tokens and count_tokens, the function that counts them")
        if count_tokens is not None and not callable(count_tokens):
            raise TypeError(f"count_tokens must be a function, not {count_tokens!r}")
        self._max_chars = max_chars and _checked("max_chars", max_chars, 1)
        self._count_tokens = count_tokens
        name, limit = ("max_tokens", max_tokens) if count_tokens else ("max_chars", max_chars)
        self.limit = _checked(name, limit, 1)
        self.overlap = _checked("overlap", overlap, 0, self.limit - 1)
        self.min_size = _checked("min_size", min_size, 0, self.limit)
        # About how many characters of text fill a chunk.
        self.reach = float(max_chars or self.limit * _CHARACTERS_IN_A_TOKEN)

    def size(self, markdown: str) -> int:
        if self._count_tokens is None:
            return len(markdown)
        count = self._count_tokens(markdown)
        if not isinstance(count, SupportsIndex):
            raise TypeError(f"count_tokens must return an integer, not a {type(count).__name__}")
        return count

    def fill(self, markdown: str, size: int) -> float:
        """Return the share of a chunk that Markdown of this size takes: over 1 if too much."""
        return max(size / self.limit, len(markdown) / self._max_chars if self._max_chars else 0)

    def holds(self, markdown: str, share: float) -> bool:
        # A token is a byte at least, so what is short enough needs no counting.
        if self.fill(markdown, len(markdown.encode(errors="replace"))) <= share:
            return True
        return self.fill(markdown, self.size(markdown)) <= share


def _checked(name: str, value: Any, least: int, most: int | None = None) -> int:
    if type(value) is not int or value < least or (most is not None and value > most):
        allowed = f"of {least} or more" if most is None else f"from {least} to {most}"
        raise ValueError(f"{name} must be an integer {allowed}, not {value!r}")
    return value


class _Search:
    """Finds how long a stretch of text can be, given what share of the room each length fills.

    Measuring is costly, so each measurement is used to estimate the answer.
    """

    def __init__(self, measure: Callable[[int], float], reach: float) -> None:
        self._measure = cache(measure)
        self.reach = reach  # the length that is expected to fill the room
        self.too_long = float("inf")  # the least length that is known not to fit

    def fits(self, length: int) -> bool:
        """A great length is ruled out by measuring only its start."""
        trial = 0
        while trial < length < self.too_long:
            # A short stretch can be nearly all markup or spaces, and so say little of the rest.
            trial = min(length, max(2 * trial, int(self.reach * _OVERSHOOT) + 1))
            self._try(trial)
        return length < self.too_long

    def longest(self, lengths: Sequence[int]) -> int:
        best, low, high = 0, 0, bisect_right(lengths, self.too_long - 1)
        guesses = 0
        while low < high:
            expected = bisect_right(lengths, self.reach, low, high) - 1
            if expected < low and best and self._measure(best) >= _NEARLY_FULL:
                break
            middle = max(low, expected) if guesses < _GUESSES else (low + high) // 2
            guesses += 1
            if self._try(lengths[middle]):
                best, low = lengths[middle], middle + 1
            else:
                high = middle
        return best

    def _try(self, length: int) -> bool:
        fill = self._measure(length)
        if fill:
            self.reach = length / fill
        if fill > 1:
            self.too_long = min(self.too_long, length)
        return fill <= 1


# Cutting

_LOW_FILL = 0.5  # a chunk below this takes the start of a block that has to be cut anyway
_SAFE_IN_FRAGMENT = "!$&'()*+,/:;=?@"
_BLANK_LINE = len("\n\n")


class _Cut(NamedTuple):
    start: int
    end: int
    blocks: Blocks
    written: Written
    size: int
    fill: float


def cut_into_chunks(
    bodies: Sequence[Body], budget: Budget, write: Writer, title: str | None, url: str | None
) -> tuple[Chunk, ...]:
    chunks = []
    for body in (body for body in bodies if body.blocks):
        layout = _Layout(body, budget, write)
        cutter = _Cutter(layout, budget, write)
        for cut in cutter.merge_small(cutter.cuts()):
            text = to_text(cut.blocks)
            markdown, links, images = cut.written
            if text.strip() or images:
                headings, anchor, unit = layout.place_of(cut.start, cut.end)
                cited = (unit and unit.is_post and unit.url) or _with_anchor(url, anchor)
                chunks.append(Chunk(markdown, headings, text, title, links, cited))
    return tuple(chunks)


def _with_anchor(url: str | None, anchor: str | None) -> str | None:
    if not anchor:
        return url
    page = (url or "").partition("#")[0]
    return f"{page}#{quote(anchor, _SAFE_IN_FRAGMENT, errors='replace')}"


class _Cutter:
    """Each chunk ends at the coarsest boundary that it can reach."""

    def __init__(self, layout: _Layout, budget: Budget, write: Writer) -> None:
        self.layout = layout
        self.budget = budget
        self.write = write
        self.reach = budget.reach

    def measure(self, start: int, end: int, bare: bool = False) -> _Cut:
        """A `bare` stretch has no markup, for want of room."""
        if bare:
            leaves = self.layout.sections.leaves(start, end)
            lines = (leaf.take_spans(start, end) for leaf in leaves)
            blocks: list[Block] = [Paragraph(tuple(map(_bare, line))) for line in lines]
        else:
            blocks = self.layout.sections.take(start, end)
        if all(isinstance(block, (Heading, Rule)) for block in blocks):
            # With nothing under it, a heading is only a line of text.
            blocks = [Paragraph(block.spans) for block in blocks if isinstance(block, Heading)]
        if notes := self.layout.notes:
            blocks += [notes[label] for label in _note_labels(blocks) if label in notes]
        written = self.write(blocks)
        size = self.budget.size(written.markup)
        return _Cut(start, end, blocks, written, size, self.budget.fill(written.markup, size))

    def cuts(self) -> Iterator[_Cut]:
        for section in self.layout.sections.children:
            start = done = section.start
            while done < section.end:
                cut = self.next_cut(section, start, done)
                yield cut
                start = done = cut.end
                if self.budget.overlap and done < section.end:
                    start -= self.overlap(section, cut)

    def next_cut(self, section: _Piece, start: int, done: int) -> _Cut:
        """Each attempt gives up more than the one before."""
        cut = (
            (start < done and _Attempt(self, start, done).cut(section))
            or _Attempt(self, done, done).cut(section)
            or _Attempt(self, done, done, anywhere=True).cut(section)
            or _Attempt(self, done, done, anywhere=True, bare=True).cut(section)
        )
        if not cut:
            raise ValueError("max_chars or max_tokens is too small for this page's characters")
        return cut

    def fits_alone(self, piece: _Piece) -> bool:
        search = _Search(lambda n: self.measure(piece.start, piece.start + n).fill, self.reach)
        return search.fits(piece.end - piece.start)

    def overlap(self, section: _Piece, cut: _Cut) -> int:
        def fill(length: int) -> float:
            blocks = section.take(cut.end - length, cut.end, repeat=False)
            return self.budget.size(self.write(blocks).markup) / self.budget.overlap

        search = _Search(fill, self.reach * self.budget.overlap / self.budget.limit)
        for starts in _overlap_starts(section, cut.start, cut.end):
            if length := search.longest([cut.end - start for start in reversed(starts)]):
                return length
        return 0

    def merge_small(self, cuts: Iterator[_Cut]) -> Iterator[_Cut]:
        """Sizes are added up, and then checked once."""
        run: list[_Cut] = []
        size, fill = 0, 0.0
        for cut in cuts:
            is_wanted = min(size, cut.size) < self.budget.min_size
            added = cut.fill + _BLANK_LINE / self.budget.limit
            if run and is_wanted and fill + added <= 1:
                size, fill = size + cut.size, fill + added
            else:
                yield from self.join(run)
                run, size, fill = [], cut.size, cut.fill
            run.append(cut)
        yield from self.join(run)

    def join(self, run: list[_Cut]) -> list[_Cut]:
        if len(run) < 2:
            return run
        whole = self.measure(run[0].start, run[-1].end)
        half = len(run) // 2
        return [whole] if whole.fill <= 1 else self.join(run[:half]) + self.join(run[half:])


class _Attempt:
    """One search for the end of a chunk that starts at `start` and must get past `done`.

    Unless it may end `anywhere`, it ends neither after a heading or the like, nor inside a word.
    """

    def __init__(
        self, cutter: _Cutter, start: int, done: int, anywhere: bool = False, bare: bool = False
    ) -> None:
        self.cutter = cutter
        self.start = start
        self.done = done
        self.anywhere = anywhere
        self.measured = measured = cache(lambda length: cutter.measure(start, start + length, bare))
        self.search = _Search(lambda length: measured(length).fill, cutter.reach)

    def cut(self, section: _Piece) -> _Cut | None:
        length = section.end - self.start
        if not self.search.fits(length):
            length = self.length_within(section, 0)
        if not length:
            return None
        if self.measured(length).fill >= _LOW_FILL:  # a small chunk is a poor sample
            self.cutter.reach = length / self.measured(length).fill
        return self.measured(length)

    def length_within(self, piece: _Piece, best: int) -> int:
        """Return the chunk's length, if it ends inside a piece or at the `best` before it."""
        low = max(self.done, piece.start)
        high = self.start + int(self.search.too_long)
        if isinstance(piece, _Leaf):
            finest: _Grain = "sentence" if best else "anywhere" if self.anywhere else "word"
            for ends in piece.cuts(low, high, finest):
                if length := self.longest(ends):
                    return length
            return best
        children = piece.within(low, high)
        stops = [child for child in children if self.anywhere or not child.leads]
        last_end = piece.end if self.anywhere else piece.text_end
        best = self.longest([child.end for child in stops if child.end < last_end]) or best
        following = next((child for child in stops if child.end > self.start + best), None)
        if following and self.may_cut(following, best):
            return self.length_within(following, best)
        return best

    def may_cut(self, piece: _Piece, best: int) -> bool:
        if best:
            is_unit = isinstance(piece, _Group) and isinstance(piece.whole, Unit)
            if is_unit or self.measured(best).fill >= _LOW_FILL:
                return False
            return not self.cutter.fits_alone(piece)
        is_prose = isinstance(piece, _Leaf) and isinstance(piece.block, Paragraph)
        if self.start < self.done <= piece.start and not is_prose:
            return not self.cutter.fits_alone(piece)  # else it is better to do without overlap
        return True

    def longest(self, ends: Sequence[int]) -> int:
        return self.search.longest([end - self.start for end in ends])


def _overlap_starts(piece: _Piece, low: int, high: int) -> Iterator[Sequence[int]]:
    while isinstance(piece, _Group):
        children = piece.within(low, high)
        yield [child.start for before, child in zip(children, children[1:]) if not before.leads]
        piece = children[-1]
        whole = getattr(piece, "whole", None)
        if piece.end == high and (whole is _ROW or isinstance(whole, (Unit, Item))):
            return  # it is repeated whole or not at all
    yield from piece.cuts(low, high, "word")


def _bare(span: Span) -> Span:
    text = sub(r"\s+", " ", span.text)
    return Span(text, kind="note" if span.kind == "note" else "text")
