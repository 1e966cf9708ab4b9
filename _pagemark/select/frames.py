"""Frames: the runs and the box that belong to each post, around its body."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from ..dom import Node, names
from .evidence import Evidence, look_of
from .outline import Box, Outline, Run

_MAX_FRAME = 50  # runs on either side of a body that may belong to its post
_MAX_ELEMENTS = 400  # of a post, in which a body that was missed is sought
_MEDIA = names("audio iframe img video")


class Body(NamedTuple):
    """What a post's author wrote."""

    runs: range
    box: Box
    kind: int  # the same for like bodies, and 0 for those of the best series
    # A body of pictures alone has no runs, so `runs` and `box` are then those of its whole post.
    pictures: Node | None = None


def frames(outline: Outline, bodies: Sequence[range]) -> list[range]:
    """Divide the runs between two bodies where the tree parts them most."""
    count = len(outline.runs)

    def depth_before(number: int) -> int:
        return outline.around(number - 1, number + 1).depth if 0 < number < count else -1

    cuts = [
        min(range(one.stop, other.start + 1), key=depth_before)
        for one, other in zip(bodies, bodies[1:])
    ]
    # The first and the last post reach as far as the others do: to the same level of the tree.
    first, end = max(bodies[0].start - 1, 0), bodies[-1].stop
    level = depth_before(cuts[0]) if cuts else 0
    while depth_before(first) > level:
        first -= 1
    if cuts:
        second_header = bodies[1].start - cuts[0]
        first = min(first, max(bodies[0].start - second_header, 0))
    level = depth_before(cuts[-1]) if cuts else max(depth_before(end), depth_before(first)) - 1
    while end < count and depth_before(end) > level:
        end += 1
    return [
        range(max(start, body.start - _MAX_FRAME), min(stop, body.stop + _MAX_FRAME))
        for body, start, stop in zip(bodies, [first, *cuts], [*cuts, end])
    ]


def own_boxes(evidence: Evidence, bodies: Sequence[Body]) -> list[Box]:
    """Return for each body the largest box that holds it and no other."""
    outline = evidence.outline
    ends = [0, *(body.runs.stop for body in bodies)]
    starts = [*(body.runs.start for body in bodies[1:]), len(evidence.runs)]
    boxes = []
    for body, after_last, before_next in zip(bodies, ends, starts):
        box = outline.around(body.runs.start, body.runs.stop)
        while box.depth:
            parent = outline.boxes[box.parent]
            holds_other = parent.first < after_last or parent.end > before_next
            holds_page = len(bodies) == 1 and box.first <= evidence.title < box.end
            if holds_other or holds_page or parent.first < body.runs.start - _MAX_FRAME:
                break
            box = parent
        boxes.append(box)
    return boxes


def with_missed_bodies(evidence: Evidence, bodies: Sequence[Body]) -> list[Body]:
    """Add a body for each box that stands among the posts and looks like them, but has none."""
    outline = evidence.outline
    pairs = [pair for pair in zip(bodies, own_boxes(evidence, bodies)) if pair[0].kind == 0]
    looks = Counter(look_of(box.node) for _, box in pairs)
    body_looks = {look_of(body.box.node) for body, _ in pairs}
    taken = {number for body in bodies for number in body.runs}
    found = list(bodies)
    for parent in sorted({box.parent for _, box in pairs}):
        for box in outline.boxes[parent].parts:
            if not isinstance(box, Box) or looks[look_of(box.node)] < 2:
                continue
            if taken.isdisjoint(range(box.first, box.end)) and (body := _body_in(box, body_looks)):
                found.append(body)
                taken.update(body.runs)
    return sorted(found, key=lambda body: body.runs.start)


def _body_in(post: Box, looks: set[str]) -> Body | None:
    """Return what stands in a post's box where the other posts have their bodies."""
    boxes = {box.node: box for box in islice(_boxes_in(post), _MAX_ELEMENTS)}
    for node in islice(post.node.walk(), _MAX_ELEMENTS):
        if node.hidden or look_of(node) not in looks:
            continue
        box = boxes.get(node)
        if not box:
            if any(inner.tag in _MEDIA for inner in node.walk()) and not node.text():
                return Body(range(post.first, post.end), post, 0, node)
        elif (box.first, box.end) != (post.first, post.end):
            return Body(range(box.first, box.end), box, 0)
        else:  # the others' bodies are only parts of such a box
            part = max(box.parts, key=_length)
            return Body(range(part.first, part.end), box, 0)
    return None


def _length(part: Box | Run) -> int:
    return part.end - part.first


def _boxes_in(box: Box) -> Iterator[Box]:
    waiting = [box]
    while waiting:
        box = waiting.pop()
        yield box
        waiting += [part for part in box.parts if isinstance(part, Box)]
