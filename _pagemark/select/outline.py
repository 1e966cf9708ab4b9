"""A page as selection sees it, runs of text in nested boxes, and the way back to a tree."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, islice

from ..dom import BLOCKS, EMBEDS, HEADINGS, Node, element, names
from ..strings import collapse

BOXES = BLOCKS | {"button"}
_NOT_IN_LINES = EMBEDS | names("br button img input picture svg")
_NO_BOXES = names("")
# These are read as one run, if they hold no other boxes than those on the right.
_WHOLE = {
    **dict.fromkeys((*HEADINGS, "pre", "button"), BOXES),
    **dict.fromkeys(("dl", "ol", "ul"), names("dd dl dt li ol ul")),
    "table": names("caption div li p tbody td tfoot th thead tr ul"),
}
# A longer cell lays out a page, and a longer heading was left open.
_MAX_CELL_LENGTH = 400
# Menus are a third of a usual page, so each is read as one run, unless it has real text in it.
_IN_MENUS = BOXES - names("article h1 h2 h3 main")
_IN_MARGINS = BOXES - names("article h1 main")
_MAX_MARGIN_TEXT = 1500
_MAX_MENU_TEXT_SHARE = 0.3
_MAX_MENU_LINK = 30
# A link around more runs than this was left open.
_MAX_RUNS_IN_LINK = 12
_MAX_HEADING_ELEMENTS = 20  # that are searched for its links
# How often the same text may be tried as one run. This bounds the work on nested elements.
_TRIES = 3
# Anything nested deeper is read as one run, which keeps the recursion far from its limit.
_MAX_NESTING = 160
# In UTF-8, the bytes other than those that start a Chinese, Japanese or Korean character.
_NOT_IDEOGRAPHS = bytes([*range(0xE3), *range(0xEE, 256)])


class Box:
    """An element that holds the runs from `first` up to `end`.

    Boxes and runs name their parents by number, so an outline has no reference cycles.
    """

    __slots__ = ("depth", "end", "first", "images", "node", "parent", "parts", "start", "stop")

    def __init__(self, node: Node, parent: int, start: int, depth: int, first: int) -> None:
        self.node = node
        self.parent = parent
        self.start = start  # its place among its parent's children
        self.stop = start + 1
        self.depth = depth
        self.first = self.end = first
        self.images = 0
        self.parts: list[Box | Run] = []  # its children that hold text


class Run:
    """Text that is kept or dropped as one: a box's children from `start` up to `stop`."""

    __slots__ = ("box", "end", "first", "linked", "links", "size", "start", "stop", "tag", "text")

    def __init__(self, number: int, box: int, tag: str, start: int, stop: int, text: str) -> None:
        self.first = number
        self.end = number + 1
        self.box = box
        self.tag = tag
        self.start = start
        self.stop = stop
        self.text = text
        self.size = len(text)
        if not text.isascii():  # an ideograph says about as much as three letters
            self.size += 2 * len(text.encode("utf-8", "replace").translate(None, _NOT_IDEOGRAPHS))
        self.links = 0
        self.linked = 0.0  # the share of the text that is in links

    @property
    def is_link(self) -> bool:
        return self.linked > 0.5


class Outline:
    """The visible text under an element: `runs` and the `boxes` around them, in page order."""

    def __init__(self, root: Node) -> None:
        reader = _Reader()
        reader.read_box(Box(root, 0, 0, 0, 0), _TRIES)
        self.runs, self.boxes, self.images = reader.runs, reader.boxes, reader.images
        self.code_spans = reader.code_spans
        self.size_before = [0, *accumulate([run.size for run in self.runs])]

    def nodes(self, run: Run) -> list[Node | str]:
        return self.boxes[run.box].node.children[run.start : run.stop]

    def above(self, box: Box, top: int = 0) -> Iterator[Box]:
        """Yield a box and those around it, as long as they are deeper than `top`."""
        while box.depth > top:
            yield box
            box = self.boxes[box.parent]

    def around(self, first: int, end: int) -> Box:
        """Return the smallest box that holds these runs."""
        box = self.boxes[self.runs[first].box]
        while box.end < end:
            box = self.boxes[box.parent]
        return box


class _Reader:
    """Cuts a tree into runs. It tries each element as part of a run, and backs out if it is not."""

    def __init__(self) -> None:
        self.runs: list[Run] = []
        self.boxes: list[Box] = []
        self.images = 0
        self.code_spans = 0  # roughly, as some are read twice
        # The run being read: its text, and the text of each link in it.
        self._texts: list[str] = []
        self._links: list[str] = []
        self._mixed: set[Node] = set()  # known to hold boxes, so never tried as a run again

    def read_box(self, box: Box, tries: int) -> bool:
        """Read a box and all that is in it, and tell whether it holds any text."""
        node, number, images = box.node, len(self.boxes), self.images
        self.boxes.append(box)
        is_whole = False
        if node.tag in _WHOLE or _may_be_menu(node) or box.depth > _MAX_NESTING:
            is_whole, tries = self._read_as_one_run(box, tries)
        if is_whole:
            self._end_run(number, 0, len(node.children))
        else:
            self._read_children(box, number, tries)
        if box.depth and not box.parts:
            self.boxes.pop()
            return False
        box.end = len(self.runs)
        box.images = self.images - images
        if node.tag == "a" and box.end - box.first <= _MAX_RUNS_IN_LINK and _has_href(node):
            for run in self.runs[box.first :]:
                run.links, run.linked = 1, 1.0
        return True

    def _read_as_one_run(self, box: Box, tries: int) -> tuple[bool, int]:
        """Try to read a box whole. Tell whether that worked, and the tries left for its insides."""
        node = box.node
        if box.depth > _MAX_NESTING:
            self._texts.append(node.text())
            return True, tries
        if tries > 0 and box.depth > 1 and _may_be_menu(node):
            if self._read_menu(box):
                return True, tries
            tries -= 1
        if node.tag in HEADINGS:
            return tries > 0 and self._read_whole(box), tries - 1
        return node.tag in _WHOLE and self._read_whole(box), tries

    def _read_children(self, box: Box, number: int, tries: int) -> None:
        texts, depth = self._texts, box.depth
        start = 0
        for index, child in enumerate(box.node.children):
            if isinstance(child, str):
                if texts or not child.isspace():
                    texts.append(child)
            elif child.hidden:
                continue
            elif child.tag in BOXES or not self._try_run(child, _NO_BOXES, depth):
                if texts:
                    self._end_run(number, start, index)
                if child.children:
                    inner = Box(child, number, index, depth + 1, len(self.runs))
                    if self.read_box(inner, tries):
                        box.parts.append(inner)
                start = index + 1
        if texts:
            self._end_run(number, start, len(box.node.children))

    def _read_menu(self, box: Box) -> bool:
        images, is_margin = self.images, box.node.tag in ("nav", "footer")
        if not self._try_run(box.node, _IN_MARGINS if is_margin else _IN_MENUS, box.depth):
            return False
        text, links = _join(self._texts), _join(self._links)
        unlinked = len(text) - len(links)
        if is_margin:
            is_menu = unlinked <= _MAX_MARGIN_TEXT
        else:
            is_terse = len(links) <= _MAX_MENU_LINK * len(self._links)
            is_menu = is_terse and unlinked <= _MAX_MENU_TEXT_SHARE * len(text)
        if not is_menu:
            return self._back_out(0, 0, images)
        self._texts[:] = [text]  # spaces that are collapsed once are quick to collapse again
        return True

    def _read_whole(self, box: Box) -> bool:
        node, images = box.node, self.images
        if not self._try_run(node, _WHOLE[node.tag], box.depth):
            return False
        if node.tag == "table":
            is_whole = _is_data_table(node, len(_join(self._texts)))
        elif node.tag in HEADINGS or node.tag == "button":
            is_whole = len(_join(self._texts)) <= _MAX_CELL_LENGTH
        else:
            is_whole = True
        return is_whole or self._back_out(0, 0, images)

    def _back_out(self, texts: int, links: int, images: int) -> bool:
        """Forget what was read past these counts. It returns False, for the caller to pass on."""
        del self._texts[texts:], self._links[links:]
        self.images = images
        return False

    def _try_run(self, node: Node, allowed: frozenset[str], depth: int) -> bool:
        """Add an element to the run being read, or add nothing if it holds another box."""
        before = len(self._texts), len(self._links), self.images
        is_added = node not in self._mixed and self._gather(node, allowed, depth)
        return is_added or self._back_out(*before)

    def _gather(self, node: Node, allowed: frozenset[str], depth: int) -> bool:
        texts, tag = self._texts, node.tag
        if not node.children or tag in EMBEDS:
            if tag == "img":
                self.images += 1
            elif tag == "br":
                texts.append(" ")
            return True
        start = len(texts)
        for child in node.children:
            if isinstance(child, str):
                texts.append(child)
            elif not child.hidden:
                is_box = child.tag in BOXES
                is_too_much = (is_box and child.tag not in allowed) or depth > _MAX_NESTING
                if is_too_much or not self._gather(child, allowed, depth + 1):
                    self._mixed.add(node)
                    return False
                if is_box:
                    texts.append(" ")
        if tag == "a":
            if (text := "".join(texts[start:]).strip()) and _has_href(node):
                self._links.append(text + " ")
        elif tag == "code":
            self.code_spans += 1
        return True

    def _end_run(self, number: int, start: int, stop: int) -> None:
        if text := _join(self._texts):
            box = self.boxes[number]
            run = Run(len(self.runs), number, box.node.tag, start, stop, text)
            if self._links and not (run.tag in HEADINGS and _links_to_itself(box.node)):
                run.links = len(self._links)
                run.linked = min(1.0, len(_join(self._links)) / len(text))
            self.runs.append(run)
            box.parts.append(run)
        self._texts.clear()
        self._links.clear()


def _has_href(link: Node) -> bool:
    return "href" in link.source or "href" in link.source.lower()


def _links_to_itself(heading: Node) -> bool:
    links = (node for node in islice(heading.walk(), _MAX_HEADING_ELEMENTS) if node.tag == "a")
    return all('href="#' in link.source or not _has_href(link) for link in links)


def _may_be_menu(node: Node) -> bool:
    """Look for "menu", "nav" or "footer" with or without a capital, as quickly as can be."""
    source = node.source
    is_named = "enu" in source or "nav" in source or "Nav" in source or "ooter" in source
    return is_named or node.tag in ("nav", "footer")


def _is_data_table(table: Node, length: int) -> bool:
    inner = list(table.walk())
    cells = [node for node in inner if node.tag in ("td", "th")]
    tags = {node.tag for node in inner}
    if "th" in tags or "thead" in tags:
        return length <= _MAX_CELL_LENGTH * len(cells)
    if "div" in tags:
        return False
    return length <= _MAX_CELL_LENGTH or all(len(cell.text()) <= _MAX_CELL_LENGTH for cell in cells)


def _join(texts: list[str]) -> str:
    text = "".join(texts).strip()
    return collapse(text) if "\n" in text or "\xa0" in text or "  " in text else text


# Pruning: from an outline back to a tree


class Pruner:
    """Copies boxes without the runs that are dropped. What is wholly kept is shared, not copied.

    Images and the like have no run. Each goes with the text after it, or a paragraph before it.
    `near` marks the runs that keep their images: those in `keep`, and a title that is dropped.
    `inserts` gives, for some dropped runs, what stands in their place at the top of the page.
    `rewritten` gives, for some kept boxes, another node to write in their place.
    """

    def __init__(
        self,
        outline: Outline,
        keep: Sequence[bool],
        near: Sequence[bool] | None = None,
        inserts: Mapping[int, Sequence[Node]] | None = None,
        rewritten: Mapping[Box, Node] | None = None,
    ) -> None:
        self._outline = outline
        self._keep = keep
        self._near = near or keep
        self._inserts = inserts or {}
        self._places = sorted(self._inserts)
        self._rewritten = rewritten or {}
        is_intact = list(keep)
        for box in self._rewritten:
            is_intact[box.first] = False
        self._intact_before = [0, *accumulate(is_intact)]
        self._near_before = [0, *accumulate(self._near)]

    def page(self) -> Node:
        return self._copy(self._outline.boxes[0])

    def excerpt(self, first: int, end: int) -> list[Node | str]:
        """Return what is kept of some runs, and of what stands among and beside them."""
        box = self._outline.around(first, end)
        content = self._children(box, first, end)
        # These hold nothing but their parts, so their tag says how to read the parts.
        if box.node.tag in ("blockquote", "dl", "ol", "pre", "table", "ul"):
            return [element(box.node.tag, box.node.source, content)]
        return content

    def _copy(self, box: Box) -> Node:
        node = box.node
        if box in self._rewritten and all(self._keep[box.first : box.end]):
            return self._rewritten[box]
        if self._intact_before[box.end] - self._intact_before[box.first] == box.end - box.first:
            return node
        children = self._children(box, box.first, box.end)
        if self._holds_insert(box) and box.depth:
            return element("div", "", children)  # no list, table or link around what is inserted
        return element(node.tag, node.source, children)

    def _children(self, box: Box, first: int, end: int) -> list[Node | str]:
        children = box.node.children
        result: list[Node | str] = []
        position = 0
        after_paragraph = False
        for part in box.parts:
            if part.first >= end:
                return result + children[position : part.start] * after_paragraph
            if part.end > first:
                if self._near[part.first] or after_paragraph or self._is_between_kept(part):
                    result += children[position : part.start]
                else:
                    result += _without_content(children[position : part.start], box.node)
                result += self._part(part, box)
                is_paragraph = isinstance(part, Box) and part.node.tag == "p"
                after_paragraph = is_paragraph and self._near[part.first]
            position = part.stop
        if self._near[box.end - 1]:
            result += children[position:]
        return result

    def _part(self, part: Box | Run, parent: Box) -> Sequence[Node | str]:
        if isinstance(part, Run):
            if self._keep[part.first]:
                return parent.node.children[part.start : part.stop]
            return self._inserts.get(part.first, ())
        if self._near_before[part.end] > self._near_before[part.first] or self._holds_insert(part):
            return [self._copy(part)]
        if part.node.tag == "figure" and part.images and self._is_between_kept(part):
            return [node for node in part.node.walk() if node.tag in ("picture", "img")][:1]
        return [_gap(part.node)]

    def _is_between_kept(self, part: Box | Run) -> bool:
        """Tell whether a part interrupts the content, as a figure or an advertisement does."""
        near = self._near
        return part.first > 0 and part.end < len(near) and near[part.first - 1] and near[part.end]

    def _holds_insert(self, box: Box) -> bool:
        return bisect_left(self._places, box.first) < bisect_left(self._places, box.end)


def _without_content(between: list[Node | str], parent: Node) -> list[Node | str]:
    if parent.tag == "tr":
        return [_gap(cell) for cell in between if isinstance(cell, Node) and not cell.hidden]
    return [_gap(parent)]


def _gap(node: Node) -> Node | str:
    """Return a stand-in that keeps the neighbours of a dropped element apart."""
    if node.tag in ("td", "th"):
        return element(node.tag, node.source, [])
    return element("div", "", []) if node.tag in BLOCKS else " "


def as_line(top: Node | str, keeps_links: bool = True) -> Node | str:
    """Copy a node as part of a line: with spans for its blocks, and without its images."""
    line = element("span", "", [])
    pending: list[tuple[Node | str, Node]] = [(top, line)]
    while pending:
        node, parent = pending.pop()
        if isinstance(node, str):
            parent.children.append(node)
        elif node.tag in _NOT_IN_LINES:
            parent.children.append(" ")
        elif not node.hidden:
            is_plain = node.tag in BLOCKS or (node.tag == "a" and not keeps_links)
            twin = element("span" if is_plain else node.tag, node.source, [])
            parent.children += [" ", twin, " "] if node.tag in BLOCKS else [twin]
            pending += [(child, twin) for child in reversed(node.children)]
    return line.children[0] if len(line.children) == 1 else line
