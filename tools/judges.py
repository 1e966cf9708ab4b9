"""Fit the small forests that judge a scored page: its posts, its records and its quality.

Each page is scored by the model that never saw its site, as a user's page would be.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple
from unittest import mock

import numpy as np

from _pagemark.dom import element
from _pagemark.metadata import read_metadata
from _pagemark.select import bodies, judgement, lists, scoring
from _pagemark.select.forest import Row
from _pagemark.select.model import Model
from _pagemark.select.outline import Outline
from tools import answer_key, corpus, evaluate, fitting, training

SAME_POST = 0.8  # word F1
_AS_GOOD = 0.02  # a body within this F1 of the best that any series offers is as good
_WORSE_BODY = 0.4  # the credit for a body that is the same post, but with more or less than it
_VARIANTS = ("", "scrambled")


class Case(NamedTuple):
    rows: Mapping[str, Row]
    label: float
    weight: float
    fold: int


def fit_structure(pages: Sequence[corpus.Page], models: list[dict[str, str]]) -> None:
    """Add the forests for posts and records to each model."""
    held_out = [Model(parts) for parts in models]
    posts, records = [], []
    for page in map(answer_key.labelled, pages):
        for variant in _VARIANTS if page.posts or page.records else ():
            scored = _scored(page, variant, held_out[page.fold])
            if scored and page.posts:
                posts += _post_cases(page, scored)
            if scored and page.records:
                records += _record_cases(page, scored)
    _fit("POST_TREES", posts, fitting.STRUCTURE_FOREST, models)
    _fit("RECORD_TREES", records, fitting.STRUCTURE_FOREST, models)


def fit_quality(pages: Sequence[corpus.Page], models: list[dict[str, str]]) -> None:
    """Add to each model the forest that has learned how the held-out models really did."""
    held_out = [Model(parts) for parts in models]
    _fit("QUALITY_TREES", list(_outcomes(pages, held_out)), fitting.QUALITY_FOREST, models)


def _fit(
    name: str, cases: list[Case], settings: Mapping[str, Any], models: list[dict[str, str]]
) -> None:
    names, values = fitting.tabulate([case.rows for case in cases])
    labels, weights, folds = map(np.array, list(zip(*cases))[1:])
    for fold, parts in enumerate(models):
        known = folds != fold
        parts[name] = fitting.fit_forest(
            names, values[known], labels[known], weights[known], settings
        )


def _scored(page: corpus.Page, variant: str, model: Model) -> scoring.Scored | None:
    tree = training.page_tree(page, variant)
    outline = Outline(tree.root)
    if not outline.runs:
        return None
    metadata = read_metadata(tree, page.url, None)
    evidence, types = judgement.survey(outline, metadata, page.url, None, model)
    return scoring.score(evidence, types, model.content)


def _bag(text: str) -> Counter[str]:
    return Counter(corpus.words(corpus.spaced(text)))


def _post_cases(page: corpus.Page, scored: scoring.Scored) -> Iterator[Case]:
    """Label a series by the share of its bodies that are as close to a post as any series gets."""
    found = bodies.candidates(scored)
    posts = [(bag, sum(bag.values())) for post in page.posts or () if (bag := _bag(post.text))]
    runs = scored.evidence.runs
    matches: dict[range, list[tuple[float, int]]] = {}
    best = [0.0] * len(posts)
    for body in {body for series, _ in found for body in series.bodies}:
        bag = _bag(" ".join(run.text for run in runs[body.start : body.stop]))
        size = sum(bag.values())
        matches[body] = []
        for number, (post, post_size) in enumerate(posts):
            if post_size <= 2 * size <= 8 * post_size + 30:
                shared = sum((bag & post).values())
                f1 = 2 * shared / (size + post_size)
                if f1 >= SAME_POST or (len(body) == 1 and shared == post_size > size / 4):
                    matches[body].append((f1, number))
                    best[number] = max(best[number], f1)

    def credit(body: range) -> float:
        f1, number = max(matches[body], default=(0, -1))
        return 0 if number < 0 else 1 if f1 >= best[number] - _AS_GOOD else _WORSE_BODY

    for series, row in found:
        label = sum(map(credit, series.bodies)) / len(series.bodies)
        weight = 1 + min(len(series.bodies) / max(len(posts), 1), 1)
        yield Case({"series": row}, label, weight, page.fold)


def _record_cases(page: corpus.Page, scored: scoring.Scored) -> Iterator[Case]:
    """Label a list by the share of its units that each hold the title of one record."""
    titles = {" ".join(corpus.words(title)) for title in page.records or ()} - {""}
    for candidate, row in lists.candidates(scored):
        units = lists.units_of(scored, candidate)
        own, crowded = set(), 0
        for unit in units:
            text = f" {' '.join(corpus.words(element('div', '', unit.nodes).text()))} "
            held = [title for title in titles if f" {title} " in text]
            longest = max(held, key=len, default="")
            if sum(title not in longest and len(title) > 12 for title in held) > 0:
                crowded += 1
            elif held:
                own.add(longest)
        label = len(own) / len(units)
        # A slot of the records holds their titles too, but not the rest of them.
        if candidate.template and _is_part_of_unit(scored, candidate.template):
            label *= _WORSE_BODY
        yield Case({"list": row}, label, 1 + len(own) / len(titles), page.fold)


def _is_part_of_unit(scored: scoring.Scored, template: Any) -> bool:
    return (
        template.is_boxed
        and any(
            other.style == template.style and not other.is_boxed
            for other in scored.evidence.templates.all
        )
        and all(len(unit) == 1 for unit in template.units)
    )


def _outcomes(pages: Sequence[corpus.Page], held_out: Sequence[Model]) -> Iterator[Case]:
    """Yield each page's features for quality, with its true F1."""
    for page in pages:
        if page.text and page.corpus not in ("recipes", "harvest"):
            model = held_out[page.fold]
            listen = mock.patch.object(model.quality, "predict_from", return_value=0)
            with evaluate.using(model), listen as asked:
                result = evaluate.run(page)
            if asked.called and result.has_content:
                weight = training.CORPUS_WEIGHTS.get(page.corpus, 1)
                yield Case(asked.call_args.args[0], result.f1, weight, page.fold)
