"""Guessing whether a style sheet parts the words of two elements that touch."""

from __future__ import annotations

import re

from ..dom import Node, names
from .peek import glance, href

_CONTROLS = names("button label time")
_CURRENCIES = "$€£¥"
_OPENERS = "([{/-\"'“‘@#$€£"  # no space follows these
_WORD_STARTS = frozenset(_CURRENCIES + "#@(")  # beside letters and digits
_FIRST_WITHOUT_SPACES = "\u0e00"  # Thai, and then the scripts of East Asia
_ARIA_CELL = "role=.{0,8}(cell|header)"


def stand_apart(first: Node, second: Node, text_before: str) -> bool:
    before = text_before[-1:].strip(_OPENERS).strip()
    after = before and glance(second, budget=8)[:1]
    if not (after.isalnum() or after in _WORD_STARTS) or second.tag in ("sub", "sup"):
        return False
    if max(before, after) >= _FIRST_WITHOUT_SPACES and (before + after).isalpha():
        return False
    tags = {first.tag, second.tag}
    if tags == {"a"}:
        return href(first) != href(second)
    if tags & _CONTROLS or re.search(_ARIA_CELL, second.source):
        return True
    if not tags & {"a", "span"}:
        return False
    if before.isdigit():
        return after.isupper() or after in _CURRENCIES
    # A drop cap or a word in several spans goes on in the same case.
    return not (after.islower() or before.isupper() or (after.isdigit() and before in ".,"))
