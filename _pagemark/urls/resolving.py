"""Resolving a reference against a base, as the URL Standard does.

`urllib.parse` finds another host than a browser in some references, collapses empty path
segments, differs between Python versions, and is slow.
"""

import re
from functools import lru_cache
from typing import NamedTuple, Optional

from ..errors import InvalidURLError
from ..strings import sub
from .hosts import parse_host

WEB_SCHEMES = ("http", "https")

# The schemes that always have a host, and in which a backslash is a slash.
_DEFAULT_PORTS = {"http": 80, "https": 443, "ftp": 21, "ws": 80, "wss": 443}
_MAX_PORT = 65535
_CONTROLS_AND_SPACE = "".join(map(chr, range(ord(" ") + 1)))

_PARTS = re.compile(r"(?s)(?:([a-zA-Z][a-zA-Z0-9+.-]*):)?([^?#]*)([^#]*)(.*)")
_HOST_AND_PORT = re.compile(r"(\[[^\]]*\]|[^:]*)(?::([0-9]*))?")
_DOT_SEGMENT = re.compile(r"/(?:\.|%2[eE]){1,2}(?![^/])")
# What the standard percent-encodes in each part.
_UNSAFE_IN_PATH = r'[^!-~]+|["<>^`{}]'
_UNSAFE_IN_QUERY = r"""[^!-~]+|["<>']"""
_UNSAFE_IN_FRAGMENT = r'[^!-~]+|["<>`]'


class URL(NamedTuple):
    """A URL's parts, not yet percent-encoded. A reference that had no base lacks the first few."""

    scheme: str
    host: str  # with any port
    path: str
    query: str  # with its "?", since an empty query differs from none
    fragment: str  # with its "#"
    has_credentials: bool = False

    def __str__(self) -> str:
        scheme = f"{self.scheme}:" if self.scheme else ""
        host = f"//{self.host}" if self.host else ""
        return scheme + host + self.path + self.query + self.fragment


_NO_BASE = URL("", "", "", "", "")


def resolve_url(reference: str, base: Optional[str] = None) -> str:
    """Return the HTTP or HTTPS URL that a browser would follow, in the URL Standard's spelling.

    Raise `InvalidURLError` if it is malformed, has another scheme or holds credentials.
    """
    url = resolve(reference, base)
    # The URL itself stays out of the messages, as it may hold a password.
    if url.scheme not in WEB_SCHEMES:
        raise InvalidURLError("not an http:// or https:// URL")
    if url.has_credentials:
        raise InvalidURLError("the URL holds credentials")
    path = percent_encode(_UNSAFE_IN_PATH, url.path or "/")
    query = percent_encode(_UNSAFE_IN_QUERY, url.query)
    fragment = percent_encode(_UNSAFE_IN_FRAGMENT, url.fragment)
    return str(URL(url.scheme, url.host, path, query, fragment))


def resolve(reference: str, base: Optional[str]) -> URL:
    """Return where a reference leads. Raise `InvalidURLError` if its host is malformed."""
    return _resolve(reference, _parse_base(base) if base else _NO_BASE)


@lru_cache(16)  # all of a page's references have one base
def _parse_base(base: str) -> URL:
    url = _resolve(base, _NO_BASE)
    return url if url.host else _NO_BASE


def _resolve(reference: str, base: URL) -> URL:
    reference = reference.strip(_CONTROLS_AND_SPACE)
    reference = reference.replace("\t", "").replace("\n", "").replace("\r", "")
    scheme, path, query, fragment = _PARTS.findall(reference)[0]
    scheme = scheme.lower() or base.scheme
    if scheme and scheme not in _DEFAULT_PORTS:
        has_credentials = path.startswith("//") and "@" in _split_authority(path)[0]
        return URL(scheme, "", path, query, fragment, has_credentials)

    path = path.replace("\\", "/")
    host, has_credentials = base.host, base.has_credentials
    if path.startswith("//") or scheme != base.scheme:
        authority, path = _split_authority(path)
        credentials, _, host = authority.rpartition("@")
        has_credentials = credentials not in ("", ":")
        host = _host_and_port(host, scheme)
    elif not host:
        return URL("", "", path, query, fragment)
    elif not path:
        path, query = base.path, query or base.query
    elif not path.startswith("/"):
        folder = base.path.rpartition("/")[0]
        path = f"{folder}/{path}"
    return URL(scheme, host, _without_dots(path), query, fragment, has_credentials)


def percent_encode(unsafe: str, text: str) -> str:
    """Write what a pattern matches as the escapes of its UTF-8."""
    return sub(unsafe, _escapes, text)


def _escapes(match: re.Match[str]) -> str:
    characters = sub("[\ud800-\udfff]", "\ufffd", match[0])
    return "%" + characters.encode().hex("%").upper()


def _split_authority(path: str) -> tuple[str, str]:
    """Return what follows any number of slashes up to the next one, and the rest."""
    authority, slash, rest = path.lstrip("/").partition("/")
    return authority, slash + rest


def _host_and_port(text: str, scheme: str) -> str:
    found = _HOST_AND_PORT.fullmatch(text)
    try:
        host = parse_host(found[1] if found else "")
    except ValueError:
        raise InvalidURLError("the URL's host is malformed") from None
    if not (found and found[2]):
        return host
    digits = found[2].lstrip("0") or "0"
    if len(digits) > len(str(_MAX_PORT)) or int(digits) > _MAX_PORT:
        raise InvalidURLError(f"the URL's port is above {_MAX_PORT}")
    return host if int(digits) == _DEFAULT_PORTS.get(scheme) else f"{host}:{digits}"


def _without_dots(path: str) -> str:
    """Resolve the segments "." and "..". Empty segments stay."""
    if not _DOT_SEGMENT.search(path):
        return path
    kept: list[str] = []
    for segment in path.split("/")[1:]:
        dots = segment.lower().replace("%2e", ".")
        if dots == "..":
            del kept[-1:]
        elif dots != ".":
            kept.append(segment)
    if dots in (".", ".."):  # such a path names a folder
        kept.append("")
    return "/" + "/".join(kept)
