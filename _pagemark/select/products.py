"""A product's page: its price and its pictures stand first, and other products are left out."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..dom import Node, element
from ..metadata import ShownProduct, find_prices
from .choice import Choice
from .junk import LABEL
from .outline import Box

_MAX_GALLERY = 12  # images
_MAX_ELEMENTS = 3000  # that are searched for them
_MAX_OFFER = 400  # the size of a card for another product
_GALLERY = r"(?i)galler|product.{0,12}(?:image|media|photo|img)|zoom|carousel|slide|swiper|fotorama"
_NO_PHOTO = r"(?i)\.svg|logo|icon|badge|swatch|thumb|payment|review|related|recommend"
_OTHER_PICTURES = r"(?i)review|related|recommend|thumb"
_IMAGE_FILE = r"(?i)\.(?:jpe?g|png|webp|avif|gif)|^#|^javascript:|^$"
_PRICE_SIGN = r"[$€£¥₹]|\d[.,]\d\d"


def place_product(choice: Choice, shown: ShownProduct) -> None:
    _drop_other_products(choice)
    opening: list[Node] = []
    if prices := [node.text() for node in shown.price_nodes]:
        line: list[Node | str] = [_as_shown(prices[0])]
        for old in prices[1:]:
            line += [" ", element("s", "", [_as_shown(old)])]
        opening.append(element("p", "", line))
        _drop_same_prices(choice, {shown.product.price, shown.product.old_price})
    opening += [element("p", "", [image]) for image in _gallery(choice, shown.product.name or "")]
    choice.open_with(opening)


def _as_shown(text: str) -> str:
    """Leave out the labels that a shop puts around a price, unless it is not plain without them."""
    prices = find_prices(text)
    return text[prices[0].start : prices[0].end] if len(prices) == 1 else text


def _drop_same_prices(choice: Choice, amounts: set[str | None]) -> None:
    for number in choice.kept():
        text = choice.runs[number].text
        prices = find_prices(text) if len(text) < LABEL else []
        if prices and all(price.amount in amounts for price in prices):
            choice.drop(number, "it repeats the product's price")


def _drop_other_products(choice: Choice) -> None:
    """Another product is a small unit of a list, with a link, a picture and a price."""
    evidence = choice.evidence
    for template in evidence.templates.all:
        offers = 0
        for runs, box in zip(template.units, template.boxes):
            if box.images and evidence.size.of(runs.start, runs.stop) < _MAX_OFFER:
                own = choice.runs[runs.start : runs.stop]
                has_link = any(run.links for run in own)
                offers += has_link and any(re.search(_PRICE_SIGN, run.text) for run in own)
        if 2 * offers > len(template.units) and not any(
            evidence.title in u for u in template.units
        ):
            for runs in template.units:
                for number in runs:
                    choice.drop(number, "it offers another product")


def _gallery(choice: Choice, name: str) -> list[Node]:
    """Return the pictures in the smallest box around the title that has any of the product."""
    boxes = choice.evidence.outline.boxes
    box = boxes[choice.runs[choice.evidence.title].box]
    words = set(re.findall(r"\w+", name.lower()))
    searched = None
    while box.depth:
        outer: Box = boxes[box.parent]
        if outer.images > box.images:
            if photos := list(_photos(outer.node, searched, words)):
                return photos[:_MAX_GALLERY]
            searched = outer.node
        box = outer
    return []


def _photos(top: Node, searched: Node | None, name: set[str]) -> Iterator[Node]:
    """Yield the images that are in a gallery, or bear the product's name, and lead nowhere else."""
    pending = [(top, False)]
    for _ in range(_MAX_ELEMENTS):
        if not pending:
            return
        node, in_gallery = pending.pop()
        if node.hidden or node is searched or node.tag in ("header", "nav", "footer"):
            continue
        markup = f"{node.get('class')} {node.get('id')}"[:200]
        if node.tag == "img":
            is_named = 2 * len(name & set(re.findall(r"\w+", node.get("alt").lower()))) > len(name)
            if (in_gallery or is_named) and not re.search(
                _NO_PHOTO, markup + node.get("src")[:300]
            ):
                yield node
        elif node.tag != "a" or re.search(_IMAGE_FILE, node.get("href")[:500]):
            markup = "" if node is top else markup
            in_gallery = in_gallery or bool(re.search(_GALLERY, markup))
            if not re.search(_OTHER_PICTURES, markup):
                children = [child for child in node.children if isinstance(child, Node)]
                pending += [(child, in_gallery) for child in reversed(children)]
