"""Telling from its first bytes that an input is something other than HTML."""

from __future__ import annotations

import re
from contextlib import suppress

from ..errors import PagemarkError

_GZIP = b"\x1f\x8b"
_WARC = rb"WARC/[01]\.[0-9]+\r?\n"
_OTHER_FORMATS = re.compile(
    rb"""(?P<PDF>%PDF-\d)
    | (?P<image>\x89PNG | \xff\xd8\xff | GIF8[79]a | RIFF....WEBP | II\*\0 | MM\0\* | \0...ftyp)
    | (?P<archive>PK\x03\x04 | \x1f\x8b | BZh.1AY | \xfd7zXZ | 7z\xbc\xaf | Rar!\x1a
        | \x28\xb5\x2f\xfd | .{256}\0ustar)""",
    re.VERBOSE | re.DOTALL,
)
_PEEK = 4096  # bytes

_BEFORE_MESSAGE = b"\xef\xbb\xbf \t\r\n"  # a byte order mark, or blank lines
# A text may well start with "From:" and "Subject:". These headers are written only by programs.
_MESSAGE = rb"""(?ix)
    (?: From[ ].*\n )?
    (?: [a-z][\w.-]*:.*\n (?: [ \t].*\n )* )*?
    (?: MIME-Version:[ \t]*1\.0 | Content-Type:\s*(?:multipart|text)/ | Message-ID:\s*< )
"""
_MAX_HEADERS = 65536  # bytes


def refuse_other_formats(data: bytes) -> None:
    """Raise if the input is in a format that is known, and that holds no single page."""
    if re.match(_WARC, _unzipped_start(data)):
        raise PagemarkError(
            "the input is not HTML: it is a WARC archive of many pages; give it to the pagemark"
            " command, or pass one response's body at a time"
        )
    if other := _OTHER_FORMATS.match(data):
        raise PagemarkError(f"the input is not HTML: it is in {other.lastgroup} format")


def as_message(data: bytes) -> bytes | None:
    """Return the input from its first header on, if it is a MIME message."""
    start = data[:_MAX_HEADERS].lstrip(_BEFORE_MESSAGE)
    if start[:1].isalpha() and re.match(_MESSAGE, start):
        return data.lstrip(_BEFORE_MESSAGE)
    return None


def _unzipped_start(data: bytes) -> bytes:
    if data.startswith(_GZIP):
        import zlib

        with suppress(zlib.error):
            with_gzip_header = 16 + zlib.MAX_WBITS
            return zlib.decompressobj(with_gzip_header).decompress(data[:_PEEK], _PEEK)
    return data
