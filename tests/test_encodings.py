"""Bytes to text."""

import codecs
import io

import pytest

import pagemark


@pytest.mark.parametrize(
    ("data", "options", "text"),
    [
        ("é".encode(), {}, "é"),
        (codecs.BOM_UTF8 + "<meta charset=gbk>é".encode(), {"encoding": "koi8-r"}, "é"),
        ("<p>é".encode("utf-16"), {}, "é"),
        (codecs.BOM_UTF16_BE + "<p>é".encode("utf-16-be"), {}, "é"),
        ("<meta charset=utf-8>я".encode("cp1251"), {"encoding": "windows-1251"}, "я"),
        (b"<META CHARSET='ISO-8859-1'>\x93\x80", {}, "“€"),
        (b'<meta http-equiv=Content-Type content="text/html; charset=x-sjis">\x87\x40', {}, "①"),
        (b"<!--" + b" " * 2000 + b"--><meta charset=latin1>\xe9", {}, "é"),
        ("<!-- <meta charset=gbk> --><script>'<meta charset=gbk>'</script>é".encode(), {}, "é"),
        ("<meta charset=utf-16>é".encode(), {}, "é"),
        (b"<meta charset=utf-7>+ADw-", {}, "+ADw-"),
        (b'<?xml version="1.0" encoding="iso-8859-15"?>\xa4', {}, "€"),
        (b"caf\xe9", {"default_encoding": "latin1"}, "café"),
        ("café".encode(), {"default_encoding": "latin1"}, "café"),
        (b"<meta charset=koi8-r>\xd1", {"default_encoding": "latin1"}, "я"),
        ("日本".encode("iso2022_jp"), {"default_encoding": "iso-2022-jp"}, "日本"),
        (b"\xad\xa1\xc6\xfc\xad\xea\xfc\xe2\x8e\xb1a", {"encoding": "euc-jp"}, "①日㈱髙ｱa"),
        (b"\x805\xd6\xd0\x81\x80\x95\x32\x82\x36", {"encoding": "gbk"}, "€5中亐𠀀"),
        (b"\xa3\xe1\xa4\xa4", {"encoding": "big5"}, "€中"),
        ("\ufffd".encode(), {}, "\ufffd"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_decoding(data, options, text):
    tree = pagemark.parse(io.BytesIO(data), **options)
    assert (tree.root.text(), tree.warnings) == (text, ())


@pytest.mark.parametrize("data", [b"caf\xe9", b"<meta charset=nonsense>\xe9t\xe9"])
def test_an_unknown_encoding_is_not_guessed(data):
    with pytest.raises(pagemark.EncodingError, match=r"not UTF-8.*default_encoding"):
        pagemark.convert(data)


@pytest.mark.parametrize(
    ("data", "text"),
    [
        ("éé".encode()[:-1], "é\ufffd"),
        (b"<meta charset=utf-8>caf\xe9", "caf\ufffd"),
        (b"<meta charset=euc-jp>\xa9\xa1\xc6\xfc\xff<b>a", "\ufffd日\ufffda"),
    ],
)
def test_bytes_that_break_their_declared_encoding_warn(data, text):
    tree = pagemark.parse(data)
    [warning] = tree.warnings
    assert (tree.root.text(), warning.code) == (text, "invalid_encoding")
    assert "encoding=" in warning.message


@pytest.mark.parametrize("option", ["encoding", "default_encoding"])
def test_a_label_that_browsers_lack_is_refused(option):
    with pytest.raises(ValueError, match=f"invalid {option}"):
        pagemark.parse(b"a", **{option: "utf-7"})
