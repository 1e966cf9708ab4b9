"""Short looks into an element. They are bounded, so that asking about every element is linear."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice

from ..dom import Node, unescape

_MAX_TEXT = 200  # characters that are read of each text
_MAX_SOURCE = 1000  # and of attributes
_MAX_CHILDREN = 8
_MAX_NUMBER = 999_000_000  # a list's marker may have nine digits


def glance(node: Node | str, budget: int = 24) -> str:
    """Return the start of the visible text, from about `budget` nodes."""
    parts = []
    pending = [node]
    while pending and (budget := budget - 1):
        item = pending.pop()
        if isinstance(item, str):
            parts.append(item[:_MAX_TEXT])
        elif not item.hidden:
            pending += item.children[budget::-1]
    return "".join(parts)


def shows(pattern: str, node: Node | str) -> bool:
    return bool(re.fullmatch(pattern, glance(node).strip()))


def is_named(pattern: str, node: Node) -> bool:
    """Search an element's attributes, in lower case."""
    return bool(node.source and re.search(pattern, node.source[:_MAX_SOURCE].lower()))


def class_names(node: Node) -> list[str]:
    return node.written.get("class", "")[:_MAX_SOURCE].lower().split()


def elements(node: Node) -> list[Node]:
    return [child for child in node.children if isinstance(child, Node)]


def first_elements(node: Node, count: int) -> Iterator[Node]:
    return islice(node.walk(), count)


def first_shown(node: Node) -> list[Node | str]:
    """Return those of the first children that show text."""
    return [child for child in node.children[:_MAX_CHILDREN] if glance(child).strip()]


def is_at_an_end(node: Node, parent: Node) -> bool:
    last = [child for child in parent.children[-_MAX_CHILDREN:] if glance(child).strip()]
    return node in first_shown(parent)[:1] + last[-1:]


def own_text(node: Node) -> str:
    return "".join([child for child in node.children if isinstance(child, str)])


def near(node: Node, *tags: str) -> Node | None:
    """Find one of these elements up to three levels down, even if it is hidden."""
    level = [node]
    for _ in range(3):
        level = [child for item in level for child in elements(item)]
        for child in level:
            if child.tag in tags:
                return child
    return None


def label(node: Node) -> str:
    """Return the name that an element without text gives itself."""
    return "" if node.hidden else node.get("aria-label") or node.get("alt") or node.get("title")


def href(link: Node) -> str:
    """Do as `link.get("href")`, but as a rule without parsing every attribute."""
    before, _, rest = link.source.partition(' href="')
    value = rest.partition('"')[0]
    if value and "&" not in value and "'" not in before and not before.count('"') % 2:
        return value
    return link.get("href")


def fragment(link: Node) -> str:
    name = href(link).partition("#")[2].strip()
    if "%" in name:
        from urllib.parse import unquote  # slow to import

        return unquote(name)
    return name


def identifier(node: Node) -> str:
    name = node.written.get("id") or (node.tag == "a" and node.written.get("name")) or ""
    return unescape(name[:_MAX_SOURCE])


def number(node: Node, name: str, default: int) -> int:
    """Return the whole number that an attribute starts with."""
    found = name in node.source.lower() and re.match(r"\s*0*([0-9]{1,10})", node.get(name))
    return min(int(found[1]), _MAX_NUMBER) if found else default


def is_meant_empty(node: Node) -> bool:
    """Tell whether an author wrote an element empty, and no script or style is to fill it."""
    is_bare = not node.source and all(child.tag == "code" for child in elements(node))
    return is_bare and shows("", node)


class Places:
    """The visible elements of a page, with their order and their parents."""

    def __init__(self, root: Node) -> None:
        self.order: dict[Node, int] = {}
        self.parents: dict[Node, Node] = {}
        self.by_id: dict[str, Node] = {}
        pending = [root]
        while pending:
            node = pending.pop()
            self.order[node] = len(self.order)
            if "id=" in node.source or "name=" in node.source:
                self.by_id.setdefault(identifier(node), node)
            for child in reversed(node.children):
                if isinstance(child, Node) and not child.hidden:
                    self.parents[child] = node
                    pending.append(child)
        self.by_id.pop("", None)
