"""What a page says about itself: title, author, dates and language."""

from .reader import Metadata, detect_language
from .reader import Metadata as read_metadata

__all__ = ["Metadata", "detect_language", "read_metadata"]
