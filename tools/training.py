"""Turn corpus pages into weighted examples, and fit the scorer to them fold by fold.

The forest must learn how far first guesses hold on sites that they were not fitted to, so each
page's features come from word weights that were fitted without its fold of sites.
"""

from __future__ import annotations

import zlib
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from typing import Any

import numpy as np

import pagemark
from _pagemark.metadata import read_metadata
from _pagemark.select import scoring
from _pagemark.select.evidence import Evidence, read_paths, text_clues
from _pagemark.select.model import Model, Row, Weights, read_weights
from _pagemark.select.outline import Outline
from _pagemark.select.scoring import Features, type_clues
from tools import corpus, fitting, labels, model_text, variants
from tools.parallel import in_parallel

ALL_FOLDS = frozenset(range(corpus.FOLDS))
# Runs that weigh less than this are sampled, and those drawn stand for the rest.
SAMPLING_UNIT = 0.04
SNIPPET_WEIGHT = 1 / 6  # a page is labelled by about six snippets
VARIANT_WEIGHT = 0.5
# A manual has many pages from one template, and a recipe says nothing of the rest of its page.
CORPUS_WEIGHTS = {"manuals": 0.25, "recipes": 0.3, "harvest": 0.5}
# These give no types. Without them, a page that is not in English would most likely be a thread.
MOSTLY_ARTICLES = ("scrapinghub", "recipes", "trafilatura", "readability")
TYPE_WEIGHTS = CORPUS_WEIGHTS | {"trafilatura": 0.5, "readability": 0.5}
UNTRAINED = dict.fromkeys(model_text.PARTS, "")


class Example:
    """A page as the model sees it, and the labels and weights of a sample of its runs."""

    def __init__(self, page: corpus.Page, variant: str = "") -> None:
        self.page, self.variant, self.fold, self.site = page, variant, page.fold, page.site
        tree = page_tree(page, variant)
        self.metadata = read_metadata(tree, page.url, None)
        self.outline = Outline(tree.root)
        shares = np.array(labels.label_runs(page, [run.text for run in self.outline.runs]), float)
        weights = self._weigh(shares) * CORPUS_WEIGHTS.get(page.corpus, 1)
        weights *= VARIANT_WEIGHT if variant else 1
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


def known_type(page: corpus.Page, variant: str) -> str:
    if variant == "small":  # what is left of a listing may be no listing
        return ""
    return "article" if page.corpus in MOSTLY_ARTICLES else page.page_type


def type_weight(page: corpus.Page, variant: str) -> float:
    return TYPE_WEIGHTS.get(page.corpus, 1) * (VARIANT_WEIGHT if variant else 1)


def page_tree(page: corpus.Page, variant: str = "") -> pagemark.Tree:
    tree = pagemark.parse(page.html(), default_encoding="cp1252")
    return variants.VARIANTS[variant](tree, page) if variant else tree


class Described:
    """An example's features, for the sampled runs that the forest would be asked about."""

    def __init__(self, example: Example, lexicon: list[Weights]) -> None:
        evidence = Evidence(example.outline, example.metadata, *lexicon)
        features = Features(evidence)
        for name in ("slot", "group"):
            setattr(features, name, cache(getattr(features, name)))
        self.example, self._page = example, features.page()
        self.type_clues = type_clues(evidence, example.page.url)
        guesses = np.array(evidence.guesses)[example.sample]
        self.hopeful = guesses >= scoring.HOPELESS * evidence.best_guess
        rows = [
            rows_of(evidence, features, number)
            for number in [0, *example.sample[self.hopeful].tolist()]
        ]
        self._names, values = fitting.tabulate(rows)
        self._values = values[1:]

    def table(self, typer: Model) -> tuple[list[str], Any]:
        rows = {"page": self._page, "type": typer.page_types(self.type_clues)}
        names, values = fitting.tabulate([rows])
        shared = np.tile(values, (len(self._values), 1))
        return names + self._names, np.hstack([shared, self._values])


def rows_of(evidence: Evidence, features: Features, number: int) -> dict[str, Row]:
    """Return all the rows of one run but the page's."""
    style, group = evidence.paths[number].style, evidence.group_of[number]
    return {
        "slot": features.slot(style),
        "group": features.group(group),
        "fork": features.group(features.fork(group)),
        "run": features.run(number),
    }


class _EveryClue(dict[str, int]):
    """Weights that know every clue, so that paths keep them all."""

    def __contains__(self, clue: object) -> bool:
        return True

    def __missing__(self, clue: str) -> int:
        return 0


class Trainer:
    """Fits scorers on any set of folds, and keeps the steps that they share."""

    def __init__(self, pages: Sequence[corpus.Page]) -> None:
        examples = [Example(page, name) for page in pages for name in variants.chosen_for(page)]
        self.examples = [example for example in examples if example.outline.runs]
        counts = [len(example.sample) for example in self.examples]
        self.labels = np.concatenate([example.labels for example in self.examples])
        self.weights = np.concatenate([example.weights for example in self.examples])
        self.folds = np.repeat([example.fold for example in self.examples], counts)
        sites = np.repeat([example.site for example in self.examples], counts)
        self.clues = [fitting.Clues(kind, sites) for kind in zip(*self._run_clues())]
        self.lexicon = cache(self._lexicon)

    def _run_clues(self) -> Iterator[tuple[Collection[str], ...]]:
        for example in self.examples:
            paths = read_paths(example.outline, _EveryClue())
            for run in (example.outline.runs[number] for number in example.sample):
                yield paths[run.box].clues, text_clues(run)

    def _lexicon(self, folds: frozenset[int]) -> dict[str, str]:
        rows = np.flatnonzero(np.isin(self.folds, list(folds)))
        return fitting.fit_lexicon(self.clues, rows, self.labels, self.weights)

    def fit(self, folds: frozenset[int]) -> dict[str, str]:
        """Return the word weights, page types and content forest, as trained on these folds."""
        lexicons = {f: list(map(read_weights, self.lexicon(folds - {f}).values())) for f in folds}
        pages = [Described(e, lexicons[e.fold]) for e in self.examples if e.fold in folds]
        examples = [page.example for page in pages]
        known = fitting.Clues([page.type_clues for page in pages], [e.site for e in examples])
        types = np.array([known_type(e.page, e.variant) for e in examples])
        weights = np.array([type_weight(e.page, e.variant) for e in examples])

        def fit_types(folds: frozenset[int]) -> dict[str, str]:
            rows = np.flatnonzero((types != "") & [e.fold in folds for e in examples])
            return {"TYPE_CLUES": fitting.fit_types(known, rows, types, weights)}

        typers = {f: Model(UNTRAINED | fit_types(folds - {f})) for f in folds}
        tables = [page.table(typers[page.example.fold]) for page in pages]
        forest = fitting.fit_forest(
            tables[0][0],
            np.vstack([values for _, values in tables]),
            np.concatenate([page.example.labels[page.hopeful] for page in pages]),
            np.concatenate([page.example.weights[page.hopeful] for page in pages]),
            fitting.CONTENT_FOREST,
        )
        return UNTRAINED | self.lexicon(folds) | fit_types(folds) | {"CONTENT_TREES": forest}


def train_scorers(pages: Sequence[corpus.Page]) -> list[dict[str, str]]:
    """Return for each fold the model of the other folds, and last the model of all."""
    trainer = Trainer(pages)
    return in_parallel(trainer.fit, [ALL_FOLDS - {fold} for fold in range(corpus.FOLDS + 1)])
