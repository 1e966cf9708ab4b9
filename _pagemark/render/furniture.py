"""Elements that are shown but are no content: copy buttons, icons, edit links and navigation."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import islice

from ..dom import BLOCKS, Node
from .gutters import is_gutter
from .peek import glance

_ICON_OR_WIKI_CONTROL = "material-(?:icons|symbols)|mw-(?:editsection|cite-back)"
_COPY_LABEL = r"(?i)\s*cop(?:y|ied)(?:\W{0,3}(?:code|copied|to clipboard))*!?\s*"
_MARGINS = ("aside", "footer", "header")
_ARTICLE_LEVELS = 3
_MAX_MENU_ELEMENTS = 200
_MAX_LINKED_SHARE = 0.4  # of the words in a margin that is not navigation


def is_furniture(node: Node) -> bool:
    if re.search(_ICON_OR_WIKI_CONTROL, node.get("class")):
        return node.tag not in BLOCKS
    is_numbers = "line-num" in node.source and node.tag == "div" and is_gutter(node)
    return is_numbers or is_copy_button(node)


def is_copy_button(node: Node) -> bool:
    is_named = "opy" in node.source or "lipboard" in node.source
    is_button = node.tag == "button"
    if is_named and is_button:
        return True
    return (is_named or is_button) and bool(re.fullmatch(_COPY_LABEL, glance(node)))


def is_navigation(node: Node, ancestors: Sequence[Node]) -> bool:
    """Tell whether `drop_navigation` drops an element."""
    if node.tag == "nav" or node.get("role") == "navigation":
        return True
    if node.tag not in _MARGINS:
        return False
    if any(outer.tag == "article" for outer in ancestors[-_ARTICLE_LEVELS:]):
        return False
    links = [glance(item) for item in islice(node.walk(), _MAX_MENU_ELEMENTS) if item.tag == "a"]
    words = glance(node, 2 * _MAX_MENU_ELEMENTS).split()
    return len("".join(links).split()) > _MAX_LINKED_SHARE * len(words)
