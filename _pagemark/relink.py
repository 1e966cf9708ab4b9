"""The same blocks, with other URLs in their links and images."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from itertools import groupby
from typing import Optional

from .blocks import Block, Blocks, Footnote, Heading, ItemList, Paragraph, Quote, Span, Spans, Table
from .options import URLPolicy
from .render.line import unlinked
from .urls import permitted

Change = Callable[[str], Optional[str]]


def relinked(blocks: Blocks, change: Change, policy: URLPolicy) -> tuple[Block, ...]:
    """Replace each URL. Where `change` gives None, or one that the policy refuses, text is left."""

    @cache
    def checked(url: str) -> str:
        reference = change(url)
        if reference is None or reference == url:
            return reference or ""
        return permitted(reference, None, policy)[0]

    return _blocks(blocks, checked)


def _blocks(blocks: Blocks, change: Callable[[str], str]) -> tuple[Block, ...]:
    return tuple(_block(block, change) for block in blocks)


def _block(block: Block, change: Callable[[str], str]) -> Block:
    if isinstance(block, (Paragraph, Heading, Footnote)):
        return block._replace(spans=_spans(block.spans, change))
    if isinstance(block, Quote):
        return block._replace(blocks=_blocks(block.blocks, change))
    if isinstance(block, ItemList):
        items = (item._replace(blocks=_blocks(item.blocks, change)) for item in block.items)
        return block._replace(items=tuple(items))
    if isinstance(block, Table):
        rows = (block.header, *block.rows)
        header, *body = (tuple(_spans(cell, change) for cell in row) for row in rows)
        return block._replace(header=header, rows=tuple(body))
    return block


def _spans(spans: Spans, change: Callable[[str], str]) -> Spans:
    if not any(span.link or span.src for span in spans):
        return spans
    changed = [_span(span, change) for span in spans]
    merged: list[Span] = []
    # The writer escapes a span at a time, so text that now runs on must be one span.
    for style, group in groupby(changed, lambda span: span._replace(text="")):
        if style.kind not in ("text", "code"):
            merged += group
        elif text := "".join(span.text for span in group):
            merged.append(style._replace(text=text))
    return tuple(merged)


def _span(span: Span, change: Callable[[str], str]) -> Span:
    if span.link:
        link = change(span.link)
        span = span._replace(link=link) if link else unlinked(span)
    if span.src:
        src = change(span.src)
        span = span._replace(src=src) if src else span._replace(src="", kind="text")
    return span
