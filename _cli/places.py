"""Where a link may lead: the keys under which a site's pages are filed and looked for."""

from __future__ import annotations

import contextlib
import os
import re
from collections.abc import Iterator
from urllib.parse import unquote

from . import urls
from .errors import CommandError

# What a server would add to a path, and what wget adds to a saved page's name.
_FILE_ENDINGS = ("", ".html", ".htm", ".gz")
_INDEX_FILES = ("index.html", "index.htm", "index.xhtml", "index.html.gz")
_SAME_SITE = re.compile(r"\Ahttps?://(?:www\.)?")
_FOLDER_END = re.compile(r"(?:/index\.x?html?|/|\.html?)(?=\?|\Z)")
_NOT_A_PATH = re.compile(r"[a-zA-Z][a-zA-Z0-9+.-]*:|//")


def is_path(reference: str) -> bool:
    """Tell a reference that no base has made absolute."""
    return not _NOT_A_PATH.match(reference)


def file_key(path: str) -> str:
    """Name a file in the same way under every link to its folder."""
    folder, name = os.path.split(path)
    return os.path.normcase(os.path.join(os.path.realpath(folder), name))


def url_keys(url: str) -> list[str]:
    """Return a URL's exact key, and one that its usual other spellings share."""
    try:
        exact = urls.normalize(url)
    except CommandError:
        return []
    return [exact, _FOLDER_END.sub("", _SAME_SITE.sub("~", exact), count=1)]


def linked_file(reference: str, source: str, roots: list[str]) -> str | None:
    """Find the file that a reference without a fragment means, in the page at `source`.

    `roots` are the folders that were named as inputs.
    """
    path, mark, query = (
        unquote(part, errors="surrogateescape") for part in reference.partition("?")
    )
    folder = os.path.dirname(source)
    for start in _site_roots(folder, roots) if path.startswith("/") else [folder]:
        # A browser takes ".." off the URL, without regard to links between folders.
        place = os.path.normpath(os.path.join(start, path.lstrip("/"))) if path else source
        for candidate in _spellings(place, mark + query):
            with contextlib.suppress(ValueError):  # it holds a NUL
                if os.path.isfile(candidate):
                    return candidate
    return None


def _site_roots(folder: str, roots: list[str]) -> list[str]:
    """Return the folders that "/" may mean, the outermost first: wget adds one for the host."""
    folders = []
    folder = os.path.abspath(folder)
    while folder not in folders:
        folders.append(folder)
        if folder in roots:
            return folders[::-1]
        folder = os.path.dirname(folder)
    return folders[:1]


def _spellings(place: str, query: str) -> Iterator[str]:
    for suffix in dict.fromkeys((query, "")):  # wget keeps the query in a file's name
        yield from (place + suffix + ending for ending in _FILE_ENDINGS)
        yield from (os.path.join(place, name) + suffix for name in _INDEX_FILES)
