"""What a page says about itself: title, author, dates, language, topics and product."""

from .notation import content_language, find_prices, read_date
from .reader import Metadata, read_metadata
from .standins import check_page, declared_body
from .storefront import Product, ShownProduct, read_product

__all__ = [
    "Metadata",
    "Product",
    "ShownProduct",
    "check_page",
    "content_language",
    "declared_body",
    "find_prices",
    "read_date",
    "read_metadata",
    "read_product",
]
