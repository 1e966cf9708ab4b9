"""The small records that a document gives about its content, and about how it was chosen."""

from typing import NamedTuple, Optional

from .options import PageType


class Section(NamedTuple):
    """The text from one heading to the next. Text before the first has no heading."""

    heading: Optional[str]
    text: str


class Chunk(NamedTuple):
    """A piece of the Markdown, and the headings above it, the outermost first."""

    markdown: str
    headings: tuple[str, ...]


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
