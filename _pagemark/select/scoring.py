"""Scoring: the page's type, how likely each run is to be content, and where to draw the line."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from math import fsum
from typing import NamedTuple

from ..options import Options, PageType
from .evidence import Evidence
from .features import RELATIVES, Features, likeness
from .forest import Forest, Row
from .templates import MIN_UNITS

# A run whose first guess is below this share of the page's best gets no second look.
HOPELESS = 0.1
# A run adds to the expected F1 if its score is over half of that F1. These replace the half.
_CAUTION = {"article": 0.54, "product": 0.6, "collection": 0.48, "discussion": 0.45}
_USUAL_CAUTION = 0.38
_FOR_PRECISION = 1.5
_FOR_RECALL = 0.5
_OUTSIDE_ARTICLE = 0.7  # the share of its odds that a run loses outside an article's main box
# Units this alike came from one loop, so a slot that each has about once is judged once.
_MIN_LIKENESS = 0.6
_MAX_PER_UNIT = 1.2
_JURY = 5  # the instances by which such a slot is judged


class Scored(NamedTuple):
    """A page whose runs are scored."""

    evidence: Evidence
    types: Row  # the probability of each page type
    scores: list[float]
    shared_slots: frozenset[int]  # the styles whose runs all have one score

    @property
    def page_type(self) -> PageType:
        return PageType(max(self.types, key=self.types.__getitem__))


def score(evidence: Evidence, types: Row, forest: Forest) -> Scored:
    """Return the probability that each run is content, on a page of these types."""
    scorer = _Scorer(evidence, types, forest)
    scores = evidence.guesses[:]
    shared = _shared_slots(evidence)
    for style, numbers in evidence.slots.items():
        if style in shared:
            jury = numbers[:: -(-len(numbers) // _JURY)]
            mean = fsum(map(scorer.score, jury)) / len(jury)
            for number in numbers:
                scores[number] = mean
        else:
            for number in numbers:
                scores[number] = scorer.score(number)
    return Scored(evidence, types, _focus(evidence, scores, types["article"]), shared)


class _Scorer:
    """Runs the forest, and works out only once what several runs have in common."""

    def __init__(self, evidence: Evidence, types: Row, forest: Forest) -> None:
        self._evidence, self._forest = evidence, forest
        self._features = features = Features(evidence)
        self._floor = HOPELESS * evidence.best_guess
        rule_out, around, groups = forest.rule_out, evidence.templates.around, evidence.groups
        page = rule_out("type", types, rule_out("page", features.page()))
        templates: dict[int, int] = {}

        @cache
        def of_slot(style: int) -> int:
            template = around[style]
            key = template.style if template else 0
            if key not in templates:
                templates[key] = rule_out("template", features.template(template), page)
            return rule_out("slot", features.slot(style), templates[key])

        group_row = cache(lambda number: features.group(groups[number].box))
        of_relative = cache(lambda subject, number: rule_out(subject, group_row(number)))

        @cache
        def of_group(number: int) -> int:
            leaves = rule_out("place", features.place(number))
            for subject, relative in zip(RELATIVES, features.relatives(number)):
                leaves |= of_relative(subject, relative)
            return leaves

        self._of_slot, self._of_group = of_slot, of_group

    def score(self, number: int) -> float:
        evidence = self._evidence
        if evidence.guesses[number] < self._floor:
            return evidence.guesses[number]
        known = self._of_slot(evidence.paths[number].style)
        known |= self._of_group(evidence.group_of[number])
        return self._forest.predict(self._forest.rule_out("run", self._features.run(number), known))


def _shared_slots(evidence: Evidence) -> frozenset[int]:
    shared = set()
    is_regular: dict[int, bool] = {}
    for style, numbers in evidence.slots.items():
        template = evidence.templates.around[style]
        if template and MIN_UNITS <= len(numbers) <= _MAX_PER_UNIT * len(template.units):
            if template.style not in is_regular:
                is_regular[template.style] = likeness(evidence, template) >= _MIN_LIKENESS
            if is_regular[template.style]:
                shared.add(style)
    return frozenset(shared)


def _focus(evidence: Evidence, scores: list[float], is_article: float) -> list[float]:
    """An article is mostly in one box, so lower the odds of what lies outside the best one."""
    main = evidence.best_group([score * score for score in scores])
    factor = 1 - _OUTSIDE_ARTICLE * is_article
    lowered = [score * factor / (score * factor + 1 - score) for score in scores]
    lowered[main.first : main.end] = scores[main.first : main.end]
    return lowered


def expected_f1(scores: Sequence[float], sizes: Sequence[int]) -> float:
    """Return the best F1 to expect from keeping the top runs."""
    ranked = sorted(zip(scores, sizes), reverse=True)
    masses = list(accumulate(score * size for score, size in ranked))
    totals = accumulate(size for _, size in ranked)
    return max(2 * mass / (total + masses[-1]) for mass, total in zip(masses, totals))


def threshold(scored: Scored, options: Options) -> float:
    """Return the score from which a run is likely to raise the page's F1."""
    caution = _CAUTION.get(scored.page_type.value, _USUAL_CAUTION)
    if options.favor_precision:
        caution *= _FOR_PRECISION
    if options.favor_recall:
        caution *= _FOR_RECALL
    return min(caution * expected_f1(scored.scores, scored.evidence.sizes), max(scored.scores))
