"""The typed blocks of a document: what rendering makes, and every format is written from."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Optional, Protocol, Union


class Span(NamedTuple):
    """A run of one kind: text, code, math, image, note, or a visitor's markdown."""

    text: str  # also an image's alt text or a note's label; a newline is a line break
    marks: tuple[str, ...] = ()  # of strong, emphasis, strike and link, the outermost first
    link: str = ""  # the URL, if "link" is among the marks
    src: str = ""  # an image's URL
    kind: str = "text"


Spans = tuple[Span, ...]


class Paragraph(NamedTuple):
    """Running text."""

    spans: Spans
    kind: Literal["paragraph"] = "paragraph"


class Heading(NamedTuple):
    """A heading of level 1 to 6, on one line."""

    level: int
    spans: Spans
    kind: Literal["heading"] = "heading"


class Code(NamedTuple):
    """Lines of code with their whitespace. The language is empty if the page names none."""

    text: str
    language: str = ""
    kind: Literal["code"] = "code"


class Math(NamedTuple):
    """A formula on a line of its own."""

    text: str  # TeX
    kind: Literal["math"] = "math"


class Quote(NamedTuple):
    """Blocks that are quoted, or set apart as a callout is."""

    blocks: tuple["Block", ...]
    kind: Literal["quote"] = "quote"


class Item(NamedTuple):
    """One item of a list."""

    blocks: tuple["Block", ...]
    checked: Optional[bool] = None  # None unless it is a task
    kind: Literal["item"] = "item"


class ItemList(NamedTuple):
    """A list. A tight one has no blank lines between its items."""

    items: tuple[Item, ...]
    start: Optional[int] = None  # None for bullets
    tight: bool = True
    kind: Literal["list"] = "list"

    @property
    def blocks(self) -> list["Block"]:
        """The blocks of all the items."""
        return [block for item in self.items for block in item.blocks]


class RowSpan(NamedTuple):
    """A cell that covers `rows` rows, of which the others have an empty cell in its place."""

    row: int  # a header is row 0
    column: int
    rows: int


class Table(NamedTuple):
    """Rows of cells, all of the same length. A cell is one line."""

    header: tuple[Spans, ...]  # empty if the page gives none
    rows: tuple[tuple[Spans, ...], ...]
    kind: Literal["table"] = "table"
    align: tuple[str, ...] = ()  # "left", "center", "right" or "" for each column, if any has one
    row_spans: tuple[RowSpan, ...] = ()


class Rule(NamedTuple):
    """A break between two parts of a text."""

    kind: Literal["rule"] = "rule"


class Footnote(NamedTuple):
    """A note's text. Its marks are the spans of kind `note` that have its label."""

    label: str
    spans: Spans
    kind: Literal["footnote"] = "footnote"


Block = Union[Paragraph, Heading, Code, Math, Quote, ItemList, Table, Rule, Footnote]
Blocks = Sequence[Block]

NOTHING = Span("")  # no text, and the style of plain text


class Link(NamedTuple):
    """A link in the Markdown."""

    text: str
    url: str


class Image(NamedTuple):
    """An image in the Markdown."""

    alt: str
    url: str


class InlineImage(NamedTuple):
    """An image whose data was in the page itself."""

    alt: str
    media_type: str
    data: bytes


class Written(NamedTuple):
    """Some blocks in markup, and exactly the links and images that the markup holds."""

    markup: str
    links: tuple[Link, ...]
    images: tuple[Image, ...]


class Writer(Protocol):
    """The Markdown writer. It lies outside this package, and is handed to whatever needs it."""

    def __call__(
        self, blocks: Blocks, link_style: str = "inline", *, djot: bool = False
    ) -> Written: ...


def shared_marks(first: Span, second: Span) -> tuple[str, ...]:
    """Return the outer marks that can stay open from one span to the next."""
    count = 0
    for mark, other in zip(first.marks, second.marks):
        if mark != other or (mark == "link" and first.link != second.link):
            break
        count += 1
    return first.marks[:count]
