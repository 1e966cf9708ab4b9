"""The facts of the product that a page is about."""

from .pricing import is_side_amount, is_struck, seems_old
from .reader import Product, ShownProduct, read_product

__all__ = ["Product", "ShownProduct", "is_side_amount", "is_struck", "read_product", "seems_old"]
