"""Going through the visible nodes with the way to each, for searches that need parents."""

from __future__ import annotations

from collections.abc import Iterator

from ..dom import Node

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
