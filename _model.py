# Pagemark. MIT licence.
"""The trained model: reading its numbers, and running it on a page's evidence."""

from __future__ import annotations

import math
import zlib
from binascii import a2b_base64
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache, reduce
from itertools import accumulate, count
from operator import and_, getitem, or_
from struct import Struct
from typing import TYPE_CHECKING

if TYPE_CHECKING or (__spec__ and __spec__.parent):
    from ._features import STEP, Evidence, Row, Weights, logistic
else:
    from _features import STEP, Evidence, Row, Weights, logistic

LEAVES = 16  # the most that a tree may have
LEAF_STEPS = 3  # units of a leaf's value in one unit of weight
# A run whose first guess is below this share of the page's best gets no second look.
HOPELESS = 0.12
# After a run with this score, a like one whose first guess is as high needs none either.
_CERTAIN = 0.85


class Forest:
    """Boosted decision trees, all run at once on the bits of one integer.

    Each leaf has a bit. A feature's value rules out some leaves, and after all features one leaf
    is left in each tree. The features come in rows, so what runs share is worked out once.
    """

    def __init__(self, text: str) -> None:
        """Read the rows' lengths, then the trees in preorder: `feature:cut`, or a leaf's value."""
        lengths, *words = text.split()
        self._values: list[dict[int, int]] = []
        # For each feature and cut, the leaves that need a value up to the cut, and above it.
        self._sides: dict[int, dict[float, tuple[int, int]]] = defaultdict(dict)
        self._leaves = 0
        stream = iter(words)
        for word in stream:
            self._values.append({})
            self._leaves |= self._read_tree(word, stream)
        ends = list(accumulate(map(int, lengths.split(","))))
        features = [range(start, end) for start, end in zip([0, *ends], ends)]
        self._cuts = [[sorted(self._sides[feature]) for feature in row] for row in features]
        self._masks = [list(map(self._masks_between_cuts, row)) for row in features]
        self._trees = Struct(f"<{len(self._values)}H")

    def _read_tree(self, word: str, stream: Iterator[str]) -> int:
        feature, _, cut = word.partition(":")
        if not cut:
            leaf = 1 << len(self._values[-1])
            self._values[-1][leaf] = int(word)
            return leaf << LEAVES * (len(self._values) - 1)
        low, high = self._read_tree(next(stream), stream), self._read_tree(next(stream), stream)
        old_low, old_high = self._sides[int(feature)].get(float(cut), (0, 0))
        self._sides[int(feature)][float(cut)] = old_low | low, old_high | high
        return low | high

    def _masks_between_cuts(self, feature: int) -> list[int]:
        sides = [side for _, side in sorted(self._sides[feature].items())]
        too_low = accumulate((low for low, _ in sides), or_, initial=0)
        too_high = list(accumulate((high for _, high in reversed(sides)), or_, initial=0))
        return [self._leaves ^ (low | high) for low, high in zip(too_low, reversed(too_high))]

    def reach(self, row: int, values: Row) -> int:
        """Return the leaves that one row of features leaves possible."""
        places = map(bisect_left, self._cuts[row], values)
        return reduce(and_, map(getitem, self._masks[row], places))

    def predict(self, leaves: int) -> float:
        """Return the probability that one leaf from each tree adds up to."""
        trees = self._trees.unpack(leaves.to_bytes(self._trees.size, "little"))
        return logistic(sum(map(getitem, self._values, trees)) / LEAF_STEPS)


class Model:
    """Word weights for the first guess and the page type, and forests for scores and quality."""

    def __init__(self, parts: Mapping[str, str]) -> None:
        self.lexicon = [read_weights(parts[name]) for name in ("path", "inline", "text")]
        # A line of the types' names, then a line for each clue with its weight for each type.
        header, *lines = parts["types"].split("\n")
        self.types = header.split()
        self._type_weights = {clue: (*map(int, row),) for clue, *row in map(str.split, lines)}
        self._content, self._quality = Forest(parts["content"]), Forest(parts["quality"])

    def page_types(self, clues: set[str]) -> dict[str, float]:
        """Return the probability of each page type."""
        columns = zip([0] * len(self.types), *filter(None, map(self._type_weights.get, clues)))
        odds = [math.exp(sum(column) * STEP) for column in columns]
        return {name: value / math.fsum(odds) for name, value in zip(self.types, odds)}

    def scores(self, evidence: Evidence, types: Row) -> list[float]:
        """Return the probability that each run is content."""
        reach, predict = self._content.reach, self._content.predict
        page = reach(0, evidence.page_row + types)
        of_style = cache(lambda style: page & reach(1, evidence.style_row(style)))
        of_relative = cache(lambda row, group: reach(row, evidence.group_row(group)))

        @cache
        def of_group(group: int) -> int:
            relatives = map(of_relative, count(4), evidence.relatives[group])
            return reduce(and_, relatives, reach(3, evidence.place_row(group)))

        scores, certain = evidence.guesses[:], None
        for number, guess in enumerate(evidence.guesses):
            style, group = kind = evidence.paths[number].style, evidence.group_of[number]
            if kind == certain and guess > _CERTAIN and evidence.first_copies[number] == number:
                scores[number] = scores[number - 1]
            elif guess >= HOPELESS * evidence.best_guess:
                leaves = of_style(style) & of_group(group) & reach(2, evidence.run_row(number))
                scores[number] = predict(leaves)
            certain = kind if scores[number] > _CERTAIN else None
        return scores

    def quality(self, row: Row) -> float:
        """Estimate the F1 of a selection."""
        return self._quality.predict(self._quality.reach(0, row))


def read_weights(text: str) -> Weights:
    """Read lines that each give a weight and the clues that have it."""
    weights = {}
    for weight, *clues in map(str.split, text.splitlines()):
        weights.update(dict.fromkeys(clues, int(weight)))
    return weights


def unpack(packed: str) -> dict[str, str]:
    """Return the named parts of _weights.py's text."""
    text = zlib.decompress(a2b_base64(packed)).decode()
    return dict(part.split("\n", 1) for part in text.split("\n\n"))
