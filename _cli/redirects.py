"""Where a response sends its reader next, and the cookies that go along."""

from __future__ import annotations

import re
from http.cookiejar import CookieJar
from typing import Any
from urllib.request import Request

import pagemark

from . import urls
from .errors import CommandError
from .request import Response

STATUSES = (301, 302, 303, 307, 308)

_MAY_REFRESH = re.compile(rb"""http-equiv\s*=\s*(?:["']\s*)?refresh""", re.I)
# A delay of under a second, and then the target, perhaps in quotation marks.
_IMMEDIATE_REFRESH = re.compile(
    r"""\s*(?:0+(?:\.\d*)?|\.\d+)[\s;,]+(?:url\s*=\s*)?(?:"([^"]*)|'([^']*)|(.*))""", re.I | re.S
)


def location(response: Response) -> str | None:
    """Return where an HTTP redirect leads, spelled as the server spelled it."""
    if response.status not in STATUSES or "Location" not in response.headers:
        return None
    return _resolve(_header(response, "Location"), response.url)


def refresh_target(response: Response, options: pagemark.Options) -> str | None:
    """Return the other page that a browser would go on to at once."""
    base, instruction = response.url, _header(response, "Refresh")
    if not instruction and _MAY_REFRESH.search(response.body):
        try:
            tree = pagemark.parse(response.body, options)
        except pagemark.PagemarkError:
            return None  # it is reported when the page is converted
        base, instruction = urls.base_of(tree, base), _meta_refresh(tree)
    match = _IMMEDIATE_REFRESH.match(instruction)
    if not match:
        return None
    target = _resolve("".join(match.groups("")), base)
    return None if urls.normalize(target) == response.url else target


def _meta_refresh(tree: pagemark.Tree) -> str:
    # One in <noscript> leads from a whole page to a plea for JavaScript.
    inactive = {node for parent in tree.find("noscript", "template") for node in parent.walk()}
    for meta in tree.find("meta"):
        if meta.get("http-equiv").strip().lower() == "refresh" and meta not in inactive:
            return meta.get("content")
    return ""


def _header(response: Response, name: str) -> str:
    # http.client reads headers as Latin-1, and servers write UTF-8 or bytes of their own in them.
    value: str = response.headers.get(name, "")
    return re.sub("[\x80-\xff]", lambda byte: f"%{ord(byte[0]):02X}", value)


def _resolve(reference: str, base: str) -> str:
    try:
        return urls.resolve(reference, base)
    except CommandError as error:
        raise CommandError(f"bad redirect: {error}") from None


class Cookies:
    """The cookies of one chain of redirects. Each goes only where a browser would send it."""

    def __init__(self) -> None:
        self._jar = CookieJar()

    def keep(self, url: str, response: Response) -> None:
        answer: Any = response  # the jar asks for nothing but `info()`
        self._jar.extract_cookies(answer, Request(url))

    def headers(self, url: str) -> dict[str, str]:
        request = Request(url)
        self._jar.add_cookie_header(request)
        return dict(request.header_items())
