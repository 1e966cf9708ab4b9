"""What the model sees of a page. Training runs this same code, so a change needs retraining.

Each run gets a first guess from clues: the words in it and in the markup around it. A run's
mass is its size times that guess. The features then set it beside the rest of the page.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable
from itertools import accumulate, compress
from operator import mul

from ..dom.nodes import HEADINGS, Node
from ..metadata import Metadata
from .forest import Row, logistic
from .model import Weights
from .outline import Box, Outline, Run

_Relatives = tuple[int, int, int, int, int]

CURRENCIES = "$€£¥₹"
_PAGE_WIDE = 0.97  # a box with this share of the text says nothing about any part of it
# How much is read: characters of a start tag and of a run, and runs.
_MARKUP_LENGTH, _TEXT_LENGTH, _NEIGHBOURS, _OPENING = 100, 32, 4, 40
_MAX_PATH_CLUES = 1_000_000  # for all paths together, to bound the memory
_TAGS = "p pre table td dl ol ul li h1 h2 h3 h4 h5 h6 figcaption button".split()
_KINDS = dict(zip(_TAGS, range(1, 99)))
_LETTERS = bytes(byte | 32 if 97 <= byte | 32 <= 122 else 32 for byte in range(256))
_WORD_BYTES = bytes(
    byte if byte > 127 or byte in b"$%@" else 48 if byte in b"0123456789" else _LETTERS[byte]
    for byte in range(256)
)


class Path:
    """The markup from the top of the page down to a box."""

    __slots__ = ("clues", "score", "style")

    def __init__(self, clues: frozenset[str], score: int, style: int) -> None:
        self.clues = clues
        self.score = score
        self.style = style  # the same for boxes that the page's template made alike


def weigh(clues: Iterable[str], weights: Weights) -> int:
    total = 0
    for clue in clues:  # quicker than `sum`, for so few
        if clue in weights:
            total += weights[clue]
    return total


def markup_words(markup: str) -> list[str]:
    """Split names such as `post-body_2` into lower-case words."""
    return markup[:_MARKUP_LENGTH].encode("ascii", "replace").translate(_LETTERS).decode().split()


def text_words(text: str) -> list[str]:
    """Split a text into lower-case words, with every digit as a zero."""
    return text.encode("utf-8", "replace").translate(_WORD_BYTES).decode().split()


def box_clues(node: Node) -> list[str]:
    return ["<" + node.tag, *markup_words(node.source)]


def text_clues(run: Run) -> list[str]:
    shape = f"#{run.size.bit_length()}:{int(run.linked * 3.2 + 0.7)}"
    return [shape, "#" + run.text[-1], *text_words(run.text[:_TEXT_LENGTH])]


def read_paths(outline: Outline, weights: Weights) -> list[Path]:
    """Return each box's path. A clue counts once, however many ancestors repeat it."""
    size_before, room = outline.size_before, _MAX_PATH_CLUES
    wide = _PAGE_WIDE * size_before[-1]
    paths = [Path(frozenset(), 0, 0)]
    seen: dict[tuple[Path, str, str], Path] = {}
    styles: dict[object, int] = {}
    for box in outline.boxes[1:]:
        node, above = box.node, paths[box.parent]
        if not (path := seen.get(key := (above, node.tag, node.source))):
            clues, score, own = above.clues, above.score, box_clues(node)
            is_part = size_before[box.end] - size_before[box.first] <= wide
            new = {clue for clue in own if clue in weights and clue not in clues}
            if new and is_part and room > 0:
                clues, score = clues | new, score + weigh(new, weights)
                room -= len(clues)
            look = above.style, *own[:3]  # as a rule, the tag and the first word of the class
            path = seen[key] = Path(clues, score, styles.setdefault(look, len(styles) + 1))
        paths.append(path)
    return paths


class Evidence:
    """The first guesses at a page's runs, and rows of features made from them.

    A group is a box of several runs that is not a mere wrapper. Its `relatives` are itself, its
    parent, its smallest ancestor that holds the title, its largest that does not, and the one
    that is most like a list of records.
    """

    def __init__(self, outline: Outline, metadata: Metadata, lexicon: list[Weights]) -> None:
        self.outline, self.metadata, self.lexicon = outline, metadata, lexicon
        self.runs = outline.runs
        self.sizes = [run.size for run in self.runs]
        self.guesses: list[float] = []
        self._wording: list[int] = []
        self._styles: dict[int, list[float]] = {}
        texts = [run.text for run in self.runs]
        first_seen: dict[str, int] = {}
        self.first_copies = list(map(first_seen.setdefault, texts, range(len(texts))))
        self._guess(*lexicon)
        # Running totals give the sum over any stretch of runs by one subtraction.
        self._size = outline.size_before
        self._mass = [0.0, *accumulate(map(mul, self.sizes, self.guesses))]
        self.size, self.mass = self._size[-1], self._mass[-1] + 1e-9
        self.best_guess = max(self.guesses) + 1e-9
        self._prices = sum(map("".join(texts).count, CURRENCIES))
        path_scores = [path.score for path in self.paths]
        self._best_path = max(path_scores)
        self._mean_path = sum(map(mul, path_scores, self.sizes)) / self.size

        self.groups, parents, self.group_of = _find_groups(outline)
        self.body = self.best_group(self.guesses)
        self.title, title_match = self._find_title()
        self.relatives, self.places = self._relate_groups(parents)
        confidence = math.fsum(map(mul, map(mul, self.guesses, self.guesses), self.sizes))
        self.page_row = {
            "confidence": confidence / self.mass,
            "best_guess": self.best_guess,
            "body_mean": self.group_row(self.groups.index(self.body))["mean"],
            "title_match": title_match,
            "prices": self._prices,
            "size": self.size,
            "mass": self.mass,
            "mean": self.mass / self.size,
        }

    def _guess(self, on_path: Weights, in_text: Weights) -> None:
        paths, copies = read_paths(self.outline, on_path), Counter(self.first_copies)
        self.paths = [paths[run.box] for run in self.runs]
        for run, path, copy in zip(self.runs, self.paths, self.first_copies):
            wording, size = weigh(text_clues(run), in_text), run.size
            self.guesses.append(guess := logistic(path.score + wording))
            self._wording.append(wording)
            totals = self._styles.setdefault(path.style, [0, 0, 0, 0])
            totals[0] += 1
            totals[1] += size
            totals[2] += size * guess
            totals[3] += size * (copies[copy] > 1)

    def best_group(self, chances: list[float]) -> Box:
        """Return the group that promises the best F1 if it is kept and nothing else is."""
        mass, size = [0.0, *accumulate(map(mul, self.sizes, chances))], self._size
        return max(
            self.groups,
            key=lambda g: (mass[g.end] - mass[g.first]) / (size[g.end] - size[g.first] + mass[-1]),
        )

    def _find_title(self) -> tuple[int, int]:
        """Return the run that shows the title, and how sure that is, from 0 to 4."""
        title = (self.metadata.title or "").lower()
        best, place = (0, 0.0), self.body.first
        for number, run in enumerate(self.runs):
            if run.tag in HEADINGS or len(run.text) == len(title):
                text = run.text.lower()
                same = len(text) < 2 * len(title) < 4 * len(text) and (
                    text in title or title in text
                )
                match = 2 * same + (run.tag == "h1") + (same and run.tag in HEADINGS)
                if match and (match, self.guesses[number]) > best:
                    best, place = (match, self.guesses[number]), number
        return place, best[0]

    def _relate_groups(self, parents: list[int]) -> tuple[list[_Relatives], list[tuple[int, int]]]:
        """Return each group's relatives, and its depth and the length of its list of records."""
        looks = [(up, self.paths[box.first].style) for up, box in zip(parents, self.groups)]
        alike = Counter(looks)
        relatives, places = [(0, 0, 0, 0, 0)], [(0, 1)]
        for own in range(1, len(parents)):
            box, parent = self.groups[own], parents[own]
            _, _, fork, branch, records = relatives[parent]
            depth, count = places[parent]
            branch = own if fork == parent else branch
            fork = own if box.first <= self.title < box.end else fork
            if alike[looks[own]] > count:
                records, count = parent, alike[looks[own]]
            relatives.append((own, parent, fork, branch, records))
            places.append((depth + 1, count))
        return relatives, places

    def style_row(self, style: int) -> Row:
        count, size, mass, copied = self._styles[style]
        return {
            "runs": count,
            "size_share": size / self.size,
            "mean": mass / size,
            "mass_share": mass / self.mass,
            "copied": copied / size,
        }

    def group_row(self, group: int) -> Row:
        first, end = self.groups[group].first, self.groups[group].end
        size, mass = self._size[end] - self._size[first], self._mass[end] - self._mass[first]
        return {
            "runs": end - first,
            "run_size": size / (end - first),
            "first_wording": self._wording[first],
            "size_share": size / self.size,
            "mean": mass / size,
            "mass_share": mass / self.mass,
        }

    def place_row(self, group: int) -> Row:
        depth, records = self.places[group]
        title_depth = self.places[self.group_of[self.title]][0]
        return {
            "records": records,
            "below_title": depth - title_depth,
            "title_below_fork": title_depth - self.places[self.relatives[group][2]][0],
        }

    def run_row(self, number: int) -> Row:
        run, guesses, body = self.runs[number], self.guesses, self.body
        path_score, copy = self.paths[number].score, self.first_copies[number]
        mass_from_title = self._mass[number] - self._mass[self.title]
        ahead = guesses[number + 1 : number + 1 + _NEIGHBOURS] or [0]
        return {
            "guess": guesses[number] / self.best_guess,
            "wording": self._wording[number],
            "linked": run.linked,
            "tag": _KINDS.get(run.tag, 0),
            "path_below_best": path_score - self._best_path,
            "path_above_mean": path_score - self._mean_path,
            "after_title": number - self.title,
            "mass_after_title": mass_from_title / self.mass,
            "junk_after_title": (self._size[number] - self._size[self.title] - mass_from_title)
            / self.mass,
            "mass_before": self._mass[number] / self.mass,
            "outside_body": number - body.first
            if number < body.first
            else max(0, number + 1 - body.end),
            "first_copy": guesses[copy] if copy < number else -1,
            "previous": guesses[number - 1],
            "next": ahead[0],
            "best_ahead": max(ahead),
        }

    def outcome_row(self, scores: list[float], keep: list[bool]) -> Row:
        """Describe a selection, for the estimate of its quality."""
        masses, sizes = list(map(mul, self.sizes, scores)), list(compress(self.sizes, keep))
        mass, kept_mass = math.fsum(masses) + 1e-9, math.fsum(compress(masses, keep))
        doubt = 1 - math.fsum(map(mul, masses, scores)) / mass
        linked = math.fsum(run.size * run.linked for run in compress(self.runs, keep))
        kept, prose = sum(sizes), sum(r.size for r in compress(self.runs, keep) if r.tag == "p")
        return {
            "precision": kept_mass / kept,
            "recall": kept_mass / mass,
            "linked": linked / kept,
            "paragraphs": prose / kept,
            "size_share": kept / self.size,
            "doubt": doubt,
            "size": kept,
            "run_size": kept / len(sizes),
        }

    def type_clues(self, url: str | None) -> set[str]:
        """Return the clues to the page's type, each with a mark that says where it is from."""
        metadata, boxes = self.metadata, self.outline.boxes
        likely = [n for n, guess in enumerate(self.guesses) if guess > 0.4 * self.best_guess] or [0]
        runs = [self.runs[number] for number in likely]
        size, tags = sum(run.size for run in runs), Counter(run.tag for run in runs)
        address = (url or metadata.canonical_url or "").partition("//")[2].partition("?")[0]
        host, *folders = address.rstrip("/").split("/")
        slug = markup_words(folders[-1]) if folders else []
        opening, around = self.runs[self.title : self.title + _OPENING], set()
        for box in (self.runs[self.title].box, runs[len(runs) // 2].box):
            while box:
                around.add(box)
                box = boxes[box].parent
        words: dict[str, Iterable[str]] = {
            "/": markup_words(" ".join([host.partition(".")[0], *folders[:-1]])),
            "-": slug or ["home"] * bool(host),
            "@": [*metadata.schema_types, *markup_words(metadata.meta.get("og:type", ""))],
            "^": markup_words(metadata.title or ""),
            ">": {clue for box in around for clue in box_clues(boxes[box].node)},
            "+": text_words(" ".join([run.text[:_TEXT_LENGTH] for run in opening])),
        }
        amounts = {
            "author": bool(metadata.author),
            "date": bool(metadata.published_time),
            "slug": len(slug),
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
            "confidence": int(64 ** self.page_row["confidence"]),
        }
        # An amount gives one clue for each time that it doubles.
        steps = {f"#{name}{n}" for name in amounts for n in range(amounts[name].bit_length())}
        return steps | {mark + word for mark in words for word in words[mark]}


def _find_groups(outline: Outline) -> tuple[list[Box], list[int], list[int]]:
    """Return the groups, their parents, and each run's group."""
    groups, parents, of_boxes = outline.boxes[:1], [0], [0]
    for box in outline.boxes[1:]:
        number = of_boxes[box.parent]
        if 1 < box.end - box.first < groups[number].end - groups[number].first:
            parents.append(number)
            number = len(groups)
            groups.append(box)
        of_boxes.append(number)
    return groups, parents, [of_boxes[run.box] for run in outline.runs]
