"""Batches of files: the mirror, names, failures, signals, resuming and near duplicates."""

import csv
import gzip
import io
import json
import os
import random
import signal
import sys
import unicodedata
from email.message import EmailMessage
from functools import partial

import pytest
from cli_support import cli, files_in, finish, make, page, prose, start
from hypothesis import given
from hypothesis import strategies as st

import pagemark
from _cli import duplicates, workers
from _cli.arguments import parse_arguments
from _cli.jobs import Job
from _cli.outputs import folder_names, url_name
from _cli.urls import normalize

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files and signals")

# The command, with a library that misbehaves on pages that say so.
FAULTY = """
import os, signal, sys, time
import pagemark
from _cli import main

def extract(source, *rest, real=pagemark.extract):
    if b"DIE" in source:
        os.kill(os.getpid(), signal.SIGKILL)
    if b"RAISE" in source:
        raise KeyError("a bug")
    if b"HANG" in source:
        print("hanging", flush=True)
        time.sleep(600)
    return real(source, *rest)

pagemark.extract = extract
if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)
    sys.exit(main())
"""


@pytest.fixture
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def pages(folder, *names):
    return make(folder, {name: page(f"Page {number}") for number, name in enumerate(names)})


def faulty(folder, *arguments, **settings):
    script = make(folder, {"faulty.py": FAULTY}) / "faulty.py"
    return start(*arguments, python=[script], **settings)


@pytest.mark.parametrize("jobs", [1, 3])
def test_mirrors_the_tree(here, jobs):
    pages(here / "in", "a.html", "b.HTM", "x/y/c.v2.XHTML", "notes.txt", "x/._c.html", "z/d.css")
    make(here / "in", {"x/d.Html.GZ": gzip.compress(page("Packed").encode())})
    assert cli("in", "-o", "out", "-j", jobs)[:3] == (
        0,
        "",
        "pagemark: left out 3 files (not HTML)\n",
    )
    written = files_in(here / "out")
    assert list(written) == ["a.md", "b.md", "x/d.md", "x/y/c.v2.md"]
    assert written["x/d.md"] == cli(stdin=page("Packed").encode()).out


@pytest.mark.parametrize(
    ("inputs", "outputs"),
    [
        ("a b", "a/index.md a/sub/x.md b/index.md"),
        ("a/index.html b/index.html", "a/index.md b/index.md"),
        ("a/sub/x.html", "x.md"),
        ("a ./a a/ a/index.html a/sub a/sub/x.html", "index.md sub/x.md"),
        ("a/sub/x.html a", "index.md sub/x.md"),
        ("a a/sub/named.txt", "index.md sub/named.md sub/x.md"),
        ("b/../a/sub", "x.md"),
    ],
)
def test_several_inputs_mirror_the_tree_that_they_span(here, inputs, outputs):
    pages(here, "a/index.html", "a/sub/x.html", "a/sub/named.txt", "b/index.html")
    assert cli(*inputs.split(), "-o", "out/").status == 0
    assert list(files_in(here / "out")) == outputs.split()


def test_inputs_that_want_one_name_each_get_their_own(here):
    names = ["a.html", "a.htm", "a.html.gz", "a.html.html", "a.md/b.html", "c.html"]
    assert cli(pages(here / "in", *names), "-o", "out").status == 0
    written = files_in(here / "out")
    assert len(set(written.values())) == len(names)
    assert "c.md" in written and "a.md" not in written


PIECES = st.sampled_from(["a", "A", "é", "e\u0301", "ß", "ss", ".html", ".HTM", ".gz", ".md"])
ENTRIES = st.lists(PIECES, min_size=1, max_size=4).map("".join)


@given(st.dictionaries(ENTRIES, st.booleans(), max_size=30))
def test_names_differ_even_where_case_and_composition_do_not_count(entries):
    folders = {name for name, is_folder in entries.items() if is_folder}
    names = dict(folder_names(list(entries), folders, ".md"))
    folded = {unicodedata.normalize("NFC", name).casefold() for name in names.values()}
    assert len(folded) == len(entries)
    assert names == dict(folder_names(sorted(entries), folders, ".md"))


def test_a_file_cannot_take_a_hashed_name_or_one_that_is_too_long():
    hashed = dict(folder_names(["A.html", "a.html"], (), ""))["a.html"]
    entries = ["A.html", "a.html", f"{hashed}.html", "x" * 250 + ".htm"]
    names = [name for _, name in folder_names(entries, (), ".tei.xml")]
    assert len({name.lower() for name in names}) == 4
    assert max(map(len, names)) <= 255


HOSTILE = [
    "..",
    "/",
    "%2e%2e",
    "%2f",
    "%5c",
    "\\",
    "%00",
    "C:",
    "con",
    ".",
    "é" * 200,
    "a",
    "?",
    "~",
]


@given(st.lists(st.sampled_from(HOSTILE), max_size=25).map("".join))
def test_no_url_gives_a_name_outside_the_folder(path):
    parts = url_name(normalize(f"http://example.org:81/{path[:900]}"), ".md").split(os.sep)
    assert parts[0] == "example.org_81" and len(parts) <= 9
    for part in parts:
        assert part.strip(".") == part != "" and part != "con"
        assert not set(part) & set("/\\:\0?") and len(part.encode()) < 255


def test_urls_that_look_alike_get_different_names():
    paths = ["", "a", "A", "a/", "a.html", "a/index", "a?x=1", "a?x=2", "a_b", "a%20b"]
    names = [url_name(f"https://example.org/{path}", ".md") for path in paths]
    assert len({name.lower() for name in names}) == len(paths)
    assert names[1].startswith(os.path.join("example.org", "a~"))


def test_an_input_is_not_overwritten_by_anothers_output(here):
    pages(here, "a.html", "b.html")
    make(here, {"notes.md": page("Notes")})
    run = cli("a.html", "notes.md", "-o", ".", "--overwrite")
    assert run.status == 1 and "is an input" in run.err
    assert (here / "notes.md").read_text() == page("Notes")
    assert (here / "a.md").exists()


def test_a_second_run_replaces_its_own_outputs_even_inside_the_input_folder(here):
    pages(here / "in", "a.html", "x/b.html")
    for output in ("in", "in/out"):
        assert cli("in", "-o", output, "-q")[:3] == (0, "", "")
        assert cli(here / "in", "-o", output, "--no-metadata", "-q")[:3] == (0, "", "")
    written = {name: text for name, text in files_in(here / "in").items() if name.endswith(".md")}
    assert list(written) == ["a.md", "out/a.md", "out/x/b.md", "x/b.md"]
    assert all("About Page" in text and "title:" not in text for text in written.values())


def test_own_work_edits_and_another_pages_output_are_kept_unless_told(here):
    pages(here / "in", "copied.html", "edited.html", "mine.html", "taken.html")
    make(here, {"other/taken.html": page("Other"), "out/mine.md": "My notes"})
    cli("other", "-o", "out")
    cli("in/edited.html", "-o", "out")
    make(here, {"out/edited.md": "Corrected", "out/copied.md": cli("in/copied.html").out})
    before = files_in(here / "out")
    run = cli("in", "-o", "out")
    assert run.status == 1 and run.err.count("see --overwrite") == 3 and "copied" not in run.err
    assert files_in(here / "out") == before
    assert cli("in", "-o", "out", "--overwrite")[:3] == (0, "", "")
    assert all("About Page" in text for text in files_in(here / "out").values())


@posix
def test_links_are_followed_but_not_in_circles_nor_onto_an_input(here):
    pages(here, "in/a.html", "elsewhere/b.html", "in/c.md", "in/d.html")
    (here / "in/more").symlink_to(here / "elsewhere")
    (here / "in/more/back").symlink_to(here / "in")
    (here / "in/c.html").symlink_to("c.md")
    os.mkfifo(here / "in/pipe.html")
    run = cli("in", "-o", "in", "--overwrite")
    assert "3 done, 0 skipped, 2 failed" in run.err
    assert (here / "in/c.md").read_text() == page("Page 2")
    assert (here / "elsewhere/b.md").exists()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_a_name_that_is_not_utf8(here):
    name = os.fsdecode(b"caf\xe9")
    pages(here / "in", f"{name}.html")
    assert cli("in", "-o", "out").status == 0
    assert os.listdir("out") == [f"{name}.md"]
    assert json.loads(cli("in", "-f", "json").out)["source"] == f"in/{name}.html"
    assert cli("in", "--explain").out.startswith("source     in/caf\\udce9.html\n")


def test_a_browsers_companion_folders_are_passed_over_and_counted(here):
    pages(here / "in", "a.html", "a_files/ad.html", "a_files/x/y.png", "b.htm", "b-Dateien/ad.html")
    pages(here / "in", "data_files/kept.html")
    run = cli("in", "-o", "out")
    assert run.err == "pagemark: left out 3 files (in the folders of saved pages)\n"
    assert list(files_in(here / "out")) == ["a.md", "b.md", "data_files/kept.md"]
    assert "About Page 1" in cli("in/a_files").out


@posix
def test_pages_that_were_saved_without_a_suffix_are_known_by_their_content(here):
    names = ["about", "view.php?id=2", "view.php?id=3", "release-1.2", "news.aspx", "a.html"]
    pages(here / "in", *names, "a", "a.html.orig", ".hidden")
    late = "\ufeff<?xml version='1.0'?>\n<!-- <p> -->\n" + page()
    others = {
        "LICENSE": "Use <html> freely.",
        "feed": "<?xml version='1.0'?><rss>",
        "x.php": "<?php",
    }
    make(here / "in", {"late": late, **others})
    assert cli("in", "-o", "out")[:3] == (0, "", "pagemark: left out 5 files (not HTML)\n")
    written = files_in(here / "out")
    stems = ["a", "a", "about", "late", "news", "release-1.2", "view.php?id=2", "view.php?id=3"]
    assert sorted(name.removesuffix(".md").split("~")[0] for name in written) == stems
    assert "About Page 5" in written["a.md"]  # as in a folder that an earlier release converted


def saved(topic, url):
    message = EmailMessage()
    message["Subject"] = topic
    message.add_related(page(topic), "html", cte="quoted-printable")
    message.get_payload(0)["Content-Location"] = url
    return message.as_bytes()


def test_saved_pages_and_mail_keep_their_own_url_and_the_others_get_the_folders(here):
    pages(here / "in", "index.html", "x y/é#.html")
    names = ("a.mhtml", "b.MHT", "c.eml")
    make(here / "in", {name: saved("Café", f"https://other.test/{name}") for name in names})
    for base in (
        "https://site.test/docs",
        "https://site.test/docs/",
        "https://site.test/docs/index.html",
    ):
        out = cli("in", "--url", base, "--fields", "url,title").out
        assert [tuple(json.loads(line).values()) for line in out.splitlines()] == [
            *((f"https://other.test/{name}", "Café") for name in names),
            ("https://site.test/docs/index.html", "Page 0"),
            ("https://site.test/docs/x%20y/%C3%A9%23.html", "Page 1"),
        ]


@posix
def test_links_to_the_same_folder_do_not_multiply_the_outputs(here):
    pages(here, "in/v2/a.html", "far/x/b.html", "far/c.html")
    links = {
        "latest": "v2",
        "a-first": "v2",
        "one": "../far/x",
        "three": "../far",
        "two": "../far/x",
    }
    for name, target in links.items():
        (here / "in" / name).symlink_to(target)
    assert cli("in", "-o", "out")[:3] == (0, "", "")
    assert list(files_in(here / "out")) == ["one/b.md", "three/c.md", "v2/a.md"]


def test_wildcards_that_the_shell_left_are_expanded(here):
    pages(here, "[x]/b.html", "[x]/a.html", "[x]/c.htm")
    assert cli("[x]/*.html", "--fields", "title").out == '{"title":"Page 1"}\n{"title":"Page 0"}\n'
    assert cli("*.nothing").fails_with("*.nothing: ")


@posix
def test_too_many_jobs_for_the_limit_on_open_files_are_lowered(here):
    import resource

    pages(here / "in", *(f"{number}.html" for number in range(60)))
    limit = partial(resource.setrlimit, resource.RLIMIT_NOFILE, (40, 40))
    status, _, err = finish(start("in", "-o", "out", "-j", 60, preexec_fn=limit))
    assert (status, len(files_in(here / "out"))) == (0, 60)
    assert b"--jobs 60: lowered to " in err


def test_json_is_a_line_per_page_in_the_order_given(here):
    names = [f"{number}.html" for number in (5, 3, 9, 1, 7)]
    pages(here, *names)
    records = [json.loads(line) for line in cli(*names, "-f", "json", "-j", 3).out.splitlines()]
    assert [record.pop("source") for record in records] == names
    assert records[0] == json.loads(cli(names[0], "-f", "json").out)


def test_csv_has_one_header_and_no_formula(here):
    pages(here, "=1+1.html", "b,c.html")
    rows = list(csv.DictReader(io.StringIO(cli("=1+1.html", "b,c.html", "-f", "csv").out)))
    assert [(row["title"], row["source"]) for row in rows] == [
        ("Page 0", "./=1+1.html"),
        ("Page 1", "b,c.html"),
    ]


def test_markdown_pages_are_set_apart(here):
    pages(here, "a.html", "b.html")
    assert cli(".").out == cli("a.html").out + "\n" + cli("b.html").out


def test_bad_pages_are_named_and_the_rest_go_on(here):
    pages(here / "in", "a.html", "z.html")
    make(here / "in", {"empty.html": "", "pdf.html": "%PDF-1.4", "cut.html.gz": b"\x1f\x8b\x08"})
    run = cli("in", "in/missing.html", "-o", "out")
    assert run.status == 1
    named = [os.path.basename(line.split(": ")[1]) for line in run.err.splitlines()[:-1]]
    assert named == ["cut.html.gz", "empty.html", "missing.html", "pdf.html"]
    assert (
        run.err.endswith("2 done, 0 skipped, 4 failed (1 empty)\n")
        and "empty.html: empty: " in run.err
    )
    assert list(files_in(here / "out")) == ["a.md", "z.md"]


def test_a_page_that_a_filter_turns_down_is_no_failure(here):
    make(here / "in", {"de.html": page(lang="de"), "en.html": page()})
    run = cli("in", "-o", "out", "--target-language", "en")
    assert run.status == 0 and "de.html: skipped: target_language: " in run.err
    assert list(files_in(here / "out")) == ["en.md"]
    assert cli("in", "--require-fields", "author", "-q")[:3] == (0, "", "")


def test_nothing_to_do_and_nowhere_to_write_are_errors(here):
    pages(here, "in/notes.txt", "file")
    assert cli("in").fails_with("found no pages; left out 1 file (not HTML)")
    assert cli("in", "-o", "file").fails_with("needs a folder")


@posix
@pytest.mark.parametrize("jobs", [1, 2])
def test_a_worker_that_dies_costs_one_page(here, jobs):
    pages(here / "in", "a.html", "c.html", "f.html", "g.html")
    make(here / "in", {"b.html": "DIE", "d.html": "DIE", "e.html": "RAISE"})
    status, _, err = finish(faulty(here, "in", "-o", "out", "-j", jobs))
    assert status == 1
    assert err.decode().splitlines() == [
        "pagemark: in/b.html: its worker died (signal 9)",
        "pagemark: in/d.html: its worker died (signal 9)",
        "pagemark: in/e.html: internal error: KeyError('a bug')",
        "pagemark: 4 done, 0 skipped, 3 failed",
    ]
    assert list(files_in(here / "out")) == ["a.md", "c.md", "f.md", "g.md"]


@posix
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_stops_cleanly_and_resumes(here, number):
    pages(here / "in", "a.html", "b.html", "c.html", "e.html")
    make(here / "in", {"d.html": page("HANG")})
    process = faulty(here, "in", "-o", "out", "-j", 1, start_new_session=True)
    assert process.stdout.readline() == b"hanging\n"
    (os.killpg if number == signal.SIGINT else os.kill)(process.pid, number)
    # The pipes close only when the hanging worker is gone too.
    status, _, err = finish(process)
    assert status == 128 + number
    assert err == (b"pagemark: interrupted\n" if number == signal.SIGINT else b"")
    assert {"a.md", "b.md"} <= set(os.listdir("out")) <= {"a.md", "b.md", "c.md"}
    (here / "out/a.md").write_text("kept")
    assert cli("in", "-o", "out", "--skip-existing").status == 0
    written = files_in(here / "out")
    assert written.pop("a.md") == "kept"
    assert written == {f"{name}.md": cli(f"in/{name}.html").out for name in "bcde"}


def test_jobs_are_taken_only_as_they_are_needed(here):
    taken = 0

    def endless():
        nonlocal taken
        while True:
            taken += 1
            yield Job("missing.html", str(taken))

    outcomes = workers.run_in_order(endless(), parse_arguments([".", "--jobs", "2"]))
    for count in range(1, 500):
        assert next(outcomes)[0].name == str(count)
        assert taken - count < 100
    outcomes.close()


@posix
def test_progress_is_shown_on_a_terminal(here):
    screen, terminal = os.openpty()
    assert finish(start(pages(here / "in", "a.html"), "-o", "out", stderr=terminal))[0] == 0
    os.close(terminal)
    shown = b""
    while not shown.endswith(b"\n"):
        shown += os.read(screen, 1000)
    os.close(screen)
    assert shown.startswith(b"\r1 done, 0 skipped, 0 failed in ")
    assert shown.endswith(b"\rpagemark: 1 done, 0 skipped, 0 failed\r\n")


def test_dedupe_says_which_and_holds_when_resumed(here):
    text = f"<p>{prose('long', 150)}</p>"
    files = {
        "a.html": page("Story", text),
        "b.html": page("Other"),
        "c.html": page("Story", text.replace("near", "beside", 1)),
    }
    make(here / "in", files)
    for flags in ((), ("--skip-existing",)):
        run = cli("in", "-o", "out", "--dedupe", *flags)
        assert run.status == 0
        assert f"c.html: skipped: a near duplicate of {os.path.join('in', 'a.html')}" in run.err
        assert list(files_in(here / "out")) == ["a.md", "b.md"]


def test_pages_without_words_are_not_duplicates(here):
    make(here / "in", {"a.html": "<p>+++</p>", "b.html": "<p>?</p>"})
    assert cli("in", "-o", "out", "--all", "--dedupe")[:3] == (0, "", "")


@given(st.integers(0, 2**64 - 1), st.sets(st.integers(0, 63), max_size=10))
def test_the_index_finds_exactly_the_near_fingerprints(fingerprint, bits):
    originals = duplicates.Originals()
    originals.add(fingerprint, Job("first", ""))
    found = originals.find(fingerprint ^ sum(1 << bit for bit in bits))
    assert found == (Job("first", "") if len(bits) <= duplicates.MAX_DIFFERING_BITS else None)


def test_the_index_compares_few_pairs(monkeypatch):
    compared = []
    monkeypatch.setattr(pagemark, "similarity", lambda *pair: compared.append(pair) or 0.5)
    originals, bits, count = duplicates.Originals(), random.Random(1).getrandbits, 3000
    for _ in range(count):
        fingerprint = bits(64)
        assert originals.find(fingerprint) is None
        originals.add(fingerprint, Job("page", ""))
    assert len(compared) < count * count / 2 / 500
