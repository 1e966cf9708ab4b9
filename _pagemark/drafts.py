"""Lines of Markdown before they are escaped, and what a renderer would make of them.

Whether a character of the text needs a backslash depends on the whole line, markup included. So
a line is first drafted with a control character for each piece of markup. No text holds one, which
lets a pattern tell the page's asterisk from ours.
"""

from __future__ import annotations

import re
from dataclasses import replace
from typing import NamedTuple
from unicodedata import category

from .options import URLPolicy
from .urls import permitted

LITERAL = "\x00"  # a span of code or math, with its delimiters
OPEN = "\x01"  # the "[" of a link, an image or a note's mark
CLOSE = "\x02"  # and its "]"
MARKUP = "\x03"  # any other finished markup, such as a link's "(url)"
STRONG = "\x04"
EMPHASIS = "\x05"
STRIKE = "\x06"

STYLES = STRONG + EMPHASIS + STRIKE
STAND_INS = LITERAL + OPEN + CLOSE + MARKUP + STYLES


# Emphasis
# HTML can start a style anywhere. CommonMark takes a run of delimiters to open or to close by the
# characters around it, so that `**Note:**text` stays four asterisks.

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
    if is_simple and _is_letter(inside):
        return True
    return _is_boundary(outside) and not inside.isspace()


# Versions of CommonMark differ on whether symbols are punctuation, so a symbol is neither of these.
def _is_letter(char: str) -> bool:
    return char.isalnum() or category(char).startswith("M")


def _is_boundary(char: str) -> bool:
    return not char.isalnum() and (char.isascii() or category(char).startswith("P"))


# Autolinks
# GitHub links a bare URL up to the next space, and reads no Markdown inside it. So the URL can
# swallow the backslash or backtick that kept what follows harmless. It also links an email address,
# however that is escaped. A "word" here is all that lies between two spaces.

# A match ends just before the character without which it is no URL.
URL_START = rf"""(?x)
    (?i:https?|(?<![a-z])ftp) (?=://)
    | (?<![^\s*_~({STYLES}]) www (?=\.)
"""
# A run of the characters that an email address can have, some of them perhaps escaped.
ADDRESS_RUN = r"(?:[A-Za-z0-9@.+_-]+|\\[._]|(?<=mailto):|(?<=xmpp):[A-Za-z0-9@.+_/-]*)+"
_ADDRESS = r".@[\w\\/-]*\.[0-9.\\/_-]*[A-Za-z]"

# A renderer leaves these out of a URL that they end.
_TRAILING = "?!.,:;*_~'\")" + STYLES
_NOT_AS_TYPED = rf"[\\{STAND_INS}]"
_CREDENTIALS = r"[a-zA-Z]+://[^/?#]*@"
# A URL that is sure to be linked whole, and so hides an address that it holds.
SURE_URL = rf"""[("'{STYLES}]*https?://[a-z0-9][a-z0-9.-]*/[^<]*"""


def may_autolink(text: str) -> bool:
    return "@" in text or "://" in text or "www." in text


def has_address(text: str) -> bool:
    return "@" in text and bool(re.search(_ADDRESS, text))


def permits_addresses(text: str, policy: URLPolicy) -> bool:
    scheme = "xmpp" if "xmpp:" in text else "mailto"
    return _is_permitted(f"{scheme}:name@host", policy)


def is_ordinary_url(word: str, policy: URLPolicy) -> bool:
    """Tell whether a word may be linked from its first URL on, to no harm.

    It must hold no escape and no markup, but for styles that end with it.
    """
    starts = [match.start() for match in re.finditer(URL_START, word)]
    if not starts:
        return False
    url = word[starts[0] :].rstrip(_TRAILING)
    tail = word[starts[0] + len(url) :]
    if "(" in url:  # a parenthesis that closes this one belongs to the URL
        url += tail[: tail.rfind(")") + 1]
    if re.search(_NOT_AS_TYPED, url):
        return False
    # One URL can hold another, which is linked if the first is not.
    inner = [word[start:end] for start, end in zip(starts[1:], [*starts[2:], len(word)])]
    return all(_is_permitted_as_text(text, policy) for text in (url, *inner))


def _is_permitted_as_text(text: str, policy: URLPolicy) -> bool:
    url = text.rstrip(_TRAILING + "]>")
    if url in ("http://", "https://", "ftp://"):
        return len(text) <= len(url) + 1  # too short to be linked, even with a quote after it
    if re.match(_CREDENTIALS, url):
        return False  # even empty ones, which the policy would take out of a link
    return _is_permitted(f"http://{url}" if url.startswith("www") else url, policy)


def _is_permitted(url: str, policy: URLPolicy) -> bool:
    allowed, _ = permitted(url, None, policy)
    if allowed and policy.strip_tracking:
        return allowed == permitted(url, None, replace(policy, strip_tracking=False))[0]
    return bool(allowed)
