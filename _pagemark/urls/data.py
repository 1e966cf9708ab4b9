"""Images that a `data:` URL holds."""

from __future__ import annotations

import re

_DATA_IMAGE = r"(?is)data:(image/[a-z0-9.+-]{1,40})([^,]*),(.+)"
_PADDING = b"=="  # pages often leave it out, and too much does no harm


def read_data_image(url: str) -> tuple[str, bytes] | None:
    """Return an image's media type and its bytes, or None if the URL holds no image."""
    from base64 import b64decode
    from urllib.parse import unquote_to_bytes

    found = re.match(_DATA_IMAGE, url)
    if not found:
        return None
    media_type, parameters, content = found.groups()
    try:
        data = unquote_to_bytes(content)
        if "base64" in parameters.lower():
            data = b64decode(data + _PADDING)
    except ValueError:
        return None
    return media_type.lower(), data
