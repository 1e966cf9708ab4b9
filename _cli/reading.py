"""Reading files, standard input and gzip data, never past a limit."""

from __future__ import annotations

import io
import sys
from collections.abc import Callable
from typing import NamedTuple

from .errors import CommandError

STDIN = "-"

_GZIP_MAGIC = b"\x1f\x8b"
_CHUNK_BYTES = 256 * 1024


class Limit(NamedTuple):
    """A size in bytes, where zero or less is no limit, and what to tell a user who passes it."""

    size: int
    advice: str

    def check(self, size: int) -> None:
        if 0 < self.size < size:
            raise CommandError(f"larger than {self.size} bytes; {self.advice}")


def page_limit(max_input_bytes: int) -> Limit:
    return Limit(max_input_bytes, "raise --max-input-bytes to read it")


def read_file(path: str, limit: Limit) -> bytes:
    """Read a file or standard input, and unpack it if it is gzipped."""
    if path != STDIN:
        with open(path, "rb") as file:
            return unpack(read_all(file.read, limit), limit)
    if sys.stdin is None:
        raise CommandError("it is closed")
    return unpack(read_all(sys.stdin.buffer.read, limit), limit)


def read_all(read: Callable[[int], bytes], limit: Limit) -> bytes:
    chunks = []
    size = 0
    while chunk := read(_CHUNK_BYTES):
        size += len(chunk)
        limit.check(size)
        chunks.append(chunk)
    return b"".join(chunks)


def unpack(data: bytes, limit: Limit) -> bytes:
    """Undo gzip. The name is no guide: browsers unpack a download and leave `.gz` on it."""
    if not data.startswith(_GZIP_MAGIC):
        return data
    import gzip
    import zlib

    try:
        return read_all(gzip.GzipFile(fileobj=io.BytesIO(data)).read, limit)
    except (OSError, EOFError, zlib.error) as error:
        raise CommandError(f"damaged gzip data: {error}") from None


def decode(data: bytes) -> str:
    """Read a list as UTF-8, or as its byte order mark says."""
    import json

    return data.decode(json.detect_encoding(data), "replace")
