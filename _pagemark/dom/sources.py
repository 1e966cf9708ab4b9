"""The things that a page may be given as, and how each is read."""

import re
from collections.abc import Iterator
from html.parser import HTMLParser
from typing import Any, NamedTuple, Optional, Protocol, Union

from ..errors import LimitError, PagemarkError, PageWarning
from ..strings import sub
from .encodings import decode
from .nodes import Tree
from .tags import VOID

_OTHER_FORMATS = re.compile(
    rb"""(?P<PDF>%PDF-\d)
    | (?P<image>\x89PNG | \xff\xd8\xff | GIF8[79]a | RIFF....WEBP | II\*\0 | MM\0\* | \0...ftyp)
    | (?P<archive>PK\x03\x04 | \x1f\x8b | BZh.1AY | \xfd7zXZ | 7z\xbc\xaf | Rar!\x1a
        | \x28\xb5\x2f\xfd | .{256}\0ustar)""",
    re.VERBOSE | re.DOTALL,
)


class File(Protocol):
    """An open file, or anything else that can be read like one."""

    def read(self, size: int = ..., /) -> Union[str, bytes]: ...


class Element(Protocol):
    """An element of ElementTree or lxml."""

    def itertext(self) -> Iterator[Any]: ...


class ElementTree(Protocol):
    """A whole document of ElementTree or lxml."""

    def getroot(self) -> Any: ...


Source = Union[str, bytes, bytearray, memoryview, File, Tree, Element, ElementTree]


class Markup(NamedTuple):
    """A page's text, ready to be scanned, and what was learnt in reading it."""

    text: str
    input_bytes: int
    warnings: tuple[PageWarning, ...] = ()


def read_markup(source: object, max_bytes: int, encoding: Optional[str]) -> Markup:
    """Read a string, bytes or an open file."""
    if callable(getattr(source, "read", None)):
        source = _read_file(source, max_bytes)
    if isinstance(source, str):
        source, data = _without_surrogates(source)
    elif isinstance(source, (bytes, bytearray, memoryview)):
        data = bytes(source)
    else:
        kind = type(source).__name__
        raise TypeError(f"source must be HTML as str or bytes, an open file or a tree, not {kind}")
    if 0 < max_bytes < len(data):
        raise LimitError("input_bytes", len(data), max_bytes)
    if other := _OTHER_FORMATS.match(data):
        raise PagemarkError(f"the input is not HTML: it is in {other.lastgroup} format")
    text, warnings = (source, ()) if isinstance(source, str) else decode(data, encoding)
    return Markup(_normalize(text), len(data), warnings)


def _read_file(file: Any, limit: int) -> Any:
    """Read to the end or just past the limit. A pipe may give less than is asked of it."""
    if limit <= 0:
        return file.read()
    chunks = [file.read(limit + 1)]
    size = len(chunks[0])
    while chunks[-1] and size <= limit:
        chunks.append(file.read(limit + 1 - size))
        size += len(chunks[-1])
    nothing = chunks[0][:0]  # of the file's type: str or bytes
    return nothing.join(chunks)


def _without_surrogates(text: str) -> tuple[str, bytes]:
    """Return text that can be encoded, and its UTF-8."""
    try:
        return text, text.encode()
    except UnicodeEncodeError:
        text = sub("[\ud800-\udfff]", "\ufffd", text)
        return text, text.encode()


def _normalize(text: str) -> str:
    """Leave one kind of line end, no NUL and no byte order mark."""
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in text:
        text = text.replace("\0", "")
    return text.removeprefix("\ufeff")


def as_element(source: Any) -> Optional[Element]:
    """Return the top of an ElementTree or lxml tree, or None for any other source."""
    # The class is asked, since some objects make up any attribute that they are asked for.
    if hasattr(type(source), "getroot"):
        source = source.getroot()
    return source if hasattr(type(source), "itertext") else None


def replay(top: Any, parser: HTMLParser) -> None:
    """Send an ElementTree or lxml element to a parser's handlers, as the events of a parse."""
    pending = [(top, False)]
    while pending:
        item, is_leaving = pending.pop()
        # Comments and processing instructions have a function for a tag.
        tag = _local_name(item.tag).lower() if isinstance(item.tag, str) else ""
        if tag and not is_leaving:
            parser.handle_starttag(tag, [(_local_name(key), value) for key, value in item.items()])
            parser.handle_data(item.text or "")
            pending.append((item, True))
            pending += [(child, False) for child in reversed(item)]
            continue
        if tag and tag not in VOID:
            parser.handle_endtag(tag)
        if item is not top:
            parser.handle_data(item.tail or "")


def _local_name(name: str) -> str:
    """Drop the "{namespace}" before a name."""
    return name.rpartition("}")[2]
