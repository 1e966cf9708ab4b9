"""The links of a web page that lead a search on: to its feeds, and to other pages."""

from __future__ import annotations

import contextlib
import re
from argparse import Namespace
from collections.abc import Iterable
from urllib.parse import urlsplit

import pagemark

from .errors import CommandError
from .page import Page, options_for
from .urls import normalize

_FEED_TYPE = re.compile(r"application/(?:rss|atom|rdf)\+xml|application/feed\+json", re.I)
_VAGUE_TYPE = re.compile(r"(?:application|text)/(?:json|xml)", re.I)
_FEED_PATH = re.compile(r"(?:^|[/.])(?:feed|rss|atom)(?:\.xml|\.json|/)?(?:\?|$)", re.I)
_COMMENTS_FEED = re.compile(r"/comments/(?:feed|default)|[?&]feed=comments")
_NOT_A_PAGE = re.compile(
    r"\.(?:7z|avi|avif|bz2|css|csv|dmg|docx?|epub|exe|gif|gz|ico|iso|jpe?g|mov|mp[34]|odt|ogg|pdf"
    r"|png|pptx?|rar|svg|tar|tgz|tiff?|wav|web[mp]|woff2?|xlsx?|xz|zip)$",
    re.I,
)


def feed_links(page: Page, arguments: Namespace) -> list[str]:
    """The feeds that a page declares or, failing that, those that it links to."""
    tree = _parse(page, arguments)
    declared = [
        link.get("href")
        for link in tree.find("link")
        if "alternate" in link.get("rel").lower().split() and _is_feed(link)
    ]
    linked = [a.get("href") for a in tree.find("a") if _FEED_PATH.search(a.get("href"))]
    feeds = _resolve(declared or linked, tree, page)
    return [url for url in feeds if not _COMMENTS_FEED.search(url)] or feeds


def page_links(page: Page, arguments: Namespace) -> list[str]:
    """The links that a robot may follow, menus included."""
    tree = _parse(page, arguments)
    for meta in tree.find("meta"):
        words = re.findall(r"\w+", meta.get("content").lower())
        if meta.get("name").lower() == "robots" and ("nofollow" in words or "none" in words):
            return []
    references = [
        node.get("src" if node.tag == "frame" else "href")
        for node in tree.find("a", "area", "frame")
        if "nofollow" not in node.get("rel").lower().split()
    ]
    urls = _resolve(references, tree, page)
    return [url for url in urls if not _NOT_A_PAGE.search(urlsplit(url).path)]


def _parse(page: Page, arguments: Namespace) -> pagemark.Tree:
    return pagemark.parse(page.body, options_for(page, arguments))


def _is_feed(link: pagemark.Node) -> bool:
    kind = link.get("type").strip()
    return bool(
        _FEED_TYPE.match(kind) or (_VAGUE_TYPE.match(kind) and _FEED_PATH.search(link.get("href")))
    )


def _resolve(references: Iterable[str], tree: pagemark.Tree, page: Page) -> list[str]:
    base = page.url or ""
    with contextlib.suppress(CommandError, StopIteration):
        base = normalize(next(filter(None, (node.get("href") for node in tree.find("base")))), base)
    urls: dict[str, None] = {}
    for reference in filter(None, references):
        with contextlib.suppress(CommandError):
            urls[normalize(reference, base)] = None
    return list(urls)
