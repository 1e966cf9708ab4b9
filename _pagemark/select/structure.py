"""Judging a page: its type, its posts, records or product, and then the rules.

Words give a first idea of a page's type, but a thread can read like an article and a shop's
shelf like a product. So where either is possible its units are sought, and what is found decides.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import fsum
from typing import NamedTuple

from ..metadata import Product, ShownProduct, read_product
from ..options import Options, PageType
from . import bodies
from .choice import Choice
from .evidence import TINY, Evidence
from .listing import ChosenRecord, place_records
from .model import Model, Row
from .posts import ChosenPost, place_thread
from .products import place_product, sold_product
from .records import Record, gather_records, judged
from .rules import apply_rules
from .scoring import Scored, score, threshold

THREAD = ("discussion",)
LISTING = ("listing", "collection")
_TEXTS = ("article", "documentation", *THREAD)
# The probability from which a page's posts, or its records, are sought.
_MAYBE_THREAD = 0.05
_MAYBE_LISTING = 0.15
_SURE_LIST = 0.6  # the chance from which a list makes such a page a listing


class Structure(NamedTuple):
    bodies: Sequence[bodies.Body] = ()
    lists: Sequence[list[Record]] = ()
    chance: float = -1  # that the best series or list is right, if any was sought


def certainly(page_type: str, model: Model) -> Row:
    return {name: float(name == page_type) for name in (*model.types, page_type)}


def _chance_of(kind: Sequence[str], types: Row) -> float:
    return fsum(types[name] for name in kind)


def _find_structure(evidence: Evidence, types: Row, model: Model) -> tuple[Scored, Structure]:
    """Return the page's scores under its final type, and its units."""
    scored = score(evidence, types, model.content)
    # A text or a thread has most to lose by being taken for a listing.
    least = max(_MAYBE_LISTING, _chance_of(_TEXTS, types) / 2)
    if scored.page_type in LISTING or _chance_of(LISTING, types) > least:
        ranked = judged(scored, model.records)
        chance, is_listing = ranked[0][0] if ranked else 0, scored.page_type in LISTING
        if (is_listing or chance > _SURE_LIST) and (records := gather_records(scored, ranked)):
            if not is_listing:
                scored = _as_type(max(LISTING, key=types.__getitem__), chance, scored, model)
            return scored, Structure(lists=records, chance=chance)
    if _chance_of(THREAD, types) > _MAYBE_THREAD and (series := bodies.judged(scored, model.posts)):
        was_thread = scored.page_type in THREAD
        chance = bodies.thread_chance(_chance_of(THREAD, types), series[0])
        scored = _as_type(THREAD[0], chance, scored, model)
        if scored.page_type in THREAD:
            series = series if was_thread else bodies.judged(scored, model.posts) or series
            return scored, Structure(bodies.choose(series), chance=series[0].chance)
    return scored, Structure(chance=0 if scored.page_type in (*LISTING, *THREAD) else -1)


def _as_type(page_type: str, chance: float, scored: Scored, model: Model) -> Scored:
    """Give a type its new probability, and share the rest out among the others."""
    rest = (1 - chance) / (1 - scored.types[page_type] + TINY)
    types = {name: rest * before for name, before in scored.types.items()} | {page_type: chance}
    revised = scored._replace(types=types)
    if revised.page_type == scored.page_type:
        return revised
    return score(scored.evidence, types, model.content)


class Judgement(NamedTuple):
    choice: Choice
    structure: Structure = Structure()
    posts: tuple[ChosenPost, ...] = ()
    records: tuple[ChosenRecord, ...] = ()
    has_more_records: bool = False  # than `max_repeated_items` allows
    product: Product | None = None


def judge(evidence: Evidence, types: Row, options: Options, model: Model) -> Judgement:
    if sold := sold_product(evidence, types):
        types = certainly("product", model)
    scored, structure = _find_structure(evidence, types, model)
    choice = Choice(scored, threshold(scored, options))
    judgement = Judgement(choice, structure)
    if posts := place_thread(choice, structure.bodies):
        judgement = judgement._replace(posts=posts)
    elif structure.lists:
        records, has_more = place_records(choice, structure.lists, options.max_repeated_items)
        judgement = judgement._replace(records=records, has_more_records=has_more)
    elif shown := sold or _product(scored):
        if scored.page_type == PageType.PRODUCT:
            place_product(choice, shown)
        judgement = judgement._replace(product=shown.product)
    apply_rules(choice)
    return judgement


def keep_all(evidence: Evidence, types: Row) -> Judgement:
    scored = Scored(evidence, types, [1.0] * len(evidence.runs), frozenset())
    shown = _product(scored)
    return Judgement(Choice(scored, 0), product=shown.product if shown else None)


def _product(scored: Scored) -> ShownProduct | None:
    root = scored.evidence.outline.boxes[0].node
    return read_product(root, scored.evidence.metadata, scored.page_type == PageType.PRODUCT)
