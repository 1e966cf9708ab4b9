"""Finding the text that a renderer would link unasked: bare URLs and email addresses.

GitHub's renderer links a bare URL up to the next space, and reads no Markdown inside it. So the URL
can swallow the backslash or backtick that kept what follows harmless. It also links whatever looks
like an email address, however that is escaped. A "word" here is all that lies between two spaces.
"""

from __future__ import annotations

import re
from dataclasses import replace

from .options import URLPolicy
from .standins import LITERAL, STAND_INS, STYLES
from .urls import permitted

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
_SURE_URL = rf"""[("'{STYLES}]*https?://[a-z0-9][a-z0-9.-]*/[^<]*"""


def may_autolink(text: str) -> bool:
    """Rule out most texts quickly."""
    return "@" in text or "://" in text or "www." in text


def has_address(text: str) -> bool:
    return "@" in text and bool(re.search(_ADDRESS, text))


def permits_addresses(text: str, policy: URLPolicy) -> bool:
    """Tell whether the policy allows the links that a text's addresses would become."""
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
    if re.search(_NOT_AS_TYPED, url) or _swallows_a_style(url, tail):
        return False
    # One URL can hold another, which is linked if the first is not.
    inner = [word[start:end] for start, end in zip(starts[1:], [*starts[2:], len(word)])]
    return all(_is_permitted_as_text(text, policy) for text in (url, *inner))


def hides_address(word: str, draft_has_brackets: bool) -> bool:
    """Tell whether an ordinary URL keeps an address inside it from being linked."""
    return not draft_has_brackets and bool(re.fullmatch(_SURE_URL, word))


def has_brackets(draft: str) -> bool:
    """After a bracket that is still open, even one in a formula, no URL is linked."""
    return "[" in draft or LITERAL in draft


def _swallows_a_style(url: str, tail: str) -> bool:
    """A parenthesis that closes one in the URL belongs to it, with all that comes before."""
    return "(" in url and any(char in STYLES for char in tail.rpartition(")")[0])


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
