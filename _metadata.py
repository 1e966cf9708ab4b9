# Pagemark. MIT licence: see pagemark.py.
"""What a page says about itself: title, author, dates and language."""

from __future__ import annotations

import json
import re
from datetime import date
from typing import TYPE_CHECKING, Any, NamedTuple
from urllib.parse import urljoin

if TYPE_CHECKING or (__spec__ and __spec__.parent):
    from ._tree import Tree
else:
    from _tree import Tree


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
    schema_types: frozenset[str]
    body: str | None


def read_metadata(tree: Tree, url: str | None, max_date: date | str | None) -> Metadata:
    """Read a page's metadata."""
    meta: dict[str, str] = {}
    items: list[Any] = []
    titles, headings, canonical = [], [], None
    for node in tree.find("meta", "script", "title", "h1", "link"):
        if node.tag == "meta":
            name = (node.get("property") or node.get("name")).lower()
            if name and node.get("content"):
                meta.setdefault(name, node.get("content"))
        elif node.tag == "title":
            titles.append(node.text())
        elif node.tag == "h1":
            headings.append(node.text())
        elif node.tag == "link":
            if "canonical" in node.source and node.get("href").startswith("http"):
                canonical = urljoin(url or "", node.get("href"))
        elif "ld+json" in node.source:
            try:
                value = json.loads("".join(map(str, node.children)), strict=False)
            except (ValueError, RecursionError):
                continue
            items += value if isinstance(value, list) else [value]
    items = [item for item in items if isinstance(item, dict)]
    things = [x for item in items for x in item.get("@graph", [item]) if isinstance(x, dict)]
    types = frozenset(re.findall(r"\w+", str([x.get("@type", "") for x in things]).lower()))
    body = next((x["articleBody"] for x in things if isinstance(x.get("articleBody"), str)), None)
    declared = meta.get("og:title") or next(iter(titles), "")
    title = next((h for h in headings if h and h in declared), declared or next(iter(headings), ""))
    return Metadata(
        title or None,
        next(iter(headings), None),
        meta.get("description") or meta.get("og:description"),
        meta.get("author"),
        meta.get("og:site_name"),
        tree.root.get("lang") or None,
        canonical,
        meta.get("article:published_time"),
        meta.get("article:modified_time"),
        meta,
        tuple(items),
        types,
        body,
    )


def detect_language(text: str) -> str | None:
    """Name the language of a text, if its common words make it plain."""
    return "en" if " the " in text else None
