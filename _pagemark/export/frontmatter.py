"""The YAML front matter at the head of a Markdown file."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ..strings import sub
from .records import to_json, unicode_escape

# A renderer that knows no front matter reads it as Markdown, so markup is written as escapes.
_MARKUP = r"""(?x)
    \[
    | <(?![ ])
    | &(?=\#?\w{1,32};)
    | (?<![a-zA-Z0-9])_
"""
_PAIRED_DELIMITERS = "*~$`"  # one of these means nothing without a second


def front_matter(fields: Mapping[str, Any]) -> str:
    """Write YAML in which every value is a JSON string, and so can be nothing but a string."""
    given = {name: value for name, value in fields.items() if value and name != "h1"}
    if not given:
        return ""
    text = "".join(f"{name}: {to_json(value)}\n" for name, value in given.items())
    paired = "".join(f"|\\{char}" for char in _PAIRED_DELIMITERS if text.count(char) > 1)
    return f"---\n{sub(_MARKUP + paired, unicode_escape, text)}---"
