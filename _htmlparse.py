"""Bytes to a tree: an `html.parser` tree builder that enforces the limits as it builds."""

# mypy: disable-error-code="import-not-found,no-redef"

from __future__ import annotations

import re
import sys
from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import lru_cache
from html.parser import HTMLParser
from itertools import islice
from operator import length_hint
from typing import Any

_IN_PACKAGE = bool(__spec__ and __spec__.parent)
if _IN_PACKAGE:
    from ._pagemark.dom import nodes as _tree
    from ._pagemark.dom.nodes import (
        BLOCKS,
        HEADINGS,
        Node,
        Tree,
        element,
        may_hide,
        names,
        unescape,
    )
    from ._pagemark.errors import LimitError, PagemarkError
    from ._pagemark.options import Options
    from ._pagemark.strings import sub
else:
    from _pagemark.dom import nodes as _tree
    from _pagemark.dom.nodes import BLOCKS, HEADINGS, Node, Tree, element, may_hide, names, unescape
    from _pagemark.errors import LimitError, PagemarkError
    from _pagemark.options import Options
    from _pagemark.strings import sub

# Each codec that browsers use, and its labels in the Encoding Standard, less their punctuation.
_ENCODINGS = r"""
utf-8 (?:x?unicode(?:11|20))?utf8
utf-16-le utf16(?:le)?|(?:cs)?unicode|unicodefeff|(?:iso10646)?ucs2
utf-16-be utf16be|unicodefffe
cp1252 iso88591(?:1987)?|(?:csiso)?latin1|l1|(?:us)?ascii|ansix341968|(?:cp|ibm)819
cp1252 xuserdefined|isoir100
cp1254 iso88599(?:1989)?|(?:csiso)?latin5|l5|isoir148
cp874 iso885911|tis620|(?:windows|dos|cp)874
iso8859-\1 iso8859([2-8]|1[03-6])(?:198\d|[ei])?
iso8859-\1 (?:csiso)?l(?:atin)?([234])
iso8859-15 (?:csiso)?l(?:atin)?9
iso8859-10 (?:csiso)?l(?:atin)?6
\1 (?:csisolatin)?(arabic|cyrillic|greek|hebrew)8?
cp\1 (?:windows|x?cp)(125[0-8])
cp866 (?:csibm|ibm|cp)?866
koi8-r koi8?|(?:cs)?koi8r
koi8-u koi8r?u
mac-roman mac|(?:cs)?macintosh|xmacroman
mac-cyrillic xmac(?:cyrillic|ukrainian)
gb18030 x?gbk|gb18030|(?:cs)?gb2312(?:80)?|chinese|csiso58gb231280|isoir58|cp936
big5hkscs (?:cn|cs|xx)?big5|big5hkscs
cp932 (?:cs)?shiftjis|x?sjis|(?:ms|cp)932|mskanji|windows31j
euc-jp x?eucjp|cseucpkdfmtjapanese
iso2022_jp_ext (?:cs)?iso2022jp
cp949 (?:cs)?euckr|(?:cs)?ksc5601(?:198[79])?|korean|isoir149|(?:windows|cp)949"""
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
_VERBATIM = names("iframe noembed noframes plaintext script style xmp")
_RAW_TEXT = _VERBATIM | {"textarea", "title"}
_FORMATTING = names("a b big code em font i nobr s small strike strong tt u")
_SECTIONS = names("tbody tfoot thead")
_CELLS = names("caption td th")
_TABLE_PARTS = _SECTIONS | _CELLS | names("col colgroup tr")
_ALLOWED_IN_TABLES = _TABLE_PARTS | names("script style template")
# Inside these, svg and MathML hold HTML again.
_HTML_ISLANDS = names("annotation-xml desc foreignobject mi mn mo ms mtext")
# An end tag closes nothing beyond one of these.
_SCOPES = _CELLS | _HTML_ISLANDS | names("applet marquee object table template")
# An inline element's end tag does not close one of these.
_BARRIERS = BLOCKS | _SCOPES | names("button noscript select")
_CLOSES_PARAGRAPH = BLOCKS - _TABLE_PARTS - names("body html legend")
_LEAVES_FOREIGN = _CLOSES_PARAGRAPH | _FORMATTING - {"a", "font"} | names("br img span sub sup")
_SINGULAR = names("body frameset head html")
_NEEDS_RULES = _SINGULAR | _TABLE_PARTS - names("td th tr") | names("form h1 plaintext table")
# Unclosed formatting tags nest no deeper than this; more would only use up `max_depth`.
_MAX_SAME_FORMATTING = 4

# An element's context has a bit for each thing around it that has a say in the next tag.
_P, _LINK, _ITEM, _STYLED, _FOREIGN, _HEADING, _RAW, _BUTTON = (1 << n for n in range(8))
_TERM, _CHOICE, _SELECT, _MENDING, _SECTION, _ROW, _TABLE = (1 << n for n in range(8, 15))
_NOT_INHERITED = _HEADING | _RAW | _SECTION | _ROW | _TABLE
# The elements that set each bit, those that clear it, and the start tags that end the former.
_CONTEXTS: dict[int, tuple[Collection[str], ...]] = {
    _P: (["p"], _SCOPES | {"button"}, _CLOSES_PARAGRAPH),
    _ITEM: (["li"], _BARRIERS - names("address div p"), ["li"]),
    _TERM: (["dd", "dt"], _BARRIERS - names("address div p"), ["dd", "dt"]),
    _HEADING: (HEADINGS, (), HEADINGS),
    _BUTTON: (["button"], _SCOPES, ["button"]),
    _SELECT: (["select"], _SCOPES, ["input", "select"]),
    _CHOICE: (names("option rb rp rt"), _BARRIERS | {"ruby"}, names("option rb rp rt")),
    _LINK: (["a"], (), ()),
    _STYLED: (_FORMATTING - {"a"}, (), ()),
    _FOREIGN: (["math", "svg"], _HTML_ISLANDS, ()),
    _RAW: (_RAW_TEXT, (), ()),
    _TABLE: (_SECTIONS | {"table", "tr"}, (), ()),  # where there is no room for text
    _SECTION: (_SECTIONS, (), ()),
    _ROW: (["tr"], (), ()),
}

# No part of a tag can fail to match, so nothing backtracks. Scanning ends at an unclosed quote.
_ATTRIBUTES = (
    r"""[^>=]*(?:=[\t\n\f ]*(?:"[^"]*"?|'[^']*'?|[^\t\n\f >]*)[^>=]*)"""
    f"{{0,{_tree.MAX_ATTRIBUTES}}}"
)
_TAG_NAME = re.compile(r"/?([a-zA-Z][^\t\n\f />]*)")
_TAG = re.compile(rf"{_TAG_NAME.pattern}({_ATTRIBUTES})")
_END_TAG = re.compile(r"</([a-zA-Z]+)[\t\n\f />]")
_COMMENT = re.compile(r"<!--(?:-?>|(.*?)(?:--!?>|\Z))", re.S)
_BOGUS_COMMENT = re.compile(r"<(?:[!?]|/(?!\Z))[^>]*>?")
_CDATA = re.compile(r"(?s)<!\[CDATA\[(.*?)(?:]]>|\Z)")
_MARKUP = re.compile(r"<(?:[a-zA-Z!?]|/(?!\Z))")
_SCRIPT_MARK = re.compile(r"<(?:!(?=--)|/?script[\t\n\f />])", re.I | re.A)
_MAX_NAME = 40  # of a tag whose rule is remembered
_WINDOW = 1 << 18  # characters split at a time, so that a page past its limits is refused early

_TEXT, _CLOSE, _LEAF, _OPEN = range(4)
# A step that a tag takes if these bits of the context have this value. Then the tag's name, and
# the bits that its element keeps and sets.
_Rule = tuple[int, int, int, str, int, int]
_UNUSUAL = _TEXT, 0, 1, "", 0, _RAW  # like raw text, it must be scanned in the page itself
_Token = tuple[_Rule, str, bool, str]  # with the attributes, whether they may hide, and the text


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
        text = sub("[\ud800-\udfff]", "\ufffd", text)
    text = text.replace("\r\n", "\n").replace("\r", "\n") if b"\r" in data else text
    builder.feed((text.replace("\0", "") if b"\0" in data else text).removeprefix("\ufeff"))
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


def _replay(top: Any, builder: TreeBuilder) -> None:
    """Send an ElementTree or lxml element to the builder as the events of a parse."""
    pending = [(top, False)]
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
        if item is not top:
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
    written = "\ufffd".encode(codec, "ignore") or b"\xef\xbf\xbd"
    if "\ufffd" in text and text.count("\ufffd") > data.count(written):
        message = f"bytes that are not valid {codec} became U+FFFD; pass encoding= if it is another"
        return text, [("invalid_encoding", message)]
    return text, []


def _codec(label: str) -> str:
    label = re.sub("[^a-z0-9]", "", label[:40].lower())
    for codec, pattern in map(str.split, _ENCODINGS.split("\n")[1:]):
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
            meta = element("meta", attributes.decode("latin-1"), [])
            yield meta.get("charset")
            if meta.get("http-equiv").lower() == "content-type":
                yield from re.findall(_CHARSET, meta.get("content"))[:1]
    if prolog := re.match(_XML_ENCODING, data):
        yield prolog[1].decode()


# Building


@lru_cache(1024)
def _effects(tag: str) -> tuple[int, int, int]:
    """Return the bits of context that a tag's element sets and clears, and that the tag ends."""
    sets, clears, ends = (sum(b for b in _CONTEXTS if tag in _CONTEXTS[b][n]) for n in range(3))
    return sets, clears | _NOT_INHERITED, ends


class TreeBuilder(HTMLParser):
    """Builds a tree from the `handle_*` events, mending markup much as a browser does."""

    def __init__(self, max_elements: int = 0, max_depth: int = 0) -> None:
        super().__init__()
        self._max_elements = max_elements if max_elements > 0 else sys.maxsize
        self._max_depth = max_depth if max_depth > 0 else sys.maxsize
        body = element("body", "", [])
        root = element("html", "", [body])
        self._elements = [root, body]
        self._stack = [root, body]
        self._indexed = [root, body]  # the stack, as `_depths` has it
        self._depths: defaultdict[object, list[int]] = defaultdict(list)
        self._interrupted: dict[str, str] = {}  # formatting to reopen: tag and attributes
        self._is_xml = False
        self._suspended: list[tuple[Node, int]] = []  # where each open streaming boundary began
        self._fallbacks: list[list[Node | str]] = []
        self._around_headline: list[Node] = []  # the ancestors of the first h1

    def tree(self, input_bytes: int, warnings: Iterable[tuple[str, str]] = ()) -> Tree:
        """Finish the page and return it."""
        self.close()
        _tree.settle_hidden(self._elements)
        _place_streamed_segments(self._elements, self._fallbacks)
        _tree.lift_veil(self._around_headline)
        return Tree(self._stack[0], self._elements, input_bytes, tuple(warnings))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]] | str) -> None:
        source = attrs if isinstance(attrs, str) else _tree.attribute_source(attrs)
        while self._stack[-1].context & _FOREIGN:
            if tag not in _LEAVES_FOREIGN:
                self._open(tag, source)
                return
            self._stack.pop()
        while ended := self._stack[-1].context & _effects(tag[:_MAX_NAME])[2]:
            self._close_from(max(map(self._depth, _CONTEXTS[ended & -ended][0])))
        if not self._make_room(tag, source):
            return
        if self._interrupted and tag not in _BARRIERS and tag not in _RAW_TEXT:
            self._reopen_formatting()
        if tag in _FORMATTING and self._depth(tag, _MAX_SAME_FORMATTING):
            self.handle_endtag(tag)
        self._open(tag, source)

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]] | str) -> None:
        before = self._stack[-1]
        self.handle_starttag(tag, attrs)
        node = self._stack[-1]
        is_foreign = (node.context | before.context) & _FOREIGN and tag not in _LEAVES_FOREIGN
        if (is_foreign or self._is_xml) and node.tag == tag != "body":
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
        if node.context & _TABLE:
            if data.strip():
                self._insert_before_table(data)
            return
        if self._interrupted and not node.context & _RAW and data.strip():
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
                node.children[start:] = [element("slot", "", fallback)]

    def handle_pi(self, data: str) -> None:
        self._is_xml = self._is_xml or data.startswith("xml ")

    def _make_room(self, tag: str, source: str) -> bool:
        """Do what else a start tag implies, and tell whether it opens an element."""
        if tag in _TABLE_PARTS:
            return self._make_room_in_table(tag)
        if tag == "a":
            self.handle_endtag(tag)
        elif tag == "h1":
            self._around_headline = self._around_headline or self._stack[:]
        elif tag == "table" and self._depth(tag) > max(map(self._depth, (*_CELLS, "template"))):
            self._close_from(self._depth(tag))
        elif tag == "form":
            return not (self._depth(tag) or self._stack[-1].context & _TABLE)
        elif tag in ("html", "body"):
            node = self._stack[tag == "body"]
            node.source = node.source or source
            self._is_xml = self._is_xml or "/1999/xhtml" in source
        return tag not in _SINGULAR

    def _make_room_in_table(self, tag: str) -> bool:
        if len(self._elements) == 2 and not "".join(map(str, self._stack[1].children[:9])).strip():
            self._open("table", "")  # a fragment cut from a table
        table = self._depth("table")
        if table <= self._depth("template") or tag in ("col", "colgroup"):
            return False
        parents = {"td": ("tbody", "tr"), "th": ("tbody", "tr"), "tr": ("tbody",)}.get(tag, ())
        for depth, parent in enumerate(parents, table + 1):
            found = self._stack[depth].tag if depth < len(self._stack) else ""
            if found != parent and not (parent == "tbody" and found in _SECTIONS):
                self._close_from(depth)
                self._open(parent, "")
        self._close_from(table + 1 + len(parents))
        self._interrupted.clear()
        return True

    def _close_misnested(self, tag: str) -> None:
        """Handle an end tag that is not the current element's."""
        if tag in HEADINGS:
            tag = max(sorted(HEADINGS), key=self._depth)
        depth = self._depth(tag)
        if tag == "br":
            self.handle_starttag(tag, "")
        elif tag == "p" and not self._stack[-1].context & _P:
            self.handle_starttag(tag, "")
            self.handle_endtag(tag)
        elif not depth:
            return
        elif depth >= self._depth(_BARRIERS) or tag in ("template", "table"):
            self._close_from(depth)
        elif self._stack[depth].context & _FOREIGN or tag in _TABLE_PARTS:
            if depth >= self._depth("table"):
                self._close_from(depth)
        elif depth >= self._depth(_SCOPES):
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
        stack, (sets, clears, _) = self._stack, _effects(tag[:_MAX_NAME])
        context = stack[-1].context
        # In svg and MathML, the names of HTML mean nothing.
        inside = context & ~clears | (0 if context & _FOREIGN else sets)
        node = element(tag, source, [], may_hide(tag, source), inside)
        if context & _TABLE and tag not in _ALLOWED_IN_TABLES:
            self._insert_before_table(node)
        else:
            stack[-1].children.append(node)
        self._elements.append(node)
        if len(self._elements) > self._max_elements:
            raise LimitError("elements", len(self._elements), self._max_elements)
        if len(stack) >= self._max_depth:
            raise LimitError("depth", len(stack) + 1, self._max_depth)
        if tag not in _VOID:
            stack.append(node)

    def _close_from(self, depth: int) -> None:
        """Close the element at this depth and all inside it; note the formatting cut short."""
        while len(self._stack) > depth:
            node = self._stack.pop()
            if node.tag in _SCOPES:
                self._interrupted.clear()
            elif node.tag in _FORMATTING and len(self._stack) > depth:
                self._interrupted.setdefault(node.tag, node.source)

    def _reopen_formatting(self) -> None:
        while self._interrupted:
            tag, source = self._interrupted.popitem()
            if not self._depth(tag):
                self._open(tag, source)

    def _insert_before_table(self, content: Node | str) -> None:
        self._stack[self._depth("table") - 1].children.insert(-1, content)

    def _depth(self, kind: object, nth: int = 1) -> int:
        """Return the depth of the innermost open element of a name, barrier or scope, or 0.

        An index answers, so that stray tags never search the stack. It catches up when asked.
        """
        stack, indexed, depths = self._stack, self._indexed, self._depths
        if indexed[-1] is not stack[-1]:
            while len(indexed) > len(stack) or indexed[-1] is not stack[len(indexed) - 1]:
                for key in _kinds(indexed.pop().tag):
                    depths[key].pop()
            for node in stack[len(indexed) :]:
                for key in _kinds(node.tag):
                    depths[key].append(len(indexed))
                indexed.append(node)
        return depths[kind][-nth] if len(depths.get(kind, ())) >= nth else 0


def _kinds(tag: str) -> tuple[object, ...]:
    return (tag, _BARRIERS, _SCOPES)[: 1 + (tag in _BARRIERS) + (tag in _SCOPES)]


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
        position = self._scan_text(page, 0)
        while position < len(page):
            position = self._scan_window(page, position)

    def _scan_window(self, page: str, position: int) -> int:
        """Scan some way on from a "<". Tags that need no mending skip the handlers, for speed."""
        if (stop := page.rfind("<", position, position + _WINDOW)) == position:
            return self._scan_markup(page, position)  # the last piece, or one too long to copy
        window = page[position + 1 : stop].split("<")
        pieces, located = iter(window), 0  # `position` is where that piece starts
        stack, elements = self._stack, self._elements
        most, deepest = self._max_elements, self._max_depth
        known: dict[str, _Token] = {}
        node, context = self._current()
        for piece in pieces:
            rule, source, hidden, text = known.get(piece) or known.setdefault(piece, _token(piece))
            step, mask, wanted, tag, keeps, sets = rule
            is_plain = context & mask == wanted
            if is_plain and step == _CLOSE and node.tag == tag:
                stack.pop()
                node = stack[-1]
                context = node.context
            elif is_plain and step > _CLOSE and len(stack) < deepest and len(elements) < most:
                child = Node()  # as `element` does it, without the call
                child.tag, child.source, child.children = tag, source, []
                child.hidden, child.context, child._written = hidden, context & keeps | sets, None
                node.children.append(child)
                elements.append(child)
                if step == _OPEN:
                    stack.append(node := child)
                    context = node.context
            elif (context | sets) & _RAW:
                index = len(window) - length_hint(pieces) - 1
                start = position + sum(map(len, window[located:index])) + index - located
                position = self._scan_markup(page, start)
                passed = page.count("<", start + 1, position)
                next(islice(pieces, passed, passed), None)
                located = index + 1 + passed
                node, context = self._current()
                continue
            elif step or not is_plain:
                self._handle(step, tag, source, text)
                node, context = self._current()
                continue
            if context >= _TABLE:  # the highest bit
                self.handle_data(text)
            elif text:
                node.children.append(text)
        return max(position, stop)

    def _handle(self, step: int, tag: str, source: str, text: str) -> None:
        if step == _CLOSE:
            self.handle_endtag(tag)
        elif step:
            (self.handle_starttag if step == _OPEN else self.handle_startendtag)(tag, source)
        if text:
            self.handle_data(text)

    def _current(self) -> tuple[Node, int]:
        node = self._stack[-1]
        return node, node.context | (_MENDING if self._interrupted else 0)

    def _scan_markup(self, page: str, start: int) -> int:
        """Handle whatever begins with the "<" at `start`, and the text after it."""
        if self._stack[-1].context & _RAW and (end := self._scan_raw_text(page, start)) > start:
            return end
        if found := _TAG.match(page, start + 1):
            return self._scan_tag(page, found)
        if found := _COMMENT.match(page, start):
            self.handle_comment(found[1] or "")
        elif self._stack[-1].context & _FOREIGN and (found := _CDATA.match(page, start)):
            self.handle_data(found[1])
        elif (found := _BOGUS_COMMENT.match(page, start)) and found[0].startswith("<?"):
            self.handle_pi(found[0][2:-1])
        return self._scan_text(page, found.end() if found else start)

    def _scan_tag(self, page: str, match: re.Match[str]) -> int:
        tag, source, position = match[1].lower(), match[2], match.end()
        while page.startswith("=", position):  # more attributes than are kept
            more = re.compile(_ATTRIBUTES).match(page, position)
            position = more.end() if more else len(page)
        if position == len(page):
            return position
        step = _CLOSE if page[match.start()] == "/" else _LEAF if _closes_itself(source) else _OPEN
        self._handle(step, tag, source, "")
        if self._stack[-1].context & _RAW:
            return self._scan_raw_text(page, position + 1)
        return self._scan_text(page, position + 1)

    def _scan_raw_text(self, page: str, start: int) -> int:
        if (tag := self._stack[-1].tag) == "script":
            end = _script_end(page, start)
        else:
            # A browser that runs scripts skips to </noscript>, whatever was left open in there.
            ends = (tag, "noscript") if self._depth("noscript") else (tag,)
            closers = (m for m in _END_TAG.finditer(page, start) if m[1].lower() in ends)
            end = next((m.start() for m in closers if tag != "plaintext"), len(page))
        if text := page[start:end]:
            self.handle_data(text if tag in _VERBATIM else unescape(text))
        return end

    def _scan_text(self, page: str, start: int) -> int:
        markup = _MARKUP.search(page, start)
        end = markup.start() if markup else len(page)
        if start < end:
            self.handle_data(unescape(page[start:end]))
        return end


def _token(piece: str) -> _Token:
    """Read what follows a "<": as a rule, a whole tag or comment and then text."""
    head, closed, text = piece.partition(">")
    name, space, source = head.partition(" ")
    if "!--" in name:
        name = "!--" if head[:3] + head[3:][-2:] == "!----" and "$" not in name else ""
    elif source and (source[-1] != '"' or head[-2] in "= \n\t" or "'" in source):
        name = "" if _is_cut(source) else name + " /" if _closes_itself(source) else name
    if not (closed and len(name) < _MAX_NAME) or (rule := _rule(name)) is _UNUSUAL:
        return _UNUSUAL, "", False, ""
    if rule[0] <= _CLOSE:
        return rule, "", False, unescape(text)
    if "&" in text and rule[3] not in _VERBATIM:
        text = unescape(text)
    return rule, space + source, may_hide(rule[3], source), text


@lru_cache(1024)
def _rule(name: str) -> _Rule:
    """Say when a tag needs no mending. Its name ends in " /" if it closes itself."""
    name, _, closes_itself = name.partition(" ")
    tag = name.lower().removeprefix("/")
    if name == "!--":
        return _TEXT, _RAW | _MENDING, 0, "", 0, 0
    if tag in _NEEDS_RULES or not _TAG_NAME.fullmatch(name):
        return _UNUSUAL
    if name[0] == "/":
        return _CLOSE, _MENDING, 0, tag, 0, 0
    sets, clears, ends = _effects(tag)
    wanted = {"td": _ROW, "th": _ROW, "tr": _SECTION}.get(tag, 0)
    mask = _RAW | _MENDING | ends | sets & (_LINK | _STYLED) | (wanted or _TABLE)
    if sets & ~_FOREIGN or ends or tag in _LEAVES_FOREIGN:
        mask |= _FOREIGN
    if closes_itself and tag not in _VOID:  # which only svg and MathML allow
        return _UNUSUAL if mask & _FOREIGN else (_LEAF, mask | _FOREIGN, _FOREIGN, tag, 0, 0)
    return _LEAF if tag in _VOID else _OPEN, mask, wanted, tag, ~clears, sets


def _is_cut(source: str) -> bool:
    """Tell whether the last quote opens a value, which must then hold the ">" that came next."""
    is_cut = source.rpartition('"')[0].rstrip()[-1:] == "="
    return is_cut or ("'" in source and source.rpartition("'")[0].rstrip()[-1:] == "=")


def _closes_itself(source: str) -> bool:
    return source[-1:] == "/" and source[-2:-1] in "\"' \n\t"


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
