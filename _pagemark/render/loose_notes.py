"""Finding the notes that no link joins to their marks: a raised number, and later the same."""

from __future__ import annotations

import re

from ..dom import BLOCKS, HEADINGS, Node
from .descent import Step, descend
from .notes import Note, bare_label, may_be_note
from .peek import class_names, first_child, glance, href, near, number

_RAISED_NUMBER = r"[0-9]{1,3}|\[[0-9]{1,3}\]"
_LEADING_NUMBER = r"\s*(\[[0-9]{1,3}\]|[0-9]{1,3}[.)](?=\s))"
# What a raised number is a power of: a number, a bracket, or a unit or variable.
_BASE = r"(?:[0-9)]|(?<![^\W\d_])[^\W\d_]{1,2}|sin|cos|tan|sec|inch)$"
_BASE_LENGTH = 5
_LEADS_NOWHERE = r"#?$|javascript:"
_NOTES_HEADING = r"""(?ix)\W*(?:
    (?:foot|end|side)?[ ]?notes? | references | sources | citations | notas | fußnoten
    | anmerkungen | 脚注 | 注释 | примечания )(?:[ ](?:and|&)[ ]\w+)?\W*"""
_NOTES_CLASS = r"(?:foot|end|side)-?note"
_LABEL_LEVELS = 3
_MAX_SIBLINGS = 12  # that go on with a note


def may_be_loose_mark(node: Node, text_before: str) -> bool:
    """Tell whether an element is a raised number that touches a word and is no power of it."""
    before, shown = text_before[-_BASE_LENGTH:], glance(node).strip()
    if node.tag != "sup" or not before[-1:].strip() or not re.fullmatch(_RAISED_NUMBER, shown):
        return False
    link = near(node, "a")
    if link and not re.match(_LEADS_NOWHERE, href(link)):
        return False
    return shown == "1" or shown[0] == "[" or not re.search(_BASE, before)


def find_loose_notes(root: Node) -> dict[Node, Note]:
    """Return the note of each `sup` that is a mark."""
    search = _Search()
    for node, path in descend(root):
        search.read(node, path)
    return search.by_mark


class _Search:
    def __init__(self) -> None:
        self.by_mark: dict[Node, Note] = {}
        self._waiting: dict[int, list[Node]] = {}  # the marks that have no note yet, by number
        self._text_before = ""
        self._after_heading = False  # one that announces notes
        self._after_rule = False
        self._last_number = 0
        self._last: tuple[Note, Step, int] | None = None  # a note, its parent and its place there

    def read(self, node: Node | str, path: list[Step]) -> None:
        if isinstance(node, str):
            self._text_before = node
        elif node.tag == "sup":
            self._read_mark(node)
        elif node.tag in BLOCKS:
            self._text_before = ""
            if self._waiting:
                self._read_block(node, path[-1])

    def _read_mark(self, node: Node) -> None:
        if may_be_loose_mark(node, self._text_before):
            self._waiting.setdefault(int(bare_label(glance(node))), []).append(node)
            self._last = None

    def _read_block(self, node: Node, parent: Step) -> None:
        if node.tag in (*HEADINGS, "p") and re.fullmatch(_NOTES_HEADING, glance(node)):
            self._after_heading = True
        elif node.tag in HEADINGS:
            self._after_heading = self._after_rule = False
        elif node.tag == "hr":
            self._after_rule = True
        elif node.tag == "ol":
            self._read_list(node, parent.node)
        elif node.tag in ("p", "div", "li"):
            is_announced = self._after_heading or self._after_rule or _is_named(node)
            value = _leading_number(node, is_announced)
            if value in (1, self._last_number + 1) and (note := self._add(value, node)):
                self._extend_last(parent)
                self._last = note, parent, parent.index

    def _read_list(self, node: Node, parent: Node) -> None:
        if self._after_heading or parent.tag == "aside" or _is_named(node) or _is_named(parent):
            items = [child for child in node.children if isinstance(child, Node)]
            for value, item in enumerate(items, number(node, "start", 1)):
                if not item.hidden:
                    self._add(value, item)

    def _add(self, value: int, home: Node) -> Note | None:
        if value not in self._waiting or not may_be_note(home):
            return None
        note = Note(home.children, [home])
        self.by_mark.update(dict.fromkeys(self._waiting.pop(value), note))
        self._last_number = value
        return note

    def _extend_last(self, parent: Step) -> None:
        """What stands between two notes belongs to the first."""
        if self._last and (self._after_heading or self._after_rule):
            note, last_parent, index = self._last
            if last_parent is parent and parent.index - index <= _MAX_SIBLINGS:
                between = parent.node.children[index + 1 : parent.index]
                note.children += [child for child in between if isinstance(child, Node)]


def _is_named(node: Node) -> bool:
    return bool(re.search(_NOTES_CLASS, " ".join(class_names(node))))


def _leading_number(block: Node, is_announced: bool) -> int:
    """Return the label that a block starts with, or 0. Unannounced, only a raised one counts."""
    child = first_child(block)
    for _ in range(_LABEL_LEVELS):
        if not isinstance(child, Node) or child.tag in BLOCKS:
            break
        label = bare_label(glance(child))
        if re.fullmatch("[0-9]{1,3}", label) and (is_announced or child.tag == "sup"):
            return int(label)
        child = first_child(child)
    found = is_announced and isinstance(child, str) and re.match(_LEADING_NUMBER, child)
    return int(bare_label(found[1])) if found else 0
