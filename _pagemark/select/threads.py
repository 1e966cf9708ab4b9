"""From the bodies of a thread to its posts: whose each is, and what it answers."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from ..dom import Node
from .bodies import Body
from .evidence import Evidence, look_of
from .fields import Field, read_fields
from .outline import Box
from .signatures import DATE, MAX_LINE, Signature, read_signatures

_MAX_FRAME = 30  # runs on either side of a body that may belong to its post
_MAX_FRAME_RUN = 600  # a longer run beside a body holds no signature
_FIRST_ELEMENTS = 12  # of a post, in which its id and its indentation are sought
_INDENT = r"""(?:\bindent|\bdata-depth|\baria-level|\bdepth)=["']?(\d\d?)\b|["' ]depth-(\d\d?)\b"""
_POST_ID = r"""\s(?:id|name)=["']?([\w:-]*\d[\w-]*)"""


class Post(NamedTuple):
    """A post, as ranges of runs."""

    body: range
    frame: range  # the body and the lines around it
    box: Box  # the largest that holds this body and no other
    signature: Signature
    depth: int
    reference: str  # its permalink as the page gives it
    is_signed_inside: bool  # whether the signature is part of a run of the body


def read_posts(evidence: Evidence, bodies: Sequence[Body]) -> list[Post]:
    """Return the posts. Where most are signed, an unsigned box of another look is no post."""
    posts = _read(evidence, bodies) if bodies else []
    is_signed = [bool(post.signature.author) for post in posts]
    counts = Counter(body.series for body in bodies)
    signed = Counter(body.series for body, has_author in zip(bodies, is_signed) if has_author)
    trusted = {series for series in counts if 2 * signed[series] > counts[series]}
    real = [
        body
        for number, (body, post) in enumerate(zip(bodies, posts))
        if is_signed[number]
        or (post.signature.date and (body.series in trusted or not number))
        or (not number and body.runs.start > evidence.title and counts[body.series] == 1)
    ]
    return _read(evidence, real) if trusted and len(real) < len(bodies) else posts


def _read(evidence: Evidence, bodies: Sequence[Body]) -> list[Post]:
    frames = _frames(evidence, [body.runs for body in bodies])
    signatures: dict[int, Signature] = {}
    fields = [_fields_around(evidence, body.runs, frame) for body, frame in zip(bodies, frames)]
    for series in _signed_alike(bodies):
        found = read_signatures(evidence, [fields[number] for number in series])
        signatures.update(zip(series, found))
    boxes = _own_boxes(evidence, bodies)
    depths = _declared_depths(boxes) or _nested_depths(evidence, bodies)
    posts = []
    for number, body in enumerate(bodies):
        signature = signatures[number]
        shown = filter(None, (signature.author_field, signature.date_field))
        posts.append(
            Post(
                body=body.runs,
                frame=frames[number],
                box=boxes[number],
                signature=signature,
                depth=depths[number],
                reference=_permalink(signature, fields[number], boxes[number]),
                is_signed_inside=any(field.run.first in body.runs for field in shown),
            )
        )
    return posts


def _signed_alike(bodies: Sequence[Body]) -> list[list[int]]:
    """Group the posts whose slots can be compared. A lone opening post joins the first replies."""
    groups: dict[int, list[int]] = {}
    counts = Counter(body.series for body in bodies)
    commonest = counts.most_common(1)[0][0]
    for number, body in enumerate(bodies):
        groups.setdefault(body.series if counts[body.series] > 1 else commonest, []).append(number)
    return list(groups.values())


def _frames(evidence: Evidence, bodies: Sequence[range]) -> list[range]:
    """Divide the runs between two bodies where the tree parts them most."""
    outline, count = evidence.outline, len(evidence.runs)

    def depth_before(number: int) -> int:
        return outline.around(number - 1, number + 1).depth if 0 < number < count else -1

    cuts = [
        min(range(one.stop, other.start + 1), key=depth_before)
        for one, other in zip(bodies, bodies[1:])
    ]
    # The first and the last post reach as far as the others do: to the same level of the tree.
    first, end = bodies[0].start, bodies[-1].stop
    level = depth_before(cuts[0]) if cuts else 0
    while first > 0 and (depth_before(first) > level or first == bodies[0].start):
        first -= 1
    if cuts:
        first = min(first, max(bodies[0].start - (bodies[1].start - cuts[0]), 0))
    level = depth_before(cuts[-1]) if cuts else max(depth_before(end), depth_before(first)) - 1
    while end < count and depth_before(end) > level:
        end += 1
    return [
        range(max(start, body.start - _MAX_FRAME), min(stop, body.stop + _MAX_FRAME))
        for body, start, stop in zip(bodies, [first, *cuts], [*cuts, end])
    ]


def _fields_around(evidence: Evidence, body: range, frame: range) -> list[Field]:
    """Return the fields that may sign a post: those beside its body, or else at its edges."""
    outline, runs = evidence.outline, evidence.runs
    beside = runs[frame.start : body.start] + runs[body.stop : frame.stop]
    fields = [
        field
        for run in beside
        if len(run.text) < _MAX_FRAME_RUN and run.first != evidence.title
        for field in read_fields(outline, run)
    ]
    last = runs[body.stop - 1]
    if last.links and not any(re.search(DATE, field.text[:MAX_LINE]) for field in fields):
        fields += _closing_line(read_fields(outline, last))
    return fields


def _closing_line(fields: list[Field]) -> list[Field]:
    """Return the name and date with which a short comment ends, as in "Thanks. – Ann, May 3"."""
    for number in range(len(fields) - 1, 0, -1):
        if fields[number].text[-1] in "–—-" and len(fields[number].text) == 1:
            closing = fields[number:]
            is_dated = any(re.search(DATE, field.text[:MAX_LINE]) for field in closing)
            return closing if is_dated else []
    return []


def _own_boxes(evidence: Evidence, bodies: Sequence[Body]) -> list[Box]:
    outline = evidence.outline
    ends = [0, *(body.runs.stop for body in bodies)]
    starts = [*(body.runs.start for body in bodies[1:]), len(evidence.runs)]
    boxes = []
    for body, after_last, before_next in zip(bodies, ends, starts):
        box = outline.around(body.runs.start, body.runs.stop)
        while box.depth:
            parent = outline.boxes[box.parent]
            is_other = parent.first < after_last or parent.end > before_next
            if is_other or parent.first <= evidence.title < parent.end:
                break
            box = parent
        boxes.append(box)
    return boxes


def _first_sources(box: Box) -> str:
    return "".join([node.source[:MAX_LINE] for node in islice(box.node.walk(), _FIRST_ELEMENTS)])


def _declared_depths(boxes: Sequence[Box]) -> list[int]:
    """Read the depths of replies that stand in one flat list and are only indented."""
    matches = [re.search(_INDENT, _first_sources(box)) for box in boxes]
    depths = [int(match[1] or match[2]) for match in matches if match]
    if len(depths) < len(boxes) - 1 or len(set(depths)) < 2:
        return []
    return [int(match[1] or match[2]) - min(depths) if match else 0 for match in matches]


def _nested_depths(evidence: Evidence, bodies: Sequence[Body]) -> list[int]:
    depths = []
    open_posts: list[Body] = []  # the previous post, and those that it answers
    for body in bodies:
        while open_posts and not _is_reply(evidence, body, open_posts[-1], bodies):
            open_posts.pop()
        depths.append(len(open_posts))
        open_posts.append(body)
    return depths


def _is_reply(evidence: Evidence, body: Body, earlier: Body, bodies: Sequence[Body]) -> bool:
    """Tell whether a post lies in the box that an earlier one opens."""
    outline = evidence.outline
    shared = outline.around(earlier.runs.start, body.runs.stop)
    if shared.first <= evidence.title < shared.end:
        return False
    if body.series != earlier.series:
        holds_all = shared.first <= bodies[0].runs.start and bodies[-1].runs.stop <= shared.end
        return not holds_all and len(bodies) > 2
    box = outline.around(body.runs.start, body.runs.stop)
    if box.depth < outline.around(earlier.runs.start, earlier.runs.stop).depth + 1:
        return False
    # A template that calls itself shows as the same look inside itself.
    look = look_of(shared.node)
    while box is not shared:
        if look_of(box.node) == look:
            return True
        box = outline.boxes[box.parent]
    return False


def _permalink(signature: Signature, fields: Sequence[Field], box: Box) -> str:
    links: list[Node] = [field.link for field in fields if field.link]
    date = signature.date_field
    if date and date.link and re.search(r"\d", date.link.get("href")):
        return date.link.get("href")
    name = re.search(_POST_ID, _first_sources(box))
    for link in links:
        reference = link.get("href")
        is_own = name and reference.endswith("#" + name[1])
        if is_own or "permalink" in link.source.lower() or link.text().lower() == "permalink":
            return reference
    return "#" + name[1] if name else ""
