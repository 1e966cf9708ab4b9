"""The parsed page: its sources, its nodes, and which of them a reader sees."""

from .nodes import (
    BLOCKS,
    EMBEDS,
    HEADINGS,
    Node,
    Tree,
    copy,
    element,
    matching,
    names,
    narrow,
    parse_selector,
    unescape,
)
from .sources import Source

__all__ = [
    "BLOCKS",
    "EMBEDS",
    "HEADINGS",
    "Node",
    "Source",
    "Tree",
    "copy",
    "element",
    "matching",
    "names",
    "narrow",
    "parse_selector",
    "unescape",
]
