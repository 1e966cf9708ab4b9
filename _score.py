# Pagemark. MIT licence: see pagemark.py.
"""Selection: the page's type, a score for each block, and the tree of what to keep."""

from __future__ import annotations

import html
import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate, compress
from operator import mul
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING or (__spec__ and __spec__.parent):
    from . import _features, _htmlparse, _tree, _weights
    from ._choice import Choice
    from ._metadata import Metadata
    from ._model import Model, unpack
    from ._options import NoContentError, Options, PageType, PageWarning
    from ._outline import Outline
else:
    import _features
    import _htmlparse
    import _tree
    import _weights
    from _choice import Choice
    from _metadata import Metadata
    from _model import Model, unpack
    from _options import NoContentError, Options, PageType, PageWarning
    from _outline import Outline

PROFILE_VERSION = _weights.VERSION

# A run adds to the expected F1 if its score is over half of that F1. These replace the half.
_CAUTION = {"article": 0.57, "product": 0.57, "discussion": 0.53}
_USUAL_CAUTION, _FOR_PRECISION, _FOR_RECALL = 0.43, 1.4, 0.5
_MIN_TYPE_SCORE = 0.25  # a page that fits no type this well is generic
_MAYBE = 0.15  # the probability from which a page may be a discussion
# A page with less content than this, and far less than its JSON-LD has, is an empty shell.
_SHELL_SIZE, _SHELL_RATIO = 300, 3
_WAITING = r"(?i)^\W*(?:loading|please wait|one moment)\b.{0,30}$|(?:enabl|requir|need).*javascript"
_FRAME = _tree.names("<footer <nav")
_REPEATED_ITEMS = _tree.names("a article div dt li section tr")
_MERE_SYNTAX = _tree.names("<div class data id role style")


class PageCandidate(NamedTuple):
    """A page type and its probability."""

    type: PageType
    score: float


class BlockVerdict(NamedTuple):
    """What became of a block of text, and why."""

    id: int
    kind: str
    text: str
    score: float
    selected: bool
    reasons: tuple[str, ...]


class Selection(NamedTuple):
    """The useful part of a page."""

    content: _tree.Node
    comments: _tree.Node | None
    page_type: PageType
    page_type_score: float
    quality: float
    blocks: int
    selected_blocks: int
    warnings: tuple[PageWarning, ...]
    fallback: str
    page_candidates: tuple[PageCandidate, ...]
    verdicts: tuple[BlockVerdict, ...]


class Judgement(NamedTuple):
    """What the model makes of a page."""

    candidates: tuple[PageCandidate, ...]
    choice: Choice
    quality_row: _features.Row


@cache
def load_model() -> Model:
    return Model(unpack(_weights.PACKED))


def select(
    tree: _tree.Tree, root: _tree.Node, metadata: Metadata, url: str | None, options: Options
) -> Selection:
    """Choose the useful content below `root`, which is the tree's root or a narrowed copy."""
    fallback = "selector" if options.select else "model"
    outline = Outline(root)
    found = judge(outline, metadata, url, options, bool(options.select)) if outline.runs else None
    size = sum(compress(found.choice.evidence.sizes, found.choice.keep)) if found else 0
    if size < _SHELL_SIZE and not options.select:
        if found and _is_shell(found.choice, bool(tree.find("script"))):
            found, size = None, 0
        declared = Outline(_read_declared_body(metadata.body or "", options))
        if declared.size_before[-1] > (found and max(_SHELL_RATIO * size, _SHELL_SIZE) or 0):
            fallback, outline = "json-ld", declared
            found = judge(outline, metadata, url, options, True)
    if not found:
        if outline.runs or tree.find("script") or not any(n.tag == "img" for n in root.walk()):
            raise NoContentError(_explain_emptiness(tree, options))
        generic = PageType(options.page_type or "generic")
        return Selection(root, None, generic, 1.0, 0.5, 0, 0, (), "images only", (), ())

    choice, (page_type, type_score) = found.choice, found.candidates[0]
    if metadata.title and options.include_metadata and sum(choice.keep) > 1:
        choice.drop_title(metadata.title)
    content = outline.prune(choice.keep)
    warnings: tuple[PageWarning, ...] = ()
    if page_type in ("listing", "collection") and options.max_repeated_items > 0:
        content, warnings = _limit_items(content, options.max_repeated_items)
    if type_score < _MIN_TYPE_SCORE:
        page_type, type_score = PageType.GENERIC, 1 - type_score
    comments = [is_comment and not kept for is_comment, kept in zip(choice.comments, choice.keep)]
    return Selection(
        content=content,
        comments=outline.prune(comments) if options.include_comments and any(comments) else None,
        page_type=page_type,
        page_type_score=round(type_score, 3),
        quality=round(load_model().quality(found.quality_row), 3),
        blocks=len(choice.keep),
        selected_blocks=sum(choice.keep),
        warnings=warnings,
        fallback=fallback,
        page_candidates=tuple(PageCandidate(name, round(p, 3)) for name, p in found.candidates),
        verdicts=_verdicts(choice) if options.diagnostics else (),
    )


def judge(
    outline: Outline, metadata: Metadata, url: str | None, options: Options, keep_all: bool
) -> Judgement:
    """Find the page's type, score its runs, and choose among them."""
    model = load_model()
    evidence = _features.Evidence(outline, metadata, model.lexicon)
    if options.page_type:
        types = {name: float(name == options.page_type) for name in model.types}
        candidates = [PageCandidate(PageType(options.page_type), 1.0)]
    else:
        types = model.page_types(evidence.type_clues(url))
        ranked = sorted(types, key=types.__getitem__, reverse=True)
        candidates = [PageCandidate(PageType(name), types[name]) for name in ranked]
    page_type = candidates[0].type.value
    scores = [1.0] * len(outline.runs) if keep_all else model.scores(evidence, (*types.values(),))

    expected_f1, mass = _best_expected_f1(scores, evidence.sizes)
    caution = _CAUTION.get(page_type, _USUAL_CAUTION)
    caution *= _FOR_PRECISION if options.favor_precision else 1
    caution *= _FOR_RECALL if options.favor_recall else 1
    choice = Choice(evidence, scores, min(caution * expected_f1, max(scores)))
    if not keep_all:
        choice.tidy(page_type, types["discussion"] > _MAYBE)

    sizes = list(compress(evidence.sizes, choice.keep))
    kept_mass = math.fsum(map(mul, sizes, compress(scores, choice.keep)))
    kept = sum(sizes) + 1
    outcome = expected_f1, kept_mass / kept, kept_mass / mass, kept, kept / (len(sizes) + 1)
    row = (*outcome, candidates[0].score, *evidence.page_row, *types.values())
    return Judgement(tuple(candidates), choice, row)


def _best_expected_f1(scores: Sequence[float], sizes: Sequence[int]) -> tuple[float, float]:
    """Return the best F1 to expect from keeping the top runs, and the content's expected size."""
    ranked = sorted(zip(scores, sizes), reverse=True)
    masses = list(accumulate(score * size for score, size in ranked))
    totals = accumulate(size for _, size in ranked)
    whole = masses[-1] + 1e-9
    return max(2 * mass / (total + whole) for mass, total in zip(masses, totals)), whole


def _read_declared_body(body: str, options: Options) -> _tree.Node:
    if not re.search("</(?:p|div|li|h[1-6])>|<br", body):
        lines = _tree.unescape(body).splitlines()
        body = "".join(f"<p>{html.escape(line, quote=False)}" for line in lines if line)
    return _htmlparse.parse_source(body, options.replace(max_input_bytes=0)).root


def _is_shell(choice: Choice, has_scripts: bool) -> bool:
    """Tell whether all that was kept is the site's frame, or waits for a script."""
    return all(
        not _FRAME.isdisjoint({*path.clues, "<" + run.tag})
        or (run.linked > 0.5 and "<header" in {*path.clues, "<" + run.tag})
        or (has_scripts and run.tag == "h1")
        or re.search(_WAITING, run.text)
        for run, path in compress(zip(choice.runs, choice.paths), choice.keep)
    )


def _explain_emptiness(tree: _tree.Tree, options: Options) -> str:
    if options.select:
        return f"select matches no visible text: {', '.join(options.select)}"
    apps = (node for node in tree.find("div") if not node.children and node.get("id"))
    if tree.find("script", "noscript") or any(apps):
        return "the page has no content yet: it needs JavaScript, so pass its rendered HTML"
    return "the page has no visible content"


def _limit_items(content: _tree.Node, limit: int) -> tuple[_tree.Node, tuple[PageWarning, ...]]:
    surplus = set()
    for node in content.walk():
        if len(node.children) > limit:
            items = [item for item in node.children if not isinstance(item, str) and item.children]
            for tag, count in Counter(item.tag for item in items).items():
                if count > limit and tag in _REPEATED_ITEMS:
                    first = [item for item in items if item.tag == tag][limit]
                    surplus.update(items[items.index(first) :])
    if not surplus:
        return content, ()
    message = f"items after the first {limit} of a list were left out; raise max_repeated_items"
    return _tree.copy(content, {content}, surplus), (PageWarning("max_repeated_items", message),)


def _verdicts(choice: Choice) -> tuple[BlockVerdict, ...]:
    return tuple(
        BlockVerdict(number, run.tag, run.text, round(score, 3), kept, (*_explain(choice, number),))
        for number, (run, score, kept) in enumerate(zip(choice.runs, choice.scores, choice.keep))
    )


def _explain(choice: Choice, number: int) -> Iterator[str]:
    """Name the rule that decided, or the strongest evidence that points the way the run went."""
    if number in choice.reasons:
        yield choice.reasons[number]
        return
    evidence, run, kept = choice.evidence, choice.runs[number], choice.keep[number]
    yield f"its score {'reaches' if kept else 'is under'} {choice.threshold:.2f}"
    on_path, _, in_text = load_model().lexicon
    for label, clues, weights in (
        ("the markup around it", choice.paths[number].clues - _MERE_SYNTAX, on_path),
        ("its text", filter(str.isalpha, _features.text_clues(run)), in_text),
    ):
        ranked = sorted((weights.get(clue, 0) * (-1 if kept else 1), clue) for clue in clues)
        if strong := [clue + ">" * (clue[0] == "<") for weight, clue in ranked[:3] if weight < -9]:
            yield f"{label} says {', '.join(strong)}"
    if kept == (evidence.body.first <= number < evidence.body.end):
        yield f"it is {'inside' if kept else 'outside'} the page's main part"
    if not kept and run.linked > 0.5:
        yield "it is mostly links"
    if not kept and evidence.first_copies[number] < number:
        yield f"it repeats block {evidence.first_copies[number]}"
