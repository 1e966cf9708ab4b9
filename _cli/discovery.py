"""From a list, a feed, a sitemap or a home page to the URLs of pages."""

from __future__ import annotations

import re
from argparse import Namespace
from collections import deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import pagemark

from . import console, urls
from .arguments import is_url
from .client import Client
from .compression import unpack
from .console import Report
from .errors import CommandError
from .feeds import Entry, Listing
from .files import read_file
from .links import feed_links
from .listings import LISTING_LIMIT, is_web_page, parse_listing
from .page import Page
from .request import HTML_TYPES
from .urls import Scope

_MAX_INDEX_DEPTH = 4  # the protocol allows 1, but sites nest their indexes
_USUAL_SITEMAP = "/sitemap.xml"
_SITEMAP_PATH = re.compile(r"sitemap|\?|\.(?:xml|txt|gz)$", re.I)
# Only codes that seldom mean something else: /ca/, /uk/ and /id/ are no sign of a language.
_LANGUAGE_IN_URL = re.compile(
    r"(?:^/|[?&](?:lang|language|hl)=)"
    r"(ar|cs|da|de|el|en|es|fi|fr|he|hu|it|ja|ko|nl|pl|pt|ro|ru|sv|th|tr|vi|zh)"
    r"(?:[-_](?:[a-z]{2}|hans|hant))?(?:[/&?]|$)",
    re.I,
)
_PROBLEMS = (CommandError, OSError, pagemark.PagemarkError)


class _File(NamedTuple):
    """A file that was to be a listing, and may turn out to be a web page."""

    source: str
    page: Page
    is_web_page: bool


class Discovery:
    """Each search gives normalized URLs. What it cannot read, it reports and passes over."""

    def __init__(self, client: Client, arguments: Namespace, report: Report) -> None:
        self._client = client
        self._arguments = arguments
        self._report = report

    def listed(self, source: str) -> Iterator[str]:
        try:
            file = self._read(source, obeys_robots=False)  # the user named it
        except _PROBLEMS as error:
            self._report.failure(source, error)
            return
        yield from self._search(source, [file], None)

    def from_feed(self, source: str) -> Iterator[str]:
        try:
            start = self._read(source)
            if not start.is_web_page:
                yield from self._search(source, [start], None)
                return
            feeds = feed_links(start.page, self._arguments)
            if not feeds:
                raise CommandError(
                    "the page names no feed" + ("" if start.page.url else "; see --url")
                )
        except _PROBLEMS as error:
            self._report.failure(source, error)
            return
        # A whole site's feed may well point to other sites. A section's is narrowed to it.
        scope = (
            Scope.after(urls.normalize(source), start.page.url or "") if is_url(source) else None
        )
        yield from self._search(source, feeds, scope if scope and scope.folder else None)

    def from_sitemap(self, source: str) -> Iterator[str]:
        if not is_url(source):
            yield from self._search(source, [source], None)
            return
        try:
            sitemaps, scope = self._find_sitemaps(urls.normalize(source))
        except _PROBLEMS as error:
            self._report.failure(source, error)
            return
        yield from self._search(source, sitemaps, scope)

    def _find_sitemaps(self, url: str) -> tuple[Sequence[str | _File], Scope]:
        # A sitemap speaks for its own site only, but for any part of it.
        target = urls.target(url)
        if target != "/" and (start := self._listing_at(url, bool(_SITEMAP_PATH.search(target)))):
            return [start], Scope.after(url, start.page.url or url)._replace(folder="")
        robots = self._client.robots(url)
        if robots.url and urls.target(robots.url) == "/robots.txt":
            url = urls.origin(robots.url) + target  # the site may have moved
        scope, origin = Scope.around(url), urls.origin(url)
        entries = [Entry(sitemap) for sitemap in robots.sitemaps]
        named = [sitemap for sitemap, _ in self._resolve(url, entries, url)]
        # Documentation often has a sitemap in its own folder, of which robots.txt knows nothing.
        own = origin + scope.folder + _USUAL_SITEMAP
        if scope.folder and own not in named and (found := self._listing_at(own, False)):
            return [found, *named], scope
        return named or [origin + _USUAL_SITEMAP], scope

    def _listing_at(self, url: str, must_exist: bool) -> _File | None:
        try:
            file = self._read(url)
        except CommandError:
            if must_exist:
                raise
            return None
        return None if file.is_web_page else file

    def _search(
        self, start: str, sources: Sequence[str | _File], scope: Scope | None
    ) -> Iterator[str]:
        """Read listings, and those that they name in turn, each only once and only when needed."""
        pending = deque((source, 0) for source in sources)
        seen = {source if isinstance(source, str) else source.source for source in sources}
        outside = 0
        while pending:
            source, depth = pending.popleft()
            name = source if isinstance(source, str) else source.source
            try:
                file = self._read(source) if isinstance(source, str) else source
                listing = self._listing(file, depth)
            except _PROBLEMS as error:
                self._report.problem(name, error)
                continue
            for url, entry in self._resolve(name, listing.entries, file.page.url or ""):
                if listing.is_index:
                    if url not in seen:
                        seen.add(url)
                        pending.append((url, depth + 1))
                elif scope and not scope.holds(url):
                    outside += 1
                elif self._is_in_language(url, entry, listing):
                    yield url
        if outside:
            self._report.note(start, f"left out {outside} URLs that are not under {scope}")

    def _listing(self, file: _File, depth: int) -> Listing:
        if file.is_web_page:
            raise CommandError("a web page, not a feed, a sitemap or a list of URLs")
        listing = parse_listing(file.page)
        if listing.is_index and depth >= _MAX_INDEX_DEPTH:
            raise CommandError(f"sitemap indexes are nested over {_MAX_INDEX_DEPTH} deep")
        if listing.is_cut_short:
            message = f"the XML was cut short, after {len(listing.entries)} entries"
            self._report.failure(file.source, CommandError(message))
        return listing

    def _read(self, source: str, obeys_robots: bool = True) -> _File:
        if is_url(source):
            url = urls.normalize(source)
            check = self._client.obey_robots if obeys_robots else None
            response = self._client.get(url, LISTING_LIMIT, check)
            body = unpack(response.body, LISTING_LIMIT)
            page = response.page._replace(body=body)
            return _File(url, page, is_web_page(body, response.media_type in HTML_TYPES))
        body = read_file(source, LISTING_LIMIT)
        return _File(source, Page(body, self._arguments.url), is_web_page(body, False))

    def _resolve(self, source: str, entries: list[Entry], base: str) -> Iterator[tuple[str, Entry]]:
        for entry in entries:
            try:
                # Any words at all would pass for a relative URL, so a plain list has no base.
                yield urls.normalize(entry.reference, "" if entry.line else base), entry
            except CommandError as error:
                place = f"line {entry.line}: " if entry.line else ""
                shown = console.loggable(entry.reference)
                self._report.problem(source, CommandError(f"{place}{shown}: {error}"))

    def _is_in_language(self, url: str, entry: Entry, listing: Listing) -> bool:
        """Spare the fetch of a page that is declared to be in another language."""
        wanted = self._arguments.options.target_language
        languages = list(entry.languages)
        if self._arguments.list and not languages:
            # No page will be read, so weaker signs have to do.
            languages = _LANGUAGE_IN_URL.findall(urls.target(url)) or listing.language.split()
        return not wanted or not languages or _primary(wanted) in map(_primary, languages)


def _primary(language: str) -> str:
    return re.split("[-_]", language.strip().lower())[0]
