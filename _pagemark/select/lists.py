"""Finding the records of a listing: which of a page's templates are its own items."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from math import fsum
from operator import mul
from typing import NamedTuple

from ..dom import HEADINGS, Node, names
from .evidence import MIN_UNITS, TINY, Template, Totals
from .model import Forest, Row
from .scoring import Scored, likeness

_MAX_CANDIDATES = 40
_SAMPLE = 24  # units by which a list is described
_FLAT_LISTS = names("dl ol table ul")
_PRICE = r"[$€£¥₹] ?\d|\d ?(?:[€円元]|kr|zł|USD|EUR)|\b(?:Rs|USD|EUR|CHF|AED)\.? ?\d"
_ITEM_MARKUP = r"(?i)product|item|card|post|result|article|entry|tile|teaser|story|listing|event"
_OTHER_MARKUP = names("""
    <aside <footer <form <header <nav carousel filter filters menu related sidebar slider swiper""")
_LIKELY, _POSSIBLE = 0.45, 0.15


class Unit(NamedTuple):
    """What may be a record: some runs, or an item of a list that is one run."""

    runs: range
    nodes: list[Node | str]
    is_item: bool = False


class Candidate(NamedTuple):
    units: list[range]  # for a list that is one run, that run
    length: int  # the number of items
    template: Template | None


class Judged(NamedTuple):
    chance: float
    row: Row
    candidate: Candidate


def judged(scored: Scored, forest: Forest) -> list[Judged]:
    """Return the page's lists, the likeliest first."""
    found = [
        Judged(forest.predict_from({"list": row}), row, each) for each, row in candidates(scored)
    ]
    return sorted(found, key=lambda each: each.chance, reverse=True)


def choose(scored: Scored, ranked: Sequence[Judged]) -> list[list[Unit]]:
    """Return the lists of records. None overlaps another."""
    taken: set[int] = set()
    found: list[list[Unit]] = []
    for chance, _, candidate in ranked:
        if chance >= (_LIKELY if found else _POSSIBLE) and all(
            map(taken.isdisjoint, candidate.units)
        ):
            taken.update(*candidate.units)
            found.append(units_of(scored, candidate))
    return found


def units_of(scored: Scored, candidate: Candidate) -> list[Unit]:
    outline, template = scored.evidence.outline, candidate.template
    if not template:
        return [
            Unit(runs, [item], is_item=True)
            for runs in candidate.units
            for item in _items(outline.nodes(outline.runs[runs.start]))
        ]
    units = []
    for runs, box in zip(template.units, template.boxes):
        parent, stop = outline.boxes[box.parent], box.stop
        if not template.is_boxed:
            last = outline.runs[runs.stop - 1]
            holder, stop = last.box, last.stop
            while holder != box.parent:
                holder, stop = outline.boxes[holder].parent, outline.boxes[holder].stop
        units.append(Unit(runs, parent.node.children[box.start : stop]))
    return units


def _items(nodes: list[Node | str]) -> Iterator[Node]:
    for node in nodes:
        if isinstance(node, Node) and not node.hidden:
            if node.tag == "tbody":
                yield from _items(node.children)
            elif node.tag in ("li", "dt") or (node.tag == "tr" and _has_data(node)):
                yield node


def _has_data(row: Node) -> bool:
    return any(isinstance(cell, Node) and cell.tag == "td" for cell in row.children)


def candidates(scored: Scored) -> list[tuple[Candidate, Row]]:
    """Return the lists that hold the most content, each with its features."""
    page = _Page(scored)
    distinct = {(*each.units, each.length): each for each in _all_lists(scored)}

    def promise(candidate: Candidate) -> float:
        return page.mass.over(candidate.units) + scored.evidence.size.over(candidate.units) / 10

    best = sorted(distinct.values(), key=promise, reverse=True)[:_MAX_CANDIDATES]
    most = max((each.length for each in best), default=0)
    return [(each, page.describe(each, rank, most)) for rank, each in enumerate(best)]


def _all_lists(scored: Scored) -> Iterator[Candidate]:
    evidence = scored.evidence
    for template in reversed(evidence.templates.all):  # of equal lists, the outermost stays
        yield Candidate(template.units, len(template.units), template)
    for numbers in evidence.slots.values():
        runs = [evidence.runs[number] for number in numbers]
        if runs[0].tag in _FLAT_LISTS:
            count = sum(1 for run in runs for _ in _items(evidence.outline.nodes(run)))
            if count >= MIN_UNITS:
                yield Candidate([range(run.first, run.end) for run in runs], count, None)


class _Page:
    """Running totals of what tells records from menus, filters and teasers for other pages."""

    def __init__(self, scored: Scored) -> None:
        self._evidence = evidence = scored.evidence
        self._types = scored.types
        runs = evidence.runs
        self.mass = Totals(map(mul, evidence.sizes, scored.scores))
        self._links = Totals([run.links for run in runs])
        self._headings = Totals([run.tag in HEADINGS for run in runs])
        self._repeated = Totals(map(mul, evidence.sizes, evidence.is_repeated))
        self._prices = Totals([bool(re.search(_PRICE, run.text[:200])) for run in runs])

    def describe(self, candidate: Candidate, rank: int, most: int) -> Row:
        evidence, (units, count, template) = self._evidence, candidate
        size, mass = evidence.size.over(units), self.mass.over(units)
        first, end = units[0].start, units[-1].stop
        sample = units[:: 1 + len(units) // _SAMPLE]
        sizes = sorted(evidence.size.of(runs.start, runs.stop) for runs in sample)
        boxes = template.boxes if template else [evidence.outline.around(first, first + 1)]
        path = evidence.paths[first]

        def share_with(totals: Totals) -> float:
            return fsum([totals.of(runs.start, runs.stop) > 0 for runs in sample]) / len(sample)

        return {
            "listing": self._types["listing"],
            "collection": self._types["collection"],
            "rank": rank,
            "count": count,
            "count_share": count / most,
            "is_flat": not template,
            "is_boxed": bool(template and template.is_boxed),
            "is_table": boxes[0].node.tag in ("table", "tr"),
            "is_paragraph": boxes[0].node.tag == "p",
            "parents": len({box.parent for box in boxes}) / len(boxes),
            "likeness": likeness(evidence, template) if template else 1,
            "unit_size": size / count,
            "unit_runs": sum(map(len, units)) / count,
            "size_spread": sizes[-1] / sizes[0],
            "inner_repeats": self._inner_repeats(sample),
            "mean": mass / size,
            "mass_share": mass / self.mass.all,
            "size_share": size / evidence.size.all,
            "density": size / evidence.size.of(first, end),
            "linked": evidence.linked.over(units) / size,
            "links": self._links.over(units) / count,
            "with_link": share_with(self._links),
            "headings": self._headings.over(units) / count,
            "heading_share": self._headings.over(units) / self._headings.all,
            "with_price": share_with(self._prices),
            "price_share": self._prices.over(units) / self._prices.all,
            "images": sum(box.images for box in boxes) / count,
            "image_share": sum(box.images for box in boxes) / (evidence.outline.images + TINY),
            "repeated": self._repeated.over(units) / size,
            "from_title": first - evidence.title,
            "holds_title": any(evidence.title in runs for runs in units),
            "mass_before": self.mass.of(0, first) / self.mass.all,
            "size_before": evidence.size.of(0, first) / evidence.size.all,
            "markup_weight": path.weight,
            "named_item": bool(re.search(_ITEM_MARKUP, boxes[0].node.source[:100])),
            "named_other": len(_OTHER_MARKUP & path.clues),
        }

    def _inner_repeats(self, units: list[range]) -> float:
        """Return the runs for each slot in a unit. A row of cards has several, and a card one."""
        paths = self._evidence.paths
        slots = sum(len({path.style for path in paths[runs.start : runs.stop]}) for runs in units)
        return sum(map(len, units)) / slots
