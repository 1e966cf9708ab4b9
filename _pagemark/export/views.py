"""Small views of a document: its sections, its tables, its counts and its fingerprint."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..blocks import Block, Blocks, Heading, ItemList, Quote, Table
from ..plaintext import plain, to_text
from ..results import Section
from ..strings import sub

# Each kana and ideograph counts as a word, since no spaces part them.
_IDEOGRAPHS = "\u3040-\u30ff\u3400-\u9fff"
_WORD = rf"[{_IDEOGRAPHS}]|[^\s{_IDEOGRAPHS}]+"
# A long text over many rows is given once, or a small page could make gigabytes of JSON.
_SHORT_CELL = 300  # characters
_FEW_ROWS = 30


def sections(blocks: Blocks) -> tuple[Section, ...]:
    parts: list[tuple[str | None, list[Block]]] = []
    for block in blocks:
        if isinstance(block, Heading):
            parts.append((plain(block.spans), []))
            continue
        if not parts:
            parts.append((None, []))
        _, body = parts[-1]
        body.append(block)
    return tuple(Section(heading, to_text(body)) for heading, body in parts)


def tables(blocks: Blocks) -> tuple[tuple[tuple[str, ...], ...], ...]:
    return tuple(_table_text(block) for block in _walk(blocks) if isinstance(block, Table))


def _table_text(table: Table) -> tuple[tuple[str, ...], ...]:
    """A cell that spans rows is repeated in each, so that every row can be read by itself."""
    grid = [list(map(plain, row)) for row in (table.header, *table.rows) if row]
    for row, column, rows in table.row_spans:
        text = grid[row][column] if row < len(grid) else ""
        if len(text) <= _SHORT_CELL or rows <= _FEW_ROWS:
            for covered in grid[row + 1 : row + rows]:
                covered[column] = text
    return tuple(map(tuple, grid))


def count_words(text: str) -> int:
    return sum(1 for _ in re.finditer(_WORD, text))


def count_headings(blocks: Blocks) -> int:
    return sum(isinstance(block, Heading) for block in _walk(blocks))


def _walk(blocks: Blocks) -> Iterator[Block]:
    for block in blocks:
        yield block
        if isinstance(block, (ItemList, Quote)):
            yield from _walk(block.blocks)


# The fingerprint
# People store fingerprints, so nothing here may change a text's value.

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
    from hashlib import blake2b

    words = re.findall(_WORD, sub(_PUNCTUATION, " ", text))
    runs = (" ".join(words[start : start + _WORDS_IN_A_RUN]) for start in range(len(words)))
    # Bytes change case in ASCII alone, which is the same in every Python.
    return {blake2b(run.encode().lower(), digest_size=_BITS // 8).digest() for run in runs}
