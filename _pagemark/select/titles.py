"""Which of a list's slots holds the titles, and how far each record's title reaches."""

from __future__ import annotations

import re
from collections.abc import Sequence
from math import log
from typing import NamedTuple

from ..dom import HEADINGS, Node, names
from ..metadata import find_prices
from .fields import CONTROLS, Field, names_of
from .outline import Outline
from .signatures import DATE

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
