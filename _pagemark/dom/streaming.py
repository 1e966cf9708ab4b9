"""Pages that a server streams out of order, as React does: each late segment put in its place.

The server writes `<template id="B:1">` where the segment belongs, with a fallback such as
"Loading" between the comments `$?` and `/$`. Later it sends `<div hidden id="S:1">`, and a script
that moves the segment and removes the fallback.
"""

from __future__ import annotations

import re
from collections.abc import Sequence

from .nodes import Node, element
from .suspects import Suspect

_PENDING = "$?"
_STARTS = ("$", "$!", _PENDING)
_END = "/$"
COMMENTS = (*_STARTS, _END)


class Boundaries:
    """Notes the fallbacks while a page is built, and then does what its script would."""

    def __init__(self) -> None:
        # For each open boundary, its parent and where its fallback starts, if it has one.
        self._open: list[tuple[Node, int | None]] = []
        self._fallbacks: list[Node] = []

    def note_comment(self, comment: str, parent: Node) -> None:
        if comment in _STARTS:
            start = len(parent.children) if comment == _PENDING else None
            self._open.append((parent, start))
        elif comment == _END and self._open:
            began_in, start = self._open.pop()
            if began_in is parent and start is not None:
                fallback = element("slot", "", parent.children[start:])
                parent.children[start:] = [fallback]
                self._fallbacks.append(fallback)

    def place_segments(self, suspects: Sequence[Suspect]) -> None:
        """Move each segment S:n into its template B:n or P:n, and drop the fallback beside it."""
        elements = [node for node, _, _ in suspects]  # segments are hidden, and so are among them
        templates = [node for node in elements if node.tag == "template" and ":" in node.get("id")]
        if not templates:
            return
        places = {re.sub("[BP]:", "S:", node.get("id")): node for node in templates}
        filled = set()
        for node in elements:
            if "S:" in node.source and (place := places.pop(node.get("id"), None)):
                place.tag, place.hidden = "slot", False
                place.children, node.children = node.children, []
                filled.add(place)
        for fallback in self._fallbacks:
            first = next((child for child in fallback.children if isinstance(child, Node)), None)
            if first in filled:
                fallback.children = [first]
