"""Output names: safe on every file system, the same on every run, and one per input.

A name that has to be made unique ends in `~` and a hash. Nothing else may look like that, so
names from URLs cannot meet names from files.
"""

from __future__ import annotations

import hashlib
import os
import re
import unicodedata
from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import islice
from urllib.parse import unquote, urlsplit

_PAGE_SUFFIX = r"\.(?:html?|xhtml)(?:\.gz)?\Z"
_ANY_SUFFIX = r"(?<=.)(?:\.[a-z0-9]{1,5})?(?:\.gz)?\Z"
_HASHED = r"~[0-9a-f]{12}(?:\.|\Z)"
_WINDOWS_DEVICE = r"(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|\Z)"

_MAX_NAME_BYTES = 255
_MAX_SEGMENT_BYTES = 80
_MAX_FOLDERS = 8


def is_page(name: str) -> bool:
    # macOS keeps a file's attributes in "._NAME" on other systems' disks and in archives.
    return re.search(_PAGE_SUFFIX, name, re.I) is not None and not name.startswith("._")


def folder_names(
    entries: Sequence[str], folders: Container[str], suffix: str
) -> Iterator[tuple[str, str]]:
    """Give each entry of one folder with the name of its output.

    `a.html` becomes `a.md`. Where names would be equal, if only on a file system that ignores
    case, each becomes `a.html~HASH.md`. None of them keeps the short name, so a resumed run never
    mistakes one page's output for another's.
    """

    def wish(entry: str) -> str:
        return entry if entry in folders else _stem(entry) + suffix

    contested = _repeated(_folded(wish(entry)) for entry in entries)
    for entry in entries:
        name = wish(entry)
        key = _folded(name)
        if key in contested or re.search(_HASHED, key) or len(os.fsencode(name)) > _MAX_NAME_BYTES:
            name = _hashed(_segment(entry), entry) + ("" if entry in folders else suffix)
        yield entry, name


def url_name(url: str, suffix: str) -> str:
    """Name the output for a normalized URL: its host and path, made harmless, and a hash."""
    parts = urlsplit(url)
    *folders, page = map(unquote, parts.path.split("/"))
    # Without a "~" in it, a folder cannot have the name of a page.
    folders = [_segment(name) for name in (parts.netloc, *folders) if name][:_MAX_FOLDERS]
    return os.path.join(*folders, _hashed(_segment(_stem(page) or "index"), url) + suffix)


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
