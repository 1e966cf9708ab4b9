"""The parsed page: its sources, its nodes, and which of them a reader sees."""

from .css import PLAIN, Look, Styles, inline_style, matching, narrow, parse_selector
from .nodes import BLOCKS, EMBEDS, HEADINGS, Node, Tree, copy, element, names, unescape
from .sources import Source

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
    "inline_style",
    "matching",
    "names",
    "narrow",
    "parse_selector",
    "unescape",
]
