"""The small operations on text that all of the metadata's readers share."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import islice

from ..dom import Node
from ..strings import clean

MAX_LENGTH = 400  # of a name or a heading, in characters
MAX_ITEMS = 60  # of one kind that are looked at: headings, objects, authors
WORD = re.compile(r"\w+")
_NAMING_ATTRIBUTES = ("class", "id", "rel", "itemprop", "role", "data-testid")
_SOURCE_REACH = 300
_LINK_REACH = 4  # a heading's own link is among its first elements


def first(values: Iterable[str | None]) -> str | None:
    """Return the first value that is not empty."""
    return next(filter(None, values), None)


def trim(text: str) -> str:
    """Return the text on one line, without invisible characters or spaces around it."""
    return clean(text.strip()).strip()


def words(text: str) -> list[str]:
    """Return the first words of a text, in lower case."""
    return WORD.findall(text[:MAX_LENGTH].lower())


def likeness(one: set[str], other: set[str]) -> float:
    """Return the share of words that two wordings have in common, from 0 to 1."""
    return 2 * len(one & other) / max(1, len(one) + len(other))


def marks(node: Node) -> str:
    """Return the names that say what an element is for, in lower case."""
    if not node.source:
        return ""
    return " ".join(node.get(name)[:MAX_LENGTH] for name in _NAMING_ATTRIBUTES).lower()


def is_marked(node: Node, pattern: str) -> bool:
    """Tell whether a pattern occurs in an element's names."""
    search = re.compile(pattern).search
    # Few start tags hold it anywhere, and the attributes of the others are never split.
    return bool(search(node.source[:_SOURCE_REACH].lower()) and search(marks(node)))


def link_away(heading: Node) -> str | None:
    """Return where a heading links to, unless that is a place on this page."""
    links = (node for node in islice(heading.walk(), _LINK_REACH) if node.tag == "a")
    targets = (link.get("href") for link in links)
    return first(target for target in targets if "#" not in target)
