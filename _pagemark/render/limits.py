"""Counting towards the limits on output, and the warnings that they give."""

from __future__ import annotations

from ..errors import PageWarning
from ..options import Options

# The limit on what a small page can multiply, which is no option: the characters of URLs, which
# each repeat the base, and of indents, which each line of code repeats.
_MAX_REPEATED = 32_000_000


class Limits:
    """How much of each limit is left. A limit's name is its option's, and its warning's."""

    def __init__(self, options: Options) -> None:
        self._options = options
        self._room: dict[str, int] = {}
        self._exceeded: dict[str, int] = {}

    def allow(self, name: str, amount: int = 1) -> bool:
        """Count an amount if it fits. A limit of zero asks for none, and so gives no warning."""
        room = self._room[name] if name in self._room else self._limit(name)
        if amount <= room:
            self._room[name] = room - amount
            return True
        if (limit := self._limit(name)) > 0:
            self._exceeded[name] = limit
        return False

    def _limit(self, name: str) -> int:
        return getattr(self._options, name, _MAX_REPEATED)

    def warnings(self) -> tuple[PageWarning, ...]:
        return tuple(
            PageWarning(name, f"the page exceeds {name} ({limit}): the excess is left out or plain")
            for name, limit in self._exceeded.items()
        )
