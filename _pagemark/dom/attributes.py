"""A start tag's attribute text, called its source: splitting it and writing it."""

from __future__ import annotations

import html
import re
from collections.abc import Iterable

MAX_ATTRIBUTES = 256

_ATTRIBUTE = re.compile(
    r"""
    ([^\t\n\f /][^\t\n\f /=]*)
    (?: [\t\n\f ]* = [\t\n\f ]* (?: "([^"]*) | '([^']*) | ([^\t\n\f ]*) ) .? | )
    """,
    re.VERBOSE,
)


def split_attributes(source: str) -> dict[str, str]:
    """Return the values as written, by lower-case name. Of two with one name, the first counts."""
    attributes: dict[str, str] = {}
    # `split` gives what lies before a match and then its four groups, and stops at the limit.
    parts = iter(_ATTRIBUTE.split(source, MAX_ATTRIBUTES))
    for _, name, double_quoted, single_quoted, bare in zip(parts, parts, parts, parts, parts):
        attributes.setdefault(name.lower(), double_quoted or single_quoted or bare or "")
    return attributes


def join_attributes(attributes: Iterable[tuple[str, str | None]]) -> str:
    """Return the source of a tag that has these names and values."""
    return "".join(f' {name}="{html.escape(value or "")}"' for name, value in attributes)
