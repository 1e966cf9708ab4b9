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


def to_text(blocks: Blocks, separator: str = "\n\n") -> str:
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
    return to_text(block.blocks) if isinstance(block, Quote) else ""


def plain(spans: Spans) -> str:
    """Return the text of spans. Images and note marks have none, but still part words."""
    text = "".join([span.text if span.kind not in ("image", "note") else "\0" for span in spans])
    if "\0" in text:
        text = sub(r"\0(?<=\w\0)\0*(?=\w)", " ", text).replace("\0", "")
        text = "\n".join(filter(None, map(collapse, text.split("\n"))))
    return text.strip()


def lines_of(blocks: Blocks) -> Iterator[Spans]:
    for block in blocks:
        if isinstance(block, (Paragraph, Heading, Footnote)):
            yield block.spans
        elif isinstance(block, (ItemList, Quote)):
            yield from lines_of(block.blocks)
        elif isinstance(block, Table):
            yield from (cell for row in (block.header, *block.rows) for cell in row if cell)
        elif isinstance(block, (Code, Math)) and (text := collapse(block.text)):
            yield (Span(text, kind=block.kind),)
