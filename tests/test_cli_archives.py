"""Web archives, as wget and warcio write them, whole and damaged."""

import gzip
import io
import json
import os
import random
import shutil
import subprocess
import sys
import tracemalloc
import zlib

import pytest
from cli_support import LOCAL, Site, cli, files_in, finish, make, page, redirect, reply, start
from hypothesis import given
from hypothesis import strategies as st
from warcio.warcwriter import WARCWriter

from _cli import warc

HTML = b"Content-Type: text/html\r\n"
RUSSIAN = page("Мост").encode("koi8-r")
CAPTURE = """
import sys
from warcio.capture_http import capture_http
import http.client

with capture_http(sys.argv[1], gzip=sys.argv[1].endswith(".gz")):
    for path in sys.argv[3:]:
        connection = http.client.HTTPConnection("127.0.0.1", int(sys.argv[2]))
        connection.request("GET", path)
        connection.getresponse().read()
        connection.close()
"""


def chunks_of(body):
    return b"".join(b"%x;x=1\r\n%s\r\n" % (len(p), p) for p in (body[:50], body[50:], b""))


ROUTES = {
    "/plain": reply(page("Plain")),
    "/charset": reply(RUSSIAN, type="text/html; charset=koi8-r"),
    "/both": reply(
        chunks_of(gzip.compress(page("Both").encode())),
        Content_Length=None,
        Transfer_Encoding="chunked",
        Content_Encoding="gzip",
    ),
    "/deflate": reply(zlib.compress(page("Deflate").encode()), Content_Encoding="deflate"),
    "/logo.png": reply(random.Random(1).randbytes(200_000), type="image/png"),
    "/moved": redirect("/gone"),
    "/gone": reply(page("Not found"), 404),
}
TITLES = {"/plain": "Plain", "/charset": "Мост", "/both": "Both", "/deflate": "Deflate"}


def record_with_wget(path, site):
    wget = shutil.which("wget") or pytest.skip("needs wget")
    flags = ["--no-config", "--no-proxy", "-q", "-O", os.devnull, "--warc-file=site"]
    flags += [] if path.suffix == ".gz" else ["--no-warc-compression"]
    subprocess.run([wget, *flags, *(site.url + each for each in ROUTES)], cwd=path.parent)


def record_with_warcio(path, site):
    subprocess.run([sys.executable, "-c", CAPTURE, path, str(site.port), *ROUTES], check=True)


def titles(run):
    return [json.loads(line)["title"] for line in run.out.splitlines()]


def response(url, body, headers=HTML, is_packed=False, kind="response", **fields):
    """Have warcio write one record."""
    file = io.BytesIO()
    writer = WARCWriter(file, gzip=is_packed)
    message = b"HTTP/1.1 200 OK\r\n%s\r\n%s" % (headers, body)
    payload = {"payload": io.BytesIO(message), "length": len(message)}
    fields = {name.replace("_", "-"): value for name, value in fields.items()}
    writer.write_record(writer.create_warc_record(url, kind, warc_headers_dict=fields, **payload))
    return file.getvalue()


def numbered(count, is_packed):
    return [
        response(f"https://site.test/{n}", page(f"P{n}").encode(), is_packed=is_packed)
        for n in range(count)
    ]


def convert(folder, content, *flags, name="site.warc"):
    return cli(make(folder, {name: content}) / name, "--fields", "title,url", *flags)


@pytest.mark.parametrize("name", ["site.warc", "site.warc.gz"])
@pytest.mark.parametrize("record", [record_with_wget, record_with_warcio])
def test_each_response_is_read_as_it_was_sent_and_the_rest_is_counted(tmp_path, record, name):
    with Site(ROUTES) as site:
        record(tmp_path / name, site)
        fetched = cli(*(site.url + path for path in TITLES), "-o", tmp_path / "fetched", *LOCAL)
    run = cli(tmp_path / name, "--fields", "url,title", "-j", 2)
    assert (run.status, fetched.status, run.dialled) == (0, 0, [])
    assert [json.loads(line) for line in run.out.splitlines()] == [
        {"url": site.url + path, "title": title} for path, title in TITLES.items()
    ]
    (counts,) = run.err.splitlines()
    assert all(words in counts for words in (" request", "1 not HTML", "1 redirect", " error"))
    assert cli(tmp_path / name, "-o", tmp_path / "out").status == 0
    assert files_in(tmp_path / "out") == files_in(tmp_path / "fetched")
    assert (
        "0 done, 4 skipped" in cli(tmp_path / name, "-o", tmp_path / "out", "--skip-existing").err
    )


PACKINGS = {
    "plain": lambda records: b"".join(records),
    "by record": lambda records: b"".join(map(gzip.compress, records)),
    "whole": lambda records: gzip.compress(b"".join(records)),
    "padded": lambda records: b"".join(map(gzip.compress, records)) + b"\0" * 9000,
}


@pytest.mark.parametrize("packing", PACKINGS)
def test_an_archive_is_known_by_its_content_and_can_come_down_a_pipe(tmp_path, packing):
    content = PACKINGS[packing](numbered(3, False))
    run = convert(tmp_path, content, name="download")
    assert (run.status, titles(run), run.err) == (0, ["P0", "P1", "P2"], "")
    process = start("--fields", "title,url", stdin=subprocess.PIPE)
    assert process.communicate(content, timeout=120) == (run.out.encode(), b"")


def test_a_folder_of_archives_keeps_every_capture_of_a_url(tmp_path):
    captures = {f"{n}.WARC": response("https://site.test/", page(f"V{n}").encode()) for n in "12"}
    command = (make(tmp_path / "in", captures), "-o", tmp_path / "out")
    assert cli(*command)[:3] == (0, "", "")
    written = files_in(tmp_path / "out")
    assert len(set(written.values())) == 2
    assert finish(start(*command))[0] == 0 and files_in(tmp_path / "out") == written


def flipped(data, place):
    return data[:place] + bytes([data[place] ^ 0xFF]) + data[place + 1 :]


HARMS = {
    "cut short": lambda record: record[:-300],
    "cut in its header": lambda record: record[: record.index(b"WARC-Date") + 4],
    "no version": lambda record: b"XXXX" + record[4:],
    "no length": lambda record: record.replace(b"Content-Length: ", b"Content-Length: x"),
    "too long": lambda record: record.replace(b"Content-Length: ", b"Content-Length: 9999"),
    "too short": lambda record: record.replace(b"Content-Length: 1", b"Content-Length: "),
    "no response": lambda record: record.replace(b"HTTP/1.1 200", b"XXXX/1.1 200"),
}


@pytest.mark.parametrize("packing", ["plain", "by record", "whole"])
@pytest.mark.parametrize("harm", HARMS)
def test_a_damaged_record_is_named_and_the_rest_go_on(tmp_path, harm, packing):
    records = numbered(4, False)
    records[1] = HARMS[harm](records[1])
    run = convert(tmp_path, PACKINGS[packing](records))
    assert (run.status, titles(run)) == (1, ["P0", "P2", "P3"])
    assert "site.warc: https://site.test/1: a damaged record" in run.err
    assert run.err.endswith("3 done, 0 skipped, 1 failed\n")


@pytest.mark.parametrize("place", [0, 1, 3])
@pytest.mark.parametrize(
    "harm",
    [
        lambda member: member[:-200],
        lambda member: flipped(member, len(member) - 100),
        lambda member: flipped(member, len(member) - 6),
        lambda member: flipped(member, 0),
    ],
    ids=["cut", "data", "checksum", "magic"],
)
def test_a_damaged_gzip_member_costs_one_record(tmp_path, harm, place):
    records = numbered(4, True)
    records[place] = harm(records[place])
    run = convert(tmp_path, b"".join(records), name="site.warc.gz")
    assert (run.status, titles(run)) == (1, [f"P{n}" for n in range(4) if n != place])
    assert f"a damaged record at byte {len(b''.join(records[:place]))}: " in run.err
    assert "1 failed" in run.err


SOUND = {is_packed: numbered(3, is_packed) for is_packed in (False, True)}


@given(st.booleans(), st.integers(0, 1600), st.integers(0, 1600), st.binary(max_size=9))
def test_no_damage_to_one_record_loses_the_next(is_packed, place, lost, noise):
    first, second, third = SOUND[is_packed]
    file = io.BytesIO(first + second[:place] + noise + second[place + lost :] + third)
    found = list(warc.read_records(file, "", lambda _: 10**6))
    assert [found[0].url, found[-1].url] == ["https://site.test/0", "https://site.test/2"]
    assert isinstance(found[0], warc.Record) and isinstance(found[-1], warc.Record)


BODY = page().encode()


@pytest.mark.parametrize(
    ("record", "words"),
    [
        (response("https://site.test/", BODY, HTML + b"Transfer-Encoding: chunked\r\n"), ""),
        (response("https://site.test/", BODY, HTML + b"Content-Encoding: br\r\n"), ""),
        (response("https://site.test/", BODY, b""), ""),
        (response("https://site.test/", BODY, WARC_Truncated="length"), "only the start"),
        (
            response("https://site.test/", BODY, HTML + b"Content-Length: 9999\r\n"),
            "only the start",
        ),
        (response("https://site.test/", BODY).replace(b"river", b"rover"), "match its digest"),
    ],
    ids=["joined", "unpacked", "untyped", "truncated", "short", "altered"],
)
def test_a_page_is_read_as_far_as_it_can_be_and_a_loss_is_mentioned(tmp_path, record, words):
    run = convert(tmp_path, record)
    assert (run.status, titles(run)) == (0, ["Guide"])
    assert words in run.err and bool(words) == bool(run.err)


def test_limits_hold_for_each_response(tmp_path):
    bomb = response(
        "https://site.test/bomb", gzip.compress(b" " * 10**7), HTML + b"Content-Encoding: gzip\r\n"
    )
    large = response("https://site.test/large", b"<p>" * 10**5)
    run = convert(tmp_path, bomb + large + SOUND[False][0], "--max-input-bytes", 20_000)
    assert (run.status, titles(run)) == (1, ["P0"])
    assert run.err.count("raise --max-input-bytes") == 2


def test_an_archive_without_pages_says_what_it_held(tmp_path):
    record = response("https://site.test/", BODY, kind="revisit")
    assert convert(tmp_path, record).fails_with("found no pages; left out 1 record (revisit)")


@pytest.mark.parametrize("packing", ["plain", "whole"])
def test_a_large_record_that_is_no_page_is_never_held_in_memory(tmp_path, packing):
    video = response("https://site.test/v", b"\0" * 20_000_000, b"Content-Type: video/mp4\r\n")
    path = make(tmp_path, {"a.warc": PACKINGS[packing]([video, *SOUND[False]])}) / "a.warc"
    tracemalloc.start()
    try:
        run = cli(path, "--fields", "title")
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert titles(run) == ["P0", "P1", "P2"] and peak < 8_000_000


def test_local_links_follow_the_archives_redirects(tmp_path):
    links = '<p>See <a href="/old#two">that</a> and <a href="/missing#x">another</a> page.</p>'
    moved = response("https://site.test/old", b"", b"Location: /new\r\n").replace(
        b" 200 ", b" 301 "
    )
    records = [
        response("https://site.test/a", page("A", links).encode()),
        moved,
        response("https://site.test/new", page("B", '<h2 id="two">Part 2</h2><p>More.').encode()),
    ]
    path = make(tmp_path, {"site.warc": b"".join(records)}) / "site.warc"
    assert cli(path, "-o", tmp_path / "out", "--local-links").status == 0
    first, second = sorted((tmp_path / "out/site.test").iterdir())
    expected = f"See [that]({second.name}#part-2) and [another](https://site.test/missing#x) page."
    assert expected in first.read_text("utf-8")
