# Pagemark. MIT licence.
"""Bytes to a tree: an `html.parser` tree builder that enforces the limits as it builds."""

from __future__ import annotations

import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Sequence
from html.parser import HTMLParser
from itertools import islice
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING or (__spec__ and __spec__.parent):
    from . import _tree
    from ._options import LimitError, Options, PagemarkError
    from ._tree import BLOCKS, HEADINGS, MAX_ATTRIBUTES, Node, Tree, names, unescape
else:
    import _tree
    from _options import LimitError, Options, PagemarkError
    from _tree import BLOCKS, HEADINGS, MAX_ATTRIBUTES, Node, Tree, names, unescape

# The Encoding Standard's labels, less their punctuation, and the codec that browsers mean by each.
_ENCODINGS = (
    (r"(?:x?unicode(?:11|20))?utf8", "utf-8"),
    (r"utf16(?:le)?|(?:cs)?unicode|unicodefeff|(?:iso10646)?ucs2", "utf-16-le"),
    (r"utf16be|unicodefffe", "utf-16-be"),
    (r"iso88591(?:1987)?|(?:csiso)?latin1|l1|(?:us)?ascii|ansix341968|(?:cp|ibm)819", "cp1252"),
    (r"xuserdefined|isoir100", "cp1252"),
    (r"iso88599(?:1989)?|(?:csiso)?latin5|l5|isoir148", "cp1254"),
    (r"iso885911|tis620|(?:windows|dos|cp)874", "cp874"),
    (r"iso8859([2-8]|1[03-6])(?:198\d|[ei])?", r"iso8859-\1"),
    (r"(?:csiso)?l(?:atin)?([234])", r"iso8859-\1"),
    (r"(?:csiso)?l(?:atin)?9", "iso8859-15"),
    (r"(?:csiso)?l(?:atin)?6", "iso8859-10"),
    (r"(?:csisolatin)?(arabic|cyrillic|greek|hebrew)8?", r"\1"),
    (r"(?:windows|x?cp)(125[0-8])", r"cp\1"),
    (r"(?:csibm|ibm|cp)?866", "cp866"),
    (r"koi8?|(?:cs)?koi8r", "koi8-r"),
    (r"koi8r?u", "koi8-u"),
    (r"mac|(?:cs)?macintosh|xmacroman", "mac-roman"),
    (r"xmac(?:cyrillic|ukrainian)", "mac-cyrillic"),
    (r"x?gbk|gb18030|(?:cs)?gb2312(?:80)?|chinese|csiso58gb231280|isoir58|cp936", "gb18030"),
    (r"(?:cn|cs|xx)?big5|big5hkscs", "big5hkscs"),
    (r"(?:cs)?shiftjis|x?sjis|(?:ms|cp)932|mskanji|windows31j", "cp932"),
    (r"x?eucjp|cseucpkdfmtjapanese", "euc-jp"),
    (r"(?:cs)?iso2022jp", "iso2022_jp_ext"),
    (r"(?:cs)?euckr|(?:cs)?ksc5601(?:198[79])?|korean|isoir149|(?:windows|cp)949", "cp949"),
)
_BYTE_ORDER_MARKS = {b"\xef\xbb\xbf": "utf-8", b"\xff\xfe": "utf-16-le", b"\xfe\xff": "utf-16-be"}
_OTHER_FORMATS = re.compile(
    rb"""(?P<PDF>%PDF-\d)
    | (?P<image>\x89PNG | \xff\xd8\xff | GIF8[79]a | RIFF....WEBP | II\*\0 | MM\0\* | \0...ftyp)
    | (?P<archive>PK\x03\x04 | \x1f\x8b | BZh.1AY | \xfd7zXZ | 7z\xbc\xaf | Rar!\x1a
        | \x28\xb5\x2f\xfd | .{256}\0ustar)""",
    re.X | re.S,
)
_META_OR_SKIPPED = rb"(?i)<(?:(!--)|(script|style)[\s>]|meta([\s/][^>]*))"
_CHARSET = r"""(?i)charset\s*=\s*["']?([^\s"';]+)"""
_XML_ENCODING = rb"""<\?xml[^>]{0,40}encoding=["']([\w.:-]+)"""

_VOID = names("""
    area base basefont bgsound br col embed frame hr img input keygen link meta param source
    track wbr""")
_RAW_TEXT = names("iframe noembed noframes plaintext script style textarea title xmp")
_FORMATTING = names("a b big code em font i nobr s small strike strong tt u")
_SECTIONS = names("tbody tfoot thead")
_CELLS = names("caption td th")
_TABLE_PARTS = _SECTIONS | _CELLS | names("col colgroup tr")
_HOLDS_NO_TEXT = _SECTIONS | names("table tr")
_ALLOWED_IN_TABLES = _TABLE_PARTS | names("script style template")
# Inside these, svg and MathML hold HTML again.
_HTML_ISLANDS = names("annotation-xml desc foreignobject mi mn mo ms mtext")
# An end tag closes nothing beyond one of these.
_SCOPES = _CELLS | _HTML_ISLANDS | names("applet marquee object table template")
# An inline element's end tag does not close one of these.
_BARRIERS = BLOCKS | _SCOPES | names("button noscript select")
_CLOSES_PARAGRAPH = BLOCKS - _TABLE_PARTS - names("body html legend")
_LEAVES_FOREIGN = _CLOSES_PARAGRAPH | _FORMATTING - {"a", "font"} | names("br img span sub sup")
# A start tag on the left ends the current element if that is one on the right.
_ENDS_CURRENT = {
    **dict.fromkeys(HEADINGS, HEADINGS),
    **dict.fromkeys(("rb", "rp", "rt"), names("rb rp rt")),
    "option": names("option"),
}
# A start tag on the left ends an open element on the right, however far up in its scope.
_ENDS_OPEN = {"a": "a", "button": "button", "input": "select", "select": "select"}
_NEEDS_RULES = _TABLE_PARTS | {*_ENDS_CURRENT, *_ENDS_OPEN} - {"a"}
_NEEDS_RULES |= names("body dd dt form frameset head html li math svg table")
# Unclosed formatting tags nest no deeper than this; more would only use up `max_depth`.
_MAX_SAME_FORMATTING = 4

# No part of a tag can fail to match, so nothing backtracks. Scanning ends at an unclosed quote.
_ATTRIBUTES = (
    r"""[^>=]*(?:=[\t\n\f ]*(?:"[^"]*"?|'[^']*'?|[^\t\n\f >]*)[^>=]*)"""
    f"{{0,{MAX_ATTRIBUTES}}}"
)
_TAG_NAME = re.compile(r"/?([a-zA-Z][^\t\n\f />]*)")
_TAG = re.compile(rf"{_TAG_NAME.pattern}({_ATTRIBUTES})")
_END_TAG = re.compile(r"</([a-zA-Z]+)[\t\n\f />]")
_COMMENT = re.compile(r"<!--(?:-?>|(.*?)(?:--!?>|\Z))", re.S)
_BOGUS_COMMENT = re.compile(r"<(?:[!?]|/(?!\Z))[^>]*>?")
_CDATA = r"(?s)<!\[CDATA\[(.*?)(?:]]>|\Z)"
_MARKUP = re.compile(r"<(?:[a-zA-Z!?]|/(?!\Z))")
_SCRIPT_MARK = re.compile(r"<(?:!(?=--)|/?script[\t\n\f />])", re.I | re.A)
_WINDOW = 1 << 18  # characters split at a time, so that a page past its limits is refused early

# A tag's attributes; then whether it is an end tag, its name, the depths of open elements of that
# name, those of open elements that it might have to close, and whether it is a barrier.
_Tag = tuple[str, tuple[bool, str, list[int], Sequence[int], bool]]


def parse_source(source: Any, options: Options) -> Tree:
    """Build the tree of a string, bytes, an open file, or an ElementTree or lxml element."""
    builder = Parser(options.max_elements, options.max_depth)
    if hasattr(type(source), "getroot"):
        source = source.getroot()
    if hasattr(type(source), "itertext"):
        _replay(source, builder)
        return builder.tree(0)
    if callable(getattr(source, "read", None)):
        source = _read(source, options.max_input_bytes)
    if isinstance(source, str):
        data = source.encode("utf-8", "surrogatepass")
    elif isinstance(source, (bytes, bytearray, memoryview)):
        data = bytes(source)
    else:
        kind = type(source).__name__
        raise TypeError(f"source must be HTML as str or bytes, an open file or a tree, not {kind}")
    if 0 < options.max_input_bytes < len(data):
        raise LimitError("input_bytes", len(data), options.max_input_bytes)
    if other := _OTHER_FORMATS.match(data):
        raise PagemarkError(f"the input is not HTML: it is in {other.lastgroup} format")
    text, warnings = (source, []) if isinstance(source, str) else _decode(data, options.encoding)
    if text is source and b"\xed" in data and re.search(b"\xed[\xa0-\xbf]", data):
        text = re.sub("[\ud800-\udfff]", "\ufffd", text)
    builder.feed(text.removeprefix("\ufeff"))
    return builder.tree(len(data), warnings)


def _read(file: Any, limit: int) -> Any:
    """Read to the end or just past the limit. A pipe may give less than is asked of it."""
    if limit <= 0:
        return file.read()
    chunks = [file.read(limit + 1)]
    size = len(chunks[0])
    while chunks[-1] and size <= limit:
        chunks.append(file.read(limit + 1 - size))
        size += len(chunks[-1])
    return chunks[0][:0].join(chunks)


def _replay(element: Any, builder: TreeBuilder) -> None:
    """Send an ElementTree or lxml element to the builder as the events of a parse."""
    pending = [(element, False)]
    while pending:
        item, leaving = pending.pop()
        # Comments and processing instructions have a function for a tag.
        tag = item.tag.rpartition("}")[2].lower() if isinstance(item.tag, str) else ""
        if tag and not leaving:
            builder.handle_starttag(tag, [(k.rpartition("}")[2], v) for k, v in item.items()])
            builder.handle_data(item.text or "")
            pending.append((item, True))
            pending += [(child, False) for child in reversed(item)]
            continue
        if tag and tag not in _VOID:
            builder.handle_endtag(tag)
        if item is not element:
            builder.handle_data(item.tail or "")


# Decoding


def _decode(data: bytes, label: str | None) -> tuple[str, list[tuple[str, str]]]:
    """Decode by the byte order mark, else the caller's label, else the page's, else as UTF-8."""
    given = label and _codec(label)
    if label and not given:
        raise ValueError(f"invalid encoding: {label!r} is not an encoding of the web")
    marked = _BYTE_ORDER_MARKS.get(data[:3]) or _BYTE_ORDER_MARKS.get(data[:2])
    # A declaration that could be read as ASCII is not in UTF-16.
    declared = (re.sub("utf-16.*", "utf-8", _codec(label)) for label in _declared_labels(data))
    codec = marked or given or next(filter(None, islice(declared, 20)), "utf-8")
    text = data.decode(codec, "replace")
    if text.count("\ufffd") > data.count("\ufffd".encode(codec, "ignore") or b"\xef\xbf\xbd"):
        message = f"bytes that are not valid {codec} became U+FFFD; pass encoding= if it is another"
        return text, [("invalid_encoding", message)]
    return text, []


def _codec(label: str) -> str:
    label = re.sub("[^a-z0-9]", "", label[:40].lower())
    for pattern, codec in _ENCODINGS:
        if match := re.fullmatch(pattern, label):
            return match.expand(codec)
    return ""


def _declared_labels(data: bytes) -> Iterable[str]:
    position = 0
    while match := re.compile(_META_OR_SKIPPED).search(data, position):
        comment, raw_tag, attributes = match.groups()
        position = match.end()
        if comment or raw_tag:
            closer = re.compile(b"-->" if comment else b"</" + raw_tag.lower(), re.I)
            end = closer.search(data, position - 2)
            position = end.end() if end else len(data)
        elif b"charset" in attributes.lower():
            meta = Node("meta", attributes.decode("latin-1"), [])
            yield meta.get("charset")
            if meta.get("http-equiv").lower() == "content-type":
                yield from re.findall(_CHARSET, meta.get("content"))[:1]
    if prolog := re.match(_XML_ENCODING, data):
        yield prolog[1].decode()


# Building


class TreeBuilder(HTMLParser):
    """Builds a tree from the `handle_*` events, mending markup much as a browser does.

    `_depths` and `_barriers` say at once where an element is, so stray tags never search the stack.
    """

    def __init__(self, max_elements: int = 0, max_depth: int = 0) -> None:
        super().__init__()
        self._max_elements = max_elements if max_elements > 0 else sys.maxsize
        self._max_depth = max_depth if max_depth > 0 else sys.maxsize
        body = Node("body", "", [])
        root = Node("html", "", [body])
        self._elements = [root, body]
        self._stack = [root, body]
        self._depths: defaultdict[str, list[int]] = defaultdict(list)  # of open elements, by tag
        self._barriers = [0, 1]  # for each open element, the depth of the nearest barrier
        self._interrupted: dict[str, str] = {}  # formatting to reopen: tag and attributes
        self._foreign = 0  # the depth of the outermost open svg or math element
        self._is_xml = False
        self._suspended: list[tuple[Node, int]] = []  # where each open streaming boundary began
        self._fallbacks: list[list[Node | str]] = []
        self._around_headline: list[Node] = []  # the ancestors of the first h1

    def tree(self, input_bytes: int, warnings: Iterable[tuple[str, str]] = ()) -> Tree:
        """Finish the page and return it."""
        self.close()
        _tree.mark_hidden(self._elements)
        _place_streamed_segments(self._elements, self._fallbacks)
        _tree.lift_veil(self._around_headline)
        return Tree(self._stack[0], self._elements, input_bytes, tuple(warnings))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]] | str) -> None:
        source = attrs if isinstance(attrs, str) else _tree.attribute_source(attrs)
        if self._in_foreign_content():
            if tag not in _LEAVES_FOREIGN:
                self._open(tag, source)
                return
            self._close_from(self._foreign)
        if tag in _CLOSES_PARAGRAPH:
            if self._depths["p"] and self._in_scope("p") > self._depth("button"):
                self._close_from(self._depth("p"))
        elif tag == "a" and (self._depths["a"] or self._interrupted):
            self.handle_endtag("a")
        if tag in _NEEDS_RULES:
            tag = self._apply_rules(tag, source)
            if not tag:
                return
        if self._interrupted and tag not in _BARRIERS and tag not in _RAW_TEXT:
            self._reopen_formatting()
        if tag in _FORMATTING and len(self._depths[tag]) >= _MAX_SAME_FORMATTING:
            self.handle_endtag(tag)
        self._open(tag, source)

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]] | str) -> None:
        self.handle_starttag(tag, attrs)
        if (self._foreign or self._is_xml) and self._stack[-1].tag == tag != "body":
            self.handle_endtag(tag)

    def handle_endtag(self, tag: str) -> None:
        if tag in self._interrupted:
            del self._interrupted[tag]
        elif self._stack[-1].tag == tag and len(self._stack) > 2:
            self._close_from(len(self._stack) - 1)
        else:
            self._close_misnested(tag)

    def handle_data(self, data: str) -> None:
        node = self._stack[-1]
        if node.tag in _HOLDS_NO_TEXT:
            if data.strip():
                self._insert_before_table(data)
            return
        if self._interrupted and node.tag not in _RAW_TEXT and data.strip():
            self._reopen_formatting()
        self._stack[-1].children.append(data)

    def handle_comment(self, data: str) -> None:
        # Streaming servers put <!--$?--> and <!--/$--> around a stand-in for a later segment.
        node = self._stack[-1]
        if data in ("$", "$?", "$!"):
            self._suspended.append((node, len(node.children) if data == "$?" else -1))
        elif data == "/$" and self._suspended:
            parent, start = self._suspended.pop()
            if parent is node and start >= 0:
                fallback = node.children[start:]
                self._fallbacks.append(fallback)
                node.children[start:] = [Node("slot", "", fallback)]

    def handle_pi(self, data: str) -> None:
        self._is_xml = self._is_xml or data.startswith("xml ")

    def _apply_rules(self, tag: str, source: str) -> str:
        """Close and open what a start tag implies. Return the tag to open, if any."""
        if tag == "li":
            self._close_item(("li",))
        elif tag in _TABLE_PARTS:
            return self._make_room_in_table(tag)
        elif tag in ("svg", "math"):
            self._reopen_formatting()
            self._foreign = self._foreign or len(self._stack)
        elif tag in _ENDS_OPEN:
            if self._depths[_ENDS_OPEN[tag]]:
                self.handle_endtag(_ENDS_OPEN[tag])
        elif tag in _ENDS_CURRENT:
            while self._stack[-1].tag in _ENDS_CURRENT[tag]:
                self._close_from(len(self._stack) - 1)
            if tag == "h1" and not self._around_headline:
                self._around_headline = self._stack[:]
        elif tag in ("dd", "dt"):
            self._close_item(("dd", "dt"))
        elif tag == "table":
            if self._depth("table") > max(map(self._depth, (*_CELLS, "template"))):
                self._close_from(self._depth("table"))
        elif tag == "form":
            return "" if self._depths["form"] or self._stack[-1].tag in _HOLDS_NO_TEXT else tag
        else:
            if tag in ("html", "body"):
                node = self._stack[tag == "body"]
                node.source = node.source or source
                self._is_xml = self._is_xml or "/1999/xhtml" in source
            return ""
        return tag

    def _close_item(self, tags: tuple[str, ...]) -> None:
        if not any(map(self._depth, tags)):
            return
        depth = self._barriers[-1]
        while self._stack[depth].tag in ("address", "div", "p"):
            depth = self._barriers[depth - 1]
        if self._stack[depth].tag in tags:
            self._close_from(depth)

    def _make_room_in_table(self, tag: str) -> str:
        if len(self._elements) == 2 and not "".join(map(str, self._stack[1].children[:9])).strip():
            self._open("table", "")  # a fragment cut from a table
        table = self._depth("table")
        if table <= self._depth("template") or tag in ("col", "colgroup"):
            return ""
        parents = {"td": ("tbody", "tr"), "th": ("tbody", "tr"), "tr": ("tbody",)}.get(tag, ())
        depth = table + 1
        for parent in parents:
            found = self._stack[depth].tag if depth < len(self._stack) else ""
            if found != parent and not (parent == "tbody" and found in _SECTIONS):
                self._close_from(depth)
                self._open(parent, "")
            depth += 1
        self._close_from(depth)
        self._interrupted.clear()
        return tag

    def _close_misnested(self, tag: str) -> None:
        """Handle an end tag that is not the current element's."""
        if tag in HEADINGS:
            tag = max(sorted(HEADINGS), key=self._depth)
        depth = self._depth(tag)
        if tag == "br":
            self.handle_starttag(tag, "")
        elif tag == "p" and not self._in_scope(tag):
            self.handle_starttag(tag, "")
            self.handle_endtag(tag)
        elif not depth:
            return
        elif depth >= self._barriers[-1] or tag == "template" or depth >= self._foreign > 0:
            self._close_from(depth)
        elif tag in _TABLE_PARTS or tag == "table":
            if depth >= self._depth("table"):
                self._close_from(depth)
        elif self._in_scope(tag):
            if tag in _FORMATTING:
                self._lift_blocks(depth)
            elif tag in _BARRIERS and (tag != "li" or depth > max(map(self._depth, ("ol", "ul")))):
                self._close_from(depth)

    def _lift_blocks(self, depth: int) -> None:
        """End formatting that has open blocks in it: <b><p>x</b>y becomes <p><b>x</b>y."""
        chain = self._stack[depth:]
        blocks = []
        for parent, node in zip(chain, chain[1:]):
            if node.tag in _BARRIERS and parent.children and parent.children[-1] is node:
                blocks.append(node)
                parent.children.pop()
        self._close_from(depth)
        for block in blocks:
            # The emptied element stays in the list of elements, and so counts against the limit.
            self._open(block.tag, block.source)
            self._open(chain[0].tag, chain[0].source)
            self._stack[-1].children, block.children = block.children, []
            self._close_from(len(self._stack) - 1)

    def _open(self, tag: str, source: str) -> None:
        node, stack = Node(tag, source, []), self._stack
        if stack[-1].tag in _HOLDS_NO_TEXT and tag not in _ALLOWED_IN_TABLES:
            self._insert_before_table(node)
        else:
            stack[-1].children.append(node)
        self._elements.append(node)
        if len(self._elements) > self._max_elements:
            raise LimitError("elements", len(self._elements), self._max_elements)
        if (depth := len(stack)) >= self._max_depth:
            raise LimitError("depth", depth + 1, self._max_depth)
        if tag not in _VOID:
            stack.append(node)
            self._depths[tag].append(depth)
            self._barriers.append(depth if tag in _BARRIERS else self._barriers[-1])

    def _close_from(self, depth: int) -> None:
        """Close the element at this depth and all inside it; note the formatting cut short."""
        while len(self._stack) > depth:
            node = self._stack.pop()
            self._barriers.pop()
            self._depths[node.tag].pop()
            if node.tag in _SCOPES:
                self._interrupted.clear()
            elif node.tag in _FORMATTING and len(self._stack) > depth:
                self._interrupted.setdefault(node.tag, node.source)
        if self._foreign >= depth:
            self._foreign = 0

    def _reopen_formatting(self) -> None:
        while self._interrupted:
            tag, source = self._interrupted.popitem()
            if not self._depths[tag]:
                self._open(tag, source)

    def _insert_before_table(self, content: Node | str) -> None:
        depth = self._depth("table")
        if depth:
            self._stack[depth - 1].children.insert(-1, content)
        else:  # svg and MathML may use the names of table parts
            self._stack[-1].children.append(content)

    def _depth(self, tag: str) -> int:
        """Return the depth of the innermost open element of this name, or 0."""
        depths = self._depths.get(tag)
        return depths[-1] if depths else 0

    def _in_scope(self, tag: str) -> int:
        """Return the depth of an open element that an end tag could reach from here, or 0."""
        depth = self._depth(tag)
        if not depth or depth >= self._barriers[-1]:
            return depth
        return depth if depth >= max(map(self._depth, _SCOPES)) else 0

    def _in_foreign_content(self) -> bool:
        # Only an island of HTML can be a barrier inside svg or math.
        return self._foreign > 0 and self._barriers[-1] < max(map(self._depth, ("svg", "math")))


def _place_streamed_segments(elements: list[Node], fallbacks: list[list[Node | str]]) -> None:
    """Move each hidden segment S:n to its template B:n or P:n, as the page's script would."""
    templates = [node for node in elements if node.tag == "template" and ":" in node.get("id")]
    if not templates:
        return
    slots = {re.sub("[BP]:", "S:", node.get("id")): node for node in templates}
    filled = set()
    for node in elements:
        if "S:" in node.source and (slot := slots.pop(node.get("id"), None)):
            slot.tag, slot.hidden = "slot", False
            slot.children, node.children = node.children, []
            filled.add(slot)
    for fallback in fallbacks:
        first = next((child for child in fallback if isinstance(child, Node)), None)
        if first in filled:
            fallback[:] = [first]


# Scanning


class Parser(TreeBuilder):
    """The builder with its own scanner, which must be fed the whole page at once.

    The stock scanner differs between Python versions, and some inputs make it quadratic or
    raise. This one splits the page at "<", and reads a tag that the page repeats only once.
    """

    def goahead(self, end: bool) -> None:
        page, self.rawdata = self.rawdata, ""
        if "\r" in page:
            page = page.replace("\r\n", "\n").replace("\r", "\n")
        page = page.replace("\0", "")
        position = self._scan_text(page, 0)
        while position < len(page):
            position = self._scan_window(page, position)

    def _scan_window(self, page: str, position: int) -> int:
        """Scan some way on from a "<". Tags that need no mending skip the handlers, for speed."""
        stop = page.find("<", position + _WINDOW) % (len(page) + 1)
        pieces = iter(page[position + 1 : stop].split("<"))
        stack, elements, barriers = self._stack, self._elements, self._barriers
        max_elements, max_depth = self._max_elements, self._max_depth
        known: dict[str, _Tag] = {}
        floor = self._calm_depth()
        for piece in pieces:
            head, closed, text = piece.partition(">")
            if not (found := closed and (known.get(head) or self._learn(head, known))):
                start, position = position, self._scan_markup(page, position)
                passed = page.count("<", start + 1, position)
                next(islice(pieces, passed, passed), None)
                floor = self._calm_depth()
                continue
            position += len(piece) + 1
            source, (is_end, tag, depths, obstacles, is_barrier) = found
            node, depth = stack[-1], len(stack)
            if is_end and node.tag == tag and depth > floor:
                del stack[-1], barriers[-1], depths[-1]
                node = stack[-1]
            elif (
                not is_end
                and floor <= depth < max_depth
                and (not obstacles or (tag == "li" and node.tag == "ul"))
                and len(elements) < max_elements
            ):
                child = Node(tag, source, [])
                node.children.append(child)
                elements.append(child)
                if tag not in _VOID:
                    stack.append(node := child)
                    depths.append(depth)
                    barriers.append(depth if is_barrier else barriers[-1])
            else:
                self._handle_tag(is_end, tag, source)
                if text:
                    self.handle_data(unescape(text))
                floor = self._calm_depth()
                continue
            if text:
                node.children.append(unescape(text) if "&" in text else text)
        return position

    def _calm_depth(self) -> int:
        """Return the depth from which no open table, svg or formatting has a say in a tag."""
        if self._foreign or self._interrupted:
            return sys.maxsize
        return self._depths["table"][-1] + 4 if self._depths["table"] else 2

    def _learn(self, head: str, known: dict[str, _Tag]) -> _Tag | None:
        """Read what stands between "<" and ">", unless that is not a whole, ordinary tag."""
        name, space, rest = head.partition(" ")
        if space:
            bare = known.get(name) or self._learn(name, known)
            # The ">" is inside a value if the last quote before it is an opening one.
            is_cut = rest.rpartition('"')[0].rstrip()[-1:] == "="
            is_cut = is_cut or ("'" in rest and rest.rpartition("'")[0].rstrip()[-1:] == "=")
            if is_cut or not bare or (self._is_xml and rest[-1:] == "/"):
                return None
            known[head] = found = space + rest, bare[1]
            return found
        tag = name.lower().removeprefix("/")
        if tag in _RAW_TEXT or not _TAG_NAME.fullmatch(name):
            return None
        obstacles: Sequence[int] = self._depths["p"] if tag in _CLOSES_PARAGRAPH else ()
        if tag in _NEEDS_RULES or tag in _FORMATTING:
            obstacles = [0] if tag in _NEEDS_RULES else self._depths[tag]
        known[head] = "", (name[0] == "/", tag, self._depths[tag], obstacles, tag in _BARRIERS)
        return known[head]

    def _handle_tag(self, is_end: bool, tag: str, source: str) -> None:
        if is_end:
            self.handle_endtag(tag)
        elif source.endswith("/") and source[-2:-1] in "\"' \n\t":
            self.handle_startendtag(tag, source)
        else:
            self.handle_starttag(tag, source)

    def _scan_markup(self, page: str, start: int) -> int:
        """Handle whatever begins with the "<" at `start`, and the text after it."""
        if found := _TAG.match(page, start + 1):
            return self._scan_tag(page, found)
        if found := _COMMENT.match(page, start):
            self.handle_comment(found[1] or "")
        elif self._foreign and (found := re.compile(_CDATA).match(page, start)):
            self.handle_data(found[1])
        elif (found := _BOGUS_COMMENT.match(page, start)) and found[0].startswith("<?"):
            self.handle_pi(found[0][2:-1])
        return self._scan_text(page, found.end() if found else start)

    def _scan_tag(self, page: str, match: re.Match[str]) -> int:
        tag, position = match[1].lower(), match.end()
        while page.startswith("=", position):  # more attributes than are kept
            more = re.compile(_ATTRIBUTES).match(page, position)
            position = more.end() if more else len(page)
        if position == len(page):
            return position
        is_end = page[match.start()] == "/"
        self._handle_tag(is_end, tag, match[2])
        is_raw = tag in _RAW_TEXT and tag == self._stack[-1].tag and not is_end
        if is_raw and not self._in_foreign_content():
            return self._scan_raw_text(page, position + 1, tag)
        return self._scan_text(page, position + 1)

    def _scan_raw_text(self, page: str, start: int, tag: str) -> int:
        if tag == "script":
            end = _script_end(page, start)
        else:
            # A browser that runs scripts skips to </noscript>, whatever was left open in there.
            ends = (tag, "noscript") if self._depths["noscript"] else (tag,)
            closers = (m for m in _END_TAG.finditer(page, start) if m[1].lower() in ends)
            end = next((m.start() for m in closers if tag != "plaintext"), len(page))
        if text := page[start:end]:
            self.handle_data(unescape(text) if tag in ("title", "textarea") else text)
        return end

    def _scan_text(self, page: str, start: int) -> int:
        markup = _MARKUP.search(page, start)
        end = markup.start() if markup else len(page)
        if start < end:
            self.handle_data(unescape(page[start:end]))
        return end


def _script_end(page: str, position: int) -> int:
    """Find a script's end tag. After "<!--", a nested <script> takes the next one for itself."""
    comment_end = 0
    nested = False
    for mark in _SCRIPT_MARK.finditer(page, position):
        start = mark.start()
        commented = start < comment_end
        if mark[0] == "<!":
            if not commented:
                comment_end = page.find("-->", start + 2) % (len(page) + 1)
                nested = False
        elif mark[0][1] != "/":
            nested = commented
        elif nested and commented:
            nested = False
        else:
            return start
    return len(page)
