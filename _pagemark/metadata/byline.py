"""The byline: the pieces of text around the headline, where the author and the date stand."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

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

_SKIPPED_TAGS = names("nav aside figcaption svg blockquote dialog img")
_UNMARKED_TAGS = names("main article")  # their names describe the page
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
        before += outer.children[max(0, index - _MAX_STEPS) : index][::-1]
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
    distance, step = (_ABOVE_START, _ABOVE_STEP) if backwards else (0, 1)
    steps = 0
    levels: list[tuple[Iterator[Node | str], bool]] = [(iter(nodes), False)]
    while levels:
        children, is_marked = levels[-1]
        for node in children:
            steps += 1
            if steps > _MAX_STEPS or len(pieces) >= limit:
                return pieces
            if isinstance(node, str):
                if not node.isspace():
                    text = trim(node[:MAX_LENGTH])
                    pieces.append(Piece(text, is_marked, distance))
                    distance += step + len(text) // _LENGTH_PER_STEP
            elif not node.hidden and node.tag not in _SKIPPED_TAGS:
                role = _role(node) if _MAY_BE_MARKED.search(node.source, 0, _SOURCE_REACH) else None
                if role == "elsewhere":
                    continue
                if node.tag in STAMPED_TAGS and (stamp := timestamp(node)):
                    pieces.append(Piece(stamp, distance=distance))
                elif node.tag in HEADINGS and _is_teaser(node):
                    return pieces
                inner = reversed(node.children) if backwards else iter(node.children)
                levels.append((inner, is_marked or role == "author"))
                break
        else:
            levels.pop()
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


def _role(node: Node) -> Literal["author", "elsewhere"] | None:
    """Tell by an element's names whether it holds the author, or is no part of a byline."""
    if node.tag in _UNMARKED_TAGS:
        return None
    if node.tag == "a" and re.search(_AUTHOR_PAGE, node.get("href")):
        return "author"
    own_marks = marks(node)
    if re.search(_ELSEWHERE_MARK, own_marks[:_ELSEWHERE_REACH]):
        return "elsewhere"
    return "author" if re.search(_AUTHOR_MARK, own_marks) else None


def _is_teaser(heading: Node) -> bool:
    return bool(link_away(heading)) and len(heading_text(heading)) > _MAX_LABEL_LENGTH
