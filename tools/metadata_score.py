"""Score title, author, date and language on the labelled corpora.

Rules are tuned on the sites of folds 0 to 2. The other sites are held out: they are scored, and
their misses are never listed.
"""

from __future__ import annotations

import argparse
import time
from collections.abc import Iterable
from typing import NamedTuple

import pagemark
from _pagemark.metadata import Metadata, detect_language, read_metadata
from tools import corpus

FIELDS = ("title", "author", "date", "language")
TUNING_FOLDS = (0, 1, 2)


class Answer(NamedTuple):
    """What was found for one field of one page, and its label. Either may be empty."""

    page: corpus.Page
    field: str
    found: str
    label: str

    @property
    def right(self) -> bool:
        if self.field == "date":
            return self.found[:10] == self.label[:10]
        found, label = corpus.words(self.found), corpus.words(self.label)
        return sorted(found) == sorted(label) if self.field == "author" else found == label

    @property
    def part(self) -> str:
        return "tuning" if self.page.fold in TUNING_FOLDS else "held out"


def answers(page: corpus.Page, metadata: Metadata) -> list[Answer]:
    return [
        Answer(page, "title", metadata.title or "", page.title),
        Answer(page, "author", metadata.author or "", page.author),
        Answer(page, "date", metadata.published_time or "", page.date),
    ]


def language_answer(page: corpus.Page, tree: pagemark.Tree, declared: str | None) -> Answer:
    """Compare the language of the extracted text with the one that the page declares."""
    try:
        found = detect_language(pagemark.extract(tree).text)
    except pagemark.NoContentError:
        found = None
    return Answer(page, "language", found or "", (declared or "").partition("-")[0])


def summary(group: list[Answer]) -> str:
    """Accuracy and precision on labelled pages, and how often the others get a value."""
    labelled = [answer for answer in group if answer.label]
    right = sum(answer.right for answer in labelled)
    given = sum(bool(answer.found) for answer in labelled)
    extra = sum(bool(answer.found) for answer in group) - given
    shares = [(right, len(labelled)), (right, given), (extra, len(group) - len(labelled))]
    return " ".join(f"{part / max(1, whole):.3f}" for part, whole in shares)


def report(results: list[Answer]) -> None:
    fields = [field for field in FIELDS if any(answer.field == field for answer in results)]
    print("Each field: accuracy, precision, share of unlabelled pages that get a value")
    print(f"{'':21}", *(f"{field:17}" for field in fields), sep=" | ")
    for name in dict.fromkeys(answer.page.corpus for answer in results):
        for part in ("tuning", "held out", "all"):
            rows = [a for a in results if a.page.corpus == name and part in (a.part, "all")]
            cells = (summary([a for a in rows if a.field == field]) for field in fields)
            print(f"{name:12} {part:8}", *cells, sep=" | ")


def list_misses(results: Iterable[Answer], field: str) -> None:
    for answer in results:
        if answer.field == field and answer.part == "tuning" and answer.label and not answer.right:
            print(f"{answer.page.name}: {answer.found!r}, labelled {answer.label!r}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--misses", choices=FIELDS, help="list this field's misses")
    parser.add_argument("--language", action="store_true", help="score language detection too")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="use every Nth page")
    arguments = parser.parse_args()
    pages = corpus.load("wcxb", "trafilatura")[:: arguments.every]
    results, seconds = [], 0.0
    for page in pages:
        tree = pagemark.parse(page.html())
        start = time.process_time()
        metadata = read_metadata(tree, page.url, None)
        seconds += time.process_time() - start
        results += answers(page, metadata)
        if arguments.language or arguments.misses == "language":
            results.append(language_answer(page, tree, metadata.language))
    list_misses(results, arguments.misses)
    report(results)
    print(f"{seconds / len(pages) * 1000:.2f} ms per page")


if __name__ == "__main__":
    main()
