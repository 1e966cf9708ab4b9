"""Turn corpus pages into weighted examples, and fit whole models to them fold by fold."""

from __future__ import annotations

import zlib
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from typing import Any
from unittest import mock

import numpy as np

import _htmlparse
from _pagemark.metadata import reader as _metadata
from _pagemark.options import Options
from _pagemark.select import features as _features
from _pagemark.select import selection as _score
from _pagemark.select.outline import Outline
from tools import corpus, evaluate, fitting, labels, packing, variants

ALL_FOLDS = frozenset(range(corpus.FOLDS))
# Runs that weigh less than this are sampled, and those drawn stand for the rest.
SAMPLING_UNIT = 0.04
SNIPPET_WEIGHT = 1 / 6  # a page is labelled by about six snippets
VARIANT_WEIGHT = 0.5
_NO_FOREST = packing.write_forest([1], [0])
_UNTRAINED = {"path": "", "text": "", "content": _NO_FOREST, "quality": _NO_FOREST}


class Example:
    """A page as the model sees it, and the labels and weights of a sample of its runs."""

    def __init__(self, page: corpus.Page, variant: str = "") -> None:
        self.page, self.variant, self.fold, self.site = page, variant, page.fold, page.site
        tree = _htmlparse.parse_source(page.html(), Options())
        if variant:
            tree = variants.VARIANTS[variant](tree, page)
        self.metadata = _metadata.Metadata(tree, page.url, None)
        self.outline = Outline(tree.root)
        shares = np.array(labels.label_runs(page, [run.text for run in self.outline.runs]), float)
        weights = self._weigh(shares) * (VARIANT_WEIGHT if variant else 1)
        random = np.random.default_rng(zlib.crc32(f"{page.name}{variant}{fitting.SEED}".encode()))
        self.sample = np.flatnonzero(random.random(len(weights)) < weights / SAMPLING_UNIT)
        self.labels = shares[self.sample]
        self.weights = np.maximum(weights[self.sample] / SAMPLING_UNIT, 1)

    def _weigh(self, shares: Any) -> Any:
        """Weigh each run by about how much a mistake on it would change the page's F1."""
        known, shares = ~np.isnan(shares), np.nan_to_num(shares)
        if self.page.corpus == "trafilatura":
            return known * SNIPPET_WEIGHT
        sizes = np.array([run.size for run in self.outline.runs])
        weights = known * np.minimum((sizes + 20) / max(sizes @ shares, 300), 0.4)
        if not shares.any():
            return weights * 0.3 / max(weights.sum(), 0.3)
        # However much junk a page has, it can lose only its one point.
        junk = max(weights @ (1 - shares), 2)
        return weights * (shares + (1 - shares) * (2 / junk) ** 0.7)


class Features:
    """An example's features, in the order in which `_score.Model.scores` gives them."""

    def __init__(self, example: Example, lexicon: list[_features.Weights]) -> None:
        evidence = _features.Evidence(example.outline, example.metadata, lexicon)
        self.example, self._page_row = example, evidence.page_row
        self.type_clues = evidence.type_clues(example.page.url)
        guesses = np.array(evidence.guesses)[example.sample]
        self.hopeful = guesses >= _score.HOPELESS * evidence.best_guess
        group_row = cache(evidence.group_row)
        rows = [
            (
                evidence.style_row(evidence.paths[number].style),
                evidence.run_row(number),
                evidence.place_row(evidence.group_of[number]),
                *map(group_row, evidence.relatives[evidence.group_of[number]]),
            )
            for number in [0, *example.sample[self.hopeful].tolist()]
        ]
        self.lengths = [len(self._page_row) + len(corpus.PAGE_TYPES), *map(len, rows[0])]
        self._rest = np.array([sum(parts, ()) for parts in rows])[1:]

    def matrix(self, typer: _score.Model) -> Any:
        page = (*self._page_row, *typer.page_types(self.type_clues).values())
        return np.hstack([np.tile(page, (len(self._rest), 1)), self._rest])


class _EveryClue(dict[str, int]):
    """Weights that know every clue, so that paths keep them all."""

    def __contains__(self, clue: object) -> bool:
        return True

    def __missing__(self, clue: str) -> int:
        return 0


class Trainer:
    """Fits models on any set of folds, and keeps the steps that such models share."""

    def __init__(self, pages: Sequence[corpus.Page]) -> None:
        examples = [Example(page, name) for page in pages for name in variants.chosen_for(page)]
        self.examples = [example for example in examples if len(example.sample)]
        counts = [len(example.sample) for example in self.examples]
        self.labels = np.concatenate([example.labels for example in self.examples])
        self.weights = np.concatenate([example.weights for example in self.examples])
        self.folds = np.repeat([example.fold for example in self.examples], counts)
        sites = np.repeat([example.site for example in self.examples], counts)
        self.clues = [fitting.Clues(kind, sites) for kind in zip(*self._run_clues())]
        self.lexicon = cache(self._lexicon)

    def _run_clues(self) -> Iterator[tuple[Collection[str], ...]]:
        for example in self.examples:
            paths = _features.read_paths(example.outline, _EveryClue())
            for run in (example.outline.runs[number] for number in example.sample):
                yield paths[run.box].clues, _features.text_clues(run)

    def _lexicon(self, folds: frozenset[int]) -> dict[str, str]:
        rows = np.flatnonzero(np.isin(self.folds, list(folds)))
        return fitting.fit_lexicon(self.clues, rows, self.labels, self.weights)

    def fit(self, folds: frozenset[int]) -> dict[str, str]:
        """Return the parts of a model trained on these folds, all but its estimate of quality."""
        lexicons = {
            f: list(map(_score.read_weights, self.lexicon(folds - {f}).values())) for f in folds
        }
        pages = [Features(e, lexicons[e.fold]) for e in self.examples if e.fold in folds]
        examples = [page.example for page in pages]
        clues = fitting.Clues([page.type_clues for page in pages], [e.site for e in examples])
        types = np.array([_known_type(example) for example in examples])

        def fit_types(folds: frozenset[int]) -> str:
            rows = np.flatnonzero((types != "") & [e.fold in folds for e in examples])
            return fitting.fit_types(clues, rows, types)

        typers = {f: _score.Model({**_UNTRAINED, "types": fit_types(folds - {f})}) for f in folds}
        forest = fitting.fit_forest(
            np.vstack([page.matrix(typers[page.example.fold]) for page in pages]),
            pages[0].lengths,
            np.concatenate([page.example.labels[page.hopeful] for page in pages]),
            np.concatenate([page.example.weights[page.hopeful] for page in pages]),
            fitting.CONTENT_FOREST,
        )
        return {**_UNTRAINED, **self.lexicon(folds), "types": fit_types(folds), "content": forest}


def _known_type(example: Example) -> str:
    if example.variant == "small":  # what is left of a listing may be no listing
        return ""
    return "article" if example.page.corpus == "scrapinghub" else example.page.page_type


def train(pages: Sequence[corpus.Page]) -> tuple[dict[str, str], list[dict[str, str]]]:
    """Return the model of all pages, and for each fold the model of the other folds."""
    trainer = Trainer(pages)
    held_out = [trainer.fit(ALL_FOLDS - {fold}) for fold in sorted(ALL_FOLDS)]
    final = trainer.fit(ALL_FOLDS)
    # Quality is learned from how the held-out models really did.
    rows, scores, folds = map(np.array, zip(*_outcomes(pages, held_out)))
    for fold, parts in enumerate([*held_out, final]):
        known, lengths = folds != fold, [rows.shape[1]]
        settings = fitting.QUALITY_FOREST
        parts["quality"] = fitting.fit_forest(rows[known], lengths, scores[known], None, settings)
    return final, held_out


def _outcomes(pages: Sequence[corpus.Page], held_out: Sequence[dict[str, str]]) -> Iterator[Any]:
    """Yield each page's features for quality, its true F1, and its fold."""
    models = [_score.Model(parts) for parts in held_out]
    for page in (page for page in pages if page.corpus != "trafilatura"):
        model = models[page.fold]
        with evaluate.using(model), mock.patch.object(model, "quality", return_value=0) as quality:
            result = evaluate.run(page)
        if quality.called and result.text:
            yield quality.call_args.args[0], result.f1, page.fold
