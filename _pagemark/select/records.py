"""Reading records: which slot of a list holds the title, the price, a detail or a control."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from math import fsum, log
from typing import NamedTuple

from ..dom import HEADINGS, Node, names
from ..metadata import Price, find_prices, is_side_amount, is_struck, seems_old
from ..strings import collapse
from .evidence import Totals
from .fields import CONTROLS, Field, lines_of, names_of, read_fields
from .lists import Judged, Unit, units_of
from .outline import Box, Outline
from .scoring import Scored
from .signatures import DATE

# Titles

_TITLE_NAMES = r"(?<!sub)(?<!sub-)(?:title|headline|heading|name)"
_OTHER_NAMES = r"""(?x) brand | vendor | author | categor | kicker | eyebrow | badge | price
    | rating | review | \btag | btn | button | date | user | desc | excerpt | summary | sku"""
_BOLD = names("b strong")
_SAMPLE = 5  # fields by whose text a slot is judged
_MAX_VALUE, _MAX_PRICE = 60, 25  # the lengths of a date and of a price, with their labels
_FULL_LENGTH, _LONG = (
    33,
    110,
)  # a title gains by its length up to the first, and loses past the next
_MAX_PARTS = 4  # of a title, such as a brand and a model
_MIN_SHARE_OF_ALT = 0.3

# What each sign adds to a slot's merit. A slot with no merit holds no titles.
_BASE = -4.5
_WEIGHTS = {
    "varies": 3,
    "coverage": 3,
    "is_heading": 2.5,
    "is_linked": 2,
    "names_image": 2,
    "is_named_title": 1.5,
    "length": 1,
    "is_bold": 0.5,
    "is_named_other": -1.5,
    "is_mid_sentence": -2,
    "is_control": -3,
    "excess_length": -3,
    "has_price": -4,
    "is_value": -5,
}


class Title(NamedTuple):
    text: str
    link: Node | None
    fields: Sequence[Field]  # those that it is made of
    line: Sequence[Field]  # all on its line

    @property
    def is_in_sentence(self) -> bool:
        """Whether words run on before or after it, so that its line cannot be taken apart."""
        place = self.line.index(self.fields[0])
        after = self.line[place + len(self.fields) :][:1]
        return self.is_mid_sentence or any(field.is_running_text for field in after)

    @property
    def is_mid_sentence(self) -> bool:
        return _is_mid_sentence(self.fields[0], self.line)


class Instance(NamedTuple):
    """A field of a slot, with what else its unit has."""

    field: Field
    line: Sequence[Field]
    alt: str  # of the unit's image


def _is_mid_sentence(field: Field, line: Sequence[Field]) -> bool:
    if field.is_running_text and any(other.link for other in line):
        return True
    return any(other.is_running_text or other.is_prose for other in line[: line.index(field)])


def title_merit(outline: Outline, instances: Sequence[Instance], coverage: float) -> float:
    """Weigh the signs that a slot holds the titles."""
    fields, sample = [each.field for each in instances], instances[:_SAMPLE]
    first, count = fields[0], len(fields)
    markup = names_of(outline, first)
    length = sum(len(field.text) for field in fields) / count
    texts = [field.text for field in fields[:_SAMPLE]]
    signs = {
        "varies": len({field.text for field in fields}) / count,
        "coverage": coverage,
        "is_heading": first.has_tag(HEADINGS),
        "is_linked": sum(bool(field.link) for field in fields) / count,
        "names_image": sum(_names_image(each.field.text, each.alt) for each in sample)
        / len(sample),
        "is_mid_sentence": sum(_is_mid_sentence(*each[:2]) for each in sample) / len(sample),
        "is_named_title": bool(re.search(_TITLE_NAMES, markup)),
        "length": log(min(length, _FULL_LENGTH)),
        "is_bold": first.has_tag(_BOLD),
        "is_named_other": bool(re.search(_OTHER_NAMES, markup)),
        "is_control": first.has_tag(CONTROLS),
        "excess_length": max(log(length / _LONG), 0),
        # A card's summary for screen readers has the price too.
        "has_price": all(find_prices(text[: 2 * _LONG]) for text in texts),
        "is_value": sum(map(_is_value, texts)) / len(texts),
    }
    merit = _BASE
    for name, value in signs.items():
        merit += _WEIGHTS[name] * value
    return merit


def _names_image(text: str, alt: str) -> bool:
    return len(text) > _MIN_SHARE_OF_ALT * len(alt) and text.lower() in alt.lower()


def _is_value(text: str) -> bool:
    """Tell a number, a price or a date from a name."""
    if len(text) > _MAX_VALUE:
        return False
    has_words = sum(map(str.isalpha, re.sub(DATE, "", text))) > 1
    return not has_words or bool(len(text) < _MAX_PRICE and find_prices(text))


def whole_title(instance: Instance) -> Title:
    """Return a title with the rest of its heading, or with the brand that stands before it."""
    best, line, alt = instance
    place = line.index(best)
    with_brand = line[max(place - 1, 0) : place + 1]
    if best.run.tag in HEADINGS and len(line) <= _MAX_PARTS and _is_path(line):
        parts = line
    elif with_brand[0].link is best.link and _names_image(_joined(with_brand), alt):
        parts = with_brand
    else:
        parts = [best]
    return Title(_joined(parts), parts[-1].link, parts, line)


def _is_path(line: Sequence[Field]) -> bool:
    """Tell whether a line is links with slashes between them, as in "owner / project"."""
    return all(field.link for field in line[::2]) and {"/"} == {field.text for field in line[1::2]}


def _joined(fields: Sequence[Field]) -> str:
    return " ".join([field.text for field in fields])


# Prices

_MAX_TEXT = 80  # a longer text is prose, even if it has a price in it
_MAX_MARKUP = 300
_MAX_PRICES = 8  # that are compared in one card
_DEEPEST_CUT = 0.25  # a second amount below this share of the first is no reduced price
_RANGE = r"\s*(?:[-–—~]|to|bis|à|a)\s*"
_FROM = r"(?i)\b(?:from|starting(?: at| from)?|starts at|ab|dès|à partir de|desde|vanaf|od):?\s*$"
_PER = r"(?i)\s*(?:/ ?|per |an? |pro |par )[^\W\d]+\b|\+"
# What says nothing once the price stands first, and the old one is struck out.
_LABELS = r"""(?ix) \b(?:regular|sale|original|current|special|unit|list|old|our|your|price[sd]?|is
    |was|now|on|from|to|per|reg|msrp|rrp|compare|at|reduced|preis|prix|precio|uvp|statt)\b"""


class Offer(NamedTuple):
    price: Price
    shown: str  # the price as the page has it, with a word such as "from"
    old: str | None
    run: int  # that shows the price
    fields: frozenset[Field]  # those that say nothing more


class _Piece(NamedTuple):
    """A text node of a line."""

    text: str
    field: Field
    is_struck: bool
    markup: str  # the names of the elements around it


class _Amount(NamedTuple):
    price: Price
    text: str  # of the line
    field: Field
    is_struck: bool
    seems_old: bool

    @property
    def value(self) -> float:
        return float(self.price.amount)

    @property
    def shown(self) -> str:
        return self.text[self.price.start : self.price.end]


def read_offer(outline: Outline, lines: Sequence[Sequence[Field]]) -> Offer | None:
    """Return the price that a card's lines give, if they give one."""
    amounts: list[_Amount] = []
    for line in lines:
        if len(amounts) < _MAX_PRICES and not any(field.is_prose for field in line):
            amounts += _amounts(outline, line)
    amounts = amounts[:_MAX_PRICES]
    current = _current(amounts)
    if not current:
        return None
    shown, upper = _with_qualifiers(current, amounts)
    old = None if upper else _former(current, amounts)
    written = {each.price.amount for each in (current, upper, old) if each}
    holders = {each.field for each in amounts if each.price.amount in written}
    spent = frozenset(
        field
        for line in lines
        for field in line
        if _is_spent(field, shown, by_price=not holders.isdisjoint(line))
    )
    return Offer(current.price, shown, old.shown if old else None, current.field.run.first, spent)


def _amounts(outline: Outline, line: Sequence[Field]) -> Iterator[_Amount]:
    fields = [field for field in line if len(field.text) <= _MAX_TEXT]
    if not any(re.search(r"\d", field.text) for field in fields):
        return
    pieces = [piece for field in fields for piece in _pieces(outline, field)]
    text, starts = _join(pieces)
    label_start = 0
    for price in find_prices(text):
        label, label_start = text[label_start : price.start][-_MAX_TEXT:], price.end
        middle = (price.start + price.end) // 2
        _, field, struck, markup = pieces[bisect_right(starts, middle) - 1]
        after = text[price.end : price.end + _MAX_TEXT]
        if float(price.amount) and not is_side_amount(label, after, markup):
            yield _Amount(price, text, field, struck, seems_old(label, markup))


def _pieces(outline: Outline, field: Field) -> Iterator[_Piece]:
    box = outline.boxes[field.run.box].node
    top = field.nodes[0]
    # A field's elements are listed from the inside out.
    around = (
        field.elements[field.elements.index(top) + 1 :] if top in field.elements else field.elements
    )
    pending = [(top, any(map(is_struck, [box, *around])), names_of(outline, field, around))]
    while pending:
        node, struck, markup = pending.pop()
        if isinstance(node, str):
            if text := collapse(node):
                yield _Piece(text, field, struck, markup)
        elif not node.hidden and node.tag != "svg":
            struck = struck or is_struck(node)
            markup = f"{node.get('class')[:_MAX_MARKUP].lower()} {markup}"[:_MAX_MARKUP]
            pending += [(child, struck, markup) for child in reversed(node.children)]


def _join(pieces: Sequence[_Piece]) -> tuple[str, list[int]]:
    """Return a line's text, in which split prices are whole, and where each piece starts."""
    parts: list[str] = []
    starts, length = [], 0
    for piece, after in zip(pieces, [*(each.text for each in pieces[1:]), ""]):
        glue = _glue(parts[-1], piece.text, after) if parts else ""
        parts += [glue, piece.text]
        starts.append(length + len(glue))
        length += len(glue) + len(piece.text)
    return "".join(parts), starts


def _glue(left: str, right: str, after: str) -> str:
    """Shops set the sign, the whole number and the cents in elements of their own."""
    if not left[-1].isdigit():
        is_open = left[-1] in "$£¥₹" or (left[-1] in ".," and not left[-2:-1].isalpha())
        return "" if is_open and right[0].isdigit() else " "
    if re.match(r"[.,](?:[\d–-]|$)", right):
        return ""
    is_cents = re.fullmatch(r"\d\d(?: ?[^\s\d.,%]{1,3})?", right)
    if is_cents and not after.startswith("%") and not re.search(r"[.,]\d\d$", left):
        return "."
    return " | " if right[0].isdigit() else " "  # a space would join two numbers as thousands


def _current(amounts: Sequence[_Amount]) -> _Amount | None:
    """Return the first price, or the second if that is a reduction of it."""
    standing = [each for each in amounts if not each.is_struck]
    if not standing:
        return None
    first = next((each for each in standing if not each.seems_old), standing[0])
    rivals = (each for each in standing if each.price.currency == first.price.currency)
    other = next((each for each in rivals if each.value != first.value), first)
    return other if _DEEPEST_CUT < other.value / first.value < 1 else first


def _former(current: _Amount, amounts: Sequence[_Amount]) -> _Amount | None:
    """Return a higher price that is marked as old, or that the current one undercuts."""
    for each in amounts:
        is_higher = each.value > current.value and each.price.currency == current.price.currency
        if is_higher and (each.is_struck or each.seems_old or each is amounts[0]):
            return each
    return None


def _with_qualifiers(current: _Amount, amounts: Sequence[_Amount]) -> tuple[str, _Amount | None]:
    """Return a price with its "from", its "per" or the rest of its range, and that range's top."""
    text, (start, end, _, _) = current.text, current.price
    upper = None
    for each in amounts:
        is_higher = each.text is text and each.value > current.value and not each.is_struck
        if is_higher and re.fullmatch(_RANGE, text[end : each.price.start]):
            upper, end = each, each.price.end
    if lead := re.search(_FROM, text[max(start - _MAX_TEXT, 0) : start]):
        start -= len(lead[0])
    if unit := re.match(_PER, text[end : end + _MAX_TEXT]):
        end += unit.end()
    return text[start:end], upper


def _is_spent(field: Field, shown: str, by_price: bool) -> bool:
    """Tell whether a field has only labels or, on a line with the price, parts of the offer."""
    if len(field.text) > _MAX_TEXT:
        return False
    words = re.findall(r"[^\W\d]{2,}|%", re.sub(_LABELS, "", field.text))
    if by_price:
        return all(word in shown for word in words)
    return not words and bool(re.search(_LABELS, field.text)) and not re.search(r"\d", field.text)


# Records

_MAX_ELEMENTS = 300  # of a unit, in which its link and image are sought
_MAX_ALT = 300
_MAX_ICON = 48  # pixels
_ICON = r"(?i)(?<![a-z])(?:icons?|avatars?|badges?|stars?|ratings?|flags?|swatch)(?![a-z])"
_CONSTANT = 0.6  # the share of a slot's instances that one text must have to be a fixed wording
_RARE = 0.3  # a slot that fewer units have is no field of the list
_FAINT = 0.12  # a slot with less than this share of the best slot's score is left out
_MAX_TITLES = 2  # a unit with more links in its title's slot is a group of records
_MAX_GROUPS = 0.33  # the share of a list's units that may look like groups
_MIN_HEADLINE = 25
_CARD_RUNS = 4  # for each headline in a group; a section has more for each of its headings
_MAX_TITLE_PLACE = 12  # among the fields of a line
_FULL_STOPS = ".:。"
_MAX_ECHO = 20  # characters around a repeated title, as in "Read more about …"
_MAX_SUMMARY = 160
_MAX_SIGN = 3  # so short a text may well stand twice in a card
_MAX_COMMAND = 40
_COMMAND = r"""(?ix) \W*(?: add[ ]to | quick[ ]?(?:view|shop|add|look|buy) | (?:buy|shop)[ ]now
    | (?:read|learn|see|show)[ ]more | continue[ ]reading | compare$
    | (?:view|choose|select|see)[ ](?:all[ ])?(?:options?|details|product)
    | in[ ]den[ ]warenkorb | ajouter[ ]au | añadir[ ]al | weiterlesen )"""

Slot = tuple[str, str]  # the looks from a unit down to a run, and from there down to a field


class Record(NamedTuple):
    """A unit whose fields have their roles."""

    unit: Unit
    title: Title
    link: Node | None
    image: Node | None
    offer: Offer | None
    details: list[Field]


class _Card(NamedTuple):
    """A unit, taken apart."""

    unit: Unit
    slots: dict[Field, Slot]  # in page order
    instances: list[Instance]
    links: list[Node]
    image: Node | None


def read_records(scored: Scored, units: Sequence[Unit]) -> list[Record]:
    """Give each slot one role, from all its instances. Prose and groups give no records."""
    cards = [card for unit in units if (card := _take_apart(scored, unit)).slots]
    roles = _Roles(scored, cards)
    targets = Counter(each for card in cards for each in {link.get("href") for link in card.links})
    records = []
    groups = 0
    for card in cards:
        if title := roles.title(card):
            groups += _is_group(card, title)
            own_links = (link for link in card.links if targets[link.get("href")] == 1)
            link = title.link or next(own_links, None)
            records.append(_record(scored, roles, card, title, link))
    is_prose = 2 * sum(map(_stands_alone, records)) < len(records)
    return [] if is_prose or groups > _MAX_GROUPS * len(records) else records


def _record(scored: Scored, roles: _Roles, card: _Card, title: Title, link: Node | None) -> Record:
    head = set(title.line if title.is_in_sentence else title.fields)
    lines = lines_of([field for field in card.slots if field not in head])
    offer = read_offer(scored.evidence.outline, lines)
    details = roles.details(card, lines, offer.fields if offer else frozenset())
    return Record(
        card.unit, title, link, card.image, offer, _without_repeats(title, offer, details)
    )


def _stands_alone(record: Record) -> bool:
    """Tell an item from a paragraph or a footnote that has a link or an emphasis in it."""
    title = record.title
    if title.is_mid_sentence:
        return False
    if title.fields[0].has_tag(HEADINGS) or record.image or record.offer:
        return True
    is_sentence = not title.link and title.text[-1] in _FULL_STOPS
    return bool(record.link and not record.link.get("href").startswith("#") and not is_sentence)


def _is_group(card: _Card, title: Title) -> bool:
    """Tell whether a unit has several links like its title, or several headlines."""
    own = card.slots[title.fields[-1]]
    peers = {
        field.link.get("href") for field, slot in card.slots.items() if slot == own and field.link
    }
    headlines = {
        field.run
        for field in card.slots
        if field.run.tag in HEADINGS and len(field.text) > _MIN_HEADLINE
    }
    is_index = len(headlines) > _MAX_TITLES and len(card.links) >= len(headlines)
    return len(peers) > _MAX_TITLES or (
        is_index and len(card.unit.runs) < _CARD_RUNS * len(headlines)
    )


def _take_apart(scored: Scored, unit: Unit) -> _Card:
    outline = scored.evidence.outline
    tops = [node for node in unit.nodes if isinstance(node, Node)]
    slots: dict[Field, Slot] = {}
    for number in unit.runs:
        run, way = outline.runs[number], _way_down(scored, unit, number)
        nodes = tops[0].children if unit.is_item else outline.nodes(run)
        if nodes:
            slots.update((field, (way, field.place)) for field in read_fields(outline, run, nodes))
    elements = list(islice((inner for top in tops for inner in top.walk()), _MAX_ELEMENTS))
    links = [node for node in elements if node.tag == "a" and node.get("href")]
    alts = (node.get("alt")[:_MAX_ALT] for node in elements if node.tag == "img")
    alt = next(filter(None, alts), "")
    instances = [
        Instance(field, line, alt) for line in lines_of(slots) for field in line[:_MAX_TITLE_PLACE]
    ]
    return _Card(unit, slots, instances, links, next(filter(_is_picture, elements), None))


def _way_down(scored: Scored, unit: Unit, number: int) -> str:
    """Return the looks between a unit and a run. A featured card differs in its own look only."""
    boxes, paths = scored.evidence.outline.boxes, scored.evidence.box_paths
    looks = []
    at = scored.evidence.runs[number].box
    while boxes[at] is not unit.box and boxes[at].depth >= unit.box.depth > 0:
        looks.append(paths[at].look)
        at = boxes[at].parent
    return " ".join(looks)


def _is_picture(node: Node) -> bool:
    if node.tag not in ("picture", "img") or node.hidden:
        return False
    width = node.get("width")
    is_small = re.fullmatch("[0-9]{1,2}", width) and 1 < int(width) <= _MAX_ICON
    return not is_small and not re.search(
        _ICON, f"{node.get('class')} {node.get('src')[:_MAX_ALT]}"
    )


class _Roles:
    """What each slot of a list is for."""

    def __init__(self, scored: Scored, cards: Sequence[_Card]) -> None:
        fields: dict[Slot, list[Field]] = defaultdict(list)
        instances: dict[Slot, list[Instance]] = defaultdict(list)
        for card in cards:
            for field, slot in card.slots.items():
                fields[slot].append(field)
            for each in card.instances:
                instances[card.slots[each.field]].append(each)
        holders = Counter(slot for card in cards for slot in set(card.slots.values()))
        coverage = {slot: holders[slot] / len(cards) for slot in fields}
        outline = scored.evidence.outline
        self._merits = {
            slot: title_merit(outline, own, coverage[slot]) for slot, own in instances.items()
        }
        self._data = _data_slots(scored, fields, coverage)

    def title(self, card: _Card) -> Title | None:
        best = max(card.instances, key=lambda each: self._merits[card.slots[each.field]])
        return whole_title(best) if self._merits[card.slots[best.field]] > 0 else None

    def details(
        self, card: _Card, lines: list[list[Field]], spent: frozenset[Field]
    ) -> list[Field]:
        """Return the fields that hold data, with their labels and the rest of their sentences."""
        found: list[Field] = []
        label: list[Field] = []  # one that has a line to itself
        for line in lines:
            usable = [field for field in line if field not in spent and not _is_command(field)]
            if len(usable) == 1 and usable[0].is_label:
                label = usable
                continue
            data = {field for field in usable if card.slots[field] in self._data}
            if any(field.is_prose for field in data) and any(f.is_running_text for f in line):
                found += label + _without_closing_command(line)
            elif usable and (label or (data and any(field.has_bare_words for field in usable))):
                found += label + usable
            elif data:
                found += [field for field in usable if field in data or not field.link]
            label = []
        return found


def _without_closing_command(sentence: list[Field]) -> list[Field]:
    return sentence[:-1] if _is_command(sentence[-1]) else sentence


def _data_slots(
    scored: Scored, slots: dict[Slot, list[Field]], coverage: dict[Slot, float]
) -> set[Slot]:
    """Return the slots that say something of each record."""
    scores = {
        slot: fsum([scored.scores[field.run.first] for field in fields]) / len(fields)
        for slot, fields in slots.items()
    }
    faint = _FAINT * max(scores.values(), default=0)
    data = set()
    for slot, fields in slots.items():
        is_common = coverage[slot] >= _RARE or any(field.is_prose for field in fields)
        if is_common and scores[slot] >= faint and not _is_fixed_wording(fields):
            data.add(slot)
    return data


def _is_fixed_wording(fields: list[Field]) -> bool:
    """Tell the template's own words from a value that most records happen to share."""
    texts = Counter(field.text for field in fields)
    text, count = texts.most_common(1)[0]
    if count == 1 or count < _CONSTANT * len(fields) or re.search(DATE, text[:_MAX_COMMAND]):
        return False
    return len(texts) == 1 or all(field.link for field in fields)


def _is_command(field: Field) -> bool:
    is_short = len(field.text) <= _MAX_COMMAND
    return field.has_tag(CONTROLS) or bool(is_short and re.match(_COMMAND, field.text))


def _without_repeats(title: Title, offer: Offer | None, details: list[Field]) -> list[Field]:
    """Drop what a card says twice, as for two sizes of screen, or around its title."""
    seen = {title.text, *(field.text for field in title.fields)}
    kept = []
    for line in lines_of(details):
        is_sentence = len(line) > 1 and any(f.is_running_text or f.is_prose for f in line)
        for field in line:
            text = field.text
            is_repeat = text in seen and (len(text) > _MAX_SIGN or len(line) == 1)
            if (is_sentence and not field.is_prose) or not (
                is_repeat or _is_echo(text, title, offer)
            ):
                seen.add(text)
                kept.append(field)
    return kept


def _is_echo(text: str, title: Title, offer: Offer | None) -> bool:
    """Tell whether a text is the title again, or the whole card as one label for screen readers."""
    if title.text not in text:
        return False
    is_summary = offer and offer.shown in text and len(text) < len(title.text) + _MAX_SUMMARY
    return bool(is_summary or len(text) < len(title.text) + _MAX_ECHO)


# Gathering

# The chance that a list needs: any but the first, and the first.
_LIKELY, _POSSIBLE = 0.45, 0.15
_MAX_REFUSALS = 4  # lists that are read and give no records
_MAX_CARD_RUNS = 12
_MAX_CARD_SIZE = 700
_MIN_SCORE_SHARE = 0.3  # of the mean score of the records' titles, for a card that stands apart


def likely_lists(ranked: Sequence[Judged]) -> list[Judged]:
    """Return the lists that are likely to be records, before any is read. None overlaps another."""
    taken: set[int] = set()
    found: list[Judged] = []
    for each in ranked:
        if _is_open(each, taken):
            taken.update(*each.candidate.units)
            found.append(each)
    return found


def _is_open(judged: Judged, taken: set[int]) -> bool:
    is_likely = judged.chance >= (_LIKELY if taken else _POSSIBLE)
    return is_likely and all(map(taken.isdisjoint, judged.candidate.units))


def gather_records(scored: Scored, ranked: Sequence[Judged]) -> list[list[Record]]:
    """Return the records of each list. A list that is prose, or groups, gives way to the next."""
    taken: set[int] = set()
    found: list[list[Record]] = []
    refusals = 0
    for each in ranked:
        if refusals < _MAX_REFUSALS and _is_open(each, taken):
            if records := read_records(scored, units_of(scored, each.candidate)):
                found.append(records)
                taken.update(*each.candidate.units)
                for holder in {record.unit.holder for record in records}:
                    taken.update(range(holder.first, holder.end) if holder else ())
            else:
                refusals += 1
    if found and (featured := list(_featured(scored, found[0], taken))):
        units = sorted([*(each.unit for each in found[0]), *featured], key=_start)
        found[0] = read_records(scored, units) or found[0]
    return found


def _start(unit: Unit) -> int:
    return unit.runs.start


def _featured(scored: Scored, records: Sequence[Record], taken: set[int]) -> Iterator[Unit]:
    """Yield the cards of another look before and among some records, by their linked headings."""
    evidence = scored.evidence
    titles = [record.title.fields[0].run for record in records]
    if records[0].unit.holder or titles[0].tag not in HEADINGS:
        return
    least = (
        _MIN_SCORE_SHARE * Totals([scored.scores[run.first] for run in titles]).all / len(titles)
    )
    # A card holds one heading, and nothing of another record.
    claims = Totals([run.tag in HEADINGS or run.first in taken for run in evidence.runs])
    first = evidence.title + 1 if evidence.title < titles[0].first else 0
    for run in evidence.runs[first : max(taken)]:
        is_headline = run.tag in HEADINGS and run.is_link and run.first not in taken
        if is_headline and run.first != evidence.title and scored.scores[run.first] >= least:
            box = _card_around(scored, evidence.outline.boxes[run.box], claims)
            if box.end - box.first > 1 or box.images:
                yield Unit(range(box.first, box.end), [box.node], box)


def _card_around(scored: Scored, box: Box, claims: Totals) -> Box:
    outline = scored.evidence.outline
    while box.depth > 1:
        outer = outline.boxes[box.parent]
        is_small = outline.size(outer.first, outer.end) <= _MAX_CARD_SIZE
        is_few = outer.end - outer.first <= _MAX_CARD_RUNS
        holds_title = outer.first <= scored.evidence.title < outer.end
        if not (is_small and is_few) or holds_title or claims.of(outer.first, outer.end) > 1:
            break
        box = outer
    return box
