"""Short looks into an element. They are bounded, so that asking about every element is linear."""

from __future__ import annotations

import re

from ..dom import Node

_MAX_TEXT = 200  # characters of each text that a glance reads
_LEVELS = 3
_MAX_NUMBER = 999_000_000  # a list's marker may have nine digits


def glance(node: Node, budget: int = 24) -> str:
    """Return the start of an element's visible text, from about `budget` nodes."""
    parts = []
    pending: list[Node | str] = [node]
    while pending and (budget := budget - 1):
        item = pending.pop()
        if isinstance(item, str):
            parts.append(item[:_MAX_TEXT])
        elif not item.hidden:
            pending += item.children[budget::-1]
    return "".join(parts)


def elements(node: Node) -> list[Node]:
    """Return the children that are not text."""
    return [child for child in node.children if isinstance(child, Node)]


def own_text(node: Node) -> str:
    """Return the text that is in no child element."""
    return "".join([child for child in node.children if isinstance(child, str)])


def near(node: Node, *tags: str) -> Node | None:
    """Find one of these elements a few levels down, even if it is hidden."""
    level = [node]
    for _ in range(_LEVELS):
        level = [child for item in level for child in elements(item)]
        for child in level:
            if child.tag in tags:
                return child
    return None


def label(node: Node) -> str:
    """Return the name that an element without text gives itself."""
    return "" if node.hidden else node.get("aria-label") or node.get("title")


def href(link: Node) -> str:
    """Do as `link.get("href")`, but as a rule without parsing every attribute."""
    before, _, rest = link.source.partition(' href="')
    value = rest.partition('"')[0]
    may_be_quoted = "'" in before or before.count('"') % 2
    if value and "&" not in value and not may_be_quoted:
        return value
    return link.get("href")


def number(node: Node, name: str, default: int) -> int:
    """Return the whole number that an attribute starts with."""
    if name not in node.source.lower():
        return default
    found = re.match(r"\s*([0-9]+)", node.get(name))
    if not found:
        return default
    digits = found[1].lstrip("0")[:10]  # any more are over the maximum, and slow to read
    return min(int(digits or 0), _MAX_NUMBER)


def is_meant_empty(node: Node) -> bool:
    """Tell whether an author wrote an element empty, and no script or style is to fill it."""
    if node.source or any(child.tag != "code" for child in elements(node)):
        return False
    return not glance(node).strip()
