"""Placing the delimiters of bold, italic and struck text where CommonMark will read them.

HTML can start a style anywhere. CommonMark takes a run of delimiters to open or to close by the
characters around it, so that `**Note:**text` stays four asterisks. The lines here are drafts, in
which each delimiter is one stand-in character.
"""

from __future__ import annotations

import re
from typing import NamedTuple
from unicodedata import category

from .standins import CLOSE, EMPHASIS, MARKUP, OPEN, STAND_INS, STRONG, STYLES

# Most lines need no analysis: their styles do not nest, and have a space or punctuation outside.
_PLAINLY_SAFE = rf"""(?x)
    (?:
        [^{STYLES}]*
        ([{STYLES}]) (?<![^ (].)        # opens at the start, or after a space or a parenthesis
        (?=\S) [^{STYLES}]+ (?<=\S)
        \1 (?![^ ,.:)])                 # closes at the end, or before a space or punctuation
    )*
    [^{STYLES}]*
"""
_RUN = f"[{STYLES}][{STYLES}]*"  # `re` finds this faster than the same with a plus
_ONE_LINK = f"{OPEN}[^{OPEN}]*{CLOSE}{MARKUP}"
_ONLY_ASTERISKS = (STRONG + EMPHASIS, EMPHASIS + STRONG)


class _Opener(NamedTuple):
    position: int
    opens: bool
    shares_run: bool


class _Pair(NamedTuple):
    """The positions of a style's two delimiters, and whether each would do its job."""

    first: int
    last: int
    opens: bool
    closes: bool


def mend_emphasis(draft: str) -> str:
    """Move the delimiters that would be misread, and remove those that work nowhere."""
    if re.fullmatch(_PLAINLY_SAFE, draft):
        return draft
    misread = _misread_pairs(draft)
    if not misread:
        return draft
    chars = list(draft)
    for pair in misread:
        inner = "".join(chars[pair.first + 1 : pair.last])
        chars[pair.first : pair.last + 1] = _moved_inward(chars[pair.first], inner, pair)
    for pair in _misread_pairs("".join(chars)):
        chars[pair.first] = chars[pair.last] = ""
    return "".join(chars)


def _moved_inward(delimiter: str, inner: str, pair: _Pair) -> str:
    """Put a pair inside the link that it holds, or inside punctuation: **a:**b to **a**:b."""
    start, end = 0, len(inner)
    if re.fullmatch(_ONE_LINK, inner):
        start += len(OPEN)
        end -= len(CLOSE + MARKUP)
    else:
        stops = [index for index, char in enumerate(inner) if _stops_a_move(char)] or [0]
        if not pair.opens:
            start = stops[0]
        if not pair.closes:
            end = stops[-1] + 1
    return delimiter.join((inner[:start], inner[start:end], inner[end:]))


def _stops_a_move(char: str) -> bool:
    return char in STAND_INS or char == "\n" or _is_letter(char)


def _misread_pairs(draft: str) -> list[_Pair]:
    """Return the pairs that would not open or not close, the inner ones first."""
    misread = []
    openers: list[_Opener] = []
    for run in re.finditer(_RUN, draft):
        start, end = run.span()
        before = draft[start - 1 : start] or " "
        after = draft[end : end + 1] or " "
        # In any other run, a delimiter has another kind beside it, which counts as punctuation.
        is_simple = end - start == 1 or run[0] in _ONLY_ASTERISKS
        opens = _flanks(after, before, is_simple)
        closes = _flanks(before, after, is_simple)
        if any(opener.shares_run for opener in openers):
            # The rule of three would not keep this run from closing what *** opened.
            is_apart = before.isspace() or (_is_boundary(before) and _is_letter(after))
            opens = opens and is_simple and is_apart
        for position in range(start, end):
            if openers and draft[openers[-1].position] == draft[position]:
                opener = openers.pop()
                opens = opens and is_simple
                if not (opener.opens and closes):
                    misread.append(_Pair(opener.position, position, opener.opens, closes))
            else:
                openers.append(_Opener(position, opens, end - start > 1))
    return misread


def _flanks(inside: str, outside: str, is_simple: bool) -> bool:
    """Tell whether a run can delimit the text on one side of it, given its two neighbours."""
    if is_simple and _is_letter(inside):
        return True
    return _is_boundary(outside) and not inside.isspace()


# Versions of CommonMark differ on whether symbols are punctuation, so a symbol is neither of these.
def _is_letter(char: str) -> bool:
    return char.isalnum() or category(char).startswith("M")


def _is_boundary(char: str) -> bool:
    return not char.isalnum() and (char.isascii() or category(char).startswith("P"))
