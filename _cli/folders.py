"""Walking files and folders in a fixed order, holding one folder's names at a time."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple, Union

from .console import Report
from .errors import CommandError
from .files import is_page
from .outputs import folder_names

# The paths that the user named, as a tree of their parts. A leaf is a path as it was given.
Named = Union[str, dict[str, "Named"]]
_WHOLE = os.curdir  # the key of a folder that was named itself, besides paths within it


class _Place(NamedTuple):
    source: Named
    output: str
    above: tuple[str, ...]  # the real paths of the folders that led here


def walk(paths: Sequence[str], suffix: str, report: Report) -> Iterator[tuple[str, str]]:
    """Give each page's path and its output's name, which mirrors the tree that the paths span."""
    pending = [_visit(_Place(_span(paths), "", ()), suffix, report)]
    while pending:
        found = next(pending[-1], None)
        if found is None:
            pending.pop()
        elif isinstance(found, _Place):
            pending.append(_visit(found, suffix, report))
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


def _visit(place: _Place, suffix: str, report: Report) -> Iterator[_Place | tuple[str, str]]:
    top = place.source
    named: dict[str, Named] = dict(top) if isinstance(top, dict) else {_WHOLE: top}
    folder = str(named.pop(_WHOLE, ""))  # empty where only the named entries are wanted
    entries: list[str] = []
    folders: set[str] = set()
    above = place.above
    if folder:
        above += (os.path.realpath(folder),)
        if above[-1] in place.above:
            return  # a link back up the tree, whose pages are being read already
        try:
            entries, folders = _list(folder, report)
        except OSError as error:
            report.problem(folder, error)
    for entry, below in named.items():
        if entry in folders and isinstance(below, dict):
            named[entry] = {_WHOLE: os.path.join(folder, entry), **below}
        elif _is_folder(below):
            folders.add(entry)
    entries = sorted(chain(named, (entry for entry in entries if entry not in named)))
    for entry, name in folder_names(entries, folders, suffix):
        source = named.get(entry) or os.path.join(folder, entry)
        output = os.path.join(place.output, name)
        yield _Place(source, output, above) if entry in folders else (str(source), output)


def _list(folder: str, report: Report) -> tuple[list[str], set[str]]:
    """Return the names of a folder's pages and folders, and which of them are the folders."""
    names, folders = [], set()
    with os.scandir(folder) as entries:
        for entry in entries:
            if os.path.isdir(entry) if entry.is_symlink() else entry.is_dir():
                folders.add(entry.name)
            elif not is_page(entry.name):
                continue
            elif not os.path.isfile(entry):  # reading a pipe would never end
                report.problem(entry.path, CommandError("not an ordinary file, or a broken link"))
                continue
            names.append(entry.name)
    return names, folders
