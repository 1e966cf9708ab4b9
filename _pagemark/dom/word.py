"""The bullets and numbers that Word and Outlook write as text, between two comments."""

from __future__ import annotations

from .nodes import Node, element

_START = "[if !supportLists]"
_END = "[endif]"
COMMENTS = (_START, _END)
# Word gives most of its markers this style too, so later stages need to know only one sign.
_MARKER_SOURCE = ' style="mso-list:Ignore"'


class ListMarkers:
    """Wraps each marker in an element, since the tree keeps no comments."""

    def __init__(self) -> None:
        self._parent: Node | None = None
        self._start = 0

    def note_comment(self, comment: str, parent: Node) -> None:
        if comment == _START:
            self._parent, self._start = parent, len(parent.children)
        elif comment == _END and parent is self._parent:
            marker = element("span", _MARKER_SOURCE, parent.children[self._start :])
            parent.children[self._start :] = [marker]
            self._parent = None
