# Pagemark. Copyright (c) 2027 The Pagemark contributors. MIT licence: see LICENSE.
"""Turn an HTML page into safe, compact Markdown, plain text and metadata.

`extract` gives a page's useful content and `convert` all that is visible. The Markdown holds no
raw HTML and no URL outside the policy, but its words are the page's own, and so are untrusted.
"""

from __future__ import annotations

import re
import sys
from functools import cached_property

TYPE_CHECKING = False
if TYPE_CHECKING or (__spec__ and __spec__.parent):
    from . import _blocks, _htmlparse, _markdown, _metadata, _options, _score, _tree, _urls
    from ._light import Any, Frozen, NamedTuple
else:
    import _blocks
    import _htmlparse
    import _markdown
    import _metadata
    import _options
    import _score
    import _tree
    import _urls
    from _light import Any, Frozen, NamedTuple

__version__ = "1.0.0"

Options = _options.Options
PageType = _options.PageType
PageWarning = _options.PageWarning
PagemarkError = _options.PagemarkError
LimitError = _options.LimitError
NoContentError = _options.NoContentError
InvalidURLError = _options.InvalidURLError
URLPolicy = _urls.URLPolicy
Tree = _tree.Tree
Node = _tree.Node
Block = _markdown.Block
Span = _markdown.Span

LINK_STYLES = _options.LINK_STYLES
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

_NO_LIMITS = dict.fromkeys(_options.OUTPUT_LIMITS, sys.maxsize)
_METADATA = ("url", *_options.METADATA_FIELDS)


def extract(
    source: Any, url: str | None = None, options: Options | None = None, **overrides: Any
) -> Document:
    """Return a page's useful content and its metadata.

    `source` is a string, bytes, an open file, a tree from `parse`, or an ElementTree or lxml
    element. `url` is where the page came from. Any field of `Options` can be a keyword.
    """
    options = _merge(options, overrides)
    url = _page_url(url)
    tree = parse(source, options)
    metadata = _metadata.Metadata(tree, url, options.max_date)
    root = _tree.narrow(tree.root, options.select, options.exclude)
    selection = _score.select(tree, root, metadata, url, options)
    return _render(selection, tree, url, metadata, options, whole=False)


def convert(
    source: Any, url: str | None = None, options: Options | None = None, **overrides: Any
) -> Document:
    """Return all of a page's visible content and its metadata. The arguments are `extract`'s."""
    options = Options(**{**_NO_LIMITS, **vars(_merge(options, overrides))})
    url = _page_url(url)
    tree = parse(source, options)
    metadata = _metadata.Metadata(tree, url, options.max_date)
    root = _tree.narrow(tree.root, options.select, options.exclude)
    return _render(_score.Selection(root), tree, url, metadata, options, whole=True)


def parse(source: Any, options: Options | None = None, **overrides: Any) -> Tree:
    """Return a page's tree, which `extract` and `convert` can read any number of times."""
    options = _merge(options, overrides)
    return source if isinstance(source, _tree.Tree) else _htmlparse.parse_source(source, options)


async def extract_async(
    source: Any, url: str | None = None, options: Options | None = None, **overrides: Any
) -> Document:
    """Run `extract` in a thread, so that the event loop goes on."""
    import asyncio

    return await asyncio.to_thread(extract, source, url, options, **overrides)


def similarity(first: int, second: int) -> float:
    """Return the share of bits that two fingerprints have in common: about 0.5 if unrelated."""
    return 1 - bin(first ^ second).count("1") / 64


class Diagnostics(NamedTuple):
    """How the content was chosen."""

    profile_version: str
    fallback: str
    page_candidates: tuple[_score.PageCandidate, ...]
    blocks: tuple[_score.BlockVerdict, ...]
    rejected_links: tuple[_blocks.RejectedLink, ...]


class Document(Frozen):
    """A page's content and metadata. A value that the page does not give is None."""

    url: str | None
    title: str | None
    h1: str | None
    description: str | None
    author: str | None
    site_name: str | None
    language: str | None
    canonical_url: str | None
    published_time: str | None
    modified_time: str | None
    meta: dict[str, str]
    json_ld: tuple[Any, ...]
    page_type: PageType
    page_type_score: float
    quality: float
    markdown: str
    comments: str | None
    blocks: tuple[Block, ...]
    links: tuple[_blocks.Link, ...]
    images: tuple[_blocks.Image, ...]
    inline_images: tuple[_blocks.InlineImage, ...]
    warnings: tuple[PageWarning, ...]
    diagnostics: Diagnostics | None
    _comments: tuple[Block, ...]
    _counts: tuple[int, int, int, int]  # the first four of Stats
    _link_style: str
    _has_metadata: bool

    def __init__(self, **fields: Any) -> None:
        vars(self).update(fields)

    def _key(self) -> str:
        return self.render("json")

    def __repr__(self) -> str:
        return f"<Document {self.title!r}: {self.page_type}, {len(self.markdown)} characters>"

    @cached_property
    def text(self) -> str:
        """The content without markup, list markers, URLs or alt text."""
        return _markdown.to_text(self.blocks)

    @cached_property
    def sections(self) -> tuple[_formats.Section, ...]:
        """The text, divided at its headings."""
        return tuple(
            _formats.Section(heading and _markdown.plain(heading.spans), _markdown.to_text(body))
            for heading, body in _formats.sections(self.blocks)
        )

    @cached_property
    def tables(self) -> tuple[tuple[tuple[str, ...], ...], ...]:
        """Each table as rows of its cells' text. A header, if it has one, is the first row."""
        return tuple(
            tuple(tuple(map(_markdown.plain, row)) for row in (block.header, *block.rows) if row)
            for block in _formats.walk(self.blocks)
            if block.kind == "table"
        )

    @cached_property
    def stats(self) -> _formats.Stats:
        """Counts of bytes, blocks and words."""
        sizes = len(self.text.encode()), len(self.markdown.encode())
        words = sum(1 for _ in re.finditer(_formats.WORD, self.text))
        headings = sum(block.kind == "heading" for block in _formats.walk(self.blocks))
        return _formats.Stats(*self._counts, *sizes, words, len(self.text), headings)

    @cached_property
    def fingerprint(self) -> int:
        """A 64-bit SimHash of the text, the same on every machine. See `similarity`."""
        return _formats.simhash(self.text or self.markdown)

    def file_name(self, format: str = "markdown") -> str:
        """Return a name that depends only on the Markdown, with the suffix of a format."""
        from hashlib import sha256

        suffix = FORMATS[_options.one_of(FORMATS, format)]
        return sha256(self.markdown.encode()).hexdigest()[:32] + suffix

    def chunks(self, max_chars: int) -> tuple[_formats.Chunk, ...]:
        """Return the Markdown in valid pieces of at most this length, cut at headings first."""
        if type(max_chars) is not int or max_chars < 1:
            raise ValueError(f"max_chars must be a positive integer, not {max_chars!r}")
        return tuple(_formats.chunks(self.blocks, max_chars))

    def to_dict(self) -> dict[str, Any]:
        """Return every field as data that JSON can hold. The fingerprint is in hexadecimal."""
        fingerprint = f"{self.fingerprint:016x}"
        names = (*self.__annotations__, "text", "sections", "tables", "stats")
        data = {name: _formats.as_data(getattr(self, name)) for name in names if name[0] != "_"}
        return {**data, "fingerprint": fingerprint}

    def render(self, format: str = "markdown", header: bool = True) -> str:
        """Return the document in one of `FORMATS`, with its comments and no final newline.

        `header=False` leaves out Markdown's front matter and CSV's row of column names.
        """
        if _options.one_of(FORMATS, format) == "json":
            return _formats.to_json(self.to_dict())
        whole = blocks = self.blocks
        if comments := self._comments:
            heading = _markdown.Heading(2, (Span("Comments"),))
            whole += comments if comments[0].kind == "heading" else (heading, *comments)
        if format == "text":
            return _markdown.to_text(whole)
        if format == "djot":
            return _markdown.to_djot(whole, self._link_style)
        fields = {name: getattr(self, name) for name in _METADATA}
        fields["page_type"] = self.page_type.value if self.page_type_score else None
        if format == "markdown":
            body = _markdown.to_markdown(whole, self._link_style) if comments else self.markdown
            front = _formats.front_matter(fields) if header and self._has_metadata else ""
            return "\n\n".join(filter(None, (front, body)))
        if format == "csv":
            fields.update(text=self.text, comments=_markdown.to_text(comments))
            return _formats.to_csv(fields, header)
        return _formats.to_xml(fields, blocks, comments, tei=format == "tei")


def _merge(options: Options | None, overrides: dict[str, Any]) -> Options:
    if options is None:
        return Options(**overrides)
    if not isinstance(options, Options):
        raise TypeError(f"options must be an Options, not {type(options).__name__}")
    return options.replace(**overrides) if overrides else options


def _page_url(url: str | None) -> str | None:
    checked = _urls.page_url(url) if isinstance(url, str) else None
    if url is not None and not checked:
        # The URL itself stays out of the message, as it may hold a password.
        raise InvalidURLError("url must start with http:// or https:// and a host")
    return checked


def _render(
    selection: _score.Selection,
    tree: Tree,
    url: str | None,
    metadata: _metadata.Metadata,
    options: Options,
    whole: bool,
) -> Document:
    """Make the document of a selection, or of a whole page."""
    content = _blocks.build(selection.content, tree, metadata.base, options, whole)
    comments = content._replace(blocks=(), markdown="")
    if selection.comments:
        comments = _blocks.build(selection.comments, tree, metadata.base, options, False)
    fields = {name: getattr(metadata, name) for name in (*_METADATA[1:], "meta", "json_ld")}
    if not metadata.language:
        fields["language"] = _metadata.detect_language(_markdown.to_text(content.blocks))
    raised = [*tree.warnings, *content.warnings, *comments.warnings]
    if not whole:
        if not content.blocks and not content.warnings:
            raise NoContentError("nothing is left of the page's content with these options")
        raised += (*selection.warnings, *_check_wanted(fields, options))
    counts = (len(content.blocks),) * 2 if whole else (selection.blocks, selection.selected_blocks)
    if not options.include_metadata:
        fields = {**dict.fromkeys(fields), "meta": {}, "json_ld": ()}
    explained = selection.fallback, selection.page_candidates, selection.verdicts
    diagnostics = Diagnostics(_score.PROFILE_VERSION, *explained, content.rejected_links)
    doc = Document(
        url=url,
        **fields,
        page_type=options.page_type or selection.page_type,
        page_type_score=1.0 if options.page_type else selection.page_type_score,
        quality=selection.quality,
        markdown=content.markdown,
        comments=comments.markdown or None,
        blocks=content.blocks,
        links=content.links,
        images=content.images,
        inline_images=content.inline_images,
        warnings=tuple(dict.fromkeys(map(PageWarning._make, raised))),
        diagnostics=diagnostics if options.diagnostics else None,
        _comments=comments.blocks,
        _counts=(tree.input_bytes, len(tree.elements), *counts),
        _link_style=options.link_style,
        _has_metadata=options.include_metadata,
    )
    if logger := options.logger:
        logger.debug("%r: of %d blocks, %d were kept", doc, *counts)
        for warning in doc.warnings:
            logger.warning("%s: %s", *warning)
    return doc


def _check_wanted(metadata: dict[str, Any], options: Options) -> list[tuple[str, str]]:
    """Raise if the caller does not want this page, and warn if that cannot be told."""
    required: Any = options.require_metadata
    if missing := [name for name in required if not metadata[name]]:
        raise NoContentError(f"require_metadata: the page has no {' and no '.join(missing)}")
    if not (target := options.target_language):
        return []
    if not (language := metadata["language"]):
        return [("unknown_language", "the page's language is unclear, so it was kept")]
    # "pt" matches "pt-BR" and the other way round, but "pt-PT" does not.
    tags = [re.split("[-_]", tag.lower()) for tag in (target, language)]
    if any(wanted != given for wanted, given in zip(*tags)):
        raise NoContentError(f"target_language is {target}, but the page is in {language}")
    return []


class _OnFirstUse(str):
    """Stands in for the sibling module of this name, which many callers never have to load."""

    def __getattr__(self, name: str) -> Any:
        level = 1 if __spec__ and __spec__.parent else 0
        return getattr(__import__(str(self), globals(), level=level), name)


if TYPE_CHECKING:
    from . import _formats
else:
    _formats = _OnFirstUse("_formats")


def _main() -> None:
    try:
        main = _OnFirstUse("_cli").main
    except ModuleNotFoundError as error:
        sys.exit(f"pagemark: the command needs the _cli folder beside pagemark.py ({error})")
    sys.exit(main(sys.argv[1:]))


if __name__ == "__main__":
    _main()
