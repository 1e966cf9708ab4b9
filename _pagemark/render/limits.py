"""Counting towards the limits on output, and the warnings that they give."""

from __future__ import annotations

from ..errors import PageWarning
from ..options import Options

# The limit on what a small page can multiply, which is no option: the characters of URLs, which
# each repeat the base, and of indents, which each line of code repeats.
_MAX_REPEATED = 32_000_000


class Limits:
    """How much of each limit is used. A limit's name is its option's, and its warning's."""

    def __init__(self, options: Options) -> None:
        self._options = options
        self._used: dict[str, int] = {}
        self._exceeded: dict[str, int] = {}

    def allow(self, name: str, amount: int = 1) -> bool:
        """Count an amount if it fits. A limit of zero asks for none, and so gives no warning."""
        limit = getattr(self._options, name, _MAX_REPEATED)
        total = self._used.get(name, 0) + amount
        if total <= limit:
            self._used[name] = total
            return True
        if limit > 0:
            self._exceeded[name] = limit
        return False

    def warnings(self) -> tuple[PageWarning, ...]:
        return tuple(
            PageWarning(name, f"the page exceeds {name} ({limit}): the excess is left out or plain")
            for name, limit in self._exceeded.items()
        )
