"""String operations that stay lean on very long texts.

`re.sub` and `str.split` list the parts of a text, which can take 30 times its memory.
"""

from __future__ import annotations

import re
from io import StringIO
from typing import Any

LONG = 10_000  # characters
INVISIBLE = "[\0-\b\v-\x1f\x7f-\x84\x86-\x9f\xad\u200b\u2060\ufeff\ud800-\udfff]"


def collapse(text: str) -> str:
    """Leave one space between words."""
    if len(text) < LONG:
        return " ".join(text.split())
    half = len(text) // 2
    gap = " " * (text[half - 1].isspace() or text[half].isspace())
    return (collapse(text[:half]) + gap + collapse(text[half:])).strip()


def sub(pattern: str, new: Any, text: str) -> str:
    """Do as `re.sub`, for a text of any length."""
    if len(text) < LONG:
        return re.sub(pattern, new, text)
    result, end = StringIO(), 0
    for match in re.finditer(pattern, text):
        result.write(text[end : match.start()])
        result.write(new(match) if callable(new) else match.expand(new))
        end = match.end()
    return result.getvalue() + text[end:]


def clean(text: str) -> str:
    if text.isprintable() and "  " not in text:
        return text
    text = collapse(f"|{text}|")
    return (text if text.isprintable() else collapse(sub(INVISIBLE, "", text)))[1:-1]
