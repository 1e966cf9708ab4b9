"""Templates: the units that a page repeats, such as cards, posts and the entries of a manual.

Pages are made from templates, so boxes that one line of a template made have the same style. Where
a style has more boxes than its parent's, the template looped, and each box is a unit. Within the
units, the runs of one style stand at the same place: they are a slot.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from .clues import Path
from .outline import Box, Outline

MIN_UNITS = 3


class Template(NamedTuple):
    """Some like units, in page order. Each is a range of runs."""

    units: list[range]
    boxes: list[Box]  # each unit's box, or the one that opens it
    style: int
    is_boxed: bool


class Templates:
    """A page's templates, and for each style the innermost template that holds it."""

    def __init__(self, outline: Outline, paths: Sequence[Path]) -> None:
        self.boxes_of: dict[int, list[Box]] = defaultdict(list)
        for box, path in zip(outline.boxes, paths):
            self.boxes_of[path.style].append(box)
        self.all: list[Template] = []
        self.around: dict[int, Template | None] = {0: None}
        for style, boxes in self.boxes_of.items():  # parents come before their children
            outer_style = paths[boxes[0].parent].style
            self.around[style] = self.around[outer_style]
            if len(boxes) >= MIN_UNITS and len({box.parent for box in boxes}) < len(boxes):
                for template in _templates(outline, boxes, style):
                    self.all.append(template)
                    if template.is_boxed and _is_compound(template):
                        self.around[style] = template


def _templates(outline: Outline, boxes: list[Box], style: int) -> list[Template]:
    """Return the boxes as units and, if other siblings go with each, also those stretches."""
    units = [range(box.first, box.end) for box in boxes]
    found = [Template(units, boxes, style, is_boxed=True)]
    followed = sum(
        box.end < after.first and box.parent == after.parent for box, after in zip(boxes, boxes[1:])
    )
    if 2 * followed >= len(boxes):
        found.append(Template(_stretches(outline, boxes), boxes, style, is_boxed=False))
    return found


def _stretches(outline: Outline, boxes: list[Box]) -> list[range]:
    """Let each box reach to its next like sibling. The last reaches no further than others do."""
    longest = max(
        after.first - box.first
        for box, after in zip(boxes, boxes[1:])
        if box.parent == after.parent
    )
    limits = [*(box.first for box in boxes[1:]), len(outline.runs)]
    return [
        range(box.first, min(limit, outline.boxes[box.parent].end, box.first + longest))
        for box, limit in zip(boxes, limits)
    ]


def _is_compound(template: Template) -> bool:
    """Tell whether most units have several parts, and so are more than a text's paragraphs."""
    compound = sum(box.end - box.first > 1 or box.images > 0 for box in template.boxes)
    return 2 * compound > len(template.boxes)
