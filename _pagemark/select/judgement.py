"""Judging an outline: its type, its scores, its posts or records, and then the rules."""

from __future__ import annotations

from typing import NamedTuple

from ..metadata import Product, ShownProduct, read_product
from ..options import Options, PageType
from .choice import Choice
from .evidence import Evidence
from .listing import ChosenRecord, place_records
from .model import Model, Row
from .posts import ChosenPost, place_thread
from .products import place_product, sold_product
from .rules import apply_rules
from .scoring import Scored, threshold
from .structure import Structure, certainly, find_structure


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
    is_type_given = bool(options.page_type or sold)
    scored, structure = find_structure(evidence, types, model, is_type_given)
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
