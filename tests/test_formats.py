"""Front matter, JSON, CSV, XML, TEI and fingerprints."""

import csv
import importlib.util
import io
import json
import random
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.footnote import footnote_plugin

import pagemark
from _pagemark import formats
from tools import fidelity

URL = "https://example.com/a_b?c=1&d=2"
EVERY_BLOCK = """<html lang=en><title>All &amp; more</title><meta name=author content="A. Writer">
    <meta property=article:published_time content=2024-05-06>
    <p>Plain, <b>bold <i>both</i></b>, <a href="/x?a&b">a <s>link</s></a>, <code>a&lt;b</code><br>
    <img src=i.png alt='An "image"'> and a note<sup><a href=#fn1>1</a></sup>.
    <h2>Heading</h2><pre class=language-c>if (a &lt; b)\n    f();</pre><hr>
    <blockquote><h3>Inner</h3><p>Quoted</blockquote>
    <ol start=3><li>Third<ul><li><input type=checkbox checked> Done</ul><li></li><li>Last</ol>
    <table><tr><th>Key<th>Value<tr><td>k<td></table>
    <script type="math/tex; mode=display">x^2</script>
    <h2>Empty</h2><h2>Notes</h2><ol class=footnotes><li id=fn1>The note.</ol>"""
TEI = {"": "http://www.tei-c.org/ns/1.0"}
MARKUP = """<b> <!-- [a](javascript:x) ![a](b) [^1] * ** _ __ ` $ ~~ &lt; & | # --- ... : ' " \\
    ftp://a.b http://u:p@a.b/ http://a.b/ me@a.b www.a.b ](javascript:x) @
    %YAML !!set *a &a null true 1e3 2024-01-01 { } =1+1""".split()
AWKWARD = st.lists(
    st.sampled_from([*MARKUP, *" \n\r\t\0\x1b\x7f\x85\u2028\ufeff\uffff\ud800😀a"])
    | st.text(max_size=3),
    min_size=1,
    max_size=8,
).map("".join)


def titled(title, page="<p>Body"):
    """A document whose metadata no reader has cleaned: the writers must not rely on that."""
    fields = {"title": title, "author": title, "tags": (title, title)}
    return pagemark.Document(**vars(pagemark.convert(page)) | fields)


def test_markdown_has_front_matter():
    doc = pagemark.extract("<html lang=en><h1>No: $5</h1><p>Text.", URL, page_type="article")
    assert doc.render() == doc.render("markdown")
    assert doc.render().split("\n") == [
        "---",
        f'url: "{URL}"',
        'title: "No: $5"',
        'language: "en"',
        'page_type: "article"',
        "---",
        "",
        "Text.",
    ]
    assert doc.render(header=False) == doc.render("text") == doc.render("djot") == "Text."


def test_an_unknown_format_is_named():
    doc = pagemark.convert("<p>Text")
    for method in (doc.render, doc.file_name):
        with pytest.raises(ValueError, match="'pdf' is not one of markdown, text"):
            method("pdf")


@given(title=AWKWARD.filter(bool))
def test_front_matter_loads_back_unchanged(title):
    yaml = pytest.importorskip("yaml")
    _, front, body = re.split("^---\n", titled(title).render().encode().decode(), flags=re.M)
    assert yaml.safe_load(front) == {"title": title, "author": title, "tags": [title, title]}
    assert body == "\nBody"


@given(title=AWKWARD.filter(bool))
def test_front_matter_is_only_text_to_a_renderer_that_does_not_know_it(title):
    renderer = MarkdownIt().enable(["table", "strikethrough"])
    renderer.use(dollarmath_plugin).use(footnote_plugin).validateLink = lambda url: True
    tags = re.findall(r"<(\w+|!)", renderer.render(titled(title).render()))
    assert tags == ["hr", "h2", "p"]
    assert not fidelity.leaks(titled(title).render())


@given(title=AWKWARD)
def test_json_is_one_line_that_holds_the_dict(title):
    doc = titled(title)
    (line,) = doc.render("json").encode().decode().splitlines()
    assert json.loads(line) == doc.to_dict()


def test_every_format_has_the_further_fields():
    fields = {"image": "https://example.com/i.png", "tags": ("a, b", "c]"), "breadcrumbs": ("Top",)}
    doc = pagemark.Document(**vars(pagemark.convert("<p>Body")) | fields)
    assert doc.render().split("\n")[1:4] == [
        'image: "https://example.com/i.png"',
        r'tags: ["a, b", "c\u005d"]',
        'breadcrumbs: ["Top"]',
    ]
    (row,) = csv.DictReader(io.StringIO(doc.render("csv")))
    assert [*row][10:14] == ["page_type", "text", "comments", "image"]
    assert (json.loads(row["tags"]), row["categories"]) == (["a, b", "c]"], "")
    root = ElementTree.fromstring(doc.render("xml"))
    assert root.get("image") == fields["image"]
    assert [tag.text for tag in root.iterfind("tag")] == ["a, b", "c]"]
    root = ElementTree.fromstring(doc.render("tei"))
    assert root.findtext(".//bibl/note[@type='breadcrumb']", namespaces=TEI) == "Top"


def test_json_has_no_number_that_json_lacks():
    script = '<script type="application/ld+json">{"a": NaN, "b": [-Infinity, 1e999]}</script>'
    line = pagemark.convert(f"{script}<p>Text").render("json")
    assert json.loads(line, parse_constant=pytest.fail)["text"] == "Text"


def test_csv_reads_back():
    doc = pagemark.convert('<title>A, "B"</title><p>One<p>=2', URL)
    (row,) = csv.DictReader(io.StringIO(doc.render("csv")))
    assert (row["url"], row["title"], row["author"]) == (URL, 'A, "B"', "")
    assert row["text"] == "One\n\n=2"
    assert doc.render("csv", header=False) == doc.render("csv").partition("\n")[2]


@pytest.mark.parametrize("start", ["=", "+", "-", "@", "\t", "\r", " =", "\n=", "＝"])
def test_a_csv_cell_cannot_be_a_formula(start):
    (row,) = csv.DictReader(io.StringIO(titled(f"{start}SUM(A1)").render("csv"), newline=""))
    assert row["title"] == f"'{start}SUM(A1)"


@pytest.mark.parametrize("format", ["xml", "tei"])
@given(text=AWKWARD)
def test_xml_is_well_formed_whatever_the_page_holds(format, text):
    page = f"<p>{text}<pre class='language-{text}'>{text}</pre><img src='{text}' alt='{text}'>"
    doc = titled(text, page)
    assert ElementTree.fromstring(doc.render(format).encode()).tag.endswith(("doc", "TEI"))


def test_xml_has_the_structure():
    root = ElementTree.fromstring(pagemark.convert(EVERY_BLOCK, URL).render("xml"))
    assert (root.get("url"), root.get("title")) == (URL, "All & more")
    assert root.get("description") is None
    assert root.findtext("main/p/hi[@rend='strong emphasis']") == "both"
    link = root.iterfind("main/p/ref[@target='https://example.com/x?a&b']")
    assert ["".join(part.itertext()) for part in link] == ["a ", "link"]
    assert root.findtext("main/p/graphic[@url='https://example.com/i.png']/desc") == 'An "image"'
    assert root.findtext("main/head[@n='2']") == "Heading"
    assert root.findtext("main/code[@rend='c']") == "if (a < b)\n    f();"
    assert root.findtext("main/list[@n='3']/item/list/item[@rend='checked']/p") == "Done"
    assert [cell.text for cell in root.iterfind("main/table/row/cell")] == [
        "Key",
        "Value",
        "k",
        None,
    ]
    assert root.findtext("main/formula") == "x^2"
    assert root.findtext("main/note[@n='1']") == "The note."


SPANNED = """<table><tr><th>Rope<th align=right>Metres<tr><td rowspan=2>Sheet<td align=right>12
    <tr><td align=right>14</table>"""


def test_every_format_has_a_tables_alignment_and_row_spans():
    doc = pagemark.convert(SPANNED)
    assert doc.tables == ((("Rope", "Metres"), ("Sheet", "12"), ("Sheet", "14")),)
    lines = ["| Rope | Metres |", "|---|--:|", "| Sheet | 12 |", "|  | 14 |"]
    assert doc.markdown.split("\n") == doc.render("djot").split("\n") == lines
    assert '<cell rows="2">Sheet</cell><cell rend="right">12</cell>' in doc.render("xml")
    assert '<item n="2">Sheet</item><item rend="right">12</item>' in doc.render("tei")


def test_a_long_text_over_many_rows_is_not_repeated():
    page = f"<table><tr><th>a<th>b<tr><td rowspan=99>{'word ' * 70}<td>x" + "<tr><td>y" * 98
    (table,) = pagemark.convert(page).tables
    assert (len(table[1][0]), table[2]) == (349, ("", "y"))


def test_a_formula_in_a_cell_keeps_its_bars():
    doc = pagemark.convert(r"<table><tr><th>a<th>b<tr><td>1<td><math alttext='\|x\|'></math>")
    for render in (*fidelity.RENDERERS.values(), fidelity.EXTENDED.render):
        html = render(doc.markdown)
        assert (html.count("<td>"), html.count(r"\Vert")) == (2, 2)


def test_tei_has_the_metadata_and_the_headings():
    root = ElementTree.fromstring(pagemark.convert(EVERY_BLOCK, URL).render("tei"))
    assert root.findtext(".//titleStmt/title", namespaces=TEI) == "All & more"
    assert root.findtext(".//bibl/author", namespaces=TEI) == "A. Writer"
    assert root.findtext(".//bibl/idno", namespaces=TEI) == URL
    assert root.findtext(".//bibl/note[@type='published_time']", namespaces=TEI) == "2024-05-06"
    headings = [head.text for head in root.iterfind(".//body/div/ab[@type='head']", TEI)]
    assert headings[:2] == ["Heading", "Empty"]


def test_text_that_looks_like_a_tag_is_not_renamed_for_tei():
    root = ElementTree.fromstring(pagemark.convert("<p>&lt;row>&lt;/code>").render("tei"))
    assert root.findtext(".//body/div/p", namespaces=TEI) == "<row></code>"


@pytest.fixture(scope="module")
def validate_tei():
    """Check a document against the TEI DTD that trafilatura ships."""
    etree = pytest.importorskip("lxml.etree")
    if not (spec := importlib.util.find_spec("trafilatura")):
        pytest.skip("trafilatura is not installed")
    dtd = etree.DTD(str(Path(spec.origin).parent / "data/tei_corpus.dtd"))
    return lambda doc: dtd.validate(etree.fromstring(doc.render("tei"))) or str(dtd.error_log)


@pytest.mark.parametrize("page", [EVERY_BLOCK, SPANNED, "", "<h1>Only</h1>", "<hr>"])
def test_tei_is_valid(validate_tei, page):
    assert validate_tei(pagemark.convert(page, URL)) is True


def test_tei_with_comments_is_valid(validate_tei, root):
    page = (root / "examples/guide.html").read_bytes()
    assert validate_tei(pagemark.extract(page, include_comments=True)) is True


def test_tei_of_real_pages_is_valid(validate_tei, corpus):
    for page in corpus.load()[::20]:
        assert validate_tei(pagemark.convert(page.html(), page.url)) is True, page.name


def test_xml_and_tei_of_real_pages_hold_the_text(corpus):
    for page in corpus.load()[::40]:
        doc = pagemark.convert(page.html(), page.url)
        for format in ("xml", "tei"):
            markup = re.sub("<desc>.*?</desc>", "", doc.render(format), flags=re.S)
            body = ElementTree.fromstring(markup)[-1]
            assert "".join("".join(body.itertext()).split()) == "".join(doc.text.split()), page.name


# Fingerprints


def prose(seed, alphabet="abcdefghijklmnopqrstuvwxyz", space=" "):
    """Words that are as unevenly common as a language's, and the same language for every seed."""
    chooser = random.Random(0)
    vocabulary = ["".join(chooser.choices(alphabet, k=4)) for _ in range(2000)]
    weights = [1 / rank for rank in range(1, 2001)]
    return space.join(random.Random(seed).choices(vocabulary, weights, k=600))


def fingerprint(text):
    return pagemark.convert(f"<p>{text}").fingerprint


def test_a_fingerprint_is_the_same_on_every_machine():
    assert (
        fingerprint("The quick brown fox jumps over the lazy dog, 日本語 too.")
        == 0x73317BE058F44C91
    )


@pytest.mark.parametrize(
    "script", [{}, {"alphabet": [*map(chr, range(0x3041, 0x3094))], "space": ""}]
)
@pytest.mark.parametrize("seed", range(1, 6))
def test_near_duplicates_are_similar_and_other_texts_are_not(script, seed):
    text = prose(seed, **script)
    assert pagemark.similarity(fingerprint(text), fingerprint(f"Updated today. {text}")) > 0.9
    assert pagemark.similarity(fingerprint(text), fingerprint(prose(seed + 9, **script))) < 0.8


def test_a_fingerprint_ignores_markup_case_and_punctuation():
    assert fingerprint("It’s <b>one</b>, two<p>three.") == fingerprint("it's one two three")


def test_the_fingerprint_of_a_long_text_weighs_all_of_it(monkeypatch):
    first, second = (" ".join(f"{word}{n}" for n in range(3000)) for word in "ab")
    whole = formats.simhash(first)
    monkeypatch.setattr(formats, "_SLICE", 2000)
    assert pagemark.similarity(whole, formats.simhash(first)) > 0.9
    assert pagemark.similarity(whole, formats.simhash(first[:2000] + second)) < 0.75


def test_an_empty_page_has_a_fingerprint():
    assert fingerprint("") == 0


def test_a_repeated_phrase_does_not_make_pages_alike():
    first, second = (prose(seed) + " add to cart" * 500 for seed in (1, 2))
    assert pagemark.similarity(fingerprint(first), fingerprint(second)) < 0.8


def test_pages_of_only_images_differ():
    assert fingerprint("<img src=/a.png alt=Cat>") != fingerprint("<img src=/b.png alt=Dog>")


def test_similarity_counts_bits():
    assert [pagemark.similarity(0, other) for other in (0, 0xFFFF, 2**64 - 1)] == [1, 0.75, 0]


def test_similarity_takes_what_json_holds():
    doc = pagemark.convert("<p>One two three four")
    assert pagemark.similarity(doc.to_dict()["fingerprint"], doc.fingerprint) == 1
    assert pagemark.similarity("0000000000000000", "000000000000FFFF") == 0.75
    with pytest.raises(ValueError, match="16 hexadecimal digits"):
        pagemark.similarity(str(2**63), 0)


def test_a_file_name_depends_only_on_the_content():
    name = pagemark.convert("<p>abc").file_name()
    assert name == "ba7816bf8f01cfea414140de5dae2223.md"  # the start of SHA-256's first test vector
    assert pagemark.convert("<title>T</title><div>abc", URL).file_name("json") == name[:-2] + "json"
