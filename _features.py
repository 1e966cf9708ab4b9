# Pagemark. MIT licence: see pagemark.py.
"""What the model sees of a page. Training uses this same code; a change here needs retraining.

Each run gets a first guess from clues: the words in it and in the markup around it. A run's
mass is its size times that guess. The features then set it beside the rest of the page.
"""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import accumulate, repeat
from operator import mul
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING or (__spec__ and __spec__.parent):
    from ._metadata import Metadata
    from ._outline import Box, Outline, Run
    from ._tree import HEADINGS, Node, names
else:
    from _metadata import Metadata
    from _outline import Box, Outline, Run
    from _tree import HEADINGS, Node, names

Weights = Mapping[str, int]
Row = tuple[float, ...]

STEP = 1 / 40  # the log-odds that one unit of weight stands for
CHROME = names("<aside <footer <nav")
CURRENCIES = "$€£¥₹"
# Shares of the page's text. A box that is page-wide says nothing about any part of the page.
_PAGE_WIDE, _LARGE, _MEDIUM = 0.97, 0.4, 0.15
# How much is read: characters of a start tag and of a run, a run's inline elements, and runs.
_MARKUP_LENGTH, _TEXT_LENGTH, _INLINES, _NEIGHBOURS, _OPENING = 300, 80, 3, 4, 20
_KINDS = {
    tag: kind
    for kind, tags in enumerate(("p", "pre", "table td", "dl ol", "ul", "li", "h1", "h2", "h3"), 1)
    for tag in tags.split()
} | {"h4": 10, "h5": 10, "h6": 10, "figcaption": 11, "button": 12}
_ENDINGS = {**dict.fromkeys(".。।", 3), **dict.fromkeys('!?！？؟"”)', 2), ":": 1, "…": -1}
_CLASS = re.compile(r"""class=["']?\s?(([^\s"'\d]{0,40})[^"'=]{0,80})""")
_ADDRESS = re.compile(r"""href=["']?[^"' ]*""")
_LETTERS = bytes(byte | 32 if bytes([byte]).isalpha() else 32 for byte in range(256))
_WORD_BYTES = bytes(
    byte if byte > 127 or byte in b"$%@" else ord("0") if chr(byte).isdigit() else _LETTERS[byte]
    for byte in range(256)
)


class Lexicon(NamedTuple):
    """How much each clue speaks for content."""

    path: Weights
    inline: Weights
    text: Weights


class Path:
    """The markup from the top of the page down to a box."""

    __slots__ = ("clues", "score", "style")

    def __init__(self, clues: frozenset[str], score: int, style: int) -> None:
        self.clues = clues
        self.score = score
        self.style = style  # the same for boxes that the page's template made alike


class Relatives(NamedTuple):
    """A group, which is a box of several runs, and the groups above it that say most about it."""

    own: int = 0
    parent: int = 0
    medium: int = 0
    large: int = 0
    fork: int = 0  # the smallest that also holds the title
    branch: int = 0  # the largest that does not
    records: int = 0  # the one with the most children like this branch of it


def logistic(score: float) -> float:
    return 0.5 + 0.5 * math.tanh(score * STEP / 2)


def weigh(clues: Iterable[str], weights: Weights) -> int:
    return sum(map(weights.get, clues, repeat(0)))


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


def read_paths(outline: Outline, weights: Weights) -> list[Path]:
    """Return each box's path. A clue counts once, however many ancestors repeat it."""
    known, size_before = weights.keys(), outline.size_before
    top = Path(frozenset(), 0, 0)
    paths = [top]
    seen: dict[tuple[Path, str, str], Path] = {}
    styles: dict[tuple[int, str, str], int] = {}
    for box in outline.boxes[1:]:
        node, above = box.node, paths[box.parent]
        key = (above, node.tag, node.source)
        if path := seen.get(key):
            paths.append(path)
        elif size_before[box.end] - size_before[box.first] > _PAGE_WIDE * size_before[-1]:
            paths.append(top)
        else:
            new = (known & box_clues(node)) - above.clues
            found = _CLASS.search(node.source)
            look = (above.style, node.tag, found[2] if found else "")
            style = styles.setdefault(look, len(styles) + 1)
            clues, score = above.clues, above.score
            if new:
                clues, score = clues | new, score + weigh(new, weights)
            seen[key] = path = Path(clues, score, style)
            paths.append(path)
    return paths


class Evidence:
    """The first guesses at a page's runs, and rows of features made from them."""

    def __init__(self, outline: Outline, metadata: Metadata, lexicon: Lexicon) -> None:
        self.outline, self.metadata = outline, metadata
        self.runs = runs = outline.runs
        self.sizes = sizes = [run.size for run in runs]
        of_boxes = read_paths(outline, lexicon.path)
        self.paths = [of_boxes[run.box] for run in runs]
        self.words = list(map(text_clues, runs))
        self.wording = [weigh(words, lexicon.text) for words in self.words]
        self.guesses = [
            logistic(path.score + wording + weigh(inline_clues(run), lexicon.inline))
            for run, path, wording in zip(runs, self.paths, self.wording)
        ]
        # Running totals give the sum over any stretch of runs by one subtraction.
        self._size = outline.size_before
        self._mass = [0.0, *accumulate(map(mul, sizes, self.guesses))]
        self._linked = [0.0, *accumulate(run.size * run.linked for run in runs)]
        self._wording = [0, *accumulate(map(mul, sizes, self.wording))]
        self.size, self.mass = self._size[-1], self._mass[-1] + 1e-9
        self.best_guess = max(self.guesses) + 1e-9
        self._prices = sum(map("".join(run.text for run in runs).count, CURRENCIES))
        path_scores = [path.score for path in self.paths]
        self._best_path = max(path_scores)
        self._mean_path = sum(map(mul, path_scores, sizes)) / self.size

        self.groups, self._parents, self.group_of = _find_groups(outline)
        self.body = max(self.groups, key=self._fit)
        self.title, self._title_match = self._find_title()
        self.relatives, self.places = self._relate_groups()
        self._sections = self._find_sections()
        self.first_copies, self._styles = self._compare_runs()

    def _fit(self, box: Box) -> float:
        """Estimate the F1 of keeping one box and nothing else."""
        mass = self._mass[box.end] - self._mass[box.first]
        return 2 * mass / (self._size[box.end] - self._size[box.first] + self.mass)

    def _find_title(self) -> tuple[int, int]:
        """Return the run that shows the title, and how sure that is, from 0 to 4."""
        title = (self.metadata.title or "").lower()
        best, place = (0, 0.0), self.body.first
        for number, run in enumerate(self.runs):
            tag, length = run.tag, len(run.text)
            if tag in HEADINGS or length == len(title):
                text = run.text.lower()
                same = length < 2 * len(title) < 4 * length and (text in title or title in text)
                rank = (2 * same + (tag == "h1") + (same and tag in HEADINGS), self.guesses[number])
                if rank[0] and rank > best:
                    best, place = rank, number
        return place, best[0]

    def _relate_groups(self) -> tuple[list[Relatives], list[tuple[int, int]]]:
        """Return each group's relatives, and its depth and number of look-alikes."""
        looks = [(up, self.paths[box.first].style) for up, box in zip(self._parents, self.groups)]
        alike = Counter(looks)
        relatives, places = [Relatives()], [(0, 1)]
        for own, box in enumerate(self.groups[1:], 1):
            parent = self._parents[own]
            _, _, medium, large, fork, branch, records = relatives[parent]
            depth, count = places[parent]
            share = (self._size[box.end] - self._size[box.first]) / self.size
            medium = own if share >= _MEDIUM else medium
            large = own if share >= _LARGE else large
            branch = own if fork == parent else branch
            fork = own if box.first <= self.title < box.end else fork
            if alike[looks[own]] > count:
                records, count = parent, alike[looks[own]]
            relatives.append(Relatives(own, parent, medium, large, fork, branch, records))
            places.append((depth + 1, count))
        return relatives, places

    def _find_sections(self) -> list[tuple[int, float]]:
        """For each run, return where its section starts and that section's mean guess."""
        starts = [n for n, run in enumerate(self.runs) if n == 0 or run.tag in HEADINGS]
        sections = []
        for first, end in zip(starts, [*starts[1:], len(self.runs)]):
            sections += [(first, self._mean(first, end))] * (end - first)
        return sections

    def _compare_runs(self) -> tuple[list[int], dict[int, list[float]]]:
        """Return the first run with each run's text, and totals for each style."""
        texts = [run.text for run in self.runs]
        first_seen: dict[str, int] = {}
        first_copies = list(map(first_seen.setdefault, texts, range(len(texts))))
        copies = Counter(first_copies)
        topic = {word for word in text_words(self.metadata.title or "") if len(word) > 3}
        styles: dict[int, list[float]] = {}
        for number, run in enumerate(self.runs):
            totals = styles.setdefault(self.paths[number].style, [0, 0, 0, 0, 0])
            totals[0] += 1
            totals[1] += run.size
            totals[2] += run.size * self.guesses[number]
            totals[3] += run.size * (copies[first_copies[number]] > 1)
            totals[4] += run.size * len(topic & self.words[number]) / (len(topic) + 1)
        return first_copies, styles

    def _mean(self, first: int, end: int) -> float:
        return (self._mass[end] - self._mass[first]) / (self._size[end] - self._size[first] + 1)

    def page_row(self) -> Row:
        *_, confident = accumulate(map(mul, map(mul, self.guesses, self.guesses), self.sizes))
        sureness = self.best_guess, confident / self.mass, self._fit(self.body), self._title_match
        return *sureness, self._prices, self.size, self.mass, self.mass / self.size

    def style_row(self, style: int) -> Row:
        count, size, mass, copied, on_topic = self._styles[style]
        return count, size / self.size, mass / size, mass / self.mass, copied / size, on_topic / size

    def group_row(self, group: int) -> Row:
        first, end = self.groups[group].first, self.groups[group].end
        size = self._size[end] - self._size[first]
        mass = self._mass[end] - self._mass[first]
        return (
            end - first,
            size / (end - first),
            size / self.size,
            mass / size,
            mass / self.mass,
            (self._linked[end] - self._linked[first]) / size,
            (self._wording[end] - self._wording[first]) / size,
            self.wording[first],
        )

    def place_row(self, group: int) -> Row:
        depth, alike = self.places[group]
        title_depth = self.places[self.group_of[self.title]][0]
        return alike, depth - title_depth, title_depth - self.places[self.relatives[group].fork][0]

    def run_row(self, number: int) -> Row:
        run, path, guesses = self.runs[number], self.paths[number], self.guesses
        mass_from_title = self._mass[number] - self._mass[self.title]
        size_from_title = self._size[number] - self._size[self.title]
        section_start, section_mean = self._sections[number]
        copy = self.first_copies[number]
        after = min(number + 1, len(guesses) - 1)
        return (
            guesses[number] / self.best_guess,
            self.wording[number],
            run.size,
            run.linked,
            _KINDS.get(run.tag, 0),
            _ENDINGS.get(run.text[-1], 0),
            path.score,
            path.score - self._best_path,
            path.score - self._mean_path,
            not CHROME.isdisjoint(path.clues),
            number - self.title,
            mass_from_title / self.mass,
            (size_from_title - mass_from_title) / self.mass,
            self._mass[number] / self.mass,
            min(0, number - self.body.first) + max(0, number + 1 - self.body.end),
            number - copy,
            guesses[copy] if copy < number else -1,
            guesses[number - 1],
            guesses[after],
            self._mean(after, min(after + _NEIGHBOURS, len(guesses))),
            number - section_start,
            section_mean,
        )

    def type_clues(self, url: str | None) -> set[str]:
        """Return the clues to the page's type, each with a mark that says where it is from."""
        metadata = self.metadata
        likely = [n for n, guess in enumerate(self.guesses) if guess > 0.4 * self.best_guess] or [0]
        runs = [self.runs[number] for number in likely]
        size = sum(run.size for run in runs)
        tags = Counter(run.tag for run in runs)
        address = (url or metadata.canonical_url or "").partition("//")[2].partition("?")[0]
        host, *folders = address.rstrip("/").split("/")
        slug = markup_words(folders[-1]) if folders else []
        words: dict[str, Iterable[str]] = {
            "/": markup_words(" ".join([host.partition(".")[0], *folders[:-1]])),
            "-": slug or ["home"] * bool(host),
            "@": [*metadata.schema_types, *markup_words(metadata.meta.get("og:type", ""))],
            "^": text_words(metadata.title or ""),
            ".": [word for box in self.outline.boxes[1:2] for word in box_clues(box.node)],
            ">": set().union(*{self.paths[number].clues for number in likely}),
            "+": set().union(*(self.words[number] for number in likely[:_OPENING])),
        }
        amounts = {
            "author": bool(metadata.author),
            "date": bool(metadata.published_time),
            "slug": len(slug),
            "title": len(metadata.title or "") // 8,
            "prices": self._prices,
            "size": size // 200,
            "length": size // len(runs) // 16,
            "code": tags["pre"],
            "paragraphs": tags["p"] // 2,
            "headings": tags["h2"] + tags["h3"],
            "styles": len({self.paths[number].style for number in likely}),
            "links": 100 * sum(int(run.size * run.linked) for run in runs) // size,
            "images": self.body.images,
            "records": max(self.places[self.group_of[number]][1] for number in likely),
            "sureness": int(2 ** (6 * self.page_row()[1])),
        }
        clues = {mark + word for mark, found in words.items() for word in found}
        # An amount gives one clue for each time that it doubles.
        clues.update(f"#{name}{n}" for name, size in amounts.items() for n in range(size.bit_length()))
        return clues


def _find_groups(outline: Outline) -> tuple[list[Box], list[int], list[int]]:
    """Return the groups, each group's parent and each run's group. Mere wrappers are skipped."""
    groups, parents, of_boxes = outline.boxes[:1], [0], [0]
    for box in outline.boxes[1:]:
        number = of_boxes[box.parent]
        if 1 < box.end - box.first < groups[number].end - groups[number].first:
            parents.append(number)
            number = len(groups)
            groups.append(box)
        of_boxes.append(number)
    return groups, parents, [of_boxes[run.box] for run in outline.runs]
