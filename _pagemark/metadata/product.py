"""A product's facts: what the page shows, completed by what it declares."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any, NamedTuple, Optional

from ..dom import Node, names
from .declared import JsonLd, Thing, read_items, text_of, types_of
from .markup import MAX_ITEMS, first, words
from .notation import decimal, find_prices, read_amount, settle_currency
from .reader import Metadata
from .storefront import (
    ShownPrice,
    View,
    current_price,
    former_price,
    shown_brand,
    shown_gtin,
    shown_prices,
    shown_skus,
    shown_stock,
    sku_in_url,
    valid_gtin,
)


class Product(NamedTuple):
    """The product that a page is about. What the page does not give is None."""

    name: Optional[str] = None
    brand: Optional[str] = None
    sku: Optional[str] = None
    gtin: Optional[str] = None
    price: Optional[str] = None  # such as "1299.00"
    old_price: Optional[str] = None
    currency: Optional[str] = None  # the ISO code where that is certain, else the sign as shown
    in_stock: Optional[bool] = None


class ShownProduct(NamedTuple):
    product: Product
    price_nodes: tuple[Node, ...]  # the elements that show the price and the old price
    has_buy_button: bool
    is_declared: bool  # as the page's subject, and for sale


def read_product(root: Node, metadata: Metadata, is_product_page: bool) -> ShownProduct | None:
    """Return the page's product, from `root`: the tree's, or a narrowed copy.

    Unless the caller takes the page for a product's, it must declare one as its subject.
    """
    claims = read_claims(root, metadata)
    is_declared = bool(claims and _is_for_sale(claims))
    if not is_product_page and not is_declared:
        return None
    claims = claims or Claims(Claim(), [])
    claims = claims._replace(product=claims.product._replace(name=_name(claims.product, metadata)))
    view = View(root, metadata.headline, claims.product.name)
    if root is not metadata.declared.tree.root:
        whole = View(metadata.declared.tree.root, metadata.headline, claims.product.name)
        claims = _without_removed(claims, whole, view)
    prices = shown_prices(view)
    amounts = {claim.price for claim in (claims.product, *claims.variants) if claim.price}
    price = current_price(prices, amounts)
    old_price = former_price(prices, price) if price else None
    text = _all_text(view)
    url = metadata.url or ""
    claim = _chosen_variant(claims, url, price, text)
    product = Product(
        name=claims.product.name,
        brand=shown_brand(view) or claim.brand,
        sku=_sku(view, claim, url, text) or sku_in_url(view, root, url),
        gtin=shown_gtin(view) or valid_gtin(claim.gtin),
        in_stock=shown_stock(view, claim.in_stock),
    )
    product = _with_prices(product, claim, price, old_price)
    if not any(product):
        return None
    nodes = tuple(shown.node for shown in (price, old_price) if shown)
    return ShownProduct(product, nodes, view.button is not None, is_declared)


def _is_for_sale(claims: Claims) -> bool:
    """Pages of every kind declare a bare product, for the stars in search results."""
    return any(claim.price or claim.gtin for claim in (claims.product, *claims.variants))


def _name(claim: Claim, metadata: Metadata) -> str | None:
    """The headline wins, but without one a declared name is plainer than the window's title."""
    if metadata.headline:
        return metadata.title
    return claim.name or metadata.title


def _all_text(view: View) -> str:
    return " ".join(text.text for text in view.texts)


def _without_removed(claims: Claims, whole: View, narrowed: View) -> Claims:
    """Forget what the whole page shows and the narrowed one does not: the caller removed it."""
    texts = [_all_text(view).casefold() for view in (whole, narrowed)]
    amounts = [{price.amount for price in shown_prices(view)} for view in (whole, narrowed)]
    price = current_price(shown_prices(whole), ())
    has_lost_price = bool(price and price.amount not in amounts[1])
    has_lost_stock = shown_stock(whole, None) is not None and shown_stock(narrowed, None) is None

    def kept_text(value: str | None) -> str | None:
        is_removed = value and value.casefold() in texts[0] and value.casefold() not in texts[1]
        return None if is_removed else value

    def kept_amount(value: str | None) -> str | None:
        return None if has_lost_price or value in amounts[0] - amounts[1] else value

    def kept(claim: Claim) -> Claim:
        return claim._replace(
            name=kept_text(claim.name),
            brand=kept_text(claim.brand),
            sku=kept_text(claim.sku),
            gtin=kept_text(claim.gtin),
            price=kept_amount(claim.price),
            old_price=kept_amount(claim.old_price),
            in_stock=None if has_lost_stock else claim.in_stock,
        )

    return Claims(kept(claims.product), [kept(variant) for variant in claims.variants])


def _chosen_variant(claims: Claims, url: str, price: ShownPrice | None, text: str) -> Claim:
    query = url.partition("?")[2]
    tests = (
        lambda variant: query and (variant.url or "").partition("?")[2] == query,
        lambda variant: variant.sku and variant.sku in text,
        lambda variant: price and variant.price == price.amount,
    )
    variants = claims.variants
    for test in tests:
        variants = list(filter(test, variants)) or variants
    if len(variants) == 1:
        return variants[0].completed(claims.product)
    # Among several, the first is on display, and the product is in stock if any of them is.
    states = [variant.in_stock for variant in variants if variant.in_stock is not None]
    shown = Claim(
        price=first(variant.price for variant in variants),
        currency=first(variant.currency for variant in variants),
        in_stock=any(states) if states else None,
    )
    return shown.completed(claims.product)


def _sku(view: View, claim: Claim, url: str, text: str) -> str | None:
    if claim.sku and claim.sku in text:
        return claim.sku
    shown = shown_skus(view)
    return first(code for code in shown if code in url) or first(shown) or claim.sku


def _with_prices(
    product: Product, claim: Claim, price: ShownPrice | None, old_price: ShownPrice | None
) -> Product:
    amount = price.amount if price else claim.price
    if not amount:
        return product
    currency = settle_currency(price.currency, claim.currency) if price else claim.currency
    if old_price:
        return product._replace(price=amount, old_price=old_price.amount, currency=currency)
    # A declared old price goes with the declared price only.
    is_reduced = amount == claim.price and float(claim.old_price or 0) > float(amount)
    old_amount = claim.old_price if is_reduced else None
    return product._replace(price=amount, old_price=old_amount, currency=currency)


# What JSON-LD, microdata and Open Graph declare about the page's own product

PRODUCT_TYPES = names("product productgroup productmodel individualproduct vehicle car")
_GTIN_KEYS = ("gtin", "gtin13", "gtin12", "gtin14", "gtin8", "isbn")
_PROPERTIES = names("""
    name brand manufacturer sku productID offers hasVariant price lowPrice priceCurrency
    priceSpecification availability""").union(_GTIN_KEYS)
_IN_STOCK = names("""
    instock limitedavailability onlineonly instoreonly""")
_OUT_OF_STOCK = names("outofstock soldout discontinued backorder preorder")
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
        return Claim._make(theirs if own is None else own for own, theirs in zip(self, other))


class Claims(NamedTuple):
    product: Claim  # what holds for all variants
    variants: list[Claim]


def read_claims(root: Node, metadata: Metadata) -> Claims | None:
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
    claims = []
    for thing in (product, *json_ld.objects(product.get("hasVariant"))):
        own = _claim(thing, json_ld)
        for offer in json_ld.objects(thing.get("offers")):
            outer = _claim(offer, json_ld).completed(own)
            inner = [_claim(part, json_ld) for part in json_ld.objects(offer.get("offers"))]
            claims += [claim.completed(outer) for claim in inner] or [outer]
            if len(claims) >= MAX_ITEMS:
                return claims
    return claims


def _shared(claims: list[Claim]) -> Claim:
    facts: list[Any] = [set(values) - {None} for values in zip(*claims)]
    return Claim(*(values.pop() if len(values) == 1 else None for values in facts))


def _claim(thing: Thing, json_ld: JsonLd) -> Claim:

    def value(*keys: str, of: Iterable[Thing] = (thing,)) -> str | None:
        texts = (text for part in of for key in keys for text in json_ld.texts(part.get(key)))
        return first(text for text in texts if text.lower() not in _PLACEHOLDERS)

    priced = [thing, *json_ld.objects(thing.get("priceSpecification"))[:1]]
    identifier = value("sku", "productID")
    return Claim(
        name=value("name"),
        brand=value("brand", "manufacturer"),
        sku=identifier and identifier.removeprefix("sku:"),
        gtin=value(*_GTIN_KEYS),
        price=_amount(value("price", "lowPrice", of=priced)),
        currency=_currency(value("priceCurrency", of=priced)),
        in_stock=_in_stock(value("availability")),
        url=value("url"),
    )


def _open_graph(meta: dict[str, str]) -> Claim:
    def value(*keys: str) -> str | None:
        return first(meta.get(f"{prefix}:{key}") for key in keys for prefix in ("product", "og"))

    usual_price = _amount(value("original_price:amount", "price:amount"))
    return Claim(
        brand=value("brand"),
        sku=value("retailer_item_id", "sku"),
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
