"""The trained model: word weights and forests, read from text."""

from __future__ import annotations

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from itertools import accumulate
from operator import or_
from typing import NamedTuple

from . import weights

Row = Mapping[str, float]  # the features of one subject, such as a run or its group, by name

STEP = 1 / 16  # the log-odds that one unit of weight stands for


def _count_bits_slowly(number: int) -> int:
    return bin(number).count("1")


_count_bits: Callable[[int], int] = getattr(int, "bit_count", _count_bits_slowly)  # new in 3.10


def logistic(weight: float) -> float:
    return 0.5 + 0.5 * math.tanh(weight * STEP / 2)


class _Feature(NamedTuple):
    """Where the trees cut a feature, and the leaves that a value between two cuts rules out."""

    name: str
    cuts: list[float]
    ruled_out: list[int]


class Forest:
    """Trees whose leaves add up to a probability.

    Each leaf has a bit. A feature's value rules out some leaves, and after all features one leaf
    is left in each tree. This is quicker than walking them: what runs share is worked out once.
    """

    def __init__(self, text: str) -> None:
        """Read trees in preorder. A test such as `run.size <= 8` precedes its yes and its no."""
        self._values: list[int] = []
        # For each feature and cut, the leaves that need a value up to the cut, and above it.
        self._up_to: dict[str, dict[float, int]] = defaultdict(lambda: defaultdict(int))
        self._above: dict[str, dict[float, int]] = defaultdict(lambda: defaultdict(int))
        words = iter(text.split())
        trees = [self._read_node(word, words) for word in words]

        self._features: dict[str, list[_Feature]] = {}
        for full_name in self._up_to:
            subject, _, name = full_name.partition(".")
            feature = _tabulate(name, self._up_to[full_name], self._above[full_name])
            self._features.setdefault(subject, []).append(feature)
        self._all_leaves = sum(trees)
        least = min(self._values, default=0)
        self._least_sum = least * len(trees)
        self._digits = _binary_digits([value - least for value in self._values])

    def _read_node(self, word: str, words: Iterator[str]) -> int:
        """Read the tree that starts with `word`, and return the bits of its leaves."""
        if not word[0].isalpha():
            self._values.append(int(word))
            return 1 << (len(self._values) - 1)
        next(words)  # the sign "<="
        cut = float(next(words))
        yes = self._read_node(next(words), words)
        no = self._read_node(next(words), words)
        self._up_to[word][cut] |= yes
        self._above[word][cut] |= no
        return yes | no

    def rule_out(self, subject: str, row: Row, leaves: int = 0) -> int:
        """Add to some leaves those that one subject's features rule out."""
        for name, cuts, ruled_out in self._features.get(subject, ()):
            leaves |= ruled_out[bisect_left(cuts, row[name])]
        return leaves

    def predict(self, ruled_out: int) -> float:
        """Return the probability that the other leaves add up to."""
        leaves = self._all_leaves ^ ruled_out
        total = 0
        for digit in self._digits:
            total = 2 * total + _count_bits(leaves & digit)
        return logistic(self._least_sum + total)

    def predict_from(self, rows: Mapping[str, Row]) -> float:
        leaves = 0
        for subject in self._features:
            leaves = self.rule_out(subject, rows[subject], leaves)
        return self.predict(leaves)


def _tabulate(name: str, up_to: Mapping[float, int], above: Mapping[float, int]) -> _Feature:
    cuts = sorted(up_to)
    passed = accumulate([up_to[cut] for cut in cuts], or_, initial=0)
    not_reached = list(accumulate([above[cut] for cut in reversed(cuts)], or_, initial=0))
    return _Feature(name, cuts, list(map(or_, passed, reversed(not_reached))))


def _binary_digits(values: Sequence[int]) -> list[int]:
    """Return for each binary digit, the highest first, the leaves whose value has it."""
    width = max(values, default=0).bit_length()
    bits = "".join([f"{value:0{width}b}" for value in reversed(values)])
    return [int(bits[place::width], 2) for place in range(width)]


# The whole model

Weights = Mapping[str, int]  # how much each clue speaks for content


@cache
def load_model() -> Model:
    return Model({name: text for name, text in vars(weights).items() if name.isupper()})


class Model:
    """A model, read from texts that have the names and forms of those in `weights`."""

    def __init__(self, parts: Mapping[str, str]) -> None:
        self._parts = parts
        self.markup_weights = read_weights(parts["MARKUP_CLUES"])
        self.text_weights = read_weights(parts["TEXT_CLUES"])
        self.types, *lines = map(str.split, parts["TYPE_CLUES"].strip().splitlines())
        count = len(self.types)
        self._type_weights = {
            clue: tuple(map(int, line[:count])) for line in lines for clue in line[count:]
        }
        self.content = Forest(parts["CONTENT_TREES"])
        self.quality = Forest(parts["QUALITY_TREES"])

    @cached_property
    def posts(self) -> Forest:
        return Forest(self._parts["POST_TREES"])

    @cached_property
    def records(self) -> Forest:
        return Forest(self._parts["RECORD_TREES"])

    @cached_property
    def version(self) -> str:
        from zlib import crc32

        return f"{crc32(''.join(self._parts.values()).encode()):08x}"

    def page_types(self, clues: Iterable[str]) -> dict[str, float]:
        rows = filter(None, map(self._type_weights.get, clues))
        sums = [sum(column) for column in zip([0] * len(self.types), *rows)]
        odds = [math.exp((value - max(sums)) * STEP) for value in sums]
        return {name: value / math.fsum(odds) for name, value in zip(self.types, odds)}


def read_weights(text: str) -> Weights:
    """Read lines that each give a weight and some clues that have it."""
    lines = map(str.split, text.strip().splitlines())
    return {clue: int(weight) for weight, *clues in lines for clue in clues}
