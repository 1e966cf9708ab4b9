"""Which of the prices that a page shows is its product's, and which the former one."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Collection, Iterator
from itertools import islice
from typing import NamedTuple

from ...dom import Node, names
from ..prices import Price, find_prices
from ..text import is_marked, marks
from .view import Box, Text, View

_MAX_TEXT_LENGTH = 100  # a longer text is prose
_MAX_SIGN_LENGTH = 4
_MAX_LABEL_LENGTH = 30
_MAX_OWN_BOXES = 4  # around a price, whose names may describe it
_MAX_EXTRA_LETTERS = 10  # beside a price that stands alone: "Price:", "from"
_NEIGHBOURHOOD = 10  # in texts, within which the former price stands
_NEXT_DOOR = 2  # the same, if only the lower price says that there is a sale
_BREAK = "\n\n"  # no price runs across this

_DIGIT = re.compile("[0-9]")
_PRICE_MARK = "pric|preis|prix|pre[cç][io]|prezz|prijs|pris|cena|amount|money"
_PRICE_LABEL = (
    r"(?i)\b(?:price|preis|prix|precio|preço|prezzo|prijs|pris|cena|цена)\b|[价價価]|판매가"
)
_STRUCK_TAGS = names("del s strike")
_OLD_MARK = r"""(?x) strike | line-?through | crossed | compare | msrp | rrp | uvp | original
    | (?<![a-z])(?:old|was|before|previous|list|retail)[-_]*price
    | price[-_]*(?:old|was|before|previous|list(?![a-z])) | (?<![a-z])(?:old|was)(?![a-z])"""
_OLD_LABEL = r"""(?ix) \b(?:was|rrp|r\.r\.p|msrp|m\.?r\.?p|list[ ]price|compare[d]?[ ]at|previous\w*
    |orig\w*|reg|regular\w*|retail|uvp|statt|vorher|bisher|avant|antes|prima|старая)\b
    | 原[价價] | 市[场場][价價] | 建[议議]售[价價] | 参考価格 | 定価 | 정가"""
_SALE_MARK = r"(?:sale|special|reduced|discounted)[-_]*price|price[-_]*(?:item--)?(?:sale|special)"
_SALE_LABEL = r"(?i)\b(?:now|sale|jetzt|ahora)\b|特[价價価]"
# Amounts that are not what the product costs: shipping, savings, instalments, unit prices.
_SIDE_MARK = "shipping|deliver|saving|[-_]save|instal|financ|klarna|afterpay|per-?unit|unit-?price"
_SIDE_BEFORE = r"""(?ix) (?:\b(?:shipping|delivery|postage|save|savings?|over|above|under|spend
    |orders?|payments?|instal\w+|coupon|deposit|fee|worth|value|as[ ]low[ ]as|versand\w*|spar\w+
    |ersparnis|livraison|économi\w+|env[ií]o|ahorr\w+|frete|spedizione|risparmi\w*|доставка)\b
    [^\n]{0,20} | 每期 | [运運][费費] | 送料 | 배송비 | [0-9][ ]?x(?:[ ]de)? | ^[-−+(] ) \s*$"""
_SIDE_AFTER = r"""(?ix) [ ]*(?:off\b|shipping|delivery|postage|discount|credit|coupon|gift|rabatt
    |versand|or[ ]more|\+|(?:/|per|a|pro|par)[ ]?(?:mo\b|month|monat|mois|mes\b|week|kg|[0-9]))"""

# A price's score. It falls by one for each stretch of texts between it and the title.
_MARKED = 1.5
_ALONE = 1.5
_DECLARED = 2.5
_LINKED = -1.5
_STRETCH_AFTER = 40
_STRETCH_BEFORE = 12
_ENOUGH = 1.0
_BY_BUTTON = -1.5  # the most that distance costs a price by the buy button
_BUTTON_REACH = range(-3, 16)  # how many texts after such a price the button comes


class ShownPrice(NamedTuple):
    amount: str
    currency: str
    node: Node  # the smallest element that holds all of it
    place: int  # among the view's texts
    score: float
    is_struck: bool  # crossed out, so that it cannot be the price
    seems_old: bool  # by its name or label, which shops also give to an only price
    seems_reduced: bool


def shown_prices(view: View) -> list[ShownPrice]:
    """Return the prices near the title that may be the product's."""
    places = view.near
    joined, starts = _join([view.texts[place] for place in places])
    prices = find_prices(joined)
    spans = [
        range(
            places[bisect_right(starts, start) - 1], places[bisect_right(starts, end - 1) - 1] + 1
        )
        for start, end, _, _ in prices
    ]
    found = []
    for price, span in zip(prices, spans):
        if float(price.amount) and not view.is_elsewhere(span.start):
            rivals = [other.start for it, other in zip(prices, spans) if it.amount != price.amount]
            boxes = list(_own_boxes(view, span, rivals))
            if shown := _judge(view, joined, price, span.start, boxes):
                found.append(shown)
    return found


def current_price(prices: list[ShownPrice], declared: Collection[str]) -> ShownPrice | None:
    """Return the best of the prices, if it is good enough. A declared amount counts for it."""

    def score(price: ShownPrice) -> float:
        return price.score + _DECLARED * (price.amount in declared)

    possible = [price for price in prices if not _is_former(price, prices)]
    best = max(possible, key=score, default=None)
    return best if best and score(best) >= _ENOUGH else None


def former_price(prices: list[ShownPrice], current: ShownPrice) -> ShownPrice | None:
    """Return the higher price that is crossed out or called old beside the current one."""
    twins = [price for price in prices if price.amount == current.amount]
    former = (old for twin in (current, *twins) for old in prices if _replaces(twin, old))
    return next(former, None)


def _is_former(price: ShownPrice, prices: list[ShownPrice]) -> bool:
    return price.is_struck or any(_replaces(new, price) for new in prices if not new.is_struck)


def _replaces(new: ShownPrice, old: ShownPrice) -> bool:
    if old.currency != new.currency or float(old.amount) <= float(new.amount):
        return False
    distance = abs(old.place - new.place)
    if old.is_struck or old.seems_old:
        return distance <= _NEIGHBOURHOOD
    return new.seems_reduced and not old.seems_reduced and distance <= _NEXT_DOOR


def _join(texts: list[Text]) -> tuple[str, list[int]]:
    """Return the texts as one, in which split prices are whole, and where each starts."""
    parts: list[str] = []
    starts = []
    length = 0
    for before, text in zip([None, *texts], texts):
        glue = _glue(before, text) if before else ""
        shown = text.text if len(text.text) <= _MAX_TEXT_LENGTH else "…"
        parts += [glue, shown]
        starts.append(length + len(glue))
        length += len(glue) + len(shown)
    return "".join(parts), starts


def _glue(left: Text, right: Text) -> str:
    """Shops set the sign, the whole number and the cents in elements of their own."""
    has_number_left = _DIGIT.search(left.text)
    has_number_right = _DIGIT.search(right.text)
    if left.line != right.line:
        if not (has_number_left or has_number_right):
            return _BREAK
        if not _is_price_box(left.box.parent or left.box):
            return _BREAK
    is_digit_left = left.text[-1].isdigit()
    if is_digit_left and re.fullmatch(r"[0-9]{2}(?: ?[^\s0-9.,%]{1,3})?", right.text):
        return _BREAK if re.search(r"[.,][0-9]{2}$", left.text) else "."
    if is_digit_left and re.match(r"[.,](?:[0-9–-]|$)", right.text):
        return ""
    if left.text[-1] in ".," and re.match(r"[0-9]{2}(?![0-9.,])", right.text):
        return ""
    if not has_number_left or (not has_number_right and len(right.text) <= _MAX_SIGN_LENGTH):
        return " "
    return _BREAK


def _is_price_box(box: Box) -> bool:
    return is_marked(box.node, _PRICE_MARK)


def _own_boxes(view: View, span: range, rivals: list[int]) -> Iterator[Box]:
    """Yield the boxes around a price: the first always, the others if they hold no rival."""
    around = (box for box in view.texts[span.start].box.outwards() if box.end >= span.stop)
    yield next(around)
    for box in islice(around, _MAX_OWN_BOXES - 1):
        if any(box.start <= place < box.end for place in (view.title, *rivals)):
            return
        yield box


def _judge(view: View, joined: str, price: Price, place: int, own: list[Box]) -> ShownPrice | None:
    """Score a price by its names, its words and its place. None if it is some other amount."""
    lines_before = joined[max(0, price.start - _MAX_TEXT_LENGTH) : price.start].split(_BREAK)
    before = lines_before[-1]
    after = joined[price.end : price.end + _MAX_TEXT_LENGTH].partition(_BREAK)[0]
    is_alone = sum(map(str.isalpha, before + after)) <= _MAX_EXTRA_LETTERS
    # Only the words since the last number are this price's label.
    label = re.split("[0-9](?! ?x)", before.strip() or _label_above(view, place))[-1]
    own_marks = " ".join(marks(box.node) for box in own)
    if is_side_amount(label, after, own_marks):
        return None
    score = _nearness(view, place)
    score += _ALONE * is_alone + _LINKED * own[0].is_link
    is_named = any(map(_is_price_box, islice(own[0].outwards(), _MAX_OWN_BOXES)))
    score += _MARKED * (is_named or bool(re.search(_PRICE_LABEL, label)))
    return ShownPrice(
        amount=price.amount,
        currency=price.currency,
        node=own[0].node,
        place=place,
        score=score,
        is_struck=any(is_struck(box.node) for box in own),
        seems_old=seems_old(label, own_marks),
        seems_reduced=bool(re.search(_SALE_MARK, own_marks) or re.search(_SALE_LABEL, label)),
    )


def _nearness(view: View, place: int) -> float:
    distance = place - view.title
    score = -distance / _STRETCH_AFTER if distance >= 0 else distance / _STRETCH_BEFORE
    if view.button is not None and view.button - place in _BUTTON_REACH:
        return max(score, _BY_BUTTON)
    return score


def _label_above(view: View, place: int) -> str:
    """Return the text before a price if that is a label, as in a table's row."""
    text = view.texts[place - 1].text if place else ""
    return text if len(text) <= _MAX_LABEL_LENGTH and text.endswith(":") else ""


def is_side_amount(label: str, after: str, own_marks: str) -> bool:
    """Tell by the words around an amount, and its names, that it is not what a thing costs."""
    is_worded = re.search(_SIDE_BEFORE, label) or re.match(_SIDE_AFTER, after)
    return bool(is_worded or re.search(_SIDE_MARK, own_marks))


def seems_old(label: str, own_marks: str) -> bool:
    return bool(re.search(_OLD_MARK, own_marks) or re.search(_OLD_LABEL, label))


def is_struck(node: Node) -> bool:
    return node.tag in _STRUCK_TAGS or "line-through" in node.source
