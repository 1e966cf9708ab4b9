"""The tally of a batch, its messages, and its progress line."""

from __future__ import annotations

import sys
import time

from . import console
from .errors import Skipped, describe

_REDRAW_SECONDS = 0.1


class Report:
    def __init__(self, quiet: bool, uses_stdout: bool) -> None:
        self.done = self.skipped = self.failed = 0
        self._quiet = quiet
        # Pages that scroll by on the same terminal would tear the line, and show progress anyway.
        shares_terminal = uses_stdout and console.is_terminal(sys.stdout)
        self._shows_progress = console.is_terminal(sys.stderr) and not (quiet or shares_terminal)
        self._started = time.monotonic()
        self._drawn_at = float("-inf")
        self._width = 0

    def success(self) -> None:
        self.done += 1
        self._redraw()

    def skip_silently(self) -> None:
        self.skipped += 1
        self._redraw()

    def problem(self, source: str, error: Exception) -> None:
        """Report a page that failed, or one that was skipped on purpose."""
        if isinstance(error, Skipped):
            self.skipped += 1
            self.note(source, f"skipped: {error}")
        else:
            self.failure(source, error)

    def failure(self, source: str, error: Exception) -> None:
        self.failed += 1
        self._say(f"{console.label(source)}: {describe(error)}")

    def note(self, source: str, message: str) -> None:
        if not self._quiet:
            self._say(f"{console.label(source)}: {message}")

    def finish(self) -> None:
        """Leave the tally behind, unless all went well and no terminal is watching."""
        self.erase()
        if self._shows_progress or (not self._quiet and (self.failed or self.skipped)):
            console.say(self._tally())

    def _tally(self) -> str:
        return f"{self.done} done, {self.skipped} skipped, {self.failed} failed"

    def _say(self, message: str) -> None:
        self.erase()
        console.say(message)
        self._redraw()

    def _redraw(self) -> None:
        now = time.monotonic()
        if self._shows_progress and (not self._width or now - self._drawn_at >= _REDRAW_SECONDS):
            line = f"{self._tally()} in {now - self._started:.0f} s"
            console.draw(f"\r{line}")
            self._drawn_at, self._width = now, len(line)

    def erase(self) -> None:
        if self._width:
            console.draw(f"\r{' ' * self._width}\r")
            self._width = 0
