"""Character references, such as `&amp;` and `&#38;`."""

from __future__ import annotations

import html
import re
from html.entities import html5

from ..strings import sub

_REFERENCE = r"&(?:#([0-9]+)|#[xX][0-9a-fA-F]+|[a-zA-Z][a-zA-Z0-9]{0,31});?"
# One more than the last character has, so that a number which is too large stays so.
_MAX_DIGITS = 8


def unescape(text: str) -> str:
    """Replace the references in text. Unlike `html.unescape`, this survives very long numbers."""
    return sub(_REFERENCE, _in_text, text) if "&" in text else text


def unescape_attribute(text: str) -> str:
    """Replace the references in an attribute's value, where only whole names count."""
    return sub(_REFERENCE, _in_attribute, text) if "&" in text else text


def _in_text(match: re.Match[str]) -> str:
    reference, decimal = match[0], match[1]
    if decimal:
        digits = decimal.lstrip("0")[:_MAX_DIGITS]
        return html.unescape(f"&#0{digits};")
    return html5.get(reference[1:]) or html.unescape(reference)


def _in_attribute(match: re.Match[str]) -> str:
    reference = match[0]
    if reference.startswith("&#"):
        return _in_text(match)
    if not reference.endswith(";") and match.string.startswith("=", match.end()):
        return reference  # a query such as ?a=1&copy=2
    return html5.get(reference[1:], reference)
