"""Rules for headings: each shares the fate of its section, and the title goes."""

from __future__ import annotations

import re

from ..dom import HEADINGS
from .choice import Choice
from .holes import POSSIBLE
from .junk import LABEL, PASSAGE

_HEADS = HEADINGS | {"dt", "summary"}
_CODE = r"[(<=_]|::| for "
_MAX_TITLE = 1000
_MAX_EXTRA_WORDS = 3
_NEARBY = 3  # runs


def match_headings(choice: Choice) -> None:
    """Keep a heading with its section, and else drop it. Subheadings are settled first."""
    keep = choice.keep
    ends = dict.fromkeys(HEADINGS, len(keep))  # where a section of each rank would end
    for run in reversed(choice.runs):
        number = run.first
        is_label = run.size < LABEL and run.text[-1] in ("?？" if run.tag == "button" else ":：")
        if not (run.tag in _HEADS or is_label) or number in choice.in_units:
            continue
        section = range(number + 1, ends.get(run.tag, min(number + 2, len(keep))))
        if run.tag in HEADINGS:
            ends.update((rank, number) for rank in ends if rank >= run.tag)
        if keep[number]:
            if not any(keep[section.start : section.stop]) and not choice.heads_picture(number):
                _settle_lone_heading(choice, number, section[:_NEARBY])
        elif choice.scores[number] > POSSIBLE:
            opens = bool(section) and number + 1 in choice.evidence.group_span(number)
            is_followed = opens and (keep[number + 1] or number + 1 in choice.in_units)
            if is_followed or (keep[number - 1] and choice.heads_picture(number)):
                choice.add(number, "it is the heading of kept content")


def _settle_lone_heading(choice: Choice, number: int, section: range) -> None:
    runs, scores = choice.runs, choice.scores
    run, best = runs[number], max(section, key=scores.__getitem__, default=number)
    is_likely = scores[best] > POSSIBLE and scores[best] + scores[number] > 2 * choice.threshold
    if section and is_likely and not runs[best].is_link:
        choice.add(best, "its heading is kept")
    if section and choice.keep[best]:
        return
    # A link, a paragraph in a heading's style, or one of a row of headings is not a heading.
    is_in_row = (
        number + 1 < len(runs) and runs[number + 1].tag == run.tag and choice.keep[number + 1]
    )
    is_signature = choice.scored.page_type == "documentation" and re.search(_CODE, run.text)
    is_term = run.tag == "dt" and choice.scored.page_type == "documentation"
    is_text = run.is_link or run.size > PASSAGE or is_in_row or is_signature or is_term
    if not is_text and (section or run.tag in HEADINGS):
        choice.drop(number, "nothing under this heading is kept")


def drop_title(choice: Choice, title: str) -> list[int]:
    """Drop the runs that show the title, and return those of them that were kept."""
    words, kept = _words(title), choice.kept()
    headlines = [number for number in kept if choice.runs[number].tag == "h1"]
    dropped = []
    for number in (choice.evidence.title, *kept[:_NEARBY], *headlines):
        run = choice.runs[number]
        extra = _MAX_EXTRA_WORDS if number == choice.evidence.title and run.tag == "h1" else 0
        if _shows(run.text, words, extra) and sum(choice.keep) > 1:
            if choice.keep[number]:
                dropped.append(number)
            choice.drop(number, "it is the title")
    return dropped


def _shows(text: str, title: list[str], extra: int) -> bool:
    """Tell whether a text is the title, but for a few words such as a date or a button's."""
    words = _words(text[:_MAX_TITLE])
    spare = len(words) - len(title)
    return 0 <= spare <= extra and title in (words[: len(title)], words[spare:])


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())
