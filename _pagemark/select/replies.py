"""How deep each post lies in a tree of replies."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ..dom import names
from .evidence import look_of
from .frames import Body
from .outline import Box, Outline
from .stamps import first_markup

_INDENT = r"""(?:\bindent|\bdata-depth|\bdata-level|\bdepth)=["']?(\d\d?)\b|["' ]depth-(\d\d?)\b"""
_NEST = r"(?i)child|replies|nested|indent|sub-?_?(?:comment|post|thread)"
_LISTS = names("ol ul")
_MAX_CHAIN = 4  # a thread of more posts, each inside the last, has only left a tag open


def depths(outline: Outline, bodies: Sequence[Body], boxes: Sequence[Box]) -> list[int]:
    """Return each post's depth, given its body and its own box."""
    return _declared_depths(boxes) or _nested_depths(outline, bodies)


def _declared_depths(boxes: Sequence[Box]) -> list[int]:
    """Read the depths of replies that stand in one flat list and are only indented."""
    matches = [re.search(_INDENT, first_markup(box)) for box in boxes]
    found = [int(match[1] or match[2]) for match in matches if match]
    if len(found) < len(boxes) - 1 or len(set(found)) < 2:
        return []
    least = min(found)
    return [int(match[1] or match[2]) - least if match else 0 for match in matches]


def _nested_depths(outline: Outline, bodies: Sequence[Body]) -> list[int]:
    found = []
    open_posts: list[int] = []  # the previous post, and those that it answers
    for number, body in enumerate(bodies):
        while open_posts and not _is_reply(outline, body, open_posts[-1], bodies):
            open_posts.pop()
        found.append(len(open_posts))
        open_posts.append(number)
    is_chain = len(found) > _MAX_CHAIN and found[-1] == len(found) - 1
    return [0] * len(found) if is_chain else found


def _is_reply(outline: Outline, body: Body, number: int, bodies: Sequence[Body]) -> bool:
    """Tell whether a post answers the earlier one that has this number."""
    earlier = bodies[number]
    shared = outline.around(earlier.runs.start, body.runs.stop)
    opens_it = not number or bodies[number - 1].runs.stop <= shared.first
    holds_all = not number and bodies[-1].runs.stop <= shared.end
    steps, earlier_steps = _steps(outline, shared, body), _steps(outline, shared, earlier)
    if body.kind != earlier.kind:  # as with a comment on an answer
        return opens_it and not holds_all and steps[-1:] != earlier_steps[-1:]
    if len(steps) <= len(earlier_steps):
        return False
    # A template that calls itself shows as the same look inside itself.
    look = look_of(shared.node)
    if opens_it and look != "div" and look in steps:
        return True
    nests = [step for step in steps if step not in earlier_steps]
    return not holds_all and any(step in _LISTS or re.search(_NEST, step) for step in nests)


def _steps(outline: Outline, top: Box, body: Body) -> list[str]:
    """Return the looks of the boxes from a body up to one that holds it."""
    steps, box = [], body.box
    while box.depth > top.depth:
        steps.append(look_of(box.node))
        box = outline.boxes[box.parent]
    return steps
