"""What a page says about itself: title, author, dates and language."""

from .dates import read_date
from .language import detect_language
from .prices import Price, find_prices
from .reader import Metadata, read_metadata

__all__ = ["Metadata", "Price", "detect_language", "find_prices", "read_date", "read_metadata"]
