"""Fetching as a good guest: redirects, pauses, Retry-After and robots.txt."""

from __future__ import annotations

import http.client
import threading
import time
from argparse import Namespace
from collections.abc import Callable
from email.utils import mktime_tz, parsedate_tz
from urllib.parse import urlsplit

from . import redirects, urls
from .errors import CommandError, Skipped
from .limits import Limit, page_limit
from .page import Page, options_for
from .request import HTML_TYPES, SUCCESSES, Request, Response, Transport
from .robots import Robots, parse_robots

MAX_REDIRECTS = 10
MAX_RETRIES = 2

_TOO_MANY_REQUESTS = 429
_UNAVAILABLE = 503
_ROBOTS_LIMIT = Limit(10 * 1024 * 1024, "no robots.txt is that large")

Check = Callable[[str], None]  # raises for a URL that must not be asked for


class StatusError(CommandError):
    """The server answered, but not with the page."""

    def __init__(self, status: int) -> None:
        super().__init__(f"HTTP {status} {http.client.responses.get(status, '')}".rstrip())
        self.status = status


class _Host:
    """Lets one request at a time reach a host, and none too soon."""

    def __init__(self) -> None:
        self.turn = threading.Lock()
        self.last_answer = float("-inf")
        self.retry_at = float("-inf")
        self.crawl_delay = 0.0


class Client:
    """Fetches URLs. Threads may share one."""

    def __init__(self, arguments: Namespace) -> None:
        self._transport = Transport(arguments.user_agent, arguments.allow_private, arguments.proxy)
        self._arguments = arguments
        self._user_agent: str = arguments.user_agent
        self._timeout: float = arguments.timeout
        self._page_limit = page_limit(arguments.options.max_input_bytes)
        # One URL's redirects are followed at once, as a browser would.
        self._delay: float = arguments.delay if arguments.is_batch else 0.0
        self._max_wait: float = arguments.max_wait
        self._hosts: dict[str | None, _Host] = {}
        self._robots: dict[str, Robots | str] = {}  # by origin; a string says why there are none
        self._robots_turns: dict[str, threading.Lock] = {}
        self.redirects: dict[str, str] = {}  # with --local-links: where each one led

    def get_page(self, url: str, check: Check | None = None) -> Page:
        return self.get(url, self._page_limit, check, html_only=True).page

    def get(
        self, url: str, limit: Limit, check: Check | None = None, html_only: bool = False
    ) -> Response:
        """Return the successful response that a normalized URL leads to, checking every hop."""
        time_left = self._timeout
        hops = retries = 0
        cookies = redirects.Cookies()
        while True:
            if check:
                check(urls.normalize(url))
            request = Request(url, limit, html_only, cookies.headers(url))
            response, seconds = self._send(request, time_left)
            time_left -= seconds
            cookies.keep(url, response)
            if target := self._next_hop(response, html_only):
                hops += 1
                if hops > MAX_REDIRECTS:
                    raise CommandError(f"more than {MAX_REDIRECTS} redirects")
                url = target
                if self._arguments.local_links:
                    self.redirects[response.url] = urls.normalize(target)
            elif response.status in SUCCESSES:
                return response
            elif _retry_after(response) is not None and retries < MAX_RETRIES:
                retries += 1
            else:
                raise StatusError(response.status)

    def _next_hop(self, response: Response, is_page: bool) -> str | None:
        if response.status not in SUCCESSES:
            return redirects.location(response)
        # Many sites answer a request for robots.txt with their home page, refresh and all.
        is_robots = urls.target(response.url) == "/robots.txt"
        if is_page or (response.media_type in HTML_TYPES and not is_robots):
            return redirects.refresh_target(response, options_for(response.page, self._arguments))
        return None

    def obey_robots(self, url: str) -> None:
        """The check for every URL of a search."""
        if not self.robots(url).allows(url):
            raise Skipped("robots.txt forbids it")

    def is_known_forbidden(self, url: str) -> bool:
        """Answer from the robots.txt files that have been fetched already."""
        robots = self._robots.get(urls.origin(url))
        return isinstance(robots, Robots) and not robots.allows(url)

    def robots(self, url: str) -> Robots:
        origin = urls.origin(url)
        with self._robots_turns.setdefault(origin, threading.Lock()):
            if origin not in self._robots:
                self._robots[origin] = self._fetch_robots(origin)
        robots = self._robots[origin]
        if isinstance(robots, str):
            raise CommandError(robots)
        return robots

    def _fetch_robots(self, origin: str) -> Robots | str:
        try:
            response = self.get(f"{origin}/robots.txt", _ROBOTS_LIMIT)
        except CommandError as error:
            # A missing file allows everything. One that cannot be reached allows nothing.
            status = error.status if isinstance(error, StatusError) else _UNAVAILABLE
            is_missing = status < 500 and status != _TOO_MANY_REQUESTS
            return Robots() if is_missing else f"cannot read robots.txt: {error}"
        text = response.body.decode("utf-8-sig", "replace")
        robots = parse_robots(text, self._user_agent)._replace(url=response.url)
        host = self._host(origin)
        host.crawl_delay = max(host.crawl_delay, robots.delay)
        return robots

    def _host(self, url: str) -> _Host:
        return self._hosts.setdefault(urlsplit(url).hostname, _Host())

    def _send(self, request: Request, time_left: float) -> tuple[Response, float]:
        """Wait for the host's turn and ask. Also return the time taken, less the wait."""
        host = self._host(request.url)
        with host.turn:
            asked = max(host.retry_at, host.last_answer + host.crawl_delay) - time.monotonic()
            if asked > self._max_wait:
                raise CommandError(f"the server asks for a pause of {asked:.0f} s; see --max-wait")
            time.sleep(max(0.0, asked, host.last_answer + self._delay - time.monotonic()))
            start = time.monotonic()
            try:
                response = self._transport.send(request, time_left)
            finally:
                host.last_answer = time.monotonic()
            host.retry_at = host.last_answer + (_retry_after(response) or 0.0)
            return response, host.last_answer - start


def _retry_after(response: Response) -> float | None:
    """The seconds after which a busy server wants to be asked again."""
    if response.status not in (_TOO_MANY_REQUESTS, _UNAVAILABLE):
        return None
    value = response.headers.get("Retry-After", "").strip()
    if value.isdecimal():
        return float(value)
    try:
        date = parsedate_tz(value)
        return max(0.0, mktime_tz(date) - time.time()) if date else None
    except (ValueError, OverflowError, IndexError):
        return None
