# Pagemark. MIT licence: see pagemark.py.
"""The trained model: reading its numbers, and running it on a page's evidence."""

from __future__ import annotations

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, reduce
from itertools import accumulate
from operator import and_, getitem, or_
from struct import Struct
from typing import TYPE_CHECKING

if TYPE_CHECKING or (__spec__ and __spec__.parent):
    from ._features import STEP, Evidence, Lexicon, Row, Weights, logistic, weigh
else:
    from _features import STEP, Evidence, Lexicon, Row, Weights, logistic, weigh

LEAVES = 16  # the most that a tree may have
LEAF_STEPS = 4  # units of a leaf's value in one unit of weight
# A run whose first guess is below this share of the page's best gets no second look.
HOPELESS = 0.05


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
        return reduce(and_, map(getitem, self._masks[row], map(bisect_left, self._cuts[row], values)))

    def predict(self, leaves: int) -> float:
        """Return the probability that one leaf from each tree adds up to."""
        trees = self._trees.unpack(leaves.to_bytes(self._trees.size, "little"))
        return logistic(sum(map(getitem, self._values, trees)) / LEAF_STEPS)


class Model:
    """Word weights for the first guess and the page type, and forests for scores and quality."""

    def __init__(self, parts: Mapping[str, str]) -> None:
        self.lexicon = Lexicon(*(read_weights(parts[name]) for name in Lexicon._fields))
        self.types = {name[5:]: read_weights(parts[name]) for name in parts if name[:5] == "type "}
        self._content, self._quality = Forest(parts["content"]), Forest(parts["quality"])

    def page_types(self, clues: set[str]) -> dict[str, float]:
        """Return the probability of each page type."""
        odds = [math.exp(weigh(clues, weights) * STEP) for weights in self.types.values()]
        return {name: value / math.fsum(odds) for name, value in zip(self.types, odds)}

    def scores(self, evidence: Evidence, types: Row) -> list[float]:
        """Return the probability that each run is content."""
        reach, predict = self._content.reach, self._content.predict
        page = reach(0, evidence.page_row() + types)
        group_row = cache(evidence.group_row)

        @cache
        def of_style(style: int) -> int:
            return page & reach(1, evidence.style_row(style))

        @cache
        def of_relative(row: int, group: int) -> int:
            return reach(row, group_row(group))

        @cache
        def of_group(group: int) -> int:
            relatives = map(of_relative, range(4, 99), evidence.relatives[group])
            return reduce(and_, relatives, reach(3, evidence.place_row(group)))

        scores = evidence.guesses[:]
        for number, guess in enumerate(scores):
            if guess >= HOPELESS * evidence.best_guess:
                leaves = of_style(evidence.paths[number].style) & of_group(evidence.group_of[number])
                scores[number] = predict(leaves & reach(2, evidence.run_row(number)))
        return scores

    def quality(self, row: Row) -> float:
        """Estimate the F1 of a selection."""
        return self._quality.predict(self._quality.reach(0, row))


def read_weights(text: str) -> Weights:
    """Read lists of clues, each after the weight that they share: `=-12 share social`."""
    weights = {}
    for group in text.replace("\n", " ").split(" =")[1:]:
        weight, *clues = group.split()
        weights.update(dict.fromkeys(clues, int(weight)))
    return weights
