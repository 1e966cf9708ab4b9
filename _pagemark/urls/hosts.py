"""A URL's host in its one spelling, as the URL Standard parses it."""

from __future__ import annotations

import re
import unicodedata

_MAX_LENGTH = 1000  # DNS allows a quarter of this, and Punycode takes quadratic time
_IGNORED = "[\xad\u200b\u2060\ufe00-\ufe0f\ufeff]"
_UNPRINTABLE = "[\x80-\x9f\u200e\u200f\u2028-\u202e\u2061-\u206f\ud800-\uf8ff\ufff9-\uffff]"
_FORBIDDEN = re.compile(r"[\0- #%/:<>?@\[\\\]^|\x7f]")
_ENDS_IN_NUMBER = re.compile(r"(?:^|\.)(?:[0-9]+|0x[0-9a-f]*)\.?\Z")
_IPV4_NUMBER = r"0x(?P<hexadecimal>[0-9a-f]*)|0(?P<octal>[0-7]*)|[1-9][0-9]*"
_IPV4_BYTES = 4
_IPV6_ZEROS = r"(?:^|:)0(?::0)+(?::|$)"


def parse_host(host: str) -> str:
    """Return a domain in lower-case ASCII, or an address. Raise ValueError if it is neither."""
    if not 0 < len(host) <= _MAX_LENGTH:
        raise ValueError(host)
    if host.startswith("[") and host.endswith("]"):
        return f"[{_ipv6(host[1:-1])}]"
    if "%" in host:
        from urllib.parse import unquote

        host = unquote(host, errors="strict")
    host = host.lower() if host.isascii() else _to_ascii(host)
    if not host or _FORBIDDEN.search(host):
        raise ValueError(host)
    return _ipv4(host) if _ENDS_IN_NUMBER.search(host) else host


def _to_ascii(domain: str) -> str:
    # The idna codec is not used, because it turns "ß" into "ss": another owner's host.
    if re.search(_UNPRINTABLE, domain):
        raise ValueError(domain)
    domain = unicodedata.normalize("NFKC", re.sub(_IGNORED, "", domain))
    # Letters are lowered one at a time, or a last sigma would become a different letter.
    letters = [letter.lower() for letter in domain]
    domain = "".join(letters).replace("\u3002", ".")  # the ideographic full stop
    return ".".join(map(_ascii_label, domain.split(".")))


def _ascii_label(label: str) -> str:
    return label if label.isascii() else "xn--" + label.encode("punycode").decode()


def _ipv4(host: str) -> str:
    """Read forms such as 0x7f.1, where the last number fills all the bytes that are left."""
    *leading, last = map(_ipv4_number, host.removesuffix(".").split("."))
    room = _IPV4_BYTES - len(leading)
    if room < 1 or last >= 256**room:
        raise ValueError(host)
    address = bytes(leading) + last.to_bytes(room, "big")
    return ".".join(map(str, address))


def _ipv4_number(text: str) -> int:
    number = re.fullmatch(_IPV4_NUMBER, text)
    if not number:
        raise ValueError(text)
    if number.lastgroup:
        base = 16 if number.lastgroup == "hexadecimal" else 8
        return int("0" + number[number.lastgroup], base)
    return int(text)


def _ipv6(host: str) -> str:
    from ipaddress import IPv6Address

    if "%" in host:  # a zone, which Python allows
        raise ValueError(host)
    # Python's own spelling differs between its versions.
    groups = IPv6Address(host).packed.hex(":", 2).split(":")
    address = ":".join(group.lstrip("0") or "0" for group in groups)
    zeros = max(re.finditer(_IPV6_ZEROS, address), key=lambda run: run[0].count("0"), default=None)
    return f"{address[: zeros.start()]}::{address[zeros.end() :]}" if zeros else address
