# Pagemark. MIT licence: see pagemark.py.
"""A page as the scorer sees it: runs of text in nested boxes. Also the way back to a tree."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import accumulate
from typing import TYPE_CHECKING

if TYPE_CHECKING or (__spec__ and __spec__.parent):
    from ._tree import BLOCKS, EMBEDS, HEADINGS, Node, names
else:
    from _tree import BLOCKS, EMBEDS, HEADINGS, Node, names

# Anything nested deeper is read as one run, which keeps the recursion here far from its limit.
_MAX_NESTING = 160
_BOXES = BLOCKS | {"button"}
_LIST_PARTS = names("dd dl dt li ol ul")
_TABLE_PARTS = names("caption div li p tbody td tfoot th thead tr ul")
# These are kept or dropped whole, if they hold no other boxes than those on the right.
_WHOLE = {
    **dict.fromkeys((*HEADINGS, "pre", "button"), _BOXES),
    **dict.fromkeys(("dl", "ol", "ul"), _LIST_PARTS),
    "table": _TABLE_PARTS,
}
_NO_BOXES: frozenset[str] = frozenset()
_ITEMS = names("dd li td th")
# Cells or items that are longer on average lay out a page, and a longer heading was left open.
_MAX_ITEM_LENGTH = 400
# Menus are a third of a usual page, so each is read as one run, unless it has real text in it.
_MENU_NAMES = re.compile("[mM]enu|[nN]av|[fF]ooter")
_MAX_MENU_TEXT = {"nav": 1500, "footer": 1500}
_MENU_LINK_SHARE = 0.7
# How many times the same text may be tried as one run. This bounds the work on nested elements.
_TRIES = 3
_IDEOGRAPHS = re.compile("[\u3040-\u9fff\uac00-\ud7af]+")


class Box:
    """An element that holds the runs `first` up to `end`. It is child `index` of its parent."""

    __slots__ = ("end", "first", "images", "in_link", "index", "node", "number", "parent")

    def __init__(self, node: Node, parent: Box | None, index: int, first: int, number: int) -> None:
        self.node = node
        self.parent = parent.number if parent else 0
        self.index = index
        self.first = self.end = first
        self.number = number
        self.images = 0
        self.in_link: bool = node.tag == "a" or bool(parent and parent.in_link)


class Run:
    """Text that is kept or dropped as one: its box's children `start` up to `stop`."""

    __slots__ = ("box", "inlines", "items", "linked", "links", "size", "start", "stop", "text")

    def __init__(self, box: Box, start: int, stop: int, text: str) -> None:
        self.box = box
        self.start = start
        self.stop = stop
        self.text = text
        self.size = len(text)
        if not text.isascii():
            # An ideograph says about as much as three letters.
            self.size += 2 * sum(map(len, _IDEOGRAPHS.findall(text)))
        self.inlines: Sequence[Node] = ()
        self.items = self.links = 0
        self.linked = 0.0  # the share of the text that is in links


class Outline:
    """The visible text under an element: `runs` and the `boxes` around them, in page order."""

    def __init__(self, root: Node) -> None:
        self.runs: list[Run] = []
        self.boxes: list[Box] = []
        # The run being read.
        self._parts: list[str] = []
        self._links: list[str] = []
        self._inlines: list[Node] = []
        self._items = 0
        self._images = 0
        self._mixed: set[Node] = set()  # known to hold boxes, so never tried as a run again
        self._read_box(root, None, 0, 0, _TRIES)
        self.size_before = [0, *accumulate(run.size for run in self.runs)]

    def _read_box(self, node: Node, parent: Box | None, index: int, depth: int, tries: int) -> None:
        box = Box(node, parent, index, len(self.runs), len(self.boxes))
        self.boxes.append(box)
        images = self._images
        start = 0
        is_menu = depth > 1 and (node.tag in _MAX_MENU_TEXT or _MENU_NAMES.search(node.source))
        may_be_whole = tries > 0 and bool(is_menu or node.tag in _WHOLE)
        if depth > _MAX_NESTING:
            self._parts.append(node.text())
        elif not (may_be_whole and self._read_whole(node, depth, bool(is_menu))):
            parts = self._parts
            for index, child in enumerate(node.children):
                if isinstance(child, str):
                    if parts or not child.isspace():
                        parts.append(child)
                elif child.hidden:
                    continue
                elif child.tag in _BOXES or not self._try_run(child, _NO_BOXES, depth):
                    if parts:
                        self._end_run(box, start, index)
                    self._read_box(child, box, index, depth + 1, tries - (may_be_whole and bool(is_menu or node.tag in HEADINGS)))
                    start = index + 1
        if self._parts:
            self._end_run(box, start, len(node.children))
        box.end = len(self.runs)
        box.images = self._images - images
        if box.first == box.end:
            self.boxes.pop()

    def _read_whole(self, node: Node, depth: int, is_menu: bool) -> bool:
        self._inlines = []
        images = self._images
        if not self._try_run(node, _BOXES if is_menu else _WHOLE[node.tag], depth):
            return False
        del self._inlines[:1]
        if node.tag in ("pre", "ol", "ul", "dl") and not is_menu:
            return True
        length = len(" ".join("".join(self._parts).split()))
        if is_menu:
            unlinked = length - len(" ".join(" ".join(self._links).split()))
            fits = unlinked <= _MAX_MENU_TEXT.get(node.tag, length * (1 - _MENU_LINK_SHARE))
            if fits and not any(inner.tag == "h1" for inner in self._inlines):
                return True
        elif length <= _MAX_ITEM_LENGTH * (self._items or 1):
            return True
        self._parts.clear()
        self._links, self._inlines, self._items, self._images = [], [], 0, images
        return is_menu and node.tag in _WHOLE and self._read_whole(node, depth, False)

    def _try_run(self, node: Node, allowed: frozenset[str], depth: int) -> bool:
        """Add an element to the run being read, or add nothing if it holds a box."""
        marks = len(self._parts), len(self._links), len(self._inlines), self._images
        if node not in self._mixed and self._gather(node, allowed, depth):
            return True
        del self._parts[marks[0] :], self._links[marks[1] :], self._inlines[marks[2] :]
        self._images, self._items = marks[3], 0
        return False

    def _gather(self, node: Node, allowed: frozenset[str], depth: int) -> bool:
        parts = self._parts
        tag = node.tag
        if not node.children or tag in EMBEDS:
            if tag == "img":
                self._images += 1
            elif tag == "br":
                parts.append(" ")
            return True
        self._inlines.append(node)
        mark = len(parts)
        for child in node.children:
            if isinstance(child, str):
                parts.append(child)
            elif not child.hidden:
                is_box = child.tag in _BOXES
                if (
                    (is_box and child.tag not in allowed)
                    or depth > _MAX_NESTING
                    or not self._gather(child, allowed, depth + 1)
                ):
                    self._mixed.add(node)
                    return False
                if is_box:
                    parts.append(" ")
                    self._items += child.tag in _ITEMS
        if tag == "a" and "href" in node.source.lower():
            self._links.append("".join(parts[mark:]))
        return True

    def _end_run(self, box: Box, start: int, stop: int) -> None:
        if text := " ".join("".join(self._parts).split()):
            run = Run(box, start, stop, text)
            run.inlines, run.items = self._inlines, self._items
            if self._links:
                run.links = len(self._links)
                run.linked = min(1.0, len(" ".join(" ".join(self._links).split())) / len(text))
            self.runs.append(run)
        self._parts.clear()
        self._links, self._inlines, self._items = [], [], 0

    def prune(self, keep: Sequence[bool]) -> Node:
        """Return a tree of the runs to keep, with the images and rules that lie among them."""
        kept_before = [0, *accumulate(keep)]
        # For each box, its children that hold text: start, stop, first run, end run, and content.
        pieces: list[list[_Piece]] = [[] for _ in self.boxes]
        for number, run in enumerate(self.runs):
            box = run.box
            if 0 < kept_before[box.end] - kept_before[box.first] < box.end - box.first:
                content = box.node.children[run.start : run.stop] if keep[number] else []
                pieces[box.number].append((run.start, run.stop, number, number + 1, content))
        node = Node("html", "", [])
        for box in reversed(self.boxes):
            count = kept_before[box.end] - kept_before[box.first]
            if count == box.end - box.first:
                node = box.node
            elif count:
                node = _rebuild(box, sorted(pieces[box.number]), keep)
            content = [node] if count else [Node("div", "", []) if box.node.tag in BLOCKS else " "]
            pieces[box.parent].append((box.index, box.index + 1, box.first, box.end, content))
        return node if kept_before[-1] else Node("html", "", [])


_Piece = tuple[int, int, int, int, "list[Node | str]"]


def _rebuild(box: Box, pieces: list[_Piece], keep: Sequence[bool]) -> Node:
    """Copy a box. What has no text goes with the text after it, or at the end, before it."""
    old = box.node.children
    children: list[Node | str] = []
    position = 0
    for start, stop, first, _, content in pieces:
        children += old[position:start] if keep[first] else [Node("div", "", [])]
        children += content
        position = stop
    if keep[box.end - 1]:
        children += old[position:]
    return Node(box.node.tag, box.node.source, children)
