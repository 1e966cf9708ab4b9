"""The roles of a list's slots: which is each record's title, its price, a detail or a control."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import islice
from math import fsum, log
from typing import NamedTuple

from ..dom import HEADINGS, Node, names
from ..metadata import Price, find_prices
from .fields import Field, read_fields
from .lists import Unit
from .scoring import Scored
from .signatures import DATE

_MAX_TITLE = 300
_MAX_PRICE_TEXT = 80
_MAX_LABEL = 60
_MAX_ELEMENTS = 300  # of a unit, in which its link and image are sought
_CONSTANT = 0.6  # the share of a slot's instances that one text must have to be a fixed wording
_RARE = 0.3  # a slot that fewer units have is no field of the list
_FAINT = 0.12  # a slot with less than this share of the best slot's score is left out
_CONTROLS = names("button label option")
_STRUCK = names("del s strike")
_TITLE_MARKUP = r"(?<!sub)(?<!sub-)(?:title|headline|heading|name)(?!=)"
_NOT_TITLE_MARKUP = (
    r"brand|vendor|author|categor|kicker|eyebrow|badge|price|rating|review|\btag|btn|button|date"
    r"|user|desc|excerpt|summary"
)
_OLD_PRICE_MARKUP = (
    r"line-through|strike|compare|(?<![a-z])(?:old|was|list|rrp|msrp|original|sav\w+|unit)(?![a-z])"
)
_NOT_PRICE_LABEL = r"(?i)\b(?:save|was|off|rrp|msrp|uvp|statt|shipping|delivery)\b"

Slot = tuple[int, str]  # a run's style, and a field's place in the run


class Record(NamedTuple):
    """A unit whose fields have their roles."""

    unit: Unit
    title: Field
    link: Node | None
    price: Price | None
    price_field: Field | None
    details: list[Field]  # the price among them


def read_records(scored: Scored, units: Sequence[Unit]) -> list[Record]:
    """Give each slot one role, from all its instances."""
    fields = [_fields(scored, unit) for unit in units]
    slots: dict[Slot, list[Field]] = defaultdict(list)
    units_with: Counter[Slot] = Counter()
    for own in fields:
        for field in own:
            slots[_slot(scored, field)].append(field)
        units_with.update({_slot(scored, field) for field in own})
    coverage = {slot: count / len(units) for slot, count in units_with.items()}
    merits = {slot: _title_merit(scored, slots[slot], coverage[slot]) for slot in slots}
    data = _data_slots(scored, slots, coverage)
    links = _own_links(units)
    records = []
    for unit, own, link in zip(units, fields, links):
        if own:
            title = max(own, key=lambda field: merits[_slot(scored, field)])
            if merits[_slot(scored, title)] > 0:
                price, price_field = _price([field for field in own if field is not title])
                details = [f for f in own if f is price_field or _slot(scored, f) in data]
                details = _without_repeats(title, details)
                records.append(Record(unit, title, title.link or link, price, price_field, details))
    return records


def _fields(scored: Scored, unit: Unit) -> list[Field]:
    outline = scored.evidence.outline
    if unit.is_item:
        item = unit.nodes[0]
        nodes = item.children if isinstance(item, Node) else unit.nodes
        return read_fields(outline, outline.runs[unit.runs.start], nodes) if nodes else []
    return [field for number in unit.runs for field in read_fields(outline, outline.runs[number])]


def _slot(scored: Scored, field: Field) -> Slot:
    return scored.evidence.paths[field.run.first].style, field.place


def _markup(scored: Scored, field: Field) -> str:
    """Return the names of a field's elements, and of the boxes that hold nothing else."""
    outline = scored.evidence.outline
    nodes, box = [*field.elements], outline.boxes[field.run.box]
    if 2 * len(field.text) > len(field.run.text):
        while box.end - box.first == 1 and box.depth:
            nodes.append(box.node)
            box = outline.boxes[box.parent]
    labels = ("class", "itemprop", "data-testid", "data-test")
    return " ".join([node.get(name)[:_MAX_TITLE] for node in nodes for name in labels]).lower()


def _title_merit(scored: Scored, fields: list[Field], coverage: float) -> float:
    """Weigh the signs that a slot holds the titles: it is in each unit, and in each another."""
    first, count = fields[0], len(fields)
    markup = _markup(scored, first)
    length = sum(len(field.text) for field in fields) / count
    texts = [field.text for field in fields[:5]]
    is_heading = first.has_tag(HEADINGS) or "<h" in markup
    merit = 3 * len({field.text for field in fields}) / count + 3 * coverage - 2
    merit += 2.5 * is_heading + 2 * sum(bool(field.link) for field in fields) / count
    merit += 1.5 * bool(re.search(_TITLE_MARKUP, markup))
    merit -= 1.5 * bool(re.search(_NOT_TITLE_MARKUP, markup)) + 3 * first.has_tag(_CONTROLS)
    merit += min(log(length), 3.5) - 2.5 - 3 * max(log(length / 110), 0)
    merit -= 5 * sum(map(_is_value, texts)) / len(texts)
    return merit + 0.5 * first.has_tag(names("b strong"))


def _is_value(text: str) -> bool:
    """Tell a number, a price or a date from a name."""
    if len(text) > _MAX_LABEL:
        return False
    rest = re.sub(DATE, "", text)
    return sum(map(str.isalpha, rest)) < 2 or bool(len(text) < 25 and find_prices(text))


def _data_slots(
    scored: Scored, slots: dict[Slot, list[Field]], coverage: dict[Slot, float]
) -> set[Slot]:
    """Return the slots whose text varies, and the labels on their lines."""
    scores = {
        slot: fsum([scored.scores[field.run.first] for field in fields]) / len(fields)
        for slot, fields in slots.items()
    }
    faint = _FAINT * max(scores.values(), default=0)
    varying = set()
    for slot, fields in slots.items():
        is_prose = max(len(field.text) for field in fields) > _MAX_LABEL
        is_common = coverage[slot] >= _RARE or is_prose
        if is_common and scores[slot] >= faint and not _is_control(fields):
            varying.add(slot)
    lines = {(field.run, field.line) for slot in varying for field in slots[slot]}
    labels = {
        slot
        for slot, (first, *_) in slots.items()
        if (first.run, first.line) in lines and not first.link and not first.has_tag(_CONTROLS)
    }
    return varying | labels


def _is_control(fields: list[Field]) -> bool:
    if fields[0].has_tag(_CONTROLS):
        return True
    most = Counter(field.text for field in fields).most_common(1)[0][1]
    return most > 1 and most >= _CONSTANT * len(fields)


def _price(fields: list[Field]) -> tuple[Price | None, Field | None]:
    """Return the price to pay: the lower of the first two that are not struck out."""
    found = []
    for field in fields:
        if len(field.text) <= _MAX_PRICE_TEXT and not field.has_tag(_STRUCK):
            prices = [price for price in find_prices(field.text) if float(price.amount)]
            is_old = prices and re.search(_OLD_PRICE_MARKUP, field.markup())
            if prices and not is_old and not re.search(_NOT_PRICE_LABEL, field.text):
                found.append((prices[0], field))
    if len(found) > 1 and 0.4 < float(found[1][0].amount) / float(found[0][0].amount) < 1:
        return found[1]
    return found[0] if found else (None, None)


def _without_repeats(title: Field, details: list[Field]) -> list[Field]:
    """Drop what a card says twice, as for two sizes of screen, or around its title."""
    seen = {title.text}
    kept = []
    for field in details:
        is_repeat = field.text in seen and (len(field.text) > 3 or field.text == field.run.text)
        is_echo = title.text in field.text and len(field.text) < len(title.text) + 20
        if field is not title and not is_repeat and not is_echo:
            seen.add(field.text)
            kept.append(field)
    return kept


def elements_in(unit: Unit) -> list[Node]:
    tops = (node for node in unit.nodes if isinstance(node, Node))
    return list(islice((inner for top in tops for inner in top.walk()), _MAX_ELEMENTS))


def _own_links(units: Sequence[Unit]) -> list[Node | None]:
    """Return each unit's first link that leads where no other unit's does."""
    links = [[node for node in elements_in(unit) if node.tag == "a"] for unit in units]
    counts = Counter(target for own in links for target in {link.get("href") for link in own})
    return [next((link for link in own if counts[link.get("href")] == 1), None) for own in links]
