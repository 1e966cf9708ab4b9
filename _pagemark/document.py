"""The result of a call: how it is put together, and the views of it."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, fields, replace
from functools import cached_property, partial
from itertools import groupby
from typing import Any, NamedTuple, Optional

from .blocks import (
    Block,
    Blocks,
    Body,
    Chunk,
    Diagnostics,
    Heading,
    Image,
    InlineImage,
    Link,
    Section,
    Span,
    Stats,
    Unit,
    Writer,
    to_text,
)
from .dom import Tree
from .errors import NoContentError, PageWarning
from .metadata import Metadata, Product, content_language
from .options import (
    LIST_FIELDS,
    METADATA_FIELDS,
    URL_FIELDS,
    Options,
    PageType,
    URLPolicy,
    one_of,
    several,
)
from .render.inline import Anchor
from .render.state import unlinked
from .render.walk import Content
from .select.model import load_model
from .select.selection import Selection
from .strings import clean
from .urls import permitted

# What `Document.render` writes, and the suffix of such a file.
FORMATS = {
    "markdown": ".md",
    "text": ".txt",
    "djot": ".dj",
    "json": ".json",
    "csv": ".csv",
    "xml": ".xml",
    "tei": ".tei.xml",
}

_FILE_NAME_DIGITS = 32
_COMMENTS_HEADING = Heading(2, (Span("Comments"),))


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


class Backing(NamedTuple):
    """What a document's views need beside its public fields."""

    write: Writer
    link_style: str
    url_policy: URLPolicy
    has_metadata: bool
    anchors: tuple[Anchor, ...]
    units: tuple[Unit, ...]
    comments: Body
    text: str
    # Each with its blocks. Their text is written when someone asks for it.
    posts: tuple[tuple[Post, tuple[Block, ...]], ...]
    records: tuple[tuple[Record, tuple[Block, ...]], ...]
    input_bytes: int
    elements: int
    blocks: int
    selected_blocks: int


@dataclass(frozen=True, eq=False, repr=False)
class Document:
    """A page's content and metadata. A value that the page does not give is None."""

    url: Optional[str]
    title: Optional[str]
    h1: Optional[str]
    description: Optional[str]
    author: Optional[str]
    site_name: Optional[str]
    language: Optional[str]
    canonical_url: Optional[str]
    published_time: Optional[str]
    modified_time: Optional[str]
    image: Optional[str]
    license: Optional[str]
    next_url: Optional[str]
    tags: tuple[str, ...]
    categories: tuple[str, ...]
    breadcrumbs: tuple[str, ...]
    meta: dict[str, str]
    json_ld: tuple[Any, ...]
    product: Optional[Product]
    page_type: PageType
    page_type_score: float
    quality: float
    markdown: str
    comments: Optional[str]
    blocks: tuple[Block, ...]
    links: tuple[Link, ...]
    images: tuple[Image, ...]
    inline_images: tuple[InlineImage, ...]
    warnings: tuple[PageWarning, ...]
    diagnostics: Optional[Diagnostics]
    _backing: Backing

    def __repr__(self) -> str:
        return f"<Document {self.title!r}: {self.page_type}, {len(self.markdown)} characters>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Document) and self.to_dict() == other.to_dict()

    def __hash__(self) -> int:
        return hash((self.url, self.title, self.markdown))

    @property
    def text(self) -> str:
        """The content without markup, list markers, URLs or alt text."""
        return self._backing.text

    @cached_property
    def posts(self) -> tuple[Post, ...]:
        """A discussion's posts in page order or, with `include_comments`, an article's."""
        return tuple(
            post._replace(markdown=self._backing.write(blocks).markup, text=to_text(blocks))
            for post, blocks in self._backing.posts
        )

    @cached_property
    def records(self) -> tuple[Record, ...]:
        """The items of a listing or a collection."""
        records = []
        for record, blocks in self._backing.records:
            markdown, _, images = self._backing.write(blocks)
            image = images[0].url if images else None
            records.append(record._replace(image=image, markdown=markdown, text=to_text(blocks)))
        return tuple(records)

    @cached_property
    def sections(self) -> tuple[Section, ...]:
        """The text, divided at its headings."""
        from .formats import sections

        return sections(self.blocks)

    @cached_property
    def tables(self) -> tuple[tuple[tuple[str, ...], ...], ...]:
        """Each table as rows of its cells' text. A header, if it has one, is the first row."""
        from .formats import tables

        return tables(self.blocks)

    @cached_property
    def stats(self) -> Stats:
        """Counts of bytes, blocks and words."""
        from .formats import count_headings, count_words

        return Stats(
            input_bytes=self._backing.input_bytes,
            elements=self._backing.elements,
            blocks=self._backing.blocks,
            selected_blocks=self._backing.selected_blocks,
            text_bytes=len(self.text.encode()),
            output_bytes=len(self.markdown.encode()),
            words=count_words(self.text),
            characters=len(self.text),
            headings=count_headings(self.blocks),
        )

    @cached_property
    def fingerprint(self) -> int:
        """A 64-bit SimHash of the text, the same on every machine. See `similarity`."""
        from .formats import simhash

        return simhash(self.text or self.markdown)

    @property
    def anchors(self) -> tuple[Anchor, ...]:
        """The page's fragment ids, each with the index of the block that it leads to."""
        return self._backing.anchors

    def relink(self, change: Callable[[str], Optional[str]]) -> Document:
        """Return a copy in which each link and image has the URL that `change` gives for its own.

        Where that is None, or outside the policy, only the text is left.
        """
        backing = self._backing
        apply = partial(relinked, change=change, policy=backing.url_policy)
        blocks, comments = apply(self.blocks), apply(backing.comments.blocks)
        markdown, links, images = backing.write(blocks, backing.link_style)
        return replace(
            self,
            markdown=markdown,
            comments=backing.write(comments, backing.link_style).markup or None,
            blocks=blocks,
            links=links,
            images=images,
            _backing=backing._replace(
                text=to_text(blocks),
                comments=backing.comments._replace(blocks=comments),
                posts=tuple((post, apply(own)) for post, own in backing.posts),
                records=tuple((record, apply(own)) for record, own in backing.records),
            ),
        )

    def file_name(self, format: str = "markdown") -> str:
        """Return a name that depends only on the Markdown, with the suffix of a format."""
        from hashlib import sha256

        one_of(FORMATS, format)
        return sha256(self.markdown.encode()).hexdigest()[:_FILE_NAME_DIGITS] + FORMATS[format]

    def chunks(
        self,
        max_chars: Optional[int] = None,
        *,
        max_tokens: Optional[int] = None,
        count_tokens: Optional[Callable[[str], int]] = None,
        overlap: int = 0,
        min_size: int = 0,
    ) -> tuple[Chunk, ...]:
        """Return the content and the comments in pieces of Markdown that each cite their place.

        Give `max_chars`, or `max_tokens` and your own `count_tokens`. In the same unit, a chunk
        repeats up to `overlap` of the one before, and joins a neighbour if under `min_size`.
        """
        from .chunking import Budget, cut_into_chunks

        budget = Budget(max_chars, max_tokens, count_tokens, overlap, min_size)
        backing = self._backing
        bodies = Body(self.blocks, backing.anchors, backing.units), self._headed_comments()
        url = self.url or self.canonical_url
        return cut_into_chunks(bodies, budget, backing.write, self.title, url)

    def to_dict(self) -> dict[str, Any]:
        """Return every field as data that JSON can hold. The fingerprint is in hexadecimal."""
        from .formats import as_data

        names = [field.name for field in fields(self) if not field.name.startswith("_")]
        names += ("text", "sections", "tables", "posts", "records", "stats")
        data = {name: as_data(getattr(self, name)) for name in names}
        return {**data, "fingerprint": f"{self.fingerprint:016x}"}

    def render(self, format: str = "markdown", header: bool = True) -> str:
        """Return the document in one of `FORMATS`, with its comments and no final newline.

        `header=False` leaves out Markdown's front matter and CSV's row of column names.
        """
        one_of(FORMATS, format)
        backing = self._backing
        if format == "markdown":
            return self._markdown_file(header)
        if format == "text":
            return to_text(self._with_comments())
        if format == "djot":
            return backing.write(self._with_comments(), backing.link_style, djot=True).markup
        if format in ("xml", "tei"):
            from .formats import to_xml

            return to_xml(
                self._metadata(), self.blocks, backing.comments.blocks, tei=format == "tei"
            )
        from .formats import to_csv, to_json

        if format == "csv":
            content = {"text": self.text, "comments": to_text(backing.comments.blocks)}
            return to_csv(self._first_fields() | content | self._further_fields(), header)
        return to_json(self.to_dict())

    def _markdown_file(self, header: bool) -> str:
        from .formats import front_matter

        backing, body = self._backing, self.markdown
        if backing.comments.blocks:
            body = backing.write(self._with_comments(), backing.link_style).markup
        head = (
            front_matter(self._metadata(), backing.url_policy)
            if header and backing.has_metadata
            else ""
        )
        return "\n\n".join(filter(None, (head, body)))

    def _metadata(self) -> dict[str, Any]:
        """Return the fields that stand at the head of a file."""
        return self._first_fields() | self._further_fields()

    def _further_fields(self) -> dict[str, Any]:
        """In CSV these come last, after the columns that programs count on."""
        return {name: getattr(self, name) for name in (*URL_FIELDS, *LIST_FIELDS)}

    def _first_fields(self) -> dict[str, Any]:
        metadata = {name: getattr(self, name) for name in ("url", *METADATA_FIELDS)}
        metadata["page_type"] = self.page_type.value if self.page_type_score else None
        return metadata

    def _with_comments(self) -> tuple[Block, ...]:
        return self.blocks + self._headed_comments().blocks

    def _headed_comments(self) -> Body:
        comments = self._backing.comments
        return comments.under(_COMMENTS_HEADING) if comments.blocks else comments


# The last stage: one document from what the other stages found

_UNKNOWN_LANGUAGE = PageWarning(
    "unknown_language", "the page's language is unclear, so it was kept"
)


class Page(NamedTuple):
    """A page that has been read, before any of its content is chosen."""

    tree: Tree
    url: str | None
    metadata: Metadata


def assemble(
    page: Page,
    selection: Selection,
    content: Content,
    comments: Content | None,
    options: Options,
    write: Writer,
    text: str,
) -> Document:
    """Return the document, or raise if the caller does not want a page like this."""
    metadata = _metadata_fields(page.metadata, selection, text)
    warnings = [*page.tree.warnings, *content.warnings]
    if comments:
        warnings += comments.warnings
    warnings += selection.warnings
    warnings += _check_wanted(metadata, options)
    if not options.include_metadata:
        metadata = (
            dict.fromkeys(metadata) | dict.fromkeys((*LIST_FIELDS, "json_ld"), ()) | {"meta": {}}
        )
    document = Document(
        url=page.url,
        **metadata,
        product=selection.product,
        page_type=PageType(options.page_type or selection.page_type),
        page_type_score=1.0 if options.page_type else selection.page_type_score,
        quality=selection.quality,
        markdown=content.markdown,
        comments=comments.markdown or None if comments else None,
        blocks=content.blocks,
        links=content.links,
        images=content.images,
        inline_images=content.inline_images,
        warnings=tuple(dict.fromkeys(warnings)),
        diagnostics=_diagnostics(selection, content) if options.diagnostics else None,
        _backing=_backing(page, selection, content, comments, options, write, text),
    )
    if logger := options.logger:
        counts = selection.blocks, selection.selected_blocks
        logger.debug("%r: of %d blocks, %d were kept", document, *counts)
        for warning in document.warnings:
            logger.warning("%s: %s", warning.code, warning.message)
    return document


def _metadata_fields(metadata: Metadata, selection: Selection, text: str) -> dict[str, Any]:
    """Return the page's metadata, as its content corrects it."""
    names = (*METADATA_FIELDS, *URL_FIELDS, *LIST_FIELDS, "meta", "json_ld")
    fields = {name: getattr(metadata, name) for name in names}
    fields["language"] = content_language(metadata.language, text)
    if selection.posts and not selection.comments:
        opening = selection.posts[0]
        fields["author"] = clean(opening.author) if opening.author else metadata.author
        fields["published_time"] = metadata.published_time or opening.published_time
    return fields


def _backing(
    page: Page,
    selection: Selection,
    content: Content,
    comments: Content | None,
    options: Options,
    write: Writer,
    text: str,
) -> Backing:
    url_of = partial(_permitted, page=page, options=options)
    comment_body = Body((), (), ())
    if comments:
        units = tuple(_units(selection, comments, url_of))
        comment_body = Body(comments.blocks, comments.anchors, units)
    return Backing(
        write=write,
        link_style=options.link_style,
        url_policy=options.url_policy,
        has_metadata=options.include_metadata,
        anchors=content.anchors,
        units=tuple(_units(selection, content, url_of)),
        comments=comment_body,
        text=text,
        posts=tuple(_posts(selection, comments or content, url_of)),
        records=tuple(_records(selection, content, url_of)),
        input_bytes=page.tree.input_bytes,
        elements=len(page.tree.elements),
        blocks=selection.blocks,
        selected_blocks=selection.selected_blocks,
    )


def _posts(
    selection: Selection, content: Content, url_of: Callable[[str], str | None]
) -> Iterator[tuple[Post, tuple[Block, ...]]]:
    for post in selection.posts:
        if blocks := content.written_for.get(post.body):
            author, date = post.author and clean(post.author), post.date and clean(post.date)
            url = url_of(post.reference)
            yield Post(author, date, post.published_time, url, post.depth, "", ""), blocks


def _records(
    selection: Selection, content: Content, url_of: Callable[[str], str | None]
) -> Iterator[tuple[Record, tuple[Block, ...]]]:
    for record in selection.records:
        if blocks := content.written_for.get(record.whole):
            title, url = clean(record.title), url_of(record.reference)
            yield Record(title, url, None, record.price, record.currency, "", ""), blocks


def _units(
    selection: Selection, content: Content, url_of: Callable[[str], str | None]
) -> Iterator[Unit]:
    """Yield the posts and records that are stretches of top-level blocks, for chunks."""
    places = {id(block): place for place, block in enumerate(content.blocks)}
    wholes = {post.whole: post for post in selection.posts}
    for node in (*wholes, *(record.whole for record in selection.records)):
        blocks = content.written_for.get(node)
        if blocks and id(blocks[0]) in places:
            start, post = places[id(blocks[0])], wholes.get(node)
            url = url_of(post.reference) if post else None
            is_signed = bool(post and (post.author or post.date))
            yield Unit(start, start + len(blocks), url, bool(post), is_signed)


def _permitted(reference: str, page: Page, options: Options) -> str | None:
    if reference.strip() in ("", "#"):
        return None
    url, _ = permitted(reference, page.metadata.base, options.url_policy)
    return url or None


def _diagnostics(selection: Selection, content: Content) -> Diagnostics:
    return Diagnostics(
        profile_version=load_model().version,
        fallback=selection.fallback,
        page_candidates=selection.page_candidates,
        blocks=selection.verdicts,
        rejected_links=content.rejected_links,
    )


def _check_wanted(metadata: dict[str, Any], options: Options) -> list[PageWarning]:
    missing = [name for name in several(options.require_metadata) if not metadata[name]]
    if missing:
        message = f"require_metadata: the page has no {' and no '.join(missing)}"
        raise NoContentError(message, "require_metadata")
    target, language = options.target_language, metadata["language"]
    if target and not language:
        return [_UNKNOWN_LANGUAGE]
    if target and not _is_same_language(target, language):
        message = f"target_language is {target}, but the page is in {language}"
        raise NoContentError(message, "target_language")
    return []


def _is_same_language(first: str, second: str) -> bool:
    """Compare two tags as far as both go: "pt" matches "pt-BR", but "pt-PT" does not."""
    subtags = [re.split("[-_]", tag.lower()) for tag in (first, second)]
    return all(one == other for one, other in zip(*subtags))


# The same blocks, with other URLs in their links and images


def relinked(
    blocks: Blocks, change: Callable[[str], Optional[str]], policy: URLPolicy
) -> tuple[Block, ...]:
    def new_url(url: str) -> str:
        new = change(url) or ""
        return new if new in (url, "") else permitted(new, None, policy)[0]

    def new_span(span: Span) -> Span:
        if span.link:
            link = new_url(span.link)
            span = span._replace(link=link) if link else unlinked(span)
        if span.src:
            src = new_url(span.src)
            span = span._replace(src=src, kind=span.kind if src else "text")
        return span

    def copy(part: Any) -> Any:
        """Blocks are tuples all the way down to their spans."""
        if not (part and isinstance(part, tuple)):
            return part
        if isinstance(part[0], Span):
            return _merged(list(map(new_span, part)))
        return tuple.__new__(type(part), map(copy, part))

    return tuple(map(copy, blocks))


def _merged(spans: list[Span]) -> tuple[Span, ...]:
    """The writer escapes a span at a time, so text that now runs on must be one span."""
    merged: list[Span] = []
    for style, group in groupby(spans, lambda span: span._replace(text="")):
        if style.kind not in ("text", "code"):
            merged += group
        elif text := "".join(span.text for span in group):
            merged.append(style._replace(text=text))
    return tuple(merged)
