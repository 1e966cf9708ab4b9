"""Following links within a site, nearest pages first."""

from __future__ import annotations

import contextlib
from argparse import Namespace
from collections import deque
from collections.abc import Iterator
from functools import partial

import pagemark

from .client import Client
from .errors import CommandError, Skipped
from .flags import CRAWL_PAGES
from .links import page_links
from .page import Page
from .report import Report
from .request import NotHTML
from .urls import Scope, normalize


class _Elsewhere(Skipped):
    """A redirect leads out of the crawl's scope, or to a page that was fetched already."""


def crawl(start: str, client: Client, arguments: Namespace, report: Report) -> Iterator[Page]:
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
        yield page
        # A page that cannot be parsed is reported when it is converted.
        with contextlib.suppress(pagemark.PagemarkError):
            frontier.extend(page_links(page, arguments))
        if count < limit and not (page := frontier.next_page()):
            return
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
        while self.waiting:
            url = self.waiting.popleft()
            hops: list[str] = []
            try:
                return self._client.get_page(url, partial(self._check, hops))
            except (_Elsewhere, NotHTML):
                pass  # a link may lead anywhere; only pages of the site were asked for
            except CommandError as error:
                self._report.problem(url, error)
            finally:
                self._asked.update(hops)
        return None

    def _check(self, hops: list[str], url: str) -> None:
        if url in self._asked or not self._scope.holds(url):
            raise _Elsewhere
        self._client.obey_robots(url)
        hops.append(url)
