# Pagemark. MIT licence: see pagemark.py.
"""What a page says about itself: title, author, dates and language.

Each field has its sources in order of trust. They are generators, so that the visible page is
only searched for what the markup does not declare.
"""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date
from typing import TYPE_CHECKING, Any, NamedTuple
from unicodedata import name as character_name

if TYPE_CHECKING or (__spec__ and __spec__.parent):
    from ._tree import BLOCKS, Node, Tree, names, unescape
    from ._urls import absolute, base_url
else:
    from _tree import BLOCKS, Node, Tree, names, unescape
    from _urls import absolute, base_url

_MAX_JSON_DEPTH = 40
_MAX_LENGTH = 400  # of a title or a byline
_MAX_PARTS = 60  # elements and strings in one of those
_MAX_CANDIDATES = 60
_BEFORE, _AFTER = 15, 250  # how many elements from the headline a byline may be

_WORD = re.compile(r"\w+")
_UNSEEN = re.compile("[\0-\b\x0e-\x1b\xad\u200b\ufeff\ud800-\udfff]")
_SEPARATOR = re.compile(r"( [-|–—·•»«:/~]{1,2} |\s?[|｜]\s?)")
_ASIDE = re.compile("comment|related|sidebar|caption|credit")

_PUBLISHED = """article:published_time datePublished citation_publication_date citation_date
    dc.date.issued dcterms.issued og:published_time published_time publish-date publish_date
    pubdate publishdate parsely-pub-date sailthru.date dateCreated dcterms.created dc.date.created
    date dc.date dcterms.date uploadDate"""
_MODIFIED = "article:modified_time dateModified og:updated_time dcterms.modified last-modified"
_AUTHORS = "author article:author citation_author dc.creator dcterms.creator parsely-author"

_MONTHS = """
    january januar jänner janvier enero gennaio janeiro januari stycznia января ocak
    february februari février febrero febbraio fevereiro lutego февраля şubat
    march märz mrz mars marzo março maart marca марта mart
    april avril abril aprile kwietnia апреля nisan
    may mai mayo maggio maio mei maja мая mayıs
    june juni juin junio giugno junho czerwca июня haziran
    july juli juillet julio luglio julho lipca июля temmuz
    augustus augusti août agosto sierpnia августа ağustos
    september septembre septiembre settembre setembro września сентября eylül
    october oktober octobre octubre ottobre outubro października октября ekim
    november novembre noviembre novembro listopada ноября kasım
    december dezember décembre diciembre dicembre dezembro grudnia декабря aralık""".split("\n")
_YEAR = re.compile(r"(?:19|20)\d\d|\d\.\d\d?\.\d\d")
_DATE = (
    r"(?<![\d.])(?:(\d{4}) ?[-/.年년] ?(\d\d?) ?[-/.月월] ?(\d\d?)"
    r"|(\d\d?)(?:\.|st|nd|rd|th|er)?(?: de | of |[ -])?([^\W\d]{3,12})[.,]*(?: de |[ -])(\d{4})"
    r"|\b([^\W\d]{3,12})\.? (\d\d?)(?:st|nd|rd|th)? ?[, ] ?(\d{4})"
    r"|(\d\d?)(\. ?|[/-])(\d\d?)\11(\d{4}|\d\d))(?!\d)"
)
_TIME = r"[T ]((?:[01]\d|2[0-3]):[0-5]\d)(:[0-5]\d)?(?:\.\d+)? ?(Z|UTC|GMT|[+-][01]\d:?[0-5]\d)?"
_UPDATED = re.compile("updat|modifi|aktualis|geändert|mis à jour|actualiz|aggiorn|edited")

_BY = (
    r"(?i)(?:^|[|·•,–—\d] |(?:written|posted|published|words|story|geschrieben|veröffentlicht"
    r"|verfasst|erstellt|écrit|publié|escrito|publicado) )(?:(?:by|von|par|por|door)\b:?"
    r"|(?:authors?|autor(?:in|en|e)?|auteur|text|автор|作者) ?[:：]) ?"
)
_PARTICLES = names("al bin da de del den der di dos du el la le ten ter van von y zu")
_CONJUNCTIONS = names("and und et & / ; ,")


class Metadata(NamedTuple):
    """What a page says about itself. A value that it does not give is None."""

    title: str | None
    h1: str | None
    description: str | None
    author: str | None
    site_name: str | None
    language: str | None
    canonical_url: str | None
    published_time: str | None
    modified_time: str | None
    meta: dict[str, str]
    json_ld: tuple[Any, ...]
    schema_types: frozenset[str]  # of JSON-LD and microdata, in lower case
    body: str | None  # the text or HTML that JSON-LD gives, for a page that is an empty shell


def read_metadata(tree: Tree, url: str | None, max_date: date | str | None) -> Metadata:
    """Read a page's metadata. Dates after `max_date` are passed over."""
    page = _Page(tree)
    canonical = _first(absolute(link, url and base_url(tree, url)) for link in page.addresses())
    address = url or canonical or "//"
    site = _first(page.values("og:site_name publisher application-name"))
    title, headline = _title(page, site or "", address)
    near = _Surroundings(tree, headline)
    language = _first(map(_language_tag, [tree.root.get("lang"), tree.root.get("xml:lang")]))
    language = language or _first(map(_language_tag, page.values(_LANGUAGES)))

    def first_date(texts: Iterable[str]) -> str | None:
        dates = (_date(text, language) for text in texts)
        return _first(day for day in dates if day and day[:10] <= str(max_date or date.max))

    return Metadata(
        title=title,
        h1=_first(_line(node) for node in page.tagged["h1"][:_MAX_CANDIDATES] if not node.hidden),
        description=_first(page.values("description og:description twitter:description")),
        author=_first(_authors(page, near)),
        site_name=site,
        language=language,
        canonical_url=canonical,
        published_time=first_date(_publication_dates(page, near, address)),
        modified_time=first_date(page.values(_MODIFIED)),
        meta=page.meta,
        json_ld=tuple(page.json_ld),
        schema_types=frozenset(page.types()),
        body=_first(page.bodies()),
    )


def _first(values: Iterable[str | None]) -> str | None:
    return next(filter(None, values), None)


def _clean(text: str) -> str:
    text = " ".join(text.split())
    return text if text.isprintable() else _UNSEEN.sub("", text).strip()


def _key(text: str) -> str:
    """Reduce a text to its words, for comparing."""
    return " ".join(_WORD.findall(text[:_MAX_LENGTH].lower()))


def _line(node: Node, gap: str = "") -> str:
    """Return an element's visible text if it is short, in a time that its size cannot raise."""
    parts: list[str] = []
    pending = node.children[_MAX_PARTS::-1]
    for _ in range(_MAX_PARTS):
        if not pending:
            text = _clean(gap.join(parts))
            return text if len(text) <= _MAX_LENGTH else ""
        child = pending.pop()
        if isinstance(child, str):
            parts.append(child[: _MAX_LENGTH * 5])
        elif not child.hidden:
            edge = [" "] if child.tag in BLOCKS or child.tag == "br" else []
            pending += [*edge, *child.children[_MAX_PARTS::-1], *edge]
    return ""


# Declared values


class _Page:
    """A page's meta tags, JSON-LD and microdata."""

    def __init__(self, tree: Tree) -> None:
        tags = names("meta link script title h1 h2 h3 time")
        self.tagged: dict[str, list[Node]] = {tag: [] for tag in tags}
        self.microdata = []
        for node in tree.elements:
            if node.tag in tags:
                self.tagged[node.tag].append(node)
            if "itemtype" in node.source or "itemprop" in node.source:
                self.microdata.append(node)
        self.meta: dict[str, str] = {}
        for node in self.tagged["meta"]:
            attrs = node.attrs
            for attribute in ("name", "property", "itemprop", "http-equiv"):
                if attrs.get(attribute) and (content := _clean(node.get("content"))):
                    self.meta.setdefault(attrs[attribute].strip().lower(), content)
        self.json_ld: list[Any] = []
        self.by_id: dict[str, Any] = {}
        for node in self.tagged["script"]:
            if "ld+json" in node.source.lower():
                self._add(_load_json("".join(map(str, node.children))))
        graph = [item for top in self.json_ld for item in (top, *_objects(top.get("@graph")))]
        self.things = [one for item in graph for one in (*_objects(item.get("mainEntity")), item)]

    def _add(self, value: Any) -> None:
        """Keep a script's value, unless it is too deep to pickle, and index it."""
        level = [value]
        for _ in range(_MAX_JSON_DEPTH):
            below: list[Any] = []
            for item in level:
                if isinstance(item, dict):
                    if "name" in item and isinstance(item.get("@id"), str):
                        self.by_id.setdefault(item["@id"], item)
                    below += item.values()
                elif isinstance(item, list):
                    below += item
            if not below:
                self.json_ld += _objects(value)
                return
            level = below

    def values(self, keys: str) -> Iterator[str]:
        """Yield the texts that JSON-LD and the meta tags give under these names."""
        for key in keys.split():
            for thing in self.things:
                if key in thing:
                    yield "; ".join(filter(None, map(self._text, _listed(thing[key]))))
            if key.lower() in self.meta:
                yield self.meta[key.lower()]

    def _text(self, value: Any) -> str:
        if isinstance(value, dict):
            value = value.get("name") or value.get("@value") or value.get("@id")
        if isinstance(value, str) and value in self.by_id:
            value = self.by_id[value]["name"]
        return _clean(unescape(value)) if isinstance(value, str) else ""

    def properties(self, name: str) -> list[Node]:
        return [
            node for node in self.microdata if name in node.source and name in node.get("itemprop")
        ][:3]

    def types(self) -> Iterator[str]:
        kinds = [kind for thing in self.things for kind in _listed(thing.get("@type"))]
        kinds += [
            kind
            for node in self.microdata
            if "itemtype" in node.source
            for kind in node.get("itemtype").split()
        ]
        return (kind.rpartition("/")[2].lower() for kind in kinds if isinstance(kind, str))

    def bodies(self) -> Iterator[str]:
        for key in ("articleBody", "text", "description"):
            for thing in self.things:
                own = key != "description" or "Product" in _listed(thing.get("@type"))
                if own and isinstance(thing.get(key), str):
                    yield thing[key].strip()

    def addresses(self) -> Iterator[str]:
        for node in self.tagged["link"]:
            if "canonical" in node.source.lower() and "canonical" in node.get("rel").lower():
                yield node.get("href")
        yield from self.values("og:url")


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _objects(value: Any) -> list[dict[str, Any]]:
    return [item for item in _listed(value) if isinstance(item, dict)]


def _load_json(text: str) -> Any:
    try:
        return json.loads(text, strict=False, parse_constant=str)
    except (ValueError, RecursionError):
        return None


# Title


def _title(page: _Page, site: str, url: str) -> tuple[str | None, Node | None]:
    """Return the title, and the heading that shows it."""
    window = _first(map(_line, page.tagged["title"][:1]))
    texts = [_first(page.values(key)) for key in ("og:title", "headline", "twitter:title")]
    brand = f"{url.split('/')[2]} {_key(site)}".replace("-", "").replace(" ", "").replace(".", "")

    def is_brand(text: str) -> bool:
        return _key(text).replace(" ", "") in brand

    declared = []
    for text in filter(None, [*texts, window]):
        parts = _SEPARATOR.split(text[:_MAX_LENGTH])
        if len(parts) > 2 and is_brand(parts[0]) and not is_brand(parts[-1]):
            del parts[:2]
        elif len(parts) > 2 and (text == window or is_brand(parts[-1])):
            del parts[-2:]
        declared.append("".join(parts))
    declared.sort(key=is_brand)
    keys = [_key(text) for text in declared]
    sets = [set(key.split()) for key in {*keys, _key(window or "")}]
    best: tuple[float, str, Node | None] = (0.0, "", None)
    for tag in ("h1", "h2", "h3"):
        for node in page.tagged[tag][:_MAX_CANDIDATES]:
            text = _line(node).rstrip("¶#§ ")
            words = set(_key(text).split())
            if not words:
                continue
            match = max(2 * len(words & other) / (len(words) + len(other)) for other in sets)
            score = match + 0.35 if tag == "h1" else match * (match > 0.7)
            if is_brand(text):
                score = min(score, 0.1)
            if score > best[0]:
                best = (score, text, node)
        if best[0] > 1:
            break
    score, text, heading = best
    if heading and _key(text) not in keys:
        # A heading may hold a kicker or a subtitle beside the title.
        for part in heading.children:
            piece = _clean(part) if isinstance(part, str) else _line(part)
            if _key(piece) in keys and len(piece) > len(text) * 0.4:
                return piece, heading
    if score > 0.5 or not declared:
        return text or None, heading
    return declared[0].split(" | ")[0], heading


# Bylines


class _Surroundings:
    """The elements around the headline, nearest first, less navigation and comments."""

    def __init__(self, tree: Tree, headline: Node | None) -> None:
        self.elements, self.headline = tree.elements, headline
        self.nodes: list[Node] = []

    def __iter__(self) -> Iterator[Node]:
        if not self.nodes:
            start = self.elements.index(self.headline) if self.headline else 0
            skipped: set[Node] = set()
            for node in self.elements[start : start + _AFTER * (1 if self.headline else 3)]:
                if (
                    node in skipped
                    or node.tag in ("nav", "aside", "script", "style", "figcaption")
                    or (
                        node.tag not in ("body", "html", "article", "main")
                        and _ASIDE.search(node.source)
                    )
                ):
                    skipped.update(child for child in node.children if isinstance(child, Node))
                else:
                    self.nodes.append(node)
            self.nodes[30:30] = self.elements[max(0, start - _BEFORE) : start][::-1]
        return iter(self.nodes)


def _authors(page: _Page, near: _Surroundings) -> Iterator[str]:
    for text in page.values(_AUTHORS):
        yield _declared_names(text)
    for node in page.properties("author"):
        yield _marked_names(node)
    for node in near:
        if (
            "author" in node.source
            or "byline" in node.source
            or "autor" in node.source
            or "username" in node.source
        ):
            yield _marked_names(node)
        first = next(
            (
                c
                for c in node.children[:6]
                if isinstance(c, str) and len(c) < 200 and re.search(_BY, c.strip())
            ),
            None,
        )
        if first and not node.hidden:
            text = _line(node, " ")
            if (label := re.search(_BY, text)) and len(text) < 150:
                yield _names(text[label.end() :])


def _declared_names(text: str) -> str:
    if "://" in text or text.startswith(("#", "/")) or len(text) > _MAX_LENGTH:
        return ""
    return re.sub(f"^(?:{_BY[4:]})", "", text, flags=re.I)


def _marked_names(node: Node) -> str:
    """Read the names in an element that is marked as the author's."""
    text = _line(node, " | ")
    text = re.sub(r"(?:\| ?)+", "| ", text).strip("| ")
    if label := re.search(_BY, text.replace("| ", "")):
        rest = text.replace("| ", "")[label.end() :]
        text = text[text.find(rest.partition(" ")[0]) :]
    if node.tag == "a" and " " not in text:
        return text
    return _names(text)


def _names(text: str) -> str:
    """Return the names that a text starts with."""
    people: list[list[str]] = [[]]
    for word in re.findall(r"[^\W\d][\w.'’-]*|\S", text):
        if word in _CONJUNCTIONS:
            people.append([])
        elif (word[0].isalpha() and not word[0].islower()) or (people[-1] and word in _PARTICLES):
            people[-1].append(word)
        else:
            break
    return "; ".join(
        " ".join(person)
        for index, person in enumerate(people)
        if (1 if index else 0) < len(person) < 5
    )


# Dates


def _publication_dates(page: _Page, near: _Surroundings, url: str) -> Iterator[str]:
    yield from page.values(_PUBLISHED)
    for node in page.properties("datePublished"):
        yield node.get("content") or node.get("datetime") or _line(node)
    if day := re.search(r"/(\d{4})[/-](\d\d)[/-](\d\d)\b", url):
        yield "-".join(day.groups())
    later = []
    for node in near:
        if node.tag == "time":
            yield node.get("datetime")
        for child in node.children:
            if (
                isinstance(child, str)
                and len(child) > 5
                and len(text := child.strip()) < 100
                and _YEAR.search(text)
            ):
                if _UPDATED.search(text.lower()):
                    later.append(text)
                else:
                    yield _clean(text)
    for node in page.tagged["time"][:1]:
        yield node.get("datetime") or _line(node)
    yield from later


def _date(text: str, language: str | None) -> str | None:
    """Return the first date in a text as ISO 8601, with the time if it is written that way."""
    for match in re.finditer(_DATE, text[:_MAX_LENGTH]):
        parts = [part for part in match.groups() if part]
        if match[1]:
            year, month, day = parts
        elif match[4]:
            day, month, year = parts
        elif match[7]:
            month, day, year = parts
        else:
            day, mark, month, year = parts
            year = year if len(year) == 4 else f"20{year}"
            if int(month) > 12 or (
                mark[0] != "." and int(day) <= 12 and language in ("en", "en-US", None)
            ):
                day, month = month, day
        named = (n for n, line in enumerate(_MONTHS) if f" {month.lower()}" in line)
        with suppress(ValueError):
            found = date(int(year), int(month) if month.isdecimal() else next(named, 0), int(day))
            if not 1990 < found.year < 2100:
                continue
            if not (time := re.compile(_TIME, re.A).match(text, match.end())):
                return str(found)
            zone = time[3] or ""
            zone = "+00:00" if zone.isalpha() else zone and f"{zone[:3]}:{zone[-2:]}"
            return f"{found}T{time[1]}{time[2] or ':00'}{zone}"
    return None


# Language

_LANGUAGES = "content-language inLanguage og:locale dc.language language"
_SCRIPTS = dict(
    zip(
        "HIRAGANA KATAKANA CJK HANGUL THAI GREEK HEBREW DEVANAGARI BENGALI TAMIL".split(),
        "ja ja zh ko th el he hi bn ta".split(),
    )
)
_COMMON_WORDS = """\
en the and of to is that with for you this are it
de der die und das ist nicht mit von den sich auf ein
fr le les et des est une dans pour du qui pas sur
es el los las y del que una por con para es se
pt o os não uma do da que em com para é se
it il che di è per della non gli una con sono del
nl het een van en dat niet voor zijn op met is te
sv och att är som för på inte med det av till ett
da og at er som for på ikke med det af til
no og å er som for på ikke med det av til
fi ja on että ei oli ovat myös tai kun mutta
pl się nie w z na jest że do i oraz jak
cs se je že v na pro jsou také nebo ale jako
ro și în este cu să pe din care pentru nu
hu az és hogy nem egy meg is van vagy csak
tr ve bir bu için ile olarak çok daha olan gibi
id yang dan untuk dengan ini dari tidak itu dalam
vi và của là các có trong được không những
ru и что не на это как с по для из
uk і що не на це як з та для від
ar في من على إلى أن التي عن هذا
fa در به از که این را است با"""


def _language_tag(text: str) -> str | None:
    tag = re.match(
        r"([a-z]{2,3})((?:-[a-z\d]{2,8})*)(?:$|[ ,])", text[:40].strip().lower().replace("_", "-")
    )
    return tag and tag[1] + (tag[2].upper() if len(tag[2]) == 3 else tag[2].title())


def detect_language(text: str) -> str | None:
    """Name the language of a text, if its script or its common words make it plain."""
    sample = text[:4000].lower()
    letters = [letter for letter in sample[::3] if letter.isalpha()]
    scripts = Counter(_SCRIPTS.get(character_name(letter, "?").split()[0]) for letter in letters)
    if scripts[None] < len(letters) * 0.6:
        del scripts[None]
        return "ja" if scripts["ja"] * 5 > scripts["zh"] else scripts.most_common(1)[0][0]
    counts = Counter(_WORD.findall(sample))
    scores = []
    for line in _COMMON_WORDS.split("\n"):
        language, *words = line.split()
        scores.append((sum(counts[word] ** 0.5 for word in words), language))
    (second, _), (best, language) = sorted(scores)[-2:]
    return language if best >= 2.4 and best > second * 1.15 else None
