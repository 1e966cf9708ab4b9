"""The one spelling of a URL that is fetched, compared and listed, and the reach of a search."""

from __future__ import annotations

import re
import unicodedata
from ipaddress import IPv6Address
from typing import NamedTuple
from urllib.parse import quote, urljoin, urlsplit

from .errors import CommandError

DEFAULT_PORTS = {"http": 80, "https": 443}

_MAX_LENGTH = 8192
_HOST = re.compile(r"[a-z0-9_.-]{1,254}")
_ESCAPE = re.compile(r"%[0-9a-fA-F]{2}")
_UNRESERVED = re.compile(r"[A-Za-z0-9._~-]")
_BEFORE_QUERY = re.compile(r"[^?#]*")
_SENT_AS_WRITTEN = "!$%&'()*+,/:;=?@[]"


def normalize(reference: str, base: str = "") -> str:
    """Return an absolute ASCII URL without a fragment, or raise if it may not be fetched."""
    reference = reference.strip()
    if len(reference) > _MAX_LENGTH:
        raise CommandError(f"the URL is longer than {_MAX_LENGTH} characters")
    if "\ufffd" in reference:
        raise CommandError("the URL has bytes that are not UTF-8; save the file as UTF-8")
    # Browsers read a backslash as a slash, which decides where the host ends.
    reference = _BEFORE_QUERY.sub(lambda head: head[0].replace("\\", "/"), reference, count=1)
    try:
        parts = urlsplit(urljoin(base, reference))
        if parts.scheme not in DEFAULT_PORTS or not parts.hostname:
            raise CommandError("not an http:// or https:// URL")
        if "@" in parts.netloc:
            raise CommandError("refused: the URL holds credentials")
        port = "" if parts.port in (None, DEFAULT_PORTS[parts.scheme]) else f":{parts.port}"
        path = _without_dots(escape(parts.path))
        query = "?" + escape(parts.query) if parts.query else ""
        return f"{parts.scheme}://{_ascii_host(parts.hostname)}{port}{path}{query}"
    except ValueError:
        raise CommandError("not a valid URL") from None


def escape(text: str) -> str:
    """Percent-encode what must be, and nothing else, so that equal paths compare equal."""
    return _ESCAPE.sub(_tidy_escape, quote(text, _SENT_AS_WRITTEN, errors="surrogateescape"))


def origin(url: str) -> str:
    """The scheme, host and port of a normalized URL."""
    return url[: url.index("/", len("https://"))]


def target(url: str) -> str:
    """The path and query of a normalized URL."""
    return url[len(origin(url)) :]


def _tidy_escape(match: re.Match[str]) -> str:
    character = chr(int(match[0][1:], 16))
    return character if _UNRESERVED.match(character) else match[0].upper()


def _without_dots(path: str) -> str:
    segments = path.split("/")[1:]
    kept: list[str] = []
    for segment in segments:
        if segment == "..":
            del kept[-1:]
        elif segment != ".":
            kept.append(segment)
    if segments and segments[-1] in (".", ".."):
        kept.append("")
    return "/" + "/".join(kept)


def _ascii_host(host: str) -> str:
    if ":" in host:
        return f"[{IPv6Address(host).compressed}]"
    # The idna codec is not used, because it turns "ß" into "ss": another owner's host.
    labels = unicodedata.normalize("NFKC", host[:255]).lower().replace("\u3002", ".").split(".")
    host = ".".join(
        label if label.isascii() else "xn--" + label.encode("punycode").decode() for label in labels
    )
    if not _HOST.fullmatch(host):
        raise ValueError(host)
    return host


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
