"""Footnotes: their marks, the search for their texts, and their definitions."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import islice
from unicodedata import normalize

from ..blocks import Block, Footnote, Rule, Spans
from ..dom import BLOCKS, HEADINGS, Node, element, names
from ..plaintext import plain
from .line import Piece, flatten, without_prefix
from .peek import (
    Step,
    class_names,
    descend,
    first_child,
    fragment,
    glance,
    href,
    identifier,
    near,
    number,
)
from .state import Child, Children, Note, State

_MARK_NAME = r"note|f[nt]n?[\W_]?[0-9]|#fn|cite|biblio"
_WORD_NOTES = ("_ftn", "_edn")
_HOME_LEVELS = 9  # a mark this far within a note is that note's own label
_LABEL_LEVELS = 4
_SIDENOTES = names("""
    footnote footnote-content footnotecontent ltx_note_content margin-note marginnote side-note
    sidenote""")
_SIDENOTE_LABEL = r"[0-9]{1,3}|[*†‡⊕]|footnote\w*"
_TWIN_LETTERS = 30


def add_linked_mark(state: State, link: Node) -> bool:
    """Write a link as a note's mark, if it is one."""
    if not _may_be_mark(link, state.path[-1]):
        return False
    # A page may link to itself by its URL, which we know only if the caller gave it. What is pasted
    # from Word links to the file that it came from.
    name = fragment(link)
    is_pasted = name.startswith(_WORD_NOTES)
    if state.urls.base and not is_pasted and not state.urls.is_this_page(href(link)):
        return False
    note = state.found(LinkedNotes).by_id.get(name)
    return note is not None and _add_mark(state, note, glance(link))


def add_loose_mark(state: State, node: Node) -> bool:
    """Write a superscript as a note's mark, if it is one."""
    pieces = state.line.pieces
    if not pieces or not may_be_loose_mark(node, pieces[-1][0]):
        return False
    note = state.found(find_loose_notes).get(node)
    return note is not None and _add_mark(state, note, glance(node))


def sidenote(state: State, node: Node) -> Children | None:
    """Make a footnote of a note that stands within the sentence that it is about."""
    pieces = state.line.pieces
    if not pieces or node.tag in BLOCKS or _SIDENOTES.isdisjoint(class_names(node)):
        return None
    if state.notes.being_written or state.line.style.link or not may_be_note(node):
        return None
    children = _without_labels(node.children, _SIDENOTE_LABEL)
    if not _text(children).strip() and not near(node, "img", "math"):
        return state.drop("empty sidenote", node)
    if not _letters(children):
        return None  # it holds marks
    _strip_end(pieces)
    text, style = pieces[-1]
    if style.kind == "note":
        marked = state.notes.marked[int(text) - 1]
        if _letters(marked.children) == _letters(children):
            return state.drop("twin of a footnote", node)
    elif len(pieces) > 1 and _is_own_mark(state, bare_label(text), node):
        state.drop("note's own label", pieces.pop()[0])
        _strip_end(pieces)
    _add_mark(state, Note(children), "")
    return ()


def pass_home(state: State, node: Node) -> Children | None:
    """Return what is left of an element that holds notes, once those with marks are out of it."""
    notes = state.notes
    housemates = notes.by_home[node]
    if notes.being_written in housemates:
        return None
    if not notes.being_written:
        notes.position = len(state.page.blocks)
    return [child for note in housemates if not note.label for child in note.children]


def write_notes(state: State) -> Children:
    """Yield the children of each note that has a mark, and make its definition of them."""
    for note in state.notes.marked:
        state.notes.being_written = note
        state.blocks = []
        yield from _without_labels(note.children, re.escape(note.shown))
        state.end_line()
        state.container.end_list()
        # An item's number is not in its text.
        is_item = any(home.tag == "li" for home in note.homes)
        spans = _without_leading_word(flatten(state.blocks), "" if is_item else note.shown)
        state.notes.written.append(Footnote(note.label, spans))


def with_footnotes(state: State) -> list[Block]:
    """Return the page's blocks, with the definitions where the notes stood or else at the end."""
    blocks, notes = state.page.blocks, state.notes
    position = len(blocks) if notes.position is None else notes.position
    before = blocks[:position]
    if (notes.written or not state.whole_page) and before[-1:] == [Rule()]:
        before.pop()  # it would part nothing
    return before + notes.written + blocks[position:]


def _may_be_mark(link: Node, parent: Node) -> bool:
    if not shows_label(link):
        return False
    if parent.tag in ("sup", "cite") or near(link, "sup") or re.match(r"\s*\[[0-9]", glance(link)):
        return True
    return bool(re.search(_MARK_NAME, link.source.lower()))


def _add_mark(state: State, note: Note, shown: str) -> bool:
    note = state.notes.known_as(note)
    is_within = any(home in state.path[-_HOME_LEVELS:] for home in note.homes)
    if not note.label and (state.notes.being_written or is_within):
        return False
    state.drop("note's own label", shown)
    state.line.add("note", state.notes.mark(note, bare_label(shown)))
    return True


def _is_own_mark(state: State, label: str, note: Node) -> bool:
    """Tell whether what stands before a sidenote is its sign or its number."""
    if not re.fullmatch(_SIDENOTE_LABEL, label):
        return False
    is_next = label == str(len(state.notes.marked) + 1)
    return is_next or not label.isdigit() or bare_label(glance(note)).startswith(label)


def _strip_end(pieces: list[Piece]) -> None:
    while len(pieces) > 1 and pieces[-1][0].isspace():
        pieces.pop()


def _letters(children: Sequence[Child]) -> str:
    """Return the first letters of a note, by which its twin is known."""
    return "".join(filter(str.isalpha, _text(children)))[:_TWIN_LETTERS]


def _text(children: Sequence[Child]) -> str:
    return glance(element("span", "", list(children[:_TWIN_LETTERS])))


def _without_labels(children: list[Child], label: str, levels: int = _LABEL_LEVELS) -> list[Child]:
    """Leave out the elements at a note's start that show only its label."""
    kept: list[Child] = []
    for index, child in enumerate(children):
        text = (child if isinstance(child, str) else glance(child)).strip()
        if not text:
            kept.append(child)  # it may be an image or a formula
        elif isinstance(child, str) or not re.fullmatch(label, bare_label(text)):
            if isinstance(child, Node) and levels and child.tag not in ("a", "code", "math"):
                inner = _without_labels(child.children, label, levels - 1)
                if inner != child.children:
                    child = element(child.tag, child.source, inner)
            return [*kept, child, *children[index + 1 :]]
    return kept


def _without_leading_word(spans: Spans, label: str) -> Spans:
    word = plain(spans[:1]).partition(" ")[0]
    if word and bare_label(word) in ("", label) and re.fullmatch(LABEL + r"|\W+", word):
        return without_prefix(spans, word)
    return spans


# What a note looks like

LABEL = r"[\[(]?(?:(?:[a-zA-Z]{1,4} )?[0-9]{1,4}|[a-z*†‡]{1,3})[\]).]?"
_AROUND_LABEL = "[]().: \t\n\xa0"
_NOTE_TAGS = names("aside dd div li p small span table tr")
MAX_ELEMENTS = 200  # in a note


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


# Notes that marks link to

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


# Notes that share only a number with their marks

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
