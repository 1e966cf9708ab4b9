"""Write a model's parts as the readable text that the library loads."""

from __future__ import annotations

import textwrap
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, Union

_LINE_LENGTH = 92  # in characters, of which wide ones take two columns
_HEADER = '''\
"""The trained words and numbers. `python -m tools.train` writes this file.

A weight of 16 multiplies the odds by e. In a tree, each test is followed by its yes and then its
no, and the leaves that are reached add up to a weight.

Trained on WCXB (Murrough Foley, CC BY 4.0); scrapinghub's article and product benchmarks and the
test pages of fundus and recipe-scrapers (all MIT); the test pages of trafilatura, Mozilla
Readability, magic-html and harvest (all Apache 2.0); and the manuals of some free software.
"""
'''
PARTS = {
    "MARKUP_CLUES": "How much each tag, and each word in a tag, speaks for content.",
    "TEXT_CLUES": "The same for a run's words, last sign (#.) and shape (#size:links).",
    "TYPE_CLUES": "How much each clue speaks for each page type.",
    "CONTENT_TREES": "Whether a run is content. The features are in scoring.py.",
    "POST_TREES": "Whether a series of boxes are the bodies of posts; bodies.py.",
    "RECORD_TREES": "Whether the units of a list are the page's records; records.py.",
    "QUALITY_TREES": "The F1 to expect of a selection; selection.py.",
}


class Test(NamedTuple):
    """A branch of a decision tree."""

    feature: str
    cut: float
    yes: Tree
    no: Tree


Tree = Union[int, Test]


def write_weights(weights: Mapping[str, int]) -> str:
    groups = defaultdict(list)
    for clue in sorted(weights):
        groups[weights[clue]].append(clue)
    return "\n".join(
        f"{value:3} {line}"
        for value in sorted(groups)
        for line in textwrap.wrap(" ".join(groups[value]), _LINE_LENGTH, break_on_hyphens=False)
    )


def write_table(columns: Iterable[str], weights: Mapping[str, Sequence[int]]) -> str:
    """Write rows of weights in the order of the columns, each with the clues that have it."""
    groups = defaultdict(list)
    for clue in sorted(weights):
        groups[tuple(weights[clue])].append(clue)
    lines = [" ".join(columns)]
    for row in sorted(groups):
        clues = textwrap.wrap(" ".join(groups[row]), _LINE_LENGTH - 20, break_on_hyphens=False)
        lines += [" ".join([*map(str, row), line]) for line in clues]
    return "\n".join(lines)


def write_forest(trees: Iterable[Tree]) -> str:
    return "\n".join(_write_tree(tree).lstrip() for tree in trees)


def _write_tree(tree: Tree) -> str:
    """Give each test a line, which the leaves after it share."""
    if isinstance(tree, int):
        return f" {tree}"
    return f"\n{tree.feature} <= {tree.cut:g}{_write_tree(tree.yes)}{_write_tree(tree.no)}"


def write_module(parts: Mapping[str, str]) -> str:
    """Return the source of weights.py."""
    sections = [_HEADER]
    for name, comment in PARTS.items():
        prefix = "r" if "\\" in parts[name] else ""
        sections.append(f'# {comment}\n{name} = {prefix}"""\n{parts[name]}\n"""\n')
    return "\n".join(sections)
