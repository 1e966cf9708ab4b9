"""The limits on a tree's size, which hold while it is built."""

from __future__ import annotations

import sys
from typing import NamedTuple

from ..errors import LimitError


class Limits(NamedTuple):
    elements: int
    depth: int

    @classmethod
    def of(cls, max_elements: int, max_depth: int) -> Limits:
        """Read the options of those names, in which zero or less means no limit."""
        return cls(*(limit if limit > 0 else sys.maxsize for limit in (max_elements, max_depth)))

    def check(self, elements: int, depth: int) -> None:
        """Raise if a tree may not have so many elements, or one so deep."""
        if elements > self.elements:
            raise LimitError("elements", elements, self.elements)
        if depth > self.depth:
            raise LimitError("depth", depth, self.depth)
