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
from .state import State
from .truncation import survivors, truncate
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
    state = State(root, tree, base, options, whole_page, watched)
    walk(state, [root])
    walk(state, write_notes(state))
    blocks = with_footnotes(state)
    written = write(blocks, options.link_style)
    written_for = state.written_for
    if _is_too_long(written.markup, state):
        blocks = truncate(blocks, options, write)
        written = write(blocks, options.link_style)
        written_for = survivors(written_for, blocks)
    return Content(
        blocks=tuple(blocks),
        markdown=written.markup,
        links=written.links,
        images=written.images,
        inline_images=tuple(state.images.inline),
        rejected_links=tuple(state.urls.rejected),
        warnings=state.limits.warnings(),
        written_for=written_for,
        anchors=find_anchors(state.targets, blocks),
    )


def _is_too_long(markdown: str, state: State) -> bool:
    if 0 < state.options.max_output_bytes < _MAX_BYTES_PER_CHARACTER * len(markdown):
        return not state.limits.allow("max_output_bytes", len(markdown.encode()))
    return False
