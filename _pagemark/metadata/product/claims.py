"""What JSON-LD, microdata and Open Graph declare about the page's own product."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from ...dom import Node, names
from ..jsonld import JsonLd, Thing, text_of, types_of
from ..microdata import read_items
from ..prices import decimal, find_prices, read_amount
from ..reader import Metadata
from ..text import MAX_ITEMS, first, words

PRODUCT_TYPES = names("product productgroup productmodel individualproduct vehicle car")
_GTIN_KEYS = ("gtin", "gtin13", "gtin12", "gtin14", "gtin8", "isbn")
_PROPERTIES = names("""
    name brand manufacturer sku productID offers hasVariant price lowPrice priceCurrency
    priceSpecification priceType availability""").union(_GTIN_KEYS)
_IN_STOCK = names("""
    instock limitedavailability onlineonly instoreonly availablefororder madetoorder""")
_OUT_OF_STOCK = names("outofstock soldout discontinued oos backorder preorder presale")
_OLD_PRICE_TYPE = "ListPrice|Strikethrough|MSRP|SRP"
_PLACEHOLDERS = names("null none undefined n/a na - 0")
_MIN_SHARED_WORDS = 0.5  # of the shorter of a product's name and the page's title
_MAX_RIVALS = 2  # where more products are named like the page, it lists them


class Claim(NamedTuple):
    """The declared facts of a product, or of one of its variants."""

    name: str | None = None
    brand: str | None = None
    sku: str | None = None
    gtin: str | None = None
    price: str | None = None
    old_price: str | None = None
    currency: str | None = None
    in_stock: bool | None = None
    url: str | None = None

    def completed(self, other: Claim) -> Claim:
        """Take what is missing here from another."""
        return Claim._make(theirs if own is None else own for own, theirs in zip(self, other))


class Claims(NamedTuple):
    product: Claim  # what holds for all variants
    variants: list[Claim]


def read_claims(root: Node, metadata: Metadata) -> Claims | None:
    """Return what the page declares, or None if it declares no product as its subject."""
    json_ld = metadata.declared.json_ld
    things = _own_products(json_ld.of_type(PRODUCT_TYPES), metadata)
    variants = [variant for thing in things for variant in _variants(thing, json_ld)]
    if metadata.declared.microdata_types & PRODUCT_TYPES:
        items = [item for item in read_items(root, _PROPERTIES) if types_of(item) & PRODUCT_TYPES]
        items = _own_products(items, metadata)[:1]
    else:
        items = []
    offers = [variant for item in items for variant in _variants(item, json_ld)]
    if not any(variant.price for variant in variants):
        variants = offers or variants
    sources = [_shared([_claim(thing, json_ld) for thing in things]), _shared(variants)]
    sources += [*(_claim(item, json_ld) for item in items), _shared(offers)]
    product = _open_graph(metadata.meta)
    if not (things or items or product.price):
        return None
    for source in reversed(sources):
        product = source.completed(product)
    return Claims(product, variants[:MAX_ITEMS])


def _own_products(things: list[Thing], metadata: Metadata) -> list[Thing]:
    """Return the products that are named most like the page: one, or its variants."""
    things = things[:MAX_ITEMS]
    titles = [set(words(text or "")) for text in (metadata.title, metadata.meta.get("og:title"))]
    wordings = [frozenset(words(text_of(thing))) for thing in things]
    if len(things) == 1 and not (wordings[0] and any(titles)):
        return things  # there is nothing to compare
    scores = {wording: max(_fit(wording, title) for title in titles) for wording in wordings}
    best = max(scores.values(), default=(0.0, 0.0))
    rivals = sum(score[0] >= best[0] for score in scores.values())
    if best[0] < _MIN_SHARED_WORDS or (rivals > _MAX_RIVALS and best[1] < _MIN_SHARED_WORDS):
        return []
    return [thing for thing, wording in zip(things, wordings) if scores[wording] == best]


def _fit(name: frozenset[str], title: set[str]) -> tuple[float, float]:
    """Return the shared words' part of the shorter wording, and of the longer one."""
    shorter, longer = sorted((len(name), len(title)))
    shared = len(name & title)
    return (shared / shorter, shared / longer) if shared else (0.0, 0.0)


def _variants(product: Thing, json_ld: JsonLd) -> list[Claim]:
    """Return a claim for each offer of a product and of its variants."""
    claims = []
    for thing in (product, *json_ld.objects(product.get("hasVariant"))):
        own = _claim(thing, json_ld)
        for offer in json_ld.objects(thing.get("offers") or thing.get("Offers")):
            outer = _claim(offer, json_ld).completed(own)
            inner = [_claim(part, json_ld) for part in json_ld.objects(offer.get("offers"))]
            claims += [claim.completed(outer) for claim in inner] or [outer]
            if len(claims) >= MAX_ITEMS:
                return claims
    return claims


def _shared(claims: list[Claim]) -> Claim:
    """Return the facts on which the claims do not disagree."""
    facts: list[Any] = [set(values) - {None} for values in zip(*claims)]
    return Claim(*(values.pop() if len(values) == 1 else None for values in facts))


def _claim(thing: Thing, json_ld: JsonLd) -> Claim:
    """Read a product or an offer."""

    def value(*keys: str, of: Iterable[Thing] = (thing,)) -> str | None:
        texts = (text for part in of for key in keys for text in json_ld.texts(part.get(key)))
        return first(text for text in texts if text.lower() not in _PLACEHOLDERS)

    current = [thing]
    former: list[Thing] = []
    for part in json_ld.objects(thing.get("priceSpecification")):
        is_old = re.search(_OLD_PRICE_TYPE, str(part.get("priceType")))
        (former if is_old else current).append(part)
    identifier = value("sku", "productID")
    return Claim(
        name=value("name"),
        brand=value("brand", "manufacturer"),
        sku=identifier and identifier.removeprefix("sku:"),
        gtin=value(*_GTIN_KEYS),
        price=_amount(value("price", "lowPrice", of=current)),
        old_price=_amount(value("price", of=former)),
        currency=_currency(value("priceCurrency", of=current)),
        in_stock=_in_stock(value("availability")),
        url=value("url"),
    )


def _open_graph(meta: dict[str, str]) -> Claim:
    def value(*keys: str) -> str | None:
        return first(meta.get(f"{prefix}:{key}") for key in keys for prefix in ("product", "og"))

    usual_price = _amount(value("original_price:amount", "price:standard_amount", "price:amount"))
    return Claim(
        brand=value("brand"),
        sku=value("retailer_item_id", "sku"),
        gtin=value("gtin", "ean", "upc", "isbn"),
        price=_amount(value("sale_price:amount")) or _amount(value("price:amount")),
        old_price=usual_price,
        currency=_currency(value("price:currency")),
        in_stock=_in_stock(value("availability")),
    )


def _amount(text: str | None) -> str | None:
    """Read a declared price. Shops declare zero for a price that they do not tell."""
    text = text or ""
    if plain := re.fullmatch(r"([0-9]{1,12})(?:\.([0-9]+))?", text):
        # Digits past the fourth are the noise of floating point: 19.989999999999998.
        whole, _, fraction = f"{float(plain[0]):.4f}".partition(".")
        amount = decimal(whole, fraction)
    elif re.fullmatch(r"[0-9][0-9.,' ]{0,20}", text):
        amount = read_amount(text)
    else:
        amount = first(price.amount for price in find_prices(text)) or "0"
    return amount if float(amount) else None


def _currency(text: str | None) -> str | None:
    if text and re.fullmatch("[A-Za-z]{3}", text):
        return text.upper()
    return first(price.currency for price in find_prices(f"1 {text}"))


def _in_stock(availability: str | None) -> bool | None:
    state = "".join(words((availability or "").rpartition("/")[2])).replace("_", "")
    if state in _IN_STOCK or state in _OUT_OF_STOCK:
        return state in _IN_STOCK
    return None
