"""Resolving references as a browser does, and the URL policy."""

from random import Random
from urllib.parse import unquote

import pytest

import pagemark
from _pagemark.urls import absolute, base_url, page_url, permitted, resolve_url
from pagemark import URLPolicy

BASE = "https://example.org/d/p?q#f"


@pytest.mark.parametrize(
    ("reference", "url"),
    [
        ("x", "https://example.org/d/x"),
        ("/x?a=1", "https://example.org/x?a=1"),
        ("../../x/./y/..", "https://example.org/x/"),
        ("a//b", "https://example.org/d/a//b"),
        ("./a//b/../c//", "https://example.org/d/a//c//"),
        ("/a/%2E%2e/b/%2e", "https://example.org/b/"),
        ("/le\ngal/\r\n\tterms", "https://example.org/legal/terms"),
        ("https://EXAMPLE.net:443/A", "https://example.net/A"),
        ("http://0x7f.1/", "http://127.0.0.1/"),
        ("/a\U000e0041", "https://example.org/a%F3%A0%81%81"),
        ("", "https://example.org/d/p?q"),
        ("?r", "https://example.org/d/p?r"),
        ("#g", "https://example.org/d/p?q#g"),
        ("https:x", "https://example.org/d/x"),
        ("./javascript:x", "https://example.org/d/javascript:x"),
        (" \n/a b|é\t", "https://example.org/a%20b%7Cé"),
        ("//example.net", "https://example.net"),
        ("/\\example.net/a", "https://example.net/a"),
        ("///example.net/a", "https://example.net/a"),
        ("HTTP:example.net", "http://example.net"),
        ("http://example.net\\@example.com/", "http://example.net/@example.com/"),
        ("http://[2001:db8::1]:8080/", "http://[2001:db8::1]:8080/"),
    ],
)
def test_resolving(reference, url):
    assert permitted(reference, BASE, URLPolicy()) == (url, "")


@pytest.mark.parametrize("base", [BASE, None])
@pytest.mark.parametrize(
    ("reference", "reason"),
    [
        ("JaVaScRiPt:x", "scheme"),
        ("\x01 javascript:x", "scheme"),
        ("data:text/html,x", "scheme"),
        ("mailto:a@example.org", "scheme"),
        ("java\tscript:x", "scheme"),
        ("/a\x01b", "control"),
        ("/\n/u@example.org", "credentials"),
        ("http://1.2.3.999/", "host"),
        ("/a\u202eb", "control"),
        ("https://u:p@example.org/", "credentials"),
        ("\\\\u@example.org/", "credentials"),
        ("https://[site name]/", "host"),
        ("http://example.org:x/", "host"),
        ("http://", "host"),
        ("/" + "a" * 4096, "long"),
    ],
)
def test_rejections(reference, reason, base):
    url, found = permitted(reference, base, URLPolicy())
    assert not url and reason in found


@pytest.mark.parametrize("reference", ["../a", "/a", "#a", "//example.org/a"])
def test_without_a_base_a_reference_stays_relative(reference):
    assert permitted(reference, None, URLPolicy()) == (reference, "")


@pytest.mark.parametrize(
    ("policy", "reference", "url"),
    [
        (URLPolicy(allow_mailto=True), "MAILTO:a@example.org", "mailto:a@example.org"),
        (URLPolicy(schemes=["HTTPS"]), "http://example.org/", ""),
        (URLPolicy(schemes="ftp"), "ftp://example.org/a", "ftp://example.org/a"),
        (URLPolicy(schemes="ssh"), "ssh://u:p@example.org/", ""),
        (URLPolicy(schemes=()), "//example.org/", ""),
        (URLPolicy(strip_tracking=True), "/a?utm_x=1&b=2&gclid=3#c", "/a?b=2#c"),
        (URLPolicy(strip_tracking=True), "/a?fbclid=1", "/a"),
        (URLPolicy(max_length=2), "/ab", ""),
    ],
)
def test_policy(policy, reference, url):
    assert permitted(reference, None, policy)[0] == url


# Node.js's URL gives each of these answers.
@pytest.mark.parametrize(
    ("reference", "url"),
    [
        ("//example.net", "https://example.net/"),
        ("/é {a}^|?é'`#é'`", "https://example.org/%C3%A9%20%7Ba%7D%5E|?%C3%A9%27`#%C3%A9'%60"),
        ("/%c3%a9/a%7Eb%zz?", "https://example.org/%c3%a9/a%7Eb%zz?"),
        ("http://Faß.test。/", "http://xn--fa-hia.test./"),
        ("http://ＥＸ\xadample.%6frg:0080", "http://example.org/"),
        ("http://:@017700000001:8080", "http://127.0.0.1:8080/"),
        ("http://[0:0:1:0:0:0:A:b]", "http://[0:0:1::a:b]/"),
        ("http://[::ffff:1.2.3.4]", "http://[::ffff:102:304]/"),
        ("/\ud800", "https://example.org/%EF%BF%BD"),
    ],
    ids=ascii,
)
def test_the_standard_spelling(reference, url):
    assert resolve_url(reference, BASE) == url


@pytest.mark.parametrize(
    ("reference", "cause"),
    [
        ("/a", "not an http"),
        ("ftp://example.org/", "not an http"),
        ("http://u:secret@example.org/", "credentials"),
        ("http://a\u2100b/", "host"),
        ("http://é\x01/", "host"),
        ("http://[::1%25a]/", "host"),
        ("http://1.2.3.4.5/", "host"),
        ("http://08/", "host"),
        ("http://example.org:" + "9" * 5000, "port"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_url_that_cannot_be_followed_names_its_cause(reference, cause):
    with pytest.raises(pagemark.InvalidURLError, match=cause) as caught:
        resolve_url(reference)
    assert "secret" not in str(caught.value)


PIECES = r"http: https: // / / \ . .. %2e a example.org Ex.COM :80 @ ? # é 1 %41 ' ~".split()


def test_an_emitted_url_leads_where_its_reference_does():
    random = Random(1)
    for _ in range(5000):
        reference = "".join(random.choices([*PIECES, " ", "\n"], k=random.randrange(7)))
        if url := permitted(reference, BASE, URLPolicy())[0]:
            assert unquote(resolve_url(url)) == unquote(resolve_url(reference, BASE))


def test_page_urls_lose_their_credentials():
    assert page_url("https://u:p@example.org/a") == "https://example.org/a"
    assert absolute("//u:p@example.net/", BASE) == "https://example.net/"
    assert [page_url(url) for url in ("/a", "example.org", "ftp://example.org/")] == [None] * 3


@pytest.mark.parametrize(
    ("head", "base"),
    [
        ("<base target=a><base href='/v/'><base href='/w/'>", "https://example.org/v/"),
        ("<base href='javascript:x'>", BASE),
        (f"<base href='/{'a' * 3000}'>", BASE),
    ],
)
def test_base_element(head, base):
    assert base_url(pagemark.parse(head).find("base"), BASE) == base


def test_rejected_links_show_no_credentials():
    text = "The gauge is read every morning, and the level is written in the book. " * 4
    html = f"<p>{text}<a href='https://u:secret@example.org/'>More</a></p>"
    rejected = pagemark.extract(html, diagnostics=True).diagnostics.rejected_links
    assert rejected == (("https://example.org/", "it holds credentials"),)
