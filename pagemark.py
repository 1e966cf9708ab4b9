"""Turn an HTML page into safe, compact Markdown, plain text and metadata.

`extract` gives a page's useful content and `convert` all that is visible. The Markdown holds no
raw HTML and no URL outside the policy, but its words are the page's own, and so are untrusted.
"""

# Pagemark. Copyright (c) 2027 The Pagemark contributors. MIT licence: see LICENSE.
# mypy: disable-error-code="import-not-found,no-redef"

import sys
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Optional, Union

if TYPE_CHECKING:
    from typing_extensions import Unpack  # type checkers bring this with them

# A copy may lie inside a package or beside a script, so each import is spelled in both ways.
_IN_PACKAGE = bool(__spec__ and __spec__.parent)
_PREFIX = f"{__package__}." if _IN_PACKAGE else ""

for _part in ("_pagemark", "_htmlparse", "_markdown"):
    if not find_spec(_PREFIX + _part):
        raise ImportError(
            f"this copy of Pagemark lacks {_part}: copy the folder _pagemark/, _htmlparse.py and"
            " _markdown.py beside pagemark.py"
        )

if _IN_PACKAGE:
    from ._htmlparse import parse_source, parse_xml_source
    from ._markdown import write
    from ._pagemark.blocks import (
        Block,
        BlockVerdict,
        Chunk,
        Code,
        Diagnostics,
        Footnote,
        Heading,
        Image,
        InlineImage,
        Item,
        ItemList,
        Link,
        Math,
        PageCandidate,
        Paragraph,
        Quote,
        RejectedLink,
        RowSpan,
        Rule,
        Section,
        Span,
        Stats,
        Table,
        to_text,
    )
    from ._pagemark.document import FORMATS, Document, Page, Post, Record, assemble
    from ._pagemark.dom import Node, Source, Tree, narrow
    from ._pagemark.errors import (
        EncodingError,
        InvalidURLError,
        LimitError,
        NoContentError,
        PagemarkError,
        PageWarning,
    )
    from ._pagemark.metadata import Product, check_page, read_metadata
    from ._pagemark.options import (
        LINK_STYLES,
        NOISE_PATTERNS,
        OptionKeywords,
        Options,
        PageType,
        URLPolicy,
        fingerprint,
        merge,
        shows_options,
        without_default_limits,
    )
    from ._pagemark.render.inline import Anchor
    from ._pagemark.render.walk import render
    from ._pagemark.select.selection import Selection, select
    from ._pagemark.urls import page_url, resolve_url
else:
    from _htmlparse import parse_source, parse_xml_source
    from _markdown import write
    from _pagemark.blocks import (
        Block,
        BlockVerdict,
        Chunk,
        Code,
        Diagnostics,
        Footnote,
        Heading,
        Image,
        InlineImage,
        Item,
        ItemList,
        Link,
        Math,
        PageCandidate,
        Paragraph,
        Quote,
        RejectedLink,
        RowSpan,
        Rule,
        Section,
        Span,
        Stats,
        Table,
        to_text,
    )
    from _pagemark.document import FORMATS, Document, Page, Post, Record, assemble
    from _pagemark.dom import Node, Source, Tree, narrow
    from _pagemark.errors import (
        EncodingError,
        InvalidURLError,
        LimitError,
        NoContentError,
        PagemarkError,
        PageWarning,
    )
    from _pagemark.metadata import Product, check_page, read_metadata
    from _pagemark.options import (
        LINK_STYLES,
        NOISE_PATTERNS,
        OptionKeywords,
        Options,
        PageType,
        URLPolicy,
        fingerprint,
        merge,
        shows_options,
        without_default_limits,
    )
    from _pagemark.render.inline import Anchor
    from _pagemark.render.walk import render
    from _pagemark.select.selection import Selection, select
    from _pagemark.urls import page_url, resolve_url

__version__ = "2.0.0"
__all__ = [
    "FORMATS",
    "LINK_STYLES",
    "NOISE_PATTERNS",
    "Anchor",
    "Block",
    "BlockVerdict",
    "Chunk",
    "Code",
    "Diagnostics",
    "Document",
    "EncodingError",
    "Footnote",
    "Heading",
    "Image",
    "InlineImage",
    "InvalidURLError",
    "Item",
    "ItemList",
    "LimitError",
    "Link",
    "Math",
    "NoContentError",
    "Node",
    "OptionKeywords",
    "Options",
    "PageCandidate",
    "PageType",
    "PageWarning",
    "PagemarkError",
    "Paragraph",
    "Post",
    "Product",
    "Quote",
    "Record",
    "RejectedLink",
    "RowSpan",
    "Rule",
    "Section",
    "Source",
    "Span",
    "Stats",
    "Table",
    "Tree",
    "URLPolicy",
    "convert",
    "extract",
    "extract_async",
    "parse",
    "parse_xml",
    "resolve_url",
    "similarity",
]

_FINGERPRINT_BITS = 64


@shows_options
def extract(
    source: Source,
    url: Optional[str] = None,
    options: Optional[Options] = None,
    **overrides: "Unpack[OptionKeywords]",
) -> Document:
    """Return a page's useful content and its metadata.

    `source` is a string, bytes, a `Path`, an open file, or a tree from `parse`, ElementTree, lxml
    or Beautiful Soup. `url` is where the page came from. Any field of `Options` can be a keyword.
    """
    options = merge(options, overrides)
    page = _read(source, url, options)
    writer = partial(write, policy=options.url_policy)
    root = narrow(page.tree.root, options.select, options.exclude)
    selection = select(
        page.tree,
        root,
        page.metadata,
        page.url,
        options,
        lambda html: parse(html, options, max_input_bytes=0).root,
    )
    render_part = partial(
        render,
        tree=page.tree,
        base=page.metadata.base,
        options=options,
        write=writer,
        whole_page=False,
        watched=selection.units(),
    )
    content = render_part(selection.content)
    if not content.blocks and not content.warnings:
        raise NoContentError("nothing is left of the page's content with these options", "filtered")
    text = to_text(content.blocks)
    if not options.select:
        check_page(page.metadata, text, options.url_policy)
    comments = render_part(selection.comments) if selection.comments else None
    return assemble(page, selection, content, comments, options, writer, text)


@shows_options
def convert(
    source: Source,
    url: Optional[str] = None,
    options: Optional[Options] = None,
    **overrides: "Unpack[OptionKeywords]",
) -> Document:
    """Return all of a page's visible content and its metadata. The arguments are `extract`'s."""
    options = without_default_limits(merge(options, overrides))
    options = options.replace(target_language=None, require_metadata=())  # no page is turned down
    page = _read(source, url, options)
    writer = partial(write, policy=options.url_policy)
    root = narrow(page.tree.root, options.select, options.exclude)
    content = render(root, page.tree, page.metadata.base, options, writer, whole_page=True)
    everything = Selection(root, blocks=len(content.blocks), selected_blocks=len(content.blocks))
    return assemble(page, everything, content, None, options, writer, to_text(content.blocks))


@shows_options
def parse(
    source: Source, options: Optional[Options] = None, **overrides: "Unpack[OptionKeywords]"
) -> Tree:
    """Return a page's tree, which `extract` and `convert` can read any number of times."""
    options = merge(options, overrides)
    return source if isinstance(source, Tree) else parse_source(source, options)


@shows_options
def parse_xml(
    source: Source, options: Optional[Options] = None, **overrides: "Unpack[OptionKeywords]"
) -> Tree:
    """Return the tree of a feed, a sitemap or other XML, however flawed it is."""
    return parse_xml_source(source, merge(options, overrides))


@shows_options
async def extract_async(
    source: Source,
    url: Optional[str] = None,
    options: Optional[Options] = None,
    **overrides: "Unpack[OptionKeywords]",
) -> Document:
    """Run `extract` in a thread, so that the event loop goes on."""
    import asyncio

    return await asyncio.to_thread(extract, source, url, options, **overrides)


def similarity(first: Union[int, str], second: Union[int, str]) -> float:
    """Return the share of bits that two fingerprints have in common: about 0.5 if unrelated.

    Each is a `Document.fingerprint`, or the 16 hexadecimal digits that JSON has for one.
    """
    differing = fingerprint(first) ^ fingerprint(second)
    return 1 - bin(differing).count("1") / _FINGERPRINT_BITS


def _read(source: Source, url: Optional[str], options: Options) -> Page:
    """Check the URL, parse the page and read its metadata."""
    if url not in (None, ""):
        url = page_url(url) if isinstance(url, str) else None
        if not url:
            # The URL itself stays out of the message, as it may hold a password.
            raise InvalidURLError("url must start with http:// or https:// and a host")
    tree = parse(source, options)
    url = url or tree.url  # a saved page may say where it came from
    return Page(tree, url, read_metadata(tree, url, options.max_date, options.url_policy))


def _main() -> None:
    """Run the command, which vendors may have left out."""
    if not find_spec(_PREFIX + "_cli"):
        sys.exit("pagemark: the command needs the _cli folder beside pagemark.py")
    sys.exit(import_module(_PREFIX + "_cli").main(sys.argv[1:]))


if __name__ == "__main__":
    _main()
