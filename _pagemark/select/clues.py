"""Clues: the words in a run and in the markup around it, and how its boxes look."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from string import ascii_lowercase, ascii_uppercase, digits

from ..dom import Node
from .outline import Outline, Run

Weights = Mapping[str, int]  # how much each clue speaks for content

MARKUP_LENGTH = 100  # characters that are read of a start tag
TEXT_LENGTH = 32  # and of a run
_PAGE_WIDE = 0.97  # a box with this share of the text says nothing about any part of it
_MAX_PATH_CLUES = 1_000_000  # for all paths together, to bound the memory

# The first name in `class`, past those that tell only an item's place or state.
_CLASS = re.compile(
    r"""class\s*=\s*["']?\s*(?:(?:odd|even|alt|first|last|active|current|selected)(?![\w-])\s*)*"""
    r"""([^\s"']{0,60})"""
)
_ID = re.compile(r"""\sid\s*=\s*["']?([a-zA-Z_-]{0,40})""")
_DIGIT = re.compile("[0-9]")
_MAX_TAG = 400  # characters of a start tag in which its class is sought
_COLUMNS = ("col", "span", "grid", "small-", "medium-", "large-")  # whose digits are a width


def _byte_table(changes: Mapping[str, str], keep_others_above: int) -> bytes:
    """Make a table for `bytes.translate`, which splits words far quicker than a pattern does."""
    return bytes(
        byte if byte > keep_others_above else ord(changes.get(chr(byte), " "))
        for byte in range(256)
    )


_LETTERS = dict(zip(ascii_lowercase + ascii_uppercase, 2 * ascii_lowercase))
_MARKUP_BYTES = _byte_table(_LETTERS, 255)
_TEXT_BYTES = _byte_table({**_LETTERS, **dict.fromkeys(digits, "0"), **{s: s for s in "$%@"}}, 127)


class Path:
    """The markup from the top of the page down to a box."""

    __slots__ = ("clues", "look", "style", "weight")

    def __init__(self, clues: frozenset[str], weight: int, look: str, style: int) -> None:
        self.clues = clues
        self.weight = weight
        self.look = look  # of the box itself
        self.style = style  # a number for the looks of the whole path


def weigh(clues: Iterable[str], weights: Weights) -> int:
    total = 0
    for clue in clues:  # quicker than `sum`, for so few
        if clue in weights:
            total += weights[clue]
    return total


def markup_words(markup: str) -> list[str]:
    """Split names such as `post-body_2` into lower-case words."""
    data = markup[:MARKUP_LENGTH].encode("ascii", "replace")
    return data.translate(_MARKUP_BYTES).decode().split()


def text_words(text: str) -> list[str]:
    """Split a text into lower-case words, with every digit as a zero."""
    return text.encode("utf-8", "replace").translate(_TEXT_BYTES).decode().split()


def box_clues(node: Node) -> list[str]:
    return ["<" + node.tag, *markup_words(node.source)]


def text_clues(run: Run) -> list[str]:
    """Return a run's first words, its last sign, and its shape: its size and share of links."""
    link_grade = int(run.linked * 3.2 + 0.7)  # 0 for under a tenth, up to 3 for over 70%
    shape = f"#{run.size.bit_length()}:{link_grade}"
    return [shape, "#" + run.text[-1], *text_words(run.text[:TEXT_LENGTH])]


def look_of(node: Node) -> str:
    """Return a name that is the same for the elements that one line of a template made."""
    source = node.source
    found = source and (_CLASS.search(source, 0, _MAX_TAG) or _ID.search(source, 0, _MAX_TAG))
    if not found or not found[1]:
        return node.tag
    name = found[1]
    if _DIGIT.search(name) and not name.startswith(_COLUMNS):
        name = _DIGIT.sub("", name)
    return f"{node.tag}.{name}"


def read_paths(outline: Outline, weights: Weights) -> list[Path]:
    """Return each box's path. A clue counts once, however many ancestors repeat it."""
    size_before, room = outline.size_before, _MAX_PATH_CLUES
    page_wide = _PAGE_WIDE * size_before[-1]
    paths = [Path(frozenset(), 0, "", 0)]
    known: dict[tuple[Path, str, str], Path] = {}
    styles: dict[tuple[int, str], int] = {}
    for box in outline.boxes[1:]:
        node, above = box.node, paths[box.parent]
        key = above, node.tag, node.source
        path = known.get(key)
        if not path:
            clues, weight = above.clues, above.weight
            if room > 0 and size_before[box.end] - size_before[box.first] <= page_wide:
                new = set(filter(weights.__contains__, box_clues(node))) - clues
                if new:
                    clues = clues | new
                    weight += sum(map(weights.__getitem__, new))
                    room -= len(clues)
            look = look_of(node)
            style = styles.setdefault((above.style, look), len(styles) + 1)
            path = known[key] = Path(clues, weight, look, style)
        paths.append(path)
    return paths
