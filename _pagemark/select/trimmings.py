"""Trimmings: what a board puts inside a post's body, though its author did not write it there."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from .evidence import MIN_UNITS, Evidence
from .outline import Box, Run
from .series import SIGN_OFF
from .signatures import MAX_LINE, has_date
from .threads import Post

_MAX_CONTROL = 40
_CONSTANT = 0.8  # the share of the posts that a line must be in to be the board's own
_CONTROL_MARKUP = (
    r"(?i)expand|toggle|button|reaction|share|toolbar|codebox|codehead|repl[yi]|action"
)
_EDIT_MARKUP = r"(?i)edit|modif"
_EDIT_NOTE = r"(?i)\W*(?:last edit|edited |zuletzt (?:bearbeitet|geändert)|modifié |本帖最后由)"
_COUNTERS = r"(?i)(?:\d+ (?:likes?|shares?|repl(?:y|ies)|points?)\W*)+"


def trimmings(evidence: Evidence, posts: Sequence[Post]) -> set[int]:
    """Return their runs. A body of one run has none."""
    found = _constant_lines(evidence, posts)
    for post in posts:
        runs = evidence.runs[post.runs.start : post.runs.stop]
        own = [run.first for run in runs if _is_trimming(evidence, run, post)]
        if len(own) < len(runs):
            found.update(own)
    return found


def _constant_lines(evidence: Evidence, posts: Sequence[Post]) -> set[int]:
    """Return the short runs that most bodies have beside their own text, such as "Reply"."""
    copies = evidence.first_copies
    lines = [
        [number for number in post.runs if evidence.sizes[number] < _MAX_CONTROL]
        for post in posts
        if len(post.runs) > 1
    ]
    counts = Counter(text for own in lines for text in {copies[number] for number in own})
    least = max(MIN_UNITS, _CONSTANT * len(posts))
    return {number for own in lines for number in own if counts[copies[number]] >= least}


def _is_trimming(evidence: Evidence, run: Run, post: Post) -> bool:
    """Tell a sign-off, a control or a note of an edit, by its name and its shape."""
    boxes = list(boxes_above(evidence, run, post.body.box))
    classes = " ".join([box.node.get("class")[:MAX_LINE] for box in boxes])
    closing = [box for box in boxes if box.end >= post.runs.stop]
    if run.tag == "button" or any(re.search(SIGN_OFF, box.node.get("class")) for box in closing):
        return True
    if run.size > MAX_LINE or run.tag == "pre":
        return False
    if re.match(_EDIT_NOTE, run.text) or (closing and re.search(_EDIT_MARKUP, classes)):
        return has_date(run.text)
    if classes.strip() and re.fullmatch(_COUNTERS, run.text):
        return True
    is_control = run.size < _MAX_CONTROL and (run.is_link or evidence.is_repeated[run.first])
    return is_control and bool(boxes and re.search(_CONTROL_MARKUP, _nearest_class(boxes)))


def _nearest_class(boxes: Sequence[Box]) -> str:
    return next(filter(None, (box.node.get("class") for box in boxes[:2])), "")


def boxes_above(evidence: Evidence, run: Run, top: Box) -> Iterator[Box]:
    """Yield the boxes around a run that lie below some other box."""
    box = evidence.outline.boxes[run.box]
    while box.depth > top.depth:
        yield box
        box = evidence.outline.boxes[box.parent]
