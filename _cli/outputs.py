"""Where a batch's pages go, and under which names.

Names are safe on every file system, the same on every run, and one per input. A name that has to
be made unique ends in `~` and a hash. Nothing else may look like that, so names from URLs cannot
meet names from files.
"""

from __future__ import annotations

import hashlib
import json
import os
import re
import unicodedata
import zlib
from argparse import Namespace
from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import islice
from urllib.parse import unquote, urlsplit

from . import console, files
from .arguments import list_sources
from .errors import CommandError, describe
from .jobs import Job

_STARTS_FORMULA = tuple("=+-@\t\r\n ")

_ANY_SUFFIX = r"(?<=.)(?:\.[a-z0-9]{1,5})?(?:\.gz)?\Z"
_NO_SUFFIX = r"[?@]|\.\d+\Z"
_HASHED = r"~[0-9a-f]{12}(?:\.|\Z)"
_WINDOWS_DEVICE = r"(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|\Z)"

_MAX_NAME_BYTES = 255
_MAX_SEGMENT_BYTES = 80
_MAX_FOLDERS = 8


class Folder:
    """A file for each page."""

    def __init__(self, arguments: Namespace) -> None:
        self._path: str = arguments.output
        self._skips_existing: bool = arguments.skip_existing
        self._overwrites: bool = arguments.overwrite
        self._inputs = files.identities([*arguments.inputs, *list_sources(arguments)])
        try:
            os.makedirs(self._path, exist_ok=True)
        except FileExistsError:
            raise CommandError(f"{self._path}: a batch needs a folder for -o, not a file") from None
        except OSError as error:
            raise CommandError(f"cannot create {self._path}: {describe(error)}") from None

    def has(self, name: str) -> bool:
        """Tell whether an earlier run's output is to be kept."""
        return self._skips_existing and os.path.isfile(os.path.join(self._path, name))

    def put(self, job: Job, content: bytes) -> None:
        path = os.path.join(self._path, job.name)
        # Among the pages found in folders, only a link's target can be named like an output.
        if os.path.islink(job.source):
            self._inputs |= files.identities([job.source])
        files.refuse_inputs(path, self._inputs)
        if job.page and not self._holds(os.path.dirname(path)):
            raise CommandError(f"not written, because a link leads {path} out of the folder")
        # The user did not choose this name, so what is there may be their own work.
        source = job.source if job.page else os.path.abspath(job.source)
        stamp = zlib.crc32(os.fsencode(source)) % files.STAMPS
        if not (self._overwrites or files.is_replaceable(path, content, stamp)):
            raise CommandError(
                f"not written, because {path} was edited or is not from this page; see --overwrite"
            )
        files.write_file(path, content, stamp)

    def _holds(self, folder: str) -> bool:
        inside = os.path.join(os.path.realpath(self._path), "")
        return os.path.join(os.path.realpath(folder), "").startswith(inside)


class Stream:
    """One page after another. A record of JSON or CSV also says which input it came from."""

    def __init__(self, arguments: Namespace) -> None:
        self._format = "explain" if arguments.explain else arguments.format
        self._is_complete = bool(arguments.chunks or arguments.fields)  # those name their source
        self._is_first = True

    def has(self, name: str) -> bool:
        return False

    def put(self, job: Job, content: bytes) -> None:
        if self._is_complete:
            console.write(content)
            return
        if self._format == "json":
            content = b'%s,"source":%s}\n' % (content[:-2], json.dumps(job.source).encode())
        elif self._format == "csv":
            header, _, row = content[:-1].partition(b"\n")
            # "./" keeps a file's name from being a formula, and it is still the file's name.
            source = f"./{job.source}" if job.source.startswith(_STARTS_FORMULA) else job.source
            cell = source.replace('"', '""').encode(errors="backslashreplace")
            content = b'%s,"%s"\n' % (row, cell)
            if self._is_first:
                content = header + b",source\n" + content
        else:
            if self._format == "explain":
                content = f"source     {console.escape(job.source)}\n".encode() + content
            content = content if self._is_first else b"\n" + content
        self._is_first = False
        console.write(content)


def folder_names(
    entries: Sequence[str], folders: Container[str], suffix: str, lesser: Container[str] = ()
) -> Iterator[tuple[str, str]]:
    """Give each entry of one folder with the name of its output.

    `a.html` becomes `a.md`. Where names would be equal, if only on a file system that ignores
    case, each becomes `a.html~HASH.md`. None of them keeps the short name, so a resumed run never
    mistakes one page's output for another's. Only a `lesser` entry yields to the others: folders
    that were converted before such files were taken must keep their names.
    """

    def wish(entry: str) -> str:
        if entry in folders:
            return entry
        # The end of "release-1.2" or "view.php?id=2.5" is no suffix.
        is_bare = entry in lesser and re.search(_NO_SUFFIX, entry)
        return (entry if is_bare else _stem(entry)) + suffix

    contested = _repeated(_folded(wish(entry)) for entry in entries if entry not in lesser)
    contested_by_all = _repeated(_folded(wish(entry)) for entry in entries) if lesser else contested
    for entry in entries:
        name = wish(entry)
        key = _folded(name)
        is_contested = key in (contested_by_all if entry in lesser else contested)
        if is_contested or re.search(_HASHED, key) or len(os.fsencode(name)) > _MAX_NAME_BYTES:
            name = _hashed(_segment(entry), entry) + ("" if entry in folders else suffix)
        yield entry, name


def url_name(url: str, suffix: str, capture: int = 0) -> str:
    """Name the output for a normalized URL: its host and path, made harmless, and a hash.

    `capture` counts the earlier records of this URL in the batch's archives.
    """
    identity = f"{url}#{capture}" if capture else url
    parts = urlsplit(url)
    *folders, page = map(unquote, parts.path.split("/"))
    # Without a "~" in it, a folder cannot have the name of a page.
    folders = [_segment(name) for name in (parts.netloc, *folders) if name][:_MAX_FOLDERS]
    return os.path.join(*folders, _hashed(_segment(_stem(page) or "index"), identity) + suffix)


def _repeated(keys: Iterable[str]) -> set[str]:
    # A folder may hold a million names, and a sorted list is the smallest way to compare them.
    ordered = sorted(keys)
    return {key for key, following in zip(ordered, islice(ordered, 1, None)) if key == following}


def _stem(name: str) -> str:
    return re.sub(_ANY_SUFFIX, "", name, count=1, flags=re.I)


def _folded(name: str) -> str:
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", name).upper().casefold())


def _hashed(name: str, identity: str) -> str:
    return f"{name}~{hashlib.sha256(identity.encode('utf-8', 'surrogatepass')).hexdigest()[:12]}"


def _segment(text: str) -> str:
    """Keep letters, digits and a few marks, so that no separator, `..` or drive is left."""
    text = "".join(c if c in "._-" or unicodedata.category(c)[0] in "LMN" else "_" for c in text)
    text = text.encode()[:_MAX_SEGMENT_BYTES].decode(errors="ignore").strip(".").lstrip("-")
    return f"_{text}" if not text or re.match(_WINDOWS_DEVICE, text, re.I) else text
