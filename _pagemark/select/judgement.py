"""Judging an outline: its type, its scores, its posts or records, and then the rules."""

from __future__ import annotations

from typing import NamedTuple

from ..metadata import Metadata, Product, ShownProduct, read_product
from ..options import Options, PageType
from .bodies import find_bodies
from .cards import ChosenRecord, place_records
from .choice import Choice
from .evidence import Evidence
from .forest import Row
from .lists import find_lists
from .model import Model
from .outline import Outline
from .page_types import type_clues
from .posts import ChosenPost, lay_out, place_posts
from .products import place_product
from .records import read_records
from .rules import apply_rules
from .scoring import Scored, score, threshold
from .threads import read_posts

NOT_SOUGHT = -1.0


class Judgement(NamedTuple):
    choice: Choice
    posts: tuple[ChosenPost, ...] = ()
    records: tuple[ChosenRecord, ...] = ()
    product: Product | None = None
    has_more_records: bool = False  # than `max_repeated_items` allows
    structure_chance: float = NOT_SOUGHT  # that the best series of posts or records is right


def certainly(page_type: str, model: Model) -> Row:
    return {name: float(name == page_type) for name in (*model.types, page_type)}


def survey(
    outline: Outline, metadata: Metadata, url: str | None, page_type: str | None, model: Model
) -> tuple[Evidence, Row]:
    """Return the evidence about a page, and the probability of each page type."""
    evidence = Evidence(outline, metadata, model.markup_weights, model.text_weights)
    if page_type:
        return evidence, certainly(PageType(page_type).value, model)
    return evidence, model.page_types(type_clues(evidence, url))


def keep_all(evidence: Evidence, types: Row) -> Judgement:
    scored = Scored(evidence, types, [1.0] * len(evidence.runs), frozenset())
    shown = _product(scored)
    return Judgement(Choice(scored, 0), product=shown.product if shown else None)


def _product(scored: Scored) -> ShownProduct | None:
    root = scored.evidence.outline.boxes[0].node
    return read_product(root, scored.evidence.metadata, scored.page_type == PageType.PRODUCT)


def judge(evidence: Evidence, types: Row, options: Options, model: Model) -> Judgement:
    scored = score(evidence, types, model.content)
    judgement = Judgement(Choice(scored, threshold(scored, options)))
    if scored.page_type == PageType.DISCUSSION:
        judgement = _with_posts(judgement.choice, model)
    elif scored.page_type in (PageType.LISTING, PageType.COLLECTION):
        judgement = _with_records(judgement.choice, options.max_repeated_items, model)
    shown = None if judgement.posts or judgement.records else _product(scored)
    if shown:
        place_product(judgement.choice, shown)
    apply_rules(judgement.choice)
    return judgement._replace(product=shown.product if shown else None)


def _with_posts(choice: Choice, model: Model) -> Judgement:
    bodies, chance = find_bodies(choice.scored, model.posts)
    if not bodies:
        return Judgement(choice, structure_chance=chance)
    posts = read_posts(choice.evidence, bodies)
    chosen = lay_out(choice.evidence, posts)
    place_posts(choice, posts, chosen)
    return Judgement(choice, posts=tuple(chosen), structure_chance=chance)


def _with_records(choice: Choice, limit: int, model: Model) -> Judgement:
    lists = find_lists(choice.scored, model.records)
    records = [record for units, _ in lists for record in read_records(choice.scored, units)]
    records.sort(key=lambda record: record.unit.runs.start)
    surplus = records[limit:] if limit > 0 else []
    for record in surplus:
        for number in record.unit.runs:
            choice.settle(number, False, "it is past max_repeated_items")
    chosen = place_records(choice, records[: len(records) - len(surplus)])
    chance = max((chance for _, chance in lists), default=0.0)
    return Judgement(
        choice, records=tuple(chosen), has_more_records=bool(surplus), structure_chance=chance
    )


def find_comments(choice: Choice, model: Model) -> list[ChosenPost]:
    """Return the posts that follow the content: they are sought as if the page were a thread."""
    evidence, kept = choice.evidence, choice.kept()
    scored = score(evidence, certainly(PageType.DISCUSSION.value, model), model.content)
    scores = [0.0 if is_kept else each for each, is_kept in zip(scored.scores, choice.keep)]
    bodies, _ = find_bodies(scored._replace(scores=scores), model.posts)
    bodies = [
        body
        for body in bodies
        if kept and body.runs.start > kept[0] and not any(choice.keep[n] for n in body.runs)
    ]
    posts = read_posts(evidence, bodies) if bodies else []
    if 2 * sum(bool(post.signature.author) for post in posts) <= len(posts):
        return []  # teasers have dates too, but comments have names
    return lay_out(evidence, posts)
