"""Rules that keep a box's text but write it in another form, where its own would read badly."""

from __future__ import annotations

from ..dom import BLOCKS, HEADINGS, Node, element, names
from .choice import Choice
from .outline import Box
from .templates import Template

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
