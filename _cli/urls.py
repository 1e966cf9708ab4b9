"""The one spelling of a URL that is fetched, compared and listed, and the reach of a search."""

from __future__ import annotations

import contextlib
import re
from typing import NamedTuple
from urllib.parse import quote, urlsplit

import pagemark

from .errors import CommandError

DEFAULT_PORTS = {"http": 80, "https": 443}

_MAX_LENGTH = 8192
_ESCAPE = re.compile(r"%[0-9a-fA-F]{2}")
_UNRESERVED = re.compile(r"[A-Za-z0-9._~-]")
_SENT_AS_WRITTEN = "!$%&'()*+,/:;=?@[]"


def resolve(reference: str, base: str = "") -> str:
    """Return the URL that a browser would ask for, or raise if it may not be fetched."""
    if len(reference) > _MAX_LENGTH:
        raise CommandError(f"the URL is longer than {_MAX_LENGTH} characters")
    if "\ufffd" in reference:
        raise CommandError("the URL has bytes that are not UTF-8; save the file as UTF-8")
    try:
        url = pagemark.resolve_url(reference.strip(), base or None).partition("#")[0]
    except pagemark.InvalidURLError as error:
        raise CommandError(str(error)) from None
    # Browsers escape an apostrophe in a query. Ours stays, since outputs are named by their URLs.
    if "'" in reference and "%27" not in reference:
        path, mark, query = url.partition("?")
        url = path + mark + query.replace("%27", "'")
    return url


def normalize(reference: str, base: str = "") -> str:
    """Return the spelling of a resolved URL by which it is compared, listed and named."""
    url = resolve(reference, base)
    path, _, query = target(url).partition("?")
    return origin(url) + escape(f"{path}?{query}" if query else path)


def base_of(tree: pagemark.Tree, url: str) -> str:
    """Return the URL against which a page's references are resolved."""
    for node in tree.find("base"):
        if node.get("href"):
            with contextlib.suppress(CommandError):
                return resolve(node.get("href"), url)
            break
    return url


def escape(text: str) -> str:
    """Percent-encode what must be, and nothing else, so that equal paths compare equal."""
    return _ESCAPE.sub(_tidy_escape, quote(text, _SENT_AS_WRITTEN, errors="surrogateescape"))


def origin(url: str) -> str:
    """The scheme, host and port of a resolved URL."""
    return url[: url.index("/", len("https://"))]


def target(url: str) -> str:
    """The path and query of a resolved URL."""
    return url[len(origin(url)) :]


def _tidy_escape(match: re.Match[str]) -> str:
    character = chr(int(match[0][1:], 16))
    return character if _UNRESERVED.match(character) else match[0].upper()


class Scope(NamedTuple):
    """The part of a site that a search stays within. The scheme and `www.` make no difference."""

    site: str
    folder: str = ""

    @classmethod
    def around(cls, url: str) -> Scope:
        """`/docs`, `/docs/` and `/docs/index.html` all stand for what is under `/docs/`."""
        parts = urlsplit(url)
        folder, _, name = parts.path.rpartition("/")
        is_file = not name or re.search(r"\.[a-zA-Z]{2,5}$", name)
        return cls(parts.netloc.removeprefix("www."), folder if is_file else parts.path)

    @classmethod
    def after(cls, url: str, final_url: str) -> Scope:
        """Move with a redirect, but stay as wide as was asked: `/` may lead to `/en/home`."""
        moved = cls.around(final_url)
        asked = cls(moved.site, cls.around(url).folder)
        return asked if asked.holds(final_url) else moved

    def holds(self, url: str) -> bool:
        parts = urlsplit(url)
        on_site = parts.netloc.removeprefix("www.") == self.site
        return on_site and f"{parts.path}/".startswith(f"{self.folder}/")

    def __str__(self) -> str:
        return f"{self.site}{self.folder}/"
