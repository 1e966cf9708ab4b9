"""Putting a listing's records on the page: as cards, or where that is safer as they are."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from ..dom import HEADINGS, Node, element, names
from .cards import card, linked_title
from .choice import Choice
from .junk import PASSAGE
from .outline import Box
from .outline import Pruner
from .records import Record
from .shelves import tidy_around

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
