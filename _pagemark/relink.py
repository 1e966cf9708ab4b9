"""The same blocks, with other URLs in their links and images."""

from collections.abc import Callable
from itertools import groupby
from typing import Any, Optional

from .blocks import Block, Blocks, Span
from .options import URLPolicy
from .render.state import unlinked
from .urls import permitted


def relinked(
    blocks: Blocks, change: Callable[[str], Optional[str]], policy: URLPolicy
) -> tuple[Block, ...]:
    def new_url(url: str) -> str:
        new = change(url) or ""
        return new if new in (url, "") else permitted(new, None, policy)[0]

    def new_span(span: Span) -> Span:
        if span.link:
            link = new_url(span.link)
            span = span._replace(link=link) if link else unlinked(span)
        if span.src:
            src = new_url(span.src)
            span = span._replace(src=src, kind=span.kind if src else "text")
        return span

    def copy(part: Any) -> Any:
        """Blocks are tuples all the way down to their spans."""
        if not (part and isinstance(part, tuple)):
            return part
        if isinstance(part[0], Span):
            return _merged(list(map(new_span, part)))
        return tuple.__new__(type(part), map(copy, part))

    return tuple(map(copy, blocks))


def _merged(spans: list[Span]) -> tuple[Span, ...]:
    """The writer escapes a span at a time, so text that now runs on must be one span."""
    merged: list[Span] = []
    for style, group in groupby(spans, lambda span: span._replace(text="")):
        if style.kind not in ("text", "code"):
            merged += group
        elif text := "".join(span.text for span in group):
            merged.append(style._replace(text=text))
    return tuple(merged)
