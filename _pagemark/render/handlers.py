"""Which handler reads which tag. An element that is not here gives only its children."""

from __future__ import annotations

from . import code, headings, images, inline, links, lists, media, quotes, tables
from .state import Handler

_TAGS_BY_HANDLER: dict[Handler, str] = {
    # Blocks
    headings.heading: "h1 h2 h3 h4 h5 h6",
    headings.rule: "hr",
    quotes.quote: "blockquote",
    lists.item_list: "dir menu ol ul",
    lists.item: "li",
    lists.checkbox: "input",
    tables.table: "table",
    tables.row: "tr",
    tables.cell: "td th",
    code.code_block: "listing plaintext pre xmp",
    # Within a line
    code.code_span: "code kbd samp tt",
    inline.emphasis: "b del dt em i s strike strong",
    inline.raised_or_lowered: "sub sup",
    inline.line_break: "br",
    inline.quotation: "q",
    inline.reading: "rt",
    inline.set_apart: "button text",
    links.link: "a",
    images.image: "img",
    media.player: "audio canvas embed iframe video",
}
HANDLERS = {tag: handler for handler, tags in _TAGS_BY_HANDLER.items() for tag in tags.split()}
