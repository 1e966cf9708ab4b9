"""The parsed page: its sources, its nodes, and which of them a reader sees."""

from .narrowing import copy, narrow
from .nodes import Node, Tree, element
from .references import unescape
from .selectors import matching, parse_selector
from .sources import Source
from .styles import PLAIN, Look, Styles, inline_style
from .tags import BLOCKS, EMBEDS, HEADINGS, names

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
