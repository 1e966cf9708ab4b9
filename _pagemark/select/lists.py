"""Finding the records of a listing: which of a page's templates are its own items."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache, partial
from math import fsum
from operator import mul
from typing import NamedTuple

from ..dom import HEADINGS, Node, names
from .evidence import MIN_UNITS, TINY, Evidence, Template, Totals
from .model import Forest, Row
from .outline import Box, Outline
from .scoring import Scored, likeness

_MAX_CANDIDATES = 20
_SAMPLE = 24  # units by which a list is described
_FLAT_LISTS = names("dl ol table ul")
_PRICE = r"[$€£¥₹] ?\d|\d ?(?:[€円元]|kr|zł|USD|EUR)|\b(?:Rs|USD|EUR|CHF|AED)\.? ?\d"
_MAX_PRICE_TEXT = 200  # characters of a run in which a price is sought
_PAIR_RUNS = range(2, 16)  # of each unit in a list of two
_MIN_PAIR_LIKENESS = 0.6
_SIZE_WORTH = 0.1  # of a list's size beside its mass, in choosing the candidates


class Unit(NamedTuple):
    """What may be a record: some runs, or an item of a list that is one run."""

    runs: range
    nodes: list[Node | str]
    box: Box  # its own, the one that opens it, or for an item its list's
    holder: Box | None = None  # its list, if that is one run, or its table of data
    is_item: bool = False


class Candidate(NamedTuple):
    units: list[range]  # for a list that is one run, that run
    length: int  # the number of items
    template: Template | None


class Judged(NamedTuple):
    chance: float
    candidate: Candidate


def judged(scored: Scored, forest: Forest) -> list[Judged]:
    """Return the page's lists, the likeliest first."""
    found = [Judged(forest.predict_from({"list": row}), each) for each, row in candidates(scored)]
    return sorted(found, key=lambda each: each.chance, reverse=True)


def units_of(scored: Scored, candidate: Candidate) -> list[Unit]:
    outline, template = scored.evidence.outline, candidate.template
    if not template:
        return [unit for runs in candidate.units for unit in _item_units(outline, runs)]
    tables = cache(partial(_headed_table, outline))
    units = []
    for runs, box in zip(template.units, template.boxes):
        stop = box.stop if template.is_boxed else _stop_of(outline, runs, box.parent)
        nodes = outline.boxes[box.parent].node.children[box.start : stop]
        if not (table := tables(box.parent) if box.node.tag == "tr" else None):
            units.append(Unit(runs, nodes, box))
        elif _has_data(box.node):
            units.append(Unit(runs, nodes, box, holder=table))
    return units


def _item_units(outline: Outline, runs: range) -> list[Unit]:
    run = outline.runs[runs.start]
    box = outline.boxes[run.box]
    return [Unit(runs, [item], box, box, is_item=True) for item in _items(outline.nodes(run))]


def _stop_of(outline: Outline, runs: range, parent: int) -> int:
    """Return the place among a box's children at which some of its runs end."""
    last = outline.runs[runs.stop - 1]
    holder, stop = last.box, last.stop
    while holder != parent:
        holder, stop = outline.boxes[holder].parent, outline.boxes[holder].stop
    return stop


def _headed_table(outline: Outline, rows_parent: int) -> Box | None:
    """Return the table that some rows are in, if its first row names its columns."""
    table = outline.boxes[rows_parent]
    if table.node.tag != "table":
        table = outline.boxes[table.parent]
    first = outline.boxes[outline.runs[table.first].box]
    while first.depth > table.depth and first.node.tag not in ("td", "th"):
        first = outline.boxes[first.parent]
    return table if table.node.tag == "table" and first.node.tag == "th" else None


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
        size = scored.evidence.size.over(candidate.units)
        return page.mass.over(candidate.units) + _SIZE_WORTH * size

    best = sorted(distinct.values(), key=promise, reverse=True)[:_MAX_CANDIDATES]
    most = max((each.length for each in best), default=0)
    return [(each, page.describe(each, rank, most)) for rank, each in enumerate(best)]


def _all_lists(scored: Scored) -> Iterator[Candidate]:
    evidence = scored.evidence
    # Of equal lists, the outermost stays.
    for template in reversed([*evidence.templates.all, *_pairs(evidence)]):
        yield Candidate(template.units, len(template.units), template)
    for numbers in evidence.slots.values():
        runs = [evidence.runs[number] for number in numbers]
        if runs[0].tag in _FLAT_LISTS:
            count = sum(1 for run in runs for _ in _items(evidence.outline.nodes(run)))
            if count >= MIN_UNITS:
                yield Candidate([range(run.first, run.end) for run in runs], count, None)


def _pairs(evidence: Evidence) -> Iterator[Template]:
    """Yield the lists of two. So few units show no loop, unless they are small and much alike."""
    for style, boxes in evidence.templates.boxes_of.items():
        if len(boxes) == MIN_UNITS - 1 and boxes[0].parent == boxes[1].parent:
            units = [range(box.first, box.end) for box in boxes]
            if all(len(unit) in _PAIR_RUNS for unit in units):
                pair = Template(units, boxes, style, is_boxed=True)
                has_links = all(evidence.linked.over([unit]) for unit in units)
                if has_links and likeness(evidence, pair) >= _MIN_PAIR_LIKENESS:
                    yield pair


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
        self._prices = Totals([bool(re.search(_PRICE, run.text[:_MAX_PRICE_TEXT])) for run in runs])

    def describe(self, candidate: Candidate, rank: int, most: int) -> Row:
        evidence, (units, count, template) = self._evidence, candidate
        size, mass = evidence.size.over(units), self.mass.over(units)
        first, end = units[0].start, units[-1].stop
        sample = units[:: 1 + len(units) // _SAMPLE]
        sizes = sorted(evidence.size.of(runs.start, runs.stop) for runs in sample)
        boxes = template.boxes if template else [evidence.outline.around(first, first + 1)]

        def share_with(totals: Totals) -> float:
            return fsum([totals.of(runs.start, runs.stop) > 0 for runs in sample]) / len(sample)

        return {
            "listing": self._types["listing"],
            "collection": self._types["collection"],
            "rank": rank,
            "count": count,
            "count_share": count / most,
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
            "mass_before": self.mass.of(0, first) / self.mass.all,
            "size_before": evidence.size.of(0, first) / evidence.size.all,
            "markup_weight": evidence.paths[first].weight,
        }

    def _inner_repeats(self, units: list[range]) -> float:
        """Return the runs for each slot in a unit. A row of cards has several, and a card one."""
        paths = self._evidence.paths
        slots = sum(len({path.style for path in paths[runs.start : runs.stop]}) for runs in units)
        return sum(map(len, units)) / slots
