"""Finding the bodies of a thread's posts.

Bodies are boxes that look alike and hold the thread's prose, with a name and a date between each
and the next. Every series of like boxes is described in those terms, and a forest judges it.
"""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from math import fsum, log
from typing import NamedTuple

from ..dom import HEADINGS, Node, names
from .evidence import Evidence, Totals, look_of
from .model import Forest, Row
from .outline import Box, Run
from .scoring import Scored

MAX_LINE = 120  # the length of a line that may give a name or a date
PHRASE = 40  # what a run has beyond this size is prose
_MONTH = (
    r"\b(?:jan|jän|ene|gen|f[eé][bv]|m[aä]r|a[bpv]r|ma[iygj]|mei|j[ué]|giu|lug|a[ou][gûu]|ago|se[pt]"
    r"|o[ckut]t|nov|d[eéi][cz]|янв|фев|мар|апр|ма[йя]|ию[нл]|авг|сен|окт|ноя|дек)[^\W\d]{0,6}\b\.?"
)
_DAY = r"\b\d\d?(?:st|nd|rd|th|er|\.)?"
CLOCK = r"(?<![\w+])\d\d?[:h]\d\d(?::\d\d)?(?:[ ]?(?:[ap]\.?m\b\.?|uhr))?"
DATE = rf"""(?ix)
    \b\d{{1,4}}([./-][ ]?)\d\d?\1\d{{1,4}}\b | \b\d\d-\d\d(?=[ ]\d\d:)
  | {_DAY}[ -](?:de[ ]|of[ ])?{_MONTH}(?:,?[ -](?:de[ ])?'?\d{{2,4}}\b(?!:))?
  | {_MONTH}[ -](?:{_DAY}(?:,?[ -]'?\d{{2,4}}\b(?!:))?\b | '?\d{{2,4}}\b)
  | (?:\d{{2,4}}[ ]?[年년][ ]?)?\d\d?[ ]?[月월][ ]?\d\d?[ ]?[日일]?
  | \b(?:\d+[ ]?|an?[ ])[a-z]{{1,7}}\.?[ ]ago\b | \b(?:vor|il[ ]y[ ]a|hace|há)[ ]\d+[ ]\w+
  | \b(?:\d+[ ]\w+[ ]){{1,2}}(?:fa|her|atrás|назад|temu)\b | \d{{1,3}}[ ]?\w{{1,3}}前 | [今昨前]天
  | \b(?:heute|gestern|hier|\w{{2,6}}day)(?=\W+(?:\w+[ ])?\d\d?:\d\d|$) | {CLOCK}"""
PROFILE = (
    r"/(?:u|users?|members?|memberlist|mitglieder|membres?|profil\w*|people|authors?|perfil|space)"
    r"[/.?_-]|-profile/|/@|[?&;](?:u|uid|user|userid|showuser|username)=|=(?:view)?profile"
)
NAME_MARKUP = r"auth?or(?!i[stz])|user-?_?(?:name|link)|poster|nick|creator|hnuser|\bfn\b"
SIGN_OFF = r"(?i)signatur|\bsig\b"  # what an author has put under every post
_COMMENT_MARKUP = r"(?i)(?:comment|reply|answer)[-_]*(?:body|content|text|copy)"
_PROSE_TAGS = names("blockquote ol p pre table ul")

_MAX_SERIES = 40
_SAMPLE = 8  # bodies by which a series is described
_NEAR = 12  # runs before or after a body in which its signature is sought
_ELEMENTS = 6  # of a run, in which a name is sought
_MIN_WORTH = 0.002  # as a share of the page's text
_DOUBT = 0.3  # the least score of prose in that text, since short comments are often scored low
_FEW = 3
_MOST = 0.75
# The chance that the best series needs, one that adds to those chosen, and any other.
_POSSIBLE, _DOUBTFUL, _LIKELY = 0.12, 0.3, 0.7
_WORTH_OF_MORE = 0.25  # the power by which a series counts for more with its length


class Body(NamedTuple):
    runs: range
    box: Box
    kind: int = 0  # the same for like bodies, and 0 for those of the best series
    # A body of pictures alone has no runs, so `runs` and `box` are then those of its whole post.
    pictures: Node | None = None


Series = dict[range, Box]  # bodies in page order, and the box of each


class Judged(NamedTuple):
    chance: float
    row: Row
    series: Series


def judged(scored: Scored, forest: Forest) -> list[Judged]:
    """The first series promises the most posts for the fewest mistakes."""
    found = []
    for series, row in candidates(scored):
        # What is called a comment's body and is signed is worth a try, however it reads.
        least = _DOUBTFUL * row["named_comment"] * (row["name_above"] + row["date_above"] > _MOST)
        found.append(Judged(max(forest.predict_from({"series": row}), least), row, series))
    return sorted(
        found, key=lambda each: (_POSSIBLE - each.chance) * len(each.series) ** _WORTH_OF_MORE
    )


def thread_signs(best: Judged) -> float:
    """Return the log-odds that the best series adds: a thread is made of short, signed texts.

    The weights are from a regression.
    """
    row = best.row
    names = 1.1 * row["name_above"] + 1.9 * row["name_below"]
    return names + 3.2 * row["mass_share"] - 0.5 * log(1 + row["median_size"])


def choose(ranked: Sequence[Judged]) -> list[Body]:
    """Choose generously, since a body that no one has signed is weeded out later."""
    taken: set[int] = set()
    found: dict[range, Body] = {}
    for chance, _, series in ranked:
        if chance < (_DOUBTFUL if found else _POSSIBLE):
            continue
        free = [runs for runs in series if taken.isdisjoint(runs)]
        same = [found[runs] for runs in series if runs in found]
        is_apart = len(free) == len(series)
        if is_apart or 2 * len(same) >= len(series) or chance >= _LIKELY:
            kind = same[0].kind if same else len(found)
            found |= {runs: Body(runs, series[runs], kind) for runs in free}
            taken.update(*free)
    return sorted(found.values(), key=lambda body: body.runs.start)


def candidates(scored: Scored) -> list[tuple[Series, Row]]:
    page = _Page(scored)
    runs = scored.evidence.runs
    hope = Totals(
        [max(run.size * score, prose_size(run) * _DOUBT) for run, score in zip(runs, scored.scores)]
    )

    def worth(series: Series) -> float:
        return hope.over(series) / hope.all * min(len(series), _FEW)

    distinct: dict[tuple[range, ...], Series] = {}
    for series in page.all_series(worth):
        # Of boxes with the same runs the innermost is the body, though not its only paragraph.
        is_paragraph = next(iter(series.values())).node.tag == "p"
        if not (is_paragraph and tuple(series) in distinct):
            distinct[tuple(series)] = series
    best = sorted(distinct.values(), key=worth, reverse=True)[:_MAX_SERIES]
    return [(series, page.describe(series)) for series in best]


def has_date(text: str) -> bool:
    # The first pattern is far quicker, and rules out most texts.
    return bool(re.search(r"\d|day$| ago|天", text) and re.search(DATE, text))


def prose_size(run: Run) -> float:
    return max(run.size * (1 - run.linked) - PHRASE, 0)


def is_headline(evidence: Evidence, run: Run) -> bool:
    if run.tag not in HEADINGS or not run.is_link or evidence.is_repeated[run.first]:
        return False
    return run.first != evidence.title and not re.search(f"#|{PROFILE}", _markup(evidence, run))


def _markup(evidence: Evidence, run: Run) -> str:
    elements = [evidence.outline.boxes[run.box].node]
    for node in evidence.outline.nodes(run)[-_ELEMENTS:]:
        if isinstance(node, Node):
            elements += islice(node.walk(), _ELEMENTS)
    return "".join([node.source[: 2 * MAX_LINE] for node in elements]).lower()


class _Page:
    def __init__(self, scored: Scored) -> None:
        self._scored = scored
        self._evidence = evidence = scored.evidence
        runs = evidence.runs
        self._mass = evidence.mass_of(scored.scores)
        self._prose = Totals(map(prose_size, runs))
        self._dates = Totals([len(run.text) < MAX_LINE and has_date(run.text) for run in runs])
        self._names = Totals(map(self._has_name, runs))
        self._looks = Counter(path.look for path in evidence.box_paths)

    def _has_name(self, run: Run) -> bool:
        if len(run.text) >= MAX_LINE and not run.links:
            return False
        markup = _markup(self._evidence, run)
        return bool(re.search(NAME_MARKUP, markup) or (run.links and re.search(PROFILE, markup)))

    def all_series(self, worth: Callable[[Series], float]) -> Iterator[Series]:
        paths = self._evidence.box_paths
        alike: dict[object, list[Box]] = defaultdict(list)
        for box, path in zip(self._evidence.outline.boxes[1:], paths[1:]):
            keys: list[object] = [path.style, (paths[box.parent].look, path.look)]
            if "." in path.look:
                keys += [path.look, (path.look, box.node.get("class"))]
            for key in keys:
                boxes = alike[key]
                if not boxes or boxes[-1].end <= box.first:
                    boxes.append(box)
        for group in dict.fromkeys(map(tuple, alike.values())):
            whole = {range(box.first, box.end): box for box in group}
            if worth(whole) < _MIN_WORTH or re.search(SIGN_OFF, look_of(group[0].node)):
                continue
            yield whole
            cores = {runs: box for box in group if (runs := self._core(box))}
            trimmed = len(cores.keys() - whole.keys())
            # What only some of the boxes have at their edges is their authors', as a quotation is.
            if cores and not 0 < trimmed < _MOST * len(cores):
                yield cores

    def _core(self, box: Box) -> range:
        """A body without a box of its own reaches from the first prose to the last."""
        prose = list(filter(self._is_prose, box.parts))
        return range(prose[0].first, prose[-1].end) if prose else range(0)

    def _is_prose(self, part: Box | Run) -> bool:
        if isinstance(part, Box) and part.node.tag not in _PROSE_TAGS:
            return bool(re.search("quote|code|spoiler", look_of(part.node)))
        run = self._evidence.runs[part.first]
        is_line = part.end - part.first == 1 and len(run.text) < MAX_LINE
        signs = self._dates.of(run.first, run.end) + self._names.of(run.first, run.end)
        return not (is_line and (run.is_link or signs))

    def describe(self, series: Series) -> Row:
        evidence, bodies = self._evidence, list(series)
        size, mass, prose = (each.over(bodies) for each in (evidence.size, self._mass, self._prose))
        first, end = bodies[0].start, bodies[-1].stop
        sizes = sorted(evidence.size.of(runs.start, runs.stop) for runs in bodies)
        node, shares = series[bodies[0]].node, self._shares(bodies)
        return {
            "discussion": self._scored.types["discussion"],
            "count": len(bodies),
            "per_date": len(bodies) / (self._dates.all + 1),
            "median_size": sizes[len(sizes) // 2],
            "runs": sum(map(len, bodies)) / len(bodies),
            "mean": mass / size,
            "mass_share": mass / self._mass.all,
            "prose_share": prose / self._prose.all,
            "prose_share_within": prose / (self._prose.of(first, end) + 1),
            "linked": evidence.linked.over(bodies) / size,
            "from_title": first - evidence.title,
            "prose_from_title": self._prose.of(evidence.title, first),
            "is_paragraph": node.tag in _PROSE_TAGS or node.tag == "li",
            "share_of_look": len(bodies) / (self._looks[look_of(node)] or 1),
            "named_comment": bool(re.search(_COMMENT_MARKUP, node.source[:MAX_LINE])),
            **shares,
        }

    def _shares(self, bodies: list[range]) -> Row:
        evidence = self._evidence
        ends = [0, *(runs.stop for runs in bodies)]
        starts = [*(runs.start for runs in bodies[1:]), len(evidence.runs)]
        sample = range(0, len(bodies), 1 + len(bodies) // _SAMPLE)
        traits = [self._traits(bodies[n], ends[n], starts[n]) for n in sample]
        shares = {name: fsum([each[name] for each in traits]) / len(traits) for name in traits[0]}
        # Inside a body, only a template's own lines recur at the same place.
        for name, place in (("like_openings", 0), ("like_endings", -1)):
            edges = [bodies[n][place] for n in sample if len(bodies[n]) > 1]
            looks = [evidence.paths[n].look for n in edges if evidence.sizes[n] < MAX_LINE]
            shares[name] = max([0, *map(looks.count, set(looks) - {"p"})]) / len(sample)
        return shares

    def _traits(self, runs: range, after_last: int, before_next: int) -> Row:
        evidence, outline, prose = self._evidence, self._evidence.outline, self._prose
        first, end = runs.start, runs.stop
        above = max(after_last, first - _NEAR), first
        with_previous = outline.around(max(first - 1, 0), end)
        with_next = outline.around(first, min(end + 1, len(evidence.runs)))
        parent = with_next if with_next.depth > with_previous.depth else with_previous
        around = parent.first, parent.end
        return {
            "opens_with_name": self._names.of(first, first + 1),
            "date_inside": self._dates.of(first, end) > 0,
            "ends_in_repeat": evidence.is_repeated[end - 1],
            "is_copy": evidence.first_copies[end - 1] < first,
            "last_score": self._scored.scores[end - 1],
            "date_above": self._dates.of(*above) > 0,
            "name_above": self._names.of(*above) > 0,
            "name_below": self._names.of(end, min(before_next, end + _NEAR)) > 0,
            "dash_below": end < before_next and evidence.runs[end].text[0] in "–—-",  # "– Ann"
            "prose_just_below": end < before_next and prose.of(end, end + 1) > 0,
            "prose_beside": (prose.of(*around) - prose.of(first, end)) / (prose.of(*around) + 1),
            "date_beside": self._dates.of(*around) > self._dates.of(first, end),
        }
