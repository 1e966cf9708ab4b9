"""An index of the open elements, so that a stray tag never has to search them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable

from .nesting import BARRIERS, SCOPES
from .nodes import Node

# Keys beside the tags. No tag starts with a space.
BARRIER = " barrier"
SCOPE = " scope"


class Depths:
    """Where each kind of element is on a stack. It catches up with the stack only when asked.

    A depth is an index into the stack. The root and the body, which are always there, do not
    count, so 0 means that no such element is open.
    """

    def __init__(self, stack: list[Node]) -> None:
        self._stack = stack
        self._indexed = stack[:]
        self._depths: defaultdict[str, list[int]] = defaultdict(list)

    def of(self, key: str, nth: int = 1) -> int:
        """Return the depth of the innermost open element with a tag, or of the nth from there."""
        if self._indexed[-1] is not self._stack[-1]:
            self._catch_up()
        depths = self._depths.get(key, ())
        return depths[-nth] if len(depths) >= nth else 0

    def of_any(self, tags: Iterable[str]) -> int:
        return max(map(self.of, tags))

    def _catch_up(self) -> None:
        stack, indexed = self._stack, self._indexed
        while len(indexed) > len(stack) or indexed[-1] is not stack[len(indexed) - 1]:
            for key in _keys(indexed.pop().tag):
                self._depths[key].pop()
        for node in stack[len(indexed) :]:
            for key in _keys(node.tag):
                self._depths[key].append(len(indexed))
            indexed.append(node)


def _keys(tag: str) -> tuple[str, ...]:
    if tag in SCOPES:
        return tag, BARRIER, SCOPE
    if tag in BARRIERS:
        return tag, BARRIER
    return (tag,)
