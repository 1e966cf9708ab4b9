"""Write a model's parts as the readable text that the library loads."""

from __future__ import annotations

import textwrap
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, Union

_LINE_LENGTH = 92  # in characters, of which wide ones take two columns
# For each file, its docstring and what each of its parts says.
FILES = {
    "words": (
        "The trained weights of the clues in `evidence.py` and `page_types.py`.",
        {
            "MARKUP_CLUES": "How much each tag, and each word in a tag, speaks for content.",
            "TEXT_CLUES": "The same for a run's words, last sign (#.) and shape (#size:links).",
            "TYPE_CLUES": "How much each clue speaks for each page type.",
        },
    ),
    "content": (
        "The trained trees over the features in `scoring.py`.",
        {"CONTENT_TREES": "Whether a run is content."},
    ),
    "threads": (
        "The trained trees over the features in `bodies.py`.",
        {
            "POST_TREES": "Whether a series of boxes are the bodies of posts.",
            "THREAD_TREES": "Whether a page is a thread, given its best series.",
        },
    ),
    "listings": (
        "The trained trees over the features in `lists.py`.",
        {
            "RECORD_TREES": "Whether the units of a list are the page's records.",
            "LISTING_TREES": "Whether a page is a listing or a collection, given its best list.",
        },
    ),
    "quality": (
        "The trained trees over the features in `choice.py`.",
        {"QUALITY_TREES": "The F1 to expect of a selection."},
    ),
}
PARTS = [name for _, parts in FILES.values() for name in parts]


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
        lines.append(" ".join([clue, *map(str, weights[clue])]))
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


def write_module(file: str, parts: Mapping[str, str]) -> str:
    """Return the source of one of `FILES`."""
    purpose, comments = FILES[file]
    sections = [f'"""{purpose}"""\n']
    for name, comment in comments.items():
        prefix = "r" if "\\" in parts[name] else ""
        sections.append(f'# {comment}\n{name} = {prefix}"""\n{parts[name]}\n"""\n')
    return "\n".join(sections)
