"""Video and audio, which become links."""

from __future__ import annotations

import re

from ..dom import Node
from .links import linked
from .peek import near
from .state import Children, State

_PLAYER = "(?i)audio|video|player|/embed/|allowfullscreen"


def player(state: State, node: Node) -> Children:
    title = node.get("title").strip() or ("Audio" if node.tag == "audio" else "Video")
    if link := linked(state, [title], _source(node)):
        yield " "
        yield from link
        yield " "


def _source(node: Node) -> str:
    """Find a video or recording. Other frames are adverts, maps and forms."""
    source = node.get("data-src") or node.get("src") or (near(node, "source") or node).get("src")
    if re.search(_PLAYER, node.tag + node.source) and "/maps" not in source:
        return source
    return ""
