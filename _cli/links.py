"""Following the links of a web page: to its feeds, or through its site."""

from __future__ import annotations

import contextlib
import re
from argparse import Namespace
from collections import deque
from collections.abc import Iterable, Iterator
from functools import partial
from urllib.parse import urlsplit

import pagemark

from .client import Client
from .console import Report
from .errors import CommandError, Skipped
from .flags import CRAWL_PAGES
from .page import Page, options_for
from .request import NotHTML
from .urls import Scope, base_of, normalize

_FEED_TYPE = re.compile(r"application/(?:rss|atom|rdf)\+xml|application/feed\+json", re.I)
_VAGUE_TYPE = re.compile(r"(?:application|text)/(?:json|xml)", re.I)
_FEED_PATH = re.compile(r"(?:^|[/.])(?:feed|rss|atom)(?:\.xml|\.json|/)?(?:\?|$)", re.I)
_COMMENTS_FEED = re.compile(r"/comments/(?:feed|default)|[?&]feed=comments")
# In a robots <meta>, "max-image-preview:none" is not the directive "none".
_SETTING = re.compile(r"\b(?:max-[a-z-]{1,30}|unavailable_after)\s*:\s*[^\s,;]*")
_NOT_A_PAGE = re.compile(
    r"\.(?:7z|avi|avif|bz2|css|csv|dmg|docx?|epub|exe|gif|gz|ico|iso|jpe?g|mov|mp[34]|odt|ogg|pdf"
    r"|png|pptx?|rar|svg|tar|tgz|tiff?|wav|web[mp]|woff2?|xlsx?|xz|zip)$",
    re.I,
)


class _Elsewhere(Skipped):
    """A redirect leads out of the crawl's scope, or to a page that was fetched already."""


def crawl(start: str, client: Client, arguments: Namespace, report: Report) -> Iterator[Page]:
    """Give the pages under a URL, nearest first. A page that fails counts towards the limit."""
    try:
        url = normalize(start)
        page: Page | None = client.get_page(url, client.obey_robots)
    except CommandError as error:
        report.failure(start, error)
        return
    assert page and page.url
    frontier = _Frontier(Scope.after(url, page.url), {url, page.url}, client, report)
    limit = arguments.max_pages or CRAWL_PAGES
    for count in range(1, limit + 1):
        if page:
            yield page
            # A page that cannot be parsed is reported when it is converted.
            with contextlib.suppress(pagemark.PagemarkError):
                frontier.extend(_page_links(page, arguments))
        if count == limit or not frontier.waiting:
            break
        page = frontier.next_page()
    if frontier.waiting:
        report.note(start, f"stopped at {limit} pages with links left; see --max-pages")


class _Frontier:
    def __init__(self, scope: Scope, asked: set[str], client: Client, report: Report) -> None:
        self.waiting: deque[str] = deque()
        self._scope = scope
        self._asked = asked
        self._seen = set(asked)
        self._client = client
        self._report = report

    def extend(self, urls: list[str]) -> None:
        for url in urls:
            if url not in self._seen and self._scope.holds(url):
                self._seen.add(url)
                self.waiting.append(url)

    def next_page(self) -> Page | None:
        """Fetch the next page. There is none if it fails, or if no link leads to one."""
        while self.waiting:
            url = self.waiting.popleft()
            hops: list[str] = []
            try:
                return self._client.get_page(url, partial(self._check, hops))
            except (_Elsewhere, NotHTML):
                pass  # a link may lead anywhere; only pages of the site were asked for
            except Skipped as error:
                self._report.problem(url, error)
            except CommandError as error:
                self._report.failure(url, error)
                break
            finally:
                self._asked.update(hops)
        return None

    def _check(self, hops: list[str], url: str) -> None:
        if url in self._asked or not self._scope.holds(url):
            raise _Elsewhere
        self._client.obey_robots(url)
        hops.append(url)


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


def _page_links(page: Page, arguments: Namespace) -> list[str]:
    """The links that a robot may follow, menus included."""
    tree = _parse(page, arguments)
    for meta in tree.find("meta"):
        words = re.findall(r"[\w-]+", _SETTING.sub("", meta.get("content").lower()))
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
    base = base_of(tree, page.url or "")
    urls: dict[str, None] = {}
    for reference in filter(None, references):
        with contextlib.suppress(CommandError):
            urls[normalize(reference, base)] = None
    return list(urls)
