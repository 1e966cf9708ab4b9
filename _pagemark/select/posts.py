"""Laying out a thread: each post opens with its speaker's line, and then has its whole body."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from ..dom import HEADINGS, Node, copy, element
from .choice import Choice
from .evidence import Evidence
from .frames import Body
from .openings import find_opening
from .outline import Box, Pruner
from .series import SIGN_OFF
from .signatures import DASHES
from .threads import Post, read_posts
from .trimmings import boxes_above, trimmings

SEPARATOR = " · "
_MAX_QUOTE_DEPTH = 6  # replies below this are indented no further
_PASSAGE = 120  # the size of a text that is too long to be a post's furniture
_LIKELY, _SURE = 0.5, 0.8  # scores at which text stays although no post claims it
_DAY = len("2024-05-03")
_MAX_ELEMENTS = 300  # after a body, in which its attachments are sought
_ATTACHMENT = r"(?i)attach"
_REPLY_SUBJECT = r"(?i)(?:re|aw|sv|odp|回复)\W?[:：]"
_WRITTEN = ("body", "subject", "author", "date")


class ChosenPost(NamedTuple):
    """A post's facts, and its nodes in the tree of the selection."""

    author: str | None
    date: str | None
    published_time: str | None
    reference: str
    depth: int
    whole: Node
    body: Node


def place_thread(choice: Choice, bodies: Sequence[Body]) -> tuple[ChosenPost, ...]:
    """Put the posts in the place of their runs, and drop the furniture around them."""
    evidence = choice.evidence
    posts = read_posts(evidence, bodies)
    if not posts:
        return ()
    if opening := find_opening(choice, posts[0]):
        posts = read_posts(evidence, [opening, *(post.body for post in posts)])
    left_out = trimmings(evidence, posts)
    chosen = lay_out(evidence, posts, left_out)
    slots = Counter(look for post in posts for look in {choice.paths[n].look for n in post.frame})
    for count, (post, each) in enumerate(zip(posts, chosen), 1):
        roles = _roles(evidence, post, left_out)
        for number in post.frame:
            if number in roles or _is_detail(choice, post, number, slots):
                role = roles.get(number, "detail")
                choice.settle(number, role in _WRITTEN, f"post {count}: {role}")
        choice.insert(post.body.runs.start, [each.whole])
    _drop_around(choice, posts)
    return chosen


def lay_out(
    evidence: Evidence, posts: Sequence[Post], left_out: set[int]
) -> tuple[ChosenPost, ...]:
    keep = [False] * len(evidence.runs)
    for post in posts:
        for number in post.runs:
            keep[number] = number not in left_out
    pruner = Pruner(evidence.outline, keep)
    return tuple(_lay_out(evidence, post, pruner) for post in posts)


def _lay_out(evidence: Evidence, post: Post, pruner: Pruner) -> ChosenPost:
    signature = post.signature
    content = [post.body.pictures] if post.body.pictures else _excerpt(post, pruner)
    body = element("div", "", [*content, *_attachments(post)])
    if signature.date_field and signature.date_field.run.first in post.runs:
        body = _without_closing_line(body)
    subject = _subject(evidence, post)
    heading = [] if subject is None else [element("p", "", [evidence.runs[subject].text])]
    whole = element("div", "", [_speakers_line(post), *heading, body])
    for _ in range(min(post.depth, _MAX_QUOTE_DEPTH)):
        whole = element("div", "", [element("blockquote", "", [whole])])
    return ChosenPost(
        author=signature.author,
        date=signature.date,
        published_time=post.published_time,
        reference=post.reference,
        depth=post.depth,
        whole=whole,
        body=body,
    )


def _excerpt(post: Post, pruner: Pruner) -> list[Node | str]:
    """Return what is kept of a body, with the pictures that its box has before and after that."""
    box = post.body.box
    content = pruner.excerpt(post.runs.start, post.runs.stop)
    if post.runs != range(box.first, box.end):
        return content
    before: list[Node | str] = []
    after: list[Node | str] = []
    while len(box.parts) == 1 and isinstance(inner := box.parts[0], Box):
        before += box.node.children[: inner.start]
        after[:0] = box.node.children[inner.stop :]
        box = inner
    return [*before, element("div", "", content), *after]


def _speakers_line(post: Post) -> Node:
    author = post.signature.author
    date = post.signature.date or (post.published_time or "")[:_DAY]
    line: list[Node | str] = [element("b", "", [author])] if author else []
    if date:
        line += [SEPARATOR, date] if line else [date]
    return element("p", "", line) if line else element("hr", "", [])


def _subject(evidence: Evidence, post: Post) -> int | None:
    """Return the heading just above a body, if its author gave the post a subject of its own."""
    number = post.runs.start - 1
    if number < max(post.frame.start, post.box.first) or evidence.is_repeated[number]:
        return None
    text, (author, date, *_) = evidence.runs[number].text, post.signature
    is_known = any(fact and fact in text for fact in (author, date, evidence.metadata.title))
    is_own = not is_known and number != evidence.title and not re.match(_REPLY_SUBJECT, text)
    return number if is_own and evidence.runs[number].tag in HEADINGS else None


def _attachments(post: Post) -> list[Node]:
    """Return the pictures that a board shows below a body, in a box of their own."""
    found: dict[Node, None] = {}
    in_body = set((post.body.pictures or post.body.box.node).walk())
    beside = (node for node in post.box.node.walk() if node not in in_body)
    for node in islice(beside, _MAX_ELEMENTS):
        if "ttach" in node.source and not node.hidden and re.search(_ATTACHMENT, node.get("class")):
            images = [inner for inner in islice(node.walk(), _MAX_ELEMENTS) if inner.tag == "img"]
            found |= dict.fromkeys(image for image in images if image not in in_body)
    return [element("p", "", [image]) for image in found if not _is_icon(image)]


def _is_icon(image: Node) -> bool:
    return bool(re.search(r"(?i)icon|avatar|\.gif\b", image.source))


def _without_closing_line(body: Node) -> Node:
    """Cut a comment off at the dash that leads to its author's name."""
    twin = copy(body, {body}, set())
    for node in twin.walk():
        for index in range(len(node.children) - 1, 0, -1):
            child = node.children[index]
            text = child.strip() if isinstance(child, str) else child.text(2)
            if text in DASHES:
                del node.children[index:]
                return twin
    return twin


def _roles(evidence: Evidence, post: Post, left_out: set[int]) -> dict[int, str]:
    """Return the role of each run that has a part in a post."""
    roles = dict.fromkeys(post.body.runs, "detail")
    signature = post.signature
    for role, field in (("date", signature.date_field), ("author", signature.author_field)):
        if field:
            roles[field.run.first] = role
    if (subject := _subject(evidence, post)) is not None:
        roles[subject] = "subject"
    return roles | {number: "control" if number in left_out else "body" for number in post.runs}


def _is_detail(choice: Choice, post: Post, number: int, slots: Counter[str]) -> bool:
    """Tell whether a run beside a body is a rank, a counter, a sign-off or the like."""
    run = choice.runs[number]
    if number == choice.evidence.title or not post.box.first <= number < post.box.end:
        return False
    boxes = boxes_above(choice.evidence, run, post.box)
    if any(re.search(SIGN_OFF, box.node.get("class")) for box in boxes):
        return True
    if choice.scores[number] >= _SURE and not choice.evidence.is_repeated[number]:
        return run.size < _PASSAGE and slots[choice.paths[number].look] > 1
    return run.size < _PASSAGE or slots[choice.paths[number].look] > 1


def _drop_around(choice: Choice, posts: Sequence[Post]) -> None:
    """A thread is its posts. Beside them, only what may be a post that was missed can stay."""
    evidence = choice.evidence
    styles = {choice.paths[number].style for post in posts for number in post.runs}
    thread = range(min(evidence.title, posts[0].frame.start), posts[-1].frame.stop)
    stays = False
    for run in reversed(choice.runs):
        number, score = run.first, choice.scores[run.first]
        is_text = not run.is_link and not evidence.is_repeated[number]
        if number in choice.in_units:
            stays = False
        elif run.tag in HEADINGS:
            stays &= not run.is_link  # with the text below it
        elif choice.paths[number].style in styles or (
            number < posts[0].frame.start and run.tag in ("p", "pre")
        ):
            stays = is_text and (number in thread or score >= _SURE)
        else:
            is_likely = number in thread and run.size > _PASSAGE and score >= _LIKELY
            stays = is_text and (is_likely or (score >= _SURE and run.size > _PASSAGE / 3))
        if not stays and number != evidence.title:
            choice.drop(number, "it is no part of a post")
