"""Content that opens on a click: tabs, `details` and accordions. Each label is set in bold."""

from __future__ import annotations

from ..dom import HEADINGS, Node, element
from .inline import marked
from .peek import class_names, glance, near
from .state import Child, Children, State
from .tab_sets import is_bar, is_panel

_HEADING_LEVELS = 3
_BAR_LEVELS = 4  # from a bar of tabs down to a label


def tab(state: State, node: Node) -> Children | None:
    """Move a tab's label from the bar to the start of its panel."""
    if is_panel(node):
        label = state.survey.tab_sets.label_of(node)
        return (_title([label.text()]), *node.children) if label else None
    if is_bar(node) and state.survey.tab_sets.labels:
        return _without(node.children, state.survey.tab_sets.labels)
    if "sd-tab-label" in class_names(node):  # these stand before their panels already
        return [_title(node.children)]
    return None


def summary(state: State, node: Node) -> Children:
    return node.children if near(node, *HEADINGS) else marked(state, node.children, "strong")


def question(state: State, node: Node) -> Children | None:
    """The control that opens an accordion's answer."""
    is_control = "aria-expanded" in node.written or "aria-controls" in node.written
    if not is_control or state.line.pieces or not glance(node).rstrip().endswith(("?", "？")):
        return None
    if node.tag in HEADINGS or state.is_within(HEADINGS, _HEADING_LEVELS) or near(node, *HEADINGS):
        return None
    return [_title(node.children)]


def _without(children: list[Child], labels: set[Node], levels: int = _BAR_LEVELS) -> list[Child]:
    kept: list[Child] = []
    for child in children:
        if child in labels:
            continue
        if isinstance(child, Node) and levels and not child.hidden and not is_panel(child):
            inner = _without(child.children, labels, levels - 1)
            if inner != child.children:
                child = element(child.tag, child.source, inner)
        kept.append(child)
    return kept


def _title(children: list[Child]) -> Node:
    return element("p", "", [element("b", "", children)])
