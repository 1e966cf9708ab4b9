"""The fragments by which a URL can point at a block of the page."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..blocks import Block, Blocks, Heading, Spans
from ..dom import HEADINGS, Node, names
from ..plaintext import plain
from .peek import fragment, href, identifier
from .signs import is_permalink_sign
from .spans import make
from .state import State, Target

# Any element may name a heading that it starts with or stands before. These name other blocks too.
_PLACES = names("a article blockquote dl dt figure ol p pre section table ul")
_FRAMES = names("body button footer form html img input main nav path svg")
_LAYOUT_WORDS = names("""
    ad ads app article body col column container content contents doc document inner layout left
    main mw next nuxt outer page placeholder primary right root site top wrap wrapper""")
_WORD = re.compile(r"[A-Z]?[a-z]+")
_MAX_ID_LENGTH = 200

# The kinds of anchor, the best first.
_PERMALINK, _OWN, _NEARBY = range(3)


class Anchor(NamedTuple):
    """A fragment, without "#" or percent escapes, that leads to the start of a top-level block."""

    block: int
    id: str


def record_target(state: State, node: Node) -> None:
    """Remember where an element that may have an id begins."""
    blocks = state.blocks
    state.trail.targets.append(make(Target, (node, blocks, len(blocks), not state.line.pieces)))


def find_anchors(targets: list[Target], blocks: Blocks) -> tuple[Anchor, ...]:
    """Return the anchors in the order of their blocks. The best for each block comes first."""
    indexes = {id(block): index for index, block in enumerate(blocks)} if targets else {}
    found = []
    for order, target in enumerate(targets):
        for block, rank, name in _names_of(target):
            if id(block) in indexes and 0 < len(name) <= _MAX_ID_LENGTH:
                found.append((indexes[id(block)], rank, -order, name))  # the nearest is the last
    return tuple(dict.fromkeys(Anchor(index, name) for index, _, _, name in sorted(found)))


def _names_of(target: Target) -> Iterator[tuple[Block, int, str]]:
    """Yield each block that an element names, how good the name is, and the name."""
    node, blocks, position, starts_line = target
    if node.tag == "a" and starts_line and _follows_its_heading(node, blocks, position):
        yield blocks[position - 1], _PERMALINK, _fragment(node)
        return
    if position >= len(blocks) or node.tag in _FRAMES:
        return
    block = blocks[position]
    if not (starts_line or isinstance(block, Heading)):
        if node.children or position + 1 == len(blocks):
            return
        block = blocks[position + 1]  # an empty anchor often ends the paragraph before
    if isinstance(block, Heading):
        if node.tag == "a" and is_permalink_sign(node):
            yield block, _PERMALINK, _fragment(node)
        if node.tag in HEADINGS:
            yield block, _OWN, identifier(node)
        elif not _is_layout(name := identifier(node), block.spans):
            yield block, _NEARBY, name
    elif node.tag in _PLACES and not (node.tag == "a" and "href" in node.source):
        name = identifier(node)
        if node.tag == "dt" or not _is_layout(name, ()):
            yield block, _NEARBY, name


def _follows_its_heading(link: Node, blocks: list[Block], position: int) -> bool:
    """Some sites put a heading's permalink after it."""
    if not (0 < position <= len(blocks) and isinstance(blocks[position - 1], Heading)):
        return False
    return bool(_fragment(link)) and is_permalink_sign(link)


def _fragment(link: Node) -> str:
    return fragment(link) if href(link).startswith("#") else ""


def _is_layout(name: str, heading: Spans) -> bool:
    """Tell whether an id has a word for a part of any page, which its heading does not have."""
    words = _LAYOUT_WORDS.intersection(map(str.lower, _WORD.findall(name)))
    return any(word not in plain(heading).lower() for word in words)
