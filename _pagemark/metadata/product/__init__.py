"""The facts of the product that a page is about."""

from .reader import Product, ShownProduct, read_product

__all__ = ["Product", "ShownProduct", "read_product"]
