"""Which URLs may be emitted, and how they are spelled.

An emitted URL leads where `resolve_url` does, but it is for reading too. So letters outside ASCII
stay as they are in its path, and a bare host gains no slash.
"""

from __future__ import annotations

import re
from collections.abc import Iterable

from ..dom import Node
from ..errors import InvalidURLError
from ..options import URLPolicy
from ..strings import visible
from .resolving import URL, WEB_SCHEMES, percent_encode, resolve

_MAX_BASE_LENGTH = 2048  # every relative link repeats its base
_CONTROL = "[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
# What would end a link's target, or a table's cell.
_UNSAFE_IN_MARKUP = r'[\s"<>\\`|]'
_TRACKING = r"(?i)utm_|(?:fbclid|gclid)(?:=|$)"

# Most references are already as they will be emitted, or need only the base's origin. This
# pattern finds those, in a tenth of the time that resolving takes.
_ORDINARY = re.compile(
    r"""
    (?: (https?):// [a-z0-9.-]{1,200} \.[a-z]{2,20} )?
    /(?!/) [!#-;=?-\[\]-_a-{}~]*
    """,
    re.VERBOSE,
)
_ORIGIN = re.compile(r"(https?)://[^/?#]*")


def permitted(reference: str, base: str | None, policy: URLPolicy) -> tuple[str, str]:
    """Return the URL to emit, or the reason against it. `base` is a URL that was emitted."""
    try:
        scheme, url = _ordinary(reference, base) or _checked(reference, base)
    except InvalidURLError as error:
        return "", str(error)
    if not scheme and url.startswith("//"):  # it takes the scheme of whatever shows it
        scheme = "http" if "http" in policy.schemes else "https"
    is_allowed = scheme in policy.schemes or (scheme == "mailto" and policy.allow_mailto)
    if scheme and not is_allowed:
        return "", "its scheme is not allowed"
    if policy.strip_tracking and "?" in url:
        url = _without_tracking(url)
    if 0 < policy.max_length < len(url):
        return "", "it is too long"
    return url, ""


def absolute(reference: str, base: str | None) -> str | None:
    """Return an HTTP(S) URL without its credentials, if there is one."""
    try:
        url = resolve(reference, base)
        return _spell(url) if url.scheme in WEB_SCHEMES else None
    except InvalidURLError:
        return None


def page_url(url: str) -> str | None:
    """Return a page's own URL, which must be written in full, or None."""
    return absolute(url, None) if "://" in url else None


def saved_url(url: str | None) -> str | None:
    """Return the URL that a saved page gives as its own, if it is fit to be the page's base."""
    found = page_url(url) if url else None
    return found if found and len(found) <= _MAX_BASE_LENGTH else None


def base_url(bases: Iterable[Node], url: str | None) -> str | None:
    """Return what a page's references are relative to, given its `base` elements and its URL."""
    for node in bases:
        if "href" in node.written:
            base = absolute(node.get("href"), url)
            return base if base and len(base) <= _MAX_BASE_LENGTH else url
    return url


def _ordinary(reference: str, base: str | None) -> tuple[str, str] | None:
    """Return the scheme and the URL of a reference that needs no resolving."""
    found = _ORDINARY.fullmatch(reference)
    if not found or "/." in reference or "/%2" in reference:  # which may start a dot segment
        return None
    if found[1]:
        return found[1], reference
    origin = _ORIGIN.match(base or "")
    return (origin[1], origin[0] + reference) if origin else None


def _checked(reference: str, base: str | None) -> tuple[str, str]:
    """Return the scheme and the URL of any reference, or raise with the reason against it."""
    try:
        url = resolve(reference, base)
    except InvalidURLError:
        raise InvalidURLError("its host is malformed") from None
    if url.has_credentials:
        raise InvalidURLError("it holds credentials")
    return url.scheme, _spell(url)


def _spell(url: URL) -> str:
    text = str(url)
    if not text.isprintable():
        if re.search(_CONTROL, text):
            raise InvalidURLError("it holds control characters")
        if visible(text) != text:
            text = percent_encode("[^ -~]+", text)
    return percent_encode(_UNSAFE_IN_MARKUP, text)


def _without_tracking(url: str) -> str:
    rest, hash_mark, fragment = url.partition("#")
    path, _, query = rest.partition("?")
    query = "&".join(pair for pair in query.split("&") if not re.match(_TRACKING, pair))
    question_mark = "?" if query else ""
    return path + question_mark + query + hash_mark + fragment
