"""Cutting the blocks to `max_output_bytes`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from ..blocks import Block, Blocks, ItemList, Quote, Writer
from ..dom import Node
from ..options import Options

_GAP = len("\n\n")
# Among all the others, a link's number may have this many digits more than in its block alone.
_EXTRA_DIGITS = 5


def truncate(blocks: list[Block], options: Options, write: Writer) -> list[Block]:
    """Return the leading blocks that fit. All of them together do not."""
    room = options.max_output_bytes + _GAP
    for count, block in enumerate(blocks[:-1]):
        markup = write([block], options.link_style).markup
        room -= len(markup.encode()) + _GAP
        if options.link_style != "inline":
            room -= _EXTRA_DIGITS * markup.count("[")
        if room < 0:
            return blocks[:count]
    return blocks[:-1]


def survivors(
    written_for: Mapping[Node, tuple[Block, ...]], kept: Blocks
) -> dict[Node, tuple[Block, ...]]:
    """Leave the blocks that were cut out of each element's blocks."""
    alive = set(map(id, _with_inner_blocks(kept)))
    return {
        node: tuple(block for block in blocks if id(block) in alive)
        for node, blocks in written_for.items()
    }


def _with_inner_blocks(blocks: Blocks) -> Iterator[Block]:
    for block in blocks:
        yield block
        if isinstance(block, (ItemList, Quote)):
            yield from _with_inner_blocks(block.blocks)
