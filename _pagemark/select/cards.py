"""Laying out records: each is one item, with its linked title, its details and one image."""

from __future__ import annotations

import re
from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from ..dom import BLOCKS, EMBEDS, HEADINGS, Node, element, names
from .choice import Choice
from .fields import Field
from .outline import Pruner
from .posts import SEPARATOR
from .records import Record, elements_in
from .signatures import DATE

_MAX_SHORT_LINE = 60  # shorter details share a line
_MAX_CARD = 700  # records that are longer on average are sections, and keep their own form
_MAX_ICON = 48  # pixels
_LEFT_OUT = EMBEDS | names("br button img input picture svg")
_ICON = r"(?i)(?<![a-z])(?:icons?|avatars?|badges?|stars?|ratings?|flags?|swatch)(?![a-z])"
_PUNCTUATION = " |·•-–—,:;/"


class ChosenRecord(NamedTuple):
    """A record's facts, and its node in the tree of the selection."""

    title: str
    reference: str
    price: str | None
    currency: str | None
    whole: Node


def place_records(choice: Choice, records: Sequence[Record]) -> list[ChosenRecord]:
    """Put the records, which are in page order, in the place of their runs."""
    sizes = [sum(len(field.text) for field in record.details) for record in records]
    as_sections = sum(sizes) > _MAX_CARD * len(records)
    pruner = Pruner(choice.evidence.outline, choice.keep[:]) if as_sections else None
    chosen = []
    items = element("ul", "", [])
    end = 0
    for count, record in enumerate(records, 1):
        runs = record.unit.runs
        reference = record.link.get("href") if record.link else ""
        if pruner and not record.unit.is_item:
            whole = _section(choice, record, reference, pruner)
            choice.insert(runs.start, [whole])
        else:
            whole = _card(record, reference)
            if not items.children or any(choice.keep[end : runs.start]):
                items = element("ul", "", [])
                choice.insert(runs.start, [items])
            items.children.append(element("li", "", [whole]))
        _settle(choice, record, f"record {count}", is_section=bool(pruner))
        end = runs.stop
        price = record.price
        amount, currency = (price.amount, price.currency) if price else (None, None)
        chosen.append(ChosenRecord(record.title.text, reference, amount, currency, whole))
    return chosen


def _settle(choice: Choice, record: Record, name: str, is_section: bool) -> None:
    roles = {field.run.first: "detail" for field in record.details}
    if is_section:
        roles = {number: "detail" for number in record.unit.runs if choice.keep[number]}
    if record.price_field:
        roles[record.price_field.run.first] = "price"
    roles[record.title.run.first] = "title"
    for number in record.unit.runs:
        if record.unit.is_item:
            choice.settle(number, True, "its items are records")
        else:
            choice.settle(number, number in roles, f"{name}: {roles.get(number, 'control')}")


def _linked_title(record: Record, reference: str) -> Node | str:
    if not reference:
        return element("b", "", [record.title.text])
    return element("a", f' href="{escape(reference)}"', [record.title.text])


def _section(choice: Choice, record: Record, reference: str, pruner: Pruner) -> Node:
    """Keep a long record as the page has it."""
    runs = record.unit.runs
    content = pruner.excerpt(runs.start, runs.stop)
    if not choice.keep[record.title.run.first]:
        tag = record.title.run.tag if record.title.run.tag in HEADINGS else "p"
        content.insert(0, element(tag, "", [_linked_title(record, reference)]))
    return element("div", "", content)


def _card(record: Record, reference: str) -> Node:
    content = [_linked_title(record, reference)]
    is_short = False
    for line in _lines(record.details):
        text = " ".join([field.text for field in line])
        if not (record.price_field in line or _says_something(text)):
            continue
        follows_short, is_short = is_short, len(text) <= _MAX_SHORT_LINE
        content.append(SEPARATOR if is_short and follows_short else element("br", "", []))
        content += _line_nodes(line, keeps_links=not is_short and not line[0].link)
    if image := _image(record):
        content += [element("br", "", []), image]
    return element("div", "", content)


def _says_something(text: str) -> bool:
    """A bare number has lost the icon that said what it counts."""
    return bool(re.search(r"[^\W\d]|[$€£¥₹%]", text) or re.search(DATE, text))


def _lines(fields: Sequence[Field]) -> list[list[Field]]:
    """Put fields back on their lines, without the signs that parted them from those that went."""
    lines: list[list[Field]] = []
    for field in fields:
        if lines and lines[-1][-1].shares_line(field):
            lines[-1].append(field)
        elif field.text.strip(_PUNCTUATION):
            lines.append([field])
    for line in lines:
        while not line[-1].text.strip(_PUNCTUATION):
            line.pop()
    return lines


def _line_nodes(line: Sequence[Field], keeps_links: bool) -> list[Node | str]:
    nodes: list[Node | str] = []
    for field in line:
        own = [_inline(node, keeps_links) for node in field.nodes]
        if not nodes and isinstance(own[0], str):
            own[0] = own[0].lstrip(_PUNCTUATION)
        if nodes and field.is_spaced:
            nodes.append(" ")
        nodes += own
    return nodes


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


def _image(record: Record) -> Node | None:
    """Return the record's first picture that is no icon."""
    for node in elements_in(record.unit):
        if node.tag in ("picture", "img") and not node.hidden:
            width = node.get("width")
            is_small = width.isdecimal() and len(width) < 3 and 1 < int(width) <= _MAX_ICON
            if not is_small and not re.search(
                _ICON, f"{node.get('class')} {node.get('src')[:200]}"
            ):
                return node
    return None
