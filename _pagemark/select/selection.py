"""Selection: the page's type, a score for each block, and the tree of what to keep."""

from __future__ import annotations

import html
import math
import re
import zlib
from binascii import a2b_base64
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from functools import cache, reduce
from itertools import accumulate, compress, count, islice
from operator import or_
from typing import Callable, NamedTuple

from ..dom import nodes as _tree
from ..errors import NoContentError, PageWarning
from ..metadata import Metadata
from ..options import Options, PageType
from ..results import BlockVerdict, PageCandidate
from ..strings import sub
from . import weights as _weights
from .features import STEP, Evidence, Row, Weights, logistic, text_clues
from .outline import Outline
from .rules import Choice

PROFILE_VERSION = _weights.VERSION

LEAF_STEPS = 3  # units of a leaf's value in one unit of weight
FIRST_CHARACTER, LEAST_LEAF = 33, -110  # what stands for feature 0, and what character 0 stands for
# A run whose first guess is below this share of the page's best gets no second look.
HOPELESS = 0.1
# A run adds to the expected F1 if its score is over half of that F1. These replace the half.
_CAUTION = {"article": 0.54, "product": 0.6, "collection": 0.48, "discussion": 0.45}
_USUAL_CAUTION, _FOR_PRECISION, _FOR_RECALL = 0.38, 1.5, 0.5
_OUTSIDE_ARTICLE = 0.7  # the share of its odds that a run loses outside an article's main box
_MIN_TYPE_SCORE = 0.25  # a page that fits no type this well is generic
# A page with less content than this, and far less than its JSON-LD has, is an empty shell.
_SHELL_SIZE, _SHELL_RATIO = 300, 3
_WAITING = r"(?i)^(?:loading|please wait)\b.{0,30}$|(?:enabl|requir|need).{0,40}javascript"
_MARGINS = _tree.names("<footer <nav")
_REPEATED_ITEMS = _tree.names("a article div dt li section tr")
_TOO_MANY_ITEMS = PageWarning("max_repeated_items", "items were left out; raise max_repeated_items")
_count_bits = getattr(int, "bit_count", lambda number: bin(number).count("1"))  # new in 3.10
_MERE_SYNTAX = _tree.names("<div class data id role style")


class Selection(NamedTuple):
    """The useful part of a page. By default, all of it."""

    content: _tree.Node
    page_type: PageType = PageType.GENERIC
    page_type_score: float = 0.0
    comments: _tree.Node | None = None
    quality: float = 1.0
    blocks: int = 0
    selected_blocks: int = 0
    warnings: tuple[PageWarning, ...] = ()
    fallback: str = "whole page"
    page_candidates: tuple[PageCandidate, ...] = ()
    verdicts: tuple[BlockVerdict, ...] = ()


# The page's likely types, the choice of runs, and the features that tell its quality.
Judgement = tuple[tuple[PageCandidate, ...], Choice, Row]


def select(
    tree: _tree.Tree,
    root: _tree.Node,
    metadata: Metadata,
    url: str | None,
    options: Options,
    parse: Callable[[str], _tree.Node],
) -> Selection:
    """Choose the useful content below `root`: the tree's, or a narrowed copy."""
    outline = Outline(root)
    fallback, found = _find_content(tree, outline, metadata, url, options, parse)
    if not found:
        if outline.runs or tree.find("script") or not outline.images:
            raise NoContentError(_explain_emptiness(tree, options))
        return Selection(root)
    candidates, choice, quality_row = found
    outline, (page_type, type_score) = choice.evidence.outline, candidates[0]
    with_title = choice.keep[:]
    if metadata.title and options.include_metadata and sum(choice.keep) > 1:
        choice.drop_title(metadata.title)
    content = outline.prune(choice.keep, with_title)
    is_limited = page_type in ("listing", "collection") and options.max_repeated_items > 0
    surplus = _surplus_items(content, options.max_repeated_items) if is_limited else set()
    if type_score < _MIN_TYPE_SCORE:
        page_type, type_score = PageType.GENERIC, round(1 - type_score, 3)
    comments = choice.comments() if options.include_comments else None
    return Selection(
        content=_tree.copy(content, {content}, surplus) if surplus else content,
        comments=outline.prune(comments, comments) if comments else None,
        page_type=page_type,
        page_type_score=type_score,
        quality=round(load_model().quality(quality_row), 3),
        blocks=len(choice.keep),
        selected_blocks=sum(choice.keep),
        warnings=(_TOO_MANY_ITEMS,) if surplus else (),
        fallback=fallback,
        page_candidates=candidates,
        verdicts=(*_verdicts(choice),) if options.diagnostics else (),
    )


def _find_content(
    tree: _tree.Tree,
    outline: Outline,
    metadata: Metadata,
    url: str | None,
    options: Options,
    parse: Callable[[str], _tree.Node],
) -> tuple[str, Judgement | None]:
    """Judge the visible text or, if that is an empty shell, JSON-LD's body."""
    found = judge(outline, metadata, url, options, bool(options.select)) if outline.runs else None
    size = sum(compress(found[1].evidence.sizes, found[1].keep)) if found else 0
    if options.select or size >= _SHELL_SIZE:
        return "selector" if options.select else "model", found
    if found and _is_shell(found[1], bool(tree.find("script"))):
        found = None
    if not metadata.body:
        return "model", found
    declared = Outline(parse(_as_html(metadata.body)))
    if declared.size_before[-1] > (max(_SHELL_RATIO * size, _SHELL_SIZE) if found else 0):
        return "json-ld", judge(declared, metadata, url, options, True)
    return "model", found


def judge(
    outline: Outline, metadata: Metadata, url: str | None, options: Options, keep_all: bool
) -> Judgement:
    """Find the page's type, score its runs, and choose among them."""
    model = load_model()
    evidence = Evidence(outline, metadata, model.lexicon)
    if options.page_type:
        types = {name: float(name == options.page_type) for name in model.types}
        candidates = [PageCandidate(PageType(options.page_type), 1.0)]
    else:
        types = model.page_types(evidence.type_clues(url))
        ranked = sorted(types, key=types.__getitem__, reverse=True)
        candidates = [PageCandidate(PageType(name), round(types[name], 3)) for name in ranked]
    page_type, scores = candidates[0].type.value, [1.0] * len(outline.runs)
    if not keep_all:
        scores = _focus(evidence, model.scores(evidence, (*types.values(),)), types["article"])
    expected_f1 = _best_expected_f1(scores, evidence.sizes)
    caution = _CAUTION.get(page_type, _USUAL_CAUTION)
    caution *= _FOR_PRECISION**options.favor_precision * _FOR_RECALL**options.favor_recall
    choice = Choice(evidence, scores, min(caution * expected_f1, max(scores)))
    if not keep_all:
        choice.tidy(page_type, types)
    row = expected_f1, *types.values(), *evidence.outcome_row(scores, choice.keep)
    return tuple(candidates), choice, row


def _focus(evidence: Evidence, scores: list[float], is_article: float) -> list[float]:
    """An article is mostly in one box, so lower the odds of what lies outside the best one."""
    body = evidence.best_group([score * score for score in scores])
    factor = 1 - _OUTSIDE_ARTICLE * is_article
    lowered = [score * factor / (score * factor + 1 - score) for score in scores]
    lowered[body.first : body.end] = scores[body.first : body.end]
    return lowered


def _best_expected_f1(scores: list[float], sizes: list[int]) -> float:
    """Return the best F1 to expect from keeping the top runs."""
    ranked = sorted(zip(scores, sizes), reverse=True)
    masses = list(accumulate(score * size for score, size in ranked))
    totals = accumulate(size for _, size in ranked)
    return max(2 * mass / (total + masses[-1]) for mass, total in zip(masses, totals))


def _as_html(body: str) -> str:
    if not re.search("</(?:p|div|li|h[1-6])>|<br", body):
        body = sub("^|[\r\n]+", "<p>", html.escape(_tree.unescape(body), quote=False))
    return body


def _is_shell(choice: Choice, has_scripts: bool) -> bool:
    """Tell whether all that was kept is the site's frame, or waits for a script."""
    for run, path in compress(zip(choice.runs, choice.paths), choice.keep):
        around = {*path.clues, "<" + run.tag}
        is_frame = _MARGINS & around or ("<header" in around and run.linked > 0.5)
        is_label = run.tag == "h1" and run.size < _SHELL_SIZE / 4
        if not (is_frame or (has_scripts and (is_label or re.search(_WAITING, run.text)))):
            return False
    return True


def _explain_emptiness(tree: _tree.Tree, options: Options) -> str:
    if options.select or options.exclude:
        return f"{'select' if options.select else 'exclude'} leaves no content"
    if tree.find("script", "noscript") or any(node.get("id") for node in tree.find("div")):
        return "the page has no content yet: it needs JavaScript, so pass its rendered HTML"
    return "the page has no visible content"


def _surplus_items(content: _tree.Node, limit: int) -> set[_tree.Node]:
    """Return what follows the first `limit` items of each list of records."""
    surplus = set()
    for node in (node for node in content.walk() if len(node.children) > limit):
        seen: Counter[str] = Counter()
        for item in node.children:
            if not isinstance(item, str) and item.children:
                seen[item.tag] += item.tag in _REPEATED_ITEMS
                if seen[item.tag] > limit:
                    surplus.add(item)
    return surplus


def _verdicts(choice: Choice) -> Iterator[BlockVerdict]:
    for id, (run, score, kept) in enumerate(zip(choice.runs, choice.scores, choice.keep)):
        yield BlockVerdict(id, run.tag, run.text, round(score, 3), kept, (*_explain(choice, id),))


def _explain(choice: Choice, number: int) -> Iterator[str]:
    """Name the rule that decided, or the strongest evidence for the run's fate."""
    if number in choice.reasons:
        yield choice.reasons[number]
        return
    evidence, run, kept = choice.evidence, choice.runs[number], choice.keep[number]
    yield f"its score {'reaches' if kept else 'is under'} {choice.threshold:.2f}"
    on_path, in_text = evidence.lexicon
    for label, clues, weights in (
        ("the markup around it", choice.paths[number].clues - _MERE_SYNTAX, on_path),
        ("its text", {*filter(str.isalpha, text_clues(run))}, in_text),
    ):
        ranked = sorted((weights.get(clue, 0) * (-1 if kept else 1), clue) for clue in clues)
        if strong := [clue + ">" * (clue[0] == "<") for weight, clue in ranked[:3] if weight < -3]:
            yield f"{label} says {', '.join(strong)}"
    if kept == (evidence.body.first <= number < evidence.body.end):
        yield f"it is {'inside' if kept else 'outside'} the page's main part"
    if not kept and run.linked > 0.5:
        yield "it is mostly links"
    if not kept and evidence.first_copies[number] < number:
        yield "it is a repeat"


# The trained model


@cache
def load_model() -> Model:
    return Model(read_parts())


def read_parts() -> dict[str, str]:
    parts = zlib.decompress(a2b_base64(_weights.PACKED)).decode().split("\0")
    return dict(zip(parts[::2], parts[1::2]))


class Forest:
    """Boosted decision trees, all run at once on the bits of one integer.

    Each leaf has a bit. A feature's value rules out some leaves, and after all features one leaf
    is left in each tree. The features come in rows, so what runs share is worked out once.
    """

    def __init__(self, text: str) -> None:
        """Read the rows' lengths, the nodes in preorder, the leaves, and each feature's cuts.

        A node is a space for a leaf, or else its feature's character.
        """
        lengths, nodes, values, *lines = text.split("\n")
        cuts = [map(float, line.split()) for line in lines]
        # For each feature and cut, the leaves that need a value up to the cut, and above it.
        sides: list[dict[float, tuple[int, int]]] = [{} for _ in lines]
        stream, places = iter(nodes), count()

        def read(node: str) -> int:
            if node == " ":
                return 1 << next(places)
            feature = ord(node) - FIRST_CHARACTER
            cut = next(cuts[feature])
            low, high = read(next(stream)), read(next(stream))
            old_low, old_high = sides[feature].get(cut, (0, 0))
            sides[feature][cut] = old_low | low, old_high | high
            return low | high

        trees = list(map(read, stream))
        features = map(_between_cuts, sides)
        self._rows = [list(islice(features, int(length))) for length in lengths.split()]
        self._leaves, self._least = sum(trees), LEAST_LEAF * len(trees)
        # For each binary digit of a leaf's character, the leaves that have it.
        bits = f"{int.from_bytes(values.encode('latin-1'), 'little'):0{8 * len(values)}b}"
        self._digits = [int(bits[place::8], 2) for place in range(8)]

    def rule_out(self, row: int, values: Row, leaves: int = 0) -> int:
        """Add to some leaves those that one row of features rules out."""
        for (cuts, masks), value in zip(self._rows[row], values):
            leaves |= masks[bisect_left(cuts, value)]
        return leaves

    def predict(self, ruled_out: int) -> float:
        """Return the probability that the other leaves add up to."""
        leaves, total = self._leaves ^ ruled_out, 0
        for digit in self._digits:
            total += total + _count_bits(leaves & digit)
        return logistic((self._least + total) / LEAF_STEPS)


def _between_cuts(sides: dict[float, tuple[int, int]]) -> tuple[list[float], list[int]]:
    """Return a feature's cuts, and the leaves that are ruled out between them."""
    cuts = sorted(sides)
    too_low = accumulate([sides[cut][0] for cut in cuts], or_, initial=0)
    too_high = list(accumulate([sides[cut][1] for cut in cuts[::-1]], or_, initial=0))
    return cuts, list(map(or_, too_low, too_high[::-1]))


class Model:
    """Weights for the first guess and the page type; forests for scores and quality."""

    def __init__(self, parts: dict[str, str]) -> None:
        self.lexicon = [read_weights(parts[name]) for name in ("path", "text")]
        # A line of clues, then for each type its name and a character for each clue's weight.
        clues, *lines = map(str.split, parts["types"].split("\n"))
        self.types = [name for name, _ in lines]
        self._type_weights = dict(zip(clues, zip(*[weights.encode() for _, weights in lines])))
        self._content, self._quality = Forest(parts["content"]), Forest(parts["quality"])

    def page_types(self, clues: set[str]) -> dict[str, float]:
        """Return the probability of each page type."""
        columns = zip([0] * len(self.types), *filter(None, map(self._type_weights.get, clues)))
        sums = list(map(sum, columns))
        odds = [math.exp((value - max(sums)) * STEP) for value in sums]
        return {name: value / math.fsum(odds) for name, value in zip(self.types, odds)}

    def scores(self, evidence: Evidence, types: Row) -> list[float]:
        """Return the probability that each run is content."""
        rule_out, predict = self._content.rule_out, self._content.predict
        page = rule_out(0, evidence.page_row + types)
        of_style = cache(lambda style: rule_out(1, evidence.style_row(style), page))
        of_relative = cache(lambda row, group: rule_out(row, evidence.group_row(group)))

        @cache
        def of_group(group: int) -> int:
            relatives = map(of_relative, count(4), evidence.relatives[group])
            return reduce(or_, relatives, rule_out(3, evidence.place_row(group)))

        scores = evidence.guesses[:]
        for number, guess in enumerate(evidence.guesses):
            if guess >= HOPELESS * evidence.best_guess:
                known = of_style(evidence.paths[number].style) | of_group(evidence.group_of[number])
                scores[number] = predict(rule_out(2, evidence.run_row(number), known))
        return scores

    def quality(self, row: Row) -> float:
        return self._quality.predict(self._quality.rule_out(0, row))


def read_weights(text: str) -> Weights:
    """Read lines that each give a weight and the clues that have it."""
    lines = map(str.split, text.splitlines())
    return {clue: int(weight) for weight, *clues in lines for clue in clues}
