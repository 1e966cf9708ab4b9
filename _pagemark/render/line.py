"""The line being written: pieces of text in their styles, until a block's edge ends it."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import TypeVar

from ..blocks import NOTHING, Span, Spans
from ..options import Options, several
from ..plaintext import plain
from .limits import Limits
from .repairs import repair
from .shortcodes import without_shortcodes
from .spans import Piece, join, make, unlinked, without_brackets_around_notes

_Child = TypeVar("_Child")


class Line:
    """Raw pieces, and the style that the next one gets. A style is a span without text."""

    def __init__(self, options: Options, limits: Limits, drops_shortcodes: bool) -> None:
        self.pieces: list[Piece] = []
        self.style = NOTHING
        # A link around blocks goes only on the first of them, and on headings.
        self.spent_link = ""
        self.keeps_breaks = False  # whether a newline in the text is a line break
        self.count = 0  # of the lines finished
        self._has_notes = False
        self._drops_shortcodes = drops_shortcodes
        self._is_edited = options.fix_mojibake or options.normalize_unicode or options.drop_patterns
        self._options = options
        self._limits = limits

    def add(self, kind: str, text: str, src: str = "") -> None:
        """Add something other than text. Of those, a link holds only images and breaks."""
        style = self.style if kind in ("image", "break") else unlinked(self.style)
        self._has_notes = self._has_notes or kind == "note"
        self.pieces.append((text, make(Span, ("", style.marks, style.link, src, kind))))

    def restyled(
        self, children: Iterable[_Child], marks: tuple[str, ...], link: str, kind: str
    ) -> Iterator[_Child]:
        """Yield the children, and keep a style until the last has been walked."""
        outer = self.style
        self.style = make(Span, ("", marks, link, "", kind))
        yield from children
        self.style = outer

    def finish(self) -> Spans:
        """Return the line's spans, and start another."""
        pieces = self.pieces
        if self._drops_shortcodes:
            for text, _ in pieces:
                if "[" in text:
                    pieces = _changed(pieces, without_shortcodes)
                    break
        if self._is_edited:
            pieces = self._edited(pieces)
        spans = join(pieces, self._admit_link)
        if self._has_notes:
            spans = without_brackets_around_notes(spans)
            self._has_notes = False
        if len(spans) == 1 and spans[0].src and spans[0].marks:  # no font shows on an image
            spans = (spans[0]._replace(marks=("link",) if spans[0].link else ()),)
        if spans and self.style.link and not spans[-1].src:
            self.spent_link = self.style.link
        self.pieces.clear()
        self.count += 1
        return spans

    def _admit_link(self, url: str) -> bool:
        if url == self.spent_link:
            return False
        return self._limits.allow("max_links") and self._limits.allow("url_characters", len(url))

    def _edited(self, pieces: list[Piece]) -> list[Piece]:
        """Make the changes to text that the caller has asked for."""
        pieces = _changed(pieces, lambda text: repair(text, self._options))
        return self._without_noise(pieces) if self._options.drop_patterns else pieces

    def _without_noise(self, pieces: list[Piece]) -> list[Piece]:
        """Drop each stretch between line breaks that one of `drop_patterns` matches."""
        patterns = several(self._options.drop_patterns)
        kept: list[Piece] = []
        for _, group in groupby(pieces, _is_break):
            stretch = list(group)
            text = plain(join(stretch[:]))
            if not (text and any(re.search(pattern, text) for pattern in patterns)):
                kept += stretch
        return kept


def _changed(pieces: list[Piece], change: Callable[[str], str]) -> list[Piece]:
    """Apply a change to the plain text, and not to code or formulas."""
    return [(change(text) if style.kind == "text" else text, style) for text, style in pieces]


def _is_break(piece: Piece) -> bool:
    _, style = piece
    return style.kind == "break"
