"""The line being written, and how its raw pieces become spans."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from unicodedata import normalize

from ..blocks import NOTHING, Blocks, Span, Spans, shared_marks
from ..dom import Node
from ..options import Options, several
from ..plaintext import lines_of, plain
from ..strings import clean, sub

# `make(Span, fields)` builds a named tuple in half the time of `Span(*fields)`.
make = tuple.__new__
# Raw text, and a span that lends it its style.
Piece = tuple[str, Span]

# How UTF-8 looks when it is read as cp1252: a first byte, and as many more as that one announces.
_MOJIBAKE = "[Â-ÆÈÎ-Ñ×-Û]{0}|[à-ï]{0}{0}|ð{0}{0}{0}".format("[\x80-\xbfŒ-˜–-™]")
# A page builder's codes. An article may name one, but those in use close, set values or touch.
_BUILDER = r"(?:av|et_pb|fusion|ux|vc)_\w{1,40}"
_SHORTCODE = rf"\[/?{_BUILDER}(?: [^\[\]]{{0,2000}})?\]"
_SHORTCODE_IN_USE = rf"\[/{_BUILDER}|\[{_BUILDER}(?: [\w-]+=|\]\[)|^\[{_BUILDER}"


class Line:
    """Raw pieces, and the style that the next one gets."""

    def __init__(self, options: Options, allow: Callable[[str, int], bool], tidies: bool) -> None:
        self.pieces: list[Piece] = []
        self.style = NOTHING
        self.spent_link = ""  # a link around blocks goes only on the first, and on headings
        self.keeps_breaks = False  # whether a newline in the text is a line break
        self._options = options
        self._allow = allow
        self._tidies = tidies

    def add(self, kind: str, text: str, src: str = "") -> None:
        """Add something other than text. Of those, a link holds only images and breaks."""
        style = self.style if kind in ("image", "break") else unlinked(self.style)
        self.pieces.append((text, make(Span, ("", style.marks, style.link, src, kind))))

    def restyled(
        self, children: Iterable[Node | str], marks: tuple[str, ...], link: str, kind: str
    ) -> Iterator[Node | str]:
        """Yield the children, and keep a style until the last has been walked."""
        outer = self.style
        self.style = make(Span, ("", marks, link, "", kind))
        yield from children
        self.style = outer

    def finish(self) -> Spans:
        """Return the line's spans, and start another."""
        pieces, options = self.pieces, self._options
        if options.fix_mojibake or options.normalize_unicode:
            pieces = _changed(pieces, lambda text: repair(text, options))
        for text, _ in pieces if self._tidies else ():
            if "[" in text and re.search(_SHORTCODE_IN_USE, text):
                pieces = _changed(pieces, lambda text: sub(_SHORTCODE, " ", text))
                break
        if options.drop_patterns:
            lines = [list(run) for _, run in groupby(pieces, lambda each: each[1].kind == "break")]
            pieces = [piece for line in lines if not self._is_noise(line) for piece in line]
        spans = join(pieces, self._admit_link)
        if len(spans) == 1 and spans[0].src:  # no font shows on an image
            spans = (spans[0]._replace(marks=("link",) if spans[0].link else ()),)
        if spans and self.style.link and not spans[-1].src:
            self.spent_link = self.style.link
        self.pieces.clear()
        return spans

    def _admit_link(self, url: str) -> bool:
        is_new = url != self.spent_link
        return is_new and self._allow("max_links", 1) and self._allow("url_characters", len(url))

    def _is_noise(self, pieces: list[Piece]) -> bool:
        text = plain(join(pieces[:]))
        patterns = several(self._options.drop_patterns)
        return bool(text) and any(re.search(pattern, text) for pattern in patterns)


def _changed(pieces: list[Piece], change: Callable[[str], str]) -> list[Piece]:
    return [(change(text) if style.kind == "text" else text, style) for text, style in pieces]


def repair(text: str, options: Options) -> str:
    if options.fix_mojibake:
        text = sub(_MOJIBAKE, _decode_again, text)
    return normalize("NFKC", text) if options.normalize_unicode else text


def _decode_again(match: re.Match[str]) -> str:
    # Browsers take the five bytes that cp1252 leaves unassigned for controls, as Latin-1 does.
    data = b"".join(
        char.encode("cp1252" if char > "\xff" else "latin-1", "replace") for char in match[0]
    )
    try:
        return data.decode()
    except UnicodeError:
        return match[0]


def join(pieces: list[Piece], admit_link: Callable[[str], bool] = bool) -> Spans:
    """Merge like pieces, collapse whitespace, and move it outside the marks."""
    while pieces and pieces[-1][0].isspace():
        pieces.pop()
    if len(pieces) != 1 or pieces[0][1].kind != "text":
        return _join_several(pieces, admit_link)
    text, style = pieces[0]
    text = clean(text.strip()).strip(" \u200d")
    if text and style.link and not admit_link(style.link):
        style = unlinked(style)
    return (make(Span, (text, style.marks, style.link, "", "text")),) if text else ()


def _join_several(pieces: list[Piece], admit_link: Callable[[str], bool]) -> Spans:
    runs: list[tuple[Span, list[str]]] = []
    last = NOTHING  # the style of the last run
    gap, gap_style = "", NOTHING  # whitespace that waits to see what follows it
    for raw, style in pieces:
        text = raw
        if is_text := style.kind in ("text", "code", "break"):
            raw = clean(raw)
            text = raw.strip()
            if raw[:1] == " ":
                gap = "\n" if style.kind == "break" else gap or " "
                gap_style = _common_style(gap_style, style)
            if not text:
                continue
        if gap and runs:
            gap_style = _common_style(gap_style, style)
            if gap_style != last:
                last = gap_style
                runs.append((last, []))
            runs[-1][1].append(gap)
        is_new_link = style.link and not (last.link and "link" in shared_marks(last, style))
        if is_new_link and not admit_link(style.link):
            style = unlinked(style)
        if not (runs and is_text and style == last):
            runs.append((style, []))
        runs[-1][1].append(text)
        last = gap_style = style
        gap = " " if is_text and raw[-1] == " " else ""
    return tuple([make(Span, ("".join(texts), *style[1:])) for style, texts in runs])


def _common_style(first: Span, second: Span) -> Span:
    if first is second and first.kind == "code":
        return first
    marks = first.marks and second.marks and shared_marks(first, second)
    return Span("", marks, first.link if "link" in marks else "") if marks else NOTHING


def as_pieces(spans: Iterable[Span]) -> list[Piece]:
    return [(span.text, span._replace(text="")) for span in spans]


def unlinked(style: Span) -> Span:
    return style._replace(marks=tuple([mark for mark in style.marks if mark != "link"]), link="")


def flatten(blocks: Blocks, gap: str = " ") -> Spans:
    """Put blocks on one line, for the places where Markdown allows no more."""
    spans: list[Span] = []
    for line in lines_of(blocks):
        if spans:
            spans.append(Span(gap))
        for span in line:
            if "\n" in span.text:
                span = span._replace(text=span.text.replace("\n", gap))
            spans.append(span)
    return tuple(spans)


def is_bold(spans: Spans) -> bool:
    return all("strong" in span.marks or not span.text.strip() for span in spans)


def set_bold(spans: Spans, is_on: bool) -> Spans:
    """Put a whole line in bold, or none of it."""
    outer = ("strong",) if is_on else ()
    return tuple(
        span._replace(marks=(*outer, *(mark for mark in span.marks if mark != "strong")))
        for span in spans
    )


def without_prefix(spans: Spans, prefix: str) -> Spans:
    """Cut a word from the start of a line, if its first span starts so."""
    if not (spans and spans[0].kind == "text" and spans[0].text.startswith(prefix)):
        return spans
    return join(as_pieces([spans[0]._replace(text=spans[0].text[len(prefix) :]), *spans[1:]]))
