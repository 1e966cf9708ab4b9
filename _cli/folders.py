"""Walking files and folders in a fixed order, holding one folder's names at a time."""

from __future__ import annotations

import os
import re
from argparse import Namespace
from collections.abc import Container, Iterator, Sequence
from itertools import chain
from pathlib import PurePath
from typing import NamedTuple, Union
from urllib.parse import quote

from . import kinds
from .console import Report
from .errors import CommandError
from .jobs import Job
from .outputs import folder_names

# The paths that the user named, as a tree of their parts. A leaf is a path as it was given.
Named = Union[str, dict[str, "Named"]]
_WHOLE = os.curdir  # the key of a folder that was named itself, besides paths within it
_PLAIN_IN_URL = "!$&'()*+,;=@~"


class _Place(NamedTuple):
    source: Named
    output: str
    url: str | None  # of the folder, with a final slash
    is_named: bool  # by the user, and so read even if it is a link or a companion


class _Contents(NamedTuple):
    entries: list[str]  # the names of pages, archives and folders
    folders: set[str]
    lesser: set[str]  # the files that are not named as HTML


def walk(paths: Sequence[str], arguments: Namespace, report: Report) -> Iterator[Job]:
    """Give a job for each file. The outputs' names mirror the tree that the paths span."""
    walker = _Walker(paths, arguments, report)
    pending = [walker.visit(_Place(_span(paths), "", _folder_url(arguments), is_named=True))]
    while pending:
        found = next(pending[-1], None)
        if found is None:
            pending.pop()
        elif isinstance(found, _Place):
            pending.append(walker.visit(found))
        else:
            yield found


def _span(paths: Sequence[str]) -> Named:
    """Return the smallest tree that holds the paths. One that is given twice is read once."""
    tree: dict[str, Named] = {}
    for path in paths:
        drive, rest = os.path.splitdrive(_absolute(path))
        *folders, name = [
            drive.strip("\\/:").replace(os.sep, "_"),
            *filter(None, rest.split(os.sep)),
        ]
        level = tree
        for folder in folders:
            below = level.setdefault(folder, {})
            if isinstance(below, str):
                below = level[folder] = {_WHOLE: below}
            level = below
        known = level.setdefault(name, path)
        if isinstance(known, dict):
            known.setdefault(_WHOLE, path)
    top: Named = tree
    while isinstance(top, dict) and len(top) == 1 and _is_folder(only := next(iter(top.values()))):
        top = only
    return top


def _absolute(path: str) -> str:
    # "link/../a.html" is not "a.html", as `abspath` would have it.
    return os.path.realpath(path) if os.pardir in path.split(os.sep) else os.path.abspath(path)


def _is_folder(source: Named) -> bool:
    return isinstance(source, dict) or os.path.isdir(source)


def _folder_url(arguments: Namespace) -> str | None:
    """Return --url as a folder's. It may lack its slash, or name the folder's index page."""
    if not (arguments.url and arguments.folders):
        return None
    url = re.split("[?#]", arguments.url)[0]
    folder, _, name = url.rpartition("/")
    return f"{folder if not name or kinds.has_html_name(name) else url}/"


class _Walker:
    def __init__(self, paths: Sequence[str], arguments: Namespace, report: Report) -> None:
        self._arguments = arguments
        self._report = report
        # The real paths of the folders at which a walk starts: those named, and those linked to.
        self._tops = {os.path.realpath(path) for path in paths if os.path.isdir(path)}
        self._named_and_read: set[str] = set()

    def visit(self, place: _Place) -> Iterator[_Place | Job]:
        top = place.source
        named: dict[str, Named] = dict(top) if isinstance(top, dict) else {_WHOLE: top}
        folder = str(named.pop(_WHOLE, ""))  # empty where only the named entries are wanted
        entries, folders, lesser = _Contents([], set(), set())
        if folder and self._is_new(folder, place.is_named):
            try:
                entries, folders, lesser = self._list(folder, named)
            except OSError as error:
                self._report.problem(folder, error)
        for entry, below in named.items():
            if entry in folders and isinstance(below, dict):
                named[entry] = {_WHOLE: os.path.join(folder, entry), **below}
            elif _is_folder(below):
                folders.add(entry)
        entries = sorted(chain(named, (entry for entry in entries if entry not in named)))
        for entry, name in folder_names(entries, folders, self._arguments.suffix, lesser):
            source = named.get(entry) or os.path.join(folder, entry)
            output = os.path.join(place.output, name)
            if entry in folders:
                url = place.url and f"{place.url}{_quoted(entry)}/"
                yield _Place(source, output, url, is_named=entry in named)
            else:
                yield Job(str(source), output, url=self._page_url(place.url, entry))

    def _page_url(self, folder_url: str | None, name: str) -> str | None:
        if not folder_url:
            url: str | None = self._arguments.url
            return url
        if kinds.has_saved_name(name):
            return None
        # wget keeps the query in a file's name.
        path, mark, query = name.removesuffix(".gz").partition("?")
        return folder_url + _quoted(path) + mark + _quoted(query)

    def _is_new(self, folder: str, is_named: bool) -> bool:
        """Tell whether to read a folder here. Each is read once, if possible under its own name."""
        real = os.path.realpath(folder)
        if is_named:
            is_new = real not in self._named_and_read
            self._named_and_read.add(real)
            return is_new
        if not os.path.islink(folder):
            return real not in self._tops
        if any(str(above) in self._tops for above in (real, *PurePath(real).parents)):
            return False
        self._tops.add(real)
        return True

    def _list(self, folder: str, named: Container[str]) -> _Contents:
        contents = _Contents([], set(), set())
        with os.scandir(folder) as entries:
            for entry in entries:
                if os.path.isdir(entry) if entry.is_symlink() else entry.is_dir():
                    if entry.name not in named and _is_companion(entry):
                        count = sum(len(names) for _, _, names in os.walk(entry))
                        self._report.leave_out("file", "in the folders of saved pages", count)
                        continue
                    contents.folders.add(entry.name)
                elif entry.name in named or not self._is_taken(entry):
                    continue
                elif not kinds.has_html_name(entry.name):
                    contents.lesser.add(entry.name)
                contents.entries.append(entry.name)
        return contents

    def _is_taken(self, file: os.DirEntry[str]) -> bool:
        has_our_name = kinds.has_page_name(file.name) or kinds.has_warc_name(file.name)
        # macOS keeps a file's attributes in "._NAME" on other systems' disks and in archives.
        if file.name.startswith("._") or not (has_our_name or kinds.is_unmarked_page(file.path)):
            self._report.leave_out("file", "not HTML")
            return False
        if not os.path.isfile(file):  # reading a pipe would never end
            self._report.problem(file.path, CommandError("not an ordinary file, or a broken link"))
            return False
        return True


def _is_companion(folder: os.DirEntry[str]) -> bool:
    """Tell the folder in which a browser saved the frames and images of the page beside it."""
    stem = kinds.companion_stem(folder.path)
    suffixes = (".html", ".htm", ".xhtml", ".HTML", ".HTM")
    return stem is not None and any(os.path.isfile(stem + suffix) for suffix in suffixes)


def _quoted(name: str) -> str:
    return quote(os.fsencode(name), _PLAIN_IN_URL)
