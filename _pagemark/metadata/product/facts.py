"""The codes, the brand and the stock that a product page shows."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice

from ...dom import Node, names
from ...strings import LONG
from ..text import MAX_ITEMS, first, is_marked
from .view import View

_NUMBER = r"(?:number|num\b|no\b|nr\b|n[°º]|\#|id\b|code)"
_SKU_LABEL = rf"""(?ix) (?<![\w-]) (?:
      sku(?:[ ]{_NUMBER})? | asin | ref(?:erence|\b) | réf(?:érence|\b) | referencia | referência
    | (?:item|product|article|art|stock|catalog|catalogue|cat|style|web|listing|ad|post)
        \.?[ -]?{_NUMBER}
    | (?:artikel|art|bestell|produkt|vare)\.?-?[ ]?(?:nummer|nr\b) | productcode
    | (?:code|numéro)[ ](?:de[ ]l['’]|d['’]|du[ ])?(?:produit|article|objet)
    | (?:c[oó]digo|c[oó]d\b\.?|codice|n[uú]mero)[ ](?:d[eo]l?[ ])?
        (?:produc?to|prodotto|art[ií]c[uo]lo|oggetto)
    | (?:kod|kód)[ ](?:produktu|towaru|zboží|tovaru) | ürün[ ]kodu | cikkszám | tuotenumero
    | артикул | код[ ]товар[ау]
    | 商品(?:番号|コード|编号|編號) | 品番 | 货号 | 상품[ ]?(?:코드|번호) )"""
_GTIN_LABEL = r"(?i)\b(?:gtin|ean|upc|isbn|barcode)(?:-?1[234])?(?: code)?\b"
_BRAND_LABEL = r"""(?ix) (?:brand(?:[ ]name)? | marke | marque | marca | merk | marka | značka
    | varumärke | бренд | 品牌 | ブランド) (?!\w)"""
_MAKER_LABEL = r"""(?ix) (?:manufacturer | make | hersteller | fabricante? | produttore | producent
    | výrobc[ae] | производитель | メーカー) (?!\w)"""
_ANY_LABEL = r"[^\W\d] ?[:：#]"
_BRAND_MARK = "brand|vendor|manufacturer"
_BRAND_REACH = 3  # in texts around the title
# A label may end in one more word, such as the shop's name, before its colon.
_LABEL_END = r"(?: [^\W\d]{1,10} ?[:：])?[ .:：#\u200e\u200f–-]*"
_CODE = r"(?a)(?=[\w./-]*[0-9])[A-Za-z0-9][\w./-]{1,38}[A-Za-z0-9](?![\w%])"
_MAX_LABELLED_LENGTH = 80
_MAX_BRAND_LENGTH = 40
_LABEL_TAGS = names("dt td th")
_GTIN_LENGTHS = (8, 12, 13, 14)
_ID_NAME = r"(?i)sku|asin|(?:product|item|article|offer|listing)[-_]?(?:id|code|number)"
_MIN_ID_LENGTH = 5

_STOCK_REACH = 120  # in texts after the title
_MAX_STOCK_LENGTH = 50
_OUT_OF_STOCK = r"""(?ix) (?:(?:this[ ]\w+[ ]is|currently|temporarily|availability:|derzeit)[ ])*
    (?: out[ ]of[ ]stock | sold[ ]out | (?<=[ ])unavailable | no[ ]longer[ ]available | ausverkauft
    | nicht[ ](?:mehr[ ])?(?:verfügbar|lieferbar|auf[ ]lager) | (?:en[ ])?rupture | épuisé | agotado
    | esgotado | esaurito | non[ ]disponibile | uitverkocht
    | нет[ ]в[ ]наличии | 在庫切れ | 缺货 )"""
_IN_STOCK = r"""(?ix) (?:availability:[ ]|only[ ])? (?:[0-9]+[ ](?:left[ ])?)?
    (?: in[ ]stock | auf[ ]lager | (?:sofort[ ])?lieferbar | en[ ]stock | em[ ]estoque
    | op[ ]voorraad | skladem | [ip]å?[ ]lager | в[ ]наличии | 在庫あり | 有货 )"""
_CONTROL_REACH = 3  # a button is among the first boxes around its text


def shown_skus(view: View) -> list[str]:
    """Return the codes that are labelled as the shop's own for this product."""
    codes = (re.match(_CODE, value) for value in _labelled(view, _SKU_LABEL))
    return [code[0] for code in codes if code]


def shown_gtin(view: View) -> str | None:
    return first(valid_gtin(value.partition(" ")[0]) for value in _labelled(view, _GTIN_LABEL))


def valid_gtin(text: str | None) -> str | None:
    """Return the digits of a GTIN, if its check digit is right."""
    digits = re.sub("[ -]", "", text or "")
    if len(digits) not in _GTIN_LENGTHS or not re.fullmatch("0*[1-9][0-9]*", digits):
        return None
    total = sum(map(int, digits[-1::-2])) + 3 * sum(map(int, digits[-2::-2]))
    return None if total % 10 else digits


def shown_brand(view: View) -> str | None:
    return _labelled_name(view, _BRAND_LABEL)


def likely_brand(view: View, name: str) -> str | None:
    """Return the part of the product's name that is marked as the brand, or else the maker."""
    for place in view.near:
        text, box, _ = view.texts[place]
        if abs(place - view.title) > _BRAND_REACH or not name.startswith(f"{text} "):
            continue
        if any(is_marked(outer.node, _BRAND_MARK) for outer in islice(box.outwards(), 2)):
            return text
    return _labelled_name(view, _MAKER_LABEL)


def sku_in_url(view: View, root: Node, url: str) -> str | None:
    """Return a part of the URL that the page labels, or marks as the product's id."""
    parts = re.findall(rf"[A-Za-z0-9]{{{_MIN_ID_LENGTH},}}", url[:LONG].split("/", 3)[-1])
    parts += re.findall(rf"[0-9]{{{_MIN_ID_LENGTH},}}", " ".join(parts))
    ids = {part for part in parts[:MAX_ITEMS] if re.search("[0-9]", part)}
    if not ids:
        return None
    for value in _labelled(view, _ANY_LABEL):
        if value in ids:
            return value
    holds_id = re.compile("|".join(sorted(ids))).search
    for node in root.walk():
        if holds_id(node.source):
            pairs = [(node.get("name"), node.get("value")), *node.attrs.items()]
            for name, value in pairs:
                if value in ids and re.search(_ID_NAME, name):
                    return value
    return None


def shown_stock(view: View, declared: bool | None) -> bool | None:
    """Tell whether the product is in stock. Where the page's signs conflict, `declared` holds.

    Templates often hold the texts for both states, and let a style sheet hide one.
    """
    says_in, says_out = (_says(view, pattern) for pattern in (_IN_STOCK, _OUT_OF_STOCK))
    can_buy = False
    if view.button is not None:
        boxes = islice(view.texts[view.button].box.outwards(), _CONTROL_REACH)
        can_buy = not any("disabled" in box.node.written for box in boxes)
    if says_out and not (says_in or can_buy):
        return False
    if says_in and not says_out:
        return True
    if declared is None and can_buy and not says_out:
        return True
    return declared


def _labelled_name(view: View, pattern: str) -> str | None:
    values = _labelled(view, pattern, is_common_word=True)
    return first(value for value in values if len(value) <= _MAX_BRAND_LENGTH)


def _says(view: View, pattern: str) -> bool:
    match = re.compile(pattern).match
    for place in range(view.near.start, min(view.near.stop, view.title + _STOCK_REACH)):
        text = view.texts[place].text
        is_match = len(text) <= _MAX_STOCK_LENGTH and match(text)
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
        label = find(text) if len(text) <= _MAX_LABELLED_LENGTH else None
        if not label or view.is_elsewhere(place):
            continue
        following = [other.text for other in view.texts[place + 1 : place + 3]]
        if is_common_word:
            has_colon = re.search("[:：]", label[0]) or "".join(following).startswith(":")
            boxes = islice(box.outwards(), 2)
            is_cell = label[0] == text and any(outer.node.tag in _LABEL_TAGS for outer in boxes)
            if not (has_colon or is_cell):
                continue
        values = (value.lstrip(":：# \u200e\u200f") for value in (text[label.end() :], *following))
        if value := first(values):
            yield value
