# Pagemark. MIT licence: see pagemark.py.
"""The typed blocks of a document, and how they are written as Markdown, Djot and text.

All escaping is here. The page's text must stay text whether or not the reader's renderer has
tables, strikethrough, task lists, footnotes or math.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Literal, NamedTuple, Union


class Span(NamedTuple):
    """A run of one kind: text, code, math, image, note, or a visitor's markdown."""

    text: str  # also an image's alt text or a note's label; a newline is a line break
    marks: tuple[str, ...] = ()  # of strong, emphasis, strike and link, the outermost first
    link: str = ""
    src: str = ""
    kind: str = "text"


Spans = tuple[Span, ...]


class Paragraph(NamedTuple):
    spans: Spans
    kind: Literal["paragraph"] = "paragraph"


class Heading(NamedTuple):
    level: int
    spans: Spans
    kind: Literal["heading"] = "heading"


class Code(NamedTuple):
    text: str
    language: str = ""
    kind: Literal["code"] = "code"


class Math(NamedTuple):
    text: str  # TeX
    kind: Literal["math"] = "math"


class Quote(NamedTuple):
    blocks: tuple[Block, ...]
    kind: Literal["quote"] = "quote"


class Item(NamedTuple):
    blocks: tuple[Block, ...]
    checked: bool | None = None  # None unless it is a task
    kind: Literal["item"] = "item"


class ItemList(NamedTuple):
    items: tuple[Item, ...]
    start: int | None = None  # None for bullets
    tight: bool = True
    kind: Literal["list"] = "list"


class Table(NamedTuple):
    header: tuple[Spans, ...]  # empty if the page gives none
    rows: tuple[tuple[Spans, ...], ...]
    align: tuple[str, ...]  # for each column: left, center, right, or empty
    kind: Literal["table"] = "table"


class Rule(NamedTuple):
    kind: Literal["rule"] = "rule"


class Footnote(NamedTuple):
    label: str
    spans: Spans
    kind: Literal["footnote"] = "footnote"


Block = Union[Paragraph, Heading, Code, Math, Quote, ItemList, Table, Rule, Footnote]

NOTHING = Span("")

_ALIGNMENTS = {"": "---", "left": ":--", "center": ":-:", "right": "--:"}
_MARKS = {"strong": ("**", "**"), "emphasis": ("*", "*"), "strike": ("~~", "~~")}
_DJOT_MARKS = {"strong": ("*", "*"), "emphasis": ("_", "_"), "strike": ("{-", "-}")}

# While a line is escaped, NUL stands for each piece of markup, and \1 and \2 for brackets that
# are always escaped. The page's text holds no control characters.
_SPECIAL = re.compile(r"[\\`*_~$<&\[\]!^\1\2]")
_LOOKS_LIKE_MARKUP = re.compile(
    r"""\\(?=[\0-\2\n!-/:-@\[-`{-~]) | <(?=[A-Za-z/!?\0]|[^\s<>@]*@) | &(?=\#?\w{1,32};)
    | \](?=\() | \[(?=\^) | \^(?=[\[\0]) | !(?=\0)""",
    re.X,
)
_OPEN_BRACKET = re.compile(r"\[(?![^\[\]\0]*\])")
# For each delimiter, what could open and what could close. Without both it means nothing.
_PAIRS = {
    "`": (r"`+", r"`"),
    "$": (r"\$", r"\$"),
    "*": (r"\*(?![\s*])", r"\*(?<=[^\s*]\*)"),
    "~": (r"~(?![\s~])", r"~(?<=[^\s~]~)"),
    "_": (r"_(?<!\w_)_*(?![\s_])", r"_(?<=[^\s_]_)_*(?!\w)"),
}
_DELIMITER_RUN = re.compile(r"`+|\$+|\*+|~+|_+")
_BLOCK_START = re.compile(
    r"""^(?:[0-9]{1,9}(?=[.)](?:[ ]|$))
    | (?=> | (?:\#{1,6}|[-+*]|\[[ xX]\])(?:[ ]|$) | =+$ | [:| ]*-[-:| ]*$ | ([*_`~])[ ]?\1[ ]?\1))""",
    re.X | re.M,
)
_BLOCK_START_CHARACTERS = frozenset("0123456789>#-+*=:|_`~[")
_CLOSING_HASHES = re.compile(r"(?<![^ ])#+$")
_LINK_DEFINITION = re.compile(r"\S+(?: +[\"'(].*| *)$", re.M)
_UNSAFE_IN_URL = re.compile(r"[()]|&(?=#?\w{1,32};)")
_BALANCED = re.compile(r"[^()&]*\([^()&]*\)[^()&]*")
_BACKTICKS = re.compile("`+")
# TeX ignores spaces, so a space disarms what a renderer without math would take for markup.
_UNSAFE_IN_TEX = re.compile(r"<(?![ \\])|&(?=#?\w{1,32};)|\](?=[(\[:])|\[(?=\^)|\^(?=\[)|\\$")
_TEX_DELIMITER = re.compile(r"\\.|[*~$`]|(?<![^\W_])_")
_TEX_STAND_INS = {"$": r"\$", "`": "'", r"\`": r"\grave "}

# Patterns that few pages need are compiled on first use, to keep the import quick.
_DJOT_SPECIAL = r"""[\\`*_~^$<\[\]{}"'|]|-(?=[-\0])|\.(?=\.\.)|:(?=[\w+-]+:)|!(?=\0)"""
_DJOT_BLOCK_START = r"(?m)^(?:\(?(?:[0-9]+|[a-zA-Z]|[ivxlcdmIVXLCDM]+)(?=[.)](?: |$))|(?=[-+#>:]))"


def to_markdown(blocks: Sequence[Block], link_style: str = "inline") -> str:
    """Write blocks as CommonMark with GFM extensions and `$` math."""
    return _Markdown(link_style).document(blocks)


def to_djot(blocks: Sequence[Block], link_style: str = "inline") -> str:
    """Write blocks as Djot."""
    return _Djot(link_style).document(blocks)


def count_fitting(blocks: Sequence[Block], link_style: str, limit: int) -> int:
    """Return how many blocks from the start fit in `limit` bytes of Markdown."""
    writer = _Markdown(link_style)
    size = -2
    for count, block in enumerate(blocks):
        known = len(writer.numbers)
        size += len(writer.blocks([block]).encode()) + 2
        # A numbered link's line at the end holds its URL at most twice, escaped.
        urls = islice(reversed(writer.numbers), len(writer.numbers) - known)
        size += sum([4 * len(url.encode()) + 24 for url in urls])
        if size > limit:
            return count
    return len(blocks)


def to_text(blocks: Sequence[Block], separator: str = "\n\n") -> str:
    """Write blocks without markup, list markers, URLs or alt text."""
    return separator.join(filter(None, map(_block_text, blocks)))


def _block_text(block: Block) -> str:
    if isinstance(block, (Paragraph, Heading, Footnote)):
        return plain(block.spans)
    if isinstance(block, (Code, Math)):
        return block.text
    if isinstance(block, ItemList):
        return to_text([child for item in block.items for child in item.blocks], "\n")
    if isinstance(block, Table):
        rows = ("\t".join(map(plain, row)).rstrip() for row in (block.header, *block.rows))
        return "\n".join(filter(None, rows))
    return to_text(block.blocks) if isinstance(block, Quote) else ""


def plain(spans: Sequence[Span]) -> str:
    """Return the text of spans. Images and note marks have none, but still part words."""
    if len(spans) == 1 and spans[0].kind == "text":
        return spans[0].text
    text = "".join([span.text if span.kind not in ("image", "note") else "\0" for span in spans])
    if "\0" in text:
        text = re.sub(r"(?<=\w)\0+(?=\w)", " ", text).replace("\0", "")
        text = "\n".join(filter(None, (" ".join(line.split()) for line in text.split("\n"))))
    return text


def lines_of(blocks: Sequence[Block]) -> Iterator[Spans]:
    """Yield the spans of every paragraph, heading, cell and line of code, in order."""
    for block in blocks:
        if isinstance(block, (Paragraph, Heading, Footnote)):
            yield block.spans
        elif isinstance(block, ItemList):
            yield from lines_of([child for item in block.items for child in item.blocks])
        elif isinstance(block, Quote):
            yield from lines_of(block.blocks)
        elif isinstance(block, Table):
            yield from (cell for row in (block.header, *block.rows) for cell in row if cell)
        elif isinstance(block, (Code, Math)) and (text := " ".join(block.text.split())):
            yield (Span(text, kind=block.kind),)


def shared_marks(first: Span, second: Span) -> tuple[str, ...]:
    """Return the marks that stay open from one span to the next."""
    count = 0
    for mark, other in zip(first.marks, second.marks):
        if mark != other or (mark == "link" and first.link != second.link):
            break
        count += 1
    return first.marks[:count]


class _Markdown:
    """Writes one document, and numbers its links if their style needs that."""

    marks = _MARKS
    line_break = "  \n"

    def __init__(self, link_style: str) -> None:
        self.link_style = link_style
        self.link_start = "" if link_style == "citation" else "["
        self.numbers: dict[str, int] = {}

    def document(self, blocks: Sequence[Block]) -> str:
        body = self.blocks(blocks)
        if not self.numbers:
            return body
        if self.link_style == "reference":
            write = self.destination if self.marks is _MARKS else str  # Djot has no escapes here
            return body + "\n" + "".join([f"\n[{n}]: {write(u)}" for u, n in self.numbers.items()])
        sources = [Item((Paragraph((Span(url, ("link",), url),)),)) for url in self.numbers]
        return f"{body}\n\nSources:\n\n" + type(self)("inline").blocks([ItemList((*sources,), 1)])

    def blocks(self, blocks: Sequence[Block], tight: bool = False) -> str:
        parts: list[str] = []
        previous = None
        alternate = False
        for block in blocks:
            if isinstance(block, Paragraph):
                text = self.inline(block.spans)
            elif isinstance(block, ItemList):
                # Two lists in a row would be read as one, if their markers were alike.
                follows = isinstance(previous, ItemList)
                alternate = follows and not alternate
                text = self.item_list(block, alternate)
            elif isinstance(block, Rule):
                # Dashes would begin front matter, or join the marker of a list item.
                text = "---" if parts else "***"
            else:
                text = self.other_block(block)
            if text:
                if previous is not None:
                    parts.append("\n" if tight and self.can_touch(previous, block) else "\n\n")
                parts.append(text)
                previous = block
        return "".join(parts)

    def can_touch(self, first: Block, second: Block) -> bool:
        """Tell whether two blocks stay apart without a blank line."""
        if isinstance(first, (Code, Heading)) or isinstance(second, (Code, Heading)):
            return True
        if isinstance(first, Paragraph) and isinstance(second, ItemList):
            return second.start in (None, 1) and bool(second.items[0].blocks)
        return isinstance(first, Paragraph) and isinstance(second, Quote)

    def other_block(self, block: Heading | Code | Math | Quote | Table | Footnote) -> str:
        if isinstance(block, Heading):
            text = self.inline(block.spans, starts_line=False)
            if text.endswith("#"):
                text = _CLOSING_HASHES.sub(r"\\\g<0>", text)
            return f"{'#' * block.level} {text}"
        if isinstance(block, Code):
            fence = "`" * max(3, _longest_backticks(block.text) + 1)
            return f"{fence}{block.language}\n{block.text}{block.text and chr(10)}{fence}"
        if isinstance(block, Math):
            return self.math(block.text, "$$", _live_delimiters(block.text))
        if isinstance(block, Quote):
            return "> " + _indent(self.blocks(block.blocks), "> ")
        if isinstance(block, Table):
            return self.table(block)
        return f"[^{block.label}]: {_indent(self.note(block.spans), '    ')}"

    def item_list(self, block: ItemList, alternate: bool) -> str:
        items = []
        for number, item in enumerate(block.items, block.start or 0):
            marker = "-+"[alternate] if block.start is None else f"{number}{'.)'[alternate]}"
            text = self.blocks(item.blocks, block.tight)
            if "\n" in text:
                text = _indent(text, " " * (len(marker) + 1))
            if item.checked is not None and item.blocks and isinstance(item.blocks[0], Paragraph):
                text = f"[{' x'[item.checked]}] {text}"
            items.append(f"{marker} {text}" if text else marker)
        return ("\n" if block.tight else "\n\n").join(items)

    def table(self, block: Table) -> str:
        lines = [self.row(row) for row in (block.header or [()] * len(block.align), *block.rows)]
        lines.insert(1, f"|{'|'.join([_ALIGNMENTS[align] for align in block.align])}|")
        return "\n".join(lines)

    def row(self, cells: Sequence[Spans]) -> str:
        texts = [self.inline(cell, starts_line=False).replace("|", "\\|") for cell in cells]
        return f"| {' | '.join(texts)} |"

    def note(self, spans: Spans) -> str:
        text = self.inline(spans)
        if _LINK_DEFINITION.match(text):
            # Without footnotes, "[^1]: word" would define a link. An encoded space prevents it.
            return text.replace("  \n", " &#32;  \n") + " &#32;"
        return text

    def inline(self, spans: Spans, starts_line: bool = True) -> str:
        """Write spans. Those that do not start a line are in a heading or cell, and get only one."""
        if len(spans) == 1 and spans[0].kind == "text" and not spans[0].marks:
            text, markup = spans[0].text, []
            if "\n" not in text:
                return self.escape(text.strip(), markup, starts_line)
        else:
            text, markup = _set_markup_aside(self.pieces(spans))
        text = self.escape(text.strip(), markup, starts_line)
        if starts_line:
            return _put_markup_back(text.replace("\n", self.line_break), markup)
        return _put_markup_back(text, markup).replace("\n", " ")

    def pieces(self, spans: Spans) -> list[str]:
        """Return unescaped text and markup in turn, with text at both ends."""
        pieces = [""]
        opened: list[int] = []
        pairs: list[tuple[int, int]] = []  # where each emphasis opens and closes
        live = None
        previous = NOTHING
        for span in (*spans, NOTHING):
            if span.marks or opened:
                kept = len(shared_marks(previous, span)) if span.marks and opened else 0
                while len(opened) > kept:
                    start = opened.pop()
                    if (mark := previous.marks[len(opened)]) == "link":
                        pieces += (self.link_end(previous.link), "")
                    else:
                        pairs.append((start, len(pieces)))
                        pieces += (self.marks[mark][1], "")
                for mark in span.marks[kept:]:
                    opened.append(len(pieces))
                    pieces += (self.link_start if mark == "link" else self.marks[mark][0], "")
            # "[`a]: b`](c)" would define a link.
            if span.kind == "text" or (span.link and span.kind == "code" and "]:" in span.text):
                pieces[-1] += _set_brackets_aside(span.text) if span.link else span.text
            elif span.kind == "math":
                if live is None:
                    live = _live_delimiters(
                        " ".join([s.text + "*a*~a~" * len(s.marks) for s in spans])
                    )
                pieces += (self.math(span.text, "$", live), "")
            else:
                pieces += (self.atom(span), "")
            previous = span
        if pairs:
            self.mend_emphasis(pieces, pairs)
        return pieces

    def atom(self, span: Span) -> str:
        if span.kind == "code":
            return _code_span(span.text, symmetric=self.marks is _MARKS)
        if span.kind == "image":
            return f"![{self.alt(span.text)}]({self.destination(span.src)})"
        return f"[^{span.text}]" if span.kind == "note" else span.text

    def link_end(self, url: str) -> str:
        if self.link_style == "inline":
            return f"]({self.destination(url)})"
        number = self.numbers.setdefault(url, len(self.numbers) + 1)
        return f"][{number}]" if self.link_style == "reference" else f"[{number}]"

    def destination(self, url: str) -> str:
        if ("(" in url or ")" in url or ";" in url) and not _BALANCED.fullmatch(url):
            return _UNSAFE_IN_URL.sub(r"\\\g<0>", url)
        return url

    def alt(self, text: str) -> str:
        # The rest of the line may hold anything, so code and math are taken to be there.
        return self.escape(_set_brackets_aside(text) + "\0", ["`$"], starts_line=False)[:-1]

    def math(self, tex: str, fence: str, live: str) -> str:
        def disarm(match: re.Match[str]) -> str:
            found = match[0]
            return _TEX_STAND_INS.get(found, f" {found} " if found in live else found)

        tex = _UNSAFE_IN_TEX.sub(r"\g<0> ", _TEX_DELIMITER.sub(disarm, tex))
        return f"{fence}{'{}' * tex.startswith(' ')}{tex}{'{}' * tex.endswith(' ')}{fence}"

    def escape(self, text: str, markup: list[str], starts_line: bool) -> str:
        """Put a backslash before each character that would otherwise be read as markup."""
        if _SPECIAL.search(text):
            if self.link_style == "reference" or "]:" in text:
                text = _set_brackets_aside(text)
            elif markup and "[" in text:
                text = _OPEN_BRACKET.sub("\1", text)
            text = _LOOKS_LIKE_MARKUP.sub(_backslash, text)
            if _DELIMITER_RUN.search(text):
                text = _escape_delimiters(text, "\0".join([*markup, text, *markup]))
            text = _put_brackets_back(text)
        if starts_line and (text[:1] in _BLOCK_START_CHARACTERS or "\n" in text):
            text = _BLOCK_START.sub(r"\g<0>\\", text)
        return text

    def mend_emphasis(self, pieces: list[str], pairs: list[tuple[int, int]]) -> None:
        """Move the delimiters that CommonMark would misread; if that fails, remove them."""
        for attempt in range(4):
            faulty = _faulty_pairs(pieces, pairs)
            if not faulty:
                return
            # A removal can spoil its neighbours in turn, so the last attempt removes all.
            for index in range(len(pairs)) if attempt == 3 else faulty:
                if not attempt:
                    pairs[index] = _tighten(pieces, *pairs[index])
                start, end = pairs[index]
                if attempt or not any(pieces[start + 1 : end]):
                    pieces[start] = pieces[end] = ""
            pairs = [pair for pair in pairs if pieces[pair[0]]]


class _Djot(_Markdown):
    """Djot has Markdown's blocks, other delimiters, and more punctuation that means something."""

    marks = _DJOT_MARKS
    line_break = "\\\n"

    def can_touch(self, first: Block, second: Block) -> bool:
        return False

    def table(self, block: Table) -> str:
        return super().table(block) if block.header else "\n".join(map(self.row, block.rows))

    def row(self, cells: Sequence[Spans]) -> str:
        return f"| {' | '.join([self.inline(cell, starts_line=False) for cell in cells])} |"

    def note(self, spans: Spans) -> str:
        return self.inline(spans)

    def destination(self, url: str) -> str:
        return re.sub(r"[(){}\[\]*_~^]", _backslash, url)

    def math(self, tex: str, fence: str, live: str) -> str:
        return fence + _code_span(tex, symmetric=False)

    def escape(self, text: str, markup: list[str], starts_line: bool) -> str:
        text = _put_brackets_back(re.sub(_DJOT_SPECIAL, _backslash, text))
        return re.sub(_DJOT_BLOCK_START, r"\g<0>\\", text) if starts_line else text

    def mend_emphasis(self, pieces: list[str], pairs: list[tuple[int, int]]) -> None:
        """Djot's delimiters work next to any character but a space."""


def _indent(text: str, prefix: str) -> str:
    """Put a prefix before every line but the first."""
    blank = f"\n{prefix}\n", f"\n{prefix.rstrip()}\n"
    return text.replace("\n", "\n" + prefix).replace(*blank).replace(*blank)


def _longest_backticks(text: str) -> int:
    return max(map(len, _BACKTICKS.findall(text))) if "`" in text else 0


def _code_span(text: str, symmetric: bool) -> str:
    fence = "`" * (_longest_backticks(text) + 1)
    # Markdown strips a space only from both ends, and Djot only from beside a backtick.
    left, right = text.startswith("`"), text.endswith("`")
    if symmetric:
        left = right = left or right
    return f"{fence}{' ' * left}{text}{' ' * right}{fence}"


# Escaping


def _set_markup_aside(pieces: list[str]) -> tuple[str, list[str]]:
    """Return the text with a NUL for each piece of markup, and those pieces."""
    markup = pieces[1::2]
    if all(markup):
        return "\0".join(pieces[::2]), markup
    pieces[1::2] = [piece and "\0" for piece in markup]
    return "".join(pieces), [*filter(None, markup)]


def _put_markup_back(text: str, markup: list[str]) -> str:
    if not markup:
        return text
    first, *texts = text.split("\0")
    parts = [first]
    for piece, after in zip(markup, texts):
        if not parts[-1] and len(parts) > 1 and piece[0] == parts[-2][-1] in "`$":
            parts[-1] = " "  # two spans of code or math would run together
        # After a note's mark, "(" would make a link, and ":" at the start of a line a definition.
        starts_line = parts[-1].endswith("\n") or parts == [""]
        if piece[-1] == "]" and after.startswith(("(", ":") if starts_line else "("):
            after = "\\" + after
        parts += (piece, after)
    return "".join(parts)


def _set_brackets_aside(text: str) -> str:
    return text.replace("[", "\1").replace("]", "\2")


def _put_brackets_back(text: str) -> str:
    return text.replace("\1", "\\[").replace("\2", "\\]")


def _backslash(match: re.Match[str]) -> str:
    return "\\" + match[0]


def _live_delimiters(line: str) -> str:
    """Return the delimiters that could both open and close in a line."""
    live = ""
    for char, (opener, closer) in _PAIRS.items():
        opening = char in line and re.search(opener, line)
        if opening and re.compile(closer).search(line, opening.end()):
            live += char
    return live


def _escape_delimiters(text: str, line: str) -> str:
    def escape(match: re.Match[str]) -> str:
        char = match[0][0]
        around = text[match.start() - 1 : match.start()] + text[match.end() : match.end() + 1]
        inside_word = char == "_" and len(around) == 2 and around.isalnum()
        if char not in live or inside_word or (around == "  " and char in "*_~"):
            return match[0]
        return f"\\{char}" * len(match[0])

    live = _live_delimiters(line)
    return _DELIMITER_RUN.sub(escape, text) if live else text


# Emphasis. CommonMark takes a run of delimiters to open or close by the characters around it.


class _Run(NamedTuple):
    position: int  # of the piece before it
    length: int
    before: str
    after: str


def _run_at(pieces: list[str], index: int) -> _Run:
    alike = ("~~",) if pieces[index] == "~~" else ("*", "**")
    first, last = index - 1, index + 1
    while first > 0 and (not pieces[first] or (first % 2 and pieces[first] in alike)):
        first -= 1
    while last + 1 < len(pieces) and (not pieces[last] or (last % 2 and pieces[last] in alike)):
        last += 1
    length = sum(map(len, pieces[first + 1 : last]))
    return _Run(first, length, pieces[first][-1:] or " ", pieces[last][:1] or " ")


def _is_letter(char: str) -> bool:
    """Tell whether no version of CommonMark takes a character for a space or punctuation."""
    return char.isalnum() or unicodedata.category(char)[0] == "M"


def _is_boundary(char: str) -> bool:
    """Tell whether every version of CommonMark takes a character for a space or punctuation."""
    return not char.isalnum() and (char.isascii() or unicodedata.category(char)[0] == "P")


def _flanks(inside: str, outside: str) -> bool:
    return _is_letter(inside) or (not inside.isspace() and _is_boundary(outside))


def _can_match(first: _Run, second: _Run) -> bool:
    """Apply CommonMark's rule of three."""
    return bool((first.length + second.length) % 3) or not first.length % 3


def _faulty_pairs(pieces: list[str], pairs: list[tuple[int, int]]) -> list[int]:
    """Return the indexes of the pairs that would be misread, inner ones first."""
    faulty = []
    outer, outer_start = None, len(pieces)
    for index, (start, end) in reversed([*enumerate(pairs)]):
        opener, closer = _run_at(pieces, start), _run_at(pieces, end)
        sound = _flanks(opener.after, opener.before) and _flanks(closer.before, closer.after)
        if pieces[start] == "~~":
            sound = sound and opener.length == closer.length == 2
        else:
            if start < outer_start:
                outer, outer_start = opener, start
            elif outer and outer.position != opener.position and _can_match(outer, opener):
                # This must not be able to close the emphasis that it is in.
                after_boundary = _is_boundary(opener.before) and _is_letter(opener.after)
                sound = sound and (opener.before.isspace() or after_boundary)
            sound = sound and _can_match(opener, closer)
        if not sound:
            faulty.append(index)
    return faulty[::-1]


def _tighten(pieces: list[str], start: int, end: int) -> tuple[int, int]:
    """Move a pair of delimiters inside the punctuation or link at its edges: **a:**b to **a**:b."""
    inner = pieces[start + 1 : end]
    if inner[:2] == ["", "["] and not inner[-1] and inner[-2][:2] in ("](", "]["):  # noqa: SIM102
        if "[" not in inner[3::2]:
            pieces[start], pieces[start + 2] = pieces[start + 2], pieces[start]
            pieces[end], pieces[end - 2] = pieces[end - 2], pieces[end]
            return start + 2, end - 2
    opener, closer = _run_at(pieces, start), _run_at(pieces, end)
    if not _flanks(opener.after, opener.before):
        text = pieces[start + 1]
        count = next((i for i, char in enumerate(text) if _is_letter(char)), len(text))
        pieces[start - 1], pieces[start + 1] = pieces[start - 1] + text[:count], text[count:]
    if not _flanks(closer.before, closer.after):
        text = pieces[end - 1]
        count = next((i for i in range(len(text), 0, -1) if _is_letter(text[i - 1])), 0)
        pieces[end - 1], pieces[end + 1] = text[:count], text[count:] + pieces[end + 1]
    return start, end
