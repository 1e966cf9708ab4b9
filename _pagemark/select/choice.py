"""The choice of runs as it is being made: which are kept, and why."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import compress, islice

from ..dom import Node, element, names
from .outline import Box
from .pruning import Pruner
from .scoring import Scored

_PICTURES = names("iframe img video")
_GLANCE = 4  # siblings, and elements in each, among which a picture is sought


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
        if number not in self.in_units:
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
        """Write some nodes before all else."""
        self._opening += nodes

    def finish_with(self, edit: Callable[[Node], Node]) -> None:
        """Have the finished tree edited, for the sake of what has no run, such as images."""
        self._edits.append(edit)

    def kept(self) -> list[int]:
        """Return the kept runs that are in no unit."""
        numbers = compress(range(len(self.keep)), self.keep)
        return [number for number in numbers if number not in self.in_units]

    def kept_size(self) -> int:
        return sum(compress(self.evidence.sizes, self.keep))

    def marked(self, clues: frozenset[str]) -> list[int]:
        """Return the runs under any of these names, unless the title is under it too."""
        is_other = (clues - self.paths[self.evidence.title].clues).isdisjoint
        return [number for number, path in enumerate(self.paths) if not is_other(path.clues)]

    def heads_picture(self, number: int) -> bool:
        """Tell whether a heading among the content is followed by a picture."""
        boxes = self.evidence.outline.boxes
        box = boxes[self.runs[number].box]
        if boxes[self.runs[number - 1].box].parent != box.parent:
            return False
        after = boxes[box.parent].node.children[box.stop : box.start + _GLANCE]
        tops = [node for node in after if isinstance(node, Node)]
        return any(node.tag in _PICTURES for top in tops for node in islice(top.walk(), _GLANCE))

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
