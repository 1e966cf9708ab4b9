"""The stage as a whole: walk the nodes, add the footnotes, and keep to the limit on size."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from ..blocks import (
    Block,
    Blocks,
    Code,
    Footnote,
    Heading,
    Image,
    InlineImage,
    Item,
    ItemList,
    Link,
    Math,
    Paragraph,
    Quote,
    Spans,
    Table,
    Writer,
)
from ..dom import Node, Tree
from ..errors import PageWarning
from ..options import Options
from ..results import RejectedLink
from .boxes import without_dangling_headings
from .footnotes import with_footnotes, write_notes
from .links import Anchor, find_anchors
from .state import Dropped, State
from .walk import walk

_MAX_BYTES_PER_CHARACTER = 4


class Content(NamedTuple):
    """The blocks of a page or of a part of it, and what was learned while writing them."""

    blocks: tuple[Block, ...]
    markdown: str
    links: tuple[Link, ...]
    images: tuple[Image, ...]
    inline_images: tuple[InlineImage, ...]
    rejected_links: tuple[RejectedLink, ...]
    warnings: tuple[PageWarning, ...]
    written_for: Mapping[Node, tuple[Block, ...]]  # for each watched element that was met
    anchors: tuple[Anchor, ...]  # in the order of the blocks; a block's best one comes first
    dropped: tuple[Dropped, ...]


def render(
    root: Node,
    tree: Tree,
    base: str | None,
    options: Options,
    write: Writer,
    *,
    whole_page: bool,
    watched: Collection[Node] = (),
) -> Content:
    """Write what is under `root`. `tree` may hold notes that `root` only points to.

    `whole_page` asks for all that the page shows, icons and empty blocks too. `watched` names the
    block elements whose own blocks the caller wants to know.
    """
    state = State(root, tree, base, options, write, whole_page, watched)
    walk(state, [root])
    state.page.end_list()
    walk(state, write_notes(state))
    blocks = with_footnotes(state)
    if state.tidies:
        blocks = without_dangling_headings(state, blocks)
    anchors = find_anchors(state.trail.targets, blocks)
    written_for = state.trail.written_for
    written = write(blocks, options.link_style)
    if _is_too_long(written.markup, state):
        cut = truncate(blocks, options, write)
        blocks = cut.blocks
        written = write(blocks, options.link_style)
        written_for = {node: cut.left_of(own) for node, own in written_for.items()}
        anchors = tuple(anchor for anchor in anchors if anchor.block < len(blocks))
    return Content(
        blocks=tuple(blocks),
        markdown=written.markup,
        links=written.links,
        images=written.images,
        inline_images=tuple(state.images.inline),
        rejected_links=tuple(state.urls.rejected),
        warnings=state.limits.warnings(),
        written_for=written_for,
        anchors=anchors,
        dropped=tuple(state.trail.dropped),
    )


def _is_too_long(markdown: str, state: State) -> bool:
    if 0 < state.options.max_output_bytes < _MAX_BYTES_PER_CHARACTER * len(markdown):
        return not state.limits.allow("max_output_bytes", len(markdown.encode()))
    return False


# Cutting
# A list is cut between items, a table between rows and code between lines. One of those parts, or a
# paragraph, is itself cut only if leaving it out would lose more than is kept.

_PRECISION = 100  # the search ends within one part in this many of the best cut
_MAX_WORD_LENGTH = 80  # a longer word or line of code may be cut


def truncate(blocks: list[Block], options: Options, write: Writer) -> Cut:
    """Return about the longest start of the blocks that fits. All of them together do not."""
    # Only the writer knows the size of markup, so search for the amount of text that fits.
    best = Cut(blocks, 0)
    fits, too_much = 0, min(options.max_output_bytes + 1, sum(map(_text_length, blocks)))
    while too_much - fits > 1 + fits // _PRECISION:
        middle = (fits + too_much) // 2
        cut = Cut(blocks, middle)
        if len(write(cut.blocks, options.link_style).markup.encode()) <= options.max_output_bytes:
            best, fits = cut, middle
        else:
            too_much = middle
    return best


class Cut:
    """The start of some blocks, with at most `budget` characters of text."""

    def __init__(self, blocks: Blocks, budget: int) -> None:
        self._budget = self._room = budget
        self._remains: dict[int, Block] = {}  # by the id of each block that is kept, if only partly
        self.blocks = self._take(blocks)

    def left_of(self, blocks: Blocks) -> tuple[Block, ...]:
        return tuple(self._remains[id(block)] for block in blocks if id(block) in self._remains)

    def _fits(self, length: int) -> bool:
        if length > self._room:
            return False
        self._room -= length
        return True

    def _outweighs_the_rest(self, length: int) -> bool:
        return length > self._budget - self._room

    def _take(self, blocks: Blocks) -> list[Block]:
        kept = []
        for block in blocks:
            if not self._fits(_text_length(block)):
                if start := self._start_of(block):
                    self._remains[id(block)] = start
                    kept.append(start)
                break
            self._remains.update((id(each), each) for each in _with_inner_blocks([block]))
            kept.append(block)
        return kept

    def _start_of(self, block: Block) -> Block | None:
        if isinstance(block, Quote):
            inner = self._take(block.blocks)
            return Quote(tuple(inner)) if inner else None
        if isinstance(block, ItemList):
            items = self._first_items(block.items)
            return block._replace(items=items) if items else None
        if isinstance(block, Table):
            return self._first_rows(block)
        if isinstance(block, Code):
            text = self._start_of_text(block.text, "\n")
            return block._replace(text=text) if text else None
        if isinstance(block, (Paragraph, Heading, Footnote)):
            spans = self._outweighs_the_rest(_text_length(block)) and self._first_words(block.spans)
            return block._replace(spans=spans) if spans else None
        return None  # part of a formula would say something else

    def _first_items(self, items: tuple[Item, ...]) -> tuple[Item, ...]:
        for count, item in enumerate(items):
            length = _item_length(item)
            if not self._fits(length):
                if self._outweighs_the_rest(length) and (inner := self._take(item.blocks)):
                    return (*items[:count], item._replace(blocks=tuple(inner)))
                return items[:count]
            self._remains.update((id(each), each) for each in _with_inner_blocks(item.blocks))
        return items

    def _first_rows(self, table: Table) -> Table | None:
        rows = []
        for row in filter(None, (table.header, *table.rows)):
            length = _row_length(row)
            if not self._fits(length):
                if self._outweighs_the_rest(length) and any(cut := [*map(self._first_words, row)]):
                    rows.append(tuple(cut))
                break
            rows.append(row)
        if not rows:
            return None
        row_spans = tuple(
            span._replace(rows=min(span.rows, len(rows) - span.row))
            for span in table.row_spans
            if span.row + 1 < len(rows)
        )
        header = rows.pop(0) if table.header else ()
        return table._replace(header=header, rows=tuple(rows), row_spans=row_spans)

    def _first_words(self, spans: Spans) -> Spans:
        for count, span in enumerate(spans):
            if not self._fits(len(span.text) or 1):
                text = self._start_of_text(span.text, " ") if span.kind in ("text", "code") else ""
                self._room = 0
                kept = [*spans[:count], span._replace(text=text)]
                while kept and not (kept[-1].text.strip() or kept[-1].src):
                    kept.pop()
                return tuple(kept)
        return spans

    def _start_of_text(self, text: str, gap: str) -> str:
        """Cut at the last gap that fits, unless what follows that outweighs the rest."""
        end = max(text.rfind(gap, 0, self._room + 1), 0)
        next_gap = text.find(gap, self._room + 1)
        next_length = (len(text) if next_gap < 0 else next_gap) - end
        if self._outweighs_the_rest(next_length - end) and next_length > _MAX_WORD_LENGTH:
            end = self._room
        return text[:end].rstrip()


def _text_length(block: Block) -> int:
    """Return the characters of text in a block, which are never more than its bytes of markup."""
    if isinstance(block, (Paragraph, Heading, Footnote)):
        return _line_length(block.spans) or 1
    if isinstance(block, (Code, Math)):
        return len(block.text) or 1
    if isinstance(block, Quote):
        return sum(map(_text_length, block.blocks)) or 1
    if isinstance(block, ItemList):
        return sum(map(_item_length, block.items))
    if isinstance(block, Table):
        return sum(map(_row_length, (block.header, *block.rows)))
    return 1


def _item_length(item: Item) -> int:
    return sum(map(_text_length, item.blocks)) or 1


def _row_length(row: tuple[Spans, ...]) -> int:
    return sum(map(_line_length, row))


def _line_length(spans: Spans) -> int:
    return sum([len(span.text) or 1 for span in spans])


def _with_inner_blocks(blocks: Blocks) -> Iterator[Block]:
    for block in blocks:
        yield block
        if isinstance(block, (ItemList, Quote)):
            yield from _with_inner_blocks(block.blocks)
