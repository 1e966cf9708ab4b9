"""The `html.parser` tree builder, which mends markup and enforces the limits as it builds."""

# mypy: disable-error-code="import-not-found,no-redef"

from __future__ import annotations

from functools import cache
from typing import Any

_IN_PACKAGE = bool(__spec__ and __spec__.parent)
if _IN_PACKAGE:
    from ._pagemark.dom import scanner
    from ._pagemark.dom.nodes import HEADINGS, Node, Tree, element
    from ._pagemark.dom.scanner import (
        BARRIERS,
        FORMATTING,
        SCOPES,
        TABLE_PARTS,
        Attributes,
        Scanner,
    )
    from ._pagemark.dom.sources import Reader, replay
    from ._pagemark.dom.visibility import (
        HEARD_COMMENTS,
        Enclosures,
        conceals,
        hide_unseen,
        is_suspect,
    )
    from ._pagemark.options import Options
    from ._pagemark.urls import saved_url
else:
    from _pagemark.dom import scanner
    from _pagemark.dom.nodes import HEADINGS, Node, Tree, element
    from _pagemark.dom.scanner import BARRIERS, FORMATTING, SCOPES, TABLE_PARTS, Attributes, Scanner
    from _pagemark.dom.sources import Reader, replay
    from _pagemark.dom.visibility import (
        HEARD_COMMENTS,
        Enclosures,
        conceals,
        hide_unseen,
        is_suspect,
    )
    from _pagemark.options import Options
    from _pagemark.urls import saved_url

_ROOT_DEPTH, _BODY_DEPTH = 0, 1
_ALLOWED_IN_TABLE_GAPS = TABLE_PARTS | {"script", "style", "template"}
_TABLE_PARENTS = {"td": ("tbody", "tr"), "th": ("tbody", "tr"), "tr": ("tbody",)}
# Unclosed formatting tags nest no deeper than this; more would only use up `max_depth`.
_MAX_SAME_FORMATTING = 4
# From this depth on, so many inline elements in a row are taken to have been left open.
_CROWDED_DEPTH, _MAX_INLINE_RUN = 128, 32
# Mending copies an element with its attributes, and later stages read each copy. So a page has
# this many characters for copies of long attribute text, after which such copies go without.
_COPY_BUDGET, _SHORT_SOURCE = 500_000, 100


def parse_source(source: Any, options: Options) -> Tree:
    builder = TreeBuilder(options.max_elements, options.max_depth)
    # The class is asked, since some objects make up any attribute that they are asked for.
    if hasattr(type(source), "getroot"):
        source = source.getroot()
    if hasattr(type(source), "itertext"):
        replay(source, builder)
        return builder.finish()
    return _build(builder, source, options)


def parse_xml_source(source: Any, options: Options) -> Tree:
    return _build(scanner.XMLBuilder(options.max_elements, options.max_depth), source, options)


def _build(builder: TreeBuilder | scanner.XMLBuilder, source: Any, options: Options) -> Tree:
    reader = Reader(options.max_input_bytes, options.encoding, options.default_encoding)
    builder.feed(reader.read(source, is_xml=isinstance(builder, scanner.XMLBuilder)))
    root, elements, *_ = builder.finish()
    return Tree(root, elements, reader.input_bytes, reader.warnings, saved_url(reader.url))


class TreeBuilder(Scanner):
    """An `HTMLParser` that builds a tree from its events, much as a browser does.

    The handlers can build any page by themselves. For speed, tags that need no mending take
    the `Shortcut` past them.
    """

    def __init__(self, max_elements: int = 0, max_depth: int = 0) -> None:
        body = element("body", "", [])
        super().__init__([element("html", "", [body]), body], max_elements, max_depth)
        self._suspects: list[tuple[Node, Node, Node]] = []
        self._depths = scanner.Depths(self._stack)
        limits = self._max_elements, min(self._max_depth, _CROWDED_DEPTH)
        self._shortcut = scanner.Shortcut(self._stack, self._elements, self._suspects, *limits)
        self._enclosures = Enclosures()
        self._conceals = cache(conceals)
        self._copy_budget = _COPY_BUDGET
        self._interrupted: dict[str, str] = {}  # formatting to reopen: its tag and source
        self._is_xml = False
        self._may_be_table_fragment = True

    def finish(self) -> Tree:
        self.close()
        root = self._stack[_ROOT_DEPTH]
        hide_unseen(root, self._suspects, self._enclosures)
        return Tree(root, self._elements)

    def raw_text_ends(self) -> tuple[str, ...]:
        node = self._stack[-1]
        if not node.context & scanner.IN_RAW_TEXT:
            return ()
        # A browser that runs scripts skips to </noscript>, whatever was left open in there.
        if node.tag != "script" and self._depths.of("noscript"):
            return node.tag, "noscript"
        return (node.tag,)

    def allows_cdata(self) -> bool:
        return self._is_in(scanner.IN_FOREIGN) or _has_prefix(self._stack[-1].tag)

    def take_shortcut(self, page: str, position: int) -> int:
        return position if self._interrupted else self._shortcut.build(page, position)

    def handle_starttag(self, tag: str, attrs: Attributes) -> None:
        source = scanner.source_of(attrs)
        if len(self._stack) >= _CROWDED_DEPTH and not self._is_in(scanner.IN_FOREIGN):
            self._close_inline_run()
        is_plain = not self._interrupted and _rule(tag).is_plain(self._stack[-1].context)
        if is_plain or self._make_room(tag, source):
            self._open(tag, source)

    def handle_startendtag(self, tag: str, attrs: Attributes) -> None:
        was_foreign = self._is_in(scanner.IN_FOREIGN)
        self.handle_starttag(tag, attrs)
        is_foreign = was_foreign or self._is_in(scanner.IN_FOREIGN)
        # In HTML the slash means nothing.
        is_xml = self._is_xml or _has_prefix(tag)
        is_closed = is_xml or (is_foreign and tag not in scanner.LEAVES_FOREIGN)
        if is_closed and self._is_current(tag):
            self.handle_endtag(tag)

    def handle_endtag(self, tag: str) -> None:
        if tag in self._interrupted:
            del self._interrupted[tag]
        elif self._is_current(tag):
            self._close_from(len(self._stack) - 1)
        elif tag == "br":
            self.handle_starttag(tag, "")
        elif tag == "p" and not self._is_in(scanner.IN_PARAGRAPH):
            self.handle_starttag(tag, "")
            self.handle_endtag(tag)
        elif depth := self._depths.of_any(*HEADINGS if tag in HEADINGS else [tag]):
            self._close_misnested(depth)

    def handle_data(self, data: str) -> None:
        if self._is_in(scanner.IN_TABLE_GAP):
            if data.strip():
                self._insert_before_table(data)
            return
        if self._interrupted and not self._is_in(scanner.IN_RAW_TEXT) and data.strip():
            self._reopen_formatting()
        self._stack[-1].children.append(data)

    def handle_comment(self, data: str) -> None:
        if data in HEARD_COMMENTS:
            self._enclosures.note_comment(data, self._stack[-1])

    def handle_pi(self, data: str) -> None:
        if data.startswith("xml "):
            self._is_xml = True

    def _make_room(self, tag: str, source: str) -> bool:
        """Close and open what a start tag implies, and tell whether it opens an element itself."""
        while self._is_in(scanner.IN_FOREIGN):
            if tag not in scanner.LEAVES_FOREIGN:
                return True
            self._stack.pop()
        ends = _rule(tag).ends
        while ended := self._stack[-1].context & ends:
            lowest_bit = ended & -ended
            self._close_from(self._depths.of_any(*scanner.SET_BY[lowest_bit]))
        if not self._apply_own_rule(tag, source):
            return False
        if tag not in BARRIERS and tag not in scanner.RAW_TEXT:
            self._reopen_formatting()
        is_nested = tag in FORMATTING and self._is_in(scanner.IN_FORMATTING)
        if is_nested and self._depths.of(tag, nth=_MAX_SAME_FORMATTING):
            self.handle_endtag(tag)
        return True

    def _apply_own_rule(self, tag: str, source: str) -> bool:
        if tag in TABLE_PARTS:
            return self._make_room_in_table(tag)
        if tag == "a":
            if self._is_in(scanner.IN_LINK) or tag in self._interrupted:
                self.handle_endtag(tag)
        elif tag == "table":
            # A table holds another only in a cell.
            depth = self._depths.of("table")
            if depth > self._depths.of_any(*scanner.CELLS, "template"):
                self._close_from(depth)
        elif tag == "form":
            return not (self._depths.of("form") or self._is_in(scanner.IN_TABLE_GAP))
        elif tag in ("html", "body"):
            node = self._stack[_ROOT_DEPTH if tag == "html" else _BODY_DEPTH]
            node.source = node.source or source
            self._is_xml = self._is_xml or "/1999/xhtml" in source
        return tag not in scanner.SINGULAR

    def _make_room_in_table(self, tag: str) -> bool:
        if self._may_be_table_fragment and self._is_blank_so_far():
            self._open("table", "")
        self._may_be_table_fragment = False
        table = self._depths.of("table")
        if table <= self._depths.of("template") or tag in ("col", "colgroup"):
            return False
        depth = table + 1
        for parent in _TABLE_PARENTS.get(tag, ()):
            found = self._stack[depth].tag if depth < len(self._stack) else ""
            if found not in (scanner.TABLE_SECTIONS if parent == "tbody" else [parent]):
                self._close_from(depth)
                self._open(parent, "")
            depth += 1
        self._close_from(depth)
        self._interrupted.clear()
        return True

    def _is_blank_so_far(self) -> bool:
        children = self._stack[_BODY_DEPTH].children
        return all(isinstance(child, str) and not child.strip() for child in children)

    def _reopen_formatting(self) -> None:
        while self._interrupted:
            tag, source = self._interrupted.popitem()
            if not self._depths.of(tag):
                self._open_copy(tag, source)

    def _close_inline_run(self) -> None:
        outermost = max(self._depths.of(BARRIERS), _BODY_DEPTH) + 1
        if len(self._stack) - outermost < _MAX_INLINE_RUN:
            return
        depth = len(self._stack)
        for node in reversed(self._stack[-_MAX_INLINE_RUN:]):
            # An element that hides its content stays open, or what follows in it would show.
            if self._conceals(node.tag, node.source):
                break
            depth -= 1
        self._close_from(depth)

    def _insert_before_table(self, content: Node | str) -> None:
        parent = self._stack[self._depths.of("table") - 1]
        parent.children.insert(-1, content)

    def _close_misnested(self, depth: int) -> None:
        node, depths = self._stack[depth], self._depths
        if depth >= depths.of(BARRIERS) or node.tag in ("template", "table"):
            self._close_from(depth)
        elif node.context & scanner.IN_FOREIGN or node.tag in TABLE_PARTS:
            if depth >= depths.of("table"):
                self._close_from(depth)
        elif depth < depths.of(SCOPES):
            return
        elif node.tag in FORMATTING:
            self._lift_blocks(depth)
        elif node.tag == "li" and depth < depths.of_any("ol", "ul"):
            return
        elif node.tag in BARRIERS:
            self._close_from(depth)

    def _lift_blocks(self, depth: int) -> None:
        """End formatting that has open blocks in it: <b><p>x</b>y becomes <p><b>x</b>y."""
        chain = self._stack[depth:]
        formatting = chain[0]
        blocks = []
        for parent, node in zip(chain, chain[1:]):
            if node.tag in BARRIERS and parent.children and parent.children[-1] is node:
                blocks.append(node)
                parent.children.pop()
        self._close_from(depth)
        for block in blocks:
            # The emptied element stays in the list of elements, and so counts against the limit.
            self._open_copy(block.tag, block.source)
            self._open_copy(formatting.tag, formatting.source)
            self._stack[-1].children, block.children = block.children, []
            self._close_from(len(self._stack) - 1)

    def _is_in(self, bit: int) -> bool:
        return self._stack[-1].context & bit != 0

    def _is_current(self, tag: str) -> bool:
        return self._stack[-1].tag == tag and len(self._stack) > _BODY_DEPTH + 1

    def _open(self, tag: str, source: str) -> None:
        parent = self._stack[-1]
        rule = _rule(tag)
        sets = 0 if parent.context & scanner.IN_FOREIGN else rule.sets  # HTML means nothing there
        node = element(tag, source, [], rule.hides, parent.context & rule.keeps | sets)
        if parent.context & scanner.IN_TABLE_GAP and tag not in _ALLOWED_IN_TABLE_GAPS:
            self._insert_before_table(node)
        else:
            parent.children.append(node)
        if is_suspect(tag, source):
            self._suspects.append((node, parent, self._elements[-1]))
        self.add(node)
        if rule.opens:
            self._stack.append(node)

    def _open_copy(self, tag: str, source: str) -> None:
        if len(source) > _SHORT_SOURCE:
            self._copy_budget -= len(source)
            if self._copy_budget < 0:
                source = " hidden" if self._conceals(tag, source) else ""
        self._open(tag, source)

    def _close_from(self, depth: int) -> None:
        while len(self._stack) > depth:
            node = self._stack.pop()
            if node.tag in SCOPES:
                self._interrupted.clear()
            elif node.tag in FORMATTING and len(self._stack) > depth:
                self._interrupted.setdefault(node.tag, node.source)


def _rule(tag: str) -> scanner.Rule:
    return scanner.rule_for(tag[: scanner.MAX_NAME_LENGTH])


def _has_prefix(tag: str) -> bool:
    """Tell whether a tag is from an XML vocabulary, such as Confluence's <ac:image>."""
    return ":" in tag
