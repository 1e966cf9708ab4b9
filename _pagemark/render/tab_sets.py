"""Finding which label belongs to which panel, where a page shows its content in tabs."""

from __future__ import annotations

from collections.abc import Callable

from ..dom import Node, names
from .descent import Step, descend
from .peek import class_names, elements, fragment, glance, href, near

_BAR_CLASSES = names("nav-pills nav-tabs tab-list tab-nav tabbed-labels tabs tabs-nav ui-tabs-nav")
_PANEL_CLASSES = names("tab-pane tab-panel tabbed-block tabpanel tabs-panel ui-tabs-panel")
_LABEL_TAGS = names("a button label li")
_LEVELS = 3  # from a bar up to the element that also holds the panels
_MAX_SIBLINGS = 100
_MAX_LOOK = 300  # elements read to find the labels or the panels
_MAX_LABEL_LENGTH = 80


class TabSets:
    """The labels of all panels. Selection's copy of a panel is known by its id."""

    def __init__(self, root: Node) -> None:
        self.labels: set[Node] = set()  # those that leave their bar: all but links to other pages
        self._by_panel: dict[Node | str, Node] = {}
        for node, path in descend(root):
            if isinstance(node, Node) and "tab" in node.source and is_bar(node):
                self._read_bar(node, path)

    def label_of(self, panel: Node) -> Node | None:
        return self._by_panel.get(panel) or self._by_panel.get(panel.get("id"))

    def _read_bar(self, bar: Node, path: list[Step]) -> None:
        labels = _outermost(elements(bar)[:_MAX_LOOK], _is_label)
        if not labels or not all(0 < len(glance(n).strip()) <= _MAX_LABEL_LENGTH for n in labels):
            return
        for step in reversed(path[-_LEVELS:]):
            later = [node for node in step.later_children(_MAX_SIBLINGS) if isinstance(node, Node)]
            if panels := _outermost(later, is_panel):
                for label, panel in _pairs(labels, panels):
                    self._add(label, panel)
                return

    def _add(self, label: Node, panel: Node) -> None:
        if panel.hidden or not panel.children or panel in self._by_panel:
            return
        self._by_panel[panel] = label
        if name := panel.get("id"):
            self._by_panel.setdefault(name, label)
        link = label if label.tag == "a" else near(label, "a")
        if not (link and href(link).startswith(("/", "http")) and not fragment(link)):
            self.labels.add(label)


def is_panel(node: Node) -> bool:
    if "tab" not in node.source:
        return False
    return node.get("role") == "tabpanel" or not _PANEL_CLASSES.isdisjoint(class_names(node))


def is_bar(node: Node) -> bool:
    return node.get("role") == "tablist" or not _BAR_CLASSES.isdisjoint(class_names(node))


def _is_label(node: Node) -> bool:
    return node.tag in _LABEL_TAGS or node.get("role") == "tab"


def _outermost(nodes: list[Node], is_wanted: Callable[[Node], bool]) -> list[Node]:
    found = []
    pending = nodes[::-1]
    for _ in range(_MAX_LOOK):
        if not pending:
            break
        node = pending.pop()
        if is_wanted(node):
            found.append(node)
        elif not node.hidden and not is_panel(node):
            first_children = node.children[:_MAX_SIBLINGS]
            pending += [child for child in reversed(first_children) if isinstance(child, Node)]
    return found


def _pairs(labels: list[Node], panels: list[Node]) -> list[tuple[Node, Node]]:
    """Pair them by their ids, or else by their order if they are as many."""
    by_name = {name: label for label in labels for name in _names_in(label) if name}
    pairs = []
    for panel in panels:
        if label := by_name.get(panel.get("aria-labelledby")) or by_name.get(panel.get("id")):
            pairs.append((label, panel))
    if not pairs and len(labels) == len(panels):
        return list(zip(labels, panels))
    return pairs


def _names_in(label: Node) -> list[str]:
    """Return a label's own id, and those that it points to."""
    nodes = [label, *elements(label)[:1]]
    return [name for n in nodes for name in (n.get("id"), n.get("aria-controls"), fragment(n))]
