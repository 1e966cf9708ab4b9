"""Who wrote the page, as it declares or as its byline says."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from itertools import islice

from ..dom import Node, names
from ..strings import LONG, sub
from .byline import Piece, is_prose, read_pieces
from .declared import Declared
from .site import Site
from .text import MAX_ITEMS, first, words

_META_KEYS = ("citation_author", "author", "article:author", "dc.creator", "dcterms.creator")
# An address, a handle, an id, or what a template was left with.
_NO_NAME = r"""(?ix) :// | ^www\. | ^[\#/@] | ^\d*$ | \w(?:@|\[at\])\w
    | ^(?:admin|administrator|author|unknown|user|super[ ]user|null|undefined)$ | \{\{"""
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
_DATE_START = r"(?:\w+,? )?[^\W\d]+\.? [0-9]{1,2}(?:st|nd|rd|th)?,? [0-9]{4}"
_USER_NAME = r"[^\W\d][\w.-]{1,30}"
_TOKEN = r"(\n?)([^\W\d][\w.'’-]*|\S)"  # a word or a sign, and whether it starts a piece
_PARTICLES = names("al bin da de del den der di dos du la le van von y zu")
_CONJUNCTIONS = names("and und et & / ; ,")
_NOT_NAMES = names("""
    about am on in posted published updated veröffentlicht written share topic author reviewed
    last more visit category by via i all view read follow meet posts home contact
    writer editor contributor contributing senior sponsored translated übersetzt""")
_SIGNATURE_MARK = r"""(?ix) (?:rel|itemprop)=.?(?:\w+[ ])?author | /authors?/\w
    | (?<!comment[-_])author[-_]*(?:\w+[-_]+)?name | (?:post|entry|article)[-_]+author(?![\w-])"""
_SIGNATURE_REACH = 1500  # in elements after the headline
_MAX_SIGNATURES = 4
_MAX_LABELLED_LENGTH = 150
_MAX_MARKED_LENGTH = 80
_MAX_NAME_PIECES = 12
_MAX_NAME_WORDS = 5


def read_author(
    declared: Declared, site: Site, headline: Node | None, byline: Callable[[], list[Piece]]
) -> str | None:
    """Return the authors, joined by semicolons. The site itself is the last resort."""
    authors = list(_declared_authors(declared))
    own = first(_without_site(names, site) for names in authors)
    return own or _shown_author(byline()) or _signature(declared, headline) or first(authors)


def _without_site(names: str, site: Site) -> str:
    """Cut the site's name off "Robin Example, Valley Notes"."""
    if site.is_named(names):
        return ""
    parts = re.split("(, | [-–|] )", names, maxsplit=MAX_ITEMS)
    if len(parts) > 1 and site.is_named(parts[-1]):
        del parts[-2:]
    elif len(parts) > 1 and site.is_named(parts[0]):
        del parts[:2]
    return "".join(parts)


def _declared_authors(declared: Declared) -> Iterator[str]:
    """Yield each declaration's authors, the most trusted first."""
    json_ld = declared.json_ld
    lists = [json_ld.texts(thing["author"]) for thing in json_ld.subjects if "author" in thing]
    lists += [declared.every_meta(key)[:MAX_ITEMS] for key in _META_KEYS]
    for texts in lists:
        cut = (sub(f"{_AFTER_NAME}|^(?:by|von):?[ ]", "", text[:LONG]) for text in texts)
        if names := [text for text in cut if not re.search(_NO_NAME, text)]:
            yield "; ".join(dict.fromkeys(names))


def _signature(declared: Declared, headline: Node | None) -> str | None:
    """Return the one name that is marked as the author further on, as below an article."""
    if "product" in declared.types or not headline:
        return None  # its authors are its reviewers
    elements = declared.tree.elements
    place = elements.index(headline)
    nodes = (node for node in elements[place : place + _SIGNATURE_REACH] if "uthor" in node.source)
    marked = (node for node in nodes if re.search(_SIGNATURE_MARK, node.source))
    found = set()
    for node in islice(marked, _MAX_SIGNATURES):
        if declared.places.belongs(node, headline):
            pieces = read_pieces(node.children, _MAX_NAME_PIECES)
            found.add(_shown_author([piece._replace(is_marked=True) for piece in pieces]))
    found.discard(None)
    return found.pop() if len(found) == 1 else None


def _shown_author(byline: list[Piece]) -> str | None:
    """Return the first names that follow a label such as "By", or are marked as the author."""
    for index in sorted(range(len(byline)), key=lambda index: byline[index].distance):
        text, is_marked, _ = byline[index]
        label = re.search(_LABEL, text) if len(text) < _MAX_LABELLED_LENGTH else None
        is_candidate = label or (is_marked and len(text) < _MAX_MARKED_LENGTH)
        if not is_candidate or is_prose(text):
            continue
        rest = text[label.end() :] if label else text
        following = [piece.text for piece in byline[index + 1 : index + _MAX_NAME_PIECES]]
        found = _leading_names("\n".join([rest, *following]))
        is_whole = label or " " in found or (found == text and not re.fullmatch("[A-Z]{1,2}", text))
        if found and is_whole:
            return found
    return None


def _leading_names(text: str) -> str:
    """Return the names with which a text starts. Each of its lines is one piece."""
    start = text.lstrip().partition("\n")[0]
    if _NOT_NAMES.intersection(words(start)[:1]) or re.match(_DATE_START, start):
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
