"""A product's facts: what the page shows, completed by what it declares."""

from __future__ import annotations

from typing import NamedTuple, Optional

from ...dom import Node
from ..prices import settle_currency
from ..reader import Metadata
from ..text import first
from .claims import Claim, Claims, read_claims
from .facts import (
    likely_brand,
    shown_brand,
    shown_gtin,
    shown_skus,
    shown_stock,
    sku_in_url,
    valid_gtin,
)
from .pricing import ShownPrice, current_price, former_price, shown_prices
from .view import View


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
        brand=shown_brand(view) or claim.brand or likely_brand(view, claim.name or ""),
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
    """Return the facts of the variant that the page is showing, as far as that can be told."""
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
