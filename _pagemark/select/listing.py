"""Writing a listing: its records as cards or as the page has them, and what stands around them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from html import escape
from itertools import groupby
from typing import NamedTuple

from ..dom import BLOCKS, EMBEDS, HEADINGS, Node, element, names
from .choice import Choice
from .evidence import Totals, markup_words
from .fields import Field, lines_of
from .junk import LABEL, PASSAGE
from .lists import Unit
from .outline import Box, Pruner, Run
from .posts import SEPARATOR
from .records import Offer, Record
from .signatures import DATE

# Placing

_MAX_CARD = 700  # records that are longer on average are sections
_MAX_PASSAGES = 1.5  # and so are those with more paragraphs
_NOT_IN_CARDS = names("pre table")


class ChosenRecord(NamedTuple):
    """A record's facts, and its node in the tree of the selection."""

    title: str
    reference: str
    price: str | None
    currency: str | None
    whole: Node


class Listing(NamedTuple):
    records: tuple[ChosenRecord, ...]
    has_more: bool  # than `max_repeated_items` allows


class _Form(Enum):
    CARD = auto()
    SECTION = auto()  # what is kept of the unit, as the page has it
    ITEM = auto()  # of a list that stays as it is
    ROW = auto()  # of a table that stays as it is


class _Entry(NamedTuple):
    record: Record
    form: _Form
    fault: str = ""  # why it is left out


_REPEAT, _SURPLUS = "its record is a repeat", "it is past max_repeated_items"


def place_records(choice: Choice, lists: Sequence[Sequence[Record]], limit: int) -> Listing:
    """Put the records of some lists in the place of their runs."""
    entries = [
        _Entry(each, form) for records in lists for each, form in zip(records, _forms(records))
    ]
    entries.sort(key=lambda entry: entry.record.unit.runs.start)
    entries = _with_faults(entries, limit)
    placer = _Placer(choice, entries)
    for count, entry in enumerate(entries, 1):
        placer.settle(entry, f"record {count}")
    tidy_around(choice, [entry.record.unit for entry in entries if not entry.fault])
    chosen = []
    for _, group in groupby(
        entries, lambda entry: entry.record.unit.holder or entry.record.unit.box
    ):
        chosen += placer.place(list(group))
    return Listing(tuple(chosen), any(entry.fault == _SURPLUS for entry in entries))


def _forms(records: Sequence[Record]) -> list[_Form]:
    """Return how each record of a list is written. In doubt it keeps the page's own form."""
    count, holder = len(records), records[0].unit.holder
    if holder and holder.node.tag == "table":
        return [_Form.ROW] * count
    if holder:
        is_shelf = 2 * sum(bool(each.offer or each.image) for each in records) > count
        is_prose = 2 * sum(each.title.is_in_sentence for each in records) > count
        is_plain = holder.node.tag == "dl" or is_prose or not is_shelf
        return [_Form.ITEM if is_plain else _Form.CARD] * count
    sizes = [len(field.text) for record in records for field in record.details]
    passages = sum(size > PASSAGE for size in sizes)
    if sum(sizes) > _MAX_CARD * count or passages > _MAX_PASSAGES * count:
        return [_Form.SECTION] * count
    return [_Form.SECTION if _has_own_layout(each) else _Form.CARD for each in records]


def _has_own_layout(record: Record) -> bool:
    runs = {field.run for field in record.details if field.run is not record.title.fields[0].run}
    return any(run.tag in _NOT_IN_CARDS and run.size > PASSAGE for run in runs)


def _with_faults(entries: Sequence[_Entry], limit: int) -> list[_Entry]:
    """Mark the repeats and the surplus. A table's rows are data, and are never either."""
    seen: set[tuple[str, str]] = set()
    marked = []
    count = 0
    for entry in entries:
        record = entry.record
        key = record.title.text, _reference(record)
        if entry.form is _Form.ROW:
            marked.append(entry)
        elif record.link and key in seen and entry.form is _Form.CARD:
            marked.append(entry._replace(fault=_REPEAT))
        elif 0 < limit <= count:
            marked.append(entry._replace(fault=_SURPLUS))
        else:
            seen.add(key)
            count += 1
            marked.append(entry)
    return marked


def _reference(record: Record) -> str:
    return record.link.get("href") if record.link else ""


class _Placer:
    def __init__(self, choice: Choice, entries: Sequence[_Entry]) -> None:
        self._choice = choice
        self._in_sections = choice.keep[:]
        for entry in entries:
            for field in entry.record.details:
                self._in_sections[field.run.first] |= field.is_prose
        self._pruner = Pruner(choice.evidence.outline, self._in_sections)
        self._cards = element("ul", "", [])  # the open list
        self._end = 0  # of the last record's runs
        self._settled: set[Box] = set()

    def settle(self, entry: _Entry, name: str) -> None:
        """Give each run of a record its role, for the diagnostics."""
        record, choice = entry.record, self._choice
        if holder := record.unit.holder:
            if holder not in self._settled:
                self._settled.add(holder)
                for number in range(holder.first, holder.end):
                    choice.settle(
                        number, entry.fault != _SURPLUS, entry.fault or "it lists records"
                    )
            return
        roles = {} if entry.fault else self._roles(entry)
        for number in record.unit.runs:
            reason = entry.fault or f"{name}: {roles.get(number, 'control')}"
            choice.settle(number, number in roles, reason)

    def _roles(self, entry: _Entry) -> dict[int, str]:
        record = entry.record
        if entry.form is _Form.SECTION:
            roles = {number: "detail" for number in record.unit.runs if self._in_sections[number]}
        else:
            roles = {field.run.first: "detail" for field in record.details}
            if record.offer:
                roles[record.offer.run] = "price"
        roles[record.title.fields[0].run.first] = "title"
        return roles

    def place(self, entries: Sequence[_Entry]) -> list[ChosenRecord]:
        """Write one record, or all those of one list or table that is written as a whole."""
        written = [entry for entry in entries if not entry.fault]
        holder = entries[0].record.unit.holder
        if written and holder and written[0].form is not _Form.CARD:
            self._choice.insert(holder.first, [_without_surplus(holder.node, entries)])
            self._cards = element("ul", "", [])
            return [_chosen(entry.record, entry.record.unit.nodes[0]) for entry in written]
        return [_chosen(entry.record, self._write(entry)) for entry in written]

    def _write(self, entry: _Entry) -> Node:
        choice, runs = self._choice, entry.record.unit.runs
        if entry.form is _Form.SECTION or any(choice.keep[self._end : runs.start]):
            self._cards = element("ul", "", [])
        self._end = runs.stop
        if entry.form is _Form.SECTION:
            whole = self._section(entry.record)
            choice.insert(runs.start, [whole])
            return whole
        if not self._cards.children:
            choice.insert(runs.start, [self._cards])
        whole = card(entry.record)
        self._cards.children.append(element("li", "", [whole]))
        return whole

    def _section(self, record: Record) -> Node:
        runs, title = record.unit.runs, record.title.fields[0].run
        content = self._pruner.excerpt(runs.start, runs.stop)
        if not self._in_sections[title.first]:
            tag = title.tag if title.tag in HEADINGS else "p"
            content.insert(0, element(tag, "", [linked_title(record)]))
        return element("div", "", content)


def _without_surplus(holder: Node, entries: Sequence[_Entry]) -> Node:
    surplus = next((entry.record.unit.nodes[0] for entry in entries if entry.fault), None)
    if surplus is None:
        return holder
    return element(holder.tag, holder.source, holder.children[: holder.children.index(surplus)])


def _chosen(record: Record, whole: Node | str) -> ChosenRecord:
    assert isinstance(whole, Node)
    price = record.offer.price if record.offer else None
    amount, currency = (price.amount, price.currency) if price else (None, None)
    return ChosenRecord(record.title.text, _reference(record), amount, currency, whole)


# Cards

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


# Around the records

_MAX_GAP = 4  # runs between a group's heading and its first record
_PANELS = names("""
    breadcrumb breadcrumbs facet facets filter filters pager pagination paging refinement
    refinements sort sorting toolbar""")
_CONTROL = r"""(?ix) \W*(?:
      (?:sort(?:ed)?|order|filters?|refine|narrow|view|show|display)
        (?:[ ](?:by|as|results)\b.*|:.*)?
    | (?:showing|displaying|viewing|you've[ ]viewed)\b.*\d.*
    | (?:[\d,.]+[ ]?(?:[-–]|to|of)[ ]?)*[\d,.]+\+?[ ]?(?:results?|products?|items?)(?:[ ]found)?
    | page[ ]\d+(?:[ ]of[ ]\d+)? | .{0,20}\bper[ ]page\b.{0,20}
    | (?:load|show|view)[ ]more(?:[ ]\w+)? | (?:clear|reset|remove)[ ](?:all|filters?)
    | (?:(?:first|last|prev(?:ious)?|next|page|older|newer|posts|\d+)\b\W*){2,} | next | previous
    | filters?[ ](?:and|&)[ ]sort | sort[ ](?:and|&)[ ]filters?
    | sortieren(?:[ ]nach.*)? | trier[ ]par.* | ordenar[ ]por.*
    )\W*"""


def tidy_around(choice: Choice, units: Sequence[Unit]) -> None:
    """Settle the runs before, between and after some units, which are in page order."""
    _drop_panels(choice)
    _drop_controls(choice)
    end = 0
    for unit in units:
        _keep_heading(choice, unit, range(end, unit.runs.start))
        end = unit.runs.stop


def _drop_controls(choice: Choice) -> None:
    """Drop what sorts, filters, counts and pages the records, and the trail that leads to them."""
    trail = _letters("".join(choice.evidence.metadata.breadcrumbs[:2]))
    for run in choice.runs:
        number = run.first
        if number == choice.evidence.title or not (choice.keep[number] or run.tag in HEADINGS):
            continue
        if run.size < LABEL and re.fullmatch(_CONTROL, run.text):
            choice.drop(number, "it is a control of the listing")
        elif trail and run.links and not _is_prose(run) and _letters(run.text).startswith(trail):
            choice.drop(number, "it is the page's breadcrumbs")


def _drop_panels(choice: Choice) -> None:
    """A panel has the name of one, and holds no record, no prose and not the title."""
    vetoes = Totals(
        run.first in choice.in_units or run.first == choice.evidence.title or _is_prose(run)
        for run in choice.runs
    )
    done = 0
    for box in choice.evidence.outline.boxes:
        if box.first < done or vetoes.of(box.first, box.end):
            continue
        if not _PANELS.isdisjoint(markup_words(box.node.source)):
            done = box.end
            for number in range(box.first, box.end):
                choice.drop(number, "it is in a panel of the listing's controls")


def _letters(text: str) -> str:
    return re.sub(r"\W", "", text[:PASSAGE])


def _is_prose(run: Run) -> bool:
    return run.size > PASSAGE and run.tag in ("p", "div") and not run.is_link


def _keep_heading(choice: Choice, unit: Unit, gap: range) -> None:
    """Keep the heading, or the line such as a date, that opens a group of records."""
    outline = choice.evidence.outline
    for number in reversed(gap[-_MAX_GAP:]):
        run = choice.runs[number]
        if number in choice.in_units or number == choice.evidence.title:
            return
        if run.tag in HEADINGS or _is_divider(choice, run, unit):
            # A heading of the group lies in a box that starts with it, or among the records.
            around = outline.around(number, unit.runs.start + 1)
            is_among = around is outline.boxes[unit.box.parent]
            if is_among or number - around.first < _MAX_GAP:
                choice.add(number, "it heads a group of records")
            return


def _is_divider(choice: Choice, run: Run, unit: Unit) -> bool:
    box = choice.evidence.outline.boxes[run.box]
    is_sibling = box.parent == unit.box.parent and box.end - box.first == 1
    is_one_of_several = len(choice.evidence.slots[choice.paths[run.first].style]) > 1
    is_label = run.size < LABEL and not run.links and not choice.evidence.is_repeated[run.first]
    return is_sibling and is_one_of_several and is_label and run.tag != "button"
