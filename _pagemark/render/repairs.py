"""The repairs to text that a caller may ask for: `fix_mojibake` and `normalize_unicode`."""

from __future__ import annotations

import re
from unicodedata import normalize

from ..options import Options
from ..strings import sub

# How UTF-8 looks when it is read as cp1252: a first byte, and as many more as that one announces.
_NEXT_BYTE = "[\x80-\xbfŒ-˜–-™]"
_MOJIBAKE = f"[Â-ÆÈÎ-Ñ×-Û]{_NEXT_BYTE}|[à-ï]{_NEXT_BYTE}{{2}}|ð{_NEXT_BYTE}{{3}}"


def repair(text: str, options: Options) -> str:
    if options.fix_mojibake:
        text = sub(_MOJIBAKE, _decode_again, text)
    if options.normalize_unicode:
        text = normalize("NFKC", text)
    return text


def _decode_again(match: re.Match[str]) -> str:
    try:
        return b"".join(map(_original_byte, match[0])).decode()
    except UnicodeError:
        return match[0]


def _original_byte(character: str) -> bytes:
    # Browsers take the five bytes that cp1252 leaves unassigned for controls, as Latin-1 does.
    return character.encode("cp1252" if character > "\xff" else "latin-1")
