"""Making spans: from the raw pieces of a line, and from blocks where only one line has room."""

from __future__ import annotations

from collections.abc import Callable

from ..blocks import NOTHING, Blocks, Paragraph, Span, Spans, shared_marks
from ..plaintext import lines_of
from ..strings import clean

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
