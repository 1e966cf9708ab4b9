"""What is known of a page before it is scored: clues, templates, groups and first guesses.

Each run gets a first guess from its clues. A run's mass is its size times that guess.
"""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from operator import mul
from string import ascii_lowercase, ascii_uppercase, digits
from typing import NamedTuple

from ..dom import HEADINGS, Node
from ..metadata import Metadata
from .model import Weights, logistic
from .outline import Box, Outline, Run

# Clues: the words in a run and in the markup around it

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
    data = markup[:MARKUP_LENGTH].encode("ascii", "replace")
    return data.translate(_MARKUP_BYTES).decode().split()


def text_words(text: str) -> list[str]:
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


# Templates: the units that a page repeats, such as cards, posts and the entries of a manual
# Pages are made from templates, and boxes that one line of a template made have one style. Where
# a style has more boxes than its parent's, the template looped, and each box is a unit. Within the
# units, the runs of one style stand at the same place: they are a slot.

MIN_UNITS = 3


class Template(NamedTuple):
    """Some like units, in page order. Each is a range of runs."""

    units: list[range]
    boxes: list[Box]  # each unit's box, or the one that opens it
    style: int
    is_boxed: bool


class Templates:
    """A page's templates, and for each style the innermost template that holds it."""

    def __init__(self, outline: Outline, paths: Sequence[Path]) -> None:
        self.boxes_of: dict[int, list[Box]] = defaultdict(list)
        for box, path in zip(outline.boxes, paths):
            self.boxes_of[path.style].append(box)
        self.all: list[Template] = []
        self.around: dict[int, Template | None] = {0: None}
        for style, boxes in self.boxes_of.items():  # parents come before their children
            outer_style = paths[boxes[0].parent].style
            self.around[style] = self.around[outer_style]
            if len(boxes) >= MIN_UNITS and len({box.parent for box in boxes}) < len(boxes):
                for template in _templates(outline, boxes, style):
                    self.all.append(template)
                    if template.is_boxed and _is_compound(template):
                        self.around[style] = template


def _templates(outline: Outline, boxes: list[Box], style: int) -> list[Template]:
    """Return the boxes as units and, if other siblings go with each, also those stretches."""
    units = [range(box.first, box.end) for box in boxes]
    found = [Template(units, boxes, style, is_boxed=True)]
    followed = sum(
        box.end < after.first and box.parent == after.parent
        for box, after in zip(boxes, boxes[1:])
        if outline.runs[after.first - 1].tag not in HEADINGS  # which goes with what follows
    )
    if 2 * followed >= len(boxes):
        found.append(Template(_stretches(outline, boxes), boxes, style, is_boxed=False))
    return found


def _stretches(outline: Outline, boxes: list[Box]) -> list[range]:
    """Let each box reach to its next like sibling. The last reaches no further than others do."""
    longest = max(
        after.first - box.first
        for box, after in zip(boxes, boxes[1:])
        if box.parent == after.parent
    )
    limits = [*(box.first for box in boxes[1:]), len(outline.runs)]
    return [
        range(box.first, min(limit, outline.boxes[box.parent].end, box.first + longest))
        for box, limit in zip(boxes, limits)
    ]


def _is_compound(template: Template) -> bool:
    """Tell whether most units have several parts, and so are more than a text's paragraphs."""
    compound = sum(box.end - box.first > 1 or box.images > 0 for box in template.boxes)
    return 2 * compound > len(template.boxes)


# All the evidence

TINY = 1e-9  # keeps a divisor from being zero
CURRENCY_SIGNS = "$€£¥₹"
_LEAD_LENGTH = 40  # characters of the declared description that are sought in the text


class Totals:
    """A number for each run, and by one subtraction their sum over any stretch of runs."""

    def __init__(self, values: Iterable[float]) -> None:
        self.before = [0.0, *accumulate(values)]
        self.all = self.before[-1] + TINY

    def of(self, first: int, end: int) -> float:
        return self.before[end] - self.before[first]

    def over(self, ranges: Iterable[range]) -> float:
        before, total = self.before, 0.0
        for each in ranges:  # `sum` rounds differently from Python 3.12 on
            total += before[each.stop] - before[each.start]
        return total


class Evidence:
    def __init__(
        self, outline: Outline, metadata: Metadata, markup_weights: Weights, text_weights: Weights
    ) -> None:
        self.outline, self.metadata = outline, metadata
        self.markup_weights = markup_weights
        self.runs = outline.runs
        self.sizes = [run.size for run in self.runs]
        self.box_paths = read_paths(outline, markup_weights)
        self.paths = [self.box_paths[run.box] for run in self.runs]
        self.wording = [weigh(text_clues(run), text_weights) for run in self.runs]
        self.guesses = [logistic(p.weight + w) for p, w in zip(self.paths, self.wording)]
        self.best_guess = max(self.guesses) + TINY

        texts = [run.text for run in self.runs]
        first_seen: dict[str, int] = {}
        self.first_copies = list(map(first_seen.setdefault, texts, range(len(texts))))
        copies = Counter(texts)
        self.is_repeated = [copies[text] > 1 for text in texts]
        self.prices = sum(map("".join(texts).count, CURRENCY_SIGNS))

        self.size = Totals(self.sizes)
        self.mass = self.mass_of(self.guesses)
        self.linked = Totals([run.size * run.linked for run in self.runs])
        self.templates = Templates(outline, self.box_paths)
        self.likenesses: dict[tuple[int, bool], float] = {}  # of the templates, once known
        self.slots: dict[int, list[int]] = defaultdict(list)  # the runs of each style
        for number, path in enumerate(self.paths):
            self.slots[path.style].append(number)

        self.groups, self.group_of = _find_groups(outline)
        self.main = self.best_group(self.guesses)
        self.title, self.title_match = self._find_title()
        self.lead = self._find_lead()

    def mass_of(self, chances: Iterable[float]) -> Totals:
        return Totals(map(mul, self.sizes, chances))

    def best_group(self, chances: Sequence[float]) -> Box:
        """Return the group that promises the best F1 if it is kept and nothing else is."""
        mass, size = self.mass_of(chances).before, self.size.before

        def promise(box: Box) -> float:
            return (mass[box.end] - mass[box.first]) / (size[box.end] - size[box.first] + mass[-1])

        return max(self.groups, key=promise)

    def group_span(self, number: int) -> range:
        box = self.group_of[number]
        return range(box.first, box.end)

    def _find_title(self) -> tuple[int, int]:
        """Return the run that shows the title, and how sure that is, from 0 to 4."""
        title = (self.metadata.title or "").lower()
        best, place = (0, 0.0), self.main.first
        for number, run in enumerate(self.runs):
            if run.tag in HEADINGS or len(run.text) == len(title):
                is_same = _is_much_the_same(run.text.lower(), title)
                match = 2 * is_same + (run.tag == "h1") + (is_same and run.tag in HEADINGS)
                if match and (match, self.guesses[number]) > best:
                    best, place = (match, self.guesses[number]), number
        return place, best[0]

    def _find_lead(self) -> int:
        """Return the run that the page's description quotes, or -1. It is mostly content."""
        description = self.metadata.description or ""
        if len(description) < _LEAD_LENGTH:
            return -1
        middle = (len(description) - _LEAD_LENGTH) // 2
        quote = description[middle : middle + _LEAD_LENGTH]
        holders = [number for number, run in enumerate(self.runs) if quote in run.text]
        return max(holders, key=self.guesses.__getitem__, default=-1)


def _is_much_the_same(text: str, title: str) -> bool:
    is_like_long = len(text) < 2 * len(title) and len(title) < 2 * len(text)
    return is_like_long and (text in title or title in text)


def _find_groups(outline: Outline) -> tuple[list[Box], list[Box]]:
    """Return the boxes of several runs that are no mere wrappers, and each run's smallest."""
    groups, of_boxes = outline.boxes[:1], outline.boxes[:1]
    for box in outline.boxes[1:]:
        group = of_boxes[box.parent]
        if 1 < box.end - box.first < group.end - group.first:
            group = box
            groups.append(box)
        of_boxes.append(group)
    return groups, [of_boxes[run.box] for run in outline.runs]
