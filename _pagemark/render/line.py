"""The line being written, and how its raw pieces become spans."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import TYPE_CHECKING, TypeVar
from unicodedata import normalize

from ..blocks import NOTHING, Blocks, Paragraph, Span, Spans, shared_marks
from ..options import Options, several
from ..plaintext import lines_of, plain
from ..strings import clean, sub

if TYPE_CHECKING:
    from .state import Limits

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


# Spans

# `make(Span, fields)` builds a named tuple in half the time of `Span(*fields)`.
make = tuple.__new__

# Raw text, and a span that lends it its style. A page has too many for a named tuple.
Piece = tuple[str, Span]

_TEXTUAL = ("text", "code", "break")  # the kinds whose whitespace collapses
_BLANKS = " \u200d"  # a joiner with nothing to join


def join(pieces: list[Piece], admit_link: Callable[[str], bool] = bool) -> Spans:
    """Merge like pieces, collapse whitespace, and move it outside the marks."""
    while pieces and pieces[-1][0].isspace():
        pieces.pop()
    if len(pieces) != 1 or pieces[0][1].kind != "text":
        return _join_several(pieces, admit_link)
    # Most lines are one text, and need no merging.
    text, style = pieces[0]
    text = clean(text.strip()).strip(_BLANKS)
    if not text:
        return ()
    if style.link and not admit_link(style.link):
        style = unlinked(style)
    return (make(Span, (text, style.marks, style.link, "", "text")),)


def _join_several(pieces: list[Piece], admit_link: Callable[[str], bool]) -> Spans:
    runs: list[tuple[Span, list[str]]] = []
    texts: list[str] = []  # of the last run
    last = NOTHING  # its style
    gap, gap_style = "", NOTHING  # whitespace that waits to see what follows it
    for raw, style in pieces:
        text = raw
        if is_textual := style.kind in _TEXTUAL:
            raw = clean(raw)
            text = raw.strip()
            if raw[:1] == " ":
                gap = "\n" if style.kind == "break" else gap or " "
                if gap_style is not NOTHING:
                    gap_style = _common_style(gap_style, style)
            if not text:
                continue
        if gap and runs:
            if gap_style is not NOTHING:
                gap_style = _common_style(gap_style, style)
            if gap_style != last:
                last, texts = gap_style, []
                runs.append((last, texts))
            texts.append(gap)
        if style.link and not _continues_link(last, style) and not admit_link(style.link):
            style = unlinked(style)
        if not (runs and is_textual and style == last):
            texts = []
            runs.append((style, texts))
        texts.append(text)
        last = gap_style = style
        gap = " " if is_textual and raw[-1] == " " else ""
    return tuple([make(Span, ("".join(texts), *style[1:])) for style, texts in runs])


def _continues_link(last: Span, style: Span) -> bool:
    return bool(last.link) and "link" in shared_marks(last, style)


def _common_style(first: Span, second: Span) -> Span:
    """Return the style of a space between two others."""
    if first is second and first.kind == "code":
        return first
    marks = first.marks and second.marks and shared_marks(first, second)
    if not marks:
        return NOTHING
    return Span("", marks, first.link if "link" in marks else "")


def unlinked(style: Span) -> Span:
    return style._replace(marks=tuple([mark for mark in style.marks if mark != "link"]), link="")


def flatten(blocks: Blocks, gap: str = " ") -> Spans:
    """Put blocks on one line, for the places where Markdown allows no more."""
    only = blocks[0].spans if len(blocks) == 1 and isinstance(blocks[0], Paragraph) else ()
    if len(only) == 1 and "\n" not in only[0].text:  # as in most cells and headings
        return only
    spans: list[Span] = []
    for line in lines_of(blocks):
        if spans:
            spans.append(Span(gap))
        for span in line:
            if "\n" in span.text:
                span = span._replace(text=span.text.replace("\n", gap))
            spans.append(span)
    return tuple(spans)


def without_prefix(spans: Spans, prefix: str) -> Spans:
    """Cut some text and the spaces after it from the start of a line, if the line starts so."""
    rest = list(spans)
    while rest and rest[0].kind == "text":
        text = rest[0].text.lstrip()
        if not (text.startswith(prefix) or prefix.startswith(text.rstrip())):
            return spans
        kept, prefix = text[len(prefix) :].lstrip(), prefix[len(text.rstrip()) :]
        if kept:
            return (rest[0]._replace(text=kept), *rest[1:])
        del rest[0]
    return spans if prefix else tuple(rest)


def with_mark(spans: Spans, mark: str) -> Spans:
    """Put a mark around a whole line."""
    return tuple(span._replace(marks=(mark, *span.marks)) for span in without_mark(spans, mark))


def without_mark(spans: Spans, mark: str) -> Spans:
    pieces: list[tuple[list[str], Span]] = []
    for span in spans:
        marks = tuple(each for each in span.marks if each != mark)
        style = span._replace(text="", marks=marks)
        if pieces and span.kind == "text" and pieces[-1][1] == style:
            pieces[-1][0].append(span.text)
        else:
            pieces.append(([span.text], style))
    return tuple(style._replace(text="".join(texts)) for texts, style in pieces)


def has_mark_throughout(spans: Spans, mark: str) -> bool:
    worded = [span for span in spans if span.kind == "text" and span.text.strip()]
    return bool(worded) and all(mark in span.marks for span in worded)


def without_brackets_around_notes(spans: Spans) -> Spans:
    """Turn "[" mark ", " mark "]" into the marks alone, which have brackets of their own."""
    result = list(spans)
    opener = None  # the place of a text that ends in a bracket, if only marks have followed
    for index, span in enumerate(spans):
        if span.kind == "note" or span.text.strip() in ("", ",", ";", "–", "-"):
            continue
        follows_mark = index and spans[index - 1].kind == "note"
        if opener is not None and follows_mark and span.kind == "text" and span.text[0] == "]":
            result[opener] = result[opener]._replace(text=result[opener].text[:-1])
            result[index] = span._replace(text=span.text[1:])
        opener = index if span.kind == "text" and span.text[-1] == "[" else None
    return tuple(span for span in result if span.text or span.kind != "text")


# Repairs

# How UTF-8 looks when it is read as cp1252: a first byte, and as many more as that one announces.
_NEXT_BYTE = "[\x80-\xbfŒ-˜–-™]"
_MOJIBAKE = f"[Â-ÆÈÎ-Ñ×-Û]{_NEXT_BYTE}|[à-ï]{_NEXT_BYTE}{{2}}|ð{_NEXT_BYTE}{{3}}"


def repair(text: str, options: Options) -> str:
    if options.fix_mojibake:
        text = sub(_MOJIBAKE, _decode_again, text)
    if options.normalize_unicode:
        text = normalize("NFKC", text)
    return text


def _decode_again(match: re.Match[str]) -> str:
    try:
        return b"".join(map(_original_byte, match[0])).decode()
    except UnicodeError:
        return match[0]


def _original_byte(character: str) -> bytes:
    # Browsers take the five bytes that cp1252 leaves unassigned for controls, as Latin-1 does.
    return character.encode("cp1252" if character > "\xff" else "latin-1")


# Shortcodes

_BUILDERS = "(?:av|cs|et_pb|fusion|mk|ux|vc|vcex|wpb)_[a-z0-9_]{1,40}"
_SHORTCODE = rf"\[/?{_BUILDERS}(?: [^\[\]]{{0,2000}})?\]"
# An article may name one. Those that were meant to be expanded close, set values or come in rows.
_IN_USE = rf"\[/{_BUILDERS}\]|\[{_BUILDERS}(?: [\w-]+=|\]\[)|\A\s*\[{_BUILDERS}\]"


def without_shortcodes(text: str) -> str:
    return sub(_SHORTCODE, " ", text) if "_" in text and re.search(_IN_USE, text) else text
