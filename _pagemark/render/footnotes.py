"""Footnotes: their marks, the search for their texts, and their definitions."""

from __future__ import annotations

import re
from bisect import bisect
from unicodedata import normalize

from ..blocks import Block, Footnote, Rule, plain
from ..dom import BLOCKS, HEADINGS, Node, element, names
from .state import (
    Child,
    Children,
    Note,
    Piece,
    Places,
    State,
    elements,
    first_elements,
    flatten,
    fragment,
    glance,
    href,
    identifier,
    is_named,
    near,
    number,
    shows,
    without_prefix,
)

LABEL = r"[\[(]?(?:(?:[a-zA-Z]{1,4} )?[0-9]{1,4}|[a-z*†‡]{1,3})[\]).]?"
_MARK_NAME = r"note|f[nt]n?[\W_]?[0-9]|#fn|cite"
_NOTE_TAGS = names("aside dd div li p small span table tr")
_NOTE_NAME = r"ftn|(?:foot|end|side)-?(?:note|def)"
_NOTES_HEADING = r"(?i)(?:(?:foot|end)?notes|references|sources)(?: and \w+)?:?"
# What a raised number is a power of: a number, a bracket, or a unit or variable.
_BASE = r"(?:[0-9)]|(?<![^\W\d_])[^\W\d_]{1,2}|sin|cos|tan)$"
_MAX_ELEMENTS = 200  # in a note
_MAX_LEVELS = 6  # from a note's label up to the note


def add_linked_mark(state: State, link: Node) -> bool:
    is_raised = state.path[-1].tag in ("sup", "cite") or near(link, "sup")
    if not shows(LABEL, link) or not (
        is_raised or is_named(_MARK_NAME, link) or shows(r"\[\d+\]", link)
    ):
        return False
    places = state.places
    target = places.by_id.get(fragment(link)) if leads_within_page(state, link) else None
    if not target or places.order[target] < places.order.get(link, 0):
        return False
    return _add_mark(state, _homes(state, target), glance(link))


def leads_within_page(state: State, link: Node) -> bool:
    """A page may link to itself by a URL that we do not know, and what Word wrote to its file."""
    page, _, name = href(link).partition("#")
    if not page.strip() or not state.base or name.startswith("_ftn"):
        return True
    return state.url(page) == state.base.partition("#")[0]


def _homes(state: State, target: Node) -> list[Node]:
    parents = state.places.parents
    chain = [target]
    while (
        len(chain) < _MAX_LEVELS and chain[-1] in parents and _starts(chain[-1], parents[chain[-1]])
    ):
        chain.append(parents[chain[-1]])
    blocks = [node for node in chain if node.tag in BLOCKS] or [target]
    home = blocks[0]
    for node in chain:
        holder = parents.get(node)
        if holder and (part := state.once(_parts, holder).get(node)):
            state.trail.moved.add(holder)
            return [part]
    if blocks[1:] and (
        blocks[1].tag in ("li", "tr") or is_named(_NOTE_NAME + r"(?!s)\b|ftn", blocks[1])
    ):
        home = blocks[1] if _may_be_note(blocks[1]) else home
    if _may_be_note(home):
        return [home]
    if home.tag in BLOCKS and shows(LABEL, home):  # the text is in the next block
        following = state.once(_next_siblings, parents[home]).get(home)
        return [home, following] if following and _may_be_note(following) else []
    return []


def _parts(block: Node) -> dict[Node, Node]:
    """Split a block that starts with a note's anchor and has more after breaks, by the anchors."""
    parts: dict[Node, Node] = {}
    starts_line = True
    for child in block.children:
        if isinstance(child, Node) and starts_line and _is_anchor(child):
            parts[child] = element("p", "", [])
        if parts:
            next(reversed(parts.values())).children.append(child)
        elif not shows("", child):
            break
        starts_line = getattr(child, "tag", "") == "br" or (starts_line and shows("", child))
    return parts if len(parts) > 1 else {}


def _is_anchor(node: Node) -> bool:
    return node.tag == "a" and bool(identifier(node)) and shows(LABEL, node)


def _starts(child: Node, parent: Node) -> bool:
    for sibling in parent.children[:_MAX_LEVELS]:
        if sibling is child or not shows(r"[\[(]?", sibling):
            return sibling is child
    return False


def _next_siblings(parent: Node) -> dict[Node, Node]:
    children = elements(parent)
    return dict(zip(children, children[1:]))


def _may_be_note(node: Node) -> bool:
    inner = list(first_elements(node, _MAX_ELEMENTS))
    if node.tag not in _NOTE_TAGS or len(inner) == _MAX_ELEMENTS:
        return False
    has_heading = any(each.tag in HEADINGS for each in inner)
    is_label = re.fullmatch(LABEL + "|", glance(node, _MAX_ELEMENTS).strip())
    return not has_heading and not is_label


def add_loose_mark(state: State, node: Node) -> bool:
    before = state.line.pieces[-1][0][-5:] if state.line.pieces else ""
    if not before[-1:].strip() or not shows("[0-9]{1,3}", node):
        return False
    if (link := near(node, "a")) and not href(link).startswith("javascript:"):
        return False
    value = int(glance(node))
    if value != 1 and re.search(_BASE, before):
        return False
    places = state.places
    notes = state.once(_numbered_notes, places).get(value, [])
    index = bisect(notes, (places.order.get(node, 0),))
    return index < len(notes) and _add_mark(state, [notes[index][1]], str(value))


def _numbered_notes(places: Places) -> dict[int, list[tuple[int, Node]]]:
    notes: dict[int, list[tuple[int, Node]]] = {}
    after_heading = after_rule = False
    last = 0
    for node in places.order:
        found = []
        if node.tag in HEADINGS or (node.tag == "p" and shows(_NOTES_HEADING, node)):
            after_heading, after_rule = shows(_NOTES_HEADING, node), False
        elif node.tag == "hr":
            after_rule = True
        elif node.tag == "ol":
            parent = places.parents[node]
            if after_heading or parent.tag == "aside" or is_named(_NOTE_NAME, parent):
                found = list(enumerate(elements(node), number(node, "start", 1)))
        elif node.tag in ("p", "div", "li"):
            value = _leading_number(node, after_heading or after_rule or is_named(_NOTE_NAME, node))
            found = [(value, node)] if value in (1, last + 1) else []
        for value, home in found:
            if not home.hidden and _may_be_note(home):
                notes.setdefault(value, []).append((places.order[home], home))
                last = value
    return {value: sorted(dict(homes).items()) for value, homes in notes.items()}


def _leading_number(block: Node, is_announced: bool) -> int:
    """Return the label that a block starts with, or 0. Unannounced, only a raised one counts."""
    first = next(
        (child for child in block.children[:2] if isinstance(child, Node) or child.strip()), ""
    )
    if isinstance(first, str) or first.tag in BLOCKS:
        return 0
    label = _bare(glance(first))
    is_label = is_announced or first.tag == "sup" or near(first, "sup")
    return int(label) if is_label and re.fullmatch("[0-9]{1,3}", label) else 0


def sidenote(state: State, node: Node) -> Children | None:
    pieces, notes = state.line.pieces, state.trail.notes
    if (
        not pieces
        or node.tag in BLOCKS
        or state.in_note
        or not _may_be_note(node)
        or not _letters(node)
    ):
        return None
    _strip_end(pieces)
    text, style = pieces[-1]
    if style.kind == "note" and _letters(next(reversed(notes))) == _letters(node):
        return state.drop("twin of a footnote", node)
    shown = str(_leading_number(node, True) or len(notes) + 1)
    if pieces[1:] and style.kind == "text" and _bare(text) in (shown, "⊕"):
        pieces.pop()  # the page's own mark
        _strip_end(pieces)
    for _, listed in state.once(_numbered_notes, state.places).get(int(shown), [])[-1:]:
        if listed.text(_MAX_ELEMENTS) == node.text(
            _MAX_ELEMENTS
        ):  # the page lists its sidenotes at the end too
            state.trail.moved.update(listed.walk())
    _add_mark(state, [node], shown)
    return ()


def _strip_end(pieces: list[Piece]) -> None:
    while pieces[1:] and pieces[-1][0].isspace():
        pieces.pop()


def _letters(node: Node) -> str:
    return "".join(filter(str.isalpha, glance(node)))[:30]


def _add_mark(state: State, homes: list[Node], shown: str) -> bool:
    """Notes are numbered in the order of their first marks."""
    trail = state.trail
    if not homes:
        return False
    if homes[0] not in trail.notes:
        if state.in_note or homes[0] in state.path[-_MAX_LEVELS:]:
            return False
        label = str(len(trail.notes) + 1)
        trail.notes[homes[0]] = Note(label, _bare(shown), homes[-1].children)
        # Selection may put a copy in a home's place, but that has the same children.
        trail.moved.update(homes, elements(homes[-1]))
    elif trail.notes[homes[0]].shown != _bare(shown):
        return False  # all marks lead to one box of notes
    state.drop("note's own label", shown)
    state.line.add("note", trail.notes[homes[0]].label)
    return True


def pass_over(state: State, node: Node) -> Children:
    if node in state.trail.notes and not state.in_note:
        state.trail.notes_position = len(state.page.blocks)
    return [] if node in state.trail.notes else list(state.once(_parts, node).values())


def write_notes(state: State) -> Children:
    trail = state.trail
    state.in_note = True
    written: list[Block] = []
    for home, note in trail.notes.items():
        state.blocks = []
        trail.moved.difference_update(child for child in note.children if child not in trail.notes)
        yield from _without_label(note.children, note.shown, _MAX_LEVELS)
        state.end_line()
        spans = flatten(state.blocks)
        # The label may be plain text too, but an item's number is not in its text.
        word = plain(spans[:1]).partition(" ")[0]
        if word and (not _bare(word) or (_bare(word) == note.shown and home.tag != "li")):
            spans = without_prefix(spans, word)
        written.append(Footnote(note.label, spans))
    blocks = state.page.blocks
    position = len(blocks) if trail.notes_position is None else trail.notes_position
    before = blocks[:position]
    if (written or not state.whole_page) and before[-1:] == [Rule()]:
        before.pop()  # it would part nothing
    state.page.blocks = before + written + blocks[position:]


def _without_label(children: list[Child], label: str, levels: int) -> list[Child]:
    for index, child in enumerate(children):
        if text := glance(child).strip():
            if isinstance(child, str) or not levels or child.tag == "math":
                break
            rest = [] if _bare(text) == label else _without_label(child.children, label, levels - 1)
            if rest is not child.children:
                return [
                    *children[:index],
                    element(child.tag, child.source, rest),
                    *children[index + 1 :],
                ]
            break
    return children


def _bare(label: str) -> str:
    return normalize("NFKC", label).strip("[]().: \t\n")
