"""A record's price: which of the amounts in a card is to be paid, and which was the price once."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..metadata import Price, find_prices
from ..metadata import is_side_amount, is_struck, seems_old
from ..strings import collapse
from .fields import Field, names_of
from .outline import Outline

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
