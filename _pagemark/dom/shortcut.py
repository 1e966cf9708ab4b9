"""The parser's fast path: tags that need no mending become nodes without any event.

Nearly all tags are of that kind. Which ones are is said by `nesting.Rule`, which the handlers
ask too. At anything else the shortcut stops, and the scanner and the handlers take one step.
"""

from __future__ import annotations

import re
from functools import lru_cache

from . import streaming, word
from .limits import Limits
from .nesting import IN_FOREIGN, IN_RAW_TEXT, IN_TABLE_GAP, IN_VERBATIM, SINGULAR, rule_for
from .nodes import Node
from .references import unescape
from .scanner import MARKUP, TAG_NAME, closes_itself
from .suspects import Suspect, is_suspect
from .tags import VOID

# The head, which is what stands between "<" and ">", and the text after it. Or else nothing, so
# that a search never skips ahead.
_HEAD_AND_TEXT = re.compile(r"<([^>]*)>([^<]*)|")
_NAME = re.compile(rf"/?{TAG_NAME}")
_HEARD_COMMENTS = (*streaming.COMMENTS, *word.COMMENTS)
_MAX_NAME_LENGTH = 40  # longer names must not fill the cache

_STOP, _COMMENT, _CLOSE, _LEAF, _OPEN = range(5)


class _Step:
    """What to do with a tag where its rule calls it plain. Slots are the quickest to read."""

    __slots__ = ("action", "expected", "keeps", "sets", "tag", "watched")

    def __init__(self, action: int, tag: str = "") -> None:
        self.action = action
        self.tag = tag
        self.keeps, self.sets, _, self.watched, self.expected = rule_for(tag)


_Token = tuple[_Step, str, bool]  # with the attribute text, and whether it makes a suspect
_UNUSUAL: _Token = _Step(_STOP), "", False
_PLAIN_COMMENT: _Token = _Step(_COMMENT), "", False


class Shortcut:
    """Adds to a builder's open elements, elements and suspects, and stops short of the limits."""

    def __init__(
        self, stack: list[Node], elements: list[Node], suspects: list[Suspect], limits: Limits
    ) -> None:
        self._state = stack, elements, suspects, limits.depth, limits.elements
        self._tokens: dict[str, _Token] = {}  # pages repeat most of their tags to the letter

    def build(self, page: str, position: int) -> int:
        """Build what is plain from `position` on, and return where that ends.

        This loop is a tenth of all extraction, so it is written out without calls.
        """
        stack, elements, suspects, deepest, most = self._state
        tokens = self._tokens
        node = stack[-1]
        context = node.context
        for match in _HEAD_AND_TEXT.finditer(page, position):
            head, text = match.groups()
            token = tokens.get(head)
            if token is None:
                token = tokens[head] = _read_head(head) if head else _UNUSUAL
            step, source, is_noted = token
            action = step.action
            if action == _CLOSE and step.tag == node.tag:
                stack.pop()
                node = stack[-1]
                context = node.context
            elif action >= _LEAF and context & step.watched == step.expected:
                if len(stack) >= deepest or len(elements) >= most:
                    break
                child = Node()  # as `element` does it
                child.tag, child.source, child.children = step.tag, source, []
                child.hidden, child._written = False, None
                child.context = context & step.keeps | step.sets
                if is_noted:
                    suspects.append((child, node, elements[-1]))
                node.children.append(child)
                elements.append(child)
                if action == _OPEN:
                    stack.append(child)
                    node, context = child, child.context
            elif action != _COMMENT or context & IN_RAW_TEXT:
                break
            if not text:
                continue
            if context & IN_TABLE_GAP:
                # Blank text is dropped here, unless a stray "<" shows that it goes on.
                if not (text.isspace() and MARKUP.match(page, match.end())):
                    return match.start(2)
            elif "&" in text and not context & IN_VERBATIM:
                node.children.append(unescape(text))
            else:
                node.children.append(text)
        return match.start()


def _read_head(head: str) -> _Token:
    if head[0] == "!":
        return _PLAIN_COMMENT if _is_plain_comment(head) else _UNUSUAL
    name = head.partition(" ")[0].removesuffix("/")
    if len(name) > _MAX_NAME_LENGTH:
        return _UNUSUAL
    source = head[len(name) :]
    if not source:
        step = _step(name, False)
    elif source[-1] == '"' and source[-2] not in "= \n\t\f" and "'" not in source:
        step = _step(name, False)  # the usual ending, which is neither cut nor closed
    elif _is_cut(source):
        return _UNUSUAL
    else:
        step = _step(name, closes_itself(source))
    return step, source, is_suspect(step.tag, source)


@lru_cache(1024)
def _step(name: str, is_closed: bool) -> _Step:
    tag = name.lower().removeprefix("/")
    if tag in SINGULAR or not _NAME.fullmatch(name):
        return _Step(_STOP)
    if name.startswith("/"):
        return _Step(_CLOSE, tag)
    if tag in VOID:
        return _Step(_LEAF, tag)
    if not is_closed:
        return _Step(_OPEN, tag)
    # Only in svg and MathML does any other tag close itself.
    step = _Step(_LEAF, tag)
    if step.watched & IN_FOREIGN:
        return _Step(_STOP)
    step.watched |= IN_FOREIGN
    step.expected |= IN_FOREIGN
    return step


def _is_plain_comment(head: str) -> bool:
    """Tell whether this is a whole comment, and not one that the builder must hear of."""
    is_whole = head.startswith("!--") and head.endswith("--", len("!--"))
    return is_whole and head[len("!--") : -len("--")] not in _HEARD_COMMENTS


def _is_cut(source: str) -> bool:
    """Tell whether a last quote opens a value, which must then hold the ">" that came next."""
    before_double = source.rpartition('"')[0].rstrip()
    before_single = source.rpartition("'")[0].rstrip()
    return before_double.endswith("=") or before_single.endswith("=")
