"""Where a batch's pages go: a folder, or standard output."""

from __future__ import annotations

import json
import os
from argparse import Namespace

from . import console, writing
from .arguments import list_sources
from .errors import CommandError, describe
from .job import Job

_STARTS_FORMULA = tuple("=+-@\t\r\n ")


class Folder:
    """A file for each page."""

    def __init__(self, arguments: Namespace) -> None:
        self._path: str = arguments.output
        self._skips_existing: bool = arguments.skip_existing
        self._inputs = writing.identities([*arguments.inputs, *list_sources(arguments)])
        try:
            os.makedirs(self._path, exist_ok=True)
        except FileExistsError:
            raise CommandError(f"{self._path}: a batch needs a folder for -o, not a file") from None
        except OSError as error:
            raise CommandError(f"cannot create {self._path}: {describe(error)}") from None

    def has(self, name: str) -> bool:
        """Tell whether an earlier run's output is to be kept."""
        return self._skips_existing and os.path.isfile(os.path.join(self._path, name))

    def protect(self, source: str) -> None:
        """Note an input from a folder. Only a link's target can be named like an output."""
        if os.path.islink(source):
            self._inputs |= writing.identities([source])

    def put(self, job: Job, content: bytes) -> None:
        path = os.path.join(self._path, job.name)
        writing.refuse_inputs(path, self._inputs)
        if job.page and not self._holds(os.path.dirname(path)):
            raise CommandError(f"not written, because a link leads {path} out of the folder")
        writing.write_file(path, content)

    def _holds(self, folder: str) -> bool:
        inside = os.path.join(os.path.realpath(self._path), "")
        return os.path.join(os.path.realpath(folder), "").startswith(inside)


class Stream:
    """One page after another. Each record says which input it came from."""

    def __init__(self, arguments: Namespace) -> None:
        self._format = "explain" if arguments.explain else arguments.format
        self._is_first = True

    def has(self, name: str) -> bool:
        return False

    def protect(self, source: str) -> None:
        """Nothing is replaced, so no input is at risk."""

    def put(self, job: Job, content: bytes) -> None:
        source = job.source.encode(errors="backslashreplace")
        if self._format == "json":
            content = b'%s,"source":%s}\n' % (content[:-2], json.dumps(job.source).encode())
        elif self._format == "csv":
            header, _, row = content[:-1].partition(b"\n")
            # "./" keeps a file's name from being a formula, and it is still the file's name.
            source = b"./" + source if job.source.startswith(_STARTS_FORMULA) else source
            content = b'%s,"%s"\n' % (row, source.replace(b'"', b'""'))
            if self._is_first:
                content = header + b",source\n" + content
        else:
            heading = b"source     %s\n" % source if self._format == "explain" else b""
            content = (b"" if self._is_first else b"\n") + heading + content
        self._is_first = False
        console.write(content)
