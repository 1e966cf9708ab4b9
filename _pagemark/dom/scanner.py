"""Text to events, as the HTML standard reads it, and the rules of what may lie inside what."""

from __future__ import annotations

import html
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from html.parser import HTMLParser
from itertools import chain, islice
from typing import Optional, Union

from ..errors import LimitError
from .nodes import (
    BLOCKS,
    HEADINGS,
    MAX_ATTRIBUTES,
    NEVER_SEEN,
    Node,
    Tree,
    element,
    names,
    unescape,
    unescape_attribute,
)
from .visibility import HEARD_COMMENTS, Suspect, is_suspect

VOID = names("""
    area base basefont bgsound br col embed frame hr img input keygen link meta param source
    track wbr""")
# Raw text holds no tags, and verbatim text no character references either.
_VERBATIM = names("iframe noembed noframes plaintext script style xmp")
RAW_TEXT = _VERBATIM | {"textarea", "title"}
# These go on in the next block if they are left open.
FORMATTING = names("a b big code em font i nobr s small strike strong tt u")
TABLE_SECTIONS = names("tbody tfoot thead")
CELLS = names("caption td th")
TABLE_PARTS = TABLE_SECTIONS | CELLS | names("col colgroup tr")
# Inside these, svg and MathML hold HTML again.
_HTML_ISLANDS = names("annotation-xml desc foreignobject mi mn mo ms mtext")
# An end tag closes nothing beyond a scope, and an inline element's end tag no barrier.
SCOPES = CELLS | _HTML_ISLANDS | names("applet marquee object table template")
BARRIERS = BLOCKS | SCOPES | names("button noscript select")
SINGULAR = names("body frameset head html")
_ENDS_PARAGRAPH = BLOCKS - TABLE_PARTS - names("body html legend")
_SHIELDS_ITEM = BARRIERS - names("address div p")
_CHOICES = names("option rb rp rt")
LEAVES_FOREIGN = _ENDS_PARAGRAPH | (FORMATTING - {"a", "font"}) | names("br img span sub sup")
_NEVER_PLAIN = SINGULAR | TABLE_SECTIONS | names("caption col colgroup form plaintext table")

# An element's context has a bit for each thing around it that has a say in the next tag.
IN_PARAGRAPH = 1 << 0
IN_LINK = 1 << 1
IN_ITEM = 1 << 2
IN_FORMATTING = 1 << 3
IN_FOREIGN = 1 << 4  # svg or MathML
IN_HEADING = 1 << 5
IN_RAW_TEXT = 1 << 6
IN_BUTTON = 1 << 7
IN_TERM = 1 << 8
IN_CHOICE = 1 << 9
IN_SELECT = 1 << 10
IN_TABLE_SECTION = 1 << 11
IN_ROW = 1 << 12
IN_TABLE_GAP = 1 << 13  # in a table but in no cell, where there is no room for text

SET_BY = {
    IN_PARAGRAPH: {"p"},
    IN_ITEM: {"li"},
    IN_TERM: {"dd", "dt"},
    IN_HEADING: HEADINGS,
    IN_BUTTON: {"button"},
    IN_SELECT: {"select"},
    IN_CHOICE: _CHOICES,
    IN_LINK: {"a"},
    IN_FORMATTING: FORMATTING - {"a"},
    IN_FOREIGN: {"math", "svg"},
    IN_RAW_TEXT: RAW_TEXT,
    IN_TABLE_GAP: TABLE_SECTIONS | {"table", "tr"},
    IN_TABLE_SECTION: TABLE_SECTIONS,
    IN_ROW: {"tr"},
}
# Inside these, the element that set a bit is out of reach.
_CLEARED_BY = {
    IN_PARAGRAPH: SCOPES | {"button"},
    IN_ITEM | IN_TERM: _SHIELDS_ITEM,
    IN_BUTTON | IN_SELECT: SCOPES,
    IN_CHOICE: BARRIERS | {"ruby"},
    IN_FOREIGN: _HTML_ISLANDS,
}
# These start tags close the element that set a bit.
_ENDED_BY = {IN_PARAGRAPH: _ENDS_PARAGRAPH, IN_SELECT: {"input"}}
_ENDED_BY_ITS_LIKE = IN_ITEM | IN_TERM | IN_HEADING | IN_BUTTON | IN_SELECT | IN_CHOICE
_NOT_INHERITED = IN_HEADING | IN_RAW_TEXT | IN_TABLE_SECTION | IN_ROW | IN_TABLE_GAP
_PLACE_IN_TABLE = {"td": IN_ROW, "th": IN_ROW, "tr": IN_TABLE_SECTION}
_NOWHERE = -1  # no context equals this
MAX_NAME_LENGTH = 40  # longer names are all unknown, and must not fill the cache
_WINDOW = r"(?s).{1,500000}[^<]*"

# Any other "<" is text.
_MARKUP = re.compile(r"<(?:[a-zA-Z!?]|/(?!\Z))")
_NAME = r"[a-zA-Z][^\t\n\f />]*"
# No part of a tag can fail to match, so nothing backtracks. An unclosed quote takes all the rest.
_VALUE = r"""=[\t\n\f ]*(?:"[^"]*"?|'[^']*'?|[^\t\n\f >]*)"""
_ATTRIBUTES = rf"[^>=]*(?:{_VALUE}[^>=]*){{0,{MAX_ATTRIBUTES}}}"
_TAG = re.compile(rf"<(/?)({_NAME})({_ATTRIBUTES})")
_END_TAG = r"</([a-zA-Z]+)[\t\n\f />]"
_COMMENT = re.compile(r"(?s)<!--(?:-?>|(.*?)(?:--!?>|\Z))")
_DECLARATION = re.compile(r"<(?:[!?]|/(?!\Z))([^>]*)>?")
_CDATA = r"(?s)<!\[CDATA\[(.*?)(?:]]>|\Z)"
_SCRIPT_MARK = r"(?ai)<(?:!(?=--)|/?script[\t\n\f />])"

# What `html.parser` gives a handler, or the tag's attribute text, which `Scanner` gives.
Attributes = Union[list[tuple[str, Optional[str]]], str]


class Rule:
    """What a tag does to the context, and where it is plain: it only opens its element."""

    __slots__ = ("closes", "ends", "expected", "hides", "keeps", "opens", "sets", "tag", "watched")

    def __init__(self, tag: str) -> None:
        self.tag = tag
        self.closes = ""
        self.opens = tag not in VOID
        self.hides = tag in NEVER_SEEN
        sets, clears, ends = (
            sum(bit for bit in table if tag in table[bit])
            for table in (SET_BY, _CLEARED_BY, _ENDED_BY)
        )
        self.sets = sets
        self.keeps = ~(clears | _NOT_INHERITED)
        self.ends = ends | sets & _ENDED_BY_ITS_LIKE
        # The tag is plain where the watched bits of the context have the expected value.
        self.watched = self.ends | IN_RAW_TEXT | sets & (IN_LINK | IN_FORMATTING)
        if sets & ~IN_FOREIGN or ends or tag in LEAVES_FOREIGN:
            self.watched |= IN_FOREIGN
        place = _PLACE_IN_TABLE.get(tag, 0)
        self.watched |= place or IN_TABLE_GAP
        self.expected = _NOWHERE if tag in _NEVER_PLAIN else place

    def is_plain(self, context: int) -> bool:
        return context & self.watched == self.expected


@lru_cache(1024)
def rule_for(name: str) -> Rule:
    """Take a name such as "p", "/p" or "p/"."""
    tag = name.lower().removeprefix("/").removesuffix("/")
    rule = Rule(tag)
    if not re.fullmatch(rf"/?{_NAME}/?", name):
        rule.expected = _NOWHERE
    elif name.startswith("/"):
        rule.closes = "" if tag in SINGULAR else tag
        rule.expected = _NOWHERE
    elif name.endswith("/") and rule.opens:  # only in svg and MathML does it close itself
        rule.opens = False
        rule.expected = _NOWHERE if rule.watched & IN_FOREIGN else rule.expected | IN_FOREIGN
        rule.watched |= IN_FOREIGN
    return rule


class Depths:
    """Where each kind of element is on a stack, so that a stray tag never has to search it."""

    def __init__(self, stack: list[Node]) -> None:
        self._stack = stack
        self._indexed = stack[:]
        self._depths: defaultdict[object, list[int]] = defaultdict(list)

    def of(self, key: object, nth: int = 1) -> int:
        """Return the nth innermost depth of a tag, or of `BARRIERS` or `SCOPES`, or else 0."""
        stack, indexed = self._stack, self._indexed
        while len(indexed) > len(stack) or indexed[-1] is not stack[len(indexed) - 1]:
            for depths in self._lists(indexed.pop().tag):
                depths.pop()
        for node in stack[len(indexed) :]:
            for depths in self._lists(node.tag):
                depths.append(len(indexed))
            indexed.append(node)
        depths = self._depths.get(key, [])
        return depths[-nth] if len(depths) >= nth else 0

    def of_any(self, *tags: str) -> int:
        return max(map(self.of, tags))

    def _lists(self, tag: str) -> list[list[int]]:
        keys: tuple[object, ...] = (tag, BARRIERS) if tag in BARRIERS else (tag,)
        if tag in SCOPES:
            keys += (SCOPES,)
        return [self._depths[key] for key in keys]


class Scanner(HTMLParser):
    """An `HTMLParser` with its own scanning loop, which must be fed the whole page at once.

    The stock loop differs between Python versions, and some inputs make it quadratic or raise.
    """

    unescape_text = staticmethod(unescape)

    def __init__(self, stack: list[Node], max_elements: int, max_depth: int) -> None:
        super().__init__()
        self._stack = stack  # the open elements
        self._elements = stack[:]
        self._max_elements = max_elements if max_elements > 0 else sys.maxsize
        self._max_depth = max_depth if max_depth > 0 else sys.maxsize
        self._last_ends: dict[str, int] = {}

    def add(self, node: Node) -> None:
        self._elements.append(node)
        if len(self._elements) > self._max_elements:
            raise LimitError("elements", len(self._elements), self._max_elements)
        if len(self._stack) >= self._max_depth:
            raise LimitError("depth", len(self._stack) + 1, self._max_depth)

    def raw_text_ends(self) -> tuple[str, ...]:
        """If raw text is being read, return its element's tag and any others that end it."""
        return ()

    def allows_cdata(self) -> bool:
        return True

    def take_shortcut(self, page: str, position: int) -> int:
        return position

    def goahead(self, end: bool) -> None:
        page, self.rawdata = self.rawdata, ""
        position = self._scan_text(page, 0)
        while position < len(page):
            position = self.take_shortcut(page, position)
            position = self._scan_markup(page, position)

    def _scan_markup(self, page: str, start: int) -> int:
        if (end := self._scan_raw_text(page, start)) > start:
            return end
        if found := _TAG.match(page, start):
            return self._scan_tag(page, found)
        if found := _COMMENT.match(page, start):
            self.handle_comment(found[1] or "")
        elif self.allows_cdata() and (found := re.compile(_CDATA).match(page, start)):
            self.handle_data(found[1])
        elif found := _DECLARATION.match(page, start):
            handle = self.handle_pi if found[0].startswith("<?") else self.handle_comment
            handle(found[1])
        return self._scan_text(page, found.end() if found else start)

    def _scan_tag(self, page: str, match: re.Match[str]) -> int:
        slash, name, source = match.groups()
        tag, position = name.lower(), match.end()
        while page.startswith("=", position):  # more attributes than are kept
            more = re.compile(_ATTRIBUTES).match(page, position)
            position = more.end() if more else len(page)
        if position == len(page):  # a tag that never ends is dropped
            return position
        if slash:
            self.handle_endtag(tag)
        elif _closes_itself(source):
            self.handle_startendtag(tag, source)  # type: ignore[arg-type]
            # With no end tag to come, <textarea/> would take all the rest of the page.
            if self.raw_text_ends() and self._last_end(page, tag) < position:
                self.handle_endtag(tag)
        else:
            self.handle_starttag(tag, source)  # type: ignore[arg-type]
        return self._scan_text(page, self._scan_raw_text(page, position + len(">")))

    def _last_end(self, page: str, tag: str) -> int:
        if tag not in self._last_ends:
            ends = (match.start() for match in re.finditer(f"(?ai)</{tag}", page))
            self._last_ends[tag] = max(ends, default=0)
        return self._last_ends[tag]

    def _scan_raw_text(self, page: str, start: int) -> int:
        ends = self.raw_text_ends()
        if not ends:
            return start
        end = _raw_text_end(page, start, ends)
        if text := page[start:end]:
            self.handle_data(text if ends[0] in _VERBATIM else unescape(text))
        return end

    def _scan_text(self, page: str, start: int) -> int:
        markup = _MARKUP.search(page, start)
        end = markup.start() if markup else len(page)
        if start < end:
            self.handle_data(self.unescape_text(page[start:end]))
        return end


def source_of(attrs: Attributes) -> str:
    if isinstance(attrs, str):
        return attrs
    return "".join(f' {name}="{html.escape(value or "")}"' for name, value in attrs)


def _closes_itself(source: str) -> bool:
    """Tell `<a b="c"/>` and `<a/>` from `<a b=c/>`, where the slash belongs to the value."""
    return source[-1:] == "/" and source[-2:-1] in "\"' \n\t"


def _raw_text_end(page: str, start: int, ends: tuple[str, ...]) -> int:
    if ends[0] == "script":
        return _script_end(page, start)
    if ends[0] != "plaintext":
        for end_tag in re.compile(_END_TAG).finditer(page, start):
            if end_tag[1].lower() in ends:
                return end_tag.start()
    return len(page)


def _script_end(page: str, position: int) -> int:
    """Find a script's end tag. After "<!--", a nested <script> takes the next one for itself."""
    in_comment = is_nested = False
    for mark in re.compile(_SCRIPT_MARK).finditer(page, position):
        if in_comment and page.find("-->", position, mark.start()) >= 0:
            in_comment = is_nested = False
        position = mark.end()
        if mark[0] == "<!":
            in_comment = True
        elif not mark[0].startswith("</"):
            is_nested = in_comment
        elif is_nested:
            is_nested = False
        else:
            return mark.start()
    return len(page)


class XMLBuilder(Scanner):
    """An end tag closes all that was left open inside it."""

    # A URL such as ?a=1&copy=2 is often written into text with no escapes.
    unescape_text = staticmethod(unescape_attribute)

    def __init__(self, max_elements: int, max_depth: int) -> None:
        super().__init__([element("", "", [])], max_elements, max_depth)
        self._open: Counter[str] = Counter()

    def finish(self) -> Tree:
        return Tree(self._stack[0], self._elements)

    def handle_starttag(self, tag: str, attrs: Attributes) -> None:
        node = element(tag, source_of(attrs), [])
        self._stack[-1].children.append(node)
        self.add(node)
        if tag not in ("br", "hr", "img", "input", "wbr"):  # pasted HTML leaves these open
            self._stack.append(node)
            self._open[tag] += 1

    def handle_endtag(self, tag: str) -> None:
        while self._open[tag]:
            closed = self._stack.pop().tag
            self._open[closed] -= 1
            if closed == tag:
                return

    def handle_data(self, data: str) -> None:
        self._stack[-1].children.append(data)


# The shortcut. A piece is what follows a "<": as a rule, a whole tag and then text.

_Token = tuple[Rule, str, str, bool, int]  # with its source, text, suspicion and size
_UNUSUAL: _Token = rule_for(""), "", "", False, 0
_PLAIN_COMMENT = Rule("")


class Shortcut:
    """Makes the nodes of plain tags without any event, which halves the time of a parse."""

    def __init__(
        self,
        stack: list[Node],
        elements: list[Node],
        suspects: list[Suspect],
        most: int,
        deepest: int,
    ) -> None:
        self._state = stack, elements, suspects, most, deepest
        self._tokens: dict[str, _Token] = {}  # pages repeat most of their pieces to the letter
        self._pieces: Iterator[str] | None = None
        self._taken = 0  # the pieces that start before this position are gone

    def build(self, page: str, position: int) -> int:
        stack, elements, suspects, most, deepest = self._state
        tokens = self._tokens
        pieces = self._pieces = self._pieces or chain.from_iterable(_windows(page, tokens))
        scanned = page.count("<", self._taken, position)
        node = stack[-1]
        context = node.context
        # This loop is a tenth of all extraction, so it is written out without calls.
        for piece in islice(pieces, scanned, None):
            token = tokens.get(piece)
            if token is None:
                token = tokens[piece] = _read_piece(piece)
            rule, source, text, is_noted, size = token
            if rule.closes == node.tag:
                stack.pop()
                node = stack[-1]
                context = node.context
            elif context & rule.watched != rule.expected:
                break
            elif rule is not _PLAIN_COMMENT:
                if len(stack) >= deepest or len(elements) >= most:
                    break
                child = Node()
                child.tag, child.source, child.children = rule.tag, source, []
                child.hidden, child._written = rule.hides, None
                child.context = context & rule.keeps | rule.sets
                if is_noted:
                    suspects.append((child, node, elements[-1]))
                node.children.append(child)
                elements.append(child)
                if rule.opens:
                    stack.append(child)
                    node, context = child, child.context
            position += size
            if not text:
                continue
            if not context & IN_TABLE_GAP:
                node.children.append(text)
            elif not (text.isspace() and _MARKUP.match(page, position)):  # or it is dropped
                self._taken = position
                return page.index(">", position - size) + 1
        self._taken = position + 1
        return position


def _windows(page: str, tokens: dict[str, _Token]) -> Iterator[list[str]]:
    """Split a page a part at a time, and forget old tokens, so that memory stays small."""
    for window in re.finditer(_WINDOW, page):
        tokens.clear()
        yield window[0].split("<")[1:]


def _read_piece(piece: str) -> _Token:
    head, bracket, text = piece.partition(">")
    name, space, source = head.partition(" ")
    if "\n" in name:
        name, space, source = head.partition("\n")
    if not bracket or len(name) > MAX_NAME_LENGTH or (space and "/" in name):
        return _UNUSUAL
    if "!" in name:
        comment = head[len("!--") : -len("--")]
        is_plain = head == f"!--{comment}--" and comment not in HEARD_COMMENTS
        return (_PLAIN_COMMENT, "", unescape(text), False, len(piece) + 1) if is_plain else _UNUSUAL
    # The usual ending is neither cut nor closed.
    if source and (source[-1] != '"' or source[-2:-1] in "= \n\t\f" or "'" in source):
        if _is_cut(source):
            return _UNUSUAL
        if _closes_itself(source):
            name += "/"
    rule = rule_for(name)
    if "&" in text and (rule.closes or rule.tag not in _VERBATIM):
        text = unescape(text)
    return rule, space + source, text, is_suspect(rule.tag, source), len(piece) + 1


def _is_cut(source: str) -> bool:
    """Tell whether a last quote opens a value, which must then hold the ">" that came next."""
    before_double = source.rpartition('"')[0].rstrip()
    before_single = source.rpartition("'")[0].rstrip()
    return before_double.endswith("=") or before_single.endswith("=")
