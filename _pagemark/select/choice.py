"""The choice of runs: which are kept, why, and how well it is likely to have gone."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import compress
from math import fsum
from operator import mul

from ..blocks import BlockVerdict
from ..dom import HEADINGS, Node, element, names
from ..strings import clean
from .evidence import TINY, text_clues
from .model import Model, Row, Weights
from .outline import Box, Pruner, Run
from .scoring import Features, Scored

_MAX_SECTION = 120  # runs


class Choice:
    """It starts with the runs whose score reaches the threshold. Units and rules then overrule."""

    def __init__(self, scored: Scored, threshold: float) -> None:
        self.scored, self.threshold = scored, threshold
        self.evidence, self.scores = scored.evidence, scored.scores
        self.runs, self.paths = self.evidence.runs, self.evidence.paths
        self.keep = [score >= threshold for score in self.scores]
        self.reasons: dict[int, str] = {}  # for the runs whose score did not decide
        self.in_units: set[int] = set()  # the runs that their post or record writes, or leaves out
        self._rewritten: dict[Box, Node] = {}
        self._edits: list[Callable[[Node], Node]] = []
        self._opening: list[Node] = []
        self._inserts: dict[int, list[Node]] = {}

    def add(self, number: int, reason: str) -> None:
        """Keep a run, unless an earlier rule has dropped it."""
        if not self.keep[number] and number not in self.reasons:
            self.keep[number], self.reasons[number] = True, reason

    def drop(self, number: int, reason: str) -> None:
        """Drop a run for good, unless its unit has settled it."""
        if number not in self.in_units and (self.keep[number] or number not in self.reasons):
            self.keep[number], self.reasons[number] = False, reason

    def settle(self, number: int, is_written: bool, reason: str) -> None:
        """Leave a run to its unit."""
        self.keep[number], self.reasons[number] = is_written, reason
        self.in_units.add(number)

    def insert(self, number: int, nodes: Sequence[Node]) -> None:
        """Write some nodes in the place of a run that is settled."""
        self._inserts.setdefault(number, []).extend(nodes)

    def rewrite(self, box: Box, node: Node) -> None:
        """Write a node in the place of a box whose runs are all kept. No rule drops them then."""
        self._rewritten[box] = node
        self.in_units.update(range(box.first, box.end))

    def open_with(self, nodes: Sequence[Node]) -> None:
        self._opening += nodes

    def finish_with(self, edit: Callable[[Node], Node]) -> None:
        """Have the finished tree edited, for the sake of what has no run, such as images."""
        self._edits.append(edit)

    def kept(self) -> list[int]:
        """Return the kept runs that are in no unit."""
        numbers = compress(range(len(self.keep)), self.keep)
        return [number for number in numbers if number not in self.in_units]

    def kept_runs(self) -> list[Run]:
        return [self.runs[number] for number in self.kept()]

    def kept_size(self) -> int:
        return sum(compress(self.evidence.sizes, self.keep))

    def marked(self, clues: frozenset[str]) -> list[int]:
        """Return the runs under any of these names, unless the title is under it too."""
        is_other = (clues - self.paths[self.evidence.title].clues).isdisjoint
        return [number for number, path in enumerate(self.paths) if not is_other(path.clues)]

    def section(self, label: int) -> range:
        """Return a label and what follows it in its group, up to a heading of its rank."""
        end = min(self.evidence.group_span(label).stop, label + _MAX_SECTION)
        rank = self.runs[label].tag if self.runs[label].tag in HEADINGS else "h6"
        rivals = (run for run in self.runs[label + 1 : end] if run.tag in HEADINGS)
        return range(label, next((run.first for run in rivals if run.tag <= rank), end))

    def tree(self, titles: Sequence[int] = ()) -> Node:
        """Return the tree of what is chosen. Dropped titles still keep the images beside them."""
        keep = self.keep[:]
        for number in self.in_units:
            keep[number] = False
        for box in self._rewritten:
            keep[box.first : box.end] = self.keep[box.first : box.end]
        near = keep[:]
        for number in titles:
            near[number] = True
        page = Pruner(self.evidence.outline, keep, near, self._inserts, self._rewritten).page()
        if self._opening:
            page = element("div", "", [*self._opening, page])
        for edit in self._edits:
            page = edit(page)
        return page


# Explanations, for diagnostics

_MERE_SYNTAX = names("<div class data id role style")
_MIN_WEIGHT = 4  # of a clue that is worth naming
_MAX_CLUES = 3


def verdicts(choice: Choice, model: Model) -> tuple[BlockVerdict, ...]:
    return tuple(
        BlockVerdict(
            id=number,
            kind=run.tag,
            text=clean(run.text),
            score=round(choice.scores[number], 3),
            selected=choice.keep[number],
            reasons=tuple(_reasons(choice, model, number)),
        )
        for number, run in enumerate(choice.runs)
    )


def _reasons(choice: Choice, model: Model, number: int) -> Iterator[str]:
    """Name the unit or rule that decided, or the strongest evidence for the run's fate."""
    if number in choice.reasons:
        yield choice.reasons[number]
        return
    evidence, run, is_kept = choice.evidence, choice.runs[number], choice.keep[number]
    path = choice.paths[number]
    yield f"its score {'reaches' if is_kept else 'is under'} {choice.threshold:.2f}"
    if path.style in choice.scored.shared_slots:
        yield f"it shares the score of its slot, which has {len(evidence.slots[path.style])} runs"
    if clues := _strongest(path.clues - _MERE_SYNTAX, model.markup_weights, is_kept):
        yield f"the markup around it says {clues}"
    if clues := _strongest(filter(str.isalpha, text_clues(run)), model.text_weights, is_kept):
        yield f"its text says {clues}"
    if not is_kept and run.is_link:
        yield "it is mostly links"


def _strongest(clues: Iterable[str], weights: Weights, is_kept: bool) -> str:
    strength = {clue: weights.get(clue, 0) * (1 if is_kept else -1) for clue in clues}
    ranked = sorted(strength, key=lambda clue: (-strength[clue], clue))[:_MAX_CLUES]
    strong = [clue for clue in ranked if strength[clue] >= _MIN_WEIGHT]
    return ", ".join(f"{clue}>" if clue.startswith("<") else clue for clue in strong)


# The features of `quality`

_DOUBTFUL = 0.15, 0.85  # the scores between which a run could go either way
_MAX_SAMPLE = 20_000  # characters


def quality_rows(choice: Choice, structure_chance: float) -> dict[str, Row]:
    evidence, scores, keep = choice.evidence, choice.scores, choice.keep
    runs, size = list(compress(choice.runs, keep)), choice.kept_size()
    masses = list(map(mul, evidence.sizes, scores))
    mass, kept_mass = fsum(masses) + TINY, fsum(compress(masses, keep))
    low, high = _DOUBTFUL
    holes = [run for run in choice.runs[runs[0].first : runs[-1].end] if not keep[run.first]]
    words = " ".join([run.text for run in runs])[:_MAX_SAMPLE].split()
    distinct, description = set(words), (evidence.metadata.description or "").split()
    result = {
        "f1": 2 * kept_mass / (size + mass),
        "precision": kept_mass / size,
        "recall": kept_mass / mass,
        "threshold": choice.threshold,
        "best_score": max(scores),
        "doubt": 1 - fsum(map(mul, masses, scores)) / mass,
        "doubtful": sum(run.size for run in choice.runs if low < scores[run.first] < high) / size,
        "wording": sum(run.size * evidence.wording[run.first] for run in runs) / size,
        "paragraphs": sum(run.size for run in runs if run.tag == "p") / size,
        "variety": len(distinct) / (len(words) + TINY),
        "described": sum(word in distinct for word in description) / (len(description) + TINY),
        "holes": sum(run.size for run in holes) / size,
        "lost_headings": sum(run.tag in HEADINGS or run.tag == "pre" for run in holes),
        "structure": structure_chance,
    }
    return {"page": Features(evidence).page(), "type": choice.scored.types, "result": result}
