"""Cutting a document into chunks, each of which is valid Markdown and cites its place."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from operator import index
from typing import Any, NamedTuple
from urllib.parse import quote

from ..blocks import Block, Blocks, Code, Heading, Math, Paragraph, Rule, Span, Writer, Written
from ..plaintext import to_text
from ..results import Body, Chunk
from ..strings import collapse
from .layout import (
    IDEOGRAPH,
    LINES,
    SENTENCES,
    WORDS,
    Group,
    Layout,
    Leaf,
    Piece,
    UnitGroup,
    note_labels,
)

# Sizes

_CHARACTERS_IN_A_TOKEN = 4  # a first guess, which every measurement corrects
_OVERSHOOT = 1.25  # how far past its estimate a search looks for proof that there is an end
_NEARLY_FULL = 0.9
_GUESSES = 4  # after which a search trusts its estimate no more, and halves


class Budget:
    """The arguments of `Document.chunks`. Sizes are in tokens if there is a limit on those."""

    def __init__(
        self,
        max_chars: int | None = None,
        max_tokens: int | None = None,
        count_tokens: Callable[[str], int] | None = None,
        overlap: int = 0,
        min_size: int = 0,
    ) -> None:
        if (max_tokens is None) != (count_tokens is None):
            raise ValueError("give both max_tokens and count_tokens, the function that counts them")
        if count_tokens is not None and not callable(count_tokens):
            raise TypeError(f"count_tokens must be a function, not {count_tokens!r}")
        if max_chars is None and max_tokens is None:
            raise ValueError("give max_chars, or max_tokens and count_tokens")
        self._max_chars = None if max_chars is None else _at_least(1, "max_chars", max_chars)
        self._count_tokens = count_tokens
        name, limit = ("max_tokens", max_tokens) if count_tokens else ("max_chars", max_chars)
        self.limit = _at_least(1, name, limit)
        self.overlap = _at_least(0, "overlap", overlap)
        self.min_size = _at_least(0, "min_size", min_size)
        if overlap >= self.limit:
            raise ValueError(f"overlap must be less than {name}={limit}, not {overlap}")
        if min_size > self.limit:
            raise ValueError(f"min_size must be at most {name}={limit}, not {min_size}")
        self.description = f"{name}={limit}"
        if count_tokens and max_chars:
            self.description += f" with max_chars={max_chars}"
        # About how many characters of text fill a chunk.
        self.reach = float(max_chars or self.limit * _CHARACTERS_IN_A_TOKEN)

    def size(self, markdown: str) -> int:
        if self._count_tokens is None:
            return len(markdown)
        count = self._count_tokens(markdown)
        try:
            return index(count)
        except TypeError:
            kind = type(count).__name__
            raise TypeError(f"count_tokens must return an integer, not a {kind}") from None

    def fill(self, markdown: str, size: int) -> float:
        """Return the share of a chunk that Markdown of this size takes: over 1 if too much."""
        return max(size / self.limit, len(markdown) / self._max_chars if self._max_chars else 0)

    def holds(self, markdown: str, share: float) -> bool:
        """Tell whether Markdown takes at most a share of a chunk."""
        # A token is a byte at least, so what is short enough needs no counting.
        if self.fill(markdown, len(markdown.encode(errors="replace"))) <= share:
            return True
        return self.fill(markdown, self.size(markdown)) <= share


def _at_least(least: int, name: str, value: Any) -> int:
    if type(value) is not int or value < least:
        raise ValueError(f"{name} must be an integer of {least} or more, not {value!r}")
    return value


class Search:
    """Finds how long a stretch of text can be, given what share of the room each length fills.

    To measure is to write the Markdown and perhaps to count its tokens. So each measurement is
    used to estimate the answer, and a chunk usually takes two.
    """

    def __init__(self, measure: Callable[[int], float], reach: float) -> None:
        self._measure = measure
        self.fills: dict[int, float] = {}
        self.reach = reach  # the length that is expected to fill the room
        self.too_long = float("inf")  # the least length that is known not to fit

    def fits(self, length: int) -> bool:
        """Tell whether a length fits. A great one is ruled out by measuring only its start."""
        trial = 0
        while trial < length < self.too_long:
            # A short stretch can be nearly all markup or spaces, and so say little of the rest.
            trial = min(length, max(2 * trial, int(self.reach * _OVERSHOOT) + 1))
            self._try(trial)
        return length < self.too_long

    def longest(self, lengths: Sequence[int]) -> int:
        """Return the greatest of these rising lengths that fits or is nearly as good, or else 0."""
        best, low, high = 0, 0, bisect_right(lengths, self.too_long - 1)
        guesses = 0
        while low < high:
            expected = bisect_right(lengths, self.reach, low, high) - 1
            if expected < low and best and self.fills[best] >= _NEARLY_FULL:
                break
            middle = max(low, expected) if guesses < _GUESSES else (low + high) // 2
            guesses += 1
            if self._try(lengths[middle]):
                best, low = lengths[middle], middle + 1
            else:
                high = middle
        return best

    def _try(self, length: int) -> bool:
        if length not in self.fills:
            self.fills[length] = self._measure(length)
        fill = self.fills[length]
        if fill:
            self.reach = length / fill
        if fill > 1:
            self.too_long = min(self.too_long, length)
        return fill <= 1


# Cutting

_LOW_FILL = 0.5  # a chunk below this takes the start of a block that has to be cut anyway
_LONGEST_WORD = 30  # a longer run is cut like text in a script that has no spaces
_SAFE_IN_FRAGMENT = "!$&'()*+,/:;=?@"
_BLANK_LINE = 2  # what joining two chunks adds to their sizes, at most


class _Cut(NamedTuple):
    """A stretch of a layout, written and measured."""

    start: int
    end: int
    blocks: Blocks
    written: Written
    size: int
    fill: float


def cut_into_chunks(
    bodies: Sequence[Body], budget: Budget, write: Writer, title: str | None, url: str | None
) -> tuple[Chunk, ...]:
    """Return the chunks of the content, and then those of the comments."""
    found = []
    for body in bodies:
        layout = Layout(body, budget.holds, write)
        for cut in _Cutter(layout, budget, write).cuts() if layout.sections else ():
            text = to_text(cut.blocks)
            if text.strip() or cut.written.images:
                headings, permalink = layout.context(cut.start, cut.end)
                cited = permalink or _with_anchor(url, layout.anchor(cut.start))
                markdown, links, _ = cut.written
                found.append(Chunk(markdown, headings, text, title, links, cited))
    return tuple(found)


def _with_anchor(url: str | None, anchor: str | None) -> str | None:
    if not anchor:
        return url
    page = (url or "").partition("#")[0]
    return f"{page}#{quote(anchor, _SAFE_IN_FRAGMENT, errors='replace')}"


class _Cutter:
    """Cuts one layout. Each chunk ends at the coarsest boundary that it can reach."""

    def __init__(self, layout: Layout, budget: Budget, write: Writer) -> None:
        self.layout = layout
        self.budget = budget
        self.write = write
        self.everything = Group(layout.sections)
        self.reach = budget.reach  # as the last chunk found it

    def cuts(self) -> Iterator[_Cut]:
        cuts = (cut for section in self.layout.sections for cut in self.cut_section(section))
        return self.merge_small(cuts) if self.budget.min_size else cuts

    def measure(self, start: int, end: int, bare: bool = False) -> _Cut:
        """Write a stretch with its notes. A `bare` one has no markup, for want of room."""
        if bare:
            leaves = self.everything.leaves(start, end)
            blocks = [_bare(leaf, start, end) for leaf in leaves]
        else:
            blocks = self.everything.take(start, end)
        if all(isinstance(block, (Heading, Rule)) for block in blocks):
            # With nothing under it, a heading is only a line of text.
            blocks = [Paragraph(block.spans) for block in blocks if isinstance(block, Heading)]
        if notes := self.layout.notes:
            blocks += [notes[label] for label in note_labels(blocks) if label in notes]
        written = self.write(blocks)
        size = self.budget.size(written.markup)
        return _Cut(start, end, blocks, written, size, self.budget.fill(written.markup, size))

    def cut_section(self, section: Group) -> Iterator[_Cut]:
        start = done = section.start
        while done < section.end:
            cut = self.next_cut(section, start, done)
            yield cut
            start = done = cut.end
            if self.budget.overlap and done < section.end:
                start -= self.overlap(section, cut)

    def next_cut(self, section: Group, start: int, done: int) -> _Cut:
        """Return the chunk that follows `done`. Each attempt gives up more than the one before."""
        cut = None
        if start < done:
            cut = _Attempt(self, start, done).cut(section)
        cut = cut or _Attempt(self, done, done).cut(section)
        cut = cut or _Attempt(self, done, done, anywhere=True).cut(section)
        cut = cut or _Attempt(self, done, done, anywhere=True, bare=True).cut(section)
        if not cut:
            raise ValueError(f"{self.budget.description} is too small for this page's characters")
        return cut

    def fits_alone(self, piece: Piece) -> bool:
        search = Search(lambda n: self.measure(piece.start, piece.start + n).fill, self.reach)
        return search.fits(piece.end - piece.start)

    def overlap(self, section: Group, cut: _Cut) -> int:
        """Return how much of a chunk's end the next one repeats."""

        def fill(length: int) -> float:
            blocks = section.take(cut.end - length, cut.end, repeat=False)
            return self.budget.size(self.write(blocks).markup) / self.budget.overlap

        search = Search(fill, self.reach * self.budget.overlap / self.budget.limit)
        for starts in _overlap_starts(section, cut.start, cut.end):
            if length := search.longest([cut.end - start for start in reversed(starts)]):
                return length
        return 0

    def merge_small(self, cuts: Iterator[_Cut]) -> Iterator[_Cut]:
        """Join each small chunk to a neighbour. Sizes are added up, and then checked once."""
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
        measured: dict[int, _Cut] = {}  # by their lengths
        self.measured = measured

        def fill(length: int) -> float:
            measured[length] = cutter.measure(start, start + length, bare)
            return measured[length].fill

        self.search = Search(fill, cutter.reach)

    def cut(self, section: Group) -> _Cut | None:
        length = section.end - self.start
        if not self.search.fits(length):
            length = self.length_within(section, 0)
        if not length:
            return None
        if self.measured[length].fill >= _LOW_FILL:  # a small chunk is a poor sample
            self.cutter.reach = length / self.measured[length].fill
        return self.measured[length]

    def length_within(self, piece: Piece, best: int) -> int:
        """Return the chunk's length, if it ends inside a piece or at the `best` before it."""
        low = max(self.done, piece.start)
        high = self.start + int(self.search.too_long)
        if isinstance(piece, Leaf):
            for ends in self.ends_in_text(piece, low, high, is_optional=bool(best)):
                if length := self.longest(ends):
                    return length
            return best
        assert isinstance(piece, Group)
        children = piece.within(low, high)
        stops = [child for child in children if self.anywhere or not child.leads]
        last_end = piece.end if self.anywhere else piece.text_end
        best = self.longest([child.end for child in stops if child.end < last_end]) or best
        following = next((child for child in stops if child.end > self.start + best), None)
        if following and self.may_cut(following, best):
            return self.length_within(following, best)
        return best

    def may_cut(self, piece: Piece, best: int) -> bool:
        """Tell whether to end inside the piece that does not fit after the `best` length."""
        if best:
            if self.measured[best].fill >= _LOW_FILL or isinstance(piece, UnitGroup):
                return False
            return not self.cutter.fits_alone(piece)
        is_prose = isinstance(piece, Leaf) and isinstance(piece.block, Paragraph)
        if self.start < self.done <= piece.start and not is_prose:
            return not self.cutter.fits_alone(piece)  # else it is better to do without overlap
        return True

    def ends_in_text(
        self, leaf: Leaf, low: int, high: int, is_optional: bool
    ) -> Iterator[Sequence[int]]:
        """Yield the places where text can be cut, the best kind first."""
        if isinstance(leaf.block, Math) and not self.anywhere:
            return
        yield leaf.cuts(LINES, low, high)
        if not isinstance(leaf.block, Code):
            yield leaf.cuts(SENTENCES, low, high)
        if is_optional:
            return
        yield leaf.cuts(WORDS, low, high)
        yield leaf.cuts_between_spans(low, high)
        word_end = low + _LONGEST_WORD
        if self.anywhere or (word_end < leaf.end and not leaf.cuts(WORDS, low, word_end)):
            yield range(low + 1, min(high, leaf.end))

    def longest(self, ends: Sequence[int]) -> int:
        return self.search.longest([end - self.start for end in ends])


def _overlap_starts(piece: Piece, low: int, high: int) -> Iterator[list[int]]:
    """Yield the places where the end of a chunk can be taken up again, the best kind first."""
    while isinstance(piece, Group):
        children = piece.within(low, high)
        yield [
            child.start
            for before, child in zip(children, children[1:])
            if not before.leads and not child.leads
        ]
        piece = children[-1]
        if isinstance(piece, Group) and piece.stays_whole and piece.end == high:
            return
    if isinstance(piece, Leaf) and not isinstance(piece.block, Math):
        yield piece.cuts(LINES, low, high)
        if not isinstance(piece.block, Code):
            yield piece.cuts(SENTENCES, low, high)
            yield piece.cuts(WORDS, low, high)
            yield piece.cuts(IDEOGRAPH, low, high)


def _bare(leaf: Leaf, start: int, end: int) -> Block:
    """Return part of a leaf as a paragraph with no markup but its notes' marks."""
    spans = leaf.take_spans(start, end)
    if isinstance(leaf.block, (Code, Math)):
        return Paragraph((Span(collapse(spans[0].text)),))
    return Paragraph(
        tuple(Span(s.text, kind="note" if s.kind == "note" else "text") for s in spans)
    )
