# Pagemark. MIT licence: see pagemark.py.
"""The first guess at each run of text, from the words in it and in the markup around it."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Mapping
from itertools import repeat
from string import ascii_lowercase, ascii_uppercase
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING or (__spec__ and __spec__.parent):
    from ._outline import Outline, Run
    from ._tree import Node
else:
    from _outline import Outline, Run
    from _tree import Node

Weights = Mapping[str, int]

# A box with more of the page's text than this says nothing about any part of it.
_PAGE_WIDE = 0.97
_MARKUP_LENGTH = 300
_TEXT_LENGTH = 80
_INLINES = 3
_CLASS = re.compile(r"""class=["']?\s*(([^\s"'\d]{0,40})[^"'=]{0,80})""", re.I)
_ADDRESS = re.compile(r"""href=["']?[^"' ]*""", re.I)


def _keeping(kept: bytes, as_: bytes) -> bytes:
    """Make a translation table that lower-cases letters and turns most else into spaces."""
    table = dict(zip((ascii_lowercase + ascii_uppercase).encode(), 2 * ascii_lowercase.encode()))
    table.update(zip(kept, as_))
    return bytes(table.get(byte, 32) for byte in range(256))


_LETTERS = _keeping(b"", b"")
_NOT_ASCII = bytes(range(128, 256))
_WORD_BYTES = _keeping(b"0123456789$%@" + _NOT_ASCII, b"0000000000$%@" + _NOT_ASCII)


class Lexicon(NamedTuple):
    """How much each clue speaks for content, in steps of log-odds."""

    path: Weights
    inline: Weights
    text: Weights


class Path(NamedTuple):
    """The markup from the top of the page down to a box."""

    clues: frozenset[str]
    score: int
    style: int  # shared by boxes that a page's template made alike


def markup_words(markup: str) -> list[str]:
    """Split names such as `post-body_2` into lower-case words."""
    return markup[:_MARKUP_LENGTH].encode("ascii", "replace").translate(_LETTERS).decode().split()


def text_words(text: str) -> list[str]:
    """Split the start of a text into lower-case words, with every digit as a zero."""
    return text[:_TEXT_LENGTH].encode("utf-8", "replace").translate(_WORD_BYTES).decode().split()


def box_clues(node: Node) -> list[str]:
    source = _ADDRESS.sub("", node.source) if node.tag == "a" else node.source
    return ["<" + node.tag, *markup_words(source)]


def inline_clues(run: Run) -> list[str]:
    clues = []
    for node in run.inlines[:_INLINES]:
        clues.append("<" + node.tag)
        if found := _CLASS.search(node.source):
            clues += markup_words(found[1])
    return clues


def text_clues(run: Run) -> set[str]:
    shape = f"#{min(run.size.bit_length(), 10)}:{int(run.linked * 3.2 + 0.7)}"
    return {shape, "#" + run.text[-1], *text_words(run.text)}


def weigh(clues: Iterable[str], weights: Weights) -> int:
    return sum(map(weights.get, clues, repeat(0)))


def read_paths(outline: Outline, weights: Weights) -> list[Path]:
    """Return each box's path. A clue counts once however many ancestors repeat it."""
    known = weights.keys()
    top = Path(frozenset(), 0, 0)
    wide = _PAGE_WIDE * outline.size_before[-1]
    size_before = outline.size_before
    paths = [top]
    seen: dict[tuple[int, str, str], Path] = {}
    styles: dict[tuple[int, str, str], int] = {}
    for box in outline.boxes[1:]:
        node, above = box.node, paths[box.parent]
        key = (id(above), node.tag, node.source)
        if not (path := seen.get(key)):
            if above is top and size_before[box.end] - size_before[box.first] > wide:
                paths.append(top)
                continue
            new = (known & box_clues(node)) - above.clues
            found = _CLASS.search(node.source)
            look = (above.style, node.tag, found[2] if found else "")
            style = styles.setdefault(look, len(styles) + 1)
            path = seen[key] = Path(above.clues | new, above.score + weigh(new, weights), style)
        paths.append(path)
    return paths


class Guesses(NamedTuple):
    """For each run: its path, its text's score, and the two together as a probability."""

    paths: list[Path]
    text_scores: list[int]
    chances: list[float]


def first_guesses(outline: Outline, lexicon: Lexicon) -> Guesses:
    """Judge each run alone."""
    of_boxes = read_paths(outline, lexicon.path)
    paths = [of_boxes[run.box.number] for run in outline.runs]
    text_scores = [weigh(text_clues(run), lexicon.text) for run in outline.runs]
    chances = [
        logistic((path.score + score + weigh(inline_clues(run), lexicon.inline)) * STEP)
        for run, path, score in zip(outline.runs, paths, text_scores)
    ]
    return Guesses(paths, text_scores, chances)


STEP = 1 / 40


def logistic(log_odds: float) -> float:
    return 0.5 + 0.5 * math.tanh(log_odds / 2)
