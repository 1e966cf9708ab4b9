"""How large a chunk may be, and how to find the most that fits with few measurements."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Sequence
from operator import index
from typing import Any

_CHARACTERS_IN_A_TOKEN = 4  # a first guess, which every measurement corrects
_OVERSHOOT = 1.25  # how far past its estimate a search looks for proof that there is an end
_NEARLY_FULL = 0.9
_GUESSES = 4  # after which a search trusts its estimate no more, and halves


class Budget:
    """The arguments of `Document.chunks`. Sizes are in tokens if there is a limit on those."""

    def __init__(
        self,
        max_chars: int | None = None,
        max_tokens: int | None = None,
        count_tokens: Callable[[str], int] | None = None,
        overlap: int = 0,
        min_size: int = 0,
    ) -> None:
        if (max_tokens is None) != (count_tokens is None):
            raise ValueError("give both max_tokens and count_tokens, the function that counts them")
        if count_tokens is not None and not callable(count_tokens):
            raise TypeError(f"count_tokens must be a function, not {count_tokens!r}")
        if max_chars is None and max_tokens is None:
            raise ValueError("give max_chars, or max_tokens and count_tokens")
        self._max_chars = None if max_chars is None else _at_least(1, "max_chars", max_chars)
        self._count_tokens = count_tokens
        name, limit = ("max_tokens", max_tokens) if count_tokens else ("max_chars", max_chars)
        self.limit = _at_least(1, name, limit)
        self.overlap = _at_least(0, "overlap", overlap)
        self.min_size = _at_least(0, "min_size", min_size)
        if overlap >= self.limit:
            raise ValueError(f"overlap must be less than {name}={limit}, not {overlap}")
        if min_size > self.limit:
            raise ValueError(f"min_size must be at most {name}={limit}, not {min_size}")
        self.description = f"{name}={limit}"
        if count_tokens and max_chars:
            self.description += f" with max_chars={max_chars}"
        # About how many characters of text fill a chunk.
        self.reach = float(max_chars or self.limit * _CHARACTERS_IN_A_TOKEN)

    def size(self, markdown: str) -> int:
        if self._count_tokens is None:
            return len(markdown)
        count = self._count_tokens(markdown)
        try:
            return index(count)
        except TypeError:
            kind = type(count).__name__
            raise TypeError(f"count_tokens must return an integer, not a {kind}") from None

    def fill(self, markdown: str, size: int) -> float:
        """Return the share of a chunk that Markdown of this size takes: over 1 if too much."""
        return max(size / self.limit, len(markdown) / self._max_chars if self._max_chars else 0)

    def holds(self, markdown: str, share: float) -> bool:
        """Tell whether Markdown takes at most a share of a chunk."""
        # A token is a byte at least, so what is short enough needs no counting.
        if self.fill(markdown, len(markdown.encode(errors="replace"))) <= share:
            return True
        return self.fill(markdown, self.size(markdown)) <= share


def _at_least(least: int, name: str, value: Any) -> int:
    if type(value) is not int or value < least:
        raise ValueError(f"{name} must be an integer of {least} or more, not {value!r}")
    return value


class Search:
    """Finds how long a stretch of text can be, given what share of the room each length fills.

    To measure is to write the Markdown and perhaps to count its tokens. So each measurement is
    used to estimate the answer, and a chunk usually takes two.
    """

    def __init__(self, measure: Callable[[int], float], reach: float) -> None:
        self._measure = measure
        self.fills: dict[int, float] = {}
        self.reach = reach  # the length that is expected to fill the room
        self.too_long = float("inf")  # the least length that is known not to fit

    def fits(self, length: int) -> bool:
        """Tell whether a length fits. A great one is ruled out by measuring only its start."""
        trial = 0
        while trial < length < self.too_long:
            # A short stretch can be nearly all markup or spaces, and so say little of the rest.
            trial = min(length, max(2 * trial, int(self.reach * _OVERSHOOT) + 1))
            self._try(trial)
        return length < self.too_long

    def longest(self, lengths: Sequence[int]) -> int:
        """Return the greatest of these rising lengths that fits or is nearly as good, or else 0."""
        best, low, high = 0, 0, bisect_right(lengths, self.too_long - 1)
        guesses = 0
        while low < high:
            expected = bisect_right(lengths, self.reach, low, high) - 1
            if expected < low and best and self.fills[best] >= _NEARLY_FULL:
                break
            middle = max(low, expected) if guesses < _GUESSES else (low + high) // 2
            guesses += 1
            if self._try(lengths[middle]):
                best, low = lengths[middle], middle + 1
            else:
                high = middle
        return best

    def _try(self, length: int) -> bool:
        if length not in self.fills:
            self.fills[length] = self._measure(length)
        fill = self.fills[length]
        if fill:
            self.reach = length / fill
        if fill > 1:
            self.too_long = min(self.too_long, length)
        return fill <= 1
