"""Scoring: the clues to a page's type, the features of each run, and their scores."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import accumulate
from math import ceil, fsum
from operator import mul
from typing import NamedTuple

from ..dom import HEADINGS, names
from ..options import Options, PageType
from .evidence import (
    MIN_UNITS,
    TEXT_LENGTH,
    Evidence,
    Template,
    box_clues,
    markup_words,
    text_words,
)
from .model import Forest, Row
from .outline import Box

# The clues to a page's type. Each starts with a sign that says where it is from.

_LIKELY = 0.4  # the share of the best guess from which a run counts as likely content
_LINE = 100  # the size of a line that may give a name or a date
_TIME = r"\d:\d\d|\d ?\w{1,9} ago"
_PEOPLE = names("author avatar member poster profile user username")
_OPENING = 40  # runs that are read from the title on
_CONTROL = 30  # a shorter run may be a control, such as "Sort by" or "Reply"
_HEADLINE = 20  # a longer link names more than an entry of a menu does
_PARAGRAPH = 120
_MANUAL_GENERATORS = names("""
    asciidoc asciidoctor devhelp docbook docfx docusaurus docutils doxygen gitbook gtk javadoc
    makeinfo mdbook mkdocs rustdoc sphinx texi typedoc vitepress""")


def type_clues(evidence: Evidence, url: str | None) -> set[str]:
    metadata, runs = evidence.metadata, evidence.runs
    floor = _LIKELY * evidence.best_guess
    likely = [number for number, guess in enumerate(evidence.guesses) if guess > floor] or [0]
    address = (url or metadata.canonical_url or "").partition("//")[2].partition("?")[0]
    host, *folders = address.rstrip("/").split("/")
    slug = markup_words(folders[-1]) if folders else []
    opening = runs[evidence.title : evidence.title + _OPENING]
    generator = markup_words(metadata.meta.get("generator", ""))
    words: dict[str, Iterable[str]] = {
        "/": markup_words(" ".join([host.partition(".")[0], *folders[:-1]])),
        "-": slug or ["home"] * bool(host),
        "@": [*metadata.schema_types, *markup_words(metadata.meta.get("og:type", ""))],
        "^": markup_words(metadata.title or ""),
        ">": _markup_around(evidence, (evidence.title, likely[len(likely) // 2])),
        "+": text_words(" ".join([run.text[:TEXT_LENGTH] for run in opening])),
        "!": _control_words(evidence),
        "~": ["manual"] * (not _MANUAL_GENERATORS.isdisjoint(generator)),
    }
    clues = {sign + word for sign in words for word in words[sign]}
    # An amount gives one clue for each time that it doubles.
    amounts = _amounts(evidence, likely) | _shape(evidence) | _repetition(evidence)
    for name, amount in {"slug": len(slug), **amounts}.items():
        clues.update(f"#{name}{step}" for step in range(amount.bit_length()))
    return clues


def _control_words(evidence: Evidence) -> list[str]:
    """Return the first word of each short run."""
    firsts = {run.text.partition(" ")[0] for run in evidence.runs if run.size < _CONTROL}
    return text_words(" ".join(firsts))


def _markup_around(evidence: Evidence, numbers: Iterable[int]) -> set[str]:
    outline = evidence.outline
    boxes = (outline.boxes[evidence.runs[number].box] for number in numbers)
    around = {outer for box in boxes for outer in outline.above(box)}
    return {clue for box in around for clue in box_clues(box.node)}


def _amounts(evidence: Evidence, likely: list[int]) -> dict[str, int]:
    """Measure the likely content, each thing in a unit from which its doublings tell something."""
    runs = [evidence.runs[number] for number in likely]
    size, tags = sum(run.size for run in runs), Counter(run.tag for run in runs)
    styles = [evidence.paths[number].style for number in likely]
    templates = list(map(evidence.templates.around.__getitem__, styles))
    in_units = sum(run.size for run, template in zip(runs, templates) if template)
    return {
        "author": bool(evidence.metadata.author),
        "date": bool(evidence.metadata.published_time),
        "prices": evidence.prices,
        "size": size // 200,
        "length": size // len(runs) // 16,
        "code": tags["pre"],
        "paragraphs": tags["p"] // 2,
        "headings": tags["h2"] + tags["h3"],
        "styles": len(set(styles)),
        "links": 100 * sum(int(run.size * run.linked) for run in runs) // size,
        "images": evidence.main.images,
        "series": max([len(template.units) for template in templates if template], default=0),
        "untemplated": 32 * (size - in_units) // size,
        "sureness": int(64 ** (evidence.best_guess**2)),
    }


def _shape(evidence: Evidence) -> dict[str, int]:
    """Measure what tells a page that leads to others from one that has a text of its own."""
    runs, boxes = evidence.runs, evidence.outline.boxes
    headings = [run for run in runs if run.tag in HEADINGS]
    linked_headings = sum(run.is_link for run in headings)
    headlines: Counter[int] = Counter()  # by style
    prose: Counter[int] = Counter()  # by the box around the paragraphs
    for run in runs:
        if run.size > _HEADLINE:
            if run.is_link:
                headlines[evidence.paths[run.first].style] += run.links == 1
            elif run.size > _PARAGRAPH:
                prose[boxes[run.box].parent] += run.size
    return {
        "title_words": len((evidence.metadata.title or "").split()),
        "title_size": runs[evidence.title].size // 8,
        "prose": max(prose.values(), default=0) // 200,
        "headlines": max(headlines.values(), default=0),
        "linked_headings": linked_headings,
        "plain_headings": len(headings) - linked_headings,
        "code_spans": evidence.outline.code_spans,
        "next_page": bool(evidence.metadata.next_url),
    }


def _repetition(evidence: Evidence) -> dict[str, int]:
    """Count how often the page repeats a date, and a name."""
    runs = evidence.runs
    amounts = {"dated": 0, "named": 0}
    for numbers in evidence.slots.values():
        run = runs[numbers[-1]]
        if len(numbers) > 1 and run.size < _LINE:
            if re.search(_TIME, run.text):
                amounts["dated"] = max(amounts["dated"], len(numbers))
            if not _PEOPLE.isdisjoint(evidence.paths[run.first].clues):
                amounts["named"] = max(amounts["named"], len(numbers))
    return amounts


# Features. Training runs this code, so a change needs retraining.
# They come in rows, one for each subject: the page, the run's slot, its group, its fork, and the
# run itself. The model names a feature as `subject.name`. A "mean" is the mean of the first
# guesses, weighted by size.

_TAGS = "p pre table td dl ol ul li h1 h2 h3 h4 h5 h6 figcaption button".split()
_TAG_NUMBERS = {tag: number for number, tag in enumerate(_TAGS, 1)}
_NONE = -1  # the value of a feature that does not apply
_SAMPLE = 12  # units that are compared to tell how alike all are


class Features:
    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        weights = [path.weight for path in evidence.paths]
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
            "from_title": numbers[0] - evidence.title,
            "density": size / evidence.size.of(numbers[0], numbers[-1] + 1),
            "has_lead": evidence.lead >= 0 and evidence.paths[evidence.lead].style == style,
        }

    def group(self, box: Box) -> Row:
        evidence, first, end = self._evidence, box.first, box.end
        size, mass = evidence.size.of(first, end), evidence.mass.of(first, end)
        return {
            "run_size": size / (end - first),
            "size_share": size / evidence.size.all,
            "mass_share": mass / evidence.mass.all,
            "mean": mass / size,
            "linked": evidence.linked.of(first, end) / size,
        }

    def fork(self, group: Box) -> Box:
        """Return the smallest box that holds both a group and the title."""
        title = self._evidence.title
        return self._evidence.outline.around(min(group.first, title), max(group.end, title + 1))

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


def likeness(evidence: Evidence, template: Template) -> float:
    """Return how alike a template's units are: 1 if all have the same slots."""
    key = template.style, template.is_boxed
    if key not in evidence.likenesses:
        sample = template.units[:: 1 + len(template.units) // _SAMPLE]
        units_with: Counter[int] = Counter()
        for unit in sample:
            units_with.update({path.style for path in evidence.paths[unit.start : unit.stop]})
        shared = sum(count * (count - 1) for count in units_with.values())
        evidence.likenesses[key] = shared / (sum(units_with.values()) * (len(sample) - 1))
    return evidence.likenesses[key]


# Scores

# A run whose first guess is below this share of the page's best gets no second look.
HOPELESS = 0.1
# A run adds to the expected F1 if its score is over half of that F1. These replace the half.
_CAUTION = {"article": 0.54, "product": 0.48, "collection": 0.48, "discussion": 0.45}
_USUAL_CAUTION = 0.38
_FOR_PRECISION = 1.5
_FOR_RECALL = 0.5
_OUTSIDE_ARTICLE = 0.7  # the share of its odds that a run loses outside an article's main box
# Units this alike came from one loop, so a slot that each has about once is judged once.
_MIN_LIKENESS = 0.6
_MAX_PER_UNIT = 1.2
_JURY = 5  # the instances by which such a slot is judged


class Scored(NamedTuple):
    evidence: Evidence
    types: Row  # the probability of each page type
    scores: list[float]
    shared_slots: frozenset[int]  # the styles whose runs all have one score

    @property
    def page_type(self) -> PageType:
        return PageType(max(self.types, key=self.types.__getitem__))


def score(evidence: Evidence, types: Row, forest: Forest) -> Scored:
    """Return the probability that each run is content, on a page of these types."""
    features, rule_out = Features(evidence), forest.rule_out
    of_page = rule_out("type", types, rule_out("page", features.page()))

    # What many runs have in common rules its leaves out only once.
    @cache
    def of_slot(style: int) -> int:
        return rule_out("slot", features.slot(style), of_page)

    @cache
    def of_fork(fork: Box) -> int:
        return rule_out("fork", features.group(fork))

    @cache
    def of_group(group: Box) -> int:
        return rule_out("group", features.group(group), of_fork(features.fork(group)))

    def judge(number: int) -> float:
        if evidence.guesses[number] < HOPELESS * evidence.best_guess:
            return evidence.guesses[number]
        leaves = of_slot(evidence.paths[number].style) | of_group(evidence.group_of[number])
        return forest.predict(rule_out("run", features.run(number), leaves))

    scores, shared = evidence.guesses[:], set()
    for style, numbers in evidence.slots.items():
        if _is_regular(evidence, style):
            shared.add(style)
            jury = numbers[:: ceil(len(numbers) / _JURY)]
            verdicts = [fsum(map(judge, jury)) / len(jury)] * len(numbers)
        else:
            verdicts = list(map(judge, numbers))
        for number, verdict in zip(numbers, verdicts):
            scores[number] = verdict
    return Scored(evidence, types, _focus(evidence, scores, types["article"]), frozenset(shared))


def _is_regular(evidence: Evidence, style: int) -> bool:
    template, count = evidence.templates.around[style], len(evidence.slots[style])
    if not template or not MIN_UNITS <= count <= _MAX_PER_UNIT * len(template.units):
        return False
    return likeness(evidence, template) >= _MIN_LIKENESS


def _focus(evidence: Evidence, scores: list[float], is_article: float) -> list[float]:
    """An article is mostly in one box, so lower the odds of what lies outside the best one."""
    main = evidence.best_group([score * score for score in scores])
    factor = 1 - _OUTSIDE_ARTICLE * is_article
    lowered = [score * factor / (score * factor + 1 - score) for score in scores]
    lowered[main.first : main.end] = scores[main.first : main.end]
    return lowered


def _expected_f1(scores: Sequence[float], sizes: Sequence[int]) -> float:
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
    return min(caution * _expected_f1(scored.scores, scored.evidence.sizes), max(scored.scores))
