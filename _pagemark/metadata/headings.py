"""A heading's own words, without the kicker, the buttons and the icons that it also holds."""

from __future__ import annotations

import re

from ..dom import BLOCKS, EMBEDS, Node
from .text import MAX_ITEMS, MAX_LENGTH, is_marked, trim

_MAX_STEPS = 250
_KICKER_MARK = r"""(?x) kicker | dachzeile | spitzmarke | eyebrow | overline | topline | roofline
    | (?:super|pre|sur)-?(?:title|titre|head) | badge"""
_ICON_MARK = "material-(?:icons|symbols)|headerlink"
_ICON_GLYPH = "[\ue000-\uf8ff]"  # icon fonts use the private area
_GAP = " "


def heading_text(heading: Node) -> str:
    return join_parts(heading_parts(heading))


def heading_parts(heading: Node) -> list[str]:
    """Return a heading's texts: none if it is hidden, or so long that it was left open."""
    if heading.hidden:
        return []
    if len(heading.children) == 1 and isinstance(heading.children[0], str):
        text = trim(heading.children[0])  # most headings are this simple
        return [text] if len(text) < MAX_LENGTH else []
    parts: list[str] = []
    kickers: list[str] = []
    pending = [(child, parts) for child in heading.children[_MAX_STEPS::-1]]
    for _ in range(_MAX_STEPS):
        if not pending:
            break
        node, found = pending.pop()
        if isinstance(node, str):
            found.append(node if len(node) < MAX_LENGTH else trim(node)[:MAX_LENGTH])
        elif not _is_decoration(node, has_text=any(map(str.strip, parts))):
            if is_marked(node, _KICKER_MARK):
                found = kickers
            gap = [_GAP] if node.tag in BLOCKS or node.tag == "br" else []
            children = [*gap, *node.children[:_MAX_STEPS], *gap]
            pending += [(child, found) for child in reversed(children)]
    if kickers and len(join_parts(kickers)) > len(join_parts(parts)):
        parts = kickers  # so that name was the title's own
    return parts if not pending and len(join_parts(parts)) < MAX_LENGTH else []


def join_parts(parts: list[str]) -> str:
    """Join a heading's texts. Phrases that only a style sheet sets apart get a space."""
    text = "".join(parts[:1])
    for part in parts[1:]:
        text += _GAP + part if _is_glued(text, part) else part
    if not text.isascii():
        text = re.sub(_ICON_GLYPH, "", text)
    return trim(text).rstrip("¶§ ")


def _is_glued(left: str, right: str) -> bool:
    is_word_end = len(left) > 1 and left[-1].islower() and left[-2].isalpha()
    starts_anew = right[:1].isupper() or right[:1].isdigit() or right.startswith(('"', "„", "«"))
    return is_word_end and starts_anew and " " in left.strip() + right.strip()


def _is_decoration(node: Node, has_text: bool) -> bool:
    if node.hidden or node.tag in EMBEDS or node.tag == "svg":
        return True
    if node.tag == "button":
        return has_text  # else the heading is itself a button
    if node.tag == "a" and "#" in node.source and not re.search(r"\w", node.text(MAX_ITEMS)):
        return True
    return bool(node.source and re.search(_ICON_MARK, node.source))
