# Pagemark. MIT licence:
#
# Copyright (c) 2027 The Pagemark contributors
#
# Permission is hereby granted, free of charge, to any person obtaining a copy
# of this software and associated documentation files (the "Software"), to deal
# in the Software without restriction, including without limitation the rights
# to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
# copies of the Software, and to permit persons to whom the Software is
# furnished to do so, subject to the following conditions:
#
# The above copyright notice and this permission notice shall be included in all
# copies or substantial portions of the Software.
#
# THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
# IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
# FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
# AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
# LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
# OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
# SOFTWARE.
"""Turn an HTML page into safe, compact Markdown, plain text and metadata.

`extract` gives a page's useful content and `convert` all that is visible. The Markdown holds no
raw HTML and no URL outside the policy, but its words are the page's own, and so are untrusted.
"""

from __future__ import annotations

import sys
from dataclasses import dataclass, field
from functools import cached_property
from importlib import import_module
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING or (__spec__ and __spec__.parent):
    from . import _blocks, _htmlparse, _markdown, _metadata, _options, _score, _tree, _urls
else:
    import _blocks
    import _htmlparse
    import _markdown
    import _metadata
    import _options
    import _score
    import _tree
    import _urls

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

LIMITS = _options.LIMITS
LINK_STYLES = _options.LINK_STYLES
# What `Document.render` writes, and the suffix of such a file.
FORMATS = MappingProxyType(
    {
        "markdown": ".md",
        "text": ".txt",
        "djot": ".dj",
        "json": ".json",
        "csv": ".csv",
        "xml": ".xml",
        "tei": ".tei.xml",
    }
)

_DEFAULTS = Options()
_METADATA = ("url", *_options.METADATA_FIELDS)
_OTHER_FIELDS = """
    meta json_ld page_type page_type_score quality markdown text comments blocks sections links
    images inline_images tables warnings stats diagnostics"""


def extract(
    source: Any, url: str | None = None, options: Options | None = None, **overrides: Any
) -> Document:
    """Return a page's useful content and its metadata.

    `source` is a string, bytes, an open file, a tree from `parse`, or an ElementTree or lxml
    element. `url` is where the page came from. Any field of `Options` can be a keyword.
    """
    options = _with_limits(_merge(options, overrides))
    url = _page_url(url)
    tree = parse(source, options)
    metadata = _metadata.read_metadata(tree, url, options.max_date)
    root = _tree.narrow(tree.root, options.select, options.exclude)
    selection = _score.select(tree, root, metadata, url, options)
    base = _urls.base_url(tree, url)
    content = _blocks.build(selection.content, tree, base, options, False)
    comments = None
    if selection.comments:
        comments = _blocks.build(selection.comments, tree, base, options, False)
    warnings = _check_wanted(metadata, content, options)
    return _document(url, tree, metadata, selection, content, comments, warnings, options)


def convert(
    source: Any, url: str | None = None, options: Options | None = None, **overrides: Any
) -> Document:
    """Return all of a page's visible content and its metadata. The arguments are `extract`'s."""
    options = _merge(options, overrides)
    url = _page_url(url)
    tree = parse(source, options)
    metadata = _metadata.read_metadata(tree, url, options.max_date)
    root = _tree.narrow(tree.root, options.select, options.exclude)
    content = _blocks.build(root, tree, _urls.base_url(tree, url), options, True)
    warnings = [
        ("ignored_option", f"{name} applies only to extraction, so the page was not checked")
        for name in ("target_language", "require_metadata")
        if getattr(options, name)
    ]
    return _document(url, tree, metadata, None, content, None, warnings, options)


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


class Section(NamedTuple):
    """The text from one heading to the next. Text before the first has no heading."""

    heading: str | None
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


class Diagnostics(NamedTuple):
    """How the content was chosen."""

    profile_version: str
    fallback: str
    page_candidates: tuple[_score.PageCandidate, ...]
    blocks: tuple[_score.BlockVerdict, ...]
    rejected_links: tuple[_blocks.RejectedLink, ...]


@dataclass(frozen=True, repr=False)
class Document:
    """A page's content and metadata. A value that the page does not give is None.

    It keeps the blocks and not the tree, and builds its other views when they are first read.
    """

    url: str | None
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
    _comment_blocks: tuple[Block, ...]
    _counts: tuple[int, int, int, int]  # the first four of Stats
    _link_style: str
    _has_metadata: bool
    _language: str | None = None
    title: str | None = None
    h1: str | None = None
    description: str | None = None
    author: str | None = None
    site_name: str | None = None
    canonical_url: str | None = None
    published_time: str | None = None
    modified_time: str | None = None
    meta: dict[str, str] = field(default_factory=dict, hash=False)
    json_ld: tuple[Any, ...] = field(default=(), hash=False)

    def __repr__(self) -> str:
        return f"<Document {self.title!r}: {self.page_type}, {len(self.markdown)} characters>"

    @cached_property
    def text(self) -> str:
        """The content without markup, list markers, URLs or alt text."""
        return _markdown.to_text(self.blocks)

    @cached_property
    def language(self) -> str | None:
        """The language that the page declares, or else the one that its text is plainly in."""
        if self._language or not self._has_metadata:
            return self._language
        return _metadata.detect_language(self.text)

    @cached_property
    def sections(self) -> tuple[Section, ...]:
        """The text, divided at its headings."""
        return tuple(
            Section(heading and _markdown.plain(heading.spans), _markdown.to_text(body))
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
    def stats(self) -> Stats:
        """Counts of bytes, blocks and words."""
        sizes = len(self.text.encode()), len(self.markdown.encode())
        words = len(_formats.words(self.text))
        headings = sum(block.kind == "heading" for block in _formats.walk(self.blocks))
        return Stats(*self._counts, *sizes, words, len(self.text), headings)

    @cached_property
    def fingerprint(self) -> int:
        """A 64-bit SimHash of the text, the same on every machine. See `similarity`."""
        return _formats.simhash(self.text or self.markdown)

    def file_name(self, format: str = "markdown") -> str:
        """Return a name that depends only on the Markdown, with the suffix of a format."""
        return _formats.content_hash(self.markdown) + FORMATS[_options.one_of(FORMATS, format)]

    def chunks(self, max_chars: int) -> tuple[Chunk, ...]:
        """Return the Markdown in valid pieces of at most this length, cut at headings first."""
        if type(max_chars) is not int or max_chars < 1:
            raise ValueError(f"max_chars must be a positive integer, not {max_chars!r}")
        return tuple(map(Chunk._make, _formats.chunks(self.blocks, max_chars)))

    def to_dict(self) -> dict[str, Any]:
        """Return every field as data that JSON can hold. The fingerprint is in hexadecimal."""
        names = (*_METADATA, *_OTHER_FIELDS.split())
        fields = {name: _formats.as_data(getattr(self, name)) for name in names}
        return {**fields, "fingerprint": f"{self.fingerprint:016x}"}

    def render(self, format: str = "markdown", header: bool = True) -> str:
        """Return the document in one of `FORMATS`, with its comments and no final newline.

        `header=False` leaves out Markdown's front matter and CSV's row of column names.
        """
        if _options.one_of(FORMATS, format) == "json":
            return _formats.to_json(self.to_dict())
        blocks, comments = self.blocks, self._comment_blocks
        whole = _formats.with_comments(blocks, comments)
        if format == "text":
            return _markdown.to_text(whole) if comments else self.text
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
        return (_formats.to_xml if format == "xml" else _formats.to_tei)(fields, blocks, comments)


def _merge(options: Options | None, overrides: dict[str, Any]) -> Options:
    if not isinstance(options, (Options, type(None))):
        raise TypeError(f"options must be an Options, not {type(options).__name__}")
    options = options or _DEFAULTS
    return options.replace(**overrides) if overrides else options


def _with_limits(options: Options) -> Options:
    unset = {name: limit for name, limit in LIMITS.items() if getattr(options, name) is None}
    return options.replace(**unset)


def _page_url(url: str | None) -> str | None:
    if url is None:
        return None
    if isinstance(url, str) and (checked := _urls.page_url(url)):
        return checked
    # The URL itself stays out of the message, as it may hold a password.
    raise InvalidURLError("url must be a string that starts with http:// or https:// and a host")


def _check_wanted(
    metadata: _metadata.Metadata, content: _blocks.Content, options: Options
) -> list[tuple[str, str]]:
    """Raise if the caller does not want this result, and warn if that cannot be told."""
    if not content.blocks and not content.warnings:
        raise NoContentError("nothing is left of the page's content with these options")
    target, required = options.target_language, _options.required_fields(options.require_metadata)
    if not target and not required:
        return []
    language = metadata.language or _metadata.detect_language(_markdown.to_text(content.blocks))
    found = metadata._replace(language=language)
    if missing := [name for name in required if not getattr(found, name)]:
        raise NoContentError(f"require_metadata: the page has no {' and no '.join(missing)}")
    if target and not language:
        return [("unknown_language", "the page's language is unclear, so target_language kept it")]
    if target and language:
        # "pt" matches "pt-BR" and the other way round, but "pt-PT" does not.
        tags = [tag.lower().replace("_", "-").split("-") for tag in (target, language)]
        if any(wanted != given for wanted, given in zip(*tags)):
            raise NoContentError(f"target_language is {target}, but the page is in {language}")
    return []


def _document(
    url: str | None,
    tree: Tree,
    metadata: _metadata.Metadata,
    selection: _score.Selection | None,
    content: _blocks.Content,
    comments: _blocks.Content | None,
    own_warnings: list[tuple[str, str]],
    options: Options,
) -> Document:
    """Gather what the stages gave. `convert` has no selection: it keeps all and judges nothing."""
    selection = selection or _score.Selection(
        content=tree.root,
        comments=None,
        page_type=PageType(options.page_type or "generic"),
        page_type_score=1.0 if options.page_type else 0.0,
        quality=1.0,
        blocks=len(content.blocks),
        selected_blocks=len(content.blocks),
        warnings=(),
        fallback="whole page",
        page_candidates=(),
        verdicts=(),
    )
    raised = [*tree.warnings, *selection.warnings, *content.warnings, *own_warnings]
    raised += comments.warnings if comments else ()
    warnings = tuple(dict.fromkeys(map(PageWarning._make, raised)))
    if logger := options.logger:
        kept = selection.selected_blocks, selection.blocks, selection.page_type, selection.fallback
        logger.debug("kept %d of %d blocks (%s page, %s)", *kept)
        for warning in warnings:
            logger.warning("%s: %s", *warning)
    explained = selection.fallback, selection.page_candidates, selection.verdicts
    diagnostics = Diagnostics(__version__, *explained, content.rejected_links)
    names = (*_options.METADATA_FIELDS, "meta", "json_ld") if options.include_metadata else ()
    described = {name: getattr(metadata, name) for name in names}
    return Document(
        url=url,
        page_type=selection.page_type,
        page_type_score=selection.page_type_score,
        quality=selection.quality,
        markdown=content.markdown,
        comments=(comments.markdown or None) if comments else None,
        blocks=content.blocks,
        links=content.links,
        images=content.images,
        inline_images=content.inline_images,
        warnings=warnings,
        diagnostics=diagnostics if options.diagnostics else None,
        _comment_blocks=comments.blocks if comments else (),
        _counts=(tree.input_bytes, len(tree.elements), selection.blocks, selection.selected_blocks),
        _link_style=options.link_style,
        _has_metadata=options.include_metadata,
        _language=described.pop("language", None),
        **described,
    )


if TYPE_CHECKING:
    from . import _formats
else:

    class _OnFirstUse:
        """Stands in for a module that a caller who reads only the Markdown never has to load."""

        def __getattr__(self, name: str) -> Any:
            package = __spec__ and __spec__.parent
            module = import_module("._formats", package) if package else import_module("_formats")
            return getattr(module, name)

    _formats = _OnFirstUse()


def _main() -> None:
    try:
        if TYPE_CHECKING or (__spec__ and __spec__.parent):
            from ._cli import main
        else:
            from _cli import main
    except ModuleNotFoundError as error:
        if not str(error.name).endswith("_cli"):
            raise
        sys.exit("pagemark: the command needs the _cli folder beside pagemark.py")
    sys.exit(main(sys.argv[1:]))


if __name__ == "__main__":
    _main()
