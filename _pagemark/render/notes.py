"""What a footnote is on a page: its label, its text, and the elements that hold it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import islice
from unicodedata import normalize

from ..blocks import Block
from ..dom import HEADINGS, Node, names
from .peek import glance

LABEL = r"[\[(]?(?:(?:[a-zA-Z]{1,4} )?[0-9]{1,4}|[a-z*†‡]{1,3})[\]).]?"
_AROUND_LABEL = "[]().: \t\n\xa0"
_NOTE_TAGS = names("aside dd div li p small span table tr")
MAX_ELEMENTS = 200  # in a note


class Note:
    """`homes` are the elements that are written as this note, and so not where they stand."""

    def __init__(self, children: Sequence[Node | str], homes: Sequence[Node] = ()) -> None:
        self.children = list(children)
        self.homes = list(homes)
        self.housemates = [self]  # all the notes in its homes, if it shares one
        self.shown = ""  # the page's label
        self.label = ""  # ours, once it has a mark


class Notes:
    """The notes whose marks the walk has met."""

    def __init__(self) -> None:
        self.marked: list[Note] = []
        self.by_home: dict[Node, list[Note]] = {}
        self.position: int | None = None  # among the page's blocks, of the last note
        self.being_written: Note | None = None
        self.written: list[Block] = []

    def known_as(self, note: Note) -> Note:
        """Return the note that has the same home and a mark already, or else this one."""
        housemates = self.by_home.get(note.homes[0], []) if note.homes else []
        is_same = len(housemates) == 1 and housemates[0].homes == note.homes
        return housemates[0] if is_same else note

    def mark(self, note: Note, shown: str) -> str:
        """Return a note's label. Notes are numbered in the order of their first marks."""
        if not note.label:
            self.marked.append(note)
            note.label, note.shown = str(len(self.marked)), shown
            # Selection may put a copy in a home's place, but that has the same children.
            self.by_home.update((each, [note]) for each in note.children if isinstance(each, Node))
            self.by_home.update((home, note.housemates) for home in note.homes)
        return note.label


def shows_label(node: Node) -> bool:
    return bool(re.fullmatch(LABEL, glance(node).strip()))


def bare_label(text: str) -> str:
    """Return "1" for "[1]", "1." or "¹"."""
    return normalize("NFKC", text).strip(_AROUND_LABEL)


def may_be_note(node: Node) -> bool:
    """Tell whether an element is short, has no heading, and says more than a label."""
    if node.tag not in _NOTE_TAGS:
        return False
    tags = [item.tag for item in islice(node.walk(), MAX_ELEMENTS)]
    if len(tags) == MAX_ELEMENTS or not HEADINGS.isdisjoint(tags):
        return False
    return not re.fullmatch(LABEL + "|", glance(node, 2 * MAX_ELEMENTS).strip())
