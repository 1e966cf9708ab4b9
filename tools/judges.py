"""Fit the small forests that judge a scored page: its posts, its records and its quality.

Each page is scored by the model that never saw its site, as a user's page would be.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import Any, NamedTuple
from unittest import mock

import numpy as np

from _pagemark.metadata import read_metadata
from _pagemark.select import scoring, selection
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
)
from tools.parallel import in_parallel

_VARIANTS = ("", "scrambled")


class Case(NamedTuple):
    part: str  # the forest that learns from it
    rows: Mapping[str, Row]
    label: float
    weight: float
    fold: int


_Cases = Callable[[corpus.Page, scoring.Scored], Iterable[tuple[Row, float, float]]]


def fit_posts(pages: Sequence[corpus.Page], models: list[dict[str, str]]) -> None:
    """Add to each model the forest that finds posts."""
    threads = [page for page in pages if page.page_type in selection.THREAD]
    _fit_finder("POST_TREES", "series", post_cases.cases, post_cases.FINDER, threads, models)


def fit_records(pages: Sequence[corpus.Page], models: list[dict[str, str]]) -> None:
    """Add to each model the forest that finds a listing's records."""
    listings = [page for page in pages if page.page_type in selection.LISTING]
    _fit_finder("RECORD_TREES", "list", record_cases.cases, record_cases.FINDER, listings, models)


def _fit_finder(
    part: str,
    subject: str,
    cases: _Cases,
    settings: Mapping[str, Any],
    pages: Sequence[corpus.Page],
    models: list[dict[str, str]],
) -> None:
    held_out = [Model(parts) for parts in models]

    def cases_of(page: corpus.Page) -> Iterator[Case]:
        for variant in _VARIANTS:
            if scored := _scored(page, variant, held_out[page.fold]):
                for row, label, weight in cases(page, scored):
                    yield Case(part, {subject: row}, label, weight, page.fold)

    _fit(cases_of, list(map(answer_key.labelled, pages)), settings, models)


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
    "posts": fit_posts,
    "records": fit_records,
    "quality": fit_quality,
}
