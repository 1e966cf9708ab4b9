"""The output types: blocks, their plain text, and the small records that a document gives."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple, Optional, Protocol, Union

from .options import PageType
from .strings import collapse, sub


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


# Plain text

_WORDLESS = ("image", "note")
_GAP = "\0"  # stands in for a span without words
_GAP_IN_A_WORD = rf"{_GAP}(?<=\w{_GAP}){_GAP}*(?=\w)"


def to_text(blocks: Blocks, separator: str = "\n\n") -> str:
    """Return the text of blocks, without markup or list markers. Tabs part a row's cells."""
    return separator.join(filter(None, map(_block_text, blocks)))


def _block_text(block: Block) -> str:
    if isinstance(block, (Paragraph, Heading, Footnote)):
        return plain(block.spans)
    if isinstance(block, (Code, Math)):
        return block.text
    if isinstance(block, ItemList):
        return to_text(block.blocks, "\n")
    if isinstance(block, Table):
        rows = ("\t".join(map(plain, row)).rstrip() for row in (block.header, *block.rows))
        return "\n".join(filter(None, rows))
    if isinstance(block, Quote):
        return to_text(block.blocks)
    return ""


def plain(spans: Spans) -> str:
    """Return the text of spans. Images and note marks have none, but still part words."""
    if len(spans) == 1 and spans[0].kind == "text":  # as most lines are
        return spans[0].text.strip()
    text = "".join([_GAP if span.kind in _WORDLESS else span.text for span in spans])
    if _GAP in text:
        text = sub(_GAP_IN_A_WORD, " ", text).replace(_GAP, "")
        text = "\n".join(filter(None, map(collapse, text.split("\n"))))
    return text.strip()


def with_inner(blocks: Blocks) -> Iterator[Block]:
    for block in blocks:
        yield block
        if isinstance(block, (ItemList, Quote)):
            yield from with_inner(block.blocks)


def lines_of(blocks: Blocks) -> Iterator[Spans]:
    """Yield the spans of each paragraph, heading or cell. Code and math are one span each."""
    for block in with_inner(blocks):
        if isinstance(block, (Paragraph, Heading, Footnote)):
            yield block.spans
        elif isinstance(block, Table):
            yield from (cell for row in (block.header, *block.rows) for cell in row if cell)
        elif isinstance(block, (Code, Math)) and (text := collapse(block.text)):
            yield (Span(text, kind=block.kind),)


# Records about the content, and about how it was chosen


class Section(NamedTuple):
    """The text from one heading to the next. Text before the first has no heading."""

    heading: Optional[str]
    text: str


class Chunk(NamedTuple):
    """A piece of a document that can be read, indexed and cited by itself."""

    markdown: str
    headings: tuple[str, ...]  # those above it, the outermost first
    text: str
    title: Optional[str]  # the page's
    links: tuple[Link, ...]
    url: Optional[str]  # the page's with the nearest anchor, or a post's permalink

    def to_dict(self) -> dict[str, Any]:
        """Return every field as data that JSON can hold."""
        from .formats import as_data

        return dict(as_data(self))

    def to_json(self) -> str:
        """Return `to_dict` as one line of JSON Lines, without the newline."""
        from .formats import to_json

        return to_json(self.to_dict())


class Unit(NamedTuple):
    """The top-level blocks from `start` up to `end`, which are one post or one record.

    A signed post's first block is its speaker's line. In a reply, that line is inside quotes.
    """

    start: int
    end: int
    url: Optional[str]
    is_post: bool
    is_signed: bool = True


class Body(NamedTuple):
    """A document's content, or its comments, with what is known of the places in it."""

    blocks: tuple[Block, ...] = ()
    anchors: tuple[tuple[int, str], ...] = ()  # a block's index and an id, the best id first
    units: tuple[Unit, ...] = ()

    def under(self, heading: Block) -> "Body":
        """Return the same with one more block at its start."""
        anchors = tuple((index + 1, name) for index, name in self.anchors)
        units = tuple(unit._replace(start=unit.start + 1, end=unit.end + 1) for unit in self.units)
        return Body((heading, *self.blocks), anchors, units)


class Stats(NamedTuple):
    """The size of the page, and of the result."""

    input_bytes: int
    elements: int
    blocks: int
    selected_blocks: int
    text_bytes: int
    output_bytes: int
    words: int
    characters: int
    headings: int


class PageCandidate(NamedTuple):
    """A page type and its probability."""

    type: PageType
    score: float


class BlockVerdict(NamedTuple):
    """What became of a block of text, and why."""

    id: int
    kind: str
    text: str
    score: float
    selected: bool
    reasons: tuple[str, ...]


class RejectedLink(NamedTuple):
    """A reference that the URL policy refused, without its credentials."""

    url: str
    reason: str


class Diagnostics(NamedTuple):
    """How the content was chosen."""

    profile_version: str
    fallback: str
    page_candidates: tuple[PageCandidate, ...]
    blocks: tuple[BlockVerdict, ...]
    rejected_links: tuple[RejectedLink, ...]
