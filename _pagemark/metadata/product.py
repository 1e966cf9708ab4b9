"""A product's facts: what the page shows, completed by what it declares."""

from __future__ import annotations

import re
from typing import Any, NamedTuple, Optional

from ..dom import Node, names
from . import storefront
from .markup import MAX_ITEMS, JsonLd, Thing, first, read_items, text_of, types_of, words
from .notation import find_prices, read_amount, settle_currency
from .reader import Metadata
from .storefront import View, current_price, shown_prices, shown_stock

_TYPES = names("product productgroup vehicle car")
_IN_STOCK = "(?i)in.?sto|limited|onlineonly"
_OUT_OF_STOCK = "(?i)out|discontinued|order"
_PLACEHOLDERS = names("null none undefined n/a - 0")
_MIN_SHARED_WORDS = 0.5  # of the shorter of a product's name and the page's title
_MAX_RIVALS = 2  # where more products are named like the page, it lists them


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
    offers = _declared_offers(root, metadata)
    # Pages of every kind declare a bare product, for the stars in search results.
    is_declared = any(offer.price or offer.gtin for offer in offers)
    if not is_product_page and not is_declared:
        return None
    # Without a headline, a declared name is plainer than the window's title.
    name = None if metadata.headline else first(offer.name for offer in offers)
    name = name or metadata.title
    offers = [offer._replace(name=name) for offer in offers or [Product()]]
    view = View(root, metadata.headline, name)
    if root is not metadata.declared.tree.root:
        whole = View(metadata.declared.tree.root, metadata.headline, name)
        offers = _without_removed(offers, whole, view)
    prices = shown_prices(view)
    price = current_price(prices, {offer.price for offer in offers})
    old_price = price and storefront.former_price(prices, price)
    product = _offer_on_display(offers, price and price.amount, view.text())
    if price:
        # A declared old price goes with the declared price only.
        declared_old = product.old_price if price.amount == product.price else None
        product = product._replace(
            price=price.amount,
            old_price=old_price.amount if old_price else declared_old,
            currency=settle_currency(price.currency, product.currency),
        )
    product = product._replace(
        brand=storefront.shown_brand(view) or product.brand,
        sku=storefront.shown_sku(view, product.sku, root, metadata.url or ""),
        gtin=storefront.shown_gtin(view, product.gtin),
        currency=product.price and product.currency,
        in_stock=shown_stock(view, product.in_stock),
    )
    nodes = tuple(shown.node for shown in (price, old_price) if shown)
    has_button = view.button is not None
    return ShownProduct(product, nodes, has_button, is_declared) if any(product) else None


def _without_removed(offers: list[Product], whole: View, narrowed: View) -> list[Product]:
    """Forget what the whole page shows and the narrowed one does not: the caller removed it."""
    lost: dict[str, Any] = {}
    all_text, kept_text = whole.text(), narrowed.text()
    price = current_price(shown_prices(whole), {offer.price for offer in offers})
    if price and all(price.amount != kept.amount for kept in shown_prices(narrowed)):
        lost.update(price=None, old_price=None)
    if shown_stock(whole, None) != shown_stock(narrowed, None):
        lost["in_stock"] = None
    for offer in offers:
        for field, value in offer._asdict().items():
            if isinstance(value, str) and value in all_text and value not in kept_text:
                lost[field] = None
    return [offer._replace(**lost) for offer in offers]


def _offer_on_display(offers: list[Product], amount: str | None, text: str) -> Product:
    offers = [offer for offer in offers if offer.sku and offer.sku in text] or offers
    offers = [offer for offer in offers if amount and offer.price == amount] or offers
    # Of several variants the first is on display, but its codes are not the whole product's.
    states = [offer.in_stock for offer in offers if offer.in_stock is not None]
    return offers[0]._replace(
        sku=offers[0].sku if len({offer.sku for offer in offers}) == 1 else None,
        gtin=offers[0].gtin if len({offer.gtin for offer in offers}) == 1 else None,
        in_stock=any(states) if states else None,
    )


# What JSON-LD, microdata and Open Graph declare about the page's own product


def _declared_offers(root: Node, metadata: Metadata) -> list[Product]:
    """Return each variant in the first source that has a price, completed from the others."""
    json_ld = metadata.declared.json_ld
    items = read_items(root) if metadata.declared.microdata_types & _TYPES else []
    sources = [
        [offer for thing in _own_products(things, metadata) for offer in _offers(thing, json_ld)]
        for things in (json_ld.things, items)
    ]
    open_graph = _open_graph(metadata.meta)
    if not any(sources) and not open_graph.price:
        return []
    sources = [offers for offers in (*sources, [open_graph]) if offers]
    sources.sort(key=lambda offers: not offers[0].price)
    others = [offers[0] for offers in sources[1:]]
    return [_completed(offer, *others) for offer in sources[0][:MAX_ITEMS]]


def _completed(*claims: Product) -> Product:
    known = ([value for value in values if value is not None] for values in zip(*claims))
    return Product._make(values[0] if values else None for values in known)


def _own_products(things: list[Thing], metadata: Metadata) -> list[Thing]:
    """Return the products that are named most like the page: one, or its variants."""
    things = [thing for thing in things if types_of(thing) & _TYPES][:MAX_ITEMS]
    title = set(words(metadata.title or ""))
    wordings = [frozenset(words(text_of(thing))) for thing in things]
    if len(things) < 2 and not (title and any(wordings)):
        return things  # there is nothing to compare
    # The shared words' part of the shorter wording, and then of the longer one.
    fits = {
        name: [len(name & title) / max(1, size) for size in sorted((len(name), len(title)))]
        for name in wordings
    }
    of_shorter, of_longer = best = max(fits.values())
    has_rivals = sum(fit[0] == of_shorter for fit in fits.values()) > _MAX_RIVALS
    if (of_longer if has_rivals else of_shorter) < _MIN_SHARED_WORDS:
        return []
    return [thing for thing, name in zip(things, wordings) if fits[name] == best]


def _offers(product: Thing, json_ld: JsonLd) -> list[Product]:
    """Return the facts of a product's variants and offers, which may nest."""
    found: list[Product] = []
    pending = [(product, Product())]
    for thing, outer in pending:
        facts = _completed(_facts(thing, json_ld), outer)
        # A product's name and SKU hold for its offers, but not for its variants.
        if not types_of(thing) & _TYPES:
            facts = facts._replace(name=outer.name, sku=outer.sku or facts.sku)
        parts = json_ld.objects(thing.get("hasVariant") or thing.get("offers"))
        parts = parts or json_ld.objects(thing.get("priceSpecification"))[:1]
        if parts and len(pending) < MAX_ITEMS:
            pending += [(part, facts) for part in parts]
        else:
            found.append(facts)
    return found


def _facts(thing: Thing, json_ld: JsonLd) -> Product:
    def value(*keys: str) -> str | None:
        texts = (text for key in keys for text in json_ld.texts(thing.get(key)))
        return first(text for text in texts if text.lower() not in _PLACEHOLDERS)

    return Product(
        name=value("name"),
        brand=value("brand", "manufacturer"),
        sku=value("sku", "productID"),
        gtin=value("gtin", "gtin13", "gtin12", "gtin14", "gtin8", "isbn"),
        price=_amount(value("price", "lowPrice")),
        currency=_currency(value("priceCurrency")),
        in_stock=_in_stock(value("availability")),
    )


def _open_graph(meta: dict[str, str]) -> Product:
    def value(key: str) -> str | None:
        return meta.get(f"product:{key}") or meta.get(f"og:{key}")

    usual, sale = _amount(value("price:amount")), _amount(value("sale_price:amount"))
    return Product(
        brand=value("brand"),
        sku=value("retailer_item_id"),
        price=sale or usual,
        old_price=usual if usual and sale and float(usual) > float(sale) else None,
        currency=_currency(value("price:currency")),
        in_stock=_in_stock(value("availability")),
    )


def _amount(text: str | None) -> str | None:
    number = re.fullmatch(r"[^0-9-]{0,4}([0-9][0-9.,' ]{0,24})[^0-9]{0,4}", text or "")
    if not number:
        return None
    # For machines a lone point is decimal, and many digits are noise: 19.989999999999998.
    is_plain = re.fullmatch(r"[0-9]+\.[0-9]+", number[0])
    amount = read_amount(f"{float(number[0]):.4f}" if is_plain else number[1])
    return amount if float(amount) else None  # zero is a price that the shop does not tell


def _currency(text: str | None) -> str | None:
    if text and re.fullmatch("[A-Za-z]{3}", text):
        return text.upper()
    return text and first(price.currency for price in find_prices(f"1 {text}"))


def _in_stock(availability: str | None) -> bool | None:
    if re.search(_IN_STOCK, availability or ""):
        return True
    return False if re.search(_OUT_OF_STOCK, availability or "") else None
