"""Reading never past a limit, and writing whole or not at all, never over an input."""

from __future__ import annotations

import contextlib
import os
import re
import stat
import sys
import time
from collections.abc import Iterable, Iterator
from typing import BinaryIO

from .compression import unpack
from .errors import CommandError, describe
from .limits import Limit, read_all

STDIN = "-"

_BARE_HOST = r"www\.|[\w.-]+(?:\.(?:com|org|net|edu|gov|io)|:\d+)(?:/|\Z)"
# These names lead to a stream that the shell opened, perhaps to append to a file.
_STREAMS = ("/dev/stdout", "/dev/stderr", "/dev/fd/", "/proc/self/fd/")

# A stamp is the last digits of a file's modification time, in microseconds. It lets a batch know
# its own outputs without a list of them, and any edit wipes it.
STAMPS = 100_000

Identity = tuple[int, int]  # device and inode: the same under every name of a file


def read_file(path: str, limit: Limit) -> bytes:
    """Read a file or standard input, and unpack it if it is gzipped."""
    with open_input(path) as file:
        return unpack(read_all(file.read, limit), limit)


@contextlib.contextmanager
def open_input(path: str) -> Iterator[BinaryIO]:
    if path == STDIN:
        if sys.stdin is None:
            raise CommandError("it is closed")
        yield sys.stdin.buffer
        return
    if not os.path.exists(path) and re.match(_BARE_HOST, path):
        raise CommandError("no such file; a URL must start with http:// or https://")
    with open(path, "rb") as file:
        yield file


def identities(paths: Iterable[str]) -> set[Identity]:
    """Identify those of the paths that are ordinary files."""
    found = set()
    for path in paths:
        with contextlib.suppress(OSError, ValueError):
            status = os.fstat(0) if path == STDIN else os.stat(path)
            if stat.S_ISREG(status.st_mode):
                found.add((status.st_dev, status.st_ino))
    return found


def refuse_inputs(path: str, inputs: set[Identity]) -> None:
    if identities([path]) & inputs:
        raise CommandError(f"not written, because the output {path} is an input")


def write_named(path: str, content: bytes) -> None:
    """Write where the user pointed, be it a file, a link to one, a pipe or a device."""
    if not path.startswith(_STREAMS) and (os.path.isfile(path) or not os.path.exists(path)):
        write_file(os.path.realpath(path) if os.path.islink(path) else path, content)
        return
    try:
        with open(path, "ab") as stream:
            stream.write(content)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise _cannot_write(path, error) from None


def write_file(path: str, content: bytes, stamp: int | None = None) -> None:
    """Create or replace a file in one step. A file that is replaced keeps its permissions."""
    folder = os.path.dirname(path) or os.curdir
    temporary = os.path.join(folder, f".pagemark-{os.urandom(8).hex()}.tmp")
    try:
        if not os.path.exists(folder):
            os.makedirs(folder, exist_ok=True)
        with open(temporary, "xb") as file:
            if os.path.isfile(path):
                os.chmod(temporary, os.stat(path).st_mode & 0o777)
            file.write(content)
        if stamp is not None:
            now = time.time_ns() // 1000
            with contextlib.suppress(OSError):  # some mounts keep no times
                os.utime(temporary, ns=(1000 * now, 1000 * (now - (now - stamp) % STAMPS)))
        os.replace(temporary, path)
    except BaseException as error:
        with contextlib.suppress(OSError):
            os.unlink(temporary)
        if isinstance(error, OSError):
            raise _cannot_write(path, error) from None
        raise


def is_replaceable(path: str, content: bytes, stamp: int) -> bool:
    """Tell whether a file is missing, still has its stamp, or holds nothing but this content."""
    if not os.path.isfile(path):
        return True
    try:
        if os.stat(path).st_mtime_ns % (1000 * STAMPS) == 1000 * stamp:
            return True
        with open(path, "rb") as file:
            return file.read(len(content) + 1) in (content, b"")
    except OSError:
        return False


def _cannot_write(path: str, error: OSError) -> CommandError:
    return CommandError(f"cannot write {path}: {describe(error)}")
