"""Cleaning a page's text, in ways that stay lean on very long texts.

`re.sub` and `str.split` list the parts of a text, which can take 30 times its memory.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from io import StringIO

LONG = 10_000  # characters; a longer text is never held as a list of its parts
# Controls, the soft hyphen, spaces without width, overrides of the direction of writing, halves
# of surrogate pairs, and tag characters, which spell ASCII that no reader sees.
INVISIBLE = (
    "[\0-\b\v-\x1f\x7f-\x84\x86-\x9f\xad\u200b\u2060\ufeff\u202a-\u202e\u2066-\u2069"
    "\ud800-\udfff\U000e0000-\U000e007f]"
)
# The flags of England, Scotland and Wales are a black flag and a region's code in tag characters.
# Any other code shows as just the black flag, and so could hide a message.
_BLACK_FLAG = "\U0001f3f4"
_FLAGS = [
    _BLACK_FLAG + "".join(chr(0xE0000 + ord(letter)) for letter in f"{region}\x7f")
    for region in ("gbeng", "gbsct", "gbwls")
]
_FLAG_OR_INVISIBLE = f"({'|'.join(_FLAGS)})|{INVISIBLE}"
_EDGE = "|"  # any visible character, put at the ends of a text to keep the spaces there


def collapse(text: str) -> str:
    if len(text) < LONG:
        return " ".join(text.split())
    half = len(text) // 2
    is_between_words = text[half - 1].isspace() or text[half].isspace()
    gap = " " if is_between_words else ""
    return (collapse(text[:half]) + gap + collapse(text[half:])).strip()


def sub(pattern: str, new: str | Callable[[re.Match[str]], str], text: str) -> str:
    if len(text) < LONG:
        return re.sub(pattern, new, text)
    result = StringIO()
    end = 0
    for match in re.finditer(pattern, text):
        result.write(text[end : match.start()])
        result.write(new(match) if callable(new) else match.expand(new))
        end = match.end()
    return result.getvalue() + text[end:]


def visible(text: str) -> str:
    if _BLACK_FLAG in text:
        return sub(_FLAG_OR_INVISIBLE, lambda match: match[1] or "", text)
    return sub(INVISIBLE, "", text)


def clean(text: str) -> str:
    """Collapse the visible text, but keep a space at each end that has any."""
    if text.isprintable() and "  " not in text:
        return text
    text = collapse(_EDGE + text + _EDGE)
    if not text.isprintable():
        text = collapse(visible(text))
    return text[len(_EDGE) : -len(_EDGE)]
