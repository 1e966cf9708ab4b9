"""What a page may be given as: paths, Beautiful Soup, saved pages, e-mails, and XML."""

import gzip
from email.message import EmailMessage
from random import Random

import pytest
from bs4 import BeautifulSoup

import pagemark

CHROME = b"""From: <Saved by Blink>
Snapshot-Content-Location: https://example.com/notes/a
Subject: Notes
Date: Fri, 1 Jan 2027 10:00:00 -0000
MIME-Version: 1.0
Content-Type: multipart/related;
\ttype="text/html";
\tboundary="----MultipartBoundary--x----"


------MultipartBoundary--x----
Content-Type: text/html
Content-Transfer-Encoding: quoted-printable
Content-Location: https://example.com/notes/a

<meta charset=3D"windows-1252"><p>Caf=E9 on the qu=
ay<template shadowmode=3D"open">.</template>
------MultipartBoundary--x----
Content-Type: text/html
Content-Location: https://ads.example.net/frame

<p>An advert
------MultipartBoundary--x------
""".replace(b"\n", b"\r\n")

WORD = b"""MIME-Version: 1.0
Content-Type: multipart/related; boundary="----=_NextPart_01"

This document is a Single File Web Page.

------=_NextPart_01
Content-Location: file:///C:/A1/notes.htm
Content-Transfer-Encoding: quoted-printable
Content-Type: text/html; charset="us-ascii"

<p class=3DMsoNormal>Caf&#233; on the quay.</p>
------=_NextPart_01--
"""


def email(html=None, charset="utf-8", **encoding):
    message = EmailMessage()
    message["Subject"] = "Réunion du <club>"
    message["From"] = "Zoë Lane <zoe@example.com>"
    message["Date"] = "Tue, 05 Mar 2024 09:30:00 +0100"
    message.set_content("Café <on>\nthe quay.\n\nZoë", charset=charset, **encoding)
    if html:
        message.add_alternative(html, subtype="html", charset=charset, **encoding)
    message.add_attachment("<p>An attachment", subtype="html", filename="a.html")
    return message.as_bytes()


def test_a_path_is_read_as_bytes(tmp_path):
    path = tmp_path / "page.html"
    path.write_bytes(b"<meta charset=latin1>caf\xe9")
    assert pagemark.convert(path).text == "café"
    with pytest.raises(pagemark.LimitError):
        pagemark.convert(path, max_input_bytes=5)


def test_beautiful_soup():
    soup = BeautifulSoup("<p>a &lt;b></p><div><em>café</em></div>", "html.parser")
    assert pagemark.convert(soup).text == "a <b>\n\ncafé"
    assert pagemark.convert(soup.div).markdown == "*café*"


@pytest.mark.parametrize(
    ("data", "url"), [(CHROME, "https://example.com/notes/a"), (WORD, None)], ids=["Chrome", "Word"]
)
def test_mhtml(data, url):
    for source in (data, data.decode(), b"\xef\xbb\xbf\r\n" + data):
        tree = pagemark.parse(source)
        assert (tree.root.text(), tree.url) == ("Café on the quay.", url)
        assert pagemark.convert(tree).published_time is None


@pytest.mark.parametrize("transfer", ["base64", "quoted-printable", "8bit"])
@pytest.mark.parametrize("charset", ["utf-8", "iso-8859-1"])
def test_an_email_gives_its_html_and_its_headers(transfer, charset):
    data = email("<meta charset=gbk><p>Café <b>open</b>", charset, cte=transfer)
    for source in (data, data.decode(charset)):
        doc = pagemark.convert(source)
        assert doc.markdown == "Café **open**"
        assert (doc.title, doc.author) == ("Réunion du <club>", "Zoë Lane")
        assert doc.published_time.startswith("2024-03-05")


def test_an_email_of_plain_text_keeps_its_lines():
    assert pagemark.convert(email()).text == "Café <on>\nthe quay.\n\nZoë"


def test_a_page_that_only_looks_like_an_email_loses_nothing():
    assert "From: Ann" in pagemark.convert("From: Ann<br>\nSubject: Tides<br>\n\nHello").text


def nested(depth):
    return "".join(f"Content-Type: multipart/mixed; boundary={n}\n\n--{n}\n" for n in range(depth))


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        ("MIME-Version: 1.0\nContent-Type: image/png\n\nx", "no HTML"),
        (nested(2000), "nest"),
        (nested(1) + "\nx\n--0\n" * 11_000, "parts"),
    ],
    ids=["image", "deep", "wide"],
)
def test_a_message_that_cannot_be_read_says_why(message, cause):
    with pytest.raises(pagemark.PagemarkError, match=cause):
        pagemark.parse(message)


def test_a_damaged_message_is_read_or_refused():
    random = Random(1)
    damage = [b"", b"\xff", b"\n", b"*", b"*0*=a''%ff;", b"=?x?b?a?=", b'"', b";", b"\0", b"9" * 30]
    read = 0
    for _ in range(1000):
        data = bytearray(random.choice([CHROME, WORD]))
        for _ in range(3):
            place = random.randrange(len(data))
            data[place : place + random.randrange(4)] = random.choice(damage)
        try:
            read += "Caf" in pagemark.parse(data).root.text()
        except pagemark.PagemarkError as error:
            assert "MIME" in str(error) or "encoding" in str(error)
    assert read > 500


@pytest.mark.parametrize(
    ("comment", "url"),
    [
        ("saved from url=(0021)https://example.com/a ", "https://example.com/a"),
        ("saved from url=(0025)https://u:p@example.com/a ", "https://example.com/a"),
        ("\n Page saved with SingleFile \n url: https://example.com/a \n", "https://example.com/a"),
        ("saved from url=(0014)about:internet ", None),
        (f"saved from url=(3020)https://example.com/{'a' * 3000} ", None),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_saved_page_gives_its_url(comment, url):
    assert pagemark.parse(f"<!DOCTYPE html>\n<!-- {comment}-->\n<html>").url == url


def test_the_callers_url_outranks_a_saved_one():
    assert pagemark.convert(CHROME).url == "https://example.com/notes/a"
    assert pagemark.convert(CHROME, "https://example.org/").url == "https://example.org/"


WARC = b"WARC/1.1\r\nWARC-Type: warcinfo\r\nContent-Type: text/plain\r\n\r\n"


@pytest.mark.parametrize(
    ("data", "name"),
    [
        (b"%PDF-1.7", "PDF"),
        (b"\x89PNG\r\n", "image"),
        (b"PK\x03\x04", "archive"),
        (b"\x1f\x8b\x08", "archive"),
        (WARC, "WARC"),
        (gzip.compress(WARC, mtime=0), "WARC"),
    ],
)
def test_other_formats_are_refused_by_name_whatever_their_size(data, name):
    with pytest.raises(pagemark.PagemarkError, match=f"not HTML.* {name}"):
        pagemark.parse(data, max_input_bytes=2)


def test_flawed_xml():
    feed = b"""Warning: no such file<?xml version="1.0" encoding="koi8-r"?><rss>
        <item><title>AT&T; \xd1&#8;</title><link>/?a=1&copy=2&amp;b</link><dc:X href="y"/></item>
        <item><title><![CDATA[<meta charset=gbk>]]></title><description><p>a<br>b</i></description>
        <link>/c</link></item></rss><script>a<b</script>"""
    items = pagemark.parse_xml(feed).find("item")
    fields = [
        {child.tag: child.text() for child in item.children if not isinstance(child, str)}
        for item in items
    ]
    assert fields == [
        {"title": "AT&T; я", "link": "/?a=1&copy=2&b", "dc:x": ""},
        {"title": "<meta charset=gbk>", "description": "a b", "link": "/c"},
    ]


@pytest.mark.parametrize("limit", ["max_depth", "max_elements"])
def test_xml_has_the_same_limits(limit):
    with pytest.raises(pagemark.LimitError, match=limit):
        pagemark.parse_xml("<a>" * 20, **{limit: 10})
