"""Write the model's parts in the compact forms that `_score` reads, and describe them in words."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Union

from _pagemark.select.selection import FIRST_CHARACTER, LEAST_LEAF

# A leaf's value, or a feature, a cut, and the trees for values up to the cut and above it.
Tree = Union[int, tuple[int, float, "Tree", "Tree"]]
NO_TYPE_WEIGHT = 72  # the character for 0; any would do, as only differences between types count
TYPE_WEIGHTS = -38, 54  # the least and greatest that have a character


def write_weights(weights: Mapping[str, int]) -> str:
    groups = defaultdict(list)
    for clue in sorted(weights):
        groups[weights[clue]].append(clue)
    return "\n".join(f"{value} {' '.join(groups[value])}" for value in sorted(groups))


def write_types(types: Iterable[str], weights: Mapping[str, Sequence[int]]) -> str:
    """Write each clue's weights, which come in the order of the types."""
    clues = sorted(weights)
    lines = [
        f"{name} {_characters([weights[clue][number] + NO_TYPE_WEIGHT for clue in clues], 33, 127)}"
        for number, name in enumerate(types)
    ]
    return "\n".join([" ".join(clues), *lines])


def write_forest(lengths: Sequence[int], trees: Iterable[Tree]) -> str:
    """Write trees whose features come in rows of these lengths."""
    nodes, values = [], []
    cuts: list[list[str]] = [[] for _ in range(sum(lengths))]

    def write(tree: Tree) -> None:
        if isinstance(tree, int):
            nodes.append(" ")
            values.append(tree - LEAST_LEAF)
            return
        feature, cut, low, high = tree
        nodes.append(chr(FIRST_CHARACTER + feature))
        cuts[feature].append(re.sub(r"^(-?)0\.", r"\1.", f"{cut:g}"))
        write(low)
        write(high)

    for tree in trees:
        write(tree)
    head = " ".join(map(str, lengths)), "".join(nodes), _characters(values, 11, 255)
    return "\n".join([*head, *map(" ".join, cuts)])


def _characters(codes: Sequence[int], least: int, greatest: int) -> str:
    """The bounds keep out the characters that part the fields."""
    if not least <= min(codes) <= max(codes) <= greatest:
        raise ValueError("a weight is too large for its character")
    return "".join(map(chr, codes))


def describe(parts: Mapping[str, str]) -> str:
    """Return a model as text that a person can read."""
    readers = {"types": _describe_types, "content": _describe_forest, "quality": _describe_forest}
    sections = (
        [f"# {name}", *readers.get(name, str.splitlines)(part)] for name, part in parts.items()
    )
    return "\n\n".join(map("\n".join, sections))


def _describe_types(part: str) -> Iterator[str]:
    clues, *lines = map(str.split, part.split("\n"))
    names, columns = zip(*lines)
    yield " ".join(["clue", *names])
    for clue, *weights in zip(clues, *columns):
        yield " ".join([clue, *(str(ord(weight) - NO_TYPE_WEIGHT) for weight in weights)])


def _describe_forest(part: str) -> Iterator[str]:
    lengths, nodes, values, *lines = part.split("\n")
    stream, leaves, cuts = iter(nodes), iter(values), [iter(line.split()) for line in lines]

    def read(node: str) -> str:
        if node == " ":
            return str(ord(next(leaves)) + LEAST_LEAF)
        feature = ord(node) - FIRST_CHARACTER
        test = f"f{feature} <= {next(cuts[feature])}"
        return f"({test} ? {read(next(stream))} : {read(next(stream))})"

    yield f"features in rows of {lengths}"
    yield from map(read, stream)
