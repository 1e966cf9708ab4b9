"""Undoing gzip and deflate, never past a limit."""

from __future__ import annotations

import io
import zlib
from collections.abc import Callable

from .errors import CommandError
from .limits import Limit, read_all

GZIP_MAGIC = b"\x1f\x8b"

# How zlib is told what wraps the compressed data.
_GZIP, _ZLIB, _RAW = zlib.MAX_WBITS | 16, zlib.MAX_WBITS, -zlib.MAX_WBITS
_INPUT_BYTES = 16 * 1024
_OPENING_BYTES = 1024
_OPENING_STEP = 64  # zlib gives nothing of a step in which it meets damage
# Any other word is a server's mistake, such as "none" or "utf-8", and browsers ignore it.
_UNREADABLE_CODINGS = ("br", "compress", "dcb", "dcz", "x-compress", "zstd")


class DamagedData(CommandError):
    """Compressed data breaks off, or fails its checks."""


class Inflater:
    """Reads one compressed stream, such as one member of a gzip file."""

    def __init__(self, read: Callable[[int], bytes], wrapping: int = _GZIP) -> None:
        self._read = read
        self._zlib = zlib.decompressobj(wrapping)

    @property
    def surplus(self) -> int:
        """How many bytes were read beyond the stream's end."""
        return len(self._zlib.unused_data)

    def read(self, size: int) -> bytes:
        """Return up to `size` bytes, and none only at the end."""
        while not self._zlib.eof:
            data = self._zlib.unconsumed_tail or self._read(_INPUT_BYTES)
            try:
                piece = self._zlib.decompress(data, size)
            except zlib.error as error:
                cause = str(error).rpartition(": ")[2]
                raise DamagedData(f"damaged gzip or deflate data: {cause}") from None
            if piece:
                return piece
            if not (data or self._zlib.eof):
                raise DamagedData("damaged gzip or deflate data: it was cut short")
        return b""


def unpack(data: bytes, limit: Limit) -> bytes:
    """Undo gzip, if that is what the data is. Whatever follows its last member is ignored.

    A name is no guide: browsers unpack a download and leave `.gz` on it.
    """
    if not data.startswith(GZIP_MAGIC):
        return data
    source = io.BytesIO(data)
    member = Inflater(source.read)

    def read(size: int) -> bytes:
        nonlocal member
        while not (piece := member.read(size)):
            end = source.seek(-member.surplus, io.SEEK_CUR)
            if not data.startswith(GZIP_MAGIC, end):
                break
            member = Inflater(source.read)
        return piece

    return read_all(read, limit)


def opening(data: bytes) -> bytes:
    """Return how a file begins, from its first bytes: unpacked, as far as they are sound."""
    if not data.startswith(GZIP_MAGIC):
        return data
    member = Inflater(io.BytesIO(data).read)
    start = b""
    try:
        while len(start) < _OPENING_BYTES and (piece := member.read(_OPENING_STEP)):
            start += piece
    except DamagedData:
        pass
    return start


def decode_content(body: bytes, content_encoding: str, limit: Limit) -> bytes:
    """Undo the codings that a response's Content-Encoding lists."""
    for coding in reversed(content_encoding.lower().replace(",", " ").split()):
        if coding in _UNREADABLE_CODINGS:
            raise CommandError(f"the response is compressed with {coding}, which cannot be read")
        if coding in ("gzip", "x-gzip"):
            body = unpack(body, limit)
        elif coding == "deflate":
            body = read_all(Inflater(io.BytesIO(body).read, _wrapping(body)).read, limit)
    return body


def _wrapping(data: bytes) -> int:
    """Servers send three things as "deflate", of which only zlib's format is right."""
    if data.startswith(GZIP_MAGIC):
        return _GZIP
    try:
        zlib.decompressobj(_ZLIB).decompress(data[:2])  # the header, which has a checksum
    except zlib.error:
        return _RAW
    return _ZLIB
