"""Whether a page is a thread or a listing, and where its posts or records are.

Words give a first idea of a page's type, but a thread can read like an article and a shop's
shelf like a product. So where either is possible its units are sought, and what is found decides.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import fsum
from typing import NamedTuple

from ..options import PageType
from . import bodies, lists
from .evidence import TINY, Evidence
from .model import Forest, Model, Row
from .scoring import Features, Scored, score

THREAD = ("discussion",)
LISTING = ("listing", "collection")
# The probability from which a page's posts, or its records, are sought.
MAYBE_THREAD = 0.02
MAYBE_LISTING = 0.06


class Structure(NamedTuple):
    bodies: Sequence[bodies.Body] = ()
    lists: Sequence[list[lists.Unit]] = ()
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
            types = _confirm(LISTING, types, verdict_rows(first, *candidates[0][:2]), model.listing)
        if series:
            types = _confirm(THREAD, types, verdict_rows(first, *series[0][:2]), model.thread)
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
        if first.page_type not in LISTING:
            candidates = lists.judged(scored, model.records)
        chance = candidates[0].chance if candidates else 0
        return scored, Structure(lists=lists.choose(scored, candidates), chance=chance)
    return scored, Structure()


def verdict_rows(scored: Scored, chance: float, row: Row) -> dict[str, Row]:
    """Return the features by which the best series or list confirms the page's type."""
    page = Features(scored.evidence).page()
    return {"type": scored.types, "page": page, "best": {**row, "chance": chance}}


def _confirm(kind: Sequence[str], types: Row, rows: dict[str, Row], forest: Forest) -> Row:
    """Give some types their new probability, and share the rest out among the others."""
    before, after = chance_of(kind, types), forest.predict_from(rows)
    inside, outside = after / before, (1 - after) / (1 - before + TINY)
    return {name: chance * (inside if name in kind else outside) for name, chance in types.items()}


def as_thread(evidence: Evidence, model: Model, ignored: Sequence[bool]) -> list[bodies.Body]:
    """Return the bodies of the posts that a page would have, were it a thread but for some runs."""
    scored = score(evidence, certainly(PageType.DISCUSSION.value, model), model.content)
    scores = [0.0 if is_ignored else each for each, is_ignored in zip(scored.scores, ignored)]
    return bodies.choose(bodies.judged(scored._replace(scores=scores), model.posts))
