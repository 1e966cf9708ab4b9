"""Which code reads which element: first the rules that its attributes call for, then its tag's."""

from __future__ import annotations

from . import (
    addresses,
    anchors,
    callouts,
    code,
    confluence,
    disclosures,
    footnotes,
    furniture,
    headings,
    images,
    inline,
    links,
    lists,
    looks,
    math,
    media,
    quotes,
    tables,
    tasks,
    word_lists,
)
from .state import Handler, Rule

# An element that is not here gives only its children.
_TAGS_BY_HANDLER: dict[Handler, str] = {
    # Blocks
    headings.heading: "h1 h2 h3 h4 h5 h6",
    headings.rule: "hr",
    quotes.quote: "blockquote",
    lists.item_list: "dir menu ol ul",
    lists.item: "li",
    tasks.checkbox: "input",
    tables.table: "table",
    tables.row: "tr",
    tables.cell: "td th",
    code.code_block: "listing plaintext pre xmp",
    disclosures.summary: "summary",
    # Within a line
    code.code_span: "code kbd samp tt",
    inline.emphasis: "b del dt em i s strike strong",
    inline.raised_or_lowered: "sub sup",
    inline.line_break: "br",
    inline.quotation: "q",
    inline.reading: "rt",
    inline.date: "time",
    inline.set_apart: "text",
    furniture.button: "button",
    links.link: "a",
    images.image: "img",
    media.player: "audio canvas embed iframe video",
    math.formula_element: "math math-renderer mjx-container",
    # Confluence's storage format
    confluence.macro: "ac:macro ac:structured-macro",
    confluence.as_html: "ac:caption ac:layout-cell ac:rich-text-body ac:task ac:task-list",
    confluence.setting: "ac:adf-attribute ac:parameter ac:placeholder ac:task-id ac:task-uuid",
    confluence.task_status: "ac:task-status",
    confluence.link: "ac:link",
    confluence.image: "ac:image",
    confluence.emoticon: "ac:emoticon",
}
HANDLERS = {tag: handler for handler, tags in _TAGS_BY_HANDLER.items() for tag in tags.split()}

# A rule is tried, in this order, if one of its words is among an element's attributes. The word is
# only a hint: the rule looks closer, and returns None for an element that is not of its kind.
_WORDS_BY_RULE: dict[Rule, str] = {
    anchors.record_target: "id",
    math.marked_formula: "arithmatex formula katex latex math mathjax tex",
    addresses.scrambled_address: "cfemail",
    furniture.icon_name: "material",
    furniture.wiki_control: "backlink editsection",
    furniture.backlinks: "backref backrefs",
    furniture.copy_control: "clipboard copy copybtn copybutton",
    furniture.copy_tooltip: "tooltip",
    furniture.line_numbers: "gutter gutters linenos numbers",
    furniture.zoom_control: "button",
    code.marked_code: "ace cm codeblock codemirror lang language",
    footnotes.sidenote: "footnote footnotecontent marginnote note sidenote",
    callouts.callout: """
        admonition admonitionblock alert attention callout caution custom danger hint important
        information note notecard notice seealso starlight tip warning""",
    quotes.embedded_post: "bluesky fb instagram mastodon tiktok tweet twitter",
    disclosures.tab: "tab tabbed tablist tabpanel tabs",
    disclosures.question: "controls expanded",
    word_lists.list_paragraph: """
        mso msolistbullet msolistnumber msolistparagraph msolistparagraphcxspfirst
        msolistparagraphcxsplast msolistparagraphcxspmiddle""",
    tasks.drawn_checkbox: "checkbox",
    looks.named_look: """
        compare crossed linethrough list old oldprice original previous strike strikethrough struck
        through was whitespace""",
}
_RULES = [(rule, frozenset(words.encode().split())) for rule, words in _WORDS_BY_RULE.items()]
_HINTS = frozenset(word for _, words in _RULES for word in words)
_MAX_SOURCE_LENGTH = 2000
# Translating bytes splits attributes into lower-case words in a third of a pattern's time.
_TO_WORDS = bytes(byte if bytes([byte]).isalpha() else ord(" ") for byte in range(256)).lower()


class Rules(dict[str, "list[Rule]"]):
    """The rules to try, by an element's attribute text. Pages repeat most of those texts."""

    def __missing__(self, source: str) -> list[Rule]:
        words = source[:_MAX_SOURCE_LENGTH].encode("ascii", "replace").translate(_TO_WORDS).split()
        hints = _HINTS.intersection(words)
        rules = [rule for rule, own in _RULES if not own.isdisjoint(hints)] if hints else []
        self[source] = rules
        return rules
