"""The web's part in a batch: every source of URLs, fetched a few at a time."""

from __future__ import annotations

from argparse import Namespace
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from functools import partial
from itertools import islice
from typing import NamedTuple

from . import console, files
from .arguments import is_url, list_sources
from .client import Client
from .console import Report
from .discovery import Discovery
from .errors import CommandError, Skipped
from .jobs import Job, Redirect
from .links import crawl
from .outputs import url_name
from .page import Page
from .request import in_background
from .urls import normalize
from .work import run_job


class _Found(NamedTuple):
    url: str
    is_discovered: bool = False  # not named by the user, and so subject to robots.txt
    page: Page | None = None  # a crawl has fetched it already


def fetch_jobs(
    arguments: Namespace, is_wanted: Callable[[Job], bool], report: Report
) -> Iterator[Job | Redirect | None]:
    """Give the fetched pages in the order in which they were found, and None before a wait."""
    client = Client(arguments)
    fetches: deque[tuple[Job, Future[Page]]] = deque()

    def finish(leaving: int) -> Iterator[Job | None]:
        while len(fetches) > leaving:
            job, fetch = fetches.popleft()
            if not fetch.done():
                yield None
            try:
                yield job._replace(page=fetch.result())
            except Exception as error:
                report.problem(job.source, error)

    for url, is_discovered, page in _find(client, arguments, report):
        job = Job(url, url_name(url, arguments.suffix), page)
        if not is_wanted(job):
            continue
        if page:
            yield from finish(leaving=0)
            yield from (job, None)
        else:
            check = client.obey_robots if is_discovered else None
            fetches.append((job, in_background(partial(client.get_page, url, check))))
            yield from finish(leaving=arguments.jobs - 1)
    yield from finish(leaving=0)
    yield from map(Redirect._make, client.redirects.items())


def list_urls(arguments: Namespace, report: Report) -> None:
    client = Client(arguments)
    if arguments.output:
        files.refuse_inputs(arguments.output, files.identities(list_sources(arguments)))
    urls = []
    try:
        for found in _find(client, arguments, report):
            if _is_turned_down(found, client, arguments):
                report.skip_silently()
            else:
                urls.append(found.url)
                report.success()
    finally:
        report.erase()
    if not urls and (report.failed or not report.skipped):
        return  # a search that failed must not empty an earlier list
    content = "".join(f"{url}\n" for url in sorted(urls)).encode()
    if arguments.output:
        files.write_named(arguments.output, content)
    else:
        console.write(content)


def _is_turned_down(found: _Found, client: Client, arguments: Namespace) -> bool:
    """Judge a URL by what has been fetched already."""
    if found.is_discovered and client.is_known_forbidden(found.url):
        return True
    if not (found.page and arguments.target_language):
        return False
    return isinstance(run_job(Job(found.url, "", found.page), arguments), Skipped)


def _find(client: Client, arguments: Namespace, report: Report) -> Iterator[_Found]:
    """Give each URL once, from whichever sources the command line has."""
    seen: set[str] = set()

    def is_new(found: _Found) -> bool:
        was_seen = found.url in seen
        seen.add(found.url)
        return not was_seen

    for source in filter(is_url, arguments.inputs):
        try:
            yield from filter(is_new, [_Found(normalize(source))])
        except CommandError as error:
            report.problem(source, error)
    discovery = Discovery(client, arguments, report)
    searches = (
        (arguments.urls, discovery.listed, False),
        (arguments.feed, discovery.from_feed, True),
        (arguments.sitemap, discovery.from_sitemap, True),
    )
    for sources, search, is_discovered in searches:
        for source in sources:
            found = (_Found(url, is_discovered) for url in search(source))
            yield from islice(filter(is_new, found), arguments.max_pages)
    for source in arguments.crawl:
        pages = crawl(source, client, arguments, report)
        yield from filter(is_new, (_Found(page.url or source, True, page) for page in pages))
