"""A manual's page is kept whole: each signature with its description, each table and link."""

from __future__ import annotations

from collections import Counter
from operator import mul

from ..dom import HEADINGS, names
from .choice import Choice
from .evidence import Totals
from .holes import MARGINS
from .junk import PHRASE
from .outline import Box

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
