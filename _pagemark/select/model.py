"""The trained model: word weights for first guesses and page types, and the forests."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from functools import cache, cached_property

from . import weights
from .clues import Weights
from .forest import STEP, Forest


@cache
def load_model() -> Model:
    """Return the model that the library comes with."""
    return Model(weights.PARTS)


class Model:
    """A model, read from texts that have the names and forms of those in `weights`."""

    def __init__(self, parts: Mapping[str, str]) -> None:
        self._parts = parts
        self.markup_weights = read_weights(parts["MARKUP_CLUES"])
        self.text_weights = read_weights(parts["TEXT_CLUES"])
        header, *lines = map(str.split, parts["TYPE_CLUES"].strip().splitlines())
        self.types = header[1:]
        self._type_weights = {clue: tuple(map(int, row)) for clue, *row in lines}
        self.content = Forest(parts["CONTENT_TREES"])
        self.quality = Forest(parts["QUALITY_TREES"])

    @cached_property
    def posts(self) -> Forest:
        return Forest(self._parts["POST_TREES"])

    @cached_property
    def records(self) -> Forest:
        return Forest(self._parts["RECORD_TREES"])

    @cached_property
    def thread(self) -> Forest:
        return Forest(self._parts["THREAD_TREES"])

    @cached_property
    def listing(self) -> Forest:
        return Forest(self._parts["LISTING_TREES"])

    @cached_property
    def version(self) -> str:
        """A name that changes with any weight."""
        from zlib import crc32

        return f"{crc32(''.join(self._parts.values()).encode()):08x}"

    def page_types(self, clues: Iterable[str]) -> dict[str, float]:
        """Return the probability of each page type."""
        rows = filter(None, map(self._type_weights.get, clues))
        sums = [sum(column) for column in zip([0] * len(self.types), *rows)]
        odds = [math.exp((value - max(sums)) * STEP) for value in sums]
        return {name: value / math.fsum(odds) for name, value in zip(self.types, odds)}


def read_weights(text: str) -> Weights:
    """Read lines that each give a weight and some clues that have it."""
    lines = map(str.split, text.strip().splitlines())
    return {clue: int(weight) for weight, *clues in lines for clue in clues}
