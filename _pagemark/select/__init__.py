"""Selection: which parts of a page are its content."""

from .selection import Selection, profile_version, select

__all__ = ["Selection", "profile_version", "select"]
