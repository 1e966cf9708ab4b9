"""Finding the earlier page that a page nearly repeats, without comparing every pair."""

from __future__ import annotations

from collections.abc import Iterator

import pagemark

from .jobs import Job

# Two fingerprints that differ in at most 7 bits have a quarter that differs in at most one. So
# 17 look-ups for each quarter find every such pair, and meet one stranger in a thousand.
MAX_DIFFERING_BITS = 7
_QUARTER_BITS = 16
_FLIPS = (0, *(1 << bit for bit in range(_QUARTER_BITS)))
_MIN_SIMILARITY = 1 - MAX_DIFFERING_BITS / 64


class Originals:
    """The pages that were kept."""

    def __init__(self) -> None:
        self._jobs: dict[int, Job] = {}
        self._by_quarter: dict[int, list[int]] = {}

    def find(self, fingerprint: int) -> Job | None:
        """Give the most similar page, if one is a near duplicate."""
        scores = {
            other: pagemark.similarity(fingerprint, other)
            for key in _quarters(fingerprint)
            for flip in _FLIPS
            for other in self._by_quarter.get(key ^ flip, ())
        }
        best = max(scores, key=scores.__getitem__, default=None)
        return self._jobs[best] if best is not None and scores[best] >= _MIN_SIMILARITY else None

    def add(self, fingerprint: int, job: Job) -> None:
        self._jobs[fingerprint] = job._replace(page=None)
        for key in _quarters(fingerprint):
            self._by_quarter.setdefault(key, []).append(fingerprint)


def _quarters(fingerprint: int) -> Iterator[int]:
    """Give each quarter's bits, with its place in front of them."""
    for place in range(4):
        bits = (fingerprint >> place * _QUARTER_BITS) % (1 << _QUARTER_BITS)
        yield place << _QUARTER_BITS | bits
