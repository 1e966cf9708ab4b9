"""Score `extract` on the corpora, each page by a model that was trained without its site.

`python -m tools.train` leaves those models in build/. With --shipped, the library's own model is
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
from _pagemark.select import selection
from _pagemark.select.model import Model, load_model
from tools import corpus, structure_measures, variants
from tools.parallel import in_parallel

MODELS = Path(__file__).parent.parent / "build" / "models.json"
ALL_CORPORA = (*corpus.CORPORA, *corpus.STRUCTURE_CORPORA)
BAD_F1, GOOD_F1, QUALITY_THRESHOLD = 0.5, 0.8, 0.75


class Result(NamedTuple):
    """How `extract` did on a page."""

    page: corpus.Page
    has_content: bool
    page_type: str
    quality: float
    precision: float
    recall: float
    snippets: tuple[int, int, int]
    structure: structure_measures.Scores

    @property
    def f1(self) -> float:
        return corpus.harmonic_mean(self.precision, self.recall)


def load_pages(*corpora: str) -> list[corpus.Page]:
    return corpus.load(*corpora or ALL_CORPORA)


def save_parts(models: Sequence[dict[str, str]]) -> None:
    MODELS.parent.mkdir(exist_ok=True)
    MODELS.write_text(json.dumps(models), encoding="utf-8")


def load_parts() -> list[dict[str, str]]:
    """Return for each fold the model that never saw it, and last the model of all."""
    if not MODELS.exists():
        raise SystemExit("run python -m tools.train first")
    return list(json.loads(MODELS.read_bytes()))


@contextmanager
def using(model: Model) -> Iterator[None]:
    """Make `extract` use another model."""
    with mock.patch.object(selection, "load_model", lambda: model):
        yield


def extract(
    page: corpus.Page, variant: str | None = None, **options: Any
) -> pagemark.Document | None:
    # A few pages of the multilingual set were saved without the charset that their server sent.
    tree = pagemark.parse(page.html(), default_encoding="cp1252")
    if variant:
        tree = variants.VARIANTS[variant](tree, page)
    try:
        return pagemark.extract(tree, page.url, **options)
    except pagemark.NoContentError:
        return None


def run(page: corpus.Page, variant: str | None = None, **options: Any) -> Result:
    doc = extract(page, variant, **options)
    if variant in variants.SHORTENING:
        page = page._replace(text=variants.shortened_text(page))
    text = doc.text if doc else ""
    snippets = found, leaked, missed = corpus.snippet_counts(text, page)
    if page.corpus == "trafilatura":
        scores = found / max(1, found + leaked), found / max(1, found + missed)
    elif page.corpus == "scrapinghub":
        scores = corpus.shingle_scores(text, page.text)
    elif page.corpus in corpus.CORPORA:
        scores = corpus.word_scores(text, page.text)
    else:
        scores = corpus.word_scores(corpus.spaced(text), corpus.spaced(page.text))
    page_type, quality = (doc.page_type.value, doc.quality) if doc else ("", 0.0)
    structure = structure_measures.scores(page, doc)
    return Result(page, bool(text), page_type, quality, *scores, snippets, structure)


def figures(results: Sequence[Result]) -> dict[str, float]:
    """Return each corpus's own measure, and WCXB's details."""
    groups = defaultdict(list)
    for result in results:
        groups[result.page.corpus].append(result)
    found = _wcxb_figures(groups["wcxb"]) if groups["wcxb"] else {}
    if articles := groups["scrapinghub"]:
        means = fmean(r.precision for r in articles), fmean(r.recall for r in articles)
        found["scrapinghub F1"] = corpus.harmonic_mean(*means)
    if snippets := [result.snippets for result in groups["trafilatura"]]:
        right, leaked, missed = map(sum, zip(*snippets))
        found["trafilatura set F1"] = 2 * right / (2 * right + leaked + missed)
    if groups["readability"]:
        found["Mozilla F1"] = fmean(r.f1 for r in groups["readability"])
    return found | structure_measures.figures(result.structure for result in results)


def _wcxb_figures(results: Sequence[Result]) -> dict[str, float]:
    found = {"WCXB F1": fmean(r.f1 for r in results)}
    for name in corpus.PAGE_TYPES:
        if scores := [r.f1 for r in results if r.page.page_type == name]:
            found[f"  {name}"] = fmean(scores)
    found["WCXB precision"] = fmean(r.precision for r in results)
    found["WCXB recall"] = fmean(r.recall for r in results)
    found["WCXB share under 0.5"] = fmean(r.f1 < BAD_F1 for r in results)
    found["page type right"] = fmean(r.page_type == r.page.page_type for r in results)
    rated = [r for r in results if r.has_content]  # a page that raises has no quality
    found["quality correlation"] = _correlation([(r.quality, r.f1) for r in rated])
    for name, pages in (
        ("bad", [r for r in rated if r.f1 < BAD_F1]),
        ("good", [r for r in rated if r.f1 >= GOOD_F1]),
    ):
        if pages:
            flagged = fmean(r.quality < QUALITY_THRESHOLD for r in pages)
            found[f"{name} pages under quality {QUALITY_THRESHOLD}"] = flagged
    return found


def _correlation(pairs: Sequence[tuple[float, float]]) -> float:
    first, second = (
        [value - mean for value in side] for side in zip(*pairs) for mean in [fmean(side)]
    )

    def product(left: list[float], right: list[float]) -> float:
        return sum(a * b for a, b in zip(left, right))

    return product(first, second) / ((product(first, first) * product(second, second)) ** 0.5 or 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", nargs="*", help=f"any of {', '.join(ALL_CORPORA)}")
    parser.add_argument("--shipped", action="store_true", help="score the library's own model")
    parser.add_argument("--variant", choices=variants.MEASURED, help="alter the pages first")
    parser.add_argument("--favor", choices=("precision", "recall"))
    parser.add_argument("--worst", type=int, default=20, metavar="N", help="pages to list")
    arguments = parser.parse_args()
    models = [load_model()] * corpus.FOLDS if arguments.shipped else list(map(Model, load_parts()))
    options = {f"favor_{arguments.favor}": True} if arguments.favor else {}

    def measure(page: corpus.Page) -> Result:
        with using(models[page.fold]):
            return run(page, arguments.variant, **options)

    results = in_parallel(measure, load_pages(*arguments.corpora))
    for name, value in figures(results).items():
        print(f"{name:34}{value:.4f}")
    whole = [result for result in results if result.page.corpus not in ("products", "recipes")]
    for result in sorted(whole, key=lambda result: result.f1)[: arguments.worst]:
        page, scores = result.page, f"P {result.precision:.2f} R {result.recall:.2f}"
        print(f"{result.f1:.2f} {scores} {page.corpus} {page.name} {page.page_type} {page.url}")


if __name__ == "__main__":
    main()
