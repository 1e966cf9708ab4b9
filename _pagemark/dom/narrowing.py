"""Copies of a tree that hold only a part of it."""

from __future__ import annotations

from collections.abc import Sequence

from .nodes import Node, element
from .selectors import matching
from .tags import BLOCKS


def narrow(root: Node, select: Sequence[str], exclude: Sequence[str]) -> Node:
    """Return a tree of what `select` matches (everything, if empty) less what `exclude` does."""
    if not select and not exclude:
        return root
    return copy(root, matching(root, select) if select else {root}, matching(root, exclude))


def copy(root: Node, selected: set[Node], excluded: set[Node]) -> Node:
    """Return a tree of what is in the selected elements and not in the excluded ones."""
    top = element("html", "", [])
    pending: list[tuple[Node | str, Node, bool]] = [(root, top, False)]
    while pending:
        node, parent, inside = pending.pop()
        if isinstance(node, str):
            # Outside the selection a space stands in, so that selected words stay apart.
            parent.children.append(node if inside else " ")
        elif node in excluded:
            parent.children.append(_gap(node))
        else:
            inside = inside or node in selected
            # Unselected ancestors stay for what they mean: a list, a table, a code block.
            twin = element(node.tag, node.source, [], node.hidden)
            if inside or node.children:
                parent.children.append(twin)
            pending += [(child, twin, inside) for child in node.children[::-1]]
    return top


def _gap(node: Node) -> Node | str:
    """Return what stands in for an excluded element: a cell keeps its column, a block its break."""
    if node.tag in ("td", "th"):
        return element(node.tag, "", [])
    return element("div", "", []) if node.tag in BLOCKS else ""
