"""What the handlers share: looks into elements, the line being written, and the walk's state."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cache, cached_property
from itertools import groupby, islice
from typing import NamedTuple, Optional, Union
from unicodedata import normalize

from ..blocks import (
    NOTHING,
    Block,
    Blocks,
    InlineImage,
    Paragraph,
    RejectedLink,
    Span,
    Spans,
    Writer,
    lines_of,
    plain,
    shared_marks,
)
from ..dom import Node, Styles, Tree, unescape
from ..errors import PageWarning
from ..options import Options, several
from ..strings import clean, sub, visible
from ..urls import permitted

# Looks into an element. They are bounded, so that asking about every element is linear.

_MAX_TEXT = 200  # characters that are read of each text
_MAX_SOURCE = 1000  # and of attributes
_MAX_CHILDREN = 8
_MAX_NUMBER = 999_000_000  # a list's marker may have nine digits


def glance(node: Node | str, budget: int = 24) -> str:
    parts = []
    pending = [node]
    while pending and (budget := budget - 1):
        item = pending.pop()
        if isinstance(item, str):
            parts.append(item[:_MAX_TEXT])
        elif not item.hidden:
            pending += item.children[budget::-1]
    return "".join(parts)


def shows(pattern: str, node: Node | str) -> bool:
    return bool(re.fullmatch(pattern, glance(node).strip()))


def is_named(pattern: str, node: Node) -> bool:
    return bool(node.source and re.search(pattern, node.source[:_MAX_SOURCE].lower()))


def class_names(node: Node) -> list[str]:
    return node.written.get("class", "")[:_MAX_SOURCE].lower().split()


def elements(node: Node) -> list[Node]:
    return [child for child in node.children if isinstance(child, Node)]


def first_elements(node: Node, count: int) -> Iterator[Node]:
    return islice(node.walk(), count)


def first_shown(node: Node) -> list[Node | str]:
    return [child for child in node.children[:_MAX_CHILDREN] if glance(child).strip()]


def is_at_an_end(node: Node, parent: Node) -> bool:
    last = [child for child in parent.children[-_MAX_CHILDREN:] if glance(child).strip()]
    return node in first_shown(parent)[:1] + last[-1:]


def own_text(node: Node) -> str:
    return "".join([child for child in node.children if isinstance(child, str)])


def near(node: Node, *tags: str) -> Node | None:
    level = [node]
    for _ in range(3):
        level = [child for item in level for child in elements(item)]
        for child in level:
            if child.tag in tags:
                return child
    return None


def label(node: Node) -> str:
    return "" if node.hidden else node.get("aria-label") or node.get("alt") or node.get("title")


def href(link: Node) -> str:
    """Do as `link.get("href")`, but as a rule without parsing every attribute."""
    before, _, rest = link.source.partition(' href="')
    value = rest.partition('"')[0]
    if value and "&" not in value and "'" not in before and not before.count('"') % 2:
        return value
    return link.get("href")


def fragment(link: Node) -> str:
    name = href(link).partition("#")[2].strip()
    if "%" in name:
        from urllib.parse import unquote  # slow to import

        return unquote(name)
    return name


def identifier(node: Node) -> str:
    name = node.written.get("id") or (node.tag == "a" and node.written.get("name")) or ""
    return unescape(name[:_MAX_SOURCE])


def number(node: Node, name: str, default: int) -> int:
    found = name in node.source.lower() and re.match(r"\s*0*([0-9]{1,10})", node.get(name))
    return min(int(found[1]), _MAX_NUMBER) if found else default


class Places:
    """The visible elements of a page, with their order and their parents."""

    def __init__(self, root: Node) -> None:
        self.order: dict[Node, int] = {}
        self.parents: dict[Node, Node] = {}
        self.by_id: dict[str, Node] = {}
        pending = [root]
        while pending:
            node = pending.pop()
            self.order[node] = len(self.order)
            if "id=" in node.source or "name=" in node.source:
                self.by_id.setdefault(identifier(node), node)
            for child in reversed(node.children):
                if isinstance(child, Node) and not child.hidden:
                    self.parents[child] = node
                    pending.append(child)
        self.by_id.pop("", None)


# The line

# `make(Span, fields)` builds a named tuple in half the time of `Span(*fields)`.
make = tuple.__new__
# Raw text, and a span that lends it its style.
Piece = tuple[str, Span]

# How UTF-8 looks when it is read as cp1252: a first byte, and as many more as that one announces.
_MOJIBAKE = "[Â-ÆÈÎ-Ñ×-Û]{0}|[à-ï]{0}{0}|ð{0}{0}{0}".format("[\x80-\xbfŒ-˜–-™]")
# A page builder's codes. An article may name one, but those in use close, set values or touch.
_BUILDER = r"(?:av|et_pb|fusion|ux|vc)_\w{1,40}"
_SHORTCODE = rf"\[/?{_BUILDER}(?: [^\[\]]{{0,2000}})?\]"
_SHORTCODE_IN_USE = rf"\[/{_BUILDER}|\[{_BUILDER}(?: [\w-]+=|\]\[)|^\[{_BUILDER}"


class Line:
    """Raw pieces, and the style that the next one gets."""

    def __init__(self, options: Options, allow: Callable[[str, int], bool], tidies: bool) -> None:
        self.pieces: list[Piece] = []
        self.style = NOTHING
        self.spent_link = ""  # a link around blocks goes only on the first, and on headings
        self.keeps_breaks = False  # whether a newline in the text is a line break
        self._options = options
        self._allow = allow
        self._tidies = tidies

    def add(self, kind: str, text: str, src: str = "") -> None:
        """Add something other than text. Of those, a link holds only images and breaks."""
        style = self.style if kind in ("image", "break") else unlinked(self.style)
        self.pieces.append((text, make(Span, ("", style.marks, style.link, src, kind))))

    def restyled(
        self, children: Iterable[Node | str], marks: tuple[str, ...], link: str, kind: str
    ) -> Iterator[Node | str]:
        outer = self.style
        self.style = make(Span, ("", marks, link, "", kind))
        yield from children
        self.style = outer

    def finish(self) -> Spans:
        pieces, options = self.pieces, self._options
        if options.fix_mojibake or options.normalize_unicode:
            pieces = _changed(pieces, lambda text: repair(text, options))
        for text, _ in pieces if self._tidies else ():
            if "[" in text and re.search(_SHORTCODE_IN_USE, text):
                pieces = _changed(pieces, lambda text: sub(_SHORTCODE, " ", text))
                break
        if options.drop_patterns:
            lines = [list(run) for _, run in groupby(pieces, lambda each: each[1].kind == "break")]
            pieces = [piece for line in lines if not self._is_noise(line) for piece in line]
        spans = join(pieces, self._admit_link)
        if len(spans) == 1 and spans[0].src and spans[0].marks:  # no font shows on an image
            spans = (spans[0]._replace(marks=("link",) if spans[0].link else ()),)
        if spans and self.style.link and not spans[-1].src:
            self.spent_link = self.style.link
        self.pieces.clear()
        return spans

    def _admit_link(self, url: str) -> bool:
        is_new = url != self.spent_link
        return is_new and self._allow("max_links", 1) and self._allow("url_characters", len(url))

    def _is_noise(self, pieces: list[Piece]) -> bool:
        text = plain(join(pieces[:]))
        patterns = several(self._options.drop_patterns)
        return bool(text) and any(re.search(pattern, text) for pattern in patterns)


def _changed(pieces: list[Piece], change: Callable[[str], str]) -> list[Piece]:
    return [(change(text) if style.kind == "text" else text, style) for text, style in pieces]


def repair(text: str, options: Options) -> str:
    if options.fix_mojibake:
        text = sub(_MOJIBAKE, _decode_again, text)
    return normalize("NFKC", text) if options.normalize_unicode else text


def _decode_again(match: re.Match[str]) -> str:
    # Browsers take the five bytes that cp1252 leaves unassigned for controls, as Latin-1 does.
    data = b"".join(
        char.encode("cp1252" if char > "\xff" else "latin-1", "replace") for char in match[0]
    )
    try:
        return data.decode()
    except UnicodeError:
        return match[0]


def join(pieces: list[Piece], admit_link: Callable[[str], bool] = bool) -> Spans:
    while pieces and pieces[-1][0].isspace():
        pieces.pop()
    if len(pieces) != 1 or pieces[0][1].kind != "text":
        return _join_several(pieces, admit_link)
    text, style = pieces[0]
    text = clean(text.strip()).strip(" \u200d")
    if text and style.link and not admit_link(style.link):
        style = unlinked(style)
    return (make(Span, (text, style.marks, style.link, "", "text")),) if text else ()


def _join_several(pieces: list[Piece], admit_link: Callable[[str], bool]) -> Spans:
    runs: list[tuple[Span, list[str]]] = []
    last = NOTHING  # the style of the last run
    gap, gap_style = "", NOTHING  # whitespace that waits to see what follows it
    for raw, style in pieces:
        text = raw
        if is_text := style.kind in ("text", "code", "break"):
            raw = clean(raw)
            text = raw.strip()
            if raw[:1] == " ":
                gap = "\n" if style.kind == "break" else gap or " "
                gap_style = _common_style(gap_style, style)
            if not text:
                continue
        if gap and runs:
            gap_style = _common_style(gap_style, style)
            if gap_style != last:
                last = gap_style
                runs.append((last, []))
            runs[-1][1].append(gap)
        is_new_link = style.link and not (last.link and "link" in shared_marks(last, style))
        if is_new_link and not admit_link(style.link):
            style = unlinked(style)
        if not (runs and is_text and style == last):
            runs.append((style, []))
        runs[-1][1].append(text)
        last = gap_style = style
        gap = " " if is_text and raw[-1] == " " else ""
    return tuple([make(Span, ("".join(texts), *style[1:])) for style, texts in runs])


def _common_style(first: Span, second: Span) -> Span:
    if first is second and first.kind == "code":
        return first
    marks = first.marks and second.marks and shared_marks(first, second)
    return Span("", marks, first.link if "link" in marks else "") if marks else NOTHING


def as_pieces(spans: Iterable[Span]) -> list[Piece]:
    return [(span.text, span._replace(text="")) for span in spans]


def unlinked(style: Span) -> Span:
    return style._replace(marks=tuple([mark for mark in style.marks if mark != "link"]), link="")


def flatten(blocks: Blocks, gap: str = " ") -> Spans:
    spans: list[Span] = []
    for line in lines_of(blocks):
        if spans:
            spans.append(Span(gap))
        for span in line:
            if "\n" in span.text:
                span = span._replace(text=span.text.replace("\n", gap))
            spans.append(span)
    return tuple(spans)


def is_bold(spans: Spans) -> bool:
    return all("strong" in span.marks or not span.text.strip() for span in spans)


def set_bold(spans: Spans, is_on: bool) -> Spans:
    outer = ("strong",) if is_on else ()
    return tuple(
        span._replace(marks=(*outer, *(mark for mark in span.marks if mark != "strong")))
        for span in spans
    )


def without_prefix(spans: Spans, prefix: str) -> Spans:
    if not (spans and spans[0].kind == "text" and spans[0].text.startswith(prefix)):
        return spans
    return join(as_pieces([spans[0]._replace(text=spans[0].text[len(prefix) :]), *spans[1:]]))


# The state

# Renderers drop what is nested 20 deep, where a quote counts for one and a list for two.
MAX_DEPTH = 18
# The limit, which is no option, on what a small page can multiply: URLs, indents and row spans.
_MAX_REPEATED = 32_000_000
_CREDENTIALS = r"(?<=[/\\])[^/\\]*@"
_MAX_SHOWN = 200  # characters of a rejected reference

Child = Union[Node, str]
Children = Iterable[Child]
# A handler returns what to walk in an element's place, or None to leave it to the next.
Handler = Callable[["State", Node], Optional[Children]]


class Container:
    """What collects blocks. `kind` is page, quote, callout, list, item, table, row or cell."""

    checked: bool | None = None  # of an item that is a task
    level: int | None = None  # of an item, in a list that the page has flattened
    section: Node  # of a row: its thead, tbody or tfoot, or else its table
    holds_table = False
    # The last list, while another may go on with it, and the levels that are open in it.
    open_list: Block | None = None
    open_levels: tuple[int, ...] = ()
    takes_bullets = False

    def __init__(self, node: Node, kind: str, depth: int) -> None:
        self.node = node
        self.kind = kind
        self.depth = depth
        self.blocks: list[Block] = []
        self.parts: list[Container] = []  # a list's items, a table's rows or a row's cells

    def inner(self, node: Node, kind: str, indent: int = 0) -> Container:
        return Container(node, kind, self.depth + indent)

    def all_blocks(self) -> list[Block]:
        return self.blocks + [block for part in self.parts for block in part.all_blocks()]


class Limits:
    """How much of each limit is used. A limit's name is its option's, and its warning's."""

    def __init__(self, options: Options) -> None:
        self._options = options
        self._used: dict[str, int] = {}
        self.warnings: dict[str, PageWarning] = {}

    def allow(self, name: str, amount: int = 1) -> bool:
        """Count an amount if it fits. A limit of zero asks for none, and so gives no warning."""
        limit = getattr(self._options, name, _MAX_REPEATED)
        total = self._used.get(name, 0) + amount
        if total <= limit:
            self._used[name] = total
        elif limit > 0:
            message = f"the page exceeds {name} ({limit}): the excess is left out or plain"
            self.warnings[name] = PageWarning(name, message)
        return total <= limit


# An element that a fragment can name, the blocks that it is among, its place in them, and whether
# it starts a line.
Target = tuple[Node, list[Block], int, bool]


class Note(NamedTuple):
    label: str
    shown: str  # the page's own label
    children: list[Child]


class Trail:
    """What the walk has met, beside the blocks."""

    def __init__(self) -> None:
        self.written_for: dict[Node, tuple[Block, ...]] = {}
        self.targets: list[Target] = []
        self.dropped: list[tuple[str, Child]] = []
        self.rejected: list[RejectedLink] = []
        self.inline_images: list[InlineImage] = []
        self.images: dict[str, bool] = {}  # whether each URL was in `noscript`
        self.notes: dict[Node, Note] = {}  # by the element that holds each
        self.moved: set[Node] = set()  # written elsewhere than they stand
        self.notes_position: int | None = None  # among the page's blocks


class State:
    """The parts of a walk. `tidies` says that what is no use to a reader is left out."""

    def __init__(
        self,
        root: Node,
        tree: Tree,
        base: str | None,
        options: Options,
        write: Writer,
        whole_page: bool,
    ) -> None:
        self.tree, self.base, self.options, self.write = tree, base, options, write
        self.whole_page = whole_page
        self.tidies = not (whole_page or options.select)
        self.styles = Styles(tree)
        self.limits = Limits(options)
        self.trail = Trail()
        self.path = [root]  # the open elements
        self.line = Line(options, self.limits.allow, self.tidies)
        self.page = self.container = Container(root, "page", 0)
        self.blocks = self.page.blocks  # where the next block goes
        self.in_note = False
        # The rules to try, by an element's attribute text. Pages repeat most of those texts.
        self.rules: dict[str, list[Handler]] = {}
        # `once(read, source)` reads something that many elements may ask about only once.
        self.once = cache(lambda read, *sources: read(*sources))

    @cached_property
    def places(self) -> Places:
        # What the caller has left out must not come back as a note or a label.
        is_narrowed = self.options.select or self.options.exclude
        return Places(self.page.node if is_narrowed else self.tree.root)

    def end_line(self) -> None:
        if self.line.pieces and (spans := self.line.finish()):
            self.blocks.append(make(Paragraph, (spans, "paragraph")))

    def gather(self, inner: Container) -> Children:
        """Walk an element as a container. If that is too deep, its blocks go to the one outside."""
        outer = self.container, self.blocks
        if inner.depth <= MAX_DEPTH:
            self.container, self.blocks = inner, inner.blocks
        yield from inner.node.children
        self.end_line()
        self.container, self.blocks = outer

    def is_within(self, tags: Collection[str]) -> bool:
        return any(node.tag in tags for node in self.path[-3:])

    def keeps_empty(self, node: Node) -> bool:
        is_bare = not node.source and all(child.tag == "code" for child in elements(node))
        return self.whole_page and is_bare and shows("", node)

    def title(self, spans: Spans) -> Paragraph:
        return Paragraph(set_bold(spans, self.options.include_formatting))

    def drop(self, rule: str, content: Child) -> Sequence[Child]:
        self.trail.dropped.append((rule, content))
        return ()

    def url(self, reference: str) -> str:
        url, reason = permitted(reference, self.base, self.options.url_policy)
        if reason and self.options.diagnostics:
            shown = sub(_CREDENTIALS, "", visible(reference))[:_MAX_SHOWN]
            self.trail.rejected.append(RejectedLink(shown, reason))
        return url if self.limits.allow("url_characters", len(url)) else ""

    def ask_visitor(self, node: Node) -> str | Callable[[str], str] | None:
        answer = self.options.visitor(node) if self.options.visitor else None
        if answer is None or isinstance(answer, str) or callable(answer):
            return answer
        kind = type(answer).__name__
        raise TypeError(f"a visitor must return a string, a function or None, not {kind}")
