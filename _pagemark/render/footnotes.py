"""Footnotes: their marks, the blocks that the marks point to, and the definitions made of those."""

from __future__ import annotations

import re
from itertools import islice
from unicodedata import normalize

from ..blocks import Block, Footnote, Rule, Spans
from ..dom import BLOCKS, HEADINGS, Node, names
from ..plaintext import plain
from .peek import glance, near
from .spans import flatten
from .state import Children, NoteLabels, State

NOTE_LABEL = r"[\[(]?(?:(?:[a-z]{1,4} )?[0-9]{1,4}|[a-z*†‡]{1,3})[\]).]?"
_MARK_NAME = r"note|f[nt]n?[\W_]?[0-9]|#fn|cite"
_NOTE_TAGS = names("aside dd div li p small span table")
_MAX_NOTE_ELEMENTS = 200
_NOTE_LEVELS = 9  # a mark this far within a note is that note's own label


def add_mark(state: State, link: Node) -> bool:
    """Write a link as a note's mark, if it is one."""
    notes = state.notes
    note = _is_mark(link, state.path[-1]) and _note_of(state, link)
    if not note:
        return False
    if note not in notes.labels:
        if notes.are_being_written or note in state.path[-_NOTE_LEVELS:]:
            return False
        notes.labels[note] = NoteLabels(str(len(notes.labels) + 1), glance(link).strip("[](). \n"))
    state.line.add("note", notes.labels[note].ours)
    return True


def write_notes(state: State) -> Children:
    """Yield the children of each note that has a mark, and make its definition of them."""
    state.notes.are_being_written = True
    for note, labels in state.notes.labels.items():
        state.blocks = []
        yield from note.children
        state.end_line()
        # An item's number is not in its text.
        shown = "" if note.tag == "li" else labels.shown
        spans = _without_label(flatten(state.blocks), shown)
        state.notes.written.append(Footnote(labels.ours, spans))


def with_footnotes(state: State) -> list[Block]:
    """Return the page's blocks, with the definitions where the notes stood or else at the end."""
    blocks, notes = state.page.blocks, state.notes
    position = len(blocks) if notes.position is None else notes.position
    before = blocks[:position]
    if (notes.written or not state.whole_page) and before[-1:] == [Rule()]:
        before.pop()  # it would part nothing
    return before + notes.written + blocks[position:]


def _without_label(spans: Spans, label: str) -> Spans:
    word, _, rest = plain(spans[:1]).partition(" ")
    if not word or normalize("NFKC", word).strip("[]().:") not in ("", label):
        return spans
    if not rest:
        return spans[1:]
    return (spans[0]._replace(text=spans[0].text[len(word) + 1 :]), *spans[1:])


def _is_mark(link: Node, parent: Node) -> bool:
    is_likely = re.search(_MARK_NAME, link.source.lower()) or parent.tag == "sup"
    return bool(is_likely or near(link, "sup")) and _shows_label(link)


def _shows_label(node: Node) -> bool:
    return bool(re.fullmatch(NOTE_LABEL, glance(node).strip()))


def _note_of(state: State, link: Node) -> Node | None:
    page, _, name = link.get("href").partition("#")
    if page and state.urls.resolve(page) != (state.urls.base or "").partition("#")[0]:
        return None
    if state.notes.by_id is None:
        # What the caller has left out must not come back as a note.
        is_narrowed = state.options.select or state.options.exclude
        state.notes.by_id = _find_notes(state.page.node if is_narrowed else state.tree.root)
    return state.notes.by_id.get(name)


def _find_notes(root: Node) -> dict[str, Node]:
    """Return the visible notes by id: short blocks that an earlier link points to."""
    wanted: set[str] = set()
    notes: dict[str, Node] = {}
    fresh_block = None  # the block in which there has been no text yet
    pending: list[Node | str] = [root]
    while pending:
        node = pending.pop()
        if isinstance(node, str):
            if fresh_block and node.strip("[( \t\n"):
                fresh_block = None
        elif not node.hidden:
            if node.tag in BLOCKS:
                fresh_block = node
            if wanted and ("id=" in node.source or "name=" in node.source):
                name = node.get("id") or node.get("name")
                if name in wanted and name not in notes and _is_note(fresh_block or node):
                    notes[name] = fresh_block or node
            if "#" in node.source and _shows_label(node):
                wanted.add(node.get("href").partition("#")[2] or "#")
            pending += node.children[::-1]
    return notes


def _is_note(node: Node) -> bool:
    tags = [item.tag for item in islice(node.walk(), _MAX_NOTE_ELEMENTS)]
    if node.tag not in _NOTE_TAGS or len(tags) == _MAX_NOTE_ELEMENTS:
        return False
    return HEADINGS.isdisjoint(tags) and not re.fullmatch(NOTE_LABEL + "|", node.text())
