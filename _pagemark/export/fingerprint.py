"""A text's fingerprint: a SimHash, in which like texts share most bits.

People store fingerprints, so nothing here may change a text's value.
"""

from __future__ import annotations

import re
from hashlib import blake2b

from ..strings import sub
from .views import WORD

_BITS = 64
_WORDS_IN_A_RUN = 3
_SLICE = 1 << 19  # characters hashed at a time, to bound the memory
# Only these are ignored, because what else is a letter varies with Python's Unicode tables.
_PUNCTUATION = "[!-/:-@[-`{-~\u2010-\u2027\u3001\u3002]+"


def simhash(text: str) -> int:
    """Hash each distinct run of three words, and give each bit to the majority."""
    majorities = [0] * _BITS  # ones less zeros, for each bit from the lowest
    for start in range(0, len(text), _SLICE):
        hashes = _hashes(text[start : start + _SLICE])
        # With all the hashes in one string of digits, a slice counts a bit without a Python loop.
        number = int.from_bytes(b"".join(hashes), "big")
        digits = f"{number:0{_BITS * len(hashes)}b}"
        for bit in range(_BITS):
            ones = digits[_BITS - 1 - bit :: _BITS].count("1")
            zeros = len(hashes) - ones
            majorities[bit] += ones - zeros
    return sum(1 << bit for bit, majority in enumerate(majorities) if majority > 0)


def _hashes(text: str) -> set[bytes]:
    words = re.findall(WORD, sub(_PUNCTUATION, " ", text))
    runs = (" ".join(words[start : start + _WORDS_IN_A_RUN]) for start in range(len(words)))
    # Bytes change case in ASCII alone, which is the same in every Python.
    return {blake2b(run.encode().lower(), digest_size=_BITS // 8).digest() for run in runs}
