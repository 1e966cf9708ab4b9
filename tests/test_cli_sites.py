"""Links between the pages of a folder or a crawl lead to their outputs."""

import json
import os
import re
import subprocess
import sys
from urllib.parse import unquote

import pytest
from cli_support import LOCAL, Site, cli, files_in, make, page, prose, redirect
from markdown_it import MarkdownIt
from mdit_py_plugins.anchors import anchors_plugin

import pagemark
from _cli import sites

MARKDOWN = MarkdownIt().enable("table").use(anchors_plugin, max_level=6)
SECTIONS = f"""
<section id="first"><h2>Set <code>up</code> &amp; Run!</h2><p>{prose(1, 2)}</p></section>
<h2 id="again">Set up &amp; run</h2><p>{prose(2, 2)}</p><p id="detail">{prose(3, 2)}</p>
<h2 id="größe">Größe</h2><p>{prose(4, 2)}</p>"""


@pytest.fixture
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def linking(*references, topic="Overview of the valley", extra=""):
    sentences = (f'<p>{prose(1, 1)} See <a href="{each}">this</a> too.</p>' for each in references)
    return page(topic, "".join(sentences) + extra)


def links_in(path):
    html = MARKDOWN.render(path.read_text("utf-8"))
    return [unquote(url) for url in re.findall('(?:href|src)="([^"]*)"', html)]


def broken_links(folder):
    """Check every relative link with another program's idea of the headings' fragments."""
    outputs = {
        path.resolve(): MARKDOWN.render(path.read_text("utf-8")) for path in folder.rglob("*.md")
    }
    for path in outputs:
        for link in links_in(path):
            name, _, fragment = link.partition("#")
            target = (path.parent / name).resolve() if name else path
            is_found = (
                f'id="{fragment}"' in outputs.get(target, "") if fragment else target.is_file()
            )
            if "://" not in link and (not is_found or target.suffix == ".html"):
                yield path.name, link


@pytest.mark.parametrize(
    ("reference", "link"),
    [
        ("b.html", "b.md"),
        ("./b.html?highlight=x#first", "b.md#set-up--run"),
        ("b.html#again", "b.md#set-up--run-1"),
        ("b.html#detail", "b.md#set-up--run-1"),
        ("b.html#gr%C3%B6%C3%9Fe", "b.md#größe"),
        ("b.html#nowhere", "b.md"),
        ("b#first", "b.md#set-up--run"),
        ("#again", "#set-up--run-1"),
        ("a.html#again", "#set-up--run-1"),
        ("..", "../index.md"),
        ("/", "../index.md"),
        ("/docs/x%20y/#größe", "x y/index.md#größe"),
        ("../logo.png", "../../in/logo.png"),
        ("missing.html#x", "missing.html#x"),
        ("https://site.test/docs/b.html", "https://site.test/docs/b.html"),
        ("shell.html", None),
    ],
)
def test_where_a_link_leads(here, reference, link):
    targets = dict.fromkeys(
        ("index.html", "docs/b.html", "docs/x y/index.html"), page("B", SECTIONS)
    )
    make(here / "in", {**targets, "logo.png": "", "docs/shell.html": "<script></script>"})
    make(here / "in", {"docs/a.html": linking(reference, extra=SECTIONS)})
    assert "4 done, 0 skipped, 1 failed" in cli("in", "-o", "out", "-j", 1).err
    assert links_in(here / "out/docs/a.md") == ([link] if link else [])
    assert link or "See this too." in (here / "out/docs/a.md").read_text("utf-8")


def test_links_lead_to_outputs_whose_names_had_to_be_changed(here):
    make(here / "in", {"a.html": linking("b.htm", "b.html")})
    make(here / "in", {"b.htm": page("One"), "b.html": page("Two")})
    assert cli("in", "-o", "out").status == 0
    one, two = (here / "out" / link for link in links_in(here / "out/a.md"))
    assert "About One" in one.read_text("utf-8") and "About Two" in two.read_text("utf-8")


@pytest.mark.parametrize(
    ("flags", "name", "expected"),
    [
        ("--link-style reference", "a.md", "]: b.md#set-up--run"),
        ("--all", "a.md", "(b.md#set-up--run)"),
        ("-f djot", "a.dj", "(b.dj#Set-up-Run)"),
        ("-f json", "a.json", '"url":"b.json#set-up--run"'),
        ("-f xml", "a.xml", '"b.xml"'),
        ("--chunks 5000", "a.jsonl", "(b.html#first)"),
        ("--url https://site.test/", "a.md", "(https://site.test/b.html#first)"),
        ("--url https://site.test/ --local-links", "a.md", "(b.md#set-up--run)"),
    ],
)
def test_each_kind_of_output(here, flags, name, expected):
    make(here / "in", {"a.html": linking("b.html#first"), "b.html": page("B", SECTIONS)})
    assert cli("in", "-o", "out", *flags.split()).status == 0
    assert expected in files_in(here / "out")[name]


@pytest.mark.parametrize("group", [1, 200])
def test_a_link_to_a_page_that_only_redirects_leads_on(here, monkeypatch, group):
    monkeypatch.setattr(sites, "_DRAFTS_AT_ONCE", group)
    stub = '<meta http-equiv="refresh" content="0; url={}"><p>Redirecting…</p>'.format
    moves = {
        "old/b": "../c.html",
        "c": "z.html",
        "away": "https://site.test/",
        "loop": "loop.html?1",
    }
    make(here / "in", {f"{name}.html": stub(target) for name, target in moves.items()})
    make(here / "in", {"a.html": linking("old/b.html#first", "away.html", "loop.html")})
    make(here / "in", {"z.html": page("Z", SECTIONS)})
    run = cli("in", "-o", "out", "-j", 1)
    assert run.status == 0 and run.err.endswith("2 done, 4 skipped, 0 failed (4 redirect)\n")
    assert links_in(here / "out/a.md") == ["z.md#set-up--run", "https://site.test/"]


def test_a_link_to_a_duplicate_leads_to_the_page_that_was_kept(here):
    twin = linking("a.html", "d.html", topic="Twin", extra=SECTIONS)
    make(here / "in", {"a.html": linking("c.html#again"), "b.html": twin, "c.html": twin})
    make(here / "in", {"d.html": page("Last")})
    assert cli("in", "-o", "out", "--dedupe").status == 0
    assert list(files_in(here / "out")) == ["a.md", "b.md", "d.md"]
    assert links_in(here / "out/a.md") == ["b.md#set-up--run-1"]


@pytest.mark.parametrize("jobs", [1, 3])
def test_the_result_is_the_same_in_any_groups_and_when_resumed(here, monkeypatch, jobs):
    for n in range(80):
        others = [f"{(n + step) % 80}.html#again" for step in (1, 37, 79)]
        make(here / "in", {f"{n}.html": linking(*others, topic=f"P{n}", extra=SECTIONS)})
    assert cli("in", "-o", "whole", "-j", 2)[:3] == (0, "", "")
    monkeypatch.setattr(sites, "_DRAFTS_AT_ONCE", 3)
    assert cli("in", "-o", "out", "-j", jobs)[:3] == (0, "", "")
    for name in sorted(os.listdir("out"))[::7]:
        os.unlink(f"out/{name}")
    assert "12 done, 68 skipped" in cli("in", "-o", "out", "-j", jobs, "--skip-existing").err
    assert files_in(here / "out") == files_in(here / "whole")
    assert links_in(here / "out/5.md")[0] == "6.md#set-up--run-1"


def test_a_crawl_keeps_its_links_absolute_unless_told(here):
    routes = {
        "/docs/": linking("b#again", "old#first", "/shop", "/docs/index.html"),
        "/docs/index.html": redirect("/docs/"),
        "/docs/b": linking("/docs", topic="B", extra=SECTIONS),
        "/docs": redirect("/docs/"),
        "/docs/old": redirect("b"),
    }
    with Site(routes) as site:
        crawl = ("--crawl", f"{site.url}/docs/", *LOCAL)
        assert cli(*crawl, "-o", "plain").status == 0
        assert cli(*crawl, "-o", "out", "--local-links").status == 0
        second, first = sorted((here / "out").rglob("*.md"))
        first.unlink()
        assert cli(*crawl, "-o", "out", "--local-links", "--skip-existing").status == 0
    assert all(
        link.startswith(site.url) for each in here.glob("plain/**/*.md") for link in links_in(each)
    )
    fragments = [f"{second.name}#set-up--run-1", f"{second.name}#set-up--run"]
    assert links_in(first) == [*fragments, f"{site.url}/shop", first.name]
    assert links_in(second) == [first.name]


def test_a_stream_keeps_the_pages_own_links(here):
    make(here / "in", {"a.html": linking("b.html#first"), "b.html": page("B", SECTIONS)})
    first, _ = map(json.loads, cli("in", "--fields", "links").out.splitlines())
    assert first["links"] == [{"text": "this", "url": "b.html#first"}]


# Real generators

SPHINX = {
    "conf.py": 'project = "Manual"\nextensions = ["sphinx.ext.autosectionlabel"]',
    "index.rst": f"""
Manual
======

{prose(1, 4)} See :ref:`tuning`, :func:`walk` and :ref:`search`.

.. toctree::

   guide/setup
   api
""",
    "guide/setup.rst": f"""
Setting up
==========

{prose(2, 4)} See :doc:`../api` and `Größe 2.0`_.

.. image:: map.svg
   :alt: A map

.. _tuning:

Tuning: C++ & more
------------------

{prose(3, 4)} Back to :ref:`Setting up`.

Größe 2.0
---------

{prose(4, 4)}
""",
    "guide/map.svg": "<svg xmlns='http://www.w3.org/2000/svg'/>",
    "api.rst": f"""
Reference
=========

{prose(5, 4)}

Functions
---------

.. function:: walk(pace)

   {prose(6, 2)} See :ref:`tuning`.
""",
}
MKDOCS = {
    "mkdocs.yml": "site_name: Manual\nmarkdown_extensions: [attr_list, toc: {permalink: true}]",
    "docs/index.md": f"""
# Manual

{prose(1, 4)} See [tuning](guide/setup.md#tuning) and [the API](api.md).
""",
    "docs/guide/setup.md": f"""
# Setting up

{prose(2, 4)} See [sizes](#groe-20) or [home](../index.md).

![A map](map.svg)

## Tuning: C++ & more {{#tuning}}

{prose(3, 4)}

## Größe 2.0

{prose(4, 4)}
""",
    "docs/guide/map.svg": SPHINX["guide/map.svg"],
    "docs/api.md": f"# Reference\n\n{prose(5, 4)} Back to [the top](guide/setup.md#setting-up).",
}


@pytest.mark.parametrize("flags", [(), ("--all",)])
@pytest.mark.parametrize(
    ("sources", "command"),
    [
        (SPHINX, "sphinx -q -b html . site"),
        (SPHINX, "sphinx -q -b dirhtml . site"),
        (MKDOCS, "mkdocs build -q"),
        (MKDOCS, "mkdocs build -q --no-directory-urls"),
    ],
    ids=["sphinx", "sphinx-folders", "mkdocs", "mkdocs-files"],
)
def test_a_generated_manual_has_no_broken_link(here, sources, command, flags):
    pytest.importorskip(command.split()[0])
    subprocess.run([sys.executable, "-m", *command.split()], cwd=make(here, sources), check=True)
    cli("site", "-o", "out", *flags)
    assert list(broken_links(here / "out")) == []
    fragments = {
        link.partition("#")[2] for path in here.glob("out/**/*.md") for link in links_in(path)
    }
    assert fragments >= {"tuning-c--more", "größe-20"}


def test_relink_reaches_every_block_and_keeps_text_as_text():
    link = '<a href="a">x</a>'
    html = f"""<h2>{link}</h2><blockquote><ol><li>{link}</ol></blockquote><p><img src=a alt=x>
        <table><tr><th>{link}<th>y<tr><td>{link}<td>z</table><p>&lt;<a href="gone">b</a>&gt;
        <a href="bad">c</a>"""
    changes = {"a": "new", "bad": "javascript:go()"}
    expected = html.replace('"a"', "new").replace("=a ", "=new ").replace('href="', 'title="')
    assert pagemark.convert(html).relink(changes.get).blocks == pagemark.convert(expected).blocks
