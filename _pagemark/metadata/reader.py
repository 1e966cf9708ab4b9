"""What a page says about itself: title, author, dates and language.

Rarer patterns compile on first use.
"""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import date
from itertools import chain, islice, repeat, takewhile
from typing import Any

from ..dom.nodes import Node, Tree, names, unescape
from ..strings import LONG, clean, sub
from ..urls import absolute, base_url

_MAX_JSON_DEPTH = 40  # much deeper values do not pickle
_MAX_JSON_VALUES = 200_000
_MAX_LENGTH = 400
_MAX_ITEMS = 60
_WORD = re.compile(r"\w+")


class Metadata:
    """Each field is from the most trusted source that gives it, and else None."""

    def __init__(self, tree: Tree, url: str | None, max_date: date | str | None) -> None:
        page = _Markup(tree)
        self.meta, self.json_ld = page.meta, tuple(page.json_ld)
        self.schema_types = page.types  # in lower case
        self.body = _first(map(_body, page.things))  # JSON-LD's text or HTML, for an empty shell
        self.h1 = _first(map(_text, page.tagged["h1"]))
        self.description = page.meta.get("description") or _first(page.values(_DESCRIPTION))
        self.base = base_url(page.tagged["base"], url)
        self.canonical_url = _canonical(page, self.base)
        self.site_name = _first(page.values("og:site_name publisher application-name"))
        address = url or self.canonical_url or "//"
        brand = "".join(_words(f"{address.split('/')[2]} {self.site_name or '':.40}"))
        self.title, headline = _title(page, brand)
        place = tree.elements.index(headline) if headline else 0
        tags = [tree.root.get("lang"), tree.root.get("xml:lang"), *page.values(_LANGUAGE)]
        self.language = _first(map(_language_tag, tags))

        def first_date(texts: Iterable[str]) -> str | None:
            days = (_date(text, self.language) for text in texts)
            return _first(day for day in days if day and day[:10] <= str(max_date or date.max))

        authors = _declared_authors(page)
        author = _first(name for name in authors if not _is_brand(name, brand))
        published = first_date(_declared_dates(page, address))
        byline = [] if author and published else _byline(tree, place)
        plain, updates = _byline_dates([] if published else byline)
        # Beyond the byline, a product's dates are its reviews'.
        wider = () if "product" in page.types else tree.elements[max(0, place - 100) : place + 700]
        self.author = author or _signature(byline) or _first(authors)
        self.published_time = published or first_date(chain(plain, updates, _lone_date(wider)))
        self.modified_time = first_date(chain(page.values(_MODIFIED), updates))


def _first(values: Iterable[str | None]) -> str | None:
    return next(filter(None, values), None)


def _clean(text: str) -> str:
    return clean(text.strip()).strip()


def _text(heading: Node) -> str:
    """A very long heading was never closed: its text is not its own."""
    text = "" if heading.hidden else heading.text(_MAX_LENGTH)
    return _clean(text).rstrip("¶§ ") if len(text) < _MAX_LENGTH else ""


def _link_away(heading: Node) -> str | None:
    links = (node.get("href") for node in islice(heading.walk(), 4) if node.tag == "a")
    return _first(link for link in links if "#" not in link)


def _words(text: str) -> list[str]:
    return _WORD.findall(text[:_MAX_LENGTH].lower())


def _is_brand(text: str, brand: str) -> bool:
    """`brand` is the site's host and name, run together."""
    return "".join(_words(text)) in brand


# Markup

_DESCRIPTION = "og:description description"
_MODIFIED = "article:modified_time dateModified og:updated_time dcterms.modified"
_LANGUAGE = "content-language inLanguage og:locale"
_AUTHOR = "author article:author citation_author dc.creator"
_TAGS = names("base meta link script title h1 h2 h3 svg")
_NO_ITEMS = names("a img path")
# Objects whose author and dates are not the page's.
_ACCESSORIES = names("website organization person imageobject videoobject comment review")


class _Markup:
    def __init__(self, tree: Tree) -> None:
        self.tagged: dict[str, list[Node]] = {tag: [] for tag in _TAGS}
        self.types: set[str] = set()
        for node in tree.elements:
            if node.tag in _TAGS:
                self.tagged[node.tag].append(node)
            elif node.tag in _NO_ITEMS or "item" not in node.source:
                continue
            elif "itemtype" in node.source:
                self.types |= _types(node.get("itemtype")[:_MAX_LENGTH].split())
            elif '="date' in node.source and node.get("itemprop").startswith("date"):
                self.tagged["meta"].append(node)
        self.meta: dict[str, str] = {}
        # Among reviews, an `itemprop` is a reviewer's.
        keys = {"name", "property", "http-equiv", "" if "review" in self.types else "itemprop"}
        for node in self.tagged["meta"]:
            content = _clean(node.get("content") or node.get("datetime"))
            for key in node.written:
                if content and key in keys:
                    self.meta.setdefault(node.get(key).lower(), content)
        self.json_ld: list[Any] = []
        self.named: dict[str, str] = {}
        room = _MAX_JSON_VALUES
        for node in self.tagged["script"]:
            if "ld+json" in node.source.lower():
                text = "".join(map(str, node.children))
                if (size := sum(map(text.count, "{[,"))) <= room:
                    room -= size
                    self.json_ld += takewhile(self._index, _json_objects(text))
        graph = [item for top in self.json_ld for item in (top, *_objects(top.get("@graph")))]
        things = [one for item in graph for one in (*_objects(item.get("mainEntity")), item)]
        self.types.update(*(_types(thing.get("@type")) for thing in things))
        things = [thing for thing in things if not _types(thing.get("@type")) & _ACCESSORIES]
        self.things = sorted(things, key=lambda thing: "headline" not in thing)[:_MAX_ITEMS]

    def _index(self, top: Any) -> bool:
        """False if `top` is too deep."""
        level, named = [top], {}
        for _ in range(_MAX_JSON_DEPTH):
            for item in _objects(level):
                if "@id" in item and isinstance(item.get("name"), str):
                    named[str(item["@id"])] = item["name"][:_MAX_LENGTH]
            groups = (item.values() if isinstance(item, dict) else item for item in level)
            level = [item for group in groups for item in group if isinstance(item, (dict, list))]
            if not level:
                self.named |= named
                break
        return not level

    def values(self, keys: str) -> Iterator[str]:
        for key in keys.split():
            for thing in self.things:
                if key in thing:
                    texts = map(self._name, _listed(thing[key])[:_MAX_ITEMS])
                    yield "; ".join(filter(None, dict.fromkeys(texts)))
            if key.lower() in self.meta:
                yield self.meta[key.lower()]

    def _name(self, value: Any) -> str:
        if isinstance(value, dict):
            value = value.get("name") or self.named.get(str(value.get("@id")))
        return _clean(unescape(self.named.get(value, value))) if isinstance(value, str) else ""


def _canonical(page: _Markup, base: str | None) -> str | None:
    links = (node for node in page.tagged["link"] if "anonical" in node.source)
    href = _first(node.get("href") for node in links if node.get("rel").lower() == "canonical")
    href = href or page.meta.get("og:url")
    return href and absolute(href, base)


def _body(thing: dict[str, Any]) -> str:
    key = "description" if _types(thing.get("@type")) & {"product", "jobposting"} else "text"
    body = thing.get("articleBody") or thing.get(key)
    return body.strip() if isinstance(body, str) else ""


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _objects(value: Any) -> list[dict[str, Any]]:
    return [item for item in _listed(value) if isinstance(item, dict)]


def _types(value: Any) -> set[str]:
    return {kind.rpartition("/")[2].lower() for kind in _listed(value) if isinstance(kind, str)}


def _number(text: str) -> Any:
    """A number that JSON could not hold stays text."""
    kind = int if text.lstrip("-").isdigit() else float
    return kind(text) if len(text) < 30 and abs(float(text)) < 1e300 else text


_LONE_SURROGATE = r"\\(?i:(\\|ud[89ab]..\\ud[c-f]..)|ud[89a-f]..)"
_STRAY_MARK = r'(\\["\\/bfnrt]|\\u[\da-fA-F]{4})|\\|,(?=\s*[]}])'


def _json_objects(text: str) -> Iterator[Any]:
    from json import JSONDecoder

    decoder = JSONDecoder(strict=False, parse_int=_number, parse_float=_number, parse_constant=str)
    if "\\ud" in text or "\\uD" in text:
        text = sub(_LONE_SURROGATE, lambda match: match[0] if match[1] else "\ufffd", text)
    position, repaired = 0, False
    while (position := text.find("{", position)) >= 0:
        try:
            value, position = decoder.raw_decode(text, position)
            yield value
        except (ValueError, RecursionError):
            if repaired:
                return
            text, position, repaired = sub(_STRAY_MARK, r"\1", text[position:]), 0, True


# Title

_SEPARATOR = re.compile(r"( [-|–—·•»«:/~]{1,2} | ?[|｜] ?)")
# A heading scores by the words that it shares with a declared title.
_H1_BONUS, _H1_ENOUGH, _H2_ENOUGH, _BRAND_SCORE = 0.35, 0.6, 0.7, 0.1


def _title(page: _Markup, brand: str) -> tuple[str | None, Node | None]:
    icon = [part for svg in page.tagged["svg"] for part in svg.children[:3]]
    window = "".join(_clean(node.text()) for node in page.tagged["title"][:1] if node not in icon)
    texts = [_first(page.values(key)) for key in ("og:title", "headline", "twitter:title")]
    titles = [_unbranded(text[:LONG], brand, text == window) for text in (*texts, window) if text]
    declared = _first(text for text in titles if not _is_brand(text, brand))
    wordings = [words for text in {*titles, window} if (words := set(_words(text)))]
    best, title, headline = 0.0, "", None
    for node in chain(*(page.tagged[tag][:_MAX_ITEMS] for tag in ("h1", "h2", "h3"))):
        if best > 1 and node.tag != "h1":
            break
        text = _text(node)
        words = set(_words(text))
        score = max([2 * len(words & w) / (len(words) + len(w)) for w in wordings], default=0)
        if _is_brand(text, brand) or _link_away(node) == "/":
            score = _BRAND_SCORE
        elif node.tag == "h1":
            # It may be the site's name, so an h2 can still win.
            score = min(score + _H1_BONUS, 0.9 if window.endswith(f" {text}") else 2)
        elif score <= _H2_ENOUGH:
            score = best * 2 if best == _BRAND_SCORE else 0
        if words and score > best:
            best, title, headline = score, text, node
    # The declared title may be only the site's slogan.
    is_post = headline and best >= _H1_BONUS and re.search("(post|entry).title", headline.source)
    if declared and best <= _H1_ENOUGH and not is_post:
        title = max(declared.split(" | ")[:2], key=len)
    elif headline and set(_words(title)) not in wordings:
        # A heading may hold a kicker or a subtitle beside the title.
        parts = (text for text, _ in _pieces(headline.children, _BEFORE))
        title = _first(text for text in parts if set(_words(text)) in wordings) or title
    return title or _first(titles), headline


def _unbranded(title: str, brand: str, is_window: bool) -> str:
    """Cut off the site's name, with which a `<title>` usually ends."""
    parts = _SEPARATOR.split(title)
    is_named = _is_brand(parts[-1], brand)
    if parts[1:] and _is_brand(parts[0], brand) and not is_named:
        del parts[:2]
    elif parts[1:] and (is_named or (is_window and len(parts[-1]) < 0.7 * len(title))):
        del parts[-2:]
    return "".join(parts).strip()


# Byline

_Pieces = list[tuple[str, bool]]  # texts, and whether each is marked as the author
_AFTER, _BEFORE = 30, 10  # texts around the headline
_MAX_STEPS = 250
_HINT = re.compile("uth?or|yline|user|User|mment|lated|bar|joined")
_BY = (
    r"(?i)(?:^|[|·•,–—\d] |\b(?:written|posted|published|started|words|text|article|artikel"
    r"|beitrag|geschrieben|veröffentlicht|verfasst|écrit|publié|escrito|publicado) )"
    r"(?:(?:by|von|par|por|di|(?-i:door))(?: |:|$)"
    r"|(?:authors?|autor(?:in|en|a|e)?|auteur|автор|作者|著者) ?(?:[:：]|$)|text:) ?"
)
_PARTICLES = names("al bin da de del den der di dos du la le van von y zu")
_NOT_NAMES = names("""about am on in posted published updated veröffentlicht written share
    topic author reviewed last more visit category""")
# A job title, or the label of the next field.
_AFTER_NAME = r"""(?ix) [,|]\s(?:[\w-]+[ ]){0,3}(?:staff|senior|chief|writer|editor|reporter|news
    |[ck]orrespondent|columnist|contribut|manager|director|president|analyst|founder|redakt)[^,;\n]*
    | [ ]\w+：.*"""
_UPDATED = "(?i)updat|modifi|aktualis|geändert|mis à jour|actualiz|aggiorn|edited"
_DATE_LABEL = f"(?i)(?={_UPDATED[4:]}|publi[sé]|publicad|posted|written|veröffentl|erstellt)"


def _byline(tree: Tree, place: int) -> _Pieces:
    inner = tree.elements[place]
    before: list[Node | str] = []
    after = [] if place else tree.root.children
    for node in tree.elements[:place][::-1]:
        if inner in node.children:
            index = node.children.index(inner)
            before += node.children[:index][::-1]
            after += node.children[index + 1 :]
            inner = node
    return [*_pieces(after, _AFTER), ("|", False), *_pieces(before, _BEFORE, -1)[::-1]]


def _pieces(nodes: list[Node | str], limit: int, step: int = 1) -> _Pieces:
    """Read texts, either way, up to the first teaser for another page."""
    found: _Pieces = []
    pending = [(node, False) for node in nodes[_MAX_STEPS::-1]]
    for _ in range(_MAX_STEPS):
        if not pending or len(found) == limit:
            break
        node, marked = pending.pop()
        if isinstance(node, str):
            if not node.isspace():
                found.append((_clean(node[:_MAX_LENGTH]), marked))
        elif not node.hidden and node.tag not in ("nav", "aside", "figcaption", "svg"):
            if node.tag not in ("main", "article", "img") and _HINT.search(node.source, 0, 200):
                marks = " ".join(map(node.get, ("class", "id", "rel", "itemprop"))).lower()
                if re.search(r"comment|related|sidebar|joined", marks[:60]):
                    continue
                marked = marked or bool(re.search("auth?or(?!it)|byline|user-?name", marks))
            if node.tag == "time" and node.get("datetime"):
                found.append((node.get("datetime")[:40], False))
            elif node.tag in ("h2", "h3") and _link_away(node) and len(_text(node)) > 25:
                break
            pending += zip(node.children[::-step][-_MAX_STEPS:], repeat(marked))
    return found


def _declared_authors(page: _Markup) -> list[str]:
    texts = (sub(f"{_AFTER_NAME}|^(?:by|von):?[ ]", "", text) for text in page.values(_AUTHOR))
    return [text for text in texts if not re.search(r"://|^(?:www\.|[#/@]|\d*$)", text)]


def _signature(pieces: _Pieces) -> str:
    for index, (text, marked) in enumerate(pieces):
        label = len(text) < 150 and re.search(_BY, text)
        if (label or (marked and len(text) < 80)) and not _is_prose(text):
            rest = text[label.end() :] if label else text
            found = _names("\n".join([rest, *(t for t, _ in pieces[index + 1 : index + 12])]))
            if found and (label or " " in found or found == text):
                return found
    return ""


def _is_prose(text: str) -> bool:
    """Tell a sentence from a byline or a dateline, which have few words in lower case."""
    clause = re.split(r" [-–—|·•/]", text)[0]
    words = [word for word in clause.split() if word.islower() and len(word) > 2]
    is_wordy = len(words) + 2 * clause.endswith((".", "!", "?")) > 2 or "。" in clause
    return is_wordy and not re.search(_DATE_LABEL, clause[:40])


def _names(text: str) -> str:
    start = text.lstrip().partition("\n")[0]
    if _NOT_NAMES.intersection(_words(start)[:1]) or _date(start[:22], None):
        return ""
    if re.fullmatch(r"[^\W\d][\w.-]{1,30}", start):
        return start  # a user name
    people: list[list[str]] = [[]]
    for gap, word in re.findall(r"(\n?)([^\W\d][\w.'’-]*|\S)", sub(_AFTER_NAME, "", text)):
        is_name = word in _PARTICLES or (word[0].isalpha() and not word[0].islower())
        if word in ("and", "und", "et", "&", "/", ";", ","):
            people.append([])
        elif is_name and not (gap and people[-1]):
            people[-1].append(word)
        else:
            break
    # A lone word after a comma is a degree or a place.
    return "; ".join(" ".join(name) for i, name in enumerate(people) if bool(i) < len(name) < 6)


# Dates

# The first four letters of month names.
_MONTHS = """,
 janu jänn janv ener genn jane styc янва, febr févr febb feve lute февр,
 marc märz mrz mars marz març maar март, apri avri abri kwie апре,
 mayo magg maio mei maja мая, june juin juni giug junh czer июня,
 july juil juli lugl julh lipc июля, augu août agos sier авгу,
 sept sett sete wrze сент, octo okto octu otto outu paźd октя,
 nove novi list нояб, dece deze déce dici dice grud дека""".split(",")
_YEAR = re.compile(r"[0-9](?:(?<=1)9|(?<=2)0|\.\d\d?\.)\d\d")
_ISO_DATE = (
    r"(?a)(\d{4})-?(\d\d)-?(\d\d)(?!\d)"
    r"(?:[T ]((?:[01]\d|2[0-3]):[0-5]\d)(:[0-5]\d)?(?:\.\d+)? ?(Z|UTC|[+-][01]\d:?[0-5]\d)?)?"
)
_WRITTEN_DATE = (
    r"(?<![\d.])(?:(\d{4}) ?[-/.年년] ?(\d\d?) ?[-/.月월] ?(\d\d?)"
    r"|(\d\d?)(?:\.|st|nd|rd|th|er)?(?: de | of |[ -])?([^\W\d]{3,12})[.,]*(?: de |[ -])(\d{4})"
    r"|\b([^\W\d]{3,12})\.? (\d\d?)(?:st|nd|rd|th)? ?[, ] ?(\d{4})"
    r"|(\d\d?)(\. ?|[/-])(\d\d?)\11(\d{4}|(?<=\d\d.\d\d.)[0-3]\d))(?!\.?\d)"
)
_DATE_NAME = r"publi[a-z]{2,6}.?(?:date|time)|(?:^|[.:]|citation_|pub-?)(?:date|issued|published)$"


def _declared_dates(page: _Markup, url: str) -> Iterator[str]:
    yield from page.values("article:published_time datePublished dateCreated")
    yield from (value for name, value in page.meta.items() if re.search(_DATE_NAME, name))
    yield from re.findall(r"/(\d{4}[/-]\d\d[/-]\d\d|\d\d-\d\d-\d{4}|20\d{6})\b", url)


def _byline_dates(byline: _Pieces) -> tuple[list[str], list[str]]:
    plain: list[str] = []
    updates: list[str] = []
    label = ""
    for text, _ in byline:
        if _YEAR.search(text, 0, 100) and not _is_prose(text):
            for part in re.split(_DATE_LABEL, text):
                (updates if re.search(_UPDATED, label + part) else plain).append(part)
            text = ""
        label = text[-30:]
    return plain, updates


def _lone_date(wider: Iterable[Node]) -> Iterator[str]:
    """Beyond the byline, a date is trusted only if it has no rival."""
    texts = [
        text.strip()
        for node in takewhile(lambda node: '="comment' not in node.source, wider)
        for text in ([node.get("datetime")] if node.tag == "time" else node.children)
        if isinstance(text, str) and len(text) > 7 and not node.hidden
    ]
    dated = (text for text in texts if len(text) < 60 and _YEAR.search(text))
    days = (_date(text, None) for text in dated if not _is_prose(text))
    if len(found := {day[:10] for day in islice(filter(None, days), 5)}) == 1:
        yield from found


def _date(text: str, language: str | None) -> str | None:
    if iso := re.match(_ISO_DATE, text):
        day, zone = _day(*iso.groups()[:3]), iso[6] or ""
        zone = "+00:00" if zone.isalpha() else zone and f"{zone[:3]}:{zone[-2:]}"
        return f"{day}T{iso[4]}{iso[5] or ':00'}{zone}" if day and iso[4] else day
    if not (match := re.search(_WRITTEN_DATE, text)):
        return None
    first, *_, second, third = filter(None, match.groups())
    if match[1]:
        return _day(first, second, third)
    month_first = bool(match[7])
    if match[11] in ("/", "-") and int(first) <= 12:
        if int(second) <= 12 and first != second and language in ("en", None):
            return None  # either could be the month
        month_first = int(second) > 12 or language == "en-US"
    year = third if len(third) == 4 else f"20{third}"
    return _day(year, first, second) if month_first else _day(year, second, first)


def _day(year: str, month: str, day: str) -> str | None:
    named = (n for n, line in enumerate(_MONTHS) if f" {month.lower()[:4]}" in line)
    try:
        found = date(int(year), int(month) if month.isdigit() else next(named, 0), int(day))
    except ValueError:
        return None
    return str(found) if 1970 < found.year < 2100 else None  # unset clocks read 1970


# Language

# How a letter's Unicode name starts.
_SCRIPTS = dict(zip("HIR KAT CJK HAN THA GRE HEB DEV".split(), "ja ja zh ko th el he hi".split()))
_COMMON_WORDS = """\
en the and of to is that with for you this
de der die und das ist nicht mit von den auf
fr le les et des est une dans pour du que
es el los las y del que una por con para
pt o os não uma do da que em com para
it il che di è per della non una con del
nl het een van en dat niet voor zijn op is
sv och att är som för på inte det av
da og er som på ikke det af efter
no og er som på ikke det av etter å
pl się nie w z na jest że do i
cs se je že v na pro jsou a
tr ve bir bu için ile çok daha
id yang dan untuk dengan ini dari
vi và của là các có trong
ru и что не на это как с
uk і що не на це як та
ar في من على إلى أن عن
fa در به از که این را"""


def _language_tag(text: str) -> str | None:
    text = text[:40].strip().lower().replace("_", "-")
    tag = re.match(r"([a-z]{2,3})((?:-[a-z\d]{2,8})*)(?:$|[ ,])", text)
    return tag and tag[1] + sub(r"-..\b", lambda region: region[0].upper(), tag[2].title())


def detect_language(text: str) -> str | None:
    sample = text[:4000].lower()
    letters = [unicodedata.name(letter, "")[:3] for letter in sample[::3] if letter.isalpha()]
    scripts = Counter(map(_SCRIPTS.get, letters))
    if scripts[None] < len(letters) * 0.6:
        del scripts[None]
        return "ja" if scripts["ja"] * 5 > scripts["zh"] else scripts.most_common(1)[0][0]
    counts = Counter(_WORD.findall(sample))
    lines = map(str.split, _COMMON_WORDS.split("\n"))
    scores = [(sum(min(counts[word], 4) ** 0.25 for word in words), code) for code, *words in lines]
    (second, _), (best, language) = sorted(scores)[-2:]
    return language if best >= 2.9 + len(sample) / 2000 and best > second + 0.9 else None
