"""Standard output and standard error, whatever they are connected to."""

from __future__ import annotations

import contextlib
import os
import re
import sys
from typing import TextIO

from .errors import OutputClosed, describe
from .reading import STDIN

# File names and servers must not be able to break a line or steer the terminal.
_CONTROLS = "[\x00-\x1f\x7f-\x9f\u2028\u2029]"
# The first form is a password with a slash in it, which shows as a port that is not a number.
_CREDENTIALS = r"\A([^/]*//)(?:[^/:\[]*:(?!\d*[/?#]).*|[^/?#]*)@"
_MAX_LABEL = 1000


def write(content: bytes) -> None:
    """Send UTF-8 to standard output. Only a terminal gets its own encoding instead."""
    stream = sys.stdout
    if stream is None:
        raise OutputClosed("standard output is closed")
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
        raise OutputClosed(f"cannot write to standard output: {describe(error)}") from None


def say(message: str) -> None:
    """Put one line on standard error."""
    line = re.sub(_CONTROLS, lambda control: ascii(control[0])[1:-1], message)
    draw(f"pagemark: {line}\n")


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
    """Name an input in a message, which may end up in a log and so shows no password."""
    if source == STDIN:
        return "standard input"
    return re.sub(_CREDENTIALS, r"\1", source)[:_MAX_LABEL] if "://" in source else source


def _abandon(stream: TextIO) -> None:
    """Python flushes again at exit, and would print a traceback for a stream that still fails."""
    with contextlib.suppress(OSError), open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())
