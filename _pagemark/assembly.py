"""The last stage: one `Document` from what the other stages found."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from .blocks import Block, Body, Diagnostics, Unit, Writer
from .document import Backing, Document, Post, Record
from .dom import Tree
from .errors import NoContentError, PageWarning
from .metadata import Metadata, content_language
from .options import LIST_FIELDS, METADATA_FIELDS, URL_FIELDS, Options, PageType, several
from .render import Content
from .select import Selection, profile_version
from .strings import clean
from .urls import permitted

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
        profile_version=profile_version(),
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
