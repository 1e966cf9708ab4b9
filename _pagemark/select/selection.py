"""Selection: the page's type, a score for each block, and the tree of what to keep."""

from __future__ import annotations

import html
import re
from collections import Counter
from functools import cache, reduce
from itertools import accumulate, compress
from operator import or_
from typing import Callable, NamedTuple

from ..dom import nodes as _tree
from ..errors import NoContentError, PageWarning
from ..metadata import Metadata
from ..options import Options, PageType
from ..results import BlockVerdict, PageCandidate
from ..strings import sub
from . import weights as _weights
from .explanations import verdicts
from .features import Evidence
from .forest import Forest, Row
from .model import load_model
from .outline import Outline
from .rules import Choice

PROFILE_VERSION = _weights.VERSION

RELATIVES = ("group", "parent", "fork", "branch", "list")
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
Judgement = tuple[tuple[PageCandidate, ...], Choice, dict[str, Row]]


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
            raise _emptiness(tree, options)
        return Selection(root)
    candidates, choice, quality_rows = found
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
        quality=round(load_model().quality.predict_from(quality_rows), 3),
        blocks=len(choice.keep),
        selected_blocks=sum(choice.keep),
        warnings=(_TOO_MANY_ITEMS,) if surplus else (),
        fallback=fallback,
        page_candidates=candidates,
        verdicts=(*verdicts(choice),) if options.diagnostics else (),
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
        scores = _focus(evidence, _scores(model.content, evidence, types), types["article"])
    expected_f1 = _best_expected_f1(scores, evidence.sizes)
    caution = _CAUTION.get(page_type, _USUAL_CAUTION)
    caution *= _FOR_PRECISION**options.favor_precision * _FOR_RECALL**options.favor_recall
    choice = Choice(evidence, scores, min(caution * expected_f1, max(scores)))
    if not keep_all:
        choice.tidy(page_type, types)
    result = {**evidence.outcome_row(scores, choice.keep), "expected_f1": expected_f1}
    return tuple(candidates), choice, {"page": evidence.page_row, "type": types, "result": result}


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


def _emptiness(tree: _tree.Tree, options: Options) -> NoContentError:
    if options.select or options.exclude:
        option = "select" if options.select else "exclude"
        return NoContentError(f"{option} leaves no content", "filtered")
    if tree.find("script", "noscript") or any(node.get("id") for node in tree.find("div")):
        message = "the page has no content yet: it needs JavaScript, so pass its rendered HTML"
        return NoContentError(message, "needs_javascript")
    return NoContentError("the page has no visible content", "empty")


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


def _scores(forest: Forest, evidence: Evidence, types: Row) -> list[float]:
    """Return the probability that each run is content."""
    rule_out = forest.rule_out
    page = rule_out("type", types, rule_out("page", evidence.page_row))
    of_style = cache(lambda style: rule_out("style", evidence.style_row(style), page))
    of_relative = cache(lambda name, group: rule_out(name, evidence.group_row(group)))

    @cache
    def of_group(group: int) -> int:
        relatives = map(of_relative, RELATIVES, evidence.relatives[group])
        return reduce(or_, relatives, rule_out("place", evidence.place_row(group)))

    scores = evidence.guesses[:]
    for number, guess in enumerate(evidence.guesses):
        if guess >= HOPELESS * evidence.best_guess:
            known = of_style(evidence.paths[number].style) | of_group(evidence.group_of[number])
            scores[number] = forest.predict(rule_out("run", evidence.run_row(number), known))
    return scores
