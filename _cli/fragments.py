"""The fragments that lead to an output's headings, as renderers of its format make them."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator

import pagemark

_WORDLESS = ("image", "note")
_DJOT_GAP = re.compile(r"[\]\[~!@#$%^&*(){}`,.<>\\|=+/?\s]+")


def fragments_of(document: pagemark.Document, format: str) -> dict[str, str]:
    """Map each of a page's own fragments to that of the heading at or above its place."""
    if format not in _SLUGS:
        return {}
    slugs = _Slugs(_SLUGS[format])
    nearest = []  # for each block
    current = ""
    for block in document.blocks:
        own = [slugs.take(heading) for heading in _headings(block)]
        if isinstance(block, pagemark.Heading):
            current = own[0]
        nearest.append(current)
    # Many generators give a heading the very id that its slug is, so that one is tried last.
    fragments = {slug: slug for slug in slugs.taken}
    fragments.update((anchor.id, nearest[anchor.block]) for anchor in reversed(document.anchors))
    return fragments


def _headings(block: pagemark.Block) -> Iterator[pagemark.Heading]:
    if isinstance(block, pagemark.Heading):
        yield block
    elif isinstance(block, (pagemark.Quote, pagemark.ItemList)):
        for inner in block.blocks:
            yield from _headings(inner)


class _Slugs:
    """Names the headings of one document. A name that is taken gets a number."""

    def __init__(self, spell: Callable[[str], str]) -> None:
        self.taken: set[str] = set()
        self._spell = spell
        self._repeats: Counter[str] = Counter()

    def take(self, heading: pagemark.Heading) -> str:
        text = "".join(span.text for span in heading.spans if span.kind not in _WORDLESS)
        slug = wish = self._spell(text)
        while slug in self.taken:
            self._repeats[wish] += 1
            slug = f"{wish}-{self._repeats[wish]}"
        self.taken.add(slug)
        return slug


def _github_slug(text: str) -> str:
    return "".join(filter(_is_kept_by_github, text.lower())).replace(" ", "-")


def _is_kept_by_github(character: str) -> bool:
    category = unicodedata.category(character)
    return character in " -" or category[0] in "LM" or category in ("Nd", "Nl", "Pc")


def _djot_slug(text: str) -> str:
    return _DJOT_GAP.sub(" ", text).strip().replace(" ", "-")


# JSON holds Markdown. XML and TEI give their headings no names.
_SLUGS = {"markdown": _github_slug, "json": _github_slug, "djot": _djot_slug}
