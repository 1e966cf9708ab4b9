"""Links that are signs and not content: permalinks, and the ways back from notes.

Each is known by two things that agree: what it shows, and where it stands or what it is named.
"""

from __future__ import annotations

import re

from ..dom import HEADINGS, Node, names
from .notes import LABEL
from .peek import fragment, glance, href, is_at_an_end
from .state import State

_BLANKS = "\ufe0e\ufe0f\u200b \t\n\xa0"
_ONLY_FOR_PERMALINKS = "¶🔗⚓\uf0c1"  # the last is a chain in an icon font
_PERMALINK_SIGNS = _ONLY_FOR_PERMALINKS + "#§" + _BLANKS
_PERMALINK_NAME = r"(?i)anchor|perma|header-?link|heading-?link|hash|self-?link|link to"
_BACK_SIGNS = "↩↑↵⤴^" + _BLANKS
_BACK_NAME = r"(?i)back(?!g)|return|reverse|to-?top|#top\b|f[nt]n?t?_?ref|cite_ref|#fnr"
_BACK_WORDS = r"(?i)\W*(?:back|return|jump (?:back|up))(?: to .{1,20})?\W*"
_TITLES = HEADINGS | names("caption dt figcaption summary")
_TITLE_LEVELS = 3


def is_permalink_sign(link: Node) -> bool:
    """Tell whether a link shows nothing but a sign for "this place"."""
    return not glance(link).strip(_PERMALINK_SIGNS)


def is_permalink(state: State, link: Node) -> bool:
    text = glance(link).strip(_BLANKS)
    word = text.strip(_PERMALINK_SIGNS).lower()
    if word not in ("", "link", "permalink"):
        return False
    titles = [node for node in state.path[-_TITLE_LEVELS:] if node.tag in _TITLES]
    if titles and glance(titles[-1]).strip(_BLANKS) == text:
        return False  # it is the title
    if not text:
        return bool(titles) and titles[-1].tag in HEADINGS
    is_named = bool(re.search(_PERMALINK_NAME, link.source.replace(href(link), "")))
    if word:
        return bool(titles) and (is_named or word == "permalink")
    if is_named or not text.strip(_ONLY_FOR_PERMALINKS):
        return True
    return state.urls.is_this_page(href(link)) and is_at_an_end(link, state.path[-1])


def is_backlink(state: State, link: Node) -> bool:
    text = glance(link).strip(_BLANKS)
    if not state.urls.is_this_page(href(link)):
        return False
    is_named = bool(re.search(_BACK_NAME, link.source))
    words = text.strip(_BACK_SIGNS)
    if not state.notes.being_written:
        is_sign = bool(text) and not words
        return is_sign and (is_named or "↩" in text or is_at_an_end(link, state.path[-1]))
    if not words or re.fullmatch(_BACK_WORDS, words):
        return True
    if not re.fullmatch(LABEL, words):
        return False
    return is_named or fragment(link) in state.survey.linked_notes.mark_ids
