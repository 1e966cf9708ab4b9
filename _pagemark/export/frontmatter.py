"""The YAML front matter at the head of a Markdown file."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from .. import autolinks
from ..options import URLPolicy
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
_DEFAULT_POLICY = URLPolicy()


def front_matter(fields: Mapping[str, Any], policy: URLPolicy = _DEFAULT_POLICY) -> str:
    """Write YAML in which every value is a JSON string, or a list of them, and nothing else."""
    given = {name: value for name, value in fields.items() if value and name != "h1"}
    if not given:
        return ""
    everything = to_json(given)
    markup = _MARKUP + "".join(f"|\\{c}" for c in _PAIRED_DELIMITERS if everything.count(c) > 1)
    lines = ["---"]
    for name, value in given.items():
        if isinstance(value, str):
            lines.append(f"{name}: {_string(value, markup, policy)}")
        else:
            # The list's own bracket is open, so that one more would close a link's text.
            items = [_string(item, markup + r"|\]", policy) for item in value]
            lines.append(f"{name}: [{', '.join(items)}]")
    return "\n".join((*lines, "---"))


def _string(value: str, markup: str, policy: URLPolicy) -> str:
    text = to_json(value)
    if autolinks.may_autolink(text):
        text = sub("[^ ]+", lambda word: _unlinked(word[0], policy), text)
    return sub(markup, unicode_escape, text)


def _unlinked(word: str, policy: URLPolicy) -> str:
    """Escape the character that makes a URL or an email address, if the policy forbids it."""
    if not autolinks.is_ordinary_url(word, policy):
        word = sub(r":(?=//)|(?<=www)\.", unicode_escape, word)
    # Escapes have letters and digits, which can complete an address. So only "@name" is left.
    if "@" in word and not autolinks.permits_addresses(word, policy):
        word = sub(r'(?<=[^/"])@', unicode_escape, word)
    return word
