"""What conversion may leave out: by a limit, by a named rule, or as a visitor asks. No more."""

import re
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pagemark
from tools import lost_words, word_gaps
from tools.fidelity import faults

PROSE = "<p>" + "The gauge is read every morning, and the level is written in the book. " * 4


def repeated(template, count=40):
    return "".join(template.replace("@", f"{number:02}") for number in range(count))


@pytest.mark.parametrize(
    ("html", "limit", "markdown"),
    [
        ("<ol>" + repeated("<li>item @"), 25, "1. item 00\n2. item 01"),
        (
            "<table><tr><th>a<th>b" + repeated("<tr><td>@<td>x"),
            35,
            "| a | b |\n|---|---|\n| 00 | x |",
        ),
        ("<pre>" + repeated("line @\n"), 28, "```\nline 00\nline 01\n```"),
        ("<blockquote><ul><li>a<ul>" + repeated("<li>@"), 25, "> - a\n>   - 00\n>   - 01"),
        ("<h1>a</h1><p>" + repeated("word@ "), 20, "# a\n\nword00 word01"),
        ("<p>" + "字" * 500, 10, "字字字"),
        ("<p>one two three<p>four five", 20, "one two three"),
        (f"<math display=block alttext='{'x + ' * 50}'></math>", 10, "x + x + x"),
        ("<table><tr><th>a<th>" + repeated("word@ "), 20, "a word00 word01"),
    ],
)
def test_a_block_past_the_limit_is_cut_inside(html, limit, markdown):
    document = pagemark.convert(html, max_output_bytes=limit)
    assert document.markdown == markdown
    assert [warning.code for warning in document.warnings] == ["max_output_bytes"]


@pytest.mark.parametrize(
    "html",
    [
        "<blockquote>" * 30 + "<p>Some words." * 3000,
        "<ol start=999999990><li>" * 15 + "x<br>" * 3000,
        "<blockquote>" * 30 + "<pre>" + "x\n" * 3000,
        "<table>" + "<tr><td>a<td><a href=/b>b</a>" * 3000,
        "<p>" + "*a* " * 9000,
        "<p>Some words." * 1000 + "<blockquote>" * 30 + "<p>x" * 3000,
    ],
    ids=["quotes", "lists", "code", "table", "escapes", "plain and then deep"],
)
def test_a_cut_is_nearly_full_after_two_more_writes(html):
    with mock.patch("pagemark.write", wraps=pagemark.write) as write:
        markdown = pagemark.convert(html, max_output_bytes=20_000).markdown
    assert 16_000 < len(markdown) <= 20_000
    assert write.call_count <= 3


PARTS = "<p> <ul> <li> </ul> <blockquote> <pre> </pre> <b> <br> <table><tr><th>a<th>b".split()
PARTS += [
    "<tr><td rowspan=2>",
    "<td>",
    "</table>",
    "<a href=/x>",
    "</a>",
    "wörd ",
    "a*b\n",
    "two words ",
]


@given(
    st.lists(st.sampled_from(PARTS), max_size=40),
    st.integers(1, 120),
    st.sampled_from(pagemark.LINK_STYLES),
)
def test_a_cut_fits_and_is_a_start_of_the_whole(parts, limit, style):
    whole = pagemark.convert("".join(parts), link_style=style)
    cut = pagemark.convert("".join(parts), link_style=style, max_output_bytes=limit)
    assert len(cut.markdown.encode()) <= limit
    assert "".join(whole.text.split()).startswith("".join(cut.text.split()))
    assert style != "inline" or not faults(cut)
    assert cut.to_dict()


def test_a_table_past_its_limit_keeps_the_places_of_empty_cells():
    html = "<table><tr><th>a<th>b<th>c<tr><td>1<td><td>3<tr><td><td>2<td>"
    assert pagemark.convert(html, max_table_cells=4).text == "a | b | c\n\n1 | | 3\n\n| 2 |"


def test_row_spans_count_the_rows_that_are_written():
    html = "<table><tr><th>a<th>b<tr><td rowspan=3>c<td>d<tr><td><tr><td>e<tbody><tr><td>f<td>g"
    [table] = pagemark.convert(html).blocks
    assert table.row_spans == (pagemark.RowSpan(row=1, column=0, rows=2),)


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("<span>Git</span><span>Hub</span>", "GitHub"),
        ("<p>On <span class=one>Git</span><span class=two>Hub</span> now", "On GitHub now"),
        ("<span>os.</span><span>PathLike</span><span>(</span><i>a</i>)", "os.PathLike(a)"),
        ("<span>width</span><span>=</span><span>70</span>", "width=70"),
        ("<li><span class=c1>un</span><span class=c2>done</span>", "undone"),
        ("<span class='float-left mr-2'>T</span>he end", "The end"),
        ("<span>10:</span><span>30</span>", "10:30"),
        ("<span>Go</span><span>Rust</span><span>Zig</span>", "Go Rust Zig"),
        ("<span class=brand>HOKA</span><span class=model>GTX</span>", "HOKA GTX"),
        ("<span class=date>Mar 7</span><span class=replies>20</span>", "Mar 7 20"),
        ("<div class=flex><span>id</span><span>string</span></div>", "id string"),
        ("Barrel<span class=badge>new</span>", "Barrel new"),
        ("<span class=label>Founded:</span>1994", "Founded: 1994"),
        ("<span>Medium</span><span>(US 9)</span>", "Medium (US 9)"),
    ],
)
def test_words_are_neither_split_nor_glued(html, text):
    assert pagemark.convert(html).text == text


def test_the_measure_of_split_and_glued_words():
    found = word_gaps.faults("on Git Hub for Price$5", "on GitHub for Price $5")
    assert found == ({"Git Hub"}, {"Price $5"})


def test_lost_words_are_listed_by_their_rule():
    html = "<p>kept<p hidden>secret</p><button>Copy</button><script>code</script>"
    assert lost_words.lost_words(html) == {"hidden": {"secret"}, "copy button": {"Copy"}}


def test_a_word_that_no_rule_dropped_is_unexplained(monkeypatch):
    monkeypatch.setattr("_pagemark.render.state.State.drop", lambda *arguments: ())
    assert lost_words.lost_words("<button>Copy</button>") == {lost_words.UNEXPLAINED: {"Copy"}}


def test_no_corpus_page_loses_a_word_without_a_rule(corpus):
    """The tool reads every page. A sample of them keeps the tests quick."""
    for page in corpus.load(*corpus.CORPORA)[::20]:
        lost = lost_words.lost_words(lost_words.source_of(page), page.url)
        assert lost_words.UNEXPLAINED not in lost, page.name


def extracted(html):
    markdown = pagemark.extract(f"<article>{PROSE}{html}{PROSE} End.</article>").markdown
    return re.sub(r"The gauge is read[^\n]*", "", markdown).strip()


@pytest.mark.parametrize(
    ("html", "markdown"),
    [
        ("<h2><b>The level</b></h2>", "## The level"),
        ("<p><img src=a.jpg><p><img src=a-300x200.jpg><p><img src=a.jpg?w=90>", "![](a.jpg)"),
        (
            "<p><img src=/icons-of-rock.jpg alt='Four of the band'>",
            "![Four of the band](/icons-of-rock.jpg)",
        ),
        (
            "<p>To keep the level, you press the <img src=s.png alt=Save width=16> key once.",
            "To keep the level, you press the ![Save](s.png) key once.",
        ),
        (
            "<p>[vc_row][vc_column width=1/2]The level is then sent to the office.[/vc_column]",
            "The level is then sent to the office.",
        ),
        (
            "<p>Each row of the page starts with [vc_row] in the editor.",
            "Each row of the page starts with [vc_row] in the editor.",
        ),
    ],
)
def test_extract_tidies_only_on_two_signs(html, markdown):
    assert extracted(html) == markdown


@pytest.mark.parametrize(
    ("first", "second", "count"),
    [
        ("/ar_16:9,b_auto:border,c_lpad/b_white/f_auto/dpr_1.5/a", "/c_fill,w_1240/q_80/a", 1),
        ("/image/width=90,height=90,fit=cover/a.jpg", "/image/width=600,format=auto/a.jpg", 1),
        ("/stencil/500x659/a.jpg", "/stencil/960w/a.jpg", 1),
        ("/a_400x.jpg?v=1", "/a_1024x1024@2x.jpg?v=1", 1),
        ("/a.jpg?w=1584&q=95&fm=webp", "/a.jpg?resize=300,200", 1),
        ("/a.jpg?odnWidth=117&v=1", "/a.jpg?v=1&odnWidth=573", 1),
        ("/w_300/a.jpg", "/w_300/b.jpg", 2),
        ("/b_smith/a.jpg", "/c_jones/a.jpg", 2),
        ("/h_1/a.jpg", "/h_2/a.jpg", 2),
        ("/w_100.jpg", "/w_200.jpg", 2),
        ("/640x480.jpg", "/800x600.jpg", 2),
        ("/cell-10x.jpg", "/cell-40x.jpg", 2),
        ("/image?q=cat&w=300", "/image?q=dog&w=300", 2),
        ("/image?h=9f3a", "/image?h=77c1", 2),
        ("/w_300,l_text:one/a.jpg", "/w_300,l_text:two/a.jpg", 2),
    ],
)
def test_renditions_of_one_picture_are_written_once(first, second, count):
    assert extracted(f"<p><img src='{first}'><p><img src='{second}'>").count("![]") == count


def highlight(node):
    return "=={}==".format if node.tag == "mark" else None


def test_a_visitor_gets_the_converted_children():
    html = "a<mark> <a href=/x>b</a> *c* </mark>d <b><mark>e <mark>f</mark></mark></b>"
    document = pagemark.convert(html, visitor=highlight)
    assert document.markdown == r"a ==[b](/x) \*c\*== d **==e ==f====**"
    assert document.links == (("b", "/x"),)
    referenced = pagemark.convert(
        "<mark><a href=/x>b</a></mark>", visitor=highlight, link_style="reference"
    )
    assert referenced.markdown == "==[b][1]==\n\n[1]: /x"


@pytest.mark.parametrize(
    ("html", "convert", "markdown"),
    [
        ("a<aside><p>b<p><i>c</i></aside>d", ":::\n{}\n:::".format, "a\n\n:::\nb\n\n*c*\n:::\n\nd"),
        ("<ul><li><aside>b <i>c</i></aside></ul>", str.upper, "- B *C*"),
        ("<aside><h2>a</h2>b</aside>", str, "## a\n\nb"),
        ("a<aside>b</aside>", lambda text: "", "a"),
    ],
)
def test_a_visitor_converts_blocks(html, convert, markdown):
    document = pagemark.convert(html, visitor=lambda node: convert if node.tag == "aside" else None)
    assert document.markdown == markdown


def test_a_visitors_functions_need_no_recursion_and_leave_code_alone():
    deep = pagemark.convert("<mark>" * 1200 + "a", visitor=highlight, max_depth=0)
    assert deep.markdown.strip("=") == "a"
    assert pagemark.convert("<pre><mark>a</mark></pre>", visitor=highlight).text == "a"
    with pytest.raises(TypeError, match="function must return a string"):
        pagemark.convert("<p>a", visitor=lambda node: len)
