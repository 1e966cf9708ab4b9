"""From an outline back to a tree, of the runs that are kept."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from itertools import accumulate

from ..dom import BLOCKS, Node, element
from .outline import Box, Outline, Run


class Pruner:
    """Copies boxes without the runs that are dropped. What is wholly kept is shared, not copied.

    Images and the like have no run. Each goes with the text after it, or a paragraph before it.
    `near` marks the runs that keep their images: those in `keep`, and a title that is dropped.
    `inserts` gives, for some dropped runs, what stands in their place at the top of the page.
    `rewritten` gives, for some kept boxes, another node to write in their place.
    """

    def __init__(
        self,
        outline: Outline,
        keep: Sequence[bool],
        near: Sequence[bool] | None = None,
        inserts: Mapping[int, Sequence[Node]] | None = None,
        rewritten: Mapping[Box, Node] | None = None,
    ) -> None:
        self._outline = outline
        self._keep = keep
        self._near = near or keep
        self._inserts = inserts or {}
        self._places = sorted(self._inserts)
        self._rewritten = rewritten or {}
        is_intact = list(keep)
        for box in self._rewritten:
            is_intact[box.first] = False
        self._intact_before = [0, *accumulate(is_intact)]
        self._near_before = [0, *accumulate(self._near)]

    def page(self) -> Node:
        return self._copy(self._outline.boxes[0])

    def excerpt(self, first: int, end: int) -> list[Node | str]:
        """Return what is kept of some runs, and of what stands among and beside them."""
        box = self._outline.around(first, end)
        content = self._children(box, first, end)
        # These hold nothing but their parts, so their tag says how to read the parts.
        if box.node.tag in ("blockquote", "dl", "ol", "pre", "table", "ul"):
            return [element(box.node.tag, box.node.source, content)]
        return content

    def _copy(self, box: Box) -> Node:
        node = box.node
        if box in self._rewritten and all(self._keep[box.first : box.end]):
            return self._rewritten[box]
        if self._intact_before[box.end] - self._intact_before[box.first] == box.end - box.first:
            return node
        children = self._children(box, box.first, box.end)
        if self._holds_insert(box) and box.depth:
            return element("div", "", children)  # no list, table or link around what is inserted
        return element(node.tag, node.source, children)

    def _children(self, box: Box, first: int, end: int) -> list[Node | str]:
        """Return what is left of the children that hold the runs from `first` up to `end`."""
        children = box.node.children
        result: list[Node | str] = []
        position = 0
        after_paragraph = False
        for part in box.parts:
            if part.first >= end:
                return result + children[position : part.start] * after_paragraph
            if part.end > first:
                if self._near[part.first] or after_paragraph or self._is_between_kept(part):
                    result += children[position : part.start]
                else:
                    result += _without_content(children[position : part.start], box.node)
                result += self._part(part, box)
                is_paragraph = isinstance(part, Box) and part.node.tag == "p"
                after_paragraph = is_paragraph and self._near[part.first]
            position = part.stop
        if self._near[box.end - 1]:
            result += children[position:]
        return result

    def _part(self, part: Box | Run, parent: Box) -> Sequence[Node | str]:
        if isinstance(part, Run):
            if self._keep[part.first]:
                return parent.node.children[part.start : part.stop]
            return self._inserts.get(part.first, ())
        if self._near_before[part.end] > self._near_before[part.first] or self._holds_insert(part):
            return [self._copy(part)]
        if part.node.tag == "figure" and part.images and self._is_between_kept(part):
            return [node for node in part.node.walk() if node.tag in ("picture", "img")][:1]
        return [_gap(part.node)]

    def _is_between_kept(self, part: Box | Run) -> bool:
        """Tell whether a part interrupts the content, as a figure or an advertisement does."""
        near = self._near
        return part.first > 0 and part.end < len(near) and near[part.first - 1] and near[part.end]

    def _holds_insert(self, box: Box) -> bool:
        return bisect_left(self._places, box.first) < bisect_left(self._places, box.end)


def _without_content(between: list[Node | str], parent: Node) -> list[Node | str]:
    """Return what must stay of some children without text, so that the others keep their places."""
    if parent.tag == "tr":
        return [_gap(cell) for cell in between if isinstance(cell, Node) and not cell.hidden]
    return [_gap(parent)]


def _gap(node: Node) -> Node | str:
    """Return a stand-in that keeps the neighbours of a dropped element apart."""
    if node.tag in ("td", "th"):
        return element(node.tag, node.source, [])
    return element("div", "", []) if node.tag in BLOCKS else " "
