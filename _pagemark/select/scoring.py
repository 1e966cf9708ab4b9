"""Scoring: the features of each run, how likely it is to be content, and where to draw the line."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from math import fsum
from operator import mul
from typing import NamedTuple

from ..options import Options, PageType
from .evidence import MIN_UNITS, Evidence, Template
from .model import Forest, Row
from .outline import Box

# Features. Training runs this code, so a change needs retraining.
# They come in rows, one for each subject: the page, the run's slot, its template, its place, five
# groups around it, and the run itself. The model names a feature as `subject.name`. A "mean" is
# the mean of the first guesses, weighted by size.

# The groups around a run, as `Group` has them.
RELATIVES = ("group", "parent", "fork", "branch", "series")

_TAGS = "p pre table td dl ol ul li h1 h2 h3 h4 h5 h6 figcaption button".split()
_TAG_NUMBERS = {tag: number for number, tag in enumerate(_TAGS, 1)}
_KEYWORD = r"[\u3040-\u9fff]{2}|\w{4,}"  # two characters, where no spaces part the words
_KEYWORDS = 5
_STEM = 7  # letters of a keyword that are compared
_MAX_TITLE = 200
_NONE = -1  # the value of a feature that does not apply
_SAMPLE = 12  # units that are compared to tell how alike all are


class Features:
    """Makes the rows of one page."""

    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        weights = [path.weight for path in evidence.paths]
        self._keywords = _keywords(evidence.metadata.title or "")
        self._best_weight = max(weights)
        self._mean_weight = sum(map(mul, weights, evidence.sizes)) / evidence.size.all

    def page(self) -> Row:
        evidence = self._evidence
        size, mass = evidence.size.all, evidence.mass.all
        squares = map(mul, evidence.guesses, evidence.guesses)
        return {
            "confidence": fsum(map(mul, squares, evidence.sizes)) / mass,
            "best_guess": evidence.best_guess,
            "main_mean": self.group(evidence.main)["mean"],
            "title_match": evidence.title_match,
            "has_lead": evidence.lead >= 0,
            "prices": evidence.prices,
            "size": size,
            "mass": mass,
            "mean": mass / size,
        }

    def slot(self, style: int) -> Row:
        evidence = self._evidence
        numbers = evidence.slots[style]
        size = mass = repeated = linked = 0.0
        for number in numbers:
            run = evidence.runs[number]
            size += run.size
            mass += run.size * evidence.guesses[number]
            repeated += run.size * evidence.is_repeated[number]
            linked += run.size * run.linked
        template = evidence.templates.around[style]
        return {
            "runs": len(numbers),
            "per_unit": len(numbers) / len(template.units) if template else _NONE,
            "size_share": size / evidence.size.all,
            "mass_share": mass / evidence.mass.all,
            "mean": mass / size,
            "repeated": repeated / size,
            "linked": linked / size,
            "on_topic": self._on_topic(evidence.runs[numbers[0]].text),
            "from_title": numbers[0] - evidence.title,
            "density": size / evidence.size.of(numbers[0], numbers[-1] + 1),
            "has_lead": evidence.lead >= 0 and evidence.paths[evidence.lead].style == style,
        }

    def template(self, template: Template | None) -> Row:
        if not template:
            return dict.fromkeys(("unit_size", "likeness", "mass_from_title"), _NONE)
        evidence, units = self._evidence, template.units
        return {
            "unit_size": evidence.size.over(units) / len(units),
            "likeness": likeness(evidence, template),
            "mass_from_title": evidence.mass.of(evidence.title, units[0].start) / evidence.mass.all,
        }

    def group(self, box: Box) -> Row:
        evidence, first, end = self._evidence, box.first, box.end
        size, mass = evidence.size.of(first, end), evidence.mass.of(first, end)
        return {
            "runs": end - first,
            "run_size": size / (end - first),
            "first_wording": evidence.wording[first],
            "size_share": size / evidence.size.all,
            "mass_share": mass / evidence.mass.all,
            "mean": mass / size,
            "linked": evidence.linked.of(first, end) / size,
        }

    def place(self, number: int) -> Row:
        """Describe where a group lies in the tree, beside the title."""
        groups = self._evidence.groups
        group, of_title = groups[number], groups[self._evidence.group_of[self._evidence.title]]
        return {
            "series_length": group.series_length,
            "below_title": group.depth - of_title.depth,
            "title_below_fork": of_title.depth - groups[group.fork].depth,
        }

    def relatives(self, number: int) -> tuple[int, ...]:
        """Return the groups that `RELATIVES` names, for the runs in one group."""
        group = self._evidence.groups[number]
        return number, group.parent, group.fork, group.branch, group.series

    def run(self, number: int) -> Row:
        evidence = self._evidence
        run, guesses = evidence.runs[number], evidence.guesses
        weight, copy = evidence.paths[number].weight, evidence.first_copies[number]
        mass, page_mass = evidence.mass.before, evidence.mass.all
        mass_from_title = mass[number] - mass[evidence.title]
        size_from_title = evidence.size.of(evidence.title, number)
        return {
            "guess": guesses[number] / evidence.best_guess,
            "wording": evidence.wording[number],
            "size": run.size,
            "linked": run.linked,
            "tag": _TAG_NUMBERS.get(run.tag, 0),
            "markup_below_best": weight - self._best_weight,
            "markup_above_mean": weight - self._mean_weight,
            "from_title": number - evidence.title,
            "mass_from_title": mass_from_title / page_mass,
            "junk_from_title": (size_from_title - mass_from_title) / page_mass,
            "mass_before": mass[number] / page_mass,
            "first_copy": guesses[copy] if copy < number else _NONE,
            "previous": guesses[number - 1],
            "next": guesses[(number + 1) % len(guesses)],
        }

    def _on_topic(self, text: str) -> float:
        """Return the share of the title's main words that a text has."""
        if not self._keywords:
            return _NONE
        return sum([word in text for word in self._keywords]) / len(self._keywords)


def _keywords(title: str) -> list[str]:
    """Return a title's longest words without their first letters, which may be capitals."""
    words = re.findall(_KEYWORD, title[:_MAX_TITLE])
    longest = sorted(words, key=len, reverse=True)[:_KEYWORDS]
    return [word[1:_STEM].lower() if len(word) > 2 else word for word in longest]


def likeness(evidence: Evidence, template: Template) -> float:
    """Return how alike a template's units are: 1 if each has each slot once, in any order."""
    sample = template.units[:: 1 + len(template.units) // _SAMPLE]
    units_with: Counter[int] = Counter()
    for unit in sample:
        units_with.update({path.style for path in evidence.paths[unit.start : unit.stop]})
    shared = sum(count * (count - 1) for count in units_with.values())
    return shared / (sum(units_with.values()) * (len(sample) - 1))


# Scores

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
