"""A document in other forms: its views and fingerprint, JSON, CSV, front matter, XML and TEI."""

from __future__ import annotations

import json
import re
from binascii import b2a_base64
from collections.abc import Iterable, Mapping
from enum import Enum
from html import escape
from itertools import zip_longest
from typing import Any

from .blocks import Block, Blocks, Section, Span, Spans, Table, plain, to_text, with_inner
from .drafts import is_ordinary_url, may_autolink, permits_addresses
from .options import URLPolicy
from .strings import sub

# Views

# Each kana and ideograph counts as a word, since no spaces part them.
_IDEOGRAPHS = "\u3040-\u30ff\u3400-\u9fff"
_WORD = rf"[{_IDEOGRAPHS}]|[^\s{_IDEOGRAPHS}]+"
# A long text over many rows is given once, or a small page could make gigabytes of JSON.
_SHORT_CELL = 300  # characters
_FEW_ROWS = 30


def sections(blocks: Blocks) -> tuple[Section, ...]:
    parts: list[tuple[str | None, list[Block]]] = []
    for block in blocks:
        if block.kind == "heading":
            parts.append((plain(block.spans), []))
        elif parts:
            parts[-1][1].append(block)
        else:
            parts.append((None, [block]))
    return tuple(Section(heading, to_text(body)) for heading, body in parts)


def tables(blocks: Blocks) -> tuple[tuple[tuple[str, ...], ...], ...]:
    return tuple(_table_text(block) for block in with_inner(blocks) if block.kind == "table")


def _table_text(table: Table) -> tuple[tuple[str, ...], ...]:
    """A cell that spans rows is repeated in each, so that every row can be read by itself."""
    grid = [list(map(plain, row)) for row in (table.header, *table.rows) if row]
    for row, column, rows in table.row_spans:
        text = grid[row][column]
        if len(text) <= _SHORT_CELL or rows <= _FEW_ROWS:
            for covered in grid[row + 1 : row + rows]:
                covered[column] = text
    return tuple(map(tuple, grid))


def count_words(text: str) -> int:
    return sum(1 for _ in re.finditer(_WORD, text))


def count_headings(blocks: Blocks) -> int:
    return sum(block.kind == "heading" for block in with_inner(blocks))


# The fingerprint
# People store fingerprints, so nothing here may change a text's value.

_BITS = 64
_WORDS_IN_A_RUN = 3
_SLICE = 1 << 19  # characters hashed at a time, to bound the memory
# Only these are ignored, because what else is a letter varies with Python's Unicode tables.
_PUNCTUATION = "[!-/:-@[-`{-~\u2010-\u2027\u3001\u3002]+"


def simhash(text: str) -> int:
    """Hash each distinct run of three words, and give each bit to the majority."""
    majorities = [0] * _BITS  # ones less zeros, for each bit from the highest
    for start in range(0, len(text), _SLICE):
        hashes = _hashes(text[start : start + _SLICE])
        # With all the hashes in one string of digits, a slice counts a bit without a Python loop.
        number = int.from_bytes(b"".join(hashes), "big")
        digits = f"{number:0{_BITS * len(hashes)}b}"
        for bit in range(_BITS):
            majorities[bit] += 2 * digits[bit::_BITS].count("1") - len(hashes)
    return int("".join("1" if majority > 0 else "0" for majority in majorities), 2)


def _hashes(text: str) -> set[bytes]:
    from hashlib import blake2b

    words = re.findall(_WORD, sub(_PUNCTUATION, " ", text))
    runs = (" ".join(words[start : start + _WORDS_IN_A_RUN]) for start in range(len(words)))
    # Bytes change case in ASCII alone, which is the same in every Python.
    return {blake2b(run.encode().lower(), digest_size=_BITS // 8).digest() for run in runs}


# JSON and CSV

# JSON allows these as they are, but some readers end a line at them or cannot encode them.
_NOT_PRINTABLE = "[\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]"
# How a cell starts that a spreadsheet would run.
_FORMULA = r"\s*[-=+@－＝＋＠]|[\t\r]"


def as_data(value: Any) -> Any:
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, dict):
        return dict(zip(value, map(as_data, value.values())))
    if isinstance(value, (tuple, list)):
        return list(map(as_data, value))
    if isinstance(value, bytes):
        return b2a_base64(value, newline=False).decode()
    return value.value if isinstance(value, Enum) else value


def to_json(data: object) -> str:
    """Write one line, even for a reader that takes U+2028 for the end of one."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return sub(_NOT_PRINTABLE, _unicode_escape, text)


def _unicode_escape(match: re.Match[str]) -> str:
    return f"\\u{ord(match[0]):04x}"


def to_csv(fields: Mapping[str, Any], header: bool) -> str:
    row = ",".join(map(_cell, fields.values()))
    return f"{','.join(fields)}\n{row}" if header else row


def _cell(value: str | tuple[str, ...] | None) -> str:
    # A list is written as JSON, since its items can hold any character that might part them.
    text = to_json(value) if value and isinstance(value, tuple) else str(value or "")
    if re.match(_FORMULA, text):
        text = "'" + text  # by which a spreadsheet knows text
    return '"' + text.replace('"', '""') + '"'


# Front matter

# A renderer that knows no front matter reads it as Markdown, so markup is written as escapes.
_MARKUP = r"""(?x)
    \[
    | <(?![ ])
    | &(?=\#?\w{1,32};)
    | (?<![a-zA-Z0-9])_
"""
_PAIRED_DELIMITERS = "*~$`"  # one of these means nothing without a second


def front_matter(fields: Mapping[str, Any], policy: URLPolicy) -> str:
    """Write YAML in which every value is a JSON string, or a list of them, and nothing else."""
    given = {name: value for name, value in fields.items() if value and name != "h1"}
    if not given:
        return ""
    everything = to_json(given)
    markup = _MARKUP + "".join(f"|\\{c}" for c in _PAIRED_DELIMITERS if everything.count(c) > 1)
    lines = ["---"]
    for name, value in given.items():
        if isinstance(value, str):
            lines.append(f"{name}: {_string(value, markup, policy)}")
        else:
            # The list's own bracket is open, so that one more would close a link's text.
            items = [_string(item, markup + r"|\]", policy) for item in value]
            lines.append(f"{name}: [{', '.join(items)}]")
    return "\n".join((*lines, "---"))


def _string(value: str, markup: str, policy: URLPolicy) -> str:
    text = to_json(value)
    if may_autolink(text):
        text = sub("[^ ]+", lambda word: _unlinked(word[0], policy), text)
    return sub(markup, _unicode_escape, text)


def _unlinked(word: str, policy: URLPolicy) -> str:
    if not is_ordinary_url(word, policy):
        word = sub(r":(?=//)|(?<=www)\.", _unicode_escape, word)
    # Escapes have letters and digits, which can complete an address. So only "@name" is left.
    if "@" in word and not permits_addresses(word, policy):
        word = sub(r'(?<=[^/"])@', _unicode_escape, word)
    return word


# XML and TEI

_FORBIDDEN_IN_XML = "[\0-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]"
# The fields that are lists, and the name of one item of each.
_ITEM_NAMES = {"tags": "tag", "categories": "category", "breadcrumbs": "breadcrumb"}
_TASK_STATES = {True: "checked", False: "unchecked", None: None}

# TEI's core has no tables, code or formulae, and allows `head` only where a `div` starts. Each
# of our elements that it lacks becomes a general one, with our name as its type.
_TEI_NAMES = {
    "main": "div",
    "comments": "div",
    "head": "ab",
    "code": "ab",
    "formula": "ab",
    "rule": "ab",
    "table": "list",
    "row": "list",
}
# The elements for our metadata. Any other field becomes a note.
_TEI_FIELDS = {"title": "title", "author": "author", "site_name": "publisher", "url": "idno"}
_TEI = """<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc>
<titleStmt><title>{title}</title></titleStmt>
<publicationStmt><p>A web page.</p></publicationStmt>
<sourceDesc><bibl>{source}</bibl></sourceDesc>
</fileDesc></teiHeader>
<text xml:lang="{language}"><body>{body}</body></text>
</TEI>"""


def to_xml(fields: Mapping[str, Any], blocks: Blocks, comments: Blocks, tei: bool) -> str:
    parts = [_element("main", _lines(map(_block, blocks)))]
    if comments:
        parts.append(_element("comments", _lines(map(_block, comments))))
    single = {name: value for name, value in fields.items() if value and name not in _ITEM_NAMES}
    items = [(item, value) for name, item in _ITEM_NAMES.items() for value in fields[name] or ()]
    if not tei:
        lists = [_element(item, _text(value)) for item, value in items]
        return _element("doc", _lines(lists + parts), **single)
    return _TEI.format(
        title=_text(fields["title"] or ""),
        source=_lines(_tei_field(name, value) for name, value in (*single.items(), *items)),
        language=_text(fields["language"] or ""),
        body=_in_tei_names(_lines(parts)),
    )


def _tei_field(name: str, value: str) -> str:
    if name in _TEI_FIELDS:
        return _element(_TEI_FIELDS[name], _text(value))
    return _element("note", _text(value), type=name)


def _in_tei_names(body: str) -> str:
    """Rename our elements. The text is escaped, so each "<" and each quote is ours."""
    # A table is a list of rows, and a row a list of cells.
    body = body.replace("<row", "<item><row").replace("</row>", "</row></item>")
    body = body.replace("<cell", "<item").replace("</cell>", "</item>")
    body = body.replace(' rows="', ' n="')
    for ours, theirs in _TEI_NAMES.items():
        body = body.replace(f"<{ours}", f'<{theirs} type="{ours}"')
        body = body.replace(f"</{ours}>", f"</{theirs}>")
    return body


def _block(block: Block) -> str:
    if block.kind == "paragraph":
        return _element("p", _spans(block.spans))
    if block.kind == "heading":
        return _element("head", _spans(block.spans), n=block.level)
    if block.kind == "footnote":
        return _element("note", _spans(block.spans), n=block.label)
    if block.kind == "code":
        return _verbatim("code", block.text, block.language)
    if block.kind == "math":
        return _verbatim("formula", block.text, "tex")
    if block.kind == "quote":
        return _element("quote", _blocks(block.blocks))
    if block.kind == "list":
        style = "bulleted" if block.start is None else "numbered"
        items = [
            _element("item", _blocks(item.blocks), rend=_TASK_STATES[item.checked])
            for item in block.items
        ]
        return _element("list", _lines(items), rend=style, n=block.start)
    if block.kind == "table":
        return _table(block)
    return _element("rule", "")


def _verbatim(name: str, text: str, language: str) -> str:
    return _element(name, _text(text), **{"xml:space": "preserve", "rend": language})


def _blocks(blocks: Blocks) -> str:
    return "\n".join(map(_block, blocks))


def _table(table: Table) -> str:
    heights = {(span.row, span.column): span.rows for span in table.row_spans}
    rows = []
    for number, row in enumerate(filter(None, (table.header, *table.rows))):
        cells = [
            _element("cell", _spans(cell), rend=align, rows=heights.get((number, column)))
            for column, (cell, align) in enumerate(zip_longest(row, table.align))
        ]
        is_header = bool(table.header) and number == 0
        rows.append(_element("row", "".join(cells), rend="header" if is_header else None))
    return _element("table", _lines(rows))


def _spans(spans: Spans) -> str:
    return "".join(map(_span, spans))


def _span(span: Span) -> str:
    content = _text(span.text).replace("\n", "<lb/>\n")
    if span.kind == "image":
        content = _element("graphic", content and _element("desc", content), url=span.src)
    elif span.kind == "note":
        content = _element("ref", "", type="note", n=span.text)
    elif styles := [name for name in (*span.marks, span.kind) if name not in ("link", "text")]:
        content = _element("hi", content, rend=" ".join(styles))
    return _element("ref", content, target=span.link) if span.link else content


def _element(name: str, content: str, /, **attributes: object) -> str:
    tag = name
    for key, value in attributes.items():
        if value not in (None, ""):
            tag += f' {key}="{_text(str(value))}"'
    return f"<{tag}>{content}</{name}>" if content else f"<{tag}/>"


def _lines(elements: Iterable[str]) -> str:
    return "\n".join(("", *elements, ""))


def _text(text: str) -> str:
    text = sub(_FORBIDDEN_IN_XML, "\ufffd", text)
    return escape(text, quote=False).replace('"', "&quot;")
