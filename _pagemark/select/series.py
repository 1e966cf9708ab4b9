"""Series: the like boxes that may be the bodies of a thread's posts, and their features.

Bodies look alike and hold the thread's prose, with a name and a date between each and the next.
"""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import islice
from math import fsum
from operator import mul
from typing import NamedTuple

from ..dom import HEADINGS, Node, names
from .evidence import TINY, Evidence, Totals, look_of
from .model import Row
from .outline import Box, Run
from .scoring import Scored
from .signatures import DASHES, MAX_LINE, NAME_MARKUP, PROFILE, has_date

_MAX_SERIES = 45
_MIN_MASS_SHARE = 0.002
_DOUBT = 0.3  # the least score by which prose makes its series worth describing
_FEW = 3  # a series is the more worth describing with each body up to these
_WORTH_OF_OPENING = 0.1  # as a share of the page's mass
_NEAR = 12  # runs before or after a body in which its signature is sought
_FIRST_ELEMENTS = 8  # of a run, in which a name is sought
_SAMPLE = 12  # bodies by which a series is described
_PHRASE = 40  # what a run has beyond this size is prose
_LEVELS = 3  # boxes above a body that may show it to be a quotation or a sign-off
_PROSE_TAGS = names("blockquote ol p pre table ul")
_BODY_MARKUP = r"(?i)content|body|text|message|prose|cooked|entry|copy|markdown|\bmd\b|post"
_OTHER_MARKUP = r"(?i)sig|quote|cod[ei]|spoiler|edit|title|head|foot|meta|author|user|desc|excerpt"
_INSERT_MARKUP = r"""(?i)class=["']?(?:bb_?code|quote|code|spoiler|highlight)"""
_COMMENT_MARKUP = r"(?i)(?:comment|reply|answer)[-_]*(?:body|content|text|copy)"
_CUT_SHORT = r"(?:\.\.\.|…)\W*(?:\w+ ?){0,2}\W*$"
SIGN_OFF = r"(?i)signatur|(?<![a-z])sig(?![a-z])"  # what an author has put under every post


class Series(NamedTuple):
    """Ranges of runs that may be the bodies of posts, and the box of each."""

    bodies: list[range]
    boxes: list[Box]


def candidates(scored: Scored) -> list[tuple[Series, Row]]:
    """Return the series that hold the most content, each with its features."""
    page = _Page(scored)
    title = scored.evidence.title

    def worth(series: Series) -> float:
        share = page.hope.over(series.bodies) / page.hope.all
        opens_thread = title < series.bodies[0].start < title + 2 * _NEAR
        return share * min(len(series.bodies), _FEW) + opens_thread * _WORTH_OF_OPENING

    distinct = {tuple(series.bodies): series for series in _all_series(page)}
    best = sorted(distinct.values(), key=worth, reverse=True)[:_MAX_SERIES]
    return [(series, page.describe(series)) for series in best if worth(series) > _MIN_MASS_SHARE]


def _all_series(page: _Page) -> Iterator[Series]:
    for boxes in _like_boxes(page.evidence):
        yield Series([range(box.first, box.end) for box in boxes], boxes)
        if cored := [box for box in boxes if page.core(box)]:
            yield Series(list(map(page.core, cored)), cored)


def _like_boxes(evidence: Evidence) -> list[list[Box]]:
    """Group the boxes by their look, by that and their parent's, and by their whole path."""
    alike: dict[object, list[Box]] = defaultdict(list)
    for box, path in zip(evidence.outline.boxes[1:], evidence.box_paths[1:]):
        keys: list[object] = [path.style, (evidence.box_paths[box.parent].look, path.look)]
        if "." in path.look:
            keys += [path.look, (path.look, box.node.get("class"))]
        for key in keys:
            boxes = alike[key]
            if not boxes or boxes[-1].end <= box.first:
                boxes.append(box)
    return list({tuple(boxes): boxes for boxes in alike.values()}.values())


def prose_size(run: Run) -> float:
    return max(run.size * (1 - run.linked) - _PHRASE, 0)


def is_headline(evidence: Evidence, run: Run) -> bool:
    """Tell whether a run is a heading that leads to another page, as a teaser's does."""
    if run.tag not in HEADINGS or not run.is_link or evidence.is_repeated[run.first]:
        return False
    markup = _markup_in(evidence, run)
    return "#" not in markup and not re.search(PROFILE, markup) and run.first != evidence.title


def _markup_in(evidence: Evidence, run: Run) -> str:
    """Return the attributes of some of a run's last elements, in lower case."""
    sources = []
    for node in evidence.outline.nodes(run)[-_FIRST_ELEMENTS:]:
        if isinstance(node, Node):
            sources += [inner.source for inner in islice(node.walk(), _FIRST_ELEMENTS)]
    return "".join([source[: 2 * MAX_LINE] for source in sources]).lower()


def _has_name(evidence: Evidence, run: Run) -> bool:
    is_line = len(run.text) < MAX_LINE
    if not is_line and not run.links:
        return False
    markup = _markup_in(evidence, run)
    if is_line:
        markup += evidence.outline.boxes[run.box].node.source[: 2 * MAX_LINE].lower()
    return bool(markup and (re.search(PROFILE, markup) or re.search(NAME_MARKUP, markup)))


def _is_insert(box: Box) -> bool:
    """Tell whether a box wraps a quotation, some code or the like."""
    is_named = box.node.source and re.search(_INSERT_MARKUP, box.node.source[:MAX_LINE])
    return bool(is_named) and box.end - box.first <= _NEAR


class _Page:
    """Running totals of what tells a body from the lines around it."""

    def __init__(self, scored: Scored) -> None:
        self.evidence = evidence = scored.evidence
        self._scored = scored
        runs = evidence.runs
        self._is_date = [len(run.text) < MAX_LINE and has_date(run.text) for run in runs]
        self._is_name = [_has_name(evidence, run) for run in runs]
        self._mass = Totals(map(mul, evidence.sizes, scored.scores))
        self._dates, self._names = Totals(self._is_date), Totals(self._is_name)
        self._repeats = Totals(evidence.is_repeated)
        self._headlines = Totals([is_headline(evidence, run) for run in runs])
        self._prose = Totals(map(prose_size, runs))
        # Comments on posts are often scored low, but are worth a look.
        self.hope = Totals(
            [
                max(run.size * score, prose_size(run) * _DOUBT)
                for run, score in zip(runs, scored.scores)
            ]
        )
        self._looks = Counter(path.look for path in evidence.box_paths)

    def core(self, box: Box) -> range:
        """Return a box's runs from its first prose to its last, for a body that has no box."""
        first = next(filter(self._is_prose, box.parts), None)
        if not first:
            return range(0)
        return range(first.first, next(filter(self._is_prose, reversed(box.parts))).end)

    def _is_prose(self, part: Box | Run) -> bool:
        if isinstance(part, Box) and part.node.tag not in _PROSE_TAGS:
            return _is_insert(part)
        run = self.evidence.runs[part.first]
        is_line = part.end - part.first == 1 and len(run.text) < MAX_LINE
        return not (is_line and (self._signs(run.first) or run.is_link))

    def _signs(self, number: int) -> bool:
        return self._is_date[number] or self._is_name[number]

    def describe(self, series: Series) -> Row:
        return {**self._amounts(series.bodies), **self._markup(series), **self._shares(series)}

    def _amounts(self, bodies: list[range]) -> Row:
        evidence, prose = self.evidence, self._prose.over(bodies)
        size, mass = evidence.size.over(bodies), self._mass.over(bodies)
        first, end = bodies[0].start, bodies[-1].stop
        sizes = sorted(evidence.size.of(runs.start, runs.stop) for runs in bodies)
        return {
            "discussion": self._scored.types["discussion"],
            "count": len(bodies),
            "per_date": len(bodies) / (self._dates.all + 1),
            "per_name": len(bodies) / (self._names.all + 1),
            "median_size": sizes[len(sizes) // 2],
            "size_spread": sizes[-1] / sizes[0],
            "runs": sum(map(len, bodies)) / len(bodies),
            "mean": mass / size,
            "mass_share": mass / self._mass.all,
            "mass_share_within": mass / (self._mass.of(first, end) + TINY),
            "prose_share": prose / self._prose.all,
            "prose_share_within": prose / (self._prose.of(first, end) + TINY),
            "linked": evidence.linked.over(bodies) / size,
            "from_title": first - evidence.title,
            "mass_before": self._mass.of(0, first) / self._mass.all,
            "prose_from_title": self._prose.of(evidence.title, first),
            "holds_title": any(evidence.title in runs for runs in bodies),
            "has_lead": any(evidence.lead in runs for runs in bodies),
        }

    def _markup(self, series: Series) -> Row:
        box = series.boxes[0]
        parent = self.evidence.outline.boxes[box.parent]
        markup = box.node.source[:MAX_LINE]
        return {
            "is_paragraph": box.node.tag in _PROSE_TAGS or box.node.tag == "li",
            "is_heading": box.node.tag in HEADINGS,
            "is_core": series.bodies[0] != range(box.first, box.end),
            "share_of_look": len(series.boxes) / (self._looks[look_of(box.node)] or 1),
            "named_body": bool(re.search(_BODY_MARKUP, markup)),
            "named_comment": bool(re.search(_COMMENT_MARKUP, markup)),
            "named_other": bool(re.search(_OTHER_MARKUP, markup)),
            "parent_named_body": bool(re.search(_BODY_MARKUP, parent.node.source[:MAX_LINE])),
        }

    def _shares(self, series: Series) -> Row:
        """Return for each trait the share of the bodies that have it."""
        evidence, bodies = self.evidence, series.bodies
        ends = [0, *(runs.stop for runs in bodies)]
        starts = [*(runs.start for runs in bodies[1:]), len(evidence.runs)]
        sample = range(0, len(bodies), 1 + len(bodies) // _SAMPLE)
        traits = [
            {
                **self._inside(bodies[n], series.boxes[n]),
                **self._beside(bodies[n], ends[n], starts[n]),
            }
            for n in sample
        ]
        shares = {name: fsum([each[name] for each in traits]) / len(traits) for name in traits[0]}
        # Inside a body, only a template's own lines recur at the same place.
        for name, place in (("like_openings", 0), ("like_endings", -1)):
            edges = [bodies[n][place] for n in sample if len(bodies[n]) > 1]
            lines = [n for n in edges if evidence.runs[n].size < MAX_LINE]
            looks = Counter(evidence.paths[n].look for n in lines if evidence.paths[n].look != "p")
            shares[name] = max(looks.values(), default=0) / len(sample)
        return shares

    def _inside(self, runs: range, box: Box) -> Row:
        evidence, first, end = self.evidence, runs.start, runs.stop
        above = [box]
        for _ in range(_LEVELS):
            above.append(evidence.outline.boxes[above[-1].parent])
        classes = " ".join([each.node.get("class")[:MAX_LINE] for each in above])
        return {
            "date_inside": self._dates.of(first, end) > 0,
            "name_inside": self._names.of(first, end) > 0,
            "repeat_inside": self._repeats.of(first, end) > 0,
            "ends_in_repeat": evidence.is_repeated[end - 1],
            "is_copy": evidence.first_copies[end - 1] < first,
            "opens_with_line": self._signs(first),
            "ends_with_line": self._signs(end - 1),
            "is_cut_short": bool(re.search(_CUT_SHORT, evidence.runs[end - 1].text[-_PHRASE:])),
            "first_score": self._scored.scores[first],
            "last_score": self._scored.scores[end - 1],
            "heading_inside": evidence.runs[first].tag in HEADINGS,
            "one_part": len(box.parts) == 1,
            "is_quoted": any(each.node.tag == "blockquote" for each in above[1:]),
            "is_sign_off": bool(re.search(SIGN_OFF, classes)),
        }

    def _beside(self, runs: range, after_last: int, before_next: int) -> Row:
        first, end, prose = runs.start, runs.stop, self._prose
        above = max(after_last, first - _NEAR), first
        below = end, min(before_next, end + _NEAR)
        parent = self._parent(runs)
        in_parent = prose.of(parent.first, parent.end)
        return {
            "date_above": self._dates.of(*above) > 0,
            "name_above": self._names.of(*above) > 0,
            "headline_above": self._headlines.of(*above) > 0,
            "date_below": self._dates.of(*below) > 0,
            "signed_below": end < before_next and self.evidence.runs[end].text[0] in DASHES,
            "name_below": self._names.of(*below) > 0,
            "touches_previous": first == after_last,
            "prose_just_above": first > after_last and prose.of(first - 1, first) > 0,
            "prose_just_below": end < before_next and prose.of(end, end + 1) > 0,
            "prose_beside": (in_parent - prose.of(first, end)) / (in_parent + 1),
            "lines_beside": self._dates.of(parent.first, parent.end) > self._dates.of(first, end),
        }

    def _parent(self, runs: range) -> Box:
        """Return the smallest box that holds some runs and one more."""
        outline = self.evidence.outline
        with_previous = outline.around(max(runs.start - 1, 0), runs.stop)
        with_next = outline.around(runs.start, min(runs.stop + 1, len(outline.runs)))
        return with_next if with_next.depth > with_previous.depth else with_previous
