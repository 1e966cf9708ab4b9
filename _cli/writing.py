"""Writing files whole or not at all, and never over an input."""

from __future__ import annotations

import contextlib
import os
import stat
from collections.abc import Iterable

from .errors import CommandError, describe
from .reading import STDIN

Identity = tuple[int, int]  # device and inode: the same under every name of a file

# These names lead to a stream that the shell opened, perhaps to append to a file.
_STREAMS = ("/dev/stdout", "/dev/stderr", "/dev/fd/", "/proc/self/fd/")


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


def write_file(path: str, content: bytes) -> None:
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
        os.replace(temporary, path)
    except BaseException as error:
        with contextlib.suppress(OSError):
            os.unlink(temporary)
        if isinstance(error, OSError):
            raise _cannot_write(path, error) from None
        raise


def _cannot_write(path: str, error: OSError) -> CommandError:
    return CommandError(f"cannot write {path}: {describe(error)}")
