"""The roles of a list's slots: which is each record's title, its price, a detail or a control."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import islice
from math import fsum
from typing import NamedTuple

from ..dom import HEADINGS, Node
from .fields import CONTROLS, Field, lines_of, read_fields
from .lists import Unit
from .offers import Offer, read_offer
from .scoring import Scored
from .signatures import DATE
from .titles import Instance, Title, title_merit, whole_title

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
