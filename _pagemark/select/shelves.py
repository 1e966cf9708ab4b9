"""What stands around a listing's records: the headings of their groups stay, and controls go."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ..dom import HEADINGS, names
from .choice import Choice
from .evidence import markup_words
from .evidence import Totals
from .junk import LABEL, PASSAGE
from .lists import Unit
from .outline import Run

_MAX_GAP = 4  # runs between a group's heading and its first record
_PANELS = names("""
    breadcrumb breadcrumbs facet facets filter filters pager pagination paging refinement
    refinements sort sorting toolbar""")
_CONTROL = r"""(?ix) \W*(?:
      (?:sort(?:ed)?|order|filters?|refine|narrow|view|show|display)
        (?:[ ](?:by|as|results)\b.*|:.*)?
    | (?:showing|displaying|viewing|you've[ ]viewed)\b.*\d.*
    | (?:[\d,.]+[ ]?(?:[-–]|to|of)[ ]?)*[\d,.]+\+?[ ]?(?:results?|products?|items?)(?:[ ]found)?
    | page[ ]\d+(?:[ ]of[ ]\d+)? | .{0,20}\bper[ ]page\b.{0,20}
    | (?:load|show|view)[ ]more(?:[ ]\w+)? | (?:clear|reset|remove)[ ](?:all|filters?)
    | (?:(?:first|last|prev(?:ious)?|next|page|older|newer|posts|\d+)\b\W*){2,} | next | previous
    | filters?[ ](?:and|&)[ ]sort | sort[ ](?:and|&)[ ]filters?
    | sortieren(?:[ ]nach.*)? | trier[ ]par.* | ordenar[ ]por.*
    )\W*"""


def tidy_around(choice: Choice, units: Sequence[Unit]) -> None:
    """Settle the runs before, between and after some units, which are in page order."""
    _drop_panels(choice)
    _drop_controls(choice)
    end = 0
    for unit in units:
        _keep_heading(choice, unit, range(end, unit.runs.start))
        end = unit.runs.stop


def _drop_controls(choice: Choice) -> None:
    """Drop what sorts, filters, counts and pages the records, and the trail that leads to them."""
    trail = _letters("".join(choice.evidence.metadata.breadcrumbs[:2]))
    for run in choice.runs:
        number = run.first
        if number == choice.evidence.title or not (choice.keep[number] or run.tag in HEADINGS):
            continue
        if run.size < LABEL and re.fullmatch(_CONTROL, run.text):
            choice.drop(number, "it is a control of the listing")
        elif trail and run.links and not _is_prose(run) and _letters(run.text).startswith(trail):
            choice.drop(number, "it is the page's breadcrumbs")


def _drop_panels(choice: Choice) -> None:
    """A panel has the name of one, and holds no record, no prose and not the title."""
    vetoes = Totals(
        run.first in choice.in_units or run.first == choice.evidence.title or _is_prose(run)
        for run in choice.runs
    )
    done = 0
    for box in choice.evidence.outline.boxes:
        if box.first < done or vetoes.of(box.first, box.end):
            continue
        if not _PANELS.isdisjoint(markup_words(box.node.source)):
            done = box.end
            for number in range(box.first, box.end):
                choice.drop(number, "it is in a panel of the listing's controls")


def _letters(text: str) -> str:
    return re.sub(r"\W", "", text[:PASSAGE])


def _is_prose(run: Run) -> bool:
    return run.size > PASSAGE and run.tag in ("p", "div") and not run.is_link


def _keep_heading(choice: Choice, unit: Unit, gap: range) -> None:
    """Keep the heading, or the line such as a date, that opens a group of records."""
    outline = choice.evidence.outline
    for number in reversed(gap[-_MAX_GAP:]):
        run = choice.runs[number]
        if number in choice.in_units or number == choice.evidence.title:
            return
        if run.tag in HEADINGS or _is_divider(choice, run, unit):
            # A heading of the group lies in a box that starts with it, or among the records.
            around = outline.around(number, unit.runs.start + 1)
            is_among = around is outline.boxes[unit.box.parent]
            if is_among or number - around.first < _MAX_GAP:
                choice.add(number, "it heads a group of records")
            return


def _is_divider(choice: Choice, run: Run, unit: Unit) -> bool:
    box = choice.evidence.outline.boxes[run.box]
    is_sibling = box.parent == unit.box.parent and box.end - box.first == 1
    is_one_of_several = len(choice.evidence.slots[choice.paths[run.first].style]) > 1
    is_label = run.size < LABEL and not run.links and not choice.evidence.is_repeated[run.first]
    return is_sibling and is_one_of_several and is_label and run.tag != "button"
