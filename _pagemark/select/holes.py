"""Rules that keep runs which the scores dropped, so that the content has no holes."""

from __future__ import annotations

from operator import mul

from ..dom import HEADINGS, names
from .choice import Choice
from .evidence import Totals
from .junk import LABEL, PANELS, PASSAGE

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
_NEARBY = 3  # runs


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
    for number in range(max(kept[0] - _NEARBY, 0), min(kept[-1] + _NEARBY, len(keep))):
        run, clues, score = choice.runs[number], choice.paths[number].clues, choice.scores[number]
        if keep[number] or (score < PLAUSIBLE and not MARGINS.isdisjoint(clues)):
            continue
        if run.tag == "pre" and number > kept[0]:
            choice.add(number, "it is code inside the content")
        elif CAPTIONS & clues or "<figure" in clues:
            if any(keep[max(number - 1, 0) : number + _NEARBY]) and _is_caption(choice, number):
                choice.add(number, "it is the caption of a figure in the content")
        elif run.tag in _LISTS and number and keep[number - 1] and score > POSSIBLE:
            end = min(number + _NEARBY, choice.evidence.group_span(number).stop)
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
