"""Selection: which parts of a page are its content."""

from .selection import PROFILE_VERSION, Selection, select

__all__ = ["PROFILE_VERSION", "Selection", "select"]
