"""The public corpora as lists of pages, and each corpus's own measure.

Set PAGEMARK_CORPUS to the folder in which the archives were unpacked.
"""

from __future__ import annotations

import gzip
import json
import os
import re
import zlib
from collections import Counter
from collections.abc import Iterator
from html import unescape
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote, urljoin, urlsplit

CORPORA = ("wcxb", "scrapinghub", "trafilatura", "readability")
# Scored by tools.structure_measures, and not trained on.
STRUCTURE_CORPORA = ("magic-html", "fundus", "harvest", "recipes", "products", "manuals")
PAGE_TYPES = (
    "article",
    "documentation",
    "service",
    "discussion",
    "listing",
    "collection",
    "product",
)
FOLDS = 5
WORD = re.compile(r"\w+")
# Thai, kana and Han are written without spaces.
_UNSPACED = re.compile("[\\u0e00-\\u0e7f\\u3040-\\u30ff\\u3400-\\u9fff]")
_WCXB_TYPES = {"forum": "discussion", "category": "collection"}
# fundus files its publishers by country. These are the countries whose pages share a language.
_COUNTRY_LANGUAGES = {
    "at": "de", "au": "en", "cn": "zh", "cz": "cs", "de": "de", "es": "es", "fr": "fr",
    "it": "it", "jp": "ja", "kr": "ko", "lt": "lt", "no": "no", "pl": "pl", "pt": "pt",
    "se": "sv", "tr": "tr", "uk": "en", "us": "en", "vn": "vi",
}  # fmt: skip
_SHARED_SUFFIX = re.compile(r"(?:ac|co|com|edu|gov|gv|ne|net|or|org)\.[a-z]{2}")


class Post(NamedTuple):
    """A post's body, and every name by which the page shows its author."""

    text: str
    authors: tuple[str, ...] = ()


class Product(NamedTuple):
    """The accepted values of each fact. There are none if the page does not give it."""

    prices: tuple[str, ...] = ()
    skus: tuple[str, ...] = ()
    brands: tuple[str, ...] = ()
    gtins: tuple[str, ...] = ()
    in_stock: bool | None = None


class Page(NamedTuple):
    """A page and its labels. A label that the corpus does not give is empty."""

    corpus: str
    name: str
    path: Path
    url: str | None
    text: str = ""
    wanted: tuple[str, ...] = ()
    unwanted: tuple[str, ...] = ()
    page_type: str = ""
    title: str = ""
    author: str = ""
    date: str = ""
    language: str = ""
    posts: tuple[Post, ...] | None = None  # WCXB's come from tools.answer_key
    records: tuple[str, ...] | None = None  # titles, likewise
    product: Product | None = None
    headings: tuple[str, ...] = ()
    terms: tuple[str, ...] = ()
    code_blocks: tuple[str, ...] = ()

    def html(self) -> bytes | str:
        """Return the page: raw bytes if the corpus kept them, else the text that it saved."""
        data = self.path.read_bytes()
        if self.corpus == "trafilatura":
            return data
        if self.corpus == "harvest":
            return str(json.loads(data)["html"])
        return (gzip.decompress(data) if self.path.suffix == ".gz" else data).decode(
            errors="replace"
        )

    @property
    def site(self) -> str:
        """The registered domain, so that a site's subdomains share a fold."""
        labels = (urlsplit(self.url or "").hostname or self.name.rstrip("-123456789")).split(".")
        return ".".join(labels[-3 if _SHARED_SUFFIX.fullmatch(".".join(labels[-2:])) else -2 :])

    @property
    def fold(self) -> int:
        # By the name without its suffix: example.com and example.de often share their templates.
        return zlib.crc32(self.site.partition(".")[0].encode()) % FOLDS


def folder() -> Path:
    if "PAGEMARK_CORPUS" not in os.environ:
        raise SystemExit("set PAGEMARK_CORPUS to the folder that holds the unpacked corpora")
    return Path(os.environ["PAGEMARK_CORPUS"])


def load(*corpora: str) -> list[Page]:
    """Return the pages of these corpora, or of the four in CORPORA."""
    return [page for name in corpora or CORPORA for page in _read(name)]


def _read(name: str) -> Iterator[Page]:
    if name == "manuals":
        from tools import manuals

        return manuals.pages()
    readers = {
        "wcxb": _wcxb,
        "scrapinghub": _scrapinghub,
        "trafilatura": _trafilatura,
        "readability": _readability,
        "magic-html": _magic_html,
        "fundus": _fundus,
        "harvest": _harvest,
        "recipes": _recipes,
        "products": _products,
    }
    return readers[name](folder() / name)


def _wcxb(root: Path) -> Iterator[Page]:
    for path in sorted(root.glob("dev/ground-truth/*.json")):
        record = json.loads(path.read_bytes())
        truth = record["ground_truth"]
        page_type = record["_internal"]["page_type"]["primary"]
        yield Page(
            "wcxb",
            path.stem,
            root / f"dev/html/{path.stem}.html.gz",
            _url(record.get("url")),
            truth.get("main_content") or "",
            page_type=_WCXB_TYPES.get(page_type, page_type),
            title=truth.get("title") or "",
            author=_names(truth.get("author")),
            date=truth.get("publish_date") or "",
        )


def _scrapinghub(root: Path) -> Iterator[Page]:
    for name, record in json.loads((root / "ground-truth.json").read_bytes()).items():
        path = root / f"html/{name}.html.gz"
        yield Page("scrapinghub", name[:12], path, _url(record["url"]), record["articleBody"])


def _trafilatura(root: Path) -> Iterator[Page]:
    for url, record in json.loads((root / "evaldata.json").read_bytes()).items():
        paths = [root / part / record["file"] for part in ("cache", "eval")]
        yield Page(
            "trafilatura",
            record["file"],
            next(path for path in paths if path.exists()),
            _url(url),
            wanted=tuple(record["with"]),
            unwanted=tuple(record["without"]),
            title=record.get("title") or "",
            author=_names(record.get("author")),
            date=record.get("date") or "",
        )


def _readability(root: Path) -> Iterator[Page]:
    import pagemark

    for case in sorted((root / "test-pages").iterdir()):
        expected = pagemark.parse((case / "expected.html").read_text("utf-8"), max_depth=0)
        yield Page("readability", case.name, case / "source.html", None, expected.root.text())


def _magic_html(root: Path) -> Iterator[Page]:
    for kind, page_type in (("article", "article"), ("forum", "discussion")):
        for name, record in json.loads((root / kind / "base.json").read_bytes()).items():
            path = root / kind / f"htmls/{name}.html"
            url = _url(record["url"])
            yield Page("magic-html", name[:12], path, url, record["content"], page_type=page_type)


def _fundus(root: Path) -> Iterator[Page]:
    for labels in sorted(root.glob("*/*.json")):
        crawls = json.loads((labels.parent / "meta.info").read_bytes())
        versions = list(json.loads(labels.read_bytes()).values())
        for path in sorted(labels.parent.glob(f"{labels.stem}_*.html.gz")):
            record = _version_of(path, versions)
            yield Page(
                "fundus",
                path.name.removesuffix(".html.gz"),
                path,
                _url(crawls[path.name]["url"]),
                _fundus_text(record["body"]),
                page_type="article",
                title=record["title"] or "",
                author=_names(record.get("authors")),
                date=(record["publishing_date"] or "")[:10],
                language=_COUNTRY_LANGUAGES.get(labels.parent.name, ""),
            )


def _version_of(path: Path, versions: list[dict[str, Any]]) -> dict[str, Any]:
    """Return the parser version whose text this page holds. Some versions have no page."""
    if len(versions) == 1:
        return versions[0]
    source = gzip.decompress(path.read_bytes()).decode(errors="replace")
    on_page = set(words(unescape(source)))

    def share_on_page(version: dict[str, Any]) -> float:
        expected = set(words(_fundus_text(version["body"])))
        return len(expected & on_page) / max(1, len(expected))

    return max(versions, key=share_on_page)


def _fundus_text(body: dict[str, Any]) -> str:
    lines = list(body["summary"])
    for section in body["sections"]:
        lines += section["headline"] + section["paragraphs"]
    return "\n".join(lines)


def _harvest(root: Path) -> Iterator[Page]:
    for path in sorted(root.glob("*.json")):
        record = json.loads(path.read_bytes())
        labels = record["gold_standard_annotation"]
        users = [(post.get("user") or {}).get("surface_form") or "" for post in labels]
        names = _user_names(set(users) - {""}, record["html"], record["url"])
        posts = [
            Post(post["post_text"]["surface_form"], names.get(user, ()))
            for post, user in zip(labels, users)
        ]
        yield Page(
            "harvest",
            path.stem,
            path,
            _url(record["url"]),
            "\n".join(post.text for post in posts),
            page_type="discussion",
            posts=tuple(posts),
        )


def _user_names(users: set[str], source: str, base: str) -> dict[str, tuple[str, ...]]:
    """Return each user's names. A user is a name, or a profile's URL, whose links show the name."""
    link_texts = _link_texts(source, base)
    shown = {user: set(link_texts.get(_absolute(user, base), [user])) for user in users}
    # "View profile" links to every user, and a single letter stands in for an avatar.
    uses = Counter(text for texts in shown.values() for text in texts)
    return {
        user: tuple(sorted(text for text in texts if uses[text] == 1 and len(text) > 1))
        for user, texts in shown.items()
    }


def _link_texts(source: str, base: str) -> dict[str, list[str]]:
    """Return the texts of a page's links, by their target."""
    import lxml.html

    parser = lxml.html.HTMLParser(encoding="utf-8")
    texts: dict[str, list[str]] = {}
    for link in lxml.html.fromstring(source.encode(), parser=parser).iterfind(".//a[@href]"):
        if text := " ".join(link.text_content().split()):
            texts.setdefault(_absolute(link.get("href"), base), []).append(text)
    return texts


def _absolute(link: str, base: str) -> str:
    try:
        return unquote(urljoin(base, link))
    except ValueError:
        return link


def _recipes(root: Path) -> Iterator[Page]:
    """The text is only the ingredients and steps, so it says nothing of precision."""
    for path in sorted(root.glob("*/*.testhtml")):
        record = json.loads(path.with_suffix(".json").read_bytes())
        site = path.parent.name
        yield Page(
            "recipes",
            site,
            path,
            _url(record["canonical_url"]) or f"https://{site}/",
            "\n".join(record["ingredients"] + record["instructions_list"]),
            title=record["title"],
        )


def _products(root: Path) -> Iterator[Page]:
    for name, record in json.loads((root / "ground-truth.json").read_bytes()).items():
        prices, skus, brands, gtins = (
            tuple(value.strip() for value in record.get(fact, ()))
            for fact in ("price", "sku", "brand", "gtin")
        )
        in_stock = "InStock" in record["availability"] if record.get("availability") else None
        yield Page(
            "products",
            name[:12],
            root / f"html/{name}.html.gz",
            _url(record["url"]),
            page_type="product",
            product=Product(prices, skus, brands, gtins, in_stock),
        )


def _url(url: str | None) -> str | None:
    return url if url and url.startswith(("http://", "https://")) else None


def _names(author: str | list[str] | None) -> str:
    return "; ".join(author) if isinstance(author, list) else author or ""


# Measures


def words(text: str) -> list[str]:
    return WORD.findall(text.lower())


def spaced(text: str) -> str:
    """Return the text with each Chinese, Japanese or Thai character as a word of its own."""
    return _UNSPACED.sub(r" \g<0> ", text)


def harmonic_mean(precision: float, recall: float) -> float:
    return 2 * precision * recall / (precision + recall) if precision + recall else 0.0


def word_scores(text: str, reference: str) -> tuple[float, float]:
    """WCXB's precision and recall, over multisets of lower-cased words."""
    found, expected = Counter(words(text)), Counter(words(reference))
    if not found or not expected:
        return (1.0, 1.0) if found == expected else (0.0, 0.0)
    shared = sum((found & expected).values())
    return shared / sum(found.values()), shared / sum(expected.values())


def shingle_scores(text: str, reference: str) -> tuple[float, float]:
    """scrapinghub's precision and recall, over multisets of 4-word shingles."""
    found, expected = _shingles(text), _shingles(reference)
    shared = sum((found & expected).values())
    return shared / max(1, sum(found.values())), shared / max(1, sum(expected.values()))


def _shingles(text: str) -> Counter[tuple[str, ...]]:
    tokens = WORD.findall(text)
    return Counter(tuple(tokens[i : i + 4]) for i in range(max(bool(tokens), len(tokens) - 3)))


def snippet_counts(text: str, page: Page) -> tuple[int, int, int]:
    """trafilatura's true positives, false positives and false negatives."""
    text = " ".join(text.split())
    found = sum(" ".join(snippet.split()) in text for snippet in page.wanted)
    leaked = sum(" ".join(snippet.split()) in text for snippet in page.unwanted)
    return found, leaked, len(page.wanted) - found
