"""Fit the small forests that judge a scored page: its posts, its records and its quality.

Each page is scored by the model that never saw its site, as a user's page would be.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain
from typing import Any, NamedTuple
from unittest import mock

import numpy as np

from _pagemark.metadata import read_metadata
from _pagemark.select import bodies, lists, scoring, selection, structure
from _pagemark.select.model import Model, Row
from _pagemark.select.outline import Outline
from tools import (
    answer_key,
    corpus,
    evaluate,
    fitting,
    post_cases,
    record_cases,
    training,
    variants,
)
from tools.parallel import in_parallel

_VARIANTS = ("", "scrambled")


class Case(NamedTuple):
    part: str  # the forest that learns from it
    rows: Mapping[str, Row]
    label: float
    weight: float
    fold: int


class Units(NamedTuple):
    """Posts or records: the two forests that each has, and what those learn from."""

    finder: str
    subject: str
    cases: Callable[[corpus.Page, scoring.Scored], Iterable[tuple[Row, float, float]]]
    verdict: str
    page_types: Sequence[str]
    least: float
    judged: Callable[[scoring.Scored, Model], Sequence[Any]]
    verdict_rows: Callable[[scoring.Scored, Sequence[Any]], Mapping[str, Row]]


POSTS = Units(
    finder="POST_TREES",
    subject="series",
    cases=post_cases.cases,
    verdict="THREAD_TREES",
    page_types=structure.THREAD,
    least=structure.MAYBE_THREAD,
    judged=lambda scored, model: bodies.judged(scored, model.posts),
    verdict_rows=structure.thread_rows,
)
RECORDS = Units(
    finder="RECORD_TREES",
    subject="list",
    cases=record_cases.cases,
    verdict="LISTING_TREES",
    page_types=structure.LISTING,
    least=structure.MAYBE_LISTING,
    judged=lambda scored, model: lists.judged(scored, model.records),
    verdict_rows=structure.listing_rows,
)


def fit_units(units: Units, pages: Sequence[corpus.Page], models: list[dict[str, str]]) -> None:
    """Add to each model the forest that finds some units, and the one that confirms the type."""
    labelled = [answer_key.labelled(page) for page in pages if page.page_type in units.page_types]
    held_out = [Model(parts) for parts in models]

    def unit_cases(page: corpus.Page) -> Iterator[Case]:
        for variant in _VARIANTS:
            if scored := _scored(page, variant, held_out[page.fold]):
                for row, label, weight in units.cases(page, scored):
                    yield Case(units.finder, {units.subject: row}, label, weight, page.fold)

    _fit(unit_cases, labelled, fitting.STRUCTURE_FOREST, models)
    held_out = [Model(parts) for parts in models]
    _fit(
        lambda page: _verdict_cases(units, page, held_out[page.fold]),
        pages,
        fitting.VERDICT_FOREST,
        models,
    )


def fit_quality(pages: Sequence[corpus.Page], models: list[dict[str, str]]) -> None:
    """Add to each model the forest that has learned how the held-out models really did."""
    held_out = [Model(parts) for parts in models]
    _fit(lambda page: _outcome(page, held_out[page.fold]), pages, fitting.QUALITY_FOREST, models)


def _fit(
    cases_of: Callable[[corpus.Page], Iterable[Case]],
    pages: Sequence[corpus.Page],
    settings: Mapping[str, Any],
    models: list[dict[str, str]],
) -> None:
    """Fit each forest that the cases name, for each model on the folds that it may see."""
    everything = list(chain(*in_parallel(lambda page: list(cases_of(page)), pages)))
    for part in sorted({case.part for case in everything}):
        _, rows, *columns = zip(*(case for case in everything if case.part == part))
        names, values = fitting.tabulate(rows)
        labels, weights, folds = map(np.array, columns)
        for fold, parts in enumerate(models):
            known = folds != fold
            parts[part] = fitting.fit_forest(
                names, values[known], labels[known], weights[known], settings
            )


def _scored(page: corpus.Page, variant: str, model: Model) -> scoring.Scored | None:
    tree = training.page_tree(page, variant)
    outline = Outline(tree.root)
    if not outline.runs:
        return None
    metadata = read_metadata(tree, page.url, None)
    evidence, types = selection.survey(outline, metadata, page.url, None, model)
    return scoring.score(evidence, types, model.content)


def _verdict_cases(units: Units, page: corpus.Page, model: Model) -> Iterator[Case]:
    """Yield whether a page is of the types that have these units, if its clues leave that open."""
    for variant in variants.chosen_for(page):
        page_type = training.known_type(page, variant)
        scored = _scored(page, variant, model) if page_type else None
        is_open = scored and structure.chance_of(units.page_types, scored.types) > units.least
        if scored and is_open and (ranked := units.judged(scored, model)):
            rows = units.verdict_rows(scored, ranked)
            weight = training.type_weight(page, variant)
            yield Case(units.verdict, rows, page_type in units.page_types, weight, page.fold)


def _outcome(page: corpus.Page, model: Model) -> Iterator[Case]:
    """Yield a page's features for quality, with its true F1."""
    if page.corpus in ("harvest", "products", "recipes", "trafilatura"):
        return  # they label only parts of a page
    listen = mock.patch.object(model.quality, "predict_from", return_value=0)
    with evaluate.using(model), listen as asked:
        result = evaluate.run(page)
    if asked.called and result.has_content:
        weight = training.CORPUS_WEIGHTS.get(page.corpus, 1)
        yield Case("QUALITY_TREES", asked.call_args.args[0], result.f1, weight, page.fold)


STAGES = {
    "posts": partial(fit_units, POSTS),
    "records": partial(fit_units, RECORDS),
    "quality": fit_quality,
}
