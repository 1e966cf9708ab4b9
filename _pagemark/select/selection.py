"""Selection as the pipeline sees it: from a tree to the tree of its content."""

from __future__ import annotations

import re
from collections.abc import Callable
from itertools import compress
from typing import NamedTuple

from ..dom import Node, Tree, element, names
from ..errors import NoContentError, PageWarning
from ..metadata import Metadata, Product, check_page, declared_body
from ..options import Options, PageType
from ..results import BlockVerdict, PageCandidate
from .choice import Choice, quality_rows, verdicts
from .evidence import Evidence
from .junk import drop_title
from .listing import ChosenRecord
from .model import Model, Row, load_model
from .outline import Outline
from .page_types import type_clues
from .posts import ChosenPost, find_comments
from .structure import Judgement, certainly, judge, keep_all

_MIN_TYPE_SCORE = 0.25  # a page that fits no type this well is generic
# A page with less content than this, and far less than it declares, is an empty shell.
_SHELL_SIZE = 300
_SHELL_RATIO = 3
_WAITING = r"(?i)^(?:loading|please wait)\b.{0,30}$|(?:enabl|requir|need).{0,40}javascript"
_MARGINS = names("<footer <nav")
_TOO_MANY_ITEMS = PageWarning("max_repeated_items", "items were left out; raise max_repeated_items")


class Selection(NamedTuple):
    """The useful part of a page. By default, all of it."""

    content: Node
    comments: Node | None = None
    posts: tuple[ChosenPost, ...] = ()  # in the content, or else in the comments
    records: tuple[ChosenRecord, ...] = ()
    product: Product | None = None
    page_type: PageType = PageType.GENERIC
    page_type_score: float = 0.0
    quality: float = 1.0
    blocks: int = 0
    selected_blocks: int = 0
    warnings: tuple[PageWarning, ...] = ()
    fallback: str = "whole page"
    page_candidates: tuple[PageCandidate, ...] = ()
    verdicts: tuple[BlockVerdict, ...] = ()

    def units(self) -> set[Node]:
        bodies = {post.body for post in self.posts}
        return bodies | {post.whole for post in self.posts} | {each.whole for each in self.records}


def select(
    tree: Tree,
    root: Node,
    metadata: Metadata,
    url: str | None,
    options: Options,
    parse: Callable[[str], Node],
) -> Selection:
    """Choose the useful content below `root`: the tree's, or a narrowed copy."""
    model, outline = load_model(), Outline(root)
    judgement = None
    if outline.runs:
        evidence, types = survey(outline, metadata, url, options.page_type, model)
        if options.select:
            return _selection(keep_all(evidence, types), "selector", options, model)
        judgement = judge(evidence, types, options, model)
    size = judgement.choice.kept_size() if judgement else 0
    if judgement and size < _SHELL_SIZE and _is_shell(judgement.choice, bool(tree.find("script"))):
        judgement = None
    may_use_declared = size < _SHELL_SIZE and not (options.select or options.exclude)
    if may_use_declared and (body := declared_body(metadata)):
        declared = Outline(parse(body))
        if declared.size_before[-1] > (max(_SHELL_RATIO * size, _SHELL_SIZE) if judgement else 0):
            evidence, types = survey(declared, metadata, url, options.page_type, model)
            return _selection(keep_all(evidence, types), "json-ld", options, model)
    if judgement:
        return _selection(judgement, "model", options, model)
    if outline.runs or tree.find("script") or not outline.images:
        if not options.select:
            check_page(metadata, "", options.url_policy)
        raise _emptiness(tree, options)
    return Selection(root)


def profile_version() -> str:
    return load_model().version


def survey(
    outline: Outline, metadata: Metadata, url: str | None, page_type: str | None, model: Model
) -> tuple[Evidence, Row]:
    evidence = Evidence(outline, metadata, model.markup_weights, model.text_weights)
    if page_type:
        return evidence, certainly(PageType(page_type).value, model)
    return evidence, model.page_types(type_clues(evidence, url))


def _selection(judgement: Judgement, fallback: str, options: Options, model: Model) -> Selection:
    choice = judgement.choice
    quality = model.quality.predict_from(quality_rows(choice, judgement.structure.chance))
    title = choice.evidence.metadata.title
    titles = drop_title(choice, title) if title and options.include_metadata else []
    wants_comments = options.include_comments and not judgement.posts
    comments = find_comments(choice, model) if wants_comments else ()
    types = choice.scored.types
    candidates = tuple(
        PageCandidate(PageType(name), round(types[name], 3))
        for name in sorted(types, key=types.__getitem__, reverse=True)
        if types[name] or not options.page_type
    )
    page_type, type_score = candidates[0]
    if type_score < _MIN_TYPE_SCORE:
        page_type, type_score = PageType.GENERIC, round(1 - type_score, 3)
    return Selection(
        content=choice.tree(titles),
        comments=element("div", "", [post.whole for post in comments]) if comments else None,
        posts=judgement.posts or comments,
        records=judgement.records,
        product=judgement.product,
        page_type=page_type,
        page_type_score=type_score,
        quality=round(quality, 3),
        blocks=len(choice.keep),
        selected_blocks=sum(choice.keep),
        warnings=(_TOO_MANY_ITEMS,) if judgement.has_more_records else (),
        fallback=fallback,
        page_candidates=candidates,
        verdicts=verdicts(choice, model) if options.diagnostics else (),
    )


def _is_shell(choice: Choice, has_scripts: bool) -> bool:
    """Tell whether all that was kept is the site's frame, or waits for a script."""
    for run, path in compress(zip(choice.runs, choice.paths), choice.keep):
        around = {*path.clues, "<" + run.tag}
        is_frame = _MARGINS & around or ("<header" in around and run.is_link)
        is_label = run.tag == "h1" and run.size < _SHELL_SIZE / 4
        if not (is_frame or (has_scripts and (is_label or re.search(_WAITING, run.text)))):
            return False
    return True


def _emptiness(tree: Tree, options: Options) -> NoContentError:
    if options.select or options.exclude:
        option = "select" if options.select else "exclude"
        return NoContentError(f"{option} leaves no content", "filtered")
    if tree.find("script", "noscript") or any(node.get("id") for node in tree.find("div")):
        message = "the page has no content yet: it needs JavaScript, so pass its rendered HTML"
        return NoContentError(message, "needs_javascript")
    return NoContentError("the page has no visible content", "empty")
