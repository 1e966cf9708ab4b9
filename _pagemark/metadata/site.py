"""The site's own name, which is neither a page's title nor, as a rule, its author."""

from __future__ import annotations

from .text import words

_MAX_NAME_LENGTH = 60
_MAX_SPREAD = 2  # with spaces and signs, a name is at most this many times its letters
_MIN_PART_LENGTH = 4  # a shorter text is part of a name by chance: "Go" of "Google"
_MIN_PART_SHARE = 0.4


class Site:
    """A site as its host and its declared name give it."""

    def __init__(self, url: str | None, name: str | None) -> None:
        self.name = name
        host = url.split("/")[2].removeprefix("www.") if url else ""
        name_words = words((name or "")[:_MAX_NAME_LENGTH])
        labels = [_letters(label) for label in host.split(".")[:-1]]
        self._longest = max(len(host), len("".join(name_words)))
        self._names = {*labels, _letters(host), "".join(name_words), *name_words[:1]}

    def is_named(self, text: str) -> bool:
        """Tell whether a text only names the site."""
        if len(text) > _MAX_SPREAD * self._longest:
            return False
        letters = _letters(text)
        if letters in self._names:
            return True
        longest = len(letters) / _MIN_PART_SHARE
        wholes = (name for name in self._names if len(name) <= longest)
        return len(letters) >= _MIN_PART_LENGTH and any(letters in name for name in wholes)


def _letters(text: str) -> str:
    return "".join(words(text))
