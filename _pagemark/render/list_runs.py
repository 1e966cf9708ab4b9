"""Putting together a list that a page has split into several, or flattened by level."""

from __future__ import annotations

from collections import deque
from typing import NamedTuple

from ..blocks import Block, Item, ItemList


class Fragment(NamedTuple):
    """Some items of one level. `is_partial` says that bullets beside them are of their list."""

    block: ItemList
    level: int
    is_partial: bool


class ListRun:
    """Fragments that follow one another. The first stands in for all, until the run is closed."""

    def __init__(self, blocks: list[Block], first: Fragment) -> None:
        self._blocks = blocks
        self._position = len(blocks)
        self._fragments = [first]
        self._last_outermost = first
        blocks.append(first.block)

    def extend(self, blocks: list[Block], fragment: Fragment) -> bool:
        """Take a fragment, if nothing stands before it and it belongs to this list."""
        if blocks is not self._blocks or len(blocks) != self._position + 1:
            return False
        if fragment.level <= self._last_outermost.level:
            if not _goes_on(self._last_outermost, fragment):
                return False
            self._last_outermost = fragment
        self._fragments.append(fragment)
        return True

    def close(self) -> None:
        if len(self._fragments) > 1:
            [self._blocks[self._position]] = _nest(deque(self._fragments))


def _goes_on(first: Fragment, second: Fragment) -> bool:
    if first.level != second.level:
        return False
    if first.block.start is not None:
        return second.block.start == first.block.start + len(first.block.items)
    return second.block.start is None and first.is_partial and second.is_partial


def _nest(fragments: deque[Fragment]) -> list[ItemList]:
    """Take the fragments of the first one's level and of deeper ones, and return their lists."""
    level = fragments[0].level
    lists = []
    while fragments and fragments[0].level == level:
        first = last = fragments.popleft()
        items = list(first.block.items)
        while fragments and (fragments[0].level > level or _goes_on(last, fragments[0])):
            if fragments[0].level > level:
                items[-1] = _with_sublists(items[-1], _nest(fragments))
            else:
                last = fragments.popleft()
                items += last.block.items
        lists.append(first.block._replace(items=tuple(items)))
    return lists


def _with_sublists(item: Item, lists: list[ItemList]) -> Item:
    return item._replace(blocks=(*item.blocks, *lists))
