"""Selection: from a tree to the tree of its content."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import compress
from math import exp, fsum
from operator import mul
from typing import NamedTuple

from ..blocks import BlockVerdict, PageCandidate
from ..dom import Node, Tree, element, names
from ..errors import NoContentError, PageWarning
from ..metadata import Metadata, Product, ShownProduct, check_page, declared_body, read_product
from ..options import Options, PageType
from ..strings import clean
from . import bodies, products, rules
from .evidence import TINY, Evidence, text_clues
from .listing import ChosenRecord, place_records
from .model import Model, Row, Weights, load_model
from .outline import Outline
from .posts import ChosenPost, find_comments, place_thread
from .products import place_product, sold_product
from .records import Record, gather_records, judged, listing_signs
from .rules import Choice, drop_title
from .scoring import Features, Scored, score, threshold, type_clues

_MIN_TYPE_SCORE = 0.25  # a page that fits no type this well is generic
# A page with less content than this, and far less than it declares, is an empty shell.
_SHELL_SIZE = 300
_SHELL_RATIO = 3
_WAITING = r"(?i)^(?:loading|please wait)\b.{0,30}$|(?:enabl|requir|need).{0,40}javascript"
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
        if _is_shell(judgement.choice):
            judgement = None
    size = judgement.choice.kept_size() if judgement else 0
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


def survey(
    outline: Outline, metadata: Metadata, url: str | None, page_type: str | None, model: Model
) -> tuple[Evidence, Row]:
    evidence = Evidence(outline, metadata, model.markup_weights, model.text_weights)
    if page_type:
        return evidence, certainly(PageType(page_type).value, model)
    return evidence, model.page_types(type_clues(evidence, url))


def _selection(judgement: Judgement, fallback: str, options: Options, model: Model) -> Selection:
    choice = judgement.choice
    quality = model.quality.predict_from(quality_rows(choice))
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


def _is_shell(choice: Choice) -> bool:
    """Tell whether all that was kept is the site's frame, or waits for a script."""
    has_scripts = bool(choice.evidence.metadata.declared.tagged["script"])
    if choice.kept_size() >= _SHELL_SIZE:
        outline, kept = choice.evidence.outline, list(compress(choice.runs, choice.keep))
        above = outline.above(outline.around(kept[0].first, kept[-1].end))
        is_footer = any(box.node.tag == "footer" for box in above)
        return is_footer and has_scripts and not choice.evidence.title_match
    for run, path in compress(zip(choice.runs, choice.paths), choice.keep):
        around = {*path.clues, "<" + run.tag}
        is_frame = not around.isdisjoint(("<footer", "<nav")) or (
            "<header" in around and run.is_link
        )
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


# Judging a page: its type, and its posts, records or product
# Words give a first idea of a page's type, but a thread can read like an article and a shop's
# shelf like a product. So where either is possible its units are sought, and what is found decides.

THREAD = ("discussion",)
LISTING = ("listing", "collection")
_STILL_LISTING = 0.25  # under this, a list is beside the point even on such a page
_MAYBE = 0.02  # the probability from which a page's posts, or its records, are sought


def certainly(page_type: str, model: Model) -> Row:
    return {name: float(name == page_type) for name in (*model.types, page_type)}


def _chance_of(kind: Sequence[str], types: Row) -> float:
    return fsum(types[name] for name in kind)


def _find_structure(
    evidence: Evidence, types: Row, model: Model
) -> tuple[Scored, list[bodies.Body], list[list[Record]]]:
    """Return the page's scores under its final type, and its posts or records."""
    scored = score(evidence, types, model.content)
    thread, listing = _chance_of(THREAD, types), _chance_of(LISTING, types)
    series = bodies.judged(scored, model.posts) if thread > _MAYBE else []
    lists = judged(scored, model.records) if listing > _MAYBE else []
    thread = _revised(thread, bodies.thread_signs(series[0])) if series else 0
    listing = _revised(listing, listing_signs(scored, *lists[0])) if lists else 0
    if thread > listing:
        revised = _as_type(THREAD[0], thread, scored, model)
        if revised.page_type in THREAD:
            if scored.page_type not in THREAD:
                series = bodies.judged(revised, model.posts) or series
            return revised, bodies.choose(series), []
    is_listing = scored.page_type in LISTING
    least = _STILL_LISTING if is_listing else 0.5
    if listing > least and (records := gather_records(scored, lists)):
        if not is_listing:
            scored = _as_type(max(LISTING, key=types.__getitem__), listing, scored, model)
        return scored, [], records
    return scored, [], []


def _revised(chance: float, log_odds: float) -> float:
    return chance / (chance + (1 - chance) * exp(-log_odds))


def _as_type(page_type: str, chance: float, scored: Scored, model: Model) -> Scored:
    """Give a type its new probability, and share the rest out among the others."""
    rest = (1 - chance) / (1 - scored.types[page_type] + TINY)
    types = {name: rest * before for name, before in scored.types.items()} | {page_type: chance}
    revised = scored._replace(types=types)
    if revised.page_type == scored.page_type:
        return revised
    return score(scored.evidence, types, model.content)


class Judgement(NamedTuple):
    choice: Choice
    posts: tuple[ChosenPost, ...] = ()
    records: tuple[ChosenRecord, ...] = ()
    has_more_records: bool = False  # than `max_repeated_items` allows
    product: Product | None = None


def judge(evidence: Evidence, types: Row, options: Options, model: Model) -> Judgement:
    if sold := sold_product(evidence, types):
        types = certainly("product", model)
    scored, thread, lists = _find_structure(evidence, types, model)
    choice = Choice(scored, threshold(scored, options))
    judgement = Judgement(choice)
    if posts := place_thread(choice, thread):
        judgement = judgement._replace(posts=posts)
    elif lists:
        records, has_more = place_records(choice, lists, options.max_repeated_items)
        judgement = judgement._replace(records=records, has_more_records=has_more)
    elif shown := sold or _product(scored):
        if scored.page_type == PageType.PRODUCT:
            place_product(choice, shown)
        judgement = judgement._replace(product=shown.product)
    apply_rules(choice)
    return judgement


def keep_all(evidence: Evidence, types: Row) -> Judgement:
    scored = Scored(evidence, types, [1.0] * len(evidence.runs), frozenset())
    shown = _product(scored)
    return Judgement(Choice(scored, 0), product=shown.product if shown else None)


def _product(scored: Scored) -> ShownProduct | None:
    root = scored.evidence.outline.boxes[0].node
    return read_product(root, scored.evidence.metadata, scored.page_type == PageType.PRODUCT)


# The rules, for the runs outside posts and records

_PROSE = names("article documentation")
_TEXTS = _PROSE | names("generic product service")
_OFFERS = names("product service")
_ALL = _TEXTS | names("collection discussion listing")

# Each rule, and the page types that it is for. What one rule drops, no later one keeps.
RULES: tuple[tuple[Callable[[Choice], None], frozenset[str]], ...] = (
    (rules.drop_comments, names("article")),
    (rules.drop_advertisements, _TEXTS - {"service"}),
    (rules.drop_closing_sections, _PROSE | {"service", "product"}),
    (rules.drop_teasers, names("article")),
    (rules.drop_contents, _ALL),
    (products.drop_business, names("product")),
    (products.keep_description, names("product")),
    (rules.keep_declared, names("article generic product")),
    (rules.keep_recipe, names("article generic service")),
    (rules.keep_plain_markup, _ALL),
    (rules.drop_entry_links, names("documentation")),
    (rules.keep_manual_whole, names("documentation")),
    (rules.keep_lead, _TEXTS - {"product"}),
    (rules.drop_copies, _ALL),
    (rules.drop_pull_quotes, names("article")),
    (rules.keep_inserts, _PROSE),
    (rules.keep_answers, _ALL - {"discussion"}),
    (rules.keep_code_lists_and_captions, _ALL),
    (rules.keep_lists_whole, _TEXTS),
    (rules.keep_near_misses, _TEXTS),
    (rules.even_slots, _TEXTS),
    (products.drop_prompts, _OFFERS | {*LISTING}),
    (products.join_pairs, _ALL - {"discussion", "documentation"}),
    (products.bold_labels, _OFFERS),
    (rules.drop_controls, _ALL),
    (rules.drop_interface, _ALL - {"documentation"}),
    (rules.join_small_units, _TEXTS),
    (rules.drop_strays, _ALL),
    (rules.trim_edges, _TEXTS),
    (rules.match_headings, _ALL),
    (products.drop_ornaments, _OFFERS),
)


def apply_rules(choice: Choice) -> None:
    page_type = choice.scored.page_type.value
    for rule, page_types in RULES:
        if page_type in page_types:
            rule(choice)
    if not any(choice.keep):
        best = choice.scores.index(max(choice.scores))
        choice.keep[best], choice.reasons[best] = True, "nothing else is left"


# Explanations, for diagnostics

_MERE_SYNTAX = names("<div class data id role style")
_MIN_WEIGHT = 4  # of a clue that is worth naming
_MAX_CLUES = 3


def verdicts(choice: Choice, model: Model) -> tuple[BlockVerdict, ...]:
    return tuple(
        BlockVerdict(
            id=number,
            kind=run.tag,
            text=clean(run.text),
            score=round(choice.scores[number], 3),
            selected=choice.keep[number],
            reasons=tuple(_reasons(choice, model, number)),
        )
        for number, run in enumerate(choice.runs)
    )


def _reasons(choice: Choice, model: Model, number: int) -> Iterator[str]:
    """Name the unit or rule that decided, or the strongest evidence for the run's fate."""
    if number in choice.reasons:
        yield choice.reasons[number]
        return
    evidence, run, is_kept = choice.evidence, choice.runs[number], choice.keep[number]
    path = choice.paths[number]
    yield f"its score {'reaches' if is_kept else 'is under'} {choice.threshold:.2f}"
    if path.style in choice.scored.shared_slots:
        yield f"it shares the score of its slot, which has {len(evidence.slots[path.style])} runs"
    if clues := _strongest(path.clues - _MERE_SYNTAX, model.markup_weights, is_kept):
        yield f"the markup around it says {clues}"
    if clues := _strongest(filter(str.isalpha, text_clues(run)), model.text_weights, is_kept):
        yield f"its text says {clues}"
    if not is_kept and run.is_link:
        yield "it is mostly links"


def _strongest(clues: Iterable[str], weights: Weights, is_kept: bool) -> str:
    strength = {clue: weights.get(clue, 0) * (1 if is_kept else -1) for clue in clues}
    ranked = sorted(strength, key=lambda clue: (-strength[clue], clue))[:_MAX_CLUES]
    strong = [clue for clue in ranked if strength[clue] >= _MIN_WEIGHT]
    return ", ".join(f"{clue}>" if clue.startswith("<") else clue for clue in strong)


# The features of `quality`

_MAX_SAMPLE = 5000  # characters


def quality_rows(choice: Choice) -> dict[str, Row]:
    evidence, scores, keep = choice.evidence, choice.scores, choice.keep
    runs, size = list(compress(choice.runs, keep)), choice.kept_size()
    masses = list(map(mul, evidence.sizes, scores))
    mass, kept_mass = fsum(masses) + TINY, fsum(compress(masses, keep))
    holes = [run for run in choice.runs[runs[0].first : runs[-1].end] if not keep[run.first]]
    words = " ".join([run.text for run in runs])[:_MAX_SAMPLE].split()
    distinct, description = set(words), (evidence.metadata.description or "").split()
    result = {
        "f1": 2 * kept_mass / (size + mass),
        "precision": kept_mass / size,
        "threshold": choice.threshold,
        "doubt": 1 - fsum(map(mul, masses, scores)) / mass,
        "wording": sum(run.size * evidence.wording[run.first] for run in runs) / size,
        "variety": len(distinct) / (len(words) + TINY),
        "described": sum(word in distinct for word in description) / (len(description) + TINY),
        "holes": sum(run.size for run in holes) / size,
    }
    return {"page": Features(evidence).page(), "type": choice.scored.types, "result": result}
