"""Finding the notes that marks link to."""

from __future__ import annotations

import re
from itertools import islice

from ..dom import BLOCKS, HEADINGS, Node
from .descent import Step, descend
from .notes import MAX_ELEMENTS, Note, may_be_note, shows_label
from .peek import class_names, fragment, identifier, near

_NOTE_WRAPPER = r"(?i)f(?:oo)?tn(?:ote)?(?!s|ote)|endnote(?!s)|footdef"
_LEVELS = 6  # from a note's anchor up to the note
_MAX_SIBLINGS = 20


class LinkedNotes:
    """The visible notes by id: short blocks that an earlier link with a label points to."""

    def __init__(self, root: Node) -> None:
        self.by_id: dict[str, Note] = {}
        self.mark_ids: set[str] = set()  # where the ways back from notes lead
        self._wanted: set[str] = set()
        self._by_home: dict[Node, Note | None] = {}
        for node, path in descend(root):
            if isinstance(node, str) or not node.source:
                continue
            if self._is_wanted(node) and identifier(node) not in self.by_id:
                self._read_note(node, path)
            elif node.tag == "a" and "#" in node.source and shows_label(node):
                self._wanted.add(fragment(node))
                self.mark_ids.add(identifier(node))
                if path[-1].node.tag not in BLOCKS:
                    self.mark_ids.add(identifier(path[-1].node))
        self.mark_ids.discard("")

    def _is_wanted(self, node: Node) -> bool:
        if not self._wanted or not ("id=" in node.source or "name=" in node.source):
            return False
        return bool(name := identifier(node)) and name in self._wanted

    def _read_note(self, target: Node, path: list[Step]) -> None:
        home, outer = _block_that_starts_with(target, path[-_LEVELS:])
        if home not in self._by_home:
            self._by_home[home] = None if self._read_shared_home(home) else self._note(home, outer)
        if note := self._by_home[home]:
            self.by_id[identifier(target)] = note

    def _note(self, home: Node, outer: list[Step]) -> Note | None:
        if outer and not outer[-1].has_text and self._wraps_one_note(outer[-1].node):
            home = outer[-1].node
        if may_be_note(home):
            return Note(home.children, [home])
        if outer and shows_label(home) and (text := _text_after_label(home, outer[-1])):
            return Note(text, [home])
        return None

    def _wraps_one_note(self, node: Node) -> bool:
        names = " ".join([*class_names(node), identifier(node)])
        if not (node.tag in ("li", "tr") or re.search(_NOTE_WRAPPER, names)):
            return False
        inner = islice(node.walk(), MAX_ELEMENTS)
        return sum(map(self._is_wanted, inner)) == 1 and may_be_note(node)

    def _read_shared_home(self, home: Node) -> bool:
        """Read a block in which line breaks part several notes."""
        parts: list[tuple[str, Note]] = [("", Note([], [home]))]
        starts_line = True
        for child in home.children:
            if isinstance(child, str):
                starts_line = starts_line and not child.strip()
            else:
                anchor = starts_line and (near(child, "a") or child)
                if anchor and child.tag not in BLOCKS and self._is_wanted(anchor):
                    parts.append((identifier(anchor), Note([], [home])))
                starts_line = child.tag == "br"
            parts[-1][1].children.append(child)
        if len(parts) <= 2 or any(len(note.children) > MAX_ELEMENTS for _, note in parts):
            return False
        housemates = [note for _, note in parts]
        for note in housemates:
            note.housemates = housemates
        self.by_id.update(parts[1:])
        return True


def _block_that_starts_with(target: Node, path: list[Step]) -> tuple[Node, list[Step]]:
    """Return that block and its ancestors, or else the target and none."""
    node, outer = target, path[:]
    while node.tag not in BLOCKS:
        if not outer or outer[-1].has_text:
            return target, []
        node = outer.pop().node
    return node, outer


def _text_after_label(label: Node, parent: Step) -> list[Node]:
    """Return the blocks from one that is only a note's label up to the next such."""
    blocks = []
    for sibling in parent.later_children(_MAX_SIBLINGS):
        if isinstance(sibling, Node):
            if sibling.tag in HEADINGS or sibling.tag == "hr" or shows_label(sibling):
                break
            blocks.append(sibling)
    return blocks if all(map(may_be_note, blocks)) else blocks[: may_be_note(blocks[0])]
