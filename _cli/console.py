"""Standard output and standard error, whatever they are connected to, and a batch's tally."""

from __future__ import annotations

import contextlib
import os
import re
import sys
import time
from collections import Counter
from typing import TextIO

from .errors import CannotGoOn, CommandError, Skipped, describe
from .files import STDIN

# File names and servers must not be able to break a line or steer the terminal.
CONTROLS = "[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]"
# The first form is a password with a slash in it, which shows as a port that is not a number.
_CREDENTIALS = r"\A([^/]*//)(?:[^/:\[]*:(?!\d*[/?#]).*|[^/?#]*)@"
_MAX_LABEL = 1000

_REDRAW_SECONDS = 0.1


def write(content: bytes) -> None:
    """Send UTF-8 to standard output. Only a terminal gets its own encoding instead."""
    stream = sys.stdout
    if stream is None:
        raise CannotGoOn("standard output is closed")
    if stream.isatty():
        content = content.decode().encode(stream.encoding, "replace")
    try:
        # Under `python -u` the buffer is a raw file, which may take less than it is given.
        rest = memoryview(content)
        while rest:
            rest = rest[stream.buffer.write(rest) :]
        stream.buffer.flush()
    except OSError as error:
        _abandon(stream)
        if isinstance(error, BrokenPipeError):
            raise
        raise CannotGoOn(f"cannot write to standard output: {describe(error)}") from None


def escape(text: str) -> str:
    return re.sub(CONTROLS, lambda control: ascii(control[0])[1:-1], text)


def say(message: str) -> None:
    """Put one line on standard error."""
    draw(f"pagemark: {escape(message)}\n")


def draw(text: str) -> None:
    """Put text on standard error as it is. The work goes on if nobody listens."""
    if sys.stderr is not None:
        try:
            sys.stderr.write(text)
            sys.stderr.flush()
        except OSError:
            _abandon(sys.stderr)


def is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty()


def label(source: str) -> str:
    """Name an input in a message."""
    return "standard input" if source == STDIN else loggable(source)


def loggable(text: str) -> str:
    """Cut a name or a URL to size and take out its password: a message may end up in a log."""
    return (re.sub(_CREDENTIALS, r"\1", text) if "://" in text else text)[:_MAX_LABEL]


def _abandon(stream: TextIO) -> None:
    """Python flushes again at exit, and would print a traceback for a stream that still fails."""
    with contextlib.suppress(OSError), open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())


def _counts(counts: Counter[str]) -> str:
    return ", ".join(f"{count} {kind}" for kind, count in counts.most_common())


class Report:
    def __init__(self, quiet: bool, uses_stdout: bool) -> None:
        self.done = self.skipped = self.failed = 0
        self._reasons: Counter[str] = Counter()
        self._left_out: dict[str, Counter[str]] = {}  # files or records, by their kind
        self._quiet = quiet
        # Pages that scroll by on the same terminal would tear the line, and show progress anyway.
        shares_terminal = uses_stdout and is_terminal(sys.stdout)
        self._shows_progress = is_terminal(sys.stderr) and not (quiet or shares_terminal)
        self._started = time.monotonic()
        self._drawn_at = float("-inf")
        self._width = 0

    @property
    def is_empty(self) -> bool:
        return not (self.done or self.skipped or self.failed)

    def leave_out(self, unit: str, kind: str, count: int = 1) -> None:
        """Count files or records that are not pages."""
        if count:
            self._left_out.setdefault(unit, Counter())[kind] += count

    def omissions(self) -> list[str]:
        lines = []
        for unit, kinds in self._left_out.items():
            total = sum(kinds.values())
            units = unit if total == 1 else f"{unit}s"
            why = _counts(kinds) if len(kinds) > 1 else next(iter(kinds))
            lines.append(f"left out {total} {units} ({why})")
        return lines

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
            self.note(source, f"skipped: {self._explain(error)}")
        else:
            self.failure(source, error)

    def failure(self, source: str, error: Exception, within: str = "") -> None:
        self.failed += 1
        names = [label(name) for name in (within, source) if name]
        self._say(": ".join([*names, self._explain(error)]))

    def note(self, source: str, message: str) -> None:
        if not self._quiet:
            self._say(f"{label(source)}: {message}")

    def finish(self) -> None:
        """Leave the tally behind, if a terminal is watching or it adds to what was said."""
        self.erase()
        if not (self._quiet or self.is_empty):
            for line in self.omissions():
                say(line)
        is_news = self.skipped or (self.failed and self.done + self.failed > 1)
        if self._shows_progress or (is_news and not self._quiet):
            say(self._tally() + (f" ({_counts(self._reasons)})" if self._reasons else ""))

    def _explain(self, error: Exception) -> str:
        """Give an error's cause, under its reason if it has one, and count that."""
        if not (isinstance(error, CommandError) and error.reason):
            return describe(error)
        self._reasons[error.reason] += 1
        return f"{error.reason}: {error}"

    def _tally(self) -> str:
        return f"{self.done} done, {self.skipped} skipped, {self.failed} failed"

    def _say(self, message: str) -> None:
        self.erase()
        say(message)
        self._redraw()

    def _redraw(self) -> None:
        now = time.monotonic()
        if self._shows_progress and (not self._width or now - self._drawn_at >= _REDRAW_SECONDS):
            line = f"{self._tally()} in {now - self._started:.0f} s"
            draw(f"\r{line}")
            self._drawn_at, self._width = now, len(line)

    def erase(self) -> None:
        if self._width:
            draw(f"\r{' ' * self._width}\r")
            self._width = 0
