"""Who wrote the page, as it declares or as its byline says."""

from __future__ import annotations

import re

from ..dom import names
from ..strings import sub
from .byline import Piece, is_prose
from .dates import read_date
from .declared import Declared
from .text import words

_KEYS = ("author", "article:author", "citation_author", "dc.creator")
_NO_NAME = r"://|^(?:www\.|[#/@]|\d*$)"  # a profile's address, a handle or an id
_LABEL = (
    r"(?i)(?:^|[|·•,–—\d] |\b(?:written|posted|published|started|words|text|article|artikel"
    r"|beitrag|geschrieben|veröffentlicht|verfasst|écrit|publié|escrito|publicado) )"
    r"(?:(?:by|von|par|por|di|(?-i:door))(?: |:|$)"
    r"|(?:authors?|autor(?:in|en|a|e)?|auteur|автор|作者|著者) ?(?:[:：]|$)|text:) ?"
)
# A job title, or the label of the next field.
_AFTER_NAME = r"""(?ix) [,|]\s(?:[\w-]+[ ]){0,3}(?:staff|senior|chief|writer|editor|reporter|news
    |[ck]orrespondent|columnist|contribut|manager|director|president|analyst|founder|redakt)[^,;\n]*
    | [ ]\w+：.*"""
_USER_NAME = r"[^\W\d][\w.-]{1,30}"
_TOKEN = r"(\n?)([^\W\d][\w.'’-]*|\S)"  # a word or a sign, and whether it starts a piece
_PARTICLES = names("al bin da de del den der di dos du la le van von y zu")
_CONJUNCTIONS = names("and und et & / ; ,")
_NOT_NAMES = names("""
    about am on in posted published updated veröffentlicht written share topic author reviewed
    last more visit category""")
_MAX_LABELLED_LENGTH = 150
_MAX_MARKED_LENGTH = 80
_MAX_NAME_PIECES = 12
_MAX_NAME_WORDS = 5
_DATE_REACH = 22


def declared_authors(declared: Declared) -> list[str]:
    """Return each declaration's authors, the most trusted first."""
    texts = (sub(f"{_AFTER_NAME}|^(?:by|von):?[ ]", "", text) for text in declared.values(*_KEYS))
    return [text for text in texts if not re.search(_NO_NAME, text)]


def shown_author(byline: list[Piece]) -> str | None:
    """Return the first names that follow a label such as "By", or are marked as the author."""
    for index, (text, is_marked) in enumerate(byline):
        label = re.search(_LABEL, text) if len(text) < _MAX_LABELLED_LENGTH else None
        is_candidate = label or (is_marked and len(text) < _MAX_MARKED_LENGTH)
        if not is_candidate or is_prose(text):
            continue
        rest = text[label.end() :] if label else text
        following = [piece.text for piece in byline[index + 1 : index + _MAX_NAME_PIECES]]
        found = _leading_names("\n".join([rest, *following]))
        if found and (label or " " in found or found == text):
            return found
    return None


def _leading_names(text: str) -> str:
    """Return the names with which a text starts. Each of its lines is one piece."""
    start = text.lstrip().partition("\n")[0]
    if _NOT_NAMES.intersection(words(start)[:1]) or read_date(start[:_DATE_REACH], None):
        return ""
    if re.fullmatch(_USER_NAME, start):
        return start
    people: list[list[str]] = [[]]
    for starts_piece, word in re.findall(_TOKEN, sub(_AFTER_NAME, "", text)):
        if word in _CONJUNCTIONS:
            people.append([])
        elif _is_name_word(word) and not (starts_piece and people[-1]):
            people[-1].append(word)
        else:
            break
    # A lone word after a comma is a degree or a place.
    people[1:] = [name for name in people[1:] if len(name) > 1]
    return "; ".join(" ".join(name) for name in people if 0 < len(name) <= _MAX_NAME_WORDS)


def _is_name_word(word: str) -> bool:
    return word in _PARTICLES or (word[0].isalpha() and not word[0].islower())
