"""The few elements that must be looked at again once a page is built.

The builder notes them as it goes, which is far quicker than passes over all elements.
"""

from __future__ import annotations

from .nodes import Node
from .tags import NEVER_SEEN

# An element, its parent, and the element whose start tag came just before its own.
Suspect = tuple[Node, Node, Node]

SUSPECT_TAGS = NEVER_SEEN | {"dialog", "noscript"}


def is_suspect(tag: str, source: str) -> bool:
    """Tell quickly whether an element may be hidden, or may open one that is."""
    if tag in SUSPECT_TAGS:
        return True
    if not source or tag == "path":  # a drawing's long attributes hide no text
        return False
    lower = source.lower()
    # Each is part of every name of a kind in `concealment`. This is twice as quick as a loop.
    return (
        "hidden" in lower
        or "style" in lower
        or "d-none" in lower
        or "only" in lower
        or "screen" in lower
        or "visible" in lower
        or "for-sr" in lower
        or "assistive" in lower
        or "aria-controls" in lower
    )
