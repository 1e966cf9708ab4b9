"""The HTTP proxy that --proxy names, and those of the environment, which are only mentioned."""

from __future__ import annotations

import os
from base64 import b64encode
from typing import NamedTuple
from urllib.parse import unquote_to_bytes, urlsplit

from .errors import UsageError

_VARIABLES = ("https_proxy", "http_proxy", "all_proxy")
_DEFAULT_PORT = 80


class Proxy(NamedTuple):
    host: str
    port: int
    headers: dict[str, str]  # for the proxy alone


def parse_proxy(url: str) -> Proxy:
    # The URL stays out of the message, as it may hold a password.
    mistake = UsageError("--proxy must look like http://HOST:PORT, perhaps with USER:PASSWORD@")
    try:
        parts = urlsplit(url if "://" in url else f"http://{url}")
        port = parts.port or _DEFAULT_PORT
    except ValueError:
        raise mistake from None
    if parts.scheme != "http" or not parts.hostname or parts.path.strip("/"):
        raise mistake
    headers = {}
    if parts.username:
        secret = unquote_to_bytes(f"{parts.username}:{parts.password or ''}")
        headers["Proxy-Authorization"] = f"Basic {b64encode(secret).decode()}"
    return Proxy(parts.hostname, port, headers)


def environment_hint() -> str:
    """Return what to add to the message of a failed connection, if a proxy was expected."""
    for name in (*_VARIABLES, *map(str.upper, _VARIABLES)):
        if os.environ.get(name):
            return f" ({name} is set, but only --proxy is used)"
    return ""
