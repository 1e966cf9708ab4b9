"""A product's facts: what its page shows, completed by what that declares."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Collection, Iterator
from itertools import islice
from typing import Any, NamedTuple, Optional

from ..dom import BLOCKS, EMBEDS, Node, names
from .markup import (
    MAX_ITEMS,
    MAX_LABEL,
    MAX_LENGTH,
    MAX_LINE,
    MAX_STEPS,
    MAX_TRIES,
    JsonLd,
    Thing,
    first,
    is_marked,
    likeness,
    listed,
    marks,
    read_items,
    text_of,
    trim,
    types_of,
    words,
)
from .notation import Price, find_prices, read_amount, settle_currency
from .reader import Metadata

_TYPES = names("product productgroup vehicle car")
_AVAILABLE = "(?i)in.?sto|limited|onlineonly"
_UNAVAILABLE = "(?i)out|discontinued|order"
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
    prices: tuple[ShownPrice, ...]  # the one to pay, and then any old one
    has_buy_button: bool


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
    old_price = price and former_price(prices, price)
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
        brand=shown_brand(view) or product.brand,
        sku=shown_sku(view, product.sku, metadata.url or ""),
        gtin=shown_gtin(view, product.gtin),
        currency=product.price and product.currency,
        in_stock=shown_stock(view, product.in_stock),
    )
    shown = tuple(filter(None, (price, old_price)))
    return ShownProduct(product, shown, view.button is not None) if any(product) else None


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
        texts = (text for key in keys for text in json_ld.texts(listed(thing.get(key))[:1]))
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
    if re.search(_AVAILABLE, availability or ""):
        return True
    return False if re.search(_UNAVAILABLE, availability or "") else None


# The page as a reader sees it

_UNREAD_TAGS = EMBEDS | {"svg"}
_BREAKING_TAGS = BLOCKS | {"br"}
# This reads the start tag itself: splitting every link's attributes took a fifth of the time.
_LEADS_AWAY = re.compile(r"""href=["']?(?![#"']|javascript:|[^?\s]{0,300}\.(?:jpe?g|png|webp))""")
_MARGIN_TAGS = names("nav footer dialog")
# The names of boxes that hold other products, or the site's own business.
_ELSEWHERE = r"""(?x) related | recommend | similar | up-?sell | cross-?sell | carousel | recently
    | sponsor | accessor | mini-?cart | cart-?drawer | navigation | announcement"""
_ELSEWHERE_HEADING = "(?i)related|similar|recommended|you m[a-z]+ also|customers (?:also|who)"
_BUY = r"""(?ix) add[ ]to[ ](?:cart|bag|basket|trolley) | buy[ ](?:it[ ])?now$ | comprar | añadir
    | in[ ]den[ ](?:warenkorb|einkaufswagen) | ajouter[ ]au[ ]panier | aggiungi[ ]al[ ]carrello"""
_TEXTS_BEFORE = 60  # the title, among which the product's offer stands
_TEXTS_AFTER = 300
_MIN_TITLE_LIKENESS = 0.7
_MAX_CARD_TEXTS = 16  # a box with a linked picture and no more texts is another product's card


class Box:
    """An element, which holds `texts[start:end]`."""

    __slots__ = ("end", "has_linked_image", "is_link", "node", "parent", "start")

    def __init__(self, node: Node, parent: Box | None, start: int) -> None:
        self.node = node
        self.parent = parent
        self.start = start
        self.end = start
        self.is_link: bool = parent is not None and parent.is_link
        if node.tag == "a" and _LEADS_AWAY.search(node.source):
            self.is_link = True
        self.has_linked_image = False

    def outwards(self) -> Iterator[Box]:
        box: Box | None = self
        while box:
            yield box
            box = box.parent


class Text(NamedTuple):
    text: str
    box: Box
    line: int  # texts that flow together have the same number


class View:
    """The visible texts, and the places among them of the product's name and its buy button."""

    def __init__(self, root: Node, headline: Node | None, name: str | None) -> None:
        self.texts = _read_texts(root)
        self.title = self._find_title(headline, name or "")
        end = min(len(self.texts), self.title + _TEXTS_AFTER)
        self.near = range(max(0, self.title - _TEXTS_BEFORE), end)
        self._elsewhere: dict[Box, bool] = {}
        is_buy = re.compile(_BUY).match
        buttons = (place for place in self.near if is_buy(self.texts[place].text))
        buttons = (place for place in buttons if not self.is_elsewhere(place))
        self.button = min(buttons, key=lambda place: abs(place - self.title), default=None)

    def text(self) -> str:
        return " ".join(text.text for text in self.texts)

    def is_elsewhere(self, place: int) -> bool:
        for box in self.texts[place].box.outwards():
            if box.start <= self.title < box.end:
                break  # whatever its name, this box is the product's
            if box not in self._elsewhere:
                self._elsewhere[box] = self._is_foreign(box)
            if self._elsewhere[box]:
                return True
        return False

    def _is_foreign(self, box: Box) -> bool:
        if box.node.tag in _MARGIN_TAGS or is_marked(box.node, _ELSEWHERE):
            return True
        if box.has_linked_image and box.end - box.start <= _MAX_CARD_TEXTS:
            return True
        return bool(re.match(_ELSEWHERE_HEADING, self.texts[box.start].text))

    def _find_title(self, headline: Node | None, name: str) -> int:
        wording = set(words(name))
        if headline and wording.intersection(words(headline.text(MAX_LENGTH))):
            for place, (_, box, _) in enumerate(self.texts):
                if box.start == place and _starts_heading(box, place, headline):
                    return place
        best, best_likeness = 0, _MIN_TITLE_LIKENESS
        for place, (text, box, _) in enumerate(self.texts):
            if not box.is_link and (share := likeness(wording, set(words(text)))) > best_likeness:
                best, best_likeness = place, share
        return best


def _starts_heading(inner: Box, place: int, headline: Node) -> bool:
    """A narrowed page is a copy, so the headline is known by its looks."""
    for box in inner.outwards():
        if box.start != place:
            break
        node = box.node
        if (node.tag, node.source) == (headline.tag, headline.source):
            return node.text(MAX_LENGTH) == headline.text(MAX_LENGTH)
    return False


def _read_texts(root: Node) -> list[Text]:
    texts: list[Text] = []
    line = 0
    levels = [(Box(root, None, 0), iter(root.children))]
    while levels:
        box, children = levels[-1]
        for node in children:
            if isinstance(node, str):
                if not node.isspace() and (text := trim(node[:MAX_LENGTH])):
                    texts.append(Text(text, box, line))
            elif not node.hidden and node.tag not in _UNREAD_TAGS:
                line += node.tag in _BREAKING_TAGS
                is_button = node.tag == "input" and "submit" in node.source
                if inner := [node.get("value")] if is_button else node.children:
                    levels.append((Box(node, box, len(texts)), iter(inner)))
                    break
                box.has_linked_image |= box.is_link and node.tag == "img"
        else:
            levels.pop()
            box.end = len(texts)
            line += box.node.tag in BLOCKS
            if box.has_linked_image and box.parent:
                box.parent.has_linked_image = True
    return texts


# Prices

_MAX_SIGN_LENGTH = 4
_MAX_OWN_BOXES = 4  # around a price, whose names may describe it
_MAX_EXTRA_LETTERS = 12  # beside a price that stands alone: "Price:", "from"
_NEIGHBOURHOOD = 10  # in texts, within which the former price stands
_BREAK = "\n\n"  # no price runs across this

_DIGIT = re.compile("[0-9]")
_PRICE_MARK = "pric|preis|prix|pre[cç][io]|prezz|prijs|pris|cena|amount|money"
_STRUCK_TAGS = names("del s strike")
_OLD_MARK = r"""(?x) strike | crossed | compare | msrp | rrp | original | regular
    | (?<![a-z])(?:(?:old|was)(?![a-z]) | (?:old|was|before|previous|list|retail)[-_]*price)"""
_OLD_LABEL = r"""(?ix) \b(?:was|rrp|msrp|list[ ]price|compare|orig\w*|reg|regular|uvp|statt|avant
    |antes)\b"""
# Amounts that are not what the product costs: shipping, savings, instalments, unit prices.
_SIDE_BEFORE = r"""(?ix) (?:\b(?:shipping|delivery|postage|save|savings?|over|under|spend|orders?
    |payments?|coupon|fee|value|as[ ]low[ ]as|versand\w*|spar\w+|livraison|env[ií]o)\b[^\n]{0,20}
    | [0-9][ ]?x(?:[ ]de)? | ^[-−+(] ) \s*$"""
_SIDE_AFTER = r"""(?ix) [ ]*(?:off\b|shipping|delivery|postage|discount|credit|versand|or[ ]more|\+
    |(?:/|per|a|pro|par)[ ]?(?:mo\b|mon|mois|week|kg|[0-9]))"""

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


def shown_prices(view: View) -> list[ShownPrice]:
    places = view.near
    joined, starts = _join([view.texts[place] for place in places])
    prices = find_prices(joined)[:MAX_STEPS]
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


def current_price(prices: list[ShownPrice], declared: Collection[str | None]) -> ShownPrice | None:
    def score(price: ShownPrice) -> float:
        return price.score + _DECLARED * (price.amount in declared)

    possible = [price for price in prices if not _is_former(price, prices)]
    best = max(possible, key=score, default=None)
    return best if best and score(best) >= _ENOUGH else None


def former_price(prices: list[ShownPrice], current: ShownPrice) -> ShownPrice | None:
    twins = [price for price in prices if price.amount == current.amount]
    former = (old for twin in (current, *twins) for old in prices if _replaces(twin, old))
    return next(former, None)


def _is_former(price: ShownPrice, prices: list[ShownPrice]) -> bool:
    return price.is_struck or any(_replaces(new, price) for new in prices if not new.is_struck)


def _replaces(new: ShownPrice, old: ShownPrice) -> bool:
    if not (old.is_struck or old.seems_old) or old.currency != new.currency:
        return False
    return abs(old.place - new.place) <= _NEIGHBOURHOOD and float(old.amount) > float(new.amount)


def _join(texts: list[Text]) -> tuple[str, list[int]]:
    """Return the texts as one, in which split prices are whole, and where each starts."""
    parts: list[str] = []
    starts = []
    length = 0
    for before, text, after in zip([None, *texts], texts, [*texts[1:], None]):
        is_percentage = after and after.text.startswith("%")
        glue = _glue(before, text) if before and not is_percentage else _BREAK
        shown = text.text if len(text.text) <= MAX_LINE else "…"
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
        if not is_marked((left.box.parent or left.box).node, _PRICE_MARK):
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


def _own_boxes(view: View, span: range, rivals: list[int]) -> Iterator[Box]:
    around = (box for box in view.texts[span.start].box.outwards() if box.end >= span.stop)
    yield next(around)
    for box in islice(around, _MAX_OWN_BOXES - 1):
        if any(box.start <= place < box.end for place in (view.title, *rivals)):
            return
        yield box


def _judge(view: View, joined: str, price: Price, place: int, own: list[Box]) -> ShownPrice | None:
    """Score a price by its names, its words and its place. None if it is some other amount."""
    lines = joined[max(0, price.start - MAX_LINE) : price.start].split(_BREAK)
    before = lines.pop()
    above = lines[-1] if lines and lines[-1].endswith(":") else ""  # a label, as in a table
    after = joined[price.end : price.end + MAX_LINE].partition(_BREAK)[0]
    is_alone = sum(map(str.isalpha, before + after)) <= _MAX_EXTRA_LETTERS
    # Only the words since the last number are this price's label.
    label = re.split("[0-9](?! ?x)", before.strip() or above)[-1]
    own_marks = " ".join(marks(box.node) for box in own)
    sources = " ".join(box.node.source[:MAX_LENGTH] for box in own)
    if re.search(_SIDE_BEFORE, label) or re.match(_SIDE_AFTER, after):
        return None
    around = islice(own[0].outwards(), _MAX_OWN_BOXES)
    distance = place - view.title
    score = -distance / _STRETCH_AFTER if distance >= 0 else distance / _STRETCH_BEFORE
    if view.button is not None and view.button - place in _BUTTON_REACH:
        score = max(score, _BY_BUTTON)
    score += _ALONE * is_alone + _LINKED * own[0].is_link
    score += _MARKED * any(is_marked(box.node, _PRICE_MARK) for box in around)
    return ShownPrice(
        amount=price.amount,
        currency=price.currency,
        node=own[0].node,
        place=place,
        score=score,
        is_struck=any(box.node.tag in _STRUCK_TAGS for box in own) or "line-through" in sources,
        seems_old=bool(re.search(_OLD_MARK, own_marks) or re.search(_OLD_LABEL, label)),
    )


# Codes, brand and stock

_SKU_LABEL = r"""(?ix) (?<![\w-]) (?: sku | asin | r[eé]f(?:[eé]rence|erencia|\b)
    | (?:item|product|article|art|stock|catalog|style|web|listing|ad|post)\.?[ -]?
        (?:number|no\b|nr\b|\#|id\b|code)
    | (?:artikel|art|bestell)\.?-?[ ]?(?:nummer|nr\b) | артикул | 商品(?:番号|编号|編號)
    | (?:c[oó]d\w*|kod|n[uú]m[eé]ro)[ ](?:d[eo]l?[ ](?:l')?)?(?:prod\w+|art\w+|o[bg]\w+) )"""
_GTIN_LABEL = r"(?i)\b(?:gtin|ean|upc|isbn|barcode)(?:-?1[234])?\b"
_BRAND_LABEL = r"(?i)(?:brand(?: name)?|marke|marque|marca|merk|marka)\b"
_ANY_LABEL = r"[^\W\d] ?[:：#]"
# A label may end in one more word, such as the shop's name, before its colon.
_LABEL_END = r"(?: [^\W\d]{1,10} ?[:：])?[ .:：#\u200e\u200f–-]*"
_CODE = r"(?a)(?=[\w./-]*[0-9])[A-Za-z0-9][\w./-]{1,38}[A-Za-z0-9](?![\w%])"
_CELL_TAGS = names("dt td th")
_GTIN_LENGTHS = (8, 12, 13, 14)

_STOCK_REACH = 120  # in texts after the title
_OUT_OF_STOCK = r"""(?ix) (?:(?:currently|temporarily|availability:|derzeit)[ ])* (?: sold[ ]out
    | out[ ]of[ ]stock | (?<=[ ])unavailable | ausverkauft | nicht[ ]verfügbar | épuisé)"""
_IN_STOCK = r"(?i)(?:availability: |only )?(?:[0-9]+ (?:left )?)?(?:[ie]n stock|auf lager)"


def shown_sku(view: View, declared: str | None, url: str) -> str | None:
    if declared and declared in view.text():
        return declared
    codes = (re.match(_CODE, value) for value in _labelled(view, _SKU_LABEL))
    shown = [code[0] for code in codes if code]
    sku = first(code for code in shown if code in url) or first(shown) or declared
    return sku or _id_in_url(view, url)


def shown_gtin(view: View, declared: str | None) -> str | None:
    for text in (*_labelled(view, _GTIN_LABEL), declared or ""):
        digits = text.partition(" ")[0].replace("-", "")
        if len(digits) in _GTIN_LENGTHS and re.fullmatch("0*[1-9][0-9]*", digits):
            total = sum(map(int, digits[-1::-2])) + 3 * sum(map(int, digits[-2::-2]))
            if total % 10 == 0:
                return digits
    return None


def shown_brand(view: View) -> str | None:
    values = _labelled(view, _BRAND_LABEL, is_common_word=True)
    return first(value for value in values if len(value) <= MAX_LABEL)


def _id_in_url(view: View, url: str) -> str | None:
    ids = re.findall("[0-9]{5,}", url)[:MAX_TRIES]
    labelled = (value for value in _labelled(view, _ANY_LABEL) if value in ids)
    return first(labelled) if ids else None


def shown_stock(view: View, declared: bool | None) -> bool | None:
    """Tell whether the product is in stock. Where the page's signs conflict, `declared` holds.

    Templates often hold the texts for both states, and let a style sheet hide one.
    """
    says_in, says_out = (_says(view, pattern) for pattern in (_IN_STOCK, _OUT_OF_STOCK))
    can_buy = False
    if view.button is not None:
        boxes = islice(view.texts[view.button].box.outwards(), MAX_TRIES)
        can_buy = not any("disabled" in box.node.written for box in boxes)
    if says_out and not (says_in or can_buy):
        return False
    if says_in and not says_out:
        return True
    if declared is None and can_buy and not says_out:
        return True
    return declared


def _says(view: View, pattern: str) -> bool:
    match = re.compile(pattern).match
    for place in range(view.near.start, min(view.near.stop, view.title + _STOCK_REACH)):
        text = view.texts[place].text
        is_match = len(text) <= MAX_LABEL and match(text)
        if is_match and not view.is_elsewhere(place):
            return True
    return False


def _labelled(view: View, pattern: str, is_common_word: bool = False) -> Iterator[str]:
    """Yield what follows each label, in its own text or as the next one.

    A common word is a label only at the start of a text, and before a colon or in a table.
    """
    label_pattern = re.compile(f"{pattern}(?-x:{_LABEL_END})")
    find = label_pattern.match if is_common_word else label_pattern.search
    for place in range(view.near.start, len(view.texts)):
        text, box, _ = view.texts[place]
        label = find(text) if len(text) <= MAX_LINE else None
        if not label or view.is_elsewhere(place):
            continue
        following = [other.text for other in view.texts[place + 1 : place + 3]]
        has_colon = ":" in label[0] + "".join(following)[:1]
        if is_common_word and not has_colon and box.node.tag not in _CELL_TAGS:
            continue
        values = (value.lstrip(":：# \u200e\u200f") for value in (text[label.end() :], *following))
        if value := first(values):
            yield value
