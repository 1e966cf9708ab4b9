"""Our two promises: what release 1.0.0 stored still opens, and the programs in its docs still run.

That release wrote everything in release_1_0/ but its input, pages/. Never regenerate those files.
"""

import csv
import io
import json
import os
import shutil
import zlib
from pathlib import Path

import pytest
from cli_support import Site, cli, files_in, page
from docs_support import Sandbox, examples, needs_bash

import pagemark
from tools import vendor

STORED = Path(__file__).with_name("release_1_0")
RECORDS = list(map(json.loads, (STORED / "pages.jsonl").read_text("utf-8").splitlines()))
PUBLIC = "93.184.215.14"  # never dialled: `routes` leads it to a server of the test
FETCHED = {
    "/guide": "http://site.test/guide",
    "/docs/setup.html?v=2": "http://site.test/docs/setup.html?v=2",
    "/caf%C3%A9/": "http://site.test/café/",
}


@pytest.fixture
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(STORED, tmp_path / "stored"))
    return tmp_path / "stored"


def fetch(site, *flags):
    network = {"resolver": lambda _: [PUBLIC], "routes": {PUBLIC: site.port}}
    return cli(*FETCHED.values(), "-o", "fetched", "--delay", 0, *flags, **network)


def test_an_output_folder_resumes(here):
    before = files_in(here / "folder")
    (here / "folder/docs/setup.md").unlink()
    run = cli("pages", "-o", "folder", "--skip-existing")
    assert run.status == 0 and "1 done, 4 skipped" in run.err
    after = files_in(here / "folder")
    assert "About Setup" in after.pop("docs/setup.md")
    assert after == {name: text for name, text in before.items() if name != "docs/setup.md"}


def test_an_output_folder_is_known_as_our_own_and_replaced(here):
    # Git keeps no times, so this puts back the stamp that the release gave a file's output.
    stamp = zlib.crc32(os.fsencode(os.path.abspath("pages/guide.html"))) % 100_000
    os.utime("folder/guide.md", ns=(0, 1_700_000_000 * 10**9 + 1000 * stamp))
    assert cli("pages/guide.html", "-o", "folder", "--no-metadata").status == 0
    assert (here / "folder/guide.md").read_text("utf-8").startswith("# Guide\n\nAbout Guide")


def test_fetched_pages_resume_and_are_known_as_our_own(here):
    times = json.loads((here / "fetched-times.json").read_bytes())
    for name, nanoseconds in times.items():
        os.utime(here / "fetched" / name, ns=(0, nanoseconds))
    with Site(dict.fromkeys(FETCHED, page("Changed"))) as site:
        assert fetch(site, "--skip-existing").status == 0 and site.requests == []
        assert fetch(site)[:3] == (0, "", "")
    written = files_in(here / "fetched")
    assert written.keys() == times.keys()
    assert all("About Changed" in text for text in written.values())


def assert_reads_like(old, new, place="the record"):
    """Assert that a program written for the old data finds each key, with the same type."""
    if old is None:
        return
    assert type(new) is type(old), place
    if isinstance(old, dict):
        for key, value in old.items():
            assert key in new, f"{place} lacks {key}"
            assert_reads_like(value, new[key], f"{place}.{key}")
    elif isinstance(old, list):
        for old_item, new_item in zip(old, new):
            assert_reads_like(old_item, new_item, f"{place}[]")


def test_json_keeps_its_keys_and_their_types(here):
    records = list(map(json.loads, cli("pages", "-f", "json").out.splitlines()))
    assert len(records) == len(RECORDS)
    for old, new in zip(RECORDS, records):
        assert_reads_like(old, new)
        same = ("title", "author", "published_time", "text", "links", "sections", "tables")
        assert [new[key] for key in same] == [old[key] for key in same]


def test_csv_and_front_matter_keep_their_keys(here):
    def columns(text):
        return next(csv.reader(io.StringIO(text)))

    def front_matter(text):
        return {line.partition(":")[0] for line in text.split("---\n")[1].splitlines()}

    old = files_in(here)
    *first, last = columns(old["pages.csv"])
    new = columns(cli("pages", "-f", "csv").out)
    assert (new[: len(first)], new[-1]) == (first, last)
    assert front_matter(cli("pages/guide.html").out) >= front_matter(old["folder/guide.md"])


@pytest.mark.parametrize("record", RECORDS, ids=lambda record: record["source"])
def test_a_stored_fingerprint_is_still_its_pages(record):
    doc = pagemark.extract((STORED / record["source"]).read_bytes())
    assert doc.to_dict()["fingerprint"] == record["fingerprint"]
    assert pagemark.similarity(int(record["fingerprint"], 16), doc.fingerprint) == 1


def as_promised(example):
    """Where chunks are cut was never promised, and CSV may gain columns."""
    may_differ = ".chunks(" in example.code or 'render("csv")' in example.code
    return example._replace(prints=None) if may_differ else example


@needs_bash
@pytest.mark.parametrize("path", sorted(STORED.glob("programs/*")), ids=lambda path: path.stem)
def test_the_programs_in_its_docs_run_and_print_the_same(path, tmp_path):
    sandbox = Sandbox(tmp_path)
    vendor.copy_to_folder(sandbox.project / "myapp/_vendor")
    sandbox.check([as_promised(example) for example in examples(path)])
