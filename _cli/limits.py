"""How much of an input may be read."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from .errors import CommandError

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


def read_all(read: Callable[[int], bytes], limit: Limit) -> bytes:
    chunks = []
    size = 0
    while chunk := read(_CHUNK_BYTES):
        size += len(chunk)
        limit.check(size)
        chunks.append(chunk)
    return b"".join(chunks)
