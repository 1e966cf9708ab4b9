"""Links, and the signs that only look like content: permalinks and the ways back from notes."""

from __future__ import annotations

import re

from ..dom import HEADINGS, Node
from .footnotes import NOTE_LABEL, add_mark
from .peek import glance, href, label
from .state import Children, State

_PERMALINK_SIGNS = "#¶§🔗⚓\uf0c1\ufe0e\ufe0f\u200b \t\n\xa0"
_SIGNS = _PERMALINK_SIGNS + "↩↑^"
_PERMALINK_WORD = "(?:perma)?link|"
_BACKLINK_WORD = f"back.*|return.*|{NOTE_LABEL}|"
_OVERLAY = "stretch|overlay|inset|card"
_HEADING_LEVELS = 3


def link(state: State, node: Node) -> Children:
    reference = href(node).strip()
    if "#" in reference:
        in_heading = state.is_within(HEADINGS, _HEADING_LEVELS)
        if add_mark(state, node) or _is_sign(node, in_heading, state.notes.are_being_written):
            return ()
        if reference == "#" or (in_heading and reference[0] == "#"):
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


def is_permalink_sign(link: Node) -> bool:
    """Tell whether a link shows nothing but a sign for "this place"."""
    return not glance(link).strip(_PERMALINK_SIGNS)


def _is_sign(link: Node, in_heading: bool, in_note: bool) -> bool:
    text = glance(link).strip().lower()
    words = text.strip(_SIGNS)
    if in_heading or in_note:
        return bool(re.fullmatch(_PERMALINK_WORD if in_heading else _BACKLINK_WORD, words))
    return bool(text) and not words
