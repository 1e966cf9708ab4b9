"""Write a model's parts as the readable text that the library loads."""

from __future__ import annotations

import textwrap
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, Union

_LINE_LENGTH = 92  # in characters, of which wide ones take two columns
_HEADER = '''\
"""The trained words and numbers. `python -m tools.train` writes this file.

A weight of 16 multiplies the odds by e. Clues and features are named in `features.py`.

Trained on WCXB (Murrough Foley, CC BY 4.0), scrapinghub's article extraction benchmark (MIT), and
the test pages of trafilatura and Mozilla Readability (both Apache 2.0).
"""
'''
_EXPLANATIONS = {
    "MARKUP_CLUES": "How much each tag, and each word in the attributes around a text, speaks for"
    " content.",
    "TEXT_CLUES": "The same for a text's first words, its last sign (#.) and its shape"
    " (#size:links).",
    "TYPE_CLUES": "How much each clue speaks for each page type. Its first sign says where it is"
    " from.",
    "CONTENT_TREES": "Whether a run is content. Under each test stand its yes and then its no. The"
    " leaves that are reached add up, in thirds of a weight.",
    "POST_TREES": "Whether a series of boxes are the bodies of posts, in the same form.",
    "RECORD_TREES": "Whether the units of a list are the records of the page, in the same form.",
    "QUALITY_TREES": "The F1 to expect of a selection, in the same form.",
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
    """Write each clue's weights, which come in the order of the columns."""
    lines = [" ".join(["clue", *columns])]
    for clue in sorted(weights):
        lines.append(f"{clue:20}" + "".join(f" {weight:3}" for weight in weights[clue]))
    return "\n".join(lines)


def write_forest(trees: Iterable[Tree]) -> str:
    return "\n\n".join("\n".join(_lines(tree, "")) for tree in trees)


def _lines(tree: Tree, indent: str) -> Iterator[str]:
    if isinstance(tree, int):
        yield f"{indent}{tree:+}"
        return
    yield f"{indent}{tree.feature} <= {tree.cut:g}"
    yield from _lines(tree.yes, indent + " ")
    yield from _lines(tree.no, indent + " ")


def write_module(parts: Mapping[str, str]) -> str:
    """Return the source of weights.py."""
    version = zlib.crc32("".join(parts[name] for name in _EXPLANATIONS).encode())
    sections = [_HEADER, f'VERSION = "{version:08x}"\n']
    for name, explanation in _EXPLANATIONS.items():
        comment = textwrap.fill(explanation, 100, initial_indent="# ", subsequent_indent="# ")
        prefix = "r" if "\\" in parts[name] else ""
        sections.append(f'{comment}\n{name} = {prefix}"""\n{parts[name]}\n"""\n')
    return "\n".join(sections)
