"""A document as XML: in our own small vocabulary, or in TEI's."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from html import escape
from itertools import zip_longest
from typing import Any

from ..blocks import (
    Block,
    Blocks,
    Code,
    Footnote,
    Heading,
    Item,
    ItemList,
    Math,
    Paragraph,
    Quote,
    Span,
    Spans,
    Table,
)
from ..strings import sub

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
    """Write the metadata, the content and any comments."""
    parts = [_element("main", _lines(map(_block, blocks)))]
    if comments:
        parts.append(_element("comments", _lines(map(_block, comments))))
    if not tei:
        lists = [_list(name, value) for name, value in fields.items() if name in _ITEM_NAMES]
        attributes = {name: value for name, value in fields.items() if name not in _ITEM_NAMES}
        return _element("doc", _lines([*filter(None, lists), *parts]), **attributes)
    return _TEI.format(
        title=_text(fields["title"] or ""),
        source=_lines(_tei_field(name, value) for name, value in fields.items() if value),
        language=_text(fields["language"] or ""),
        body=_in_tei_names(_lines(parts)),
    )


def _list(name: str, values: Sequence[str] | None) -> str:
    if not values:
        return ""
    return _element(name, "".join(_element(_ITEM_NAMES[name], _text(value)) for value in values))


def _tei_field(name: str, value: Any) -> str:
    if name in _ITEM_NAMES:
        return "\n".join(_element("note", _text(item), type=_ITEM_NAMES[name]) for item in value)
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
    if isinstance(block, Paragraph):
        return _element("p", _spans(block.spans))
    if isinstance(block, Heading):
        return _element("head", _spans(block.spans), n=block.level)
    if isinstance(block, Footnote):
        return _element("note", _spans(block.spans), n=block.label)
    if isinstance(block, Code):
        return _verbatim("code", block.text, block.language)
    if isinstance(block, Math):
        return _verbatim("formula", block.text, "tex")
    if isinstance(block, Quote):
        return _element("quote", "\n".join(map(_block, block.blocks)))
    if isinstance(block, ItemList):
        style = "bulleted" if block.start is None else "numbered"
        return _element("list", _lines(map(_item, block.items)), rend=style, n=block.start)
    if isinstance(block, Table):
        return _table(block)
    return _element("rule", "")


def _verbatim(name: str, text: str, language: str) -> str:
    return _element(name, _text(text), **{"xml:space": "preserve", "rend": language})


def _item(item: Item) -> str:
    return _element("item", "\n".join(map(_block, item.blocks)), rend=_TASK_STATES[item.checked])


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
    """Wrap content that is already XML. Empty attributes are left out."""
    tag = name
    for key, value in attributes.items():
        if value not in (None, ""):
            tag += f' {key}="{_text(str(value))}"'
    return f"<{tag}>{content}</{name}>" if content else f"<{tag}/>"


def _lines(elements: Iterable[str]) -> str:
    return "\n".join(("", *elements, ""))


def _text(text: str) -> str:
    """Escape text for an element, or for an attribute in double quotes."""
    text = sub(_FORBIDDEN_IN_XML, "\ufffd", text)
    return escape(text, quote=False).replace('"', "&quot;")
