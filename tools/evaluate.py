"""Score `extract` on the corpora, each page by a model that was trained without its site.

`python -m tools.train` leaves those models in build/. With --shipped, the model in _weights.py is
scored instead; it was trained on these pages, so its figures are too good.
"""

from __future__ import annotations

import argparse
import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple
from unittest import mock

import pagemark
from _pagemark.select import selection as _score
from tools import corpus, variants

MODELS = Path(__file__).parent.parent / "build" / "held-out-models.json"


class Result(NamedTuple):
    """What `extract` gave for a page."""

    page: corpus.Page
    text: str
    page_type: str
    quality: float
    precision: float
    recall: float

    @property
    def f1(self) -> float:
        return corpus.harmonic_mean(self.precision, self.recall)


def save_models(models: Sequence[dict[str, str]]) -> None:
    MODELS.parent.mkdir(exist_ok=True)
    MODELS.write_text(json.dumps(models), encoding="utf-8")


def load_models() -> list[_score.Model]:
    if not MODELS.exists():
        raise SystemExit("run python -m tools.train first, or pass --shipped")
    return [_score.Model(parts) for parts in json.loads(MODELS.read_bytes())]


@contextmanager
def using(model: _score.Model) -> Iterator[None]:
    """Make `extract` use another model."""
    with mock.patch.object(_score, "load_model", lambda: model):
        yield


def run(page: corpus.Page, variant: str | None = None, **options: Any) -> Result:
    tree = pagemark.parse(page.html())
    if variant:
        tree = variants.VARIANTS[variant](tree, page)
    try:
        doc = pagemark.extract(tree, page.url, **options)
        text, page_type, quality = doc.text, doc.page_type.value, doc.quality
    except pagemark.NoContentError:
        text, page_type, quality = "", "", 0.0
    if page.corpus == "trafilatura":
        found, leaked, missed = corpus.snippet_counts(text, page)
        scores = found / max(1, found + leaked), found / max(1, found + missed)
    else:
        measure = corpus.shingle_scores if page.corpus == "scrapinghub" else corpus.word_scores
        scores = measure(text, page.text)
    return Result(page, text, page_type, quality, *scores)


def figures(results: Sequence[Result]) -> dict[str, float]:
    """Return each corpus's own measure, and WCXB's details."""
    groups = defaultdict(list)
    for result in results:
        groups[result.page.corpus].append(result)
    found = {}
    if wcxb := groups["wcxb"]:
        found["WCXB F1"] = fmean(r.f1 for r in wcxb)
        for name in corpus.PAGE_TYPES:
            if scores := [r.f1 for r in wcxb if r.page.page_type == name]:
                found[f"  {name}"] = fmean(scores)
        found["WCXB precision"] = fmean(r.precision for r in wcxb)
        found["WCXB recall"] = fmean(r.recall for r in wcxb)
        found["WCXB share under 0.5"] = fmean(r.f1 < 0.5 for r in wcxb)
        found["page type right"] = fmean(r.page_type == r.page.page_type for r in wcxb)
        # A page that raises has no quality to compare.
        found["quality correlation"] = _correlation([(r.quality, r.f1) for r in wcxb if r.text])
    if articles := groups["scrapinghub"]:
        means = fmean(r.precision for r in articles), fmean(r.recall for r in articles)
        found["scrapinghub F1"] = corpus.harmonic_mean(*means)
    if snippets := [corpus.snippet_counts(r.text, r.page) for r in groups["trafilatura"]]:
        right, leaked, missed = map(sum, zip(*snippets))
        found["trafilatura set F1"] = 2 * right / (2 * right + leaked + missed)
    if groups["readability"]:
        found["Mozilla F1"] = fmean(r.f1 for r in groups["readability"])
    return found


def _correlation(pairs: Sequence[tuple[float, float]]) -> float:
    first, second = (
        [value - mean for value in side] for side in zip(*pairs) for mean in [fmean(side)]
    )

    def product(left: list[float], right: list[float]) -> float:
        return sum(a * b for a, b in zip(left, right))

    return product(first, second) / (product(first, first) * product(second, second)) ** 0.5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", nargs="*", help=f"any of {', '.join(corpus.CORPORA)}")
    parser.add_argument("--shipped", action="store_true", help="score the model in _weights.py")
    parser.add_argument("--variant", choices=("scrambled", "nameless"), help="alter class names")
    parser.add_argument("--favor", choices=("precision", "recall"))
    parser.add_argument("--worst", type=int, default=20, metavar="N", help="pages to list")
    arguments = parser.parse_args()
    models = [_score.load_model()] * corpus.FOLDS if arguments.shipped else load_models()
    options = {f"favor_{arguments.favor}": True} if arguments.favor else {}
    results = []
    for page in corpus.load(*arguments.corpora):
        with using(models[page.fold]):
            results.append(run(page, arguments.variant, **options))
    for name, value in figures(results).items():
        print(f"{name:22}{value:.4f}")
    for result in sorted(results, key=lambda result: result.f1)[: arguments.worst]:
        page, scores = result.page, f"P {result.precision:.2f} R {result.recall:.2f}"
        print(f"{result.f1:.2f} {scores} {page.corpus} {page.name} {page.page_type} {page.url}")


if __name__ == "__main__":
    main()
