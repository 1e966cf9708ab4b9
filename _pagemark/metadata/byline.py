"""The byline: the pieces of text around the headline, where the author and the date stand."""

from __future__ import annotations

import re
from typing import NamedTuple

from ..dom import HEADINGS, Node, names
from .headings import heading_text
from .places import Places
from .text import MAX_LENGTH, link_away, marks, trim

_PIECES_BEFORE = 10
_PIECES_AFTER = 30
_MAX_STEPS = 250
# A byline is more often below the headline than above it, and seldom beyond a paragraph.
_ABOVE_START = 6
_ABOVE_STEP = 4
_LENGTH_PER_STEP = 40
_MAX_LABEL_LENGTH = 25  # a longer heading with a link is a teaser for another page

_SKIPPED_TAGS = names("nav aside figcaption svg blockquote dialog")
_UNMARKED_TAGS = names("main article img")  # their names describe the page, or a picture
# Parts of the words below. Most elements have none, and their attributes are never parsed.
_MAY_BE_MARKED = re.compile(
    "uth?or|yline|[uU]ser|mment|lated|bar|joined|monial|uote|weet|edit|oter"
)
_SOURCE_REACH = 200
_ELSEWHERE_MARK = r"""(?x) comment | related | sidebar | joined | testimonial | (?<![a-z])quote
    | tweet- | -tweet | credit | (?<![\w-])(?:site-|page-)?footer(?![\w-])"""
_ELSEWHERE_REACH = 60
_AUTHOR_MARK = "auth?or(?!it)|byline|user-?name"
_AUTHOR_PAGE = r"/(?:authors?|autor(?:en|es)?|auteurs?)/\w"
STAMPED_TAGS = names("time abbr relative-time")

_UPDATE_WORDS = """updat|modifi|aktualis|geändert|mis à jour|actualiz|atualiz|aggiorn|edited\
|revised|reviewed|bijgewerkt|обновл|更新"""
_PUBLICATION_WORDS = "publi[sé]|publicad|pubblicat|posted|written|veröffentl|erstellt"
UPDATE_LABEL = f"(?i){_UPDATE_WORDS}"
PUBLICATION_LABEL = f"(?i){_PUBLICATION_WORDS}"
BEFORE_DATE_LABEL = f"(?i)(?={_UPDATE_WORDS}|{_PUBLICATION_WORDS})"
_LABEL_REACH = 40
_MAX_LOWER_CASE_WORDS = 2  # in a byline
_FULL_STOP_WEIGHT = 2  # in such words


class Piece(NamedTuple):
    """A text near the headline, and whether its markup says that it is the author."""

    text: str
    is_marked: bool = False
    distance: int = 0  # from the headline


_HEADLINE = Piece("|")  # keeps a name from running on across the headline


def read_byline(root: Node, headline: Node | None, places: Places) -> list[Piece]:
    """Return the pieces before the headline and after it, less the site's footer."""
    if not headline:
        return read_pieces(root.children, _PIECES_AFTER)
    before: list[Node | str] = []
    after: list[Node | str] = []
    inner = headline
    for outer in places.ancestors(headline):
        index = outer.children.index(inner)
        before += outer.children[:index][::-1]
        following = outer.children[index + 1 : index + _MAX_STEPS]
        if outer.tag == "body":
            following = [it for it in following if isinstance(it, str) or it.tag != "footer"]
        after += following
        inner = outer
    above = read_pieces(before, _PIECES_BEFORE, backwards=True)
    return [*reversed(above), _HEADLINE, *read_pieces(after, _PIECES_AFTER)]


def read_pieces(nodes: list[Node | str], limit: int, backwards: bool = False) -> list[Piece]:
    """Read the texts in some nodes, up to the first teaser for another page."""
    pieces: list[Piece] = []
    distance = _ABOVE_START if backwards else 0
    pending = [(node, False) for node in nodes[_MAX_STEPS::-1]]
    for _ in range(_MAX_STEPS):
        if not pending or len(pieces) >= limit:
            break
        node, is_marked = pending.pop()
        if isinstance(node, str):
            if not node.isspace():
                pieces.append(Piece(trim(node[:MAX_LENGTH]), is_marked, distance))
                distance += _ABOVE_STEP if backwards else 1
                distance += len(pieces[-1].text) // _LENGTH_PER_STEP
            continue
        if node.hidden or node.tag in _SKIPPED_TAGS:
            continue
        if _MAY_BE_MARKED.search(node.source, 0, _SOURCE_REACH) and node.tag not in _UNMARKED_TAGS:
            own_marks = _marks(node)
            if re.search(_ELSEWHERE_MARK, own_marks[:_ELSEWHERE_REACH]):
                continue
            is_marked = is_marked or bool(re.search(_AUTHOR_MARK, own_marks))
        if node.tag in STAMPED_TAGS and (stamp := timestamp(node)):
            pieces.append(Piece(stamp, distance=distance))
        elif node.tag in HEADINGS and _is_teaser(node):
            break
        children = node.children if backwards else node.children[::-1]
        pending += [(child, is_marked) for child in children[-_MAX_STEPS:]]
    return pieces


def timestamp(node: Node) -> str:
    """Return the date that an element holds for machines, or shows under the pointer."""
    return (node.get("datetime") or node.get("title"))[:_LABEL_REACH]


def is_prose(text: str) -> bool:
    """Tell a sentence from a byline or a dateline, which have few words in lower case."""
    clause = re.split(r" [-–—|·•/]", text)[0]
    weight = sum(word.islower() and len(word) > 2 for word in clause.split())
    if clause.endswith((".", "!", "?")):
        weight += _FULL_STOP_WEIGHT
    is_wordy = weight > _MAX_LOWER_CASE_WORDS or "。" in clause
    return is_wordy and not re.search(BEFORE_DATE_LABEL, clause[:_LABEL_REACH])


def _marks(node: Node) -> str:
    is_author_page = node.tag == "a" and re.search(_AUTHOR_PAGE, node.get("href"))
    return "author" if is_author_page else marks(node)


def _is_teaser(heading: Node) -> bool:
    return bool(link_away(heading)) and len(heading_text(heading)) > _MAX_LABEL_LENGTH
