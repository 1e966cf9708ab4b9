"""Writing a listing: its records as cards or as the page has them, and what stands around them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from itertools import groupby
from typing import NamedTuple

from ..dom import HEADINGS, Node, element
from ..metadata import find_prices
from ..metadata.storefront import ShownPrice
from .bodies import DATE
from .evidence import MARKUP_LENGTH, Totals
from .outline import Pruner, Run, as_line
from .posts import SEPARATOR
from .records import SHORT, Line, Record, is_label, is_only_prices, is_prose, is_sentence, text_of
from .rules import PASSAGE, Choice

_MAX_CARD = 700  # records that are longer on average are sections
_MAX_PASSAGES = 1.5  # and so are those with more paragraphs
# A record is a card, or else keeps the page's form: as a section, in its list, or in its table.
_CARD, _SECTION, _ITEM, _ROW = "card", "section", "item", "row"
_REPEAT, _SURPLUS = "its record is a repeat", "it is past max_repeated_items"


class ChosenRecord(NamedTuple):
    title: str
    reference: str
    price: str | None
    currency: str | None
    whole: Node


class _Entry(NamedTuple):
    record: Record
    form: str
    fault: str = ""  # why it is left out


def place_records(
    choice: Choice, lists: Sequence[Sequence[Record]], limit: int
) -> tuple[tuple[ChosenRecord, ...], bool]:
    """Put records in the place of their runs. Return them, and whether the limit left any out."""
    entries = [entry for records in lists for entry in _with_forms(records)]
    entries.sort(key=lambda entry: entry.record.unit.runs.start)
    entries = list(_with_faults(entries, limit))
    for count, entry in enumerate(entries, 1):
        _settle(choice, entry, f"record {count}")
    _drop_controls(choice)
    chosen = []
    for record, whole in _place(choice, entries):
        price = record.prices[0] if record.prices else None
        amount, currency = (price.amount, price.currency) if price else (None, None)
        chosen.append(ChosenRecord(record.title, record.reference, amount, currency, whole))
    return tuple(chosen), any(entry.fault == _SURPLUS for entry in entries)


def _with_forms(records: Sequence[Record]) -> Iterator[_Entry]:
    count, holder = len(records), records[0].unit.holder
    sizes = [len(text_of(line)) for record in records for line in record.details]
    passages = sum(size > PASSAGE for size in sizes)
    is_long = sum(sizes) > _MAX_CARD * count or passages > _MAX_PASSAGES * count
    goods = sum(bool(each.prices or each.image) and not is_sentence(each.head) for each in records)
    for record in records:
        if not holder:
            is_section = is_long or any(
                line[0].run.tag in ("pre", "table") for line in record.details
            )
            yield _Entry(record, _SECTION if is_section else _CARD)
        elif holder.node.tag == "table":
            yield _Entry(record, _ROW)
        else:
            is_shelf = 2 * goods > count and holder.node.tag != "dl" and not is_long
            yield _Entry(record, _CARD if is_shelf else _ITEM)


def _with_faults(entries: Sequence[_Entry], limit: int) -> Iterator[_Entry]:
    """Mark the repeats and the surplus. A table's rows are data, and are never either."""
    fullest: dict[tuple[str, str], Record] = {}
    for record in sorted((entry.record for entry in entries), key=_is_terse):
        fullest.setdefault((record.title, record.reference), record)
    count = 0
    for record, form, fault in entries:
        is_repeat = record.reference and fullest[record.title, record.reference] is not record
        if form == _CARD and is_repeat:
            fault = _REPEAT
        elif form != _ROW:
            count += 1
            fault = _SURPLUS if 0 < limit < count else ""
        yield _Entry(record, form, fault)


def _is_terse(record: Record) -> bool:
    return not any(is_prose(field) for line in record.details for field in line)


def _settle(choice: Choice, entry: _Entry, name: str) -> None:
    record, form, fault = entry
    runs, holder = record.unit.runs, record.unit.holder
    if holder:
        if holder.first not in choice.in_units:
            for number in range(holder.first, holder.end):
                choice.settle(number, fault != _SURPLUS, fault or "it lists records")
        return
    roles = {number: "detail" for number in runs if form == _SECTION and choice.keep[number]}
    for line in record.details:
        if form == _CARD or any(map(is_prose, line)):
            roles[line[0].run.first] = "price" if _has_price(record, line) else "detail"
    roles[record.head[0].run.first] = "title"
    for number in runs:
        reason = fault or f"{name}: {roles.get(number, 'control')}"
        choice.settle(number, number in roles and not fault, reason)


def _place(choice: Choice, entries: Sequence[_Entry]) -> Iterator[tuple[Record, Node]]:
    pruner = Pruner(choice.evidence.outline, choice.keep[:])
    cards = None  # the open list
    end = 0
    for holder, group in groupby(entries, lambda entry: entry.record.unit.holder):
        own = list(group)
        for record, form, _ in (entry for entry in own if not entry.fault):
            runs, whole = record.unit.runs, record.unit.nodes[0]
            _keep_heading(choice, record, range(end, runs.start))
            if form != _CARD or any(choice.keep[end : runs.start]):
                cards = None
            if form == _CARD:
                if not cards:
                    cards = element("ul", "", [])
                    choice.insert(runs.start, [cards])
                whole = _card(record)
                cards.children.append(element("li", "", [whole]))
            elif not holder:
                whole = element("div", "", pruner.excerpt(runs.start, runs.stop))
                choice.insert(runs.start, [whole])
            elif record is own[0].record:
                choice.insert(holder.first, [_without_surplus(holder.node, own)])
            end = runs.stop
            if isinstance(whole, Node):
                yield record, whole


def _without_surplus(holder: Node, entries: Sequence[_Entry]) -> Node:
    for entry in entries:
        if entry.fault:
            kept = holder.children[: holder.children.index(entry.record.unit.nodes[0])]
            return element(holder.tag, holder.source, kept)
    return holder


# Cards

_DIVIDERS = "|·•"
_PUNCTUATION = _DIVIDERS + " -–—,:;/"
_QUALIFIED = r"(?i)\b(?:from|start\w+|ab|dès|desde)\b|\d ?(?:[-–+] ?\W?\d|/ ?\w|to |per |or )"


def _card(record: Record) -> Node:
    content: list[Node | str]
    if is_sentence(record.head):
        content = _line_nodes(record.head, keeps_links=True)
    elif record.reference:
        content = [element("a", f' href="{escape(record.reference)}"', [record.title])]
    else:
        content = [element("b", "", [record.title])]
    follows_short = False
    for nodes, is_short in _details(record):
        content += [SEPARATOR if is_short and follows_short else element("br", "", []), *nodes]
        follows_short = is_short
    if record.image:
        content += [element("br", "", []), record.image]
    return element("div", "", content)


def _details(record: Record) -> Iterator[tuple[list[Node | str], bool]]:
    """Yield each detail's nodes, and whether it is short enough to share a line."""
    lines = record.details
    if record.prices:
        price, lines = _price_first(record)
        yield price, True
    label: list[Node | str] = []
    for line in _unbroken(filter(None, map(_trimmed, lines))):
        text = text_of(line)
        if is_label(line):
            label = [text.rstrip(":：") + ": "]
        # A bare number has lost the icon that said what it counts.
        elif label or re.search(r"[^\W\d]|[$€£¥₹%]", text) or re.search(DATE, text):
            is_short = len(text) <= SHORT
            yield label + _line_nodes(line, is_sentence(line) and not is_short), is_short
            label = []


def _unbroken(lines: Iterable[Line]) -> list[Line]:
    """Join the lines of a sentence that was broken only for its looks."""
    joined: list[Line] = []
    for line in lines:
        if joined and joined[-1][-1].run is line[0].run and line[0].text[0].islower():
            line[0].is_spaced = True
            line = joined.pop() + line
        joined.append(line)
    return joined


def _price_first(record: Record) -> tuple[list[Node | str], list[Line]]:
    current, *old = record.prices
    price: list[Node | str] = [as_shown(current)]
    rest: list[Line] = []
    for line in record.details:
        if not _has_price(record, line):
            rest.append(line)
            continue
        if rest and is_label(rest[-1]):
            rest.pop()
        text = text_of(line)
        amounts = [each.amount for each in find_prices(text)]
        is_own = amounts[0] == current.amount and not (old and old[0].amount in amounts)
        if is_own and len(text) <= SHORT and re.search(_QUALIFIED, text):
            price = _line_nodes(_trimmed(line), keeps_links=False)
        elif worded := [field for field in line if not is_only_prices(field.text)]:
            rest.append(line if worded[0].text[-1] in ":-–" else worded)  # a label needs its amount
    if old:
        price += [" ", element("s", "", [as_shown(old[0])])]
    return price, rest


def _has_price(record: Record, line: Line) -> bool:
    if not record.prices or any(map(is_prose, line)):
        return False
    shown = [price.amount for price in find_prices(text_of(line))]
    wholes = tuple(price.amount.partition(".")[0] for price in record.prices)
    return any(amount.startswith(wholes) for amount in shown)  # its cents may be glued on


def as_shown(price: ShownPrice) -> str:
    """Return a price without its labels, and with a point if its cents were only set smaller."""
    text = price.node.text(SHORT)
    for start, end, amount, _ in find_prices(text):
        if amount == price.amount:
            return text[start:end]
    return f"{price.currency}{' ' * price.currency.isalpha()}{price.amount}"


def _trimmed(line: Line) -> Line:
    worded = [place for place, field in enumerate(line) if field.text.strip(_PUNCTUATION)]
    return line[worded[0] : worded[-1] + 1] if worded else []


def _line_nodes(line: Line, keeps_links: bool) -> list[Node | str]:
    nodes: list[Node | str] = []
    for before, field in zip([line[0], *line], line):
        own = as_line(field.node, keeps_links)
        if isinstance(own, str) and not nodes:
            own = re.sub(r"^\s*[|·•,:;/–—-]\s", "", own)
        if nodes and (field.is_spaced or field.text in _DIVIDERS):
            nodes.append(" ")
        elif nodes and not keeps_links and (before.text[-1] + field.text[0]).isalnum():
            nodes.append(SEPARATOR if before.place == field.place else "")  # such as tags
        nodes.append(own)
    return nodes


# Around the records

_MAX_GAP = 4  # runs between a group's heading and its first record
_PANEL = r"(?i)breadcrumb|facet|filter|refine|pager|pagination|\bsort|toolbar|dialog|modal"
_CONTROL = r"""(?ix) \W?(?:
      (?:sort(?:ed)?|filters?|refine|narrow|view|show)(?:[ ](?:by|as|results|and|&)\W.*|[ ]by|:.*)?
    | (?:showing|displaying|viewing)\D*\d.* | [-\d,.+ of]{1,25}(?:result|product|item)s?.{0,6}
    | page[ ]\d+[ ]of[ ]\d+ | .{0,25}per[ ]page | (?:load|show|view)[ ]more(?:[ ]\w+)? | clear[ ]all
    | (?:(?:first|last|prev(?:ious)?|next|page|\d{1,4})\b[^\w$€£%,.]{0,5}(?:\.\.\.[ ]?)?){2,20}
    | next )\W?"""


def _drop_controls(choice: Choice) -> None:
    outline, title = choice.evidence.outline, choice.evidence.title
    # A panel has the name of one, and holds no record, no prose and not the title.
    vetoes = Totals(
        [run.first in choice.in_units or run.first == title or _is_text(run) for run in choice.runs]
    )
    is_panel = [False]
    for box in outline.boxes[1:]:
        is_named = not vetoes.of(box.first, box.end) and re.search(
            _PANEL, box.node.source[:MARKUP_LENGTH]
        )
        is_panel.append(is_panel[box.parent] or bool(is_named))
    for run in choice.runs:
        if run.first == title or not (choice.keep[run.first] or run.tag in HEADINGS):
            continue
        if is_panel[run.box] or (run.size < SHORT and re.fullmatch(_CONTROL, run.text)):
            choice.drop(run.first, "it is a control of the listing")


def _is_text(run: Run) -> bool:
    return run.size > PASSAGE and run.tag in ("p", "div") and not run.is_link


def _keep_heading(choice: Choice, record: Record, gap: range) -> None:
    """Keep the heading, or the line such as a date, that opens a group of records."""
    evidence = choice.evidence
    for number in reversed(gap[-_MAX_GAP:]):
        run = choice.runs[number]
        is_sibling = evidence.outline.boxes[run.box].parent == record.unit.box.parent
        is_label = run.size < SHORT and not run.links and not evidence.is_repeated[number]
        if run.tag in HEADINGS or (is_sibling and is_label):
            choice.add(number, "it heads a group of records")
            return
