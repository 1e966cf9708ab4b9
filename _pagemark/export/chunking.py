"""Cutting a document into chunks, each of which is valid Markdown and cites its place."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple, SupportsIndex
from urllib.parse import quote

from ..blocks import Block, Blocks, Heading, Paragraph, Rule, Span, Writer, Written
from ..plaintext import to_text
from ..results import Body, Chunk, Unit
from ..strings import sub
from .layout import Grain, Group, Layout, Leaf, Piece, note_labels

# Sizes

_CHARACTERS_IN_A_TOKEN = 4  # a first guess, which every measurement corrects
_OVERSHOOT = 1.25  # how far past its estimate a search looks for proof that there is an end
_NEARLY_FULL = 0.9
_GUESSES = 4  # after which a search trusts its estimate no more, and halves


class Budget:
    """The arguments of `Document.chunks`. Sizes are in tokens if there is a limit on those."""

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
        """Tell whether Markdown takes at most a share of a chunk."""
        # A token is a byte at least, so what is short enough needs no counting.
        if self.fill(markdown, len(markdown.encode(errors="replace"))) <= share:
            return True
        return self.fill(markdown, self.size(markdown)) <= share


def _checked(name: str, value: Any, least: int, most: int | None = None) -> int:
    if type(value) is not int or value < least or (most is not None and value > most):
        allowed = f"of {least} or more" if most is None else f"from {least} to {most}"
        raise ValueError(f"{name} must be an integer {allowed}, not {value!r}")
    return value


class Search:
    """Finds how long a stretch of text can be, given what share of the room each length fills.

    To measure is to write the Markdown and perhaps to count its tokens. So each measurement is
    used to estimate the answer, and a chunk usually takes two.
    """

    def __init__(self, measure: Callable[[int], float], reach: float) -> None:
        self._measure = cache(measure)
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
    chunks = []
    for body in (body for body in bodies if body.blocks):
        layout = Layout(body, budget.holds, write)
        for cut in _Cutter(layout, budget, write).cuts():
            text = to_text(cut.blocks)
            markdown, links, images = cut.written
            if text.strip() or images:
                headings, permalink, anchor = layout.context(cut.start, cut.end)
                cited = permalink or _with_anchor(url, anchor)
                chunks.append(Chunk(markdown, headings, text, title, links, cited))
    return tuple(chunks)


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
        self.reach = budget.reach  # as the last chunk found it

    def cuts(self) -> Iterator[_Cut]:
        cuts = (
            cut for section in self.layout.sections.children for cut in self.cut_section(section)
        )
        return self.merge_small(cuts) if self.budget.min_size else cuts

    def measure(self, start: int, end: int, bare: bool = False) -> _Cut:
        """Write a stretch with its notes. A `bare` one has no markup, for want of room."""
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
            blocks += [notes[label] for label in note_labels(blocks) if label in notes]
        written = self.write(blocks)
        size = self.budget.size(written.markup)
        return _Cut(start, end, blocks, written, size, self.budget.fill(written.markup, size))

    def cut_section(self, section: Piece) -> Iterator[_Cut]:
        start = done = section.start
        while done < section.end:
            cut = self.next_cut(section, start, done)
            yield cut
            start = done = cut.end
            if self.budget.overlap and done < section.end:
                start -= self.overlap(section, cut)

    def next_cut(self, section: Piece, start: int, done: int) -> _Cut:
        """Return the chunk that follows `done`. Each attempt gives up more than the one before."""
        cut = (
            (start < done and _Attempt(self, start, done).cut(section))
            or _Attempt(self, done, done).cut(section)
            or _Attempt(self, done, done, anywhere=True).cut(section)
            or _Attempt(self, done, done, anywhere=True, bare=True).cut(section)
        )
        if not cut:
            raise ValueError("max_chars or max_tokens is too small for this page's characters")
        return cut

    def fits_alone(self, piece: Piece) -> bool:
        search = Search(lambda n: self.measure(piece.start, piece.start + n).fill, self.reach)
        return search.fits(piece.end - piece.start)

    def overlap(self, section: Piece, cut: _Cut) -> int:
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
        self.measured = measured = cache(lambda length: cutter.measure(start, start + length, bare))
        self.search = Search(lambda length: measured(length).fill, cutter.reach)

    def cut(self, section: Piece) -> _Cut | None:
        length = section.end - self.start
        if not self.search.fits(length):
            length = self.length_within(section, 0)
        if not length:
            return None
        if self.measured(length).fill >= _LOW_FILL:  # a small chunk is a poor sample
            self.cutter.reach = length / self.measured(length).fill
        return self.measured(length)

    def length_within(self, piece: Piece, best: int) -> int:
        """Return the chunk's length, if it ends inside a piece or at the `best` before it."""
        low = max(self.done, piece.start)
        high = self.start + int(self.search.too_long)
        if isinstance(piece, Leaf):
            finest: Grain = "sentence" if best else "anywhere" if self.anywhere else "word"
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

    def may_cut(self, piece: Piece, best: int) -> bool:
        """Tell whether to end inside the piece that does not fit after the `best` length."""
        if best:
            is_unit = isinstance(piece, Group) and isinstance(piece.whole, Unit)
            if is_unit or self.measured(best).fill >= _LOW_FILL:
                return False
            return not self.cutter.fits_alone(piece)
        is_prose = isinstance(piece, Leaf) and isinstance(piece.block, Paragraph)
        if self.start < self.done <= piece.start and not is_prose:
            return not self.cutter.fits_alone(piece)  # else it is better to do without overlap
        return True

    def longest(self, ends: Sequence[int]) -> int:
        return self.search.longest([end - self.start for end in ends])


def _overlap_starts(piece: Piece, low: int, high: int) -> Iterator[Sequence[int]]:
    """Yield the places where the end of a chunk can be taken up again, the best kind first."""
    while isinstance(piece, Group):
        children = piece.within(low, high)
        yield [child.start for before, child in zip(children, children[1:]) if not before.leads]
        piece = children[-1]
        if isinstance(piece, Group) and piece.end == high:
            return  # a whole post, item or row, or none of it
    yield from piece.cuts(low, high, "word")


def _bare(span: Span) -> Span:
    text = sub(r"\s+", " ", span.text)
    return Span(text, kind="note" if span.kind == "note" else "text")
