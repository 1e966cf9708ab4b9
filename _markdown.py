"""Blocks to Markdown, and to Djot.

All escaping is here. The page's text must stay text whether or not the reader's renderer has
tables, strikethrough, task lists, footnotes or math.
"""

# mypy: disable-error-code="import-not-found,no-redef"

from __future__ import annotations

import re
from collections.abc import Sequence
from unicodedata import category

_IN_PACKAGE = bool(__spec__ and __spec__.parent)
if _IN_PACKAGE:
    from ._pagemark.blocks import (
        NOTHING,
        Block,
        Blocks,
        Code,
        Footnote,
        Heading,
        Image,
        Item,
        ItemList,
        Link,
        Math,
        Paragraph,
        Quote,
        Rule,
        Span,
        Spans,
        Table,
        Written,
        shared_marks,
    )
    from ._pagemark.plaintext import plain
    from ._pagemark.strings import sub
else:
    from _pagemark.blocks import (
        NOTHING,
        Block,
        Blocks,
        Code,
        Footnote,
        Heading,
        Image,
        Item,
        ItemList,
        Link,
        Math,
        Paragraph,
        Quote,
        Rule,
        Span,
        Spans,
        Table,
        Written,
        shared_marks,
    )
    from _pagemark.plaintext import plain
    from _pagemark.strings import sub


# While a line is escaped, control characters stand in for its markup, since no text holds any:
# \0 for code or math, \1 and \2 for brackets, \3 for other finished markup, and these for marks.
_MARKS = {"strong": "\4", "emphasis": "\5", "strike": "\6"}
_SPECIAL = re.compile(r"[\\`*_~$<&\[\]^]")

# Other patterns compile on first use.
_LOOKS_LIKE_MARKUP = r"""(?xm)
    \\(?=[\0-\6\n!-/:-@\[-`{-~]) | <(?=[A-Za-z/!?]|[^\s<>@\0]*[@\0]) | &(?=\#?\w{1,32};)
    | !(?=\x01) | \^(?:(?=\x01)|(?<=\x01.)) | \((?<=\x02.) | :(?<=^\x01\x03\x02.)"""
# For each delimiter, what could open and what could close. Without both it means nothing.
_PAIRS = {
    "`": (r"`+", r"`"),
    "$": (r"\$", r"\$"),
    "*": (r"\*(?![\s*])", r"\*(?<=[^\s*]\*)"),
    "~": (r"~(?![\s~])", r"~(?<=[^\s~]~)"),
    "_": (r"_(?<!\w_)_*(?![\s_])", r"_(?<=[^\s_]_)_*(?!\w)"),
}
_BLOCK_START = r"""(?xm)
    ^(?:[0-9]{1,9}(?=[.)](?:[ ]|$)) | (?=> | (?:\#{1,6}|[-+*]|\[[ xX]\])(?:[ ]|$)
    | =+$ | [:| ]*-[-:| ]*$ | ([-*_`~])[ ]?\1[ ]?\1))"""
# Marks that do not nest, and have a space or punctuation outside.
_SAFE_MARKS = r"(?:[^\4-\6]*([\4-\6])(?<![^ (].)(?=\S)[^\4-\6]+(?<=\S)\1(?![^ ,.:)]))*[^\4-\6]*"
_BACKSLASH = r"\\\g<0>"
_LINK_SYNTAX = r"\]\(|\[\^|\^\[|\[(?<!.\[)[^\[\]]*\]:"
_UNSAFE_IN_TEX = r"<(?![ \\])|&(?=#?\w{1,32};)|\](?=[(\[:])|\[(?=\^)|\^(?=\[)|\\$"
_TEX_STAND_INS = {"$": r"\$", "`": "'", r"\`": r"\grave "}
_DJOT_SPECIAL = r"""(?x)[\\`*_~^$<\[\]{}"'|] | -(?=[-\6]) | \.(?=\.\.) | :(?=[\w+-]+:)
    | !(?=\x01) | (?<=[\]\x02])[(:] | (?<=\x06)[-=+]"""
_DJOT_BLOCK_START = r"(?im)^(?:\(?(?:[0-9]+|[a-z]|[ivxlcdm]+)(?=[.)](?: |$))|(?=[-+#>:]))"


def write(blocks: Blocks, link_style: str = "inline", *, djot: bool = False) -> Written:
    """Return the blocks as Markdown or Djot, with the links and images that it holds."""
    writer = _Djot(link_style) if djot else Markdown(link_style)
    markup = writer.document(blocks)
    links = tuple(map(Link._make, writer.links))
    return Written(markup, links, tuple(map(Image._make, writer.images)))


class Markdown:
    is_commonmark = True
    strong, emphasis = "**", "*"

    def __init__(self, link_style: str) -> None:
        self.link_style = link_style
        self.markup: list[str] = []  # what \0 and \3 stand for in the line being written
        self.numbers: dict[str, int] = {}
        self.links: list[tuple[str, str]] = []
        self.images: list[tuple[str, str]] = []

    def document(self, blocks: Blocks) -> str:
        body = self.blocks(blocks)
        if not self.numbers:
            return body
        if self.link_style == "reference":
            write = self.destination if self.is_commonmark else str
            return body + "\n" + "".join([f"\n[{n}]: {write(u)}" for u, n in self.numbers.items()])
        sources = [Item((Paragraph((Span(url, ("link",), url),)),)) for url in self.numbers]
        return f"{body}\n\nSources:\n\n" + type(self)("inline").blocks([ItemList((*sources,), 1)])

    def blocks(self, blocks: Blocks, tight: bool = False) -> str:
        parts: list[str] = []
        previous, alternate = None, False
        for block in blocks:
            if isinstance(block, Paragraph):
                text = self.inline(block.spans)
            elif isinstance(block, ItemList):
                # Two lists in a row would be read as one, if their markers were alike.
                follows = isinstance(previous, ItemList) and (block.start or previous.items[1:])
                alternate = bool(follows) and not alternate
                text = self.item_list(block, alternate)
            elif isinstance(block, Rule):
                # Dashes would begin front matter, or join the marker of a list item.
                text = "---" if parts else "***"
            else:
                text = self.other_block(block)
            if text:
                if previous is not None:
                    parts.append("\n" if tight and _need_no_blank(previous, block) else "\n\n")
                parts.append(text)
                previous = block
        return "".join(parts)

    def other_block(self, block: Heading | Code | Math | Quote | Table | Footnote) -> str:
        if isinstance(block, Heading):
            if "#" in (text := self.inline(block.spans, True)):
                text = sub(r"#(?<![^ ]#)#*$", _BACKSLASH, text)
            return f"{'#' * block.level} {text}"
        if isinstance(block, Code):
            fence = max(["``", *re.findall("```+", block.text)], key=len) + "`"
            return "\n".join(filter(None, (fence + block.language, block.text, fence)))
        if isinstance(block, Math):
            return self.math(block.text, "$$", _live_delimiters(f"${block.text}$"))
        if isinstance(block, Quote):
            return "> " + _indent(self.blocks(block.blocks), "> ")
        if isinstance(block, Table):
            header = block.header or [()] * len(block.rows[0])
            rule = "|---" * len(header) + "|"
            return "\n".join((self.row(header), rule, *map(self.row, block.rows)))
        text = self.inline(block.spans).replace("\n", " ")
        if self.is_commonmark and re.match(r"""<|\S+(?: +["'(]| *$)""", text):
            text += " &#32;"  # or, without footnotes, "[^1]: word" would define a link
        return f"[^{block.label}]: {text}"

    def item_list(self, block: ItemList, alternate: bool) -> str:
        items = []
        is_tight = block.tight and self.is_commonmark  # in Djot, no two blocks can touch
        for number, (blocks, checked, _) in enumerate(block.items, block.start or 0):
            marker = "-+"[alternate] if block.start is None else f"{number}{'.)'[alternate]}"
            if "\n" in (text := self.blocks(blocks, is_tight)):
                text = _indent(text, " " * (len(marker) + 1))
            if checked is not None and text and isinstance(blocks[0], Paragraph):
                text = f"[{' x'[checked]}] {text}"
            items.append(f"{marker} {text}" if text else marker)
        return ("\n" if block.tight else "\n\n").join(items)

    def row(self, cells: Sequence[Spans]) -> str:
        pipe = "\\|" if self.is_commonmark else "|"
        return f"| {' | '.join([self.inline(cell, True).replace('|', pipe) for cell in cells])} |"

    def inline(self, spans: Spans, midline: bool = False) -> str:
        """The spans of a heading or cell start in mid-line, and get only that line."""
        self.markup.clear()
        if len(spans) == 1:  # most lines are one text or link
            text, marks, url, _, kind = spans[0]
            if kind == "text" and not marks:
                return self.escape(text.strip(), midline)
            is_link = (kind, marks, self.link_style) == ("text", ("link",), "inline")
            if is_link and self.is_commonmark and "\n" not in text and not _SPECIAL.search(text):
                self.links.append((text, url))
                return f"[{text}]({self.destination(url)})"
        # Two spans of code or math in a row would run together.
        line = self.outline(spans).replace("\0\0", "\0 \0").replace("\0\0", "\0 \0")
        text = self.fill(self.escape(line.strip(), midline))
        return text.replace("\n", " ") if midline else text

    def outline(self, spans: Spans) -> str:
        line: list[str] = []
        opened, link_start, live = NOTHING.marks, 0, ""
        if "math" in [span.kind for span in spans]:  # a mark may add any delimiter
            texts = [f"${s.text}${' *a* ~a~' * len(s.marks)}" for s in spans]
            live = _live_delimiters("".join(texts))
        for index, span in enumerate((*spans, NOTHING)):
            text, marks, _, _, kind = span
            kept = len(shared_marks(spans[index - 1], span)) if marks and opened else 0
            for mark in opened[kept:][::-1]:
                line.append(_MARKS.get(mark) or self.end_link(spans[link_start:index]))
            for mark in marks[kept:]:
                line.append(_MARKS.get(mark) or "\1" * (self.link_style != "citation"))
                link_start = index if mark == "link" else link_start
            line.append(text if kind == "text" else self.atom(span, live))
            opened = marks
        return "".join(line)

    def atom(self, span: Span, live: str) -> str:
        text, _, link, src, kind = span
        if kind == "image":
            self.images.append((text, src))
            self.markup += ("!", f"({self.destination(src)})")
            return f"\3\1{text}\2\3"
        if kind == "code" and link and "]:" in text:
            return text  # "[`a]: b`](c)" would define a link
        if kind in ("code", "math"):
            self.markup.append(self.code(text) if kind == "code" else self.math(text, "$", live))
            return "\0"
        self.markup.append("^" + text if kind == "note" else text)
        return "\1\3\2" if kind == "note" else "\3"

    def end_link(self, spans: Spans) -> str:
        url = spans[0].link
        self.links.append((plain(spans).replace("\n", " "), url))
        if self.link_style == "inline":
            self.markup.append(f"({self.destination(url)})")
            return "\2\3"
        number = self.numbers.setdefault(url, len(self.numbers) + 1)
        return "\2" * (self.link_style == "reference") + f"\1{number}\2"

    def fill(self, line: str) -> str:
        line = line.replace("%", "%%").replace("\0", "%s").replace("\3", "%s")
        line = line.replace("\4", self.strong).replace("\5", self.emphasis).replace("\6", "~~")
        return line.replace("\1", "[").replace("\2", "]") % tuple(self.markup)

    def destination(self, url: str) -> str:
        if "(" in url or ")" in url or ";" in url:
            is_balanced = re.fullmatch(r"[^()]*\([^()]*\)[^()]*", url)
            return sub(r"&(?=#?\w{1,32};)" + "|[()]" * (not is_balanced), _BACKSLASH, url)
        return url

    def code(self, text: str) -> str:
        return _ticked(f" {text} " if "`" in (text[:1], text[-1:]) else text)

    def math(self, tex: str, fence: str, live: str) -> str:
        """TeX ignores spaces, so they disarm what a renderer without math takes for markup."""

        def disarm(match: re.Match[str]) -> str:
            sign = match[0]
            return _TEX_STAND_INS.get(sign, f" {sign} " if sign in {*live} else sign)

        tex = sub(_UNSAFE_IN_TEX, r"\g<0> ", sub(r"\\.|[*~$`]|(?<![^\W_])_", disarm, tex))
        if self.link_style == "reference":
            tex = sub(r"\[(?= *[0-9]+ *\])", "[{}", tex)
        return f"{fence}{'{}' * tex.startswith(' ')}{tex}{'{}' * tex.endswith(' ')}{fence}"

    def may_link(self, line: str) -> bool:
        unpaired = sub(r"\[[^\[\]\0-\3]*\]", "", line) if self.markup else ""
        is_link = self.link_style == "reference" or re.search(_LINK_SYNTAX, line)
        return bool(is_link) or "[" in unpaired or "]" in unpaired

    def escape(self, line: str, midline: bool) -> str:
        if "\4" in line or "\5" in line or "\6" in line:
            line = _mend_emphasis(line).strip()
        joins_link = "\1" in line and ("!\1" in line or "\2(" in line or "\2:" in line)
        if joins_link or _SPECIAL.search(line):
            line = sub(_LOOKS_LIKE_MARKUP, _BACKSLASH, line)
            if ("[" in line or "]" in line) and self.may_link(line):
                line = line.replace("[", "\\[").replace("]", "\\]")
            if any(char in line for char in _PAIRS):
                marks = "*" * ("\4" in line or "\5" in line) + "~" * ("\6" in line)
                marks += "`" * midline  # without tables, a whole table is one paragraph
                line = _escape_delimiters(line, marks + _live_delimiters(self.fill(line)))
        if not midline and ("\n" in line or line[:1] in "0123456789>#-+*[=:| _`~"):
            line = sub(_BLOCK_START, r"\g<0>\\", line).replace("\n", "  \n")
        return line


class _Djot(Markdown):
    """Djot has Markdown's blocks, other delimiters, and more punctuation that means something."""

    is_commonmark = False
    strong, emphasis = "*", "_"

    def destination(self, url: str) -> str:
        return sub(r"[(){}\[\]*_~^]", _BACKSLASH, url)

    def code(self, text: str) -> str:
        return _ticked(sub("^(?=`)|(?<=`)$", " ", text))

    def math(self, tex: str, fence: str, live: str) -> str:
        return fence + self.code(tex)

    def escape(self, line: str, midline: bool) -> str:
        line = sub("\6([^\6]*)\6", r"{-\1-}", sub(_DJOT_SPECIAL, _BACKSLASH, line))
        line = sub("(?<=[^\0-\6\n])\3\1", "{}\3\1", line)  # djot.js drops text before an image
        return sub(_DJOT_BLOCK_START, r"\g<0>\\", line).replace("\n", " " if midline else "\\\n")


def _need_no_blank(first: Block, second: Block) -> bool:
    if first.kind == "paragraph" and second.kind == "list":
        return second.start in (None, 1) and bool(second.items[0].blocks)
    kinds = first.kind, second.kind
    return "code" in kinds or "heading" in kinds or kinds == ("paragraph", "quote")


def _indent(text: str, prefix: str) -> str:
    blank = f"\n{prefix}\n", f"\n{prefix.rstrip()}\n"
    return text.replace("\n", "\n" + prefix).replace(*blank).replace(*blank)


def _ticked(code: str) -> str:
    """A code span ends only at a run of the same length."""
    runs, ticks = {run[0] for run in re.finditer("`+", code)}, "`"
    while ticks in runs:
        ticks += "`"
    return f"{ticks}{code}{ticks}"


def _live_delimiters(line: str) -> str:
    live = ""
    for char, (opener, closer) in _PAIRS.items():
        opening = char in line and re.search(opener, line)
        if opening and re.compile(closer).search(line, opening.end()):
            live += char
    return live


def _escape_delimiters(line: str, live: str) -> str:
    def escape(match: re.Match[str]) -> str:
        char = match[0][0]
        around = line[match.start() - 1 : match.start()] + line[match.end() : match.end() + 1]
        inside_word = char == "_" and len(around) == 2 and around.isalnum()
        if char not in live or inside_word or (around == "  " and char in "*_~"):
            return match[0]
        return f"\\{char}" * len(match[0])

    return sub(r"``*|\$\$*|\*\**|~~*|__*", escape, line) if live else line


# Emphasis. CommonMark takes a run of delimiters to open or close by the characters around it.


def _mend_emphasis(line: str) -> str:
    """Move misread delimiters inside a link or punctuation, **a:**b to **a**:b, or remove them."""
    if re.fullmatch(_SAFE_MARKS, line) or not (misread := _misread_pairs(line)):
        return line
    chars = list(line)
    for first, last, opens, closes in misread:
        mark, inner = chars[first], "".join(chars[first + 1 : last])
        stops = [index for index, char in enumerate(inner) if char < " " or _is_letter(char)] or [0]
        start, end = 0 if opens else stops[0], len(inner) if closes else stops[-1] + 1
        if re.fullmatch("\1[^\1]*\2\3", inner):
            start, end = 1, -2
        chars[first : last + 1] = mark.join((inner[:start], inner[start:end], inner[end:]))
    for first, last, _, _ in _misread_pairs("".join(chars)):
        chars[first] = chars[last] = ""
    return "".join(chars)


def _misread_pairs(line: str) -> list[tuple[int, int, bool, bool]]:
    """Return each pair's positions, and whether it opens and closes. Inner ones come first."""
    misread = []
    opened: list[tuple[int, bool, bool]] = []  # position, whether it opens, whether in company
    for run in re.finditer("[\4-\6][\4-\6]*", line):
        start, end = run.span()
        before, after = line[start - 1 : start] or " ", line[end : end + 1] or " "
        # In any other run, a delimiter has another kind beside it, which counts as punctuation.
        is_simple = end - start == 1 or run[0] in ("\4\5", "\5\4")
        opens, closes = [
            (is_simple and _is_letter(inside)) or (_is_boundary(outside) and not inside.isspace())
            for inside, outside in ((after, before), (before, after))
        ]
        if True in [in_company for _, _, in_company in opened]:
            # The rule of three would not keep this run from closing what *** opened.
            is_apart = before.isspace() or (_is_boundary(before) and _is_letter(after))
            opens = opens and is_simple and is_apart
        for position in range(start, end):
            if opened and line[opened[-1][0]] == line[position]:
                first, is_open, _ = opened.pop()
                opens = opens and is_simple
                if not (is_open and closes):
                    misread.append((first, position, is_open, closes))
            else:
                opened.append((position, opens, end - start > 1))
    return misread


# Versions of CommonMark differ on whether symbols are punctuation, so a symbol is neither of these.
def _is_letter(char: str) -> bool:
    return char.isalnum() or category(char)[0] == "M"


def _is_boundary(char: str) -> bool:
    return not char.isalnum() and (char.isascii() or category(char)[0] == "P")
