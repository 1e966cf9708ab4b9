"""Short looks into an element, which are bounded, and the search of a whole page."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..dom import Node, unescape

_MAX_TEXT = 200  # characters of each text that a glance reads
_MAX_NAME = 1000  # characters of a class or an id that are read
_MAX_BLANK_CHILDREN = 8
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


def first_child(node: Node) -> Node | str | None:
    """Return the first child that shows any text."""
    return next(filter(_shows_text, node.children[:_MAX_BLANK_CHILDREN]), None)


def is_at_an_end(node: Node, parent: Node) -> bool:
    """Tell whether an element starts or ends its parent, and so is not within a sentence."""
    for child in reversed(parent.children[-_MAX_BLANK_CHILDREN:]):
        if child is node:
            return True
        if _shows_text(child):
            break
    return node is first_child(parent)


def _shows_text(child: Node | str) -> bool:
    return bool((child[:_MAX_TEXT] if isinstance(child, str) else glance(child)).strip())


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
    return "" if node.hidden else node.get("aria-label") or node.get("alt") or node.get("title")


def href(link: Node) -> str:
    """Do as `link.get("href")`, but as a rule without parsing every attribute."""
    before, _, rest = link.source.partition(' href="')
    value = rest.partition('"')[0]
    may_be_quoted = "'" in before or before.count('"') % 2
    if value and "&" not in value and not may_be_quoted:
        return value
    return link.get("href")


def fragment(link: Node) -> str:
    """Return what follows "#" in a link's reference, without percent escapes."""
    name = href(link).partition("#")[2].strip()
    if "%" in name:
        from urllib.parse import unquote  # slow to import, and seldom needed

        return unquote(name)
    return name


def identifier(node: Node) -> str:
    """Return the name by which a fragment can point to an element."""
    name = node.written.get("id") or (node.tag == "a" and node.written.get("name")) or ""
    return unescape(name[:_MAX_NAME])


def class_names(node: Node) -> list[str]:
    """Return an element's classes in lower case."""
    return node.written.get("class", "")[:_MAX_NAME].lower().split() if node.source else []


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


# Searching the page

_NOT_YET_TEXT = "[( \t\n\xa0"  # a note's label may have a bracket before it


class Step:
    """An open element, the place of the child that is being read, and if text came before that."""

    __slots__ = ("has_text", "index", "node")

    def __init__(self, node: Node) -> None:
        self.node = node
        self.index = -1
        self.has_text = False

    def later_children(self, count: int) -> list[Node | str]:
        return self.node.children[self.index + 1 : self.index + 1 + count]


def descend(root: Node) -> Iterator[tuple[Node | str, list[Step]]]:
    """Yield each visible node below `root` with its ancestors, in a list that is used again."""
    path = [Step(root)]
    while path:
        step = path[-1]
        step.index += 1
        if step.index == len(step.node.children):
            path.pop()
            if path and step.has_text:
                path[-1].has_text = True
            continue
        child = step.node.children[step.index]
        if isinstance(child, str):
            yield child, path
            step.has_text = step.has_text or bool(child.strip(_NOT_YET_TEXT))
        elif not child.hidden:
            yield child, path
            path.append(Step(child))
