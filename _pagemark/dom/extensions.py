"""Characters that browsers know in an East Asian encoding, and Python's codec for it does not.

The codec would skip one byte of such a character and then read its neighbours out of step.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from ..strings import sub

_EUC_OFFSET = 0xA1  # a character's two bytes are its row and its cell, each plus this
_CELLS_PER_ROW = 94


class _Extension(NamedTuple):
    character: str  # a pattern for the bytes of one character outside ASCII, read as Latin-1
    decode: Callable[[bytes], str]  # for the characters that the codec lacks


def _windows_japanese(pair: bytes) -> str:
    """NEC's and IBM's characters, such as ①, which Python has only for Shift JIS."""
    row, cell = (byte - _EUC_OFFSET for byte in pair)
    # Shift JIS gives two rows to each first byte, and has a gap in each byte's range.
    first, second = divmod(row * _CELLS_PER_ROW + cell, 2 * _CELLS_PER_ROW)
    first += 0x81 if first < 0x1F else 0xC1
    second += 0x40 if second < 0x3F else 0x41
    return bytes([first, second]).decode("cp932") if row >= 0 else "\ufffd"


def _windows_euro(byte: bytes) -> str:
    return "€" if byte == b"\x80" else "\ufffd"


_EXTENSIONS = {
    "euc-jp": _Extension("\x8f[\xa1-\xfe]{2}|[\x8e\xa1-\xfe][\xa1-\xfe]", _windows_japanese),
    "gb18030": _Extension("[\x81-\xfe](?:[0-9][\x81-\xfe][0-9]|[@-\xfe])", _windows_euro),
    "big5hkscs": _Extension("[\x81-\xfe][@-~\xa1-\xfe]", lambda pair: pair.decode("cp950")),
}


def decode_extended(data: bytes, codec: str) -> str:
    """Decode bytes that the codec alone cannot. What is still not valid becomes U+FFFD."""
    if codec not in _EXTENSIONS:
        return data.decode(codec, "replace")
    extension = _EXTENSIONS[codec]

    @cache
    def decode_character(character: str) -> str:
        encoded = character.encode("latin-1")
        with suppress(ValueError):
            return encoded.decode(codec)
        with suppress(ValueError):
            return extension.decode(encoded)
        return "\ufffd"

    pattern = f"{extension.character}|[\x80-\xff]"
    return sub(pattern, lambda match: decode_character(match[0]), data.decode("latin-1"))
