"""The parsed page: its sources, its nodes, and which of them a reader sees."""

from .nodes import (
    BLOCKS,
    EMBEDS,
    HEADINGS,
    Node,
    Tree,
    copy,
    element,
    names,
    narrow,
    parse_selector,
    unescape,
)
from .sources import Source
from .visibility import PLAIN, Look, Styles

__all__ = [
    "BLOCKS",
    "EMBEDS",
    "HEADINGS",
    "PLAIN",
    "Look",
    "Node",
    "Source",
    "Styles",
    "Tree",
    "copy",
    "element",
    "names",
    "narrow",
    "parse_selector",
    "unescape",
]
