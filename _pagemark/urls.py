"""URLs: resolving them as a browser does, and the policy that every emitted one must pass.

`urllib.parse` finds another host than a browser in some references, differs between Python
versions, and is slow.
"""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, Optional

from .dom import Node
from .errors import InvalidURLError
from .options import URLPolicy
from .strings import sub, visible

_WEB_SCHEMES = ("http", "https")
# The schemes that always have a host, and in which a backslash is a slash.
_DEFAULT_PORTS = {"http": 80, "https": 443, "ftp": 21, "ws": 80, "wss": 443}
_MAX_PORT = 65535
_MAX_HOST_LENGTH = 1000  # Punycode takes quadratic time
_MAX_BASE_LENGTH = 2048  # every relative link repeats its base
_CONTROLS_AND_SPACE = "".join(map(chr, range(ord(" ") + 1)))

_PARTS = re.compile(r"(?s)(?:([a-zA-Z][a-zA-Z0-9+.-]*):)?([^?#]*)([^#]*)(.*)")
_CONTROL = "[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
_IGNORED_IN_HOST = "[\xad\u200b\u2060\ufe00-\ufe0f\ufeff]"
_UNPRINTABLE = "[\x80-\x9f\u200e\u200f\u2028-\u202e\u2061-\u206f\ud800-\uf8ff\ufff9-\uffff]"
# Most references need at most the base's origin, which takes a tenth of the time of resolving.
_ORDINARY = re.compile(r"(?:(https?)://[a-z0-9.-]{1,200}\.[a-z]{2,20})?/(?!/)[!#-;=?-\[\]-_a-{}~]*")


class _URL(NamedTuple):
    scheme: str = ""
    host: str = ""  # with any port
    path: str = ""
    query: str = ""  # with its "?", since an empty query differs from none
    fragment: str = ""
    has_credentials: bool = False

    def __str__(self) -> str:
        scheme = f"{self.scheme}:" if self.scheme else ""
        host = f"//{self.host}" if self.host else ""
        return scheme + host + self.path + self.query + self.fragment


def permitted(reference: str, base: Optional[str], policy: URLPolicy) -> tuple[str, str]:
    """Return the URL to emit, or the reason against it. `base` is a URL that was emitted."""
    ordinary = _ORDINARY.fullmatch(reference)
    if "/." in reference or "/%2" in reference:  # which may start a dot segment
        ordinary = None
    if ordinary and ordinary[1]:
        scheme, url = ordinary[1], reference
    elif ordinary and (origin := _parse_base(base)).host:
        scheme, url = origin.scheme, f"{origin.scheme}://{origin.host}{reference}"
    else:
        try:
            parts = _resolve(reference, base)
            if parts.has_credentials:
                return "", "it holds credentials"
            scheme, url = parts.scheme, _spell(parts)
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


def absolute(reference: str, base: Optional[str]) -> Optional[str]:
    try:
        url = _resolve(reference, base)
        return _spell(url) if url.scheme in _WEB_SCHEMES else None
    except InvalidURLError:
        return None


def page_url(url: str) -> Optional[str]:
    return absolute(url, None) if "://" in url else None


def saved_url(url: Optional[str]) -> Optional[str]:
    found = page_url(url or "")
    return found if found and len(found) <= _MAX_BASE_LENGTH else None


def base_url(bases: Iterable[Node], url: Optional[str]) -> Optional[str]:
    for node in bases:
        if "href" in node.written:
            return saved_url(absolute(node.get("href"), url)) or url
    return url


def resolve_url(reference: str, base: Optional[str] = None) -> str:
    """Return the HTTP or HTTPS URL that a browser would follow, in the URL Standard's spelling.

    Raise `InvalidURLError` if it is malformed, has another scheme or holds credentials.
    """
    url = _resolve(reference, base)
    # The URL itself stays out of the messages, as it may hold a password.
    if url.scheme not in _WEB_SCHEMES:
        raise InvalidURLError("not an http:// or https:// URL")
    if url.has_credentials:
        raise InvalidURLError("the URL holds credentials")
    path = sub(r'[^!-~]+|["<>^`{}]', _percent_encode, url.path or "/")
    query = sub(r"""[^!-~]+|["<>']""", _percent_encode, url.query)
    fragment = sub(r'[^!-~]+|["<>`]', _percent_encode, url.fragment)
    return str(_URL(url.scheme, url.host, path, query, fragment))


def read_data_image(url: str) -> Optional[tuple[str, bytes]]:
    from base64 import b64decode
    from urllib.parse import unquote_to_bytes

    found = re.match(r"(?is)data:(image/[a-z0-9.+-]{1,40})([^,]*),(.+)", url)
    if not found:
        return None
    media_type, parameters, content = found.groups()
    try:
        data = unquote_to_bytes(content)
        if "base64" in parameters.lower():
            data = b64decode(data + b"==")  # pages often leave the padding out
    except ValueError:
        return None
    return media_type.lower(), data


def _spell(url: _URL) -> str:
    """An emitted URL is for reading too, so letters outside ASCII stay in its path."""
    text = str(url)
    if not text.isprintable():
        if re.search(_CONTROL, text):
            raise InvalidURLError("it holds control characters")
        if visible(text) != text:
            text = sub("[^ -~]+", _percent_encode, text)
    return sub(r'[\s"<>\\`|]', _percent_encode, text)  # these would end a link or a cell


def _percent_encode(match: re.Match[str]) -> str:
    characters = sub("[\ud800-\udfff]", "\ufffd", match[0])
    return "%" + characters.encode().hex("%").upper()


def _without_tracking(url: str) -> str:
    rest, hash_mark, fragment = url.partition("#")
    path, _, query = rest.partition("?")
    tracking = r"(?i)utm_|(?:fbclid|gclid)(?:=|$)"
    query = "&".join(pair for pair in query.split("&") if not re.match(tracking, pair))
    return path + ("?" if query else "") + query + hash_mark + fragment


@lru_cache(16)
def _parse_base(base: Optional[str]) -> _URL:
    url = _resolve(base, None) if base else _URL()
    return url if url.host else _URL()


def _resolve(reference: str, base_text: Optional[str]) -> _URL:
    base = _parse_base(base_text)
    reference = reference.strip(_CONTROLS_AND_SPACE)
    reference = reference.replace("\t", "").replace("\n", "").replace("\r", "")
    scheme, path, query, fragment = _PARTS.findall(reference)[0]
    scheme = scheme.lower() or base.scheme
    if scheme and scheme not in _DEFAULT_PORTS:
        return _URL(scheme, "", path, query, fragment, bool(re.match("//+(?!/)[^/]*@", path)))

    path = path.replace("\\", "/")
    host, has_credentials = base.host, base.has_credentials
    if path.startswith("//") or scheme != base.scheme:
        authority, slash, rest = path.lstrip("/").partition("/")
        path = slash + rest
        credentials, _, host = authority.rpartition("@")
        has_credentials = credentials not in ("", ":")
        try:
            host = _host_and_port(host, scheme)
        except ValueError:
            raise InvalidURLError("its host or port is malformed") from None
    elif not host:
        return _URL("", "", path, query, fragment)
    elif not path:
        path, query = base.path, query or base.query
    elif not path.startswith("/"):
        path = base.path.rpartition("/")[0] + "/" + path
    return _URL(scheme, host, _without_dots(path), query, fragment, has_credentials)


def _without_dots(path: str) -> str:
    if "/." not in path and "/%2" not in path:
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


def _host_and_port(text: str, scheme: str) -> str:
    found = len(text) <= _MAX_HOST_LENGTH and re.fullmatch(
        r"(?:\[([^]%]+)]|([^:]+))(?::([0-9]*))?", text
    )
    if not found or int(found[3] or 0) > _MAX_PORT:
        raise ValueError(text)
    address, domain, port = found.groups()
    host = f"[{_ipv6(address)}]" if address else _domain(domain)
    return f"{host}:{int(port)}" if port and int(port) != _DEFAULT_PORTS.get(scheme) else host


def _domain(host: str) -> str:
    if "%" in host:
        from urllib.parse import unquote

        host = unquote(host, errors="strict")
    if not host.isascii():
        # The idna codec is not used, because it turns "ß" into "ss": another owner's host.
        if re.search(_UNPRINTABLE, host):
            raise ValueError(host)
        host = unicodedata.normalize("NFKC", re.sub(_IGNORED_IN_HOST, "", host))
        # Letters are lowered one at a time, or a last sigma would become a different letter.
        labels = re.split("[.。]", "".join(map(str.lower, host)))
        host = ".".join(
            label if label.isascii() else "xn--" + label.encode("punycode").decode()
            for label in labels
        )
    host = host.lower()
    if not host or re.search(r"[\0- #%/:<>?@\[\\\]^|\x7f]", host):
        raise ValueError(host)
    return _ipv4(host) if re.search(r"(?:^|\.)(?:[0-9]+|0x[0-9a-f]*)\.?\Z", host) else host


def _ipv4(host: str) -> str:
    """Read forms such as 0x7f.1, where the last number fills all the bytes that are left."""
    *leading, last = map(_ipv4_number, host.removesuffix(".").split("."))
    room = 4 - len(leading)
    if room < 1 or last >= 256**room:
        raise ValueError(host)
    return ".".join(map(str, bytes(leading) + last.to_bytes(room, "big")))


def _ipv4_number(text: str) -> int:
    if not re.fullmatch("0x[0-9a-f]*|[0-9]+", text):
        raise ValueError(text)
    if text.startswith("0x"):
        return int("0" + text[2:], 16)
    return int(text, 8 if text.startswith("0") else 10)


def _ipv6(host: str) -> str:
    from ipaddress import IPv6Address

    address = IPv6Address(host)
    if address.ipv4_mapped:  # whose spelling differs between Python versions
        return "::ffff:{:x}:{:x}".format(*divmod(int(address.ipv4_mapped), 1 << 16))
    return str(address)
