"""Blocks to Markdown, and to Djot.

All escaping is here, in one function for each context. The page's text must stay text whether or
not the reader's renderer has tables, strikethrough, task lists, footnotes, math or autolinks. Yet a
character gets a backslash only if its line could give it a meaning.
"""

# mypy: disable-error-code="import-not-found,no-redef"

from __future__ import annotations

import re
from collections.abc import Sequence

_IN_PACKAGE = bool(__spec__ and __spec__.parent)
if _IN_PACKAGE:
    from ._pagemark import drafts
    from ._pagemark.blocks import (
        NOTHING,
        Block,
        Blocks,
        Image,
        Item,
        ItemList,
        Link,
        Paragraph,
        Span,
        Spans,
        Table,
        Written,
        plain,
        shared_marks,
    )
    from ._pagemark.drafts import CLOSE, EMPHASIS, LITERAL, MARKUP, OPEN, STRIKE, STRONG, STYLES
    from ._pagemark.options import URLPolicy
    from ._pagemark.strings import sub
else:
    from _pagemark import drafts
    from _pagemark.blocks import (
        NOTHING,
        Block,
        Blocks,
        Image,
        Item,
        ItemList,
        Link,
        Paragraph,
        Span,
        Spans,
        Table,
        Written,
        plain,
        shared_marks,
    )
    from _pagemark.drafts import CLOSE, EMPHASIS, LITERAL, MARKUP, OPEN, STRIKE, STRONG, STYLES
    from _pagemark.options import URLPolicy
    from _pagemark.strings import sub

_COLUMN_RULES = {"": "---", "left": ":--", "center": ":-:", "right": "--:"}
_STYLE_STAND_INS = {"strong": STRONG, "emphasis": EMPHASIS, "strike": STRIKE}


def write(
    blocks: Blocks,
    link_style: str = "inline",
    *,
    djot: bool = False,
    policy: URLPolicy = URLPolicy(),
) -> Written:
    """Return the blocks as Markdown or Djot, with the links and images that it holds.

    The links have passed the policy already. It is needed here for URLs that stand in the text.
    """
    writer = _Djot(link_style, policy) if djot else _Markdown(link_style, policy)
    markup = writer.document(blocks)
    return Written(markup, tuple(writer.links), tuple(writer.images))


class _Markdown:
    strong, emphasis = "**", "*"
    blocks_can_touch = True  # in an item of a tight list

    def __init__(self, link_style: str, policy: URLPolicy) -> None:
        self.link_style = link_style
        self.policy = policy
        self.links: list[Link] = []
        self.images: list[Image] = []
        self.numbers: dict[str, int] = {}  # of the URLs that are listed at the end
        self.fillings: list[str] = []  # for each LITERAL and MARKUP of the line being written

    def document(self, blocks: Blocks) -> str:
        body = self.blocks(blocks)
        if not self.numbers:
            return body
        if self.link_style == "reference":
            lines = [f"[{n}]: {self.definition(url)}" for url, n in self.numbers.items()]
            return body + "\n\n" + "\n".join(lines)
        links = [Paragraph((Span(url, ("link",), url),)) for url in self.numbers]
        sources = ItemList(tuple(Item((link,)) for link in links), start=1)
        return body + "\n\nSources:\n\n" + type(self)("inline", self.policy).blocks([sources])

    # Blocks

    def blocks(self, blocks: Blocks, tight: bool = False) -> str:
        parts: list[str] = []
        previous: Block | None = None
        other_marker = False
        for block in blocks:
            if block.kind == "paragraph":
                text = self.inline(block.spans)
            elif block.kind == "list":
                other_marker = _would_join(previous, block) and not other_marker
                text = self.item_list(block, other_marker)
            elif block.kind == "heading":
                text = self.inline(block.spans, midline=True)
                text = f"{'#' * block.level} {_escape_heading(text)}"
            elif block.kind == "quote":
                text = "> " + _indent(self.blocks(block.blocks), "> ")
            elif block.kind == "table":
                text = self.table(block)
            elif block.kind == "code":
                text = _code_block(block.text, block.language)
            elif block.kind == "math":
                text = self.math(block.text, "$$", _live_delimiters(f"${block.text}$"))
            elif block.kind == "footnote":
                text = self.inline(block.spans).replace("\n", " ")
                text = f"[^{block.label}]: {self.note(text)}"
            else:
                # Dashes at the start would begin front matter, or join the marker of a list item.
                text = "---" if parts else "***"
            if text:
                if previous:
                    parts.append("\n" if tight and _can_touch(previous, block) else "\n\n")
                parts.append(text)
                previous = block
        return "".join(parts)

    def item_list(self, block: ItemList, other_marker: bool) -> str:
        bullet, dot = ("+", ")") if other_marker else ("-", ".")
        tight = block.tight and self.blocks_can_touch
        items = []
        for number, item in enumerate(block.items, block.start or 0):
            marker = bullet if block.start is None else f"{number}{dot}"
            items.append(self.item(item, marker, tight))
        return ("\n" if block.tight else "\n\n").join(items)

    def item(self, item: Item, marker: str, tight: bool) -> str:
        text = self.blocks(item.blocks, tight)
        if not text:
            return marker
        if "\n" in text:
            text = _indent(text, " " * len(f"{marker} "))
        if item.checked is not None and isinstance(item.blocks[0], Paragraph):
            marker += " [x]" if item.checked else " [ ]"
        return f"{marker} {text}"

    def table(self, table: Table) -> str:
        header = table.header or [()] * len(table.rows[0])
        columns = table.align or [""] * len(header)
        rule = f"|{'|'.join(_COLUMN_RULES[align] for align in columns)}|"
        return "\n".join((self.row(header), rule, *map(self.row, table.rows)))

    def row(self, cells: Sequence[Spans]) -> str:
        return f"| {' | '.join(map(self.cell, cells))} |"

    # Lines

    def inline(self, spans: Spans, midline: bool = False) -> str:
        """The spans of a heading or cell start in mid-line, and get only that line."""
        self.fillings.clear()
        if len(spans) == 1:  # most lines are one text or one link, which need no draft
            span = spans[0]
            if span.kind == "text" and not span.marks:
                return self.escape(span.text.strip(), midline)
            if self.is_simple_link(span):
                self.links.append(Link(span.text, span.link))
                return f"[{span.text}]({self.destination(span.link)})"
        # Two spans of code or math in a row would run together.
        draft = _replace_overlapping(self.draft(spans), LITERAL * 2, f"{LITERAL} {LITERAL}")
        line = self.fill(self.escape(draft.strip(), midline))
        return line.replace("\n", " ") if midline else line

    def is_simple_link(self, span: Span) -> bool:
        if span.kind != "text" or span.marks != ("link",) or self.link_style != "inline":
            return False
        return "\n" not in span.text and not _SPECIAL.search(span.text)

    def draft(self, spans: Spans) -> str:
        parts: list[str] = []
        live = _live_beside_math(spans)
        previous = NOTHING
        link_start = 0
        for index, span in enumerate((*spans, NOTHING)):  # the last closes what is open
            kept = len(shared_marks(previous, span)) if span.marks and previous.marks else 0
            for mark in reversed(previous.marks[kept:]):
                parts.append(_STYLE_STAND_INS.get(mark) or self.end_link(spans[link_start:index]))
            for mark in span.marks[kept:]:
                if mark == "link":
                    link_start = index
                    parts.append("" if self.link_style == "citation" else OPEN)
                else:
                    parts.append(_STYLE_STAND_INS[mark])
            parts.append(span.text if span.kind == "text" else self.draft_span(span, live))
            previous = span
        return "".join(parts)

    def draft_span(self, span: Span, live: str) -> str:
        if span.kind == "image":
            self.images.append(Image(span.text, span.src))
            self.fillings += ("!", f"({self.destination(span.src)})")
            return MARKUP + OPEN + span.text + CLOSE + MARKUP
        if span.kind == "note":
            self.fillings.append("^" + span.text)
            return OPEN + MARKUP + CLOSE
        if span.kind == "math":
            self.fillings.append(self.math(span.text, "$", live))
            return LITERAL
        if span.kind == "code":
            if _would_break_out(span):
                return span.text
            self.fillings.append(self.code(span.text))
            return LITERAL
        self.fillings.append(span.text)  # a visitor's own Markdown
        return MARKUP

    def end_link(self, spans: Spans) -> str:
        url = spans[0].link
        self.links.append(Link(plain(spans).replace("\n", " "), url))
        if self.link_style == "inline":
            self.fillings.append(f"({self.destination(url)})")
            return CLOSE + MARKUP
        number = self.numbers.setdefault(url, len(self.numbers) + 1)
        label = f"{OPEN}{number}{CLOSE}"
        return label if self.link_style == "citation" else CLOSE + label

    def fill(self, draft: str) -> str:
        """`%` places all the fillings in one pass."""
        line = draft.replace("%", "%%").replace(LITERAL, "%s").replace(MARKUP, "%s")
        line = line.replace(STRONG, self.strong).replace(EMPHASIS, self.emphasis)
        line = line.replace(STRIKE, "~~").replace(OPEN, "[").replace(CLOSE, "]")
        return line % tuple(self.fillings)

    # What Djot does in another way

    def escape(self, draft: str, midline: bool) -> str:
        if STRONG in draft or EMPHASIS in draft or STRIKE in draft:
            draft = drafts.mend_emphasis(draft).strip()
        may_autolink = drafts.may_autolink(draft)
        if _SPECIAL.search(draft) or _touches_link(draft):
            draft = sub(_ACTIVE_IN_TEXT, _backslashed, draft)
            if "[" in draft or "]" in draft:
                draft = _escape_brackets(draft, self.link_style, bool(self.fillings))
            if _DELIMITER.search(draft):
                # Without tables a whole table is one paragraph, and an address may become code.
                more_backticks = midline or (may_autolink and drafts.has_address(draft))
                draft = _escape_delimiters(draft, self.fill(draft), more_backticks)
        if may_autolink:
            draft = _escape_autolinks(draft, self.link_style, self.policy)
        return draft if midline else _escape_line_starts(draft)

    def cell(self, spans: Spans) -> str:
        return self.inline(spans, midline=True).replace("|", "\\|")

    def note(self, text: str) -> str:
        """Without footnotes "[^1]: word" would define a link, so add a space that is a word."""
        return text + " &#32;" if re.match(_LIKE_A_DESTINATION, text) else text

    def destination(self, url: str) -> str:
        """The URL policy has already percent-encoded spaces, quotes, backslashes and the like."""
        if ";" in url:
            # cmark reads a reference in spite of a backslash. mistune reads even "&amp;colon;" as a
            # colon, which must not happen where it could make a scheme or a host.
            url = sub(_REFERENCE_IN_URL, "&amp;" if re.match(_PAST_THE_HOST, url) else "%26", url)
        if ("(" in url or ")" in url) and not re.fullmatch(_ONE_PAIR_OF_PARENTHESES, url):
            url = sub("[()]", _backslashed, url)
        if "~~" in url:  # mistune would end struck text here
            url = url.replace("~", "\\~")
        return url

    definition = destination  # of a reference link

    def code(self, text: str) -> str:
        # A renderer takes one space from each end, if both have one.
        return _code_span(f" {text} " if text.startswith("`") or text.endswith("`") else text)

    def math(self, tex: str, fence: str, live: str) -> str:
        return fence + _escape_tex(tex, live, self.link_style) + fence


class _Djot(_Markdown):
    """Djot has Markdown's blocks, other delimiters, and more punctuation that means something."""

    strong, emphasis = "*", "_"
    blocks_can_touch = False

    def is_simple_link(self, span: Span) -> bool:
        return False

    def escape(self, draft: str, midline: bool) -> str:
        return _escape_djot(draft).replace("\n", " " if midline else "\\\n")

    def cell(self, spans: Spans) -> str:
        return self.inline(spans, midline=True)

    def note(self, text: str) -> str:
        return text

    def destination(self, url: str) -> str:
        return sub(_SPECIAL_IN_DJOT_URL, _backslashed, url)

    def definition(self, url: str) -> str:
        return url

    def code(self, text: str) -> str:
        return _code_span(sub("^(?=`)|(?<=`)$", " ", text))

    def math(self, tex: str, fence: str, live: str) -> str:
        return fence + self.code(tex)


# Layout


def _would_join(previous: Block | None, block: ItemList) -> bool:
    """Two lists in a row are read as one, if their markers are alike."""
    return isinstance(previous, ItemList) and bool(block.start or len(previous.items) > 1)


def _can_touch(first: Block, second: Block) -> bool:
    if isinstance(first, Paragraph) and isinstance(second, ItemList):
        return second.start in (None, 1) and bool(second.items[0].blocks)
    kinds = first.kind, second.kind
    return "code" in kinds or "heading" in kinds or kinds == ("paragraph", "quote")


def _indent(text: str, prefix: str) -> str:
    indented = text.replace("\n", "\n" + prefix)
    if "\n\n" not in text:
        return indented
    return _replace_overlapping(indented, f"\n{prefix}\n", f"\n{prefix.rstrip()}\n")


def _replace_overlapping(text: str, old: str, new: str) -> str:
    """Where each match shares a character with the next, one pass finds only every other."""
    return text.replace(old, new).replace(old, new)


# Escaping. Most patterns are rare, and compile on first use.

_SPECIAL = re.compile(r"[\\`*_~$<&\[\]^]")
_DELIMITER = re.compile(r"[`*_~$]")
_STAND_IN = f"{LITERAL}-{STRIKE}"  # the range of them all
_PUNCTUATION = r"!-/:-@\[-`{-~"
_REFERENCE = r"&(?=\#?\w{1,32};)"  # such as &amp;

_ACTIVE_IN_TEXT = rf"""(?xm)
    \\(?=[{_PUNCTUATION}{_STAND_IN}\n])         # an escape, or a line break
    | <(?=[A-Za-z/!?])                          # a tag, a comment, or a URL in angle brackets
    | <(?=[^\s<>@{LITERAL}]*[@{LITERAL}])       # an email address in them
    | {_REFERENCE}
    | !(?={OPEN})                               # would make our link an image
    | \^(?:(?={OPEN})|(?<={OPEN}.))             # or a footnote
    | \((?<={CLOSE}.)                           # would give our brackets a destination
    | :(?<=^{OPEN}{MARKUP}{CLOSE}.)             # would make a note's mark its definition
"""


def _backslashed(match: re.Match[str]) -> str:
    return "\\" + match[0]


def _backslash_after(match: re.Match[str]) -> str:
    return match[0] + "\\"


def _touches_link(draft: str) -> bool:
    return OPEN in draft and (f"!{OPEN}" in draft or f"{CLOSE}(" in draft or f"{CLOSE}:" in draft)


_LINK_SYNTAX = r"""(?x)
    \]\(                        # [text](url)
    | \[\^ | \^\[               # [^note] and ^[note]
    | \[(?<!.\[)[^\[\]]*\]:     # [label]: at the start of a line
"""
_INNOCENT_BRACKETS = rf"\[[^\[\]{LITERAL}{OPEN}{CLOSE}{MARKUP}{STRIKE}]*\]"


def _escape_brackets(draft: str, link_style: str, has_markup: bool) -> str:
    """Escape all of a line's brackets if any could make a link, or spoil ours. [sic] stays."""
    could_link = link_style == "reference" or bool(re.search(_LINK_SYNTAX, draft))
    if has_markup and not could_link:
        rest = sub(_INNOCENT_BRACKETS, "", draft)
        could_link = "[" in rest or "]" in rest
    return draft.replace("[", "\\[").replace("]", "\\]") if could_link else draft


# For each delimiter, what could open and what could close. Without both it means nothing.
_PAIRS = {
    "`": (r"`+", r"`"),
    "$": (r"\$", r"\$"),
    "*": (r"\*(?![\s*])", r"\*(?<=[^\s*]\*)"),
    "~": (r"~(?![\s~])", r"~(?<=[^\s~]~)"),
    "_": (r"_(?<!\w_)_*(?![\s_])", r"_(?<=[^\s_]_)_*(?!\w)"),
}
# cmark-gfm looks past a tilde for the character that decides whether a style opens or closes.
_TILDE_BESIDE_STYLE = f"~[{STYLES}]|[{STYLES}]~"
_DELIMITER_RUN = r"``*|\$\$*|\*\**|~~*|__*"


def _live_delimiters(line: str) -> str:
    live = ""
    for char, (opener, closer) in _PAIRS.items():
        opening = char in line and re.search(opener, line)
        if opening and re.compile(closer).search(line, opening.end()):
            live += char
    return live


def _live_beside_math(spans: Spans) -> str:
    """Foresee a line's live delimiters, which its formulas must avoid before it is drafted."""
    if "math" not in [span.kind for span in spans]:
        return ""
    any_style = " *a* ~a~"
    return _live_delimiters("".join(f"${s.text}${any_style * len(s.marks)}" for s in spans))


def _escape_delimiters(draft: str, filled: str, more_backticks: bool) -> str:
    live = _live_delimiters(filled)
    if STRONG in draft or EMPHASIS in draft:
        live += "*"
    if STRIKE in draft or ("~" in draft and re.search(_TILDE_BESIDE_STYLE, draft)):
        live += "~"
    if more_backticks:
        live += "`"

    def escape(run: re.Match[str]) -> str:
        char = run[0][0]
        around = draft[run.start() - 1 : run.start()] + draft[run.end() : run.end() + 1]
        is_inside_word = char == "_" and len(around) == 2 and around.isalnum()
        is_between_spaces = char in "*_~" and around == "  "
        if char not in live or is_inside_word or is_between_spaces:
            return run[0]
        return f"\\{char}" * len(run[0])

    return sub(_DELIMITER_RUN, escape, draft) if live else draft


_TEXT = f"[^{OPEN}{CLOSE}]*"
_BRACKETED = f"{OPEN}{_TEXT}(?:{OPEN}{_TEXT}{CLOSE}{_TEXT})*{CLOSE}"  # a link can hold images
_NOTE_MARK = f"{OPEN}{MARKUP}{CLOSE}"
_CITATION_MARK = f"{OPEN}(?:{MARKUP}|[0-9]+){CLOSE}"
_BRACKETED_OR_WORD = f"(?P<bracketed>{_BRACKETED})|[^ \n{OPEN}]+"
_STYLE_OR_LITERAL = f"[{STYLES}{LITERAL}]"
_MARKUP_IN_WORD = rf"[\\\[\]{LITERAL}{MARKUP}]"


def _escape_autolinks(draft: str, link_style: str, policy: URLPolicy) -> str:
    mark = re.compile(_CITATION_MARK if link_style == "citation" else _NOTE_MARK)
    # After a bracket that is still open, even one in a formula, no URL is linked.
    has_brackets = "[" in draft or LITERAL in draft

    def escape(match: re.Match[str]) -> str:
        word = match[0]
        if not drafts.may_autolink(word):
            return word
        if match["bracketed"]:
            return _escape_urls_in_link(word)
        is_as_typed = drafts.is_ordinary_url(word, policy)
        if is_as_typed and _code_addresses(word, policy) != word:
            is_as_typed = not has_brackets and bool(re.fullmatch(drafts.SURE_URL, word))
        if is_as_typed and not draft.startswith(OPEN, match.end()):
            return word
        if is_as_typed and mark.match(draft, match.end()) and word[-1] not in STYLES + MARKUP:
            return word + " "  # which ends the URL, and reads better than a backslash
        return _code_addresses(_break_urls(word), policy)

    return sub(_BRACKETED_OR_WORD, escape, draft)


def _escape_urls_in_link(text: str) -> str:
    """Links do not nest. But mistune still reads a URL inside one, and links it if struck."""
    if STRIKE in text:
        return _break_urls(text)
    words = text.split(" ")
    return " ".join(_break_urls(w) if re.search(_MARKUP_IN_WORD, w) else w for w in words)


def _break_urls(word: str) -> str:
    return sub(drafts.URL_START, _backslash_after, word)


def _code_addresses(word: str, policy: URLPolicy) -> str:
    """Write email addresses as code, since GitHub links them through any escape."""
    has_markup = re.search(_STYLE_OR_LITERAL, word.strip("().,:;" + STYLES))

    def as_code(run: re.Match[str]) -> str:
        if not drafts.has_address(run[0]) or drafts.permits_addresses(run[0], policy):
            return run[0]
        before, after = word[run.start() - 1 : run.start()], word[run.end() : run.end() + 1]
        if before == "\\" or (has_markup and re.search(_STYLE_OR_LITERAL, before + after)):
            # A backtick at either end would change what the neighbour means.
            return sub("(?<=.)@+(?=.)", r"`\g<0>`", run[0])
        address = run[0].rstrip(".\\")
        return _code_span(address.replace("\\", "")) + run[0][len(address) :]

    return sub(drafts.ADDRESS_RUN, as_code, word) if "@" in word else word


_BLOCK_START_CHARACTERS = "0123456789>#-+*[=:| _`~"
_BLOCK_START = r"""(?xm)^(?:
    [0-9]{1,9}(?=[.)](?:[ ]|$))                     # a numbered item: its dot is escaped
    | (?=
        >                                           # a quote
        | (?:\#{1,6}|[-+*]|\[[ xX]\])(?:[ ]|$)      # a heading, an item or a task
        | =+$                                       # a heading's underline
        | [:| ]*-[-:| ]*$                           # the same, or the rule of a table
        | ([-*_`~])[ ]?\1[ ]?\1                     # a rule or a fence
    )
)"""


def _escape_line_starts(draft: str) -> str:
    if "\n" not in draft and draft[:1] not in _BLOCK_START_CHARACTERS:
        return draft
    return sub(_BLOCK_START, _backslash_after, draft).replace("\n", "  \n")


def _escape_heading(text: str) -> str:
    """Keep number signs at the end, which a renderer takes for decoration."""
    return sub(r"#(?<![^ ]#)#*$", _backslashed, text) if "#" in text else text


_LIKE_A_DESTINATION = r"""<|\S+(?: +["'(]| *$)"""  # one word, perhaps with a title after it
_ONE_PAIR_OF_PARENTHESES = r"[^()]*(?<!\])\([^()]*\)[^()]*"  # and not those of a link
_REFERENCE_IN_URL = r"&(?=#?\w+;)"
_PAST_THE_HOST = r"\w+://[^/&]+/|/?[\w.-]*[?#]|/?[\w.-]+/|/[^/&]"


def _would_break_out(code: Span) -> bool:
    """Tell whether some renderer would end the markup around a code span inside it."""
    defines_link = bool(code.link) and "]:" in code.text  # [`a]: b`](c)
    return defines_link or ("strike" in code.marks and "~~" in code.text)


def _code_span(code: str) -> str:
    """Only the same run of backticks ends a span."""
    runs = {run[0] for run in re.finditer("`+", code)}
    ticks = "`"
    while ticks in runs:
        ticks += "`"
    return f"{ticks}{code}{ticks}"


def _code_block(code: str, language: str) -> str:
    fence = max(re.findall("```+", code), key=len, default="``") + "`"
    return "\n".join(filter(None, (fence + language, code, fence)))


_DELIMITER_IN_TEX = r"\\.|[*~$`]|(?<![^\W_])_"  # a TeX escape is matched to pass over it
_TEX_SYNONYMS = {"$": r"\$", "`": "'", r"\`": r"\grave "}
_ACTIVE_IN_TEX = rf"""(?x)
    <(?![ \\])                  # a tag
    | {_REFERENCE}
    | \](?=[(\[:])              # a link, or its definition
    | \[(?=\^) | \^(?=\[)       # a footnote
    | \\$                       # would escape the closing dollar sign
"""
_AT_SIGN_IN_TEX = r"(?<=[\w.+:-])@"
_LINK_NUMBER_IN_TEX = r"\[(?= *[0-9]+ *\])"


def _escape_tex(tex: str, live: str, link_style: str) -> str:
    """Disarm what a renderer without math takes for markup.

    A backslash would change the formula, but TeX ignores spaces and empty braces.
    """

    def disarm(match: re.Match[str]) -> str:
        sign = match[0]
        if sign in _TEX_SYNONYMS:
            return _TEX_SYNONYMS[sign]
        return f" {sign} " if sign in set(live) else sign

    tex = sub(_DELIMITER_IN_TEX, disarm, tex)
    tex = sub(_ACTIVE_IN_TEX, r"\g<0> ", tex)
    if drafts.may_autolink(tex):
        tex = sub(drafts.URL_START, r"\g<0>{}", sub(_AT_SIGN_IN_TEX, "{}@", tex))
    if link_style == "reference":
        tex = sub(_LINK_NUMBER_IN_TEX, "[{}", tex)
    # A dollar sign with a space on its inner side is no delimiter.
    if tex.startswith(" "):
        tex = "{}" + tex
    if tex.endswith(" "):
        tex += "{}"
    return tex


_ACTIVE_IN_DJOT = rf"""(?x)
    [\\`*_~^$<\[\]{{}}"'|]
    | -(?=[-{STRIKE}]) | \.(?=\.\.)     # a dash or an ellipsis
    | :(?=[\w+-]+:)                     # a :symbol:
    | !(?={OPEN})                       # would make our link an image
    | (?<=[\]{CLOSE}])[(:]              # a destination or a definition
    | (?<=[{{{STRIKE}])[-=+]            # would join a brace
"""
_DJOT_BLOCK_START = r"""(?imx)^(?:
    \(?(?:[0-9]+|[a-z]|[ivxlcdm]+)(?=[.)](?:[ ]|$))     # an item with a number or a letter
    | (?=[-+\#>:])
)"""
_SPECIAL_IN_DJOT_URL = r"[(){}\[\]*_~^]"
# djot.js drops text before an image, and takes code for math even after an escaped dollar sign.
_MISREAD_BY_DJOT_JS = f"(?<=[^{_STAND_IN}\n]){MARKUP}{OPEN}|(?<=[$]){LITERAL}"


def _escape_djot(draft: str) -> str:
    draft = sub(_ACTIVE_IN_DJOT, _backslashed, draft)
    draft = sub(f"{STRIKE}([^{STRIKE}]*){STRIKE}", r"{-\1-}", draft)
    draft = sub(_MISREAD_BY_DJOT_JS, r"{}\g<0>", draft)
    return sub(_DJOT_BLOCK_START, _backslash_after, draft)
