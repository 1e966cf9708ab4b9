"""Blocks and spans as plain text."""

from __future__ import annotations

from collections.abc import Iterator

from .blocks import (
    Block,
    Blocks,
    Code,
    Footnote,
    Heading,
    ItemList,
    Math,
    Paragraph,
    Quote,
    Span,
    Spans,
    Table,
)
from .strings import collapse, sub

_WORDLESS = ("image", "note")
_GAP = "\0"  # stands in for a span without words
_GAP_IN_A_WORD = rf"{_GAP}(?<=\w{_GAP}){_GAP}*(?=\w)"


def to_text(blocks: Blocks, separator: str = "\n\n") -> str:
    """Return the text of blocks, without markup or list markers. Tabs part a row's cells."""
    return separator.join(filter(None, map(_block_text, blocks)))


def _block_text(block: Block) -> str:
    if isinstance(block, (Paragraph, Heading, Footnote)):
        return plain(block.spans)
    if isinstance(block, (Code, Math)):
        return block.text
    if isinstance(block, ItemList):
        return to_text(block.blocks, "\n")
    if isinstance(block, Table):
        rows = ("\t".join(map(plain, row)).rstrip() for row in (block.header, *block.rows))
        return "\n".join(filter(None, rows))
    if isinstance(block, Quote):
        return to_text(block.blocks)
    return ""


def plain(spans: Spans) -> str:
    """Return the text of spans. Images and note marks have none, but still part words."""
    text = "".join([_GAP if span.kind in _WORDLESS else span.text for span in spans])
    if _GAP in text:
        text = sub(_GAP_IN_A_WORD, " ", text).replace(_GAP, "")
        text = "\n".join(filter(None, map(collapse, text.split("\n"))))
    return text.strip()


def lines_of(blocks: Blocks) -> Iterator[Spans]:
    """Yield the spans of each paragraph, heading or cell. Code and math are one span each."""
    for block in blocks:
        if isinstance(block, (Paragraph, Heading, Footnote)):
            yield block.spans
        elif isinstance(block, (ItemList, Quote)):
            yield from lines_of(block.blocks)
        elif isinstance(block, Table):
            yield from (cell for row in (block.header, *block.rows) for cell in row if cell)
        elif isinstance(block, (Code, Math)) and (text := collapse(block.text)):
            yield (Span(text, kind=block.kind),)
