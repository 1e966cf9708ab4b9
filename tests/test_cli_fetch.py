"""Fetching, from servers on loopback. `cli` stubs the resolver and the dialling of all else."""

import gzip
import json
import os
import select
import shutil
import socket
import ssl
import subprocess
import threading
import time
import zlib
from email.utils import formatdate
from unittest import mock

import pytest
from cli_support import LOCAL, LOOPBACK, Site, cli, files_in, in_turn, make, page, redirect, reply

from _cli import addresses
from _cli.errors import CommandError
from _cli.urls import normalize

PUBLIC = "93.184.215.14"  # never dialled: `routes` leads it to a server of the test
HTML = page("Café").encode()

NOT_PUBLIC = """
    127.0.0.1 127.255.0.9 10.1.2.3 172.16.0.1 172.31.255.255 192.168.1.1 100.64.0.1 192.0.0.8
    192.0.2.1 198.18.0.1 198.51.100.1 203.0.113.1 240.0.0.1 ::1 fc00::1 fd12::1 fec0::1
    ::127.0.0.1 ::ffff:127.0.0.1 ::ffff:100.64.0.1 64:ff9b::7f00:1 64:ff9b:1::1 2002:7f00:1::
    2001::1 2001:db8::1 100::1 3fff::1"""
NEVER = """
    0.0.0.0 169.254.0.7 ::ffff:169.254.0.7 64:ff9b::a9fe:7 224.0.0.1 255.255.255.255 :: fe80::1
    fe80::1%lo ff02::1"""


@pytest.mark.parametrize("address", NOT_PUBLIC.split())
def test_a_private_address_needs_the_flag(address):
    with pytest.raises(CommandError, match="--allow-private"):
        addresses.check(address, allow_private=False)
    addresses.check(address, allow_private=True)


@pytest.mark.parametrize("address", NEVER.split())
@pytest.mark.parametrize("allow_private", [False, True])
def test_link_local_and_multicast_are_always_refused(address, allow_private):
    with pytest.raises(CommandError, match="not a public address"):
        addresses.check(address, allow_private)


@pytest.mark.parametrize(
    "address",
    [PUBLIC, "172.32.0.1", "100.128.0.1", "2a00::1", f"::ffff:{PUBLIC}", "64:ff9b::b00:1"],
)
def test_a_public_address_passes(address):
    assert addresses.check(address, allow_private=False) is None


@pytest.mark.parametrize(
    "host", ["127.0.0.1", "127.1", "2130706433", "0x7f.1", "[::1]", "１２７.0.0.1"]
)
def test_loopback_is_refused_in_every_spelling(host):
    with Site({"/": page()}) as site:
        run = cli(f"http://{host}:{site.port}/")
    assert run.status == 1 and run.dialled == [] and site.requests == []


def test_one_private_address_among_a_names_is_enough():
    run = cli("http://site.test/", resolver=lambda host: [PUBLIC, "10.0.0.1"])
    assert run.fails_with("10.0.0.1 is not a public address") and run.dialled == []


def test_the_address_that_was_checked_is_dialled():
    answers = [[PUBLIC], [LOOPBACK]]
    with Site({"/": page()}) as site:
        run = cli(
            "http://site.test/", resolver=lambda _: answers.pop(0), routes={PUBLIC: site.port}
        )
    assert run.status == 0 and run.dialled == [(PUBLIC, 80)]
    assert site.requests[0].headers["Host"] == "site.test"


def test_every_hop_is_checked():
    names = {"site.test": [PUBLIC], "inner.test": ["192.168.0.1"]}
    with Site({"/": redirect("/next"), "/next": redirect("http://inner.test/")}) as site:
        run = cli("http://site.test/", resolver=names.get, routes={PUBLIC: site.port})
    assert run.fails_with("not a public address") and run.dialled == [(PUBLIC, 80)] * 2


def test_the_next_address_is_tried():
    with Site({"/": page()}) as site:
        run = cli(
            "http://a.test/", resolver=lambda _: ["2a00::1", PUBLIC], routes={PUBLIC: site.port}
        )
    assert run.status == 0 and len(run.dialled) == 2


@pytest.mark.parametrize(
    ("url", "words"),
    [
        ("ftp://site.test/a", "not an http"),
        ("file:///page.html", "not an http"),
        ("http://user:secret@site.test/", "credentials"),
        ("http://user:se/cr#et@site.test/", "malformed"),
        ("http://[site/", "malformed"),
        ("http://site.test:port/", "malformed"),
    ],
)
def test_other_urls_are_refused_directly_and_as_redirects(url, words):
    run = cli(url)
    assert run.fails_with(words) and run.dialled == [] and "user:" not in run.err
    with Site({"/": redirect(url)}) as site:
        run = cli(site.url, *LOCAL)
    assert run.fails_with(words) and len(run.dialled) == 1 and "user:" not in run.err


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        (" HTTP://Site.TEST:80 ", "http://site.test/"),
        ("https://site.test:443/a/./b/../%2e%2e/c#part", "https://site.test/c"),
        ("http://site.test/é b?q=é&r=%2f%7e", "http://site.test/%C3%A9%20b?q=%C3%A9&r=%2F~"),
        ("http://faß.test/", "http://xn--fa-hia.test/"),
        ("http://good.test\\@evil.test/", "http://good.test/@evil.test/"),
        ("http://site.test/a\r\nHost: b", "http://site.test/aHost:%20b"),
        ("http://site.test/a|b?q=it's&r=^", "http://site.test/a%7Cb?q=it's&r=%5E"),
        ("http://[0:0::1]:81", "http://[::1]:81/"),
    ],
)
def test_one_spelling_of_a_url(given, expected):
    assert normalize(given) == expected == normalize(expected)


def test_proxy_settings_are_ignored(monkeypatch):
    with Site({"/": page()}) as site, Site() as proxy:
        for name in ("http_proxy", "HTTP_PROXY", "all_proxy"):
            monkeypatch.setenv(name, proxy.url)
        monkeypatch.setenv("no_proxy", "")
        assert cli(site.url, *LOCAL).status == 0
    assert proxy.requests == []


@pytest.mark.parametrize("status", [301, 302, 303, 307, 308])
def test_the_final_url_is_the_pages(status):
    location = "/é/end".encode().decode("latin-1")
    routes = {"/": redirect(location, status), "/%C3%A9/end": '<a href="next">Next</a>'}
    with Site(routes) as site:
        record = json.loads(cli(site.url, *LOCAL, "--all", "-f", "json").out)
    assert record["url"] == f"{site.url}/%C3%A9/end"
    assert record["links"] == [{"text": "Next", "url": f"{site.url}/%C3%A9/next"}]


@pytest.mark.parametrize("path", ["/%c3%a9", "/a%7Eb", "/a?", "/a//b|c"])
def test_a_redirects_target_is_requested_as_it_was_spelled(path):
    with Site({"/": redirect(path), path: page()}) as site:
        assert cli(site.url, *LOCAL).status == 0
    assert site.paths == ["/", path]


def refreshing(content, wrap="{}"):
    return page("Moved", head=wrap.format(f'<META HTTP-EQUIV="Refresh" content="{content}">'))


@pytest.mark.parametrize(
    ("route", "title"),
    [
        (refreshing("0; url=/new"), "New"),
        (refreshing("0;URL='new'"), "New"),
        (refreshing("0, ../new", '<base href="/a/">{}'), "New"),
        (reply(page("Moved"), Refresh="0; url=/new"), "New"),
        (refreshing("30; url=/new"), "Moved"),
        (refreshing("0"), "Moved"),
        (refreshing("0; url=#top"), "Moved"),
        (refreshing("0; url=/new", "<noscript>{}</noscript>"), "Moved"),
        (refreshing("0; url=/new", "<!-- {} -->"), "Moved"),
    ],
    ids=range(9),
)
def test_only_an_immediate_refresh_is_a_redirect(route, title):
    with Site({"/": route, "/new": page("New")}) as site:
        record = json.loads(cli(site.url, *LOCAL, "--fields", "title,url").out)
    assert record == {"title": title, "url": site.url + ("/new" if title == "New" else "/")}


@pytest.mark.parametrize(
    ("target", "words"),
    [
        ("http://inner.test/", "not a public address"),
        ("file:///a", "bad redirect"),
        ("/b", "more than 10"),
    ],
)
def test_a_refresh_is_under_the_guards_of_a_redirect(target, words):
    names = {"site.test": [PUBLIC], "inner.test": ["192.168.0.1"]}
    with Site({"/": refreshing(f"0; url={target}"), "/b": refreshing("0; url=/")}) as site:
        run = cli("http://site.test/", resolver=names.get, routes={PUBLIC: site.port})
    assert run.fails_with(words) and set(run.dialled) == {(PUBLIC, 80)}


def test_cookies_last_for_one_chain_of_redirects_and_stay_with_their_host():
    routes = {
        "/": reply(status=302, Location="http://other.test/away", Set_Cookie="seen=1; Path=/"),
        "/away": redirect("http://site.test/back"),
        "/back": page(),
        "/next": page(),
    }
    with Site(routes) as site:
        network = {"resolver": lambda _: [PUBLIC], "routes": {PUBLIC: site.port}}
        urls = ("http://site.test/", "http://site.test/next")
        assert cli(*urls, "-j", 1, "--delay", 0, **network).status == 0
    assert [request.headers["Cookie"] for request in site.requests] == [None, None, "seen=1", None]


def test_redirects_are_bounded():
    with Site({"/": redirect("/")}) as site:
        assert cli(site.url, *LOCAL).fails_with("more than 10 redirects")
    assert len(site.requests) == 11


def chunked(handler):
    pieces = b"".join(b"%x\r\n%s\r\n" % (len(p), p) for p in (HTML[:50], HTML[50:], b""))
    reply(pieces, Content_Length=None, Transfer_Encoding="chunked")(handler)


INTERIM = b"HTTP/1.1 103 Early Hints\r\nLink: </a>\r\n\r\nHTTP/1.1 102 Processing\r\n\r\n" * 2
META = page("Café", head='<meta charset="koi8-r">')
SAME_PAGE = {
    "plain": reply(HTML),
    "xhtml": reply(HTML, type="Application/XHTML+xml"),
    "untyped": reply(HTML, type=None),
    "unmeasured": reply(HTML, Content_Length=None),
    "chunked": chunked,
    "gzip": reply(gzip.compress(HTML), Content_Encoding="gzip"),
    "deflate": reply(zlib.compress(HTML), Content_Encoding="deflate"),
    "raw deflate": reply(zlib.compress(HTML)[2:-4], Content_Encoding="deflate"),
    "bytes after gzip": reply(
        gzip.compress(HTML) + b"\r\n<!-- cached -->", Content_Encoding="gzip"
    ),
    "two members": reply(
        gzip.compress(HTML[:99]) + gzip.compress(HTML[99:]), Content_Encoding="gzip"
    ),
    "gzip twice": reply(gzip.compress(gzip.compress(HTML)), Content_Encoding="gzip, gzip"),
    "no coding": reply(HTML, Content_Encoding="none"),
    "interim": lambda handler: (handler.wfile.write(INTERIM), reply(HTML)(handler)),
    "charset": reply(META.encode("cp1252"), type='text/html; charset="ISO-8859-1"'),
    "unknown charset": reply(HTML, type="text/html; charset=none"),
}


@pytest.mark.parametrize("name", SAME_PAGE)
def test_every_way_of_sending_a_page(name):
    with Site({"/": SAME_PAGE[name]}) as site:
        run = cli(site.url, *LOCAL, "-f", "text")
    assert run[:3] == cli("-f", "text", stdin=HTML)[:3]
    assert site.paths == ["/"]


def test_encoding_overrules_the_response():
    with Site({"/": reply(HTML, type="text/html; charset=koi8-r")}) as site:
        assert "Café" in cli(site.url, *LOCAL, "--encoding", "utf-8").out


def endless(start, piece, pause=0.0):
    def send(handler):
        handler.wfile.write(start)
        while True:
            handler.wfile.write(piece)
            time.sleep(pause)

    return send


HEAD = b"HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n"
BOMB = b" " * 10**7
REFUSED = {
    "missing": (reply(HTML, 404), "HTTP 404 Not Found"),
    "broken": (reply(HTML, 503), "HTTP 503"),
    "partial": (reply(HTML, 206), "HTTP 206"),
    "pdf": (reply(HTML, type="application/pdf"), "not HTML: the response is application/pdf"),
    "untyped": (reply("{}", type=None), "not HTML"),
    "short": (reply(HTML, Content_Length=len(HTML) + 1), "cut short"),
    "short chunks": (reply("5\r\nab", Content_Length=None, Transfer_Encoding="chunked"), "short"),
    "short gzip": (reply(gzip.compress(HTML)[:-9], Content_Encoding="gzip"), "damaged"),
    "short deflate": (reply(zlib.compress(HTML)[:-9], Content_Encoding="deflate"), "cut short"),
    "brotli": (reply(HTML, Content_Encoding="br"), "compressed with br"),
    "large": (reply(HTML, Content_Length=10**9), "larger than"),
    "endless": (endless(HEAD + b"\r\n", b"x" * 9999), "larger than"),
    "negative chunk": (endless(HEAD + b"Transfer-Encoding: chunked\r\n\r\n-1\r\n", HTML), ""),
    "gzip bomb": (reply(gzip.compress(BOMB), Content_Encoding="gzip"), "larger than"),
    "deflate bomb": (reply(zlib.compress(BOMB), Content_Encoding="deflate"), "larger than"),
    "not HTTP": (lambda handler: handler.wfile.write(b"hello\r\n"), "not a valid HTTP response"),
    "silent": (lambda handler: None, "the connection failed"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_bad_response_is_refused(name):
    route, words = REFUSED[name]
    with Site({"/": route}) as site:
        run = cli(site.url, *LOCAL, "--max-input-bytes", 50_000)
    assert run.fails_with(words) and "internal" not in run.err and "timed out" not in run.err


@pytest.mark.parametrize(
    "route",
    [
        endless(HEAD + b"\r\n", b"x", 0.02),
        endless(HEAD + b"X: ", b"x", 0.02),
        endless(b"", b"HTTP/1.1 100 Continue\r\n\r\n", 0.02),
        endless(b"", INTERIM, 0.02),
        lambda handler: (time.sleep(0.1), redirect("/")(handler)),
    ],
    ids=["body", "header", "continue", "hints", "redirects"],
)
def test_the_time_limit_covers_the_whole_fetch(route):
    with Site({"/": route}) as site:
        assert cli(site.url, *LOCAL, "--timeout", 0.3).fails_with("timed out")


def test_the_time_limit_covers_the_resolver():
    over = threading.Event()

    def resolver(host):
        over.wait()
        raise OSError("no answer")

    try:
        assert cli("http://site.test/", "--timeout", 0.1, resolver=resolver).fails_with("timed out")
    finally:
        over.set()


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tls")
    openssl = shutil.which("openssl") or pytest.skip("needs openssl")
    request = """req -x509 -newkey rsa:2048 -nodes -days 2 -keyout key.pem -out certificate.pem
        -subj /CN=site.test -addext subjectAltName=DNS:site.test"""
    subprocess.run([openssl, *request.split()], cwd=folder, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(folder / "certificate.pem", folder / "key.pem")
    return folder / "certificate.pem", context


def test_tls_checks_the_certificate_against_the_name(certificate, monkeypatch):
    path, context = certificate
    names = []
    context.sni_callback = lambda _, name, __: names.append(name)
    with Site({"/": page(), "/slow": endless(HEAD + b"\r\n", b"x", 0.02)}, context) as site:
        network = {"resolver": lambda _: [PUBLIC], "routes": {PUBLIC: site.port}}
        assert cli("https://site.test/", **network).fails_with("certificate is not trusted")
        monkeypatch.setenv("SSL_CERT_FILE", str(path))
        assert cli("https://other.test/", **network).fails_with("certificate is not trusted")
        run = cli("https://site.test/", **network)
        assert "About Guide" in run.out and run.dialled == [(PUBLIC, 443)]
        assert names == ["site.test", "other.test", "site.test"]
        assert cli("https://site.test/slow", "--timeout", 0.3, **network).fails_with("timed out")


def no_names(host):
    """A machine that can look nothing up."""
    if host != LOOPBACK:
        raise OSError("no name server")
    return [host]


def tunnel_to(site):
    def relay(handler):
        handler.wfile.write(b"HTTP/1.1 200 Connection established\r\n\r\n")
        with socket.socket() as far:
            far.connect((LOOPBACK, site.port))
            other = {far: handler.connection, handler.connection: far}
            while data := (end := select.select(list(other), [], [])[0][0]).recv(65536):
                other[end].sendall(data)

    return relay


def test_a_proxy_carries_requests_and_alone_sees_its_password(certificate, monkeypatch):
    path, context = certificate
    with Site({"/a": page()}, context) as site, Site() as proxy:
        proxy.routes = {
            "http://site.test/": redirect("https://site.test/a"),
            "site.test:443": tunnel_to(site),
        }
        command = ("http://site.test/", "--proxy", proxy.url.replace("//", "//me:p%40ss@"))
        assert cli(*command, resolver=no_names).fails_with("certificate is not trusted")
        monkeypatch.setenv("SSL_CERT_FILE", str(path))
        run = cli(*command, resolver=no_names)
    assert "About Guide" in run.out and set(run.dialled) == {(LOOPBACK, proxy.port)}
    assert {each.headers["Proxy-Authorization"] for each in proxy.requests} == {
        "Basic bWU6cEBzcw=="
    }
    assert proxy.requests[0].headers["Host"] == site.requests[0].headers["Host"] == "site.test"
    assert "Proxy-Authorization" not in site.requests[0].headers


@pytest.mark.parametrize("host", ["10.0.0.1", "0x7f.1", "[::1]", "a.localhost.", "inner.test"])
def test_a_proxy_is_not_asked_for_what_is_known_to_be_private(host):
    def resolver(name):
        return ["192.168.0.1"] if name == "inner.test" else no_names(name)

    with Site({"http://site.test/": redirect(f"http://{host}/")}) as proxy:
        run = cli("http://site.test/", "--proxy", proxy.url, resolver=resolver)
    assert run.fails_with("not a public address") and proxy.paths == ["http://site.test/"]


def test_a_proxy_that_refuses_is_named():
    with Site({"site.test:443": reply(status=407)}) as proxy:
        run = cli("https://site.test/", "--proxy", proxy.url, resolver=no_names)
    assert run.fails_with("407") and "through --proxy" in run.err


@pytest.mark.parametrize("resolver", [no_names, lambda _: [PUBLIC]], ids=["lookup", "connection"])
def test_a_failed_connection_mentions_the_environments_proxy(resolver):
    with mock.patch.dict(os.environ, clear=True):
        assert "--proxy" not in cli("http://site.test/", resolver=resolver).err
        os.environ["HTTPS_PROXY"] = "http://me:secret@proxy.test"
        run = cli("http://site.test/", resolver=resolver)
    assert (
        run.fails_with("HTTPS_PROXY is set, but only --proxy is used") and "secret" not in run.err
    )


@pytest.mark.parametrize("status", [429, 503])
def test_retry_after_is_honoured(status):
    with Site({"/": in_turn(reply(status=status, Retry_After=1), reply(HTML))}) as site:
        assert cli(site.url, *LOCAL).status == 0
    first, second = site.requests
    assert second.time - first.time >= 1


@pytest.mark.parametrize(("flags", "pauses"), [((), []), (("--max-wait", 100), [60])])
def test_one_url_waits_no_longer_than_its_timeout_unless_told(monkeypatch, flags, pauses):
    slept = []
    monkeypatch.setattr(time, "sleep", slept.append)
    with Site({"/": in_turn(reply(status=429, Retry_After=60), reply(HTML))}) as site:
        assert cli(site.url, *LOCAL, *flags).status == (0 if pauses else 1)
    assert [round(seconds, -1) for seconds in slept if seconds] == pauses


def test_retries_are_bounded():
    with Site({"/": reply(status=429, Retry_After=0)}) as site:
        assert cli(site.url, *LOCAL).fails_with("HTTP 429")
    assert len(site.requests) == 3


@pytest.mark.parametrize(
    "value",
    ["3600", "9" * 500, formatdate(time.time() + 10**5, usegmt=True)],
    ids=["seconds", "huge", "date"],  # each worker must collect the same names
)
def test_a_host_that_asks_for_a_long_pause_is_left_alone(value):
    with Site({"/a": reply(status=429, Retry_After=value), "/b": page()}) as site:
        run = cli(f"{site.url}/a", f"{site.url}/b", *LOCAL, "-j", 1)
    assert run.status == 1 and run.err.count("asks for a pause") == 2
    assert site.paths == ["/a"]


def test_requests_to_a_host_keep_their_distance():
    with Site({f"/{name}": page(name) for name in "abc"}) as site:
        urls = [f"{site.url}/{name}" for name in "abc"]
        assert cli(*urls, "--allow-private", "--delay", 0.2, "-j", 3).status == 0
    a, b, c = (request.time for request in site.requests)
    assert b - a >= 0.2 and c - b >= 0.2


def test_different_hosts_are_fetched_side_by_side():
    both = threading.Barrier(2, timeout=20)
    with Site({"/": lambda handler: (both.wait(), reply(HTML)(handler))}) as site:
        network = {"resolver": lambda _: [PUBLIC], "routes": {PUBLIC: site.port}}
        assert cli("http://a.test/", "http://b.test/", "-j", 2, **network).status == 0


@pytest.mark.parametrize("is_crawl", [False, True])
def test_a_page_is_written_while_a_slow_one_is_awaited(tmp_path, is_crawl):
    def after_the_first(handler):
        deadline = time.monotonic() + 20
        while not any(tmp_path.rglob("*.md")) and time.monotonic() < deadline:
            time.sleep(0.01)
        reply(HTML, 200 if any(tmp_path.rglob("*.md")) else 500)(handler)

    with Site({"/": page(extra='<a href="b">Next</a>'), "/b": after_the_first}) as site:
        inputs = ("--crawl", site.url) if is_crawl else (site.url, f"{site.url}/b")
        assert cli(*inputs, "-o", tmp_path, "-j", 1, *LOCAL)[:3] == (0, "", "")


def test_a_list_of_urls_is_a_batch_that_resumes(tmp_path):
    with Site({"/a": page("A"), "/docs/b.html?x=1": page("B")}) as site:
        paths = ["/a", "/gone", "/docs/b.html?x=1", "/a#again"]
        make(tmp_path, {"urls": "\n".join(site.url + path for path in paths)})
        command = ("--urls", tmp_path / "urls", "-o", tmp_path / "out", *LOCAL)
        run = cli(*command)
        assert run.status == 1 and f"{site.url}/gone: HTTP 404" in run.err
        stems = [name.split("~")[0] for name in files_in(tmp_path / "out")]
        assert stems == [f"{LOOPBACK}_{site.port}/a", f"{LOOPBACK}_{site.port}/docs/b"]
        site.requests.clear()
        site.routes["/gone"] = page("Back")
        assert cli(*command, "--skip-existing").status == 0
    assert site.paths == ["/gone"] and len(files_in(tmp_path / "out")) == 3


def test_a_link_in_the_output_folder_does_not_lead_a_page_out(tmp_path):
    with Site({"/a": page()}) as site:
        make(tmp_path, {"out/keep": "", "elsewhere/keep": ""})
        (tmp_path / f"out/{LOOPBACK}_{site.port}").symlink_to(tmp_path / "elsewhere")
        assert cli(f"{site.url}/a", "-o", tmp_path / "out", *LOCAL).status == 1
    assert list(files_in(tmp_path / "elsewhere")) == ["keep"]
