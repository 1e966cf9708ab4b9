"""A page as the scorer sees it: runs of text in nested boxes. Also the way back to a tree."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate

from ..dom.nodes import BLOCKS, EMBEDS, HEADINGS, Node, element, names
from ..strings import collapse

# Anything nested deeper is read as one run, which keeps the recursion here far from its limit.
_MAX_NESTING = 160
_BOXES = BLOCKS | {"button"}
_NO_BOXES = names("")
# These are kept or dropped whole, if they hold no other boxes than those on the right.
_WHOLE = {
    **dict.fromkeys((*HEADINGS, "pre", "button"), _BOXES),
    **dict.fromkeys(("dl", "ol", "ul"), names("dd dl dt li ol ul")),
    "table": names("caption div li p tbody td tfoot th thead tr ul"),
}
_ITEMS = names("dd li td th")
# Cells that are longer on average lay out a page, and a longer heading was left open.
_MAX_ITEM_LENGTH = 400
# Menus are a third of a usual page, so each is read as one run, unless it has real text in it.
_IN_MENUS = _BOXES - names("article h1 main")
_MAX_FOOTER_TEXT, _MAX_MENU_TEXT_SHARE, _MAX_MENU_LINK = 1500, 0.3, 30
# How often the same text may be tried as one run. This bounds the work on nested elements.
_TRIES = 3
# In UTF-8, the bytes other than those that start a Chinese, Japanese or Korean character.
_NOT_IDEOGRAPHS = bytes([*range(0xE3), *range(0xEE, 256)])


class Box:
    """An element that holds the runs `first` up to `end`. It is child `index` of box `parent`."""

    __slots__ = ("end", "first", "images", "index", "node", "parent")

    def __init__(self, node: Node, parent: int, index: int, first: int) -> None:
        self.node = node
        self.parent = parent
        self.index = index
        self.first = self.end = first
        self.images = 0


class Run:
    """Text that is kept or dropped as one: the children `start` up to `stop` of box `box`."""

    __slots__ = ("box", "linked", "size", "start", "stop", "tag", "text")

    def __init__(self, box: int, tag: str, start: int, stop: int, text: str) -> None:
        self.box = box
        self.tag = tag
        self.start = start
        self.stop = stop
        self.text = text
        self.size = len(text)
        if not text.isascii():  # an ideograph says about as much as three letters
            self.size += 2 * len(text.encode("utf-8", "replace").translate(None, _NOT_IDEOGRAPHS))
        self.linked = 0.0  # the share of the text that is in links


class Outline:
    """The visible text under an element: `runs` and the `boxes` around them, in page order."""

    def __init__(self, root: Node) -> None:
        self.runs: list[Run] = []
        self.boxes: list[Box] = []
        # The run being read: its text, and the part of that in links.
        self._parts: list[str] = []
        self._links: list[str] = []
        self.images = 0
        self._mixed: set[Node] = set()  # known to hold boxes, so never tried as a run again
        self._read_box(root, 0, 0, 0, _TRIES)
        self.size_before = [0, *accumulate([run.size for run in self.runs])]

    def _read_box(self, node: Node, parent: int, index: int, depth: int, tries: int) -> None:
        box, number = Box(node, parent, index, len(self.runs)), len(self.boxes)
        self.boxes.append(box)
        parts, images, start = self._parts, self.images, 0
        is_read = depth > _MAX_NESTING
        if is_read:
            parts.append(node.text())
        elif tries > 0 and depth > 1 and _may_be_menu(node):
            is_read = self._read_menu(node, depth)
            tries -= 1
        if node.tag in _WHOLE and not is_read and (tries > 0 or node.tag not in HEADINGS):
            is_read = self._read_whole(node, depth)
            tries -= node.tag in HEADINGS
        for index, child in enumerate(() if is_read else node.children):
            if isinstance(child, str):
                if parts or not child.isspace():
                    parts.append(child)
            elif child.hidden:
                continue
            elif child.tag in _BOXES or not self._try_run(child, _NO_BOXES, depth):
                if parts:
                    self._end_run(number, start, index)
                if child.children:
                    self._read_box(child, number, index, depth + 1, tries)
                start = index + 1
        if parts:
            self._end_run(number, start, len(node.children))
        box.end = len(self.runs)
        box.images = self.images - images
        if box.first == box.end:
            self.boxes.pop()

    def _read_menu(self, node: Node, depth: int) -> bool:
        images = self.images
        if not self._try_run(node, _IN_MENUS, depth):
            return False
        # Spaces that are collapsed once are quick to collapse again.
        text, links = _join(self._parts), _join(self._links)
        unlinked = len(text) - len(links)
        if node.tag in ("nav", "footer"):
            is_menu = unlinked <= _MAX_FOOTER_TEXT
        else:
            is_terse = len(links) <= _MAX_MENU_LINK * len(self._links)
            is_menu = is_terse and unlinked <= _MAX_MENU_TEXT_SHARE * len(text)
        self._parts[:], self._links[:] = [text], [links]
        return is_menu or self._forget(0, 0, images)

    def _read_whole(self, node: Node, depth: int) -> bool:
        images = self.images
        if not self._try_run(node, _WHOLE[node.tag], depth):
            return False
        if node.tag in ("pre", "ol", "ul", "dl") or sum(map(len, self._parts)) < _MAX_ITEM_LENGTH:
            return True
        items = sum(inner.tag in _ITEMS for inner in node.walk()) or 1
        return len(_join(self._parts)) <= _MAX_ITEM_LENGTH * items or self._forget(0, 0, images)

    def _forget(self, parts: int, links: int, images: int) -> bool:
        del self._parts[parts:], self._links[links:]
        self.images = images
        return False

    def _try_run(self, node: Node, allowed: frozenset[str], depth: int) -> bool:
        """Add an element to the run being read, or add nothing if it holds a box."""
        before = len(self._parts), len(self._links), self.images
        is_added = node not in self._mixed and self._gather(node, allowed, depth)
        return is_added or self._forget(*before)

    def _gather(self, node: Node, allowed: frozenset[str], depth: int) -> bool:
        parts, tag = self._parts, node.tag
        if not node.children or tag in EMBEDS:
            if tag == "img":
                self.images += 1
            elif tag == "br":
                parts.append(" ")
            return True
        mark = len(parts)
        for child in node.children:
            if isinstance(child, str):
                parts.append(child)
            elif not child.hidden:
                is_box = child.tag in _BOXES
                too_much = (is_box and child.tag not in allowed) or depth > _MAX_NESTING
                if too_much or not self._gather(child, allowed, depth + 1):
                    self._mixed.add(node)
                    return False
                if is_box:
                    parts.append(" ")
        if tag == "a" and ("href" in node.source or "href" in node.source.lower()):
            self._links.append("".join(parts[mark:]).strip() + " ")
        return True

    def _end_run(self, box: int, start: int, stop: int) -> None:
        if text := _join(self._parts):
            self.runs.append(run := Run(box, self.boxes[box].node.tag, start, stop, text))
            if self._links:
                run.linked = min(1.0, len(_join(self._links)) / len(text))
        self._parts.clear()
        self._links.clear()

    def prune(self, keep: Sequence[bool], near: Sequence[bool]) -> Node:
        """Return a tree of the runs in `keep`, with the images beside the runs in `near`."""
        kept_before, near_before = [0, *accumulate(keep)], [0, *accumulate(near)]
        # For each box that is partly kept, its children that hold text.
        pieces: dict[int, list[_Piece]] = {
            number: []
            for number, box in enumerate(self.boxes)
            if near_before[box.end] > near_before[box.first]
            and kept_before[box.end] - kept_before[box.first] < box.end - box.first
        }
        if not pieces:
            return self.boxes[0].node if kept_before[-1] else element("html", "", [])
        for number, run in enumerate(self.runs):
            if run.box in pieces:
                children = self.boxes[run.box].node.children
                content: list[Node | str] = children[run.start : run.stop] if keep[number] else []
                pieces[run.box].append((run.start, run.stop, near[number], content))
        for number in range(len(self.boxes) - 1, 0, -1):
            box = self.boxes[number]
            if box.parent in pieces:
                if number in pieces:
                    content = [_rebuild(box.node, pieces[number], near[box.end - 1])]
                else:
                    content = [box.node] if keep[box.first] else [_gap(box.node)]
                pieces[box.parent].append((box.index, box.index + 1, near[box.first], content))
        return _rebuild(self.boxes[0].node, pieces[0], near[-1])


# Where some children start and stop, whether their first run is kept, and what replaces them.
_Piece = tuple[int, int, bool, "list[Node | str]"]


def _rebuild(node: Node, pieces: list[_Piece], keep_end: bool) -> Node:
    """Copy a box. What has no text goes with the text after it, or a paragraph before it."""
    children: list[Node | str] = []
    position = 0
    after_paragraph = False
    for start, stop, kept, content in sorted(pieces):
        children += node.children[position:start] if kept or after_paragraph else [_gap(node)]
        children += content
        position = stop
        after_paragraph = kept and any(getattr(child, "tag", "") == "p" for child in content)
    return element(node.tag, node.source, children + node.children[position:] * keep_end)


def _may_be_menu(node: Node) -> bool:
    name = node.source
    is_named = "enu" in name or "nav" in name or "Nav" in name or "ooter" in name
    return is_named or node.tag in ("nav", "footer")


def _gap(node: Node) -> Node | str:
    return element("div", "", []) if node.tag in BLOCKS else " "


def _join(parts: list[str]) -> str:
    text = "".join(parts).strip()
    return collapse(text) if "\n" in text or "\xa0" in text or "  " in text else text
