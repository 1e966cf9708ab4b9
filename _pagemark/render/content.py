"""The stage as a whole: walk the nodes, add the footnotes, and keep to the limit on size."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import NamedTuple

from ..blocks import Block, Image, InlineImage, Link, Writer
from ..dom import Node, Tree
from ..errors import PageWarning
from ..options import Options
from ..results import RejectedLink
from .anchors import Anchor, find_anchors
from .footnotes import with_footnotes, write_notes
from .headings import without_dangling_headings
from .state import Dropped, State
from .survey import Survey
from .truncation import truncate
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
    # What the caller has left out must not come back as a note or a label.
    is_narrowed = bool(options.select or options.exclude)
    survey = Survey(tree, root if is_narrowed else tree.root)
    state = State(root, survey, base, options, write, whole_page, watched)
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
