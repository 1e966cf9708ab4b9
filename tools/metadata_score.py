"""Score titles, authors, dates and languages, and list the pages that are refused.

Rules are tuned on the sites of folds 0 to 2. The other sites are held out: they are scored, and
their misses are never listed.
"""

from __future__ import annotations

import argparse
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

import pagemark
from _pagemark.metadata import Metadata, read_metadata
from tools import corpus

FIELDS = ("title", "author", "date", "language")
LABELLED_CORPORA = ("wcxb", "trafilatura", "fundus")
TUNING_FOLDS = (0, 1, 2)
IMPOSTORS = ("challenge", "not_found", "consent_wall", "redirect")
DAY = slice(len("2021-05-03"))


class Answer(NamedTuple):
    """What was found for one field of one page, and its label. Either may be empty."""

    page: corpus.Page
    field: str
    found: str
    label: str

    @property
    def right(self) -> bool:
        if self.field == "date":
            return self.found[DAY] == self.label[DAY]
        found, label = corpus.words(self.found), corpus.words(self.label)
        return sorted(found) == sorted(label) if self.field == "author" else found == label

    @property
    def part(self) -> str:
        return "tuning" if self.page.fold in TUNING_FOLDS else "held out"


def read(page: corpus.Page) -> pagemark.Document | Metadata:
    """Return the page's document or, if it has no content, its metadata alone."""
    tree = pagemark.parse(page.html())
    try:
        return pagemark.extract(tree, page.url)
    except pagemark.NoContentError as error:
        if error.reason in IMPOSTORS:
            print(f"refused as {error.reason}: {page.corpus} {page.name}")
        return read_metadata(tree, page.url, None)


def answers(page: corpus.Page, found: pagemark.Document | Metadata) -> list[Answer]:
    return [
        Answer(page, "title", found.title or "", page.title),
        Answer(page, "author", found.author or "", page.author),
        Answer(page, "date", found.published_time or "", page.date),
        Answer(page, "language", (found.language or "").partition("-")[0], page.language),
    ]


def summary(group: list[Answer]) -> str:
    """Accuracy and precision on labelled pages, and how often the others get a value."""
    labelled = [answer for answer in group if answer.label]
    right = sum(answer.right for answer in labelled)
    given = sum(bool(answer.found) for answer in labelled)
    extra = sum(bool(answer.found) for answer in group) - given
    shares = [(right, len(labelled)), (right, given), (extra, len(group) - len(labelled))]
    return " ".join(f"{part / whole:.3f}" if whole else "    -" for part, whole in shares)


def report(results: list[Answer]) -> None:
    print("Each field: accuracy, precision, share of unlabelled pages that get a value")
    print(f"{'':21}", *(f"{field:17}" for field in FIELDS), sep=" | ")
    for name in LABELLED_CORPORA:
        for part in ("tuning", "held out", "all"):
            rows = [a for a in results if a.page.corpus == name and part in (a.part, "all")]
            cells = (summary([a for a in rows if a.field == field]) for field in FIELDS)
            print(f"{name:12} {part:8}", *cells, sep=" | ")


def report_manuals(results: list[Answer]) -> None:
    """The pages of one manual should each have a title of their own."""
    titles = defaultdict(list)
    for answer in results:
        if answer.page.corpus == "manuals" and answer.field == "title":
            titles[answer.page.site].append(answer.found)
    for site, found in titles.items():
        print(f"{site}: {len(set(found) - {''})} titles for {len(found)} pages")


def list_misses(results: Iterable[Answer], field: str) -> None:
    for answer in results:
        if answer.field == field and answer.part == "tuning" and answer.label and not answer.right:
            print(f"{answer.page.name}: {answer.found!r}, labelled {answer.label!r}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--misses", choices=FIELDS, help="list this field's misses")
    parser.add_argument("--all", action="store_true", help="read the other corpora too")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="use every Nth page")
    arguments = parser.parse_args()
    corpora = (*corpus.CORPORA, *corpus.STRUCTURE_CORPORA) if arguments.all else LABELLED_CORPORA
    pages = corpus.load(*corpora)[:: arguments.every]
    results = [answer for page in pages for answer in answers(page, read(page))]
    list_misses(results, arguments.misses)
    report_manuals(results)
    report(results)


if __name__ == "__main__":
    main()
