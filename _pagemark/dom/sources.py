"""The things that a page may be given as, and how each is read."""

import os
import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, Optional, Protocol, Union

from ..errors import LimitError, PageWarning
from ..strings import sub
from .encodings import Decoded, Labels, decode, html_labels, xml_labels
from .formats import as_message, refuse_other_formats
from .nodes import Tree

# What browsers, and the SingleFile extension, write at the top of a page that they save.
_SAVED_FROM = r"<!--\s*(?:saved from url=\([0-9]+\)|Page saved with SingleFile\s+url: )([^\s>]+)\s"
_MAX_SAVED_FROM_END = 4096  # characters
_SOURCES = "HTML as str or bytes, a path, an open file or a tree"


class File(Protocol):
    """An open file, or anything else that can be read like one."""

    def read(self, size: int = ..., /) -> Union[str, bytes]: ...


class Element(Protocol):
    """An element of ElementTree or lxml."""

    def itertext(self) -> Iterator[Any]: ...


class ElementTree(Protocol):
    """A whole document of ElementTree or lxml."""

    def getroot(self) -> Any: ...


class Soup(Protocol):
    """A document or a tag of Beautiful Soup."""

    def decode_contents(self) -> str: ...


Source = Union[
    str, bytes, bytearray, memoryview, os.PathLike[str], File, Tree, Element, ElementTree, Soup
]


class Markup(NamedTuple):
    """A page's text, ready to be scanned, and what was learnt in reading it."""

    text: str
    input_bytes: int
    warnings: tuple[PageWarning, ...] = ()
    url: Optional[str] = None  # as the page gave it, unchecked


def read_html(source: object, max_bytes: int, labels: Labels) -> Markup:
    """Read any source but a tree. It may hold HTML, or a MIME message with HTML in it."""
    data, text = _read(source, max_bytes)
    url = None
    if message := as_message(data):
        decoded, url = _open_message(message, labels, was_text=text is not None)
    else:
        decoded = _decode(data, text, labels, html_labels(data))
    text = decoded.text
    if not url and (saved := re.search(_SAVED_FROM, text[:_MAX_SAVED_FROM_END])):
        url = saved[1]
    return Markup(text, len(data), decoded.warnings, url)


def read_xml(source: object, max_bytes: int, labels: Labels) -> Markup:
    data, text = _read(source, max_bytes)
    decoded = _decode(data, text, labels, xml_labels(data))
    return Markup(decoded.text, len(data), decoded.warnings)


def _read(source: object, max_bytes: int) -> tuple[bytes, Optional[str]]:
    """Return a source's bytes, and its text too if it was given as text."""
    if isinstance(source, os.PathLike):
        with open(source, "rb") as file:
            source = _read_file(file, max_bytes)
    elif hasattr(type(source), "decode_contents"):
        source = str(source)
    elif callable(getattr(source, "read", None)):
        source = _read_file(source, max_bytes)
    text = None
    if isinstance(source, str):
        text, data = _without_surrogates(source)
    elif isinstance(source, (bytes, bytearray, memoryview)):
        data = bytes(source)
    else:
        raise TypeError(f"source must be {_SOURCES}, not {type(source).__name__}")
    refuse_other_formats(data)  # first, since raising the limit would not help
    if 0 < max_bytes < len(data):
        raise LimitError("input_bytes", len(data), max_bytes)
    return data, text


def _open_message(data: bytes, labels: Labels, was_text: bool) -> tuple[Decoded, Optional[str]]:
    """Return the HTML that a MIME message shows, and its URL."""
    from .mime import read_message, text_as_html  # the email package is slow to import

    contents = read_message(data)
    texts = [contents.head]
    warnings: tuple[PageWarning, ...] = ()
    for body in contents.bodies:
        charset = "utf-8" if was_text and body.is_verbatim else labels.encoding or body.charset
        declared = html_labels(body.data) if body.is_html else ()
        own_labels = labels._replace(encoding=charset)
        if charset and charset.lower() == "us-ascii":  # programs write this when they do not know
            own_labels = Labels(None, labels.default_encoding or charset)
        text, warned = _decode(body.data, None, own_labels, declared)
        texts.append(text if body.is_html else text_as_html(text))
        warnings = warnings or warned
    return Decoded("".join(texts), warnings), contents.url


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


def _decode(data: bytes, text: Optional[str], labels: Labels, declared: Iterable[str]) -> Decoded:
    """Return the text of some bytes, with one kind of line end, no NUL and no byte order mark."""
    text, warnings = decode(data, labels, declared) if text is None else Decoded(text)
    # The bytes are quicker to search than the text.
    if b"\r" in data:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if b"\0" in data:
        text = text.replace("\0", "")
    return Decoded(text.removeprefix("\ufeff"), warnings)
