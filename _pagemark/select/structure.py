"""Whether a page is a thread or a listing, and where its posts or records are.

Words give a first idea of a page's type, but a thread can read like an article and a shop's
shelf like a product. So where either is possible its units are sought, and what is found decides.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import fsum
from typing import NamedTuple

from . import bodies
from .evidence import TINY, Evidence
from .model import Model, Row
from .records import Record, gather_records, judged
from .scoring import Scored, score

THREAD = ("discussion",)
LISTING = ("listing", "collection")
_PROSE = ("article", "documentation")
# The probability from which a page's posts, or its records, are sought.
MAYBE_THREAD = 0.05
_MAYBE_LISTING = 0.15
_SURE = 0.6  # the chance from which a list makes a listing, and a listing is no thread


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
    may_be_thread = chance_of(THREAD, types) > MAYBE_THREAD and chance_of(LISTING, types) < _SURE
    series = bodies.judged(first, model.posts) if may_be_thread else []
    if series and not is_type_given:
        chance = bodies.thread_chance(chance_of(THREAD, types), series[0])
        scored = first._replace(types=_revised(THREAD, types, chance))
        if scored.page_type != first.page_type:
            scored = score(evidence, scored.types, model.content)
    if scored.page_type in THREAD:
        if first.page_type not in THREAD:
            series = bodies.judged(scored, model.posts)
        return scored, Structure(bodies.choose(series), chance=series[0].chance if series else 0)
    # A text has most to lose by being taken for a listing.
    least = max(_MAYBE_LISTING, chance_of(_PROSE, scored.types) / 2)
    if scored.page_type in LISTING or chance_of(LISTING, scored.types) > least:
        return _as_listing(scored, model)
    return scored, Structure()


def _as_listing(scored: Scored, model: Model) -> tuple[Scored, Structure]:
    ranked = judged(scored, model.records)
    chance = ranked[0][0] if ranked else 0
    if scored.page_type in LISTING:
        return scored, Structure(lists=gather_records(scored, ranked), chance=chance)
    if chance > _SURE and (records := gather_records(scored, ranked)):
        types = _revised([max(LISTING, key=scored.types.__getitem__)], scored.types, chance)
        return score(scored.evidence, types, model.content), Structure(lists=records, chance=chance)
    return scored, Structure()


def _revised(kind: Sequence[str], types: Row, after: float) -> Row:
    """Give some types their new probability, and share the rest out among the others."""
    before = chance_of(kind, types)
    inside, outside = after / before, (1 - after) / (1 - before + TINY)
    return {name: chance * (inside if name in kind else outside) for name, chance in types.items()}
