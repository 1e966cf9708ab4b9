"""When a page was published and updated, as it declares or as its main content shows."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime
from itertools import islice
from typing import NamedTuple

from ..dom import Node
from .byline import (
    BEFORE_DATE_LABEL,
    PUBLICATION_LABEL,
    STAMPED_TAGS,
    UPDATE_LABEL,
    Piece,
    is_prose,
    timestamp,
)
from .dates import day_of, read_date
from .declared import Declared
from .text import first, marks

_MODIFIED_KEYS = ("article:modified_time", "dateModified", "og:updated_time", "dcterms.modified")
_PUBLISHED_KEYS = ("article:published_time", "datePublished", "dateCreated")
_DATE_KEY = r"publi[a-z]{2,6}.?(?:date|time)|(?:^|[.:]|citation_|pub-?)(?:date|issued|published)$"
_DATE_IN_URL = r"/(\d{4}[/-]\d\d[/-]\d\d|\d\d-\d\d-\d{4}|20\d{6})\b"
_EVENT_KEYS = ("startDate", "endDate", "validThrough")
# These stamp each page with the day on which the whole manual was built.
_MANUAL_GENERATOR = "(?i)javadoc|doxygen|rustdoc|docutils|sphinx|asciidoc|mkdocs|texinfo|makeinfo"

# Labels of days on which something else happens, or happened.
_OTHER_LABEL = r"""(?ix) \b(?: deadline | clos(?:es|ing) | end(?:s|ing)? | until | through
    | expir\w* | due | start(?:s|ing)? | begins | opens | when | event | valid | apply[ ]by
    | register\w* | joined | founded | since | born | retrieved | accessed | generated
    | built | build | today | bis(?:[ ]zum)? | \w*schluss | \w*frist | termin | beginn | seit
    | jusqu['’]au | hasta[ ]el )
    \b [^0-9]{0,15} $"""
_DAY_RANGE = r"""(?ix) (?<![0-9:./-])[0-9]{1,2}\.?[ ]?(?:–|-|to|bis)[ ]?[0-9]{1,2}\.?[ ][^\W\d]
    | [a-z][ ][0-9]{1,2}[ ]?[–-][ ]?[0-9]{1,2},"""
_PUBLISHED_MARK = "publish|pubdate|(?:entry|post|article)[-_]*(?:date|time)"
# A year, or the end of 3.5.21. It starts with a set of characters, for which `re` scans fast.
_YEAR = re.compile(r"[0-9](?:(?<=1)9|(?<=2)0|[./]\d\d?[./])\d\d")
_YEAR_REACH = 100
_LABEL_LENGTH = 30
_MIN_DATE_LENGTH = 8
_MAX_DATE_LENGTH = 80
_ELEMENTS_BEFORE = 100  # the headline, among which a date is sought beyond the byline
_ELEMENTS_AFTER = 700
_MAX_FAR_DATES = 5
_MAX_DECLARED_DATES = 8
_UTC = "+00:00"


class Dates(NamedTuple):
    published: str | None
    modified: str | None


class _Shown(NamedTuple):
    """A date that the page shows, and what its label or its markup calls it."""

    moment: str
    is_publication: bool
    is_update: bool
    distance: int


class DateFinder:
    """Finds one page's dates. Those after `max_date` are passed over."""

    def __init__(
        self, declared: Declared, language: str | None, max_date: date | str | None
    ) -> None:
        self._declared = declared
        self._language = language
        self._last_day = str(max_date or date.max)
        self._is_manual = bool(re.search(_MANUAL_GENERATOR, declared.meta.get("generator", "")))

    def declared(self, url: str | None) -> Dates:
        declared = self._declared
        published = (
            self._in_local_time(declared.values(*_PUBLISHED_KEYS))
            or self._first(declared.meta[key] for key in declared.meta if re.search(_DATE_KEY, key))
            or self._first(re.findall(_DATE_IN_URL, url or ""))
        )
        return Dates(published, self._first(declared.values(*_MODIFIED_KEYS)))

    def shown(self, byline: list[Piece], headline: Node | None) -> Dates:
        """Return the dates in the byline or, failing that, further on in the content."""
        found = sorted(self._in_pieces(byline), key=lambda shown: shown.distance)
        if self._is_manual:
            found = [shown for shown in found if shown.is_publication or shown.is_update]
        update = first(shown.moment for shown in found if shown.is_update)
        plain = [shown for shown in found if not shown.is_update]
        published = first(shown.moment for shown in plain if shown.is_publication)
        published = published or first(shown.moment for shown in plain)
        if published:
            return Dates(published, update)
        far = self._beyond_byline(headline)
        # Out there, a date is trusted if it is called the publication's, or has no rival.
        if published := _only_day(shown for shown in far if shown.is_publication):
            return Dates(published, update)
        if update:
            return Dates(update, update)
        return Dates(_only_day(far), _only_day(shown for shown in far if shown.is_update))

    def _beyond_byline(self, headline: Node | None) -> list[_Shown]:
        """Return the dates that stand by themselves in the content."""
        declared = self._declared
        if self._is_manual or "product" in declared.types:
            return []  # a product's dates are its reviews'
        texts = _short_texts(declared.tree.elements, headline)
        dated = ((node, text) for node, text in texts if self._first([text]))
        found = []
        for node, text in islice(dated, _MAX_FAR_DATES):
            if declared.places.belongs(node, headline):
                is_marked = bool(re.search(_PUBLISHED_MARK, marks(node)))
                label = declared.places.text_before(node)[-_LABEL_LENGTH:]
                for shown in self._in_pieces([Piece(label), Piece(text)]):
                    is_called = (shown.is_publication or is_marked) and not shown.is_update
                    found.append(shown._replace(is_publication=is_called))
        return found

    def _in_pieces(self, pieces: list[Piece]) -> Iterator[_Shown]:
        """Yield the dates in texts that follow each other, less those of events."""
        label = ""  # the end of the text before
        previous = ""  # the last date's day: a timestamp comes before the text that shows it
        for text, _, distance in pieces:
            if not _YEAR.search(text, 0, _YEAR_REACH) or is_prose(text):
                label = text[-_LABEL_LENGTH:] if re.search(r"\w", text) else label
                continue
            for part in re.split(BEFORE_DATE_LABEL, text):
                moment = self._first([part])
                lead = f"{label} {re.split('[0-9]', part)[0]}"
                is_new = moment and day_of(moment) != previous
                previous = day_of(moment or previous)
                if moment and is_new and not self._is_event(moment, lead, part):
                    is_update = bool(re.search(UPDATE_LABEL, label + part))
                    is_publication = bool(re.search(PUBLICATION_LABEL, lead))
                    yield _Shown(moment, is_publication, is_update, distance)
                label = "" if moment else label + part
            label = ""

    def _is_event(self, moment: str, lead: str, text: str) -> bool:
        if re.search(PUBLICATION_LABEL, lead):
            return False
        if re.search(_OTHER_LABEL, lead) or re.search(_DAY_RANGE, text):
            return True
        return any(day.startswith(day_of(moment)) for day in self._declared.values(*_EVENT_KEYS))

    def _in_local_time(self, texts: Iterable[str]) -> str | None:
        """Return the first date. If it is in UTC, the same moment in the site's zone is better.

        That falls on the day which the page shows.
        """
        moments = filter(None, (self._first([text]) for text in islice(texts, _MAX_DECLARED_DATES)))
        moment = next(moments, None)
        if not moment or not moment.endswith(_UTC):
            return moment
        instant = datetime.fromisoformat(moment)
        return first(it for it in moments if datetime.fromisoformat(it) == instant) or moment

    def _first(self, texts: Iterable[str]) -> str | None:
        moments = filter(None, (read_date(text, self._language) for text in texts))
        return first(moment for moment in moments if day_of(moment) <= self._last_day)


def _short_texts(elements: Sequence[Node], headline: Node | None) -> Iterator[tuple[Node, str]]:
    """Yield the texts around the headline that may be dates, up to the comments."""
    place = elements.index(headline) if headline else 0
    for node in elements[max(0, place - _ELEMENTS_BEFORE) : place + _ELEMENTS_AFTER]:
        if '="comments' in node.source and node.tag not in ("a", "span", "link"):
            return
        if node.tag in STAMPED_TAGS and (stamp := timestamp(node)):
            yield node, stamp
            continue
        for text in node.children:
            if isinstance(text, str) and len(text) >= _MIN_DATE_LENGTH and not node.hidden:
                text = text.strip()
                if len(text) <= _MAX_DATE_LENGTH and _YEAR.search(text):
                    yield node, text


def _only_day(dates: Iterable[_Shown]) -> str | None:
    """Return the first of the dates, if they all fall on one day."""
    moments = [shown.moment for shown in dates]
    return moments[0] if len(set(map(day_of, moments))) == 1 else None
