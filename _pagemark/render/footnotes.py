"""Writing footnotes: their marks in the text, and their definitions."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ..blocks import Block, Footnote, Rule, Spans
from ..dom import BLOCKS, Node, element, names
from ..plaintext import plain
from .loose_notes import may_be_loose_mark
from .notes import LABEL, Note, bare_label, may_be_note, shows_label
from .peek import class_names, fragment, glance, href, near
from .spans import Piece, flatten, without_prefix
from .state import Child, Children, State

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
    note = state.survey.linked_notes.by_id.get(name)
    return note is not None and _add_mark(state, note, glance(link))


def add_loose_mark(state: State, node: Node) -> bool:
    """Write a superscript as a note's mark, if it is one."""
    pieces = state.line.pieces
    if not pieces or not may_be_loose_mark(node, pieces[-1][0]):
        return False
    note = state.survey.loose_notes.get(node)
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
