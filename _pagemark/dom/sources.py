"""The things that a page may be given as, and how each becomes text."""

import html
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from html.parser import HTMLParser
from itertools import count, islice
from typing import Any, Optional, Protocol, Union

from ..errors import EncodingError, LimitError, PagemarkError, PageWarning
from ..strings import sub
from .nodes import Tree, element
from .scanner import VOID

_OTHER_FORMATS = rb"""(?sx) (?P<PDF>%PDF-\d)
    | (?P<image>\x89PNG | \xff\xd8\xff | GIF8[79]a | RIFF....WEBP | II\*\0 | MM\0\* | \0...ftyp)
    | (?P<archive>PK\x03\x04 | \x1f\x8b | BZh.1AY | \xfd7zXZ | 7z\xbc\xaf | Rar!\x1a
        | \x28\xb5\x2f\xfd | .{256}\0ustar)"""
_BLANK = b"\xef\xbb\xbf \t\r\n"  # a byte order mark, or blank lines
# A text may well start with "From:" and "Subject:". These headers are written only by programs.
_MESSAGE = rb"""(?ix) (?: From[ ].*\n )? (?: [a-z][\w.-]*:.*\n (?: [ \t].*\n )* )*?
    (?: MIME-Version:[ \t]*1\.0 | Content-Type:\s*(?:multipart|text)/ | Message-ID:\s*< )"""
_SAVED_FROM = r"<!--\s*(?:saved from url=\([0-9]+\)|Page saved with SingleFile\s+url: )([^\s>]+)\s"
_PEEK, _MAX_HEADERS = 4096, 65536

# Each codec that browsers use, and its labels, less their punctuation. Python knows more codecs,
# but some of them, such as UTF-7, could smuggle markup into a page.
_CODECS = (
    ("utf-8", r"(?:unicode11)?utf8"),
    ("utf-16-le", r"utf16(?:le)?|unicode|ucs2"),
    ("utf-16-be", r"utf16be"),
    ("cp1252", r"iso88591|latin1|l1|(?:us)?ascii|ansix341968|xuserdefined"),
    ("cp1254", r"iso88599|latin5|l5"),
    ("cp874", r"iso885911|tis620|(?:windows|dos|cp)874"),
    (r"iso8859-\1", r"iso8859([2-8]|1[03-6])[ei]?"),
    (r"\1", r"(l(?:atin)?[23469]|arabic|cyrillic|greek|hebrew)"),
    (r"cp\1", r"(?:windows|x?cp|ibm)(125[0-8]|866)"),
    ("koi8-r", r"koi8r?"),
    ("koi8-u", r"koi8r?u"),
    ("mac-roman", r"mac|macintosh|xmacroman"),
    ("mac-cyrillic", r"xmaccyrillic"),
    ("gb18030", r"x?gbk|gb18030|gb2312(?:80)?|chinese|cp936"),
    ("big5hkscs", r"big5|big5hkscs"),
    ("cp932", r"shiftjis|x?sjis|(?:ms|cp)932|windows31j"),
    ("euc-jp", r"x?eucjp"),
    ("iso2022_jp_ext", r"iso2022jp"),
    ("cp949", r"euckr|ksc5601(?:198[79])?|korean|(?:windows|cp)949"),
)
_BYTE_ORDER_MARKS = {b"\xef\xbb\xbf": "utf-8", b"\xff\xfe": "utf-16-le", b"\xfe\xff": "utf-16-be"}
# Browsers know more characters in these than the codec does, which would then read on out of step.
_WIDE_CHARACTER = {
    "euc-jp": "\x8f?[\x8e\xa1-\xfe][\xa1-\xfe]",
    "gb18030": "[\x81-\xfe](?:[0-9][\x81-\xfe][0-9]|[@-\xfe])",
    "big5hkscs": "[\x81-\xfe][@-~\xa1-\xfe]",
}
_MAX_LABEL_LENGTH, _MAX_LABELS = 40, 20
_ISO_2022_SHIFT = b"\x1b$B"  # that encoding uses only the bytes of ASCII
_META_OR_SKIPPED = rb"(?i)<(?:(!--)|(script|style)[\s>]|meta([\s/][^>]*))"

# The email package recurses into parts, and some of its header functions take quadratic time.
_MAX_PARTS, _MAX_NESTING, _MAX_HEADER_LENGTH = 10_000, 12, 2048
_HTML_TYPES = ("text/html", "application/xhtml+xml")


class File(Protocol):
    def read(self, size: int = ..., /) -> Union[str, bytes]: ...


class Element(Protocol):
    def itertext(self) -> Iterator[Any]: ...


class ElementTree(Protocol):
    def getroot(self) -> Any: ...


class Soup(Protocol):
    def decode_contents(self) -> str: ...


Source = Union[
    str, bytes, bytearray, memoryview, os.PathLike[str], File, Tree, Element, ElementTree, Soup
]


class Reader:
    def __init__(self, max_bytes: int, encoding: Optional[str], default: Optional[str]) -> None:
        self._max_bytes = max_bytes
        self.encoding = _option_codec("encoding", encoding)
        self.default = _option_codec("default_encoding", default)
        self.input_bytes = 0
        self.warnings: tuple[PageWarning, ...] = ()
        self.url: Optional[str] = None  # as the page gave it, unchecked

    def read(self, source: Any, is_xml: bool = False) -> str:
        data, text = self._load(source)
        start = data[:_MAX_HEADERS].lstrip(_BLANK)
        if not start.startswith(b"<"):
            _refuse_other_formats(data)  # first, since raising the limit would not help
        self.input_bytes = len(data)
        if 0 < self._max_bytes < len(data):
            raise LimitError("input_bytes", len(data), self._max_bytes)
        if not is_xml and start[:1].isalpha() and re.match(_MESSAGE, start):
            return _read_message(data.lstrip(_BLANK), self, was_text=text is not None)
        if text is None:
            text = self.decode(data, _xml_labels(data) if is_xml else _html_labels(data))
        else:
            text = _normalize(text, data)
        if "saved " in text[:_PEEK] and (saved := re.search(_SAVED_FROM, text[:_PEEK])):
            self.url = saved[1]
        return text

    def _load(self, source: Any) -> tuple[bytes, Optional[str]]:
        if isinstance(source, os.PathLike):
            with open(source, "rb") as file:
                source = _read_file(file, self._max_bytes)
        elif hasattr(type(source), "decode_contents"):
            source = str(source)
        elif callable(getattr(source, "read", None)):
            source = _read_file(source, self._max_bytes)
        if isinstance(source, (bytes, bytearray, memoryview)):
            return bytes(source), None
        if not isinstance(source, str):
            kinds = "HTML as str or bytes, a path, an open file or a tree"
            raise TypeError(f"source must be {kinds}, not {type(source).__name__}")
        with suppress(UnicodeEncodeError):
            return source.encode(), source
        text = sub("[\ud800-\udfff]", "\ufffd", source)
        return text.encode(), text

    def decode(self, data: bytes, labels: Iterable[str], known: str = "") -> str:
        """Choose a codec in the order that browsers do, but guess nothing."""
        marked = (codec for mark, codec in _BYTE_ORDER_MARKS.items() if data.startswith(mark))
        codec = next(marked, "") or known or self.encoding or _declared_codec(labels)
        if not codec and _ISO_2022_SHIFT not in data:
            try:
                return _normalize(data.decode(), data)
            except UnicodeDecodeError as error:
                is_cut_short = error.end == len(data) and not data[: error.start].isascii()
                codec = "utf-8" if is_cut_short else ""
        codec = codec or self.default
        if not codec:
            raise EncodingError(
                "the page declares no encoding and is not UTF-8; name its encoding with"
                " default_encoding, such as windows-1252 or shift_jis"
            )
        with suppress(UnicodeDecodeError):
            return _normalize(data.decode(codec), data)
        text = _decode_flawed(data, codec)
        if "\ufffd" in text:
            message = (
                f"bytes that are not valid {codec} became U+FFFD; pass encoding= if it is another"
            )
            self.warnings = (PageWarning("invalid_encoding", message),)
        return _normalize(text, data)


def _read_file(file: Any, limit: int) -> Any:
    """A pipe may give less than is asked of it."""
    if limit <= 0:
        return file.read()
    chunks = [file.read(limit + 1)]
    size = len(chunks[0])
    while chunks[-1] and size <= limit:
        chunks.append(file.read(limit + 1 - size))
        size += len(chunks[-1])
    nothing = chunks[0][:0]
    return nothing.join(chunks)


def _refuse_other_formats(data: bytes) -> None:
    start = data[:_PEEK]
    if data.startswith(b"\x1f\x8b"):
        import zlib

        with suppress(zlib.error):
            with_gzip_header = 16 + zlib.MAX_WBITS
            start = zlib.decompressobj(with_gzip_header).decompress(start, _PEEK)
    if re.match(rb"WARC/[01]\.[0-9]+\r?\n", start):
        raise PagemarkError(
            "the input is not HTML: it is a WARC archive of many pages; give it to the pagemark"
            " command, or pass one response's body at a time"
        )
    if other := re.match(_OTHER_FORMATS, data):
        raise PagemarkError(f"the input is not HTML: it is in {other.lastgroup} format")


def _normalize(text: str, data: bytes) -> str:
    # The bytes are quicker to search than the text.
    if b"\r" in data:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if b"\0" in data:
        text = text.replace("\0", "")
    return text.removeprefix("\ufeff")


def _decode_flawed(data: bytes, codec: str) -> str:
    if codec not in _WIDE_CHARACTER:
        return data.decode(codec, "replace")

    @cache
    def decode(character: str) -> str:
        encoded = character.encode("latin-1")
        with suppress(ValueError):
            return encoded.decode(codec)
        with suppress(ValueError):
            if codec == "euc-jp":  # Python has ① and 髙 only for Shift JIS, with two rows to a byte
                row, cell = (byte - 0xA1 for byte in encoded)
                first, second = divmod(row * 94 + cell, 2 * 94)
                first += 0x81 if first < 0x1F else 0xC1
                second += 0x40 if second < 0x3F else 0x41
                return bytes([first, second]).decode("cp932") if row >= 0 else "\ufffd"
            return "€" if encoded == b"\x80" else encoded.decode("cp950")
        return "\ufffd"

    pattern = _WIDE_CHARACTER[codec] + "|[\x80-\xff]"
    return sub(pattern, lambda match: decode(match[0]), data.decode("latin-1"))


def _codec_for(label: str) -> str:
    label = re.sub("[^a-z0-9]", "", label[:_MAX_LABEL_LENGTH].lower())
    for codec, labels in _CODECS:
        if match := re.fullmatch(labels, label):
            return match.expand(codec)
    return ""


def _option_codec(option: str, label: Optional[str]) -> str:
    codec = _codec_for(label) if label else ""
    if label and not codec:
        raise ValueError(f"invalid {option}: {label!r} is not an encoding of the web")
    return codec


def _declared_codec(labels: Iterable[str]) -> str:
    codec = next(filter(None, map(_codec_for, islice(labels, _MAX_LABELS))), "")
    # A declaration that could be read as ASCII is not in UTF-16.
    return "utf-8" if codec.startswith("utf-16") else codec


def _html_labels(data: bytes) -> Iterator[str]:
    position = 0
    while match := re.compile(_META_OR_SKIPPED).search(data, position):
        comment, raw_tag, attributes = match.groups()
        position = match.end()
        if comment or raw_tag:
            closer = re.compile(b"-->" if comment else b"</" + raw_tag.lower(), re.IGNORECASE)
            end = closer.search(data, position - len("--"))  # "<!-->" is a whole comment
            position = end.end() if end else len(data)
        elif b"charset" in attributes.lower():
            meta = element("meta", attributes.decode("latin-1"), [])
            yield meta.get("charset")
            if meta.get("http-equiv").lower() == "content-type":
                yield from re.findall(
                    r"""(?i)charset\s*=\s*["']?([^\s"';]+)""", meta.get("content")
                )[:1]
    if data.lstrip().startswith(b"<?xml"):
        yield from _xml_labels(data)


def _xml_labels(data: bytes) -> Iterator[str]:
    # Servers print warnings before their feeds.
    if prolog := re.search(rb"""<\?xml[^>]{0,80}?encoding\s*=\s*["']([\w.:-]+)""", data[:_PEEK]):
        yield prolog[1].decode()


def replay(top: Any, parser: HTMLParser) -> None:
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
    return name.rpartition("}")[2]


# MIME messages: MHTML and e-mails. The email package is slow to import, and so waits for one.


def _read_message(data: bytes, reader: Reader, was_text: bool) -> str:
    try:
        message = _parse_message(data)
        parts = _shown_parts(message)
        bodies = [_html(part, reader, was_text) for part in parts]
    except PagemarkError:
        raise
    except (TypeError, ValueError):
        raise PagemarkError("the MIME message has a malformed header") from None
    if not parts:
        raise PagemarkError("the MIME message holds no HTML and no text")
    url = _header(message, "snapshot-content-location") or _header(parts[0], "content-location")
    reader.url = (url or _header(message, "content-location")).replace(" ", "")
    # A saved page's sender is the browser, and its date that of the saving.
    head = [] if reader.url else list(_head_elements(message))
    return "".join(head + bodies)


def _parse_message(data: bytes) -> Any:
    from email.message import Message
    from email.parser import BytesParser

    numbers = count(1)

    class Part(Message):
        nesting = 0

        def attach(self, payload: Any) -> None:
            payload.nesting = self.nesting + 1
            if payload.nesting > _MAX_NESTING:
                raise PagemarkError(f"the MIME message's parts nest more than {_MAX_NESTING} deep")
            if next(numbers) > _MAX_PARTS:
                raise PagemarkError(f"the MIME message has more than {_MAX_PARTS:,} parts")
            super().attach(payload)

        def set_raw(self, name: str, value: Any) -> None:
            super().set_raw(name, value[:_MAX_HEADER_LENGTH])

        def get_boundary(self, failobj: Any = None) -> Any:
            # The inherited method would use any codec that the message names.
            return _parameter(self, "boundary").rstrip() or failobj

    return BytesParser(Part).parsebytes(data)


def _header(part: Any, name: str) -> str:
    from email.errors import HeaderParseError
    from email.header import decode_header

    raw = next((value for key, value in part.raw_items() if key.lower() == name), "")
    text = " ".join(raw.encode("ascii", "surrogateescape").decode(errors="replace").split())
    if text.isascii():
        with suppress(HeaderParseError):
            return "".join(_decode_word(*word) for word in decode_header(text))
    return text


def _decode_word(word: Union[str, bytes], charset: Optional[str]) -> str:
    if isinstance(word, str):
        return word
    return word.decode(_codec_for(charset or "") or "utf-8", "replace")


def _parameter(part: Any, name: str) -> str:
    value = part.get_param(name, "")
    return value if isinstance(value, str) else str(value[-1])  # RFC 2231 puts a charset first


def _shown_parts(part: Any) -> list[Any]:
    if not part.is_multipart():
        return [part] if part.get_content_type() in (*_HTML_TYPES, "text/plain") else []
    children = part.get_payload()
    kind = part.get_content_subtype()
    if kind in ("related", "alternative"):  # of alternatives, the richest comes last
        choices = list(map(_shown_parts, children if kind == "related" else children[::-1]))
        with_html = [parts for parts in choices if any(map(_is_html, parts))]
        return next(filter(None, with_html or choices), [])
    inline = [child for child in children if child.get_content_disposition() != "attachment"]
    return [shown for child in inline for shown in _shown_parts(child)]


def _is_html(part: Any) -> bool:
    return part.get_content_type() in _HTML_TYPES


def _html(part: Any, reader: Reader, was_text: bool) -> str:
    transfer = _header(part, "content-transfer-encoding").lower()
    del part["content-transfer-encoding"]
    part["content-transfer-encoding"] = transfer  # some versions trip over a space after it
    data = part.get_payload(decode=True)
    charset = _parameter(part, "charset").lower()
    codec = reader.encoding or _codec_for(charset)
    if was_text and transfer not in ("base64", "quoted-printable"):
        codec = "utf-8"
    elif charset == "us-ascii":  # programs write this when they do not know
        reader.default = reader.default or codec
        codec = ""
    if _is_html(part):
        return reader.decode(data, _html_labels(data), codec)
    text = html.escape(reader.decode(data, (), codec).strip(), quote=False)
    return "<p>" + sub(r"\n\s*\n", "<p>", text).replace("\n", "<br>") + "</p>"


def _head_elements(message: Any) -> Iterator[str]:
    if subject := _header(message, "subject"):
        yield f"<title>{html.escape(subject)}</title>"
    name, bracket, _ = _header(message, "from").rpartition("<")
    if bracket and (author := name.strip('" ')):
        yield f'<meta name="author" content="{html.escape(author)}">'
    yield f'<meta name="date" content="{html.escape(_header(message, "date"))}">'
