"""Whether a page is a thread or a listing, and where its posts or records are.

Words give a first idea of a page's type, but a thread can read like an article and a shop's
shelf like a product. So where either is possible its units are sought, and what is found decides.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import fsum
from typing import NamedTuple

from . import bodies, lists
from .evidence import TINY, Evidence
from .model import Forest, Model, Row
from .records import Record, gather_records, likely_lists
from .scoring import Features, Scored, score

THREAD = ("discussion",)
LISTING = ("listing", "collection")
# The probability from which a page's posts, or its records, are sought.
MAYBE_THREAD = 0.05
MAYBE_LISTING = 0.06
# Records that are missed cost a reader more than a text does whose lists are taken for records.
_LISTING_ODDS = 2


class Structure(NamedTuple):
    bodies: Sequence[bodies.Body] = ()
    lists: Sequence[list[Record]] = ()
    chance: float = -1  # that the best series or list is right, if any was sought


def certainly(page_type: str, model: Model) -> Row:
    return {name: float(name == page_type) for name in (*model.types, page_type)}


def chance_of(kind: Sequence[str], types: Row) -> float:
    return fsum(types[name] for name in kind)


def find_structure(
    evidence: Evidence, types: Row, model: Model, is_type_given: bool
) -> tuple[Scored, Structure]:
    """Return the page's scores under its final type, and its units."""
    scored = first = score(evidence, types, model.content)
    series, candidates = [], []
    if chance_of(THREAD, types) > MAYBE_THREAD:
        series = bodies.judged(first, model.posts)
    if chance_of(LISTING, types) > MAYBE_LISTING:
        candidates = lists.judged(first, model.records)
    if not is_type_given:
        if candidates:
            types = _confirm_listing(first, candidates, model.listing)
        if series:
            types = _revised(THREAD, types, model.thread.predict_from(thread_rows(first, series)))
        scored = first._replace(types=types)
        if scored.page_type != first.page_type:
            scored = score(evidence, types, model.content)
    if scored.page_type in THREAD:
        if first.page_type not in THREAD:
            series = bodies.judged(scored, model.posts)
        return scored, Structure(
            bodies=bodies.choose(series), chance=series[0].chance if series else 0
        )
    if scored.page_type in LISTING:
        records = gather_records(scored, candidates)
        if records or first.page_type in LISTING:
            return scored, Structure(
                lists=records, chance=candidates[0].chance if candidates else 0
            )
        return first, Structure()  # what looked like a list is prose
    return scored, Structure()


def thread_rows(scored: Scored, series: Sequence[bodies.Judged]) -> dict[str, Row]:
    """Return the features by which the best series confirms that a page is a thread."""
    return _verdict_rows(scored, series[0].chance, series[0].row)


def listing_rows(scored: Scored, ranked: Sequence[lists.Judged]) -> dict[str, Row]:
    """Return the features by which its lists confirm that a page is a listing."""
    rival = max(chance for name, chance in scored.types.items() if name not in LISTING)
    return {
        **_verdict_rows(scored, ranked[0].chance, ranked[0].row),
        "prior": {"listing": chance_of(LISTING, scored.types), "rival": rival},
        "lists": lists.describe_together(scored, likely_lists(ranked) or ranked[:1]),
    }


def _verdict_rows(scored: Scored, chance: float, row: Row) -> dict[str, Row]:
    page = Features(scored.evidence).page()
    return {"type": scored.types, "page": page, "best": {**row, "chance": chance}}


def _confirm_listing(scored: Scored, ranked: Sequence[lists.Judged], forest: Forest) -> Row:
    chance = forest.predict_from(listing_rows(scored, ranked))
    chance = _LISTING_ODDS * chance / (_LISTING_ODDS * chance + 1 - chance)
    types = _revised(LISTING, scored.types, chance)
    if 2 * chance > 1 and max(types, key=types.__getitem__) not in LISTING:
        # It is a listing or a collection, though neither alone is the likeliest type.
        lesser, greater = sorted(LISTING, key=types.__getitem__)
        return {**types, lesser: 0.0, greater: chance}
    return types


def _revised(kind: Sequence[str], types: Row, after: float) -> Row:
    """Give some types their new probability, and share the rest out among the others."""
    before = chance_of(kind, types)
    inside, outside = after / before, (1 - after) / (1 - before + TINY)
    return {name: chance * (inside if name in kind else outside) for name, chance in types.items()}
