"""Text that a page has twice: once for the eye, marked `aria-hidden`, and once for the ear.

Style sheets hide one of the two, but which one is unknown. The marked one goes, since the other
says at least as much.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import islice

from .nodes import Node
from .suspects import Suspect
from .tags import BLOCKS, EMBEDS, names

_MARK = re.compile(r"""aria-hidden\s*=\s*["']?true""", re.IGNORECASE)
# Drawings have no text to repeat, and a table's cells may well repeat each other.
_NEVER_TWINS = names("g path svg td th tr")
_PICTURES = EMBEDS | {"img"}
_MAX_ELEMENTS = 50
_MAX_PARTS = 4 * _MAX_ELEMENTS  # of text; each element brings two texts and two breaks at most
_MAX_LENGTH = 2000
_MAX_DISTANCE = 4  # between twins, in children of their parent


def hide_twins(suspects: Sequence[Suspect]) -> None:
    """Hide each marked element whose words its neighbour has too."""
    families: dict[Node, dict[Node, list[str]]] = {}  # the marked children's words, by parent
    for node, parent, _ in suspects:
        if node.children and "aria-hidden" in node.source and (words := _marked_words(node)):
            families.setdefault(parent, {})[node] = words
    for parent, marked in families.items():
        _hide_among(parent.children, marked)


def _hide_among(siblings: list[Node | str], marked: dict[Node, list[str]]) -> None:
    for place, node in enumerate(siblings):
        if isinstance(node, Node) and node in marked:
            before = siblings[max(place - _MAX_DISTANCE, 0) : place][::-1]
            after = siblings[place + 1 : place + 1 + _MAX_DISTANCE]
            is_twin = _repeats(node, marked[node], before) or _repeats(node, marked[node], after)
            node.hidden = is_twin and _is_only_text(node)


def _marked_words(node: Node) -> list[str]:
    if node.hidden or node.tag in _NEVER_TWINS or not _MARK.search(node.source):
        return []
    return _words(node)


def _words(item: Node | str) -> list[str]:
    """Return the words of a short element or text, and none of a long one."""
    text = item if isinstance(item, str) else item.text(_MAX_PARTS)
    return re.findall(r"\w+", text.lower()) if len(text) < _MAX_LENGTH else []


def _repeats(node: Node, words: list[str], side: list[Node | str]) -> bool:
    """Tell whether the nearest text on one side of an element says what it does."""
    touches = node.tag not in BLOCKS
    for other in side:
        if isinstance(other, Node) and other.hidden:
            continue
        other_words = _words(other)
        if not other_words:
            touches = False
            continue
        if isinstance(other, Node) and _MARK.search(other.source):
            return False  # one of several, such as the letters of an animated word
        if "".join(words) == "".join(other_words):
            return True
        # A figure such as "210" may touch its spoken form, "from 210 buyers".
        touches = touches and isinstance(other, Node) and other.tag not in BLOCKS
        return touches and f" {' '.join(words)} " in f" {' '.join(other_words)} "
    return False


def _is_only_text(node: Node) -> bool:
    """Tell whether nothing would go with an element but the words that were compared."""
    inner = list(islice(node.walk(), _MAX_ELEMENTS))
    return len(inner) < _MAX_ELEMENTS and not any(each.tag in _PICTURES for each in inner)
