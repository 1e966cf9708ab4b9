"""Posts and records: the units of a thread and of a listing, as a document gives them."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, Optional

from .blocks import Block, Writer
from .dom import Node
from .plaintext import to_text
from .render import Content
from .results import Unit
from .select import Selection
from .strings import clean

_Blocks = tuple[Block, ...]


class Post(NamedTuple):
    """A post of a discussion, or a comment on an article."""

    author: Optional[str]
    date: Optional[str]  # as the page shows it
    published_time: Optional[str]  # ISO 8601
    url: Optional[str]  # its permalink
    depth: int  # 0 unless it is a nested reply
    markdown: str  # of the body alone
    text: str


class Record(NamedTuple):
    """An item of a listing or a collection."""

    title: str
    url: Optional[str]
    image: Optional[str]
    price: Optional[str]  # a decimal such as "1299.00"
    currency: Optional[str]  # the ISO code where that is certain, else the sign as shown
    markdown: str
    text: str


class Drafts(NamedTuple):
    """Posts and records, each with its blocks. Their text is written when someone asks for it."""

    posts: tuple[tuple[Post, _Blocks], ...]
    records: tuple[tuple[Record, _Blocks], ...]

    def finish_posts(self, write: Writer) -> Iterator[Post]:
        for post, blocks in self.posts:
            yield post._replace(markdown=write(blocks).markup, text=to_text(blocks))

    def finish_records(self, write: Writer) -> Iterator[Record]:
        for record, blocks in self.records:
            markdown, _, images = write(blocks)
            image = images[0].url if images else None
            yield record._replace(image=image, markdown=markdown, text=to_text(blocks))

    def with_blocks(self, change: Callable[[_Blocks], _Blocks]) -> "Drafts":
        return Drafts(
            tuple((post, change(blocks)) for post, blocks in self.posts),
            tuple((record, change(blocks)) for record, blocks in self.records),
        )


def draft(
    selection: Selection,
    content: Content,
    comments: Optional[Content],
    url_of: Callable[[str], Optional[str]],
) -> Drafts:
    """Pair each post and record that was written with its blocks."""
    posts = []
    for post in selection.posts:
        if blocks := (comments or content).written_for.get(post.body):
            author, date = post.author and clean(post.author), post.date and clean(post.date)
            url = url_of(post.reference)
            posts.append((Post(author, date, post.published_time, url, post.depth, "", ""), blocks))
    records = []
    for record in selection.records:
        if blocks := content.written_for.get(record.whole):
            title, url = clean(record.title), url_of(record.reference)
            records.append(
                (Record(title, url, None, record.price, record.currency, "", ""), blocks)
            )
    return Drafts(tuple(posts), tuple(records))


def find_units(
    selection: Selection, content: Content, url_of: Callable[[str], Optional[str]]
) -> tuple[Unit, ...]:
    """Return the posts and records that are stretches of top-level blocks, for chunks."""
    if not selection.posts and not selection.records:
        return ()
    places = {id(block): place for place, block in enumerate(content.blocks)}

    def stretch(node: Node) -> Optional[tuple[int, int]]:
        blocks = content.written_for.get(node)
        start = places.get(id(blocks[0])) if blocks else None
        return None if start is None or not blocks else (start, start + len(blocks))

    units = []
    for post in selection.posts:
        if found := stretch(post.whole):
            is_signed = bool(post.author or post.date)
            units.append(Unit(*found, url_of(post.reference), is_post=True, is_signed=is_signed))
    for record in selection.records:
        if found := stretch(record.whole):
            units.append(Unit(*found, None, is_post=False))
    return tuple(units)
