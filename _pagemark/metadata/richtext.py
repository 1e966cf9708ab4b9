"""Text as a site's data holds it, turned into HTML: plain, marked up, or as a tree of blocks."""

from __future__ import annotations

import re
from html import escape
from typing import Any

from ..dom import unescape
from ..strings import sub

_MARKUP = r"</(?:p|div|li|h[1-6]|a|b|i|em|strong|span)>|<(?:br|p)\b"
_TYPE_KEYS = ("nodeType", "style", "tag", "type", "_type")
_TEXT_KEYS = ("text", "value", "html")
_CHILD_KEYS = ("content", "children", "blocks", "json", "root", "data", "rendered", "html", "body")
# The editors' names for blocks, and the elements that these are.
_BLOCK_TAGS = {
    "h2": r"h[12]|head(?:ing|er)(?:-?(?:[12]|one|two))?",
    "h3": r"h[3-6]|head(?:ing|er)-?\w+",
    "ul": r"ul|(?:unordered|bullet\w*)[-_]?list|list",
    "ol": r"ol|(?:ordered|numbered)[-_]?list",
    "li": r"li|list[-_]?item",
    "blockquote": r"(?:block-?)?quote",
    "p": r"p|paragraph|normal|unstyled|block",
}
_MAX_DEPTH = 20


def as_html(text: str) -> str:
    """Return HTML as it is, and plain text with each line as a paragraph."""
    text = text.strip()
    if not text:
        return ""
    if re.search(_MARKUP, text):
        return f"<div>{text}</div>"
    return sub("^|[\r\n]+", "<p>", escape(unescape(text), quote=False)) + "</p>"


def text_size(html: str) -> int:
    return len(sub("<[^<>]*>", "", html))


def blocks_as_html(value: Any, depth: int = 0, is_inline: bool = False) -> str:
    """Write the nested blocks that rich text editors store. Only their texts and kinds are read."""
    if isinstance(value, str):
        return escape(value) if is_inline and not re.search(_MARKUP, value) else as_html(value)
    if depth > _MAX_DEPTH:
        return ""
    if isinstance(value, list):
        return "".join(blocks_as_html(item, depth + 1, is_inline) for item in value)
    if not isinstance(value, dict):
        return ""
    tag = _block_tag(value)
    inner = next(filter(None, map(value.get, (*_TEXT_KEYS, *_CHILD_KEYS))), None)
    html = blocks_as_html(inner, depth + 1, is_inline or bool(tag))
    return f"<{tag}>{html}</{tag}>" if tag and html else html


def _block_tag(block: dict[str, Any]) -> str | None:
    kinds = [kind.lower() for kind in map(block.get, _TYPE_KEYS) if isinstance(kind, str)]
    for kind in kinds:
        for tag, pattern in _BLOCK_TAGS.items():
            if re.fullmatch(pattern, kind):
                return tag
    return None
