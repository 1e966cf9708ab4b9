"""Train the model on the corpora and rewrite _weights.py.

The forest must learn how far first guesses hold on sites that they were not fitted to. So each
training page's features come from weights fitted without its fold of sites.
"""

from __future__ import annotations

import argparse
import gc
import textwrap
import zlib
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

import _features
import _htmlparse
import _metadata
import _model
import _score
from _options import Options
from _outline import Outline
from tools import corpus, evaluate, fitting, labels, variants

ALL_FOLDS = frozenset(range(corpus.FOLDS))
# Runs that weigh less than this are sampled, and those drawn stand for the rest.
SAMPLING_UNIT = 0.04
SNIPPET_WEIGHT = 0.5 / 6  # a page labelled by about six snippets counts as half a page
VARIANT_WEIGHT = 0.5

_HEADER = '''\
# Pagemark. MIT licence: see pagemark.py.
"""The trained numbers, as _model.py reads them. `python -m tools.train` writes this file.

Trained on WCXB (Murrough Foley, CC BY 4.0), scrapinghub's article extraction benchmark (MIT), and
the test pages of trafilatura and Mozilla Readability (both Apache 2.0).
"""
'''


class Example:
    """A page as the model sees it, and the labels and weights of a sample of its runs."""

    def __init__(self, page: corpus.Page, variant: str = "") -> None:
        self.page, self.variant, self.fold, self.site = page, variant, page.fold, page.site
        random = np.random.default_rng(zlib.crc32(f"{page.name}{variant}".encode()))
        tree = _htmlparse.parse_source(page.html(), Options())
        if variant:
            tree = variants.VARIANTS[variant](tree, page)
        self.metadata = _metadata.read_metadata(tree, page.url, None)
        self.outline = Outline(tree.root)
        shares = labels.label_runs(page, [run.text for run in self.outline.runs])
        weights = self._weigh(np.array(shares, float)) * (VARIANT_WEIGHT if variant else 1)
        self.sample = np.flatnonzero(random.random(len(weights)) < weights / SAMPLING_UNIT)
        self.labels = np.array(shares, float)[self.sample]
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


class _EveryClue(dict[str, int]):
    """Weights that know every clue, so that paths keep them all."""

    def keys(self) -> Any:
        return self

    def __and__(self, clues: list[str]) -> set[str]:
        return set(clues)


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
                path = paths[run.box].clues
                yield path, _features.inline_clues(run), _features.text_clues(run)

    def _lexicon(self, folds: frozenset[int]) -> dict[str, str]:
        rows = np.flatnonzero(np.isin(self.folds, list(folds)))
        return fitting.fit_lexicon(self.clues, rows, self.labels, self.weights)

    def fit(self, folds: frozenset[int]) -> dict[str, str]:
        """Return the parts of a model trained on these folds, all but its estimate of quality."""
        seen = []
        for fold in sorted(folds):
            parts = self.lexicon(folds - {fold})
            lexicon = _features.Lexicon(*map(_model.read_weights, parts.values()))
            for example in (example for example in self.examples if example.fold == fold):
                evidence = _features.Evidence(example.outline, example.metadata, lexicon)
                seen.append(_Seen(example, evidence))
        type_clues = fitting.Clues([s.type_clues for s in seen], [s.example.site for s in seen])
        known = np.array([_known_type(s.example.page) for s in seen])
        fold_of = np.array([s.example.fold for s in seen])

        def fit_types(folds: frozenset[int]) -> dict[str, str]:
            rows = np.flatnonzero((known != "") & np.isin(fold_of, list(folds)))
            return fitting.fit_types(type_clues, rows, known)

        typers = {f: _model.Model({**_UNTRAINED, **fit_types(folds - {f})}) for f in folds}
        features = np.vstack([s.features(typers[s.example.fold]) for s in seen])
        shares = np.concatenate([s.example.labels[s.hopeful] for s in seen])
        weights = np.concatenate([s.example.weights[s.hopeful] for s in seen])
        self.last = features, shares, weights, seen, {f: fit_types(folds - {f}) for f in folds}, type_clues, known, fold_of
        forest = fitting.fit_forest(features, seen[0].lengths, shares, weights, fitting.CONTENT_FOREST)
        return {**_UNTRAINED, **self.lexicon(folds), **fit_types(folds), "content": forest}


_UNTRAINED = {"path": "", "inline": "", "text": "", "content": "1 0", "quality": "1 0"}


class _Seen:
    """An example's features, from weights that were fitted without its site."""

    def __init__(self, example: Example, evidence: _features.Evidence) -> None:
        self.example = example
        self.type_clues = evidence.type_clues(example.page.url)
        self._page_row = evidence.page_row()
        least = _model.HOPELESS * evidence.best_guess
        self.hopeful = np.array(evidence.guesses)[example.sample] >= least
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

    def features(self, typer: _model.Model) -> Any:
        page = (*self._page_row, *typer.page_types(self.type_clues).values())
        return np.hstack([np.tile(page, (len(self._rest), 1)), self._rest])


def _known_type(page: corpus.Page) -> str:
    return "article" if page.corpus == "scrapinghub" else page.page_type


def train(pages: Sequence[corpus.Page]) -> tuple[dict[str, str], list[dict[str, str]]]:
    """Return the model of all pages, and for each fold the model of the other folds."""
    trainer = Trainer(pages)
    held_out = [trainer.fit(ALL_FOLDS - {fold}) for fold in sorted(ALL_FOLDS)]
    final = trainer.fit(ALL_FOLDS)
    # Quality is learned from how the held-out models really did.
    rows, scores, folds = map(np.array, zip(*_outcomes(trainer.examples, held_out)))
    for fold, parts in enumerate([*held_out, final]):
        known, settings = folds != fold, fitting.QUALITY_FOREST
        parts["quality"] = fitting.fit_forest(rows[known], [len(rows[0])], scores[known], None, settings)
    return final, held_out


def _outcomes(examples: Sequence[Example], held_out: Sequence[dict[str, str]]) -> Iterator[Any]:
    models = [_model.Model(parts) for parts in held_out]
    for example in examples:
        page = example.page
        if page.corpus != "trafilatura" and not example.variant:
            with evaluate.using(models[example.fold]):
                found = _score.judge(example.outline, example.metadata, page.url, Options(), False)
            text = " ".join(run.text for run, k in zip(example.outline.runs, found.choice.keep) if k)
            yield found.quality_row, corpus.harmonic_mean(*corpus.word_scores(text, page.text)), example.fold


def write_module(parts: dict[str, str]) -> str:
    """Return the source of _weights.py."""
    lines = ["PARTS = {"]
    for name, text in parts.items():
        escaped = text.replace("\\", "\\\\").replace('"', '\\"')
        wrapped = textwrap.wrap(escaped, 100, break_on_hyphens=False, break_long_words=False)
        lines += [f'    "{name}": """', *(line.lstrip() for line in wrapped), '""",']
    body = "\n".join([*lines, "}\n"])
    return f'{_HEADER}\nVERSION = "{zlib.crc32(body.encode()):08x}"\n{body}'


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.parse_args()
    gc.disable()  # the trees have no cycles, and there are millions of nodes to scan
    final, held_out = train(corpus.load())
    target = Path(__file__).parent.parent / "_weights.py"
    target.write_text(write_module(final), encoding="utf-8", newline="\n")
    evaluate.save_models(held_out)
    print(f"wrote {target.name}: {target.stat().st_size} bytes")


if __name__ == "__main__":
    main()
