"""Bytes to text, by the labels and the order of precedence that browsers use."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from ..errors import EncodingError, PageWarning
from .extensions import decode_extended
from .nodes import element

# Each codec that browsers use, and its labels in the Encoding Standard, less their punctuation.
# Python knows more codecs, but some of them, such as UTF-7, could smuggle markup into a page.
_CODECS = (
    ("utf-8", r"(?:x?unicode(?:11|20))?utf8"),
    ("utf-16-le", r"utf16(?:le)?|(?:cs)?unicode|unicodefeff|(?:iso10646)?ucs2"),
    ("utf-16-be", r"utf16be|unicodefffe"),
    ("cp1252", r"iso88591(?:1987)?|(?:csiso)?latin1|l1|(?:us)?ascii|ansix341968|(?:cp|ibm)819"),
    ("cp1252", r"xuserdefined|isoir100"),
    ("cp1254", r"iso88599(?:1989)?|(?:csiso)?latin5|l5|isoir148"),
    ("cp874", r"iso885911|tis620|(?:windows|dos|cp)874"),
    (r"iso8859-\1", r"iso8859([2-8]|1[03-6])(?:198\d|[ei])?"),
    (r"iso8859-\1", r"(?:csiso)?l(?:atin)?([234])"),
    ("iso8859-15", r"(?:csiso)?l(?:atin)?9"),
    ("iso8859-10", r"(?:csiso)?l(?:atin)?6"),
    (r"\1", r"(?:csisolatin)?(arabic|cyrillic|greek|hebrew)8?"),
    (r"cp\1", r"(?:windows|x?cp)(125[0-8])"),
    ("cp866", r"(?:csibm|ibm|cp)?866"),
    ("koi8-r", r"koi8?|(?:cs)?koi8r"),
    ("koi8-u", r"koi8r?u"),
    ("mac-roman", r"mac|(?:cs)?macintosh|xmacroman"),
    ("mac-cyrillic", r"xmac(?:cyrillic|ukrainian)"),
    ("gb18030", r"x?gbk|gb18030|(?:cs)?gb2312(?:80)?|chinese|csiso58gb231280|isoir58|cp936"),
    ("big5hkscs", r"(?:cn|cs|xx)?big5|big5hkscs"),
    ("cp932", r"(?:cs)?shiftjis|x?sjis|(?:ms|cp)932|mskanji|windows31j"),
    ("euc-jp", r"x?eucjp|cseucpkdfmtjapanese"),
    ("iso2022_jp_ext", r"(?:cs)?iso2022jp"),
    ("cp949", r"(?:cs)?euckr|(?:cs)?ksc5601(?:198[79])?|korean|isoir149|(?:windows|cp)949"),
)
_BYTE_ORDER_MARKS = {b"\xef\xbb\xbf": "utf-8", b"\xff\xfe": "utf-16-le", b"\xfe\xff": "utf-16-be"}
_REPLACEMENT = "\ufffd"
_MAX_LABEL_LENGTH = 40
_MAX_DECLARATIONS = 20
_MAX_BEFORE_PROLOG = 4096  # bytes; servers print warnings before their feeds
_ISO_2022_SHIFT = b"\x1b$B"  # that encoding uses only the bytes of ASCII

_META_OR_SKIPPED = rb"(?i)<(?:(!--)|(script|style)[\s>]|meta([\s/][^>]*))"
_CHARSET = r"""(?i)charset\s*=\s*["']?([^\s"';]+)"""
_XML_ENCODING = rb"""<\?xml[^>]{0,80}?encoding\s*=\s*["']([\w.:-]+)"""


class Labels(NamedTuple):
    """What is known of some bytes' encoding from outside them."""

    encoding: str | None  # overrules what they declare
    default_encoding: str | None  # for those that declare nothing and are not UTF-8


class Decoded(NamedTuple):
    text: str
    warnings: tuple[PageWarning, ...] = ()


def decode(data: bytes, labels: Labels, declared: Iterable[str]) -> Decoded:
    """Decode by the byte order mark, else the caller's label, else the first usable one declared.

    Failing those, bytes are UTF-8 if they can be, or else in the default. Nothing is guessed.
    """
    given = _option_codec("encoding", labels.encoding)
    default = _option_codec("default_encoding", labels.default_encoding)
    codec = _marked_codec(data) or given or _declared_codec(declared)
    if not codec and _ISO_2022_SHIFT not in data:
        try:
            return Decoded(data.decode())
        except UnicodeDecodeError as error:
            codec = "utf-8" if _is_cut_short(error) else ""
    codec = codec or default
    if not codec:
        raise EncodingError(
            "the page declares no encoding and is not UTF-8; name its encoding with"
            " default_encoding, such as windows-1252 or shift_jis"
        )
    with suppress(UnicodeDecodeError):
        return Decoded(data.decode(codec))
    text = decode_extended(data, codec)
    if _REPLACEMENT not in text:
        return Decoded(text)
    message = f"bytes that are not valid {codec} became U+FFFD; pass encoding= if it is another"
    return Decoded(text, (PageWarning("invalid_encoding", message),))


def codec_for(label: str) -> str:
    """Return the name of Python's codec for a label, or "" if browsers know no such encoding."""
    label = re.sub("[^a-z0-9]", "", label[:_MAX_LABEL_LENGTH].lower())
    for codec, labels in _CODECS:
        if match := re.fullmatch(labels, label):
            return match.expand(codec)
    return ""


def _is_cut_short(error: UnicodeDecodeError) -> bool:
    """Tell whether bytes have proved to be UTF-8, and only end in the middle of a character."""
    is_at_end = error.end == len(error.object)
    return is_at_end and not error.object[: error.start].isascii()


def _option_codec(option: str, label: str | None) -> str:
    codec = codec_for(label) if label else ""
    if label and not codec:
        raise ValueError(f"invalid {option}: {label!r} is not an encoding of the web")
    return codec


def _marked_codec(data: bytes) -> str:
    return next((codec for mark, codec in _BYTE_ORDER_MARKS.items() if data.startswith(mark)), "")


def _declared_codec(labels: Iterable[str]) -> str:
    for label in islice(labels, _MAX_DECLARATIONS):
        if codec := codec_for(label):
            # A declaration that could be read as ASCII is not in UTF-16.
            return "utf-8" if codec.startswith("utf-16") else codec
    return ""


def html_labels(data: bytes) -> Iterator[str]:
    """Yield what `<meta>` tags declare, outside comments and scripts, and then what XML does."""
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
                yield from re.findall(_CHARSET, meta.get("content"))[:1]
    if data.lstrip().startswith(b"<?xml"):
        yield from xml_labels(data)


def xml_labels(data: bytes) -> Iterator[str]:
    """Yield what an XML declaration names."""
    if prolog := re.search(_XML_ENCODING, data[:_MAX_BEFORE_PROLOG]):
        yield prolog[1].decode()
