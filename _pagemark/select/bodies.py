"""Finding the bodies of a thread's posts.

Bodies are boxes that look alike and hold the thread's prose, with a name and a date between each
and the next. Every series of like boxes is described in those terms, and a forest judges it.
"""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from math import fsum
from operator import mul
from typing import NamedTuple

from ..dom import HEADINGS, Node, names
from .evidence import TINY, Totals
from .model import Forest, Row
from .outline import Box, Run
from .scoring import Scored
from .signatures import DATE, MAX_LINE, NAME_MARKUP, PROFILE

_MAX_SERIES = 80
_MIN_MASS_SHARE = 0.002
_NEAR = 12  # runs before or after a body in which its signature is sought
_FIRST_ELEMENTS = 8  # of a run, in which a name is sought
_SAMPLE = 40  # bodies by which a series is described
_PROSE_TAGS = names("blockquote ol p pre table ul")
_BODY_MARKUP = r"(?i)content|body|text|message|prose|cooked|entry|copy|markdown|\bmd\b|post"
_OTHER_MARKUP = r"(?i)sig|quote|cod[ei]|spoiler|edit|title|head|foot|meta|author|user|desc|excerpt"
# The chance that the best series needs, one that lies apart from those chosen, and any other.
_POSSIBLE, _DOUBTFUL, _LIKELY = 0.15, 0.35, 0.7
_WORTH_OF_MORE = 0.25  # the power by which a series counts for more with its length


class Series(NamedTuple):
    """Ranges of runs that may be the bodies of posts."""

    bodies: list[range]
    boxes: list[Box]


class Body(NamedTuple):
    runs: range
    series: int  # the same number for like bodies


class Judged(NamedTuple):
    chance: float
    row: Row
    series: Series


def judged(scored: Scored, forest: Forest) -> list[Judged]:
    """Return the series, first the one that promises the most posts for the fewest mistakes."""
    found = [
        Judged(forest.predict_from({"series": row}), row, series)
        for series, row in candidates(scored)
    ]
    return sorted(found, key=_promise, reverse=True)


def _promise(each: Judged) -> float:
    return (each.chance - _POSSIBLE) * float(len(each.series.bodies) ** _WORTH_OF_MORE)


def choose(ranked: Sequence[Judged]) -> list[Body]:
    """Return the bodies in page order.

    An opening post, the replies and the comments on those may each have a look of their own.
    """
    taken: set[int] = set()
    found: list[Body] = []
    for number, (chance, _, series) in enumerate(ranked):
        free = [runs for runs in series.bodies if taken.isdisjoint(runs)]
        is_new = len(free) == len(series.bodies)
        if chance >= (_LIKELY if found and not is_new else _DOUBTFUL if found else _POSSIBLE):
            found += [Body(runs, number) for runs in free]
            taken.update(*free)
    return sorted(found, key=lambda body: body.runs.start)


def candidates(scored: Scored) -> list[tuple[Series, Row]]:
    """Return the series that hold the most content, each with its features."""
    page = _Page(scored)
    distinct = {tuple(series.bodies): series for series in _all_series(page)}
    title = scored.evidence.title
    weighed = []
    for series in distinct.values():
        share = page.mass.over(series.bodies) / page.mass.all
        opens_thread = title < series.bodies[0].start < title + 2 * _NEAR
        if share > _MIN_MASS_SHARE or opens_thread:
            weighed.append((share * min(len(series.bodies), 3) + opens_thread / 10, series))
    weighed.sort(key=lambda pair: pair[0], reverse=True)
    return [(series, page.describe(series)) for _, series in weighed[:_MAX_SERIES]]


def _all_series(page: _Page) -> Iterator[Series]:
    """Group the boxes by their look, by that and their parent's, and by their whole path."""
    evidence = page.evidence
    alike: dict[object, list[Box]] = defaultdict(list)
    for box, path in zip(evidence.outline.boxes[1:], evidence.box_paths[1:]):
        keys: list[object] = [path.style, (evidence.box_paths[box.parent].look, path.look)]
        if "." in path.look:
            keys += [path.look, (path.look, box.node.get("class"))]
        for key in keys:
            boxes = alike[key]
            if not boxes or boxes[-1].end <= box.first:
                boxes.append(box)
    for boxes in alike.values():
        yield Series([range(box.first, box.end) for box in boxes], boxes)
        if any(len(box.parts) > 1 for box in boxes):
            cores = [(runs, box) for box in boxes if (runs := page.core(box))]
            if cores:
                yield Series([runs for runs, _ in cores], [box for _, box in cores])


class _Page:
    """Running totals of what tells a body from the lines around it."""

    def __init__(self, scored: Scored) -> None:
        self.evidence = evidence = scored.evidence
        self._discussion = scored.types["discussion"]
        runs = evidence.runs
        self._is_date = [len(run.text) < MAX_LINE and _has_date(run) for run in runs]
        self._is_name = [self._has_name(run) for run in runs]
        self.mass = Totals(map(mul, evidence.sizes, scored.scores))
        self._dates, self._names = Totals(self._is_date), Totals(self._is_name)
        self._repeats = Totals(evidence.is_repeated)
        self._prose = Totals([max(run.size * (1 - run.linked) - 40, 0) for run in runs])

    def _has_name(self, run: Run) -> bool:
        outline = self.evidence.outline
        sources = [outline.boxes[run.box].node.source] if len(run.text) < MAX_LINE else []
        if len(run.text) < MAX_LINE or run.links:
            for node in outline.nodes(run)[-_FIRST_ELEMENTS:]:
                if isinstance(node, Node):
                    sources += [inner.source for inner in islice(node.walk(), _FIRST_ELEMENTS)]
        markup = "".join([source[: 2 * MAX_LINE] for source in sources]).lower()
        return bool(markup and (re.search(PROFILE, markup) or re.search(NAME_MARKUP, markup)))

    def core(self, box: Box) -> range:
        """Return a box's runs from its first prose to its last, for a body that has no box."""
        prose = [part for part in box.parts if self._is_prose(part)]
        return range(prose[0].first, prose[-1].end) if prose else range(0)

    def _is_prose(self, part: Box | Run) -> bool:
        if isinstance(part, Box) and part.node.tag not in _PROSE_TAGS:
            return False
        run = self.evidence.runs[part.first]
        is_line = part.end - part.first == 1 and len(run.text) < MAX_LINE
        return not (
            is_line and (self._is_date[run.first] or self._is_name[run.first] or run.is_link)
        )

    def describe(self, series: Series) -> Row:
        evidence, bodies = self.evidence, series.bodies
        size, mass = evidence.size.over(bodies), self.mass.over(bodies)
        first, end = bodies[0].start, bodies[-1].stop
        sizes = sorted(evidence.size.of(runs.start, runs.stop) for runs in bodies)
        box = series.boxes[0]
        parent = evidence.outline.boxes[box.parent]
        return {
            "discussion": self._discussion,
            "count": len(bodies),
            "per_date": len(bodies) / (self._dates.all + 1),
            "per_name": len(bodies) / (self._names.all + 1),
            "median_size": sizes[len(sizes) // 2],
            "size_spread": sizes[-1] / sizes[0],
            "runs": sum(map(len, bodies)) / len(bodies),
            "mean": mass / size,
            "mass_share": mass / self.mass.all,
            "mass_share_within": mass / (self.mass.of(first, end) + TINY),
            "prose_share": self._prose.over(bodies) / self._prose.all,
            "prose_share_within": self._prose.over(bodies) / (self._prose.of(first, end) + TINY),
            "linked": evidence.linked.over(bodies) / size,
            "from_title": first - evidence.title,
            "mass_before": self.mass.of(0, first) / self.mass.all,
            "prose_from_title": self._prose.of(evidence.title, first),
            "holds_title": any(evidence.title in runs for runs in bodies),
            "has_lead": any(evidence.lead in runs for runs in bodies),
            "is_paragraph": box.node.tag in _PROSE_TAGS or box.node.tag == "li",
            "is_heading": box.node.tag in HEADINGS,
            "is_core": bodies[0] != range(box.first, box.end),
            "named_body": bool(re.search(_BODY_MARKUP, box.node.source[:MAX_LINE])),
            "named_other": bool(re.search(_OTHER_MARKUP, box.node.source[:MAX_LINE])),
            "parent_named_body": bool(re.search(_BODY_MARKUP, parent.node.source[:MAX_LINE])),
            **self._shares(series),
        }

    def _shares(self, series: Series) -> Row:
        """Return for each trait the share of the bodies that have it."""
        evidence, bodies = self.evidence, series.bodies
        ends = [0, *(runs.stop for runs in bodies)]
        starts = [*(runs.start for runs in bodies[1:]), len(evidence.runs)]
        sample = range(0, len(bodies), 1 + len(bodies) // _SAMPLE)
        traits = [self._traits(bodies[n], series.boxes[n], ends[n], starts[n]) for n in sample]
        shares = {name: fsum([each[name] for each in traits]) / len(traits) for name in traits[0]}
        # Inside a body, only a template's own lines recur at the same place.
        for name, place in (("like_openings", 0), ("like_endings", -1)):
            edges = [bodies[n][place] for n in sample if len(bodies[n]) > 1]
            lines = [n for n in edges if evidence.runs[n].size < MAX_LINE]
            looks = Counter(evidence.paths[n].look for n in lines if evidence.paths[n].look != "p")
            shares[name] = max(looks.values(), default=0) / len(sample)
        return shares

    def _traits(self, runs: range, box: Box, after_last: int, before_next: int) -> Row:
        first, end = runs.start, runs.stop
        above = max(after_last, first - _NEAR), first
        below = end, min(before_next, end + _NEAR)
        prose, evidence = self._prose, self.evidence
        parent = evidence.outline.around(max(first - 1, 0), end)
        sharer = evidence.outline.around(first, min(end + 1, len(evidence.runs)))
        if sharer.depth > parent.depth:
            parent = sharer
        beside = prose.of(parent.first, parent.end) - prose.of(first, end)
        return {
            "date_inside": self._dates.of(first, end) > 0,
            "name_inside": self._names.of(first, end) > 0,
            "repeat_inside": self._repeats.of(first, end) > 0,
            "ends_in_repeat": evidence.is_repeated[end - 1],
            "opens_with_line": self._is_date[first] or self._is_name[first],
            "ends_with_line": self._is_date[end - 1] or self._is_name[end - 1],
            "date_above": self._dates.of(*above) > 0,
            "name_above": self._names.of(*above) > 0,
            "date_below": self._dates.of(*below) > 0,
            "name_below": self._names.of(*below) > 0,
            "touches_previous": first == after_last,
            "prose_just_above": first > after_last and prose.of(first - 1, first) > 0,
            "prose_just_below": end < before_next and prose.of(end, end + 1) > 0,
            "prose_beside": beside / (prose.of(parent.first, parent.end) + 1),
            "lines_beside": self._dates.of(parent.first, parent.end) > self._dates.of(first, end),
            "heading_inside": evidence.runs[first].tag in HEADINGS,
            "one_part": len(box.parts) == 1,
        }


def _has_date(run: Run) -> bool:
    return bool(re.search(r"\d|day|天|an? ", run.text) and re.search(DATE, run.text))
