"""The one walk from nodes to blocks, which hands each element to its handler.

A handler returns the children to walk. One with work to do at the end tag is a generator that
yields them. So the walk needs no recursion, however deep the page.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from typing import Any, NamedTuple

from ..blocks import (
    Block,
    Blocks,
    Image,
    InlineImage,
    Link,
    Paragraph,
    Quote,
    RejectedLink,
    Span,
    Table,
    Writer,
    Written,
    to_text,
    with_inner,
)
from ..dom import BLOCKS, PLAIN, Node, Tree, names
from ..errors import PageWarning
from ..options import Options
from ..strings import collapse, visible
from . import boxes, footnotes, inline, notation, tables
from .inline import Anchor
from .state import (
    Child,
    Children,
    Handler,
    State,
    as_pieces,
    class_names,
    first_elements,
    join,
)

# An element that is not here gives only its children. Only a `script` of TeX is ever entered.
_TAGS_BY_HANDLER: dict[Handler, str] = {
    boxes.heading: "h1 h2 h3 h4 h5 h6",
    boxes.rule: "hr",
    boxes.quote: "blockquote",
    boxes.macro: "ac:structured-macro",
    boxes.confluence_element: """
        ac:emoticon ac:image ac:layout-cell ac:link ac:parameter ac:rich-text-body ac:task
        ac:task-id ac:task-list ac:task-status ac:task-uuid""",
    boxes.item_list: "dir menu ol ul",
    boxes.item: "li",
    boxes.checkbox: "input",
    tables.table: "table",
    tables.row: "tr",
    tables.cell: "td th",
    notation.code_block: "listing plaintext pre xmp",
    notation.code_span: "code kbd samp tt",
    notation.button: "button",
    inline.emphasis: "b del dt em i s strike strong summary",
    inline.raised_or_lowered: "sub sup",
    inline.line_break: "br",
    inline.wrapped: "q rt text",
    inline.date: "time",
    inline.link: "a",
    inline.image: "img",
    inline.player: "audio canvas embed iframe video",
    notation.formula: "math math-renderer mjx-container script",
}
# First these are tried in order, on an element with such a class, role, type or attribute.
_NAMES_BY_RULE: dict[Handler, str] = {
    inline.record_target: "id",
    inline.scrambled_address: "data-cfemail",
    notation.formula: notation.FORMULA_NAMES,
    notation.control: " ".join(notation.CONTROLS),
    notation.zoom_control: "button",
    notation.marked_code: "ace_text-layer cm-content code-block codemirror-code",
    footnotes.sidenote: "footnote footnotecontent ltx_note_content marginnote sidenote",
    boxes.callout: " ".join([*boxes.CALLOUTS, *boxes.CALLOUT_KINDS - {"info", "success"}, "alert"]),
    boxes.embedded_post: "bluesky-embed fb-post mastodon-embed tweet twitter-embed twitter-tweet",
    boxes.tab: " ".join([*boxes.TAB_BARS, *boxes.TAB_PANELS]),
    boxes.list_paragraph: "mso-list " + boxes.WORD_CLASSES,
    boxes.drawn_checkbox: "checkbox",
    inline.struck: "line-through strike strikethrough",
    inline.old_price: """
        compare-at-price compare-price list-price old-price original-price price--compare
        price--compare-at price-old price-was was-price""",
    inline.preserved: "whitespace-pre-line whitespace-pre-wrap",
}
_HANDLERS = {tag: handler for handler, tags in _TAGS_BY_HANDLER.items() for tag in names(tags)}
_RULES = [(rule, names(own)) for rule, own in _NAMES_BY_RULE.items()]
_NAMES = names(" ".join(_NAMES_BY_RULE.values()))
_NAMES_ANYWHERE = names("id mso-list")  # these count in any place among the attributes
_TO_WORDS = bytes.maketrans(b"\"'=:;", b"     ")
_MAX_SOURCE = 2000
# These are many, and their attributes are long and all different.
_KNOWN_BY_TAG = names("a img path source")
_MAX_VISITED = 200  # elements read to tell whether one holds blocks

# What each block is cut between, when it is too long.
_PARTS = {"list": "items", "table": "rows", "quote": "blocks", "item": "blocks"}
_INDENT, _MARK_SIZE = 2, 4  # in bytes
_FIRST_MARGIN = 0.99


class Content(NamedTuple):
    """The blocks of a page or of a part of it, and what was learned while writing them."""

    blocks: tuple[Block, ...]
    markdown: str
    links: tuple[Link, ...]
    images: tuple[Image, ...]
    inline_images: tuple[InlineImage, ...]
    rejected_links: tuple[RejectedLink, ...]
    warnings: tuple[PageWarning, ...]
    written_for: Mapping[Node, tuple[Block, ...]]  # for each watched element that was met
    anchors: tuple[Anchor, ...]
    dropped: tuple[tuple[str, Child], ...]  # each rule, and what it left out


def render(
    root: Node,
    tree: Tree,
    base: str | None,
    options: Options,
    write: Writer,
    *,
    whole_page: bool,
    watched: Collection[Node] = (),
) -> Content:
    """Write what is under `root`. `tree` may hold notes that `root` only points to.

    `whole_page` asks for all that the page shows, icons and empty blocks too. `watched` names the
    block elements whose own blocks the caller wants to know.
    """
    state = State(root, tree, base, options, write, whole_page)
    trail = state.trail
    _walk(state, [root], frozenset(watched))
    _walk(state, footnotes.write_notes(state), ())
    blocks = tuple(state.page.blocks)
    written = write(blocks, options.link_style)
    size = len(written.markup.encode())
    if options.max_output_bytes > 0 and not state.limits.allow("max_output_bytes", size):
        blocks, written = _truncate(state, blocks)
    return Content(
        blocks,
        *written,
        tuple(trail.inline_images),
        tuple(trail.rejected),
        tuple(state.limits.warnings.values()),
        trail.written_for,
        inline.find_anchors(trail.targets, blocks),
        tuple(trail.dropped),
    )


def _walk(state: State, nodes: Children, watched: Collection[Node]) -> None:
    line, pieces, path = state.line, state.line.pieces, state.path
    stack = [iter(nodes)]
    closed = None  # an element that has just ended
    while stack:
        for node in stack[-1]:
            if isinstance(node, str):
                if line.keeps_breaks:
                    inline.add_lines(state, node)
                elif pieces or not node.isspace():
                    if closed and pieces and node[:1].isalnum():
                        inline.part_words(state, closed, node)
                    pieces.append((node, line.style))
                closed = None
            elif not node.hidden or notation.is_tex_script(node):
                if pieces and node.tag in BLOCKS:
                    state.end_line()
                elif pieces and node.children and pieces[-1][0][-1:] != " ":
                    inline.part_words(state, closed, node)
                if children := (_watch if node in watched else _enter)(state, node):
                    stack.append(iter(children))
                    path.append(node)
                    closed = None
                    break
                if pieces and node.tag in BLOCKS:
                    state.end_line()
            elif state.container.kind == "row" and node.tag in ("td", "th"):
                state.container.parts.append(state.container.inner(node, "cell"))  # keep its place
        else:
            stack.pop()
            closed = path.pop() if stack else None
            if pieces and (not closed or closed.tag in BLOCKS):
                state.end_line()


def _rules_for(node: Node) -> list[Handler]:
    # Splitting bytes rules out most elements far sooner than parsing their attributes.
    words = node.source[:_MAX_SOURCE].encode("ascii", "replace").lower().translate(_TO_WORDS)
    found = _NAMES.intersection(words.decode().split())
    if found - _NAMES_ANYWHERE:
        kinds = node.get("role"), node.get("type")
        found &= _NAMES_ANYWHERE.union(class_names(node), node.written, kinds)
    return [rule for rule, own in _RULES if not own.isdisjoint(found)] if found else []


def _enter(state: State, node: Node) -> Children:
    options, source = state.options, node.source
    if options.visitor and (answer := state.ask_visitor(node)) is not None:
        return _convert(state, node, answer) if callable(answer) else _add_markdown(state, answer)
    if node in state.trail.moved:
        return footnotes.pass_over(state, node)
    if options.drop_navigation and state.whole_page and boxes.is_navigation(state, node):
        return state.drop("drop_navigation", node)
    handler = _HANDLERS.get(node.tag)
    if source and node.tag not in _KNOWN_BY_TAG:
        if source not in state.rules:
            state.rules[source] = _rules_for(node)
        for rule in state.rules[source]:
            if (children := rule(state, node)) is not None:
                return children
        if inline.may_show_look(node) and (look := state.styles.look(node)) is not PLAIN:
            return inline.styled(state, node, look, handler)
    children = handler(state, node) if handler else None
    return node.children if children is None else children


def _watch(state: State, node: Node) -> Children:
    container, blocks = state.container, state.blocks
    first_block, first_part = len(blocks), len(container.parts)
    container.open_list = None
    yield from _enter(state, node)
    state.end_line()
    container.open_list = None
    inner = [block for part in container.parts[first_part:] for block in part.all_blocks()]
    state.trail.written_for[node] = (*blocks[first_block:], *inner)


# Visitors


def _add_markdown(state: State, markdown: str) -> Children:
    if markdown := visible(markdown).strip("\n"):
        state.line.add("markdown", markdown)
    return ()


def _convert(state: State, node: Node, convert: Callable[[str], str]) -> Children:
    line, blocks = state.line, state.blocks
    if any(inner.tag in BLOCKS for inner in first_elements(node, _MAX_VISITED)):
        state.end_line()
    state.container.open_list = None
    first_block, first_piece = len(blocks), len(line.pieces)
    yield from notation.code_block(state, node) if node.tag == "pre" else node.children
    if len(blocks) > first_block:
        state.end_line()
    own = line.pieces[first_piece:]
    del line.pieces[first_piece:]
    spans = join(own[:])
    outer = len(line.style.marks)  # these stay outside
    bare = Paragraph(tuple(span._replace(marks=span.marks[outer:]) for span in spans))
    markdown = state.write(blocks[first_block:] or [bare]).markup
    del blocks[first_block:]
    result = convert(markdown)
    if not isinstance(result, str):
        raise TypeError(f"a visitor's function must return a string, not {type(result).__name__}")
    if own and own[0][0][:1].isspace():
        yield " "
    if spans and result.count(markdown) == 1:
        # The children stay spans, so that their links are listed and numbered with the others.
        before, _, result = result.partition(markdown)
        _add_markdown(state, before)
        line.pieces += as_pieces(spans)
    _add_markdown(state, result)
    if own and own[-1][0][-1:].isspace():
        yield " "


# Cutting to `max_output_bytes`


def _truncate(state: State, blocks: Blocks) -> tuple[tuple[Block, ...], Written]:
    """Cut by estimate, and again in proportion if that is too long. Twice is as a rule enough."""
    limit = room = state.options.max_output_bytes
    margin = _FIRST_MARGIN
    while True:
        cut, estimate = _start_of(Quote(tuple(blocks)), room, room // 2, -_INDENT)
        if not cut:  # a huge row or formula has no parts to cut between, but its text has
            text = Paragraph((Span(collapse(to_text(blocks[:1]))),))
            cut, estimate = _start_of(Quote((text,)), room, 0, -_INDENT)
        kept = cut.blocks if cut else ()
        written = state.write(kept, state.options.link_style)
        size = len(written.markup.encode())
        if size <= limit:
            break
        room = int(min(room, estimate) * margin * limit / size)
        margin *= margin  # so that no page takes over a dozen rounds
    alive = set(map(id, with_inner(kept)))
    for node, own in state.trail.written_for.items():
        state.trail.written_for[node] = tuple(block for block in own if id(block) in alive)
    return kept, written


def _start_of(whole: Any, room: int, half: int, indent: int) -> tuple[Any, int]:
    """Return what fits of a block or of any part of one, or None, and about how many bytes it has.

    Running text is cut only if leaving it out would waste `half` of the output.
    """
    if room <= 0:
        return None, 0
    if hasattr(whole, "text"):
        return _start_of_text(whole, room, half, indent)
    is_cells = not hasattr(whole, "kind")
    field = "" if is_cells else _PARTS.get(whole.kind, "spans")
    parts = whole if is_cells else getattr(whole, field, ())
    kept, used = [], 0
    if field == "blocks":
        indent += _INDENT
    elif field == "items":
        indent += len(str(whole.start or ""))
    elif field == "rows":
        header, used = _start_of(whole.header, room, half, indent)
        if header is None:
            return None, 0
    for part in parts:
        start, size = _start_of(part, room - used, half, indent)
        if start is not None:
            kept.append(start)
            used += size
        if start is not part:
            break
    else:
        return whole, used + 1 + (indent if field == "spans" else 0)
    if not kept or is_cells or (field == "spans" and room < half):
        return None, 0
    if isinstance(whole, Table):
        spans = [span for span in whole.row_spans if span.row + span.rows <= len(kept)]
        whole = whole._replace(row_spans=tuple(spans))
    return whole._replace(**{field: tuple(kept)}), used


def _start_of_text(whole: Any, room: int, half: int, indent: int) -> tuple[Any, int]:
    text = whole.text[: room + 1]
    size = len(text.encode()) + indent * text.count("\n")
    is_span = isinstance(whole, Span)
    if is_span:
        size += len(whole.link + whole.src) + _MARK_SIZE * len(whole.marks)
    if size <= room:
        return whole, size
    if whole.kind not in ("text", "code") or (is_span and room < half):
        return None, 0
    count = len(text) * room // size
    text = (text[: count + 1].rpartition(" " if is_span else "\n")[0] or text[:count]).rstrip()
    return whole._replace(text=text) if text else None, room
