"""The byline: the pieces of text around the headline, where the author and the date stand."""

from __future__ import annotations

import re
from typing import NamedTuple

from ..dom import Node, Tree, names
from .text import MAX_LENGTH, heading_text, link_away, trim

PIECES_BEFORE = 10
_PIECES_AFTER = 30
_MAX_STEPS = 250
_MAX_TIMESTAMP_LENGTH = 40
_MAX_LABEL_LENGTH = 25  # a longer heading with a link is a teaser for another page

_SKIPPED_TAGS = names("nav aside figcaption svg")
_UNMARKED_TAGS = names("main article img")  # their names describe the page, or a picture
# Parts of the words below. Most elements have none, and their attributes are never parsed.
_MAY_BE_MARKED = re.compile("uth?or|yline|user|User|mment|lated|bar|joined")
_SOURCE_REACH = 200
_ELSEWHERE_MARK = "comment|related|sidebar|joined"
_ELSEWHERE_REACH = 60
_AUTHOR_MARK = "auth?or(?!it)|byline|user-?name"

_UPDATE_WORDS = "updat|modifi|aktualis|geändert|mis à jour|actualiz|aggiorn|edited"
_PUBLICATION_WORDS = "publi[sé]|publicad|posted|written|veröffentl|erstellt"
UPDATE_LABEL = f"(?i){_UPDATE_WORDS}"
BEFORE_DATE_LABEL = f"(?i)(?={_UPDATE_WORDS}|{_PUBLICATION_WORDS})"
_LABEL_REACH = 40
_MAX_LOWER_CASE_WORDS = 2  # in a byline
_FULL_STOP_WEIGHT = 2  # in such words


class Piece(NamedTuple):
    """A text, and whether its markup says that it is the author."""

    text: str
    is_marked: bool = False


_HEADLINE = Piece("|")  # keeps a name from running on across the headline


def read_byline(tree: Tree, place: int) -> list[Piece]:
    """Return the pieces after the element at `place`, and then those before it."""
    inner = tree.elements[place]
    before: list[Node | str] = []
    after = [] if place else tree.root.children
    for node in tree.elements[:place][::-1]:
        if inner in node.children:
            index = node.children.index(inner)
            before += node.children[:index][::-1]
            after += node.children[index + 1 :]
            inner = node
    above = read_pieces(before, PIECES_BEFORE, backwards=True)
    return [*read_pieces(after, _PIECES_AFTER), _HEADLINE, *reversed(above)]


def read_pieces(nodes: list[Node | str], limit: int, backwards: bool = False) -> list[Piece]:
    """Read the texts in some nodes, up to the first teaser for another page."""
    pieces: list[Piece] = []
    pending = [(node, False) for node in nodes[_MAX_STEPS::-1]]
    for _ in range(_MAX_STEPS):
        if not pending or len(pieces) == limit:
            break
        node, is_marked = pending.pop()
        if isinstance(node, str):
            if not node.isspace():
                pieces.append(Piece(trim(node[:MAX_LENGTH]), is_marked))
            continue
        if node.hidden or node.tag in _SKIPPED_TAGS:
            continue
        if marks := _marks(node):
            if re.search(_ELSEWHERE_MARK, marks[:_ELSEWHERE_REACH]):
                continue
            is_marked = is_marked or bool(re.search(_AUTHOR_MARK, marks))
        if node.tag == "time" and node.get("datetime"):
            pieces.append(Piece(node.get("datetime")[:_MAX_TIMESTAMP_LENGTH]))
        elif _is_teaser(node):
            break
        children = node.children if backwards else node.children[::-1]
        pending += [(child, is_marked) for child in children[-_MAX_STEPS:]]
    return pieces


def is_prose(text: str) -> bool:
    """Tell a sentence from a byline or a dateline, which have few words in lower case."""
    clause = re.split(r" [-–—|·•/]", text)[0]
    weight = sum(word.islower() and len(word) > 2 for word in clause.split())
    if clause.endswith((".", "!", "?")):
        weight += _FULL_STOP_WEIGHT
    is_wordy = weight > _MAX_LOWER_CASE_WORDS or "。" in clause
    return is_wordy and not re.search(BEFORE_DATE_LABEL, clause[:_LABEL_REACH])


def _marks(node: Node) -> str:
    """Return the names that an element has, if any of them may matter here."""
    if node.tag in _UNMARKED_TAGS or not _MAY_BE_MARKED.search(node.source, 0, _SOURCE_REACH):
        return ""
    return " ".join(map(node.get, ("class", "id", "rel", "itemprop"))).lower()


def _is_teaser(node: Node) -> bool:
    if node.tag not in ("h2", "h3") or not link_away(node):
        return False
    return len(heading_text(node)) > _MAX_LABEL_LENGTH
