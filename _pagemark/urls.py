"""Resolving references, and the policy that every emitted URL must pass.

References are read as a browser reads them. `urllib.parse` finds another host than a browser in
some, differs between Python versions, and is slow.
"""

from __future__ import annotations

import re
from posixpath import normpath

from .dom import Node
from .options import URLPolicy
from .strings import sub

_WEB = ("http", "https")
_MAX_BASE_LENGTH = 2048
_BLANKS = "".join(map(chr, range(33))) + "\xa0"

_HOST = r"(?:\[[0-9a-fA-F:.]+\]|[^\s\[\]<>\"`^|:\\]+)(?::[0-9]{0,5})?"
_CONTROL = "[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
_TRACKING = r"(?i)utm_|(?:fbclid|gclid)(?:=|$)"
_PARTS = re.compile(r"(?s)(?:([a-zA-Z][a-zA-Z0-9+.-]*):)?([^?#]*)([^#]*)(.*)")
_ORIGIN = re.compile(r"(\w+)://[^/?#]*")
# Most references need at most the origin added.
_ORDINARY = re.compile(r"(?:https?://[\w.-]+)?/(?!/)[!#-;=?-\[\]-_a-{}~]*", re.A)


def permitted(reference: str, base: str | None, policy: URLPolicy) -> tuple[str, str]:
    """Return the URL to emit, or the reason against it."""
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
    """Return an HTTP(S) URL without its credentials, if there is one."""
    try:
        scheme, _, url = _resolve(reference, base)
    except ValueError:
        return None
    return url if scheme in _WEB else None


def page_url(url: str) -> str | None:
    return absolute(url, None) if "://" in url else None


def base_url(bases: list[Node], url: str | None) -> str | None:
    for node in bases:
        if "href" in node.written:
            base = absolute(node.get("href"), url)
            # Every relative link would repeat a long base.
            return base if base and len(base) <= _MAX_BASE_LENGTH else url
    return url


def read_data_image(source: str) -> tuple[str, bytes] | None:
    from base64 import b64decode
    from urllib.parse import unquote_to_bytes

    if not (found := re.match(r"(?is)data:(image/[a-z0-9.+-]{1,40})([^,]*),(.+)", source)):
        return None
    try:
        data = unquote_to_bytes(found[3])
        return found[1].lower(), b64decode(data + b"==") if "base64" in found[2] else data
    except ValueError:
        return None


def _resolve(reference: str, base: str | None) -> tuple[str, str, str]:
    """Return the scheme, the credentials, and the URL without them. `base` is already resolved."""
    if "/." not in reference and _ORDINARY.fullmatch(reference):
        if reference[0] != "/":
            return reference.partition(":")[0], "", reference
        if origin := base and _ORIGIN.match(base):
            return origin[1], "", origin[0] + reference
    reference = reference.strip(_BLANKS)
    if not reference.isprintable() and re.search(_CONTROL, reference):
        raise ValueError("it holds control characters")
    scheme, path, query, fragment = _PARTS.findall(reference)[0]
    scheme, path, user = scheme.lower(), path.replace("\\", "/"), ""
    authority = path.lstrip("/").partition("/")[0]  # after any number of slashes
    if scheme and scheme not in _WEB:
        user = "" if scheme == "mailto" else authority.rpartition("@")[0]
        return scheme, user, scheme + _quote(reference[len(scheme) :])
    base_scheme, base_path, base_query, _ = _PARTS.findall(base or "")[0]
    host, slash, base_path = base_path[2:].partition("/")
    if path.startswith("//") or (scheme and scheme != base_scheme):
        user, _, host = authority.rpartition("@")
        path = path.lstrip("/")[len(authority) :]
        if not re.fullmatch(_HOST, host):
            raise ValueError("its host is malformed")
    elif not base:
        return "", "", _quote(path + query + fragment)
    elif not path:
        path, query = slash + base_path, query or base_query
    elif path[0] != "/":
        path = f"/{base_path[: base_path.rfind('/') + 1]}{path}"
    if "/." in path:
        path = normpath(path).rstrip("/") + "/" * path.endswith(("/", "/.", "/.."))
    scheme = scheme or base_scheme
    return scheme, user, _quote(f"{scheme and scheme + ':'}//{host}{path}{query}{fragment}")


def _quote(url: str) -> str:
    return sub(r'[\s"<>\\`|]', lambda match: "%" + match[0].encode().hex("%").upper(), url)


def _strip_tracking(url: str) -> str:
    rest, hash_mark, fragment = url.partition("#")
    path, _, query = rest.partition("?")
    query = "&".join(pair for pair in query.split("&") if not re.match(_TRACKING, pair))
    return f"{path}{query and '?'}{query}{hash_mark}{fragment}"
