"""The command on one page: flags, errors, consoles and the output file."""

import gzip
import json
import os
import re
import stat

import pytest
from cli_support import ROOT, cli, finish, make, page, prose, start

import pagemark
from _cli.arguments import parse_arguments

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files and signals")

ACCENTED = page("Café déjà vu", f'<p>{prose("more")} See <a href="/a">the naïve way</a> too.</p>')


@pytest.fixture
def guide(tmp_path):
    return make(tmp_path, {"guide.html": ACCENTED}) / "guide.html"


def test_prints_front_matter_and_content(guide):
    run = cli(guide)
    assert (run.status, run.err) == (0, "")
    assert run.out.startswith('---\ntitle: "Café déjà vu"\n')
    assert run.out == pagemark.extract(ACCENTED).render() + "\n"


@pytest.mark.parametrize("arguments", [(), ("-",), ("-o", "-")])
def test_reads_standard_input(guide, arguments):
    assert cli(*arguments, stdin=ACCENTED.encode()).out == cli(guide).out


@pytest.mark.parametrize("format", pagemark.FORMATS)
def test_every_format_is_the_librarys(guide, format):
    assert cli(guide, "-f", format).out == pagemark.extract(ACCENTED).render(format) + "\n"


def test_all_converts_the_whole_page_against_the_url():
    html = b'<nav><a href="/">Home</a></nav><h1>Title</h1>'
    run = cli("--all", "--no-metadata", "--url", "https://example.org/a", stdin=html)
    assert run.out == "[Home](https://example.org/)\n\n# Title\n"


@pytest.mark.parametrize(
    "saved",
    [
        ACCENTED.encode("utf-8-sig"),
        ACCENTED.encode("utf-16"),
        b"\xfe\xff" + ACCENTED.encode("utf-16-be"),
        ACCENTED.replace("\n", "\r\n").encode(),
        ACCENTED.replace("<head>", '<head><meta charset="iso-8859-1">').encode("cp1252"),
        re.sub(r"</?\w+", lambda tag: tag[0].upper(), ACCENTED).encode(),
        gzip.compress(ACCENTED.encode()),
        gzip.compress(ACCENTED[:90].encode()) + gzip.compress(ACCENTED[90:].encode()),
    ],
    ids="bom utf-16 utf-16-be crlf legacy upper-case gzip two-members".split(),
)
def test_a_page_as_people_save_it(guide, saved):
    assert cli(stdin=saved) == cli(guide)


FLAGS = {
    "--no-links": {"include_links": False},
    "--no-images": {"include_images": False},
    "--no-tables": {"include_tables": False},
    "--no-formatting": {"include_formatting": False},
    "--no-metadata": {"include_metadata": False},
    "--include-comments": {"include_comments": True},
    "--page-type product": {"page_type": "product"},
    "--favor-precision": {"favor_precision": True},
    "--favor-recall": {"favor_recall": True},
    "--select main --select .a": {"select": ["main", ".a"]},
    "--exclude nav": {"exclude": "nav"},
    "--drop-pattern ago$": {"drop_patterns": "ago$"},
    "--all --drop-navigation": {"drop_navigation": True},
    "--link-style citation": {"link_style": "citation"},
    "-f json --inline-images": {"inline_images": True},
    "--normalize-unicode": {"normalize_unicode": True},
    "--fix-mojibake": {"fix_mojibake": True},
    "--target-language de": {"target_language": "de"},
    "--require-metadata": {"require_metadata": True},
    "--require-fields title,author": {"require_metadata": ["title", "author"]},
    "--max-date 2020-01-02": {"max_date": "2020-01-02"},
    "--encoding koi8-r": {"encoding": "koi8-r"},
    "--default-encoding koi8-r": {"default_encoding": "koi8-r"},
    "-f json --diagnostics": {"diagnostics": True},
    "--strip-tracking --allow-mailto --schemes https,ftp --max-url-length 9": {
        "url_policy": pagemark.URLPolicy(("https", "ftp"), True, 9, True)
    },
    **{
        f"--{name.replace('_', '-')} 0": {name: 0}
        for name in pagemark.Options.__annotations__
        if name.startswith("max_") and name != "max_date"
    },
    "": {},
}


@pytest.mark.parametrize("flags", FLAGS)
def test_a_flag_sets_its_option_and_no_other(flags):
    assert parse_arguments(["a.html", *flags.split()]).options == pagemark.Options(**FLAGS[flags])


def test_every_option_that_is_not_an_object_has_a_flag():
    options = set(pagemark.Options.__annotations__)
    assert options - {name for each in FLAGS.values() for name in each} == {"visitor", "logger"}


def test_help_is_grouped_and_the_manual_has_every_flag():
    run = cli("--help")
    assert run.status == 0
    assert {"choosing content", "batches", "fetching"} <= set(re.findall(r"(?m)^(.+):$", run.out))
    assert "(default: 1000;" in run.out and "None" not in run.out
    flags = set(re.findall(r"--[a-z][a-z-]+[a-z]", " ".join(re.findall(r"(?m)^  -.*", run.out))))
    manual = (ROOT / "docs/command.md").read_text("utf-8")
    assert flags - set(re.findall(r"--[a-z-]+", manual)) == set()


def test_version():
    assert cli("--version")[:3] == (0, f"pagemark {pagemark.__version__}\n", "")


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--nonsense", "--nonsense"),
        ("-f pdf", "invalid choice"),
        ("--favor-precision --favor-recall", "--favor-precision and --favor-recall"),
        ("--drop-pattern (", "invalid --drop-pattern"),
        ("--select .max_width+a", "invalid --select: '+' is not supported in '.max_width+a'"),
        ("--require-fields date", "--require-fields: 'date' is not one of"),
        ("--target-language english", "invalid --target-language"),
        ("--max-date soon", "invalid --max-date"),
        ("--encoding rot13", "not an encoding"),
        ("--url nowhere", "--url"),
        ("--jobs 0", "above 0"),
        ("--timeout nan", "seconds"),
        ("--timeout 0", "above 0"),
        ("--explain --all", "--explain"),
        ("--all --target-language de", "--all"),
        ("--skip-existing", "needs -o"),
        ("--list", "--list"),
        ("a b --url https://example.org/", "one local file or folder"),
        ("a b -f xml", "-o FOLDER"),
        ("a b -f json -o all.jsonl", "use > all.jsonl"),
        ("a b -o out --skip-existing --overwrite", "rules out"),
        ("a -", "standard input"),
        ("--default-encoding rot13", "--default-encoding: 'rot13' is not an encoding"),
        ("--chunks 0", "above 0"),
        ("--chunks 100 -f csv", "--chunks writes JSON Lines"),
        ("--chunks 100 --overlap 100", "--overlap"),
        ("--chunks 100 --min-size -1", "--min-size"),
        ("--overlap 10", "need --chunks"),
        ("--fields title,body", "'body' is not one of url, title"),
        ("--fields title,author --chunks 100", "'author' is not one of"),
        ("--fields title -f text", "--fields needs --format json"),
        ("a b --local-links", "needs -o"),
        ("a b --local-links -o out --chunks 100", "whole pages"),
        ("--proxy socks5://proxy.test:1080", "http://HOST:PORT"),
        ("a.warc --url https://example.org/", "one local file or folder"),
    ],
)
def test_wrong_usage_is_one_line(flags, words):
    assert cli(*flags.split()).fails_with(words, status=2)


@pytest.mark.parametrize(
    ("content", "flags", "words"),
    [
        (b"", (), "standard input: "),
        (b"%PDF-1.7 and so on", (), "not HTML"),
        (b"<div>" * 20, ("--max-depth", "5"), "raise --max-depth"),
        (b"x" * 101, ("--max-input-bytes", "100"), "raise --max-input-bytes"),
        (gzip.compress(b" " * 10**6), ("--max-input-bytes", "5000"), "larger than 5000 bytes"),
        (gzip.compress(page().encode())[:-30], (), "damaged gzip"),
        (page(lang="de").encode(), ("--target-language", "fr"), "--target-language"),
        (page().encode(), ("--select", ".none"), "--select leaves no content"),
        (page().encode(), ("--exclude", "main"), "--exclude leaves no content"),
    ],
    ids="empty pdf deep large bomb truncated language select exclude".split(),
)
def test_a_bad_page_is_one_line(content, flags, words):
    assert cli(*flags, stdin=content).fails_with(words)


def test_a_files_name_cannot_break_the_line_or_steer_the_terminal():
    assert cli("no\nsuch\x1b[2J.html").fails_with(r"no\nsuch\x1b[2J.html: ")


@pytest.mark.parametrize("flags", [(), ("--sitemap",), ("--crawl",)])
@pytest.mark.parametrize("url", ["example.org/docs", "localhost:8000/docs"])
def test_a_url_without_its_scheme_is_told_from_a_missing_file(flags, url):
    assert cli(*flags, url).fails_with("http:// or https://")


def test_a_name_after_two_hyphens_is_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(make(tmp_path, {"--all": page()}))
    assert "About Guide" in cli("--", "--all").out


MISDECLARED = b"<meta charset=utf-8>" + ACCENTED.encode("cp1252")


def test_warnings_go_to_standard_error_and_name_the_flag():
    run = cli(stdin=MISDECLARED)
    assert run.status == 0 and "About Caf\ufffd" in run.out
    assert "warning: " in run.err and "--encoding" in run.err
    assert cli("-q", stdin=MISDECLARED).err == ""


def test_bytes_that_declare_no_encoding_name_the_flag_that_reads_them():
    assert cli(stdin=ACCENTED.encode("cp1252")).fails_with("--default-encoding")
    assert "About Café" in cli("--default-encoding", "cp1252", stdin=ACCENTED.encode("cp1252")).out


def test_json_can_be_limited_to_named_fields(guide):
    whole = json.loads(cli(guide, "-f", "json").out)
    record = json.loads(cli(guide, "--fields", "markdown,title").out)
    assert list(record.items()) == [("markdown", whole["markdown"]), ("title", whole["title"])]
    lines = cli(guide.parent, "-f", "json", "--fields", "source").out
    assert json.loads(lines) == {"source": str(guide)}


def test_chunks_are_json_lines_that_cite_their_place(tmp_path):
    sections = "".join(f'<h2 id="s{n}">Step {n}</h2><p>{prose(n, 3)}</p>' for n in range(3))
    html, url = page(extra=sections), "https://site.test/guide"
    path = make(tmp_path, {"in/guide.html": html}) / "in/guide.html"
    flags = ("--chunks", 400, "--overlap", 80, "--min-size", 50)
    out = cli(path, "--url", url, *flags).out
    chunks = pagemark.extract(html, url).chunks(400, overlap=80, min_size=50)
    records = [json.loads(line) for line in out.splitlines()]
    assert records == [
        {**chunk.to_dict(), "index": index, "source": str(path)}
        for index, chunk in enumerate(chunks)
    ]
    assert (records[-1]["url"], records[-1]["title"]) == (f"{url}#s2", "Guide")
    assert cli(path, "--url", url, *flags, "-o", f"{tmp_path}/out/").status == 0
    assert (tmp_path / "out/guide.jsonl").read_text("utf-8") == out


def test_a_line_of_json_is_one_line_for_every_reader(tmp_path):
    path = make(tmp_path, {"a\u2028b.html": page()}) / "a\u2028b.html"
    (line,) = cli(path, "--fields", "source").out.splitlines()
    assert json.loads(line) == {"source": str(path)}


def test_explain_gives_each_blocks_fate_score_and_reasons():
    menu = '<nav><a href="/">Home</a> <a href="/shop">Shop</a></nav>'
    html = page().replace("<body>", f"<body>{menu}").encode()
    out = cli("--explain", stdin=html).out
    assert re.search(r"drop +0\.\d\d .*Home Shop\n +\([^)]+\)\n", out)
    assert max(map(len, out.splitlines())) <= 100
    assert re.search(r"KEEP +[01]\.\d\d .*About Guide\..*\.\.\.\n", out)


def test_explain_names_rejected_links():
    html = page(extra=f'<p>{prose("more")} <a href="ftp://site.test/a">Get it</a> here.</p>')
    out = cli("--explain", stdin=html.encode()).out
    assert re.search(r"\nrejected links\n  ftp://site.test/a \(.+\)\n", out)


def test_diagnostics_in_json(guide):
    assert json.loads(cli(guide, "-f", "json", "--diagnostics").out)["diagnostics"]["blocks"]


def test_output_file(guide, tmp_path):
    output = tmp_path / "new/guide.md"
    assert cli(guide, "-o", output)[:3] == (0, "", "")
    assert output.read_bytes() == cli(guide).out.encode()
    assert os.listdir(output.parent) == ["guide.md"]


@pytest.mark.parametrize("fault", [OSError(28, "No space left"), KeyboardInterrupt()])
def test_a_write_that_fails_leaves_the_old_file_and_nothing_else(guide, monkeypatch, fault):
    def replace(*_):
        raise fault

    output = make(guide.parent, {"old.md": "old"}) / "old.md"
    monkeypatch.setattr(os, "replace", replace)
    assert cli(guide, "-o", output).status == (1 if isinstance(fault, OSError) else 130)
    assert output.read_text() == "old"
    assert sorted(os.listdir(guide.parent)) == ["guide.html", "old.md"]


@posix
def test_the_input_is_never_overwritten_under_any_name(guide, tmp_path):
    (tmp_path / "soft").symlink_to(guide)
    os.link(guide, tmp_path / "hard")
    for name in ("guide.html", "soft", "hard"):
        assert cli(guide, "-o", tmp_path / name).fails_with("is an input")
    with guide.open("rb") as stdin:
        assert finish(start("-o", guide, stdin=stdin))[0] == 1
    assert guide.read_text("utf-8") == ACCENTED


def test_a_forgotten_output_name_does_not_cost_a_page(guide):
    other = make(guide.parent, {"a.html": page()}) / "a.html"
    assert cli("-o", other, guide).fails_with("is a page")
    assert other.read_text() == page()
    assert cli("-o", other, guide, "--overwrite").status == 0
    assert other.read_text("utf-8") == cli(guide).out


@posix
def test_a_replaced_file_keeps_its_link_and_permissions(guide, tmp_path):
    secret = make(tmp_path, {"secret.md": "old"}) / "secret.md"
    secret.chmod(0o600)
    (tmp_path / "link").symlink_to(secret)
    cli(guide, "-o", tmp_path / "link")
    assert secret.read_text("utf-8") == cli(guide).out
    assert stat.S_IMODE(secret.stat().st_mode) == 0o600


@posix
def test_a_named_pipe_is_written_to_and_not_replaced(guide, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with open(os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK), "rb") as pipe:
        cli(guide, "-o", tmp_path / "pipe")
        assert pipe.read().decode() == cli(guide).out


@posix
@pytest.mark.parametrize("what", ["page", "folder", "help"])
def test_a_closed_pipe_ends_it_quietly(guide, what):
    reader, writer = os.pipe()
    os.close(reader)
    process = start({"page": guide, "folder": guide.parent, "help": "-h"}[what], stdout=writer)
    os.close(writer)
    assert finish(process) == (141, None, b"")


@posix
def test_a_closed_standard_error_loses_only_the_warnings(tmp_path):
    make(tmp_path, {"a.html": MISDECLARED})
    reader, writer = os.pipe()
    os.close(reader)
    process = start(tmp_path / "a.html", stderr=writer)
    os.close(writer)
    status, out, _ = finish(process)
    assert status == 0 and b"About Caf" in out


def test_a_pipe_gets_utf8_whatever_the_locale(guide):
    env = {"PYTHONIOENCODING": "ascii", "LC_ALL": "C", "PYTHONUTF8": "0"}
    assert finish(start(guide, env=env)) == (0, cli(guide).out.encode(), b"")
    status, _, err = finish(start("日本.html", env=env))
    assert status == 1 and err.count(b"\n") == 1


@posix
def test_a_terminal_gets_its_own_encoding(tmp_path):
    make(tmp_path, {"a.html": "<p>café 日本</p>"})
    screen, terminal = os.openpty()
    flags = ("--all", "-f", "text")
    env = {"PYTHONIOENCODING": "latin-1"}
    assert finish(start(tmp_path / "a.html", *flags, stdout=terminal, env=env))[0] == 0
    assert os.read(screen, 100).strip() == b"caf\xe9 ??"
    status, _, err = finish(start(stdin=terminal))
    assert status == 2 and b"give a file" in err
    os.close(screen)
    os.close(terminal)


def test_one_file_loads_nothing_slow_that_it_does_not_need(guide):
    _, _, log = finish(start(guide, python=("-S", "-X", "importtime", ROOT / "pagemark.py")))
    loaded = {line.rpartition("|")[2].strip() for line in log.decode().splitlines()}
    heavy = set("_cli.batch gzip http multiprocessing shutil socket ssl xml".split())
    assert "_cli.page" in loaded and not loaded & heavy
