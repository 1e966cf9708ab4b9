"""What a post's attributes say: its exact time, its permalink, and a name that is not shown."""

from __future__ import annotations

import re
import time
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from ..dom import Node
from ..metadata import read_date
from ..strings import collapse
from .evidence import Evidence
from .fields import Field
from .outline import Box
from .signatures import MAX_LINE, MAX_NAME, OTHER_EVENT_MARKUP, Signature

_FIRST_ELEMENTS = 12  # of a post, in which its id and its indentation are sought
_MAX_ELEMENTS = 150  # of a frame, in which a name or a time is sought
_POST_ID = r"""\s(?:id|name)=["']?([\w:-]*\d[\w-]*)"""
_AUTHORS = ("data-author", "author", "data-username", "data-author-name")
_TIMES = ("datetime", "created-timestamp", "data-time", "data-timestamp", "content", "title")
_MAY_HOLD_TIME = r"(?i)time|date"
_EPOCH = r"(1\d{9})(?:\d{3})?"  # in seconds or milliseconds, from 2001 to 2033


def first_markup(box: Box) -> str:
    """Return the attributes of the elements that open a box."""
    return "".join([node.source[:MAX_LINE] for node in islice(box.node.walk(), _FIRST_ELEMENTS)])


def elements_around(post: Box, body: Node) -> Iterator[Node]:
    """Yield the first elements of a post, but none in its body, which may quote other posts."""
    waiting = [post.node]
    for _ in range(_MAX_ELEMENTS):
        if not waiting:
            return
        node = waiting.pop()
        yield node
        if node is not body:
            waiting += [child for child in reversed(node.children) if isinstance(child, Node)]


def declared_author(elements: Iterable[Node]) -> str | None:
    for node in elements:
        if "author" in node.source or "username" in node.source:
            for name in filter(None, map(node.get, _AUTHORS)):
                if len(name) <= MAX_NAME and re.search(r"[^\W\d]", name):
                    return collapse(name)
    return None


def timestamp(evidence: Evidence, signature: Signature, elements: Iterable[Node]) -> str | None:
    """Prefer the exact time that an attribute gives to the one that is shown."""
    if field := signature.date_field:
        holders = [*field.elements, evidence.outline.boxes[field.run.box].node]
        texts = [node.get(name) for name in _TIMES for node in holders]
        texts.append(signature.date or "")
    else:  # a script was to fill in an empty element
        texts = [node.get(name) for node in filter(_may_hold_time, elements) for name in _TIMES]
    times = (_read_time(text, evidence.metadata.language) for text in texts if text)
    return next(filter(None, times), None)


def _may_hold_time(node: Node) -> bool:
    if re.search(OTHER_EVENT_MARKUP, node.get("class") + node.get("itemprop")):
        return False
    return bool(re.search(_MAY_HOLD_TIME, node.source))


def _read_time(text: str, language: str | None) -> str | None:
    if epoch := re.fullmatch(_EPOCH, text):
        return time.strftime("%Y-%m-%dT%H:%M:%S+00:00", time.gmtime(int(epoch[1])))
    return read_date(text[:MAX_LINE], language)


def permalink(signature: Signature, fields: Sequence[Field], box: Box) -> str:
    """Return a post's own address, as the page gives it."""
    date = signature.date_field
    if date and date.link and re.search(r"\d", date.link.get("href")):
        return date.link.get("href")
    name = re.search(_POST_ID, first_markup(box))
    anchor = "#" + name[1] if name else ""
    for field in fields:
        if field.link and _is_permalink(field.link, field.text, anchor):
            return field.link.get("href")
    return box.node.get("permalink") or anchor


def _is_permalink(link: Node, text: str, anchor: str) -> bool:
    reference = link.get("href")
    if not re.search(r"\d", reference) or reference.startswith("javascript:"):
        return False
    is_named = "permalink" in link.source.lower() or text.lower() == "permalink"
    return is_named or bool(
        re.fullmatch(r"# ?\d+", text) or (anchor and reference.endswith(anchor))
    )
