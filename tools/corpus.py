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
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

CORPORA = ("wcxb", "scrapinghub", "trafilatura", "readability")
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
_WCXB_TYPES = {"forum": "discussion", "category": "collection"}
_SHARED_SUFFIX = re.compile(r"(?:ac|co|com|edu|gov|gv|ne|net|or|org)\.[a-z]{2}")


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

    def html(self) -> bytes | str:
        """Return the page: raw bytes if the corpus kept them, else the text that it saved."""
        data = self.path.read_bytes()
        if self.corpus == "trafilatura":
            return data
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
    """Return the pages of these corpora, or of all four."""
    readers = dict(zip(CORPORA, (_wcxb, _scrapinghub, _trafilatura, _readability)))
    return [page for name in corpora or CORPORA for page in readers[name](folder() / name)]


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
    from _options import Options

    from _htmlparse import parse_source

    for case in sorted((root / "test-pages").iterdir()):
        expected = parse_source((case / "expected.html").read_text("utf-8"), Options(max_depth=0))
        yield Page("readability", case.name, case / "source.html", None, expected.root.text())


def _url(url: str | None) -> str | None:
    return url if url and url.startswith(("http://", "https://")) else None


def _names(author: str | list[str] | None) -> str:
    return "; ".join(author) if isinstance(author, list) else author or ""


# Measures


def words(text: str) -> list[str]:
    return WORD.findall(text.lower())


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
