"""The one walk through the nodes, which hands each element to its handler.

A handler returns the children to walk. One with work to do at the end tag is a generator that
yields them. So the walk needs no recursion, however deep the page.
"""

from __future__ import annotations

from collections.abc import Callable
from itertools import islice

from ..blocks import Paragraph, Span
from ..dom import BLOCKS, PLAIN, Node
from ..strings import visible
from . import (
    boxes,
    code,
    confluence,
    controls,
    footnotes,
    images,
    inline,
    links,
    lists,
    math,
    tables,
)
from .code import PREFORMATTED, code_text
from .inline import stand_apart
from .line import join
from .state import Child, Children, Handler, Rule, State

# Which code reads which element

# An element that is not here gives only its children.
_TAGS_BY_HANDLER: dict[Handler, str] = {
    # Blocks
    boxes.heading: "h1 h2 h3 h4 h5 h6",
    boxes.rule: "hr",
    boxes.quote: "blockquote",
    lists.item_list: "dir menu ol ul",
    lists.item: "li",
    lists.checkbox: "input",
    tables.table: "table",
    tables.row: "tr",
    tables.cell: "td th",
    code.code_block: "listing plaintext pre xmp",
    boxes.summary: "summary",
    # Within a line
    code.code_span: "code kbd samp tt",
    inline.emphasis: "b del dt em i s strike strong",
    inline.raised_or_lowered: "sub sup",
    inline.line_break: "br",
    inline.quotation: "q",
    inline.reading: "rt",
    inline.date: "time",
    inline.set_apart: "text",
    controls.button: "button",
    links.link: "a",
    images.image: "img",
    links.player: "audio canvas embed iframe video",
    math.formula_element: "math math-renderer mjx-container",
    # Confluence's storage format
    confluence.macro: "ac:macro ac:structured-macro",
    confluence.as_html: "ac:caption ac:layout-cell ac:rich-text-body ac:task ac:task-list",
    confluence.setting: "ac:adf-attribute ac:parameter ac:placeholder ac:task-id ac:task-uuid",
    confluence.task_status: "ac:task-status",
    confluence.link: "ac:link",
    confluence.image: "ac:image",
    confluence.emoticon: "ac:emoticon",
}
HANDLERS = {tag: handler for handler, tags in _TAGS_BY_HANDLER.items() for tag in tags.split()}

# A rule is tried, in this order, if one of its words is among an element's attributes. The word is
# only a hint: the rule looks closer, and returns None for an element that is not of its kind.
_WORDS_BY_RULE: dict[Rule, str] = {
    links.record_target: "id",
    math.marked_formula: "arithmatex formula katex latex math mathjax tex",
    links.scrambled_address: "cfemail",
    controls.icon_name: "material",
    controls.wiki_control: "backlink editsection",
    controls.backlinks: "backref backrefs",
    controls.copy_control: "clipboard copy copybtn copybutton",
    controls.copy_tooltip: "tooltip",
    controls.line_numbers: "gutter gutters linenos numbers",
    controls.zoom_control: "button",
    code.marked_code: "ace cm codeblock codemirror lang language",
    footnotes.sidenote: "footnote footnotecontent marginnote note sidenote",
    boxes.callout: """
        admonition admonitionblock alert attention callout caution custom danger hint important
        information note notecard notice seealso starlight tip warning""",
    boxes.embedded_post: "bluesky fb instagram mastodon tiktok tweet twitter",
    boxes.tab: "tab tabbed tablist tabpanel tabs",
    boxes.question: "controls expanded",
    lists.list_paragraph: """
        mso msolistbullet msolistnumber msolistparagraph msolistparagraphcxspfirst
        msolistparagraphcxsplast msolistparagraphcxspmiddle""",
    lists.drawn_checkbox: "checkbox",
    inline.named_look: """
        compare crossed linethrough list old oldprice original previous strike strikethrough struck
        through was whitespace""",
}
_RULES = [(rule, frozenset(words.encode().split())) for rule, words in _WORDS_BY_RULE.items()]
_HINTS = frozenset(word for _, words in _RULES for word in words)
_MAX_SOURCE_LENGTH = 2000
# Translating bytes splits attributes into lower-case words in a third of a pattern's time.
_TO_WORDS = bytes(byte if bytes([byte]).isalpha() else ord(" ") for byte in range(256)).lower()


class Rules(dict[str, "list[Rule]"]):
    """The rules to try, by an element's attribute text. Pages repeat most of those texts."""

    def __missing__(self, source: str) -> list[Rule]:
        words = source[:_MAX_SOURCE_LENGTH].encode("ascii", "replace").translate(_TO_WORDS).split()
        hints = _HINTS.intersection(words)
        rules = [rule for rule, own in _RULES if not own.isdisjoint(hints)] if hints else []
        self[source] = rules
        return rules


# The walk
# A handler returns the children to walk. One with work to do at the end tag is a generator that
# yields them. So the walk needs no recursion, however deep the page.

# These are many, and their attributes are long and all different. Their handlers read what counts.
_KNOWN_BY_TAG = frozenset(("a", "circle", "g", "img", "path", "rect", "source", "use"))


def walk(state: State, nodes: Children) -> None:
    """Add the blocks of some nodes to the state.

    This loop is a fifth of the stage's time, so it holds what it needs in local names, and makes
    no call for an element that only its tag can claim.
    """
    line, pieces, path = state.line, state.line.pieces, state.path
    watched, homes, rules = state.trail.watched, state.notes.by_home, Rules()
    caller_has_a_say = state.options.visitor or state.options.drop_navigation
    stack = [iter(nodes)]
    closed = None  # an element that has just ended
    while stack:
        for node in stack[-1]:
            if isinstance(node, str):
                if line.keeps_breaks:
                    inline.add_lines(state, node)
                elif pieces or not node.isspace():
                    if closed and pieces and node[:1].isalnum():
                        _part_words(state, closed, node)
                    pieces.append((node, line.style))
                closed = None
                continue
            tag = node.tag
            if node.hidden and not math.is_tex_script(node):
                if tag in tables.CELLS:
                    tables.hidden_cell(state, node)
                continue
            if pieces:
                if tag in BLOCKS:
                    state.end_line()
                elif node.children and pieces[-1][0][-1:] != " ":
                    _part_words(state, closed, node)
            if caller_has_a_say or node in watched or node in homes:
                children = (_watch if node in watched else _enter)(state, node, rules)
            elif node.source and tag not in _KNOWN_BY_TAG:
                children = _by_attributes(state, node, rules)
            else:
                children = HANDLERS[tag](state, node) if tag in HANDLERS else node.children
            if children:
                stack.append(iter(children))
                path.append(node)
                closed = None
                break
            if pieces and tag in BLOCKS:
                state.end_line()
        else:
            stack.pop()
            closed = path.pop() if stack else None
            if pieces and (not closed or closed.tag in BLOCKS):
                state.end_line()


def _enter(state: State, node: Node, rules: Rules) -> Children:
    """Return what to walk for an element, by the first that claims it."""
    options = state.options
    if options.visitor and (children := visit(state, node)) is not None:
        return children
    if node in state.notes.by_home and (children := footnotes.pass_home(state, node)) is not None:
        return children
    if options.drop_navigation and state.whole_page and controls.is_navigation(node, state.path):
        return state.drop("drop_navigation", node)
    if node.tag not in _KNOWN_BY_TAG:
        return _by_attributes(state, node, rules)
    return HANDLERS[node.tag](state, node) if node.tag in HANDLERS else node.children


def _by_attributes(state: State, node: Node, rules: Rules) -> Children:
    for rule in rules[node.source]:
        if (children := rule(state, node)) is not None:
            return children
    handler = HANDLERS.get(node.tag)
    if inline.may_matter(node) and (look := state.styles.look(node)) is not PLAIN:
        return inline.styled(state, node, look, handler)
    return handler(state, node) if handler else node.children


def _part_words(state: State, closed: Node | None, child: Child) -> None:
    line = state.line
    text_before, style = line.pieces[-1]
    if text_before[-1:] == " " or line.style.kind != "text" or style.kind in ("note", "markdown"):
        return
    if stand_apart(closed, child, state.path[-1], text_before):
        line.pieces.append((" ", line.style))


def _watch(state: State, node: Node, rules: Rules) -> Children:
    """Enter an element, and record the blocks that it leaves in the open container."""
    container, blocks = state.container, state.blocks
    container.end_list()
    first_block, first_part = len(blocks), len(container.parts)
    yield from _enter(state, node, rules)
    state.end_line()
    container.end_list()
    written = blocks[first_block:]
    for part in container.parts[first_part:]:
        written += part.all_blocks()
    state.trail.written_for[node] = tuple(written)


# The caller's visitor

_MAX_LOOK = 200  # elements read to tell whether an inline element holds blocks

_Convert = Callable[[str], str]


def visit(state: State, node: Node) -> Children | None:
    """Handle an element if the visitor wants to."""
    answer = state.ask_visitor(node)
    if answer is None:
        return None
    if isinstance(answer, str):
        _add(state, answer)
    elif node.tag in PREFORMATTED:
        _add(state, _call(answer, code_text(state, node.children)))
    elif any(inner.tag in BLOCKS for inner in islice(node.walk(), _MAX_LOOK)):
        return _convert_blocks(state, node, answer)
    else:
        return _convert_inline(state, node, answer)
    return ()


def _add(state: State, markdown: str) -> None:
    if markdown := visible(markdown).strip("\n"):
        state.line.add("markdown", markdown)


def _call(convert: _Convert, markdown: str) -> str:
    result = convert(markdown)
    if not isinstance(result, str):
        raise TypeError(f"a visitor's function must return a string, not {type(result).__name__}")
    return visible(result).strip("\n")


def _around(markdown: str, result: str) -> tuple[str, str] | None:
    """Return what a function put before and after the Markdown, if it did no more.

    The children can then stay spans, so that their links are listed and numbered with the others.
    """
    if not markdown or result.count(markdown) != 1:
        return None
    before, _, after = result.partition(markdown)
    return before, after


def _convert_inline(state: State, node: Node, convert: _Convert) -> Children:
    line = state.line
    start, count = len(line.pieces), line.count
    yield from node.children
    if line.count != count:
        start = 0
    own = line.pieces[start:]
    del line.pieces[start:]
    spans = join(own[:])
    outer = len(line.style.marks)  # these stay outside
    bare = tuple(span._replace(marks=span.marks[outer:]) for span in spans)
    markdown = state.write([Paragraph(bare)]).markup if spans else ""
    result = _call(convert, markdown)
    if own and own[0][0][:1].isspace():
        yield " "
    if ends := _around(markdown, result):
        _add(state, ends[0])
        line.pieces += [(span.text, span._replace(text="")) for span in spans]
        _add(state, ends[1])
    else:
        _add(state, result)
    if own and own[-1][0][-1:].isspace():
        yield " "


def _convert_blocks(state: State, node: Node, convert: _Convert) -> Children:
    state.end_line()
    inner = state.container.inner(node, "visited")
    yield from state.gather(inner)
    markdown = state.write(inner.blocks).markup
    result = _call(convert, markdown)
    ends = _around(markdown, result)
    if result == markdown:
        state.blocks += inner.blocks
    elif ends and len(inner.blocks) == 1 and isinstance(only := inner.blocks[0], Paragraph):
        before, after = ([Span(end, kind="markdown")] if end else [] for end in ends)
        state.blocks.append(Paragraph((*before, *only.spans, *after)))
    else:
        _add(state, result)
        state.end_line()
