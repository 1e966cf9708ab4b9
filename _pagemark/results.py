"""The small records that a document gives about its content, and about how it was chosen."""

from typing import Any, NamedTuple, Optional

from .blocks import Block, Link
from .options import PageType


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
        from .export.formats import as_data

        return {name: as_data(value) for name, value in self._asdict().items()}

    def to_json(self) -> str:
        """Return `to_dict` as one line of JSON Lines, without the newline."""
        from .export.formats import to_json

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
