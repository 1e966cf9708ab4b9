"""Rules that keep runs which the scores dropped, so that the content has no holes."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from operator import mul

from ..dom import HEADINGS, names
from .choice import Choice
from .evidence import Totals
from .junk import LABEL, NEARBY, PANELS, PASSAGE, PHRASE
from .outline import Box

# Scores above which a rule may keep a run: anything not plainly junk, and what is only doubtful.
POSSIBLE, PLAUSIBLE = 0.04, 0.15

MARGINS = names("<aside <footer <nav")
FRAME = MARGINS | names("<button <form <header")
INSERTS = PANELS | names("<blockquote admonition callout note notice tip tweet warning")
CAPTIONS = names("<figcaption caption")
_LISTS = names("dl ol table ul")
_LIST_PARTS = _LISTS | names("dd dt li p pre td th")
_ASKS = HEADINGS | names("button dt summary")
_SMALL_PAGE = 2500
_TELLING = -4  # the weight of a clue that speaks against a run


def keep_plain_markup(choice: Choice) -> None:
    """A small page gives little evidence, so keep what its main part does not mark as junk."""
    evidence = choice.evidence
    if evidence.size.all >= _SMALL_PAGE:
        return
    boxes, title = evidence.outline.boxes, evidence.title
    main = boxes[choice.runs[title].box]
    while main.depth and main.node.tag not in ("article", "main"):
        main = boxes[main.parent]
    if not main.depth and any(node.tag == "title" for node in main.node.walk()):
        return  # a whole page that names no main part, and not a fragment
    for number in range(title if main.depth else 0, main.end):
        if _is_unmarked(choice, number, title):
            choice.add(number, "nothing on this small page marks it as junk")


def _is_unmarked(choice: Choice, number: int, content: int) -> bool:
    """Tell whether a run's markup says nothing against it that it does not say of some content."""
    clues, weights = choice.paths[number].clues, choice.evidence.markup_weights
    own = clues - choice.paths[content].clues
    is_named = any(weights[clue] < _TELLING for clue in own if not clue.startswith("<"))
    return FRAME.isdisjoint(own | {"<" + choice.runs[number].tag}) and not is_named


def keep_inserts(choice: Choice) -> None:
    """Keep the notes, quotations, embedded posts, questions and answers that lie in a text."""
    kept = choice.kept()
    if not kept:
        return
    asked = [run.first for run in choice.runs if run.tag in _ASKS and run.text[-1] in "?？"]
    marked = choice.marked(INSERTS)
    for number in {*marked, *asked, *(number + 1 for number in asked)}:
        if kept[0] < number < kept[-1]:
            run = choice.runs[number]
            if not run.is_link or (run.size > LABEL and "tweet" in choice.paths[number].clues):
                choice.add(number, "it is a note, quotation or panel inside the content")


def keep_code_lists_and_captions(choice: Choice) -> None:
    kept, keep = choice.kept(), choice.keep
    if not kept:
        return
    for number in range(max(kept[0] - NEARBY, 0), min(kept[-1] + NEARBY, len(keep))):
        run, clues, score = choice.runs[number], choice.paths[number].clues, choice.scores[number]
        if keep[number] or (score < PLAUSIBLE and not MARGINS.isdisjoint(clues)):
            continue
        if run.tag == "pre" and number > kept[0]:
            choice.add(number, "it is code inside the content")
        elif CAPTIONS & clues or "<figure" in clues:
            if any(keep[max(number - 1, 0) : number + NEARBY]) and _is_caption(choice, number):
                choice.add(number, "it is the caption of a figure in the content")
        elif run.tag in _LISTS and number and keep[number - 1] and score > POSSIBLE:
            end = min(number + NEARBY, choice.evidence.group_span(number).stop)
            is_data = (run.tag == "table" or any(keep[number:end])) and not run.is_link
            if is_data or choice.runs[number - 1].text[-1] in ":：":
                choice.add(number, "it is a list or table inside the content")


def _is_caption(choice: Choice, number: int) -> bool:
    """Tell whether a run in a figure, or named a caption, has an image or code to describe."""
    boxes = choice.evidence.outline.boxes
    box = boxes[choice.runs[number].box]
    if any(run.tag == "pre" for run in choice.runs[max(number - 1, 0) : number + 2]):
        return True
    has_image = box.images > 0 or boxes[box.parent].images > 0
    return has_image and bool(CAPTIONS & choice.paths[number].clues)


def keep_lists_whole(choice: Choice) -> None:
    """A list or table that is mostly kept is kept whole."""
    evidence, done = choice.evidence, 0
    kept = Totals(map(mul, evidence.sizes, choice.keep))
    for box in evidence.outline.boxes:
        first, end = box.first, box.end
        if box.node.tag not in _LISTS or first < done or first <= evidence.title < end:
            continue
        if 2 * kept.of(first, end) > evidence.size.of(first, end):
            done = end
            for number in range(first, end):
                is_item = evidence.group_span(number) == range(first, end)
                is_text = choice.runs[number].tag in _LIST_PARTS or box.node.tag == "table"
                if is_item or (is_text and choice.scores[number] > POSSIBLE):
                    choice.add(number, "it is part of a kept list or table")


def keep_summary(choice: Choice) -> None:
    number = choice.evidence.title + 1
    if number < len(choice.runs):
        run = choice.runs[number]
        if run.size > PASSAGE and choice.scores[number] > PLAUSIBLE and not run.is_link:
            choice.add(number, "it is the summary under the title")


# Manuals: each signature with its description, each table and link

# Names for what a manual's generator puts around the text, and among it.
FURNITURE = MARGINS | names("""
    <form banner breadcrumb breadcrumbs cookie edit feedback footer menu nav navbar navfooter
    navheader navigation newsletter pager pagination rating related share sidebar social toc""")
_ENTRY_TAGS = HEADINGS | names("dd dl dt pre")
_TEXT_TAGS = _ENTRY_TAGS | names("p td")
_FAINT = 0.01  # a score
_MAIN_SHARE = 0.85  # of the kept text, which the main box holds
_MIN_CONTROLS = 3  # copies of a short link that make it a control, such as "Source"


def _drop_entry_links(choice: Choice) -> None:
    """A short link that stands alone in many entries, such as "Source", is a control."""
    lines = [
        run for run in choice.runs if run.size < PHRASE and run.links and run.tag not in _TEXT_TAGS
    ]
    # A version's number may stand beside the link.
    wordings = [run.text.strip("0123456789.· ") for run in lines]
    copies = Counter(wordings)
    for run, wording in zip(lines, wordings):
        if copies[wording] >= _MIN_CONTROLS and run.linked * len(run.text) + 1 > len(wording):
            choice.drop(run.first, "it is a link that every entry has")


def keep_manual_whole(choice: Choice) -> None:
    """Keep all in the main box, but for what its markup names as furniture."""
    _drop_entry_links(choice)
    evidence, main = choice.evidence, _main_box(choice)
    kept = [number for number in choice.kept() if main.first <= number < main.end]
    if not kept:
        return
    usual = choice.paths[max(kept, key=evidence.sizes.__getitem__)].clues
    styles = {choice.paths[number].style for number in kept}
    first = evidence.title if main.first <= evidence.title < kept[0] else kept[0]
    for run in choice.runs[first : main.end]:
        number, path = run.first, choice.paths[run.first]
        is_among = kept[0] < number < kept[-1] and run.tag != "button"
        is_under_heading = choice.keep[number - 1] and choice.runs[number - 1].tag in _ENTRY_TAGS
        is_like_text = path.style in styles or (is_under_heading and number > first + 1)
        belongs = (
            is_among or run.tag in _ENTRY_TAGS or (is_like_text and choice.scores[number] > _FAINT)
        )
        if belongs and FURNITURE.isdisjoint(path.clues - usual):
            choice.add(number, "it is inside the manual's text")


def _main_box(choice: Choice) -> Box:
    """Return the smallest box that holds nearly all that is kept, and the title before it."""
    evidence = choice.evidence
    kept = Totals(map(mul, evidence.sizes, choice.keep))
    holders = [
        box
        for box in evidence.outline.boxes
        if kept.of(box.first, box.end) >= _MAIN_SHARE * kept.all
    ]
    main = holders[-1] if holders else evidence.outline.boxes[0]
    if evidence.title_match and evidence.title < main.first:
        titled = evidence.outline.around(evidence.title, main.end)
        return titled if titled.depth > 1 or main.depth <= 2 else main
    return main


# Recipes: every ingredient and step, though they are terse and look like a menu

_INGREDIENTS = (
    r"(?i)ingr[eé]di[eë]n|zutaten|składniki|ainekset|ainesosat|hozzávalók|malzemeler|suroviny"
    r"|ингредиент|інгредієнт|υλικά|材料|食材|재료"
)
_STEPS = (
    r"(?i)instru[ck]|direction|pr[eé]para|method|zubereitung|bereiding|[eé]tapes|procedimento"
    r"|\bsteps?\b|przygotowanie|postup|приготовлен|作り方|做法"
)
_MAX_LABEL = 40
_MAX_LABEL_WORDS = 4
_MAX_RUNS = 120  # under one label
_MAX_SIZE = {_INGREDIENTS: 2500, _STEPS: 8000}  # more than this is not only the recipe
_MAX_MARKUP = 150
_MIN_AMOUNTS = 2  # numbers in a list of ingredients
_MAX_LINKED = 0.7


def keep_recipe(choice: Choice) -> None:
    """Ingredients take two signs: their heading or markup says so, and they have amounts."""
    ingredients = [runs for runs in _parts(choice, _INGREDIENTS) if _has_amounts(choice, runs)]
    if not ingredients:
        return
    for runs in (*ingredients, *_parts(choice, _STEPS)):
        for number in runs:
            run = choice.runs[number]
            is_control = run.tag == "button" or (run.is_link and runs not in ingredients)
            if not is_control and MARGINS.isdisjoint(choice.paths[number].clues - {"<aside"}):
                choice.add(number, "it is part of the recipe")


def _parts(choice: Choice, name: str) -> Iterator[range]:
    """Yield the stretches of runs that are named so by their markup, or by their heading."""
    evidence, search = choice.evidence, re.compile(name).search
    found = [
        _section(choice, run.first)
        for run in choice.runs
        if len(run.text) < _MAX_LABEL and not run.is_link and search(run.text)
    ]
    if found or "recipe" in evidence.metadata.schema_types:
        boxes = evidence.outline.boxes
        found += [
            range(b.first, b.end) for b in boxes if search(b.node.get("class"), 0, _MAX_MARKUP)
        ]
    for runs in found:
        size = evidence.size.of(runs.start, runs.stop)
        is_text = evidence.linked.of(runs.start, runs.stop) < _MAX_LINKED * size
        if size < _MAX_SIZE[name] and is_text and runs.start > evidence.title:
            yield runs


def _section(choice: Choice, label: int) -> range:
    """Return a label and what follows it in its box, up to a heading of its rank."""
    runs, outline = choice.runs, choice.evidence.outline
    if label + 1 == len(runs) or len(runs[label].text.split()) > _MAX_LABEL_WORDS:
        return range(0)
    end = min(outline.around(label, label + 2).end, label + _MAX_RUNS)
    rank = runs[label].tag if runs[label].tag in HEADINGS else "h6"
    for run in runs[label + 1 : end]:
        if run.tag in HEADINGS and run.tag <= rank:
            return range(label, run.first)
    is_last_in_prose = end - label > 2 and runs[label + 1].tag in ("ol", "ul")
    return range(
        label, label + 2 if is_last_in_prose and runs[label + 2].size > _MAX_LABEL else end
    )


def _has_amounts(choice: Choice, runs: range) -> bool:
    text = " ".join([run.text for run in choice.runs[runs.start : runs.stop]])
    return len(re.findall(r"[0-9]+|[¼½¾⅓⅔]", text)) >= _MIN_AMOUNTS
