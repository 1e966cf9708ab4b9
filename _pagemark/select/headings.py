"""Rules for short lines: headings share the fate of their sections, and pieces are joined."""

from __future__ import annotations

import re

from ..dom import BLOCKS, HEADINGS, Node, element, names
from .choice import Choice
from .evidence import Template
from .holes import POSSIBLE
from .junk import LABEL, NEARBY, PASSAGE
from .outline import Box

_HEADS = HEADINGS | {"dt", "summary"}
_CODE = r"[(<=_]|::| for "
_MAX_TITLE = 1000
_MAX_EXTRA_WORDS = 3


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
                _settle_lone_heading(choice, number, section[:NEARBY])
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
    for number in (choice.evidence.title, *kept[:NEARBY], *headlines):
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


# Text that is kept, but written in another form

_MAX_PIECES = 5  # of a line
_MAX_PIECE = 60
_MAX_LINE = 110
_OWN_FORM = BLOCKS - names("div li p") | {"button"}
_JOINABLE = names("div li")


def join_small_units(choice: Choice) -> None:
    """Write on one line what styles set side by side: "2", "tbsp", "oil", or label and value."""
    for template in choice.evidence.templates.all:
        if template.is_boxed and _are_lines(choice, template):
            for box in template.boxes:
                runs = range(box.first, box.end)
                if _is_line(choice, box) and choice.in_units.isdisjoint(runs):
                    for number in runs:
                        if not choice.runs[number].is_link:
                            choice.add(number, "it is part of a kept line")
                    if all(choice.keep[box.first : box.end]):
                        choice.rewrite(box, _as_line(box.node))


def _are_lines(choice: Choice, template: Template) -> bool:
    is_kept = [any(choice.keep[box.first : box.end]) for box in template.boxes]
    lines = [box for box, kept in zip(template.boxes, is_kept) if kept and _is_line(choice, box)]
    return 2 * len(lines) > len(template.boxes)


def _is_line(choice: Choice, box: Box) -> bool:
    if box.node.tag not in _JOINABLE or not 1 < box.end - box.first <= _MAX_PIECES:
        return False
    runs = choice.runs[box.first : box.end]
    is_terse = all(run.size <= _MAX_PIECE and run.tag not in _OWN_FORM for run in runs)
    return is_terse and choice.evidence.size.of(box.first, box.end) <= _MAX_LINE


def _as_line(top: Node) -> Node:
    """Copy an element with spans in the place of its blocks, and without its icons."""
    line = element(top.tag, top.source, [])
    pending: list[tuple[Node | str, Node]] = [(child, line) for child in reversed(top.children)]
    while pending:
        node, parent = pending.pop()
        if isinstance(node, str):
            parent.children.append(node)
        elif not node.hidden and node.tag != "img":
            is_block = node.tag in BLOCKS
            twin = element("span" if is_block else node.tag, node.source, [])
            parent.children += [" ", twin, " "] if is_block else [twin]
            pending += [(child, twin) for child in reversed(node.children)]
    return line


def demote_empty_headings(choice: Choice) -> None:
    """A kept heading that heads nothing is a line of text: a signature, a link or a label."""
    empty = _empty_headings(choice)
    for number in empty:
        run = choice.runs[number]
        box = choice.evidence.outline.boxes[run.box]
        is_in_row = number - 1 in empty or number + 1 in empty
        is_label = not (is_in_row or run.links) and run.size < _MAX_PIECE
        content = [element("b", "", box.node.children)] if is_label else box.node.children
        choice.rewrite(box, element("p", box.node.source, [*content]))


def _empty_headings(choice: Choice) -> set[int]:
    """Return the kept headings that the end follows, or a heading of the same or a higher rank."""
    kept = [run for run in choice.runs if choice.keep[run.first]]
    empty = set()
    for run, after in zip(kept, [*kept[1:], None]):
        if run.tag in HEADINGS and run.first not in choice.in_units:
            heads_nothing = not after or (after.tag in HEADINGS and after.tag <= run.tag)
            is_whole = len(choice.evidence.outline.boxes[run.box].parts) == 1
            is_title = run.first == choice.evidence.title
            if heads_nothing and is_whole and not is_title and not choice.heads_picture(run.first):
                empty.add(run.first)
    return empty
