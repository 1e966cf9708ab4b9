"""The site's own name, which is neither a page's title nor, as a rule, its author."""

from __future__ import annotations

from .text import words

_MAX_NAME_LENGTH = 40


class Site:
    """A site as its host and its declared name give it."""

    def __init__(self, url: str | None, name: str | None) -> None:
        host = url.split("/")[2] if url else ""
        name = (name or "")[:_MAX_NAME_LENGTH]
        self._letters = "".join(words(f"{host} {name}"))

    def is_named(self, text: str) -> bool:
        """Tell whether a text only names the site."""
        return "".join(words(text)) in self._letters
