"""Who wrote a page and when, as it declares or as the byline around its headline says."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date
from itertools import islice
from typing import Literal, NamedTuple

from ..dom import HEADINGS, Node, names
from ..strings import LONG, sub
from .markup import (
    MAX_ITEMS,
    MAX_LABEL,
    MAX_LENGTH,
    MAX_LINE,
    MAX_STEPS,
    MAX_TRIES,
    Declared,
    Places,
    first,
    heading_text,
    link_away,
    marks,
    trim,
    words,
)
from .notation import day_of, read_date
from .title import Site

_PIECES_BEFORE = 10
_PIECES_AFTER = 30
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
_ELSEWHERE_MARK = r"""(?x) comment | related | sidebar | joined | testimonial | (?<![a-z])quote
    | tweet | credit | (?<![\w-])(?:site-|page-)?footer(?![\w-])"""
_FIRST_NAMES = 60  # characters; later names tend to describe a state, such as "has-comments"
_AUTHOR_MARK = "auth?or(?!i[stz])|byline|user-?name"
_AUTHOR_PAGE = r"/auth?ors?/\w"
STAMPED_TAGS = names("time abbr relative-time")

_UPDATE_WORDS = """updat|modifi|aktualis|geändert|mis à jour|actualiz|atualiz|aggiorn|edited\
|revised|reviewed|更新"""
_PUBLICATION_WORDS = "publi[sé]|publicad|pubblicat|posted|written|veröffentl|erstellt"
UPDATE_LABEL = f"(?i){_UPDATE_WORDS}"
PUBLICATION_LABEL = f"(?i){_PUBLICATION_WORDS}"
BEFORE_DATE_LABEL = f"(?i)(?={_UPDATE_WORDS}|{_PUBLICATION_WORDS})"
_MAX_LOWER_CASE_WORDS = 2  # in a byline
_FULL_STOP_WEIGHT = 2  # in such words


class Piece(NamedTuple):
    """A text near the headline, and whether its markup says that it is the author."""

    text: str
    is_marked: bool = False
    distance: int = 0  # from the headline


_HEADLINE = Piece("|")  # keeps a name from running on across the headline


def read_byline(root: Node, headline: Node | None, places: Places) -> list[Piece]:
    if not headline:
        return read_pieces(root.children, _PIECES_AFTER)
    before: list[Node | str] = []
    after: list[Node | str] = []
    inner = headline
    for outer in places.ancestors(headline):
        index = outer.children.index(inner)
        before += outer.children[max(0, index - MAX_STEPS) : index][::-1]
        following = outer.children[index + 1 : index + MAX_STEPS]
        if outer.tag == "body":
            following = [it for it in following if isinstance(it, str) or it.tag != "footer"]
        after += following
        inner = outer
    above = read_pieces(before, _PIECES_BEFORE, backwards=True)
    return [*reversed(above), _HEADLINE, *read_pieces(after, _PIECES_AFTER)]


def read_pieces(nodes: list[Node | str], limit: int, backwards: bool = False) -> list[Piece]:
    pieces: list[Piece] = []
    distance, step = (_ABOVE_START, _ABOVE_STEP) if backwards else (0, 1)
    steps = 0
    levels: list[tuple[Iterator[Node | str], bool]] = [(iter(nodes), False)]
    while levels:
        children, is_marked = levels[-1]
        for node in children:
            steps += 1
            if steps > MAX_STEPS or len(pieces) >= limit:
                return pieces
            if isinstance(node, str):
                if not node.isspace():
                    text = trim(node[:MAX_LENGTH])
                    pieces.append(Piece(text, is_marked, distance))
                    distance += step + len(text) // _LENGTH_PER_STEP
            elif not node.hidden and node.tag not in _SKIPPED_TAGS:
                role = _role(node) if _MAY_BE_MARKED.search(node.source, 0, MAX_STEPS) else None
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
    return (node.get("datetime") or node.get("title"))[:MAX_LABEL]


def is_prose(text: str) -> bool:
    """Tell a sentence from a byline or a dateline, which have few words in lower case."""
    clause = re.split(r" [-–—|·•/]", text)[0]
    weight = sum(word.islower() and len(word) > 2 for word in clause.split())
    if clause.endswith((".", "!", "?")):
        weight += _FULL_STOP_WEIGHT
    is_wordy = weight > _MAX_LOWER_CASE_WORDS or "。" in clause
    return is_wordy and not re.search(BEFORE_DATE_LABEL, clause[:MAX_LABEL])


def _role(node: Node) -> Literal["author", "elsewhere"] | None:
    if node.tag in _UNMARKED_TAGS:
        return None
    if node.tag == "a" and re.search(_AUTHOR_PAGE, node.get("href")):
        return "author"
    own_marks = marks(node)
    if re.search(_ELSEWHERE_MARK, own_marks[:_FIRST_NAMES]):
        return "elsewhere"
    return "author" if re.search(_AUTHOR_MARK, own_marks) else None


def _is_teaser(heading: Node) -> bool:
    return bool(link_away(heading)) and len(heading_text(heading)) > _MAX_LABEL_LENGTH


# Authors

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
_SIGNATURE_MARK = r"""(?ix) (?:rel|itemprop)=.?(?:\w{1,20}[ ])?author | /authors?/\w
    | (?<!comment[-_])author[\w-]{0,20}name | (?:post|entry|article)[-_]{1,2}author(?![\w-])"""
_SIGNATURE_REACH = 1500  # in elements after the headline
_MAX_LABELLED_LENGTH = 150
_MAX_NAME_PIECES = 12
_MAX_NAME_WORDS = 5


def read_author(
    declared: Declared, site: Site, headline: Node | None, byline: Callable[[], list[Piece]]
) -> str | None:
    """Return the authors, joined by semicolons. The site itself is the last resort."""
    authors = list(_declared_authors(declared))
    own = first(names for names in authors if not site.is_named(names))
    return own or _shown_author(byline()) or _signature(declared, headline) or first(authors)


def _declared_authors(declared: Declared) -> Iterator[str]:
    json_ld = declared.json_ld
    lists = [json_ld.texts(thing["author"]) for thing in json_ld.subjects if "author" in thing]
    lists += [declared.every_meta(key)[:MAX_ITEMS] for key in _META_KEYS]
    for texts in lists:
        cut = (sub(f"{_AFTER_NAME}|^(?:by|von):?[ ]", "", text[:LONG]).strip() for text in texts)
        if names := [text for text in cut if not re.search(_NO_NAME, text)]:
            yield "; ".join(dict.fromkeys(names))


def _signature(declared: Declared, headline: Node | None) -> str | None:
    if "product" in declared.types or not headline:
        return None  # its authors are its reviewers
    elements = declared.tree.elements
    place = elements.index(headline)
    nodes = (node for node in elements[place : place + _SIGNATURE_REACH] if "uthor" in node.source)
    marked = (node for node in nodes if re.search(_SIGNATURE_MARK, node.source))
    found = set()
    for node in islice(marked, MAX_TRIES):
        if declared.places.belongs(node, headline):
            pieces = read_pieces(node.children, _MAX_NAME_PIECES)
            found.add(_shown_author([piece._replace(is_marked=True) for piece in pieces]))
    found.discard(None)
    return found.pop() if len(found) == 1 else None


def _shown_author(byline: list[Piece]) -> str | None:
    for index in sorted(range(len(byline)), key=lambda index: byline[index].distance):
        text, is_marked, _ = byline[index]
        label = re.search(_LABEL, text) if len(text) < _MAX_LABELLED_LENGTH else None
        is_candidate = label or (is_marked and len(text) < MAX_LINE)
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


# Dates

_MODIFIED_KEYS = ("article:modified_time", "dateModified", "og:updated_time", "dcterms.modified")
_PUBLISHED_KEYS = ("article:published_time", "datePublished", "dateCreated")
_DATE_KEY = r"publi[a-z]{2,6}.?(?:date|time)|(?:^|[.:]|citation_|pub-?)(?:date|issued|published)$"
_DATE_IN_URL = r"/(\d{4}[/-]\d\d[/-]\d\d|\d\d-\d\d-\d{4}|20\d{6})\b"
_EVENT_KEYS = ("startDate", "endDate", "validThrough")
# These stamp each page with the day on which the whole manual was built.
_MANUAL_GENERATOR = "(?i)javadoc|doxygen|rustdoc|docutils|sphinx|asciidoc|mkdocs|texinfo|makeinfo"

# Labels of days on which something else happens, or happened.
_OTHER_LABEL = r"""(?ix) \b(?: deadline | clos(?:es|ing) | end(?:s|ing)? | until | through
    | expir\w* | due | start(?:s|ing)? | begins | opens | when | event | valid | apply[ ]by
    | register\w* | joined | founded | since | born | retrieved | accessed | generated
    | built | build | today | bis(?:[ ]zum)? | \w*schluss | \w*frist | termin | seit )
    \b [^0-9]{0,15} $"""
_PUBLISHED_MARK = "publish|pubdate|(?:entry|post|article)[-_]*(?:date|time)"
# A year, or the end of 3.5.21. It starts with a set of characters, for which `re` scans fast.
_YEAR = re.compile(r"[0-9](?:(?<=1)9|(?<=2)0|[./]\d\d?[./])\d\d")
_MIN_DATE_LENGTH = 8
_ELEMENTS_BEFORE = 100  # the headline, among which a date is sought beyond the byline
_ELEMENTS_AFTER = 700


class Dates(NamedTuple):
    published: str | None
    modified: str | None


class _Shown(NamedTuple):
    moment: str
    is_publication: bool
    is_update: bool
    distance: int


class DateFinder:
    def __init__(
        self, declared: Declared, language: str | None, max_date: date | str | None
    ) -> None:
        self._declared = declared
        self._language = language
        self._last_day = str(max_date or date.max)
        self._is_manual = bool(re.search(_MANUAL_GENERATOR, declared.meta.get("generator", "")))

    def declared(self, url: str | None) -> Dates:
        declared = self._declared
        published = (
            self._first(declared.values(*_PUBLISHED_KEYS))
            or self._first(declared.meta[key] for key in declared.meta if re.search(_DATE_KEY, key))
            or self._first(re.findall(_DATE_IN_URL, url or ""))
        )
        return Dates(published, self._first(declared.values(*_MODIFIED_KEYS)))

    def shown(self, byline: list[Piece], headline: Node | None) -> Dates:
        found = sorted(self._in_pieces(byline), key=lambda shown: shown.distance)
        if self._is_manual:
            found = [shown for shown in found if shown.is_publication or shown.is_update]
        update = first(shown.moment for shown in found if shown.is_update)
        plain = [shown for shown in found if not shown.is_update]
        published = first(shown.moment for shown in plain if shown.is_publication)
        published = published or first(shown.moment for shown in plain)
        if published:
            return Dates(published, update)
        far = self._beyond_byline(headline)
        # Out there, a date is trusted if it is called the publication's, or has no rival.
        if published := _only_day(shown for shown in far if shown.is_publication):
            return Dates(published, update)
        if update:
            return Dates(update, update)
        return Dates(_only_day(far), _only_day(shown for shown in far if shown.is_update))

    def _beyond_byline(self, headline: Node | None) -> list[_Shown]:
        declared = self._declared
        if self._is_manual or "product" in declared.types:
            return []  # a product's dates are its reviews'
        texts = _short_texts(declared.tree.elements, headline)
        dated = ((node, text) for node, text in texts if self._first([text]))
        found = []
        for node, text in islice(dated, MAX_TRIES):
            if declared.places.belongs(node, headline):
                is_marked = bool(re.search(_PUBLISHED_MARK, marks(node)))
                label = declared.places.text_before(node)[-MAX_LABEL:]
                for shown in self._in_pieces([Piece(label), Piece(text)]):
                    is_called = (shown.is_publication or is_marked) and not shown.is_update
                    found.append(shown._replace(is_publication=is_called))
        return found

    def _in_pieces(self, pieces: list[Piece]) -> Iterator[_Shown]:
        label = ""  # the end of the text before
        previous = ""  # the last date's day: a timestamp comes before the text that shows it
        for text, _, distance in pieces:
            if not _YEAR.search(text, 0, MAX_LINE) or is_prose(text):
                label = text[-MAX_LABEL:] if re.search(r"\w", text) else label
                continue
            for part in re.split(BEFORE_DATE_LABEL, text):
                moment = self._first([part])
                lead = f"{label} {re.split('[0-9]', part)[0]}"
                is_new = moment and day_of(moment) != previous
                previous = day_of(moment or previous)
                if moment and is_new and not self._is_event(moment, lead):
                    is_update = bool(re.search(UPDATE_LABEL, label + part))
                    is_publication = bool(re.search(PUBLICATION_LABEL, lead))
                    yield _Shown(moment, is_publication, is_update, distance)
                label = "" if moment else label + part
            label = ""

    def _is_event(self, moment: str, lead: str) -> bool:
        if re.search(PUBLICATION_LABEL, lead):
            return False
        if re.search(_OTHER_LABEL, lead):
            return True
        return any(day.startswith(day_of(moment)) for day in self._declared.values(*_EVENT_KEYS))

    def _first(self, texts: Iterable[str]) -> str | None:
        moments = filter(None, (read_date(text, self._language) for text in texts))
        return first(moment for moment in moments if day_of(moment) <= self._last_day)


def _short_texts(elements: Sequence[Node], headline: Node | None) -> Iterator[tuple[Node, str]]:
    place = elements.index(headline) if headline else 0
    for node in elements[max(0, place - _ELEMENTS_BEFORE) : place + _ELEMENTS_AFTER]:
        if '="comments' in node.source and node.tag not in ("a", "span", "link"):
            return
        if node.tag in STAMPED_TAGS and (stamp := timestamp(node)):
            yield node, stamp
            continue
        for text in node.children:
            if isinstance(text, str) and len(text) >= _MIN_DATE_LENGTH and not node.hidden:
                text = text.strip()
                if len(text) <= MAX_LINE and _YEAR.search(text):
                    yield node, text


def _only_day(dates: Iterable[_Shown]) -> str | None:
    moments = [shown.moment for shown in dates]
    return moments[0] if len(set(map(day_of, moments))) == 1 else None
