"""Where a page says when it was published and updated."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ..dom import Tree
from .byline import BEFORE_DATE_LABEL, UPDATE_LABEL, Piece, is_prose
from .dates import read_date
from .declared import Declared

MODIFIED_KEYS = ("article:modified_time", "dateModified", "og:updated_time", "dcterms.modified")
_PUBLISHED_KEYS = ("article:published_time", "datePublished", "dateCreated")
_DATE_KEY = r"publi[a-z]{2,6}.?(?:date|time)|(?:^|[.:]|citation_|pub-?)(?:date|issued|published)$"
_DATE_IN_URL = r"/(\d{4}[/-]\d\d[/-]\d\d|\d\d-\d\d-\d{4}|20\d{6})\b"
# A year, or the end of 3.5.21. It starts with a set of characters, for which `re` scans fast.
_YEAR = re.compile(r"[0-9](?:(?<=1)9|(?<=2)0|\.\d\d?\.)\d\d")
_YEAR_REACH = 100
_LABEL_LENGTH = 30
_DATE_LENGTHS = range(8, 60)
_ELEMENTS_BEFORE = 100  # the headline, among which a lone date is sought
_ELEMENTS_AFTER = 700
_MAX_LONE_DATES = 5


class BylineDates(NamedTuple):
    """The texts of a byline that may be dates."""

    plain: list[str]
    updates: list[str]


def declared_dates(declared: Declared, url: str | None) -> Iterator[str]:
    """Yield the texts that may be the date of publication, the most trusted first."""
    yield from declared.values(*_PUBLISHED_KEYS)
    yield from (value for key, value in declared.meta.items() if re.search(_DATE_KEY, key))
    yield from re.findall(_DATE_IN_URL, url or "")


def byline_dates(byline: list[Piece]) -> BylineDates:
    dates = BylineDates([], [])
    label = ""  # the end of the piece before
    for text, _ in byline:
        if not _YEAR.search(text, 0, _YEAR_REACH) or is_prose(text):
            label = text[-_LABEL_LENGTH:]
            continue
        for part in re.split(BEFORE_DATE_LABEL, text):
            if re.search(UPDATE_LABEL, label + part):
                dates.updates.append(part)
            else:
                dates.plain.append(part)
        label = ""
    return dates


def lone_date(tree: Tree, place: int) -> Iterator[str]:
    """Yield a date from beyond the byline, where one is trusted only if it has no rival."""
    texts = (text for text in _short_texts(tree, place) if _YEAR.search(text))
    dates = (read_date(text, None) for text in texts if not is_prose(text))
    days = {day.partition("T")[0] for day in islice(filter(None, dates), _MAX_LONE_DATES)}
    if len(days) == 1:
        yield from days


def _short_texts(tree: Tree, place: int) -> Iterator[str]:
    """Yield the texts around the headline that are as long as a date, up to the comments."""
    for node in tree.elements[max(0, place - _ELEMENTS_BEFORE) : place + _ELEMENTS_AFTER]:
        if '="comment' in node.source:
            return
        if node.hidden:
            continue
        for text in [node.get("datetime")] if node.tag == "time" else node.children:
            if isinstance(text, str) and len(text) >= _DATE_LENGTHS.start:
                text = text.strip()
                if len(text) < _DATE_LENGTHS.stop:
                    yield text
