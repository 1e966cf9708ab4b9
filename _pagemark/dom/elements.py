"""ElementTree and lxml trees as sources."""

from __future__ import annotations

from html.parser import HTMLParser
from typing import Any

from .tags import VOID


def as_element(source: Any) -> Any:
    """Return the top of an ElementTree or lxml tree, or None for any other source."""
    # The class is asked, since some objects make up any attribute that they are asked for.
    if hasattr(type(source), "getroot"):
        source = source.getroot()
    return source if hasattr(type(source), "itertext") else None


def replay(top: Any, parser: HTMLParser) -> None:
    """Send an ElementTree or lxml element to a parser's handlers, as the events of a parse."""
    pending = [(top, False)]
    while pending:
        item, is_leaving = pending.pop()
        # Comments and processing instructions have a function for a tag.
        tag = _local_name(item.tag).lower() if isinstance(item.tag, str) else ""
        if tag and not is_leaving:
            parser.handle_starttag(tag, [(_local_name(key), value) for key, value in item.items()])
            parser.handle_data(item.text or "")
            pending.append((item, True))
            pending += [(child, False) for child in reversed(item)]
            continue
        if tag and tag not in VOID:
            parser.handle_endtag(tag)
        if item is not top:
            parser.handle_data(item.tail or "")


def _local_name(name: str) -> str:
    """Drop the "{namespace}" before a name."""
    return name.rpartition("}")[2]
