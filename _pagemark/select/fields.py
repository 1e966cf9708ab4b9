"""Fields: the pieces of a run that a template filled in one by one, such as a name and a date."""

from __future__ import annotations

from collections.abc import Sequence

from ..dom import EMBEDS, HEADINGS, Node, names
from ..strings import collapse
from .evidence import look_of
from .outline import BOXES, Outline, Run

_MAX_DEPTH = 12  # deeper elements are not taken apart
_MAX_LABELLED = 40  # the length of a label with its value, as in "Posts: <b>4</b>"
_MAX_LETTERS_IN_NUMBER = 3  # as in "EUR 41.95"
_MARKUP_LENGTH = 300
_ONE_FIELD = HEADINGS | names("button del pre s strike time")
_NO_TEXT = EMBEDS | {"svg"}


class Field:
    """A node in a run, and its text."""

    __slots__ = ("elements", "is_spaced", "line", "link", "node", "place", "run", "text")

    def __init__(self, run: Run, line: int, place: str, node: Node | str, text: str) -> None:
        self.run = run
        self.line = line  # fields of one run that are shown on one line have the same number
        self.place = place  # the looks of the elements from the run's box down to it
        self.node = node
        self.text = text
        self.is_spaced = False  # whether a space precedes it
        self.elements: list[Node] = []  # those around it and in it, inside the run
        self.link: Node | None = None

    def has_tag(self, tags: frozenset[str]) -> bool:
        return self.run.tag in tags or not tags.isdisjoint([node.tag for node in self.elements])

    def markup(self) -> str:
        return " ".join([node.source[:_MARKUP_LENGTH] for node in self.elements]).lower()


def read_fields(outline: Outline, run: Run, nodes: Sequence[Node | str] = ()) -> list[Field]:
    """Return the fields of a run, or of some nodes in it."""
    fields = _Reader(run).read(nodes or outline.nodes(run), "", 0)
    if run.linked == 1 and (link := _link_around(outline, run)):
        for field in fields:
            field.link = field.link or link
    return fields


def _link_around(outline: Outline, run: Run) -> Node | None:
    box = outline.boxes[run.box]
    for _ in range(_MAX_DEPTH):
        if box.node.tag == "a":
            return box.node
        box = outline.boxes[box.parent]
    return None


class _Reader:
    def __init__(self, run: Run) -> None:
        self._run = run
        self._line = 0
        self._after_space = False

    def read(self, nodes: Sequence[Node | str], place: str, depth: int) -> list[Field]:
        fields: list[Field] = []
        for node in nodes:
            if isinstance(node, str):
                fields += self._read_text(node, node, place)
            elif node.tag == "br":
                self._line += 1
            elif node.children and not node.hidden and node.tag not in _NO_TEXT:
                self._line += node.tag in BOXES
                fields += self._read_element(node, f"{place} {look_of(node)}", depth + 1)
                self._line += node.tag in BOXES
        return fields

    def _read_text(self, node: Node | str, text: str, place: str) -> list[Field]:
        is_spaced = self._after_space or text[:1].isspace()
        self._after_space = text[-1:].isspace() if text else is_spaced
        if not (text := collapse(text)):
            return []
        field = Field(self._run, self._line, place, node, text)
        field.is_spaced = is_spaced
        return [field]

    def _read_element(self, node: Node, place: str, depth: int) -> list[Field]:
        if depth > _MAX_DEPTH:
            return self._read_text(node, node.text(), place)
        fields = self.read(node.children, place, depth)
        if len(fields) > 1 and _is_one_field(node, fields):
            first = fields[0]
            first.text = node.text()
            first.elements = [inner for field in fields for inner in field.elements]
            first.link = next((field.link for field in fields if field.link), None)
            fields = [first]
        for field in fields:
            field.elements.append(node)
            if node.tag == "a":
                field.link = node
        if len(fields) == 1:
            fields[0].node, fields[0].place = node, place
        return fields


def _is_one_field(node: Node, fields: list[Field]) -> bool:
    """Tell whether the pieces of an element only style one value."""
    if node.tag in _ONE_FIELD:
        return node.tag not in HEADINGS or len({field.link for field in fields}) == 1
    if fields[0].line != fields[-1].line or any(field.link for field in fields):
        return False
    has_bare_text = any(isinstance(field.node, str) for field in fields)
    if node.tag == "a" and has_bare_text:
        return True
    if sum([len(field.text) for field in fields]) > _MAX_LABELLED:
        return False
    letters = sum(map(str.isalpha, "".join([field.text for field in fields])))
    return has_bare_text or letters <= _MAX_LETTERS_IN_NUMBER
