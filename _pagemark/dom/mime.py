"""The page inside a MIME message: MHTML, as browsers and Word save it, or an e-mail."""

from __future__ import annotations

import html
from collections.abc import Iterator
from contextlib import suppress
from email.errors import HeaderParseError
from email.header import decode_header
from email.message import Message
from email.parser import BytesParser
from email.utils import parsedate_to_datetime
from itertools import count
from typing import Any, cast

from ..errors import PagemarkError
from ..strings import sub
from .sources import Reader, codec_for, html_labels

# The parser recurses into parts, and tries each line against the boundary of every part around
# it. Some of its header functions take quadratic time.
_MAX_PARTS = 10_000
_MAX_NESTING = 12
_MAX_HEADER_LENGTH = 2048

_HTML_TYPES = ("text/html", "application/xhtml+xml")


class _Part(Message):
    nesting = 0

    def attach(self, payload: Any) -> None:
        payload.nesting = self.nesting + 1
        if payload.nesting > _MAX_NESTING:
            raise PagemarkError(f"the MIME message's parts nest more than {_MAX_NESTING} deep")
        super().attach(payload)

    def set_raw(self, name: str, value: Any) -> None:
        super().set_raw(name, value[:_MAX_HEADER_LENGTH])

    def header(self, name: str) -> str:
        raw = next((value for key, value in self.raw_items() if key.lower() == name), "")
        text = " ".join(raw.encode("ascii", "surrogateescape").decode(errors="replace").split())
        if text.isascii():
            with suppress(HeaderParseError):
                return "".join(_decode_word(*word) for word in decode_header(text))
        return text

    def parameter(self, name: str) -> str:
        value = self.get_param(name, "")
        # In the form of RFC 2231 it comes after a charset and a language.
        return value if isinstance(value, str) else value[-1]

    def get_boundary(self, failobj: Any = None) -> Any:
        # The inherited method would use any codec that the message names.
        return self.parameter("boundary").rstrip() or failobj


def read_message(data: bytes, reader: Reader, was_text: bool) -> str:
    numbers = count()

    def new_part() -> _Part:
        if next(numbers) > _MAX_PARTS:
            raise PagemarkError(f"the MIME message has more than {_MAX_PARTS:,} parts")
        return _Part()

    try:
        message = BytesParser(new_part).parsebytes(data)
        parts = _shown_parts(message)
        bodies = [_html(part, reader, was_text) for part in parts]
    except PagemarkError:
        raise
    except (TypeError, ValueError):  # the email package raises these for some malformed parameters
        raise PagemarkError("the MIME message has a malformed header") from None
    if not parts:
        raise PagemarkError("the MIME message holds no HTML and no text")
    url = message.header("snapshot-content-location") or parts[0].header("content-location")
    reader.url = (url or message.header("content-location")).replace(" ", "")
    # A saved page's sender is the browser, and its date that of the saving.
    head = [] if reader.url else list(_head_elements(message))
    return "".join(head + bodies)


def _shown_parts(part: _Part) -> list[_Part]:
    if not part.is_multipart():
        return [part] if part.get_content_type() in (*_HTML_TYPES, "text/plain") else []
    children = cast("list[_Part]", part.get_payload())
    kind = part.get_content_subtype()
    if kind in ("related", "alternative"):  # of alternatives, the richest comes last
        choices = list(map(_shown_parts, children if kind == "related" else children[::-1]))
        with_html = [parts for parts in choices if any(map(_is_html, parts))]
        return next(filter(None, with_html or choices), [])
    inline = [child for child in children if child.get_content_disposition() != "attachment"]
    return [shown for child in inline for shown in _shown_parts(child)]


def _is_html(part: _Part) -> bool:
    return part.get_content_type() in _HTML_TYPES


def _html(part: _Part, reader: Reader, was_text: bool) -> str:
    transfer = part.header("content-transfer-encoding").lower()
    del part["content-transfer-encoding"]
    part["content-transfer-encoding"] = transfer  # some versions trip over a space after it
    data = cast(bytes, part.get_payload(decode=True))
    charset = part.parameter("charset").lower()
    codec = reader.encoding or codec_for(charset)
    if was_text and transfer not in ("base64", "quoted-printable"):
        codec = "utf-8"
    elif charset == "us-ascii":  # programs write this when they do not know
        reader.default = reader.default or codec
        codec = ""
    if _is_html(part):
        return reader.decode(data, html_labels(data), codec)
    text = html.escape(reader.decode(data, (), codec).strip(), quote=False)
    return "<p>" + sub(r"\n\s*\n", "<p>", text).replace("\n", "<br>") + "</p>"


def _head_elements(message: _Part) -> Iterator[str]:
    if subject := message.header("subject"):
        yield f"<title>{html.escape(subject)}</title>"
    name, bracket, _ = message.header("from").rpartition("<")
    if bracket and (author := name.strip('" ')):
        yield f'<meta name="author" content="{html.escape(author)}">'
    with suppress(TypeError, ValueError, OverflowError, IndexError):  # as versions differ
        date = parsedate_to_datetime(message.header("date")).isoformat()
        yield f'<meta name="date" content="{date}">'


def _decode_word(word: str | bytes, charset: str | None) -> str:
    if isinstance(word, str):
        return word
    return word.decode(codec_for(charset or "") or "utf-8", "replace")
