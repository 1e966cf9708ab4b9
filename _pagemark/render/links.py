"""Links."""

from __future__ import annotations

import re

from ..dom import HEADINGS, Node
from .addresses import restored_reference, scrambled_address
from .anchors import record_target
from .footnotes import add_linked_mark
from .furniture import copy_control
from .peek import glance, href, label
from .signs import is_backlink, is_permalink
from .state import Children, State

_OVERLAY = "stretch|overlay|inset|card"
_TOOLTIP_SIGN = "ⓘ"
_HEADING_LEVELS = 3


def link(state: State, node: Node) -> Children:
    reference = href(node).strip()
    if "email-protection" in reference:
        if address := scrambled_address(state, node):
            return address
        reference = restored_reference(reference)
    if "#" in reference or not reference or "id=" in node.source:
        record_target(state, node)
    if reference in ("", "#") and (dropped := copy_control(state, node)) is not None:
        return dropped
    if reference == "#" and glance(node).strip() == _TOOLTIP_SIGN:
        return state.drop("tooltip sign", node)
    if "#" in reference:
        if add_linked_mark(state, node):
            return ()
        if is_permalink(state, node):
            return state.drop("permalink", node)
        if is_backlink(state, node):
            return state.drop("backlink", node)
        if reference == "#" or (reference[0] == "#" and state.is_within(HEADINGS, _HEADING_LEVELS)):
            return node.children
    elif not reference and state.whole_page and "href" in node.written:
        reference = "#"  # the page itself, which is where an empty reference leads
    children = node.children
    if not children and re.search(_OVERLAY, node.source):
        children = [label(node)]
    return linked(state, children, reference) or children


def linked(state: State, children: Children, reference: str) -> Children | None:
    """Return the children as a link, if there may be one."""
    line = state.line
    if not reference or not state.options.include_links or line.style.link:
        return None
    url = state.urls.resolve(reference)
    if not url:
        return None
    line.spent_link = ""
    return line.restyled(children, (*line.style.marks, "link"), url, line.style.kind)
