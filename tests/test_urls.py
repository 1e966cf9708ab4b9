"""Resolving references as a browser does, and the URL policy."""

import pytest

import pagemark
from _pagemark.urls import URLPolicy, absolute, base_url, page_url, permitted

BASE = "https://example.org/d/p?q#f"


@pytest.mark.parametrize(
    ("reference", "url"),
    [
        ("x", "https://example.org/d/x"),
        ("/x?a=1", "https://example.org/x?a=1"),
        ("../../x/./y/..", "https://example.org/x/"),
        ("a//b", "https://example.org/d/a//b"),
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
        ("java\tscript:x", "control"),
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
