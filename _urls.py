# Pagemark. MIT licence: see pagemark.py.
"""Resolving references, and the policy that every emitted URL must pass.

References are read as a browser reads them. `urllib.parse` finds another host than a browser in
some, differs between Python versions, and is slow.
"""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._tree import Tree

_WEB = ("http", "https")
# Browsers take any number of slashes or backslashes before the host of these.
_NEEDS_HOST = (*_WEB, "ftp", "ws", "wss")
_MAX_BASE_LENGTH = 2048
_BLANKS = "".join(map(chr, range(33))) + "\xa0"

_SCHEME = re.compile(r"[a-zA-Z][a-zA-Z0-9+.-]*(?=:)")
_PARTS = re.compile(r"(?:([^:/?#]+):)?(?://([^/?#]*))?([^?#]*)([^#]*)(.*)", re.S)
_HOST = re.compile(r"(?:\[[0-9a-fA-F:.]+\]|[^\s\[\]<>\"`^|:\\]+)(?::[0-9]{0,5})?")
_CONTROL = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
# Most references need no more than the base's origin put before them.
_ORDINARY = re.compile(r"(https?://[\w.-]+)?/(?!/)[!#-;=?-\[\]-_a-{}~]*", re.A)
_NEEDS_QUOTING = re.compile(r"[\s\"<>\\`|]")
_TRACKING = re.compile(r"utm_|(?:fbclid|gclid)(?:=|$)", re.I)


@dataclass(frozen=True)
class URLPolicy:
    """Which link and image URLs may reach the output."""

    schemes: tuple[str, ...] = _WEB
    allow_mailto: bool = False
    max_length: int = 4096
    strip_tracking: bool = False

    def __post_init__(self) -> None:
        schemes = (self.schemes,) if isinstance(self.schemes, str) else self.schemes
        object.__setattr__(self, "schemes", tuple(scheme.lower() for scheme in schemes))


def permitted(reference: str, base: str | None, policy: URLPolicy) -> tuple[str, str]:
    """Return the URL to emit and no reason, or no URL and the reason why it is rejected."""
    try:
        scheme, user, url = _resolve(reference, base)
    except ValueError as error:
        return "", str(error)
    if user:
        return "", "it holds credentials"
    if not scheme and url.startswith("//"):
        scheme = "http" if "http" in policy.schemes else "https"
    if scheme and scheme not in policy.schemes and not (scheme == "mailto" and policy.allow_mailto):
        return "", "its scheme is not allowed"
    if policy.strip_tracking and "?" in url:
        url = _strip_tracking(url)
    if 0 < policy.max_length < len(url):
        return "", "it is too long"
    return url, ""


def absolute(reference: str, base: str | None) -> str | None:
    """Return a reference as an HTTP(S) URL without its credentials, if it makes one."""
    try:
        scheme, _, url = _resolve(reference, base)
    except ValueError:
        return None
    return url if scheme in _WEB else None


def page_url(url: str) -> str | None:
    """Return the caller's URL without its credentials, or None unless it is absolute HTTP(S)."""
    return absolute(url, None) if "://" in url else None


def base_url(tree: Tree, url: str | None) -> str | None:
    """Return what the page's references are relative to."""
    for node in tree.find("base"):
        if "href" in node.attrs:
            base = absolute(node.get("href"), url)
            # Every relative link would repeat a long base.
            return base if base and len(base) <= _MAX_BASE_LENGTH else url
    return url


def _resolve(reference: str, base: str | None) -> tuple[str, str, str]:
    """Return the scheme, the credentials, and the URL without them. `base` is already resolved."""
    if "/." not in reference and (ordinary := _ORDINARY.fullmatch(reference)):
        if not ordinary[1] and base:
            reference = (
                "/".join(base.partition("?")[0].partition("#")[0].split("/")[:3]) + reference
            )
        return reference.partition(":")[0] if ordinary[1] or base else "", "", reference
    reference = reference.strip(_BLANKS)
    if not reference.isprintable() and _CONTROL.search(reference):
        raise ValueError("it holds control characters")
    named = _SCHEME.match(reference)
    scheme = named[0].lower() if named else ""
    rest = reference[len(scheme) + 1 :] if named else reference
    if scheme and scheme not in _NEEDS_HOST:
        return scheme, (_split(rest)[1] or "").rpartition("@")[0], f"{scheme}:{_quote(rest)}"
    rest, hash_mark, fragment = rest.partition("#")
    path, question_mark, query = rest.partition("?")
    path, query = path.replace("\\", "/"), question_mark + query
    base_scheme, host, base_path, base_query, _ = _split(base or "")
    user = ""
    if path.startswith("//") or (scheme and scheme != base_scheme):
        authority, slash, path = path.lstrip("/").partition("/")
        user, _, host = authority.rpartition("@")
        path = slash + path
        if not _HOST.fullmatch(host):
            raise ValueError("its host is malformed")
    elif not base:
        return "", "", _quote(path + query + hash_mark + fragment)
    elif not path:
        path, query = base_path, query or base_query
    elif path[0] != "/":
        path = f"{base_path.rpartition('/')[0]}/{path}"
    if "/." in path:
        path = _remove_dot_segments(path)
    scheme = scheme or base_scheme or ""
    url = f"{scheme and scheme + ':'}//{host}{path}{query}{hash_mark}{fragment}"
    return scheme, user, _quote(url)


def _split(url: str) -> tuple[str, ...]:
    """Return the scheme, authority, path, query and fragment; the last two keep their marks."""
    match = _PARTS.match(url)
    assert match  # every part is optional
    return match.groups("")


def _remove_dot_segments(path: str) -> str:
    kept: list[str] = []
    for segment in path.split("/")[1:]:
        if segment == "..":
            del kept[-1:]
        elif segment != ".":
            kept.append(segment)
    if path.endswith(("/.", "/..")):
        kept.append("")
    return "/" + "/".join(kept)


def _quote(url: str) -> str:
    return _NEEDS_QUOTING.sub(lambda match: "%" + match[0].encode().hex("%").upper(), url)


def _strip_tracking(url: str) -> str:
    rest, hash_mark, fragment = url.partition("#")
    path, _, query = rest.partition("?")
    query = "&".join(pair for pair in query.split("&") if not _TRACKING.match(pair))
    return f"{path}{query and '?'}{query}{hash_mark}{fragment}"
