"""Cutting a document into chunks of Markdown, each valid by itself."""

from __future__ import annotations

import re
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, chain
from typing import Any

from .. import blocks as md
from ..blocks import Block, Blocks, Heading, Paragraph, Span, Spans, Writer
from ..plaintext import plain, to_text
from ..results import Chunk
from .views import split_at_headings

# How many parts a block has, and a function that makes a like block of the parts from i to j.
Parts = tuple[int, Callable[[int, int], Any]]

# Where text is best cut: after a line, else after a sentence, else after a word.
_CUTS = (r"\n", r"[.!?] +|[。！？]", r"[ \t]+")


def chunks(blocks: Blocks, limit: int, write: Writer) -> Iterator[Chunk]:
    """Cut at headings, and then each section into as few pieces as its blocks allow."""
    path: dict[int, str] = {}
    lead: list[Block] = []  # headings with no text of their own go with the next that has some
    parts = [*split_at_headings(blocks)]
    for (heading, body), (after, _) in zip(parts, [*parts[1:], (None, ())]):
        if heading:
            path = {level: text for level, text in path.items() if level < heading.level}
            path[heading.level] = plain(heading.spans)
            lead.append(heading)
        if body or not after or after.level <= max(path):
            yield from (
                Chunk(text, (*path.values(),)) for text in _pack(lead, body, limit, write) if text
            )
            lead = []


def _size(write: Writer, *blocks: Block) -> int:
    return len(write(blocks).markup)


def _pack(lead: Blocks, body: Blocks, limit: int, write: Writer) -> list[str]:
    if len(whole := write([*lead, *body]).markup) <= limit:
        return [whole]
    limits = [limit] * (len(lead) + len(body))
    if lead and body and _size(write, body[0]) > limit > 3 * _size(write, *lead):
        limits[len(lead)] -= (
            _size(write, *lead) + 2
        )  # it must be cut anyway, so it makes room for them
    pieces = [
        piece
        for pieces in map(_divide, (*lead, *body), limits, [write] * len(limits))
        for piece in pieces
    ]
    runs = _runs(len(pieces), lambda i, j: _size(write, *pieces[i:j]) <= limit)
    return [write(pieces[start:end]).markup for start, end in runs]


def _runs(count: int, fits: Callable[[int, int], bool]) -> Iterator[tuple[int, int]]:
    """Cover `count` parts with the longest runs that fit. A part too large is a run by itself."""
    start = 0
    while start < count:
        # Steps double until one fails and then halve, so a run costs little more than its length.
        end, step, growing = start + 1, 1, True
        while step:
            if end + step <= count and fits(start, end + step):
                end += step
            else:
                growing = False
            step = step * 2 if growing else step // 2
        yield start, end
        start = end


def _divide(block: Block, limit: int, write: Writer) -> list[Block]:
    """Return a block if it fits, and else the largest parts of it that do."""
    if _size(write, block) <= limit:
        return [block]
    count, part = _parts(block)
    if count > 1 and any(_size(write, _smallest(block, last)) <= limit for last in (False, True)):
        pieces = [
            part(*run) for run in _runs(count, lambda i, j: _size(write, part(i, j)) <= limit)
        ]
    elif (pieces := _simpler(block)) == [block]:
        raise ValueError(f"max_chars={limit} is too small for this page's characters")
    return [part for piece in pieces for part in _divide(piece, limit, write)]


def _smallest(block: Block, last: bool) -> Block:
    """Return a block's first or last word, inside all of its markup."""
    while (parts := _parts(block))[0] > 1:
        start = parts[0] - 1 if last else 0
        block = parts[1](start, start + 1)
    return block


def _simpler(block: Block) -> list[Block]:
    """Return what a block holds, less one layer of markup."""
    if isinstance(block, (md.ItemList, md.Quote)):
        return [*block.blocks]
    if block.kind == "table":
        return [Paragraph(cell) for row in (block.header, *block.rows) for cell in row if cell]
    if isinstance(block, (Heading, md.Footnote)):
        return [Paragraph(block.spans)]
    text = to_text([block])
    if block.kind == "paragraph":
        text = text or " ".join(span.text for span in block.spans)  # images leave their alt text
    return [md.Code(text) if block.kind == "math" else Paragraph((Span(text),))]


def _parts(block: Any, outermost: bool = True) -> Parts:
    """Find the coarsest way to cut a block. Each part keeps the header, fence or marker."""
    if block.kind == "code":
        cuts = _cuts(block.text, inside_words=outermost)
        return len(cuts) - 1, lambda i, j: md.Code(
            block.text[cuts[i] : cuts[j]].removesuffix("\n"), block.language
        )
    if block.kind in ("math", "rule"):
        return 1, lambda i, j: block
    name = next(name for name in ("spans", "blocks", "items", "rows") if name in block._fields)
    children = getattr(block, name)
    if name == "spans":
        count, part = _span_parts(children, inside_words=outermost and _simpler(block) == [block])
        return count, lambda i, j: block._replace(spans=part(i, j))
    if len(children) == 1 and name != "rows":
        count, part = _parts(children[0], False)
        return count, lambda i, j: block._replace(**{name: (part(i, j),)})
    if name == "items" and block.start is not None:
        return len(children), lambda i, j: md.ItemList(children[i:j], block.start + i, block.tight)
    return len(children), lambda i, j: block._replace(**{name: children[i:j]})


def _span_parts(spans: Spans, inside_words: bool) -> Parts:
    # Images, math and the like cannot be cut, so each counts as one character.
    texts = [span.text if span.kind in ("text", "code") else "\0" for span in spans]
    starts = [0, *accumulate(map(len, texts))]
    cuts = _cuts("".join(texts), inside_words)

    def part(i: int, j: int) -> Spans:
        low, high = cuts[i], cuts[j]
        return tuple(
            spans[n]
            if texts[n] == "\0"
            else spans[n]._replace(text=texts[n][max(0, low - starts[n]) : high - starts[n]])
            for n in range(bisect_right(starts, low) - 1, bisect_left(starts, high))
        )

    return len(cuts) - 1, part


def _cuts(text: str, inside_words: bool) -> Sequence[int]:
    for pattern in _CUTS:
        ends = (found.end() for found in re.finditer(pattern, text) if found.end() < len(text))
        if len(cuts := array("q", chain([0], ends, [len(text)]))) > 2:
            return cuts
    return range(len(text) + 1) if inside_words else (0, len(text))
