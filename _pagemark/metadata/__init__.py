"""What a page says about itself: title, author, dates, language, topics and product."""

from .dates import read_date
from .impostors import check_page
from .language import content_language, detect_language
from .prices import Price, find_prices
from .product import Product, ShownProduct, read_product
from .reader import Metadata, read_metadata
from .shells import declared_body
from .storefront import is_side_amount, is_struck, seems_old

__all__ = [
    "Metadata",
    "Price",
    "Product",
    "ShownProduct",
    "check_page",
    "content_language",
    "declared_body",
    "detect_language",
    "find_prices",
    "is_side_amount",
    "is_struck",
    "read_date",
    "read_metadata",
    "read_product",
    "seems_old",
]
