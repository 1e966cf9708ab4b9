"""Finding a listing's records: its own lists, and one role for each slot from all its instances."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import compress, groupby, islice
from math import fsum, log
from typing import NamedTuple

from ..dom import EMBEDS, HEADINGS, Node, element, names
from ..metadata import find_prices
from ..metadata.markup import marks
from ..metadata.storefront import ShownPrice, View, former_price, shown_prices
from ..strings import collapse
from .bodies import DATE, has_date
from .evidence import MIN_UNITS, TINY, Evidence, Template, Totals, look_of
from .model import Forest, Row
from .outline import BOXES, Box, Outline, Run
from .scoring import Scored, likeness

# Fields: the pieces of a run that a template filled in one by one, such as a name and a date

_MAX_DEPTH = 12  # deeper elements are not taken apart
_MAX_LABELLED = 40  # the length of a label with its value, as in "Posts: <b>4</b>"
_MAX_LETTERS_IN_NUMBER = 3  # as in "EUR 41.95"
_ONE_FIELD = HEADINGS | names("button del pre s strike time")
_NO_TEXT = EMBEDS | {"svg"}


class Field:
    __slots__ = ("elements", "is_spaced", "line", "link", "node", "place", "run", "text")

    def __init__(self, run: Run, line: int, place: str, node: Node | str, text: str) -> None:
        self.run = run
        self.line = line  # fields of one run that are shown on one line have the same number
        self.place = place  # the looks of the elements from the run's box down to it
        self.node = node
        self.text = text
        self.is_spaced = False  # whether a space precedes it
        self.elements: list[Node] = []  # those around it and in it, inside the run
        self.link: Node | None = None

    def has_tag(self, tags: frozenset[str]) -> bool:
        return self.run.tag in tags or not tags.isdisjoint([node.tag for node in self.elements])

    def markup(self) -> str:
        return " ".join([node.source[:_MAX_LENGTH] for node in self.elements]).lower()


def read_fields(outline: Outline, run: Run, nodes: Sequence[Node | str] = ()) -> list[Field]:
    fields = _Reader(run).read(nodes or outline.nodes(run), "", 0)
    if run.linked == 1 and (link := _link_around(outline, run)):
        for field in fields:
            field.link = field.link or link
    return fields


def _link_around(outline: Outline, run: Run) -> Node | None:
    boxes = islice(outline.above(outline.boxes[run.box]), _MAX_DEPTH)
    return next((box.node for box in boxes if box.node.tag == "a"), None)


class _Reader:
    def __init__(self, run: Run) -> None:
        self._run = run
        self._line = 0
        self._after_space = False

    def read(self, nodes: Sequence[Node | str], place: str, depth: int) -> list[Field]:
        fields: list[Field] = []
        for node in nodes:
            if isinstance(node, str):
                fields += self._read_text(node, node, place)
            elif node.tag == "br":
                self._line += 1
            elif node.children and not node.hidden and node.tag not in _NO_TEXT:
                self._line += node.tag in BOXES
                fields += self._read_element(node, f"{place} {look_of(node)}", depth + 1)
                self._line += node.tag in BOXES
        return fields

    def _read_text(self, node: Node | str, text: str, place: str) -> list[Field]:
        is_spaced = self._after_space or text[:1].isspace()
        self._after_space = text[-1:].isspace() if text else is_spaced
        if not (text := collapse(text)):
            return []
        field = Field(self._run, self._line, place, node, text)
        field.is_spaced = is_spaced
        return [field]

    def _read_element(self, node: Node, place: str, depth: int) -> list[Field]:
        if depth > _MAX_DEPTH:
            return self._read_text(node, node.text(), place)
        fields = self.read(node.children, place, depth)
        if len(fields) > 1 and _is_one_field(node, fields):
            first = fields[0]
            first.text = node.text()
            first.elements = [inner for field in fields for inner in field.elements]
            first.link = next((field.link for field in fields if field.link), None)
            fields = [first]
        for field in fields:
            field.elements.append(node)
            if node.tag == "a":
                field.link = node
        if len(fields) == 1:
            fields[0].node, fields[0].place = node, place
        return fields


def _is_one_field(node: Node, fields: list[Field]) -> bool:
    """Tell whether the pieces of an element only style one value."""
    if node.tag in _ONE_FIELD:
        return node.tag not in HEADINGS or len({field.link for field in fields}) == 1
    if fields[0].line != fields[-1].line or any(field.link for field in fields):
        return False
    has_bare_text = any(isinstance(field.node, str) for field in fields)
    if node.tag == "a" and has_bare_text:
        return True
    if sum([len(field.text) for field in fields]) > _MAX_LABELLED:
        return False
    letters = sum(map(str.isalpha, "".join([field.text for field in fields])))
    return has_bare_text or letters <= _MAX_LETTERS_IN_NUMBER


# Lists

_MAX_CANDIDATES = 20
_LIST_SAMPLE = 24  # units by which a list is described
_FLAT_LISTS = names("dl ol table ul")
_PRICE = r"[$€£¥₹] ?\d|\d ?(?:[€円元]|kr|zł|USD|EUR)|\b(?:Rs|USD|EUR|CHF|AED)\.? ?\d"
_MENU, _SURE = 0.02, 0.6  # scores
_MAX_CARD_RUNS = 12  # in a list of two
_MIN_PAIR_LIKENESS = 0.6
_SIZE_WORTH = 0.1  # of a list's size beside its mass, in choosing the candidates


class Unit(NamedTuple):
    """What may be a record: some runs, or an item of a list that is one run."""

    runs: range
    nodes: list[Node | str]
    box: Box  # its own, the one that opens it, or for an item its list's
    holder: Box | None = None  # its list, if that is one run, or its table of data


class Candidate(NamedTuple):
    units: list[range]  # for a list that is one run, that run
    boxes: list[Box]
    length: int  # the number of items
    template: Template | None


def judged(scored: Scored, forest: Forest) -> list[tuple[float, Candidate]]:
    found = [
        (forest.predict_from({"list": row}), each)
        for each, row in candidates(scored)
        if row["mean"] > _MENU or row["unit_prices"]
    ]
    return sorted(found, key=lambda each: each[0], reverse=True)


def listing_signs(scored: Scored, chance: float, best: Candidate) -> float:
    """Return the log-odds that the best list adds: a listing has no text that its list follows.

    The weights are from a regression.
    """
    evidence = scored.evidence
    text = sum(compress(evidence.sizes, [each > _SURE for each in scored.scores]))
    masses = evidence.mass_of(scored.scores)
    before = masses.of(0, best.units[0].start) / masses.all
    return 4 + 2.4 * chance - 0.5 * log(1 + text) - 2.5 * before


def units_of(outline: Outline, candidate: Candidate) -> Iterator[Unit]:
    for runs, box in zip(candidate.units, candidate.boxes):
        if not candidate.template:
            for item in _items(box.node.children):
                yield Unit(runs, [item], box, holder=box)
            continue
        last: Box = outline.boxes[outline.runs[runs.stop - 1].box]
        stop = outline.runs[runs.stop - 1].stop
        while last.depth >= box.depth:  # up to the last sibling that the unit reaches
            last, stop = outline.boxes[last.parent], last.stop
        table = _headed_table(outline, box) if box.node.tag == "tr" else None
        if not table or _has_data(box.node):
            yield Unit(runs, last.node.children[box.start : stop], box, holder=table)


def _headed_table(outline: Outline, row: Box) -> Box | None:
    table = next((box for box in outline.above(row) if box.node.tag == "table"), row)
    boxes = outline.above(outline.boxes[outline.runs[table.first].box], table.depth)
    cells = [box.node.tag for box in boxes if box.node.tag in ("td", "th")]
    return table if table is not row and cells[:1] == ["th"] else None


def _items(nodes: list[Node | str]) -> Iterator[Node]:
    for node in nodes:
        if isinstance(node, Node) and not node.hidden:
            if node.tag == "tbody":
                yield from _items(node.children)
            elif node.tag in ("li", "dt") or (node.tag == "tr" and _has_data(node)):
                yield node


def _has_data(row: Node) -> bool:
    return any(isinstance(cell, Node) and cell.tag == "td" for cell in row.children)


def _all_lists(evidence: Evidence) -> Iterator[Candidate]:
    # Of equal lists, the outermost stays.
    for template in reversed([*evidence.templates.all, *_pairs(evidence)]):
        yield Candidate(template.units, template.boxes, len(template.units), template)
    for numbers in evidence.slots.values():
        if evidence.runs[numbers[0]].tag in _FLAT_LISTS:
            boxes = [evidence.outline.boxes[evidence.runs[number].box] for number in numbers]
            boxes = [box for box in boxes if len(box.parts) == 1]
            count = sum(1 for box in boxes for _ in _items(box.node.children))
            if count >= MIN_UNITS:
                yield Candidate([range(box.first, box.end) for box in boxes], boxes, count, None)


def _pairs(evidence: Evidence) -> Iterator[Template]:
    """Two units show no loop, unless they are small and much alike."""
    for style, boxes in evidence.templates.boxes_of.items():
        if len(boxes) == 2 and boxes[0].parent == boxes[1].parent:
            units = [range(box.first, box.end) for box in boxes]
            pair = Template(units, boxes, style, is_boxed=True)
            are_cards = all(
                1 < len(unit) <= _MAX_CARD_RUNS and evidence.linked.over([unit]) for unit in units
            )
            if are_cards and likeness(evidence, pair) >= _MIN_PAIR_LIKENESS:
                yield pair


def candidates(scored: Scored) -> Iterator[tuple[Candidate, Row]]:
    evidence, runs = scored.evidence, scored.evidence.runs
    masses = evidence.mass_of(scored.scores)
    has_price = re.compile(_PRICE).search
    counts = {
        "links": Totals([run.links for run in runs]),
        "headings": Totals([run.tag in HEADINGS for run in runs]),
        "prices": Totals([bool(has_price(run.text, 0, _LONG)) for run in runs]),
        "repeats": Totals(evidence.is_repeated),
        "size": evidence.size,
        "mass": masses,
    }

    def promise(candidate: Candidate) -> float:
        return masses.over(candidate.units) + _SIZE_WORTH * evidence.size.over(candidate.units)

    distinct = {(*each.units, each.length): each for each in _all_lists(evidence)}
    best = sorted(distinct.values(), key=promise, reverse=True)[:_MAX_CANDIDATES]
    for rank, candidate in enumerate(best):
        share = candidate.length / max(each.length for each in best)
        row = _describe(scored, candidate, counts)
        yield candidate, {**row, "rank": rank, "count_share": share}


def _describe(scored: Scored, candidate: Candidate, counts: dict[str, Totals]) -> Row:
    evidence, (units, boxes, count, template) = scored.evidence, candidate
    first, size = units[0].start, evidence.size.over(units)
    sample = units[:: 1 + len(units) // _LIST_SAMPLE]
    sizes = [evidence.size.of(runs.start, runs.stop) for runs in sample]
    styles = sum(len({evidence.paths[number].style for number in runs}) for runs in sample)
    images = sum(box.images for box in boxes)
    row = {
        "listing": scored.types["listing"],
        "collection": scored.types["collection"],
        "count": count,
        "parents": len({box.parent for box in boxes}) / len(boxes),
        "likeness": likeness(evidence, template) if template else 1,
        "unit_runs": sum(map(len, units)) / count,
        "size_spread": max(sizes) / min(sizes),
        # A row of cards has several runs in each slot, and a card one.
        "inner_repeats": sum(map(len, sample)) / styles,
        "mean": counts["mass"].over(units) / size,
        "linked": evidence.linked.over(units) / size,
        "images": images / count,
        "image_share": images / (evidence.outline.images + TINY),
        "from_title": first - evidence.title,
        "markup_weight": evidence.paths[first].weight,
    }
    for name, totals in counts.items():
        amount = totals.over(units)
        row[f"unit_{name}"], row[f"{name}_share"] = amount / count, amount / totals.all
        row[f"{name}_before"] = totals.of(0, first) / totals.all
    return row


# Records

# The chance that a list needs: the first, and any other.
_POSSIBLE, _LIKELY = 0.1, 0.45
_LOOSE_CARD = 0.35  # the score that its link needs
SHORT = 60  # the length of a name, a date or a price with its label
_MIN_RUNNING_TEXT = 12  # bytes, so that a few ideographs count as words
_MAX_ELEMENTS = 300  # of a unit, in which its link and image are sought
_MAX_LENGTH = 300  # of an attribute that is read, and of a line that may hold a title
_MAX_TITLE_PLACE = 12  # among the fields of a line
_MAX_TITLES = 2  # a unit with more links in its title's slot is a group of records
_MOST = 0.8
_MAX_GROUPS = 0.33  # the share of a list's units that may look like groups
_TERMS = names("dt")
_ICON = r"""(?ix)
    (?<![a-z])(?:icons?|avatars?|badges?|stars?|ratings?|flags?|swatch|loading|empty)(?![a-z])
    | width=\W?(?:[1-4][0-9]|[2-9])\b(?!%)"""

Line = list[Field]
Slot = tuple[int, str]  # a run's style, and a field's place in the run


class Record(NamedTuple):
    unit: Unit
    title: str
    head: Line  # the title's fields, or the whole sentence that it is in
    reference: str
    image: Node | None
    prices: Sequence[ShownPrice]  # the one to pay, and then any old one
    details: list[Line]


def is_prose(field: Field) -> bool:
    return len(field.text) > SHORT


def _is_running_text(field: Field) -> bool:
    """Tell whether it is some words in no element of their own, as around a link in a sentence."""
    is_bare = isinstance(field.node, str) and not field.link
    return is_bare and len(field.text.encode("utf-8", "replace")) >= _MIN_RUNNING_TEXT


def is_sentence(line: Line) -> bool:
    return len(line) > 1 and any(map(_is_running_text, line))


def is_label(line: Line) -> bool:
    if len(line) != 1 or is_prose(line[0]):
        return False
    return line[0].text[-1] in ":：" or line[0].has_tag(_TERMS)


def text_of(line: Line) -> str:
    return " ".join([field.text for field in line])


def gather_records(scored: Scored, ranked: Sequence[tuple[float, Candidate]]) -> list[list[Record]]:
    """Return the records of each list. A list of prose, or of groups, gives way to the next."""
    taken: set[int] = set()
    found: list[list[Record]] = []
    for chance, candidate in ranked:
        is_free = all(map(taken.isdisjoint, candidate.units))
        if chance >= (_LIKELY if found else _POSSIBLE) and is_free:
            units = list(units_of(scored.evidence.outline, candidate))
            if records := _read_records(scored, units):
                found.append(records)
                taken.update(*candidate.units)
                if table := units[0].holder:
                    taken.update(range(table.first, table.end))
    for units in _loose_cards(scored, taken) if found else ():
        if records := _read_records(scored, units):
            found.append(records)
    return found


def _loose_cards(scored: Scored, taken: set[int]) -> Iterable[list[Unit]]:
    """Find the cards in no list, such as a lead story: a link, with a picture or a text."""
    evidence, boxes = scored.evidence, scored.evidence.outline.boxes
    links = [
        run
        for run in evidence.runs[evidence.title + 1 :]
        if run.is_link and run.links == 1 and scored.scores[run.first] > _LOOSE_CARD
    ]
    own = {run.first for run in links} | {evidence.title} | taken
    rivals = Totals([run.tag in HEADINGS or run.first in own for run in evidence.runs])
    alike = defaultdict(list)
    for run in links:
        box = boxes[run.box]
        while box.depth > 1 and _is_card(boxes[box.parent], rivals):
            box = boxes[box.parent]
        has_more = box.images or (run.tag in HEADINGS and box.end - box.first > 1)
        if has_more and run.first not in taken and _is_card(box, rivals):
            unit = Unit(range(box.first, box.end), [box.node], box)
            alike[evidence.paths[run.first].style].append(unit)
    return alike.values()


def _is_card(box: Box, titles: Totals) -> bool:
    return box.end - box.first <= _MAX_CARD_RUNS and titles.of(box.first, box.end) == 1


class _Card(NamedTuple):
    unit: Unit
    slots: dict[Field, Slot]
    lines: list[Line]
    references: list[str]
    image: Node | None
    openings: list[_Instance]


class _Instance(NamedTuple):
    field: Field
    line: Line
    alt: str


def _read_records(scored: Scored, units: Sequence[Unit]) -> list[Record]:
    cards = [card for unit in units if (card := _take_apart(scored, unit)).slots]
    fields: dict[Slot, list[Field]] = defaultdict(list)
    openings: dict[Slot, list[_Instance]] = defaultdict(list)
    for card in cards:
        for field, slot in card.slots.items():
            fields[slot].append(field)
        for each in card.openings:
            openings[card.slots[each.field]].append(each)
    holders = Counter(slot for card in cards for slot in set(card.slots.values()))
    coverage = {slot: holders[slot] / len(cards) for slot in fields}
    merits = {slot: _title_merit(scored, openings[slot], coverage[slot]) for slot in openings}
    data = _data_slots(scored, fields, coverage)
    targets = Counter(target for card in cards for target in set(card.references))
    records = []
    groups = paragraphs = 0
    for card in cards:
        best = max(card.openings, key=lambda each: merits[card.slots[each.field]])
        if merits[card.slots[best.field]] > _LEAST_MERIT:
            own_target = next((each for each in card.references if targets[each] == 1), "")
            records.append(_record(card, best, data, own_target))
            groups += _is_group(card, card.slots[best.field])
            paragraphs += _is_mid_sentence(best) or _is_paragraph(records[-1])
    is_plain = 2 * paragraphs <= len(records) and groups <= _MAX_GROUPS * len(records)
    is_varied = len(units) == 1 or len({record.title for record in records}) > 1
    linked = [record for record in records if record.reference]
    if len(linked) > _MOST * len(records):  # then the others are the page's own sections
        records = [record for record in records if record.reference or record.prices]
    return records if is_plain and is_varied else []


def _take_apart(scored: Scored, unit: Unit) -> _Card:
    outline = scored.evidence.outline
    tops = [node for node in unit.nodes if isinstance(node, Node)]
    slots: dict[Field, Slot] = {}
    for run in outline.runs[unit.runs.start : unit.runs.stop]:
        style = scored.evidence.paths[run.first].style
        nodes = tops[0].children if unit.holder is unit.box else outline.nodes(run)
        for field in read_fields(outline, run, nodes) if nodes else ():
            slots[field] = style, field.place
    lines = [list(line) for _, line in groupby(slots, lambda field: (field.run, field.line))]
    elements = list(islice((inner for top in tops for inner in top.walk()), _MAX_ELEMENTS))
    references = [node.get("href") for node in elements if node.tag == "a"]
    images = [node for node in elements if node.tag in ("picture", "img") and not node.hidden]
    image = next((node for node in images if not _is_icon(node)), None)
    alt = next(filter(None, (node.get("alt")[:_MAX_LENGTH] for node in images)), "")
    starts = [line[:_MAX_TITLE_PLACE] for line in lines]
    openings = [_Instance(field, start, alt.lower()) for start in starts for field in start]
    return _Card(unit, slots, lines, references, image, openings)


def _is_icon(image: Node) -> bool:
    markup = f"width={image.get('width')} {image.get('class')} {image.get('src')}"
    return bool(re.search(_ICON, markup[:_MAX_LENGTH]))


def _record(card: _Card, best: _Instance, data: set[Slot], own_target: str) -> Record:
    line = next(line for line in card.lines if line[0] is best.line[0])
    parts = _title_parts(*best)
    title, link = text_of(parts), parts[-1].link
    if is_label(line[:1]) and line[1:] == parts:
        del line[0]  # as in "Title:"
    head = line if is_sentence(line) else parts
    others = [own for own in card.lines if own is not head]
    lines = [[field for field in own if field not in parts] for own in others]
    prices = _prices(card, lines)
    details = list(_without_repeats(best.field.text, _details(card, lines, data, prices)))
    reference = link.get("href") if link else own_target
    return Record(card.unit, title, head, reference, card.image, prices, details)


def _is_paragraph(record: Record) -> bool:
    """Tell a paragraph or a footnote, which may well have a link in it, from an item."""
    if is_sentence(record.head) and len(text_of(record.head)) > _MAX_LENGTH:
        return True
    if record.head[0].has_tag(HEADINGS) or record.image or record.prices:
        return False
    is_statement = not record.head[0].link and record.title[-1] in ".:。"
    return is_statement or record.reference[:1] in ("", "#")


def _is_group(card: _Card, title: Slot) -> bool:
    links = (field.link for field, slot in card.slots.items() if slot == title)
    headlines = {field.run for field in card.slots if field.run.tag in HEADINGS and is_prose(field)}
    return max(len({link.get("href") for link in links if link}), len(headlines)) > _MAX_TITLES


# Titles

_TITLE_NAMES = r"(?<!sub)(?<!sub-)(?:title|headline|heading|name)"
_OTHER_NAMES = r"""(?x) brand | vendor | author | categor | kicker | eyebrow | badge | price
    | rating | review | \btag | btn | button | date | user | desc | excerpt | summary | sku"""
_CONTROLS = names("button label option")
_SAMPLE = 5  # instances by whose text a slot is judged
_FULL_LENGTH = 33  # up to which a title gains by its length
_LONG = 110  # and past which it loses
_MIN_SHARE_OF_ALT = 0.3
_LEAST_MERIT = 4.5


def _title_merit(scored: Scored, instances: Sequence[_Instance], coverage: float) -> float:
    first, sample = instances[0].field, instances[:_SAMPLE]
    box = scored.evidence.outline.boxes[first.run.box]
    markup = " ".join(map(marks, [box.node, *first.elements[:_SAMPLE]]))
    texts = [each.field.text for each in instances]
    length = sum(map(len, texts)) / len(texts)
    # Each sign, after its weight.
    merit = 3 * coverage + 3 * len(set(texts)) / len(texts)
    merit += 2.5 * first.has_tag(HEADINGS) - 3 * first.has_tag(_CONTROLS)
    merit += 1.5 * bool(re.search(_TITLE_NAMES, markup))
    merit -= 1.5 * bool(re.search(_OTHER_NAMES, markup))
    merit += log(min(length, _FULL_LENGTH)) - 3 * max(log(length / _LONG), 0)
    for each in sample:
        text = each.field.text
        own = 2 * bool(each.field.link) + 2 * _names_image(text, each.alt)
        own -= 2 * _is_mid_sentence(each) + 5 * _is_value(text)
        own -= 4 * bool(find_prices(text[:_LONG]))  # as in a card's summary for screen readers
        merit += own / len(sample)
    return merit


def _is_mid_sentence(instance: _Instance) -> bool:
    field, line, _ = instance
    before = [other for other in line[: line.index(field)] if not other.link]
    if any(map(is_prose, before)):
        return True
    has_words_before = not is_label(before) and re.search(r"[^\W\d]", text_of(before))
    runs_into_link = _is_running_text(field) and any(other.link for other in line)
    return is_sentence(line) and bool(has_words_before or runs_into_link)


def _names_image(text: str, alt: str) -> bool:
    return len(text) > _MIN_SHARE_OF_ALT * len(alt) and text.lower() in alt


def _is_value(text: str) -> bool:
    return len(text) <= SHORT and sum(map(str.isalpha, re.sub(DATE, "", text))) < 2


def _title_parts(best: Field, line: Line, alt: str) -> Line:
    """Return a title with the brand before it, or with the rest of "owner / project"."""
    place = line.index(best)
    with_brand = line[max(place - 1, 0) : place + 1]
    if best.run.tag in HEADINGS and [field.text for field in line[1::2]] == ["/"]:
        return line[:]
    is_one_name = _names_image(text_of(with_brand), alt) or (
        best.has_tag(HEADINGS) and line == with_brand
    )
    if with_brand[0].link is best.link and is_one_name:
        return with_brand
    return [best]


# Prices

_MAX_PRICES = 24  # in one card, where each is compared with each
_DEEPEST_CUT = 0.25  # a second amount below this share of the first is no reduced price
# What says nothing once the price stands first, and the old one is struck out.
_PRICE_LABELS = r"""(?ix) \b(?:regular|sale|original|current|special|unit|list|our|your|price|is
    |was|now|on|per$|reg|msrp|rrp|compared?[ ](?:at|to)|reduced[ ]from|preis|uvp|usd|eur)\b"""


class _CardView(View):
    def is_elsewhere(self, place: int) -> bool:
        return False  # all in a card is about its record


def _prices(card: _Card, lines: Sequence[Line]) -> list[ShownPrice]:
    """Return a card's price, and its old one. Of two that stand, the second may be a reduction."""
    text = " ".join([field.text[:_LONG] for field in card.slots])
    if not 0 < len(find_prices(text)) <= _MAX_PRICES:
        return []
    short = " ".join([field.text for line in lines for field in line if not is_prose(field)])
    view = _CardView(element("div", "", card.unit.nodes), None, None)
    prices = [each for each in shown_prices(view) if view.texts[each.place].text in short]
    standing = [each for each in prices if not each.is_struck]
    if not standing:
        return []
    first = min(standing, key=lambda each: each.seems_old)
    other = next((each for each in standing if each.amount != first.amount), first)
    share = float(other.amount) / float(first.amount)
    between = " ".join([each.text for each in view.texts[first.place : other.place + 1]])
    if other.currency == first.currency and _DEEPEST_CUT < share < 1 and is_only_prices(between):
        return [other, first]
    return list(filter(None, [first, former_price(prices, first)]))


def is_only_prices(text: str) -> bool:
    rest = re.sub(_PRICE_LABELS, "", text[:_LONG])
    for price in reversed(find_prices(rest)):
        rest = rest[: price.start] + rest[price.end :]
    return not re.search(r"[^\W\d]|%", rest)


# Details

_CONSTANT = 0.6  # the share of a slot's instances that one text must have to be a fixed wording
_RARE = 0.3  # a slot that fewer units have is no field of the list
_FAINT = 0.12  # a slot with less than this share of the best slot's score is left out
_MAX_ECHO = 20  # characters around a repeated title, as in "Read more about …"
_MAX_SUMMARY = 160  # and if a price is among them
_COMMAND = r"""(?ix) \W*(?: add[ ]to | quick[ ]?(?:view|shop|add|look|buy) | (?:buy|shop)[ ]now
    | (?:read|learn|see|show)[ ]more | more[ ](?:like|in|from)[ ]this | continue[ ]reading
    | compare$ | (?:view|choose|select|see)[ ](?:all[ ])?(?:options?|details|product) )"""


def _data_slots(
    scored: Scored, fields: dict[Slot, list[Field]], coverage: dict[Slot, float]
) -> set[Slot]:
    scores = {
        slot: fsum([scored.scores[field.run.first] for field in own]) / len(own)
        for slot, own in fields.items()
    }
    faint = _FAINT * max(scores.values(), default=0)
    return {
        slot
        for slot, own in fields.items()
        if coverage[slot] >= _RARE or any(map(is_prose, own))
        if scores[slot] >= faint or has_date(own[0].text[:SHORT])
        if not _is_fixed_wording(own)
    }


def _is_fixed_wording(fields: list[Field]) -> bool:
    """Tell the template's own words from a value that most records happen to share."""
    texts = Counter(field.text for field in fields)
    text, count = texts.most_common(1)[0]
    if count == 1 or count < _CONSTANT * len(fields) or re.search(DATE, text[:SHORT]):
        return False
    return len(texts) == 1 or all(field.link for field in fields)


def _details(
    card: _Card, lines: list[Line], data: set[Slot], prices: Sequence[ShownPrice]
) -> Iterator[Line]:
    label: list[Line] = []
    price_texts = {each.node.text(_SAMPLE) for each in prices[:1]}
    for line in lines:
        usable = [field for field in line if not _is_command(field)]
        has_data = any(card.slots[field] in data or field.text in price_texts for field in usable)
        if is_label(usable):
            label = [usable]
            continue
        if has_data and any(map(is_prose, usable)):
            yield from label
            is_whole = is_sentence(line) and not _is_command(line[-1])
            yield line if is_whole else usable
        elif usable and (label or has_data):
            # A link that is no data is a control, unless some words join it to the rest.
            bare = [field.text for field in usable if isinstance(field.node, str)]
            is_whole = bool(label or re.search(r"\w", "".join(bare)))
            yield from label
            yield [each for each in usable if is_whole or not each.link or card.slots[each] in data]
        label = []


def _is_command(field: Field) -> bool:
    return field.has_tag(_CONTROLS) or bool(not is_prose(field) and re.match(_COMMAND, field.text))


def _without_repeats(title: str, lines: Iterable[Line]) -> Iterator[Line]:
    """Drop what a card says twice: for two sizes of screen, or in one label for screen readers."""
    seen = set()
    for line in lines:
        is_whole = is_sentence(line)
        own = []
        for field in line:
            text = field.text
            is_repeat = text in seen and (len(line) == 1 or re.search(r"[^\W\d]{3}|\d\d", text))
            if (is_whole and not is_prose(field)) or not (is_repeat or _is_echo(text, title)):
                seen.add(text)
                own.append(field)
        if own:
            yield own


def _is_echo(text: str, title: str) -> bool:
    rest = len(text) - len(title)
    if rest >= _MAX_SUMMARY or title not in text:
        return False
    return rest < _MAX_ECHO or bool(find_prices(text.replace(title, "")))
