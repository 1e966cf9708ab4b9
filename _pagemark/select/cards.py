"""Laying out a record as a card: its linked title, then its price, its details and one image."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from html import escape
from typing import NamedTuple

from ..dom import BLOCKS, EMBEDS, Node, element, names
from .fields import Field, lines_of
from .offers import Offer
from .posts import SEPARATOR
from .records import Record
from .signatures import DATE

_MAX_SHORT_LINE = 60  # shorter details share a line
_LEFT_OUT = EMBEDS | names("br button img input picture svg")
_PUNCTUATION = " |·•-–—,:;/"


class _Detail(NamedTuple):
    nodes: list[Node | str]
    is_short: bool


def card(record: Record) -> Node:
    if record.title.is_in_sentence:
        content = _line_nodes(record.title.line, keeps_links=True)
    else:
        content = [linked_title(record)]
    follows_short = False
    for nodes, is_short in _details(record):
        content.append(SEPARATOR if is_short and follows_short else element("br", "", []))
        content += nodes
        follows_short = is_short
    if record.image:
        content += [element("br", "", []), record.image]
    return element("div", "", content)


def linked_title(record: Record) -> Node:
    if not record.link:
        return element("b", "", [record.title.text])
    return element("a", f' href="{escape(record.link.get("href"))}"', [record.title.text])


def _details(record: Record) -> Iterator[_Detail]:
    lines = [line for line in map(_trimmed, _unbroken(lines_of(record.details))) if line]
    if offer := record.offer:
        # A line such as "$399 or $33 a month" takes the price's place, so that it is said once.
        fuller = [line for line in lines if not offer.old and _text(line).startswith(offer.shown)]
        if fuller:
            lines.sort(key=lambda line: line is not fuller[0])
        else:
            yield _Detail(_price_nodes(offer), is_short=True)
    label: list[Node | str] = []
    for line in lines:
        text = _text(line)
        if len(line) == 1 and line[0].is_label:
            label = [text.rstrip(":：") + ": "]
        elif label or _says_something(text):
            is_short = len(text) <= _MAX_SHORT_LINE
            is_sentence = not is_short and any(field.is_running_text for field in line)
            yield _Detail(label + _line_nodes(line, keeps_links=is_sentence), is_short)
            label = []


def _text(line: Sequence[Field]) -> str:
    return " ".join([field.text for field in line])


def _unbroken(lines: Sequence[list[Field]]) -> list[list[Field]]:
    """Join the lines of a sentence that the page broke to fit its card."""
    joined: list[list[Field]] = []
    for line in lines:
        first = line[0]
        if (
            joined
            and joined[-1][-1].run is first.run
            and first.has_bare_words
            and first.text[0].islower()
        ):
            joined[-1] += line
        else:
            joined.append(line)
    return joined


def _price_nodes(offer: Offer) -> list[Node | str]:
    return [offer.shown, " ", element("s", "", [offer.old])] if offer.old else [offer.shown]


def _says_something(text: str) -> bool:
    """A bare number has lost the icon that said what it counts."""
    return bool(re.search(r"[^\W\d]|[$€£¥₹%]", text) or re.search(DATE, text))


def _trimmed(line: list[Field]) -> list[Field]:
    """Return a line without the signs that parted its fields from those that went."""
    worded = [place for place, field in enumerate(line) if field.text.strip(_PUNCTUATION)]
    return line[worded[0] : worded[-1] + 1] if worded else []


def _line_nodes(line: Sequence[Field], keeps_links: bool) -> list[Node | str]:
    nodes: list[Node | str] = []
    for before, field in zip([line[0], *line], line):
        own = [_inline(node, keeps_links) for node in field.nodes]
        if not nodes and isinstance(own[0], str):
            own[0] = re.sub(r"^\s*[|·•,:;/–—-]\s", "", own[0])
        if keeps_links and field.link and field.link not in field.nodes and len(line) > 1:
            own = [element("a", field.link.source, own)] if _is_inline(field) else own
        if nodes and (field.is_spaced or not field.shares_line(before)):
            nodes.append(" ")
        nodes += own
    return nodes


def _is_inline(field: Field) -> bool:
    """Tell a link in a field's line from one around the whole card."""
    return field.link in field.elements and field.run.linked < 1


def _inline(top: Node | str, keeps_links: bool) -> Node | str:
    """Copy a field's node without its images, blocks and, as a rule, links."""
    if isinstance(top, str):
        return top
    holder = element("span", "", [])
    pending: list[tuple[Node | str, Node]] = [(top, holder)]
    while pending:
        node, parent = pending.pop()
        if isinstance(node, str):
            parent.children.append(node)
        elif node.tag in _LEFT_OUT:
            parent.children.append(" ")
        elif not node.hidden:
            is_plain = node.tag in BLOCKS or (node.tag == "a" and not keeps_links)
            twin = element("span" if is_plain else node.tag, node.source, [])
            parent.children += [" ", twin, " "] if node.tag in BLOCKS else [twin]
            pending += [(child, twin) for child in reversed(node.children)]
    return holder.children[-1] if len(holder.children) == 1 else holder
