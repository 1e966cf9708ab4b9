"""What a page says about itself: title, author, dates and language."""

from .dates import read_date
from .language import detect_language
from .prices import Price, find_prices
from .product import Product, ShownProduct, read_product
from .reader import Metadata, read_metadata

__all__ = [
    "Metadata",
    "Price",
    "Product",
    "ShownProduct",
    "detect_language",
    "find_prices",
    "read_date",
    "read_metadata",
    "read_product",
]
