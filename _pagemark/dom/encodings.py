"""Bytes to text, by the labels and the order of precedence that browsers use."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice

from ..errors import PageWarning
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

_META_OR_SKIPPED = rb"(?i)<(?:(!--)|(script|style)[\s>]|meta([\s/][^>]*))"
_CHARSET = r"""(?i)charset\s*=\s*["']?([^\s"';]+)"""
_XML_ENCODING = rb"""<\?xml[^>]{0,40}encoding=["']([\w.:-]+)"""


def decode(data: bytes, label: str | None) -> tuple[str, tuple[PageWarning, ...]]:
    """Decode by the byte order mark, else the caller's label, else the page's, else as UTF-8."""
    given = label and codec_for(label)
    if label and not given:
        raise ValueError(f"invalid encoding: {label!r} is not an encoding of the web")
    codec = _marked_codec(data) or given or _declared_codec(data) or "utf-8"
    text = data.decode(codec, "replace")
    if _has_lost_bytes(text, data, codec):
        message = f"bytes that are not valid {codec} became U+FFFD; pass encoding= if it is another"
        return text, (PageWarning("invalid_encoding", message),)
    return text, ()


def codec_for(label: str) -> str:
    """Return the name of Python's codec for a label, or "" if browsers know no such encoding."""
    label = re.sub("[^a-z0-9]", "", label[:_MAX_LABEL_LENGTH].lower())
    for codec, labels in _CODECS:
        if match := re.fullmatch(labels, label):
            return match.expand(codec)
    return ""


def _has_lost_bytes(text: str, data: bytes, codec: str) -> bool:
    """Tell whether the text has more replacement characters than the page itself wrote."""
    written = _REPLACEMENT.encode(codec, "ignore") or _REPLACEMENT.encode()
    return _REPLACEMENT in text and text.count(_REPLACEMENT) > data.count(written)


def _marked_codec(data: bytes) -> str:
    return next((codec for mark, codec in _BYTE_ORDER_MARKS.items() if data.startswith(mark)), "")


def _declared_codec(data: bytes) -> str:
    for label in islice(_declared_labels(data), _MAX_DECLARATIONS):
        if codec := codec_for(label):
            # A declaration that could be read as ASCII is not in UTF-16.
            return "utf-8" if codec.startswith("utf-16") else codec
    return ""


def _declared_labels(data: bytes) -> Iterator[str]:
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
    if prolog := re.match(_XML_ENCODING, data):
        yield prolog[1].decode()
