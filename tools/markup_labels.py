"""Reading labels from a page's markup, with a parser other than the one under test."""

from __future__ import annotations

import hashlib
import json
import os
import warnings
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup, NavigableString, Tag, XMLParsedAsHTMLWarning

CACHE = Path(__file__).parent.parent / "build" / "labels"
_UNSHOWN = frozenset("script style template noscript svg button select textarea".split())
_BLOCKS = frozenset(
    """address article aside blockquote br caption dd details div dl dt figcaption figure footer
    h1 h2 h3 h4 h5 h6 header hr li main ol p pre section summary table td th tr ul""".split()
)


def parse(source: bytes | str) -> BeautifulSoup:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", XMLParsedAsHTMLWarning)
        return BeautifulSoup(source, "lxml")


def text_of(element: Tag, without: frozenset[int] = frozenset()) -> str:
    """Return the text that an element shows, on one line, less the descendants with these ids."""
    parts = []
    pending: list[object] = list(reversed(element.contents))
    while pending:
        node = pending.pop()
        if isinstance(node, Tag):
            if node.name in _BLOCKS:
                parts.append(" ")
                pending.append(" ")
            if node.name not in _UNSHOWN and id(node) not in without:
                pending += reversed(node.contents)
        elif type(node) in (str, NavigableString):  # not its subclasses, such as comments
            parts.append(str(node))
    return " ".join("".join(parts).split())


def outermost(elements: Sequence[Tag]) -> list[Tag]:
    """Return the elements that lie inside none of the others."""
    ids = set(map(id, elements))
    return [element for element in elements if ids.isdisjoint(map(id, element.parents))]


def cached(name: str, inputs: object, compute: Callable[[], Any]) -> Any:
    """Return `compute()` as JSON gives it back. It runs again when `repr(inputs)` changes."""
    digest = hashlib.sha256(repr(inputs).encode()).hexdigest()[:16]
    path = CACHE / f"{name}-{digest}.json"
    if not path.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        # Renamed into place, so that another process never reads half a file.
        draft = path.with_suffix(f".{os.getpid()}")
        draft.write_text(json.dumps(compute()), encoding="utf-8")
        draft.replace(path)
    return json.loads(path.read_bytes())
