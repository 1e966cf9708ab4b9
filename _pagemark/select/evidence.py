"""What is known of a page before it is scored: first guesses, groups, its title and main part.

Each run gets a first guess from its clues. A run's mass is its size times that guess.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import accumulate
from operator import mul
from typing import NamedTuple

from ..dom import HEADINGS
from ..metadata import Metadata
from .clues import Weights, read_paths, text_clues, weigh
from .forest import logistic
from .outline import Box, Outline
from .templates import Templates

TINY = 1e-9  # keeps a divisor from being zero
CURRENCY_SIGNS = "$€£¥₹"
_LEAD_LENGTH = 40  # characters of the declared description that are sought in the text


class Totals:
    """A number for each run, and by one subtraction their sum over any stretch of runs."""

    def __init__(self, values: Iterable[float]) -> None:
        self.before = [0.0, *accumulate(values)]
        self.all = self.before[-1] + TINY

    def of(self, first: int, end: int) -> float:
        return self.before[end] - self.before[first]

    def over(self, ranges: Iterable[range]) -> float:
        before, total = self.before, 0.0
        for each in ranges:  # `sum` rounds differently from Python 3.12 on
            total += before[each.stop] - before[each.start]
        return total


class Group(NamedTuple):
    """A box of several runs that is no mere wrapper. It names its relatives by their numbers."""

    box: Box
    parent: int
    fork: int  # its smallest ancestor that holds the title
    branch: int  # its largest that does not
    series: int  # the ancestor with the most like children
    series_length: int
    depth: int


class Evidence:
    """All that the features are made from."""

    def __init__(
        self, outline: Outline, metadata: Metadata, markup_weights: Weights, text_weights: Weights
    ) -> None:
        self.outline, self.metadata = outline, metadata
        self.markup_weights = markup_weights
        self.runs = outline.runs
        self.sizes = [run.size for run in self.runs]
        self.box_paths = read_paths(outline, markup_weights)
        self.paths = [self.box_paths[run.box] for run in self.runs]
        self.wording = [weigh(text_clues(run), text_weights) for run in self.runs]
        self.guesses = [logistic(p.weight + w) for p, w in zip(self.paths, self.wording)]
        self.best_guess = max(self.guesses) + TINY

        texts = [run.text for run in self.runs]
        first_seen: dict[str, int] = {}
        self.first_copies = list(map(first_seen.setdefault, texts, range(len(texts))))
        copies = Counter(texts)
        self.is_repeated = [copies[text] > 1 for text in texts]
        self.prices = sum(map("".join(texts).count, CURRENCY_SIGNS))

        self.size = Totals(self.sizes)
        self.mass = Totals(map(mul, self.sizes, self.guesses))
        self.linked = Totals([run.size * run.linked for run in self.runs])
        self.templates = Templates(outline, self.box_paths)
        self.slots: dict[int, list[int]] = defaultdict(list)  # the runs of each style
        for number, path in enumerate(self.paths):
            self.slots[path.style].append(number)

        self._group_boxes, parents, self.group_of = _find_groups(outline)
        self.main = self.best_group(self.guesses)
        self.title, self.title_match = self._find_title()
        self.lead = self._find_lead()
        self.groups = self._relate_groups(parents)

    def best_group(self, chances: Sequence[float]) -> Box:
        """Return the group that promises the best F1 if it is kept and nothing else is."""
        mass, size = Totals(map(mul, self.sizes, chances)).before, self.size.before

        def promise(box: Box) -> float:
            return (mass[box.end] - mass[box.first]) / (size[box.end] - size[box.first] + mass[-1])

        return max(self._group_boxes, key=promise)

    def group_span(self, number: int) -> range:
        """Return the runs of the smallest group around a run."""
        box = self.groups[self.group_of[number]].box
        return range(box.first, box.end)

    def _find_title(self) -> tuple[int, int]:
        """Return the run that shows the title, and how sure that is, from 0 to 4."""
        title = (self.metadata.title or "").lower()
        best, place = (0, 0.0), self.main.first
        for number, run in enumerate(self.runs):
            if run.tag in HEADINGS or len(run.text) == len(title):
                is_same = _is_much_the_same(run.text.lower(), title)
                match = 2 * is_same + (run.tag == "h1") + (is_same and run.tag in HEADINGS)
                if match and (match, self.guesses[number]) > best:
                    best, place = (match, self.guesses[number]), number
        return place, best[0]

    def _find_lead(self) -> int:
        """Return the run that the page's description quotes, or -1. It is mostly content."""
        description = self.metadata.description or ""
        if len(description) < _LEAD_LENGTH:
            return -1
        middle = (len(description) - _LEAD_LENGTH) // 2
        quote = description[middle : middle + _LEAD_LENGTH]
        holders = [number for number, run in enumerate(self.runs) if quote in run.text]
        return max(holders, key=self.guesses.__getitem__, default=-1)

    def _relate_groups(self, parents: list[int]) -> list[Group]:
        boxes = self._group_boxes
        kinds = [(parent, self.paths[box.first].style) for parent, box in zip(parents, boxes)]
        alike = Counter(kinds)
        groups = [Group(boxes[0], parent=0, fork=0, branch=0, series=0, series_length=1, depth=0)]
        for own in range(1, len(boxes)):
            box, parent = boxes[own], parents[own]
            _, _, fork, branch, series, length, depth = groups[parent]
            if fork == parent:
                branch = own
            if box.first <= self.title < box.end:
                fork = own
            if alike[kinds[own]] > length:
                series, length = parent, alike[kinds[own]]
            groups.append(Group(box, parent, fork, branch, series, length, depth + 1))
        return groups


def _is_much_the_same(text: str, title: str) -> bool:
    """Tell whether one text holds the other, and is less than twice as long."""
    is_like_long = len(text) < 2 * len(title) and len(title) < 2 * len(text)
    return is_like_long and (text in title or title in text)


def _find_groups(outline: Outline) -> tuple[list[Box], list[int], list[int]]:
    """Return the groups' boxes, their parents, and each run's group."""
    groups, parents, of_boxes = outline.boxes[:1], [0], [0]
    for box in outline.boxes[1:]:
        number = of_boxes[box.parent]
        if 1 < box.end - box.first < groups[number].end - groups[number].first:
            parents.append(number)
            number = len(groups)
            groups.append(box)
        of_boxes.append(number)
    return groups, parents, [of_boxes[run.box] for run in outline.runs]
