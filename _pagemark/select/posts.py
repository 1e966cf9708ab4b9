"""Laying out a thread: each post opens with its speaker's line, and then has its whole body."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ..dom import HEADINGS, Node, copy, element
from ..metadata import read_date
from .choice import Choice
from .evidence import MIN_UNITS, Evidence
from .fields import Field
from .outline import Pruner
from .signatures import MAX_LINE
from .threads import Post

SEPARATOR = " · "
_MAX_QUOTE_DEPTH = 6  # replies below this are indented no further
_MAX_CONTROL = 40
_CONSTANT = 0.8  # the share of the posts that a line must be in to be the board's own
_PASSAGE = 120  # the size of a text that is too long to be a post's furniture
_TIMESTAMPS = ("datetime", "data-time", "data-timestamp", "content", "title")
# What boards put inside a body, though its author did not write it there.
_FURNITURE = r"(?i)expand|toggle|button|signature|\bsig\b|lastedit|edited|reaction|share|toolbar"
_SIGNATURE = r"(?i)signature|\bsig\b"


class ChosenPost(NamedTuple):
    """A post's facts, and its nodes in the tree of the selection."""

    author: str | None
    date: str | None
    published_time: str | None
    reference: str
    depth: int
    whole: Node
    body: Node


def lay_out(evidence: Evidence, posts: Sequence[Post]) -> list[ChosenPost]:
    keep = [False] * len(evidence.runs)
    for post in posts:
        keep[post.body.start : post.body.stop] = [True] * len(post.body)
    for number in furniture(evidence, posts):
        keep[number] = False
    pruner = Pruner(evidence.outline, keep)
    return [_lay_out(evidence, post, pruner) for post in posts]


def furniture(evidence: Evidence, posts: Sequence[Post]) -> set[int]:
    """Return the runs inside bodies that are the board's own, by their name and their shape."""
    found = _constant_lines(evidence, posts)
    for post in posts:
        body = evidence.outline.around(post.body.start, post.body.stop)
        for run in evidence.runs[post.body.start + 1 : post.body.stop]:
            is_control = run.size < _MAX_CONTROL and (
                run.is_link or evidence.is_repeated[run.first]
            )
            box = evidence.outline.boxes[run.box]
            while box is not body:
                name = box.node.get("class")[:MAX_LINE]
                is_signature = box.end >= post.body.stop and re.search(_SIGNATURE, name)
                if (
                    is_signature
                    or run.tag == "button"
                    or (is_control and re.search(_FURNITURE, name))
                ):
                    found.add(run.first)
                box = evidence.outline.boxes[box.parent]
    return found


def _constant_lines(evidence: Evidence, posts: Sequence[Post]) -> set[int]:
    """Return the short runs that most bodies have beside their own text, such as "Reply"."""
    copies = evidence.first_copies
    lines = [
        {number for number in post.body if evidence.runs[number].size < _MAX_CONTROL}
        for post in posts
        if len(post.body) > 1
    ]
    counts = Counter(text for own in lines for text in {copies[number] for number in own})
    least = max(MIN_UNITS, _CONSTANT * len(posts))
    return {number for own in lines for number in own if counts[copies[number]] >= least}


def _lay_out(evidence: Evidence, post: Post, pruner: Pruner) -> ChosenPost:
    signature = post.signature
    body = element("div", "", pruner.excerpt(post.body.start, post.body.stop))
    if post.is_signed_inside:
        body = _without_closing_line(body)
    line: list[Node | str] = []
    if signature.author:
        line.append(element("b", "", [signature.author]))
    if signature.date:
        line += [SEPARATOR, signature.date] if line else [signature.date]
    opening = element("p", "", line) if line else element("hr", "", [])
    whole = element("div", "", [opening, body])
    for _ in range(min(post.depth, _MAX_QUOTE_DEPTH)):
        whole = element("div", "", [element("blockquote", "", [whole])])
    return ChosenPost(
        author=signature.author,
        date=signature.date,
        published_time=_timestamp(signature.date_field, signature.date, evidence),
        reference=post.reference,
        depth=post.depth,
        whole=whole,
        body=body,
    )


def _without_closing_line(body: Node) -> Node:
    """Cut a comment off at the dash that leads to its author's name."""
    twin = copy(body, {body}, set())
    for node in twin.walk():
        for index in range(len(node.children) - 1, 0, -1):
            child = node.children[index]
            text = child.strip() if isinstance(child, str) else child.text(2)
            if text in ("–", "—", "-"):
                del node.children[index:]
                return twin
    return twin


def _timestamp(field: Field | None, shown: str | None, evidence: Evidence) -> str | None:
    """Prefer the exact time that an attribute gives to the one that is shown."""
    if not field or not shown:
        return None
    elements = [*field.elements, evidence.outline.boxes[field.run.box].node]
    texts = [node.get(name) for name in _TIMESTAMPS for node in elements]
    times = (read_date(text, evidence.metadata.language) for text in (*texts, shown) if text)
    return next(filter(None, times), None)


def place_posts(choice: Choice, posts: Sequence[Post], chosen: Sequence[ChosenPost]) -> None:
    """Put the posts in the place of their runs, and drop the furniture between them."""
    left_out = furniture(choice.evidence, posts)
    frame_looks = Counter(
        look for post in posts for look in {choice.paths[number].look for number in post.frame}
    )
    for count, (post, each) in enumerate(zip(posts, chosen), 1):
        roles = {number: "control" if number in left_out else "body" for number in post.body}
        for role, field in (
            ("date", post.signature.date_field),
            ("author", post.signature.author_field),
        ):
            if field and field.run.first not in post.body:
                roles[field.run.first] = role
        for number in post.frame:
            is_furniture = _is_furniture(choice, post, number, frame_looks)
            if role := roles.get(number, "detail" * is_furniture):
                is_written = role in ("body", "author", "date")
                choice.settle(number, is_written, f"post {count}: {role}")
        choice.insert(post.body.start, [each.whole])
    _drop_around(choice, range(posts[0].body.start, posts[-1].body.stop))


def _is_furniture(choice: Choice, post: Post, number: int, frame_looks: Counter[str]) -> bool:
    """Tell whether a run beside a body is a rank, a counter, a signature or the like."""
    if number == choice.evidence.title:
        return False
    is_inside = post.box.first <= number < post.box.end
    is_slot = frame_looks[choice.paths[number].look] > 1
    return is_inside and (is_slot or choice.runs[number].size < _PASSAGE)


def _drop_around(choice: Choice, thread: range) -> None:
    """A thread is its posts. Beside them only a passage or a heading among them may stay."""
    for number in choice.kept():
        run = choice.runs[number]
        is_passage = run.size > _PASSAGE and not run.is_link
        is_passage &= not choice.evidence.is_repeated[number]
        is_opening = choice.evidence.title < number < thread.start and run.tag in ("p", "pre")
        is_heading = run.tag in HEADINGS and not run.is_link
        may_stay = number < thread.stop and (is_passage or is_opening or is_heading)
        if not may_stay and number != choice.evidence.title:
            choice.drop(number, "it is no part of a post")
